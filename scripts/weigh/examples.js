import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../bundling.js';
import { projectIn, readJson } from '../eval/missions.js';

export const fixtures = join(root, 'fixtures');

export const namesIn = (folder, ending = '') =>
  readdirSync(join(fixtures, folder))
    .filter((name) => name.endsWith(ending))
    .sort();

export const rowsOf = (...path) =>
  readFileSync(join(fixtures, ...path), 'utf8')
    .split('\n')
    .filter(Boolean);

function exampleOf(row) {
  const { surface, title, draft = [], files = [], asserts = [], kinds, does } = JSON.parse(row);
  const feature = {
    title,
    statements: draft.map((text) => ({ text, sections: [] })),
    paths: files,
    assertions: asserts.map((text) => ({ text })),
    dependsOn: [],
  };
  return { feature, surface, kinds, does };
}

function planned(name) {
  const { mission, surface } = projectIn(join(fixtures, 'missions', name));
  const { kinds, does } = readJson(join(fixtures, 'labels', `${name}.json`));
  return mission.features.map((feature) => ({
    list: name,
    feature,
    surface,
    kinds: kinds[feature.id],
    does: does?.[feature.id],
  }));
}

/**
 * Every labelled feature that may be tuned on, with the kinds that an engineer would accept for it, the best first, and
 * what it does. The contrasts were written around their labels, so they have no `list` and are never measured on.
 */
export const features = () => [
  ...namesIn('features', '.jsonl').flatMap((list) =>
    rowsOf('features', list).map((row) => ({ ...exampleOf(row), list })),
  ),
  ...namesIn('contrasts', '.jsonl').flatMap((name) => rowsOf('contrasts', name).map(exampleOf)),
  ...namesIn('missions').flatMap(planned),
];

export const lines = () =>
  namesIn('lines', '.tsv').flatMap((list) =>
    rowsOf('lines', list).map((row) => {
      const [sorts, from, kind, text] = row.split('\t');
      return { sorts: sorts.split(' '), line: { text, from, kind: kind || undefined } };
    }),
  );
