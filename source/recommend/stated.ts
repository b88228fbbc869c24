import { asSentence, withoutFullStop } from '../documents/prose.js';
import type { Premise, Stated } from '../questions/rule.js';
import type { Claim, Subject } from '../questions/subject.js';
import type { Fact } from './facts.js';
import { choiceOn, passageOn } from './topical.js';
import { capitalised, shareCount, stemsOf } from './words.js';

/** A draft line that only repeats an assertion adds nothing. */
export function distinct<Line extends Fact>(lines: readonly Line[]): Line[] {
  const seen = new Set<string>();
  return lines.filter(({ text, id }) => {
    const stems = stemsOf(text);
    const isNew = Boolean(id) || shareCount(stems, seen) < stems.size * 0.7 || seen.size === 0;
    for (const word of stems) seen.add(word);
    return isNew;
  });
}

/** The feature's own assertions and draft lines that have the words of an answer. */
function ownLinesOn({ spec, passesOver, most = 2 }: Stated, subject: Subject): Claim[] {
  if (!spec) return [];
  const answering = subject.claims
    .filter((claim) => (spec instanceof RegExp ? spec.test(claim.text) : spec(claim, subject)))
    .filter((claim) => !passesOver?.(claim, subject));
  return distinct(answering.slice(0, 12)).slice(0, most);
}

/** What the project has said on a question for this feature, highest rung first. */
export function statedFor(stated: Stated | undefined, subject: Subject): Fact[] {
  if (!stated) return [];
  const decided = passageOn(stated, subject, 'decision');
  // A decision or a later choice replaces the convention; the feature's own lines only add to it.
  const [rule = []] = [
    decided,
    choiceOn(stated, subject),
    passageOn(stated, subject, 'convention'),
    stated.also?.(subject) ?? [],
  ].filter((facts) => facts.length > 0);
  const drafted = ownLinesOn(stated, subject);
  return rule[0]?.basis === 'decision' ? [...rule, ...drafted] : [...drafted, ...rule];
}

export function premiseFor(premises: readonly Premise[] = [], subject: Subject) {
  for (const premise of premises) {
    const [fact, ...rest] = (premise.when?.(subject) ?? true) ? statedFor(premise, subject) : [];
    if (fact) return { fact, further: rest.slice(0, (premise.most ?? 1) - 1), premise };
  }
  return undefined;
}

/** A line that would answer the question if it were not left open. */
export function openLineFor(stated: Stated | undefined, subject: Subject): Fact | undefined {
  const { lines } = subject;
  const isOpen = (index: number) => lines[index]?.isOpen;
  return lines.find(
    (line, index) =>
      stated?.spec instanceof Function &&
      (isOpen(index) || (line.text.endsWith('?') && isOpen(index + 1))) &&
      stated.spec({ ...line, isNote: false }, subject),
  );
}

/** Two rules of one file under the same label that say different things. */
export function rivalOf(fact: Fact, subject: Subject): Fact | undefined {
  if (!fact.label || fact.basis === 'spec' || fact.passage?.inStack) return undefined;
  return subject.rules.find(
    (other) =>
      other.source.file === fact.source.file &&
      other.label?.toLowerCase() === fact.label?.toLowerCase() &&
      (fact.passage ? other.passage !== fact.passage : other !== fact) &&
      !other.text.includes(fact.text) &&
      String(other.sections) === String(fact.sections),
  );
}

/** A fact as a sentence that stands alone. */
export function wordingOf({ basis, label, text: written, id, sections, lead: first }: Fact): string {
  const text = /^\| | \|$/.test(written) ? written.replace(/^\| | \|$/g, '').replaceAll(' | ', ' — ') : written;
  const sentence = /^[a-z]+[\s,-]/.test(text) ? capitalised(text) : text;
  if (basis === 'discovery')
    return `${withoutFullStop(sentence)} (discovery, on "${withoutFullStop((label ?? '').replace(/\s?\([^)]{12,}\)/g, ''))}").`;
  if (basis === 'spec') return id ? `${withoutFullStop(sentence)} (${id}).` : asSentence(sentence);
  const part =
    sections.length > 2 &&
    !label &&
    !first &&
    sections[0] !== '' &&
    !/both|all|shared|^(?:code|general|other|misc\w*)$/i.test(sections.at(-1) ?? '')
      ? sections.at(-1)
      : undefined;
  // "0 fine, 1 failed" means nothing without "Exit codes".
  const lead =
    part ?? ((text.length < 45 || /^`?\d/.test(text) || /\s\d$/.test(label ?? '')) && !first ? label : undefined);
  return asSentence(lead ? `${lead}: ${text}` : sentence);
}
