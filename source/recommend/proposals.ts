import type { Rule, Stated } from '../questions/rule.js';
import type { Subject } from '../questions/subject.js';
import type { Fact } from './facts.js';
import { statedFor } from './stated.js';

/**
 * How a question's own wording picks a line out: as part of the answer, as the answer, as the
 * first sentence under the topic's own label, or as what was chosen or decided on this question.
 */
export const roles = ['part', 'answer', 'labelled', 'chosen'] as const;

export interface Proposal {
  readonly fact: Fact;
  readonly role: (typeof roles)[number];
}

function roleOf(fact: Fact, { label: topic }: Stated = {}): Proposal['role'] {
  const { basis, label = '', lead, passage } = fact;
  if (basis === 'decision' || basis === 'discovery') return 'chosen';
  return basis === 'convention' && !lead && !passage?.inStack && topic?.test(label) ? 'labelled' : 'answer';
}

export function proposalsFor({ stated }: Rule, subject: Subject): Proposal[] {
  return [
    ...statedFor(stated, subject).map((fact): Proposal => ({ fact, role: roleOf(fact, stated) })),
    ...(stated?.partly?.(subject) ?? []).map((fact): Proposal => ({ fact, role: 'part' })),
  ];
}
