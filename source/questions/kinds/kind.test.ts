import { expect, test } from 'vitest';
import { askedOf, missionOf, oneFeature, questionnaireFor } from '../../../test/support/missions.js';
import { readProject } from '../../recommend/project.js';
import fitted from '../../weighing/kind-trees.json' with { type: 'json' };
import { questionnaireOf } from '../questionnaire.js';
import { kindShown } from '../subject.js';
import { signsOfKinds } from './kind-signs.js';

const tool = { 'description.md': 'A command-line tool. Its subcommands print to stdout and set an exit code.' };
const keysOf = (files) => askedOf(files).map(({ key }) => key);

test('the trees were fitted to the signs that they are given', () => {
  const { feature } = questionnaireFor(oneFeature('Order action')).subject;
  expect(Object.keys(signsOfKinds(feature, 'web', () => 0.5)[0])).toEqual(fitted.signs);
});

test('a doubtful kind is shown as such, and told nothing that holds for it alone', () => {
  const { subject } = questionnaireFor(oneFeature('Nightly stock job'));
  const doubtful = { ...subject, isUnsure: true };
  const { roundA, candidates } = questionnaireOf(doubtful);
  expect([kindShown(subject), kindShown(doubtful)]).toEqual(['job', 'job?']);
  expect(roundA.map(({ key }) => key).filter((key) => !key.endsWith('.any'))).toEqual(['touches']);
  expect(roundA).toHaveLength(10);
  expect(candidates.map(({ key }) => key)).not.toContain('unnoticed-failure');
});

test('a kind that a person gives is never doubtful', () => {
  const files = oneFeature('Loaf rules', { scope: ['Keeps a list of rules'], files: 'src/engine.py', more: tool });
  expect(questionnaireFor(files, 'F001', 'job').subject.isUnsure).toBe(false);
});

test('a file format is not asked about migrations', () => {
  const files = oneFeature('Recipe file format', {
    scope: ['Types for a recipe, as JSON'],
    files: 'internal/recipe/format.go',
    more: tool,
  });
  const { roundA, candidates } = questionnaireFor(files, 'F001', 'data');
  const stars = [...roundA, ...candidates].map(({ options, safest }) => options.find(({ id }) => id === safest).text);
  expect(stars.join()).not.toMatch(/migration|fresh production/);
  expect(roundA.map(({ key }) => key)).toContain('rollback.rebuilt');
});

test('output that nobody works is not asked about controls or waiting', () => {
  const files = oneFeature('Bake report', { scope: ['Prints a table of the trays'], more: tool });
  const keys = questionnaireFor(files, 'F001', 'ui').roundA.map(({ key }) => key);
  expect(keys).toEqual(expect.arrayContaining(['state.inert', 'empty.inert']));
  expect(keys).not.toContain('loading');
});

test('an insurance policy is no access policy', () => {
  const files = oneFeature('Claim and policy tables', { files: 'db/migrations/002.sql' });
  expect(keysOf(files).filter((key) => key.endsWith('.policy'))).toEqual([]);
});

test.each([
  ['pipeline', (index) => `src/steps/step${index}.py`],
  ['web', (index) => `src/views/page${index}.py`],
])('a project that publishes a page is a %s, by the files that its plan lists', (surface, pathOf) => {
  const ids = Array.from({ length: 12 }, (_, index) => `F0${index + 10}`);
  const files = {
    'description.md': 'Flour prices go on a website, as an HTML page and a dashboard that open in any browser.',
    'tech-decisions.md': '## Stack\n\n- **Transformations:** Zorp frames\n',
    'plan.md': ids.map((id) => `- ${id} — Step\n`).join(''),
    ...Object.fromEntries(
      ids.map((id, index) => [`features/${id}-x.md`, `# ${id}: Step\n\n## Files\n\n${pathOf(index)}\n`]),
    ),
  };
  expect(readProject(missionOf(files)).surface).toBe(surface);
});

test('a feature whose result is a write-up is an audit', () => {
  const files = oneFeature('Old order records', {
    scope: ['Compare the old tables with the new', 'Write up what differs'],
    files: 'docs/old-orders.md',
  });
  expect(questionnaireFor(files).subject).toMatchObject({ kind: 'chore', chore: 'audit' });
});
