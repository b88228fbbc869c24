import { expect, test } from 'vitest';
import {
  askedOf,
  conventions,
  keysOf,
  library,
  offeredOn,
  oneFeature,
  onTopic,
  questionnaireFor,
} from '../../test/support/missions.js';

/** Each case sets a feature that a rule suits beside one that only resembles it. */

const starsOf = (title, details) =>
  askedOf(oneFeature(title, details))
    .map(({ star }) => star)
    .join('\n');

test('a rule for what a library exports is not laid on its private code', () => {
  const rules = conventions('Every exported name has a zorp doc comment.');
  const starWith = (files) =>
    onTopic(oneFeature('Hydration formula', { scope: ['Pure function'], files, rules, more: library }), 'public-api')
      .star;
  expect(starWith('hydration.go')).toContain('zorp');
  expect(starWith('internal/water/hydration.go')).not.toContain('zorp');
});

test('round-trip tests are asked of code that goes both ways', () => {
  const rules = conventions('Property tests cover the zorp round trips.');
  const starOf = (title) =>
    onTopic(oneFeature(title, { scope: ['Pure function'], files: 'src/x.ts', rules, more: library }), 'test-surface')
      .star;
  expect(starOf('Weight parser')).toContain('zorp');
  expect(starOf('Hydration formula')).not.toContain('zorp');
});

test('where lists keep their filters says nothing of a form', () => {
  const rules = conventions('Long lists are paged by the zorp, and their filters live in the URL.');
  const offeredTo = (title, line) => offeredOn('state', oneFeature(title, { scope: [line], rules })).join();
  expect(offeredTo('Order list page', 'Lists the orders of a day')).toContain('zorp');
  expect(offeredTo('Edit profile page', 'A form that saves the name')).not.toContain('zorp');
});

test('a finger that is dragged along a chart moves no item', () => {
  expect(starsOf('Order board page', { scope: ['Drag an order to another day'] })).toContain('landing place');
  expect(starsOf('Sales page', { scope: ['Drag along the chart to read a value'] })).not.toContain('landing place');
});

test('the test command does not run a benchmark', () => {
  const rules = '## How to run tests\n\n```\ngo test ./...\n```\n';
  const sourceOf = (title) => onTopic(oneFeature(title, { rules }), 'entry-point').recommended.source;
  expect(sourceOf('End-to-end tests').quote).toBe('go test ./...');
  expect(sourceOf('Fuzz tests and benchmarks')).toBeNull();
});

test('a handbook is a document, though it has an accessibility statement', () => {
  const details = { scope: ['Two documents'], files: 'docs/handbook.md, docs/access.md' };
  expect(keysOf('Handbook and accessibility statement', details)).toContain('pattern.docs');
});

test('what a provider takes is no price for the project to set', () => {
  const asksPrice = (line) => keysOf('Settle an order', { scope: [line], files: 'api/settle.ts' }).join();
  expect(asksPrice('POST /settle adds the late fee')).toContain('value:price');
  expect(asksPrice('POST /settle records the total less the provider’s fee')).not.toContain('value:price');
});

test('a page that polls has no live connection to guard', () => {
  const keysWith = (line) => keysOf('Order board page', { scope: ['New orders appear without a reload', line] });
  expect(keysWith('It uses websockets')).toEqual(expect.arrayContaining(['event-order', 'channel-access']));
  expect(keysWith('It polls; websockets are not to be used').join()).not.toMatch(/event-order|channel-access/);
});

test('a sign-in is never queued for later', () => {
  const more = { 'description.md': '---\nsurface_type: mobile\n---\n' };
  const scope = ['A form that saves it', 'Works offline, and is queued until there is a signal'];
  expect(keysOf('New order screen', { scope, more })).toContain('offline-writes');
  expect(keysOf('Signing in screen', { scope, more })).not.toContain('offline-writes');
});

test('the database of a phone is not held to the rules of its server, though both share a language', () => {
  const more = { 'description.md': '---\nsurface_type: mobile\n---\n' };
  const stack = '## Stack\n\n- **Language:** Kotlin\n- **Handset storage:** Room\n- **Server storage:** PostgreSQL\n\n';
  const rules = `${stack}## Conventions\n\n### Server\n\n- Zorp migrations are forward-only.\n`;
  const starsIn = (files) => starsOf('Order tables', { scope: ['Migration that adds the tables'], files, rules, more });
  expect(starsIn('server/db/V1.sql')).toContain('Zorp');
  expect(starsIn('app/data/Orders.kt')).not.toMatch(/Zorp|PostgreSQL/);
});

test.each(['go test ./report -update', 'npx jest -u', 'UPDATE_GOLDEN=1 cargo test'])(
  '`%s` rewrites what is expected, so it is no check',
  (command) => {
    const rules = `## How to run tests\n\n\`\`\`\nmake test\n${command}\n\`\`\`\n\nLint: \`make lint\`\n`;
    expect(onTopic(oneFeature('Project skeleton', { rules }), 'checks').star.match(/`[^`]+`/g)).toEqual([
      '`make test`',
      '`make lint`',
    ]);
  },
);

test('a rule for bad text is for code that parses', () => {
  const rules = conventions('Bad text returns a zorp error, and never throws.');
  const starsWith = (title) => starsOf(title, { scope: ['Pure function'], files: 'src/x.ts', rules, more: library });
  expect(starsWith('Weight parser')).toContain('zorp');
  expect(starsWith('Hydration formula')).not.toContain('zorp');
});

test('a photo keeps its place only where the spec wants it, and an assertion settles that', () => {
  const starWith = (asserts) =>
    askedOf(oneFeature('Upload a photo', { asserts, scope: ['POST /photos uploads a photo'] })).find(
      ({ key }) => key === 'photo-metadata',
    )?.star;
  expect(starWith([])).toContain('only where the spec calls for');
  expect(starWith(['Location data is stripped before saving.'])).toBeUndefined();
});

test('an export that lists invoices and credits does not write them', () => {
  const scope = [
    'The office picks a closed month and downloads CSV',
    'Invoices, credits and receipts, in number order',
  ];
  const details = { scope, asserts: ['Debits equal credits.'], files: 'lib/export_controller.ex' };
  expect(keysOf('Ledger export', details)).toContain('api-contract.file');
});

test('a sheet whose only file draws a PDF has no screen sizes', () => {
  const keysIn = (files) => keysOf('Day sheet page', { scope: ['Shows the orders of a day'], files });
  expect(keysIn('app/views/day_sheet.html.erb')).toContain('breakpoints');
  expect(keysIn('app/pdfs/day_sheet_pdf.rb')).not.toContain('breakpoints');
});

test.each([
  [
    'lost-update',
    'Edit an order',
    'Each zorp has a version number.',
    'A bad release is shipped again with a zorp version number.',
  ],
  [
    'repeat.request',
    'Create an order',
    'Each zorp request carries an idempotency key.',
    'Calls to the zorp carry an idempotency key.',
  ],
])('%s quotes a rule on its matter, and not one with the same words', (key, title, onMatter, other) => {
  const starWith = (rule) =>
    askedOf(oneFeature(title, { scope: ['POST /orders stores it'], rules: conventions(rule) })).find(
      (question) => question.key === key,
    ).star;
  expect(starWith(onMatter)).toContain('zorp');
  expect(starWith(other)).not.toContain('zorp');
});

test('how times are stored does not say whose day it is', () => {
  const starWith = (rule) =>
    askedOf(
      oneFeature('Orders due today', { scope: ['GET /due lists what is due today'], rules: conventions(rule) }),
    ).find(({ key }) => key === 'time-zone').star;
  expect(starWith('**Times:** days follow Irish time.')).toContain('Irish');
  expect(starWith('**Times:** Stored times are UTC.')).not.toContain('Stored times');
});

test('tables on the phone are not put in the server’s database', () => {
  const more = { 'description.md': '---\nsurface_type: mobile\n---\n' };
  const rules = '## Stack\n\nOn the phone, everything goes into SQLite.\n\nWe use Postgres behind that.\n';
  const details = { scope: ['The tables for orders and the outbox'], files: 'lib/data/local/', rules, more };
  const starsIn = starsOf('Order tables on the phone', details);
  expect(starsIn).toContain('SQLite');
  expect(starsIn).not.toContain('Postgres');
});

test('a build pipeline does not make a web application a data pipeline', () => {
  const more = { 'description.md': '# Permits\n\nA web application for permits.\n' };
  const rules = '## Stack\n\n- **Build:** Maven, as the corporate pipeline and the release pipeline require\n';
  expect(questionnaireFor(oneFeature('Apply', { rules, more })).subject.project.surface).toBe('web');
});

test('a store is not taken for a test tool because its reason speaks of tests', () => {
  const more = { 'description.md': '---\nsurface_type: mobile\n---\n' };
  const rows = '| Phone DB | SQLite | Migration tests built in |\n| Server DB | PostgreSQL | Reports |\n';
  const rules = `## Stack\n\n| Layer | Pick | Reason |\n|---|---|---|\n${rows}`;
  const details = { scope: ['The tables for orders'], files: 'app/lib/db/tables.dart', rules, more };
  expect(starsOf('Order tables', details)).not.toContain('PostgreSQL');
});

test('a tool that prints a migration has none of its own', () => {
  const more = { 'description.md': '---\nsurface_type: cli\n---\n' };
  const files = oneFeature('Migration SQL', { scope: ['Backs `--format sql`'], files: 'src/render/sql.rs', more });
  expect(questionnaireFor(files, 'F001', 'data').subject.traits.has('tableless')).toBe(true);
});

test('a task that brings old records across is run once', () => {
  const files = oneFeature('Bringing the cards across', { scope: ['A rake task reads the spreadsheet'] });
  expect(questionnaireFor(files, 'F001', 'job').subject.traits.has('one-off')).toBe(true);
});

test('what a bad body is answered with is no shape of data', () => {
  const asserts = ['Invalid body: 422, field named, nothing stored.'];
  const files = oneFeature('Receive orders', { asserts, scope: ['POST /orders stores it'] });
  expect(offeredOn('data-shape', files).join()).not.toContain('422');
});

test.each([
  ['rounding', 'VAT place helper', 'A pure function that says in which country VAT is due'],
  ['event-order', 'Basket page', 'The price updates on each option change without a reload'],
  ['value:attempts', 'Payment webhook', 'It records the payment and attempts release'],
  ['value:resent-interval', 'Load readings job', 'A resent interval replaces the earlier one'],
  ['personal-data.erasure', 'Replay job', 'Reads anonymised exports and stores each difference'],
])('%s is not asked of "%s": %s', (key, title, line) => {
  expect(questionnaireFor(oneFeature(title, { scope: [line] })).candidates.map((one) => one.key)).not.toContain(key);
});

test('a feature that depends on none builds on nothing', () => {
  expect(starsOf('Project skeleton', { files: 'package.json' })).not.toContain('building on');
});

test('a rule for one function is not laid on code without it', () => {
  const rules = '## Conventions\n\n- **Errors:** `parse` returns a result and never throws.\n';
  const failureOf = (line) => offeredOn('failure', oneFeature('Flour helper', { scope: [line], rules })).join();
  expect(failureOf('A pure function that parses a weight')).toContain('never throws');
  expect(failureOf('A pure function that prints a weight')).not.toContain('never throws');
});

test('a PDF is not drawn with the kit of the screens', () => {
  const details = { rules: '## Stack\n\n- **UI:** Tailwind\n', files: 'app/pdfs/day_sheet_pdf.rb' };
  const { roundA } = questionnaireFor(oneFeature('Day sheet PDF', details), 'F001', 'ui');
  expect(JSON.stringify(roundA)).not.toContain('Tailwind');
});

test('a product’s version is no number of attempts', () => {
  const rules = '## Stack\n\n- **Scheduler:** Airflow 2.10, which retries and backfills\n';
  const { candidates } = questionnaireFor(oneFeature('Till client', { scope: ['It retries with backoff'], rules }));
  expect(candidates.find(({ key }) => key === 'value:attempts').recommended.source).toBeNull();
});

test.each([
  ['src/dough/_api.py', false],
  ['internal/dough/api.go', true],
])('whether %s publishes nothing is %s', (files, isHidden) => {
  const { roundA } = questionnaireFor(oneFeature('Recipe parser', { files, more: library }), 'F001', 'library');
  expect(JSON.stringify(roundA).includes('Nothing public')).toBe(isHidden);
});

test('a legal hold is given no time to lapse', () => {
  const scope = ['An object under a hold is never expired', 'The hold command lists what would expire'];
  const { candidates } = questionnaireFor(oneFeature('Hold command', { scope }), 'F001', 'endpoint');
  expect(candidates.filter(({ key }) => key.startsWith('value:hold-length'))).toEqual([]);
});

test('no scheduler of the server starts a phone’s sync', () => {
  const more = { 'description.md': '---\nsurface_type: mobile\n---\n' };
  const { roundA } = questionnaireFor(oneFeature('Sync worker', { files: 'app/sync.ts', more }), 'F001', 'job');
  const { options, safest } = roundA.find(({ topic }) => topic === 'schedule');
  expect(options.find(({ id }) => id === safest).text).toContain('opening of the app');
});
