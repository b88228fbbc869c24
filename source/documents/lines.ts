export interface Line {
  readonly number: number;
  /** Offset of the line's first character in the file. */
  readonly start: number;
  readonly raw: string;
  /** `raw` with comments and struck text blanked, so that offsets in one hold in the other. */
  readonly text: string;
  readonly kind: 'prose' | 'code' | 'fence' | 'front-matter';
  readonly heading?: { readonly depth: number; readonly text: string };
}

export interface Scan {
  readonly lines: readonly Line[];
  /** What would close a fence or comment that is still open at the end of the file. */
  readonly closer?: string;
}

export const bulletPattern = /^[ \t]*(?:[-*+•–]|\d{1,4}[.)])[ \t]+(?:\[[ xX]\][ \t]+)?/;

const blank = (text: string) => ' '.repeat(text.length);

export const lineEnding = (text: string) => /\r\n|\n|\r/.exec(text)?.[0] ?? '\n';

export const withEnding = (text: string, ending: string) => text.replace(/\r\n|\n|\r/g, ending);

/** The file's text with whole lines added after one blank line, in the file's own line ends. */
export function appendLines(text: string, lines: readonly string[], { tight = false } = {}): string {
  const ending = lineEnding(text);
  const closed = text === '' || /[\r\n]$/.test(text) ? text : text + ending;
  const gap = tight || closed === '' || closed.endsWith(ending + ending) ? '' : ending;
  return closed + gap + lines.join(ending) + ending;
}

/** Replaces lines `first` to `last`. With `last` before `first` it inserts before `first`. */
export function spliceLines(text: string, first: number, last: number, lines: readonly string[]): string {
  const all = splitLines(text);
  const ending = lineEnding(text);
  const head = text.slice(0, all[first - 1]?.start ?? text.length);
  const joint = head === '' || /[\r\n\uFEFF]$/.test(head) ? '' : ending;
  return head + joint + lines.map((line) => line + ending).join('') + text.slice(all[last]?.start ?? text.length);
}

export function splitLines(text: string): { start: number; raw: string }[] {
  const lines = [];
  let start = text.startsWith('\uFEFF') ? 1 : 0;
  for (const match of text.matchAll(/\r\n|\n|\r/g)) {
    lines.push({ start, raw: text.slice(start, match.index) });
    start = match.index + match[0].length;
  }
  if (start < text.length) lines.push({ start, raw: text.slice(start) });
  return lines;
}

/** How many lines the front matter takes. A document that merely starts with a rule has none. */
export function frontMatterLength(lines: readonly { raw: string }[]): number {
  if (!/^---[a-z]*\s*$/.test(lines[0]?.raw ?? '')) return 0;
  const close = lines.findIndex(({ raw }, index) => index > 0 && /^---\s*$/.test(raw));
  const first = lines.slice(1, close).find(({ raw }) => raw.trim() !== '' && !raw.startsWith('#'));
  return close > 0 && /^(?:["']?[\w-][\w -]{0,60}["']?:(?:\s|$)|[({])/.test(first?.raw ?? '') ? close + 1 : 0;
}

function hideComments(raw: string, open: boolean, lastCloser: number): { text: string; open: boolean } {
  let text = '';
  let at = 0;
  const next = /`[^`]{1,200}`|<!--/g;
  while (at < raw.length) {
    if (open) {
      const close = raw.indexOf('-->', at);
      const end = close < 0 ? raw.length : close + 3;
      text += blank(raw.slice(at, end));
      open = close < 0;
      at = end;
      continue;
    }
    next.lastIndex = at;
    const found = next.exec(raw);
    if (!found) break;
    // In the middle of a line, a comment that is never closed is just text.
    open = found[0] === '<!--' && (found.index < lastCloser || (at === 0 && raw.slice(0, found.index).trim() === ''));
    const end = open ? found.index : next.lastIndex;
    text += raw.slice(at, end);
    at = end;
  }
  return { text: text + raw.slice(at), open };
}

function headingOf(text: string, below: string | undefined, above: Line | undefined): Line['heading'] {
  const hashes = /^ {0,3}(#{1,6})[ \t]/.exec(text);
  if (hashes?.[1]) {
    const words = text.slice(hashes[0].length).trim();
    return { depth: hashes[1].length, text: words.replace(/\s#{1,6}$/, '').trim() };
  }
  const alone = !above?.text.trim() && /^\S/.test(text) && !bulletPattern.test(text) && !/^(?:---|\|)/.test(text);
  const underline = alone ? /^(={3,}|-{3,})\s*$/.exec(below ?? '')?.[1] : undefined;
  return underline ? { depth: underline.startsWith('=') ? 1 : 2, text: text.trim() } : undefined;
}

const escapeKey = '\u001B';
/** What text that was copied from a terminal brings with it. */
const colourCodes = new RegExp(`${escapeKey}\\[[\\d;]*m`, 'g');

/** Classifies every line in one pass. Missions hold thousands of files, so a full parser is kept for the score. */
export function scan(content: string): Scan {
  const split = splitLines(content);
  const matter = frontMatterLength(split);
  const lastCloser = content.lastIndexOf('-->');
  const hasComments = content.includes('<!--');
  const hasOddText = /~~|<(?:del|s)>|[\u00A0\u202F\u200B\uFEFF]/.test(content) || content.includes(escapeKey);
  const lines: Line[] = [];
  let fence: { run: string; indent: string } | undefined;
  let inComment = false;
  for (const [index, { start, raw }] of split.entries()) {
    const number = index + 1;
    const [, lead = '', run = '', info = ''] =
      /^([ \t]*(?:[-*+] |\d{1,3}\. )?)(`{3,}(?!`)|~{3,}(?!~))(.*)$/.exec(raw) ?? [];
    if (index < matter) {
      lines.push({ number, start, raw, text: raw, kind: 'front-matter' });
    } else if (fence) {
      const closes = run.startsWith(fence.run) && info.trim() === '' && lead.trim() === '';
      if (closes) fence = undefined;
      lines.push({ number, start, raw, text: raw, kind: closes ? 'fence' : 'code' });
    } else if (run && !inComment && !(run.startsWith('`') && info.includes('`'))) {
      fence = { run, indent: blank(lead) };
      lines.push({ number, start, raw, text: raw, kind: 'fence' });
    } else {
      const visible: { text: string; open: boolean } = hasComments
        ? hideComments(raw, inComment, lastCloser - start)
        : { text: raw, open: false };
      inComment = visible.open;
      const text = !hasOddText
        ? visible.text
        : visible.text
            .replace(/~~[^~]{1,1000}~~|<(del|s)>[^<]{1,1000}<\/\1>/g, blank)
            .replace(colourCodes, blank)
            .replace(/[\u00A0\u202F\u200B\uFEFF]/g, ' ');
      // The blanks that stand for a colour code are no indent.
      const heading = headingOf(
        raw.startsWith(escapeKey) ? text.trimStart() : text,
        split[index + 1]?.raw,
        lines.at(-1),
      );
      lines.push({ number, start, raw, text, kind: 'prose', heading });
    }
  }
  return { lines, closer: fence ? fence.indent + fence.run : inComment ? '-->' : undefined };
}

/** The number of the first line of an unresolved merge conflict. */
export function conflictLine(content: string): number | undefined {
  if (!content.includes('<<<<<<<') || !/^\uFEFF?<{7}(?: |$)/m.test(content) || !/^>{7}(?: |$)/m.test(content))
    return undefined;
  return splitLines(content).findIndex(({ raw }) => raw.startsWith('<<<<<<<')) + 1;
}

export const conflictAdvice = 'has merge conflict markers. Resolve the conflict, then run the command again.';
