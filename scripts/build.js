import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { bundling, root } from './bundling.js';

const dist = join(root, 'dist');

const { build } = await import('esbuild').catch(() => {
  // npm runs this without the build tools for `npm install -g <git URL>`. Failing beats a command that is not there.
  console.error('mission-tasks cannot be built without its development dependencies.');
  console.error('To install it globally, run "npm pack <git URL>" and then "npm install -g" on the tarball.');
  process.exit(1);
});

/** The bundle holds other people's code, whose licences ask that their notices go with it. */
function noticesFor(inputs) {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  return [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
    const file = readdirSync(join(root, folder)).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(root, folder, file), 'utf8') : ''}`;
  });
}

rmSync(dist, { recursive: true, force: true });
// Built apart, since code shared with the library would come in more pieces, and the command would start later.
const { metafile } = await build({ ...bundling, entryPoints: ['source/cli.ts'], outdir: dist, metafile: true });
await build({ ...bundling, splitting: false, entryPoints: ['source/index.ts'], outdir: dist });
chmodSync(join(dist, 'cli.js'), 0o755);
writeFileSync(join(dist, 'THIRD-PARTY-NOTICES.txt'), noticesFor(Object.keys(metafile.inputs)).join('\n\n'));
if (!process.argv.includes('--no-types')) {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '--project', 'tsconfig.types.json'], { cwd: root, stdio: 'inherit' });
}
