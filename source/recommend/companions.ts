import { type Rule, topicOf } from '../questions/rule.js';
import type { Subject } from '../questions/subject.js';
import { chancesOfQuotable, topics } from '../weighing/topics.js';
import type { Fact } from './facts.js';
import { placeOf, quotableIn } from './quotable.js';
import { applies } from './scope.js';
import { mayAnswer } from './topical.js';

/** How likely a bullet's opening must be to answer on the topic, to be quoted for the sake of what follows it. */
const likelyOpening = 0.5;

/** "Imports point one way" only announces the rule that comes next. */
const isHeadline = ({ text }: Fact) => text.split(' ').length <= 5 && !/[`\d]/.test(text);

/** A sentence that is cut from its bullet may be half a rule: "Failures are returned. We throw only for our own bugs." */
export function withCompanions(facts: readonly Fact[], { key, stated = {} }: Rule, subject: Subject): Fact[] {
  const { project, kind } = subject;
  const topic = topicOf(key);
  const fits = (other: Fact) =>
    !facts.some((fact) => placeOf(fact) === placeOf(other)) &&
    applies(other, subject) &&
    mayAnswer(other, stated, subject);
  const isOnTopic = (other: Fact) => {
    const line = quotableIn(project).get(placeOf(other));
    return line && topics.includes(topic) && chancesOfQuotable(line, kind)(topic) >= likelyOpening;
  };
  return facts.flatMap((fact, index) => {
    const { passage } = fact;
    if (!passage || passage.inStack || facts.findIndex((other) => other.passage === passage) < index) return [fact];
    const [opening, second] = project.sentences.filter((other) => other.passage === passage);
    if (!opening || !second) return [fact];
    if (placeOf(opening) === placeOf(fact)) return isHeadline(fact) && fits(second) ? [fact, second] : [fact];
    return fact.lead && isOnTopic(opening) && fits(opening) ? [opening, fact] : [fact];
  });
}
