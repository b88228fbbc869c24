import { onceFor } from '../documents/memo.js';
import type { Fact } from '../recommend/facts.js';
import { cuesOfLine } from './line-cues.js';
import table from './sort-weights.json' with { type: 'json' };
import { weigherFor } from './table.js';

/**
 * What a line may state; `fixtures/lines/README.md` defines each. Below the first chance a line is not of that sort,
 * whatever telling words it has. From the second it needs none. Both follow how often such calls are right on lists
 * that the table has not seen.
 */
export const bars = {
  means: [0.2, 0.8],
  shape: [0.2, 0.8],
  state: [0.15, 0.85],
  result: [0.2, 0.8],
  failure: [0.05, 0.7],
  empty: [0, 0.75],
  checks: [0.15, 0.8],
  scale: [0, 0.8],
  access: [0.02, 0.8],
  trigger: [0.2, 0.8],
  exports: [0, 0.8],
  looks: [0, 0.8],
  waiting: [0.05, 0.7],
  sizes: [0, 0.6],
  keeps: [0, 0.85],
} as const;

/** A convention reaches many features, so the table must be surer of it. */
export const sureOfRule = 0.85;

export type Sort = keyof typeof bars;

export const sorts = Object.keys(bars) as Sort[];

const weigh = weigherFor(table, sorts);

/** A line of a feature, which is weighed with that feature's kind. */
export const chancesOfClaim = onceFor(({ id, text }: Fact, kind: string) =>
  weigh(cuesOfLine({ text, kind, from: id ? 'assertion' : 'draft' })),
);

/** A convention or a choice in discovery. */
export const chancesOfRule = onceFor(({ basis, label, text }: Fact) =>
  weigh(
    cuesOfLine(
      basis === 'discovery'
        ? { text: `${label} → ${text}`, from: 'choice' }
        : { text: label ? `${label}: ${text}` : text, from: 'rule' },
    ),
  ),
);
