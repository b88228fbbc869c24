import { unescapeText } from '../documents/escape.js';
import { type BriefScore, scoreTaskBrief } from '../rubric/score.js';
import type { Briefing } from '../workflow/briefing.js';
import type { Scene } from './dialogue.js';
import { documentRows } from './frame-rows.js';
import { dimensionRows, scoreRow } from './panel-rows.js';
import { beside, type Row, rule, type Size, span, spread, wrap } from './rows.js';

const help = [
  ['Enter', 'take the suggestion, or leave the point empty'],
  ['open', 'leave this point marked as unsettled'],
  ['open: <question>', 'the same, saying what must be settled'],
  ['back', 'ask the previous question again'],
  ['risk: <text>', 'add a risk to the brief; likewise rollback:'],
] as const;

const linesOf = (briefing: Briefing) => unescapeText(briefing.text).split('\n');

function bodyRows(briefing: Briefing, score: BriefScore, { columns, rows }: Size): Row[] {
  const { question, hint, suggestion } = briefing.prompt;
  const asking: Row[] = [
    rule(columns),
    ...wrap(question, columns, 2).map((text) => [span(text, 'strong')]),
    ...wrap(hint, columns, 3).map((text) => [span(text, 'quiet')]),
    ...wrap(suggestion ? `Enter takes: ${suggestion}` : '', columns, 3).map((text) => [span(text, 'accent')]),
  ];
  const room = Math.max(0, rows - asking.length - 2);
  const width = columns >= 78 ? columns - 18 : columns;
  const written = linesOf(briefing)
    .filter((line, index) => line !== '' && (index < 2 || index > 3))
    .flatMap((line) => documentRows(line, width - 2));
  const shown: Row[] =
    written.length > room
      ? [[span('… Ctrl-O shows it all', 'quiet')], ...written.slice(written.length - room + 1)]
      : written;
  const document = beside(shown, columns >= 78 ? dimensionRows(score, false) : [], width);
  return [
    spread(
      [span('mission-tasks', 'accent'), span(columns >= 50 ? ' · new brief' : '', 'quiet')],
      scoreRow(score),
      columns,
    ),
    rule(columns),
    ...Array.from({ length: room }, (_, index) => document[index] ?? []),
    ...asking,
  ];
}

export function briefingScene(briefing: Briefing): Scene {
  let scored = { text: '', score: scoreTaskBrief('') };
  return {
    help,
    ended: () => briefing.ended,
    send: (reply) => briefing.send(reply),
    body(size) {
      if (scored.text !== briefing.text) scored = { text: briefing.text, score: scoreTaskBrief(briefing.text) };
      return bodyRows(briefing, scored.score, size);
    },
    hints: () =>
      briefing.store
        ? ['Enter', 'stop', 'Ctrl-O brief']
        : ['Enter', 'open (not decided yet)', 'back', 'stop', 'Ctrl-O brief'],
    details: () => linesOf(briefing),
  };
}
