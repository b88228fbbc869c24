import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../bundling.js';
import { projectIn, readJson } from '../eval/missions.js';

const fixtures = join(root, 'fixtures');

const featureOf = ({ title, draft, files, asserts }) => ({
  title,
  statements: draft.map((text) => ({ text, sections: [] })),
  paths: files,
  assertions: asserts.map((text) => ({ text })),
  dependsOn: [],
});

const listed = (file) =>
  readFileSync(join(fixtures, 'kinds', file), 'utf8')
    .trim()
    .split('\n')
    .map((line) => ({ draft: [], files: [], asserts: [], ...JSON.parse(line) }))
    .map((example) => ({ list: file, feature: featureOf(example), surface: example.surface, accepted: example.kinds }));

function planned(name) {
  const { mission, surface } = projectIn(join(fixtures, 'missions', name));
  const { kinds } = readJson(join(fixtures, 'labels', `${name}.json`));
  return mission.features.flatMap((feature) =>
    kinds[feature.id] ? [{ feature, surface, accepted: kinds[feature.id] }] : [],
  );
}

/** Every labelled feature that may be tuned on, with the kinds that an engineer would accept for it, the best first. */
export const examples = () => [
  ...readdirSync(join(fixtures, 'kinds')).sort().flatMap(listed),
  ...readdirSync(join(fixtures, 'missions')).sort().flatMap(planned),
];
