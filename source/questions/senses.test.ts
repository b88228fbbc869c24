import { expect, test } from 'vitest';
import { askedOf, oneFeature, onTopic, questionnaireFor } from '../../test/support/missions.js';

const keysOf = (title, details) => askedOf(oneFeature(title, details)).map(({ key }) => key);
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
  ['value:attempts', 'Requeue endpoint', 'POST /jobs/retry starts it once more'],
  ['money-type', 'Create a supplier', 'POST /suppliers takes a name and a VAT number'],
  ['user-text', 'Record a review', 'POST /reviews stores the grade'],
  ['repeat.import', 'PDF import', 'POST /imports turns one PDF into a note'],
  ['race.capacity', 'Record a deduction', 'POST /deductions lowers the points of a team'],
  ['send-timing', 'Bank notifications', 'POST /callbacks/bank stores the body'],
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
