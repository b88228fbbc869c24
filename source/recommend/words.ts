import { remembering } from '../documents/memo.js';

const wordList = (words: string) => new Set(words.split(/\s+/));

const english = wordList(
  'the and of with what which how who when where are for from only should does not none is to be by it its every never each that this use uses',
);

const foreign =
  wordList(`el los las del una por para con sin que como se der die das und nicht kein keine mit ohne ist wird werden
  les des une pas avec sans est sont dans não nao com sem uma je za na kako samo nema bez ili sa od nije koji della che
  nella senza het een niet geen nie jest siempre nunca de la en`);

const filler =
  wordList(`a an the and or of to in on at by for from with without is are be been was it its this that these those as
  can cannot not no only all any each every their own when if then than so via per into out up has have does do will must should
  may what which who whose how where why use uses used using new one two more other same after before also but both never always they
  them there user users app feature features project v1 get gets set make want need needed e.g etc via still just such`);

const wordsOf = (text: string) => text.toLowerCase().match(/\p{L}[\p{L}\d]*/gu) ?? [];

/** Our rules read English. In another language we cannot see a negation, so such text yields no fact. */
export function isEnglish(text: string): boolean {
  const words = wordsOf(text.replace(/`[^`]{0,200}`/g, ' '));
  const native = words.filter((word) => english.has(word)).length;
  const other = words.filter((word) => foreign.has(word) || /[^a-z\d]/.test(word)).length;
  return other === 0 ? words.length < 80 || native > words.length / 50 : native > other;
}

export const singular = (word: string) =>
  word
    .replace(/ies$/, 'y')
    .replace(/(?<=ss|x|ch|sh|tus)es$/, '')
    .replace(/(?<![sui])s$/, '');

export const stem = remembering((word) =>
  singular(word)
    .replace(/(?<=\w{3})(?:ation|ing|ion|ed|e)$/, '')
    .replace(/(\w)\1$/, '$1'),
);

export const contentWords = (text: string) => wordsOf(text).filter((word) => word.length > 2 && !filler.has(word));

export const stemsOf = remembering((text): ReadonlySet<string> => new Set(contentWords(text).map(stem)));

export function shareCount(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let count = 0;
  for (const word of a) if (b.has(word)) count++;
  return count;
}

const dismissal =
  /\b(?:out of scope|not (?:(?:to )?be used|used|needed|required|planned|part of this|in this (?:version|release))|deferred|ruled out|(?:was|were) (?:dropped|rejected|considered))\b/i;
const dismissedClause = new RegExp(`[^.;:]{0,120}${dismissal.source}[^.;]{0,120}`, 'gi');

const rejectedList = /(?<=^|\. )(?:Also (?:rejected|declined|considered)|Alternatives?(?: considered)?):[^.]{1,200}/g;

/** The text less what it rules out: "no Redis", "not a queue", "instead of polling". */
export const affirmed = (text: string) =>
  (dismissal.test(text) ? text.replace(dismissedClause, ' ') : text)
    .replace(rejectedList, ' ')
    .replace(
      /\b(?:no|not|never|neither|without|avoid\w*|instead of|rather than|(?:don|doesn|won)['’]t|superseding|replacing)\s[^,.;:()—]{1,50}/gi,
      ' ',
    );

/** "SQLite would cope" weighs a product that was not chosen. */
export const chosenIn = (text: string) => affirmed(text).replace(/[^.;:,]{1,40}\b(?:would|could)\b[^.;:,]*/g, ' ');

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Leaves a name such as "CSV" alone. */
export const uncapitalised = (text: string) => text.replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase());

export const hasQuantity = (text: string) =>
  /(?<![\w.-])\d|\b(?:two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|thirty|(?:one|an?) (?:minute|hour|day|week|month|year))\b/i.test(
    text.replace(/\bQ\d+|\bper discovery.*/g, ''),
  );

export const anyOf = (...wordings: (RegExp | undefined)[]) =>
  new RegExp(wordings.flatMap((words) => words?.source ?? []).join('|'), 'i');
