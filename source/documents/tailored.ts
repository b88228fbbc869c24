import * as z from 'zod/mini';
import type { Files } from './files.js';
import { readRecord } from './record.js';

export const tailoredPath = 'records/tailored.json';

const words = (most: number) => z.string().check(z.trim(), z.minLength(1), z.maxLength(most));
const letter = z.enum(['a', 'b', 'c', 'd']);

const question = z.object({
  topic: z.string().check(z.regex(/^[a-z0-9][a-z0-9:._-]{0,79}$/)),
  title: words(80),
  prompt: words(400),
  why: z.optional(z.nullable(words(400))),
  options: z
    .array(z.object({ letter: z.optional(letter), text: words(1500), consequence: words(300) }))
    .check(z.length(4)),
  recommended: z.nullable(
    z.object({
      letter,
      basis: z.optional(z.enum(['decision', 'spec', 'discovery', 'convention', 'milestone', 'default'])),
      reason: words(300),
      source: z.optional(z.nullable(z.object({ file: words(300), line: z.int().check(z.gte(1)), quote: words(500) }))),
    }),
  ),
});

const feature = z.object({ feature: words(200), questions: z.array(question).check(z.maxLength(20)) });

/** What `tailor` takes: the shape of `questions --all --json`, less the keys that we work out. */
export const tailorInput = z.array(feature);

export type TailoredQuestion = z.infer<typeof question>;

export type Tailored = ReadonlyMap<string, readonly TailoredQuestion[]>;

export function readTailored(files: Files): Tailored {
  const record = readRecord(files, tailoredPath, z.object({ features: tailorInput }));
  return new Map(record?.features.map(({ feature: id, questions }) => [id, questions]));
}
