import { expect, test } from 'vitest';
import { askedOf, oneFeature, onTopic } from '../../../test/support/missions.js';

const starOf = (title, line, topic, details = {}) =>
  onTopic(oneFeature(title, { scope: [line], ...details }), topic).star;

test.each([
  ['Orders page', 'List of orders, filtered by day', 'empty', /no entries.*no matches/],
  ['Sales dashboard', 'One chart a shop', 'empty', /says so, and never shows 0/],
  ['Recipe screen', 'A form to edit a recipe', 'loading', /no second press/],
  ['Oven board', 'Drag a tray to another oven', 'failure', /taken back on screen/],
  ['Rota screen', 'Week view of all shifts', 'state', /date and view live in the address/],
  ['Recipe API', 'Create, edit and delete recipes', 'api-contract', /new record’s id.*now stored.*plain success/],
  ['Cancel an order', 'Handler that frees the slot', 'validation', /present state allows it/],
  ['Pickup reminders', 'A nightly job', 'data-shape', /keyed by its recipient/],
  ['Retention purge', 'A nightly job', 'validation', /no rule still keeps it/],
  ['Fetch flour prices', 'A nightly job', 'empty', /never blanks what we hold/],
  ['Stock job', 'Runs every night', 'failure-test', /stops a run half way/],
])('"%s" with "%s" gets an answer of its own on %s', (title, line, topic, words) => {
  expect(starOf(title, line, topic)).toMatch(words);
});

test.each([
  ['Oven screen', 'No list, only the temperature', 'empty', /list/],
  ['Photo screen', 'Drag files here to upload', 'api-contract', /being moved/],
  ['Join screen', 'Explains the waiting list', 'loading', /rows/],
  ['Delete my account', 'Ask twice, cancel any subscription', 'api-contract', /change of state/],
  ['Nightly stock job', 'Email the baker when it ends', 'data-shape', /recipient/],
  ['Orders page', 'List of orders', 'failure-test', /half done|save/],
])('"%s" with "%s" says nothing on %s of a part that it lacks', (title, line, topic, words) => {
  expect(starOf(title, line, topic)).not.toMatch(words);
});

test('a list and a form share none of their answers on states', () => {
  const starsOf = (line) =>
    askedOf(oneFeature('Recipes screen', { scope: [line] }))
      .filter(({ topic }) => /^(?:api-contract|failure|loading)$/.test(topic))
      .map(({ star }) => star);
  expect(new Set([...starsOf('List of recipes'), ...starsOf('A form to edit a recipe')]).size).toBe(6);
});

test('fitted words follow a project rule as assumed, and never follow the feature’s own line', () => {
  const rules = '## Conventions\n\n- **Errors:** A failure shows as a toast.\n';
  expect(starOf('Orders page', 'List of orders', 'failure', { rules })).toMatch(/toast\. Also assumed: what cannot be/);
  expect(starOf('Orders page', 'If the list fails, hide it', 'failure')).not.toMatch(/cannot be loaded/);
});

test('the definition of done names what the assertions refuse and spare', () => {
  const asserts = [
    'A baker can reprice a loaf.',
    'A price cannot be negative.',
    'Repricing does not alter past orders.',
  ];
  const files = oneFeature('Update a price', { asserts });
  expect(onTopic(files, 'failure-test').star.match(/AS-\d+/g)).toEqual(['AS-002']);
  expect(onTopic(files, 'side-effects').star).toMatch(/^Repricing does not alter past orders \(AS-003\)/);
});
