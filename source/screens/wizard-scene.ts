import { deservesLook, type Item, letterOf } from '../documents/answers.js';
import { unescapeText } from '../documents/escape.js';
import { isUnfinished } from '../documents/feature.js';
import { splitLines } from '../documents/lines.js';
import { withoutOwnSections } from '../documents/own-sections.js';
import { progressText } from '../documents/progress.js';
import { respond } from '../interview/interview.js';
import { currentItem } from '../interview/sheet.js';
import { roundALength } from '../questions/questionnaire.js';
import { kindShown } from '../questions/subject.js';
import { panelOf, projectScore, sectionsIn } from '../workflow/panel.js';
import { questionnaireIn, type Session, sheetIn } from '../workflow/session.js';
import type { Wizard } from '../workflow/wizard.js';
import { draftOf } from '../workflow/writing.js';
import type { Scene } from './dialogue.js';
import { dimensionRows, noteRow, panelWidth, scoreRow } from './panel-rows.js';
import { questionLines, questionRows, rowsToRead } from './question-rows.js';
import { bar, beside, cut, padded, type Row, rowWidth, rule, type Size, span, spread, windowOf } from './rows.js';

const help = [
  ['Enter', 'take the highlighted option'],
  ['↑ ↓, a to d', 'move the highlight'],
  ['Tab, Shift-Tab, back', 'show the next or the previous question'],
  ['1: a, 2: c, 3: *', 'answer several questions; * is the ★ option'],
  ['custom <text>', 'answer in your own words'],
  ['b always', 'also decide it for every feature of this kind'],
  ['next', 'take ★ for the rest of this round'],
  ['accept', 'take ★ for the rest of this feature, and write it'],
  ['accept and continue', 'the same, then for every other waiting feature'],
  ['skip, skip F012', 'set a feature aside; its answers are kept'],
  ['kind: ui', 'correct the kind: endpoint, data, ui, job, library, chore'],
  ['risk: <text>', 'add a risk to the spec; likewise rollback: and check:'],
  ['! in the list', 'a costly guess with no source: worth your look'],
] as const;

/** What the screen shows of a session, worked out once for each reply rather than for each key. */
function viewOf(session: Session) {
  const sheet = sheetIn(session);
  const item = currentItem(sheet, session.progress);
  return { session, items: sheet.items, item, panel: panelOf(session), bodies: new Map<string, Row[]>() };
}

type View = ReturnType<typeof viewOf>;

function headerRows({ session, item, items }: View, width: number): Row[] {
  const { feature, project, revising } = session;
  const { features, milestones, looseSpec, id } = project.mission;
  const done = features.filter((other) => !isUnfinished(other)).length;
  const count = [
    ...(width >= 70 ? [...bar(done, features.length, 16), span('  ')] : []),
    span(`${done} of ${features.length} features`, 'quiet'),
  ];
  const tally = looseSpec ? [] : count;
  const round = item ? `Round ${item.number > roundALength ? 'B' : 'A'} · ${item.number} of ${items.length}` : 'Review';
  const milestone = milestones.find((other) => other.id === feature.milestone);
  const facts = [
    width >= 110 && milestone ? `${milestone.id} ${cut(milestone.title, 24)}`.trim() : milestone?.id,
    kindShown(questionnaireIn(session).subject),
    revising && 'revising',
  ];
  const about = width >= 60 ? ` · ${facts.filter(Boolean).join(' · ')}` : '';
  const title = cut(
    looseSpec ? feature.title : `${feature.id} ${feature.title}`,
    width - about.length - round.length - 2,
  );
  return [
    spread(
      [span('mission-tasks', 'accent'), span(` · ${cut(id, Math.max(2, width - rowWidth(tally) - 18))}`, 'quiet')],
      tally,
      width,
    ),
    spread([span(title, 'strong'), span(about, 'quiet')], [span(round)], width),
  ];
}

function itemRow({ number, question, answer }: Item, isCurrent: boolean, width: number): Row {
  const mark = isCurrent ? '❯' : answer ? '✓' : ' ';
  const flag = deservesLook(question) && answer?.by !== 'user' ? '!' : ' ';
  const letter = letterOf(question, answer?.option);
  const by = { user: 'chosen', default: 'default', forced: 'guessed' };
  const standing = answer ? (letter ? `${letter} ${by[answer.by]}` : 'own words') : '';
  const titleWidth = Math.min(34, width - 16);
  const rest = width - titleWidth - 18;
  return [
    span(`${mark} ${String(number).padStart(2)}`, isCurrent ? 'accent' : answer ? 'good' : undefined),
    span(flag, 'warn'),
    span(` ${padded(cut(question.title, titleWidth), titleWidth)} `, isCurrent ? 'accent' : undefined),
    span(padded(standing, 9), answer?.by === 'user' ? undefined : 'quiet'),
    span(answer && rest > 12 ? `  ${cut(answer.text, rest)}` : '', 'quiet'),
  ];
}

function tallyOf({ items }: View): string {
  const chosen = items.filter(({ answer }) => answer?.by === 'user').length;
  return `${chosen} chosen, ${items.filter(({ answer }) => answer).length - chosen} defaulted`;
}

function panelRows(view: View, compact: boolean): Row[] {
  const { now, draft, advice } = view.panel;
  const [score, parts] = [scoreRow(now, draft), dimensionRows(now, compact)];
  if (!compact) return [score, [], ...parts, noteRow(advice ?? ''), [], noteRow(tallyOf(view))];
  return [score, ...parts, noteRow(advice === '' ? tallyOf(view) : (advice ?? ''))];
}

const foldedPanel = (view: View, width: number): Row => {
  const score = scoreRow(view.panel.now, view.panel.draft);
  return [...score, span(` · ${cut(tallyOf(view), Math.max(2, width - rowWidth(score) - 3))}`, 'quiet')];
};

function reviewRows(view: View, { columns, rows }: Size): Row[] {
  const { items } = view;
  if (rows >= items.length && columns >= 100) {
    const width = columns - panelWidth;
    return beside(
      items.map((item) => itemRow(item, false, width - 3)),
      panelRows(view, false),
      width,
    );
  }
  const half = Math.floor(columns / 2);
  const column = (from: number) => items.slice(from, from + roundALength).map((item) => itemRow(item, false, half - 2));
  const list = columns >= 56 ? beside(column(0), column(roundALength), half) : [];
  const panel =
    rows >= 16 && columns >= 70
      ? beside(panelRows(view, true), view.panel.advice ? [[span(tallyOf(view), 'quiet')]] : [], half)
      : [foldedPanel(view, columns)];
  return rows > list.length ? [...list, ...(rows > list.length + panel.length ? [[]] : []), ...panel] : panel;
}

function bodyRows(view: View, size: Size, highlight: number | undefined): Row[] {
  const { columns, rows } = size;
  const { item, items } = view;
  const top = [...headerRows(view, columns), ...(rows >= 14 ? [rule(columns)] : [])];
  if (!item) return [...top, ...reviewRows(view, { columns, rows: rows - top.length })];
  const round = item.number > roundALength ? items.slice(roundALength) : items.slice(0, roundALength);
  // The list gives way to an option that could not otherwise be read to its end.
  const spare = rows - top.length - rowsToRead(item.question, columns);
  const bandHeight =
    columns < 78 || rows < 18 || spare <= 5 ? 0 : rows >= 28 && spare > roundALength ? roundALength : 5;
  const listWidth = columns - panelWidth;
  const list = windowOf(round, round.indexOf(item), bandHeight).map((other) =>
    itemRow(other, other === item, listWidth - 3),
  );
  const band =
    bandHeight > 0
      ? [...beside(list, panelRows(view, bandHeight < roundALength), listWidth), rule(columns)]
      : [foldedPanel(view, columns)];
  const ownWords = item.answer?.option === null ? item.answer.text : undefined;
  return [
    ...top,
    ...band,
    ...questionRows(item.question, highlight, ownWords, columns, rows - top.length - band.length),
  ];
}

function bodyOf(view: View, size: Size, highlight: number | undefined): Row[] {
  const key = `${size.columns} ${size.rows} ${highlight}`;
  const rows = view.bodies.get(key) ?? bodyRows(view, size, highlight);
  view.bodies.set(key, rows);
  return rows;
}

/** The option that is highlighted before any key: the saved answer, or else ★. */
function startOf({ item }: View): number | undefined {
  const chosen = item?.answer ? item.answer.option : item?.question.recommended?.option;
  const index = item?.question.options.findIndex(({ id }) => id === chosen) ?? -1;
  return index < 0 ? undefined : index;
}

/** Only the person knows the real answer to these, and it is seldom among the options. */
const wantsOwnWords = ({ item }: View) =>
  item?.question.origin === 'open-point' || item?.question.origin === 'missing-value';

export function wizardScene(wizard: Wizard): Scene {
  let known = viewOf(wizard.session);
  let foreseen: View | undefined;
  let foreseenText = '';
  let room: Size | undefined;
  const view = () => {
    const { session } = wizard;
    if (known.session === session) return known;
    const isForeseen = foreseen?.session.ask === session.ask && foreseenText === progressText(session.progress);
    known = foreseen && isForeseen ? { ...foreseen, session } : viewOf(session);
    return known;
  };
  return {
    help,
    foresee() {
      const { session } = wizard;
      projectScore(session);
      if (view().panel.advice === undefined) known = viewOf(session);
      foreseen = viewOf({ ...session, progress: respond(session.ask, session.progress, [{ type: 'enter' }]).progress });
      foreseenText = progressText(foreseen.session.progress);
      if (room) bodyOf(foreseen, room, startOf(foreseen));
    },
    ended: () => wizard.ended,
    send: (reply, onProgress) => wizard.send(reply, onProgress),
    move: (by) => wizard.move(by),
    body(size, highlight) {
      room = size;
      return bodyOf(view(), size, highlight);
    },
    choosing: () => view().item && { start: startOf(view()) },
    hints: () =>
      view().item
        ? [
            'Enter take',
            '↑↓ a–d',
            ...(wantsOwnWords(view()) ? ['custom <text>'] : []),
            'accept',
            'accept and continue',
            'skip',
            'stop',
            'Ctrl-O spec',
            'Tab next',
          ]
        : ['Enter writes these 20 answers', '"3: b" changes one', 'back', 'Ctrl-O spec'],
    details() {
      const { session, item } = view();
      const draft = withoutOwnSections(draftOf(session.project.mission, session.feature)).trimEnd();
      return [
        ...(item ? [`# Question ${item.number}`, ...questionLines(item.question), ''] : []),
        ...splitLines(draft).map(({ raw }) => raw),
        '',
        '# To be appended, with ★ for what is still open',
        ...sectionsIn(session, true).slice(1),
      ].map(unescapeText);
    },
  };
}
