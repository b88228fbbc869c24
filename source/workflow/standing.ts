import type { Answer, Question } from '../documents/answers.js';
import { addDecision } from '../documents/decisions.js';
import { isUnfinished } from '../documents/feature.js';
import { type Files, inTurn } from '../documents/files.js';
import { kindOf } from '../questions/kinds/kind.js';
import { questionnaireOf } from '../questions/questionnaire.js';
import { subjectOf } from '../questions/subject.js';
import { optionReference } from '../recommend/ladder.js';
import type { Project } from '../recommend/project.js';

/** Records answers as standing decisions. */
export function decisionEdits(files: Files, given: readonly { question: Question; answer: Answer; scope: string }[]) {
  const added: ReturnType<typeof addDecision>[] = [];
  const steps = given.map(({ question, answer, scope }) => (current: Files) => {
    const option = question.options.find(({ id }) => id === answer.option);
    const decision = addDecision(current, {
      title: question.origin === 'open-point' ? question.label : question.title,
      text: answer.text,
      reason: option?.consequence,
      scope,
      question: question.key,
      option: option && optionReference(option),
      supersedes: [],
    });
    added.push(decision);
    return [decision.edit];
  });
  return { edits: inTurn(files, steps), added };
}

/** How many unfinished features of a kind can be asked this question. */
export function reachOf(project: Project, key: string, kind: string): number {
  return project.mission.features
    .filter((feature) => isUnfinished(feature) && kindOf(feature, project.surface) === kind)
    .map((feature) => questionnaireOf(subjectOf(project, feature)))
    .filter(({ roundA, candidates, done }) =>
      [...roundA, ...candidates, ...done].some((question) => question.key === key),
    ).length;
}
