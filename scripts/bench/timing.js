import { spawnSync } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { spawn } from '@lydell/node-pty';

// Extra certificates slow every Node start, and under CI the empty Ink app would not draw.
const { NODE_EXTRA_CA_CERTS, CI, ...inherited } = process.env;
const env = { ...inherited, OPENSPEC_TELEMETRY: '0', DO_NOT_TRACK: '1', TERM: 'xterm-256color' };
const peakMemory = fileURLToPath(new URL('peak-memory.cjs', import.meta.url));

export const quantile = (values, share) => [...values].sort((a, b) => a - b)[Math.ceil(share * values.length) - 1];

/** Wall time and peak memory of one run to its end. */
export function timeRun(script, args, cwd, input = '') {
  const started = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ['--require', peakMemory, script, ...args], {
    cwd,
    env,
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw new Error(`${args.join(' ')} exited ${status}: ${stderr}`);
  return { time: performance.now() - started, megabytes: Number(/peak (\d+)/.exec(stderr)[1]) / 1024 };
}

/** Starts a program in a pseudo-terminal. `until` resolves with the milliseconds until its output holds a text. */
function inTerminal(script, cwd) {
  const child = spawn(process.execPath, [script], { cols: 80, rows: 24, cwd, env });
  const until = (text) =>
    new Promise((done) => {
      const started = performance.now();
      let output = '';
      const listener = child.onData((data) => {
        output += data;
        if (!output.includes(text)) return;
        listener.dispose();
        done(performance.now() - started);
      });
    });
  const close = () => new Promise((done) => child.onExit(done) && child.kill('SIGKILL'));
  return { child, until, close };
}

export async function timeFirstFrame(script, cwd) {
  const started = performance.now();
  const { until, close } = inTerminal(script, cwd);
  await until('? help');
  const time = performance.now() - started;
  await close();
  return { time };
}

/** The time from each Enter to the end of the frame that it causes. Ink closes every frame with this sequence. */
export async function timeKeys(script, cwd, count) {
  const { child, until, close } = inTerminal(script, cwd);
  await until('? help');
  // Nobody answers the first question in a tenth of a second, and a frame drawn meanwhile must not count as a repaint.
  await pause(300);
  const times = [];
  while (times.length < count) {
    await pause(100);
    const painted = until('\u001B[?2026l');
    child.write('\r');
    times.push(await painted);
  }
  await close();
  return times;
}
