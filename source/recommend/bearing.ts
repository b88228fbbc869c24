import { onceFor } from '../documents/memo.js';
import type { Subject } from '../questions/subject.js';
import type { Fact } from './facts.js';
import type { Project } from './project.js';
import { applies } from './scope.js';
import { stemsOf } from './words.js';

/** Enough features to tell a common word from a rare one. */
const mostSampled = 40;

/** How much it says that a rule shares a word with a feature: the fewer features have it, the more. */
const rarityIn = onceFor(({ mission: { features } }: Project) => {
  const sample = features.filter((_, index) => index % Math.ceil(features.length / mostSampled) === 0);
  const counts = new Map<string, number>();
  for (const { title, statements, assertions } of sample)
    for (const word of stemsOf(
      [title, ...[...statements.slice(0, 20), ...assertions].map(({ text }) => text)].join(' '),
    ))
      counts.set(word, (counts.get(word) ?? 0) + 1);
  const size = Math.max(12, sample.length);
  return (word: string) => (counts.has(word) ? Math.log(size / (counts.get(word) ?? 1)) : 1);
});

const stemsOfFact = onceFor(({ label = '', text }: Fact) => [...stemsOf(`${label.replace(/\([^)]*\)/g, '')} ${text}`)]);

/** The share of a rule's telling words that the feature has too. One word in common is a coincidence. */
function bearingOf(fact: Fact, { project, stems, titleStems }: Subject): number {
  const rarity = rarityIn(project);
  const words = stemsOfFact(fact);
  const shared = words.filter((word) => stems.has(word));
  const weight = shared.reduce((sum, word) => sum + rarity(word) * (titleStems.has(word) ? 1.5 : 1), 0);
  return shared.length < 2 || weight < 4 ? 0 : weight / words.reduce((sum, word) => sum + rarity(word), 0);
}

const [leastBearing, mostRules] = [0.4, 6];

/** Standing decisions, and the choices and rules on this feature's own subject, whether or not a question cites them. */
export const bearingOn = onceFor((subject: Subject): Fact[] => {
  const { rules, decided, project } = subject;
  const choices = rules.filter(({ basis }) => basis === 'discovery');
  const wholeRules = rules.filter(({ basis, id }) => basis !== 'discovery' && !id);
  const stack = project.stack.filter(
    (fact) => fact.rank === 0 && subject.tools.includes(fact) && applies(fact, subject),
  );
  // A long rule may bear on a feature in one of its sentences, and is then given whole.
  const sentencesOf = (rule: Fact) => project.sentences.filter(({ passage }) => passage && passage === rule.passage);
  const bearing = [...choices, ...wholeRules, ...stack]
    .map((fact) => ({ fact, share: Math.max(...[fact, ...sentencesOf(fact)].map((part) => bearingOf(part, subject))) }))
    .filter(({ share }) => share >= leastBearing)
    .sort((a, b) => b.share - a.share);
  return [...decided, ...bearing.slice(0, mostRules).map(({ fact }) => fact)];
});
