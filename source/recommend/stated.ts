import { asSentence, withoutFullStop } from '../documents/prose.js';
import type { Stated } from '../questions/rule.js';
import type { Subject } from '../questions/subject.js';
import type { Fact } from './facts.js';
import { tellingStems } from './surroundings.js';
import { capitalised, openMark, shareCount, stemsOf } from './words.js';

/** Words that widen a label rather than narrow it: "Error handling" is about errors, "Payment errors" is not. */
const general =
  stemsOf(`handling rules policy pattern patterns convention conventions style strategy approach general logging logs
  management input data code api app server client backend frontend web mobile interface file files shape format layer
  organization organisation state time dates access control security testing tests naming background database
  mutations actions endpoints controllers handlers`);

function isOnTopic(label: string, topic: RegExp, subject: Subject): boolean {
  const [named] = label.split(/\s?[/&,]\s?|\sand\s/).filter((piece) => topic.test(piece));
  if (named === undefined) return false;
  const narrowing = [...stemsOf(named.replace(new RegExp(`\\S*(?:${topic.source})\\S*`, 'gi'), ' '))].filter(
    (word) => !general.has(word),
  );
  return narrowing.every((word) => subject.stems.has(word));
}

/** Who may open a ticket says nothing of who may merge two, and who may look nothing of who may change. */
function isSameAct(question: string, { titleStems, traits }: Subject): boolean {
  const verb = /^who (?:can |may |is allowed to |(?=sees?\b))(\w+)/i.exec(question)?.[1];
  if (!verb) return true;
  return /^(?:sees?|view|read|browse)$/i.test(verb) ? !traits.has('write') : shareCount(stemsOf(verb), titleStems) > 0;
}

function speaks(fact: Fact, stated: Stated, subject: Subject): boolean {
  if (fact.basis === 'discovery') {
    const label = (fact.label ?? '').replace(/\([^)]*\)/g, '');
    if (stated.asked?.test(label)) return true;
    // "What does the office use?" holds only for what the office uses.
    if (stated.chosen?.test(fact.text) && shareCount(stemsOf(`${label} ${fact.text}`), subject.stems) > 0) return true;
    // "What if a reminder email fails?" is about reminders, not about every email.
    const [failing] = /\b(?:fails?|down|cannot|unavailable|unreachable)\b/i.test(label) ? stemsOf(label) : [];
    return (
      Boolean(stated.askedHere?.test(label)) &&
      (!failing || subject.stems.has(failing)) &&
      isSameAct(label, subject) &&
      shareCount(stemsOf(label), tellingStems(subject)) > 0
    );
  }
  if (stated.except?.test(fact.text)) return false;
  const label = fact.label ?? (fact.sections.length > 1 ? fact.sections.at(-1) : undefined);
  // A heading covers many sentences, so under one a sentence must be on the topic itself.
  const isOwnLabel = Boolean(fact.label) || stated.label?.test(fact.text);
  if (label && stated.label && isOwnLabel && isOnTopic(label, stated.label, subject)) return true;
  if (!stated.body?.test(fact.text)) return false;
  // A label about something else narrows the rule to that subject.
  return !fact.label || [...stemsOf(fact.label)].some((word) => general.has(word) || subject.stems.has(word));
}

const rungs = ['decision', 'spec', 'discovery', 'convention'];

/** What the project has said on a question for this feature, highest rung first. */
export function statedFor(stated: Stated | undefined, subject: Subject): Fact[] {
  if (!stated) return [];
  const { spec, most = 2 } = stated;
  const own = subject.claims.filter((claim) =>
    spec instanceof RegExp ? spec.test(claim.text) : spec?.(claim, subject),
  );
  const rules = subject.rules.filter((fact) => speaks(fact, stated, subject));
  const labelled = (fact: Fact) => Number(Boolean(fact.label && stated.label?.test(fact.label)));
  const best = (basis: string) =>
    rules
      .filter((fact) => fact.basis === basis)
      .sort((a, b) => a.rank - b.rank || labelled(b) - labelled(a))
      .slice(0, 1);
  const found = [
    ...best('decision'),
    ...distinct(own).slice(0, most),
    ...best('discovery'),
    ...best('convention'),
    ...(stated.also?.(subject) ?? []),
  ];
  const ordered = found.sort((a, b) => rungs.indexOf(a.basis) - rungs.indexOf(b.basis));
  // A decision or a later choice replaces the convention; the feature's own lines only add to it.
  const firstRule = ordered.find(({ basis }) => basis !== 'spec');
  // The sentences that follow in its bullet usually complete the rule.
  const lead = firstRule && !firstRule.label && !firstRule.lead ? firstRule.text : undefined;
  const rest = subject.rules.filter((fact) => lead && fact.lead === lead).slice(0, 2);
  return [...ordered.filter((fact) => fact.basis === 'spec' || fact === firstRule), ...rest];
}

/** A line that would answer the question if it were not left open. */
export function openLineFor(stated: Stated | undefined, subject: Subject): Fact | undefined {
  const { lines } = subject;
  const isOpen = (index: number) => openMark.test(lines[index]?.text ?? '');
  return lines.find(
    (line, index) =>
      stated?.spec instanceof Function &&
      (isOpen(index) || (line.text.endsWith('?') && isOpen(index + 1))) &&
      stated.spec({ ...line, isNote: false }, subject),
  );
}

/** A draft line that only repeats an assertion adds nothing. */
function distinct(claims: readonly Fact[]): Fact[] {
  const seen = new Set<string>();
  return claims.slice(0, 12).filter(({ text, id }) => {
    const stems = stemsOf(text);
    const isNew = Boolean(id) || shareCount(stems, seen) < stems.size * 0.7;
    for (const word of stems) seen.add(word);
    return isNew;
  });
}

/** Two rules of one file under the same label that say different things. */
export function rivalOf(fact: Fact, subject: Subject): Fact | undefined {
  if (!fact.label || fact.basis === 'spec') return undefined;
  return subject.rules.find(
    (other) =>
      other.source.file === fact.source.file &&
      other.label?.toLowerCase() === fact.label?.toLowerCase() &&
      other.text !== fact.text &&
      String(other.sections) === String(fact.sections),
  );
}

/** A fact as a sentence that stands alone. */
export function wordingOf({ basis, label, text, id, sections, lead: first }: Fact): string {
  const sentence = /^[a-z]+[\s,-]/.test(text) ? capitalised(text) : text;
  if (basis === 'discovery')
    return `${withoutFullStop(sentence)} (discovery, on "${withoutFullStop((label ?? '').replace(/\s?\([^)]*\)/g, ''))}").`;
  if (basis === 'spec') return id ? `${withoutFullStop(sentence)} (${id}).` : asSentence(sentence);
  const part =
    sections.length > 2 && !label && !first && sections[0] !== '' && !/both|all|shared/i.test(sections.at(-1) ?? '')
      ? sections.at(-1)
      : undefined;
  const lead = part ?? (text.length < 45 ? label : undefined);
  return asSentence(lead ? `${lead}: ${text}` : sentence);
}
