import { expect, test } from 'vitest';
import { askedOf, discovery, missionOf, oneFeature, onTopic, questionnaireFor } from '../../test/support/missions.js';
import { readProject } from './project.js';

const stack = (...lines) => `## Stack\n\n${lines.map((line) => `- ${line}\n`).join('')}`;

const phoneApp = stack(
  '**App:** Kotlin, Jetpack Compose on Android',
  '**Background work:** WorkManager',
  '**Server:** Ktor',
  '**Database:** PostgreSQL 16',
);

const job = (files) => oneFeature('Nightly sync job', { scope: ['Runs at 02:00.'], rules: phoneApp, files });

test('a phone’s scheduler is offered to its own jobs, and not to the server’s', () => {
  const saidTo = (files) => JSON.stringify(askedOf(job(files)).map(({ star }) => star));
  expect(saidTo('app/src/Sync.kt')).toContain('WorkManager');
  expect(saidTo('server/src/jobs/Sync.kt')).not.toContain('WorkManager');
});

test.each([
  ['No, only for backup', 'Edit a loaf', 'access-control.device'],
  ['No, only for backup', 'Edit the backup account', 'access-control'],
  ['Yes', 'Edit a loaf', 'access-control'],
])('where an account is needed "%s", "%s" is asked %s', (answer, title, key) => {
  const files = oneFeature(title, {
    scope: ['A screen with a form that saves it.'],
    rules: phoneApp,
    files: 'app/src/ui/EditScreen.kt',
    more: discovery('Is an account required?', answer),
  });
  expect(onTopic(files, 'access-control').key).toBe(key);
});

function surfaceOf(brief, pathOf) {
  const ids = Array.from({ length: 12 }, (_, index) => `F${index + 10}`);
  const drafts = ids.map((id, index) => [`features/${id}-x.md`, `# ${id}: Part\n\n## Files\n${pathOf(index)}\n`]);
  const plan = ids.map((id) => `- ${id} — Part\n`).join('');
  return readProject(missionOf({ 'description.md': brief, 'plan.md': plan, ...Object.fromEntries(drafts) })).surface;
}

test('files of pages outweigh the words of a trade', () => {
  const brief = '# Depot\n\nA rota for warehouse workers, who ingest nothing and work in partitions.\n';
  expect(surfaceOf(brief, (index) => `lib/depot_web/live/part_${index}.ex`)).toBe('web');
  expect(surfaceOf(brief, (index) => `depot/steps/part_${index}.py`)).toBe('pipeline');
});

test('a library that comes with a command is a library', () => {
  const brief = '# Dough\n\nA Python library for dough. Its CLI prints to stdout, and exits with `--check`.\n';
  expect(surfaceOf(brief, (index) => (index === 0 ? 'dough/cli.py' : `dough/part_${index}.py`))).toBe('library');
  expect(surfaceOf(brief, (index) => `dough/cli/part_${index}.py`)).toBe('cli');
});

const sharedLanguage = stack(
  '**App:** React Native with Expo, TypeScript',
  '**Local storage:** SQLite',
  '**Service:** Hono',
  '**Database:** PostgreSQL 16',
);

test.each([
  ['service/src/orders.ts', 'PostgreSQL'],
  ['hub/src/routes/orders.ts', 'PostgreSQL'],
  ['hub/orders.ts', "the project's store"],
  ['mobile/src/orders.ts', 'SQLite'],
])('the store of %s is %s', (files, store) => {
  const mission = oneFeature('Save an order', { rules: sharedLanguage, files });
  expect(questionnaireFor(mission, 'F001', 'endpoint').subject.vocabulary.store).toBe(store);
});
