import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { bundling, root } from '../bundling.js';
import { writeMission, writeOpenSpec } from './missions.js';
import { quantile, timeFirstFrame, timeKeys, timeRun } from './timing.js';

const { values } = parseArgs({
  options: { runs: { type: 'string', default: '7' }, 'skip-large': { type: 'boolean' } },
});
const cli = join(root, 'dist', 'cli.js');
const scratch = mkdtempSync(join(tmpdir(), 'mission-tasks-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

const peerHome = join(root, 'node_modules', '.cache', 'openspec');
const peer = join(peerHome, 'node_modules', '@fission-ai', 'openspec', 'bin', 'openspec.js');
if (!existsSync(peer)) {
  mkdirSync(peerHome, { recursive: true });
  execSync('npm install --prefix . --no-save --ignore-scripts --no-audit --no-fund @fission-ai/openspec@1.13.2', {
    cwd: peerHome,
    stdio: 'inherit',
  });
}

const theirs = join(scratch, 'openspec');
writeOpenSpec(theirs, 250);

/** Always in a new folder: some file systems create files slowly just after many were deleted. */
function newMission(count) {
  const workspace = mkdtempSync(join(scratch, 'mission-'));
  writeMission(workspace, count);
  return workspace;
}

let fresh;
let finished;

const peers = {
  '--version': () => timeRun(peer, ['--version'], theirs),
  'list --specs': () => timeRun(peer, ['list', '--specs'], theirs),
  'validate --specs': () => timeRun(peer, ['validate', '--specs', '--no-interactive'], theirs),
};

const acceptAll = (count) => {
  finished = newMission(count);
  return timeRun(cli, [], finished, 'accept and continue\n');
};

const measures = [
  ['--version', '--version', 0.4, () => timeRun(cli, ['--version'], fresh)],
  [
    'task score <path>',
    '--version',
    0.4,
    () => timeRun(cli, ['task', 'score', join('missions', 'bench', 'features', 'F007-reserve-a-tool.md')], fresh),
  ],
  ['task score F007', '--version', 0.4, () => timeRun(cli, ['task', 'score', 'F007'], fresh)],
  ['First question on screen', 'list --specs', 1, () => timeFirstFrame(cli, fresh)],
  ['accept and continue', 'validate --specs', 5, acceptAll],
  ['status, all pending', 'list --specs', 1, () => timeRun(cli, ['status'], fresh)],
  ['status, all clarified', 'list --specs', 1, () => timeRun(cli, ['status'], finished)],
  ['brief verify, all clarified', 'validate --specs', 1.5, () => timeRun(cli, ['brief', 'verify'], finished)],
];

/** Every measure once, then the peer, and round again: a slow spell of the machine falls on both. */
async function medians(count, runs, withPeer) {
  fresh = newMission(count);
  const steps = [
    ...measures.map(([name, , , run]) => [name, run]),
    ...(withPeer ? Object.entries(peers).map(([name, run]) => [`openspec ${name}`, run]) : []),
  ];
  const results = new Map(steps.map(([name]) => [name, []]));
  for (let round = 0; round < runs; round++) for (const [name, run] of steps) results.get(name).push(await run(count));
  const summary = (list) => ({
    time: quantile(
      list.map(({ time }) => time),
      0.5,
    ),
    megabytes: Math.max(...list.map(({ megabytes }) => megabytes)),
  });
  return new Map([...results].map(([name, list]) => [name, summary(list)]));
}

const small = await medians(250, Number(values.runs), true);

await build({
  ...bundling,
  splitting: false,
  entryPoints: ['scripts/bench/empty-app.jsx'],
  outfile: join(scratch, 'empty.mjs'),
});
const keys = { ours: [], empty: [], writing: [] };
for (let round = 0; round < 20; round++) {
  const times = await timeKeys(cli, newMission(250), 21);
  keys.ours.push(...times.slice(0, 20));
  keys.writing.push(times[20]);
  keys.empty.push(...(await timeKeys(join(scratch, 'empty.mjs'), scratch, 20)));
}

const large = values['skip-large'] ? undefined : await medians(2500, 3, false);

const verdict = (ratio, target) => `${ratio.toFixed(2)}× (${target}×, ${ratio <= target ? 'met' : 'missed'})`;
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, ${process.platform}\n`);
row('Measure', '250 features', 'Beside', 'Ratio (target)', '2,500 features', 'Growth (target)', 'Peak memory');
row(...Array(7).fill('---'));
for (const [name, against, target] of measures) {
  const [ours, other, big] = [small.get(name).time, small.get(`openspec ${against}`).time, large?.get(name)];
  const scale = big
    ? [`${big.time.toFixed(0)} ms`, verdict(big.time / ours, 12), big.megabytes ? `${big.megabytes.toFixed(0)} MB` : '']
    : ['', '', ''];
  row(
    name,
    `${ours.toFixed(0)} ms`,
    `openspec ${against}: ${other.toFixed(0)} ms`,
    verdict(ours / other, target),
    ...scale,
  );
}
const [ours, empty] = [quantile(keys.ours, 0.95), quantile(keys.empty, 0.95)];
row(
  'Enter to repaint, with the save (p95)',
  `${ours.toFixed(1)} ms`,
  `empty Ink app: ${empty.toFixed(1)} ms`,
  verdict(ours / empty, 2),
  '',
  '',
  '',
);
row(
  'Enter that writes the feature and opens the next',
  `${quantile(keys.writing, 0.5).toFixed(0)} ms`,
  ...Array(5).fill(''),
);
