import { expect, test } from 'vitest';
import { askedOf, oneFeature, onTopic, questionnaireFor } from '../../test/support/missions.js';
import doingRows from './doing-weights.json' with { type: 'json' };
import { doings } from './doings.js';
import kindRows from './kind-weights.json' with { type: 'json' };
import { weigherFor } from './table.js';
import topicRows from './topic-weights.json' with { type: 'json' };
import { chanceBy, treeDepth } from './trees.js';

test('a chance is the logistic of the weights, and less trust draws it towards a half', () => {
  const weigh = weigherFor(['hot cold', 'always = 0 -10', 'word:oven = 0 30 1 -20', 'word:ovens = 1 90']);
  const cues = new Map([
    ['word:oven', 1],
    ['word:ove', 1],
  ]);
  expect(weigh(cues)('hot')).toBeCloseTo(0.881, 3);
  expect(weigh(cues)('cold')).toBeCloseTo(0.119, 3);
  expect(weigh(cues, 0.5)('hot')).toBeCloseTo(0.731, 3);
});

test.each([
  ['kinds', kindRows],
  ['doings', doingRows],
  ['topics', topicRows],
])('the rows for %s can be searched and bundled', (_, table) => {
  const rows = table.slice(1);
  expect(rows).toEqual(rows.toSorted());
  expect(rows.filter((row) => !/^[^|=]+ =(?: \d+ -?\d+)+$/.test(row))).toEqual([]);
});

test('every row of a table is found, and nothing between them', () => {
  const cues = ['a', 'b', 'bb', 'c', 'd e'];
  const weigh = weigherFor(['hot', ...cues.map((cue) => `${cue} = 0 10`)]);
  const isFound = (cue) => weigh(new Map([[cue, 1]]))('hot') > 0.5;
  expect(['', 'aa', 'd', 'hot', 'z', ...cues].filter(isFound)).toEqual(cues);
});

test('the table of doings has every doing that a question may ask about', () => {
  expect(doingRows[0].split(' ').toSorted()).toEqual(doings.toSorted());
});

test('a tree goes right where a sign is over its bar, and the leaves add up to log odds', () => {
  const leaves = 2 ** treeDepth;
  const forks = Array.from({ length: leaves - 1 }, () => [1, 5]).flat();
  const tree = [...forks, -1, ...Array(leaves - 2).fill(9), 0.5];
  expect(chanceBy([tree, tree], { other: 9, size: 5 })).toBeCloseTo(0.119, 3);
  expect(chanceBy([tree, tree], { other: 0, size: 6 })).toBeCloseTo(0.731, 3);
  expect(chanceBy([tree], { other: 0, size: 0 }, 1)).toBe(0.5);
});

const raised = (title, details) => questionnaireFor(oneFeature(title, details)).candidates.map(({ key }) => key);

test.each([
  [
    'Sign a shop lease',
    { scope: ['The owner signs the lease for a new shop, and its end date is stored'] },
    'stale-lock',
  ],
  ['Remove old photos job', { scope: ['Each night, photos older than a year are deleted'] }, 'photo-metadata'],
  ['Loaf comparison slider', { scope: ['Visitors drag a divider to compare two pictures'] }, 'two-writes.gesture'],
  ['Oven monitor page', { scope: ['Shows each oven as hot or cold'] }, 'personal-data.telemetry'],
  [
    'Class signup',
    { scope: ['A customer takes a free place in a baking class, or joins its waiting list'] },
    'enumeration',
  ],
])('"%s" has the words of a hazard, and not the hazard', (title, details, key) => {
  expect(raised(title, details)).not.toContain(key);
});

test.each([
  [
    'Ready for pickup job',
    { scope: ['Texts the customer and emails a receipt when the order is boxed'] },
    'send-timing',
  ],
  ['Take a class place', { scope: ['A customer books one of the places that are left in a class'] }, 'race.capacity'],
])('"%s" gets its hazard from what it does', (title, details, key) => {
  expect(raised(title, details)).toContain(key);
});

test.each([
  ['Nightly stock job', 'If the mill cannot be reached we keep yesterday’s figures and try again later', 'failure'],
  ['Order action', 'Ordering more than the stock fails with 422 and names the field', 'validation'],
  ['Order action', 'Bakers see only the orders of their own shop', 'access-control'],
])('"%s" cites "%s" on %s', (title, line, topic) => {
  expect(onTopic(oneFeature(title, { scope: [line] }), topic).recommended.source.quote).toBe(line);
});

test('a refusal is not what a caller gets on success', () => {
  const details = { scope: ['POST /orders'], asserts: ['A duplicate reference returns 409.'] };
  expect(onTopic(oneFeature('Order action', details), 'api-contract').recommended.source).toBeNull();
});

test('those who register an address for our webhooks are not asked as their senders', () => {
  const scope = [
    'A shop registers one HTTPS address and is given a signing secret',
    'Post each change to it, and retry for a day',
  ];
  const keys = askedOf(oneFeature('Webhooks for shops', { scope })).map(({ key }) => key);
  expect(keys.filter((key) => key.endsWith('.webhook'))).toEqual([]);
});

test('a package of a tool that nobody runs is not told to print or exit', () => {
  const more = { 'description.md': 'A command-line tool. Its subcommands print to stdout and set an exit code.' };
  const details = {
    scope: ['Connect, upload a file and rename it into place'],
    files: 'internal/remote/sftp.go',
    more,
  };
  expect(questionnaireFor(oneFeature('SFTP transport', details)).subject.kind).toBe('library');
});

test('a feature in which people upload is asked about uploads, though it brings storage rules', () => {
  const asserts = ['A customer can attach cake photos to an order.', 'Cake photos are readable only by that customer.'];
  expect(raised('Cake photos + storage rules', { asserts })).toContain('upload-path');
});
