import { escapeCell, escapeText, unescapeText } from './escape.js';
import { type Feature, isKind, type Kind } from './feature.js';
import { type Edit, edit, type Files, type Source } from './files.js';
import { featureKey, featureReferences, nextId, numberOf } from './ids.js';
import { appendLines, scan } from './lines.js';
import { type Block, blocksOf, cite, labelOf } from './prose.js';

export const decisionsFile = 'decisions.md';

export interface Decision {
  readonly id: string;
  readonly title: string;
  readonly text: string;
  readonly reason?: string;
  /** `all`, `kind ui`, `milestone M2`, or feature ids. */
  readonly scope: string;
  /** The key of the question that it answers; without one it is matched by topic, like a convention. */
  readonly question?: string;
  /** The option that it chose and that option's wording then, by which a later edit of the text shows. */
  readonly option?: string;
  readonly supersedes: readonly string[];
  readonly supersededBy?: string;
  readonly source: Source;
}

export type NewDecision = Omit<Decision, 'id' | 'source' | 'supersededBy'>;

const decisionId = /\bD-?(\d{1,6})\b/gi;
const leadingId = /^\W{0,2}(D-?\d{1,6})\b[\s*:.—–-]*/i;

export const sameDecision = (a: string, b: string) => numberOf(a) === numberOf(b);

function readOne(head: Block, body: readonly Block[]): Decision {
  const [lead = '', id = ''] = leadingId.exec(head.text) ?? [];
  const field = (name: RegExp) => {
    const block = body.find((candidate) => name.test(labelOf(candidate).label ?? ''));
    return block && { block, from: labelOf(block).body };
  };
  const words = (found?: { block: Block; from: number }) =>
    found && unescapeText(found.block.text.slice(found.from).trim());
  const unlabelled = body.find((block) => !labelOf(block).label);
  const title = { block: head, from: lead.length };
  const stated =
    field(/^(?:decision|answer)$/i) ??
    (unlabelled && head.shape === 'heading' ? { block: unlabelled, from: 0 } : title);
  const [question, option] =
    words(field(/^question$/i))
      ?.replaceAll('`', '')
      .split(/\s+=\s+/) ?? [];
  const replaced =
    words(field(/^(?:supersedes|replaces)$/i)) ?? /\b(?:supersedes|replaces)\b(.{1,60})/i.exec(head.text)?.[1] ?? '';
  return {
    id: id.toUpperCase(),
    title: stated === title ? '' : (words(title) ?? ''),
    text: words(stated) ?? '',
    reason: words(field(/^(?:reason|rationale|why)$/i)),
    scope: words(field(/^(?:applies to|scope)$/i)) ?? 'all',
    question,
    option,
    supersedes: replaced.match(decisionId) ?? [],
    source: cite(decisionsFile, stated.block, stated.from),
  };
}

export function readDecisions(files: Files): Decision[] {
  const groups: Block[][] = [];
  let open: Block[] | undefined;
  for (const block of blocksOf(scan(files.read(decisionsFile) ?? '').lines)) {
    if (leadingId.test(block.text) && (block.shape === 'heading' || open?.[0]?.shape !== 'heading')) {
      open = [];
      groups.push(open);
    } else if (block.shape === 'heading') {
      open = undefined;
    }
    open?.push(block);
  }
  const decisions = groups.flatMap(([head, ...body]) => (head ? [readOne(head, body)] : []));
  const successors = new Map(
    decisions.flatMap(({ id, supersedes }) => supersedes.map((old) => [numberOf(old), id] as const)),
  );
  return decisions.map((decision) => ({ ...decision, supersededBy: successors.get(numberOf(decision.id)) }));
}

export function inScope(scope: string, feature: Pick<Feature, 'id' | 'milestone'>, kind: Kind): boolean {
  const words = scope
    .toLowerCase()
    .split(/[^a-z\d.]+/)
    .map((word) => word.replace(/\.$/, ''));
  const [scopedKinds, milestones] = [words.filter(isKind), words.filter((word) => /^m\d/.test(word))];
  const features = featureReferences(scope);
  if (scopedKinds.length + milestones.length + features.length === 0) return /^(?:all|every)/i.test(scope);
  const number = numberOf(feature.id);
  const named = features.some(({ id, through }) =>
    through === undefined ? featureKey(id) === featureKey(feature.id) : numberOf(id) <= number && number <= through,
  );
  return (
    (scopedKinds.length === 0 || scopedKinds.includes(kind)) &&
    (milestones.length === 0 || milestones.includes(feature.milestone?.toLowerCase() ?? '')) &&
    (features.length === 0 || named)
  );
}

const heading = [
  '# Decisions',
  '',
  'Standing decisions outrank every other source of ★. Edit them freely; to replace one, add a new one that names it',
  'under `Supersedes`.',
];

/** Adds a decision. It supersedes the current one for the same question and scope. */
export function addDecision(files: Files, decision: NewDecision): { id: string; supersedes: string[]; edit: Edit } {
  const existing = readDecisions(files);
  const before = files.read(decisionsFile);
  // Every id that the file mentions counts as used, so that one removed by hand is not handed out again.
  const id = nextId('D-', before?.match(decisionId) ?? [], 3);
  const rivals = existing.filter(
    (old) => !old.supersededBy && old.question && old.question === decision.question && old.scope === decision.scope,
  );
  const supersedes = [...new Set([...decision.supersedes, ...rivals.map((old) => old.id)])];
  const fields = {
    Decision: escapeText(decision.text),
    Reason: escapeText(decision.reason ?? ''),
    'Applies to': decision.scope,
    Question: decision.question && `\`${[decision.question, decision.option].filter(Boolean).join(' = ')}\``,
    Supersedes: supersedes.join(', '),
  };
  const lines = Object.entries(fields).flatMap(([name, value]) => (value ? [`- **${name}:** ${value}`] : []));
  const title = [id, escapeCell(decision.title)].filter(Boolean).join(' — ');
  const after = appendLines(before ?? appendLines('', heading), [`## ${title}`, '', ...lines]);
  return { id, supersedes, edit: edit(files, decisionsFile, after) };
}
