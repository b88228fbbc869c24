import { kinds } from '../documents/feature.js';
import { onceFor, remembering } from '../documents/memo.js';
import { type Rule, topicOf } from '../questions/rule.js';
import type { Claim, Subject } from '../questions/subject.js';
import { columnOf, type LineChances, topics, widestOn } from '../weighing/topics.js';
import type { Signs } from '../weighing/trees.js';
import type { Project } from './project.js';
import { type Proposal, roles } from './proposals.js';
import { origins, placeOf, type Quotable, quotableClaim, quotableIn } from './quotable.js';
import { holdsHere, names, relevanceTo } from './relevance.js';
import { surfaces } from './surface.js';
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
  /**
   * For each question that can be judged: how often a feature's own lines answer it, how often the project's do, and how
   * often a rule that its wording puts forward does.
   */
  readonly rates: Readonly<Record<string, readonly number[]>>;
}

/** Below this a line's words are no answer to the question. */
const leastChance = 0.1;
const mostLines = 8;

const likeliest = (lines: Iterable<Quotable>, chance: (line: Quotable) => number) =>
  [...lines]
    .filter((line) => chance(line) >= leastChance)
    .sort((a, b) => chance(b) - chance(a))
    .slice(0, mostLines);

const answeringIn = onceFor((project: Project, chancesOf: LineChances) =>
  remembering((column) => likeliest(quotableIn(project).values(), (line) => chancesOf(line, '')(column))),
);

/** A line that answers for a few features only has little chance in general, so it is kept for those that it names. */
const leastOnTopic = 0.25;

const onTopicIn = onceFor((project: Project, chancesOf: LineChances) =>
  remembering((topic) =>
    [...quotableIn(project).values()].filter((line) => chancesOf(line, '')(topic) >= leastOnTopic),
  ),
);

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
  const { project, kind, surface, traits, claims } = subject;
  const topic = topicOf(key);
  const [column, widest] = [columnOf(key), columnOf(widestOn(topic))];
  const own = ownLinesOf(subject);
  const proposed = new Map<Quotable, Proposal>();
  for (const proposal of proposals) {
    const place = placeOf(proposal.fact);
    const line = own.get(place) ?? quotableIn(project).get(place) ?? { fact: proposal.fact, from: 'neighbour' };
    if (!proposed.has(line)) proposed.set(line, proposal);
  }
  const onQuestion = (line: Quotable) => chancesOf(line, kind)(column);
  const ours = likeliest(own.values(), onQuestion).filter(({ fact }) => !stated.passesOver?.(fact as Claim, subject));
  const named = onTopicIn(project, chancesOf)(topic).filter((line) => names(line, subject));
  const theirs = [...answeringIn(project, chancesOf)(column), ...named.slice(0, mostLines)].filter(
    (line) => holdsHere(line, subject) && mayAnswer(line.fact, stated, subject),
  );
  const lines = [...new Set([...proposed.keys(), ...ours, ...theirs])];
  const [bestOwn = 0, bestOther = 0] = [true, false].map((side) =>
    Math.max(0, ...lines.filter((line) => isOwn(line) === side).map(onQuestion)),
  );
  return lines.map((line) => {
    const proposal = proposed.get(line);
    const signs = {
      topic: topics.indexOf(topic),
      kind: kinds.indexOf(kind),
      surface: surfaces.indexOf(surface),
      from: origins.indexOf(line.from),
      usualRate: rates[key]?.[isOwn(line) ? 0 : 1] ?? 0,
      onTopic: chancesOf(line, kind)(topic),
      onWidest: chancesOf(line, kind)(widest),
      onQuestion: onQuestion(line),
      lacksWords: Number(!isOwn(line) && stated.needs?.test(line.fact.text) === false),
      behind: (isOwn(line) ? bestOwn : bestOther) - onQuestion(line),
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
