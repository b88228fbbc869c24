import { basename, join } from 'node:path';
import { filesIn } from '../eval/missions.js';
import { fixtures, namesIn, rowsOf } from './examples.js';

/** A line's name in `fixtures/answers/`: its file, its number and its first two words. */
export function nameOf({ source: { file, line, quote } }) {
  const [, feature, word, round = ''] = /^(?:(F\d+\w?)-|([a-z]+).*?(\d*)\.md$)/i.exec(basename(file)) ?? [];
  const words = quote.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  return `${feature ?? word + round}:${line}:${words.slice(0, 2).join('-')}`;
}

/** Many plans have no drafts, so every second feature is also asked about as its title and assertions alone. */
function subjectsIn(project, { subjectOf }) {
  return project.mission.features.flatMap((feature, index) => {
    const { kind } = subjectOf(project, feature);
    const undrafted = { ...feature, statements: [], paths: [], pathsSource: undefined };
    return [feature, ...(index % 2 && feature.statements.length > 0 ? [undrafted] : [])].map((one) => ({
      subject: subjectOf(project, one, kind),
      isVariant: one !== feature,
    }));
  });
}

function askedIn(list, source) {
  const { done, mixed, readMission, readProject, rounds } = source;
  const labels = new Map(
    rowsOf('answers', `${list}.tsv`).map((row) => {
      const [feature, key, sure = '', doubtful = ''] = row.split('\t');
      const verdicts = Object.entries({ doubtful, sure }).flatMap(([verdict, names]) =>
        names.split(' ').map((name) => [name, verdict]),
      );
      return [`${feature} ${key}`, new Map(verdicts)];
    }),
  );
  const project = readProject(readMission(filesIn(join(fixtures, 'missions', list)), { id: list, toRoot: '../../' }));
  return subjectsIn(project, source).flatMap(({ subject, isVariant }) =>
    [...rounds[subject.kind], ...mixed.map((rule) => [rule]), done[0]].flatMap((wordings) => {
      const rule = wordings.find(({ when }) => when?.(subject) ?? true);
      const verdicts = labels.get(`${subject.feature.id} ${rule?.key}`);
      return verdicts
        ? [{ list, subject, isVariant, rule, verdictOn: (fact) => verdicts.get(nameOf(fact)) ?? 'no' }]
        : [];
    }),
  );
}

/** Every question whose answering lines are labelled, as the product now puts it. */
export const asked = (source) => namesIn('answers', '.tsv').flatMap((name) => askedIn(basename(name, '.tsv'), source));
