import stringWidth from 'string-width';
import { oneLine } from '../documents/escape.js';

export type Tone = 'strong' | 'quiet' | 'accent' | 'good' | 'warn' | 'bad' | 'caret';

export interface Span {
  readonly text: string;
  readonly tone?: Tone;
}

export type Row = readonly Span[];

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export const span = (text: string, tone?: Tone): Span => ({ text, tone });

/** Measuring by grapheme is slow, and most text needs none of it. */
export const widthOf = (text: string) => (/^[ -~·—–…’“”★✓❯›→←↑↓█░─]*$/.test(text) ? text.length : stringWidth(text));

export const rowWidth = (row: Row) => row.reduce((sum, { text }) => sum + widthOf(text), 0);

let segmenter: Intl.Segmenter | undefined;

export function graphemesOf(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return [...segmenter.segment(text)].map(({ segment }) => segment);
}

/** The longest start of the text that fits. */
export function head(text: string, width: number): string {
  if (widthOf(text) === text.length) return text.slice(0, Math.max(0, width));
  let used = 0;
  return graphemesOf(text.slice(0, width * 8))
    .filter((grapheme) => {
      used += widthOf(grapheme);
      return used <= width;
    })
    .join('');
}

export function cut(text: string, width: number): string {
  const line = oneLine(text);
  return widthOf(line) <= width ? line : `${head(line, width - 1).trimEnd()}…`;
}

export const padded = (text: string, width: number) => text + ' '.repeat(Math.max(0, width - widthOf(text)));

/** Wraps at spaces. With `most`, the last line that is kept ends in an ellipsis. */
export function wrap(text: string, width: number, most = Number.POSITIVE_INFINITY): string[] {
  const lines: string[] = [];
  const room = Math.max(4, width);
  for (let rest = oneLine(text); rest !== '' && lines.length < most; ) {
    const fitting = head(rest.slice(0, room * 8), room);
    const isLast = fitting.length === rest.length || lines.length === most - 1;
    const space = rest.lastIndexOf(' ', fitting.length);
    const end = space > room / 3 ? space : Math.max(1, fitting.length);
    lines.push(isLast ? cut(rest, room) : rest.slice(0, end));
    rest = isLast ? '' : rest.slice(end).trimStart();
  }
  return lines;
}

export const spread = (left: Row, right: Row, width: number): Row => [
  ...left,
  span(' '.repeat(Math.max(1, width - rowWidth(left) - rowWidth(right)))),
  ...right,
];

export const beside = (left: readonly Row[], right: readonly Row[], leftWidth: number): Row[] =>
  Array.from({ length: Math.max(left.length, right.length) }, (_, index) => [
    ...spread(left[index] ?? [], [], leftWidth),
    ...(right[index] ?? []),
  ]);

/** The stretch of a list that keeps one entry in view. */
export function windowOf<Entry>(entries: readonly Entry[], index: number, length: number): Entry[] {
  const first = Math.max(0, Math.min(index - Math.floor(length / 2), entries.length - length));
  return entries.slice(first, first + length);
}

export const rule = (width: number): Row => [span('─'.repeat(Math.max(0, width)), 'quiet')];

export function bar(done: number, total: number, width: number): Row {
  const filled = total === 0 ? 0 : Math.floor((done / total) * width);
  return [span('█'.repeat(filled), 'accent'), span('░'.repeat(width - filled), 'quiet')];
}

/** A row that ran over would wrap, and push the frame off the screen. */
export function cutRow(row: Row, width: number): Row {
  let room = width;
  return row.map(({ text, tone }) => {
    const kept = widthOf(text) <= room ? text : head(text, room);
    room -= widthOf(kept);
    return { text: kept, tone };
  });
}
