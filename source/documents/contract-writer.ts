import type { Contract, Criterion } from './contract.js';
import { escapeCell, escapeText } from './escape.js';
import { assertionIdPattern } from './ids.js';
import { appendLines, spliceLines } from './lines.js';
import { type Cell, cellsOf } from './plan-entry.js';

/** Wording that would read as a withdrawal or as emphasis is made inert too. */
const inert = (text: string, inTable: boolean) =>
  (inTable ? escapeCell(text) : escapeText(text)).replace(
    /\*(?=\*)|[[(](?=withdrawn|retired)|^[-—–:.*_]/gi,
    (found) => `&#${found.codePointAt(0)};`,
  );

const isRow = ({ line }: Criterion) => line.text.trimStart().startsWith('|');

/** The contract with a new criterion after the last, in the same shape. */
export function withCriterion(text: string, { criteria }: Contract, id: string, wording: string): string {
  const last = [...criteria.values()].findLast(({ withdrawn }) => !withdrawn);
  if (!last)
    return appendLines(text.trim() ? text : appendLines('', ['# Validation contract']), [
      `- ${id}: ${inert(wording, false)}`,
    ]);
  const { line, lastLine, span } = last;
  const words = inert(wording, isRow(last));
  const renamed = (piece: string) => piece.replace(/\[[xX]\]/, '[ ]').replace(new RegExp(assertionIdPattern), id);
  const lead = text.slice(line.start, span[0]);
  const closing = /-\d/.test(lead) ? '' : (/^[^\r\n]*/.exec(text.slice(span[1]))?.[0] ?? '');
  const cellFor = (cell: Cell) => {
    const start = line.start + cell.column;
    if (span[0] >= start && span[0] <= start + cell.text.length) return words;
    return cell.text.toUpperCase().includes(last.id.toUpperCase()) ? id : '';
  };
  const lines = line.heading
    ? ['', `${'#'.repeat(line.heading.depth)} ${id}`, '', words]
    : isRow(last)
      ? [`| ${cellsOf(line.text).map(cellFor).join(' | ')} |`]
      : [renamed(lead) + words + renamed(closing)];
  return spliceLines(text, lastLine + 1, lastLine, lines);
}

export const withWording = (text: string, criterion: Criterion, wording: string) =>
  text.slice(0, criterion.span[0]) + inert(wording, isRow(criterion)) + text.slice(criterion.span[1]);

export const withoutCriterion = (text: string, { line, lastLine }: Criterion) =>
  spliceLines(text, line.number, lastLine, []);
