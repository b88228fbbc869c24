import * as z from 'zod/mini';
import type { Progress } from './answers.js';
import { kinds } from './feature.js';
import type { Files } from './files.js';
import { featureKey, isFeatureId } from './ids.js';
import { readRecord, recordText } from './record.js';

export const stateFolder = '.mission-tasks';
export const progressFolder = `${stateFolder}/answers`;

export const progressName = (id: string) => `${isFeatureId(id) ? `F${featureKey(id)}` : id}.json`;

export const progressPath = (id: string) => `${progressFolder}/${progressName(id)}`;

const texts = z.array(z.string());

export const answerSchema = z.object({
  title: z.string(),
  option: z.nullable(z.string()),
  text: z.string(),
  by: z.enum(['user', 'default', 'forced']),
});

const schema = z.object({
  kind: z.optional(z.enum(kinds)),
  cursor: z.optional(z.string()),
  answers: z.record(z.string(), answerSchema),
  risks: texts,
  rollbacks: texts,
  checks: texts,
});

export const readProgress = (files: Files, id: string): Progress | undefined =>
  readRecord(files, progressPath(id), schema);

export const progressText = (progress: Progress) => recordText(progress);
