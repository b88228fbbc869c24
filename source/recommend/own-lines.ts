import type { Stated } from '../questions/rule.js';
import type { Claim, Subject } from '../questions/subject.js';
import { bars, chancesOfClaim } from '../weighing/sorts.js';
import { shareCount, stemsOf } from './words.js';

/** How surely a line answers a question, or 0 where it does not. */
function strengthOf(claim: Claim, { sort, spec, passesOver }: Stated, subject: Subject): number {
  const hasWords = () => Boolean(spec instanceof RegExp ? spec.test(claim.text) : spec?.(claim, subject));
  if (!sort) return Number(hasWords());
  const chance = chancesOfClaim(claim, subject.kind)(sort);
  const [plausible, sure] = bars[sort];
  if (chance < plausible) return 0;
  const strength = hasWords() ? chance + 0.25 : Number(chance >= sure && !claim.isNote) * chance;
  return strength > 0 && passesOver?.(claim, subject) ? 0 : strength;
}

/** A draft line that only repeats an assertion adds nothing. */
function distinct(claims: readonly Claim[]): Claim[] {
  const seen = new Set<string>();
  return claims.slice(0, 12).filter(({ text, id }) => {
    const stems = stemsOf(text);
    const isNew = Boolean(id) || shareCount(stems, seen) < stems.size * 0.7;
    for (const word of stems) seen.add(word);
    return isNew;
  });
}

/** The feature's own assertions and draft lines that best answer a question, in the order that they were written. */
export function ownLinesOn(stated: Stated, subject: Subject): Claim[] {
  if (!stated.sort && !stated.spec) return [];
  const strengths = new Map(subject.claims.map((claim) => [claim, strengthOf(claim, stated, subject)]));
  const answering = distinct(subject.claims.filter((claim) => strengths.get(claim)));
  const best = answering
    .toSorted((a, b) => (strengths.get(b) ?? 0) - (strengths.get(a) ?? 0))
    .slice(0, stated.most ?? 2);
  return answering.filter((claim) => best.includes(claim));
}
