import type { Progress, Question } from '../documents/answers.js';
import { fingerprint } from '../documents/digest.js';
import type { Feature, Kind } from '../documents/feature.js';
import { followUpCount, type Questionnaire } from '../questions/questionnaire.js';

export interface Affected {
  readonly feature: Feature;
  readonly kind: Kind;
}

/** One question, and the features for which it is the very same. */
export interface Matter {
  readonly id: string;
  readonly question: Question;
  readonly affects: readonly Affected[];
  /** Several features have it and no other has a question of this key, so a decision may simply apply to all. */
  readonly isWhole: boolean;
}

/** A question for one feature alone must be this costly to earn a place; a shared one earns it by its reach. */
const loneWeight = 70;
const broadReach = 3;

/** What the project has already answered is no matter for a decision, unless it is challenged or marked as open. */
const isUnsettled = ({ recommended, origin }: Question) =>
  !recommended?.decision && (!recommended?.source || origin === 'open-point' || origin === 'tailored');

const wordsOf = ({ prompt, options }: Question) => [prompt, ...options.map(({ text }) => text)].join('\n');

/** The mission's open questions, each once, the costliest to guess first. */
export function agendaOf(features: Iterable<{ questionnaire: Questionnaire; progress: Progress }>): Matter[] {
  const groups = new Map<string, { question: Question; affects: Affected[] }>();
  const holders = new Map<string, number>();
  for (const { questionnaire, progress } of features) {
    const { subject, roundA, candidates, done } = questionnaire;
    for (const question of [...roundA, ...candidates, ...done]) {
      holders.set(question.key, (holders.get(question.key) ?? 0) + 1);
      const isUnlikely = candidates.indexOf(question) >= followUpCount && question.weight < loneWeight;
      if (isUnlikely || !isUnsettled(question) || progress.answers[question.key]?.by === 'user') continue;
      const id = `${question.key}\n${question.shared ? wordsOf(question) : subject.feature.id}`;
      const group = groups.get(id) ?? { question, affects: [] };
      group.affects.push({ feature: subject.feature, kind: subject.kind });
      groups.set(id, group);
    }
  }
  const repeats = new Map<string, number>();
  return [...groups.values()]
    .filter(({ question, affects }) => question.weight >= loneWeight || affects.length >= broadReach)
    .sort((a, b) => b.affects.length - a.affects.length)
    .map(({ question, affects }) => {
      // The fifth feature to raise one hazard tells a person less than the first to raise another.
      const earlier = repeats.get(question.key) ?? 0;
      if (question.weight < 95) repeats.set(question.key, earlier + 1);
      const isPressing = question.weight >= 95 || !question.recommended;
      const rank = isPressing
        ? 200 + question.weight
        : question.weight -
          (question.origin === 'bank' ? 15 : 0) +
          (question.origin === 'missing-value' ? 12 : 0) +
          Math.min(4, affects.length - 1) -
          14 * earlier;
      const isWhole = question.shared && affects.length > 1 && holders.get(question.key) === affects.length;
      return {
        rank,
        matter: {
          id: `${question.key} ${question.shared ? fingerprint(wordsOf(question)) : affects[0]?.feature.id}`,
          question,
          affects,
          isWhole,
        },
      };
    })
    .sort((a, b) => b.rank - a.rank)
    .map(({ matter }) => matter);
}

export interface Scope {
  /** What a person types for it: `all`, a kind, a milestone or a feature. */
  readonly name: string;
  /** What `decisions.md` says. */
  readonly recorded: string;
  readonly affects: readonly Affected[];
}

/** All the features of a matter, then each kind and milestone that is a proper part of them. */
export function scopesOf({ affects, isWhole }: Matter): Scope[] {
  const scope = (name: string, general: string, within: readonly Affected[]): Scope => ({
    name,
    recorded: isWhole ? general : within.map(({ feature }) => feature.id).join(', '),
    affects: within,
  });
  const parts = (word: string, nameOf: (affected: Affected) => string | undefined) =>
    [...new Set(affects.flatMap((affected) => nameOf(affected) ?? []))]
      .map((name) =>
        scope(
          name,
          `${word} ${name}`,
          affects.filter((affected) => nameOf(affected) === name),
        ),
      )
      .filter((part) => part.affects.length < affects.length);
  return [
    scope('all', 'all', affects),
    ...parts('kind', ({ kind }) => kind),
    ...parts('milestone', ({ feature }) => feature.milestone),
  ];
}
