import { remembering } from '../documents/memo.js';
import { stem } from '../recommend/words.js';

/** Notations that say more by their form than by their words. */
const notations: readonly (readonly [RegExp, string])[] = [
  [/`?\b(?:GET|POST|PUT|PATCH|DELETE) `?\/[^\s`]*`?/g, ' xroute '],
  [/(?<![\w.])`?\/[a-z][^\s`]*`?/g, ' xaddress '],
  [/`[\w:.#]+\([^`]*`/g, ' xcall '],
  [/`[a-z][\w:-]* [-<[{a-z][^`]*`/g, ' xcommand '],
  [/`?(?<![\w-])--[a-z][\w-]*`?/g, ' xflag '],
  [/\b(?:large )?language[ -]model\b/gi, ' llm '],
  [/\b(?:sign|log)(?:s|ged|ed|ging|ing)?[ -]?(in|up|out)\b/gi, ' xsign$1 '],
  [/\be-mail/gi, 'email'],
  [/\b\d\d?:\d\d\b|\b\d\d? ?[ap]m\b/g, ' xclock '],
  [/\b(?:mon|tues|wednes|thurs|fri|satur|sun)days?\b/gi, ' xweekday '],
  [/\b(?:20[0-4]|4[0-2]\d|50[0-4])\b/g, ' xstatus '],
  [/`?\b[a-z]+(?:_[a-z]+)+\b`?/g, ' xsnake '],
];

/** The stems of a text, with each notation as one word. */
export const wordsIn = remembering((text): readonly string[] =>
  (
    notations
      .reduce((said, [form, name]) => said.replace(form, name), text)
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/[a-z]+/g) ?? []
  ).map(stem),
);

export const pairsIn = (words: readonly string[]) => words.slice(1).map((word, index) => `${words[index]} ${word}`);

/** Words, each marked with where it stands, and how much each counts. */
export type Cues = Map<string, number>;

/** The more words share a place, the less each counts. */
export function addCues(cues: Cues, place: string, found: readonly (string | undefined)[], share = 1): void {
  const distinct = new Set(found.filter(Boolean));
  const each = share / distinct.size ** 0.3;
  for (const cue of distinct) {
    const name = `${place}:${cue}`;
    cues.set(name, (cues.get(name) ?? 0) + each);
  }
}
