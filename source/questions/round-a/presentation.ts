import { isForItsUsers } from '../../recommend/audiences.js';
import type { Fact } from '../../recommend/facts.js';
import { waiting } from '../fitted/screens.js';
import { all, any, has, not, on, type Rule } from '../rule.js';
import { required } from './claims.js';
import { devices, servedPages, waits } from './premises/screens.js';

/** Its pages arrive whole, and nothing in them waits for a call. */
const arrivesWhole = any(has('unscripted'), has('static'));

export const loading: readonly Rule[] = [
  {
    key: 'loading.whole',
    premises: servedPages,
    title: 'Loading state design',
    label: 'Loading state',
    when: all(any(arrivesWhole, has('headless')), not(has('printed'))),
    weight: 48,
    ask: 'Does "{title}" need a loading state?',
    options: [
      [
        'whole',
        'None of its own: what is on screen stays until the next content is complete.',
        'Nothing to build, and nothing flickers.',
      ],
      ['busy', 'A busy mark, where scripts are available.', 'Reassuring, and a second path to test.'],
      ['parts', 'Slow parts arrive later, in placeholders.', 'Feels faster, and needs scripts.'],
      ['page', 'A waiting page.', 'Suits slow work only.'],
    ],
  },
  {
    key: 'loading',
    premises: waits,
    title: 'Loading state design',
    label: 'Loading state',
    when: not(any(has('printed'), has('output'))),
    weight: 48,
    ask: 'What shows while "{title}" waits?',
    fitted: waiting,
    stated: {
      spec: required(
        /\b(?:(?<!(?:app|project) )skeleton|spinner|loading (?:state|indicator)|progress bar)\b|^optimistic\b|^(?:show )?progress (?:while|and retry|for each)\b|^show ["“]\w+["”] until\b/i,
      ),
      most: 1,
      label: /loading/i,
      body: /\b(?:skeletons|spinners?)\b|\b(?:loading|(?:shows?|uses?|has|gets?) an?) skeleton\b|\bskeleton (?:loader|screen|row|state|while)|\bloading (?:states?|indicators?) (?:is|are|use)/i,
      add: 'Content that is still valid stays in place meanwhile.',
    },
    options: [
      [
        'placeholder',
        'Only what must really be waited for once the screen is there, such as a reply from the network, shows a placeholder or busy mark in its own place; content that is still valid stays, and nothing jumps.',
        'The layout holds still.',
      ],
      ['spinner', 'One spinner over the whole view.', 'Simplest, and blocks everything.'],
      ['optimistic', 'The expected result at once, undone on failure.', 'Feels instant, and needs a rollback.'],
      ['previous', 'The previous screen, until this one is ready.', 'No flicker, and seems stuck when slow.'],
    ],
  },
];

const isOnPaper = ({ text }: Fact) =>
  /\bprint(?:s|ed|able)?\b|\bA[345]\b/i.test(text) && !/\b(?:phone|tablet|desktop|laptop|screen|px)s?\b/i.test(text);

/** A row of the stack may give the phones as the reason for its toolkit. */
const namesToolkit = ({ text, passage }: Fact) =>
  Boolean(passage?.inStack) &&
  /\b(?:Compose|SwiftUI|UIKit|Flutter|React Native|Expo)\b/.test(text) &&
  !/portrait|landscape|tablet|ipad|laptop|desktop|\bonly\b|\bfirst\b|\d ?(?:px|dp|pt|inch)/i.test(text);

export const sizes: readonly Rule[] = [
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
        'The layout stays: the existing views show its updates at every size, keeping scroll position and focus.',
        'Nothing moves under the user.',
      ],
      ['highlight', 'Only to highlight what changed.', 'Noticeable, and more to build.'],
      ['notice', 'It adds a "new changes" notice.', 'The user chooses when.'],
      ['status', 'It adds a connection indicator.', 'Honest about staleness.'],
    ],
  },
  {
    key: 'breakpoints.printed',
    title: 'Responsive breakpoints',
    label: 'Sizes',
    when: has('printed'),
    weight: 46,
    ask: 'On what paper must "{title}" work?',
    stated: { spec: required(/\b(?:A[3-6]|letter[ -]size)\b/), add: 'Long content is never cut off.' },
    options: [
      [
        'usual',
        'The paper that its readers use, legible in black and white; long content is never cut off.',
        'It survives an office printer.',
      ],
      ['both', 'A4 and Letter, from one layout.', 'Prints anywhere, with wider margins.'],
      ['single', 'Exactly one page, shrunk to fit.', 'Tidy, and may be too small to read.'],
      ['screen', 'None: it is read on a screen.', 'Free in colour, and prints badly.'],
    ],
  },
  {
    key: 'breakpoints.terminal',
    title: 'Responsive breakpoints',
    label: 'Sizes',
    when: on('cli'),
    weight: 46,
    ask: 'Which terminal sizes must work?',
    stated: { spec: required(/\d+\s?[×x]\s?\d+|columns wide/i), add: 'No resize garbles it.' },
    options: [
      [
        'classic',
        '80 columns and wider, and no resize garbles it; a line that does not fit is shortened only as the spec allows.',
        'Works nearly everywhere.',
      ],
      ['any', 'Any size, folding panes away as it shrinks.', 'More layouts to test.'],
      ['wide', '120 columns and wider.', 'Roomy, and fails in a split pane.'],
      ['lines', 'Plain lines with no layout.', 'Suits screen readers.'],
    ],
  },
  {
    key: 'breakpoints',
    premises: devices,
    title: 'Responsive breakpoints',
    label: 'Sizes',
    weight: 46,
    ask: 'Which screen sizes must work?',
    stated: {
      spec: required(
        /(?<!\d,)\b\d{3,4}\s?(?:px|dp|pt)\b(?! (?:thumbnail|preview|image|photo|cop|on the long))|^(?:an? |for an? )?(?:landscape|portrait|wall(?:-mounted)?|kiosk) (?:tablet|screen|display|monitor)s?\b/i,
        /\b(?:desktop|laptop|tablet|phone|mobile)[ -](?:only|first|layout|width)\b|^for an? (?:laptop|phone|tablet|projector)\b|\b(?:used|completed|done|works?|looks right|comfortable|usable|readable|fits?|stacked|filled in)\b[^.;]{0,40}\bon (?:an? |the )?(?:\w+ )?(?:phone|tablet|laptop|projector|narrow screen)s?\b(?! number)|\bon a narrow screen\b|\b(?:width of \d{3,4} pixels|\d{3,4}[ -]pixels?[ -](?:wide|screen))\b|^design for phones\b|^(?:narrow|small|wide) screens\b|\bon (?:phones|(?:wide|narrow|small) screens)\b/i,
      ),
      asked:
        /^responsive|^(?:target |supported )?devices\b|\b(?:which|what) devices\b|\bdevices (?:matter|must|do|are)|screen sizes/i,
      holds: (rule, subject) => !isOnPaper(rule) && !namesToolkit(rule) && isForItsUsers(rule, subject),
      except: /^(?:playwright|cypress)\b/i,
      passesOver: (claim) =>
        isOnPaper(claim) ||
        /\bphone alone\b|\b(?:photo|image|picture|thumbnail)s?\b[^.;]{0,20}\d ?px|\d ?px\b[^.;]{0,20}\bthumbnail/i.test(
          claim.text,
        ),
      add: 'It is checked at the sizes that its own users have.',
      chosen:
        /^(?:desktops?|laptops?)\b(?!.*\b(?:phone|mobile|tablet))|(?<!by )\b(?:desktop|phones?|mobile|tablets?)[ -](?:only|first)\b/i,
      label: /responsive|breakpoints?/i,
      body: /^(?!(?:customer|public|staff|admin)\b).*(?:\b\d{3,4}[ -]?(?:px|pixels?)\b[^.]{0,20}\b(?:first|wide|and up)|\bmobile[- ]first|\b(?:for|on) a (?:\w+ )?phone first\b|\b(?:main target|primary device) is\b[^.;]{0,40}\b(?:tablet|phone|laptop|desktop)|\b(?:pages|screens)\b[^.;]{0,24}\b(?:on|for) a phone\b[^.]*\blaptop)/i,
    },
    prefer: ({ surface }) => (surface === 'mobile' ? 'phones' : undefined),
    options: [
      [
        'fluid',
        'One fluid layout, made for the devices that its users have; on a narrower screen nothing is cut off, and wide content {narrowForm?takes the form that the draft gives, or else }scrolls inside its own box.',
        'Usable everywhere with one layout.',
      ],
      [
        'phones',
        'Every device that the project gives this screen’s users, from the smallest up, inside the safe areas and with large system text; one layout adapts{secondLayout?, unless the project asks for a second}.',
        'One layout to test.',
      ],
      ['separate', 'Separate layouts for phone, tablet and larger.', 'The best fit, and three to maintain.'],
      ['large', 'Large screens only.', 'Least work, and unusable on a phone.'],
    ],
  },
];
