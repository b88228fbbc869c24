import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Failure } from '../failure.js';
import { readText } from './disk.js';

export function headOf(root: string): string {
  const { status, stdout } = spawnSync('git', ['rev-parse', '--verify', 'HEAD'], { cwd: root, encoding: 'utf8' });
  return status === 0 ? stdout.trim() : 'no-git';
}

export interface Run {
  readonly passed: boolean;
  /** How it ended, in words. */
  readonly ending: string;
  readonly output: string;
}

const mostOutput = 1_000_000;
const isWindows = process.platform === 'win32';

/** Runs a command in the system's shell. At the time limit, or when we exit, all that it started is stopped. */
export function runCommand(
  command: string,
  cwd: string,
  seconds: number,
  onOutput: (text: string) => void,
): Promise<Run> {
  return new Promise((resolve) => {
    const child = spawn(command, { cwd, shell: true, detached: !isWindows, stdio: ['ignore', 'pipe', 'pipe'] });
    let output = '';
    let ending: string | undefined;
    const stop = () => {
      if (child.pid === undefined) return;
      try {
        if (isWindows) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
        else process.kill(-child.pid, 'SIGKILL');
      } catch {
        // It has ended by itself.
      }
    };
    const timer = setTimeout(() => {
      ending = `stopped at the time limit of ${seconds} s`;
      stop();
      child.stdout.destroy();
      child.stderr.destroy();
    }, seconds * 1000);
    process.once('exit', stop);
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        output = (output + text).slice(-mostOutput);
        onOutput(text);
      });
    }
    child.on('error', (error) => {
      ending = `could not start: ${error.message}`;
    });
    // What it left running in the background would otherwise hold its output open.
    child.on('exit', stop);
    child.on('close', (code, signal) => {
      clearTimeout(timer);
      process.off('exit', stop);
      resolve({
        passed: code === 0 && !ending,
        ending: ending ?? (signal ? `ended by ${signal}` : `exit ${code}`),
        output,
      });
    });
  });
}

/** Opens a copy of the text in the person's editor. The copy stays until `discard`, so that a refusal loses nothing. */
export function editInEditor(name: string, text: string): { text: string; path: string; discard: () => void } {
  const editor = process.env.VISUAL || process.env.EDITOR;
  if (!editor)
    throw new Failure(
      'Neither $VISUAL nor $EDITOR is set. Set one, or use: brief edit --headless --field objective --content "…"',
    );
  const folder = mkdtempSync(join(tmpdir(), 'mission-tasks-'));
  const path = join(folder, name);
  writeFileSync(path, text);
  const { status } = spawnSync(`${editor} "${path}"`, { shell: true, stdio: 'inherit' });
  if (status !== 0)
    throw new Failure(`${editor} did not end normally, so the brief is unchanged. What it saved is in ${path}.`);
  return { text: readText(path) ?? '', path, discard: () => rmSync(folder, { recursive: true, force: true }) };
}
