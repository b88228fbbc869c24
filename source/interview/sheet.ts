import type { Answer, Item, Progress, Question } from '../documents/answers.js';
import { followUpCount, type Questionnaire, questionCount, rankedFollowUps } from '../questions/questionnaire.js';

/** The numbered questions with their answers: ten until Round A is answered, then twenty. */
export interface Sheet {
  readonly items: readonly Item[];
  /** Follow-ups that apply and did not make the five. */
  readonly overflow: readonly Question[];
}

export function answerWith(question: Question, option: string, by: Answer['by']): Answer {
  return { title: question.title, option, text: question.options.find(({ id }) => id === option)?.text ?? '', by };
}

/**
 * A saved answer belongs to its wording. If that is no longer on offer, what a person chose stands as their own
 * words; a default that is no longer the ★ is asked again.
 */
export function savedAnswer(question: Question, { answers }: Progress): Answer | undefined {
  const saved = answers[question.key];
  if (!saved) return undefined;
  const option = saved.option === null ? undefined : question.options.find(({ text }) => text === saved.text)?.id;
  if (saved.by === 'user') return { ...saved, option: option ?? null };
  const stands = saved.by === 'default' ? option === question.recommended?.option : !question.recommended;
  return option && stands ? { ...saved, option } : undefined;
}

export function sheetOf(questionnaire: Questionnaire, progress: Progress): Sheet {
  const numbered = (questions: readonly Question[]) =>
    questions.map((question, index) => ({ number: index + 1, question, answer: savedAnswer(question, progress) }));
  const roundA = numbered(questionnaire.roundA);
  if (roundA.some(({ answer }) => !answer)) return { items: roundA, overflow: [] };
  const ranked = rankedFollowUps(questionnaire, roundA);
  return {
    items: numbered([...questionnaire.roundA, ...ranked.slice(0, followUpCount), ...questionnaire.done]),
    overflow: ranked.slice(followUpCount),
  };
}

export const firstOpen = ({ items }: Sheet) => items.find(({ answer }) => !answer);

export const isComplete = (sheet: Sheet) => sheet.items.length === questionCount && !firstOpen(sheet);

/** The question that is showing. There is none on the review of a complete sheet. */
export const currentItem = (sheet: Sheet, { cursor }: Progress) =>
  sheet.items.find(({ question }) => question.key === cursor) ?? firstOpen(sheet);

/** ★ for these items where they are open. With `force`, the safest option where there is no ★. */
export function withStars(progress: Progress, items: readonly Item[], force = false): Progress {
  const answers = { ...progress.answers };
  for (const { question, answer } of items) {
    if (answer) continue;
    if (question.recommended) answers[question.key] = answerWith(question, question.recommended.option, 'default');
    else if (force) answers[question.key] = answerWith(question, question.safest, 'forced');
  }
  return { ...progress, answers, cursor: undefined };
}

/** ★ for everything still open, in both rounds. */
export function accepted(questionnaire: Questionnaire, progress: Progress, force = false): Progress {
  const afterRoundA = withStars(progress, sheetOf(questionnaire, progress).items, force);
  return withStars(afterRoundA, sheetOf(questionnaire, afterRoundA).items, force);
}

/** All twenty as they would stand after `accept`, with only the answers that were really given. */
export function previewOf(questionnaire: Questionnaire, progress: Progress): Item[] {
  const { items } = sheetOf(questionnaire, accepted(questionnaire, progress, true));
  return items.map((item) => ({ ...item, answer: savedAnswer(item.question, progress) }));
}
