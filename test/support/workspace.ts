import { spawn, spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { onTestFinished } from 'vitest';

export const cli = resolve('dist', 'cli.js');

export function contentsOf(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name)).sort();
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path).split(sep).join('/'), readFileSync(path, 'utf8')]),
  );
}

/** A temporary workspace whose current mission, `m`, has these files. Without them it is empty. */
export function workspace(mission?) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'mission-tasks-test-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const path = (name) => join(root, 'missions', 'm', name);
  const write = (name, text) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), text);
  };
  for (const [name, text] of Object.entries(mission ? { '../CURRENT': 'm\n', ...mission } : {})) write(name, text);
  const pipe = (input, ...args) => spawnSync(process.execPath, [cli, ...args], { cwd: root, input, encoding: 'utf8' });
  const read = (name) => readFileSync(path(name), 'utf8');
  return {
    root,
    path,
    write,
    read,
    pipe,
    has: (name) => existsSync(path(name)),
    replace: (name, from, to) => write(name, read(name).replace(from, to)),
    run: (...args) => pipe('', ...args),
    json: (...args) => JSON.parse(pipe('', ...args, '--json').stdout),
    all: () => contentsOf(root),
    /** What other tools see: all but our private folder, with times left out. */
    visible: () =>
      Object.fromEntries(
        Object.entries(contentsOf(root))
          .filter(([name]) => !name.includes('.mission-tasks/'))
          .map(([name, text]) => [name, text.replace(/_Generated: \S+_/, '').replace(/"lines":"\w+"/, '')]),
      ),
    start: (args, { input = '', node = [], env = {} } = {}) =>
      new Promise((done) => {
        const child = spawn(process.execPath, [...node, cli, ...args], {
          cwd: root,
          env: { ...process.env, ...env },
          stdio: ['pipe', 'ignore', 'pipe'],
        });
        let stderr = '';
        child.stderr.on('data', (chunk) => {
          stderr += chunk;
        });
        child.stdin.on('error', () => {}).end(input);
        child.on('close', (status, signal) => done({ status, signal, stderr }));
      }),
  };
}

export const statesOf = (space) =>
  Object.fromEntries(space.json('status').features.map(({ id, state }) => [id, state]));
