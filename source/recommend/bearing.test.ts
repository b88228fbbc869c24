import { expect, test } from 'vitest';
import { conventions, oneFeature, questionnaireFor } from '../../test/support/missions.js';
import { bearingOn } from './bearing.js';

test.each([
  ['Issue refunds', 1],
  ['List the loaves', 0],
])('a rule whose subject is refunds bears on "%s" %i times', (title, count) => {
  const rules = conventions('Payments, refunds and approvals are append-only.');
  expect(bearingOn(questionnaireFor(oneFeature(title, { rules })).subject)).toHaveLength(count);
});
