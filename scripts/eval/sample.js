import { createHash } from 'node:crypto';
import { scriptOf } from '../../dist/index.js';

const hash = (text) => createHash('sha256').update(text).digest('hex').slice(0, 12);

export const decideCount = 30;
const half = 100;

/** Access, data, failure and follow-up questions: those where a wrong ★ costs most. */
export const isCostly = ({ number, question }) =>
  (number > 10 && number <= 15) ||
  /^(?:access-control|secrets|data-shape|data-loss|state|failure)$/.test(question.topic);

/** 200 answers, half of them costly. A hash of mission, feature and question picks them, so that no one does. */
export function sampleOf(missions, seed) {
  const answers = missions.flatMap(({ name, features }) =>
    features.flatMap(({ feature, items, questionnaire }) =>
      items.map((item) => ({
        // A judgement holds only for the wording that was judged.
        id: hash(`${name} ${feature.id} ${item.question.key} ${item.star.text}`),
        order: hash(`${seed} ${name} ${feature.id} ${item.question.key}`),
        costly: isCostly(item),
        mission: name,
        feature: feature.id,
        title: feature.title,
        question: item.question.prompt,
        star: item.star.text,
        // The judge sees no spec, so it is shown what an answer brings with it.
        comesWith:
          item.question.key === 'manual-check' && item.star.id === 'script'
            ? scriptOf(questionnaire.subject)
            : undefined,
        source: item.question.recommended?.source ?? null,
      })),
    ),
  );
  const pick = (costly) =>
    answers
      .filter((answer) => answer.costly === costly)
      .sort((a, b) => a.order.localeCompare(b.order))
      .slice(0, half);
  return {
    answers: [...pick(true), ...pick(false)],
    costlyShare: answers.filter(({ costly }) => costly).length / answers.length,
  };
}

/** What a judge needs: the sampled answers, and each mission's unknowns beside the first questions of `decide`. */
export function sheetFor(missions, seed, labelsOf) {
  const byPlace = (a, b) => `${a.mission} ${a.feature}`.localeCompare(`${b.mission} ${b.feature}`);
  return {
    answers: sampleOf(missions, seed)
      .answers.sort(byPlace)
      .map(({ order, costly, ...answer }) => answer),
    decide: missions.map((mission) => ({
      mission: mission.name,
      unknowns: labelsOf(mission)?.unknowns ?? [],
      questions: mission.agenda.slice(0, decideCount).map(({ id, question, affects }) => ({
        id,
        features: affects.map(({ feature }) => feature.id),
        prompt: question.prompt,
        options: question.options.map(({ text }) => text),
      })),
    })),
  };
}
