import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import {
  agendaFor,
  noProgress,
  previewOf,
  questionnaireOf,
  readMission,
  readProject,
  subjectOf,
} from '../../dist/index.js';

export const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined);

export function filesIn(folder) {
  const stats = (path) => statSync(join(folder, path), { throwIfNoEntry: false });
  return {
    // A mission is measured on its own documents, whatever repository it lies in.
    read: (path) =>
      !path.startsWith('..') && stats(path)?.isFile() ? readFileSync(join(folder, path), 'utf8') : undefined,
    list: (path) =>
      !path.startsWith('..') && stats(path)?.isDirectory() ? readdirSync(join(folder, path)).sort() : [],
  };
}

export const projectIn = (folder) =>
  readProject(readMission(filesIn(folder), { id: basename(resolve(folder)), toRoot: '../../' }));

/** A mission with every feature's 20 questions as `accept` would leave them, and the questions of `decide`. */
export function measured(folder) {
  const name = basename(resolve(folder));
  const project = projectIn(folder);
  const { files } = project.mission;
  if (project.mission.features.length === 0)
    throw new Error(`${folder} has no features. Give the folder that holds plan.md.`);
  const features = project.mission.features.map((feature) => {
    const questionnaire = questionnaireOf(subjectOf(project, feature));
    const items = previewOf(questionnaire, noProgress).map(({ number, question }) => {
      const star = question.options.find(({ id }) => id === (question.recommended?.option ?? question.safest));
      return { number, question, star };
    });
    return { feature, kind: questionnaire.subject.kind, questionnaire, items };
  });
  const agenda = agendaFor(project);
  return { name, folder, files, features, agenda };
}
