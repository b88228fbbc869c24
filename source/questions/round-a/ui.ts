import { all, any, has, not, on, only, type Round, type Rule, says, titled, writes } from '../rule.js';
import { uiKitOf } from '../vocabulary.js';
import { access } from './access.js';
import { contract } from './contract.js';
import * as topic from './topics.js';

/** Part of the frame or of a form, with no list of records behind it. */
const showsNoRecords = any(
  has('public'),
  titled(/\b(?:theme|shell|navigation|language|offline detection|consent|paywall|settings)\b/i),
);

export const renderedStates: Rule = {
  key: 'api-contract.states',
  title: 'Rendered states',
  label: 'API contract (rendered states)',
  weight: 55,
  ask: 'Which states does "{title}" show?',
  stated: {
    spec: topic.required(/\b(?:success|error|confirmation) state\b|\beach (?:row|card|item) shows\b/i),
    body: /\bloading\b[^.;]{0,30}\berror\b/i,
    add: 'A failure never looks like an empty result.',
  },
  options: [
    [
      'four',
      'Content, and wherever data is fetched or sent also pending, empty and failed, each distinct; a failure never looks like an empty result.',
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
      ...topic.withAdded(topic.pattern, { label: /architect|^components?$|^ui$|^views?$|front-?end/i }),
      key: 'pattern.ui',
      ask: 'How is "{title}" put together?',
      backing(subject) {
        const fact = uiKitOf(subject);
        return fact && { option: 'split', fact };
      },
      options: [
        [
          'split',
          "Display pieces built from the project's existing kit{uiKit}, with data access and rules kept out of them.",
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
      ask: 'In what shape does "{title}" get its data?',
      stated: { spec: topic.dataShape.stated?.spec, askedHere: /computed where/i, label: /^models?$/i },
      options: [
        [
          'view-model',
          'Typed values with only what is shown, keyed by id; totals and counts cover all the data, not just the loaded page.',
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
      key: 'state.ui',
      ask: 'Where does the state of "{title}" live?',
      stated: {
        spec: topic.drafted(
          /\b(?:in|to) the (?:url|query string|address bar)\b|\blocal ?storage\b|\bsaves? (?:the|a) draft\b/i,
        ),
        most: 1,
        label: /^(?:\w+ )?state\b/i,
        body: /\b(?:server (?:data|state)|client state|ui state|filters?)\b[^.;]{0,30}\b(?:sits?|lives?|goes|stays?) in\b/i,
      },
      prefer: ({ surface, text }) =>
        surface === 'web' && /\bfilter(?:s|ed)\b|\bsearch box\b/i.test(text)
          ? 'url'
          : /\bpersist\w* across|\btheme\b/i.test(text)
            ? 'device'
            : undefined,
      options: [
        [
          'local',
          'Stored data comes from its source; beyond what the spec says to keep, the view holds only passing state, such as selection, unsaved input and pending changes.',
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
  [renderedStates],
  [
    {
      ...topic.withAdded(topic.failure, {
        add: 'The user gets a plain message, keeps what they entered and can try again.',
        // A rule that only gives a function's signature says nothing of what is shown.
        except: new RegExp(`${topic.failure.stated?.except?.source}|\\bfunctions? (?:takes?|returns?)\\b`, 'i'),
      }),
      key: 'failure.ui',
      ask: 'What does the user see when something behind "{title}" fails?',
      options: [
        [
          'inline',
          'A plain message in place, with a way to try again; what they entered is kept, and no raw error shows.',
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
      key: 'empty.first-use',
      when: showsNoRecords,
      weight: 40,
      ask: 'What does "{title}" show on first use?',
      options: [
        [
          'neutral',
          'First use shows a usable default state, with no error showing before the user has done anything.',
          'A calm start.',
        ],
        ['remembered', 'What was last used on this device.', 'Quicker, and wrong on a shared device.'],
        ['tour', 'A short introduction.', 'Explains, and delays.'],
        ['ask', 'A choice that must be made first.', 'No wrong default, and one more step.'],
      ],
    },
    {
      ...topic.empty,
      key: 'empty.ui',
      weight: 45,
      ask: 'What shows when there are no {things}?',
      options: [
        [
          'explain',
          'With nothing to show, one line says so and, if the user can change that, how; "none yet" and "none match" read differently.',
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
        add: 'The message says what to change and the input is kept; whatever is sent is checked {trusted}.',
      }),
      key: 'validation.ui',
      when: has('input'),
      ask: 'When is input to "{title}" checked?',
      options: [
        [
          'submit',
          'Input is checked before it is used, with the message beside the field and the input kept; whatever is sent is checked again {trusted}.',
          'Quick feedback that cannot be bypassed.',
        ],
        ['typing', 'On every keystroke.', 'Immediate, and nags early.'],
        ['server', 'Only after it is sent.', 'One set of rules, and slower feedback.'],
        ['prevent', 'Controls offer only valid values.', 'No errors, and not always possible.'],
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
          'A missing value gets a placeholder, long text wraps or is cut, and stored text is never rendered as markup.',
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
      ask: 'How fast must "{title}" feel?',
      options: [
        [
          'second',
          'Input gets a visible response within 100 ms, and content shows within about a second, with no request for each row.',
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
      any(has('access'), writes, has('public'), has('open'), says(/^(?:an?|the) [\w /-]{3,24} can (?!be)/i)),
      not(titled(/theme|language/i)),
    ),
    access,
  ),
  [topic.touches],
  [
    {
      key: 'loading',
      title: 'Loading state design',
      label: 'Loading state',
      weight: 48,
      ask: 'What shows while "{title}" waits?',
      stated: {
        spec: topic.required(/\b(?:skeleton|spinner|loading (?:state|indicator)|progress bar)\b|^optimistic\b/i),
        most: 1,
        label: /loading/i,
        body: /\b(?:skeletons?|spinners?)\b|\bloading (?:states?|indicators?) (?:is|are|use)/i,
        add: 'Content that is already shown stays in place.',
      },
      options: [
        [
          'placeholder',
          'Whatever is waiting shows a placeholder or busy mark in its own place; content already shown stays, and nothing jumps.',
          'The layout holds still.',
        ],
        ['spinner', 'One spinner over the whole view.', 'Simplest, and blocks everything.'],
        ['optimistic', 'The expected result at once, undone on failure.', 'Feels instant, and needs a rollback.'],
        ['previous', 'The previous screen, until this one is ready.', 'No flicker, and seems stuck when slow.'],
      ],
    },
  ],
  [
    {
      key: 'breakpoints.headless',
      title: 'Responsive breakpoints',
      label: 'Sizes',
      when: has('headless'),
      weight: 30,
      ask: 'Its files draw nothing. May "{title}" change the layout?',
      options: [
        [
          'unchanged',
          'No: the existing views show its updates at every size, keeping scroll position and focus.',
          'Nothing moves under the user.',
        ],
        ['highlight', 'Only to highlight what changed.', 'Noticeable, and more to build.'],
        ['notice', 'It adds a "new changes" notice.', 'The user chooses when.'],
        ['status', 'It adds a connection indicator.', 'Honest about staleness.'],
      ],
    },
    {
      key: 'breakpoints.terminal',
      title: 'Responsive breakpoints',
      label: 'Sizes',
      when: on('cli'),
      weight: 46,
      ask: 'Which terminal sizes must work?',
      stated: { spec: topic.required(/\d+\s?[×x]\s?\d+|columns wide/i), add: 'It redraws on resize.' },
      options: [
        [
          'classic',
          '80×24 and larger, redrawn on resize; a line that does not fit can still be read in full.',
          'Works nearly everywhere.',
        ],
        ['any', 'Any size, folding panes away as it shrinks.', 'More layouts to test.'],
        ['wide', '120 columns and wider.', 'Roomy, and fails in a split pane.'],
        ['lines', 'Plain lines with no layout.', 'Suits screen readers.'],
      ],
    },
    {
      key: 'breakpoints',
      title: 'Responsive breakpoints',
      label: 'Sizes',
      weight: 46,
      ask: 'Which screen sizes must work?',
      stated: {
        spec: topic.required(
          /\b\d{3,4}\s?(?:px|dp|pt)\b|^(?:an? |for an? )?(?:landscape|portrait|wall(?:-mounted)?|kiosk) (?:tablet|screen|display|monitor)s?\b/i,
        ),
        asked: /^responsive|\bdevices (?:matter|must|do|are)|screen sizes/i,
        chosen:
          /^(?:desktops?|laptops?)\b(?!.*\b(?:phone|mobile|tablet))|(?<!by )\b(?:desktop|phones?|mobile|tablets?)[ -](?:only|first)\b/i,
        label: /responsive|breakpoints?/i,
        body: /\b\d{3,4} ?px\b[^.]{0,20}\b(?:first|wide|and up)|\bmobile[- ]first/i,
      },
      prefer: ({ surface }) => (surface === 'mobile' ? 'phones' : undefined),
      options: [
        [
          'fluid',
          'One fluid layout from 360 px to desktop; wide content scrolls inside its own box.',
          'Usable everywhere with one layout.',
        ],
        [
          'phones',
          'Phones from 360 points wide, inside the safe areas and with large system text; tablets get the same layout.',
          'One layout to test.',
        ],
        ['separate', 'Separate layouts for phone, tablet and larger.', 'The best fit, and three to maintain.'],
        ['large', 'Large screens only.', 'Least work, and unusable on a phone.'],
      ],
    },
  ],
  only(
    all(writes, not(titled(/optimistic|realtime|live/i))),
    contract.map((rule) => ({
      ...rule,
      key: rule.key.replace('api-contract', 'write-contract'),
      title: 'Result of the write',
      label: 'Result of the write',
      weight: 50,
    })),
  ),
  [
    {
      key: 'accessibility',
      title: 'Accessibility',
      weight: 35,
      ask: 'Who must be able to use "{title}"?',
      stated: {
        spec: topic.required(/\b(?:keyboard alone|screen readers?|voiceover|talkback|wcag)\b/i),
        label: /accessib|a11y/i,
        asked: /^accessib|accessibility (?:target|level|standard|requirement)/i,
        add: 'Every control has a name, and no meaning rests on colour alone.',
      },
      options: [
        [
          'basics',
          'It works with assistive technology and large text: every control has a name and a sensible order, and no meaning rests on colour alone.',
          'Cheap now, and costly to add later.',
        ],
        ['audited', 'The same, checked against WCAG AA with a tool and by hand.', 'Provable, and slower.'],
        ['kit', "Whoever the components' defaults serve.", 'Free, and custom parts are missed.'],
        ['later', 'A later pass widens it.', 'Faster now, and rework then.'],
      ],
    },
  ],
];
