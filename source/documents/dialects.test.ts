import { expect, test } from 'vitest';
import { missionOf } from '../../test/support/missions.js';
import { readContract } from './contract.js';
import { withCriterion } from './contract-writer.js';
import { readDiscovery } from './discovery.js';
import { readPlan } from './plan.js';

const answersIn = (options) =>
  readDiscovery('round-1.md', `**Q1. How do people pay?**\n\n${options}\n\nThe tin is retiring.\n`).map(
    ({ text }) => text,
  );

test.each([
  ['a box', '- [ ] Cash\n- [x] Card', ['Card']],
  ['two boxes', '- [x] Cash\n- [x] Card\n- [ ] Cheque', ['Cash and Card']],
  ['a box before a letter', '- [ ] (a) Cash\n- [x] (b) Card', ['Card']],
  ['a tick before it', '- Cash\n- ✅ Card', ['Card']],
  ['a tick after it', '- (a) Cash\n- (b) Card ✓', ['Card']],
  ['a mark and no letter', '- Cash\n- Card ← chosen', ['Card']],
  ['nothing', '- [ ] Cash\n- [ ] Card', []],
])('a choice that is marked by %s is read, and the remark under it is not', (_, options, expected) => {
  expect(answersIn(options)).toEqual(expected);
});

const featureWith = (draft) =>
  missionOf({
    'plan.md': '- F001 — Tables\n- F002 — Orders\n',
    'validation-contract.md': '- AS-001: An order is saved.\n- AS-002: An order is listed.\n',
    'features/F002-orders.md': `# F002: Orders\n\n${draft}\n`,
  }).features[1];

test.each([
  '| Particular | Entry |\n|---|---|\n| Prerequisites | F001 |\n| Conditions | AS-001, AS-002 |',
  '- Comes after: F001\n\n## We are finished when\n\nThese hold: AS-001, AS-002.',
  '> After: F001\n\n## Done when\n\nAS-001 AS-002 are ticked',
])('a draft may give its dependencies and assertions as %j', (draft) => {
  const { dependsOn, assertions } = featureWith(draft);
  expect([dependsOn, assertions.map(({ id }) => id)]).toEqual([['F001'], ['AS-001', 'AS-002']]);
});

test.each([
  '## Notes\n\nMind AS-001, AS-002',
  '## Design\n\nSee AS-001.',
  '## Design\n\nIt is saved at once, as AS-001 demands.',
])('an assertion that %j only mentions is not covered', (draft) => {
  expect(featureWith(draft).assertions).toEqual([]);
});

test.each([
  ['## Hands on\n\n```\nsrc/orders.ts\nsrc/shop.ts\n```', ['src/orders.ts', 'src/shop.ts']],
  ['## 3. Source affected\n\n`src/orders.ts`; `src/shop.ts`.', ['src/orders.ts', 'src/shop.ts']],
  ['## Tables\n\n`raw.sales_lines`, `raw.weather`', []],
  ['## See also\n\n- `docs/shop.md`', []],
])('the files of %j', (draft, paths) => {
  expect(featureWith(draft).paths).toEqual(paths);
});

test('a draft’s numbered clauses are read without their numbers', () => {
  const { statements } = featureWith('## Requirement\n\n2.1 It is saved.\n\n2.2 It is listed.\n\n2.3 It is kept.');
  expect(statements.map(({ text }) => text)).toEqual(expect.arrayContaining(['It is saved.', 'It is kept.']));
});

test('a table may have its ids in a later column', () => {
  const text =
    '| Work item | Ref. | Conditions | Prerequisites |\n|---|---|---|---|\n| Orders | F002 | AS-001 | F001 |\n';
  const [{ id, title, dependencies, assertions, tagOffset }] = readPlan('plan.md', text).entries;
  expect([id, title, dependencies.references[0].id, assertions[0].id]).toEqual(['F002', 'Orders', 'F001', 'AS-001']);
  expect(text.slice(0, tagOffset)).toMatch(/F002$/);
});

test.each([
  ['Considered options:\n\n- Cash\n- Card\n\n**Outcome.** Card only', ['Card only']],
  ['- (a) Cash\n- (b) Card\n\n**Answer:** B', ['Card']],
  ['Considered options:\n\n- Cash\n- Card', []],
])('an answer may stand under its options: %j', (options, expected) => {
  expect(answersIn(options)).toEqual(expected);
});

test.each([
  ['Alternatives: (a) cash; (b) card or phone.\n\nAnswer: (b). Nobody carries coins.', ['card or phone']],
  ['Answer: (b). Nobody carries coins.', []],
  ['Answer: A card reader.', ['A card reader.']],
])('a letter for an answer stands for its option, and never for the remark: %j', (options, expected) => {
  expect(answersIn(options)).toEqual(expected);
});

test('a comma after a milestone’s id, and the ids after a title, are part of neither', () => {
  const { milestones, entries } = readPlan(
    'plan.md',
    '## M1, Wedging\n\n* **F001** An empty app (keeps AS-001, AS-002)\n',
  );
  expect([milestones[0].title, entries[0].title]).toEqual(['Wedging', 'An empty app']);
});

test.each(['Q7. ', 'Question 7: ', 'DQ-7: '])('a question is read without its number "%s"', (number) => {
  expect(readDiscovery('round-1.md', `### ${number}Which devices?\n\nPhones.\n`)[0].label).toBe('Which devices?');
});

const contracts = [
  ['closes a bullet', '- An order is saved. (AS-001)\n- An order is listed. [**AS-002**]\n'],
  ['follows a dash', '1. An order is saved. — AS-001\n2. An order is listed. — AS-002\n'],
  ['follows a word', '### Scenario AS-001\n\nAn order is saved.\n\n### Scenario AS-002\n\nAn order is listed.\n'],
  [
    'is in a later column',
    '| Area | Holds | Ref |\n|---|---|---|\n| Shop | An order is saved. | AS-001 |\n| Shop | An order is listed. | AS-002 |\n',
  ],
];

const criteriaIn = (text) => [...readContract('c.md', text).criteria.values()].map(({ id, text }) => `${id} ${text}`);

test.each(contracts)('a criterion whose id %s is read, and a new one joins it', (_, text) => {
  const more = withCriterion(text, readContract('c.md', text), 'AS-003', 'An order is paid.');
  expect(more.startsWith(text)).toBe(true);
  expect(criteriaIn(more)).toEqual([
    'AS-001 An order is saved.',
    'AS-002 An order is listed.',
    'AS-003 An order is paid.',
  ]);
});

test('an id in brackets or in a table of coverage defines nothing in a usual contract', () => {
  const text = '- AS-001: It is saved.\n\n- Refunds come later (AS-009)\n\n| F001 | AS-001 |\n| F002 | AS-008 |\n';
  expect(criteriaIn(text)).toEqual(['AS-001 It is saved.']);
});

test.each([
  ['Card only', ['Card only']],
  ['(b) Card or phone', ['Card or phone']],
  ['b', ['card']],
  ['(c)', ['cheque']],
  ['Not sure', []],
  ['', []],
])('discovery may be a table, with the answer %j', (answer, expected) => {
  const text = `| # | Question | Options | Answer |\n|---|---|---|---|\n| 1 | How do people pay? | (a) cash; (b) card; (c) cheque | ${answer} |\n`;
  const answers = readDiscovery('round-1.md', text);
  expect(answers.map(({ label, text }) => [label, text])).toEqual(expected.map((one) => ['How do people pay?', one]));
});

test.each([
  ['## Phase II: Orders', 'M2'],
  ['## Sprint 3', 'M3'],
  ['## M1 Orders\n\n### Sprint 3', 'M1'],
  ['## Phase in the tills', undefined],
])('the milestone under %j is %s', (headings, milestone) => {
  expect(readPlan('plan.md', `${headings}\n\n- F001 — Tills\n`).entries[0].milestone).toBe(milestone);
});

test('a sentence may end inside bold', () => {
  const { statements } = featureWith('It is **never printed.** A clerk reads it on screen.');
  expect(statements.map(({ text }) => text).slice(-2)).toEqual(['It is never printed.', 'A clerk reads it on screen.']);
});
