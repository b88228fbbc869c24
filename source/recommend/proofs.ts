import type { Item } from '../documents/answers.js';
import type { Assertion } from '../documents/contract.js';
import { clip, withoutFullStop } from '../documents/prose.js';
import type { Subject } from '../questions/subject.js';
import { hasQuantity, isEnglish } from './words.js';

const forbids = /\b(?:cannot|can['’]t|may not|must not|(?:is|are) (?:rejected|refused|blocked|denied|prevented))\b/i;

/** How to test an assertion, by the shape of its sentence. The first that fits is used. */
const shapes: readonly (readonly [RegExp, (found: RegExpExecArray) => string])[] = [
  [
    /^only (.{3,60}?) (?:can|may) (.{3,})/i,
    ([, who]) => `do it as ${who} and see it succeed; do it as anyone else and see it refused, with nothing changed`,
  ],
  [
    /\b(?:cannot|can['’]t|may not|must not) (?:view|see|read|open|access|reach)\b/i,
    () =>
      'create the data, ask for it directly as that caller, and assert that none of it comes back; assert that an entitled caller gets it',
  ],
  [
    forbids,
    () => 'attempt it, and assert the refusal and that nothing changed; assert that the nearest allowed case succeeds',
  ],
  [
    /\b(?:after|across|survives?) (?:an? |the )?(?:\w+ )?(?:reload|restart|refresh|relaunch)|\bpersists?\b/i,
    () => 'make the change, start afresh with nothing in memory, and assert it again',
  ],
  [/\b(?:twice|again|duplicate|idempotent|second time)\b/i, () => 'do it twice, and assert the state after each time'],
  [/\bredirect|\bis sent to\b/i, () => 'make the real request, and assert where it ends up'],
  [/\bonly\b/i, () => 'set up one case that qualifies and one that does not, and assert both'],
  [
    /\b(?:loses|revoked|no longer has)\b/i,
    () => 'confirm the access first, take it away, and assert that the same session is now refused',
  ],
  [
    /^no\b|\b(?:never|does not|do not|no longer|excluded?s?|hidden)\b/i,
    () => 'set up the case in which it would happen, and assert that it does not',
  ],
  [
    /^(?:when|if|after|once) (.{5,90}?),/i,
    ([, cause]) => `arrange that ${cause}, and assert the outcome; assert that it is absent otherwise`,
  ],
  [
    /^((?:an?|the) [\w /-]{3,40}?) can (?:view|see|browse|read|list)\b/i,
    ([, who]) => `with known data, look as ${who?.toLowerCase()} and assert the exact values shown`,
  ],
  [
    /^((?:an?|the) [\w /-]{3,40}?) can (?!be\b)/i,
    ([, who]) => `do it as ${who?.toLowerCase()}, then read the result back and assert it`,
  ],
  [
    /\b(?:receives?|gets? (?:an?|one)|(?:is|are) (?:notified|reminded|sent|emailed))\b/i,
    () =>
      'with a fixed clock and a captured outbox, assert the recipient, the content, the moment and that there is exactly one',
  ],
  [
    /\b(?:is|are) (?:created|stored|saved|recorded|updated|removed|deleted|marked|set|persisted)\b|\b(?:creates|stores|records|updates|removes|deletes|frees|refunds|decrements|activates)\b/i,
    () => 'note the stored state, act, and assert exactly the difference',
  ],
  [
    /\b(?:shows?|displays?|lists?|prints?|returns?|reports?)\b/i,
    () => 'start from known data, and assert the exact output',
  ],
];

/** A criterion, and the silent failure that `brief new` recorded after it. */
const partsOf = (text: string) => text.split(' Fails silently if: ').map(withoutFullStop);

function caseFor({ id, text }: Assertion, { chore }: Subject): string {
  if (!text) return `${id}: no document words this assertion; find its wording before testing it.`;
  const [claim = '', silently] = partsOf(text);
  if (chore === 'docs' || chore === 'setup') return `${id}: from a clean start, confirm "${claim}".`;
  const how = isEnglish(claim)
    ? shapes.flatMap(([shape, words]) => {
        const found = shape.exec(claim);
        return found ? [words(found)] : [];
      })[0]
    : undefined;
  const edge =
    hasQuantity(claim) && /\b(?:than|most|least|within|up to|over|under|exceed\w*)\b/i.test(claim)
      ? ', on both sides of the figure'
      : '';
  return `${id} ("${claim}"): ${how ?? 'set up the situation, run it, and assert exactly this outcome'}${edge}${silently ? `; the test must fail if "${silently}"` : ''}.`;
}

const behaviour =
  /\b(?:must|never|can(?:not)?|returns?|takes?|shows?|prints?|rejects?|refuses?|(?:is|are) (?:rejected|refused))\b/i;

/** One case for each covered assertion. A feature that covers none is held to the behaviour that its draft states. */
export function testCasesOf(subject: Subject): string[] {
  const { assertions } = subject.feature;
  const drafted = subject.claims.filter(({ text, isNote }) => !isNote && behaviour.test(text)).slice(0, 10);
  return (assertions.length > 0 ? assertions : drafted.map(({ text }) => ({ id: 'Draft', text }))).map((assertion) =>
    caseFor(assertion, subject),
  );
}

/** The three steps that the manual check promises. */
export function scriptOf({ feature, kind, chore, commands, vocabulary, traits, surface }: Subject): string[] {
  const worded = feature.assertions.filter(({ text }) => text);
  const quote = ({ id, text }: Assertion) => `"${clip(partsOf(text)[0] ?? '', 160)}" (${id})`;
  const refused = worded.find(({ text }) => forbids.test(text));
  const allowed = worded.find((assertion) => !forbids.test(assertion.text));
  const runs = commands.filter(
    ({ purpose, text }) => purpose === 'run' && !/\b(?:install|ci|sync|get|migrate|cp|build)\b/.test(text),
  );
  const run = runs.length === 1 ? runs[0]?.text : undefined;
  const start = {
    chore: 'Start from a fresh clone, with only the documented prerequisites.',
    data: 'Apply the change to a disposable store, and add one record of each kind.',
    job: 'Prepare one item that is due and one that is not, and trigger a run.',
    library: 'Open a scratch program that uses only its public surface.',
    product: `${surface === 'cli' ? 'Build the program, and work in a scratch folder' : `Start the product${run ? ` (\`${run}\`)` : ''} with test data`}.`,
  };
  const last = {
    chore:
      chore === 'docs'
        ? 'Note each point at which you needed something that it does not say; there must be none.'
        : 'Break one thing that it relies on, see that reported, and restore it.',
    data: 'Write an invalid record directly, and see it refused.',
    job: 'Run it again, and see that nothing is done twice.',
    library: 'Pass an empty and an invalid value, and compare with the answers above.',
    product: traits.has('write')
      ? 'Make it fail once, and see a clear message with nothing half done.'
      : 'Try it with no data or a wrong input, and compare with the answers above.',
  };
  const sort = kind === 'ui' || kind === 'endpoint' ? 'product' : kind;
  return [
    start[sort],
    allowed
      ? `See for yourself: ${quote(allowed)}.`
      : `Go through "${vocabulary.title}" once, and compare the result with the draft.`,
    refused ? `Try what must be refused: ${quote(refused)}.` : last[sort],
  ];
}

const isEndToEnd = (command: string) =>
  /e2e|playwright|cypress|maestro|detox|integration_test/i.test(command) && !command.includes('&&');

/** The project's declared test commands, where they exercise this feature. A test suite proves nothing about prose. */
export function commandsFor({ commands, chore, text }: Subject, success: Item | undefined): string[] {
  if (chore === 'docs' || (chore === 'setup' && !/\btests?\b/i.test(text))) return [];
  const wantsEndToEnd =
    ['e2e', 'all'].includes(success?.answer?.option ?? '') ||
    /\be2e\b|end-to-end/i.test(`${text} ${success?.answer?.text}`);
  return commands
    .filter(({ purpose, text: command }) => purpose === 'test' && (wantsEndToEnd || !isEndToEnd(command)))
    .map((command) => command.text);
}
