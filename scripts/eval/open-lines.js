import { existsSync, readFileSync } from 'node:fs';
import {
  memoryFiles,
  noProgress,
  previewOf,
  questionnaireOf,
  readMission,
  readProject,
  subjectOf,
} from '../../dist/index.js';

function isAsked(line) {
  const files = memoryFiles({
    'plan.md': '- F001 — Feature\n',
    'features/F001-feature.md': `# F001: Feature\n\n## Draft scope\n\n- ${line}\n`,
  });
  const mission = readMission(files, { id: 'line', toRoot: '../../' });
  const questionnaire = questionnaireOf(subjectOf(readProject(mission), mission.features[0]));
  return previewOf(questionnaire, noProgress).some(({ question }) => question.marked);
}

/** For each class of labelled line, whether each is asked as an open point when it is a feature's whole draft. */
export function askedLines(file) {
  const rows = existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n') : [];
  const asked = {};
  for (const [sort, line] of rows.map((row) => row.split('\t'))) asked[sort] = [...(asked[sort] ?? []), isAsked(line)];
  return asked;
}
