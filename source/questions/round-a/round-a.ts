import type { Question } from '../../documents/answers.js';
import type { Kind } from '../../documents/feature.js';
import { put } from '../put.js';
import { about, all, has, kind, may, networked, not, type Round, type Rule, titled } from '../rule.js';
import type { Subject } from '../subject.js';
import { webhookAccess } from './access.js';
import { chore } from './chore.js';
import { data, rollback } from './data.js';
import { endpoint } from './endpoint.js';
import { job } from './job.js';
import { library } from './library.js';
import { renderedStates, ui } from './ui.js';
import { unsure } from './unsure.js';

export const rounds: Record<Kind, Round> = { endpoint, data, ui, job, library, chore };

/** What a second trait adds to a kind. These compete for a follow-up. */
export const mixed: readonly Rule[] = [
  { ...renderedStates, key: 'rendered-states', label: 'Rendered states', when: all(has('screen'), not(kind('ui'))) },
  {
    ...webhookAccess,
    key: 'webhook-sender',
    when: all(
      networked,
      not(has('webhook')),
      kind('job', 'ui'),
      about(/\bwebhooks?\b/i),
      may('event'),
      not(titled(/webhook/i)),
    ),
  },
  { ...rollback, weight: 50, when: all(has('schema'), not(kind('data', 'chore'))) },
];

export function firstThatApplies(wordings: readonly Rule[], subject: Subject): Question[] {
  const rule = wordings.find(({ when }) => when?.(subject) ?? true);
  return rule ? [put(rule, subject)] : [];
}

/** The kind's own questions stay; of the base ten, these give way first. */
const extras = ['write-contract', 'accessibility'];
const expendable = [...extras, 'performance', 'validation', 'data-shape', 'empty', 'state'];

export const roundOf = ({ kind: own, isUnsure }: Subject) => (isUnsure ? unsure : rounds[own]);

/** The ten questions of Round A, and those that did not fit. */
export function roundA(subject: Subject): { asked: Question[]; spare: Question[] } {
  const candidates = roundOf(subject).flatMap((wordings) => firstThatApplies(wordings, subject));
  // What the project has said belongs in the spec. So does a screen's empty state, which workers forget.
  const need = ({ key, topic, weight, recommended }: Question) =>
    extras.includes(topic) ? -1 : weight + (recommended?.source || key === 'empty.ui' ? 20 : 0);
  const spare = candidates
    .filter(({ topic }) => expendable.includes(topic))
    .sort((a, b) => need(a) - need(b))
    .slice(0, Math.max(0, candidates.length - 10));
  return {
    asked: candidates.filter((question) => !spare.includes(question)),
    spare: [...spare, ...mixed.flatMap((rule) => firstThatApplies([rule], subject))].map((question) => ({
      ...question,
      why: question.why ?? 'It applies to this feature too, and Round A was full.',
    })),
  };
}
