import { type Item, riskyWeight, sourcesOf, staysOpen } from './answers.js';
import type { Contract } from './contract.js';
import { escapeCell, escapeMarks, escapeText } from './escape.js';
import type { Feature } from './feature.js';
import { placesOf } from './files.js';
import { assertionKey, withoutForeignIds } from './ids.js';
import type { Mission } from './mission.js';
import { asSentence, withoutFullStop } from './prose.js';

/** All that we add to a spec, as data. */
export interface Enrichment {
  readonly feature: Feature;
  /** Set for a feature that was made from a validator's report. */
  readonly followUp?: { readonly report: string; readonly scope: string };
  readonly items: readonly Item[];
  /** Answers and standing decisions that apply though their questions are not among the twenty. */
  readonly alsoDecided: readonly Item[];
  /** The ids of the decisions among those and among the rules. */
  readonly decisions: readonly string[];
  readonly stillOpen: readonly string[];
  readonly neighbours: readonly string[];
  readonly rules: readonly string[];
  readonly testCases: readonly string[];
  readonly script: readonly string[];
  readonly commands: readonly string[];
  readonly risks: readonly string[];
  readonly rollbacks: readonly string[];
}

const checkable =
  /^(?:api-contract|failure|empty|validation|performance|access-control|data-loss|loading|breakpoints|max-time|schedule|secrets)$/;

export const isCheckable = ({ question, answer }: Item) =>
  Boolean(answer) && checkable.test(question.topic) && answer?.option !== 'none';

/** A validator must see each value and point that was settled, each guard against a costly hazard and each test that one promises. */
const isToBeValidated = ({ question: { key, origin, risk, weight }, answer }: Item) =>
  origin === 'missing-value' ||
  ((origin === 'open-point' || origin === 'tailored') && !staysOpen(key, answer)) ||
  (origin === 'hazard' &&
    Boolean(risk) &&
    (weight >= riskyWeight || /\b(?:a|the) test\b|\btested\b/i.test(answer?.text ?? '')));

function standingOf({ question: { recommended }, answer }: Item): string {
  const taken = answer?.option === recommended?.option ? recommended : undefined;
  if (taken?.decision) return `decision ${taken.decision}`;
  if (answer?.by === 'user') return 'chosen';
  return taken?.source ? `per ${placesOf(sourcesOf(taken))}` : 'assumed';
}

const said = ({ answer }: Item) => escapeText(answer?.text ?? '');

function answerLine(item: Item, label = `${escapeText(item.question.label)}:`): string {
  const { question, answer } = item;
  const meanwhile = answer?.option === 'wait' ? '' : ' Build this for now.';
  const unconfirmed = staysOpen(question.key, answer)
    ? `${meanwhile} NEEDS CLARIFICATION: ${escapeText(question.prompt)}`
    : '';
  return `- ${label} ${said(item)} _(${escapeText(standingOf(item))})_${unconfirmed}`;
}

/** An answer such as "Nothing" means little without its question. A value or an open point is named by its label. */
const followUpLead = ({ label, prompt, topic }: Item['question']) =>
  topic === 'missing-value' || topic === 'open-point' ? `${escapeText(label)}:` : escapeText(`${label}: ${prompt}`);

const followUpLine = (item: Item) => answerLine(item, followUpLead(item.question));

/** The assertions are criteria already, so an answer counts here only for what it adds to them. */
function criterionLine({ question, answer }: Item, { assertions }: Feature): string[] {
  const added = assertions
    .reduce((rest, { id, text }) => rest.replace(`${withoutFullStop(text)} (${id}).`, ''), answer?.text ?? '')
    .trim()
    .replace(/ {2,}/g, ' ')
    .replace(/^Also assumed: /, 'Beyond the assertions, ');
  const lead =
    question.origin === 'hazard' || question.origin === 'tailored'
      ? followUpLead(question)
      : `${escapeText(question.label)}:`;
  return added ? [`- [ ] ${lead} ${escapeText(added)}`] : [];
}

const bullets = (texts: readonly string[], lead = '- ') => texts.map((text) => lead + escapeText(text));

const section = (heading: string, ...groups: (readonly string[])[]) =>
  groups.some((lines) => lines.length > 0)
    ? [heading, '', ...groups.flatMap((lines) => (lines.length > 0 ? [...lines, ''] : []))]
    : [];

export const runnableLine = (command: string) => `- [ ] > ${escapeMarks(command)}`;

/** A worker must account for every assertion id in its spec, so only those of this feature may stand there. */
export function ownIdsOnly(
  lines: readonly string[],
  { assertions }: Pick<Feature, 'assertions'>,
  { prefixes }: Contract,
): string[] {
  const covered = new Set(assertions.map(({ id }) => assertionKey(id)));
  return lines.map((line) => withoutForeignIds(line, covered, prefixes));
}

const readingGuide = [
  'Each line says where it comes from: _chosen_ by a person, a standing _decision_, _per_ a line of the project, or',
  '_assumed_. The draft, the assertions and the existing code beat an assumption; report any that you overrule.',
  '`Touches` is an expectation, not a fence.',
];

const doneRule = ['Validators check each of these. The handoff links concrete output for every one.'];

export const failingTestLine = '- **Previously failing test:** the previously failing test now passes.';

export const followUpScope = (followUp: Enrichment['followUp']) =>
  followUp ? section(`## Follow-up scope (from ${escapeCell(followUp.report)})`, [escapeText(followUp.scope)]) : [];

/** The sections that follow the draft, for the answers given so far. */
export function specSections(enrichment: Enrichment, contract: Contract): string[] {
  const { feature, items, testCases, script, commands } = enrichment;
  const answered = (from: number, to: number) => items.slice(from, to).filter(({ answer }) => answer);
  const done = answered(15, 20);
  const doneLines = done.flatMap((item) => {
    const line = answerLine(item, `**${escapeCell(item.question.title)}:**`);
    if (item.number === 16 && testCases.length > 0)
      return [`${line} — derived test cases:`, ...bullets(testCases, '  - ')];
    return item.answer?.option === 'script'
      ? [line, ...script.map((step, index) => `  ${index + 1}. ${escapeText(step)}`)]
      : [line];
  });
  const checks = [...answered(0, 10).filter(isCheckable), ...answered(10, 15).filter(isToBeValidated)];
  const tests = done.filter(({ number }) => number <= 17);
  const lines = [
    '---',
    '',
    ...section(
      `## Clarified implementation (from ${escapeCell(feature.clarificationPath)})`,
      readingGuide,
      answered(0, 10).map((item) => answerLine(item)),
    ),
    ...section('### Follow-up decisions', answered(10, 15).map(followUpLine)),
    ...section('### Further decisions and values', enrichment.alsoDecided.map(followUpLine)),
    ...section('### Still open', bullets(enrichment.stillOpen, '- NEEDS CLARIFICATION: ')),
    ...section('### Project rules', bullets(enrichment.rules)),
    ...section('### Neighbouring features', bullets(enrichment.neighbours)),
    ...followUpScope(enrichment.followUp),
    ...section(
      '## Definition of done',
      [...doneLines, ...(enrichment.followUp ? [failingTestLine] : [])],
      done.length > 0 ? doneRule : [],
    ),
    '## Acceptance criteria for this feature',
    '',
    ...feature.assertions.map(({ id, text }) => `- [ ] ${id}${text && `: ${escapeText(text)}`}`),
    ...(feature.assertions.length === 0 ? ['- [ ] All that the draft above states holds.'] : []),
    ...checks.flatMap((item) => criterionLine(item, feature)),
    ...done.map(
      (item) =>
        `- [ ] ${escapeText(feature.id)}-D${item.number - 15} ${escapeText(item.question.title)}: ${said(item)}`,
    ),
    ...commands.map(runnableLine),
    '',
    ...section(
      '## Test plan',
      commands.length > 0 && tests.length > 0
        ? [
            `1. Write the tests of ${escapeText(feature.id)}-D1 and D2${testCases.length > 0 ? ', one for each derived case,' : ''} and see them fail without the change.`,
            `2. ${asSentence(`Run ${commands.map((command) => escapeText(command.includes('`') ? command : `\`${command}\``)).join(', then ')}`)}`,
          ]
        : [],
    ),
    ...section('## Risks', bullets(enrichment.risks)),
    ...section('## Rollback', bullets(enrichment.rollbacks)),
  ];
  return ownIdsOnly(lines.slice(0, -1), feature, contract);
}

/** The draft for a feature that has only a plan entry, in the template's shape. */
export function draftLines(
  feature: Pick<Feature, 'id' | 'title' | 'milestone' | 'dependsOn' | 'assertions' | 'entry'>,
  scope: readonly string[],
  mission: Mission,
): string[] {
  const milestone = mission.milestones.find(({ id }) => id === feature.milestone);
  const lines = [
    `# ${feature.id}: ${escapeCell(feature.title)}`,
    '',
    ...(milestone ? [`**Milestone:** ${[milestone.id, escapeCell(milestone.title)].filter(Boolean).join(' — ')}`] : []),
    `**Depends on:** ${feature.entry?.dependencies.all ? 'all' : feature.dependsOn.join(', ') || 'none'}`,
    '',
    ...section(
      '## Assertion IDs covered',
      feature.assertions.map(({ id, text }) => `- ${id}${text && `: ${escapeText(text)}`}`),
    ),
    ...section('## Draft scope', bullets(scope)),
  ];
  return ownIdsOnly(lines.slice(0, -1), feature, mission.contract);
}
