import { expect, test } from 'vitest';
import { askedOf, discovery, offeredOn, oneFeature, onTopic, questionnaireFor } from '../../test/support/missions.js';
import { bearingOn } from './bearing.js';
import { missingCommandOf } from './proofs.js';
import { testCasesOf } from './test-cases.js';

const subjectFor = (title, details) => questionnaireFor(oneFeature(title, details)).subject;
const openPoints = (title, details) =>
  askedOf(oneFeature(title, details))
    .filter(({ origin }) => origin === 'open-point')
    .map(({ prompt }) => prompt);

test.each(['Open', 'Open questions', 'Unresolved', 'Not yet settled'])(
  'a point under "%s" is asked, and is no rule',
  (heading) => {
    const rules = `## ${heading}\n\n- **Errors:** how a burnt loaf is reported to the baker\n- None of the rest\n`;
    expect(openPoints('Report a burnt loaf', { rules })).toEqual([
      expect.stringContaining('how a burnt loaf is reported'),
    ]);
    expect(onTopic(oneFeature('Report a burnt loaf', { rules }), 'failure').recommended.source).toBeNull();
  },
);

test('a point that the notes list again is asked once', () => {
  const details = { scope: ['Rye share of a mixed loaf: TBD'], rules: '## Open\n\n- Rye share (F001)\n' };
  expect(openPoints('Add a recipe', details)).toHaveLength(1);
});

test('a mark that gives the background first keeps its question', () => {
  const scope = ['[NEEDS CLARIFICATION: two shops have no oven. Deliver to them, or leave them out?]'];
  expect(openPoints('Plan the bake', { scope })).toEqual([expect.stringContaining('or leave them out')]);
});

test('a line of the stack lends no authority to the rest of an answer', () => {
  const rules = '## Stack\n\n- **Database:** MariaDB\n';
  expect(onTopic(oneFeature('Order action', { rules }), 'state').star).toMatch(
    /^Lasting records live in MariaDB\. Also assumed: /,
  );
  expect(onTopic(oneFeature('Nightly reminder job', { rules }), 'state').star).toMatch(
    /^The project’s records live in MariaDB\. Also assumed: /,
  );
  expect(onTopic(oneFeature('Nightly thumbnail job', { rules }), 'state').recommended.source).toBeNull();
});

test('the devices that were chosen for some people are the sizes of their screens', () => {
  const more = discovery('What do bakers carry?', 'their own phones, and one shared tablet');
  expect(onTopic(oneFeature('Bakers’ order page', { more }), 'breakpoints').star).toContain('one shared tablet');
  expect(onTopic(oneFeature('Shop front page', { more }), 'breakpoints').star).not.toContain('tablet');
});

test('a rule that shares rare words with a feature reaches its spec', () => {
  const rules = '## Conventions\n\n- Sourdough starters are weighed in grams.\n- Commits are signed.\n';
  const subject = subjectFor('Feed the starter', { scope: ['Each sourdough starter is weighed first'], rules });
  expect(bearingOn(subject).map(({ text }) => text)).toEqual(['Sourdough starters are weighed in grams.']);
});

test('a spec with no test command says so', () => {
  const rules = '## How to run tests\n\n```\nnpm test\n```\n';
  expect(missingCommandOf(subjectFor('Order action'), [])).toEqual([
    expect.stringContaining('declares no test command'),
  ]);
  expect(missingCommandOf(subjectFor('Order action', { rules }), [])).toEqual([]);
});

test('a step that must come first is tested by leaving it out', () => {
  const asserts = ['A customer must accept the terms before placing an order.'];
  expect(testCasesOf(subjectFor('Order action', { asserts }))[0]).toContain('try placing an order without that');
});

test('colour codes from a terminal do not hide a rule', () => {
  const rules = '## Conventions\n\n- \u001B[1m**Errors:**\u001B[0m Every verb answers with a Zorp.\n';
  expect(onTopic(oneFeature('Order action', { rules }), 'failure').star).toMatch(
    /^(?:Errors: )?Every verb answers with a Zorp\./,
  );
});

test('a change that others must see at once is tested with two sessions', () => {
  const asserts = ['Other bakers see a moved tray without a manual refresh.'];
  expect(testCasesOf(subjectFor('Live tray board', { asserts }))[0]).toContain('two real sessions');
});

test('a warehouse with a dashboard is a pipeline, and its dashboard no page of ours', () => {
  const rules =
    '## Stack\n\n- **Orchestration:** Zorpflow\n- **Warehouse:** Zorpbase\n- **Dashboard:** Zorpview pages\n';
  const more = { 'description.md': 'A dashboard in the browser, with a page for each shop and a portal for owners.' };
  const files = oneFeature('Sales dashboard', {
    rules,
    more,
    scope: ['One page with a chart and a table for each shop'],
    files: 'docs/dashboard.md, sql/reporting/sales.sql',
  });
  expect(questionnaireFor(files).subject.project.surface).toBe('pipeline');
  expect(onTopic(files, 'success-test').star).toMatch(/^Tests of its queries/);
});

test('a function in the database is an action, though a migration delivers it', () => {
  const details = {
    scope: ['RPC `place_order`: recheck capacity, then insert'],
    files: 'db/migrations/0005_place_order.sql',
  };
  expect(subjectFor('place order', details).kind).toBe('endpoint');
});

test('a printed document is asked for its paper, and not for screens', () => {
  const question = questionnaireFor(oneFeature('Delivery note PDF'), 'F001', 'ui').roundA.find(
    ({ topic }) => topic === 'breakpoints',
  );
  expect(question.prompt).toMatch(/^On what paper/);
});

test.each([
  [1, 'library'],
  [6, 'cli'],
])('a plan for a library in which %i of 12 features are commands is a %s', (commands, surface) => {
  const specs = Array.from({ length: 12 }, (_, index) => [
    `features/F1${index + 10}-part.md`,
    `# F1${index + 10}: Part\n\n## Files\nsrc/${index < commands ? 'cli' : 'rules'}/part${index}.py\n`,
  ]);
  const description = 'We want one Python library, with a command-line preview that exits 2 on a bad rule.';
  const files = { ...Object.fromEntries(specs), 'description.md': description };
  expect(questionnaireFor(files, 'F110').subject.project.surface).toBe(surface);
});

test('the store of a phone is not the database of its server', () => {
  const rules =
    '## Stack\n\n- Kotlin on both sides.\n- Android: Jetpack Compose.\n- On the phone: Room.\n- Database: PostgreSQL 16.\n';
  const details = { rules, scope: ['Room entities for orders'], files: 'app/data/Entities.kt' };
  const { roundA } = questionnaireFor(oneFeature('Local store', details), 'F001', 'data');
  expect(JSON.stringify(roundA)).not.toContain('PostgreSQL');
});

test('folders in capitals say the same as any others', () => {
  const more = { 'description.md': '---\nsurface_type: mobile\n---\n' };
  const files = 'Server/Sources/App/Migrations/CreateCore.swift';
  const { subject } = questionnaireFor(oneFeature('Core records', { more, files }), 'F001', 'data');
  expect([subject.surface, subject.traits.has('schema')]).toEqual(['service', true]);
});

test('what must run on several databases is not said to live in the first', () => {
  const rules = '## Stack\n\n- PostgreSQL 14+, MySQL 8 and SQLite 3.\n';
  expect(onTopic(oneFeature('Entries table migration', { rules }), 'state').star).not.toMatch(/are in PostgreSQL/);
});

test('a library that hooks into the jobs of its host is not told how to run one', () => {
  const more = { 'description.md': '---\nsurface_type: library\n---\n' };
  const details = { more, scope: ['Adds the actor to each queued job, and restores it when the worker runs'] };
  const { roundA } = questionnaireFor(oneFeature('Carry the actor into background jobs', details));
  expect(roundA.map(({ topic }) => topic)).not.toContain('schedule');
});

test('the borders of a table never reach a ★', () => {
  const rules = '## Libraries\n\n| Where | Library | Why |\n|---|---|---|\n| App | `zorp` | State and injection |\n';
  const { star } = onTopic(oneFeature('Order list page', { scope: ['Lists the orders of a day'], rules }), 'state');
  expect(star).toMatch(/^`zorp` — State and injection\. /);
});

test.each([
  ['Oven screens keep their state in the zorp.', 'Oven timer screen', 'Order list page'],
  ['A release tag starts the zorp.', 'Release packaging', 'Project scaffold'],
])('"%s" binds "%s", and not "%s"', (rule, bound, other) => {
  const isOffered = (title) =>
    offeredOn('pattern', oneFeature(title, { rules: `## Conventions\n\n- ${rule}\n` })).includes(rule);
  expect([isOffered(bound), isOffered(other)]).toEqual([true, false]);
});

test('a mark after a full stop leaves the sentence before it settled', () => {
  const scope = ['Lists the orders of a day. [NEEDS CLARIFICATION: are cancelled orders shown?]'];
  expect(openPoints('Order list page', { scope })).toEqual([expect.not.stringContaining('Lists the orders')]);
});

test.each([
  ['- Type check: `zorp types`', 'zorp types'],
  ['- **Policy tests:** `zorp policies`', 'zorp policies'],
  ['| Lint | `zorp lint` |', 'zorp lint'],
])('"%s" gives a command', (line, command) => {
  const { commands } = subjectFor('Add a recipe', { rules: `## Commands\n\n${line}\n` }).project;
  expect(commands.map(({ text }) => text)).toEqual([command]);
});
