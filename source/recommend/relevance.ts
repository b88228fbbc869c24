import { onceFor } from '../documents/memo.js';
import type { Claim, Subject } from '../questions/subject.js';
import type { Fact } from './facts.js';
import { holdsFilesOf } from './layout.js';
import type { Project } from './project.js';
import type { Quotable } from './quotable.js';
import { rarityIn } from './rarity.js';
import { applies } from './scope.js';
import { hasQuantity, stemsOf } from './words.js';

/** What a line is about, whatever the feature. */
const outlineOf = onceFor(({ fact: { text, label = '', lead = '' } }: Quotable, project: Project) => {
  const rarity = rarityIn(project);
  const known = (stems: Iterable<string>) => [...new Set(stems)].filter((word) => rarity.has(word));
  const [named, said, led] = [stemsOf(label), stemsOf(text), stemsOf(lead)];
  return {
    words: known([...named, ...said]),
    opening: known([...named, ...[...led].slice(0, 2), ...[...said].slice(0, 2)]),
    led: known(led),
    length: said.size,
    hasFigure: Number(hasQuantity(text)),
  };
});

const stemsAround = onceFor(
  ({ stems, feature }: Subject) =>
    new Set([...stems, ...stemsOf(feature.paths.join(' ').replace(/(?<=[a-z])(?=[A-Z])|_/g, ' '))]),
);

/** The line has a word of the feature's title, or says what its folder is for. */
export const names = (line: Quotable, { project, titleStems, feature }: Subject) =>
  line.from === 'layout'
    ? holdsFilesOf(line.fact, feature)
    : outlineOf(line, project).words.some((word) => titleStems.has(word));

/** A draft opens with what the feature is. Assertions count back from there, and other lines stand far after. */
function placeIn({ claims }: Subject, fact: Fact): number {
  const index = claims.indexOf(fact as Claim);
  return index < 0 ? 99 : index - 1 - claims.findLastIndex(({ id }) => id);
}

export const holdsHere = ({ fact, from }: Quotable, subject: Subject) =>
  fact.basis === 'spec' || (from === 'layout' ? holdsFilesOf(fact, subject.feature) : applies(fact, subject));

/** Signs of whether a line is about this feature, or about another. Rare words count for more. */
function relevanceOf(line: Quotable, subject: Subject) {
  const { project, titleStems } = subject;
  const { words, opening, led, length, hasFigure } = outlineOf(line, project);
  const rarity = rarityIn(project);
  const ours = stemsAround(subject);
  const weight = (stems: readonly string[], counts: (word: string) => boolean) => {
    let sum = 0;
    for (const word of stems) if (counts(word)) sum += rarity.get(word) ?? 0;
    return sum;
  };
  const isOurs = (word: string) => ours.has(word);
  const isOthers = (word: string) => !ours.has(word);
  return {
    length,
    place: placeIn(subject, line.fact),
    follows: Number(Boolean(line.fact.lead)),
    hasFigure,
    applies: Number(holdsHere(line, subject)),
    shared: weight(words, isOurs),
    inTitle: weight(words, (word) => titleStems.has(word)),
    foreign: weight(words, isOthers),
    inOtherTitles: weight(words, (word) => isOthers(word) && project.titled.has(word)),
    otherRoles: weight(words, (word) => isOthers(word) && project.roles.includes(word)),
    openingShared: weight(opening, isOurs),
    openingForeign: weight(opening, isOthers),
    leadShared: weight(led, isOurs),
    leadForeign: weight(led, isOthers),
  };
}

export const relevanceTo = onceFor((subject: Subject) => onceFor((line: Quotable) => relevanceOf(line, subject)));
