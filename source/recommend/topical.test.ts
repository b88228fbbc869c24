import { expect, test } from 'vitest';
import { offeredOn, oneFeature, onTopic, questionnaireFor } from '../../test/support/missions.js';

const conventions = (...passages) => `## Conventions\n\n${passages.join('\n\n')}\n`;
const starOf = (title, topic, details) => onTopic(oneFeature(title, details), topic).star;

test('each sentence of a paragraph goes to the question that it answers', () => {
  const rules = conventions(
    '**Actions.** Input is parsed with Zorp first. Actions return `{ ok }`. Failures are logged with a request id.',
  );
  const said = ['validation', 'failure'].map((topic) =>
    starOf('Add a recipe', topic, { rules }).match(/Zorp|\{ ok \}|request id/g),
  );
  expect(said).toEqual([['Zorp'], ['request id']]);
  expect(offeredOn('api-contract', oneFeature('Add a recipe', { rules }))).toContain('Actions return `{ ok }`.');
});

test('under one label, a sentence reaches only its own layer', () => {
  const rules = conventions('**Errors:** Failures are thrown with a Zorp code. The error page says sorry.');
  const offered = (title) => offeredOn('failure', oneFeature(title, { rules })).join(' ');
  expect(offered('Add a recipe')).toMatch(/Zorp code.*says sorry/);
  expect(offered('Price parser')).toMatch(/Zorp code\.$/);
});

test('a label with two topics gives each question only its own sentence', () => {
  const rules = conventions('**Naming and errors.** Files are kebab-case. Errors are Zorps.');
  expect(starOf('Add a recipe', 'failure', { rules })).not.toContain('kebab');
});

test('a rule under the label of one subject reaches only features on that subject', () => {
  const rules = conventions('**Voucher states.** All rules live in `vouchers/`.');
  expect(starOf('Add a voucher', 'pattern', { rules })).toContain('vouchers/');
  expect(starOf('Add a recipe', 'pattern', { rules })).not.toContain('vouchers/');
});

test('a remark in the stack is a rule, and bold words there are the product', () => {
  const rules = '## Stack\n\n- **MariaDB 11.** It holds all orders.\n- **Zorp** for routing. Handlers are thin.\n';
  expect(offeredOn('pattern', oneFeature('Add a recipe', { rules }))).toContain('Handlers are thin.');
  expect(starOf('Add a recipe', 'state', { rules })).toContain('MariaDB');
});

test.each([
  ['a download', 'Order sheet', '`GET /orders.csv`'],
  ['a JSON route', 'Free slots', '`GET /api/slots` answers in JSON'],
  ['a webhook', 'Payment news', '`POST /hooks/bank` marks the order as paid'],
])('a rule for pages does not reach %s', (_, title, line) => {
  const rules = conventions('Failures go to the ErrorBoundary.');
  expect(starOf('Add a recipe', 'failure', { rules })).toContain('ErrorBoundary');
  expect(starOf(title, 'failure', { rules, scope: [line] })).not.toContain('ErrorBoundary');
});

test('a rule for tasks does not reach a screen or a parser', () => {
  const rules = conventions('- **Tasks** can run again. Transient errors are retried three times.');
  const said = ['Nightly stock job', 'Stock screen', 'Price parser'].map((title) =>
    starOf(title, 'failure', { rules }),
  );
  expect(said.map((star) => star.includes('three times'))).toEqual([true, false, false]);
});

test('every line that a ★ quotes is named', () => {
  const files = oneFeature('Add a recipe', {
    asserts: ['A recipe with no name is refused.'],
    rules: conventions('**Validation:** Input is parsed with Zorp.'),
  });
  expect(onTopic(files, 'validation').recommended).toMatchObject({
    source: { file: 'validation-contract.md', line: 1 },
    further: [{ file: 'tech-decisions.md', line: 5 }],
  });
});

test('a remark in brackets does not hide a discovery question', () => {
  const more = { 'discovery/round-1.md': '**1. Performance budget (p95)?**\n- (a) <300 ms ← chosen\n' };
  expect(starOf('Add a recipe', 'performance', { more })).toContain('300 ms');
});

test('one shared word does not carry a discovery answer to another feature', () => {
  const more = { 'discovery/round-1.md': "**1. What if a courier's label printer is down?**\n- (a) Zorp ← chosen\n" };
  expect(starOf('Add a courier', 'failure', { more })).not.toContain('Zorp');
  expect(starOf('Send a courier label to the printer', 'failure', { more })).toContain('Zorp');
});

test('a sentence that wraps before a number stays whole', () => {
  const rules = conventions('- **Access.** A record outside the user’s scope gives\n  404. Roles are fixed.');
  expect(starOf('Add a recipe', 'empty', { rules })).toContain('scope gives 404.');
});

test('a rule written in bold is the rule, and no label', () => {
  const rules = conventions('**Migrations only go forward.** Ask the baker.');
  expect(starOf('Recipe tables', 'rollback', { rules })).toMatch(/^Migrations only go forward/);
});

test.each([
  ['those, plus browser tests', 'Integration tests, plus browser tests'],
  ['both, and browser tests', 'Unit tests and integration tests, and browser tests'],
])('the choice "%s" carries the options that it builds on', (choice, words) => {
  const round = `**1. How much testing?**\n- (a) unit tests\n- (b) integration tests\n- (c) ${choice} ← chosen\n`;
  expect(starOf('Add a recipe', 'success-test', { more: { 'discovery/round-1.md': round } })).toContain(words);
});

test('an option that repeats the one before is said once', () => {
  const round = '**1. How much testing?**\n- (a) unit\n- (b) unit and page\n- (c) both, plus load tests ← chosen\n';
  const more = { 'discovery/round-1.md': round };
  expect(starOf('Add a recipe', 'success-test', { more })).toMatch(/^Unit and page, plus load tests/);
});

test('a test library is not the store', () => {
  const rules = '## Libraries\n\n| Library | Purpose |\n| --- | --- |\n| Zorp | Tests against SQLite |\n';
  expect(starOf('Add a recipe', 'state', { rules })).not.toContain('SQLite');
});

test('a rule on retries reaches only work that is retried', () => {
  const rules = conventions('**Errors.** Network failures are retried five times.');
  const said = ['Nightly stock job', 'Add a recipe', 'Price parser'].map((title) =>
    starOf(title, 'failure', { rules, scope: title.includes('job') ? ['Calls the mill’s API'] : [] }),
  );
  expect(said.map((star) => star.includes('five times'))).toEqual([true, false, false]);
});

test('a rule for what code returns does not say what a user sees', () => {
  const rules = conventions('**Errors.** Contexts give back `{:error, reason}`.');
  expect(starOf('Stock screen', 'failure', { rules })).not.toContain(':error');
});

test('a limit on who may act is cited before a line that merely has someone act', () => {
  const asserts = ['A baker can rename a recipe.', 'Only a manager can add a secret recipe.'];
  expect(starOf('Add a recipe', 'access-control', { asserts })).toMatch(/^Only a manager/);
});

test('a phone app that mentions a photo library is no library', () => {
  const rules = '## Stack\n\n- **App:** SwiftUI\n';
  const more = { 'description.md': 'Callers pick from the library. The library has a public API for each caller.' };
  const files = oneFeature('iPhone recipe screen', { rules, more, scope: ['On the iPhone', 'An iOS sheet'] });
  expect(questionnaireFor(files).subject.surface).toBe('mobile');
});

test('a feature on the phone keeps its data on the phone', () => {
  const rules =
    '## Stack\n\n- **App:** Kotlin, Jetpack Compose\n- **Local store:** SQLite\n- **Server:** Go\n- **Database:** PostgreSQL\n';
  const stateOf = (files) => starOf('Order tables', 'state', { rules, files });
  expect(stateOf('android/data/Orders.kt')).toContain('SQLite');
  expect(stateOf('server/db/orders.go')).toContain('PostgreSQL');
});

test('a bare "no" to another question is not cited', () => {
  const more = { 'discovery/round-1.md': '**1. Are all shops in one time zone?**\n- (a) no ← chosen\n' };
  expect(starOf('Add an order', 'time-zone', { more, scope: ['Orders close at midnight'] })).not.toContain('discovery');
});

test('a server with a command line is still a server', () => {
  const rules = '## Stack\n\n- **API:** Zorp\n- **CLI:** Click, for the terminal\n- **Database:** PostgreSQL\n';
  const more = { 'description.md': 'A command-line tool with subcommands, run in a terminal.' };
  expect(starOf('Add a recipe', 'access-control', { rules, more })).toMatch(/^Only callers/);
});

test('a store of the phone that has no known name is still not the server’s', () => {
  const rules =
    '## Stack\n\n- **App:** Kotlin, Jetpack Compose\n- **Local store:** Zorp\n- **Server:** Go\n- **Database:** PostgreSQL\n';
  const more = { 'description.md': 'An Android app for bakers.' };
  const star = starOf('Local schema', 'state', { rules, more, files: 'android/data/Entities.kt' });
  expect(star).toContain('Zorp');
  expect(star).not.toContain('PostgreSQL');
});

test('how models are named says nothing of their shape', () => {
  const rules = conventions('**Models:** Names begin with `stg_` or `mart_`.');
  expect(offeredOn('data-shape', oneFeature('Orders schema', { rules }))).toEqual([]);
});

test('the rule for a failed form is for screens that take input', () => {
  const rules = conventions('**Errors:** A failed form is shown again with its Zorp message.');
  const offered = (title, line) => offeredOn('failure', oneFeature(title, { rules, scope: [line] })).join();
  expect(offered('Order form', 'A form to create an order')).toContain('Zorp');
  expect(offered('Day sheet page', 'Shows the day’s loaves, read-only')).not.toContain('Zorp');
});

test('one role’s device says nothing of the screens of others', () => {
  const more = { 'discovery/round-1.md': '**1. Devices used by the drivers?**\n- (a) A shared tablet ← chosen\n' };
  expect(starOf('Driver route page', 'breakpoints', { more })).toContain('shared tablet');
  expect(starOf('Recipe list page', 'breakpoints', { more })).not.toContain('shared tablet');
});

test('the store for files is offered only to a feature that has files', () => {
  const rules = '## Stack\n\n- **Storage:** Zorp Storage (private bucket, signed URLs)\n';
  expect(offeredOn('state', oneFeature('Sign-in page', { rules, scope: ['Document the limit'] })).join()).not.toContain(
    'Zorp',
  );
  expect(offeredOn('state', oneFeature('Photo upload page', { rules })).join()).toContain('Zorp');
});

test('a feature with a time budget of its own is not given the project’s too', () => {
  const more = { 'discovery/round-1.md': '**1. Performance budget?**\n- (a) Under 500 ms ← chosen\n' };
  const starWith = (line) => starOf('Add an order', 'performance', { more, scope: [line] });
  expect(starWith('Saves the order')).toContain('500 ms');
  expect(starWith('Replies within 3 seconds')).not.toContain('500 ms');
});
