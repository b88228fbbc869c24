import type { Question } from '../documents/answers.js';
import { isBenchmark } from './activities.js';
import { fitted } from './fitted/fit.js';
import { failureTest } from './fitted/proofs.js';
import { drafted } from './round-a/claims.js';
import { firstThatApplies } from './round-a/round-a.js';
import * as topic from './round-a/topics.js';
import { all, chore, has, isInert, isTelemetry, kind, type Round, surely } from './rule.js';
import type { Subject } from './subject.js';

const success = { title: 'Primary success test', weight: 50 };
const failure = { title: 'Failure test', weight: 50 };
const manual = { title: 'Manual verification', weight: 20 };
const sideEffects = { title: 'Side-effect verification', weight: 30 };
const evidence = { title: 'Evidence artifact', weight: 15 };

const testing = {
  ...topic.testing,
  spec: drafted(/\b(?:unit|integration|e2e|end-to-end|widget|system|request) (?:tests?|specs?)\b/i),
  most: 1,
};

/** It names what stays as it was, where a refusal names what may not be asked. */
const sparesSomething =
  /\b(?:does not|do not|never) (?:change|alter|affect|touch|delete|remove|overwrite|modify|send|charge|create|reset)s?\b|\b(?:leaves?|leaving|left|kept|stays?|remains?)\b[^.;]{0,60}\b(?:unchanged|intact)\b|\b(?<!\b(?:an|the) )(?:untouched|unaffected)\b|\bchanges nothing\b|(?<!\bcan be\b.{0,40})\bwithout (?:changing|affecting|altering)\b|\b(?:is|are) never (?:changed|altered|deleted|overwritten|logged|stored|sent)\b/i;

/** The project has said how few tests go through the whole app. */
const limitsJourneys = ({ rules, libraries }: Subject['project']) =>
  [...rules, ...libraries].some(({ text }) =>
    /\b(?:one|single|two|three|few|handful of) (?:[\w-]+ ){0,2}(?:journeys?|flows?|smoke tests?)\b|\b(?:only|kept|reserved) for (?:[\w-]+ ){0,2}(?:journeys|flows|paths)\b/i.test(
      text,
    ),
  );

const makesSomethingToSee =
  /\bpdf|\bletterhead|\b(?:stylesheet|css|html|svg)\b|\n(?:show|try it) |\b(?:offline|sandbox|real device|by hand)\b|\b(?:(?:returns?|renders?|makes?|produces?) (?:an? |the )?pdfs?|printers?|legible|qr|barcodes?|thumbnails?|workbooks?|charts?)\b/i;

/** Real disks, devices and other programs do what no test has thought of. */
const usesMachine =
  /\b(?:cop(?:y|ies) (?:each|the|files)|disk|drive|memory card|sidecar|keychain|bluetooth|ble|gps|camera)s?\b/i;

export const done: Round = [
  [
    {
      ...success,
      key: 'success-test.docs',
      when: chore('docs'),
      ask: 'What proves that "{title}" is right?',
      options: [
        [
          'walkthrough',
          'A walkthrough from a clean start, using only the document, reaches each result that it promises; any check that the draft also asks for passes.',
          'Tests the document itself.',
        ],
        ['examples', 'Its examples run as automated tests.', 'Repeatable, and needs tooling.'],
        ['checklist', 'A checklist of the required sections.', 'Quick, and proves only presence.'],
        ['review', 'Someone new reads it and approves.', 'Finds unclear parts, and takes their time.'],
      ],
    },
    {
      ...success,
      key: 'success-test.setup',
      when: chore('setup'),
      ask: 'What proves that "{title}" works?',
      options: [
        [
          'clean',
          'From a fresh clone, what was set up is run for real and gives the result that the draft describes; a step that cannot be taken back, such as publishing, is rehearsed against a test target.',
          'Proves it without leftovers from this machine.',
        ],
        ['smoke', 'An automated smoke test.', 'Repeatable, and one more test to keep.'],
        ['ci', 'A green run on the CI service.', 'The real thing, and needs access.'],
        ['lint', 'The configuration passes its linter.', 'Fast, and proves only syntax.'],
      ],
    },
    {
      ...success,
      key: 'success-test.checks',
      when: kind('chore'),
      ask: 'What proves that "{title}" is complete?',
      options: [
        [
          'automated',
          'Each item in scope passes against the real code, with none skipped: by an automated check, or by a recorded manual one where no tool of the project can.',
          'It keeps holding after today.',
        ],
        ['checklist', 'A completed checklist.', 'Quick, and true only today.'],
        ['coverage', 'A coverage report.', 'Measurable, and easy to game.'],
        ['repeated', 'Ten green runs in a row.', 'Shows stability, and takes longer.'],
      ],
    },
    {
      ...success,
      key: 'success-test.configured',
      when: has('configured'),
      ask: 'What proves the happy path of "{title}"?',
      options: [
        [
          'queries',
          'Tests of its queries on known data, and a recorded comparison of what the tool shows with those results.',
          'Tests what is ours, and looks at the rest.',
        ],
        ['eye', 'A comparison by eye with figures worked out by hand.', 'Quick, and not repeatable.'],
        ['export', 'A test of the tool’s own export of each view.', 'End to end, and needs the tool in CI.'],
        ['owner', 'Its owner approves it.', 'Finds misunderstandings, and no wrong sums.'],
      ],
    },
    {
      ...success,
      key: 'success-test.output',
      when: all(isInert, surely),
      ask: 'What proves the happy path of "{title}"?',
      stated: testing,
      options: [
        [
          'drawn',
          'A test that draws it from known data, and asserts what comes out.',
          'Fails when a reader would notice.',
        ],
        ['unit', 'Unit tests on its logic.', 'Fast, and blind to what is drawn.'],
        ['e2e', 'An {endToEnd} through the running product.', 'The strongest proof, and the slowest.'],
        ['eye', 'A person reads a sample.', 'Finds what looks wrong, and only once.'],
      ],
    },
    {
      ...success,
      key: 'success-test.ui',
      when: all(kind('ui'), surely),
      ask: 'What proves the happy path of "{title}"?',
      stated: { ...testing, askedHere: /evidence is required|how is .* tested/i },
      milestone: ({ stage, vocabulary, project }) =>
        stage === 'polish' && vocabulary.endToEnd?.includes('(') && !limitsJourneys(project) ? 'e2e' : undefined,
      options: [
        [
          'screen',
          'A {screenTest} that renders the real thing with known data, acts as a user would and asserts what is shown.',
          'Fails when the user would notice.',
        ],
        ['unit', 'Unit tests on its logic.', 'Fast, and blind to what is drawn.'],
        ['e2e', 'An {endToEnd} through the running app.', 'The strongest proof, and the slowest.'],
        ['all', 'Unit tests, a {screenTest} and an {endToEnd}.', 'Thorough, and the most upkeep.'],
      ],
    },
    {
      ...success,
      key: 'success-test.library',
      when: all(kind('library'), surely),
      ask: 'What proves the happy path of "{title}"?',
      stated: { ...testing, add: 'Each test asserts values that were worked out independently.' },
      options: [
        [
          'unit',
          'Tests on the public functions, against values that were worked out independently. Stores and outside services are real, local or faked as in the project’s other tests, and never the live ones.',
          'Fast, and precise about what broke.',
        ],
        ['caller', 'A test through its first real caller.', 'Proves the fit, and waits for that caller.'],
        ['property', 'Property tests over generated input.', 'Finds odd cases, and needs a generator.'],
        [
          'all',
          'Unit tests, property tests and a test through its first real caller.',
          'Thorough, and the most upkeep.',
        ],
      ],
    },
    {
      ...success,
      key: 'success-test',
      ask: 'What proves the happy path of "{title}"?',
      stated: {
        ...testing,
        label: /^(?:testing|tests?|test strategy)$/i,
        // How tests are named says nothing of what they prove.
        needs:
          /\b(?:against|real (?!names?|people|data|\w+['’]s)|unit|integration|e2e|end-to-end|(?:feature|request|system|browser|command) (?:tests|specs)|fakes?|critical|journeys?)\b/i,
        except: /^(?:rules|pure \w+|anything about|browser|e2e|end-to-end)\b/i,
        body: /^(?:\w+ )?(?:tests? (?:are|hit|use|run)|are tested)\b/i,
        asked: topic.asksTesting,
        add: 'Each test asserts the observable result.',
        alone:
          'Whatever of that fits this feature is used, and its happy path is tested through its real entry point, asserting the observable result.',
      },
      milestone: (subject) => (subject.stage === 'polish' && subject.kind === 'endpoint' ? 'integration' : undefined),
      options: [
        [
          'integration',
          'A test through its real entry point, on disposable data, that asserts the result and what is stored.',
          'Fails when the wiring breaks too.',
        ],
        [
          'unit',
          'Unit tests on the public functions, with exact expected values.',
          'Fast, and precise about what broke.',
        ],
        ['e2e', 'An {endToEnd} through the running product.', 'The strongest proof, and the slowest.'],
        ['all', 'Unit tests, a test through its real entry point and an {endToEnd}.', 'Thorough, and the most upkeep.'],
      ],
    },
  ],
  [
    {
      ...failure,
      key: 'failure-test.docs',
      when: chore('docs'),
      ask: 'What proves that it helps when a step goes wrong?',
      options: [
        [
          'omit',
          'Leave out one prerequisite, and confirm that the document leads the reader to the cause.',
          'Covers the commonest way to get stuck.',
        ],
        ['platform', 'Follow it on a second platform.', 'Finds assumptions, and needs that platform.'],
        ['list', 'A troubleshooting list of real errors.', 'Helpful, and goes stale.'],
        ['none', 'Nothing: it has no failure path.', 'Least work.'],
      ],
    },
    {
      ...failure,
      key: 'failure-test.telemetry',
      when: all(kind('chore'), isTelemetry),
      ask: 'What proves that reporting cannot hurt the product?',
      options: [
        [
          'down',
          'A test makes the reporter throw, and asserts that the action around it still succeeds.',
          'An outage there stays there.',
        ],
        ['offline', 'A run with the network off.', 'Realistic, and manual.'],
        ['slow', 'A test with a reporter that never answers.', 'Catches blocking only.'],
        ['none', "Nothing: the tool's own guarantees are trusted.", 'Least work.'],
      ],
    },
    {
      ...failure,
      key: 'failure-test.chore',
      when: kind('chore'),
      ask: 'What proves that it can fail?',
      options: [
        [
          'break',
          'Break one thing that it should catch or depends on, see the failure reported, then restore it.',
          'A check that cannot fail proves nothing.',
        ],
        ['fixture', 'A permanent broken example that must be refused.', 'Keeps holding, and needs upkeep.'],
        ['mutation', 'A mutation-testing run.', 'Thorough, and slow.'],
        ['review', 'Reading the configuration.', 'Quick, and no proof.'],
      ],
    },
    {
      ...failure,
      key: 'failure-test',
      fitted: failureTest,
      ask: 'What proves the error handling of "{title}"?',
      prefer: (subject) => (subject.kind === 'library' ? 'unit' : undefined),
      options: [
        [
          'forced',
          'Tests that force each refusal and one failure underneath it, and assert both what is reported and that nothing is half done.',
          'Covers what the caller and the data see.',
        ],
        [
          'unit',
          'A unit test for each invalid input and error branch, asserting the specific error{tolerance? or the fallback that the spec gives}.',
          'Fast and exact.',
        ],
        ['chaos', 'Random failures, injected.', 'Finds surprises, and is hard to repeat.'],
        ['manual', 'Error paths are tried by hand.', 'Quick, and not repeatable.'],
      ],
    },
  ],
  [
    {
      ...manual,
      key: 'manual-check',
      ask: 'What does a person check before sign-off?',
      prefer: ({ kind: built, isUnsure, text, traits }) =>
        built === 'library' &&
        !isUnsure &&
        !traits.has('remote') &&
        !usesMachine.test(text) &&
        !makesSomethingToSee.test(text)
          ? 'none'
          : undefined,
      options: [
        ['script', 'Follow the three-step script in this spec.', 'Two minutes, and the same each time.'],
        ['demo', 'Watch a live demonstration.', 'Catches misunderstandings, and takes a meeting.'],
        ['logs', 'Read the output of a real run.', 'Quick, and shows only what was logged.'],
        [
          'none',
          '{reviews?Only what the project asks a person to review or try for such work.|Nothing: the automated tests suffice.}',
          'Right for code with nothing to look at.',
        ],
      ],
    },
  ],
  [
    {
      ...sideEffects,
      key: 'side-effects.chore',
      when: kind('chore'),
      ask: 'What must not change?',
      options: [
        [
          'diff',
          'The diff holds only this work, with no secret or build output, and no existing check is removed or loosened.',
          'A chore cannot smuggle in a change.',
        ],
        ['behaviour', 'The product behaves exactly as before, by comparison.', 'Strong, and needs a baseline.'],
        ['size', 'Build size and time stay the same.', 'Catches bloat only.'],
        ['none', 'Not applicable.', 'Nothing is checked.'],
      ],
    },
    {
      ...sideEffects,
      key: 'side-effects',
      ask: 'What must "{title}" not do?',
      stated: {
        spec: ({ id, text }) => Boolean(id) && sparesSomething.test(text),
        add: 'A test shows it, and the existing tests pass without being weakened.',
      },
      prefer: ({ kind: own, traits, surface }) =>
        surface === 'cli' || own === 'data' || own === 'library' || !traits.has('write') ? 'suite' : undefined,
      options: [
        [
          'bystander',
          'A test shows that a record which it has no reason to change is left untouched, and the existing tests still pass.',
          'Catches a missing filter.',
        ],
        [
          'suite',
          'It changes no stored data or behaviour beyond what this spec names; the existing tests pass without being weakened.',
          'Catches what it breaks elsewhere.',
        ],
        ['snapshot', 'A snapshot of the affected data, before and after.', 'Sees everything, and is noisy.'],
        ['none', 'Not applicable.', 'Nothing is checked.'],
      ],
    },
  ],
  [
    {
      ...evidence,
      key: 'evidence',
      ask: 'What proves "done" in the milestone report?',
      stated: {
        spec: ({ sections }) => /^(?:definition of done|done when|done means)\b/i.test(sections.at(-1) ?? ''),
        most: 1,
        lead: "Test output, and a record that the draft's own condition holds:",
      },
      fitted: fitted([[isBenchmark, 'The measured figures, with the command and the machine that gave them.']]),
      prefer: ({ kind: own, chore: sort, isUnsure }) =>
        own === 'ui' && !isUnsure ? 'picture' : sort === 'docs' || sort === 'setup' ? 'transcript' : undefined,
      milestone: ({ stage, kind: own }) =>
        stage === 'polish' && own !== 'chore' && own !== 'library' && own !== 'data' ? 'all' : undefined,
      options: [
        ['tests', 'Test output, with the tests named after what they prove.', 'Anyone can run it again.'],
        ['picture', 'Test output, and a screenshot of each state.', 'Shows what tests cannot.'],
        [
          'transcript',
          'The commands and output of a real run, and notes of whatever a person checked by hand.',
          'Shows that it really ran.',
        ],
        ['all', 'Test output, and a transcript or screenshot of a real run.', 'The fullest record.'],
      ],
    },
  ],
];

export const doneQuestions = (subject: Subject): Question[] =>
  done.flatMap((wordings) => firstThatApplies(wordings, subject));
