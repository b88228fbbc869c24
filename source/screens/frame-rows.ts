import type { Dialogue } from './dialogue.js';
import { cutRow, graphemesOf, head, type Row, type Size, span, widthOf, wrap } from './rows.js';

const widest = 136;

function replyRow({ line, caret }: Dialogue, width: number): Row {
  const shown = (text: string) => text.replaceAll('\n', ' · ');
  const before = graphemesOf(shown(line.slice(Math.max(0, caret - 4 * width), caret)));
  while (widthOf(before.join('')) > width - 4) before.splice(0, Math.max(1, before.length - width));
  const [under = ' ', ...after] = graphemesOf(shown(line.slice(caret, caret + width)));
  const left = before.join('');
  return [
    span('> ', 'accent'),
    span(left),
    span(under, 'caret'),
    span(head(after.join(''), width - 4 - widthOf(left))),
  ];
}

/** As many hints as fit, and always the last. */
function hintRow(hints: readonly string[], width: number): Row {
  const kept = [...hints];
  while (kept.length > 1 && widthOf(kept.join(' · ')) > width) kept.splice(-2, 1);
  return [span(kept.join(' · '), 'quiet')];
}

/** A line of a document, wrapped under its own indent. */
export function documentRows(line: string, width: number): Row[] {
  const indent = Math.min(/^\s*/.exec(line)?.[0].length ?? 0, 8);
  const hanging = indent + (/^\s*(?:- |[a-d] [★ ] |\S.{19} {2}(?=\S))/.exec(line)?.[0].trimStart().length ?? 0);
  const [first = '', ...rest] = wrap(line, width - hanging);
  const tone = line.startsWith('#') ? 'strong' : undefined;
  return [
    [span(' '.repeat(indent) + first, tone)],
    ...rest.map((text): Row => [span(' '.repeat(hanging) + text, tone)]),
  ];
}

const filled = (rows: readonly Row[], height: number): Row[] =>
  Array.from({ length: Math.max(0, height) }, (_, index) => rows[index] ?? []);

/** The whole frame. It is one row short of the terminal, since a full one would clear the scrollback on every key. */
export const frameRows = (dialogue: Dialogue, size: Size) =>
  rowsOf(dialogue, size).map((row) => cutRow(row, size.columns - 1));

function rowsOf(dialogue: Dialogue, size: Size): Row[] {
  const [width, height] = [Math.min(widest, size.columns - 2), size.rows - 1];
  const { page, message, scene } = dialogue;
  if (width < 28 || height < 9)
    return filled([[span('Enlarge the window.', 'warn')], replyRow(dialogue, Math.max(8, width))], height);
  if (page) {
    const rows = page.lines.flatMap((line) => documentRows(line, width));
    page.top = Math.max(0, Math.min(page.top, rows.length - height + 2));
    const place = `${Math.min(rows.length, page.top + height - 2)} of ${rows.length} lines`;
    return [
      ...filled(rows.slice(page.top), height - 2),
      [],
      hintRow([place, '↑↓ Space scroll', 'any other key closes'], width),
    ];
  }
  const said = message ? wrap(`${message.isError ? '! ' : ''}${message.text}`, width, height > 16 ? 3 : 1) : [''];
  const room = height - 2 - said.length;
  return [
    ...filled(scene.body({ columns: width, rows: room }, dialogue.highlight), room),
    ...said.map((text): Row => [span(text, message?.isError ? 'bad' : 'good')]),
    replyRow(dialogue, width),
    hintRow([...scene.hints(), '? help'], width),
  ];
}
