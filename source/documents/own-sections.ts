import { fingerprint } from './digest.js';
import { appendLines, type Line, scan, spliceLines } from './lines.js';
import { remembering } from './memo.js';
import { type Tag, tagsIn } from './tags.js';

const beginMarker = '<!-- mission-tasks:begin -->';
const endMarker = /^\s*<!-- mission-tasks:end v1 lines=([a-z\d]*) -->\s*$/;
const endLine = (prints: string) => `<!-- mission-tasks:end v1 lines=${prints} -->`;

/** Ticks, moved marks and a formatter's spacing do not make a line someone else's. */
const printOf = remembering((line) =>
  fingerprint(
    line
      .replace(/\[[xX]\]|(?:←|<-)\s*chosen|\((?:default|safest; not confirmed)\)/g, '')
      .replace(/^\s*[-+]|[\s*_\\]/g, ''),
  ),
);

const hasContent = (line: string) => !/^\s*(?:---|\*\*\*)?\s*$/.test(line);

/** The fingerprints of the lines that we write, by which a later run tells them from a person's. */
export const printsOf = (lines: readonly string[]) => [...new Set(lines.filter(hasContent).map(printOf))].join('');

const labelOf = (line: string) => /^- (?!\[)([^:]{1,60}):/.exec(line)?.[1];

const isOursBy = (prints: string) => {
  const known = new Set(prints.match(/.{6}/g));
  return (line: string) => known.has(printOf(line));
};

/** New lines, with every run that a person added to the old ones kept after the nearest line that survives. */
export function keepAdditions(old: readonly string[], prints: string, fresh: readonly string[]): string[] {
  const isOurs = isOursBy(prints + printsOf(fresh));
  const places = new Map<string, number>();
  for (const [index, line] of fresh.entries()) {
    if (hasContent(line)) places.set(printOf(line), places.has(printOf(line)) ? -1 : index);
  }
  const result = fresh.map((line) => [line]);
  const opening: string[] = [];
  let target = opening;
  let run: string[] = [];
  const flush = () => {
    while (run.at(-1)?.trim() === '') run.pop();
    if (run.some(hasContent)) target.push(...run);
    run = [];
  };
  for (const line of old) {
    if (!hasContent(line) || !isOurs(line)) {
      run.push(line);
      continue;
    }
    flush();
    const place =
      result[
        places.get(printOf(line)) ??
          fresh.findIndex((other) => labelOf(other) !== undefined && labelOf(other) === labelOf(line))
      ];
    if (place?.[0] && /^\s*[-*] \[[xX]\]/.test(line)) place[0] = place[0].replace('[ ]', '[x]');
    target = place ?? target;
  }
  flush();
  return [...opening, ...result.flat()];
}

/** Our sections, by line numbers and by offsets. Only what stands before a marker decides whether it is in a code block. */
function locate(text: string) {
  const marker = text.lastIndexOf(beginMarker);
  const isBegin = ({ kind, raw }: Line) => kind === 'prose' && raw.trim() === beginMarker;
  const begin = marker < 0 ? undefined : scan(text.slice(0, marker + beginMarker.length)).lines.find(isBegin);
  if (!begin) return undefined;
  const below = text.slice(begin.start).split(/\r\n|[\r\n]/);
  const end = below.findIndex((line) => line.includes('mission-tasks:end') && endMarker.test(line));
  const length = end < 0 ? below.length : end + 1;
  return {
    first: begin.number,
    last: begin.number + length - 1,
    before: text.slice(0, begin.start),
    inner: below.slice(1, end < 0 ? undefined : end),
    after: below.slice(length),
    prints: endMarker.exec(below[end] ?? '')?.[1] ?? '',
  };
}

/** The spec with our sections emptied. Line numbers still hold. */
export function withoutOwnSections(text: string): string {
  const own = locate(text);
  if (!own) return text;
  return own.after.some(Boolean)
    ? own.before + ['\r\n'.repeat(own.last - own.first), ...own.after].join('\r\n')
    : own.before;
}

export const firstOwnLine = (text: string) => locate(text)?.first;

export const ownLines = (text: string) => locate(text)?.inner;

/** A feature that the plan does not list keeps its tag among our sections. */
export const statusLine = (tag: string) => `Status: ${tag}`;

export const ownTags = (text: string): Tag[] =>
  (text.includes('Status: [') ? (ownLines(text) ?? []) : [])
    .filter((line) => line.startsWith('Status: ['))
    .flatMap((line) => tagsIn(line));

/** Appends our sections, or replaces those already there. Everything around them stays byte for byte. */
export function withOwnSections(text: string, fresh: readonly string[]): string {
  const own = locate(text);
  const body = own ? keepAdditions(own.inner, own.prints, ['', ...fresh, '']) : ['', ...fresh, ''];
  const lines = [beginMarker, ...body, endLine(printsOf(fresh))];
  if (own) return spliceLines(text, own.first, own.last, lines);
  // A fence or comment that the draft leaves open would swallow what follows.
  const { closer } = scan(text);
  return appendLines(closer ? appendLines(text, [closer], { tight: true }) : text, lines);
}

/** The spec with its status line set, and our other lines left as they are. */
export function withOwnTags(text: string, tags: string): string {
  const own = locate(text);
  if (!own) return tags ? withOwnSections(text, [statusLine(tags)]) : text;
  const kept = own.inner.filter((line) => !line.startsWith('Status: ['));
  const status = tags ? [statusLine(tags)] : [];
  return spliceLines(text, own.first, own.last, [
    beginMarker,
    ...kept,
    ...status,
    endLine(own.prints + printsOf(status)),
  ]);
}

/** The labels of answers that a person has rewritten in the spec, where their line now stands beside ours. */
export function rewrittenLabels(text: string): string[] {
  const { inner = [], prints = '' } = locate(text) ?? {};
  const isOurs = isOursBy(prints);
  const ours = new Set(inner.filter(isOurs).map(labelOf));
  return inner.flatMap((line) =>
    !isOurs(line) && labelOf(line) && ours.has(labelOf(line)) ? (labelOf(line) ?? []) : [],
  );
}
