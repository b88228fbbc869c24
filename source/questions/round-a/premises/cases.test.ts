import { expect, test } from 'vitest';
import { oneFeature, onTopic, questionnaireFor } from '../../../../test/support/missions.js';
import { premiseFor } from '../../../recommend/stated.js';
import { emptyCase, failingCase, provenDocuments, releases, triggers } from './cases.js';

const leads = (premises, details) =>
  Boolean(premiseFor(premises, questionnaireFor(oneFeature('Release the orders', details)).subject));

test.each([
  [emptyCase, 'An empty month gives a file with just the header.', 'An empty note is refused.'],
  [emptyCase, 'A baker with no orders is told so.', 'A baker with no account cannot sign in.'],
  [failingCase, 'If the till cannot be reached, the order waits.', 'If the day is closed, the order waits.'],
  [failingCase, 'A move that fails leaves the order in place.', 'A row that fails validation is retried.'],
  [failingCase, 'A failed backup never deletes an older one.', 'A failed sign-in does not say why.'],
])('an assertion on the very case settles it, and one that resembles it does not (%#)', (premises, onCase, other) => {
  expect(leads(premises, { asserts: [onCase] })).toBe(true);
  expect(leads(premises, { asserts: [other] })).toBe(false);
});

test('a draft’s time of day starts a job, and an assertion’s is only an example', () => {
  expect(leads(triggers, { scope: ['Dump to the bucket at 02:00'] })).toBe(true);
  expect(leads(triggers, { asserts: ['An order is late at 02:00.'] })).toBe(false);
});

test('a tag starts a release, and tested examples prove a document', () => {
  expect(leads(releases, { scope: ['A version tag publishes the archives'] })).toBe(true);
  expect(leads(releases, { scope: ['A price tag shows the weight'] })).toBe(false);
  expect(leads(provenDocuments, { asserts: ['Every README example runs in CI.'] })).toBe(true);
  expect(leads(provenDocuments, { asserts: ['Every command has a page.'] })).toBe(false);
});

test('a rule for all routes does not crowd out the assertion that names who may', () => {
  const rules = '## Conventions\n\n- **Authorisation:** Every route is authorised by a policy.\n';
  const details = { rules, asserts: ['Only the manager may read the trail.'], scope: ['POST /trail records a visit'] };
  expect(onTopic(oneFeature('Record a visit', details), 'access-control').star).toMatch(
    /Only the manager.*by a policy/,
  );
});

test('a rule for all failures does not hide the assertion on this one', () => {
  const rules = '## Conventions\n\n- **Error handling:** The visitor sees an apology.\n';
  const details = { rules, asserts: ['One dead token doesn’t stop the rest.'], scope: ['POST /notices sends it'] };
  expect(onTopic(oneFeature('Send a notice', details), 'failure').star).toMatch(/^One dead token.*sees an apology/);
});
