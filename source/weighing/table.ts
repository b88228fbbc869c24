import type { Cues } from './tokens.js';

/** For each cue, labels and their weights in tenths: `"checks 21 access -4"`. `npm run weigh` fits them. */
export type Table = Readonly<Record<string, string>>;

/** It counts for every text, and so holds how common each label is. */
export const always = 'always';

/** Gives the chance, from 0 to 1, that a label holds for a text with these cues. */
export function weigherFor<Label extends string>(
  table: Table,
): (cues: Cues, trust?: number) => (label: Label) => number {
  const rows = new Map<string, readonly (readonly [string, number])[]>();
  const rowOf = (cue: string) => {
    const written = table[cue];
    if (!written) return [];
    const row =
      rows.get(cue) ??
      [...written.matchAll(/(\S+) (\S+)/g)].map(([, label = '', tenths]) => [label, Number(tenths) / 10] as const);
    rows.set(cue, row);
    return row;
  };
  return (cues, trust = 1) => {
    const sums = new Map(rowOf(always));
    for (const [cue, share] of cues)
      for (const [label, weight] of rowOf(cue)) sums.set(label, (sums.get(label) ?? 0) + share * weight);
    return (label) => 1 / (1 + Math.exp(-trust * (sums.get(label) ?? Number.NEGATIVE_INFINITY)));
  };
}
