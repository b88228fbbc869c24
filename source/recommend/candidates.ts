import { kinds } from '../documents/feature.js';
import { onceFor } from '../documents/memo.js';
import { type Rule, topicOf } from '../questions/rule.js';
import type { Claim, Subject } from '../questions/subject.js';
import { forAll, type LineChances, topics } from '../weighing/topics.js';
import type { Signs } from '../weighing/trees.js';
import type { Project } from './project.js';
import { type Proposal, roles } from './proposals.js';
import { origins, placeOf, type Quotable, quotableClaim, quotableIn } from './quotable.js';
import { relevanceTo } from './relevance.js';
import { mayAnswer } from './topical.js';

/** A line that may answer a question for a feature, and the signs by which that is judged. */
export interface Candidate {
  readonly line: Quotable;
  readonly proposal?: Proposal;
  readonly signs: Signs;
}

/** What is known of lines and questions in general. Fitting passes in what it has learnt without this project. */
export interface Experience {
  readonly chancesOf: LineChances;
  /** For each question that can be judged: how often a feature's own lines answer it, and how often the project's do. */
  readonly rates: Readonly<Record<string, readonly number[]>>;
}

/** Below this a line is not on the topic. */
const leastChance = 0.15;
const mostLines = 8;

const likeliest = (lines: Iterable<Quotable>, chance: (line: Quotable) => number) =>
  [...lines]
    .filter((line) => chance(line) >= leastChance)
    .sort((a, b) => chance(b) - chance(a))
    .slice(0, mostLines);

const onTopicIn = onceFor((project: Project, chancesOf: LineChances) => {
  const lines = [...quotableIn(project).values()];
  return new Map(topics.map((topic) => [topic, likeliest(lines, (line) => chancesOf(line, '')(topic))]));
});

const mostOwnLines = 60;

const ownLinesOf = onceFor(
  ({ claims }: Subject) =>
    new Map(claims.slice(0, mostOwnLines).map((claim) => [placeOf(claim), quotableClaim(claim)])),
);

const isOwn = ({ fact }: Quotable) => fact.basis === 'spec';

export function candidatesFor(
  { key, stated = {} }: Rule,
  subject: Subject,
  proposals: readonly Proposal[],
  { chancesOf, rates }: Experience,
): Candidate[] {
  const { project, kind, traits, claims } = subject;
  const topic = topicOf(key);
  const own = ownLinesOf(subject);
  const proposed = new Map<Quotable, Proposal>();
  for (const proposal of proposals) {
    const place = placeOf(proposal.fact);
    const line = own.get(place) ?? quotableIn(project).get(place) ?? { fact: proposal.fact, from: 'neighbour' };
    if (!proposed.has(line)) proposed.set(line, proposal);
  }
  const onTopic = (line: Quotable) => chancesOf(line, kind)(topic);
  const ours = likeliest(own.values(), onTopic).filter(({ fact }) => !stated.passesOver?.(fact as Claim, subject));
  const theirs = (onTopicIn(project, chancesOf).get(topic) ?? []).filter(
    (line) => relevanceTo(subject)(line).applies && mayAnswer(line.fact, stated, subject),
  );
  const lines = [...new Set([...proposed.keys(), ...ours, ...theirs])];
  const [bestOwn = 0, bestOther = 0] = [true, false].map((side) =>
    Math.max(0, ...lines.filter((line) => isOwn(line) === side).map(onTopic)),
  );
  return lines.map((line) => {
    const proposal = proposed.get(line);
    const signs = {
      topic: topics.indexOf(topic),
      kind: kinds.indexOf(kind),
      from: origins.indexOf(line.from),
      usualRate: rates[key]?.[isOwn(line) ? 0 : 1] ?? 0,
      onTopic: onTopic(line),
      forAll: chancesOf(line, kind)(forAll(topic)),
      forKind: chancesOf(line, kind)(forAll(topic, kind)),
      lacksWords: Number(!isOwn(line) && stated.needs?.test(line.fact.text) === false),
      behind: (isOwn(line) ? bestOwn : bestOther) - onTopic(line),
      bestOwn,
      bestOther,
      role: proposal ? roles.indexOf(proposal.role) : -1,
      proposals: proposals.length,
      claims: claims.length,
      writes: Number(traits.has('write')) + Number(traits.has('plain-write')),
      screen: Number(traits.has('screen')),
      remote: Number(traits.has('remote')),
      open: Number(traits.has('public') || traits.has('open')),
      ...relevanceTo(subject)(line),
    };
    return { line, proposal, signs };
  });
}
