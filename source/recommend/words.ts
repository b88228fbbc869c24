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

/** The text less what it rules out: "no Redis", "not a queue", "instead of polling". */
export const affirmed = (text: string) =>
  (dismissal.test(text) ? text.replace(dismissedClause, ' ') : text).replace(
    /\b(?:no|not|never|neither|without|avoid\w*|instead of|rather than|(?:don|doesn|won)['’]t|superseding|replacing)\s[^,.;:()—]{1,50}/gi,
    ' ',
  );

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Leaves a name such as "CSV" alone. */
export const uncapitalised = (text: string) => text.replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase());

export const hasQuantity = (text: string) =>
  /(?<![\w.-])\d|\b(?:two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|thirty|(?:one|an?) (?:minute|hour|day|week|month|year))\b/i.test(
    text.replace(/\bQ\d+|\bper discovery.*/g, ''),
  );

export const anyOf = (...wordings: (RegExp | undefined)[]) =>
  new RegExp(wordings.flatMap((words) => words?.source ?? []).join('|'), 'i');

export const openMark = anyOf(
  /NEEDS[ _-]CLARIFICATION|FALTA ACLARAR|\bTB[DC]\b|\bopen (?:question|point)\b|\?\?\?|\w: \?(?: |$)/,
  /\b(?:is|are) (?:still )?(?:split|torn|divided) (?:on|over|about) (?:whether|which|how|what)\b|^whether\b[^.;]{3,160}\b(?:still (?:has|have|needs?) to|yet to)\b/,
  /^open:|(?<=\w:? )undecided(?=[,.;)]|$)(?<!\b(?:while|if|when|that|which|or|and|as|the|left)\b[^.;]{0,40})|^not (?:settled|known yet)\b/,
  // Someone outside the team owes the answer. "Tap to confirm" is a control.
  /\((?!tap|click|press|swipe|type)\w+ to (?:confirm|decide|advise|supply)\)|\b(?:client|legal) to (?:confirm|decide|advise|supply)\b|\b(?:figure|number|amount|list|rate|limit)s? to come from\b|^\w+ to (?:give|supply) the\b/,
  // A TODO is open unless it only names work to do. "Todo: title, notes" lists the fields of a to-do.
  /(?<!\w )\b(?:TODO|FIXME):(?! (?:\w+, |(?:add|write|implement|build|refactor|rename|remove|delete|move|fix|update|test|document|wire|tidy|clean|extract|replace)\b))/,
  /\b(?:TODO|FIXME)\b(?=\W{1,3}(?:\w+\W{2,3})?(?:decide|confirm|agree|choose|pick|clarify|settle|ask|find out|work out|check (?:with|if|whether)|whether)\b|[^.;]{0,160}\?)/,
  /\b(?:has|have)(?: not|n['’]t) (?:yet )?(?:worked|figured) out (?:if|whether|which|what|how|who)\b|\bback and forth (?:on|over|about)\b/,
  /\b(?:confirm|decide|clarify|settle|resolve)\w* (?:in|during|at) (?:clarif|connect\/tasks|tasks)/,
  /\bto be (?:decided|determined|confirmed|agreed|settled|clarified|worked out)\b(?<!\b(?:enough|too \w+|allows?|so as)\b[^.;]{0,60})|\b(?:is|are|remains?|still) undecided\b(?<!\b(?:while|if|when|that|which)\b[^.;]{0,40})|^undecided:|\(undecided\)|\bdecision pending\b/,
  /\bnot (?:(?:yet )?(?:agreed|settled) yet|yet (?:agreed|settled|chosen)|(?:yet )?decided)\b/,
  /\b(?:yet|still|need) to (?:decide|agree)\b|(?<!\b(?:who|which|that|those)\b[^.;]{0,30})\b(?:yet|still (?:has|have|needs?)) to (?:choose|(?:say|confirm|tell us|pick|settle)(?= if| whether| which| what| how| who| one))/,
  /\b(?:has|have)(?: not|n['’]t) (?:yet )?(?:decided|chosen|picked (?:between|one|which)|made up \w+ minds?|(?:said|told us|agreed|settled|confirmed) (?:yet )?(?:if|whether|which|what|how|who)|been (?:decided|agreed)(?: yet)?(?=[.;]|$)(?<!\b(?:while|if|when|that|which|until)\b[^.;]{0,60}))/,
  // "A booking that has not been confirmed" is a state of the product, so the speaker must be the team.
  /\bwe(?: still)? have(?: not|n['’]t)(?: yet)? (?:picked|agreed|settled|worked out)\b/,
  /\b(?:we|they|the two(?: of them)?)(?: still)? have(?: not|n['’]t)(?: yet)? (?:agreed|settled|resolved)(?: on)?(?: it| this| that)?(?: yet)?(?=[.;]|$)(?<!\b(?:if|when|while|until|unless)\b[^.;]{0,60})/,
  /\b(?:is|are) still (?:talking|asking|working out|finding out|looking into|checking with|thinking)\b[^.;]{0,40}\bwhether\b|\bof two minds\b/,
  /\bno(?:body| one|-one) has (?:yet )?(?:settled|agreed|chosen|worked out) (?:yet )?(?:whether|which|what|how|who|if)\b|\b(?:has|have) still to (?:decide|agree|tell|say|confirm|choose)\b/,
  /\bha(?:s|ve)(?: not|n['’]t) (?:yet )?(?:agreed\b[^.;]{0,24}\bwhether|reached (?:an )?agreement)\b|\bsplit (?:\w+ )?(?:on|over) whether\b|\b(?:we|and) are still waiting for an answer\b/,
  /\bno(?:body| one|-one) has (?:yet )?made (?:the|a|that) (?:call|decision)\b|\bno(?:body| one|-one) has yet confirmed\b|\bwe are still awaiting\b|\b(?:we|maintainers|team|trustees|partners) (?:still )?disagrees? (?:on|about|over) (?:what|how|which|who)\b/,
  /\bno (?:answer|decision|verdict|agreement) so far\b|\bneither (?:side )?(?:has given|will give) (?:way|in)\b/,
  // "A number we don't know" describes a number, and "if we don't know" a case to handle.
  /\bwe(?<=(?:^|[^\w\s]\s?|\b(?:but|and|as|because|since|so|though) )we)(?: still)? (?:do not|don['’]t) (?:yet )?know\b/,
  /\bwe(?: still (?:do not|don['’]t) know| (?:do not|don['’]t) (?:yet know|know yet))\b/,
  /\b(?:still (?:weighing|considering|thinking|making up \w+ minds?)(?: up| about| over)? (?:if|whether|which|what|how)|(?:has|have)(?: not|n['’]t) (?:yet )?come down on)\b/,
  /\b(?:nothing (?:is|has been) (?:agreed|decided)|no(?:body| one|-one) has (?:yet )?(?:decided|told us|said (?:yet )?(?:if|whether|what|how|which)))\b/,
  /\b(?:waiting to hear|ha(?:s|ve) yet to (?:advise|rule|answer|reply|respond) (?:on |us )?(?:if|whether|which|what|how)|(?:come|get|coming|getting) back to us|no (?:answer|decision|verdict) yet|waiting (?:on|for) (?:an? )?(?:word|answer|decision|ruling) from|neither (?:is|has been) (?:decided|agreed|chosen|picked|settled)|yet to hear|without (?:deciding|agreeing|(?:picking|choosing) one)(?=[.;]|$)|anyone['’]s guess|(?:accounts|views|opinions|disagree|differ|unsure|not sure) (?:of |on |about |over )?whether|up in the air|in two minds|(?:team|we|they) (?:is|are) (?:still )?(?:split|torn)(?= (?:on|over|between|about|and)\b|[.;,])|under discussion|still (?:being )?(?:debat|discuss|argu|decid)(?:ed|ing))\b/,
  /\b(?:waiting (?:on|for)|awaiting|unclear|not clear yet|still open|unsettled)\b[^.;]{0,50}\bwhether\b(?<!\b(?:shows?|tells?|sees?|knows?) whether)/,
  /\b(?:still (?:open|with|up to|pending|thinking|weighing|considering)|unsettled|unclear|not (?:settled|agreed|known)|left open)\b(?<=\bwhether\b[^.;]{3,160})(?<!\b(?:shows?|tells?|sees?|checks?|says|decides|knows|returns|reports) [^.;]{0,180})/,
);

/** Wording that commits to nothing. */
export const hedged =
  /\b(?:not sure|maybe|perhaps|candidate|tentative\w*|might|may need|considering|probably|leaning)\b|\?$/i;

/** Only such a line can be quoted as a fact. */
export const isSettled = (text: string) => isEnglish(text) && !openMark.test(text) && !hedged.test(text);
