import { letters, type Question } from '../documents/answers.js';
import { fingerprint } from '../documents/digest.js';
import type { TailoredQuestion } from '../documents/tailored.js';
import { withDecision } from '../recommend/ladder.js';
import type { Subject } from './subject.js';

function tailoredQuestion(given: TailoredQuestion, { project }: Subject): Question {
  const { topic, title, prompt, why, recommended } = given;
  const options = given.options.map(({ text, consequence }) => ({ id: `as-${fingerprint(text)}`, text, consequence }));
  const star = recommended ? options[letters.indexOf(recommended.letter)]?.id : undefined;
  // The quote was on its line when it was handed in; the file may have changed since.
  const cited = recommended?.source;
  const source = cited && project.mission.files.read(cited.file)?.includes(cited.quote) ? cited : null;
  return {
    key: `tailored:${topic}:${fingerprint(prompt)}`,
    topic,
    title,
    label: title,
    prompt,
    options,
    recommended:
      recommended && star
        ? {
            option: star,
            basis: source ? (recommended.basis ?? 'spec') : 'default',
            reason: recommended.reason,
            source,
          }
        : null,
    safest: star ?? options[0]?.id ?? '',
    weight: 97,
    origin: 'tailored',
    why: why ?? undefined,
    shared: true,
  };
}

/** The questions that the user's own agent handed in for this feature. */
export const tailoredFor = (subject: Subject): Question[] =>
  (subject.project.tailored.get(subject.feature.id) ?? []).map((given) =>
    withDecision(tailoredQuestion(given, subject), subject),
  );
