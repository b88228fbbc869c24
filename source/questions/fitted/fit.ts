import { onceFor } from '../../documents/memo.js';
import type { Fitted, Trigger } from '../rule.js';
import type { Subject } from '../subject.js';

type Sentence = readonly [when: Trigger, text: string];

const mostSentences = 3;

const holding = (sentences: readonly Sentence[], subject: Subject) =>
  sentences.filter(([when]) => when(subject)).map(([, text]) => text);

/** An answer made of the first few sentences that apply, and then a closing one. Where none applies there is none. */
export const fitted =
  (sentences: readonly Sentence[], closing: string | readonly Sentence[] = []): Fitted =>
  (subject) => {
    const own = holding(sentences, subject).slice(0, mostSentences);
    const last = typeof closing === 'string' ? [closing] : holding(closing, subject).slice(0, 1);
    return own.length > 0 ? [...own, ...last].join(' ') : undefined;
  };

export const otherwise: Trigger = () => true;

/** What a feature says that it builds, less what it rules out. */
export interface Said {
  readonly title: string;
  /** Its title and the requirements of its draft. An assertion may be shared, and speak of another feature's part. */
  readonly drafted: string;
  /** Those, and its assertions. */
  readonly all: string;
}

const saidBy = onceFor(({ text, lines }: Subject): Said => {
  const [title = ''] = text.split('.\n', 1);
  const firm = lines.filter(({ isNote, isOpen }) => !isNote && !isOpen);
  const joined = (some: typeof firm) => [title, ...some.map(({ affirmed }) => affirmed)].join('\n');
  return { title, drafted: joined(firm.filter(({ id }) => !id)), all: joined(firm) };
});

type Sign = (said: Said, subject: Subject) => boolean;

/** Turns signs into triggers that look at each feature once. */
export function recognising<Name extends string>(signs: Record<Name, Sign>): Record<Name, Trigger> {
  const triggers = Object.entries<Sign>(signs).map(([name, sign]) => {
    const holds = onceFor((subject: Subject) => sign(saidBy(subject), subject));
    return [name, (subject: Subject) => holds(subject)];
  });
  return Object.fromEntries(triggers) as Record<Name, Trigger>;
}
