import { expect, test } from 'vitest';
import { askedOf, keysOf, oneFeature, onTopic, questionnaireFor } from '../../test/support/missions.js';

const openPointOf = (line) => onTopic(oneFeature('Loaf list page', { scope: [line] }), 'open-point');

test.each([
  'NEEDS CLARIFICATION: do rejected suggestions count against the allowance?',
  'NEEDS CLARIFICATION: should the default view show sold-out loaves?',
  'TBD whether the list defaults to newest first',
  'NEEDS CLARIFICATION: are recommended loaves shown to guests?',
  'Suggested price (TBD)',
  'NEEDS CLARIFICATION: who may change the preferred pickup day?',
  'NEEDS CLARIFICATION: how likely must a match be?',
])('a word of leaning inside the question is no answer to it: %s', (line) => {
  expect(openPointOf(line).recommended).toBeNull();
});

test.each([
  'Sort order TBD, probably newest first',
  'Sort order TBD; we would prefer newest first',
  'Sort order TBD (suggestion: newest first)',
  'Sort order TBD, defaults to newest first',
  'Sort order TBD, but the client prefers newest first',
])('a leaning beside the question is its ★: %s', (line) => {
  expect(openPointOf(line).star).toBe('Newest first.');
});

test.each([
  ['value:retention', 'Recall scheduler helper', 'Pure function that aims at the target retention'],
  ['value:shorter-interval', 'Recall scheduler helper', 'Easy never gives a shorter interval than Good'],
  ['value:cache-lifetime', 'Record diff helper', 'Pure function that compares the TTL of two DNS records'],
  ['value:missing', 'Oven readings job', 'A missing oven period is stored as missing'],
  ['value:attempts', 'Requeue endpoint', 'POST /jobs/retry starts it once more'],
  ['money-type', 'Create a supplier', 'POST /suppliers takes a name and a VAT number'],
  ['user-text', 'Record a review', 'POST /reviews stores the grade'],
  ['repeat.import', 'PDF import', 'POST /imports turns one PDF into a note'],
  ['race.capacity', 'Record a deduction', 'POST /deductions lowers the points of a team'],
  ['send-timing', 'Bank notifications', 'POST /callbacks/bank stores the body'],
  ['value:right-period', 'Next date helper', 'Pure function that jumps to the right period'],
  ['duplicates', 'Allergen register', 'POST /allergens adds an entry for today'],
  ['duplicates', 'Post a notice', 'POST /notices stores it, removes duplicates from the recipients and sends'],
  ['stale-cache', 'Cache prune command', 'Deletes cached entries that nobody has used for a month'],
  ['open:', 'Totals helper', 'The sample is small enough for its totals to be worked out on paper'],
  ['send-timing', 'Cancelling from a reminder', 'POST /c/:token cancels the order'],
  ['state.filter', 'Who may call what', 'Middleware verifies the token and loads the role'],
  ['export-cells', 'CSV report parsers', 'Pure functions that read a CSV of orders'],
  ['boundary', 'Add extra work', 'POST /extras is for a job that takes noticeably more than was quoted'],
  ['personal-data.erasure', 'Staff accounts', 'POST /staff/:id/close lets the owner close an account'],
  ['access-control.public', 'Event registration', 'Visitors register with a name and an email'],
])('%s is not asked of "%s", which uses its word in another sense', (key, title, line) => {
  expect(keysOf(title, { scope: [line] }).filter((asked) => asked.startsWith(key))).toEqual([]);
});

test.each([
  ['Squad lists', 'A coach can edit their own squad.', true],
  ['Report a score', 'A score appears as provisional.', true],
  ['Due queue', 'The queue lists due loaves first.', false],
])('whether the endpoint "%s" writes follows from what is done, and not from a noun', (title, assertion, writes) => {
  const { traits } = questionnaireFor(oneFeature(title, { asserts: [assertion] }), 'F001', 'endpoint').subject;
  expect(traits.has('write')).toBe(writes);
});

test('a screen with timed work behind it is asked about that work', () => {
  const scope = ['A page with the saved card', 'On Sunday evening, charge each card once'];
  expect(keysOf('Bills page', { scope })).toEqual(expect.arrayContaining(['side-job', 'collecting']));
  expect(keysOf('Bills page', { scope: scope.slice(0, 1) })).not.toContain('side-job');
});

test('the usual notice is offered for a cancellation cutoff only', () => {
  const starOf = (line) => onTopic(oneFeature('Book a table', { scope: [line] }), 'missing-value').star;
  expect(starOf('Cancelling is refused after the cutoff')).toContain('24 hours');
  expect(starOf('A booking is refused after the cutoff')).not.toContain('24 hours');
});

test('a dependency in brackets after the assertions is no line of the draft', () => {
  const files = {
    'plan.md': '- F001 oven-schema\n- F002 nightly-sweep-job — AS-001 (after F001)\n',
    'validation-contract.md': '- AS-001: Stale loaves are removed.\n',
  };
  const { feature } = questionnaireFor(files, 'F002').subject;
  expect(feature.dependsOn).toEqual(['F001']);
  expect(feature.statements.map(({ text }) => text)).toEqual(['nightly-sweep-job']);
});

test.each([
  ['Open: are old loaves hidden or removed?', true],
  ['Wholesale: undecided, stays in for now', true],
  ['A deposit is asked over a threshold (figure to come from the owner)', true],
  ['Negative stock is allowed (finance to confirm)', true],
  ['A dialog (tap to confirm) comes first', false],
  ['Requests are approved, refused or undecided.', false],
])('whether "%s" is an open point', (line, isOpen) => {
  expect(Boolean(openPointOf(line))).toBe(isOpen);
});

test('a rate limiter is asked about the requests that it stops, and about no record of its own', () => {
  const asked = askedOf(
    oneFeature('Rate limiting', { scope: ['Per key, counted in Redis'], files: 'src/api/limit.ts' }),
  );
  expect(asked.map(({ key }) => key)).toEqual(
    expect.arrayContaining(['api-contract.filter', 'failure.filter', 'empty.filter']),
  );
  expect(asked.find(({ topic }) => topic === 'state').star).toMatch(/^Per key, counted in Redis\./);
});

test('managing the addresses that webhooks go to is no receiver of webhooks', () => {
  const keys = keysOf('Webhook endpoints', { scope: ['CRUD with a filter by event type'] });
  expect(keys.filter((key) => key.endsWith('.webhook'))).toEqual([]);
});

test('quiet hours that an assertion gives under other words are not asked for', () => {
  const details = { scope: ['A worker that respects quiet hours'] };
  const asserts = ['Texts due between 20:00 and 08:00 are held.'];
  expect(keysOf('Reminder texts job', details)).toContain('value:quiet-hours');
  expect(keysOf('Reminder texts job', { ...details, asserts })).not.toContain('value:quiet-hours');
});

const withoutServer = '## Stack\n\n- UI: SwiftUI, iPhone only\n- Backend: none\n';

test('a project with no server is told of no sign-in, server check or recipient', () => {
  const starsOf = (title, rules) =>
    askedOf(oneFeature(title, { rules, asserts: ['A carer can add a dose.'] }))
      .map(({ star }) => star)
      .join('\n');
  const onServers = /backend|on the server|p95|signed-in|recipients/i;
  for (const title of ['Add a dose', 'Dose reminder job']) {
    expect(starsOf(title, withoutServer)).not.toMatch(onServers);
    expect(starsOf(title, withoutServer.replace('none', 'Zorp'))).toMatch(onServers);
  }
});

test.each([
  ['Search loaves query', 'Takes a term, a price range and a page', 'db/migrations/, lib/queries/search.ts', 'ui'],
  ['JSON form', 'toJSON and fromJSON, fit to keep in a database column', 'packages/core/src/json.ts', 'data'],
])('the files of "%s" rule a kind out', (title, line, files, kind) => {
  expect(questionnaireFor(oneFeature(title, { scope: [line], files })).subject.kind).not.toBe(kind);
});

test('an import of old records is asked what it sets off, where the project sends anything', () => {
  const keysWith = (other) =>
    askedOf({ 'plan.md': `- F001 — Import the old spreadsheet\n- F002 — ${other}\n` }).map(({ key }) => key);
  expect(keysWith('Pickup reminders')).toContain('quiet-import');
  expect(keysWith('Order page')).not.toContain('quiet-import');
});

test.each([
  ['Dashboard queries', 'Totals by stage, and last week’s orders', 'lib/dashboard.ts', 'library'],
  ['Row policy tests', 'As each shop, check that the other’s rows stay hidden', 'db/tests/rls.test.sql', 'chore'],
  ['Erase old orders', 'A nightly command removes personal details', 'app/Console/EraseOrders.php', 'job'],
])('"%s" is known by its draft and files', (title, line, files, kind) => {
  expect(questionnaireFor(oneFeature(title, { scope: [line], files })).subject.kind).toBe(kind);
});

test('a slash command has no terminal, and a desktop app no server', () => {
  expect(keysOf('The /order command', { scope: ['POST /slack/commands answers in the channel'] })).not.toContain(
    'no-terminal',
  );
  const rules = '## Stack\n\n- Shell: Tauri 2\n- Catalogue: one SQLite file\n';
  expect(keysOf('Rename a loaf', { rules })).toContain('access-control.device');
});

test('crashes are telemetry only where they are reported on the product', () => {
  expect(keysOf('Crash reporting', { scope: ['Sends events through the SDK'] })).toContain('personal-data.telemetry');
  expect(keysOf('Import road crashes')).not.toContain('personal-data.telemetry');
});

test('a screen that hands over to the map app draws no map', () => {
  const said = (line) =>
    askedOf(oneFeature('Stops screen', { scope: [line] }))
      .filter(({ topic }) => topic === 'failure')
      .map(({ star }) => star)
      .join();
  expect(said('Pins on a map')).toMatch(/\bmap\b/);
  expect(said('A long press opens the map app')).not.toMatch(/\bmap\b/);
});

test('what has not been picked yet is an open point', () => {
  expect(openPointOf('We haven’t picked between a grid and a list')).toBeDefined();
});

test('a tool that reads pages is not asked how it draws them', () => {
  const more = { 'description.md': '---\nsurface_type: cli\n---\n' };
  const keys = keysOf('Scan built pages', { more, scope: ['Collects the text of each page'], files: 'src/scan.rs' });
  expect(keys.filter((key) => /\.(?:ui|terminal|inert)$/.test(key))).toEqual([]);
});

test('a title that asks something is no open point', () => {
  const files = oneFeature('Is this week complete?', { scope: ['Compares each shop with its last four weeks'] });
  expect(onTopic(files, 'open-point')).toBeUndefined();
});

test('a command that users run in their CI is part of the product', () => {
  const more = { 'description.md': '---\nsurface_type: cli\n---\n' };
  const details = { more, scope: ['`zorp check PATH` runs the rules'], files: 'src/cli/check.py, docs/ci.md' };
  expect(questionnaireFor(oneFeature('CI gate', details)).subject.kind).toBe('endpoint');
});

test('what may be a module of a tool is not asked who runs it', () => {
  const more = { 'description.md': '---\nsurface_type: cli\n---\n' };
  const keys = keysOf('Scan built pages', { more, scope: ['Collects the text of each page'], files: 'src/scan.rs' });
  expect(keys).not.toContain('access-control.local');
});

test('a benchmark or a review of snapshots is no check that must pass', () => {
  const rules =
    '## How to run tests\n\n```\ncargo test\ncargo insta review\ncargo bench\n```\n\n## How to run linter\n\n```\ncargo clippy\n```\n';
  const { star } = onTopic(oneFeature('Project skeleton', { rules }), 'checks');
  expect(star.match(/cargo \w+/g)).toEqual(['cargo test', 'cargo clippy']);
});

test('a project is not run by installing it', () => {
  const rules = '## How to run the app\n\n```\nnpm install\nnpm run dev\n```\n';
  expect(onTopic(oneFeature('Project skeleton', { rules }), 'entry-point').recommended.source.quote).toBe(
    'npm run dev',
  );
});

const asTool = { 'description.md': '---\nsurface_type: cli\n---\n' };

test.each([
  ['interrupted-write', '`zorp inspect`', { more: asTool, scope: ['Print the manifest of a snapshot file'] }],
  ['path-escape', '`zorp restore`', { more: asTool, scope: ['Loads a snapshot into a scratch database'] }],
  ['own-approval', 'Approve applications', { scope: ['Staff approve or decline what an applicant submitted'] }],
  ['personal-data', 'Tin price', { scope: ['Works out a price from the measurements of a tin'] }],
  ['long-list', 'Delivery list', { scope: ['The driver gets a spreadsheet of all stops'], files: 'api/stops.ts' }],
  ['format-version', 'Older till format', { more: asTool, scope: ['Read each record'], files: 'src/till/parse.go' }],
  ['hand-over', 'Nightly export', { scope: ['A file for the accountant', 'Late orders: TBD'] }],
])('%s does not suit "%s"', (key, title, details) => {
  expect(keysOf(title, details)).not.toContain(key);
});

test('an open point that refers back is asked with what it refers to', () => {
  const line = 'Crumbs could count as waste or as stock. We have gone back and forth on this and left it for now.';
  expect(openPointOf(line).prompt).toContain('Crumbs could count as waste or as stock');
});

test('a title’s own slug is left out of the questions', () => {
  expect(onTopic(oneFeature('scale: `zorp scale`', { more: asTool }), 'pattern').prompt).toContain('"`zorp scale`"');
});

test('a list is open to the roles that the spec allows, and not to all who are signed in', () => {
  expect(
    onTopic(oneFeature('Search orders', { scope: ['`GET /orders` finds orders by name.'] }), 'access-control').star,
  ).toMatch(/^Only callers whom/);
});

test.each([
  ['Shelf map page', 'Draws each shelf in its bay', /position/],
  ['Oven diary page', 'The coming bakes as a list by day', /other dates/],
])('"%s" is not fitted as what its title resembles', (title, line, words) => {
  expect(
    askedOf(oneFeature(title, { scope: [line] }))
      .map(({ star }) => star)
      .join(),
  ).not.toMatch(words);
});

test('a "form" in a library whose files draw nothing is no screen', () => {
  const more = { 'description.md': '# Dough\n\nA library, published as a package, that works out dough.\n' };
  const details = { more, scope: ['Recipes are saved in the editor’s theme files'], files: 'src/serde_impl.rs' };
  expect(keysOf('Serialised form', details)).not.toContain('breakpoints');
});

test('a lifetime that an assertion gives in other words is not asked again, and one from discovery is the ★', () => {
  const scope = ['Issue a presigned URL for each file'];
  const lifetimeWith = (details) =>
    askedOf(oneFeature('File transfer', { scope, ...details })).find(({ key }) =>
      key.startsWith('value:link-lifetime'),
    );
  const more = { 'discovery/round-1.md': '**1. Download link lifetime?**\n- (a) 5 minutes ← chosen\n- (b) a day\n' };
  expect(lifetimeWith({}).star).toContain('15 minutes');
  expect(lifetimeWith({ asserts: ['A download URL stops working after 5 minutes.'] })).toBeUndefined();
  expect(lifetimeWith({ more }).star).toMatch(/^5 minutes/);
});

test('a rule under "Concurrent edits" settles a stale save', () => {
  const rules = '## Conventions\n\n- **Concurrent edits.** Editable records carry a zorp counter.\n';
  const { star } = askedOf(oneFeature('Edit an order', { rules })).find(({ key }) => key === 'lost-update');
  expect(star).toContain('zorp');
});

test('a guide whose files are all prose is a document, though its title names a release', () => {
  const details = { scope: ['Two documents'], files: 'docs/guide.md, docs/release.md' };
  expect(keysOf('Baker’s guide and release procedure', details)).toContain('pattern.docs');
});

test('a rate limit that an assertion gives in other words is not asked again', () => {
  const asksRate = (asserts) =>
    keysOf('Voucher check', { asserts, scope: ['POST /checks looks up a code, and is throttled'] }).some((key) =>
      key.startsWith('value:rate-limit'),
    );
  expect(asksRate([])).toBe(true);
  expect(asksRate(['The sixth check in a minute is refused.'])).toBe(false);
});
