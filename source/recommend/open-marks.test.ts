import { expect, test } from 'vitest';
import { oneFeature, openPointsIn, questionnaireFor } from '../../test/support/missions.js';
import { isMarkedOpen } from './open-marks.js';

const pointsIn = (line) => openPointsIn('Order page', line);

test.each([
  '[OPEN ISSUE 2: an order that arrives at the cutoff]',
  '[DECISION NEEDED] What happens to unsold loaves',
  'UNRESOLVED: two bakers taking one order',
  'TODO(legal): how long orders are kept',
  'Needs decision - who may refund',
  'Orders are kept for two years [pending legal review].',
  'The till feed refreshes hourly [VERIFY].',
  'Up to 12 (?) loaves fit a tray.',
  'The name of the club is TBA.',
  'Orders are purged after ___ days.',
  'Delivery is free over £[x].',
  'A tray holds twelve (strawman, not agreed).',
  'Returns take 30 days {{confirm with finance}}.',
  'Tips are pooled [pls confirm].',
  'Leave is capped at five days [HR to verify].',
  'Rent can be paid by card (who absorbs the fee?).',
  'Outstanding query: late credit notes',
  'The size of the zone is up for debate.',
])('"%s" is open', (line) => {
  expect(isMarkedOpen(line)).toBe(true);
});

test.each([
  'Each row has an [Open] button beside its name.',
  'See the [question bank](docs/questions.md) for the wording.',
  'PENDING: the order awaits payment.',
  'A slot with no baker shows "TBD".',
  'Customers who have not decided on a loaf see the day’s list.',
  'A removal asks first (tap to confirm).',
  'Status is one of three (pending, paid, collected).',
  'A small refund goes through at once (no review needed).',
  '`U+04??` is a range of code points.',
  'Decide whether a tray is full from its count.',
  'TODO(ops): add an index',
  'A removal asks first (are you sure?).',
])('"%s" is settled', (line) => {
  expect(isMarkedOpen(line)).toBe(false);
});

test.each([
  ['UNRESOLVED: renames. Detect them, or always drop and add.', /renames.*drop and add/],
  ['The bakers disagree on exempting buns. Neither has moved.', /exempting buns.*Neither has moved/],
  ['Orders can be moved once. [CONFIRM WITH SHOP]', /moved once/],
  ['Q: Should the mute carry over?', /mute carry over/],
])('"%s" is asked once, with what it is about', (line, matter) => {
  const points = pointsIn(line);
  expect(points.map(({ prompt }) => prompt)).toEqual([expect.stringMatching(matter)]);
});

test.each([
  'The head baker wants rye kept, the owner wants it dropped, and we left the meeting without an answer.',
  '[ask the owner] Stale loaves go to the food bank.',
  'The accountant has been asked how tips are taxed and has not replied.',
])('"%s" in a draft is open by the weight of its words', (line) => {
  expect(pointsIn(line)).toHaveLength(1);
});

test.each([
  '/shops/[slug]/orders list, scoped to the active shop',
  "tags text[] default '{}'; timestamps; deleted_at; position double precision",
  'Orders table with a CHECK constraint on status (todo/in_progress/done)',
  'The customer sees "Decision pending" until the baker has answered.',
  'OQ-6 (closed): refunds go back to the card.',
])('"%s" in a draft is settled', (line) => {
  expect(pointsIn(line)).toEqual([]);
});

test('a mark that opens a sentence does not reach back to the one before', () => {
  const points = pointsIn('Sold-out loaves are greyed. ??? Loaf on two shelves. Count it once or twice?');
  expect(points.map(({ prompt }) => prompt).join()).toMatch(/^(?!.*greyed).*once or twice/);
});

test.each([
  'bake undo [--list] [RUN [PATH...]]',
  'Two questions on first launch: which oven, and how many loaves so far',
])('what the product offers or asks is no open point: %s', (line) => {
  expect(pointsIn(line)).toEqual([]);
});

test.each([
  'Most ovens have no idea what zone they are in, and we do not invent one.',
  'We avoid the word, because people disagree about whether a bun counts.',
])('what others do not know is no open point: %s', (line) => {
  expect(pointsIn(line)).toEqual([]);
});

test.each([
  ['Whether a tray counts as one order or two remains to be determined.', ['A tray counts as one order.', 'Two.']],
  [
    'We are waiting to hear from the owner whether debts are written off or stay owing, and have asked twice.',
    ['Debts are written off.', 'Stay owing.'],
  ],
  ['TBD: can a parent or carer collect an order?', ['No.', 'Yes.']],
  ['TBD: is one baker enough, or two bakers?', ['Two bakers.', 'Yes to "Is one baker enough?".']],
  ['TBD: order over the limit, refuse or hold the rest?', ['Hold the rest.', 'Refuse.']],
  ['The owner has not made up their mind whether a forwarded link is enough.', ['No.', 'Yes.']],
  ['TBD: how to charge when someone joins or leaves midweek', []],
  ['TBD: how are ties broken when three or more bakers are level?', []],
])('"%s" offers only the ways that it names', (line, ways) => {
  const [{ options }] = pointsIn(line);
  const offered = options.filter(({ id }) => id.startsWith('as-')).map(({ text }) => text);
  expect(offered.toSorted()).toEqual(ways);
});

test.each([
  '(ASK COMMITTEE) How much storage does each baker get?',
  '??? How many loaves may one customer order?',
  '[HOLD 2] Basis of the charge for unsold loaves.',
])('"%s" is one point', (line) => {
  expect(pointsIn(line)).toHaveLength(1);
});

test.each(['`orders find [QUERY]`: results above, preview below', 'Null = we don’t know.'])(
  '"%s" has no mark',
  (line) => {
    expect(isMarkedOpen(line)).toBe(false);
  },
);

test('two people’s positions are never quoted as an answer', () => {
  const line = 'The baker wants copies folded into one record, the owner regards each as its own record.';
  expect(questionnaireFor(oneFeature('Import orders', { scope: [line] })).subject.claims).toEqual([]);
});
