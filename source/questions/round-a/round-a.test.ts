import { expect, test } from 'vitest';
import { keysOf, oneFeature, onTopic } from '../../../test/support/missions.js';
import { done } from '../done.js';
import { hazards } from '../follow-ups/hazards/hazards.js';
import { rounds } from './round-a.js';

const cites = (title, line, topic) =>
  onTopic(oneFeature(title, { scope: [line], files: title.startsWith('Add') ? 'handlers/add.ts' : '' }), topic)
    .recommended.source?.quote === line;

test.each([
  ['Add a recipe', 'A recipe has name, yield and baking time', 'data-shape'],
  ['Recipe screen', 'One form: name, yield, baking time and photo', 'data-shape'],
  ['Add a recipe', 'A recipe needs a name', 'validation'],
  ['Add a recipe', 'An unknown shelf gets 404', 'empty'],
  ['Add a recipe', 'Answers within two seconds', 'performance'],
  ['Add a recipe', 'Redirects to the recipe', 'api-contract'],
  ['Order sheet', '`GET /orders.csv`, managers only', 'access-control'],
  ['Free slots', 'Public route, `GET /api/slots`', 'access-control'],
  ['Rota screen', 'Desktop only is fine', 'breakpoints'],
  ['Rota screen', 'The draft is kept in IndexedDB', 'state'],
  ['Waste job', 'Thursday 07:00, add up the waste', 'schedule'],
  ['Letters job', 'Release queues one task per order', 'schedule'],
  ['Postcode helper', 'Cache hits for a day', 'state'],
  ['Project skeleton', 'Start from the Zorp starter template', 'pattern'],
])('"%s": "%s" answers the question on %s', (title, line, topic) => {
  expect(cites(title, line, topic)).toBe(true);
});

test.each([
  ['Add a recipe', 'The steps: check the name, store the row and notify the baker', 'data-shape'],
  ['Shelf helper', '`insert`, `remove`, `get` and bulk loading', 'data-shape'],
  ['Recipe screen', 'List with filters for shelf, baker and day', 'data-shape'],
  ['Add a recipe', 'Must be quick by keyboard', 'validation'],
  ['Add a recipe', 'Must not give away how busy we are', 'validation'],
  ['Add a recipe', 'Staff cannot change prices', 'validation'],
  ['Add a recipe', 'Only trays can be moved', 'access-control'],
  ['Photo screen', 'Copies of 300 and 1200 pixels', 'breakpoints'],
  ['Waste job', 'Adds up the weekly waste', 'schedule'],
])('"%s": "%s" is no answer on %s', (title, line, topic) => {
  expect(cites(title, line, topic)).toBe(false);
});

test.each([
  ['Payment news', { scope: ['`POST /hooks/bank`'] }, ['failure.webhook', 'empty.webhook'], ['double-charge']],
  [
    'Receive weights',
    { scope: ['`POST /weights`, bearer token per scale'] },
    ['validation.device'],
    ['empty.endpoint'],
  ],
  ['Allergen register', { scope: ['`GET /register.csv`'] }, ['api-contract.file'], ['duplicates']],
  [
    'Order form',
    { asserts: ['It works with JavaScript off.'], scope: ['Submits the order'] },
    ['loading.whole', 'empty.first-use'],
    ['thrown-error'],
  ],
  ['Waste report page', { scope: ['A static HTML page'] }, ['failure.static'], ['entry-point-ui', 'loading']],
  ['Live board view', { files: 'src/hooks/use-board.ts' }, ['pattern.headless'], ['empty.ui', 'accessibility']],
  ['Sales tables', { files: 'models/marts/sales.sql' }, ['pattern.derived'], ['empty.data', 'parent-removal']],
])('"%s" is asked what suits its sort', (title, details, asked, unasked) => {
  const keys = keysOf(title, details);
  expect(keys).toEqual(expect.arrayContaining(asked));
  expect(keys.filter((key) => unasked.includes(key))).toEqual([]);
});

test('no option leans on another, since a spec holds only the one that was chosen', () => {
  const texts = [...Object.values(rounds).flat(2), ...done.flat(), ...hazards].flatMap(({ options }) =>
    options.map(([, text]) => text),
  );
  expect(texts.filter((text) => /^(?:That,|The same,|All three|Also )/.test(text))).toEqual([]);
});
