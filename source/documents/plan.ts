import { type Dependencies, dependenciesIn, fieldsIn } from './fields.js';
import type { Problem } from './files.js';
import { assertionReferences, featureKey, featureReferences, type Reference } from './ids.js';
import { type Line, scan } from './lines.js';
import { type Cell, cellsOf, type EntryLine, idColumnOf, looksLikeEntry, readEntryLine } from './plan-entry.js';
import { type Block, blocksOf, plain, type Statement, sentencesOf } from './prose.js';
import { hideTags, isClarificationTag, type Tag, tagsIn } from './tags.js';

export interface Milestone {
  readonly id: string;
  readonly title: string;
  readonly line: number;
}

export interface PlanEntry {
  readonly id: string;
  readonly title: string;
  readonly shape: EntryLine['shape'];
  readonly line: Line;
  readonly lastLine: number;
  readonly milestone?: string;
  readonly dependencies: Dependencies;
  readonly assertions: readonly Reference[];
  readonly statements: readonly Statement[];
  readonly tags: readonly Tag[];
  /** Offset in the file where a new tag goes. */
  readonly tagOffset: number;
  readonly struck: boolean;
  /** Marked as done without a tag: a ticked box, a ✅ or a closing DONE. */
  readonly ticked: boolean;
  /** The header of its table. */
  readonly columns?: readonly string[];
}

export interface Plan {
  readonly file: string;
  readonly text: string;
  readonly milestones: readonly Milestone[];
  readonly entries: readonly PlanEntry[];
  readonly problems: readonly Problem[];
}

interface Candidate {
  readonly head: EntryLine;
  readonly line: Line;
  readonly body: Line[];
  readonly milestone?: string;
  readonly columns?: readonly string[];
  readonly struck: boolean;
}

const milestoneHeading =
  /^[^\p{L}\d]*(?:(?:milestone|phase|hito|fase|sprint|stage|wave|iteration)\s+M?|M(?=\d))(\d+[a-z]?(?:\.\d+)?|[IVX]{1,4})\b[\s*:.,·—–-]*(.*)$/iu;
/** These may also divide a milestone. */
const lesserStep = /^\W*(?:sprint|stage|wave|iteration)\b/i;
const numerals = 'I II III IV V VI VII VIII IX X XI XII'.split(' ');
const foreignSection = /\b(?:previous|prior|earlier|other|another|last) missions?\b|^legend\b|^tag legend/i;
const tableRule = /^[\s|:]{0,8}-{2,}[\s:]*\|[\s|:-]*$/;

export const columnPatterns = {
  depends: /dep|needs|requires|prereq|after|blocked|zavis|abhäng/i,
  title: /feature|title|name|task|item|slug|descri|what|summary|funci|naziv/i,
  assertions: /assert|cover|criteri|^as\b|^ac\b/i,
  milestone: /milestone|^ms?$/i,
};

export function milestoneIn(text: string): Omit<Milestone, 'line'> | undefined {
  const [, numeral = '', title = ''] = milestoneHeading.exec(text) ?? [];
  const number = /^\d/.test(numeral) ? numeral : numerals.indexOf(numeral) + 1;
  const unmarked = title.replace(/\[[^\]]{0,80}\]|\p{Extended_Pictographic}|\uFE0F/gu, '');
  return number ? { id: `M${number}`, title: plain(unmarked) } : undefined;
}

function belongsTo(open: Candidate, line: Line, head: EntryLine | undefined): boolean {
  const depth = open.line.heading?.depth;
  if (depth) return line.heading ? !head && line.heading.depth > depth : head?.shape !== 'row';
  if (open.head.shape === 'row' || line.heading || line.text.trim() === '') return false;
  const indent = (text: string) => text.length - text.trimStart().length;
  const nested = indent(line.text) > indent(open.line.text);
  return nested || (!head && /^[\p{L}(`]|^\*\*/u.test(line.text));
}

/** Inside an entry, a line that starts with an id is a sub-feature only when it has a title of its own. */
const standsAlone = (head: EntryLine, open: Candidate) =>
  head.shape !== 'paragraph' &&
  /^\s*[:—–-]?\s*\p{L}/u.test(head.rest.text) &&
  !/depend|deps|requires/i.test(open.body.findLast(({ text }) => /:[*\s]*$/.test(text))?.text ?? '');

function collect(file: string, lines: readonly Line[]) {
  const milestones = new Map<string, Milestone>();
  const candidates: Candidate[] = [];
  const problems: Problem[] = [];
  let milestone: { id: string; depth: number } | undefined;
  let foreignDepth: number | undefined;
  let columns: string[] | undefined;
  let open: Candidate | undefined;
  for (const [index, line] of lines.entries()) {
    if (line.kind !== 'prose') continue;
    if (!line.text.includes('|')) columns = undefined;
    else if (tableRule.test(lines[index + 1]?.text ?? '')) columns = cellsOf(line.text).map(({ text }) => plain(text));
    const unstruck =
      line.raw.includes('~~') && !line.raw.includes('<!--') ? line.raw.replaceAll('~~', '**') : undefined;
    const standing = readEntryLine(line, columns);
    const shown = !standing && unstruck ? { ...line, text: unstruck } : line;
    const head = standing ?? (unstruck ? readEntryLine(shown, columns) : undefined);
    const bold = /^\*\*[^*]+\*\*:?\s*$/.test(line.text) ? { depth: 6, text: plain(line.text) } : undefined;
    const title = line.heading ?? bold;
    const isWithin: boolean = Boolean(
      title && milestone && title.depth > milestone.depth && lesserStep.test(title.text),
    );
    const named = head || isWithin ? undefined : milestoneIn(title?.text ?? '');
    if (!named && open && belongsTo(open, line, head) && !(head && standsAlone(head, open))) {
      open.body.push(line);
      continue;
    }
    open = undefined;
    const depth = (line.heading ?? (named && bold))?.depth;
    if (depth) {
      if (depth <= (foreignDepth ?? 0)) foreignDepth = undefined;
      if (!head && depth <= (milestone?.depth ?? 0)) milestone = undefined;
      if (!head && !named && foreignSection.test(line.heading?.text ?? '')) foreignDepth = depth;
      if (named) milestone = { id: named.id, depth };
      if (named && !milestones.has(named.id)) milestones.set(named.id, { ...named, line: line.number });
    }
    if (foreignDepth) continue;
    if (head) {
      open = { head, line: shown, body: [], milestone: milestone?.id, columns, struck: !standing };
      candidates.push(open);
    } else if (looksLikeEntry(line)) {
      const message = `"${line.text.trim().slice(0, 60)}" looks like a feature, but its id cannot be read. An id is an F and digits, with nothing between.`;
      problems.push({ kind: 'plan', file, line: line.number, message });
    }
  }
  return { milestones: [...milestones.values()], candidates, problems };
}

const onlyIds = /^(?:[\s,;/–…().*`-]|\b(?:F\d+[a-z]?|all|none)\b)*$/i;

function titleOf({ text, column }: Cell, prefixes: ReadonlySet<string>): Cell {
  const ids = [
    ...text.matchAll(/(?:(?<=[·|(,;—–-] ?)(?:covers|keeps|proves|verifies|satisfies|closes) )?\b([A-Za-z]{1,6})-\d/gi),
  ].find(
    ({ 1: prefix = '', index }) =>
      prefixes.has(prefix.toUpperCase()) && !/\p{L} $/u.test(text.slice(Math.max(0, index - 2), index)),
  );
  const lead = /^[\s*_:.,—–-]*/.exec(text)?.[0].length ?? 0;
  const end = Math.min(fieldsIn(text)[0]?.start ?? text.length, ids?.index ?? text.length, lead + 400);
  const [unbroken = ''] = text.slice(lead, end).split(/\s{6}/);
  return { column: column + lead, text: unbroken.replace(/(?:[\s*_.,;:(·[—–-]|\(\d+ ?min\w*\)){1,16}$/, '') };
}

function readRow({ head, columns = [] }: Candidate, prefixes: ReadonlySet<string>) {
  const cells = head.cells ?? [];
  const idAt = idColumnOf(columns);
  const others = cells.filter((_, index) => index !== idAt);
  const under = (pattern: RegExp) => cells.find((_, index) => index !== idAt && pattern.test(columns[index] ?? ''));
  const wordy = others
    .filter(({ text }) => /\p{L}{3}/u.test(titleOf({ text, column: 0 }, prefixes).text) && !onlyIds.test(text))
    .filter(({ text }) => !/^\s*~?\d+\s?(?:min|h)\w*\s*$/.test(text));
  const depends =
    under(columnPatterns.depends) ??
    others.find(({ text }) => onlyIds.test(text) && featureReferences(text).length > 0);
  const title = /\p{L}/u.test(head.rest.text) ? head.rest : (under(columnPatterns.title) ?? wordy[0]);
  const covers = under(columnPatterns.assertions);
  return {
    title,
    notes: wordy.filter((cell) => cell !== title && cell !== depends && cell !== covers),
    depends: depends?.text ?? '',
    covers: (covers ? [covers] : cells.filter((cell) => cell !== title)).map(({ text }) => text).join(' ; '),
    milestone: milestoneIn(plain(under(columnPatterns.milestone)?.text ?? ''))?.id,
  };
}

function readEntry(file: string, candidate: Candidate, prefixes: ReadonlySet<string>): PlanEntry {
  const { head, line, body, columns, struck } = candidate;
  const row = head.shape === 'row' ? readRow(candidate, prefixes) : undefined;
  const title = titleOf(row ? (row.title ?? { column: 0, text: '' }) : head.rest, prefixes);
  const blocks = blocksOf(body.map((part) => ({ ...part, text: hideTags(part.text) })));
  const wrapped = !line.heading && blocks[0]?.shape === 'paragraph' ? blocks[0] : undefined;
  const texts = [
    `${head.rest.text} ${wrapped?.text ?? ''}`,
    ...blocks.filter((block) => block !== wrapped).map(({ text }) => text),
  ];
  const fields = texts.flatMap((text, index) =>
    fieldsIn(text).map((field) => (field.value.trim() ? field : { ...field, value: listAfter(texts, index) })),
  );
  const values = (name: string) => fields.filter((field) => field.name === name).map(({ value }) => value);
  const covers = values('assertions');
  const listed = texts.filter((text, index) => index === 0 || /^\W{0,3}[A-Za-z]{1,6}-\d/.test(text));
  const onLine = ({ column, text }: Cell): Statement => {
    const start = column + text.length - text.trimStart().length;
    const [unbroken = ''] = text.trim().split(/\s{4}/);
    const quote = line.raw.slice(start, start + Math.min(unbroken.length, 240));
    return { text: plain(text.slice(0, 700)), sections: [], source: { file, line: line.number, quote } };
  };
  const isProse = (block: Block) => fieldsIn(block.text).every(({ start, name }) => start > 0 || name === 'files');
  const statusLines = body.filter(
    ({ text }) => !line.heading || /^\W*(?:(?:status|tags?|state)\b|\[)|\bstatus\W{0,3}:/i.test(text),
  );
  return {
    id: head.id,
    title: plain(title.text),
    shape: head.shape,
    line,
    lastLine: body.findLast(({ raw }) => raw.trim() !== '')?.number ?? line.number,
    milestone: row?.milestone ?? milestoneIn(plain(values('milestone')[0] ?? ''))?.id ?? candidate.milestone,
    dependencies: dependenciesIn(row?.depends ?? values('depends').join(', ')),
    assertions: assertionReferences(row?.covers ?? (covers.length > 0 ? covers : listed).join(' ; '), prefixes),
    statements: [
      ...[title, ...(row?.notes ?? remarksAfter(head.rest, title))].filter(({ text }) => text).map(onLine),
      ...blocks.filter(isProse).flatMap((block) => sentencesOf(file, block)),
    ],
    tags: [line, ...statusLines].flatMap(({ text, start }) => tagsIn(text, start)),
    tagOffset: line.start + head.tagColumn,
    struck,
    ticked: /^\s*(?:[-*+]|\d+[.)])\s+\[[xX]\]\s|✅(?!\s*[Cc]larif)|\[DONE\]|\sDONE\W{0,3}$/.test(line.text),
    columns,
  };
}

/** The bullets under a label that has nothing after its colon. */
function listAfter(texts: readonly string[], index: number): string {
  const below = texts.slice(index + 1, index + 60);
  const end = below.findIndex((text) => !/^\W{0,3}(?:F|[A-Za-z]{1,6}-)\d/.test(text));
  return below
    .slice(0, end < 0 ? undefined : end)
    .map((text) => text.replace(/\s[—–].*/, ''))
    .join(', ');
}

/** Words that follow the fields of a bullet: `… (depends: F005) — **mind the rounding**`. */
function remarksAfter(rest: Cell, title: Cell): Cell[] {
  const from = title.column + title.text.length;
  const tail = rest.text.slice(from - rest.column);
  return [
    ...tail.matchAll(
      /(?<=[—–.]\s|\s\()(?!\W*(?:dep|cover|assert|est|[A-Z]{1,6}-?\d))[*_]*\p{L}[^\s—–]*(?:\s[^\s—–]+){1,80}/giu,
    ),
  ]
    .filter(({ 0: text }) => fieldsIn(text)[0]?.start !== 0)
    .map(({ 0: text, index }) => ({ column: from + index, text }));
}

const richness = (entry: PlanEntry) =>
  (entry.struck ? -8 : 0) +
  (entry.shape === 'heading' ? 3 : entry.shape === 'paragraph' ? -3 : 0) +
  (entry.title ? 2 : 0) +
  (entry.milestone ? 2 : 0) +
  (entry.assertions.length + entry.dependencies.references.length > 0 ? 1 : 0);

/** An id may stand again in a status list or a note. Only a second entry of the same standing is a fault. */
function merge(file: string, mentions: readonly PlanEntry[], problems: Problem[]): PlanEntry {
  const main = mentions.reduce((best, entry) => (richness(entry) > richness(best) ? entry : best));
  const isRival = (entry: PlanEntry) =>
    entry !== main &&
    !entry.struck &&
    entry.shape === main.shape &&
    entry.title !== '' &&
    entry.title !== main.title &&
    Boolean(entry.milestone) === Boolean(main.milestone) &&
    String(entry.columns) === String(main.columns) &&
    !/^(?:done|pending|todo|complete\w*|clarified|in progress)\b/i.test(entry.title);
  for (const { id, title, line } of mentions.filter(isRival)) {
    const message = `${id} is also the id of "${main.title}" on line ${main.line.number}, so "${title}" is not asked. Give it a new id.`;
    problems.push({ kind: 'plan', file, line: line.number, message });
  }
  return { ...main, tags: mentions.filter((entry) => !isRival(entry)).flatMap(({ tags }) => tags) };
}

export function readPlan(file: string, text: string, prefixes: ReadonlySet<string> = new Set(['AS'])): Plan {
  const { milestones, candidates, problems } = collect(file, scan(text).lines);
  const byId = new Map<string, PlanEntry[]>();
  for (const candidate of candidates) {
    const key = featureKey(candidate.head.id);
    if (!byId.has(key)) byId.set(key, []);
    byId.get(key)?.push(readEntry(file, candidate, prefixes));
  }
  const entries = [...byId.values()].map((mentions) => merge(file, mentions, problems));
  return { file, text, milestones, problems, entries: entries.sort((a, b) => a.line.number - b.line.number) };
}

/** The plan with each named feature's tag set, or removed for `null`. Nothing else changes. */
export function withTags(
  plan: Plan,
  tags: Readonly<Record<string, string | null>>,
  replaces = isClarificationTag,
): string {
  const wanted = new Map(Object.entries(tags).map(([id, tag]) => [featureKey(id), tag]));
  const splices = plan.entries.flatMap((entry) => {
    const tag = wanted.get(featureKey(entry.id));
    if (tag === undefined) return [];
    const old = entry.tags.filter(replaces);
    if (old.length === 0) return tag ? [{ from: entry.tagOffset, to: entry.tagOffset, text: ` ${tag}` }] : [];
    return old.map(({ start, raw }) => ({
      from: tag === null && plan.text[start - 1] === ' ' ? start - 1 : start,
      to: start + raw.length,
      text: tag ?? '',
    }));
  });
  let result = '';
  let at = 0;
  for (const { from, to, text } of splices.sort((a, b) => a.from - b.from)) {
    result += plan.text.slice(at, from) + text;
    at = to;
  }
  return result + plan.text.slice(at);
}
