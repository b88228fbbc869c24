import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { root } from '../bundling.js';
import { examples } from './examples.js';

const folder = join(root, 'source', 'questions', 'kinds');
const contents = "export * from './cues.js'; export * from './kind.js'; export * from '../../documents/feature.js';";
const [bundle] = buildSync({
  stdin: { contents, resolveDir: folder },
  bundle: true,
  format: 'esm',
  write: false,
}).outputFiles;
const { cuesOf, kindOf, kinds, sketchOf } = await import(`data:text/javascript,${encodeURIComponent(bundle.text)}`);

const [passes, fewestUses, shrinkage, lightest] = [25, 3, 0.5, 0.12];

/** The best kind gets most of a mixed feature. */
function targetOf(accepted, kind) {
  if (!accepted.includes(kind)) return 0;
  return accepted.length === 1 ? 1 : kind === accepted[0] ? 0.65 : 0.35 / (accepted.length - 1);
}

function step(cues, accepted, rate) {
  const odds = kinds.map((_, index) => Math.exp(cues.reduce((sum, [row, share]) => sum + share * row[index], 0)));
  const total = odds.reduce((sum, each) => sum + each);
  for (const [index, kind] of kinds.entries()) {
    const error = odds[index] / total - targetOf(accepted, kind);
    for (const [row, share] of cues) row[index] -= rate * share * error;
  }
}

/** Logistic regression by gradient descent, in a fixed order so that the same examples give the same table. */
function weightsFrom(known) {
  const uses = new Map();
  for (const { cues } of known) for (const [cue] of cues) uses.set(cue, (uses.get(cue) ?? 0) + 1);
  const rows = new Map([...uses].flatMap(([cue, count]) => (count < fewestUses ? [] : [[cue, kinds.map(() => 0)]])));
  const mixed = known
    .map(({ cues, accepted }, index) => ({
      cues: cues.flatMap(([cue, share]) => (rows.has(cue) ? [[rows.get(cue), share]] : [])),
      accepted,
      place: (index * 7919) % 1009,
    }))
    .sort((a, b) => a.place - b.place);
  for (let pass = 0; pass < passes; pass++) {
    const rate = 0.3 / (1 + pass / 5);
    for (const { cues, accepted } of mixed) step(cues, accepted, rate);
    for (const row of rows.values()) for (const index of row.keys()) row[index] *= 1 - rate * shrinkage;
  }
  const kept = [...rows].filter(([, row]) => row.some((weight) => Math.abs(weight) >= lightest));
  return Object.fromEntries(kept.sort().map(([cue, row]) => [cue, row.map((weight) => Number(weight.toFixed(2)))]));
}

const all = examples().map((example) => ({
  ...example,
  cues: [...cuesOf(sketchOf(example.feature, example.surface))],
}));

const results = [...new Set(all.flatMap(({ list }) => list ?? []))].flatMap((unseen) => {
  const table = weightsFrom(all.filter(({ list }) => list !== unseen));
  return all
    .filter(({ list }) => list === unseen)
    .map(({ feature, surface, accepted }) => accepted.includes(kindOf(feature, surface, table)));
});
console.log(`Accepted kind, each list left out in turn: ${results.filter(Boolean).length}/${results.length}`);

const lines = Object.entries(weightsFrom(all)).map(([cue, row]) => `  "${cue}": [${row.join(', ')}]`);
writeFileSync(join(folder, 'cue-weights.json'), `{\n${lines.join(',\n')}\n}\n`);
console.log(`Wrote ${lines.length} cues from ${all.length} features. Run npm run build.`);
