import { type Rule, topicOf } from '../questions/rule.js';
import type { Subject } from '../questions/subject.js';
import { chancesOfQuotable, topics } from '../weighing/topics.js';
import type { Fact } from './facts.js';
import { placeOf, quotableIn, sentencesBeside } from './quotable.js';
import { applies } from './scope.js';
import { mayAnswer } from './topical.js';

/** How likely a bullet's opening must be to answer on the topic, to be quoted for the sake of what follows it. */
const likelyOpening = 0.5;
/** What follows a whole rule is mostly a remark, so it must be surer. */
const surelyOnTopic = 0.7;

/** "Retries live in one place" says where the figures after it hold. */
const confines = /\b(?:nowhere else|in one place|only in)\b/i;
const leansBack = /\b(?:any other|all other|anywhere else|elsewhere)\b|^(?:\w+ ){2,3}them\b/i;

/** "Functions are pure" only announces the rule that comes next. */
const isHeadline = ({ text }: Fact) => text.split(' ').length <= 5 && !/[`\d]/.test(text);

/** A sentence that is cut from its bullet may be half a rule: "Failures are returned. We throw only for our own bugs." */
export function withCompanions(facts: readonly Fact[], { key, stated = {} }: Rule, subject: Subject): Fact[] {
  const { project, kind } = subject;
  const topic = topicOf(key);
  const fits = (other: Fact) =>
    !facts.some((fact) => placeOf(fact) === placeOf(other)) &&
    applies(other, subject) &&
    mayAnswer(other, stated, subject);
  const isOnTopic = (other: Fact, bar = likelyOpening) => {
    const line = quotableIn(project).get(placeOf(other));
    return line && topics.includes(topic) && chancesOfQuotable(line, kind)(topic) >= bar;
  };
  return facts.flatMap((fact, index) => {
    const { passage } = fact;
    if (!passage || passage.inStack || facts.findIndex((other) => other.passage === passage) < index) return [fact];
    const sentences = sentencesBeside(fact, project);
    const at = sentences.findIndex((other) => placeOf(other) === placeOf(fact));
    if (at < 0) return [fact];
    const next = sentences[at + 1];
    const opening = leansBack.test(fact.text)
      ? sentences.slice(Math.max(0, at - 2), at)
      : sentences.slice(0, 1).filter((first) => fact.lead && at > 0 && (confines.test(first.text) || isOnTopic(first)));
    // Only a bullet's sentences have a lead. Those of a paragraph wander.
    const goesOn = at === 0 && next && (isHeadline(fact) || (next.lead && isOnTopic(next, surelyOnTopic)));
    return [...opening.filter(fits), fact, ...(goesOn && fits(next) ? [next] : [])];
  });
}
