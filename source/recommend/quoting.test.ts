import { expect, test } from 'vitest';
import { offeredOn, oneFeature, onTopic, questionnaireFor } from '../../test/support/missions.js';
import fitted from '../weighing/answer-trees.json' with { type: 'json' };
import { chancesOfQuotable } from '../weighing/topics.js';
import { candidatesFor } from './candidates.js';
import { surest } from './quoting.js';

const line = (text, chance, basis = 'convention', role?) => {
  const fact = { text, basis };
  return { chance, line: { fact }, proposal: role && { fact, role } };
};
const quoted = (weight, ...lines) => surest({ weight }, lines).map((one) => one.line.fact.text);

test('a costlier question needs a surer line', () => {
  expect(quoted(25, line('a', 0.77))).toEqual(['a']);
  expect(quoted(85, line('a', 0.77))).toEqual([]);
});

test('each line after the first must be surer, and three is the most', () => {
  expect(quoted(40, line('a', 0.82), line('b', 0.88))).toEqual(['b']);
  expect(quoted(40, ...[0.95, 0.96, 0.97, 0.98].map((chance) => line(`${chance}`, chance)))).toEqual([
    '0.98',
    '0.97',
    '0.96',
  ]);
});

test('a decision is quoted however it weighs, and replaces the convention', () => {
  expect(quoted(85, line('rule', 0.99), line('decided', 0, 'decision', 'chosen'), line('draft', 0.9, 'spec'))).toEqual([
    'decided',
    'draft',
  ]);
});

test('a rule under the topic’s own label is quoted beside a surer line of the draft', () => {
  expect(quoted(70, line('draft', 0.95, 'spec'), line('rule', 0.3, 'convention', 'labelled'))).toEqual([
    'draft',
    'rule',
  ]);
});

test.each([
  ['pattern', '**Architecture:** zorp-first folders, split where they grow.'],
  ['data-shape', '**Models:** frozen Zorp classes, mapped in one layer.'],
  ['failure', '**Errors/logging:** plain words for people; the rest goes to Zorp.'],
])('a plan with no drafts gets the project’s rule on %s, in a stack that is unknown', (topic, rule) => {
  const files = oneFeature('Cancel an order', {
    asserts: ['A customer can cancel an order.'],
    rules: `## Conventions\n\n- ${rule}\n`,
  });
  expect(onTopic(files, topic).star).toMatch(/zorp/i);
});

test('a line that needs no label is found by what it says', () => {
  const rules =
    '## Conventions\n\n- Orders are paid on pickup.\n- Every query is scoped to the signed-in user’s shop.\n';
  const files = oneFeature('Order action', { rules, scope: ['`POST /orders` stores the order'] });
  expect(onTopic(files, 'access-control').recommended.source.line).toBe(6);
});

test('the header of a table is no fact, and its cells are no part of a name', () => {
  const rules =
    '## Stack\n\n| Area | Database | Reason |\n| --- | --- | --- |\n| Database | MariaDB 11 | Cheap to run |\n';
  const files = oneFeature('Order action', { rules });
  expect(questionnaireFor(files).subject.project.stack.map(({ text }) => text)).toEqual(['MariaDB 11 — Cheap to run']);
  expect(onTopic(files, 'state').star).not.toMatch(/\||Reason/);
});

test('a rule for the pages of some people is not offered to the pages of others', () => {
  const rules = '## Conventions\n\n- Staff pages are tested on a tablet and a desktop, from 768 px up.\n';
  expect(offeredOn('breakpoints', oneFeature('Staff rota page', { rules })).join()).toContain('768');
  expect(offeredOn('breakpoints', oneFeature('Customer order page', { rules })).join()).not.toContain('768');
});

test('the trees were fitted to the signs that they are given', () => {
  const { subject } = questionnaireFor(oneFeature('Order action', { scope: ['An order with no loaf is refused'] }));
  const [{ signs }] = candidatesFor({ key: 'validation' }, subject, [], { chancesOf: chancesOfQuotable, rates: {} });
  expect(Object.keys(signs)).toEqual(fitted.signs);
});

test.each([
  ['state', '**Lists.** Paged on the server, with filters in the query string.', 'Order list page', 'New order form'],
  ['loading', 'Every screen that loads data has a loading and an error state.', 'Order list page', 'Sign-in screen'],
])('a rule on %s, "%s", is offered to "%s" and not to "%s"', (topic, rule, within, without) => {
  const rules = `## Conventions\n\n- ${rule}\n`;
  const isOffered = (title) => offeredOn(topic, oneFeature(title, { rules })).some((text) => rule.includes(text));
  expect([within, without].map(isOffered)).toEqual([true, false]);
});

test('the states that a project gives its screens are quoted from among words that the table has not seen', () => {
  const rules =
    '## Conventions\n\n- **State management:** zorp cells; none in widgets; each is modeled as value+loading+error.\n';
  const files = oneFeature('Order history screen', { rules, asserts: ['A customer can view past orders.'] });
  expect(onTopic(files, 'api-contract').star).toContain('value+loading+error');
});

test('a rule on who may open the pages of some people is not offered to the pages of others', () => {
  const rules = '## Conventions\n\n- **Authorization:** Staff pages require a signed-in user with the right role.\n';
  const isOffered = (title) =>
    offeredOn('access-control', oneFeature(title, { rules, scope: ['What it shows depends on the role'] }))
      .join()
      .includes('Staff pages');
  expect(['Staff rota page', 'Customer order page'].map(isOffered)).toEqual([true, false]);
});
