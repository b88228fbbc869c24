// Packs the package, installs the tarball outside the checkout, and uses the command and the library from there.
import { execFileSync, execSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from './bundling.js';

const scratch = mkdtempSync(join(tmpdir(), 'mission-tasks-package-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const project = join(scratch, 'project');
const env = { ...process.env, TMPDIR: scratch, TEMP: scratch };
const shell = (command, cwd, input) => execSync(command, { cwd, env, input, encoding: 'utf8' });

function check(what, holds) {
  if (!holds) throw new Error(`From the tarball, this does not hold: ${what}`);
  console.log(`ok: ${what}`);
}

shell(`npm pack --silent --pack-destination "${scratch}"`, root);
const tarball = join(
  scratch,
  readdirSync(scratch).find((name) => name.endsWith('.tgz')),
);
mkdirSync(project);
writeFileSync(join(project, 'package.json'), '{ "type": "module", "private": true }\n');
shell(`npm install --no-audit --no-fund --engine-strict "${tarball}"`, project);

const demo = JSON.parse(shell('npx --no -- mission-tasks demo --json', project, 'accept and continue\n'));
check('the demo clarifies all 12 features', demo.written.length + demo.accepted.length === 12);

const usage = [
  "import { type BriefScore, scoreTaskBrief } from 'mission-tasks';",
  "const result: BriefScore = scoreTaskBrief('## Risks');",
  '// @ts-expect-error',
  'const wrong: string = result.score;',
  'console.log(wrong);',
];
writeFileSync(join(project, 'use.ts'), usage.join('\n'));
const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
execFileSync(process.execPath, [tsc, '--strict', '--module', 'nodenext', '--target', 'es2022', 'use.ts'], {
  cwd: project,
  stdio: 'inherit',
});
check(
  'the library imports with its types',
  execFileSync(process.execPath, ['use.js'], { cwd: project, encoding: 'utf8' }).includes('15'),
);
