import { onceFor } from '../documents/memo.js';
import type { Project } from './project.js';
import { stemsOf } from './words.js';

/** Enough features to tell a common word from a rare one. */
const mostSampled = 40;

/** How much a stem says of a feature that has it: the fewer have it, the more. One that none has is not listed. */
export const rarityIn = onceFor(({ mission: { features } }: Project): ReadonlyMap<string, number> => {
  const sample = features.filter((_, index) => index % Math.ceil(features.length / mostSampled) === 0);
  const counts = new Map<string, number>();
  for (const { title, statements, assertions } of sample)
    for (const word of stemsOf(
      [title, ...[...statements.slice(0, 20), ...assertions].map(({ text }) => text)].join(' '),
    ))
      counts.set(word, (counts.get(word) ?? 0) + 1);
  const size = Math.max(12, sample.length);
  return new Map([...counts].map(([word, count]) => [word, Math.log(size / count)]));
});
