import { expect, test } from 'vitest';
import { missionOf } from '../../test/support/missions.js';
import { readContract } from './contract.js';
import { readDiscovery } from './discovery.js';

test.each([
  [
    'a field a line',
    '# F002: Slice\n\n**Milestone:** M2 — Cut\n**Depends on:** F001\n\n## Assertion IDs covered\n- SP-001\n- SP-002\n\n## Files (approximate)\na/b.ts, app/(shop)/[id]/page.tsx\n',
  ],
  [
    'fields on one line, in italics',
    '# F002 — Slice\n\n_Milestone: M2 · Depends on: F001_\n\n## Assertions\nSP-001 (thin), SP-002 (unlike SP-003)\n\n## Files\n- `a/b.ts`\n- `app/(shop)/[id]/page.tsx` and tests\n',
  ],
  [
    'worded assertions',
    '# F002: Slice\n\nMilestone: M2\nDepends on: F001\nFiles: a/b.ts, app/(shop)/[id]/page.tsx\n\n## Rules\n- **SP-001**: Thin, as SP-003 says.\n- SP-002: Even.\n',
  ],
])('a spec with %s', (_, spec) => {
  const { features } = missionOf({
    'validation-contract.md': '- SP-001: Thin.\n- SP-002: Even.\n- SP-003: Other.\n',
    'features/F001.md': '# F001: Bake\n',
    'features/F002-slice.md': spec,
  });
  expect(features[1]).toMatchObject({
    title: 'Slice',
    milestone: 'M2',
    dependsOn: ['F001'],
    paths: ['a/b.ts', 'app/(shop)/[id]/page.tsx'],
  });
  expect(features[1].assertions.map(({ id }) => id)).toEqual(['SP-001', 'SP-002']);
});

test('the plan and the specs may each list what the other lacks, and a fenced plan leaves it to the specs', () => {
  const specs = { 'features/F002-b.md': '# F002: Žemlja 面包\n', 'features/shots/a.png': 'x' };
  expect(missionOf({ 'plan.md': '- F001 only-planned\n', ...specs }).features.map(({ title }) => title)).toEqual([
    'only planned',
    'Žemlja 面包',
  ]);
  expect(missionOf({ 'plan.md': '```\nF001 fenced\nF002 b\n```\n', ...specs }).features.map(({ id }) => id)).toEqual([
    'F002',
  ]);
});

test("another tool's work counts as done, and an author's own headings prove nothing", () => {
  const { features } = missionOf({
    'plan.md': '- F001 a-a\n- F002 b-b [CLARIFIED]\n- F003 c-c\n- F004 d-d\n',
    'clarifications/F001.md': 'Defaults taken.\n',
    'features/F003-c.md': '# F003: C [SKIPPED]\n',
    'features/F004-d.md': '# F004: D\n\n---\n\n## Clarified implementation\n\n## Definition of done\n- it works\n',
  });
  expect(features.map(({ state }) => state)).toEqual(['clarified', 'clarified', 'skipped', 'pending']);
});

test('two specs for one id block that feature alone', () => {
  const { features } = missionOf({
    'features/F001-a.md': '# A\n',
    'features/F1-b.md': '# B\n',
    'features/F002-c.md': '# C\n',
  });
  expect(features.map(({ blocked }) => blocked?.file)).toEqual(['features/F1-b.md', undefined]);
});

test('a range skips numbers that the contract lacks or has withdrawn', () => {
  const { features } = missionOf({
    'plan.md': '- F001 a-b — AS-001–005\n',
    'validation-contract.md':
      '- AS-001: A.\n- AS-003: C.\n- AS-005: E.\n\n## Withdrawn\n\n- AS-003: replaced by AS-005\n',
  });
  expect(features[0].assertions.map(({ id }) => id)).toEqual(['AS-001', 'AS-005']);
});

test.each([
  '- AS-001: Loaves are weighed as in AS-002.\n- AS-002: Other.\n',
  'AS-001: Loaves are weighed as in AS-002.\nAS-002: Other.\n',
  '**AS-001** Loaves are weighed as in AS-002.\n**AS-002** Other.\n',
  'AS-001 Loaves are weighed as in\nAS-002.\nAS-002 Other.\n',
  '- AS-001 Loaves are weighed as in AS-002.\n- AS-002 Other.\n',
  '- **AS-001** — Loaves are weighed\n  as in AS-002.\n- **AS-002** — Other.\n',
  '## AS-001 — Weight\n\nLoaves are weighed as in AS-002.\n\n## AS-002 — More\n\nOther.\n',
])('the contract shape %j', (text) => {
  expect([...readContract('c.md', text).criteria.values()].map((criterion) => criterion.text)).toEqual([
    'Loaves are weighed as in AS-002.',
    'Other.',
  ]);
});

test.each([
  ['- (a) cash\n- (b) card   ← chosen', ['card']],
  ['- (a) cash <- chosen (for now)\n- (b) card', ['cash']],
  ['- (a) cash ← decided', ['cash']],
  ['- (a) cash ← chosen (up to £20)', ['cash (up to £20)']],
  ['   By card, mostly.', ['By card, mostly.']],
  ['\n**A:** By card.\n\nThanks to all.', ['By card.']],
  ['   Not sure yet.', []],
  ['   Think of the market stall.\n- (a) cash\n- (b) card', []],
  ['- (a) cash\n- (b) card ← chosen → resolved to (a), no terminal', ['cash']],
  ['- (a) cash ← chosen\n  ← custom: vouchers\n  and tokens', ['vouchers and tokens']],
  ['- (a) cash\n- ← custom: not sure', []],
  ['- (a) cash\n- (b) you decide ← chosen', []],
  ['- (a) cash ★ recommended\n- (b) card', []],
])('the discovery answer %j', (options, expected) => {
  expect(readDiscovery('d.md', `**3. How do people pay?**\n${options}\n`).map(({ text }) => text)).toEqual(expected);
});

test('discovery on one line', () => {
  const answers = readDiscovery('d.md', '4. **Any new tables?** → (a) No.\n5. Offline use? ★ Not needed\n');
  expect(answers.map(({ label, text }) => `${label} ${text}`)).toEqual([
    'Any new tables? No.',
    'Offline use? Not needed',
  ]);
});

test.each([
  ['the plan', (text) => ({ 'plan.md': `### F001: Slice\n${text}` })],
  ['a draft', (text) => ({ 'plan.md': '- F001 — Slice\n', 'features/F001-slice.md': `# F001: Slice\n\n${text}` })],
])('in %s, prose right under a field is read, and a wrapped list stays a list', (_, filesWith) => {
  const contract = { 'validation-contract.md': '- AS-001: Thin.\n- AS-002: Thick.\n- AS-003: Even.\n' };
  const [feature] = missionOf({
    ...contract,
    ...filesWith('**Covers:** AS-001\nand AS-002\nBakers only, unlike AS-003.\n'),
  }).features;
  expect(feature.assertions.map(({ id }) => id)).toEqual(['AS-001', 'AS-002']);
  expect(feature.statements.map(({ text }) => text)).toContain('Bakers only, unlike AS-003.');
});

test('paths in braces are spelled out', () => {
  const draft = '# F001: Slice\n\n## Files\n`lib/{cut,wrap}.ex`, api/{id}/get.ts\n';
  const [{ paths }] = missionOf({ 'plan.md': '- F001 — Slice\n', 'features/F001-slice.md': draft }).features;
  expect(paths).toEqual(['lib/cut.ex', 'lib/wrap.ex', 'api/{id}/get.ts']);
});
