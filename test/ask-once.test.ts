import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bakery } from './support/missions.js';
import { statesOf, workspace } from './support/workspace.js';

const cancelling = {
  'plan.md':
    '## M1\n- F001 cancel-booking — AS-001\n## M2\n- F002 cancel-class — AS-002\n- F003 export-orders-endpoint\n  - CSV or JSON, TBD\n',
  'validation-contract.md':
    '- AS-001: A customer cannot cancel after the cancellation cutoff.\n- AS-002: A pupil can cancel a class before the cutoff.\n',
};

const starOn = (space, id, topic) => {
  const { options, recommended } = space
    .json('questions', id, '--preview')
    .questions.find((question) => question.topic === topic);
  return `${recommended.basis}: ${options.find(({ letter }) => letter === recommended.letter).text}`;
};

test('decide asks open points first, and a shared question once', () => {
  const { questions } = workspace(cancelling).json('decide');
  expect(questions.slice(0, 2)).toMatchObject([
    { topic: 'open-point', features: ['F003'] },
    { topic: 'missing-value', features: ['F001', 'F002'], scopes: ['all', 'M1', 'M2'] },
  ]);
});

test("an order's cutoff and a class's cutoff are decided apart", () => {
  const space = workspace({ ...cancelling, 'plan.md': cancelling['plan.md'].replace('booking', 'order') });
  const { questions } = space.json('decide');
  const cutoffs = questions.filter(({ topic }) => topic === 'missing-value');
  expect(cutoffs.map(({ features }) => features)).toEqual([['F001'], ['F002']]);
  space.pipe('2: 6 hours\n', 'decide');
  expect(starOn(space, 'F001', 'missing-value')).toBe('decision: 6 hours');
  expect(starOn(space, 'F002', 'missing-value')).toMatch(/^default: .*24 hours/);
});

test('passing decides nothing, and the next run goes on from there', () => {
  const space = workspace(cancelling);
  space.pipe('\n', 'decide');
  expect(space.has('decisions.md')).toBe(false);
  expect(space.run('decide').stdout).toMatch(/^2\. Cancellation cutoff/);
});

test('an answer in decide is the ★ within its scope, and reaches the specs', () => {
  const space = workspace(cancelling);
  space.pipe('b\nscope: M2\n6 hours\n', 'decide');
  expect(starOn(space, 'F002', 'missing-value')).toBe('decision: 6 hours');
  expect(starOn(space, 'F001', 'missing-value')).toMatch(/^default: .*24 hours/);
  space.pipe('accept and continue\n', 'decide');
  expect(statesOf(space)).toEqual({ F001: 'auto', F002: 'auto', F003: 'auto' });
  expect(space.read('features/F003-export-orders-endpoint.md')).toMatch(/: JSON\. _\(decision D-001\)_/);
  expect(space.read('features/F003-export-orders-endpoint.md')).not.toContain('NEEDS CLARIFICATION');
});

test('a superseded decision lists its features, and revise brings them in line', () => {
  const space = workspace(cancelling);
  space.pipe('2: 6 hours\naccept and continue\n', 'decide');
  expect(space.json('brief', 'decision', 'add', '--text', '3 hours', '--supersedes', 'D-001').toRevise).toEqual([
    'F001',
    'F002',
  ]);
  expect(space.run('status').stdout).toMatch(/revise F001 +answer \d+ follows D-001, which D-002 replaced/);
  expect(
    space.json('brief', 'verify').findings.filter(({ kind }) => kind === 'answer_contradicts_decision'),
  ).toHaveLength(2);
  space.run('revise', 'F001', 'accept');
  expect(space.read('features/F001-cancel-booking.md')).toContain('3 hours _(decision D-002)_');
  expect(space.read('features/F001-cancel-booking.md')).not.toContain('6 hours');
  expect(statesOf(space).F001).toBe('clarified');
});

test('always records a decision for the kind, which can be edited by hand', () => {
  const space = workspace(cancelling);
  expect(space.run('answer', 'F001', '8: custom "Under 90 ms" always').stderr).toContain(
    'reaches 3 unfinished endpoint features',
  );
  space.replace('decisions.md', '90 ms', '70 ms');
  expect(starOn(space, 'F002', 'performance')).toBe('decision: Under 70 ms');
});

const tailored = (changes = {}) => ({
  topic: 'sold-out',
  title: 'Sold out',
  prompt: 'What if the rye is sold out?',
  options: ['Refuse', 'Substitute', 'Wait', 'Ask'].map((text) => ({ text, consequence: `${text}.` })),
  recommended: {
    letter: 'a',
    reason: 'capacity binds',
    source: { file: 'validation-contract.md', line: 4, quote: 'at capacity' },
  },
  ...changes,
});

test('tailored questions are asked in the wizard, and once in decide', () => {
  const space = workspace(bakery);
  const input = ['F001', 'F002'].map((feature) => ({ feature, questions: [tailored()] }));
  expect(space.pipe(JSON.stringify(input), 'tailor', '-').status).toBe(0);
  expect(space.json('questions', 'F002', '--preview').questions[10]).toMatchObject({
    origin: 'tailored',
    title: 'Sold out',
  });
  expect(space.json('decide').questions[0]).toMatchObject({ title: 'Sold out', features: ['F001', 'F002'] });
});

test('our own questions can be handed back, and change nothing', () => {
  const space = workspace(bakery);
  expect(space.pipe(space.run('questions', '--all', '--preview', '--json').stdout, 'tailor', '-').stdout).toContain(
    'Took 0 questions',
  );
});

test.each([
  [{ options: tailored().options.slice(1) }, /\[1\]\.questions\[0\]\.options: .*4/],
  [{ options: Array(4).fill(tailored().options[0]) }, /options\[1\]\.text: repeats option a/],
  [
    {
      recommended: {
        letter: 'a',
        reason: 'x',
        source: { file: 'validation-contract.md', line: 3, quote: 'at capacity' },
      },
    },
    /on line 4 of validation-contract.md, not line 3/,
  ],
  [{ recommended: { letter: 'a', reason: 'x', source: { file: '../../../secret', line: 1, quote: 'x' } } }, /no file/],
])('a faulty tailored question refuses the whole file', (changes, message) => {
  const space = workspace(bakery);
  const before = space.all();
  const input = [
    { feature: 'F001', questions: [tailored()] },
    { feature: 'F002', questions: [tailored(changes)] },
  ];
  expect(space.pipe(JSON.stringify(input), 'tailor', '-')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(message),
  });
  expect(space.all()).toEqual(before);
});

test('the published schema is the one that the command checks', () => {
  expect(JSON.parse(readFileSync('docs/tailor.schema.json', 'utf8'))).toEqual(workspace().json('tailor', '--schema'));
});

test('init overwrites nothing without a yes', () => {
  const path = '../../.claude/commands/clarify-features.md';
  const space = workspace({ ...bakery, [path]: 'mine\n' });
  expect(space.run('init').status).toBe(1);
  expect(space.read(path)).toBe('mine\n');
  expect(space.run('init', '--yes').stdout).toContain('mission-tasks tailor');
  expect(space.read(path)).toContain('Never choose for the user');
});

test('undo takes back a whole bulk accept, then the feature before it, and keeps what was chosen', () => {
  const space = workspace(bakery);
  const before = space.visible();
  space.pipe('accept\ncustom mine\naccept and continue\n');
  expect(space.json('undo').undone).toEqual(['F002', 'F003', 'F004']);
  expect(space.json('undo').undone).toEqual(['F001']);
  expect(space.visible()).toEqual(before);
  expect(space.json('questions', 'F002').questions[0].answer.text).toBe('mine');
});

test('undo leaves and names a feature that has changed since', () => {
  const space = workspace(bakery);
  space.pipe('accept and continue\n');
  space.replace('features/F004-readme.md', /$/, 'My note.\n');
  space.replace('plan.md', 'AS-004 [CLARIFIED-AUTO]', '$& [COMPLETE]');
  expect(space.json('undo').left.map(({ feature }) => feature)).toEqual(['F003', 'F004']);
  expect(statesOf(space)).toEqual({ F001: 'pending', F002: 'pending', F003: 'complete', F004: 'auto' });
});

test('revise shows only the follow-up that its change raised', () => {
  const space = workspace(bakery);
  space.run('answer', 'F001', 'accept');
  const { stderr } = space.run('revise', 'F001', '5: custom Retry with backoff');
  expect(stderr.match(/^\d+\. .*/gm)).toEqual([expect.stringContaining('11. Retry limit')]);
  expect(space.read('features/F001-place-order.md')).toMatch(
    /Retry with backoff[\s\S]*Retry limit: How many attempts.* Five attempts/,
  );
});

test("another tool's clarification is replaced only after a yes, and kept", () => {
  const space = workspace({ ...bakery, 'clarifications/F001-clarification.md': 'Theirs.\n' });
  expect(space.run('revise', 'F001', 'accept')).toMatchObject({ status: 1, stderr: expect.stringContaining('--yes') });
  expect(space.run('revise', 'F001', 'accept', '--yes').status).toBe(0);
  expect(space.read('clarifications/replaced/F001-clarification.1.md')).toBe('Theirs.\n');
});

test('status lists an open point, and an answer whose source has changed', () => {
  const space = workspace({ ...bakery, 'features/F004-readme.md': '# F004: README\n\n- English or French, TBD\n' });
  space.pipe('accept and continue\n');
  space.replace('validation-contract.md', 'An order cannot be placed', 'No order is placed');
  expect(space.json('status').attention.slice(0, 2)).toMatchObject([
    { command: 'mission-tasks revise F004', concerns: [{ kind: 'open-point' }] },
    { feature: 'F001', concerns: [{ kind: 'source-changed' }, { kind: 'assumption' }] },
  ]);
});

const report = (...fixes) =>
  `# M1\n\n| AS-002 | FAIL | oversold |\n| AS-003 | FAIL | empty |\n\n## Recommended follow-up features (2)\n\n${fixes.join('\n\n')}\n`;

test.each([
  '**FU-1 — Lock the day (blocker, AS-002).** Count under a lock.',
  '**follow-up-lock-the-day**: Count under a lock, for AS-002.',
  '1. Lock the day. Count under a lock, for AS-002.',
])('the fix %j becomes one follow-up that inherits its parent', (fix) => {
  const space = workspace({ ...bakery, 'milestones/M1-scrutiny.md': report(fix) });
  space.run('answer', 'F001', '1: custom Our own way');
  space.run('answer', 'F001', 'accept');
  expect(space.json('task', 'follow-up', '--from', 'milestones/M1-scrutiny.md').fixes).toMatchObject([
    { parent: 'F001', feature: 'F005', created: true },
  ]);
  const spec = space.read('features/F005-lock-the-day.md');
  expect(spec).toMatch(
    /Pattern: Our own way[\s\S]*## Follow-up scope \(from M1-scrutiny.md\)[\s\S]*Count under a lock[\s\S]*## Definition of done[\s\S]*previously failing test/,
  );
  expect(new Set(spec.match(/AS-\d+/g))).toEqual(new Set(['AS-002']));
  expect(space.read('clarifications/F005-clarification.md')).toMatch(/^# F005 Clarification[\s\S]*Our own way/);
  expect(space.read('plan.md')).toContain('AS-003\n- F005 lock-the-day (depends: F001) — AS-002 [CLARIFIED]\n');
  const made = space.all();
  expect(space.json('task', 'follow-up', '--from', 'milestones/M1-scrutiny.md').fixes[0].created).toBe(false);
  expect(space.all()).toEqual(made);
  space.run('revise', 'F005', 'accept');
  expect(space.read('features/F005-lock-the-day.md').match(/Count under a lock/g)).toHaveLength(1);
});

test('an unclear parent is named among candidates, and a handoff belongs to its feature', () => {
  const space = workspace({
    ...bakery,
    'r.md': report('1. Tidy up. Everything.'),
    'handoffs/F003-handoff.md': '## Status\nPARTIAL\nSUGGESTED FOLLOWUP: Handle bounces. Retire dead addresses.\n',
  });
  space.pipe('accept and continue\n');
  expect(space.run('task', 'follow-up', '--from', 'r.md')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('unclear: F001, F002'),
  });
  expect(space.json('task', 'follow-up', 'F002', '--from', 'r.md', '--item', '1').fixes[0]).toMatchObject({
    parent: 'F002',
    feature: 'F005',
  });
  expect(space.json('task', 'follow-up', '--from', 'handoffs/F003-handoff.md').fixes[0]).toMatchObject({
    title: 'Handle bounces',
    parent: 'F003',
    feature: 'F006',
  });
});

test('an answer that is given for one feature is recorded for that one, and becomes its criterion', () => {
  const space = workspace({ ...cancelling, 'plan.md': cancelling['plan.md'].replace('booking', 'order') });
  space.pipe('1: custom JSON lines\n2: 6 hours\naccept and continue\n', 'decide');
  expect(space.read('decisions.md').match(/(?<=Applies to:\*\* ).*/g)).toEqual(['F003', 'F001']);
  expect(space.read('features/F003-export-orders-endpoint.md')).toMatch(/- \[ \] Open point .*: JSON lines/);
});

test.each(['Keep the choice in one place', 'Build nothing until'])('an open point stays open after "%s"', (words) => {
  const space = workspace({ 'plan.md': '- F001 export-orders-endpoint\n  - The format is TBD\n' });
  const [{ options }] = space.json('decide').questions;
  space.pipe(`1: ${options.find(({ text }) => text.startsWith(words)).letter}\naccept and continue\n`, 'decide');
  expect(space.read('features/F001-export-orders-endpoint.md')).toMatch(/decision D-001.*NEEDS CLARIFICATION/);
  expect(space.json('status').attention[0].concerns[0].kind).toBe('open-point');
});
