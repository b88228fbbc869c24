import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bakery } from './support/missions.js';
import { statesOf, workspace } from './support/workspace.js';

test('a piped "accept and continue" clarifies everything, adding only tags, sections and files', () => {
  const space = workspace(bakery);
  expect(space.pipe('accept and continue\n').status).toBe(0);
  expect(statesOf(space)).toEqual({ F001: 'clarified', F002: 'auto', F003: 'auto', F004: 'auto' });
  expect(space.read('plan.md').replace(/ \[CLARIFIED(?:-AUTO)?\]/g, '')).toBe(bakery['plan.md']);
  expect(space.read('features/F001-place-order.md').startsWith(bakery['features/F001-place-order.md'])).toBe(true);
  expect(space.read('features/F002-order-list-page.md')).toMatch(
    /^# F002: order list page[\s\S]*Depends on:\*\* F001[\s\S]*- AS-003: A baker/,
  );
  expect(space.has('clarifications/AUTO_ACCEPT')).toBe(false);
  expect(space.read('.mission-tasks/.gitignore')).toBe('*\n');
});

test('the end of input is stop, and the next run opens at the same question', () => {
  const space = workspace(bakery);
  space.pipe('b\r\n\r\ncustom mine');
  expect(statesOf(space).F001).toBe('paused');
  expect(space.has('clarifications')).toBe(false);
  expect(space.run().stdout).toContain('Question 4 (');
});

test('a piped line that does not parse ends the run, keeping the earlier answers', () => {
  const space = workspace(bakery);
  expect(space.pipe('b\nwhat\naccept\n')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Input line 2: "what" is not a reply'),
  });
  expect(space.json('questions').questions.filter(({ answer }) => answer)).toHaveLength(1);
});

test('status and questions have the documented shape, and write nothing', () => {
  const space = workspace(bakery);
  const before = space.all();
  expect(space.json('status').features[1]).toMatchObject({
    id: 'F002',
    milestone: 'M1',
    dependsOn: ['F001'],
    assertions: ['AS-003'],
    state: 'pending',
  });
  const round = space.json('questions');
  expect(round).toMatchObject({ feature: 'F001', kind: 'endpoint', round: 'A', questions: { length: 10 } });
  expect(round.questions[6]).toMatchObject({
    number: 7,
    topic: 'validation',
    answer: null,
    recommended: {
      basis: 'spec',
      source: {
        file: 'validation-contract.md',
        line: 4,
        quote: 'An order cannot be placed once the day is at capacity (see AS-009).',
      },
    },
  });
  expect(space.json('questions', '--all', '--preview').map(({ questions }) => questions.length)).toEqual([
    20, 20, 20, 20,
  ]);
  expect(space.all()).toEqual(before);
});

test('answer reports its result, and sending a reply again is harmless', () => {
  const space = workspace(bakery);
  expect(space.json('answer', 'F001', '1: b')).toMatchObject({
    result: 'open',
    questions: { 0: { answer: { letter: 'b', by: 'user' } } },
  });
  expect(space.json('answer', 'f1', '2: c, accept').result).toBe('written');
  const written = space.all();
  expect(space.json('answer', 'F001', '2: c, accept').result).toBe('written');
  expect(space.run('answer', 'F001', '2: d')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('revise F001'),
  });
  expect(space.all()).toEqual(written);
  space.write('features/F002-list.md', '# F002: List\n\n- Sorted by name or by time, TBD\n');
  expect(space.json('answer', 'F002', 'accept')).toMatchObject({
    result: 'needs-choice',
    questions: { 0: { number: 11, recommended: null } },
  });
});

test('skip names what waits and keeps the answers, and finishing replaces its tag', () => {
  const space = workspace(bakery);
  expect(space.pipe('custom mine\nskip\n').stderr).toContain('Waiting on it: F002, F003');
  expect(statesOf(space).F001).toBe('skipped');
  space.pipe('accept\nstop\n', 'F001');
  expect(space.read('plan.md')).toContain('AS-002 [CLARIFIED]\n');
  expect(space.read('features/F001-place-order.md')).toContain('Pattern: mine');
});

test.each([
  [['F099'], 1, /no feature F099.*status/],
  [['stauts'], 2, /Did you mean "status"/],
  [['brief', 'frob'], 2, /"brief frob" is not a command/],
  [['status', '--frob'], 2, /--frob is not a flag/],
  [['status', '--mission'], 2, /needs a value/],
  [['status', '--mission', '../..'], 1, /There is no mission/],
  [['answer', 'F001', 'b'], 2, /its number/],
  [['answer', 'F001', '1: a, 25: b'], 2, /no question 25/],
  [['answer', 'F001'], 2, /<reply> is missing/],
  [['revise', 'F001'], 1, /not clarified yet/],
  [['undo'], 1, /nothing to undo/],
  [['missing.md'], 1, /no file missing.md/],
])('%j is refused, and changes nothing', (args, status, message) => {
  const space = workspace(bakery);
  const before = space.all();
  expect(space.run(...args)).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
  expect(space.all()).toEqual(before);
});

test('no mission and an empty plan each name the next step', () => {
  expect(workspace().run()).toMatchObject({ status: 1, stderr: expect.stringMatching(/No mission.*brief new.*demo/) });
  expect(workspace({ 'plan.md': '# Plan\n' }).run()).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/no features.*task add/),
  });
});

test('the mission is found from its own folder, and in a subfolder of the repository', () => {
  const space = workspace({ '../../app/missions/inner/plan.md': '- F007 deep-one\n' });
  rmSync(join(space.root, 'missions'), { recursive: true });
  mkdirSync(join(space.root, '.git'));
  expect(space.json('status').mission).toBe('inner');
  expect(space.json('status', '--workspace', join('app', 'missions', 'inner')).mission).toBe('inner');
});

test("another tool's clarifications and marker are respected", () => {
  const space = workspace({ ...bakery, 'clarifications/F001.md': 'Defaults.\n', 'clarifications/AUTO_ACCEPT': '' });
  expect(space.run()).toMatchObject({
    stdout: expect.stringContaining('F002 order list page'),
    stderr: expect.stringMatching(/another tool[\s\S]*restore-tags/),
  });
  space.pipe('accept and continue\n');
  space.run('plan', 'restore-tags');
  expect([space.read('clarifications/F001.md'), space.read('clarifications/AUTO_ACCEPT')]).toEqual(['Defaults.\n', '']);
  expect(space.read('features/F001-place-order.md')).toBe(bakery['features/F001-place-order.md']);
  expect(space.read('plan.md').match(/\[CLARIFIED/g)).toHaveLength(4);
});

test('a mission with specs and no plan keeps its state in the specs', () => {
  const space = workspace({
    'features/F001-a.md': '# F001: Add a loaf\n',
    'features/F002-b.md': '# F002: Remove a loaf\n',
  });
  space.pipe('skip\naccept\n');
  expect(statesOf(space)).toEqual({ F001: 'skipped', F002: 'clarified' });
  space.run('answer', 'F001', 'accept');
  space.run('task', 'set-status', 'F002', 'done');
  expect(statesOf(space)).toEqual({ F001: 'clarified', F002: 'complete' });
  expect(space.has('plan.md')).toBe(false);
});

test('task score resolves a path, a task brief, a feature and a brief, and always exits 0', () => {
  const space = workspace({
    ...bakery,
    '../../agent-artifacts/task-briefs/F002.md': '## Risks\n',
    '../../notes.md': '## Testing\n',
  });
  const scoreOf = (...args) => space.json('task', 'score', ...args).score;
  expect([
    scoreOf('notes.md'),
    scoreOf('F002', '--brief', 'notes.md'),
    scoreOf('F002'),
    scoreOf('F001'),
    scoreOf(),
  ]).toEqual([20, 20, 15, 20, 50]);
  expect(space.run('task', 'score', 'F099')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('no feature F099'),
  });
});

test('a loose spec is clarified from the repository around it, and can be resumed, revised and undone', () => {
  const space = workspace();
  const draft = '# Export recipes\r\n\r\n## Goal\r\nA handler saves an export.';
  const spec = join('docs', 'export.md');
  mkdirSync(join(space.root, 'docs'));
  writeFileSync(join(space.root, spec), draft);
  writeFileSync(join(space.root, 'package.json'), '{\n  "scripts": { "test": "vitest" }\n}\n');
  writeFileSync(join(space.root, 'AGENTS.md'), '- **Errors:** Always return a result.\n');
  expect(space.json('questions', spec).questions[4].recommended.source.file).toBe('../AGENTS.md');
  space.run('answer', spec, '1: custom first');
  space.pipe('accept\n', spec);
  space.run('revise', spec, '2: custom second');
  const files = space.visible();
  expect(Object.keys(files)).toEqual(['AGENTS.md', 'docs/export.clarification.md', 'docs/export.md', 'package.json']);
  expect(files['docs/export.md'].startsWith(draft)).toBe(true);
  expect(files['docs/export.md']).toMatch(
    /export\.clarification\.md[\s\S]*Pattern: first[\s\S]*Data shape: second[\s\S]*> npm test\r\n/,
  );
  space.run('undo', spec);
  space.run('undo', spec);
  expect(space.visible()['docs/export.md']).toBe(draft);
});
