import * as z from 'zod/mini';
import { type Edit, edit, type Files } from './files.js';
import { readRecord, recordText } from './record.js';

/** A JSON file under `records/` that holds named lists. */
function recordFile<Shape extends Record<string, z.ZodMiniType>>(name: string, shape: Shape) {
  const path = `records/${name}.json`;
  // Loose objects keep the keys that a person or another tool has added.
  const schema = z.looseObject(shape);
  type Value = z.infer<typeof schema>;
  const read = (files: Files): Value => readRecord(files, path, schema) ?? schema.parse({});
  const change = (files: Files, changes: (value: Value) => Partial<Value>): Edit => {
    const value = read(files);
    return edit(files, path, recordText({ ...value, ...changes(value) }));
  };
  return { path, read, change };
}

const listOf = <Shape extends Record<string, z.ZodMiniType>>(shape: Shape) =>
  z._default(z.array(z.looseObject(shape)), () => []);
const [text, maybe] = [z.string(), z.optional(z.string())];

export const gateRecords = recordFile('gates', {
  gates: listOf({ id: text, task: text, type: text, text: maybe, command: maybe }),
  verdicts: listOf({
    gate: text,
    task: text,
    verdict: z.enum(['pass', 'fail']),
    at: text,
    /** The gate and the criteria as they were worded, and the plan changes that had named the task. */
    judged: z.object({ gate: text, criteria: z.record(text, text), changes: z.array(text) }),
    note: maybe,
    output: maybe,
    outputFile: maybe,
  }),
});

export const evidenceRecords = recordFile('evidence', {
  evidence: listOf({
    id: text,
    criterion: text,
    type: text,
    negative: z.boolean(),
    gate: maybe,
    text: maybe,
    file: maybe,
    at: text,
  }),
});

export const planRecords = recordFile('plan', {
  closed: z.optional(z.boolean()),
  pauses: listOf({ reason: text, at: text }),
  changes: listOf({
    id: text,
    reason: text,
    status: z.enum(['requested', 'proposed', 'approved']),
    at: text,
    proposal: maybe,
    tasks: z.array(text),
    /** The tasks that have been declared done again since. */
    redone: z.optional(z.array(text)),
  }),
});

export const criteriaRecords = recordFile('criteria', {
  /** Earlier wordings, which also keep the ids of removed criteria from being used again. */
  history: listOf({ id: text, text, event: z.enum(['edited', 'removed']), at: text }),
  wanted: listOf({ id: text, evidenceType: maybe, evidenceShape: maybe }),
});

export const followUpRecords = recordFile('follow-ups', {
  followUps: listOf({ feature: text, parent: text, report: text, title: text, scope: text }),
});
