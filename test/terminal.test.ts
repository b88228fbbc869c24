import { expect, test } from 'vitest';
import { bakery } from './support/missions.js';
import { terminal } from './support/terminal.js';
import { statesOf, workspace } from './support/workspace.js';

const spec = 'features/F001-place-order.md';

async function opened(space, args = [], options = {}) {
  const session = terminal(space.root, args, options);
  await session.sees('? help');
  return session;
}

test('Enter alone walks a feature, and the last score on screen is the score of its spec', async () => {
  const space = workspace(bakery);
  const session = await opened(space);
  await session.type('\r'.repeat(20), 'Enter writes these 20');
  const [, shown] = /→ (\d+)/.exec(session.screen());
  expect(session.screen().match(/F001 Place an order/g)).toHaveLength(1);
  expect(space.has('clarifications')).toBe(false);
  await session.type('\r', 'F002 order list page');
  expect(space.json('task', 'score', 'F001').score).toBe(Number(shown));
  await session.type('stop\r', 'Clarified F001.');
  expect(await session.exited).toBe(0);
  expect(session.emulator.buffer.active.type).toBe('normal');
});

test('replies that are typed fast or pasted are each taken whole', async () => {
  const space = workspace(bakery);
  const session = await opened(space);
  await session.type('\u001B[200~1: a\r2: custom é 面包\r\u001B[201~', '> 1: a · 2: custom é');
  await session.type('\raccept\rskip\raccept and continue\r', 'Took the recommended answers for 1 feature');
  expect(statesOf(space)).toEqual({ F001: 'clarified', F002: 'skipped', F003: 'clarified', F004: 'auto' });
  expect(space.read(spec)).toContain('Data shape: é 面包');
});

test.each([
  ['Ctrl-C', (session) => session.type('\u0003'), 130],
  ['SIGTERM', (session) => session.kill('SIGTERM'), 143],
  ['SIGKILL', (session) => session.kill('SIGKILL'), undefined],
])('after %s the next run opens at the same question', async (_, end, code) => {
  const space = workspace(bakery);
  const session = await opened(space);
  await session.type('next\rb\r', 'Round B · 12 of 20');
  await end(session);
  const exitCode = await session.exited;
  if (code) {
    await expect.poll(() => session.emulator.buffer.active.type).toBe('normal');
    expect([exitCode, session.emulator.modes.bracketedPasteMode]).toEqual([code, false]);
    expect(session.raw().lastIndexOf('\u001B[?25h')).toBeGreaterThan(session.raw().lastIndexOf('\u001B[?25l'));
  }
  expect((await opened(space)).screen()).toContain('Round B · 12 of 20');
});

test('after a resize the screen is as if it had started at that size', async () => {
  const space = workspace(bakery);
  const session = await opened(space, [], { cols: 140, rows: 40 });
  for (const [cols, rows] of [
    [80, 24],
    [50, 14],
    [140, 40],
  ]) {
    const fresh = await opened(space, [], { cols, rows });
    if (cols >= 80) await fresh.sees('For +15, type rollback');
    session.resize(cols, rows);
    await expect.poll(session.screen, { timeout: 20_000 }).toBe(fresh.screen());
  }
  expect(session.raw()).not.toContain('\u001B[3J');
});

test('edits made while the wizard is open survive', async () => {
  const space = workspace(bakery);
  const session = await opened(space);
  await session.type('b\r', '2 of 10');
  space.replace('plan.md', /$/, '- F005 added-meanwhile\n');
  space.replace(spec, /$/, '\nA late remark.\n');
  await session.type('accept\r', 'F002 order list page');
  expect(space.read('plan.md')).toMatch(/\[CLARIFIED\][\s\S]*F005 added-meanwhile/);
  expect(space.read(spec)).toMatch(/A late remark\.[\s\S]*## Definition of done/);
});

test('NO_COLOR draws no colour', async () => {
  const colour = /\[3[0-7]m/;
  expect((await opened(workspace(bakery))).raw()).toMatch(colour);
  expect((await opened(workspace(bakery), [], { env: { NO_COLOR: '1' } })).raw()).not.toMatch(colour);
});

test('revise opens on the review, with the answers in place', async () => {
  const space = workspace(bakery);
  space.run('answer', 'F001', '2: b, accept');
  const session = await opened(space, ['revise', 'F001']);
  expect(session.screen()).toMatch(/Data shape +b chosen/);
  await session.type('8: custom Under 1 s\r\r', 'Clarified F001');
  expect(space.read(spec)).toContain('Performance budget: Under 1 s');
});

test('decide records an answer', async () => {
  const space = workspace(bakery);
  const session = await opened(space, ['decide']);
  await session.type('*\r', '1 decided');
  await session.type('stop\r', 'Recorded 1 decision');
  expect(space.read('decisions.md')).toContain('## D-001');
});

test('with no mission it offers a brief, which leads into the wizard', async () => {
  const space = workspace();
  const session = terminal(space.root);
  await session.sees('Type a or b');
  await session.type('a\r', 'What is it called?');
  await session.type('Oven timer\rd\rNo burnt bread.\r\rA baker can start a timer.\r\r\r\r\r\r\r', 'Does this capture');
  await session.type('yes\rStart a timer AS-001\r\r', 'F001 Start a timer');
  await session.type('accept\r', 'Clarified F001.');
  expect(space.json('brief', 'show').tasks).toMatchObject([{ state: 'clarified' }]);
});

test('the demo works on a scratch copy, and resumes', async () => {
  const space = workspace();
  const env = { TMPDIR: space.root, TEMP: space.root };
  await (await opened(space, ['demo'], { env })).type('\r\rstop\r', "The demo's files");
  expect((await opened(space, ['demo'], { env })).screen()).toMatch(/tool-shed[\s\S]*3 of 10/);
});
