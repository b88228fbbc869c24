import { onceFor } from '../documents/memo.js';
import type { Quotable } from '../recommend/quotable.js';
import { cuesOfFact } from './line-cues.js';
import { weigherFor } from './table.js';
import table from './topic-weights.json' with { type: 'json' };

/** The topics on which lines are weighed as answers. */
export const topics = [
  'pattern',
  'data-shape',
  'state',
  'api-contract',
  'write-contract',
  'rendered-states',
  'failure',
  'empty',
  'validation',
  'performance',
  'access-control',
  'schedule',
  'max-time',
  'public-api',
  'test-surface',
  'success-test',
  'loading',
  'breakpoints',
  'accessibility',
  'rollback',
  'data-loss',
  'versions',
  'secrets',
];

/** The wording for a doubtful kind, which is as wide as its whole topic. */
export const widestOn = (topic: string) => `${topic}.any`;

/** A topic's column holds whether a line answers it for some feature; a question's, for what share of those that get it. */
export const columnOf = (key: string) => `${key}?`;

const weigh = weigherFor(table);

export type LineChances = (line: Quotable, kind: string) => (column: string) => number;

export const chancesOfQuotable: LineChances = onceFor(({ fact }: Quotable, kind: string) =>
  weigh(cuesOfFact(fact, kind)),
);
