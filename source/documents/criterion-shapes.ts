import { assertionIdPattern } from './ids.js';
import { cellsOf } from './plan-entry.js';
import type { Block } from './prose.js';

/** The id that a block defines, and where in the block its wording starts and ends. */
interface Definition {
  readonly id: string;
  readonly body: number;
  readonly end: number;
}

type Shape = (block: Block) => Definition | undefined;

const named = '(?:(?:scenario|criterion|assertion|requirement)[*_]*:? [*_`]*)?';
const leadingId = new RegExp(`^[|\\s*_\`]{0,6}${named}(${assertionIdPattern})\\b[*_\`]*\\s*[:.|—–-]?[*_]*\\s*`, 'i');
const closingId = new RegExp(`\\s(?:[[(]|[—–] )[*_\`]{0,3}(${assertionIdPattern})[*_\`]{0,3}[\\])]?\\.?$`);
const loneId = new RegExp(`^[\\s*_\`]*(${assertionIdPattern})[\\s*_\`]*$`);

const normalised = (id: string) => id.replace(/^[a-z]+/i, (prefix) => prefix.toUpperCase());

/** `- AS-001: wording`, as a bullet, line, heading or row. */
export const idFirst: Shape = ({ text, shape }) => {
  const [lead, id] = leadingId.exec(text) ?? [];
  if (!lead || !id) return undefined;
  const bar = shape === 'row' ? text.indexOf('|', lead.length) : -1;
  return { id: normalised(id), body: lead.length, end: bar < 0 ? text.length : text.slice(0, bar).trimEnd().length };
};

/** `- wording (AS-001)` */
const idLast: Shape = ({ text, shape }) => {
  const found = shape === 'bullet' || shape === 'paragraph' ? closingId.exec(text) : undefined;
  return found?.[1] ? { id: normalised(found[1]), body: 0, end: found.index } : undefined;
};

/** `| area | wording | AS-001 |`, where the wording is the longest cell. */
const idInColumn: Shape = ({ text, shape }) => {
  const cells = shape === 'row' ? cellsOf(text) : [];
  const [id] = cells.flatMap((cell) => loneId.exec(cell.text)?.[1] ?? []);
  const [wording] = cells
    .filter((cell) => !loneId.test(cell.text))
    .sort((a, b) => b.text.trim().length - a.text.trim().length);
  if (!id || !wording?.text.trim()) return undefined;
  const body = wording.column + wording.text.search(/\S/);
  return { id: normalised(id), body, end: body + wording.text.trim().length };
};

/** One contract has one shape. Elsewhere an id in brackets or in a later column only refers to a criterion. */
export function shapeOf(blocks: readonly Block[]): Shape {
  const countOf = (shape: Shape) => new Set(blocks.flatMap((block) => shape(block)?.id ?? [])).size;
  const usual = countOf(idFirst);
  // A table of coverage names every id again, and some that are gone.
  return [idLast, idInColumn].find((shape) => countOf(shape) > 2 * usual) ?? idFirst;
}
