import type { Files } from '../documents/files.js';
import { splitLines } from '../documents/lines.js';
import type { Command } from './commands.js';
import type { Fact } from './facts.js';

interface Manifest {
  readonly file: string;
  readonly language: string;
  /** Captures a dependency's name on one line. */
  readonly dependency: RegExp;
  readonly test: (text: string, beside: readonly string[]) => string | undefined;
}

const manifests: readonly Manifest[] = [
  {
    file: 'package.json',
    language: 'Node.js',
    dependency: /^\s*"(?!version"|node"|npm")([@\w./-]+)":\s*"(?:[\^~>=]*\d|latest|\*|workspace:)/,
    test(text, beside) {
      if (!/"test":\s*"(?!echo)/.test(text)) return undefined;
      return `${beside.includes('pnpm-lock.yaml') ? 'pnpm' : beside.includes('yarn.lock') ? 'yarn' : 'npm'} test`;
    },
  },
  {
    file: 'pyproject.toml',
    language: 'Python',
    dependency: /^\s+"([\w-]+)(?:[[<>=~"])/,
    test: (text, beside) =>
      text.includes('pytest') ? `${beside.includes('uv.lock') ? 'uv run ' : ''}pytest` : undefined,
  },
  { file: 'go.mod', language: 'Golang', dependency: /^(?:require)?\s+(\S+) v\d\S*$/, test: () => 'go test ./...' },
  {
    file: 'Cargo.toml',
    language: 'Rust',
    dependency: /^(?!version|edition|rust-)([\w-]+) = (?:"\d|\{)/,
    test: () => 'cargo test',
  },
  {
    file: 'pubspec.yaml',
    language: 'Dart',
    dependency: /^ {2}(?!sdk)(\w+):/,
    test: (text) => (/^\s*flutter:/m.test(text) ? 'flutter test' : 'dart test'),
  },
  {
    file: 'Gemfile',
    language: 'Ruby',
    dependency: /^\s*gem ["']([\w-]+)/,
    test: (text) => (/^\s*gem ["']rspec/m.test(text) ? 'bundle exec rspec' : undefined),
  },
];

/** What the repository's manifests declare: its language, libraries and test command. */
export function manifestFacts(files: Files, toRoot: string) {
  const found = { stack: [] as Fact[], libraries: [] as Fact[], commands: [] as Command[] };
  const beside = files.list(toRoot.replace(/\/$/, '') || '.');
  for (const manifest of manifests.filter(({ file }) => beside.includes(file))) {
    const file = toRoot + manifest.file;
    const text = files.read(file) ?? '';
    const fact = (words: string, line: number, quote: string, label?: string): Fact => ({
      text: words,
      label,
      sections: [],
      basis: 'convention',
      rank: 1,
      source: { file, line, quote },
    });
    const lines = splitLines(text);
    found.stack.push(fact(manifest.language, 1, lines[0]?.raw.slice(0, 80) ?? '', 'Language'));
    for (const [index, { raw }] of lines.entries()) {
      const name = manifest.dependency.exec(raw)?.[1];
      if (name) found.libraries.push(fact(name, index + 1, name));
    }
    const test = manifest.test(text, beside);
    if (test) found.commands.push({ purpose: 'test', text: test });
  }
  return found;
}
