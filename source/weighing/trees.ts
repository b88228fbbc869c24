import { onceFor } from '../documents/memo.js';

/**
 * Small decision trees whose leaves add up to log odds. `npm run weigh` fits them. Each is complete, and is listed as a
 * sign's place and a bar for each fork, level by level, and then its leaves.
 */
export type Trees = readonly (readonly number[])[];

/** Named figures, always in one order. */
export type Signs = Readonly<Record<string, number>>;

export const treeDepth = 6;

const forks = 2 ** treeDepth - 1;

const treeLength = 3 * forks + 1;

/** The same figures twice, since whole numbers are quicker to look up by. */
const flattened = onceFor((trees: Trees) => {
  const all = new Float64Array(trees.length * treeLength);
  for (const [index, tree] of trees.entries()) all.set(tree, index * treeLength);
  return { all, places: new Uint8Array(all) };
});

/** `prior` is what is known beforehand, as log odds. */
export function chanceBy(trees: Trees, signs: Signs, prior = 0): number {
  const { all, places } = flattened(trees);
  const values = new Float64Array(Object.values(signs));
  let odds = prior;
  for (let start = 0; start < all.length; start += treeLength) {
    let node = 0;
    while (node < forks) {
      const fork = start + 2 * node;
      node = 2 * node + 1 + Number((values[places[fork] ?? 0] ?? 0) > (all[fork + 1] ?? 0));
    }
    odds += all[start + forks + node] ?? 0;
  }
  return 1 / (1 + Math.exp(-odds));
}
