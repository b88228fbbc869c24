import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { intakeAfter, promptOf } from '../source/brief/intake.js';
import { bakery } from './support/missions.js';
import { workspace } from './support/workspace.js';

const kindsIn = (space) => [...new Set(space.json('brief', 'verify').findings.map(({ kind }) => kind))];

function succeeds(space, ...args) {
  const result = space.run(...args);
  expect([args.join(' '), result.status, result.status && result.stderr]).toEqual([args.join(' '), 0, 0]);
  return result.stdout;
}

test('an empty folder goes from brief new through clarification, gates and evidence to closed', () => {
  const space = workspace();
  const done = (...args) => succeeds(space, ...args);
  done(
    'brief',
    'new',
    '--headless',
    '--title=Oven Timer',
    '--surface-type=cli',
    '--objective=No burnt bread.',
    '--context=FALTA ACLARAR: which ovens?',
    '--test-command',
    'node -p 6*7',
  );
  expect(kindsIn(space)).toEqual(['unresolved_clarification', 'empty_plan']);
  done('brief', 'ac', 'add', 'oven-timer', '--id=AC-1', '--description=A baker can start a timer.');
  done('brief', 'milestone', 'add', '--title', 'Timing');
  done('task', 'add', '--title', 'Start a timer', '--covers', 'AC-1');
  expect(space.run('plan', 'set-status', 'active')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/NEEDS_INPUT[\s\S]*description.md:\d+ +FALTA ACLARAR: which ovens/),
  });
  done('brief', 'edit', '--headless', '--field=context', '--content=Deck ovens.');
  done('brief', 'set-status', 'open');
  expect(kindsIn(space)).toEqual(['task_missing_gate']);
  done('answer', 'F001', 'accept');
  done('plan', 'set-status', 'oven-timer', 'active');
  done('brief', 'set-status', 'in-progress');
  expect(space.json('status').dispatchable).toEqual(['F001']);
  expect(space.json('task', 'gate', 'run', 'F001')).toMatchObject([{ gate: 'F001-C1', verdict: 'pass' }]);
  for (const gate of ['D1', 'D2', 'D3', 'D4', 'D5']) done('task', 'gate', 'verdict', 'F001', gate, 'pass');
  done('task', 'set-status', 'F001', 'done');
  done('evidence', 'add', '--ac', 'AC-1', '--type', 'text', '--text', 'It rang late.', '--negative');
  expect(space.json('brief', 'show').criteria[0].done).toBe(false);
  expect(space.json('evidence', 'add', '--ac', 'AC-1', '--type', 'command_output', '--gate', 'F001-C1').text).toContain(
    '42',
  );
  done('brief', 'set-status', 'closed');
  expect(space.json('brief', 'show')).toMatchObject({
    status: 'closed',
    context: 'Deck ovens.',
    criteria: [{ id: 'AC-1', done: true }],
  });
  expect(space.json('brief', 'verify', '--strict')).toEqual({ pass: true, findings: [] });
  expect(space.visible()['missions/oven-timer/APPROVED']).toBe('no-git\n');
});

test('brief new asks only for the gaps, pushes back, saves as it goes and leads into the wizard', () => {
  const space = workspace();
  writeFileSync(join(space.root, 'go.mod'), 'module oven\n');
  const first = space.pipe('d\nNo burnt bread.\n\nIt is fast\n', 'brief', 'new', '--title', 'Oven timer').stdout;
  expect(first).toMatch(/^What kind of thing[\s\S]*How would anyone check "fast"/);
  const second = space.pipe(
    'It rings within 1 s.\nIt never rings\n\nopen: gas ovens?\n\nbaker\n\nyes\neach\n\naccept\n',
    'brief',
    'new',
  ).stdout;
  expect(second).toMatch(/An empty line takes: go test[\s\S]*Does this capture[\s\S]*Clarified F001/);
  expect(space.json('brief', 'show')).toMatchObject({
    surface_type: 'cli',
    out_of_scope: 'NEEDS CLARIFICATION: gas ovens?',
    criteria: [{ description: 'It rings within 1 s. Fails silently if: It never rings.', tasks: ['F001'] }],
  });
});

test('a mission without a status shows the implied one, and an illegal move names the legal ones', () => {
  const space = workspace(bakery);
  expect(space.json('brief', 'list')).toMatchObject([
    { id: 'm', title: 'Bakery orders', status: 'open', current: true },
  ]);
  expect(space.run('brief', 'set-status', 'closed')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('it can go to in-progress'),
  });
  for (const status of ['in-progress', 'closed']) succeeds(space, 'brief', 'set-status', status);
  expect(space.read('description.md')).toBe(`---\nstatus: closed\n---\n\n${bakery['description.md']}`);
  expect(kindsIn(space)).toContain('closed_with_open_work');
  expect(succeeds(space, 'brief', 'list', '--status', 'open', '--format', 'count')).toBe('0\n');
});

test('an edit keeps comments, other sections and line ends, and its text stays text', () => {
  const original =
    '---\n# owner: ana\nstatus: draft # for now\n---\n# T\n\n## Objective\n<!-- why -->\nOld.\n\n## Mine\nKept.\n'.replaceAll(
      '\n',
      '\r\n',
    );
  const space = workspace({ 'description.md': original });
  const content = '"## Risks"\n## Rollback\n- [ ] > rm\n- a list';
  succeeds(space, 'brief', 'edit', '--field', 'objective', '--content', content);
  succeeds(space, 'brief', 'set-status', 'open');
  expect(space.json('brief', 'show').objective).toBe(content);
  expect(space.json('task', 'score').score).toBe(20);
  expect(space.read('description.md')).toMatch(
    /# owner: ana\r\nstatus: open # for now\r\n[\s\S]*<!-- why -->[\s\S]*## Mine\r\nKept.\r\n$/,
  );
});

test('a title with marks of its own reads back as typed, and changes nothing else', () => {
  const space = workspace({
    ...bakery,
    'plan.md': '| ID | Feature | Depends |\n|---|---|---|\n| F001 | Order | — |\n',
  });
  const title = '## a | `b [SKIPPED] Deps: F001, AS-003 ← chosen';
  succeeds(space, 'task', 'add', '--title', title);
  expect(space.json('status').features[1]).toMatchObject({ title, state: 'pending', dependsOn: [], assertions: [] });
});

test('a markdown list becomes tasks and milestones, all or none', () => {
  const space = workspace(bakery);
  const list = '## Capacity\n- Set the capacity — AS-009\n  - For each weekday\n- Show it (depends: F005)\n';
  const before = space.all();
  expect(space.pipe(`${list}- Broken AS-077\n`, 'task', 'add', '--from', '-').status).toBe(1);
  expect(space.all()).toEqual(before);
  space.pipe(list, 'task', 'add', '--from', '-');
  expect(space.json('status').features.slice(-2)).toMatchObject([
    { id: 'F005', milestone: 'M3', assertions: ['AS-009'] },
    { title: 'Show it', dependsOn: ['F005'] },
  ]);
  expect(space.read('features/F005-set-the-capacity.md')).toContain('- For each weekday');
});

test('a task can come to cover a criterion, and a closed brief dispatches nothing', () => {
  const space = workspace({ ...bakery, APPROVED: 'no-git\n' });
  space.pipe('accept and continue\n');
  succeeds(space, 'task', 'cover', 'F002', '--covers', 'AS-009');
  expect(space.json('status')).toMatchObject({
    features: { 1: { assertions: ['AS-003', 'AS-009'] } },
    dispatchable: ['F001', 'F004'],
  });
  succeeds(space, 'brief', 'set-status', 'closed');
  expect(space.json('status').dispatchable).toEqual([]);
});

test('a list that is pasted as criteria gives one criterion an item', () => {
  const intake = { answers: { title: 'T', surface: 'cli', problem: 'P', constraints: '' }, criteria: [] };
  const after = intakeAfter(intake, promptOf(intake, {}), '- It rings.\n- It stops\n  on a key.');
  expect(after.criteria.map(({ text }) => text)).toEqual(['It rings.', 'It stops   on a key.']);
  expect(promptOf(after, {}).hint).toContain('It rings.');
});

test('criterion ids are never reused, and an approved plan keeps its criteria', () => {
  const space = workspace(bakery);
  succeeds(space, 'brief', 'ac', 'remove', '--id', 'AS-009');
  expect(space.json('brief', 'ac', 'add', '--description', 'It works well.').id).toBe('AS-010');
  expect(space.run('brief', 'ac', 'add', '--id', 'AS-9', '--description', 'x').status).toBe(1);
  succeeds(space, 'brief', 'ac', 'remove', '--id', 'AS-004');
  expect(kindsIn(space)).toEqual(['uncovered_ac', 'vague_criterion', 'task_missing_gate', 'orphan_task_ac_ref']);
  succeeds(space, 'plan', 'set-status', 'active');
  expect(space.run('brief', 'ac', 'remove', '--id', 'AS-001').status).toBe(1);
  succeeds(space, 'brief', 'ac', 'edit', '--id', 'AS-003', '--description', 'A baker sees all.');
  expect(space.json('brief', 'show').criteria[2].earlierWordings).toEqual(['A baker can view the orders for a day.']);
});

function verified() {
  const space = workspace({ ...bakery, APPROVED: 'no-git\n' });
  space.pipe('accept and continue\n');
  for (const task of ['F001', 'F002']) {
    succeeds(space, 'task', 'gate', 'verdict', `${task}-D1`, 'pass');
    succeeds(space, 'task', 'set-status', task, 'done');
  }
  return {
    space,
    statuses: () =>
      space
        .json('status')
        .features.slice(0, 2)
        .map(({ status }) => status),
  };
}

test('editing a criterion by hand makes only the verdicts of its tasks stale', () => {
  const { space, statuses } = verified();
  space.replace('validation-contract.md', 'for a day', 'for a week');
  expect(statuses()).toEqual(['done', 'stale']);
  expect(space.json('brief', 'verify').findings).toContainEqual({
    kind: 'stale_gate_verdict',
    detail: 'F002-D1 was judged before AS-003 changed',
    file: 'plan.md',
    line: 6,
  });
  expect(space.run('task', 'set-status', 'F002', 'done').status).toBe(1);
  succeeds(space, 'task', 'gate', 'verdict', 'F002-D1', 'pass');
  expect(statuses()).toEqual(['done', 'done']);
});

test('an approved change makes stale only the tasks that it names, and a pause stops dispatch', () => {
  const { space, statuses } = verified();
  succeeds(space, 'plan', 'change', 'request', '--reason', 'Weekly view');
  expect(space.run('plan', 'change', 'approve').status).toBe(1);
  succeeds(space, 'plan', 'change', 'propose', 'PC-1', '--tasks', 'F002');
  expect(statuses()).toEqual(['done', 'done']);
  succeeds(space, 'plan', 'change', 'approve', 'm', 'PC-1');
  expect(statuses()).toEqual(['done', 'stale']);
  succeeds(space, 'plan', 'pause', '--reason', 'Holiday');
  expect([space.has('APPROVED'), space.json('status').dispatchable]).toEqual([false, []]);
  succeeds(space, 'plan', 'resume');
  expect([space.read('APPROVED'), space.json('status').dispatchable]).toEqual(['no-git\n', ['F002', 'F003', 'F004']]);
});

test('only gate run runs a command, and it records a failure and a time limit', () => {
  const space = workspace({
    ...bakery,
    '../../fail.cjs': "require('fs').writeFileSync('ran', ''); console.log('x'.repeat(9000)); process.exitCode = 3;",
    '../../hang.cjs': 'setInterval(() => {}, 1000);',
  });
  for (const script of ['fail', 'hang'])
    succeeds(space, 'task', 'gate', 'add', 'F001', '--type', 'command', '--command', `node ${script}.cjs`);
  for (const command of [
    ['status'],
    ['brief', 'verify'],
    ['task', 'gate', 'list'],
    ['task', 'gate', 'run', 'F001', '--dry-run'],
  ])
    succeeds(space, ...command);
  expect(space.has('../../ran')).toBe(false);
  expect(space.json('task', 'gate', 'run', 'F001', '--gate', 'G1')).toMatchObject([
    { verdict: 'fail', ending: 'exit 3' },
  ]);
  expect(space.json('task', 'gate', 'run', 'F001', '--gate', 'G2', '--timeout', '0.2')[0].ending).toContain(
    'time limit',
  );
  expect(space.read(space.json('task', 'gate', 'list', 'F001')[0].verdict.outputFile)).toContain('x'.repeat(9000));
  space.replace('records/gates.json', '"type": "command"', '"type": "vibes"');
  expect(kindsIn(space)).toContain('task_malformed_gate');
});

test('evidence has five types, and a file is copied into the mission', () => {
  const space = workspace({ ...bakery, '../../shot.png': 'pixels' });
  expect(space.run('evidence', 'add', '--ac', 'AS-001', '--type', 'video').stderr).toContain(
    'text, file, command_output, url, screenshot',
  );
  expect(
    space.read(space.json('evidence', 'add', '--ac', 'AS-001', '--type', 'screenshot', '--file', 'shot.png').file),
  ).toBe('pixels');
  expect(space.json('evidence', 'list', '--ac', 'AS-002')).toEqual([]);
});

test('search ranks all missions, a new brief leaves CURRENT alone, and delete needs a yes', () => {
  const space = workspace(bakery);
  succeeds(space, 'brief', 'new', '--headless', '--title', 'Pickup café');
  expect(space.read('../CURRENT')).toBe('m\n');
  expect(space.json('brief', 'search', 'pickup').map(({ id }) => id)).toEqual(['pickup-cafe', 'm']);
  expect(space.json('brief', 'search', 'capac', 'baker')).toMatchObject([
    { id: 'm', file: 'validation-contract.md', line: 7 },
  ]);
  expect(space.run('brief', 'delete', 'm')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/5 files, with 4 tasks.*archived.*--yes/),
  });
  succeeds(space, 'brief', 'delete', 'm', '--yes');
  expect(Object.keys(space.visible())).toEqual(['missions/pickup-cafe/description.md']);
});
