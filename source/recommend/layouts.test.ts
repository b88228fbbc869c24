import { expect, test } from 'vitest';
import { askedOf, missionOf, oneFeature, onTopic } from '../../test/support/missions.js';
import { readFacts } from './facts.js';
import { wordingOf } from './stated.js';

const factsIn = (notes) => readFacts(missionOf(oneFeature('Order list page', { rules: `## Conventions\n\n${notes}` })));

test('a few words before a list head it, and are no rule', () => {
  const { sentences } = factsIn('Errors:\n\n- One line each.\n\nMoney is whole pence.\n');
  expect(sentences.map(({ text, sections }) => [text, sections.at(-1)])).toEqual([
    ['One line each.', 'Errors'],
    ['Money is whole pence.', 'Conventions'],
  ]);
});

test.each(['Never:', 'Do not:', '**Don’t:**', 'We never:'])('what is listed under "%s" is avoided', (lead) => {
  const { sentences, avoided } = factsIn(`${lead}\n\n- store money as floats\n`);
  expect(sentences).toEqual([]);
  expect(avoided.map(({ text }) => text)).toEqual(['store money as floats']);
});

test('the empty cells at the end of a row are no part of its rule', () => {
  const { rules } = factsIn('| Topic | Rule | Notes |\n|---|---|---|\n| Money | Whole pence | |\n');
  expect(rules.map(({ text }) => text)).toEqual(['Whole pence']);
});

test('a row of a draft is quoted without its bars, and its header not at all', () => {
  const files = oneFeature('Basket routes');
  files['features/F001-x.md'] += '\n## Notes\n\n| Route | Does |\n|---|---|\n| `POST /items` | Adds a loaf |\n';
  const rows = missionOf(files).features[0].statements.filter(({ text }) => text.includes('|'));
  expect(rows.map((row) => wordingOf({ ...row, basis: 'spec', rank: 0 }))).toEqual(['`POST /items` — Adds a loaf.']);
});

test('a line that leads a list is quoted as a sentence', () => {
  const files = oneFeature('Nightly sweep job', { scope: ['Every five minutes:', 'drop stale orders'] });
  expect(onTopic(files, 'schedule').star).toMatch(/^Every five minutes\. /);
});

const openPointsIn = (line) =>
  askedOf(oneFeature('Cancel an order', { scope: [line] })).filter(({ topic }) => topic === 'open-point');

test('a point that is marked twice is asked once', () => {
  expect(openPointsIn('Whether a reload counts remains to be determined. NEEDS CLARIFICATION')).toHaveLength(1);
});

test('a name without its value proposes nothing', () => {
  const [point] = openPointsIn('Late cancellations get a partial refund (share: confirm in clarification)');
  expect(point.recommended).toBeNull();
});

test.each([
  ['TODO: choose how it is read (comma or point)', '(comma or point)'],
  ['Read the weight (TBD: comma or point)', 'comma or point"'],
])('the brackets of "%s" stay balanced', (line, ending) => {
  expect(openPointsIn(line)[0].prompt).toContain(ending);
});
