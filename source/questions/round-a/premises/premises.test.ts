import { expect, test } from 'vitest';
import {
  conventions,
  discovery,
  library,
  oneFeature,
  onTopic,
  questionnaireFor,
} from '../../../../test/support/missions.js';
import { premiseFor } from '../../../recommend/stated.js';
import { size } from './size.js';

const tool = { 'description.md': '# Dough\n\nA command-line tool (CLI) that works out dough.\n' };
const pipeline = { 'description.md': '# Dough\n\nA data pipeline that loads till exports into a warehouse.\n' };

const sizeOf = (title, question, answer) =>
  onTopic(oneFeature(title, { scope: ['`POST /x` stores it'], more: discovery(question, answer) }), 'performance');

test('the size of what a feature handles leads its budget, and the rest stays an assumption', () => {
  const { star, recommended } = sizeOf('Cancel an order', 'How many orders on a busy day?', '200 to 2,000');
  expect(star).toMatch(/200 to 2,000 \(discovery, on "How many orders on a busy day\?"\)\. Also assumed: /);
  expect(recommended).toMatchObject({ basis: 'discovery', source: { file: 'discovery/round-1.md' } });
});

test('the expected size is that of what the title names', () => {
  const rules = conventions('**Load:** about 300 suppliers.\n- **Volume:** about 4,000 orders.');
  const { subject } = questionnaireFor(oneFeature('Cancel an order', { rules }));
  expect(premiseFor(size, subject).fact.text).toBe('about 4,000 orders.');
});

test.each([
  ['How many suppliers are there?', '200 to 2,000'],
  ['How many orders may a customer place?', 'up to 100'],
  ['How many orders lead to a discount?', '100'],
  ['How many orders on a busy day?', 'not sure, maybe 200 to 2,000'],
])('"%s" with "%s" is no size of an order', (question, answer) => {
  expect(sizeOf('Cancel an order', question, answer).recommended.source).toBeNull();
});

const hydration = { scope: ['Works out the share of water in a dough'], files: 'src/hydration.ts' };

test.each([
  ['public-api', '**Public surface.** Only what `zorp.ts` lists is exported.'],
  ['state', '**Purity.** Nothing in the core reads the zorp clock.'],
  ['test-surface', '**Tests.** Every formula gets at least one case worked out on the zorp.'],
  ['failure', 'Throwing is reserved for broken zorp invariants.'],
])('a library’s rule on %s reaches its code', (topic, rule) => {
  const starWith = (rules) => onTopic(oneFeature('Hydration formula', { ...hydration, rules, more: library }), topic);
  expect(starWith(conventions(rule)).star).toContain('zorp');
  expect(starWith(conventions(`~~${rule}~~`)).star).not.toContain('zorp');
});

test('a rule of purity for one folder is no premise of other code', () => {
  const rules = conventions('**Purity.** Nothing in `src/zorp/` touches the disk.');
  const files = oneFeature('Git wrapper', {
    scope: ['Functions that run git'],
    files: 'src/git.ts',
    rules,
    more: tool,
  });
  expect(onTopic(files, 'state').star).not.toContain('zorp');
});

const accessWith = (title, question) =>
  onTopic(
    oneFeature(title, { files: 'cmd/x.go', more: { ...tool, ...discovery(question, 'The night bakers') } }),
    'access-control',
  ).star;

test('who runs the tool runs each command, and who runs one command no other', () => {
  expect(accessWith('`dough scale` command', 'Who will run the tool?')).toContain('night bakers');
  expect(accessWith('`dough scale` command', 'Who runs publish?')).not.toContain('night bakers');
});

test('a rule for what each run records says where its progress is, and one for its logs does not', () => {
  const starWith = (rule) =>
    onTopic(
      oneFeature('Nightly till import', { scope: ['Runs nightly at 02:00'], rules: conventions(rule), more: pipeline }),
      'state',
    ).star;
  expect(starWith('Every run records its inputs in the zorp table.')).toContain('zorp');
  expect(starWith('Logs carry the run id, the zorp and the row counts.')).not.toContain('zorp');
});

test('a front end is not told of the store behind its API', () => {
  const starWith = (stack) =>
    onTopic(
      oneFeature('Edit order page', {
        scope: ['A form that saves the order'],
        rules: `## Stack\n\n${stack}- **Database:** MariaDB\n`,
      }),
      'state',
    ).star;
  expect(starWith('- **Language:** Ruby\n')).toMatch(/^The project’s records live in MariaDB\. Also assumed: /);
  expect(starWith('- **Front end:** TypeScript\n- **API:** Go\n')).not.toContain('MariaDB');
});

test('a line that answers the question comes before a premise', () => {
  const files = oneFeature('Cancel an order', {
    asserts: ['A cancellation answers within 300 ms at p95.'],
    scope: ['`POST /x` stores it'],
    more: discovery('How many orders on a busy day?', '200 to 2,000'),
  });
  expect(onTopic(files, 'performance').recommended.basis).toBe('spec');
});

test('a cited budget takes the place of a default, but never of a list’s empty state', () => {
  const more = discovery('Performance budget?', 'under 400 ms');
  const topicsOf = (title, details) => questionnaireFor(oneFeature(title, details)).roundA.map(({ topic }) => topic);
  expect(topicsOf('Order list page', { scope: ['Lists the orders of a day'], more })).toContain('empty');
  const saving = { scope: ['Lists the orders of a day', 'A form saves an order'], more };
  expect(topicsOf('Order list page', saving)).toContain('empty');
  const code = { ...hydration, more: library };
  expect(topicsOf('Hydration formula', code)).not.toContain('performance');
  expect(topicsOf('Hydration formula', { ...code, asserts: ['A call takes under 5 ms at p95.'] })).toContain(
    'performance',
  );
});

const nightly = { scope: ['Runs nightly at 02:00', 'Imports the till export, a CSV file'], more: pipeline };
const command = { scope: ['Takes `--loaves` and prints the weights'], files: 'cmd/scale.go', more: tool };

test.each([
  ['Nightly till import', nightly, 'failure', 'Every task can be run twice without harm to the zorp.'],
  ['`dough scale` command', command, 'validation', 'The zorp exits with 2 for bad usage.'],
  ['`dough scale` command', command, 'state', 'There is no zorp file and no saved state.'],
  ['Hydration formula', { ...hydration, more: library }, 'pattern', 'The zorp has no runtime dependencies.'],
  ['Hydration formula', { ...hydration, more: library }, 'public-api', 'The zorp uses named exports only.'],
  ['Nightly till import', nightly, 'max-time', 'Tasks time out after ten minutes on the zorp.'],
  ['Nightly till import', nightly, 'max-time', 'A full run is done within ten minutes on the zorp.'],
  ['`dough scale` command', command, 'access-control', 'The zorp never needs root.'],
  ['Hydration formula', { ...hydration, more: library }, 'state', 'No clock, no zorp, no module state.'],
  ['Hydration formula', { ...hydration, more: library }, 'public-api', 'Anything not exported by the zorp is private.'],
  [
    'Orders table',
    { scope: ['Migration that adds the table'] },
    'rollback',
    'A merged zorp migration is never edited.',
  ],
])('"%s" is held to a rule for the whole project (%#)', (title, details, topic, rule) => {
  const starWith = (rules) => onTopic(oneFeature(title, { ...details, rules }), topic).star;
  expect(starWith(conventions(rule))).toContain('zorp');
  expect(starWith(`## Avoided\n\n- ${rule}\n`)).not.toContain('zorp');
});

test('pages that the server draws have no loading state of a browser app', () => {
  const starWith = (stack) =>
    onTopic(
      oneFeature('Order list page', { scope: ['Lists the orders of a day'], rules: `## Stack\n\n${stack}` }),
      'loading',
    ).star;
  expect(starWith('- **Pages:** Django templates\n')).toMatch(/^Its pages are rendered on the server\./);
  expect(starWith('- **Pages:** React\n- **Mail:** Django templates\n')).not.toContain('rendered on the server');
});

test('a rule that bad input throws is not laid on code that is to pass over it', () => {
  const rules = conventions('**Errors.** Invalid input throws a `ZorpError`.');
  const starWith = (line) =>
    onTopic(oneFeature('Weight parser', { ...hydration, scope: [line], rules, more: library }), 'failure').star;
  expect(starWith('Reads each weight in a text')).toContain('ZorpError');
  expect(starWith('Reads each weight in a text; those that do not parse are skipped')).not.toContain('ZorpError');
});

test.each(['What devices do bakers use?', 'On what devices do bakers work?'])(
  'the answer to "%s" is cited for their screens alone',
  (question) => {
    const more = discovery(question, 'Chiefly tablets');
    const starWith = (line) => onTopic(oneFeature('Order list page', { scope: [line], more }), 'breakpoints').star;
    expect(starWith('A baker sees the orders of a day')).toContain('tablets');
    expect(starWith('The accountant sees the orders of a day')).not.toContain('tablets');
  },
);

test('the size of the largest order is no size of a command that merely lists orders', () => {
  const more = { ...tool, ...discovery('Largest order?', 'About 4,000 loaves') };
  const scope = ['Prints the number of each order', 'Sorts each order by its date'];
  const starOf = (title) => onTopic(oneFeature(title, { ...command, scope, more }), 'performance').star;
  expect(starOf('`dough order` command')).toContain('4,000');
  expect(starOf('`dough list` command')).not.toContain('4,000');
});

test.each([
  ['We take about 4,000 orders a month.', true],
  ['We have about 300 suppliers.', false],
  ['Last year about 400 orders were lost.', false],
  ['We take about 4,000 orders a month, or maybe fewer.', false],
])('whether the brief’s "%s" gives the size of an order list: %s', (sentence, gives) => {
  const more = { 'description.md': `# Bakery\n\nA web app for a bakery. ${sentence}\n` };
  const { subject } = questionnaireFor(oneFeature('Order list page', { scope: ['Lists the orders'], more }));
  expect(premiseFor(size, subject)?.fact.source.file).toBe(gives ? 'description.md' : undefined);
});

const model = (rules, more = {}) =>
  oneFeature('Daily sales mart', {
    scope: ['A dbt model with one row a day.'],
    files: 'models/marts/fct_sales.sql',
    rules,
    more: { ...pipeline, ...more },
  });

test.each([
  ['rollback', 'Raw files are never edited.'],
  ['empty', 'A missing reading is null, never zero.'],
])('a model’s answer on %s rests on "%s"', (topic, rule) => {
  const questions = questionnaireFor(model(conventions(rule)), 'F001', 'data');
  const { recommended } = [...questions.roundA, ...questions.candidates].find((one) => one.topic === topic);
  expect(recommended.source.quote).toBe(rule);
});

test.each([
  ['Keep yesterday’s tables', 'discovery'],
  ['Publish anyway', 'default'],
])('after a failed check, "%s" gives a ★ by %s', (answer, basis) => {
  expect(onTopic(model('', discovery('A data check fails?', answer)), 'failure').recommended.basis).toBe(basis);
});

test('code in a tool that offers no interface is told so', () => {
  const details = { scope: ['A pure function.'], rules: conventions('Everything is under `internal`.'), more: tool };
  expect(onTopic(oneFeature('Flour parser', details), 'public-api').star).toContain('offers no interface');
});
