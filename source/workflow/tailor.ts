import * as z from 'zod/mini';
import en from 'zod/v4/locales/en.js';
import { letters } from '../documents/answers.js';
import { isFinished } from '../documents/feature.js';
import { edit } from '../documents/files.js';
import { featureKey } from '../documents/ids.js';
import { splitLines } from '../documents/lines.js';
import { clip } from '../documents/prose.js';
import { parseJson, pathText, recordText } from '../documents/record.js';
import { readTailored, type TailoredQuestion, tailoredPath, tailorInput } from '../documents/tailored.js';
import { Failure } from '../failure.js';
import { followUpCount, questionnaireOf } from '../questions/questionnaire.js';
import { subjectOf } from '../questions/subject.js';
import type { Project } from '../recommend/project.js';
import { isInside } from '../workspace/disk.js';
import type { Store } from '../workspace/store.js';
import { loadProject } from './session.js';

const mostFaults = 40;

function refusal(name: string, faults: readonly { path: string; message: string }[]): Failure {
  const lines = faults.slice(0, mostFaults).map(({ path, message }) => `  ${path || 'top level'}: ${message}`);
  const more = faults.length > mostFaults ? [`  and ${faults.length - mostFaults} more`] : [];
  return new Failure(
    [`${name} was refused, and nothing changed. Mend these and send it again:`, ...lines, ...more].join('\n'),
    { faults },
  );
}

export const tailorSchema = () => ({
  title: 'mission-tasks tailored questions',
  ...z.toJSONSchema(tailorInput, { io: 'input' }),
});

function quoteFault(
  { file, line, quote }: { file: string; line: number; quote: string },
  { mission }: Project,
  store: Store,
) {
  const text = isInside(store.root, `${store.folder}/${file}`) ? mission.files.read(file) : undefined;
  if (text === undefined) return `there is no file "${file}" in the workspace; paths start from the mission's folder`;
  const lines = splitLines(text).map(({ raw }) => raw);
  if (lines[line - 1]?.includes(quote)) return undefined;
  const found = lines.findIndex((raw) => raw.includes(quote));
  if (found >= 0) return `the quote is on line ${found + 1} of ${file}, not line ${line}`;
  return `the quote is not in ${file}; line ${line} ${line > lines.length ? 'does not exist' : `reads "${clip(lines[line - 1] ?? '', 120)}"`}`;
}

function faultsOf(question: TailoredQuestion, project: Project, store: Store): [string, string][] {
  const texts = question.options.map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[\s.]+/g, ' ')
      .trim(),
  );
  const { source, basis } = question.recommended ?? {};
  const quote = source && quoteFault(source, project, store);
  const needsSource = !source && basis && basis !== 'default' && basis !== 'milestone';
  return [
    ...question.options.flatMap(({ letter, text }, index): [string, string][] => {
      const twin = texts.indexOf(texts[index] ?? '');
      if (twin < index) return [[`options[${index}].text`, `repeats option ${letters[twin]}; the four must differ`]];
      if (text.includes('★'))
        return [[`options[${index}].text`, 'holds a ★; name the one recommended option in "recommended"']];
      return letter && letter !== letters[index] ? [[`options[${index}].letter`, `must be "${letters[index]}"`]] : [];
    }),
    ...(quote ? [['recommended.source', quote] as [string, string]] : []),
    ...(needsSource
      ? [['recommended.source', `basis "${basis}" needs a source; without one use "default"`] as [string, string]]
      : []),
  ];
}

/** Checks an agent's questions and stores them, replacing what it handed in before for the same features. */
export function tailor(
  store: Store,
  name: string,
  text: string,
): { feature: string; questions: number; finished: boolean }[] {
  const json = parseJson(name, text);
  const isList = Array.isArray(json);
  const parsed = tailorInput.safeParse(isList ? json : [json], { error: en().localeError });
  const at = (path: readonly PropertyKey[]) => pathText(isList ? path : path.slice(1));
  if (!parsed.success)
    throw refusal(
      name,
      parsed.error.issues.map(({ path, message }) => ({ path: at(path), message })),
    );
  return store.change((files) => {
    const project = loadProject(store, files);
    const faults: { path: string; message: string }[] = [];
    const given = new Map<string, TailoredQuestion[]>();
    for (const [index, { feature: id, questions }] of parsed.data.entries()) {
      const fault = (path: PropertyKey[], message: string) => faults.push({ path: at([index, ...path]), message });
      const feature = project.mission.features.find((other) => featureKey(other.id) === featureKey(id));
      if (!feature || given.has(feature.id)) {
        fault(
          ['feature'],
          feature ? `${id} is listed twice; put its questions together` : `the mission has no feature ${id}`,
        );
        continue;
      }
      const { roundA, candidates, done } = questionnaireOf(subjectOf({ ...project, tailored: new Map() }, feature));
      // An agent may hand back our own questions among its new ones.
      const isOurs = ({ prompt, options, recommended }: TailoredQuestion) =>
        [...roundA, ...candidates, ...done].some(
          (own) =>
            own.prompt === prompt &&
            own.options.every((option, place) => option.text === options[place]?.text) &&
            own.recommended?.option ===
              (recommended ? own.options[letters.indexOf(recommended.letter)]?.id : undefined),
        );
      const fresh = questions.filter((question) => !isOurs(question));
      for (const [place, question] of questions.entries()) {
        for (const [key, message] of faultsOf(question, project, store)) fault(['questions', place, key], message);
        const isTwin = fresh.includes(question) && fresh.find(({ topic }) => topic === question.topic) !== question;
        if (isTwin) fault(['questions', place, 'topic'], `"${question.topic}" is used twice for ${feature.id}`);
      }
      const extra = fresh.filter(({ topic }) => ![...roundA, ...done].some((own) => own.topic === topic)).length;
      if (extra > followUpCount)
        fault(['questions'], `${extra} questions are on new topics, and ${feature.id} has room for ${followUpCount}`);
      given.set(feature.id, fresh);
    }
    if (faults.length > 0) throw refusal(name, faults);
    const features = [...new Map([...readTailored(files), ...given])].flatMap(([feature, questions]) =>
      questions.length > 0 ? [{ feature, questions }] : [],
    );
    return {
      edits: [edit(files, tailoredPath, features.length > 0 ? recordText({ features }) : null)],
      result: [...given].map(([feature, questions]) => ({
        feature,
        questions: questions.length,
        finished: project.mission.features.some((other) => other.id === feature && isFinished(other)),
      })),
    };
  });
}
