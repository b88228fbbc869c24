import { needsNoConnection } from '../../activities.js';
import {
  about,
  all,
  any,
  does,
  has,
  kind,
  networked,
  not,
  on,
  type Rule,
  says,
  surely,
  type Trigger,
  titled,
  writes,
} from '../../rule.js';

/** Where changes wait on the device, a lost connection is no error. */
const queuesChanges: Trigger = ({ text, rules, tools, surface }) =>
  surface === 'mobile' &&
  [text, ...[...rules, ...tools].map((rule) => rule.text)].some((said) =>
    /\boutbox\b|\bsyncs? (?:it )?later\b|\boffline[ -](?:first|persistence)\b/i.test(said),
  );

const isScreen = all(has('screen'), surely);

export const screenHazards: readonly Rule[] = [
  {
    key: 'thrown-error',
    title: 'Thrown and returned errors',
    weight: 75,
    when: all(
      isScreen,
      not(has('headless')),
      not(needsNoConnection),
      any(writes, has('public'), about(/\boptimistic|\bsubmit/i)),
      networked,
      not(has('unscripted')),
      not(kind('job')),
      not(queuesChanges),
    ),
    risk: 'Code that handles a returned error misses a thrown one, and the screen hangs or crashes.',
    ask: 'What does the user see when a call throws instead of returning an error?',
    options: [
      [
        'both',
        'A plain message too{errorRule?, by the project’s rule for unexpected errors if it has one}; the busy state ends, nothing looks saved that was not, and a test covers both a returned and a thrown error.',
        'No stuck spinner, and no crash.',
      ],
      ['boundary', 'A general error screen.', 'No code here, and the input is lost.'],
      [
        'wrapper',
        'It cannot happen: a shared wrapper turns throws into results.',
        'One place, which all calls must use.',
      ],
      ['retry', 'One silent retry, then a message.', 'Hides blips, and may submit twice.'],
    ],
  },
  {
    key: 'read-back',
    title: 'What survives a restart',
    weight: 72,
    when: all(
      about(
        /\bpersist\w*|\bremember(?:s|ed|ing)\b|\bremember (?:the|their) (?:choice|last|selected|setting)|\b(?:after|across|survives?) (?:an? |the )?(?:app |page )?(?:reload|restart|refresh|relaunch|sessions)/i,
      ),
      any(kind('ui'), all(kind('endpoint'), on('mobile'))),
      networked,
      not(about(/\b(?:url|address|query string|as a link|bookmark\w*|filters?)\b/i)),
    ),
    risk: 'A value is saved and never read back, which no test in one session notices.',
    ask: 'How is {cue} shown to hold after a restart?',
    options: [
      [
        'fresh',
        'By a test that makes the change, starts afresh with nothing in memory, and sees its effect from the first screen on.',
        'It proves the read as well as the write.',
      ],
      ['stored', 'A test checks that the value was stored.', 'Quick, and misses the read.'],
      ['late', 'It is applied once it has loaded.', 'A faster start, with a flash of the default.'],
      ['manual', 'A person restarts and looks.', 'True only on that day.'],
    ],
  },
  {
    key: 'filters',
    title: 'Filters together',
    weight: 69,
    when: all(titled(/\bfilter\w*|\bsearch\w*/i), isScreen, networked, not(has('unscripted'))),
    risk: 'A slow earlier reply overwrites a newer one, or a stale filter hides everything with no way out.',
    ask: 'What happens when the filters change quickly or hold an unknown value?',
    options: [
      [
        'latest',
        'Only the reply to the latest choice shows, paging restarts, an unknown value is ignored, and one control clears them all.',
        'The list always matches the controls.',
      ],
      ['apply', 'Nothing changes until Apply is pressed.', 'Few requests, and one more click.'],
      ['local', 'All data is loaded and filtered in place.', 'Instant, on small data only.'],
      ['lock', 'The controls are disabled while loading.', 'No races, and it feels slow.'],
    ],
  },
  {
    key: 'permission-denied',
    title: 'Permission refused',
    weight: 78,
    when: all(
      does(
        'sensor',
        about(/\bpermission prompt|\b(?:background )?location\b|\bgps\b|\bcamera\b|\bmicrophone\b|\bphoto library\b/i),
      ),
      on('mobile'),
      not(kind('data', 'chore')),
      not(kind('library')),
    ),
    risk: 'The feature assumes a device permission that the user refused or later withdrew.',
    ask: 'What if the device permission is refused or withdrawn?',
    options: [
      [
        'degrade',
        'It is asked for when first needed and checked on each use; without it the rest of the app works, nothing recorded is lost, and one line leads to the settings.',
        'No dead end.',
      ],
      ['block', 'The feature stays locked until it is granted.', 'Simple, and abrupt.'],
      ['upfront', 'It is asked for at first launch.', 'Once only, and refused more often.'],
      ['silent', 'The feature quietly does less.', 'No nagging, and looks broken.'],
    ],
  },
  {
    key: 'non-visual',
    title: 'Without a mouse or colour',
    weight: 62,
    when: all(
      about(/\b(?:charts?|drag\w*|colou?r[- ]coded|badges?|calendar|modal|dialog|maps?)\b/i),
      kind('ui'),
      not(has('headless')),
      networked,
    ),
    risk: 'Meaning that rests on colour, position or a gesture is lost to some users.',
    ask: 'How is "{title}" used by someone who cannot see colour or point precisely?',
    options: [
      [
        'equivalent',
        'Every value is also there as text, every control has a name, and every gesture has a plain alternative.',
        'Usable by all, and easier to test.',
      ],
      ['table', 'A separate plain view offers the same.', 'Complete, and two views to keep.'],
      ['kit', "The components' defaults are relied on.", 'Free, and custom parts are missed.'],
      ['later', 'A later accessibility pass deals with it.', 'Faster now, and rework then.'],
    ],
  },
  {
    key: 'translations',
    title: 'Missing translations',
    weight: 70,
    when: all(titled(/locali[sz]|\bi18n\b|\bl10n\b|translat|language|string extraction/i), networked),
    risk: 'A missing translation shows a raw key, and nobody notices until release.',
    ask: 'What if a text is missing in one language?',
    options: [
      [
        'check',
        'The default language shows, and an automated check fails on any key that a language lacks; plurals, dates and numbers follow the locale.',
        'Users never see a key.',
      ],
      ['build', 'The build fails.', 'Strict, and blocks on translators.'],
      ['key', 'The key shows.', 'Obvious, and ugly.'],
      ['machine', 'A machine translation fills in.', 'Complete, and unreviewed.'],
    ],
  },
  {
    key: 'irreversible-action',
    title: 'A slip of the hand',
    weight: 57,
    when: all(kind('ui'), not(has('headless')), titled(/delet|remov|cancel|revok|leave/i), writes),
    risk: 'One stray tap destroys something.',
    ask: 'What stands between the user and the destructive step?',
    options: [
      [
        'confirm',
        'A confirmation that names what will go and what follows, with the safe choice as the default.',
        'One more tap.',
      ],
      ['undo', 'Nothing, with a few seconds to undo.', 'Fluent, and the step must be delayed.'],
      ['type', 'Typing its name.', 'For the gravest cases.'],
      ['none', 'Nothing.', 'Right only if it is easy to redo.'],
    ],
  },
  {
    key: 'user-text',
    title: 'Text from other users',
    weight: 68,
    when: all(
      does(
        'text',
        titled(/\b(?:comments?|chat|messag\w+|(?<!credit |delivery |release )notes?|reviews?|markdown|rich text)\b/i),
      ),
      kind('endpoint', 'ui'),
      any(writes, isScreen),
      networked,
      not(titled(/delet|notif|offline|rules|\b(?:log|audit|access) review\b/i)),
    ),
    risk: 'One user’s text runs as markup on another’s screen, or has no bound.',
    ask: 'How is text that users write stored and shown?',
    options: [
      [
        'plain',
        'It is stored as typed, blank only where it is optional, within the length that the project gives it, or else one that fits real use (4,000 characters for a comment), and escaped when shown; markup counts only where the project allows it, and then through an allow-list.',
        'Nothing that they write can run.',
      ],
      ['markdown', 'As markdown, with raw HTML off.', 'Some formatting, and links need checks.'],
      ['strip', 'Markup is stripped on save.', 'Simple, and mangles "a < b".'],
      ['rich', 'As a structured rich-text document.', 'Most expressive, and needs an editor.'],
    ],
  },
  {
    key: 'entry-point-ui',
    title: 'How it is reached',
    weight: 56,
    when: all(
      isScreen,
      not(has('headless')),
      not(on('cli')),
      not(
        titled(
          /shell|navigation|theme|optimistic|realtime|sign[ -]?in|log[ -]?in|detection|persist|polish|public|\bqr\b|landing|embed|portal|offline|outbox|without (?:signal|connection)|banner|error handling|responsive|\bpass$|widgets?$|notification/i,
        ),
      ),
      not(has('static')),
      ({ chanceOf }) => chanceOf('page') >= 0.5,
      ({ project }) => project.surface !== 'pipeline',
    ),
    risk: 'The screen is built and tested, and nothing leads to it.',
    ask: 'How do people get to "{title}"?',
    options: [
      [
        'wired',
        'The way that the draft describes, or else from the navigation or parent screen; this feature builds that way in and a test arrives by it, unless the parent is a later feature’s, which the handoff then names.',
        'It is usable on the day that it lands.',
      ],
      ['address', 'By its own address only, for now.', 'No clutter, and nobody finds it.'],
      ['flag', 'Behind a feature flag.', 'Ships dark, and the flag must go later.'],
      ['later', 'A later feature links to it.', 'Smaller now, and easily forgotten.'],
    ],
  },
  {
    key: 'stale-screen',
    title: 'Data that changed meanwhile',
    weight: 44,
    when: all(
      kind('ui'),
      networked,
      not(has('public')),
      not(titled(/shell|navigation|theme|realtime|language|consent|detection/i)),
      not(about(/\brefresh|\breloads?\b|\bsync|\bcache[ds]?\b|\bpoll(?:s|ing)\b|\bstatic(?:ally)?\b/i)),
      not(says(/\b(?:no|without(?: an?)?) (?:reload|refresh)/i)),
      not(has('static')),
      not(has('unscripted')),
      not(has('form')),
      not(titled(/\b(?:renderer|component|widget)$/i)),
      ({ chanceOf }) => chanceOf('shows') >= 0.5,
    ),
    risk: 'A screen keeps showing what the user has just changed elsewhere.',
    ask: 'When does "{title}" fetch its data again?',
    options: [
      [
        'return',
        'As the project’s data layer does it, and at least on opening and after the user’s own changes; an action is checked against the stored state, not the screen.',
        'Fresh where people expect it.',
      ],
      ['live', 'Continuously, by subscription.', 'Always fresh, and more connections.'],
      ['poll', 'Every 30 seconds.', 'Simple, and wasteful.'],
      ['manual', 'Only on request.', 'Cheapest, and often stale.'],
    ],
  },
  {
    key: 'screen-text',
    title: 'Text on screen',
    weight: 40,
    when: all(isScreen, not(has('headless'))),
    stated: {
      label: /i18n|l10n|locali[sz]|translat|^strings$|^copy$/i,
      asked: /^(?:internationali[sz]ation|languages)\?/i,
      body: /\b(?:literal|hard-?coded) (?:strings|text)\b/i,
    },
    risk: 'Wording that is scattered through the code drifts, and cannot be translated.',
    ask: 'What wording and languages does "{title}" use?',
    options: [
      [
        'same',
        'The words that its users know, {languages?in the languages that the project wants for this screen|in the language of the other screens}, kept with its other wording.',
        'It reads like the rest.',
      ],
      ['catalogue', 'From a new message catalogue.', 'Ready for translation, and more to set up.'],
      ['inline', 'It is written in place.', 'Simplest, for one language.'],
      ['supplied', 'A person supplies it first.', 'Polished, and the worker waits.'],
    ],
  },
];
