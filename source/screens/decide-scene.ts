import { listOf, plural } from '../documents/prose.js';
import { type Decider, type Entry, isOpen } from '../workflow/decide.js';
import type { Scene } from './dialogue.js';
import { questionLines, questionRows, rowsToRead } from './question-rows.js';
import { cut, padded, type Row, rule, type Size, span, spread, widthOf, windowOf } from './rows.js';

const help = [
  ['Enter', 'pass, deciding nothing; or take the option that you highlighted'],
  ['↑ ↓, a to d, *', 'highlight an option; * is the ★ option'],
  ['custom <text>', 'decide in your own words'],
  ['← →, scope: ui', 'narrow the answer to one kind, milestone or feature'],
  ['b for M2', 'choose and narrow in one reply'],
  ['Tab, Shift-Tab, back', 'show the next or the previous question'],
  ['accept and continue', 'leave, and take ★ for every waiting feature'],
] as const;

const idsOf = (affects: Entry['matter']['affects']) => affects.map(({ feature }) => feature.id);

function entryRow(entry: Entry, isCurrent: boolean, width: number): Row {
  const { question, affects } = entry.matter;
  const mark = isCurrent ? '❯' : isOpen(entry) ? ' ' : '✓';
  const titleWidth = Math.min(50, width - 20);
  const [only] = affects.length === 1 ? affects : [];
  return [
    span(
      `${mark} ${String(entry.number).padStart(3)} ${padded(cut(question.title, titleWidth), titleWidth)}  `,
      isCurrent ? 'accent' : undefined,
    ),
    span(
      cut(
        only ? `${only.feature.id} ${only.feature.title}` : plural(affects.length, 'feature'),
        width - titleWidth - 8,
      ),
      'quiet',
    ),
  ];
}

function bodyRows(decider: Decider, { columns, rows }: Size, highlight: number | undefined): Row[] {
  const { entries, index, recorded } = decider;
  const entry = entries[index];
  if (!entry) return [];
  const scopes = decider.scopes();
  const scope = scopes.find(({ name }) => name === decider.scopeName);
  const affects =
    scope?.affects ??
    entry.matter.affects.filter(({ feature }) => feature.id.toLowerCase() === decider.scopeName.toLowerCase());
  const reached = new Set(recorded.flatMap(({ features }) => features)).size;
  const count = `${entries.filter(isOpen).length} open · ${recorded.length} decided${columns >= 70 ? ` · ${plural(reached, 'feature')} reached` : ''}`;
  const choice = scopes.length > 1 ? `  scope: ← ${decider.scopeName} →` : '';
  const names =
    affects.length === 1
      ? `${affects[0]?.feature.id} ${affects[0]?.feature.title}`
      : `${plural(affects.length, 'feature')}: ${listOf(idsOf(affects), 16)}`;
  const spare = rows - 4 - rowsToRead(entry.matter.question, columns);
  const listed = windowOf(entries, index, Math.max(0, Math.min(spare, rows >= 28 ? 10 : rows >= 18 ? 5 : 0))).map(
    (other) => entryRow(other, other === entry, columns),
  );
  const top: Row[] = [
    spread([span('mission-tasks', 'accent'), span(' · decide', 'quiet')], [span(count)], columns),
    ...(listed.length > 0 ? [rule(columns), ...listed, rule(columns)] : []),
    spread([span(cut(`For ${names}`, columns - widthOf(choice) - 1), 'quiet')], [span(choice, 'accent')], columns),
  ];
  const decided = entry.answer && !isOpen(entry) ? entry.answer.text : undefined;
  return [...top, ...questionRows(entry.matter.question, highlight, decided, columns, rows - top.length)];
}

export function decideScene(decider: Decider): Scene {
  return {
    help,
    ended: () => decider.ended,
    send: (reply, onProgress) => decider.send(reply, onProgress),
    move: (by) => decider.move(by),
    sideways: (by) => decider.cycleScope(by),
    body: (size, highlight) => bodyRows(decider, size, highlight),
    // Nothing starts highlighted: a default must not become a decision by a stray Enter.
    choosing: () => ({ start: undefined }),
    hints: () => [
      'a–d * decide',
      'custom <text>',
      'Enter pass',
      'accept and continue',
      'stop',
      '←→ scope',
      'Ctrl-O all',
    ],
    details() {
      const { question, affects = [] } = decider.entries[decider.index]?.matter ?? {};
      return [
        ...(question ? questionLines(question) : []),
        '',
        ...affects.map(({ feature, kind }) => `- ${feature.id} ${feature.title} (${kind})`),
      ];
    },
  };
}
