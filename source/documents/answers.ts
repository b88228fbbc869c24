import type { Kind } from './feature.js';
import type { Source } from './files.js';

export const letters = ['a', 'b', 'c', 'd'] as const;

export type Basis = 'decision' | 'spec' | 'discovery' | 'convention' | 'milestone' | 'default';

export interface Option {
  readonly id: string;
  readonly text: string;
  readonly consequence: string;
}

export interface Recommendation {
  readonly option: string;
  readonly basis: Basis;
  readonly reason: string;
  readonly source: Source | null;
  /** The other lines that the option quotes. */
  readonly further?: readonly Source[];
  /** The id of the standing decision behind it. */
  readonly decision?: string;
}

/** A question as it is put for one feature. */
export interface Question {
  /** Names the question across runs and features; numbers and letters may change. */
  readonly key: string;
  readonly topic: string;
  readonly title: string;
  /** What its line in the spec starts with. */
  readonly label: string;
  readonly prompt: string;
  readonly options: readonly Option[];
  readonly recommended: Recommendation | null;
  /** The option that `accept and continue` takes where there is no ★. */
  readonly safest: string;
  /** The cost of a wrong guess, from 0 to 100. */
  readonly weight: number;
  readonly origin: 'bank' | 'open-point' | 'missing-value' | 'contradiction' | 'hazard' | 'implication' | 'tailored';
  /** Why it is asked. */
  readonly why?: string;
  /** The fault that it guards against, for the spec's Risks. */
  readonly risk?: string;
  /** The marked line behind an open point. */
  readonly marked?: Source;
  /** Whether one answer can stand for every feature that gets this question. */
  readonly shared: boolean;
}

export interface Answer {
  /** The question's title, so that the answer can be shown after its question has left. */
  readonly title: string;
  /** `null` for the person's own words. */
  readonly option: string | null;
  readonly text: string;
  /** `forced`: taken by a bulk accept where there was no ★. */
  readonly by: 'user' | 'default' | 'forced';
}

/** Everything that a person has said about one feature. */
export interface Progress {
  readonly kind?: Kind;
  /** The key of the question that is showing. */
  readonly cursor?: string;
  readonly answers: Readonly<Record<string, Answer>>;
  readonly risks: readonly string[];
  readonly rollbacks: readonly string[];
  readonly checks: readonly string[];
}

export const noProgress: Progress = { answers: {}, risks: [], rollbacks: [], checks: [] };

export interface Item {
  readonly number: number;
  readonly question: Question;
  readonly answer?: Answer;
}

/** An open point is still open where nobody answered it, or where the answer was to put it off. */
export const staysOpen = (key: string, answer: Pick<Answer, 'by' | 'option'> | undefined) =>
  answer?.by === 'forced' || (key.startsWith('open:') && (answer?.option === 'isolate' || answer?.option === 'wait'));

export const sourcesOf = (recommended: Recommendation | null | undefined): Source[] =>
  recommended?.source ? [recommended.source, ...(recommended.further ?? [])] : [];

export const letterOf = (question: Pick<Question, 'options'>, option: string | null | undefined) =>
  letters[question.options.findIndex(({ id }) => id === option)] ?? null;

/** A default with no source behind it, which the worker may overrule. */
export const isAssumed = ({ question, answer }: Item) => answer?.by !== 'user' && !question.recommended?.source;

/** From this weight, a wrong guess means rework or harm. */
export const riskyWeight = 80;

export const deservesLook = ({ recommended, weight }: Question) =>
  !recommended || (weight >= riskyWeight && !recommended.source);
