import { onceFor } from '../documents/memo.js';
import type { Claim } from '../questions/subject.js';
import type { Fact } from './facts.js';
import type { Project } from './project.js';

export const origins = [
  'assertion',
  'draft',
  'note',
  'rule',
  'stack',
  'library',
  'layout',
  'choice',
  'neighbour',
] as const;

/** A line that a ★ might quote. */
export interface Quotable {
  readonly fact: Fact;
  readonly from: (typeof origins)[number];
}

/** The same for every wording of one line. */
export const placeOf = ({ source: { file, line, quote } }: Fact) => `${file}:${line}:${quote.slice(0, 12)}`;

export const quotableClaim = onceFor(
  (fact: Claim): Quotable => ({ fact, from: fact.id ? 'assertion' : fact.isNote ? 'note' : 'draft' }),
);

/** What the project says to all of its features, by place. Standing decisions are matched apart. */
export const quotableIn = onceFor(({ sentences, libraries, layout, rules }: Project) => {
  const listed = new Set(libraries.map(({ passage }) => passage));
  const split = new Set(sentences.map(({ passage }) => passage));
  const originOf = ({ passage }: Fact) => (listed.has(passage) ? 'library' : passage?.inStack ? 'stack' : 'rule');
  const lines: Quotable[] = [
    ...sentences.map((fact): Quotable => ({ fact, from: originOf(fact) })),
    ...libraries.filter(({ passage }) => !split.has(passage)).map((fact): Quotable => ({ fact, from: 'library' })),
    ...layout.map((fact): Quotable => ({ fact, from: 'layout' })),
    ...rules.filter(({ basis }) => basis === 'discovery').map((fact): Quotable => ({ fact, from: 'choice' })),
  ];
  // A manifest only names packages.
  const said = lines.filter(
    ({ fact: { basis, rank } }) => basis === 'discovery' || (basis === 'convention' && rank !== 1),
  );
  return new Map(said.map((line) => [placeOf(line.fact), line]));
});

const sentencesIn = onceFor(({ sentences }: Project) => {
  const byPassage = new Map<Fact['passage'], Fact[]>();
  for (const fact of sentences)
    if (fact.passage) byPassage.set(fact.passage, [...(byPassage.get(fact.passage) ?? []), fact]);
  return byPassage;
});

/** The sentences of the bullet or paragraph that a line is in, itself among them. */
export const sentencesBeside = ({ passage }: Fact, project: Project) => sentencesIn(project).get(passage) ?? [];

/** A line of a list, which needs its label to stand alone. */
export function worded({ fact, from }: Quotable): Fact {
  const { label, text, lead } = fact;
  if (!label || lead || (from !== 'stack' && from !== 'library' && from !== 'layout')) return fact;
  return { ...fact, label: undefined, sections: [], text: `${from === 'layout' ? `\`${label}\`` : label}: ${text}` };
}
