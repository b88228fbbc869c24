import { escapeTitle } from './escape.js';
import { appendLines, scan, spliceLines } from './lines.js';
import { columnPatterns, type Plan, type PlanEntry } from './plan.js';
import { cellsOf, idColumnOf } from './plan-entry.js';
import { slugOf } from './prose.js';

export interface NewEntry {
  readonly id: string;
  readonly title: string;
  readonly milestone?: string;
  readonly dependsOn: readonly string[];
  readonly assertions: readonly string[];
  readonly tag?: string;
}

const cellPatterns = {
  depends: /^\W*F\d/i,
  assertions: /^\W*[A-Z]{1,6}-\d/,
  milestone: /^\W*M\d/,
  title: /^(?!\W*(?:F\d|[A-Z]{1,6}-\d))[^[]*\p{L}{4}/u,
};

/** A column is known by its name or, in another language, by what the other rows hold. */
function rowFor(entry: NewEntry, { columns = [], line }: PlanEntry, plan: Plan): string {
  const rows = plan.entries
    .filter((other) => String(other.columns ?? []) === String(columns))
    .map((other) => cellsOf(other.line.text));
  const cells = cellsOf(line.text).map((_, index) =>
    index === idColumnOf(columns) ? [entry.id, entry.tag].filter(Boolean).join(' ') : '',
  );
  const values = {
    depends: entry.dependsOn.join(', '),
    assertions: entry.assertions.join(', '),
    milestone: entry.milestone,
    title: escapeTitle(entry.title),
  };
  for (const key of ['depends', 'assertions', 'milestone', 'title'] as const) {
    const free = (test: (index: number) => boolean) => cells.findIndex((cell, index) => cell === '' && test(index));
    const named = free((index) => columnPatterns[key].test(columns[index] ?? ''));
    const column =
      named >= 0 ? named : free((index) => rows.some((row) => cellPatterns[key].test(row[index]?.text ?? '')));
    if (column >= 0) cells[column] = values[key] || '—';
  }
  const row = cells
    .slice(0, columns.length || undefined)
    .map((cell) => cell || '—')
    .join(' | ');
  return line.text.trimStart().startsWith('|') ? `| ${row} |` : row;
}

/** The lines of a new entry, shaped like the model. */
function linesFor(entry: NewEntry, model: PlanEntry | undefined, plan: Plan): string[] {
  if (model?.shape === 'row') return [rowFor(entry, model, plan)];
  const [, lead = '- ', close = '', separator = ' — '] =
    /^(\s*(?:#+ |[-*+•] (?:\[[ xX]\] )?|\d+[.)] )?[*_`]{0,2})F\d+[a-z]?([*_`]{0,2})(\s?[:—–-]\s|\s)/i.exec(
      model?.line.raw ?? '',
    ) ?? [];
  const opened = /[*_`]*$/.exec(lead)?.[0] ?? '';
  const title = separator === ' ' ? slugOf(entry.title) || 'task' : escapeTitle(entry.title);
  const head = `${lead.replace(/\[[xX]\]/, '[ ]')}${entry.id}${close || opened}${separator}${title}`;
  const [needs, covers, tag] = [
    entry.dependsOn.join(', '),
    entry.assertions.join(', '),
    entry.tag ? ` ${entry.tag}` : '',
  ];
  if (model?.shape === 'heading') {
    const milestone = entry.milestone && /\*\*Milestone/i.test(plan.text) ? [`**Milestone:** ${entry.milestone}`] : [];
    return [
      '',
      head + tag,
      ...milestone,
      `**Depends on:** ${needs || 'none'}`,
      ...(covers ? [`**Assertions:** ${covers}`] : []),
    ];
  }
  if (/\bDeps:/.test(model?.line.raw ?? ''))
    return [`${head}. Deps: ${needs || 'none'}.${covers && ` ${covers}`}${tag}`];
  return [`${head}${needs && ` (depends: ${needs})`}${covers && ` — ${covers}`}${tag}`];
}

/** The last line with text in a milestone's section. */
function endOfMilestone({ text }: Plan, start: number): number {
  const { lines } = scan(text);
  const depth = lines[start - 1]?.heading?.depth ?? 6;
  const next = lines
    .slice(start)
    .find(({ heading, raw }) => (heading && heading.depth <= depth) || raw.trim() === '---');
  return lines.slice(0, next ? next.number - 1 : undefined).findLast(({ raw }) => raw.trim() !== '')?.number ?? start;
}

const started = ({ text }: Plan) => (text.trim() ? text : appendLines('', ['# Plan']));

/** The plan with an entry at the end of its milestone, in the plan's own style. */
export function withEntry(plan: Plan, entry: NewEntry): string {
  const sibling = plan.entries.findLast(({ milestone }) => milestone === entry.milestone);
  const model = sibling ?? plan.entries.at(-1);
  const lines = linesFor(entry, model, plan);
  const section = plan.milestones.find(({ id }) => id === entry.milestone);
  if (model && (sibling || !section)) return spliceLines(plan.text, model.lastLine + 1, model.lastLine, lines);
  if (!section) return appendLines(started(plan), lines);
  const header = model?.columns
    ? [`| ${model.columns.join(' | ')} |`, `|${' --- |'.repeat(model.columns.length)}`]
    : [];
  const end = endOfMilestone(plan, section.line);
  return spliceLines(plan.text, end + 1, end, [...(lines[0] === '' ? [] : ['']), ...header, ...lines]);
}

export function withMilestone(plan: Plan, id: string, title: string): string {
  const last = plan.milestones.at(-1);
  const depth = (last && scan(plan.text).lines[last.line - 1]?.heading?.depth) || 2;
  const heading = `${'#'.repeat(depth)} ${id} — ${escapeTitle(title)}`;
  if (!last) return appendLines(started(plan), [heading]);
  const end = endOfMilestone(plan, last.line);
  return spliceLines(plan.text, end + 1, end, ['', heading]);
}
