import { onceFor } from '../documents/memo.js';
import type { Stated } from '../questions/rule.js';
import type { Subject } from '../questions/subject.js';
import type { Fact } from './facts.js';
import type { Project } from './project.js';
import { applies, inRuntime } from './scope.js';
import { tellingStems } from './surroundings.js';
import { shareCount, stemsOf } from './words.js';

/** Words that widen a label rather than narrow it: "Error handling" is about errors, "Payment errors" is not. */
const general =
  stemsOf(`handling rules policy pattern patterns convention conventions style strategy approach general logging logs
  management input data code api app server client backend frontend web mobile interface file files shape format layer
  organization organisation state time dates access control security testing tests naming background database
  mutations actions endpoints controllers handlers screens forms requests routes commands output exit tenancy work
  permissions ownership jobs tasks business logic structure architecture errors validation components pages design
  library boundary transactions roles writes schema releases lists messages status money units amounts`);

/** A sentence on a question's topic, before we know whether it applies to a feature. */
interface Candidate {
  readonly fact: Fact;
  /** Its label or heading names the topic. */
  readonly isLabelled: boolean;
  /** Whether the subject that its label narrows it to is a feature's. */
  readonly concerns: (stems: ReadonlySet<string>) => boolean;
}

const piecesOf = (label: string) => label.split(/\s?[/&,]\s?|\sand\s/);

function isAboutOtherThings({ text, label, passage }: Fact, { except, isForTests }: Stated): boolean {
  // How the plan is cut into features is no rule for the code.
  const isAboutPlan =
    /\b(?:per|each|a|one|new) feature\b/i.test(`${label ?? ''} ${passage?.heading ?? ''}`) ||
    /\ba feature is\b|\ba new feature\b|\b(?:layer|migration|commit|branch) per feature\b/i.test(text);
  const isAboutTests = /^(?:[\w-]+ ){0,3}tests\b/i.test(text) && !isForTests;
  return isAboutPlan || isAboutTests || Boolean(except?.test(text));
}

function candidateFor(fact: Fact, stated: Stated, project: Project): Candidate[] {
  const { label: topic, body, stack, needs } = stated;
  const { text, label, passage, lead } = fact;
  if (isAboutOtherThings(fact, stated) || needs?.test(text) === false) return [];
  if (passage?.inStack) {
    const isItsLine = !lead && stack?.test(label ?? '');
    return isItsLine || body?.test(text) ? [{ fact, isLabelled: false, concerns: () => true }] : [];
  }
  const pieces = piecesOf(label ?? passage?.heading ?? '');
  const named = topic && pieces.find((piece) => piece && topic.test(piece));
  // "Time and money" covers two topics, and a subheading many sentences: there a sentence must be on the topic itself.
  const isShared =
    (pieces.length > 1 && (Boolean(lead) || named !== pieces[0])) ||
    (!label && fact.sections.includes(passage?.heading ?? ''));
  if (topic && named && (!isShared || topic.test(text) || body?.test(text))) {
    const rest = stemsOf(named.replace(new RegExp(`\\S*(?:${topic.source})\\S*`, 'gi'), ' '));
    // "Time zones" matches at "time", and its other word is the topic's own too.
    const own = stemsOf(topic.source.replace(/\\./g, ' '));
    const narrowing = [...rest].filter((word) => !general.has(word) && !own.has(word));
    return [{ fact, isLabelled: true, concerns: (stems) => narrowing.every((word) => stems.has(word)) }];
  }
  if (!body?.test(text)) return [];
  // A label about something else narrows the rule to that subject.
  const isTool = project.stack.some((line) => label && line.text.includes(label));
  const subjects = piecesOf(isTool ? '' : (label ?? '')).map((piece) =>
    [...stemsOf(piece)].filter((word) => !general.has(word) && (!stated.isBroad || project.titled.has(word))),
  );
  const concerns = (stems: ReadonlySet<string>) => subjects.some((words) => words.every((word) => stems.has(word)));
  return [{ fact, isLabelled: false, concerns }];
}

const candidatesIn = onceFor((project: Project) =>
  onceFor((stated: Stated) => project.sentences.flatMap((fact) => candidateFor(fact, stated, project))),
);

const holdsFor = (fact: Fact, { holds }: Stated, subject: Subject) => holds?.(fact, subject) ?? true;

const longestPassage = 420;

/** The sentences of the one bullet or paragraph that best answers a question for this feature. */
export function passageOn(stated: Stated, subject: Subject, basis: 'decision' | 'convention'): Fact[] {
  const decided =
    basis === 'decision' ? subject.decided.flatMap((fact) => candidateFor(fact, stated, subject.project)) : [];
  const known = stated.label || stated.body || stated.stack ? candidatesIn(subject.project)(stated) : [];
  if (known.length + decided.length === 0) return [];
  const written = known.filter(
    ({ fact, isLabelled }) =>
      fact.basis === basis && (isLabelled && stated.anyLayer ? inRuntime(fact, subject) : applies(fact, subject)),
  );
  const inStack = ({ fact }: Candidate) => Number(fact.passage?.inStack ?? 0);
  const holding = [...decided, ...written].filter(
    ({ fact, concerns }) => concerns(subject.stems) && holdsFor(fact, stated, subject),
  );
  const opens = (passage: Fact['passage']) => (other: Candidate) => other.fact.passage === passage && !other.fact.lead;
  // A later sentence often only qualifies the first. Where that does not hold here, it must be on the topic itself.
  const speaking = holding.filter(
    ({ fact: { lead, text, passage } }) =>
      !lead ||
      [stated.body, stated.needs, stated.label].some((words) => words?.test(text)) ||
      !known.some(opens(passage)) ||
      holding.some(opens(passage)),
  );
  const [best] = speaking.toSorted(
    (a, b) => a.fact.rank - b.fact.rank || Number(b.isLabelled) - Number(a.isLabelled) || inStack(a) - inStack(b),
  );
  let length = 0;
  return speaking
    .map(({ fact }) => fact)
    .filter((fact) => fact === best?.fact || (fact.passage && fact.passage === best?.fact.passage))
    .filter(({ text }, index) => {
      length += text.length;
      return index === 0 || length <= longestPassage;
    });
}

/** Who may open a ticket says nothing of who may merge two, and who may look nothing of who may change. */
function isSameAct(question: string, { titleStems, traits }: Subject): boolean {
  const [, verb, object] =
    /^who (?:can |may |is allowed to |(?=sees?\b))(\w+)(?: (?:an?|the) (\w+(?: \w+)?)\?)?/i.exec(question) ?? [];
  // "Who runs create?" names one command.
  const [, command] = /^who (?:will )?runs? (?!it\b|this\b|the\b|them\b)`?([\w -]+)`?\?/i.exec(question) ?? [];
  if (command) return shareCount(stemsOf(command), titleStems) > 0;
  if (!verb) return true;
  if (object && shareCount(stemsOf(object), titleStems) === 0 && titleStems.size > 2) return false;
  return /^(?:sees?|view|read|browse)$/i.test(verb) ? !traits.has('write') : shareCount(stemsOf(verb), titleStems) > 0;
}

/** The question of a choice in discovery, less its remarks. */
const questionOf = ({ label = '' }: Fact) => label.replace(/\([^)]*\)/g, '').replace(/ \?$/, '?');

/** A bare yes or no answers only the very question that was put. */
const isBare = ({ text }: Fact) => /^(?:yes|no)\W*$/i.test(text);

/** Whether nothing that we know of a question keeps a line of the project from answering it for this feature. */
export function mayAnswer(fact: Fact, stated: Stated, subject: Subject): boolean {
  const isOnPoint =
    fact.basis === 'discovery'
      ? !isBare(fact) && isSameAct(questionOf(fact), subject)
      : !isAboutOtherThings(fact, stated);
  return isOnPoint && holdsFor(fact, stated, subject);
}

function answers(fact: Fact, stated: Stated, subject: Subject): boolean {
  const label = questionOf(fact);
  if (isBare(fact) || stated.needs?.test(fact.text) === false) return false;
  if (stated.asked?.test(label)) return true;
  // "What does the office use?" holds only for what the office uses.
  if (stated.chosen?.test(fact.text) && shareCount(stemsOf(`${label} ${fact.text}`), subject.stems) > 0) return true;
  if (!stated.askedHere?.test(label)) return false;
  // A question that quotes its subject is about whatever has all those words.
  const quoted = stemsOf(/["“]([^"”]+)["”]/.exec(label)?.[1] ?? '');
  if (quoted.size > 1) return isSameAct(label, subject) && shareCount(quoted, subject.stems) === quoted.size;
  // "What if a reminder email fails?" is about reminders, not about every email.
  const asked = stemsOf(label);
  const [failing] = /\b(?:fails?|down|cannot|unavailable|unreachable)\b/i.test(label) ? asked : [];
  return (
    (!failing || subject.stems.has(failing)) &&
    isSameAct(label, subject) &&
    shareCount(asked, tellingStems(subject)) > 0 &&
    // One word of a long question is a coincidence.
    2 * shareCount(asked, subject.stems) >= Math.min(6, asked.size)
  );
}

/** The latest choice in discovery that answers a question for this feature. */
export function choiceOn(stated: Stated, subject: Subject): Fact[] {
  if (!stated.asked && !stated.askedHere && !stated.chosen) return [];
  const choice = subject.rules.find(
    (fact) => fact.basis === 'discovery' && answers(fact, stated, subject) && holdsFor(fact, stated, subject),
  );
  return choice ? [choice] : [];
}
