import { type Outline, outlineOf } from './outline.js';

export type Grade = 'A' | 'B' | 'C' | 'D' | 'F';

export interface BriefScore {
  score: number;
  grade: Grade;
  breakdown: { dimension: string; points: number; max: number; met: boolean }[];
}

/** The title is the first heading, when that is an H1. It earns nothing. */
const hasHeading = ({ headings }: Outline, words: RegExp, depths = [1, 2, 3, 4, 5, 6]) =>
  headings.some(
    ({ depth, text }, index) => !(index === 0 && depth === 1) && depths.includes(depth) && words.test(text),
  );

export const dimensions = [
  {
    dimension: 'scope / objective',
    short: 'Scope',
    max: 20,
    isMet: (outline: Outline) => hasHeading(outline, /scope|objective|goal/i, [2, 3]),
    advice: 'add a Scope, Objective or Goal heading',
  },
  {
    dimension: 'acceptance criteria',
    short: 'Acceptance',
    max: 30,
    isMet: (outline: Outline) => hasHeading(outline, /acceptance\s+criteria/i) && outline.hasRunnableCheckbox,
    advice: 'add an Acceptance criteria heading and a "- [ ] > command" line',
  },
  {
    dimension: 'risks',
    short: 'Risks',
    max: 15,
    isMet: (outline: Outline) => hasHeading(outline, /risk/i),
    advice: 'add a Risks heading',
  },
  {
    dimension: 'rollback / back-out',
    short: 'Rollback',
    max: 15,
    isMet: (outline: Outline) => hasHeading(outline, /rollback|back[-\s]?out/i),
    advice: 'add a Rollback heading',
  },
  {
    dimension: 'test plan / validation commands',
    short: 'Test plan',
    max: 20,
    isMet: (outline: Outline) => hasHeading(outline, /test\s+plan|validation|verification|testing/i),
    advice: 'add a Test plan heading',
  },
] as const;

const gradeOf = (score: number): Grade =>
  score >= 90 ? 'A' : score >= 75 ? 'B' : score >= 60 ? 'C' : score >= 40 ? 'D' : 'F';

export function scoreOutline(outline: Outline): BriefScore {
  const breakdown = dimensions.map(({ dimension, max, isMet }) => {
    const met = isMet(outline);
    return { dimension, points: met ? max : 0, max, met };
  });
  const score = breakdown.reduce((sum, { points }) => sum + points, 0);
  return { score, grade: gradeOf(score), breakdown };
}

/** Scores a markdown brief out of 100 by its structure. Throws on lists nested past the stated limit. */
export const scoreTaskBrief = (text: string): BriefScore => scoreOutline(outlineOf(text));
