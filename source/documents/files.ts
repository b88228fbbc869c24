/** A read-only view of a mission folder. Paths are relative to it and always use `/`. */
export interface Files {
  read(path: string): string | undefined;
  /** The names in a folder, sorted; none when it does not exist. */
  list(folder: string): readonly string[];
}

/** One planned change to a file. `null` stands for "no such file". */
export interface Edit {
  readonly path: string;
  readonly before: string | null;
  readonly after: string | null;
}

export interface Source {
  readonly file: string;
  readonly line: number;
  readonly quote: string;
}

export interface Problem {
  readonly kind: 'dependency' | 'plan' | 'spec' | 'conflict';
  readonly file: string;
  readonly line: number;
  readonly message: string;
}

export const describeProblem = ({ file, line, message }: Omit<Problem, 'kind'>) => `${file}:${line}: ${message}`;

export const edit = (files: Files, path: string, after: string | null): Edit => ({
  path,
  before: files.read(path) ?? null,
  after,
});

/** Steps that each see the files as the earlier ones leave them, as one set of edits. */
export function inTurn(files: Files, steps: readonly ((files: Files) => readonly Edit[])[]): Edit[] {
  const edits = new Map<string, Edit>();
  for (const step of steps) {
    for (const { path, after } of step(overlay(files, [...edits.values()]))) edits.set(path, edit(files, path, after));
  }
  return [...edits.values()];
}

export function memoryFiles(contents: Readonly<Record<string, string>>): Files {
  return overlay(
    { read: () => undefined, list: () => [] },
    Object.entries(contents).map(([path, after]) => ({ path, before: null, after })),
  );
}

/** The files as they would be after the edits. */
export function overlay(files: Files, edits: readonly Edit[]): Files {
  const changed = new Map(edits.map(({ path, after }) => [path, after]));
  return {
    read: (path) => (changed.has(path) ? (changed.get(path) ?? undefined) : files.read(path)),
    list(folder) {
      const prefix = folder === '.' ? '' : `${folder}/`;
      const names = new Set(files.list(folder));
      for (const [path, after] of changed) {
        if (!path.startsWith(prefix)) continue;
        const [name = '', ...deeper] = path.slice(prefix.length).split('/');
        if (after !== null) names.add(name);
        else if (deeper.length === 0) names.delete(name);
      }
      return [...names].sort();
    },
  };
}

/** Finds a name whatever its letter case, preferring the exact one. */
export function spelledAs(files: Files, name: string): string {
  const names = files.list('.');
  return names.includes(name) ? name : (names.find((other) => other.toLowerCase() === name.toLowerCase()) ?? name);
}

/** "plan.md:4, 9; tech-decisions.md:12" */
export function placesOf(sources: readonly Source[]): string {
  const linesIn = (file: string) => new Set(sources.flatMap((source) => (source.file === file ? source.line : [])));
  return [...new Set(sources.map(({ file }) => file))]
    .map((file) => `${file}:${[...linesIn(file)].join(', ')}`)
    .join('; ');
}
