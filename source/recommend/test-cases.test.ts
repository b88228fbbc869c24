import { expect, test } from 'vitest';
import { oneFeature, questionnaireFor } from '../../test/support/missions.js';
import { forbids, testCasesOf } from './test-cases.js';

test.each([
  [
    'Voiding an order restores the stock and is shown in the feed.',
    /before and after voiding an order.*each outcome apart/,
  ],
  ['A loaf that is burnt counts as waste.', /start from a loaf that is burnt,.*nearest case/],
  ['With no oven chosen, the tray waits.', /start with no oven chosen/],
  ['Every receipt has a number.', /three or more that differ, check every receipt/],
  ['A tray over the weight limit is split.', /just under, at and just over/],
  ['A voucher from another shop opens nothing.', /control case/],
  ['The store refuses two orders for one slot.', /assert the refusal and that nothing changed/],
  ['A dragged tray slides back if the save fails (e.g. no signal).', /\): arrange that the save fails, and assert/],
  ['A tray slides back once the save fails.', /\): work out the expected result/],
  ['The menu loads within two seconds.', /time it over repeated runs/],
])('the case for "%s" says how to test it', (text, method) => {
  const { subject } = questionnaireFor(oneFeature('Void an order', { asserts: [text] }));
  expect(testCasesOf(subject)).toEqual([expect.stringMatching(method)]);
});

test('what another party refuses is no refusal of ours', () => {
  expect(forbids.test('A server that refuses HEAD but answers GET is ok.')).toBe(false);
  expect(forbids.test('A loaf cannot be saved without a weight; zero is allowed.')).toBe(true);
});
