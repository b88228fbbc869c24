import { type Item, type Progress, sourcesOf } from '../documents/answers.js';
import { asSentence, clip } from '../documents/prose.js';
import { type Enrichment, isCheckable } from '../documents/spec-sections.js';
import type { Subject } from '../questions/subject.js';
import { bearingOn } from '../recommend/bearing.js';
import { commandsFor, missingCommandOf, scriptOf } from '../recommend/proofs.js';
import { wordingOf } from '../recommend/stated.js';
import { limitsOf, neighboursOf, stackOf } from '../recommend/surroundings.js';
import { testCasesOf } from '../recommend/test-cases.js';
import { answerWith, type Sheet, savedAnswer } from './sheet.js';

/** Below this weight a hazard is general good practice, and no risk of this feature. */
const particularWeight = 57;

/** A settled hazard weighs less. Below this it was never a costly one. */
const leastSettled = 40;

/** What the spec will say, given the answers so far. */
export function enrichmentOf(
  subject: Subject,
  { items, overflow }: Sheet,
  progress: Progress,
  bearing = bearingOn(subject),
): Enrichment {
  const alsoDecided = overflow.flatMap((question): Item[] => {
    const { recommended } = question;
    const saved = savedAnswer(question, progress);
    // A value that the feature needs must reach the worker even where its question found no room.
    const stands = recommended && (recommended.decision || question.origin === 'missing-value');
    const decided = stands ? answerWith(question, recommended.option, 'default') : undefined;
    const answer = saved?.by === 'user' ? saved : decided;
    return answer ? [{ number: 0, question, answer }] : [];
  });
  const answered = items.filter(({ answer }) => answer);
  const cited = new Set(answered.flatMap(({ question }) => sourcesOf(question.recommended)));
  // A rule is left out where an answer has replaced it or a hazard has challenged it.
  const challenged = answered.map(({ question }) => question.why ?? '').join(' ');
  // The project's answer to a hazard must reach the worker too, though that is why it was not asked.
  const settling = overflow
    .filter(({ origin, weight }) => origin === 'hazard' && weight >= leastSettled)
    .flatMap(({ recommended }) => subject.project.sentences.filter(({ source }) => source === recommended?.source))
    .filter(
      (fact, index, all) => all.indexOf(fact) === index && !bearing.some(({ passage }) => passage === fact.passage),
    );
  const rules = [...bearing, ...settling].filter(
    ({ source, text }) =>
      !cited.has(source) &&
      !answered.some(({ answer }) => answer?.text.includes(text.slice(1, -1))) &&
      !challenged.includes(`${source.file}:${source.line} `),
  );
  const declared = answered.some((item) => isCheckable(item) || item.number === 16)
    ? commandsFor(subject, items[15])
    : [];
  return {
    feature: subject.feature,
    followUp: subject.project.followUps.find(({ feature }) => feature === subject.feature.id),
    items,
    alsoDecided,
    decisions: [
      ...alsoDecided.map(({ question }) => question.recommended?.decision),
      ...rules.map(({ id }) => id),
    ].flatMap((id) => id ?? []),
    stillOpen: overflow
      .filter((question) => question.origin === 'open-point' && !alsoDecided.some((item) => item.question === question))
      .map(({ prompt }) => prompt),
    neighbours: neighboursOf(subject).map(
      ({ feature, relation }) => `${feature.id} (${clip(feature.title, 70)}) ${relation}.`,
    ),
    rules: [
      ...stackOf(subject),
      ...limitsOf(subject),
      ...missingCommandOf(subject, progress.checks),
      ...rules.map((fact) => `${wordingOf(fact)} (${fact.id ?? `${fact.source.file}:${fact.source.line}`})`),
    ],
    testCases: testCasesOf(subject),
    script: scriptOf(subject),
    commands: [...new Set([...declared, ...progress.checks])],
    risks: [
      ...progress.risks,
      ...answered.flatMap(({ question: { risk, title, weight, recommended } }) =>
        risk && (weight >= particularWeight || (recommended?.source && weight >= particularWeight * 0.7))
          ? [`${asSentence(risk)} See "${title}" above.`]
          : [],
      ),
    ],
    rollbacks: [
      ...progress.rollbacks,
      ...[...answered, ...alsoDecided].flatMap(({ question, answer }) =>
        question.topic === 'rollback' && answer ? [answer.text] : [],
      ),
    ],
  };
}
