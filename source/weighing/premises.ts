import { onceFor } from '../documents/memo.js';
import type { Fact } from '../recommend/facts.js';
import { cuesOfLine } from './line-cues.js';
import table from './premise-weights.json' with { type: 'json' };
import { weigherFor } from './table.js';
import { addCues, type Cues, wordsIn } from './tokens.js';

/** What a project may lay down for all its features of a kind. `fixtures/premises/` says what each means. */
export const sorts = [
  'code-errors',
  'bad-arguments',
  'reply-errors',
  'shown-errors',
  'command-errors',
  'job-errors',
  'input-checks',
  'access-checks',
  'not-found',
  'reply-shape',
  'command-output',
  'purity',
  'exports',
  'unit-tests',
  'secrets',
  'table-shape',
  'devices',
  'waiting',
  'empty-screens',
  'screen-state',
  'tool-state',
  'run-record',
  'audience-size',
  'data-volume',
] as const;

export type Sort = (typeof sorts)[number];

export interface Said {
  readonly text: string;
  /** Its label or heading, or the question that it answers. */
  readonly label?: string;
  readonly from: 'rule' | 'choice' | 'brief';
}

export function cuesOfPremise({ text, label, from }: Said): Cues {
  const whole = label ? `${label}${from === 'choice' ? ' →' : ':'} ${text}` : text;
  const cues = cuesOfLine({ text: whole, from: from === 'choice' ? from : 'rule', kind: from });
  addCues(cues, 'label', wordsIn(label ?? ''));
  return cues;
}

export const saidIn = ({ text, label, basis, rank }: Fact): Said => ({
  text,
  label,
  from: basis === 'discovery' ? 'choice' : rank === 3 ? 'brief' : 'rule',
});

const weigh = weigherFor<Sort>(table);

export const chancesOfPremise = onceFor((fact: Fact) => weigh(cuesOfPremise(saidIn(fact))));

export const likelyPremise = 0.6;
