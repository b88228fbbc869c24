import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Ink loads React's developer tools only when asked to, but a bundler follows the import all the same. */
const withoutDevtools = {
  name: 'without-devtools',
  setup(bundler) {
    bundler.onResolve({ filter: /^react-devtools-core$/ }, ({ path }) => ({ path, namespace: 'empty' }));
    bundler.onLoad({ filter: /./, namespace: 'empty' }, () => ({ contents: 'export default {};' }));
  },
};

/** Ink measures and restyles every character of every frame. For plain text these stand-ins give the same result sooner. */
const withFastPaths = {
  name: 'with-fast-paths',
  setup(bundler) {
    const folder = join(root, 'scripts', 'fast-paths');
    bundler.onResolve({ filter: /^string-width$/ }, ({ resolveDir }) =>
      resolveDir === folder ? undefined : { path: join(folder, 'string-width.js') },
    );
    bundler.onResolve({ filter: /^\.\/output\.js$/ }, ({ resolveDir }) =>
      resolveDir.endsWith(join('ink', 'build')) ? { path: join(folder, 'ink-output.js') } : undefined,
    );
  },
};

/** A table is searched as one string, which V8 also reads sooner than a literal for each row. */
const withRowsJoined = {
  name: 'with-rows-joined',
  setup(bundler) {
    bundler.onLoad({ filter: /-weights\.json$/ }, ({ path }) => ({
      contents: `export default [${JSON.stringify(JSON.parse(readFileSync(path, 'utf8')).join('|'))}];`,
    }));
    bundler.onLoad({ filter: /-trees\.json$/ }, ({ path }) => ({
      contents: `export default JSON.parse(${JSON.stringify(readFileSync(path, 'utf8'))});`,
    }));
  },
};

export const bundling = {
  absWorkingDir: root,
  bundle: true,
  splitting: true,
  minify: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  jsx: 'automatic',
  legalComments: 'none',
  // Ink's layout engine would load Node's whole HTTP client to "fetch" bytes that are already in the bundle.
  define: { 'process.env.NODE_ENV': '"production"', fetch: 'undefined' },
  banner: { js: "import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);" },
  plugins: [withoutDevtools, withFastPaths, withRowsJoined],
  logLevel: 'error',
};
