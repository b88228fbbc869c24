import { onceFor } from '../documents/memo.js';
import type { Subject } from '../questions/subject.js';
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

/** Signs of whether a line is about this feature, or about another. Rare words count for more. */
function relevanceOf(line: Quotable, subject: Subject) {
  const { project, titleStems, feature } = subject;
  const { words, opening, led, length, hasFigure } = outlineOf(line, project);
  const rarity = rarityIn(project);
  const ours = stemsAround(subject);
  const weight = (stems: readonly string[], counts: (word: string) => boolean) =>
    stems.reduce((sum, word) => sum + (counts(word) ? (rarity.get(word) ?? 0) : 0), 0);
  const isOurs = (word: string) => ours.has(word);
  const isOthers = (word: string) => !ours.has(word);
  const isOwn = line.fact.basis === 'spec';
  return {
    length,
    follows: Number(Boolean(line.fact.lead)),
    hasFigure,
    applies: Number(isOwn || (line.from === 'layout' ? holdsFilesOf(line.fact, feature) : applies(line.fact, subject))),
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
