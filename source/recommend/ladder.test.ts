import { expect, test } from 'vitest';
import { askedOf, conventions, oneFeature, onTopic, questionnaireFor } from '../../test/support/missions.js';

const errors = (rule, more = {}) => onTopic(oneFeature('Add a recipe', { rules: rule, more }), 'failure');

test("a project's rule becomes the ★ in its own words, whatever the stack", () => {
  expect(errors(conventions('**Errors:** Every verb answers with a Zorp tuple.'))).toMatchObject({
    star: expect.stringContaining('Zorp tuple'),
    recommended: {
      basis: 'convention',
      source: { file: 'tech-decisions.md', line: 5, quote: 'Every verb answers with a Zorp tuple.' },
    },
  });
});

test.each([
  ['a comment', conventions('<!-- **Errors:** Always return a Zorp. -->')],
  ['struck text', conventions('~~**Errors:** Always return a Zorp.~~')],
  ['the avoided list', '## Libraries explicitly avoided\n\n- **Errors:** Zorp results\n'],
  ['an avoided list by another name', '## What we stay away from\n\n- **Errors:** Zorp results\n'],
  ['a hedge', conventions('**Errors:** maybe Zorp, not sure')],
  ['another language', conventions('**Errors:** nunca se usa Zorp en el servidor')],
  ['a rule about something else', conventions('**Printer errors:** Always return a Zorp.')],
])('%s yields no fact', (_, rule) => {
  expect(errors(rule).recommended).toMatchObject({ basis: 'default', source: null });
});

test('a clause before a colon is no label', () => {
  expect(errors(conventions('Errors are JSON: `{ code }` with a 4xx status.')).star).toMatch(/^Errors are JSON/);
});

test('a rule for one family of routes reaches only features on those routes', () => {
  const rules = conventions('`/api` errors are JSON with a code.');
  const basisAt = (route) =>
    onTopic(oneFeature('Add a recipe', { rules, scope: [`POST ${route}/recipes`] }), 'failure').recommended.basis;
  expect([basisAt('/api'), basisAt('/kiosk')]).toEqual(['convention', 'default']);
});

test('a rule about an error page reaches only features that have pages', () => {
  const rules = conventions('**Errors:** The user gets the general error page.');
  const basisOf = (title) => onTopic(oneFeature(title, { rules }), 'failure').recommended.basis;
  expect(['Add a recipe', 'Price parser', 'Nightly stock job'].map(basisOf)).toEqual([
    'convention',
    'default',
    'default',
  ]);
});

test('a rule for new ids is an answer only where tables are made', () => {
  const rules = conventions('**Ids:** UUIDv7.');
  const basisOf = (title) => onTopic(oneFeature(title, { rules }), 'data-shape').recommended.basis;
  expect(['Recipe tables', 'Add a recipe'].map(basisOf)).toEqual(['convention', 'default']);
});

test.each([
  ['Tray job', { asserts: ['It finishes within ten minutes.'] }, 'max-time', /ten minutes/],
  ['Fridge alerts', { scope: ['Once a minute, check each fridge'] }, 'schedule', /^Once a minute/],
  ['Tray command', { asserts: ['An operator can add a tray.'] }, 'access-control', /^Whoever can run/],
  ['bakectl rebuild', { scope: ['`bakectl rebuild --from` redoes the totals'] }, 'access-control', /^Whoever can run/],
  ['Close a ticket', { scope: ['Open to any signed-in user'] }, 'access-control', /^Open to any signed-in user/],
  ['Counter page', { scope: ['Landscape tablet'] }, 'breakpoints', /^Landscape tablet/],
  [
    'Add tray action',
    { asserts: ['It cannot be viewed without a staff sign-in.'] },
    'validation',
    /^Whatever it takes in/,
  ],
])('"%s" with %j gets the right ★ on %s', (title, details, topic, star) => {
  expect(onTopic(oneFeature(title, details), topic).star).toMatch(star);
});

test('a negated product is not the store', () => {
  expect(
    onTopic(oneFeature('Add a recipe', { rules: '## Stack\n\n- No MongoDB; plain files\n' }), 'state').star,
  ).not.toMatch(/mongo/i);
});

test('two rules of equal rank that disagree leave no ★', () => {
  expect(errors(conventions('**Errors:** Always throw.', '**Errors:** Always return a code.')).recommended).toBeNull();
});

test('the ladder: decision, spec, later discovery, earlier discovery, convention', () => {
  const round = (answer) => `**1. Performance target?**\n- (a) ${answer} ← chosen\n`;
  const rungs = [
    ['900 ms', 'convention', { 'tech-decisions.md': conventions('**Performance:** under 900 ms') }],
    ['800 ms', 'discovery', { 'discovery/round-1.md': round('under 800 ms') }],
    ['700 ms', 'discovery', { 'discovery/round-2.md': round('under 700 ms') }],
    ['600 ms', 'spec', { 'features/F001-x.md': '# F001: Add a recipe\n\n- It answers within 600 ms\n' }],
    [
      '400 ms',
      'decision',
      { 'decisions.md': '## D-1 — Speed\n\n- **Decision:** under 400 ms\n- **Question:** `performance.endpoint`\n' },
    ],
  ];
  let files = oneFeature('Add a recipe');
  for (const [figure, basis, more] of rungs) {
    files = { ...files, ...more };
    expect(onTopic(files, 'performance')).toMatchObject({
      star: expect.stringContaining(figure),
      recommended: { basis },
    });
  }
});

test('only the current decision counts, and standing decisions by hand are read', () => {
  const decisions = '## D-1 — Errors\n\nThrow.\n\n## D-2 — Errors\n\nReturn a code.\n\n- **Supersedes:** D-1\n';
  expect(errors('', { 'decisions.md': decisions }).star).toMatch(/Return a code/);
  expect(
    errors('', { 'clarifications/standing-decisions.md': '1. **Errors:** Always return a Zorp to the caller.\n' })
      .recommended.basis,
  ).toBe('decision');
});

test("a decision against the feature's own assertion is asked, not applied", () => {
  const more = {
    'decisions.md': '## D-1 — Access\n\n- **Decision:** Any signed-in user.\n- **Question:** `access-control`\n',
  };
  const question = onTopic(
    oneFeature('Void an order', { asserts: ['Only a manager can void an order.'], more }),
    'access-control',
  );
  expect(question).toMatchObject({ recommended: null, why: expect.stringMatching(/D-1.*AS-001/) });
});

test("an app's rules do not reach its cloud function", () => {
  const rules = `## Stack\n\n- **Language:** Dart with Flutter\n- **Cloud Functions:** Node.js\n\n${conventions('**Errors:** Show a snack bar through the notifier.')}`;
  const said = (title) => JSON.stringify(askedOf(oneFeature(title, { rules })));
  expect(said('Basket screen')).toContain('snack bar');
  expect(said('Cloud Function: scheduled reminders')).not.toContain('snack bar');
});

test("the repository's own files are the lowest source", () => {
  const more = { '../../AGENTS.md': conventions('**Errors:** Always return a Zorp.') };
  expect(errors('', more).recommended.source.file).toBe('../../AGENTS.md');
  expect(errors(conventions('**Errors:** Always throw.'), more).recommended.source.file).toBe('tech-decisions.md');
});

test('notes with no headings still give their store and each rule of a list', () => {
  const rules = 'We write Kotlin on MariaDB.\n\nHouse rules: no tabs; failures are returned as `Result<T>`; be kind.\n';
  expect(onTopic(oneFeature('Add a recipe', { rules }), 'state').star).toContain('MariaDB');
  expect(errors(rules).star).toMatch(/^Failures are returned as `Result<T>`\. Also assumed: stored/);
});

test('a rule for form actions does not reach a webhook', () => {
  const rules = conventions('**Errors:** Server actions return a Zorp.');
  const said = (title) => onTopic(oneFeature(title, { rules }), 'failure').star;
  expect(said('Add a recipe')).toContain('Zorp');
  expect(said('Courier webhook')).not.toContain('Zorp');
});

test.each(['Records the pickup or return', 'An unknown shelf returns 422'])('"%s" is no contract', (line) => {
  expect(onTopic(oneFeature('Add a tray', { scope: [line] }), 'api-contract').recommended.source).toBeNull();
});

test.each([
  ['Import the old orders', ['A console command that loads a CSV file'], undefined],
  ['Make an admin', ['A console command that takes an address'], 'access-control.local'],
  ['Purge orders past retention', [], undefined],
])('"%s" has no web caller to check', (title, scope, key) => {
  expect(onTopic(oneFeature(title, { scope }), 'access-control')?.key).toBe(key);
});

test('who may do one thing with a record is not cited for another', () => {
  const more = { 'discovery/round-1.md': '**1. Who may place an order?**\n- (a) Any passer-by ← chosen\n' };
  const starOf = (title) => onTopic(oneFeature(title, { more }), 'access-control').star;
  expect(starOf('Place an order')).toContain('Any passer-by');
  expect(starOf('Void an order')).not.toContain('Any passer-by');
});

test('who may look is not cited as who may act', () => {
  const files = oneFeature('Place a bid', { asserts: ['A manager can see the bids.'], scope: ['`POST /bids`'] });
  expect(onTopic(files, 'access-control').star).not.toContain('manager');
});

test.each(['pnpm -r test', './vendor/bin/sail artisan test', 'python manage.py test'])(
  '"%s" is a test command',
  (command) => {
    const rules = `## Commands\n\n~~~\npnpm -r lint\n${command}\n~~~\n`;
    const { commands } = questionnaireFor(oneFeature('Add a recipe', { rules })).subject.project;
    expect(commands.map(({ text }) => text)).toEqual([command]);
  },
);
