import { type Answer, deservesLook, type Item, letterOf, letters, type Question } from '../documents/answers.js';
import { previewOf } from '../interview/sheet.js';
import { roundALength } from '../questions/questionnaire.js';
import { kindShown } from '../questions/subject.js';
import { questionnaireIn, type Session, sheetIn } from '../workflow/session.js';

export function questionJson(number: number, question: Question, answer?: Answer) {
  const { topic, title, prompt, why, origin, options, recommended } = question;
  return {
    number,
    topic,
    title,
    prompt,
    why: why ?? null,
    origin,
    deservesLook: deservesLook(question),
    options: options.map(({ text, consequence }, index) => ({ letter: letters[index], text, consequence })),
    recommended: recommended && {
      letter: letterOf(question, recommended.option),
      basis: recommended.basis,
      reason: recommended.reason,
      source: recommended.source,
      furtherSources: recommended.further ?? [],
    },
    answer: answer
      ? { letter: letterOf(question, answer.option), text: answer.text, by: answer.by === 'user' ? 'user' : 'default' }
      : null,
  };
}

/** The round that is open, or with `whole` all twenty. */
export function roundIn(session: Session, whole = false): { round: 'A' | 'B'; items: readonly Item[] } {
  const { items } = sheetIn(session);
  const round = items.length > roundALength ? 'B' : 'A';
  return { round, items: whole ? previewOf(questionnaireIn(session), session.progress) : items.slice(-roundALength) };
}

export function roundJson(session: Session, whole = false) {
  const { round, items } = roundIn(session, whole);
  const { feature, kind } = questionnaireIn(session).subject;
  return {
    feature: feature.id,
    title: feature.title,
    kind,
    round,
    questions: items.map(({ number, question, answer }) => questionJson(number, question, answer)),
  };
}

export function questionText(number: number, question: Question, answer?: Answer): string {
  const { title, prompt, why, options, recommended } = question;
  const { source, reason } = recommended ?? {};
  const taken = answer?.by === 'user' ? '  ← chosen' : '  ← default';
  return [
    `${number}. ${title}${deservesLook(question) ? ' (worth a look)' : ''}`,
    `   ${prompt}${recommended ? '' : ' (no recommendation — please choose)'}`,
    ...(why ? [`   Why: ${why}`] : []),
    ...options.map(
      ({ id, text, consequence }, index) =>
        `   ${id === recommended?.option ? '★' : ' '} ${letters[index]}) ${text} [${consequence}]${id === answer?.option ? taken : ''}`,
    ),
    ...(answer?.option === null ? [`     ← custom: ${answer.text}`] : []),
    ...(recommended
      ? [
          `   ★ ${source ? `${reason}: ${source.file}:${source.line} "${source.quote}"` : `assumed (${recommended.basis}): ${reason}`}`,
        ]
      : []),
    '',
  ].join('\n');
}

export function roundText(session: Session, whole = false): string {
  const { round, items } = roundIn(session, whole);
  const { subject } = questionnaireIn(session);
  const { feature } = subject;
  const heading = [
    `${feature.id} ${feature.title}`,
    feature.milestone,
    kindShown(subject),
    whole ? 'Rounds A and B' : `Round ${round}`,
  ]
    .filter(Boolean)
    .join(' · ');
  return [heading, '', ...items.map(({ number, question, answer }) => questionText(number, question, answer))].join(
    '\n',
  );
}
