import { withoutFullStop } from '../../documents/prose.js';
import { openWords } from '../../recommend/open-marks.js';
import { capitalised, isEnglish } from '../../recommend/words.js';

/** The words that say it is open, and a subject that only leads up to them: ", method TBD". */
const openPart = new RegExp(`(?:, \\w+ |,? ?(?:is |are |remains? )?)(?:${openWords.source}):?`, 'gi');

const or = /,?\s(?:or|vs\.?|versus)\s(?!(?:more|less|fewer|so|later|not)\b)/;
const asksYesOrNo = /^(?:can|is|are|should|do|does|may|will|must)\b(?! TB)/i;

/** What sets the scene for a question: "If it rains, …" or "Two bakers, is one enough…". */
const setting =
  /^(?:(?:on|when|if|for|after|in case)\b[^,]*,(?! or)|[^,]{3,60},(?= (?:is|are|do|does|can|should) )) ?/i;

/** What follows the choice: a remark on it, or what "Whether…" is the subject of. */
const remark = /, (?:and|but|since|so|because|though|whose|which)\b.*/;
const verdict = / (?:is still|is not|is an?|is (?:up )?to|is for|has|remains|depends|awaits|will be)\b(?!.* or ).*/;

/** The part of a clause that lists a choice. An "or" in a plain statement, or in a question of "how", offers none. */
function choiceIn(clause: string, isAsked: boolean): string | undefined {
  const [, before, posed] = /^(.*?)\bwhether (?:to )?(.*)/i.exec(clause) ?? [];
  const words = (posed ?? clause.replace(setting, '')).replace(remark, '');
  if (posed)
    return or.test(before ?? '') ? undefined : clause.startsWith('Whether') ? words.replace(verdict, '') : words;
  const isOtherQuestion = /^(?:how|what|which|when|who|that|with)\b|\bor (?:how|what)\b/i.test(words);
  // In "Can a parent or carer sign?" the two are one subject.
  const isInSubject = asksYesOrNo.test(words) && /^\w+ (?:an? |the )\w+ or /.test(words);
  const isStatement = !isAsked && words.split(' ').length > 9 && !/\bif\b|\bcould\b|, or\b/i.test(words);
  return isOtherQuestion || isInSubject || isStatement ? undefined : words;
}

/** "Is one baker enough" still asks, and would stand so in the spec. */
const asAnswer = (way: string) => (asksYesOrNo.test(way) ? `yes to "${capitalised(way)}?"` : way);

/** In "Order over the limit, refuse or hold the rest" the first part is the case, and no way to settle it. */
const opensWithCase = ([first = '', ...rest]: readonly string[]) =>
  rest.length === 2 &&
  /^\w+ (?:between|with|without|over|under|after|before|of) /i.test(first) &&
  /^\w+ (?:the|an?|it|them)\b/.test(rest[1] ?? '') &&
  !/^(?:between|with|without|over|under|after|before|at|in|on)\b/.test(rest[1] ?? '');

const posesYesOrNo = (part: string) =>
  asksYesOrNo.test(part) || /^whether\b/i.test(part) || (/\bwhether\b/i.test(part) && !or.test(part));

/** The two or three ways that an open point names, in its own words. */
export function alternativesIn(text: string): string[] {
  if (!isEnglish(text)) return [];
  const clause = text
    .replace(openPart, (found) => (/\b(?:whether|if)$/.test(found) ? '; whether' : ';'))
    .split(/[:;()[\]—–]|\.\s|(?<=\?)/)
    .findLast((piece) => or.test(piece))
    ?.trim();
  const choice = clause && choiceIn(clause.replace(/\?$/, ''), clause.endsWith('?'));
  const ways = (choice ?? '')
    .split(new RegExp(`${or.source}|,\\s`))
    .map((way) =>
      withoutFullStop(way.trim()).replace(
        /^(?:(?:whether|either|(?:find out )?if) (?:to )?|(?:do|should|shall|will) we )/i,
        '',
      ),
    );
  const found = [...new Set(ways.filter(Boolean))].slice(opensWithCase(ways) ? 1 : 0);
  if (found.length === 2 || found.length === 3) return found.map(asAnswer);
  return !choice && text.split(/: |\. /).some(posesYesOrNo) ? ['yes', 'no'] : [];
}
