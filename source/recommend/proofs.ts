import type { Item } from '../documents/answers.js';
import type { Assertion } from '../documents/contract.js';
import { clip } from '../documents/prose.js';
import { works } from '../questions/fitted/runs.js';
import type { Subject } from '../questions/subject.js';
import { type Command, startsProduct } from './commands.js';
import { forbids, partsOf } from './test-cases.js';

/** The three steps that the manual check promises. */
export function scriptOf(subject: Subject): string[] {
  const { feature, kind, chore, commands, vocabulary, traits, surface, isUnsure } = subject;
  const loads = traits.has('one-off') || surface === 'pipeline' || works.fetching(subject);
  const worded = feature.assertions.filter(({ text }) => text);
  const quote = ({ id, text }: Assertion) => `"${clip(partsOf(text)[0] ?? '', 160)}" (${id})`;
  const isRefusal = ({ text }: Assertion) => forbids.test(text);
  const refused = worded.find(isRefusal);
  const allowed = worded.find((assertion) => !isRefusal(assertion));
  const runs = commands.filter(startsProduct);
  const run = runs.length === 1 ? runs[0]?.text : undefined;
  const start = {
    chore: `Start from a fresh clone, with only the documented prerequisites${/releas|publish|deploy/i.test(vocabulary.title ?? '') ? ', and aim whatever it publishes at a test target' : ''}.`,
    data: traits.has('schema')
      ? 'Set it up in a disposable store, with a few records whose right treatment you know.'
      : 'Put a small set of data through it, whose right result you know.',
    job: `Prepare ${loads ? 'a small input whose right result you know' : 'one item that it should act on and one that it should leave'}, and trigger a run.`,
    library:
      surface === 'mobile'
        ? 'Run it in a test build of the app.'
        : 'Use it through its public surface, from a scratch program or its first caller.',
    product: `${surface === 'cli' ? 'Build the program, and work in a scratch folder' : `Start the product${run ? ` (\`${run}\`)` : ''} with test data`}.`,
  };
  const last = {
    chore:
      chore === 'docs'
        ? 'Note each point at which you needed something that it does not say; there must be none.'
        : 'Break one thing that it relies on, see that reported, and restore it.',
    data: traits.has('derived')
      ? 'Build it again, and see the same rows.'
      : 'Try a record that is odd or incomplete, and compare with the answers above.',
    job: 'Run it again, and see that nothing happens twice that must happen once.',
    library: 'Try it with nothing and with something wrong, and compare with the answers above.',
    product: traits.has('write')
      ? 'Make it fail once, and see a clear message that says what was and was not done.'
      : 'Try it with no data or a wrong input, and compare with the answers above.',
  };
  const sort = kind === 'ui' || kind === 'endpoint' ? 'product' : kind;
  return [
    isUnsure ? 'Set it off in the way that its real caller will, with test data.' : start[sort],
    allowed
      ? `See for yourself: ${quote(allowed)}.`
      : `Go through "${vocabulary.title}" once, and compare the result with the draft.`,
    refused ? `Try what must be refused: ${quote(refused)}.` : last[isUnsure ? 'library' : sort],
  ];
}

const isTest = ({ purpose }: Command) => purpose === 'test';

const isEndToEnd = (command: string) =>
  /e2e|playwright|cypress|maestro|detox|integration_test/i.test(command) && !command.includes('&&');

/** The project's declared test commands, where they exercise this feature. A test suite proves nothing about prose. */
export function commandsFor({ commands, chore, text }: Subject, success: Item | undefined): string[] {
  if (chore === 'docs' || (chore === 'setup' && !/\btests?\b/i.test(text))) return [];
  const wantsEndToEnd =
    ['e2e', 'all'].includes(success?.answer?.option ?? '') ||
    /\be2e\b|end-to-end/i.test(`${text} ${success?.answer?.text}`);
  return commands
    .filter(isTest)
    .map((command) => command.text)
    .filter((command) => wantsEndToEnd || !isEndToEnd(command));
}

/** A spec with no test plan says why, or its worker takes another runtime's command for proof. */
export function missingCommandOf({ commands, kind, project }: Subject, checks: readonly string[]): string[] {
  if (kind === 'chore' || checks.length > 0 || commands.some(isTest)) return [];
  const gap = project.commands.some(isTest)
    ? 'The project’s test commands are for other code than this feature’s.'
    : 'The project declares no test command.';
  return [`${gap} The handoff names the command that runs this feature’s tests.`];
}
