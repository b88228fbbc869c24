import { unescapeText } from './escape.js';
import { endsField } from './fields.js';
import type { Source } from './files.js';
import { bulletPattern, type Line } from './lines.js';

/** A bullet, paragraph, heading or table row, with its wrapped lines joined. */
export interface Block {
  readonly text: string;
  /** The headings above it, outermost first. */
  readonly sections: readonly string[];
  readonly shape: 'bullet' | 'paragraph' | 'heading' | 'row';
  readonly indent: number;
  readonly line: Line;
  readonly parts: readonly { line: Line; column: number; offset: number; length: number }[];
}

/** Something that a person wrote, and where. */
export interface Statement {
  readonly text: string;
  readonly source: Source;
  /** The lead of "**Error handling:** …". */
  readonly label?: string;
  readonly sections: readonly string[];
}

const longestStatement = 700;
const startsAfresh =
  /^(?:\*\*[^*]{1,60}(?::\*\*|\*\*\s?[:—–])|[*_]{0,2}[A-Za-z]{2,6}-\d+[*_]{0,2}\s?[:—–]|\*\*[A-Za-z]{2,6}-\d+\*\* |`?[A-Z]{2,6}-\d+[`.)]? +[A-Z][a-z ]|[A-Z][\w -]{1,24}: )/;

const notPlain = /[^ -~]|[[*&\\]|^[ _]| {2}| $/;

/** Text without emphasis marks, links' targets or extra spaces. Code spans stay as they are. */
export const plain = (text: string) =>
  !notPlain.test(text)
    ? text
    : unescapeText(
        text
          .replace(
            /(`[^`]{1,300}`)|\[([^\][]{1,200})\]\([^)\s]{1,300}\)|(?<!\/)\*\*(?!\/)/g,
            (_, code?: string, link?: string) => code ?? link ?? '',
          )
          .replace(/\s+/g, ' ')
          .trim()
          .replace(/^([_*])([^_*].*)\1$/, '$2'),
      ).normalize();

export function blocksOf(lines: readonly Line[]): Block[] {
  const blocks: Block[] = [];
  let trail: { depth: number; text: string }[] = [];
  let sections: string[] = [];
  let open: (Omit<Block, 'text' | 'parts'> & { text: string; parts: Block['parts'][number][] }) | undefined;
  for (const line of lines) {
    // A sentence that wraps before "404." starts no list.
    const wraps: boolean | undefined =
      open && /^\s*\d{3,}[.)][^?]*$/.test(line.text) && /[a-z,]$/.test(open.text) && !/^\s*\d/.test(open.line.text);
    const lead = wraps ? undefined : (line.heading ? /^\s*#*\s*/ : bulletPattern).exec(line.text)?.[0];
    const column = (lead ?? /^[\s>]*/.exec(line.text)?.[0] ?? '').length;
    const text = line.text.slice(column).trimEnd();
    if (line.kind !== 'prose' || /^[-=*_|: ]*$/.test(text)) {
      open = undefined;
      continue;
    }
    const shape = line.heading ? 'heading' : lead ? 'bullet' : text.startsWith('|') ? 'row' : 'paragraph';
    // Reading a growing string copies it, and no field is this long.
    const followsField: boolean | undefined =
      shape === 'paragraph' && open && open.parts.length < 100 && endsField(open.text, text);
    if (open && shape === 'paragraph' && !startsAfresh.test(text) && !followsField) {
      open.parts.push({ line, column, offset: open.text.length + 1, length: text.length });
      open.text += ` ${text}`;
      continue;
    }
    const { heading } = line;
    if (heading) trail = trail.filter(({ depth }) => depth < heading.depth);
    const indent = line.text.length - line.text.trimStart().length;
    const above = heading ? trail.map((entry) => entry.text) : sections;
    open = { text, sections: above, shape, indent, line, parts: [{ line, column, offset: 0, length: text.length }] };
    blocks.push(open);
    if (heading) {
      trail.push({ depth: heading.depth, text: plain(heading.text) });
      sections = trail.map((entry) => entry.text);
    }
    if (shape === 'heading' || shape === 'row') open = undefined;
  }
  return blocks;
}

/** The names of a table's columns, which state nothing. */
export const headsTable = ({ shape, line }: Block, lines: readonly Line[]) =>
  shape === 'row' && /^[\s|:]*-[\s|:-]*$/.test(lines[line.number]?.raw ?? '');

/** A table's row less its closing bar and any empty cells before that. */
export const withoutBorder = (block: Block): Block =>
  block.shape === 'row' ? { ...block, text: block.text.replace(/(?:\s?\|){1,9}$/, '').trimEnd() } : block;

function firstPartAt(block: Block, offset: number): number {
  let [low, high] = [0, block.parts.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((block.parts[middle]?.offset ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

const tellingLength = 24;

/** Cites a stretch of a block by its first piece of some length that stands unbroken on one line, or else its longest. */
export function cite(file: string, block: Block, from = 0, to = block.text.length): Source {
  let best = { file, line: block.line.number, quote: '' };
  for (const part of block.parts.slice(firstPartAt(block, from), firstPartAt(block, to) + 1)) {
    const start = part.column + Math.max(from - part.offset, 0);
    const end = part.column + Math.min(to - part.offset, part.length);
    for (const piece of part.line.text.slice(start, end).matchAll(/\S+(?:\s{1,2}\S+)*/g)) {
      const quote = part.line.raw.slice(start + piece.index, start + piece.index + Math.min(piece[0].length, 240));
      if (quote.length > best.quote.length) best = { file, line: part.line.number, quote };
      if (best.quote.length >= tellingLength) return best;
    }
  }
  return best;
}

export function statementOf(file: string, block: Block, from = 0, to = block.text.length): Statement {
  return { text: plain(block.text.slice(from, to)), source: cite(file, block, from, to), sections: block.sections };
}

/** The label that leads a block, and the offset of what follows it. */
export function labelOf(block: Block): { label?: string; body: number } {
  const found =
    /^\*\*([^*]{1,60}?)(?:[:.]\*\*|\*\*\s?[:—–-])\s*/.exec(block.text) ??
    /^\|\s*([^|]{1,40})\|\s*/.exec(block.text) ??
    /^(\p{L}(?:[\p{L}\d /&()-]|(?<=\()`[\w./-]{1,24}`){1,38}):\s+/u.exec(block.text);
  return found?.[1] ? { label: plain(found[1]), body: found[0].length } : { body: 0 };
}

export function sentencesOf(file: string, block: Block, from = 0): Statement[] {
  // Words in bold at the start head what follows them.
  const heading = /^\*\*[^*]+\*\*/.exec(block.text)?.[0];
  const ends = [
    ...block.text.matchAll(
      /(?<!\b(?:e\.g|i\.e|vs|etc|incl|approx)|(?:^|\. )\?{1,2})[.!?](?:\*\*)?(?=\s+(?:[\p{Lu}`*(]|\[\p{Lu}{3}|\?{2,3} \p{Lu}))/gu,
    ),
  ]
    .map((match) => match.index + match[0].length)
    .filter((end) => end > from && end !== heading?.length);
  let start = from;
  return [...ends, block.text.length].flatMap((end) => {
    const pieces = [];
    while (start < end) {
      const space =
        end - start > longestStatement ? block.text.slice(start, start + longestStatement).lastIndexOf(' ') : -1;
      const stop = space > 0 ? start + space : Math.min(end, start + longestStatement);
      pieces.push(statementOf(file, block, start, stop));
      start = stop;
    }
    return pieces.filter(({ text }) => text !== '');
  });
}

/** A block as one statement with its label apart: a convention is a whole bullet, not one of its sentences. */
export function ruleOf(file: string, block: Block): Statement {
  const lead = labelOf(block);
  // "Errors are JSON: …" starts with a clause, not a label.
  const { label, body }: typeof lead =
    block.shape !== 'row' &&
    !block.text.startsWith('**') &&
    /\s(?:is|are|must|go|goes|lives?|uses?|returns?|carry|holds?|takes?|stays?)\b/.test(lead.label ?? '')
      ? { body: 0 }
      : lead;
  const end = withoutBorder(block).text.length;
  const whole =
    end - body <= longestStatement ? statementOf(file, block, body, end) : sentencesOf(file, block, body)[0];
  return { ...(whole ?? statementOf(file, block, 0, 0)), label };
}

export const withoutFullStop = (text: string) => text.replace(/[.;,:\s]{1,5}$/, '');

export const asSentence = (text: string) => (/[.?!]$/.test(text) ? text : `${withoutFullStop(text)}.`);

export const clip = (text: string, length: number) =>
  text.length <= length ? text : `${text.slice(0, length - 1).replace(/\s\S{0,20}$/, '')}…`;

export const plural = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function listOf(items: readonly string[], most = 6): string {
  return items.length > most ? `${items.slice(0, most).join(', ')} and ${items.length - most} more` : items.join(', ');
}

export const slugOf = (title: string) =>
  title
    .normalize('NFKD')
    .replace(/(?<=[a-z])\p{M}+/giu, '')
    .normalize()
    .toLowerCase()
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter(Boolean)
    .join('-')
    .replace(/^(.{1,48})(?:-.*)?$|^(.{48}).*$/u, '$1$2');
