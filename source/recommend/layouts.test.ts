import { expect, test } from 'vitest';
import { missionOf, oneFeature, onTopic, openPointsIn } from '../../test/support/missions.js';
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
  expect(onTopic(files, 'schedule').star).toMatch(/^Every five minutes\.(?: |$)/);
});

const pointsIn = (line) => openPointsIn('Cancel an order', line);

test('a point that is marked twice is asked once', () => {
  expect(pointsIn('Whether a reload counts remains to be determined. NEEDS CLARIFICATION')).toHaveLength(1);
});

test('a name without its value proposes nothing', () => {
  const [point] = pointsIn('Late cancellations get a partial refund (share: confirm in clarification)');
  expect(point.recommended).toBeNull();
});

test.each([
  ['TODO: choose how it is read (comma or point)', '(comma or point)'],
  ['Read the weight (TBD: comma or point)', 'comma or point"'],
])('the brackets of "%s" stay balanced', (line, ending) => {
  expect(pointsIn(line)[0].prompt).toContain(ending);
});

test.each([
  ['- D1. ', '- D2. ', '- D3. '],
  ['- **ADR-1.** ', '- **ADR-2.** ', '- **ADR-3.** '],
  ['- [R1] ', '- [R2] ', '- [R3] '],
  ['9.1 ', '\n9.2 ', '\n9.3 '],
])('rules that are numbered "%s" read as they would without', (...numbers) => {
  const rules = ['Errors are wrapped with their cause.', 'Money is whole pence.', 'Times are stored in UTC.'];
  const { sentences } = factsIn(rules.map((rule, index) => `${numbers[index]}${rule}\n`).join(''));
  expect(sentences.map(({ label, text, source }) => [label, text, source.quote])).toEqual(
    rules.map((rule) => [undefined, rule, rule]),
  );
});

test('a heading that is run into a numbered rule is its label', () => {
  const { sentences } = factsIn('9.1 Time. Instants are in UTC.\n\n9.2 Money. Whole pence.\n\n9.3 Logs are JSON.\n');
  expect(sentences.map(({ label }) => label)).toEqual(['Time', 'Money', undefined]);
});

test('a product whose name has a digit is no number', () => {
  expect(factsIn('- S3 holds the photographs.\n').sentences[0].text).toBe('S3 holds the photographs.');
});

test('a rule among the entries of the layout is read, and the entries are not', () => {
  const rules = '## File layout\n\n- `src/` has the code.\n- Modules are private unless `lib.rs` exports them.\n';
  const { sentences } = readFacts(missionOf(oneFeature('Lexer', { rules })));
  expect(sentences.map(({ text }) => text)).toEqual(['Modules are private unless `lib.rs` exports them.']);
});

test('a layout that is set in by four spaces is code, and a paragraph under a bullet is not', () => {
  const rules =
    '## File layout\n\n    src/\n        cli/   one module per command\n\n## Conventions\n\n- Errors:\n\n    They name the file.\n';
  const { sentences, layout } = readFacts(missionOf(oneFeature('Lexer', { rules })));
  expect(layout.map(({ label, text }) => [label, text])).toEqual([['src/cli/', 'one module per command']]);
  expect(sentences.map(({ text }) => text).join()).toMatch(/^(?!.*module).*They name the file/);
});

test('an exit code keeps its number', () => {
  expect(
    wordingOf(factsIn('- Exit 0: done. It is never used for a run that skipped some of its files.\n').sentences[0]),
  ).toMatch(/^Exit 0: done/);
});

test.each(['Where it will live', 'Code', 'New files'])('bare paths under "%s" are the feature’s files', (heading) => {
  const files = oneFeature('Order page');
  files['features/F001-x.md'] =
    `# F001: Order page\n\n## ${heading}\n\n- \`app/orders.tsx\`\n- \`deploy/Caddyfile\`\n- It goes beside \`app/shop.tsx\`.\n`;
  expect(missionOf(files).features[0].paths).toEqual(['app/orders.tsx', 'deploy/Caddyfile']);
});

test.each(['Things we talked ourselves out of', 'What we said no to', 'Considered and declined'])(
  'what stands under "%s" is avoided',
  (heading) => {
    const { rules, avoided } = readFacts(
      missionOf(oneFeature('Lexer', { rules: `## ${heading}\n\n- Redis for the queue.\n` })),
    );
    expect([rules.length, avoided.length]).toEqual([0, 1]);
  },
);

test.each(['### Status\n\nSuperseded by ADR-2\n\n### Decision', '**Status:** Rejected'])(
  'a decision record that has ended yields nothing: %j',
  (status) => {
    const rules = `## ADR-1: Store\n\n${status}\n\nWe will use SQL Server.\n\n## ADR-2: Store again\n\nWe will use SQLite.\n`;
    expect(readFacts(missionOf(oneFeature('Lexer', { rules }))).sentences.map(({ text }) => text)).toEqual([
      'We will use SQLite.',
    ]);
  },
);

test('under a plain heading a formatter’s check is a check, and the product’s own is not', () => {
  const rules =
    '## Before you push\n\n```\nmix format --check-formatted\nmix test\ncargo run -- fmt --check tests/messy\n```\n';
  const { commands } = readFacts(missionOf(oneFeature('Lexer', { rules })));
  expect(commands.map(({ purpose, text }) => `${purpose}: ${text}`)).toEqual([
    'lint: mix format --check-formatted',
    'test: mix test',
  ]);
});
