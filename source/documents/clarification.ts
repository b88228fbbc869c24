import * as z from 'zod/mini';
import { type Answer, deservesLook, type Item, letterOf, letters, type Progress, type Question } from './answers.js';
import { fingerprint } from './digest.js';
import { commentJson, escapeCell, escapeText, oneLine } from './escape.js';
import { type Kind, kinds } from './feature.js';
import { placesOf } from './files.js';
import { lineEnding, splitLines } from './lines.js';
import { keepAdditions, printsOf } from './own-sections.js';
import { answerSchema } from './progress.js';

export type Mode = 'full' | 'accept-defaults' | 'partial-accept' | 'accept-and-continue' | 'inherited';

/** What the visible text cannot say of one question. */
const askedSchema = z.object({
  key: z.string(),
  /** The letter that was marked, or none for the person's own words. */
  letter: z.nullable(z.string()),
  option: z.nullable(z.string()),
  /** A fingerprint of the answer as written, by which an edit by hand shows. */
  print: z.string(),
  by: answerSchema.shape.by,
  /** The file and quote behind a ★ that was taken. */
  cites: z.optional(z.tuple([z.string(), z.string()])),
  decision: z.optional(z.string()),
  risky: z.optional(z.boolean()),
});

export const recordSchema = z.object({
  kind: z.enum(kinds),
  corrected: z.boolean(),
  asked: z.array(askedSchema),
  /** Answers that a person gave to questions which are no longer among the twenty. */
  kept: z.record(z.string(), answerSchema),
  /** Open points that were not asked. */
  open: z.array(z.string()),
  /** Standing decisions that the spec follows outside the twenty answers. */
  decisions: z.array(z.string()),
  /** The project's commands that check this feature. */
  commands: z.array(z.string()),
  lines: z.string(),
});

export type ClarificationRecord = z.infer<typeof recordSchema>;

export const recordLead = '<!-- mission-tasks:record ';
export const chosenMark = /(?:←|<-)\s*chosen\b(?: \((?:default|safest)[^)]*\))?/i;
export const customMark = /^\W{0,8}?(?:\([a-e]\)\s*)?(?:←|<-)\s*custom\s*[:—–]\s*/i;
export const notePattern = /^[-*+] (Risk|Rollback|Check): (.+)$/i;

export interface Clarification {
  readonly id: string;
  readonly title: string;
  readonly kind: Kind;
  readonly time: string;
  readonly mode: Mode;
  readonly items: readonly Item[];
  readonly progress: Progress;
  readonly open: readonly string[];
  readonly decisions: readonly string[];
  readonly commands: readonly string[];
}

export function modeOf(items: readonly Item[], unseen: boolean): Mode {
  const chosen = items.filter(({ answer }) => answer?.by === 'user').length;
  if (chosen === 0) return unseen ? 'accept-and-continue' : 'accept-defaults';
  return chosen === items.length ? 'full' : 'partial-accept';
}

function starOf({ recommended }: Question): string {
  const { reason = '', source, further = [] } = recommended ?? {};
  const cited = source ? `: ${source.file}:${source.line} "${source.quote}"` : '';
  const also = further.length > 0 ? `; also ${placesOf(further)}` : '';
  return `  ★ recommended (${escapeText(reason.replace(/\.$/, '') + cited + also)})`;
}

const remarks: Record<Answer['by'], string> = { user: '', default: ' (default)', forced: ' (safest; not confirmed)' };

function questionLines({ number, question, answer }: Item): string[] {
  const { title, prompt, why, options, recommended } = question;
  return [
    `**${number}. ${escapeCell(title)}**`,
    '',
    escapeText(
      [prompt, recommended ? '' : '(no recommendation — please choose)', why && `Why: ${why}`]
        .filter(Boolean)
        .join(' '),
    ),
    '',
    ...options.map(({ id, text }, index) => {
      const star = id === recommended?.option ? starOf(question) : '';
      return `- (${letters[index]}) ${escapeText(text)}${star}${answer?.option === id ? `  ← chosen${remarks[answer.by]}` : ''}`;
    }),
    ...(answer?.option === null ? [`- ← custom: ${escapeText(answer.text)}`] : []),
    '',
  ];
}

function askedOf({ question, answer }: Item): ClarificationRecord['asked'][number] {
  const taken = answer?.option === question.recommended?.option ? question.recommended : undefined;
  return {
    key: question.key,
    letter: letterOf(question, answer?.option),
    option: answer?.option ?? null,
    print: fingerprint(oneLine(answer?.text ?? '')),
    by: answer?.by ?? 'default',
    cites: taken?.source ? [taken.source.file, taken.source.quote] : undefined,
    decision: taken?.decision,
    risky: (answer?.by === 'default' && deservesLook(question)) || undefined,
  };
}

export const generatedLine = (time: string, mode: Mode) => `_Generated: ${time}_  _Mode: ${mode}_`;

export const recordLine = (record: ClarificationRecord) => `${recordLead}v1 ${commentJson(record)} -->`;

/** The clarification file. Lines that a person added to an `earlier` one of ours stay where they were. */
export function clarificationText(
  clarification: Clarification,
  ending: string,
  earlier?: { text: string; prints: string },
): string {
  const { id, title, kind, time, mode, items, progress, open, decisions, commands } = clarification;
  const kept = Object.entries(progress.answers).filter(
    ([key, { by }]) => by === 'user' && !items.some(({ question }) => question.key === key),
  );
  const section = (heading: string, lines: readonly string[]) =>
    lines.length > 0 ? [`## ${heading}`, '', ...lines, ''] : [];
  const round = (heading: string, from: number, to: number) =>
    section(heading, items.slice(from, to).flatMap(questionLines).slice(0, -1));
  const notes = Object.entries({ Risk: progress.risks, Rollback: progress.rollbacks, Check: progress.checks });
  const fresh = [
    `# ${escapeCell(id)} Clarification`,
    '',
    generatedLine(time, mode),
    '',
    `Feature: ${escapeText(title)} (${kind})`,
    '',
    ...round('Round A — 10 task questions', 0, 10),
    ...round('Round B — 5 follow-ups', 10, 15),
    ...round('Round B — 5 "definition of done" questions', 15, 20),
    ...section(
      'Additions',
      notes.flatMap(([label, texts]) => texts.map((text) => `- ${label}: ${escapeText(text)}`)),
    ),
    ...section(
      'Answers to questions no longer asked',
      kept.map(([, answer]) => `- On "${escapeText(answer.title)}": ${escapeText(answer.text)}`),
    ),
  ];
  // Lines that were read back as answers are written afresh, so they are not additions.
  const isRead = (line: string) =>
    line.startsWith(recordLead) ||
    (/^\W{0,4}\([a-d]\)/i.test(line) && chosenMark.test(line)) ||
    customMark.test(line) ||
    notePattern.test(line);
  const old = splitLines(earlier?.text ?? '').flatMap(({ raw }) => (isRead(raw) ? [] : [raw]));
  const record = {
    kind,
    corrected: Boolean(progress.kind),
    asked: items.map(askedOf),
    kept: Object.fromEntries(kept),
    open: [...open],
    decisions: [...decisions],
    commands: [...commands],
    lines: printsOf(fresh),
  };
  const lines = earlier ? keepAdditions(old, earlier.prints, fresh) : fresh;
  return [...lines, recordLine(record), ''].join(earlier ? lineEnding(earlier.text) : ending);
}
