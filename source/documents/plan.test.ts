import { describe, expect, test } from 'vitest';
import { missionOf } from '../../test/support/missions.js';
import { readPlan, withTags } from './plan.js';
import { withEntry } from './plan-writer.js';

const contract = Array.from({ length: 9 }, (_, index) => `- AS-00${index + 1}: Fact ${index + 1}.\n`).join('');

const summary = (plan) =>
  missionOf({ 'plan.md': plan, 'validation-contract.md': contract }).features.map(
    ({ id, title, milestone, dependsOn, assertions, state }) =>
      `${id}|${title}|${milestone}|${dependsOn}|${assertions.map((one) => one.id)}|${state}`,
  );

const dialects = {
  'slug bullets':
    '## M1 — Start\n\n- F001 oven-timer — AS-001, AS-002 [CLARIFIED-AUTO] [COMPLETE]\n- F002 flour-stock (depends: F001) — AS-003\n',
  'bold bullets':
    '## M1 — Start ✅\n\n- **F001** — oven timer. Deps: none. AS-001–AS-002 [COMPLETE via F009a]\n- **F002** — flour stock. Deps: F001. AS-003\n',
  'headings with fields':
    '## Milestone 1: Start [GREEN]\n\n### F001 — oven timer [COMPLETE]\n**Est:** 40 min · **Depends on:** none\n**Assertions:** AS-001…002\n\n### F002: flour stock\n**Depends on:** F001 (needs F007 later)\n**Covers:** AS-003\n',
  'labels without a colon':
    '## M1\n\n- **F001 oven timer** · covers AS-001, AS-002 [COMPLETE]\n- **F002 flour stock** · covers AS-003 · needs F001\n',
  'needs with a colon':
    '## M1\n\n- F001 oven timer (needs: none) — AS-001, AS-002 [COMPLETE]\n- F002 flour stock (needs: F001) — AS-003\n',
  'fields in square brackets':
    '## M1\n\n- F001 oven timer [deps: none] AS-001, AS-002 [COMPLETE]\n- F002 flour stock [deps: F001] AS-003\n',
  'a table':
    '## M1\n\n| ID | Feature | Est | Depends | Assertions |\n|---|---|---|---|---|\n| F001 [COMPLETE] | oven timer | 45 | — | AS-001/002 |\n| F002 | flour stock | 30 | F001 | AS-003 |\n',
  'a table in another language, with a cell for tags':
    '## M1\n\n| ID | Kriterien | Name | Braucht | Stand |\n|---|---|---|---|---|\n| F001 | AS-001..002 | oven timer | - | [COMPLETE] |\n| F002 | AS-003 | flour stock | F001 | |\n',
  'a separate status list':
    '## M1\n\n- F001 — oven timer — AS-1 through AS-2\n- F002 — flour stock (depends: F001) — AS-003\n\n## Status\n\n- F001 [COMPLETE]\n- F002\n',
};

const savings = {
  clean: (text) => text,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  BOM: (text) => `\uFEFF${text}`,
  'no final newline': (text) => text.trimEnd(),
  'stars and tabs': (text) => text.replace(/^- /gm, '*\t'),
  'lower case': (text) => text.replace('[COMPLETE', '[complete').replace('F002', 'f002'),
  'trailing spaces': (text) => text.replaceAll('\n', '  \n'),
};

describe.each(Object.entries(dialects))('%s', (_, clean) => {
  test.each(Object.entries(savings))('reads and takes a tag: %s', (__, save) => {
    const text = save(clean);
    const first = 'F001|oven timer|M1||AS-001,AS-002|complete';
    expect(summary(text)).toEqual([first, 'F002|flour stock|M1|F001|AS-003|pending']);
    const tagged = withTags(readPlan('plan.md', text), { F002: '[CLARIFIED]' });
    expect(summary(tagged)).toEqual([first, 'F002|flour stock|M1|F001|AS-003|clarified']);
    expect(tagged.replace(' [CLARIFIED]', '')).toBe(text);
    expect(withTags(readPlan('plan.md', tagged), { F002: null })).toBe(text);
  });

  test('takes a new entry in its own style', () => {
    const entry = {
      id: 'F003',
      title: 'rye bread',
      milestone: 'M1',
      dependsOn: ['F002'],
      assertions: ['AS-004'],
      tag: '[CLARIFIED]',
    };
    const grown = withEntry(readPlan('plan.md', clean), entry);
    expect(readPlan('plan.md', grown).entries.map(({ shape }) => shape)).toEqual(
      Array(3).fill(readPlan('plan.md', clean).entries[0].shape),
    );
    expect(summary(grown)[2]).toBe('F003|rye bread|M1|F002|AS-004|clarified');
  });
});

test('what only mentions a feature is no entry', () => {
  const plan = [
    'Tags: `[CLARIFIED]`, `[SKIPPED]`',
    '| M1 | Basics | F001–F007 |',
    '| AS-001 | F008 |',
    '```\nF009 --> F010\n- F011 fenced\n```',
    '<!-- - F012 commented -->',
    '- F1 and F2 can run together',
    '**F031 gates F032.**',
    '- F001 real one',
    '## Carried over from the previous mission\n- F050 old work',
  ].join('\n\n');
  expect(summary(plan)).toEqual(['F001|real one|undefined|||pending']);
});

test('ids keep their spelling, and a letter makes another feature', () => {
  const { features } = missionOf({
    'plan.md': '## F1: Knead\n\n## F006: Bake\n\n## F006b: Cool\n\n## F000: Shop\n',
    'features/F01-knead.md': '# F01 — Knead\n',
    'features/F006b-cool.md': '# F006b: Cool\n',
  });
  expect(features.map(({ id, specPath }) => `${id} ${specPath}`)).toEqual([
    'F1 features/F01-knead.md',
    'F006 features/F006-bake.md',
    'F006b features/F006b-cool.md',
    'F000 features/F000-shop.md',
  ]);
});

test('order follows dependencies, with ranges, forward references and "all"', () => {
  const { features } = missionOf({
    'plan.md':
      '- F009 — Ship. Deps: (all).\n- F005 — Ice. Deps: F001–F003.\n- F003 — Bake. Deps: F001.\n- F001 — Mix.\n',
  });
  expect(features.map(({ id }) => id)).toEqual(['F001', 'F003', 'F005', 'F009']);
});

test('dependencies in plain words, and entries that are ticked off', () => {
  const plan =
    '- [x] F001 Set up\n- F002 - Cart (after F001)\n- F003 Pay, needs F002\n- F004 Find (blocked by F003) ✅\n- [ ] F005 Mail sent after payment\n';
  expect(summary(plan).map((line) => line.replace('|undefined', ''))).toEqual([
    'F001|Set up|||complete',
    'F002|Cart|F001||pending',
    'F003|Pay|F002||pending',
    'F004|Find|F003||complete',
    'F005|Mail sent after payment|||pending',
  ]);
});

test('tags with remarks give the state, and finishing replaces a skip', () => {
  const text = '- F001 a-b [SKIPPED — no vendor yet]\n- F002 c-d [DEFERRED]\n- F003 e-f [CLARIFIED-AUTO]\n';
  expect(missionOf({ 'plan.md': text }).features.map(({ state }) => state)).toEqual(['skipped', 'deferred', 'auto']);
  expect(withTags(readPlan('plan.md', text), { F001: '[CLARIFIED]' })).toBe(
    text.replace('[SKIPPED — no vendor yet]', '[CLARIFIED]'),
  );
});

test.each([
  ['a cycle', '- F001 a-b (depends: F002)\n- F002 c-d (depends: F001)\n', 1, /cycle: F001, F002/],
  ['an unknown dependency', '- F001 a-b\n- F002 c-d (depends: F077)\n', 2, /F077, which is not in this mission/],
  ['a skipped dependency', '- F001 a-b [SKIPPED]\n- F002 c-d (depends: F001)\n', 2, /F001, which is skipped/],
  ['a repeated id', '- F001 a-b\n- F002 c-d\n- F002 e-f\n', 3, /F002 is also the id of "c-d"/],
  ['an unreadable id', '- F001 a-b\n- F002 c-d\n- F-003 e-f\n', 3, /looks like a feature/],
  ['conflict markers', '- F001 a-b\n<<<<<<< HEAD\n- F002 c-d\n=======\n>>>>>>> other\n', 2, /merge conflict/],
])('%s is reported with its line, and no feature is dropped', (_, plan, line, message) => {
  const { problems, features } = missionOf({ 'plan.md': plan });
  expect(problems).toEqual([
    expect.objectContaining({ file: 'plan.md', line, message: expect.stringMatching(message) }),
  ]);
  expect(features).toHaveLength(2);
});
