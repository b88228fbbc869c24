import { expect, test } from 'vitest';
import { memoryStore, wizardOn } from '../../../test/support/memory-store.js';
import { askedOf, oneFeature, onTopic, questionnaireFor } from '../../../test/support/missions.js';
import { noProgress } from '../../documents/answers.js';
import { answerWith } from '../../interview/sheet.js';

const followUps = (files, progress = noProgress) => askedOf(files, 'F001', progress).slice(10, 15);

test.each([
  ['Log-in form', {}, 'thrown-error', /a returned and a thrown/],
  ['Route guard', { scope: ['Redirects signed-out visitors'] }, 'real-path.guard', /real request/],
  ['Invite a baker', {}, 'duplicates', /never a scan of a list/],
  ['Remove a manager', { scope: ['Never remove the last admin'] }, 'race.last-one', /atomic/],
  ['Reserve an oven', { asserts: ['An oven cannot be double-booked.'] }, 'race.capacity', /atomic/],
  ['Rank helper', { scope: ['Pure function: the midpoint of two ranks'] }, 'precision', /detected/],
  ['Tray board page', { scope: ['Drag a tray to another shelf'] }, 'two-writes.gesture', /one call/],
  ['Live oven view', { scope: ['Realtime updates of each oven'] }, 'event-order', /is ignored/],
  [
    'Remove a note',
    { scope: ['A soft-deleted note vanishes from live views'] },
    'deletion.announced',
    /explicit event/,
  ],
  ['Overdue orders page', { asserts: ['An order is overdue after its due date.'] }, 'time-zone', /named zone/],
  ['Theme picker', { asserts: ['The theme persists across restarts.'] }, 'read-back', /starts afresh/],
  ['Card checkout', { scope: ['The customer pays by card'] }, 'payment-truth', /verified confirmation/],
  ['Nightly digest job', { files: 'app/api/cron/digest/route.ts' }, 'trigger-access', /Only the scheduler/],
  ['Label worker', { scope: ['Claims queued labels and prints them'] }, 'stuck-work', /runs out/],
  ['Hourly order sync job', { scope: ['Pull what changed since the last run'] }, 'watermark', /never our clock/],
  ['Order list screen', { scope: ['Orders are cached for use offline'] }, 'device-copy', /removed at sign-out/],
  ['Oven status page', { scope: ['Updates come over a WebSocket'] }, 'channel-access', /each subscription/],
  ['Payment webhook', {}, 'event-order.webhook', /repeat does nothing/],
  ['Recipe search', {}, 'search-input', /never change the query/],
  ['Upload a cake photo', {}, 'upload-path', /body size/],
  ['Pickup notification', {}, 'send-timing', /once that is committed/],
  ['Summarise feedback', { scope: ['A language model writes the summary'] }, 'model-trust', /delimited data/],
  ['Backfill allergen column', {}, 'live-migration', /compared with the source/],
  ['Account deletion', {}, 'personal-data.erasure', /every place/],
  [
    'Settle the bill',
    { scope: ['Creates a card payment and redirects to it'] },
    'double-charge',
    /cannot be started again/,
  ],
  ['Issue a receipt', { asserts: ['Receipt numbers are consecutive.'] }, 'numbering', /locked counter/],
  ['Recipe search', { asserts: ['A typo still finds the recipe.'] }, 'search-input', /A typo still finds/],
  ['Nightly stock count', {}, 'unnoticed-failure', /last success/],
  ['Join a bakery', { scope: ['The baker types an invite code'] }, 'typed-code', /rate-limited/],
  ['Upload the staff list', { scope: ['A CSV, matching on staff number'] }, 'absent-rows', /stay as they are/],
  ['Start a bake', { asserts: ['An oven has at most one open bake.'] }, 'race.capacity', /atomic/],
  ['Weekly payouts', {}, 'paying-out', /recorded before it is sent/],
  ['Delivery calculator', { scope: ['Pure function over the price list'] }, 'dated-rates', /keeps the rates/],
  ['Hold a cake', { asserts: ['An unpaid hold lapses.'] }, 'lapse', /exactly one wins/],
  ['Hold a cake', { asserts: ['A hold that runs out frees the cake.'] }, 'lapse', /exactly one wins/],
  ['Hold a cake', {}, 'race.capacity', /atomic/],
  ['Box fee calculator', { scope: ['Pure function; the first month is pro rata'] }, 'part-period', /days covered/],
  ['Monthly invoicing', { scope: ['Adds VAT'] }, 'tax-lines', /has its own rate/],
  ['Record a cash payment', { scope: ['Counts against the arrears'] }, 'part-payment', /covered in full/],
  ['Record a delivery', { scope: ['Queued while offline'] }, 'device-clock', /or else both/],
  ['Oven client', { scope: ['An interface with an HTTP implementation'] }, 'outside-call', /timeout/],
  ['Oven payload decoder', { scope: ['Yields each probe'] }, 'implausible-reading', /set aside or marked/],
  ['Nightly oven totals', { scope: ['Sums the readings'] }, 'late-readings', /worked out again/],
  ['Fridge alerts', { scope: ['Job: a probe over its limit'] }, 'alert-repeats', /cleared and come back/],
  ['Card top-ups', { scope: ['The customer pays by card'] }, 'payment-truth', /verified confirmation/],
  ['Cancel an order', { asserts: ['Nothing changes after the cutoff.'] }, 'value:cutoff', /named setting/],
  ['Reschedule a pickup', {}, 'amendment', /original stands/],
  ['Approve a design', {}, 'approved-version', /which content/],
  ['Public order page', {}, 'public-view', /fixed list/],
  ['Nightly export', { scope: ['A file for the accountant'] }, 'hand-over', /batch that carried it/],
  ['Fridge alerts', { scope: ['Job: checks the readings of each sensor'] }, 'silent-source', /shows as silent/],
  ['Edit the hygiene checklist', {}, 'definition-change', /version or values/],
  ['Reassign an order', {}, 'reassignment', /moves with it/],
  ['Approve a leave request', {}, 'own-approval', /their own is refused/],
  ['Approve a day off', {}, 'reversal', /first stands/],
  ['Recipe editor', { scope: ['Autosaves each step'] }, 'autosave', /keeps unsaved input/],
  ['Record a delivery', { scope: ['Queued while offline'] }, 'offline-clash', /never overwrites newer/],
  ['Recall a batch', { scope: ['Emails everyone who bought it'] }, 'mass-send', /only what is unsent/],
  ['Refund an order', {}, 'refund-failure', /recorded as owed/],
  ['Sales report page', {}, 'report-basis', /which the report names/],
  ['Add a supplier', { scope: ['Name and bank details'] }, 'bank-details', /masked/],
  ['Attach a document', {}, 'file-access', /may see the record/],
  ['Contest helper', { scope: ['Pure function: ranks cakes by score'] }, 'ranking', /share a rank/],
  ['Staff signing in', {}, 'leaver', /still holds/],
  ['Inbound email hook', {}, 'inbound-mail', /never answered/],
  ['Nightly courier job', { scope: ['Maps their codes to our statuses'] }, 'unknown-code', /kept as it came/],
  ['Rollout and backups', {}, 'backup', /one restore is tried/],
  ['Import the staff list', { scope: ['Staff missing from the file are removed'] }, 'short-file', /changes nothing/],
  ['Weekly payment run', {}, 'paying-out.batch', /tied to one run/],
  ['Export orders', { scope: ['For a date range'] }, 'date-range', /Both the first and the last/],
  ['Remind a customer', { asserts: ['An order is chased after a while.'] }, 'value:after-a-while', /named setting/],
  ['Monthly billing job', { scope: ['Charges the saved card'] }, 'collecting', /never sent anew/],
  ['Order a cake', { asserts: ['An unpaid order releases its slot after 20 minutes.'] }, 'lapse', /exactly one wins/],
  [
    'Change an order',
    { scope: ['Behind a signed link in the receipt email'] },
    'value:sent-link-lifetime',
    /still be acted on/,
  ],
  ['Staff sign-in', { scope: ['The shop tablets are shared'] }, 'value:session-lifetime', /without activity/],
  ['Invite a baker', { scope: ['Sends a signed link in the welcome email'] }, 'value:invite-lifetime', /seven days/],
  ['Verify an address', { scope: ['Sends a signed link in the welcome email'] }, 'value:reset-lifetime', /one hour/],
  ['Batch edit of prices', {}, 'bulk', /changes nothing/],
])('"%s" is asked about its hazard', (title, details, key, prevention) => {
  expect(followUps(oneFeature(title, details)).find((question) => question.key === key)).toMatchObject({
    star: expect.stringMatching(prevention),
    why: expect.any(String),
  });
});

test('what a draft rules out raises no hazard', () => {
  expect(
    followUps(oneFeature('Oven view', { scope: ['No realtime updates', 'Works without a language model'] }))
      .map(({ topic }) => topic)
      .join(),
  ).not.toMatch(/event-order|model/);
});

test.each([
  ["A number we don't know becomes a new customer", false],
  ["If we don't know the address, the order is held", false],
  ['TODO: decide whether old orders are kept', true],
  ['TODO: add an index', false],
  ['TODO: obtain the column layout that the bank accepts', true],
  ['TODO: key for hand-written dockets', true],
  ['Todo: title, notes and due date', false],
  ['Each todo: a title that is never blank', false],
  ['Two of us think that is fine, and nobody has made the call', true],
  ['The maintainers disagree on what to show for half an egg', true],
  ["Accounts haven't worked out who signs it off", true],
  ['The board is split on whether to keep them', true],
  ['Nobody has said yet if that carries over', true],
  ['Whether part orders count is something that sales still has to ask', true],
  ["We don't know how long to keep them", true],
  ['The owner is still weighing up whether a manager signs it off', true],
])('"%s" leaves a point open: %s', (line, isOpen) => {
  expect(followUps(oneFeature('Archive orders', { scope: [line] }))[0].origin === 'open-point').toBe(isOpen);
});

test.each([
  ['Invite a taster', ['They accept or decline by a tokenised link'], /invitation|escalation/],
  ['Incident report form', [], /totals/],
  ['Upload a recipe', ['Largest file we accept: TBC'], /size-limit/],
  ['Staff sign-in and roles', ['OIDC, and groups map to roles'], /first-admin|enumeration/],
  ['Batch sheet page', ['Cells save one at a time'], /bulk/],
  ['Stock feed', ['`GET /stock` answers yes or no'], /long-list/],
  ['Permit tables', ['Discharge consents are renewed yearly'], /consent/],
  ['Weight check', ['A loaf below the minimum fails'], /value:minimum/],
  ['Change an order', ['Behind a signed link in the receipt email'], /value:link-lifetime/],
  ['Invite a baker', ['Sends a signed link in the welcome email, good for 3 days'], /lifetime/],
  ['Pay a supplier', ['A bill is paid no more than once'], /boundary/],
  ['Shelf API', ['Returns each loaf, and a count for rolls'], /totals/],
])('"%s" with %j is not asked %s', (title, scope, keys) => {
  expect(
    questionnaireFor(oneFeature(title, { scope }))
      .candidates.map(({ key }) => key)
      .join(),
  ).not.toMatch(keys);
});

test('a time of day gives a cutoff', () => {
  const files = oneFeature('Cancel a booking', { scope: ['Checks the 8:45 cut-off'] });
  expect(onTopic(files, 'missing-value')).toBeUndefined();
});

test('a screen that works without a connection is not told to show its loss as an error', () => {
  const keys = (asserts) => followUps(oneFeature('Edit a delivery form', { asserts })).map(({ key }) => key);
  expect(keys([])).toContain('thrown-error');
  expect(keys(['It can be saved in airplane mode.'])).not.toContain('thrown-error');
});

test('of several rules about money, the one that says how it is held is cited', () => {
  const rules = '## Conventions\n\n### Money\nPrices are shown with tax. Whole cents only.\n';
  const { candidates } = questionnaireFor(oneFeature('Set a price', { rules }));
  expect(candidates.find(({ key }) => key === 'money-type').recommended.source.quote).toBe('Whole cents only.');
});

test('a hazard challenges the convention that would cause it', () => {
  const files = oneFeature('Rank helper', {
    scope: ['Fractional index between two ranks'],
    rules: '## Conventions\n\n- **Ranks:** always `(a + b) / 2`.\n',
  });
  expect(onTopic(files, 'precision').why).toMatch(/tech-decisions.md:5 puts/);
});

test('a count that needs a later table is asked about', () => {
  const files = {
    'plan.md': '## M1\n- F001 — Shelf page\n  - Shows the tray count\n## M2\n- F002 — Trays table migration — AS-001\n',
    'validation-contract.md': '- AS-001: A tray has a name.\n',
  };
  const { why, star } = onTopic(files, 'later-schema');
  expect(why).toContain('F002');
  expect(star).toMatch(/^If the schema of F002 \(Trays table migration\) is not there/);
});

test.each([
  [['NEEDS CLARIFICATION: keep or purge?'], ['Keep.', 'Purge.'], undefined],
  [['FALTA ACLARAR: which vendor'], [], undefined],
  [['On failure, text or email? Probably email. [NEEDS CLARIFICATION]'], ['Text.', 'Email.'], 'Email.'],
  [['Whether staff may see it is TBD'], ['Yes.', 'No.'], undefined],
  [['Keep for 30 days (confirm in clarification)'], ['Keep for 30 days.'], 'Keep for 30 days.'],
  [['Bakers may need to be told (confirm in clarification)'], [], undefined],
  [['Do staff orders count? (waiting on accounts)'], ['Yes.', 'No.'], undefined],
  [['The format is to be agreed with accounts'], [], undefined],
  [['Export format (confirm in clarification)'], [], undefined],
])('the open point %j', (scope, offered, star) => {
  const [first] = followUps(oneFeature('Archive orders', { scope }));
  expect(first.origin).toBe('open-point');
  expect(first.options.filter(({ id }) => id.startsWith('as-')).map(({ text }) => text)).toEqual(offered);
  expect(first.star).toBe(star);
});

test('a named value that nobody gives is asked, with a cautious assumption', () => {
  const files = oneFeature('Upload a flyer', {
    scope: ['Enforce the size limit and allowed types, and hand out a signed URL'],
  });
  const missing = followUps(files).filter(({ origin }) => origin === 'missing-value');
  expect(missing.map(({ key }) => key)).toEqual(['value:size-limit', 'value:allowed-types', 'value:link-lifetime']);
  expect(missing.map(({ recommended }) => recommended.basis)).toEqual(['default', 'default', 'default']);
});

test('a value whose question finds no room still reaches the spec', async () => {
  const open = ['colour', 'name', 'font', 'icon', 'sound'].map((word) => `The ${word} is TBD`);
  const store = memoryStore(oneFeature('Share a flyer', { scope: [...open, 'Hand out a signed URL'] }));
  await wizardOn(store).send('accept and continue');
  expect(store.contents['features/F001-x.md']).toMatch(
    /Further decisions and values\s+- Lifetime of a signed link: .*15 minutes/,
  );
});

test('no stock figure is offered where the feature is of another order', () => {
  const starOf = (title, line) => onTopic(oneFeature(title, { scope: [line] }), 'missing-value').star;
  expect(starOf('Upload a video', 'Enforce the size limit')).toMatch(/one named setting/);
  expect(starOf('Fridge alarm job', 'Alert after the grace period')).toMatch(/one named setting/);
});

test('a value is not missing when the feature gives it, and is cited when the project does', () => {
  const asserts = ['A customer cannot cancel after the cancellation cutoff.'];
  expect(onTopic(oneFeature('Cancel', { asserts, scope: ['The cutoff is 3 hours'] }), 'missing-value')).toBeUndefined();
  const stated = questionnaireFor(
    oneFeature('Cancel', { asserts, rules: '## Conventions\n\n- The cancellation cutoff is 6 hours.\n' }),
  );
  expect(stated.candidates.find(({ topic }) => topic === 'missing-value').recommended.source.quote).toContain(
    '6 hours',
  );
});

test.each([
  [{ pattern: 'service', state: 'cache' }, 'client-injection'],
  [{ failure: 'retry' }, 'value:attempts'],
  [{ 'access-control': 'role-based' }, 'roles'],
  [{ validation: 'sanitize' }, 'sanitizer'],
  [{ 'data-shape': 'denormalized' }, 'consistency'],
  [{ pattern: 'queue' }, 'queued-result'],
])('choosing %j raises %s', (choices, key) => {
  const files = oneFeature('Add a recipe');
  const chosen = questionnaireFor(files).roundA.filter(({ topic }) => choices[topic]);
  const answers = Object.fromEntries(
    chosen.map((question) => [question.key, answerWith(question, choices[question.topic], 'user')]),
  );
  expect(followUps(files).map((question) => question.key)).not.toContain(key);
  expect(followUps(files, { ...noProgress, answers }).map((question) => question.key)).toContain(key);
});

test('an answer that departs from an assertion is asked about, and the assertion wins by default', () => {
  const files = oneFeature('Void an order', { asserts: ['Only a manager can void an order.'] });
  const question = onTopic(files, 'access-control');
  const [first] = followUps(files, {
    ...noProgress,
    answers: { [question.key]: answerWith(question, 'signed-in', 'user') },
  });
  expect(first).toMatchObject({ origin: 'contradiction', star: expect.stringContaining('AS-001 wins') });
});

test.each([
  "Keep or purge: we haven't picked one",
  'Do staff orders count? Accounts will get back to us',
  'We are waiting to hear from the miller about sack sizes',
  'Both were suggested, and nothing is agreed',
  'The owner has yet to say if staff orders count',
  'Whether staff orders count is still open',
  'Waiting on the owner to tell us whether staff orders count',
  'The format is under discussion',
  'Whether we keep them is still with the owner',
  'Keep them, or purge? Need the owner’s view',
  'The owner would count staff orders, the baker would not, and they have not settled it',
  'We asked the landlord about storage, with no answer so far',
])('"%s" is an open point', (line) => {
  expect(followUps(oneFeature('Archive orders', { scope: [line] }))[0].origin).toBe('open-point');
});

test('a note at the end of the plan opens a point for the feature that it names', () => {
  const plan =
    '## M1\n- F001 — Archive orders\n- F002 — Shelf page\n\n## Notes\n\n- F002: the archive format is TBD.\n';
  const isAsked = (id) => askedOf({ 'plan.md': plan }, id).some(({ origin }) => origin === 'open-point');
  expect([isAsked('F001'), isAsked('F002')]).toEqual([false, true]);
});

test.each([
  ['Do staff orders count? No, never.'],
  ['Asks "Are you sure?" first'],
  ['Keep or purge? Keep.'],
  ['An order that has not been confirmed expires'],
  ['Shows whether the order is still open'],
  ['The badge tells whether a refund is pending'],
  ['Lists bakers who have yet to confirm their shift'],
  ['Customers get a reminder of the bill if they have not settled it'],
])('"%s" is no open point', (line) => {
  expect(followUps(oneFeature('Archive orders', { scope: [line] })).map(({ origin }) => origin)).not.toContain(
    'open-point',
  );
});

test('an open point that refers back is asked with what it refers to', () => {
  const scope = ['One baker would purge them, one would not. They have not agreed.'];
  expect(followUps(oneFeature('Archive orders', { scope }))[0].prompt).toContain('One baker would purge them');
});

test("another system's refusal is not cited as the feature's own check", () => {
  const files = oneFeature('Nightly ledger job', { asserts: ['Anything the bank rejects is reported to the owner.'] });
  expect(onTopic(files, 'validation').recommended.source).toBeNull();
});

test('a lifetime that the feature gives in its own words is not asked for', () => {
  const keysWith = (asserts) => followUps(oneFeature('Password reset', { asserts })).map(({ key }) => key);
  expect(keysWith([])).toContain('value:reset-lifetime');
  expect(keysWith(['The link works once and expires after 15 minutes.'])).not.toContain('value:reset-lifetime');
});

test('a listed question and the mark after it are one open point', () => {
  const files = {
    'plan.md': '- F001 — Export\n',
    'features/F001-x.md': '# F001: Export\n\n## Open questions\n\n- Comma or tab? TBD\n',
  };
  expect(followUps(files).filter(({ origin }) => origin === 'open-point')).toHaveLength(1);
});

test('an export that mentions refunds is not asked how to make one', () => {
  const files = oneFeature('Export orders', { scope: ['`GET /admin/orders.csv` includes refunded orders'] });
  expect(onTopic(files, 'refund')).toBeUndefined();
  expect(onTopic(files, 'access-control').star).toContain('admin area');
});

test("the brief's limits and a criterion's silent failure reach the spec", async () => {
  const more = {
    'description.md': '# Loaves\n\n## Context\n\nNever delete a recipe.\n\n## Out of scope\n\n- Cakes\n- Pies\n',
  };
  const asserts = ['A baker can date a loaf. Fails silently if: Day and month are swapped.'];
  const store = memoryStore(oneFeature('Date a loaf', { more, asserts }));
  await wizardOn(store).send('accept');
  const spec = store.contents['features/F001-x.md'];
  expect(spec).toContain('Context, for the whole mission: Never delete a recipe. (description.md:5)');
  expect(spec).toContain('Out of scope, for the whole mission: Cakes. Pies.');
  expect(spec).toMatch(/\("A baker can date a loaf"\).*must fail if "Day and month are swapped"/);
});

test('a fee that discovery gives under another name is cited', () => {
  const more = { 'discovery/round-1.md': '1. **Late pickups?** → £15 each.\n' };
  const files = oneFeature('Settle an order', { more, scope: ['Adds the late fee'] });
  const { options, safest } = questionnaireFor(files).candidates.find(({ topic }) => topic === 'missing-value');
  expect(options.find(({ id }) => id === safest).text).toMatch(/^£15 each/);
});

const openIn = (...scope) =>
  askedOf(oneFeature('Order form', { scope })).filter(({ origin }) => origin === 'open-point');

test.each([
  ['The owners are still talking over whether cakes need a deposit', 1],
  ['Nobody has settled yet whether cakes need a deposit', 1],
  ['The two shops have not reached agreement', 1],
  ['A job that is still running shows whether it is late', 0],
  ['Is it for your own use or a gift?', 0],
  ['A customer can withdraw a request that has not been decided.', 0],
  ['An undecided request lapses', 0],
  ['A baker sees which customers have yet to choose', 0],
  ['The owners have yet to choose', 1],
  ['One function decides whether a week is still open', 0],
  ['The deposit is still undecided', 1],
])('"%s" leaves %i point open', (line, count) => {
  expect(openIn(line)).toHaveLength(count);
});

test("a form's own questions are not open points", () => {
  expect(openIn('One question to a page:', 'Is it urgent?')).toEqual([]);
  expect(openIn('Takes orders', 'Is it urgent?')).toHaveLength(1);
});

test('a stock answer does not settle an open point', () => {
  const keysOf = (...scope) => askedOf(oneFeature('Price calculator', { scope })).map(({ key }) => key);
  expect(keysOf('Adds VAT to the price')).toContain('rounding');
  expect(keysOf('Adds VAT to the price', 'Rounding by line or on the total is TBD')).not.toContain('rounding');
});

test.each(['Up to the maximum per order', 'Needs the minimum recipe fields', 'Flag a stop whose window has passed'])(
  '"%s" names no figure',
  (line) => {
    const asked = askedOf(oneFeature('Add an order', { scope: [line] }));
    expect(asked.filter(({ origin }) => origin === 'missing-value')).toEqual([]);
  },
);

test.each([
  ['Log in', { asserts: ['A staff session ends after eight hours.'] }, 'value:session-lifetime'],
  ['Password reset', { asserts: ['A link is refused after 20 minutes.'] }, 'value:reset-lifetime'],
  [
    'Order list API',
    { scope: ['Results are paged'], rules: '## Conventions\n\n- Lists show 25 rows a page.\n' },
    'value:page-size',
  ],
])('"%s" gets no stock figure beside the one that the project gives', (title, details, key) => {
  const keysOf = (given) => askedOf(oneFeature(title, given)).map((question) => question.key);
  expect(keysOf({ scope: details.scope })).toContain(key);
  expect(keysOf(details)).not.toContain(key);
});

test.each([
  ['Sign-in', 'How long does a sign-in last?', '90 days from last use', 'value:session-lifetime'],
  ['Password reset', 'How long is a reset link good for?', '20 minutes', 'value:reset-lifetime'],
])('"%s" takes the figure that discovery gives to "%s"', (title, asked, chosen, key) => {
  const more = { 'discovery/round-1.md': `1. **${asked}** → ${chosen}\n` };
  const { candidates } = questionnaireFor(oneFeature(title, { more }), 'F001', 'endpoint');
  const { options, safest } = candidates.find((question) => question.key === key);
  expect(options.find(({ id }) => id === safest).text).toContain(chosen);
});

test('a settled value and the guard against a costly hazard are criteria, and a general habit is none', async () => {
  const store = memoryStore(oneFeature('Invite a baker', { scope: ['`POST /invites` is rate-limited'] }));
  await wizardOn(store).send('accept');
  const [, criteria] = store.contents['features/F001-x.md'].split('## Acceptance criteria');
  expect(criteria).toMatch(/- \[ \] .*is already stored\? .*never a scan of a list/);
  expect(criteria).toMatch(/- \[ \] .*60 requests a minute/);
  expect(criteria).not.toMatch(/Deleting the line/);
});

test.each([
  ['Each price band has an upper limit.', false],
  ['The page shows the minimum temperature.', false],
  ['An order over the weight limit is refused.', true],
])('whether "%s" lacks a value: %s', (assertion, lacks) => {
  const { candidates } = questionnaireFor(oneFeature('Price an order', { asserts: [assertion] }));
  expect(candidates.some(({ origin }) => origin === 'missing-value')).toBe(lacks);
});
