import * as z from 'zod/mini';
import { Failure } from '../failure.js';
import type { Files } from './files.js';
import { conflictAdvice, conflictLine } from './lines.js';

export const recordText = (value: object) => `${JSON.stringify({ version: 1, ...value }, null, 2)}\n`;

export const pathText = (path: readonly PropertyKey[]) =>
  path
    .map((step, index) => (typeof step === 'number' ? `[${step}]` : `${index > 0 ? '.' : ''}${String(step)}`))
    .join('');

export function parseJson(name: string, text: string): unknown {
  const line = conflictLine(text);
  if (line) throw new Failure(`${name}:${line}: ${conflictAdvice}`);
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    throw new Failure(`${name} is not valid JSON (${(error as Error).message}). Mend it, then run the command again.`);
  }
}

/** Reads one of our versioned JSON files. A damaged or newer one is refused, so that nothing overwrites it. */
export function readRecord<Shape>(files: Files, path: string, schema: z.ZodMiniType<Shape>): Shape | undefined {
  const text = files.read(path);
  if (text === undefined) return undefined;
  const value = parseJson(path, text);
  if (z.object({ version: z.number().check(z.gt(1)) }).safeParse(value).success) {
    throw new Failure(`${path} was written by a newer mission-tasks. Upgrade to open it.`);
  }
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const at = pathText(result.error.issues[0]?.path ?? []) || 'its top level';
  throw new Failure(`${path} is damaged at ${at}. Mend it or restore it, then run the command again.`);
}
