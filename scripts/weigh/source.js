import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { bundling, root } from '../bundling.js';

/** Modules under `source/`, with the tables as they now stand. */
export async function importSource(...paths) {
  const folder = mkdtempSync(join(tmpdir(), 'weigh-'));
  const outfile = join(folder, 'source.mjs');
  const contents = paths.map((path) => `export * from './${path}';`).join('');
  try {
    await build({ ...bundling, splitting: false, stdin: { contents, resolveDir: join(root, 'source') }, outfile });
    return await import(pathToFileURL(outfile));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
