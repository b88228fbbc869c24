import { Failure } from '../failure.js';
import type { Answer, Progress } from './answers.js';
import {
  type ClarificationRecord,
  chosenMark,
  customMark,
  notePattern,
  recordLead,
  recordSchema,
} from './clarification.js';
import { fingerprint } from './digest.js';
import { unescapeText } from './escape.js';
import type { Files } from './files.js';
import { conflictAdvice, conflictLine } from './lines.js';
import { parseJson } from './record.js';

export interface RecordedAnswer {
  readonly number: number;
  readonly line: number;
  readonly asked: ClarificationRecord['asked'][number];
  /** None where a person removed the mark. */
  readonly answer?: Answer;
  /** A person changed it in the file, so the spec is behind. */
  readonly byHand: boolean;
}

/** One of our own clarification files, read back. */
export interface OwnClarification {
  readonly text: string;
  readonly record: ClarificationRecord;
  readonly answers: readonly RecordedAnswer[];
  readonly progress: Progress;
}

interface Marked {
  readonly letter: string | null;
  readonly text: string;
  readonly line: number;
}

function readRecordLine(path: string, line: string): ClarificationRecord {
  const [, version, json = ''] = /^v(\d+) (.*?)\s*-->\s*$/.exec(line.slice(recordLead.length)) ?? [];
  if (Number(version) > 1) throw new Failure(`${path} was written by a newer mission-tasks. Upgrade to open it.`);
  const parsed = recordSchema.safeParse(parseJson(`The last comment of ${path}`, json));
  if (parsed.success) return parsed.data;
  throw new Failure(
    `The last comment of ${path} is damaged. Restore it, or delete that line to start the answers afresh.`,
  );
}

/** Most lines are options that nobody chose, and `status` reads them all. */
const telling = /^\*\*\d|^[-*+] \w+: |←|<-/;

function markOn(raw: string, line: number): Marked | undefined {
  const custom = customMark.exec(raw);
  if (custom) return { letter: null, text: unescapeText(raw.slice(custom[0].length).trim()), line };
  const [, letter, rest = ''] = /^\W{0,4}\(([a-d])\)\s*(.*)$/i.exec(raw) ?? [];
  const [before = '', after] = rest.split(chosenMark);
  if (!letter || after === undefined) return undefined;
  // Words typed after the mark qualify the answer, so they become part of it.
  const remark = after
    .split('★')[0]
    ?.replace(/^\s*\((?:default|safest)[^)]*\)/, '')
    .trim();
  const text = [before.split('★')[0]?.trim(), remark].filter(Boolean).join(' ');
  return { letter: letter.toLowerCase(), text: unescapeText(text), line };
}

/** Nothing where the file is missing or another tool wrote it. */
export function readClarification(files: Files, path: string): OwnClarification | undefined {
  const text = files.read(path);
  if (text === undefined) return undefined;
  const conflict = conflictLine(text);
  if (conflict) throw new Failure(`${path}:${conflict}: ${conflictAdvice}`);
  if (!text.includes(recordLead)) return undefined;
  const lines = text.replace(/^\uFEFF/, '').split(/\r\n|[\r\n]/);
  const last = lines.findLast((line) => line.startsWith(recordLead));
  if (!last) return undefined;
  const record = readRecordLine(path, last);
  const questions = new Map<number, { title: string; line: number; marks: Marked[] }>();
  const notes = { risk: [] as string[], rollback: [] as string[], check: [] as string[] };
  let marks: Marked[] = [];
  for (const [index, raw] of lines.entries()) {
    if (!telling.test(raw)) continue;
    const [, number, title = ''] = /^\*\*(\d{1,2})\\?\. (.*)\*\*\s*$/.exec(raw) ?? [];
    const [, label, note = ''] = notePattern.exec(raw) ?? [];
    if (number && !questions.has(Number(number))) {
      marks = [];
      questions.set(Number(number), { title: unescapeText(title), line: index + 1, marks });
    }
    if (label) notes[label.toLowerCase() as keyof typeof notes].push(unescapeText(note.trim()));
    const mark = label ? undefined : markOn(raw, index + 1);
    if (mark) marks.push(mark);
  }
  const answers = record.asked.map((asked, index): RecordedAnswer => {
    const number = index + 1;
    const { title = '', line = 1, marks: found = [] } = questions.get(number) ?? {};
    const isOriginal = ({ letter, text: words }: Marked) =>
      letter === asked.letter && fingerprint(words) === asked.print;
    const [mark, second] = found;
    if (second) {
      throw new Failure(
        `${path}:${second.line}: question ${number} has two answers marked. Leave one "← chosen" or "← custom".`,
      );
    }
    const byHand = !mark || !isOriginal(mark);
    const answer = mark && { title, option: mark.letter, text: mark.text, by: byHand ? ('user' as const) : asked.by };
    return { number, line, asked, answer, byHand };
  });
  const given = answers.flatMap(({ asked, answer }) => (answer ? [[asked.key, answer] as const] : []));
  const progress = {
    kind: record.corrected ? record.kind : undefined,
    answers: { ...record.kept, ...Object.fromEntries(given) },
    risks: notes.risk,
    rollbacks: notes.rollback,
    checks: notes.check,
  };
  return { text, record, answers, progress };
}
