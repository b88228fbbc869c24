import { kinds } from '../documents/feature.js';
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

/** A topic's own column holds whether a line answers it for some feature; this one, for what share of the features, or of those of one kind. */
export const forAll = (topic: string, kind = '') => `${topic}+${kind}`;

export const topicColumns = topics.flatMap((topic) => [topic, ...['', ...kinds].map((kind) => forAll(topic, kind))]);

const weigh = weigherFor(table, topicColumns);

export type LineChances = (line: Quotable, kind: string) => (column: string) => number;

export const chancesOfQuotable: LineChances = onceFor(({ fact }: Quotable, kind: string) =>
  weigh(cuesOfFact(fact, kind)),
);
