import * as z from 'zod/mini';
import type { Edit, Files } from './files.js';
import { stateFolder } from './progress.js';
import { readRecord, recordText } from './record.js';

const folder = `${stateFolder}/undo`;
const text = z.nullable(z.string());

const featureSchema = z.object({
  id: z.string(),
  /** Its plan tag before and after. */
  tag: z.tuple([text, text]),
  /** Each file's earlier content, and a digest of what we wrote. */
  files: z.array(z.object({ path: z.string(), before: text, after: text })),
});

const schema = z.object({ features: z.array(featureSchema) });

export type UndoFeature = z.infer<typeof featureSchema>;

const mostSteps = 20;

/** A step is one finished feature or one bulk accept, which may have several parts: `000012-003.json`. */
const stepOf = (name: string) => Number(name.slice(0, 6));

const namesIn = (files: Files) => files.list(folder).filter((name) => /^\d{6}-\d{3}\.json$/.test(name));

const removal = (files: Files, name: string): Edit => ({
  path: `${folder}/${name}`,
  before: files.read(`${folder}/${name}`) ?? null,
  after: null,
});

/** Records features as a new step, or as more of the last one. The oldest steps are forgotten. */
export function undoEdits(files: Files, features: readonly UndoFeature[], continues: boolean): Edit[] {
  const names = namesIn(files);
  const step = stepOf(names.at(-1) ?? '0') + (continues ? 0 : 1);
  const part = names.filter((name) => stepOf(name) === step).length;
  const name = `${String(step).padStart(6, '0')}-${String(part).padStart(3, '0')}.json`;
  return [
    { path: `${folder}/${name}`, before: null, after: recordText({ features }) },
    ...names.filter((old) => stepOf(old) <= step - mostSteps).map((old) => removal(files, old)),
  ];
}

/** The features of the last step, and the edits that forget it. */
export function lastStep(files: Files): { features: UndoFeature[]; edits: Edit[] } {
  const names = namesIn(files);
  const parts = names.filter((name) => stepOf(name) === stepOf(names.at(-1) ?? ''));
  return {
    features: parts.flatMap((name) => readRecord(files, `${folder}/${name}`, schema)?.features ?? []),
    edits: parts.map((name) => removal(files, name)),
  };
}
