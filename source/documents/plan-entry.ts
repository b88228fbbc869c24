import { featureIdPattern } from './ids.js';
import { bulletPattern, type Line } from './lines.js';
import { hideTags } from './tags.js';

export interface Cell {
  readonly column: number;
  readonly text: string;
}

/** A line that starts with a feature id, in one of the shapes that plans use. */
export interface EntryLine {
  readonly id: string;
  readonly shape: 'bullet' | 'heading' | 'row' | 'paragraph';
  /** What follows the id, with tags blanked, and the column where it starts. */
  readonly rest: Cell;
  readonly cells?: readonly Cell[];
  /** The column where a new tag goes. */
  readonly tagColumn: number;
}

const leadingId = new RegExp(
  `^[\\s*_\`[\\p{Extended_Pictographic}\\uFE0F]{0,24}(?:feature\\s)?(${featureIdPattern})(?![\\p{L}\\d])(?:\\]\\([^)]{0,200}\\))?[*_\`\\]]*`,
  'iu',
);

/** `F1 and F2 can run together`, `F001–F007`, `F031 gates F032`, `F004 of the last mission`. */
const talksAboutFeatures =
  /^(?:\s?(?:[,/&+→–…]|->|\.\.|-)\s?[*`]*F\d|\s(?:and|or|to|through|then|before|after|gates|blocks|unblocks|needs|precedes|follows|must|can|may|should|will|is|was|has)\b[^—–(]{0,30}\bF\d|\s(?:must|should|will|is|was|can|may)\s|\s\(?(?:of|from|in)\s[^—–]{0,30}mission|['’]s\b)/i;

export function cellsOf(text: string): Cell[] {
  const cells = [];
  let column = 0;
  for (const piece of text.split(/(?<!\\)\|/)) {
    cells.push({ column, text: piece });
    column += piece.length + 1;
  }
  return cells.slice(text.trimStart().startsWith('|') ? 1 : 0, text.trimEnd().endsWith('|') ? -1 : undefined);
}

/** The ids stand first, unless a later column is headed as theirs. */
export const idColumnOf = (columns: readonly string[] = []) =>
  Math.max(
    0,
    columns.findIndex((name) => /^(?:(?:feature )?id|ref\.?)$/i.test(name)),
  );

export function readEntryLine(line: Line, columns?: readonly string[]): EntryLine | undefined {
  const text = hideTags(line.text);
  const isRow = columns !== undefined || /^\s*\|/.test(text);
  const cells = isRow ? cellsOf(text) : undefined;
  const lead = isRow ? undefined : (line.heading ? /^\s*#*\s*(?:\d+(?:\.\d+)*\.?\s)?/ : bulletPattern).exec(text)?.[0];
  const head = cells?.[idColumnOf(columns)] ?? { column: lead?.length ?? 0, text: text.slice(lead?.length) };
  const found = leadingId.exec(head.text);
  if (!found?.[1]) return undefined;
  const rest = { column: head.column + found[0].length, text: head.text.slice(found[0].length) };
  if (talksAboutFeatures.test(rest.text)) return undefined;
  const shape = isRow ? 'row' : line.heading ? 'heading' : lead ? 'bullet' : 'paragraph';
  // Without a bullet, only "F012 — title" or "F012: title" is an entry; anything else is a sentence.
  if (shape === 'paragraph' && !/^\s*[:—–-]\s/.test(rest.text)) return undefined;
  const visible = line.text.slice(0, head.column + head.text.length).trimEnd();
  const tagColumn = (shape === 'heading' ? visible.replace(/\s#{1,6}$/, '') : visible.replace(/\\$/, '')).length;
  return { id: `F${found[1].slice(1).toLowerCase()}`, shape, rest, cells, tagColumn };
}

/** A list item that was probably meant as a feature: `- F-012 …`, `- FO12 …`, `- F012abc …`. */
export const looksLikeEntry = ({ text }: Line) =>
  /^\s*(?:[-*+•|]|#{1,6}|\d+\.)\s*[*`]*F(?:[-_ .#]\d{2,}|[Oo]+\d|\d+[A-Za-z]{2,}|\d{7,})/.test(text);
