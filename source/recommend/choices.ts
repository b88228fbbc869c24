import { onceFor } from '../documents/memo.js';
import type { Subject } from '../questions/subject.js';
import { chancesOfRule, type Sort } from '../weighing/sorts.js';
import type { Fact } from './facts.js';
import type { Project } from './project.js';
import { tellingStems } from './surroundings.js';
import { shareCount, stemsOf } from './words.js';

/** What the project has said of itself as a whole: its size, its devices, who runs it and how people sign in. */

/** Each of these has telling words too, so an even chance is enough. */
const isOf = (sort: Sort) => (fact: Fact) => chancesOfRule(fact)(sort) >= 0.5;

const choicesIn = ({ rules }: Project, asking: RegExp) =>
  rules.filter(({ basis, label = '' }) => basis === 'discovery' && asking.test(label));

const asksSize = /^how (?:many|much|large|big|busy)\b|\b(?:load|volume|scale|traffic|size)\b/i;
const ofTheWhole = /\b(?:users|accounts|people|load|busy|traffic|(?:plan(?:ned)?|build) for|how (?:big|much use))\b/i;
const statesLoad =
  /^(?:we (?:expect|are sizing for|size for|plan for)|sizing assumes|expected (?:load|volume|scale))\b.*\d\d/i;

/** "100 to 500" under "What volume?" counts nothing that we could name. */
const countsSomething = ({ label = '', text }: Fact) =>
  /\d/.test(text) &&
  !text.includes('%') &&
  (/^how many/i.test(label) || /\b(?!about|around)[a-z]{4,}|\d ?[MGT]B/i.test(text));

const sizesIn = onceFor((project: Project) => [
  ...choicesIn(project, asksSize).filter(countsSomething).filter(isOf('scale')),
  ...project.sentences.filter(
    ({ text, label = '' }) =>
      statesLoad.test(text) && !/job|background|queue|file|photo|video|mail|storage/i.test(label),
  ),
]);

/** How much there is of what the feature is named for. */
export function ownLoadOf(subject: Subject): Fact | undefined {
  const telling = tellingStems(subject);
  return sizesIn(subject.project).find(
    ({ label = '', text }) =>
      shareCount(
        stemsOf(`${label.replace(/^how \w+|\b(?:first|year|(?:per|each|in an?) \w+)\b/gi, '')} ${text}`),
        telling,
      ) > 0,
  );
}

/** That, or else the size that the whole project is planned for, without which a time budget means little. */
export const loadOf = (subject: Subject) =>
  ownLoadOf(subject) ??
  sizesIn(subject.project).find(({ basis, label = '' }) => basis !== 'discovery' || ofTheWhole.test(label));

const namesDevices = /\b(?:i?phones?|tablets?|ipads?|laptops?|desktops?|computers?)\b/i;

/** "What do drivers carry?" holds for the screens of drivers alone. */
const isForEveryone = /\b(?:devices?|platforms?|screens?|people|users)\b/i;

export const devicesOf = ({ project, stems }: Subject) =>
  choicesIn(project, /^(?!will|can|do|should)/i)
    .filter(({ label = '' }) => isForEveryone.test(label) || shareCount(stemsOf(label), stems) > 0)
    .filter(({ text }) => namesDevices.test(text))
    .filter(isOf('sizes'))
    .slice(0, 1);

export const operatorOf = ({ project }: Subject) =>
  choicesIn(project, /^who (?:runs|will run|operates|will operate) (?:it|this|the (?:tool|program|commands?))\b/i)[0];

/** Where staff and customers sign in differently, the choice for those whom the feature names. */
export function signInOf({ project, traits, stems }: Subject): Fact[] {
  const ways = traits.has('public')
    ? choicesIn(project, /^how (?:do|does|will|should) [\w ]{3,24} (?:sign|log) in\?|^sign-in\?/i)
    : [];
  const isForThem = ({ label = '' }: Fact) => shareCount(stemsOf(label.replace(/(?:sign|log) in/i, '')), stems) > 0;
  return ways.length === 1 && /people|users|they|^sign-in/i.test(ways[0]?.label ?? '')
    ? ways
    : ways.filter(isForThem).slice(0, 1);
}
