import { chmodSync, readdirSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bakery, missionOf } from './support/missions.js';
import { contentsOf, statesOf, workspace } from './support/workspace.js';

const spec = 'features/F001-place-order.md';
const node = ['--import', pathToFileURL(resolve('test', 'support', 'faults.js')).href];

const faulty = (space, FAULT, at, input = 'accept and continue\n') =>
  space.start([], { input, node, env: { FAULT, FAULT_AT: String(at) } });

const changesIn = async (space, input?) =>
  Number(/changes: (\d+)/.exec((await faulty(space, 'count', 0, input)).stderr)[1]);

async function inParallel(items, work) {
  const queue = [...items];
  const worker = async () => {
    while (queue.length > 0) await work(queue.shift());
  };
  await Promise.all(Array.from({ length: Math.min(8, availableParallelism()) }, worker));
}

test('killed at any of 200 points of a bulk accept, a rerun ends with the same files', {
  timeout: 1_200_000,
}, async () => {
  const plan = Array.from(
    { length: 24 },
    (_, index) => `- F1${String(index).padStart(2, '0')} bake-loaf-${index}\n`,
  ).join('');
  const mission = { ...bakery, 'plan.md': bakery['plan.md'] + plan };
  const undisturbed = workspace(mission);
  const changes = await changesIn(undisturbed);
  const all = Array.from({ length: changes }, (_, index) => index + 1);
  const [points] = fc.sample(fc.shuffledSubarray(all, { minLength: 200, maxLength: 200 }), { seed: 6, numRuns: 1 });
  await inParallel(points, async (point) => {
    const space = workspace(mission);
    expect([point, (await faulty(space, 'kill', point)).status]).not.toEqual([point, 0]);
    // At the moment of death, a tag already vouches for whole files.
    const seen = contentsOf(space.path('.'));
    for (const { state, specPath, clarificationPath, tags } of missionOf(seen).features) {
      if (state === 'clarified' || state === 'auto') expect(seen[clarificationPath]).toMatch(/ -->\n$/);
      if (tags.length > 0) expect(seen[specPath]).toContain('mission-tasks:end');
    }
    expect([point, await space.start([], { input: 'accept and continue\n' })]).toMatchObject([point, { status: 0 }]);
    expect([point, space.visible()]).toEqual([point, undisturbed.visible()]);
  });
});

/** A workspace whose run died just after the spec had landed, and before the tag had. */
async function diedMidWrite() {
  for (let point = await changesIn(workspace(bakery), 'accept\n'); point > 0; point--) {
    const space = workspace(bakery);
    await faulty(space, 'kill', point, 'accept\n');
    if (space.read(spec) !== bakery[spec] && space.read('plan.md') === bakery['plan.md']) return space;
  }
}

test('a recovery never writes over other content', async () => {
  const space = await diedMidWrite();
  space.write('plan.md', '- F001 something-else\n');
  expect(space.run('status').stderr).toContain('was not finished');
  expect(space.visible()).toEqual(workspace({ ...bakery, 'plan.md': '- F001 something-else\n' }).visible());
});

test('a recovery does not finish a write whose first part was reverted', async () => {
  const space = await diedMidWrite();
  space.write(spec, bakery[spec]);
  expect(statesOf(space).F001).toBe('pending');
  expect(space.visible()).toEqual(workspace(bakery).visible());
});

test('a disk that fills at any write gives a clear error, keeps the answers and cuts no file short', async () => {
  await inParallel([1, 2, 3, 4, 5, 6, 7, 8], async (point) => {
    const space = workspace(bakery);
    await space.start(['answer', 'F001', '1: custom mine']);
    const before = space.visible();
    expect(await faulty(space, 'ENOSPC', point, 'accept\n')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('the disk is full'),
    });
    expect(space.visible()).toEqual(before);
    await space.start(['answer', 'F001', 'accept']);
    expect(space.read(spec)).toContain('Pattern: mine');
  });
});

test('a refusal by the system at any step leaves the feature whole or untouched', async () => {
  const finished = workspace(bakery);
  const changes = await changesIn(finished, 'accept\n');
  const untouched = workspace(bakery).visible();
  await inParallel(
    Array.from({ length: changes }, (_, index) => index + 1),
    async (point) => {
      const space = workspace(bakery);
      expect((await faulty(space, 'EACCES', point, 'accept\n')).stderr).toContain('permission was denied');
      expect([untouched, finished.visible()]).toContainEqual(space.visible());
    },
  );
});

test.skipIf(process.platform === 'win32')('file modes survive', () => {
  const space = workspace(bakery);
  chmodSync(space.path(spec), 0o600);
  chmodSync(space.path('plan.md'), 0o775);
  space.pipe('accept\n');
  expect([spec, 'plan.md'].map((name) => statSync(space.path(name)).mode & 0o777)).toEqual([0o600, 0o775]);
  expect(statesOf(space).F001).toBe('clarified');
});

test("runs at the same time lose none of each other's work", async () => {
  const space = workspace(bakery);
  const runs = [
    ...['F002', 'F003', 'F004'].map((id) => ['answer', id, 'accept']),
    ...[1, 2, 3].map((number) => ['answer', 'F001', `${number}: custom from ${number}`]),
    ...['Rye', 'Spelt'].map((title) => ['task', 'add', '--title', title]),
  ];
  expect((await Promise.all(runs.map((args) => space.start(args)))).map(({ status }) => status)).toEqual(
    runs.map(() => 0),
  );
  expect(statesOf(space)).toEqual({
    F001: 'paused',
    F002: 'clarified',
    F003: 'clarified',
    F004: 'clarified',
    F005: 'pending',
    F006: 'pending',
  });
  expect(space.read('plan.md').match(/\[CLARIFIED\]/g)).toHaveLength(3);
  expect(
    space
      .json('questions', 'F001')
      .questions.slice(0, 3)
      .map(({ answer }) => answer.text),
  ).toEqual(['from 1', 'from 2', 'from 3']);
});

test.each([
  ['a spec that is not UTF-8', spec, Buffer.from('# F001: caf\xe9\n', 'latin1'), /F001-place-order.md.* is not UTF-8/],
  ['a plan in UTF-16', 'plan.md', Buffer.from(bakery['plan.md'], 'utf16le'), /plan.md is not UTF-8/],
  [
    'a spec with conflict markers',
    spec,
    '# F001\n<<<<<<< HEAD\na\n=======\nb\n>>>>>>> other\n',
    /F001-place-order.md:2: has merge conflict/,
  ],
  [
    'a plan with conflict markers',
    'plan.md',
    '- F001 a-b\n<<<<<<< HEAD\n=======\n>>>>>>> other\n',
    /plan.md:2: has merge conflict/,
  ],
  ['a file past the size limit', 'plan.md', 'x'.repeat(3 * 1024 * 1024), /larger than the limit of 2 MB/],
  [
    'a plan past the feature limit',
    'plan.md',
    Array.from({ length: 10_001 }, (_, index) => `- F${index + 1} a-b\n`).join(''),
    /the limit is 10000/,
  ],
  ['a spec nested past the limit', spec, `# F001\n${'> '.repeat(40)}x\n`, /F001-place-order.md.*nested more than 32/],
  ['damaged saved answers', '.mission-tasks/answers/F1.json', '{"version":1,', /F1.json is not valid JSON/],
  ['answers from a newer release', '.mission-tasks/answers/F1.json', '{"version":2}', /newer mission-tasks/],
])('%s is refused by name', (_, name, content, message) => {
  const space = workspace({ ...bakery, [name]: content });
  const before = space.all();
  expect(space.run('answer', 'F001', 'accept')).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  expect(space.all()).toEqual(before);
});

test('a bulk accept goes on past a spec that cannot be written, and says so', () => {
  const space = workspace({ ...bakery, 'features/F002-a.md': '# A\n', 'features/F002-b.md': '# B\n' });
  expect(space.pipe('accept and continue\n').stdout).toMatch(/F002-b.md:1: has the same id/);
  expect(statesOf(space)).toEqual({ F001: 'clarified', F002: 'pending', F003: 'auto', F004: 'auto' });
});

test.skipIf(process.platform === 'win32').each(['clarifications', '.mission-tasks', 'features'])(
  'a link at %s leads no write outside the workspace',
  (name) => {
    const [space, outside] = [workspace(bakery), workspace()];
    rmSync(space.path(name), { recursive: true, force: true });
    symlinkSync(outside.root, space.path(name));
    expect(space.run('answer', 'F001', 'accept')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('outside the workspace'),
    });
    expect(readdirSync(outside.root)).toEqual([]);
  },
);

test('CURRENT cannot point out of missions/', () => {
  const space = workspace({ ...bakery, '../CURRENT': '../elsewhere', '../../elsewhere/plan.md': '- F001 a-b\n' });
  expect(space.pipe('accept\n')).toMatchObject({ status: 1, stderr: expect.stringContaining('missions/CURRENT:1') });
});

test('front matter is never run, and control characters never reach the terminal', () => {
  const script = "---js\n{ status: require('fs').writeFileSync('ran', '') }\n---\n# F001: Bell\u0007 \u001B[2J\u009B\n";
  const space = workspace({ ...bakery, [spec]: script });
  writeFileSync(space.path('description.md'), script);
  const outputs = [['status'], ['status', '--json'], ['questions'], ['brief', 'show'], ['task', 'score', 'F001']].map(
    (args) => space.run(...args),
  );
  expect(outputs.map(({ stdout, stderr }) => stdout + stderr).join('')).not.toMatch(/[^\P{Cc}\n]/u);
  expect(outputs[3].stderr).toContain('front matter must be YAML');
  expect(space.has('../../ran')).toBe(false);
});
