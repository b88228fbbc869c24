import type { Item, Question } from '../documents/answers.js';
import { lazy } from '../documents/memo.js';
import { doneQuestions } from './done.js';
import { followUpsFrom, standingFollowUps } from './follow-ups/follow-ups.js';
import { roundA } from './round-a/round-a.js';
import type { Subject } from './subject.js';
import { tailoredFor } from './tailoring.js';

export const roundALength = 10;
export const followUpCount = 5;
export const questionCount = 20;

/** All that can be asked of one feature before any answer is known. */
export interface Questionnaire {
  readonly subject: Subject;
  readonly roundA: readonly Question[];
  /** Possible follow-ups, the costliest to guess first. */
  readonly candidates: readonly Question[];
  readonly done: readonly Question[];
}

const byWeight = (a: Question, b: Question) => b.weight - a.weight;

export function questionnaireOf(subject: Subject): Questionnaire {
  const { asked, spare } = roundA(subject);
  const tailored = tailoredFor(subject);
  // A tailored question on a standing topic takes that question's place; any other competes for a follow-up.
  const sharpened = (question: Question): Question => {
    const sharper = tailored.find(({ topic }) => topic === question.topic);
    return sharper ? { ...sharper, label: `${question.label} (${sharper.prompt})`, title: question.title } : question;
  };
  // The first question need not wait for Round B.
  const done = lazy(() => doneQuestions(subject).map(sharpened));
  const candidates = lazy(() => {
    const isFixed = ({ topic }: Question) => [...asked, ...done()].some((question) => question.topic === topic);
    const extra = tailored.filter((question) => !isFixed(question));
    const ours = [...standingFollowUps(subject), ...spare].filter(
      (question) =>
        question.origin === 'open-point' ||
        question.origin === 'missing-value' ||
        !extra.some(({ topic }) => topic === question.topic),
    );
    return [...extra, ...ours].sort(byWeight);
  });
  return {
    subject,
    roundA: asked.map(sharpened),
    get candidates() {
      return candidates();
    },
    get done() {
      return done();
    },
  };
}

/** Every follow-up that these Round A answers leave, best first. The first five are asked. */
export function rankedFollowUps({ subject, candidates }: Questionnaire, answered: readonly Item[]): Question[] {
  const keys = new Set<string>();
  return [...followUpsFrom(subject, answered), ...candidates]
    .sort(byWeight)
    .filter(({ key }) => !keys.has(key) && keys.add(key));
}
