import type { Item, Question } from '../../documents/answers.js';
import { put } from '../put.js';
import { type Answers, type Rule, topicOf } from '../rule.js';
import type { Subject } from '../subject.js';
import { contradictions, departures } from './contradictions.js';
import { hazards } from './hazards/hazards.js';
import { implications } from './implications.js';
import { missingValues } from './missing-values.js';
import { openPoints } from './open-points.js';

function raised(rules: readonly Rule[], defaults: Partial<Rule>, subject: Subject, answers?: Answers) {
  const topics = new Set<string>();
  return rules.flatMap((rule) => {
    const cue = rule.when?.(subject, answers) ?? true;
    if (!cue || topics.has(topicOf(rule.key))) return [];
    topics.add(topicOf(rule.key));
    return [put({ ...defaults, ...rule }, subject, cue)];
  });
}

/** Every follow-up that the feature raises whatever its Round A answers are. */
export const standingFollowUps = (subject: Subject): Question[] => [
  ...openPoints(subject),
  ...missingValues(subject),
  ...raised(hazards, { origin: 'hazard' }, subject),
];

/** The follow-ups that Round A's answers raise. */
export function followUpsFrom(subject: Subject, roundA: readonly Item[]): Question[] {
  const chosen = roundA.flatMap(({ question, answer }) => (answer ? [[question.topic, answer] as const] : []));
  const answers = new Map(chosen);
  return [
    ...departures(subject, roundA),
    ...raised(contradictions, { origin: 'contradiction', weight: 96 }, subject, answers),
    ...raised(implications, { origin: 'implication', weight: 92 }, subject, answers),
  ];
}
