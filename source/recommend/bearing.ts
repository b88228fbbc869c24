import { onceFor } from '../documents/memo.js';
import type { Subject } from '../questions/subject.js';
import type { Fact } from './facts.js';
import { sentencesBeside } from './quotable.js';
import { rarityIn } from './rarity.js';
import { applies } from './scope.js';
import { shareCount, stemsOf } from './words.js';

const stemsOfFact = onceFor(({ label = '', text }: Fact) => [...stemsOf(`${label.replace(/\([^)]*\)/g, '')} ${text}`)]);

const subjectsOf = onceFor(({ basis, text }: Fact) => {
  const [, named = ''] = /^((?:\w+, ){0,4}\w+s(?: and \w+s)?) (?:are|never|always|must)\b/.exec(text) ?? [];
  return basis === 'convention' ? stemsOf(named) : new Set<string>();
});

/** "Payments and refunds are append-only" binds a feature that is named for refunds, though they share one word. */
const isOnItsSubject = (fact: Fact, { titleStems, kind, chanceOf }: Subject) =>
  kind !== 'chore' &&
  (shareCount(subjectsOf(fact), titleStems) > 0 ||
    (/^stat(?:us|e) changes go\b/i.test(fact.text) && chanceOf('status') >= 0.5));

/** The share of a rule's telling words that the feature has too. One word in common is a coincidence. */
function bearingOf(fact: Fact, subject: Subject): number {
  if (isOnItsSubject(fact, subject)) return 1;
  const { project, stems, titleStems } = subject;
  const rarity = (word: string) => rarityIn(project).get(word) ?? 1;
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
  const bearing = [...choices, ...wholeRules, ...stack]
    .map((fact) => ({
      fact,
      share: Math.max(...[fact, ...sentencesBeside(fact, project)].map((part) => bearingOf(part, subject))),
    }))
    .filter(({ share }) => share >= leastBearing)
    .sort((a, b) => b.share - a.share);
  return [...decided, ...bearing.slice(0, mostRules).map(({ fact }) => fact)];
});
