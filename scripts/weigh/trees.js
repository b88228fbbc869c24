import { writeWeights } from './fit.js';
import { importSource } from './source.js';

const { treeDepth } = await importSource('weighing/trees.js');

const [rate, smoothing, lightestLeaf, mostBars] = [0.1, 8, 4, 40];

const round = (value) => Math.round(1000 * value) / 1000;

/** The bars that a sign may be split at: its quantiles. */
function barsOf(values) {
  const sorted = Float64Array.from(values).sort();
  const distinct = [...new Set(sorted.map(round))];
  const spread = Array.from({ length: mostBars }, (_, index) =>
    round(sorted[Math.floor((index * sorted.length) / mostBars)]),
  );
  return distinct.length <= mostBars ? distinct : [...new Set(spread)];
}

/** The best fork for each node of one level. A node with none sends all of its rows to the left. */
function forksFor(columns, nodeOf, first, slopes, curves) {
  const count = first + 1;
  const best = Array.from({ length: count }, () => ({ gain: 1, sign: 0, bin: 255 }));
  const worth = (slope, curve) => slope ** 2 / (curve + smoothing);
  for (const [sign, { bins, bars }] of columns) {
    const width = bars.length + 1;
    const sums = new Float64Array(2 * count * width);
    for (let row = 0; row < bins.length; row++) {
      const at = 2 * ((nodeOf[row] - first) * width + bins[row]);
      sums[at] += slopes[row];
      sums[at + 1] += curves[row];
    }
    for (let node = 0; node < count; node++) {
      const own = sums.subarray(2 * node * width, 2 * (node + 1) * width);
      let [slope, curve, leftSlope, leftCurve] = [0, 0, 0, 0];
      for (let bin = 0; bin < width; bin++) [slope, curve] = [slope + own[2 * bin], curve + own[2 * bin + 1]];
      for (let bin = 0; bin < width - 1; bin++) {
        [leftSlope, leftCurve] = [leftSlope + own[2 * bin], leftCurve + own[2 * bin + 1]];
        const gain = worth(leftSlope, leftCurve) + worth(slope - leftSlope, curve - leftCurve) - worth(slope, curve);
        if (gain > best[node].gain && Math.min(leftCurve, curve - leftCurve) >= lightestLeaf)
          best[node] = { gain, sign, bin };
      }
    }
  }
  return best;
}

/** Gradient-boosted trees (Friedman, 2001) in the form of `weighing/trees.ts`, from rows with `signs`, `target` and `weight`. */
export function treesFrom(rows, count) {
  const columns = Object.keys(rows[0].signs).map((sign) => {
    const bars = barsOf(rows.map(({ signs }) => signs[sign]));
    return { bars, bins: Uint8Array.from(rows, ({ signs }) => bars.filter((bar) => signs[sign] > bar).length) };
  });
  const odds = new Float64Array(rows.length);
  return Array.from({ length: count }, (_, index) => {
    const chances = odds.map((sum) => 1 / (1 + Math.exp(-sum)));
    const slopes = chances.map((chance, row) => rows[row].weight * (rows[row].target - chance));
    const curves = chances.map((chance, row) => rows[row].weight * chance * (1 - chance));
    // Each tree sees half of the signs, so that no one sign carries them all.
    const offered = [...columns.entries()].filter(([sign]) => (((sign + 1) * (index + 1) * 7919) % 1009) % 2 === 0);
    const nodeOf = new Uint16Array(rows.length);
    const tree = [];
    for (let level = 0; level < treeDepth; level++) {
      const first = 2 ** level - 1;
      const forks = forksFor(offered, nodeOf, first, slopes, curves);
      tree.push(...forks.flatMap(({ sign, bin }) => [sign, columns[sign].bars[bin] ?? 999]));
      for (let row = 0; row < rows.length; row++) {
        const { sign, bin } = forks[nodeOf[row] - first];
        nodeOf[row] = 2 * nodeOf[row] + (columns[sign].bins[row] > bin ? 2 : 1);
      }
    }
    const first = 2 ** treeDepth - 1;
    const [slope, curve] = [0, 1].map(() => new Float64Array(first + 1));
    nodeOf.forEach((node, row) => {
      slope[node - first] += slopes[row];
      curve[node - first] += curves[row];
    });
    const leaves = [...slope].map((sum, leaf) => round((rate * sum) / (curve[leaf] + smoothing)));
    nodeOf.forEach((node, row) => {
      odds[row] += leaves[node - first];
    });
    return [...tree, ...leaves];
  });
}

/** Writes trees one a line, with the names of their signs in order, and anything else that goes with them. */
export function writeTrees(name, rows, count, more = {}) {
  const fields = Object.entries({ ...more, signs: Object.keys(rows[0].signs) }).map(
    ([key, value]) => `"${key}": ${JSON.stringify(value)},`,
  );
  const trees = treesFrom(rows, count).map((tree) => JSON.stringify(tree));
  writeWeights(`${name}-trees.json`, ['{', ...fields, '"trees": [', trees.join(',\n'), ']', '}'].join('\n'));
}
