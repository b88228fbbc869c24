import { remembering } from '../documents/memo.js';
import type { Cues } from './tokens.js';

/**
 * A row for each cue, in sorted order: the cue, " = ", then labels and their weights in tenths, as in
 * "word:refus = checks 21 access -4". `npm run weigh` fits them. Searching rows spares each start the cost of an index.
 */
export type Table = readonly string[];

/** It counts for every text, and so holds how common each label is. */
export const always = 'always';

interface Weight {
  readonly column: number;
  readonly weight: number;
}

/** More than a large mission has. */
const mostCues = 50_000;

function placeOf(table: Table, opening: string): number {
  let [low, high] = [0, table.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((table[middle] ?? '') < opening) low = middle + 1;
    else high = middle;
  }
  return table[low]?.startsWith(opening) ? low : -1;
}

/** Gives the chance, from 0 to 1, that a label holds for a text with these cues. Less `trust` draws it towards a half. */
export function weigherFor<Label extends string>(table: Table, labels: readonly Label[]) {
  const columns = new Map<string, number>(labels.map((label, column) => [label, column]));
  const rowOf = remembering((cue): readonly Weight[] => {
    const written = table[placeOf(table, `${cue} = `)]?.slice(cue.length + 3).split(' ') ?? [];
    return Array.from({ length: written.length / 2 }, (_, index) => ({
      column: columns.get(written[2 * index] ?? '') ?? labels.length,
      weight: Number(written[2 * index + 1]) / 10,
    }));
  }, mostCues);
  return (cues: Cues, trust = 1) => {
    const sums = new Float64Array(labels.length);
    const add = (share: number, cue: string) => {
      for (const { column, weight } of rowOf(cue)) sums[column] = (sums[column] ?? 0) + share * weight;
    };
    add(1, always);
    cues.forEach(add);
    return (label: Label) => 1 / (1 + Math.exp(-trust * (sums[columns.get(label) ?? 0] ?? 0)));
  };
}
