import { expect, test } from 'vitest';
import { scoreTaskBrief } from './score.js';

const whole = '# T\n## Scope\n## Acceptance criteria\n- [ ] > make test\n## Risks\n## Rollback\n## Test plan\n';

test('a brief with every section scores 100, and an empty one 0', () => {
  expect(scoreTaskBrief(whole)).toMatchObject({ score: 100, grade: 'A' });
  expect(scoreTaskBrief('')).toMatchObject({ score: 0, grade: 'F' });
  expect(scoreTaskBrief(whole).breakdown.map(({ max }) => max)).toEqual([20, 30, 15, 15, 20]);
});

test.each([
  ['a title earns nothing', '# Risks and rollback of testing\n', 0],
  ['scope must be H2 or H3', '# T\n#### Scope\n', 0],
  ['other headings may be at any depth, in any case', '# T\n##### RISKS\n# Back out\n', 30],
  ['a setext heading counts', 'Goal\n----\n', 20],
  ['criteria need a runnable checkbox', '## Acceptance criteria\n- [ ] it works\n', 0],
  ['the checkbox may be ticked and stand anywhere', '* [x] > make\n\n## Acceptance Criteria\n', 30],
  ['a checkbox needs a command', '## Acceptance criteria\n- [ ] >\n', 0],
  ['code is not structure', '```\n## Risks\n- [ ] > make\n```\n## Acceptance criteria\n\n    ## Rollback\n', 0],
  ['a comment is not structure', '<!--\n## Risks\n-->\n', 0],
  ['front matter is not structure', '---\nrisk: high\n---\n', 0],
  ['a leading rule is not front matter', '---\n\n## Risks\n\n---\n', 15],
  ['bold text is no heading', '**Risks**\n', 0],
  ['a BOM and CRLF change nothing', `\uFEFF${whole.replaceAll('\n', '\r\n')}`, 100],
  ['a fence stays open across a long text', `\`\`\`\n${'x\n'.repeat(500)}## Risks\n\`\`\`\n## Verification\n`, 20],
])('%s', (_, text, score) => {
  expect(scoreTaskBrief(text).score).toBe(score);
});

test.each([
  ['Rollback', 85, 'B'],
  ['Acceptance', 70, 'C'],
  ['Acceptance|Scope', 50, 'D'],
  ['Acceptance|Scope|Risks', 35, 'F'],
])('without %s the score is %i, grade %s', (headings, score, grade) => {
  expect(scoreTaskBrief(whole.replace(new RegExp(headings, 'g'), 'Other'))).toMatchObject({ score, grade });
});

test('nesting past the limit is refused with its line', () => {
  const nested = Array.from({ length: 40 }, (_, depth) => `${'  '.repeat(depth)}- item`).join('\n');
  expect(() => scoreTaskBrief(nested)).toThrow(/Line 33 is nested more than 32/);
});
