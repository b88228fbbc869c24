import matter from 'gray-matter';
import { parseDocument } from 'yaml';
import { Failure } from '../failure.js';
import { escapeCell, escapeText, oneLine, unescapeText } from './escape.js';
import { type Files, spelledAs } from './files.js';
import {
  appendLines,
  conflictAdvice,
  conflictLine,
  frontMatterLength,
  type Line,
  scan,
  spliceLines,
  splitLines,
} from './lines.js';
import { plain } from './prose.js';

const sections = {
  objective: { heading: 'Objective', named: /^(?:objectives?|goals?|problem)\b/i },
  context: { heading: 'Context', named: /^(?:context|constraints|background)\b/i },
  approach: { heading: 'Approach', named: /^approach\b/i },
  out_of_scope: { heading: 'Out of scope', named: /^(?:out[ -]of[ -]scope|non-goals)\b/i },
  risks: { heading: 'Risks', named: /^risks?\b/i },
  rollback: { heading: 'Rollback', named: /^rollback\b/i },
};

type Section = keyof typeof sections;

export const fieldNames = ['title', 'surface_type', 'description', ...(Object.keys(sections) as Section[])] as const;

export type Field = (typeof fieldNames)[number];

export const surfaceTypes = ['ui', 'api', 'job', 'cli'];

/** The head of a mission, from `description.md`. */
export interface Description {
  readonly file: string;
  readonly text: string;
  /** As stored; a mission that has never had one has none. */
  readonly status?: string;
  readonly fields: Readonly<Record<Field, string>>;
  /** Everything below the title, as written. */
  readonly body: readonly string[];
}

function frontMatterOf(file: string, text: string): Record<string, unknown> {
  const lines = splitLines(text);
  const length = frontMatterLength(lines);
  if (length === 0) return {};
  // gray-matter runs front matter that names a script language, so it is only ever shown YAML.
  if (!/^---(?:ya?ml)?\s*$/.test(lines[0]?.raw ?? ''))
    throw new Failure(`${file}:1: front matter must be YAML. Start it with a plain "---".`);
  try {
    const yaml = (source: string) => {
      const document = parseDocument(source);
      if (document.errors[0]) throw document.errors[0];
      return document.toJS() ?? {};
    };
    return matter(['---', ...lines.slice(1, length).map(({ raw }) => raw)].join('\n'), { engines: { yaml } }).data;
  } catch (error) {
    throw new Failure(
      `${file}:1: the front matter is not valid YAML (${(error as Error).message.split(/ at line|\n/)[0]}). Mend it, then try again.`,
    );
  }
}

const titleIn = (lines: readonly Line[]) =>
  [lines.find(({ heading }) => heading)].find((line) => line?.heading?.depth === 1);

const endOfHeading = ({ number, raw }: Line) => (/^\s*#/.test(raw) ? number : number + 1);

/** The first and last line of a field's text, or nothing where its heading is missing. */
function spanOf(lines: readonly Line[], field: Section | 'description'): [number, number] | undefined {
  const title = titleIn(lines);
  const head =
    field === 'description'
      ? title
      : lines.find((line) => line !== title && sections[field].named.test(plain(line.heading?.text ?? '')));
  if (!head && field !== 'description') return undefined;
  const first = (head ? endOfHeading(head) : frontMatterLength(lines)) + 1;
  const depth = field === 'description' ? 6 : (head?.heading?.depth ?? 2);
  const next = lines.slice(first - 1).find(({ heading }) => heading && heading.depth <= depth);
  return [first, next ? next.number - 1 : lines.length];
}

export const comments = /<!--(?:[^<]|<(?!!--))*?-->/g;

const rawText = (lines: readonly Line[], [first, last]: [number, number]) =>
  lines
    .slice(first - 1, last)
    .map(({ raw }) => raw)
    .join('\n');

export function readDescription(files: Files): Description {
  const file = spelledAs(files, 'description.md');
  const text = files.read(file) ?? '';
  const conflict = conflictLine(text);
  if (conflict) throw new Failure(`${file}:${conflict}: ${conflictAdvice}`);
  const data = frontMatterOf(file, text);
  const { lines } = scan(text);
  const stored = (key: string) =>
    typeof data[key] === 'string' || typeof data[key] === 'number' ? String(data[key]) : undefined;
  const textOf = (field: Field) => {
    if (field === 'surface_type') return stored(field) ?? '';
    if (field === 'title') return stored(field) ?? plain(titleIn(lines)?.heading?.text ?? '');
    const span = spanOf(lines, field);
    return span ? unescapeText(rawText(lines, span).replace(comments, '').trim()) : '';
  };
  return {
    file,
    text,
    status: stored('status')?.toLowerCase(),
    fields: Object.fromEntries(fieldNames.map((field) => [field, textOf(field)])) as Record<Field, string>,
    body: lines.slice((spanOf(lines, 'description')?.[0] ?? 1) - 1).map(({ raw }) => raw),
  };
}

/** Sets one key, keeping the comments and the other values as they are written. */
export function withFrontMatter(text: string, key: string, value: string): string {
  const lines = splitLines(text);
  const length = frontMatterLength(lines);
  const document = parseDocument(
    lines
      .slice(1, Math.max(1, length - 1))
      .map(({ raw }) => raw)
      .join('\n'),
  );
  document.set(key, oneLine(value));
  const yaml = document.toString({ lineWidth: 0, flowCollectionPadding: false }).trimEnd().split('\n');
  return length > 0 ? spliceLines(text, 2, length - 1, yaml) : spliceLines(text, 1, 0, ['---', ...yaml, '---', '']);
}

/** A person's lines, made inert. A plain list stays a list. */
export const inertLines = (content: string) =>
  splitLines(content.trim()).map(({ raw }) => {
    const [, lead = '', rest = ''] = /^(\s*(?:[-*] (?=[\p{L}\d"`]))?)(.*)$/su.exec(raw) ?? [];
    return (lead + escapeText(rest)).trimEnd();
  });

/** The description with one field replaced. Comments inside that field, and all else, stay. */
export function withField(text: string, field: Field, content: string): string {
  if (field === 'surface_type') return withFrontMatter(text, field, content);
  const { lines } = scan(text);
  if (field === 'title') {
    const title = titleIn(lines);
    const start = frontMatterLength(lines) + 1;
    const heading = `# ${escapeCell(content)}`;
    const headed = title
      ? spliceLines(text, title.number, endOfHeading(title), [heading])
      : spliceLines(text, start, start - 1, start > 1 ? ['', heading] : [heading, '']);
    return lines.some(({ kind, raw }) => kind === 'front-matter' && raw.startsWith('title:'))
      ? withFrontMatter(headed, field, content)
      : headed;
  }
  const span = spanOf(lines, field);
  const fresh = inertLines(content);
  if (!span)
    return fresh.length > 0 && field !== 'description'
      ? appendLines(text, [`## ${sections[field].heading}`, '', ...fresh])
      : text;
  const kept = (rawText(lines, span).match(comments) ?? []).flatMap((comment) => [...comment.split('\n'), '']);
  const body = ['', ...kept, ...fresh, ...(fresh.length > 0 && span[1] < lines.length ? [''] : [])];
  return spliceLines(text, span[0], span[1], body);
}
