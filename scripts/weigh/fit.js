import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../bundling.js';
import { importSource } from './source.js';

const { always, weigherFor } = await importSource('weighing/table.js');

/** A fixed order that still mixes the lists, so that the same examples give the same table. */
const mixed = (examples) =>
  examples
    .map((example, index) => ({ example, place: (index * 7919) % 1009 }))
    .sort((a, b) => a.place - b.place)
    .map(({ example }) => example);

function cuesUsed(examples, fewestUses) {
  const uses = new Map();
  for (const { cues } of examples) for (const [cue] of cues) uses.set(cue, (uses.get(cue) ?? 0) + 1);
  return [...uses].flatMap(([cue, count]) => (count < fewestUses ? [] : [cue])).sort();
}

/** A cue is taken to have been seen this often already, at the label's usual rate. */
const priorUses = 10;

/** How far each cue leans to the label (after Wang and Manning, 2012). A rare label is not learnt without that lead. */
function leaningsFor(rows, size) {
  const [within, without] = [0, 1].map(() => new Float64Array(size));
  const holds = rows.reduce((sum, { target }) => sum + target, 0) || 1;
  for (const { places, target } of rows)
    for (const at of places) {
      within[at] += target;
      without[at] += 1 - target;
    }
  const usual = holds / rows.length;
  return within.map((count, at) => {
    const [rateWithin, rateWithout] = [
      (count + usual * priorUses) / holds,
      (without[at] + (1 - usual) * priorUses) / (rows.length - holds),
    ];
    const lift = Math.log(rateWithin / rateWithout);
    // That a word seldom comes with a label says little, unless the label is common.
    return at === 0 ? 1 : 0.2 + usual / 2 + (lift > 0 ? lift / 2 : -lift * (0.15 + usual));
  });
}

const usualFit = { passes: 7, rate: 0.18, sparsity: 2.4, shrinkage: 2, leastTenths: 2 };

/** Where labels are rare and each has many wordings, a cue that was seen a few times must count. */
export const closeFit = { passes: 12, rate: 0.25, sparsity: 0.6, shrinkage: 0.4, leastTenths: 3 };

/** One label's logistic regression, by FTRL (McMahan et al., 2013), which leaves most weights at exactly zero. */
function weightsFor(rows, size, { passes, rate, sparsity, shrinkage }) {
  if (rows.length === 0) return [];
  const leanings = leaningsFor(rows, size);
  const [pulls, squares, weights] = [0, 1, 2].map(() => new Float64Array(size));
  const settle = (at) => {
    const beyond = Math.max(0, Math.abs(pulls[at]) - sparsity);
    weights[at] = (-Math.sign(pulls[at]) * beyond) / ((0.2 + Math.sqrt(squares[at])) / rate + shrinkage);
  };
  for (let pass = 0; pass < passes; pass++)
    for (const { places, shares, target } of rows) {
      let sum = 0;
      for (let index = 0; index < places.length; index++)
        sum += weights[places[index]] * leanings[places[index]] * shares[index];
      const error = 1 / (1 + Math.exp(-sum)) - target;
      for (let index = 0; index < places.length; index++) {
        const at = places[index];
        const slope = error * shares[index] * leanings[at];
        const before = Math.sqrt(squares[at]);
        squares[at] += slope ** 2;
        pulls[at] += slope - ((Math.sqrt(squares[at]) - before) / rate) * weights[at];
        settle(at);
      }
    }
  return weights.map((weight, at) => weight * leanings[at]);
}

/** An example lists the `labels` that hold or, where some are unknown or hold in part, gives `targets` from 0 to 1. */
const targetOf = ({ labels, targets }, label) => (targets ? targets[label] : Number(labels.includes(label)));

/** A table in the form of `weighing/table.ts`, from labelled examples with `cues`. */
export function tableFrom(examples, labels, settings = {}) {
  const fit = { ...usualFit, ...settings };
  const names = [always, ...cuesUsed(examples, 3)];
  const placeOf = new Map(names.map((name, place) => [name, place]));
  const rows = mixed(examples).map((example) => {
    const known = [[always, 1], ...example.cues].filter(([cue]) => placeOf.has(cue));
    return {
      places: Int32Array.from(known, ([cue]) => placeOf.get(cue)),
      shares: Float64Array.from(known, ([, share]) => share),
      example,
    };
  });
  const rowsFor = (label) =>
    rows
      .map(({ places, shares, example }) => ({ places, shares, target: targetOf(example, label) }))
      .filter(({ target }) => target !== undefined);
  const fitted = labels.map((label) => weightsFor(rowsFor(label), names.length, fit));
  const rowAt = (place) =>
    fitted
      .map((weights, column) => [column, Math.round(10 * weights[place])])
      .filter(([, tenths]) => Math.abs(tenths) >= fit.leastTenths)
      .flat()
      .join(' ');
  const weighed = names.map((name, place) => `${name} = ${rowAt(place)}`).filter((row) => !row.endsWith('= '));
  return [labels.join(' '), ...weighed.sort()];
}

const folds = 5;

/** Splits the lists into fifths, and makes something of the examples outside each. Those with no list are in no fifth. */
export function withoutEachFifth(examples, make) {
  const lists = [...new Set(examples.flatMap(({ list }) => list ?? []))].sort();
  const foldOf = (list) => (list ? lists.indexOf(list) % folds : undefined);
  const made = Array.from({ length: folds }, (_, fold) => make(examples.filter(({ list }) => foldOf(list) !== fold)));
  return (list) => made[foldOf(list)];
}

/** Each listed example's chances under a table that was fitted without its list. */
export function unseen(examples, labels, settings) {
  const weigherWithout = withoutEachFifth(examples, (others) => weigherFor(tableFrom(others, labels, settings)));
  return examples
    .filter(({ list }) => list)
    .map((example) => ({ ...example, chance: weigherWithout(example.list)(example.cues) }));
}

export const writeWeights = (file, text) => writeFileSync(join(root, 'source', 'weighing', file), `${text}\n`);

export const writeTable = (name, table) => writeWeights(`${name}-weights.json`, JSON.stringify(table, null, 2));

export const share = (part, whole) => `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;
