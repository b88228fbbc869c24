import { remembering } from '../documents/memo.js';
import type { Cues } from './tokens.js';

/**
 * The labels, and then a row for each cue in sorted order: the cue, " = ", then the places of labels and their weights in
 * tenths, as in "word:refus = 7 21 9 -4". `npm run weigh` fits them. Searching rows spares each start the cost of an index.
 */
export type Table = readonly string[];

/** It counts for every text, and so holds how common each label is. */
export const always = 'always';

/** More than a large mission has. */
const mostCues = 50_000;

/** What follows an opening in one of the rows, which have bars between them. */
function restOfRow(rows: string, opening: string): string {
  let [low, high] = [rows.indexOf('|') + 1, rows.length];
  while (low < high) {
    const start = rows.lastIndexOf('|', ((low + high) >>> 1) - 1) + 1;
    const bar = rows.indexOf('|', start);
    const end = bar < 0 ? rows.length : bar;
    const row = rows.slice(start, end);
    if (row.startsWith(opening)) return row.slice(opening.length);
    if (row < opening) low = end + 1;
    else high = start;
  }
  return '';
}

/** Gives the chance, from 0 to 1, that a label holds for a text with these cues. Less `trust` draws it towards a half. */
export function weigherFor<Label extends string>(table: Table) {
  const rows = table.join('|');
  const labels = rows.slice(0, rows.indexOf('|')).split(' ');
  const columns = new Map(labels.map((label, column) => [label, column]));
  const rowOf = remembering((cue) => restOfRow(rows, `${cue} = `).match(/\S+/g)?.map(Number) ?? [], mostCues);
  return (cues: Cues, trust = 1) => {
    const sums = new Float64Array(labels.length);
    const add = (share: number, cue: string) => {
      const row = rowOf(cue);
      for (let at = 0; at < row.length; at += 2) {
        const column = row[at] ?? 0;
        sums[column] = (sums[column] ?? 0) + share * ((row[at + 1] ?? 0) / 10);
      }
    };
    add(1, always);
    cues.forEach(add);
    return (label: Label) => 1 / (1 + Math.exp(-trust * (sums[columns.get(label) ?? -1] ?? -Infinity)));
  };
}
