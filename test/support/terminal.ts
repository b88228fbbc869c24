import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { expect, onTestFinished, vi } from 'vitest';
import { cli } from './workspace.js';

/** The built command in a real pseudo-terminal, with an emulator that shows what a person would see. */
export function terminal(cwd, args = [], { cols = 80, rows = 24, env = {} } = {}) {
  const emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const child = spawn(process.execPath, [cli, ...args], {
    cols,
    rows,
    cwd,
    env: { ...process.env, TERM: 'xterm-256color', CI: 'true', FORCE_COLOR: '1', NO_COLOR: '', ...env },
  });
  let raw = '';
  let running = true;
  child.onData((data) => {
    raw += data;
    emulator.write(data);
  });
  const exited = new Promise((done) =>
    child.onExit(({ exitCode }) => {
      running = false;
      done(exitCode);
    }),
  );
  onTestFinished(() => running && child.kill('SIGKILL'));
  const screen = () => {
    const { active } = emulator.buffer;
    return Array.from({ length: emulator.rows }, (_, row) =>
      active
        .getLine(active.baseY + row)
        ?.translateToString(true)
        .trimEnd(),
    ).join('\n');
  };
  const sees = (text) => vi.waitFor(() => expect(screen()).toMatch(text), { timeout: 30_000, interval: 20 });
  return {
    emulator,
    exited,
    screen,
    sees,
    raw: () => raw,
    kill: (signal) => child.kill(signal),
    async type(keys, expected?) {
      child.write(keys);
      if (expected) await sees(expected);
    },
    resize(width, height) {
      emulator.resize(width, height);
      child.resize(width, height);
    },
  };
}
