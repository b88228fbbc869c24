import { recordsOf } from '../../recommend/records.js';
import { anyOf } from '../../recommend/words.js';
import { fitted } from '../fitted/fit.js';
import * as screen from '../fitted/screens.js';
import {
  all,
  any,
  has,
  isInert,
  not,
  on,
  only,
  plainlyWrites,
  type Round,
  type Rule,
  says,
  titled,
  writes,
} from '../rule.js';
import { uiKitOf } from '../vocabulary.js';
import { access } from './access.js';
import { drafted, namesStore, required } from './claims.js';
import { contract } from './contract.js';
import { emptyCase, failingCase } from './premises/cases.js';
import { ownMeans, validator } from './premises/means.js';
import { emptyStates, refusedForms, screenState, screenStates, shownFailures } from './premises/screens.js';
import { size } from './premises/size.js';
import { loading, sizes } from './presentation.js';
import { describesUse, givesShape, namesShown } from './shapes.js';
import * as topic from './topics.js';

/** Part of the frame or of a form, with no list of records behind it. */
const showsNoRecords = any(
  has('public'),
  titled(/\b(?:theme|shell|navigation|language|offline detection|consent|paywall|settings)\b/i),
);

export const renderedStates: Rule = {
  key: 'api-contract.states',
  premises: screenStates,
  title: 'Rendered states',
  label: 'API contract (rendered states)',
  weight: 55,
  ask: 'Which states does "{title}" show?',
  fitted: screen.states,
  stated: {
    takesFitted: true,
    most: 3,
    spec: required(/\b(?:success|error|confirmation) states?\b|\bstates:|["”] states\b/i),
    body: /\bloading\b[^.;]{0,30}\b(?:error|failed)\b/i,
    add: 'Every state that the draft names is shown too, and a failure never looks like an empty result.',
  },
  options: [
    [
      'four',
      'Its content and, wherever they can occur, waiting, empty and failed, each distinct; a failure never looks like an empty result.',
      'People always know what happened.',
    ],
    ['boundary', 'Content and empty; pending and failure go to a shared boundary.', 'Less code, and coarser messages.'],
    ['stale', 'Content at all times, marked while it is out of date.', 'Feels fast, and needs a cache.'],
    ['sections', 'Separate states for each section.', 'One failure spares the rest.'],
  ],
};

export const ui: Round = [
  [
    {
      ...topic.pattern,
      key: 'pattern.headless',
      when: has('headless'),
      ask: 'How is "{title}" put together?',
      stated: undefined,
      options: [
        [
          'hook',
          'One hook or store that hands changes to the existing views, with its merging rule as a function that is tested alone.',
          'The views stay as they are.',
        ],
        ['inline', 'Inside the view that needs it.', 'Shortest, and harder to test.'],
        ['provider', 'One provider for the whole app.', 'Shared, and always running.'],
        ['refetch', 'A signal that makes the view fetch again.', 'Nothing to merge, and more requests.'],
      ],
    },
    {
      ...topic.withAdded(topic.pattern, {
        // A screen that only reads goes through no transaction.
        holds: ({ text, label }, { traits }) =>
          (traits.has('write') || !/transaction|changes?\b|writes?\b|\bredirect/i.test(text)) &&
          !(traits.has('printed') && /^(?:pages|screens|views|ui|styling|front-?end)\b/i.test(label ?? text)),
        label: /architect|^components?$|^views?$|front-?end|business logic/i,
        body: anyOf(
          topic.placesLogic,
          /\b(?:views?|components?|screens?|routes?|controllers?) (?:are|stay|remain) thin|^[\w, ]{4,50} call (?:the )?(?:contexts|services|repositories|use cases)\b|\b(?:business|domain) (?:logic|rules) lives?\b|\bviewmodel (?:exposes|per screen)\b|^composables\b|^(?:\w+ )?components\b[^.;]{0,50}\bonly through\b|^rules live in\b/,
          /\b(?:page|screen|component|widget|view)s? (?:never|do not|don['’]t) (?:builds?|calls?|quer\w+|fetch\w*|touch\w*)\b|\bserver components read\b/,
        ),
      }),
      key: 'pattern.ui',
      premises: ownMeans,
      ask: 'How is "{title}" put together, and with what?',
      fitted: fitted([
        [
          has('printed'),
          'Drawn with what the project has for such documents, from figures that are worked out apart from the code that draws.',
        ],
      ]),
      backing(subject) {
        const fact = uiKitOf(subject)?.fact;
        return fact && { option: 'split', fact };
      },
      options: [
        [
          'split',
          "Built with the project's existing kit{uiKit}. It uses the parts that the draft names, and keeps business rules out of the code that draws.",
          'Each part can be tested alone.',
        ],
        ['single', 'One self-contained piece that fetches and draws.', 'Shortest, and harder to test.'],
        ['generic', 'A configurable piece that other screens can reuse.', 'Pays off only with a second use.'],
        ['machine', 'An explicit state machine with a view for each state.', 'Suits long flows.'],
      ],
    },
  ],
  [
    {
      ...topic.dataShape,
      key: 'data-shape.ui',
      when: not(showsNoRecords),
      weight: 38,
      ask: 'What data does "{title}" work with, and in what shape?',
      stated: {
        spec: (claim, subject) => givesShape(claim, subject) || namesShown(claim),
        passesOver: describesUse,
        most: 3,
        partly: recordsOf,
        askedHere: /computed where/i,
        add: 'It is given only what it needs and the viewer may see.',
      },
      options: [
        [
          'view-model',
          'It is given just the fields that it shows or edits, already narrowed to what the viewer may see; whatever it stores refers to existing records by id{copy?, unless the draft or the project wants a copy}.',
          'Figures stay right as data grows.',
        ],
        ['records', 'Whole stored records, shaped in the view.', 'Quick, and sends more than is shown.'],
        ['each', 'Ids, with each row fetching its own details.', 'Simple parts, and many requests.'],
        ['store', 'A normalized client store that views select from.', 'Consistent, and more machinery.'],
      ],
    },
  ],
  [
    {
      ...topic.state,
      key: 'state.inert',
      when: isInert,
      ask: 'Where does the state of "{title}" live?',
      options: [
        [
          'given',
          'In the data that it is drawn from; it stores nothing of its own beyond what the draft names.',
          'The same data always looks the same.',
        ],
        ['copy', 'In a copy of that data, stored with it.', 'Can be drawn again later, and takes space.'],
        ['live', 'It fetches the data each time that it is opened.', 'Always current, and needs a server.'],
        ['choices', 'It also remembers the reader’s choices.', 'Convenient, and one more thing to keep.'],
      ],
    },
    {
      ...topic.withAdded(topic.state, {
        takesFitted: true,
        spec: (claim) =>
          namesStore(claim) ||
          drafted(
            /\b(?:in|to|updates) the (?:url|query string|address bar)\b|(?<![\w/])\?\w+=|\blocal ?storage\b|\bindexeddb\b|\b(?:saves?|keeps?) (?:the|a) draft\b|\brestores? [\w ,]{3,40} after a reload\b|\b(?:kept|stored|saved|held|lives?|stays?) (?:in|on) the (?:session|server|device|phone|database)\b|\breads? (?:only )?from (?:the )?(?:local|sqlite)/i,
          )(claim),
        most: 1,
        label: /^(?:\w+ )?state\b(?! (?:changes?|transitions?|machines?))/i,
        holds: ({ text }, subject) =>
          !/^(?:\w+ ){0,8}(?:lists have|filters)\b|^(?:\w+ )?lists\b|^[^.;]{0,30}\bfilters\b[^.;]{0,50}\b(?:url|query string)\b/i.test(
            text,
          ) ||
          Boolean(any(screen.draws.list, screen.draws.filters, screen.draws.calendar, screen.draws.figures)(subject)),

        stack: /^(?:\w+ )?state(?: management)?$/i,
        add: 'Whatever must outlast a restart is saved, and not only held in memory.',
        body: /\b(?:server (?:data|state)|client state|ui state|filters?)\b[^.;]{0,30}\b(?:sits?|lives?|goes|stays?|belongs?) in\b|\bfilters (?:\w+ )?in the (?:url|query string)\b|^screens (?:read from|observe)\b|\bviewmodel\b[^.;]{0,30}\bexpos\w+ (?:one|an?) `?\w*state/i,
      }),
      key: 'state.ui',
      premises: screenState,
      ask: 'Where does the state of "{title}" live?',
      fitted: screen.screenState,
      prefer: ({ surface, text, project }) =>
        surface === 'web' && !project.isStandalone && /\bfilter(?:s|ed)\b|\bsearch box\b/i.test(text)
          ? 'url'
          : /\bpersist\w* across|\btheme (?:toggle|switch|picker|choice|setting)|\bdark\b/i.test(text)
            ? 'device'
            : undefined,
      options: [
        [
          'local',
          'Stored data comes from its source, with no second copy{copy? beyond what the draft or the stack calls for}. Input that must outlast a step or a reload is saved; the view holds only passing state.',
          'No second copy to go stale.',
        ],
        [
          'url',
          'Filters and paging live in the address, as does search text unless it is personal data; stored data comes from its source.',
          'Reload, back and shared links all work.',
        ],
        ['global', 'In a store shared by the whole app.', 'Reachable anywhere, and easy to leave stale.'],
        [
          'device',
          "The user's choice is one app-wide value, saved on the device where it must outlast a restart.",
          'The choice holds on every screen.',
        ],
      ],
    },
  ],
  [
    {
      ...renderedStates,
      key: 'api-contract.headless',
      when: has('headless'),
      ask: 'What does "{title}" give the views that use it?',
      stated: undefined,
      fitted: undefined,
      options: [
        [
          'same',
          'The views get the data that they already draw, kept current; it adds no state of its own to the screen.',
          'No view has to change.',
        ],
        [
          'status',
          'The views get their data kept current, and whether it is connected.',
          'Honest, and each view must show it.',
        ],
        ['events', 'The raw events.', 'Flexible, and each view must merge.'],
        ['signal', 'Only a signal that something changed.', 'Simple, and more requests.'],
      ],
    },
    {
      ...topic.withAdded(renderedStates, {
        takesFitted: false,
        body: undefined,
        add: 'A value that is missing is marked as such.',
      }),
      key: 'api-contract.inert',
      when: isInert,
      ask: renderedStates.ask,
      options: [
        [
          'named',
          'Its content, and each case that the draft sets apart; a value that is missing is marked as such, and no meaning rests on colour alone.',
          'A reader cannot mistake one for another.',
        ],
        ['content', 'Only complete content; anything less is not drawn.', 'Simple, and one gap blocks all.'],
        ['notes', 'Its content, with every exception in a note at the end.', 'Tidy, and easy to miss.'],
        ['forms', 'A separate layout for each case.', 'The best fit, and more to maintain.'],
      ],
    },
    renderedStates,
  ],
  [
    {
      ...topic.failure,
      key: 'failure.headless',
      when: has('headless'),
      ask: 'What if the connection or the work behind "{title}" fails?',
      stated: { spec: topic.fails },
      options: [
        [
          'recover',
          'What is on screen stays and keeps working; the fault is logged, and once it has passed the data is fetched again.',
          'A blip goes unnoticed, and leaves no gap.',
        ],
        ['notice', 'What is on screen stays, with a notice that it may be out of date.', 'Honest, and more to draw.'],
        ['poll', 'It falls back to polling.', 'Stays fresh, and is a second path.'],
        ['error', 'The view shows its error state.', 'Unmissable, and blocks good data.'],
      ],
    },
    {
      ...topic.failure,
      key: 'failure.configured',
      when: has('configured'),
      ask: 'What does "{title}" show when its data is late or a query fails?',
      stated: { spec: topic.fails },
      options: [
        [
          'dated',
          'It says how fresh its data is, and a figure that cannot be had never shows as 0; other errors are the tool’s own.',
          'Old figures never pass for new.',
        ],
        ['banner', 'A warning once the data is older than a set age.', 'Unmissable, and one more query.'],
        ['hidden', 'Nothing, until the data is current.', 'Never misleads, and looks broken.'],
        ['tool', 'Whatever the tool does by itself.', 'No work.'],
      ],
    },
    {
      ...topic.failure,
      key: 'failure.terminal',
      when: all(on('cli'), not(has('static'))),
      ask: 'What does the user see when something behind "{title}" fails?',
      stated: { spec: topic.fails, add: 'The terminal is left usable.' },
      options: [
        [
          'cause',
          'The cause, in a message that nothing draws over; the terminal is left usable.',
          'Nothing is lost to a redraw.',
        ],
        ['status', 'A mark in the display, with the cause in the log.', 'Tidy, and one more place to look.'],
        ['exit', 'The program ends at once with the error.', 'Simple, and loses the rest.'],
        ['ask', 'A prompt to retry, skip or stop.', 'Flexible, and hangs in scripts.'],
      ],
    },
    {
      ...topic.failure,
      key: 'failure.static',
      when: has('static'),
      ask: 'What if "{title}" cannot be built?',
      stated: { spec: topic.failure.stated?.spec },
      options: [
        [
          'whole',
          'A failure to build it is reported to whoever runs that, and leaves no partial page.',
          'An old page never passes for a new one.',
        ],
        ['notice', 'The page is replaced by a notice.', 'Unmissable, and the last figures are gone.'],
        ['gaps', 'It is built with the gaps marked.', 'Always there, and easy to misread.'],
        ['retry', 'It retries with backoff.', 'Hides blips, and needs a limit.'],
      ],
    },
    {
      ...topic.withAdded(topic.failure, {
        takesFitted: true,
        spec: (claim) =>
          topic.fails(claim) ||
          required(
            /\b(?:tap|button) to retry\b|\bretry (?:on|for) (?:each|failure)\b|^with no (?:connection|signal|network),|\b(?:cannot|can['’]t) be reached\b/i,
          )(claim),
        add: 'The user gets a plain message and a way on, and a failed save never looks like a success.',
        needs:
          /\b(?:shows?|shown|messages?|pages?|screens?|toasts?|fields?|users?|display\w*|sentences?|banners?|flash|wording|snack ?bar|boundary|appears?|forms?)\b/i,
        body: anyOf(topic.failure.stated?.body, /\bturns (?:error )?codes into\b|\bsupplies its own wording\b/),
        except: anyOf(
          topic.failure.stated?.except,
          topic.ofInternals,
          /^(?:after|on) (?:an? )?(?:save|success\w*)\b(?!.*\b(?:fail|error|invalid))/i,
          /\bretried\b|^(?!.*\b(?:shows?|shown|toasts?|page|screen|inline|beside)\b).*(?:`\{|`code\b|\b4\d\d\b|\bjson\b)/,
        ),
      }),
      key: 'failure.ui',
      premises: [...failingCase, ...shownFailures],
      fitted: screen.failures,
      ask: 'What does the user see when something behind "{title}" fails?',
      options: [
        [
          'inline',
          '{tolerance?Any fallback that the spec gives, or else a|A} plain message with a way to try again; anything that they entered is kept, and no raw error shows.',
          'They can recover without starting over.',
        ],
        ['toast', 'A passing notice, over the last good content.', 'Unobtrusive, and easy to miss.'],
        ['page', 'A full error screen.', 'Unmissable, and loses their place.'],
        ['retry', 'Nothing at first: it retries with backoff.', 'Hides blips, and needs a limit.'],
      ],
    },
  ],
  [
    {
      ...topic.empty,
      key: 'empty.headless',
      when: has('headless'),
      ask: 'What if a change concerns something that is not on screen?',
      options: [
        [
          'ignore',
          'A change is shown only if it belongs in the current view; the removal of something that is not on screen does nothing.',
          'No stray rows, and no error.',
        ],
        ['refetch', 'The view fetches its data again.', 'Always right, and more requests.'],
        ['keep', 'It is kept until that comes on screen.', 'Ready at once, and memory grows.'],
        ['notice', 'A notice says that there is more.', 'The user chooses, and more to build.'],
      ],
    },
    {
      ...topic.empty,
      key: 'empty.first-use',
      when: any(showsNoRecords, has('form')),
      weight: 40,
      ask: 'What does "{title}" show on first use?',
      options: [
        [
          'neutral',
          'First use shows a usable default state, with no complaint about input that the user has not yet given.',
          'A calm start.',
        ],
        ['remembered', 'What was last used on this device.', 'Quicker, and wrong on a shared device.'],
        ['tour', 'A short introduction.', 'Explains, and delays.'],
        ['ask', 'A choice that must be made first.', 'No wrong default, and one more step.'],
      ],
    },
    {
      ...topic.empty,
      key: 'empty.inert',
      when: isInert,
      ask: 'What does "{title}" show where it has no data?',
      options: [
        [
          'says',
          'Where there is nothing to show it says so, in the form that the rest has; missing data never reads as zero.',
          'Never mistaken for a fault.',
        ],
        ['blank', 'Its headings, with nothing under them.', 'Simplest, and may look broken.'],
        ['omit', 'That part is left out.', 'Tidy, and its absence goes unnoticed.'],
        ['error', 'It is not drawn, and that is an error.', 'Loud, and blocks a quiet period.'],
      ],
    },
    {
      ...topic.withAdded(topic.empty, {
        body: /\b(?:(?:every|each|all) (?:list|screen|table)s?|^lists)\b[^.;]{0,44}\bempty\b[^.;]{0,12}\bstates?\b/i,
        takesFitted: true,
        add: 'It gives a way on if the user has one, and hints at nothing that is hidden from them.',
      }),
      key: 'empty.ui',
      premises: [...emptyCase, ...emptyStates],
      fitted: screen.emptiness,
      when: not(screen.draws.optimism),
      weight: 45,
      ask: 'What does "{title}" show where it has no data?',
      options: [
        [
          'explain',
          'A screen with no data keeps its frame and controls, and shows what the spec gives for that or else says so, with a way on if the user has one; a notice with nothing to say is not shown.',
          'Never mistaken for a fault.',
        ],
        ['frame', 'The usual frame, with no rows.', 'Simplest, and may look broken.'],
        ['hide', 'The section is hidden.', 'Tidy, and undiscoverable.'],
        ['sample', 'Sample content, marked as such.', 'Inviting, and may be taken as real.'],
      ],
    },
  ],
  [
    {
      ...topic.withAdded(topic.validation, {
        add: 'Every other rule in the draft and assertions is enforced too, {trusted}; a refusal says as much as the user may know, and keeps what they typed, apart from secrets.',
      }),
      key: 'validation.ui',
      premises: [...refusedForms, validator],
      when: all(any(has('input'), has('form')), any(plainlyWrites, has('public'), has('form')), not(has('headless'))),
      ask: 'What does "{title}" refuse, and how is its input checked?',
      options: [
        [
          'submit',
          'Whatever it takes in is checked {trusted}, whatever the screen checks first; a refusal says as much as the user may know, and keeps what they typed, apart from secrets.',
          'Quick feedback that cannot be bypassed.',
        ],
        ['typing', 'On every keystroke.', 'Immediate, and nags early.'],
        ['server', 'Only after it is sent.', 'One set of rules, and slower feedback.'],
        ['prevent', 'Controls offer only valid values.', 'No errors, and not always possible.'],
      ],
    },
    {
      key: 'validation.saved',
      title: 'Validation rules',
      label: 'Validation',
      when: titled(/\b(?:theme|language|locale)\b/i),
      weight: 30,
      ask: 'What if the saved choice is missing or unknown?',
      options: [
        [
          'fallback',
          'A saved choice that is missing, unreadable or no longer offered gives way to the project’s default, with no error.',
          'An old value cannot stop the app.',
        ],
        ['system', 'The device’s own setting is used.', 'Familiar, and may not be offered.'],
        ['ask', 'The user is asked again.', 'Never wrong, and interrupts.'],
        ['nearest', 'The nearest one on offer is used.', 'Keeps the intent, and needs a mapping.'],
      ],
    },
    {
      key: 'validation.shown',
      title: 'Validation rules',
      label: 'Validation',
      weight: 22,
      ask: 'What if a value that it shows is missing or odd?',
      options: [
        [
          'tolerate',
          'A missing value reads as missing, never as zero; long text does not break the layout, and what users wrote can never run as code.',
          'One odd record cannot break the view.',
        ],
        ['hide', 'The record is left out and logged.', 'Tidy, and counts disagree.'],
        ['fail', 'The view shows its error state.', 'Loud, and blocks the rest.'],
        ['trust', 'Stored data is trusted to be complete.', 'Least code.'],
      ],
    },
  ],
  [
    {
      ...topic.performance,
      key: 'performance.ui',
      premises: size,
      ask: 'How fast must "{title}" be, and at what size?',
      options: [
        [
          'second',
          'Content shows within {budget?any time that the project sets, or else }about a second, with realistic data, apart from large files and outside services, with no query or request for each row.',
          'Met without special work.',
        ],
        ['instant', 'Content within 200 ms, by loading ahead.', 'Feels native, and needs a cache.'],
        ['large', 'Smooth with 10,000 rows.', 'Needs a virtual list.'],
        ['none', 'No budget at this stage.', 'Nothing to measure, or to hold it to.'],
      ],
    },
  ],
  only(
    all(
      not(on('cli')),
      not(all(has('static'), ({ project }) => project.surface !== 'web')),
      any(has('access'), writes, has('public'), has('open'), says(/^(?:an?|the) [\w /-]{3,24} can (?!be)/i)),
      not(titled(/theme|language|optimistic/i)),
    ),
    access,
  ),
  [topic.touches],
  loading,
  sizes,
  only(
    all(plainlyWrites, not(titled(/optimistic|realtime|live/i))),
    contract.map((rule) => ({
      ...rule,
      key: rule.key.replace('api-contract', 'write-contract'),
      ask: 'What does a write from "{title}" give back when it succeeds?',
      title: 'Result of the write',
      label: 'Result of the write',
      weight: 50,
    })),
  ),
  [
    {
      key: 'accessibility',
      title: 'Accessibility',
      when: not(has('headless')),
      weight: 35,
      ask: 'Who must be able to use "{title}"?',
      stated: {
        spec: required(/\b(?:keyboard alone|screen readers?|voiceover|talkback|wcag)\b/i),
        label: /accessib|a11y/i,
        asked: /^accessib|accessibility (?:target|level|standard|requirement)|level of accessibility/i,
        add: 'Every control has a name, and no meaning rests on colour alone.',
      },
      options: [
        [
          'basics',
          'It works with the assistive technology and large text that its platform offers: every control has a name and a sensible order, and no meaning rests on colour alone.',
          'Cheap now, and costly to add later.',
        ],
        ['audited', 'It meets WCAG AA, checked with a tool and by hand.', 'Provable, and slower.'],
        ['kit', "Whoever the components' defaults serve.", 'Free, and custom parts are missed.'],
        ['later', 'A later pass widens it.', 'Faster now, and rework then.'],
      ],
    },
  ],
];
