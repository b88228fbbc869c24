import { features } from './examples.js';
import { share, tableFrom, unseen, withoutEachFifth, writeTable } from './fit.js';
import { importSource } from './source.js';
import { treesFrom, writeTrees } from './trees.js';

const load = () =>
  importSource(
    'documents/feature.js',
    ...['kind', 'kind-signs'].map((name) => `questions/kinds/${name}.js`),
    ...['doings', 'feature-cues'].map((name) => `weighing/${name}.js`),
  );

/** Many plans have no drafts, so a feature with assertions is learnt once more from its title and those alone. */
const withUndrafted = (examples) => [
  ...examples,
  ...examples
    .filter(({ feature }) => feature.statements.length > 0 && feature.assertions.length > 1)
    .map(({ feature, ...example }) => ({
      ...example,
      isVariant: true,
      feature: { ...feature, statements: [], paths: [] },
    })),
];

const treeCount = 80;

/** Whole missions are more like what people bring than the lists are, some of which were written to mislead. */
const missionWeight = 3;

/** Fits the table of kinds, and then the trees to what that table makes of lists that it has not seen. */
export async function weighKinds() {
  const { cuesOfWords, guessGiven, kinds, signsOfKinds, sketchOf } = await load();
  const examples = withUndrafted(features())
    .filter((example) => example.kinds)
    .map((example) => ({
      ...example,
      labels: example.kinds.slice(0, 1),
      cues: cuesOfWords(sketchOf(example.feature, example.surface)),
    }));
  writeTable('kind', tableFrom(examples, kinds));
  const weighed = unseen(examples, kinds);
  const rows = weighed.flatMap(({ list, feature, surface, chance, kinds: accepted, isVariant }) =>
    signsOfKinds(feature, surface, chance).map((signs, index) => ({
      list,
      signs,
      target: accepted[0] === kinds[index] ? 1 : 0.8 * accepted.includes(kinds[index]),
      weight: feature.id && !isVariant ? missionWeight : 1,
    })),
  );
  writeTrees('kind', rows, treeCount);
  const treesWithout = withoutEachFifth(rows, (others) => treesFrom(others, treeCount));
  const isAccepted = ({ list, feature, surface, chance, kinds: accepted }) =>
    accepted.includes(guessGiven(feature, surface, chance, treesWithout(list)).kind);
  const whole = weighed.filter(({ isVariant }) => !isVariant);
  const planned = whole.filter(({ feature }) => feature.id);
  const [inAll, inMissions] = [whole, planned].map((some) => share(some.filter(isAccepted).length, some.length));
  console.log(`Kinds: accepted for ${inAll}, and in missions for ${inMissions}`);
}

export async function weighDoings() {
  const { cuesOfDoings, doings, kindOf, sketchOf, sure } = await load();
  const examples = withUndrafted(features())
    .filter(({ does }) => does)
    .map(({ list, isVariant, does, feature, surface }) => ({
      list,
      isVariant,
      labels: does,
      cues: cuesOfDoings(sketchOf(feature, surface), kindOf(feature, surface)),
    }));
  writeTable('doing', tableFrom(examples, doings));
  const calls = unseen(examples, doings)
    .filter(({ isVariant }) => !isVariant)
    .flatMap(({ chance, labels }) =>
      doings.map((doing) => ({ made: chance(doing) >= sure, due: labels.includes(doing) })),
    );
  const [right, made, due] = [(call) => call.made && call.due, (call) => call.made, (call) => call.due].map(
    (test) => calls.filter(test).length,
  );
  console.log(`Doings: sure calls are right in ${share(right, made)}, and find ${share(right, due)}`);
}
