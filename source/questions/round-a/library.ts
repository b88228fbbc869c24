import { isNoOtherSize } from '../../recommend/sizes.js';
import { fitted } from '../fitted/fit.js';
import { about, all, any, has, inLibrary, type Round, titled } from '../rule.js';
import { constrains, drafted, givesBack, remarked, required } from './claims.js';
import { emptyCase, failingCase, refusedCase } from './premises/cases.js';
import { badInput, errorStyle, exported, isPrivate, results, statelessCode, testDepth } from './premises/code.js';
import { plainCode } from './premises/means.js';
import { amounts } from './premises/records.js';
import { size } from './premises/size.js';
import * as topic from './topics.js';

const doesIo = any(
  has('remote'),
  about(
    /\b(?:clients?|backends?|cache[ds]?|loader|on disk|files?|store|storage|database|reader|writer|network|cookie)\b/i,
  ),
);

export const library: Round = [
  [
    {
      ...topic.withAdded(topic.pattern, {
        needs: /\b(?:pure|plain|domain|library|I\/O|adapters?|frames?|no \w+ imports)\b/i,
        body: /\b(?:take plain values|imports? none|no I\/O|(?:is|are|stays?) pure|frame in, frame out|take an? \w+ and return an? \w+)\b|^adapters (?:are|keep)\b/i,
        add: 'Its logic is kept apart from any I/O.',
      }),
      key: 'pattern.library',
      premises: plainCode,
      ask: 'How is "{title}" built, and with what?',
      prefer: (subject) => (doesIo(subject) ? 'object' : undefined),
      options: [
        [
          'pure',
          'Beyond what the draft describes, plain functions and value types, with the rules apart from any lookup; tests can fix the clock and any randomness.',
          'The same input gives the same result.',
        ],
        [
          'object',
          'In the files and with the interface that the draft gives, with any I/O kept apart from the rules.',
          'The rules can be tested alone.',
        ],
        ['singleton', 'One shared instance, set up on first use.', 'Easy to call, and hard to isolate.'],
        ['wrapper', 'A thin wrapper over an existing package.', 'Less code, and one more dependency.'],
      ],
    },
  ],
  [
    {
      ...topic.withAdded(topic.dataShape, {
        label: undefined,
        body: /\bnewtypes?\b|\bvalue (?:objects|types) are\b/i,
        add: 'Types are named, with explicit units.',
      }),
      key: 'data-shape.library',
      premises: amounts,
      ask: 'What data does "{title}" work with, and in what shape?',
      options: [
        [
          'typed',
          'The project’s existing types where they fit, and otherwise named types with explicit units, each with one clear way to say that a value is absent.',
          'Misuse shows up early.',
        ],
        ['primitives', 'Plain numbers and strings.', 'Light, and easy to mix up.'],
        ['records', "The application's stored records.", 'No mapping, and tied to the schema.'],
        ['generic', 'Generic types that the caller supplies.', 'Reusable, and harder to read.'],
      ],
    },
  ],
  [
    {
      ...topic.withAdded(topic.state, {
        spec: remarked(
          /\bcached? (?:\w+ )?(?:on|in|for)\b|^keep [\w ]{3,50} in (?:indexeddb|local ?storage|memory|the keychain)|\bcaller passes\b|\bcookie-based\b|\bpure (?:\w+ )?(?:functions?|module|expressions)\b|\bstateless\b|\bno (?:database|I\/O|state(?! [a-z]{3,}(?<!\bbetween|\bkept|\band)\b))\b|\bnothing (?:is )?(?:stored|cached|incremental)\b/i,
        ),
        most: 1,
        body: /\bno global (?:mutable )?state\b/i,
        add: 'No mutable state is shared between callers by accident.',
      }),
      key: 'state.library',
      premises: statelessCode,
      weight: 35,
      ask: 'What state does "{title}" hold?',
      options: [
        [
          'none',
          'Only what its work needs, kept where the draft or the project says, or else by an object that its caller owns; callers share none by accident.',
          'Safe to use from anywhere at once.',
        ],
        ['cache', 'A bounded in-memory cache of results.', 'Faster repeats, and it can go stale.'],
        ['global', 'Module-level configuration, set once.', 'Short calls, and tests interfere.'],
        ['disk', 'Its own files on disk.', 'Survives restarts, and needs clean-up.'],
      ],
    },
  ],
  [
    {
      ...topic.contract,
      key: 'api-contract.library',
      premises: results,
      ask: 'What does a call to "{title}" give back?',
      stated: {
        spec: (claim) =>
          required(
            givesBack,
            /^`\w+`[^.;]{0,40}` return\b|\byields?\b(?!,| (?:to|per|of)\b)|\breturning\b|->|\bassigns it\b|\b\w+ in[;,] [^.;]{3,60} out\b/i,
          )(claim) ||
          drafted(
            /`[\w:./]+(?:\([^`]*\))?`,? (?:which )?(?:takes\b.*\breturns|gives|answers|produces|works out)\b|\bfunctions? (?:from .{3,80} to|that turns?)\b|^given\b.*, (?:it )?(?:returns?|gives?|produces?|works? out)\b/i,
          )(claim),
        // One refusal does not say what a call gives.
        passesOver: ({ text }) => /^[^,;]* returns `?[A-Z]+(?:_[A-Z]+)+`?\.?$/.test(text),
        most: 3,
        add: 'Its other results follow the draft, and a failure never looks like a result{tolerance? unless the draft asks for a fallback}.',
      },
      options: [
        [
          'value',
          'A typed result, in the form that the draft or the project gives; a failure never looks like one{tolerance?, unless the draft asks for a fallback}.',
          'A failure cannot be stored as data.',
        ],
        ['optional', 'A value, or nothing when there is no answer.', 'Simple, and the reason is lost.'],
        ['warnings', 'A best-effort value with a list of warnings.', 'Tolerant, and callers must look.'],
        ['stream', 'A lazy sequence.', 'Flat memory, and errors come late.'],
      ],
    },
  ],
  [
    {
      ...topic.withAdded(topic.failure, {
        spec: topic.failsUnwatched,
        // What a server replies says nothing of how the code below it fails.
        holds: ({ text }, { project }) =>
          project.surface === 'cli' ||
          project.surface === 'library' ||
          /\b(?:throw|rais|wrap|panic|exception|typed|domain|function)|Error\b|Result\b|\{:error/.test(text),
        add: 'The caller is given the cause, and no failure goes unreported.',
        alone:
          'An error that its assertions name stands; the caller is given the cause, and no failure goes unreported.',
      }),
      key: 'failure.library',
      premises: [...failingCase, ...errorStyle],
      ask: 'What happens when "{title}" fails, and how is that reported?',
      options: [
        [
          'typed',
          "As the draft or the project describes, or else in the language's usual way, with a specific cause that the caller can act on; only an entry point exits, and no failure goes unreported{tolerance? unless the spec says so}.",
          'The caller decides what to do.',
        ],
        ['fallback', 'It returns a safe default and logs.', 'Never interrupts, and hides faults.'],
        ['collect', 'It gathers every problem and reports them together.', 'Better for people, and more code.'],
        ['retry', 'It retries with backoff first.', 'Hides blips, and needs a limit.'],
      ],
    },
  ],
  [
    {
      ...topic.empty,
      key: 'empty.library',
      premises: emptyCase,
      weight: 42,
      stated: { ...topic.empty.stated, add: 'Empty input has a defined result, and a test.' },
      ask: 'What does empty input give?',
      options: [
        [
          'defined',
          'Input that may rightly be empty gives the natural empty or starting value; input that is required and missing {tolerance?is treated as the spec says, or else }gives a clear error. Both are tested.',
          'The first use is no special case.',
        ],
        ['error', 'Always an error.', 'Strict, and every caller must check first.'],
        ['nothing', 'Nothing (null or its like).', 'Simple, and easy to forget.'],
        ['default', 'A default that the caller supplies.', 'Flexible, with one more argument.'],
      ],
    },
  ],
  [
    {
      ...topic.withAdded(topic.validation, {
        spec: (claim, subject) => constrains(claim, subject) || required(/\bthrows(?:\.| when| an? `)/)(claim),
        label: undefined,
        body: undefined,
        holds: topic.isForItsInput,
        add: 'Input is tidied only as the spec says, and never guessed at.',
      }),
      key: 'validation.library',
      premises: [...refusedCase, ...badInput],
      ask: 'What does "{title}" refuse, and how is its input checked?',
      options: [
        [
          'reject',
          'Input that it cannot handle safely is never guessed at. Where the call can fail it is refused{tolerance?, unless the spec or the project tolerates it}; an error names the rule, and holds no personal or secret value.',
          'A bug shows where it starts.',
        ],
        ['types', 'Its types make them impossible to write.', 'No run-time cost, and more types.'],
        ['clamp', 'It moves them to the nearest valid value.', 'Never fails, and hides bugs.'],
        ['trust', 'It trusts its callers.', 'Fastest, for internal use only.'],
      ],
    },
  ],
  [
    {
      ...topic.performance,
      key: 'performance.client',
      when: any(titled(/\b(?:clients?|gateway|sdk)\b/i), has('remote')),
      ask: 'How long may a call through "{title}" take?',
      stated: { spec: topic.performance.stated?.spec },
      options: [
        [
          'timeout',
          'No longer than a timeout, its own or that of the client library, with no more calls to the other side than the job needs.',
          'A slow service cannot hang its caller.',
        ],
        ['cached', 'Repeated calls are answered from a cache.', 'Fast, and may be stale.'],
        ['batched', 'Calls are gathered into batches.', 'Fewer calls, and each waits.'],
        ['none', 'As long as the other side takes.', 'No work, and no bound.'],
      ],
    },
    {
      ...topic.performance,
      key: 'performance.library',
      premises: size,
      ask: 'How must "{title}" scale?',
      stated: {
        spec: topic.performance.stated?.spec,
        holds: isNoOtherSize,
        body: /\bnever (?:hold|load)\b[^.;]{0,30}\bmemory\b/i,
      },
      options: [
        [
          'linear',
          'Whatever the draft or the project demands of speed and memory; beyond that, the plainest correct code, tuned only after a measurement shows the need.',
          'Clear code first.',
        ],
        ['constant', 'In constant memory, by streaming.', 'Handles anything, and is harder to write.'],
        ['benchmarked', 'Against a benchmark kept in the repository.', 'Slowdowns show, with more upkeep.'],
        ['none', 'Inputs are small; it does not matter.', 'Nothing to hold it to.'],
      ],
    },
  ],
  [topic.touches],
  [
    {
      key: 'public-api',
      premises: exported,
      fitted: fitted([
        [all(inLibrary, isPrivate), 'Nothing public. The rest of the project sees only what its callers there need.'],
      ]),
      title: 'Public API surface',
      weight: 50,
      ask: 'What does "{title}" export, and how?',
      stated: {
        spec: drafted(
          /^(?:`\w+`(?:, | and )){2,}`\w+`|^Public `|^(?:It )?(?:[Oo]ffers|[Pp]rovides?) (?:`|functions)|`[\w:.]+\([^`]*\)[^`]*`|\b[Ee]x(?:ports|poses) `|` (?:interface|trait|protocol) with\b|^(?:Package|Module|Functions) to \w+, /,
        ),
        most: 3,
        label: /public (?:api|surface|interface)|exports|visibility/i,
        add: 'Beyond what this spec names and the types that those need, everything stays private.',
      },
      options: [
        [
          'minimal',
          'Only what this spec names and the types that those need, each documented; all else stays private.',
          'The inside can change freely.',
        ],
        ['blocks', 'What the draft names, and its building blocks too.', 'Flexible, and more to keep stable.'],
        ['facade', 'One entry point with an options value.', 'Easy to extend, and less clear.'],
        ['interface', 'An interface, with this as one implementation.', 'Swappable, with more ceremony.'],
      ],
    },
  ],
  [
    {
      key: 'test-surface',
      premises: testDepth,
      title: 'Test surface',
      weight: 48,
      ask: 'How widely is "{title}" tested?',
      stated: {
        ...topic.testing,
        spec: required(
          /\b(?:unit|property|fuzz|conformance|table-driven)[ -](?:tests?|based|suite)|\b(?:worked examples|test vectors)\b/i,
        ),
        most: 1,
        asked: topic.asksTesting,
        needs: /\b(?:unit|property|table|fuzz|golden)/i,
        body: /\b(?:table-driven|property[- ](?:based|tests?))|^(?:rules|pure \w+|domain \w+) (?:are|is|gets?|have) unit[ -]test/i,
        add: 'Each boundary and each error has a case, with expected values worked out independently.',
        alone:
          'Whatever of that fits this code is used; each boundary and each error has a case, with expected values worked out independently.',
      },
      options: [
        [
          'table',
          'Unit tests through what its callers use: usual cases, each boundary and each error, with expected values worked out independently.{furtherTests? Any other sort of test that the project asks of such code comes too.}',
          'Catches the likely faults cheaply.',
        ],
        ['property', 'Unit tests and property-based tests.', 'Finds odd cases, and needs generators.'],
        ['fuzz', 'Unit tests and fuzzing.', 'Suits untrusted input.'],
        ['callers', 'Only through its callers.', 'Least work, and failures are vague.'],
      ],
    },
  ],
];
