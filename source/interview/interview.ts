import type { Answer, Item, Progress, Question } from '../documents/answers.js';
import type { Kind } from '../documents/feature.js';
import { UsageFailure } from '../failure.js';
import { type Questionnaire, questionCount, roundALength } from '../questions/questionnaire.js';
import { type Choice, notUnderstood, type Pick, type Step } from './reply.js';
import { accepted, answerWith, currentItem, isComplete, previewOf, sheetOf, withStars } from './sheet.js';

/** The questions for a feature, as the kind that was detected or as the one that the person names. */
export type Ask = (kind: Kind | undefined) => Questionnaire;

export type Ending = Extract<Step, { type: 'skip' }> | { readonly type: 'write' | 'accept' | 'accept-all' | 'stop' };

/** What a reply comes to. */
export interface Turn {
  readonly progress: Progress;
  /** Answers to record as standing decisions. */
  readonly standing: readonly { readonly question: Question; readonly answer: Answer }[];
  readonly ending?: Ending;
  /** It stopped at a question that has no ★. */
  readonly needsChoice?: boolean;
}

export function answerFor(question: Question, pick: Pick, number: number): Answer {
  if (pick.type === 'value' && question.topic !== 'missing-value') throw notUnderstood(pick.text);
  if (pick.type === 'custom' || pick.type === 'value')
    return { title: question.title, option: null, text: pick.text, by: 'user' };
  const option = pick.type === 'star' ? question.recommended?.option : question.options[pick.index]?.id;
  if (!option)
    throw new UsageFailure(`Question ${number} has no ★. Choose a letter from a to d, or type "custom <your answer>".`);
  return answerWith(question, option, 'user');
}

function itemFor({ number }: Choice, questionnaire: Questionnaire, progress: Progress): Item {
  const sheet = sheetOf(questionnaire, progress);
  const item = number === undefined ? currentItem(sheet, progress) : sheet.items[number - 1];
  if (item) return item;
  if (number === undefined) throw new UsageFailure('Say which question to change, as in "3: b".');
  if (number < 1 || number > questionCount)
    throw new UsageFailure(`There is no question ${number}. They run from 1 to ${questionCount}.`);
  throw new UsageFailure(
    `Question ${number} is in Round B, which opens once 1 to ${roundALength} are answered. "next" takes ★ for those.`,
  );
}

/** Stores an answer and moves on: to the next open question after it, or else to the first. */
function answering(
  questionnaire: Questionnaire,
  progress: Progress,
  item: Item,
  answer: Answer,
  onward: boolean,
): Progress {
  const next = { ...progress, answers: { ...progress.answers, [item.question.key]: answer } };
  const after = onward ? sheetOf(questionnaire, next).items.slice(item.number) : [];
  return { ...next, cursor: after.find((other) => !other.answer)?.question.key };
}

function choose(turn: Turn, choice: Choice, questionnaire: Questionnaire, shown: () => readonly Item[]): Turn {
  const item = itemFor(choice, questionnaire, turn.progress);
  const { question, number } = item;
  if (choice.number !== undefined && number > roundALength && shown()[number - 1]?.question.key !== question.key) {
    throw new UsageFailure(
      `The rest of that reply changes what question ${number} is. Send it first, then answer ${number}.`,
    );
  }
  const answer = answerFor(question, choice.pick, number);
  if (
    choice.always &&
    (answer.option === 'from-spec' || question.origin === 'open-point' || question.topic === 'touches')
  ) {
    throw new UsageFailure(
      `That answer is about this feature alone, so it cannot stand for others. Send it without "always".`,
    );
  }
  return {
    progress: answering(questionnaire, turn.progress, item, answer, choice.number === undefined),
    standing: choice.always ? [...turn.standing, { question, answer }] : turn.standing,
  };
}

/** The cursor one question on or back. Past the last of a complete sheet lies the review. */
export function moved(questionnaire: Questionnaire, progress: Progress, by: 1 | -1): Progress {
  const sheet = sheetOf(questionnaire, progress);
  const number = (currentItem(sheet, progress)?.number ?? questionCount + 1) + by;
  const last = isComplete(sheet) ? questionCount + 1 : sheet.items.length;
  return { ...progress, cursor: sheet.items[Math.max(1, Math.min(number, last)) - 1]?.question.key };
}

function take(turn: Turn, step: Step, questionnaire: Questionnaire, shown: () => readonly Item[]): Turn {
  const { progress } = turn;
  const sheet = sheetOf(questionnaire, progress);
  const item = currentItem(sheet, progress);
  switch (step.type) {
    case 'choice':
      return choose(turn, step, questionnaire, shown);
    case 'enter': {
      if (!item) return { ...turn, ending: { type: 'write' } };
      if (item.answer) return { ...turn, progress: moved(questionnaire, progress, 1) };
      const star = item.question.recommended?.option;
      if (!star) return { ...turn, needsChoice: true };
      return {
        ...turn,
        progress: answering(questionnaire, progress, item, answerWith(item.question, star, 'default'), true),
      };
    }
    case 'next': {
      const round = (item?.number ?? questionCount) <= roundALength ? sheet.items.slice(0, roundALength) : sheet.items;
      const needsChoice = round.some(({ question, answer }) => !answer && !question.recommended);
      return { ...turn, progress: withStars(progress, round), needsChoice };
    }
    case 'accept': {
      // The defaults are filled in again when the feature is written, from the files as they are then.
      const filled = accepted(questionnaire, progress);
      return isComplete(sheetOf(questionnaire, filled))
        ? { ...turn, ending: { type: 'accept' } }
        : { ...turn, progress: filled, needsChoice: true };
    }
    case 'back':
      return { ...turn, progress: moved(questionnaire, progress, -1) };
    case 'kind':
      return { ...turn, progress: { ...progress, kind: step.kind, cursor: undefined } };
    case 'note':
      return { ...turn, progress: { ...progress, [step.list]: [...new Set([...progress[step.list], step.text])] } };
    case 'skip':
      return { ...turn, ending: step };
    default:
      return { ...turn, ending: { type: step.type } };
  }
}

/** The whole interview: a reply applies completely, or throws and leaves nothing changed. */
export function respond(ask: Ask, progress: Progress, steps: readonly Step[]): Turn {
  const shown = () => previewOf(ask(progress.kind), progress);
  return steps.reduce<Turn>((turn, step) => take(turn, step, ask(turn.progress.kind), shown), {
    progress,
    standing: [],
  });
}

/** Lays what one reply changed over what another run has saved meanwhile. */
export function merged(saved: Progress, before: Progress, after: Progress): Progress {
  const answers = { ...after.answers, ...saved.answers };
  for (const [key, answer] of Object.entries(after.answers)) {
    if (answer !== before.answers[key] && (answer.by === 'user' || answers[key]?.by !== 'user')) answers[key] = answer;
  }
  const both = (list: 'risks' | 'rollbacks' | 'checks') => [...new Set([...saved[list], ...after[list]])];
  const kind = after.kind === before.kind ? (saved.kind ?? after.kind) : after.kind;
  return {
    kind,
    cursor: after.cursor,
    answers,
    risks: both('risks'),
    rollbacks: both('rollbacks'),
    checks: both('checks'),
  };
}
