import { remembering } from '../documents/memo.js';
import { chanceOfOpenness, likelyOpen } from '../weighing/openness.js';
import { anyOf, isEnglish } from './words.js';

/** How people show that a matter is not settled: in a sentence, or with a tag of their own. */

export const openWords = anyOf(
  /NEEDS[ _-]CLARIFICATION|FALTA ACLARAR|\bTB[DC]\b|\bopen (?:question|point)\b|\?\?\?|\w: \?(?: |$)/,
  /\b(?:is|are) (?:still )?(?:split|torn|divided) (?:on|over|about) (?:whether|which|how|what)\b|^whether\b[^.;]{3,160}\b(?:still (?:has|have|needs?) to|yet to)\b/,
  /^open:|(?<=\w:? )undecided(?=[,.;)]|$)(?<!\b(?:while|if|when|where|that|which|or|and|as|the|left)\b[^.;]{0,40})|^not (?:settled|known yet)\b/,
  // Someone outside the team owes the answer. "Tap to confirm" is a control.
  /\((?!tap|click|press|swipe|type)\w+ to (?:confirm|decide|advise|supply)\)|\b(?:client|legal) to (?:confirm|decide|advise|supply)\b|\b(?:figure|number|amount|list|rate|limit)s? to come from\b|^\w+ to (?:give|supply) the\b/,
  // A TODO that opens with a word of deciding needs no colon.
  /\b(?:TODO|FIXME)\b(?=\W{1,3}(?:\w+\W{2,3})?(?:decide|confirm|agree|choose|pick|clarify|settle|ask|find out|work out|check (?:with|if|whether)|whether)\b|[^.;]{0,160}\?)/,
  /\b(?:has|have)(?: not|n['’]t) (?:yet )?(?:worked|figured) out (?:if|whether|which|what|how|who)\b|\bback and forth (?:on|over|about)\b/,
  /\b(?:confirm|decide|clarify|settle|resolve)\w* (?:in|during|at) (?:clarif|connect\/tasks|tasks)/,
  /\bto be (?:decided|determined|confirmed|agreed|settled|clarified|worked out)\b(?! (?:from|against|according to)\b)(?<!\b(?:enough|too \w+|allows?|so as)\b[^.;]{0,60})|\b(?:is|are|remains?|still) undecided\b(?<!\b(?:while|if|when|where|that|which|who)\b[^.;]{0,40})|^undecided:|\(undecided\)|\bdecision pending\b/,
  /\bnot (?:(?:yet )?(?:agreed|settled) yet|yet (?:agreed|settled|chosen)|(?:yet )?decided)\b(?<!\bwho (?:has|have) not \w+)/,
  /\b(?:yet|still|need) to (?:decide|agree)\b|(?<!\b(?:who|which|that|those)\b[^.;]{0,30})\b(?:yet|still (?:has|have|needs?)) to (?:choose|(?:say|confirm|tell us|pick|settle)(?= if| whether| which| what| how| who| one))/,
  /\b(?:has|have)(?: not|n['’]t) (?<!\bwho (?:has|have)(?: not|n['’]t) )(?:yet )?(?:decided|chosen|picked (?:between|one|which)|made up \w+ minds?|(?:said|told us|agreed|settled|confirmed) (?:yet )?(?:if|whether|which|what|how|who)|been (?:decided|agreed)(?: yet)?(?=[.;]|$)(?<!\b(?:while|if|when|that|which|until)\b[^.;]{0,60}))/,
  // "A booking that has not been confirmed" is a state of the product, so the speaker must be the team.
  /\bwe(?: still)? have(?: not|n['’]t)(?: yet)? (?:picked|agreed|settled|worked out)\b/,
  /\b(?:we|they|the two(?: of them)?)(?: still)? have(?: not|n['’]t)(?: yet)? (?:agreed|settled|resolved)(?: on)?(?: it| this| that)?(?: yet)?(?=[.;]|$)(?<!\b(?:if|when|while|until|unless)\b[^.;]{0,60})/,
  /\b(?:is|are) still (?:talking|asking|working out|finding out|looking into|checking with|thinking)\b[^.;]{0,40}\bwhether\b|\bof two minds\b/,
  /\bno(?:body| one|-one) has (?:yet )?(?:settled|agreed|chosen|worked out) (?:yet )?(?:whether|which|what|how|who|if)\b|\b(?:has|have) still to (?:decide|agree|tell|say|confirm|choose)\b/,
  /\bha(?:s|ve)(?: not|n['’]t) (?:yet )?(?:agreed\b[^.;]{0,24}\bwhether|reached (?:an )?agreement)\b|\bsplit (?:\w+ )?(?:on|over) whether\b|\b(?:we|and) are still waiting for an answer\b/,
  /\bno(?:body| one|-one) has (?:yet )?made (?:the|a|that) (?:call|decision)\b|\bno(?:body| one|-one) has yet confirmed\b|\bwe are still awaiting\b|\b(?:we|maintainers|team|trustees|partners) (?:still )?disagrees? (?:on|about|over) (?:what|how|which|who)\b/,
  /\bno (?:answer|decision|verdict|agreement) so far\b|\bneither (?:side )?(?:has given|will give) (?:way|in)\b/,
  // "A number we don't know" describes a number, and "if we don't know" a case to handle.
  /\bwe(?<=(?:^|[^\w\s=]\s?|\b(?:but|and|as|because|since|so|though) )we)(?: still)? (?:do not|don['’]t) (?:yet )?know\b/,
  /\bwe(?: still (?:do not|don['’]t) know| (?:do not|don['’]t) (?:yet know|know yet))\b/,
  /\b(?:still (?:weighing|considering|thinking|making up \w+ minds?)(?: up| about| over)? (?:if|whether|which|what|how)|(?:has|have)(?: not|n['’]t) (?:yet )?come down on)\b/,
  /\b(?:nothing (?:is|has been) (?:agreed|decided)|no(?:body| one|-one) has (?:yet )?(?:decided|told us|said (?:yet )?(?:if|whether|what|how|which)))\b/,
  /\b(?:waiting to hear|ha(?:s|ve) yet to (?:advise|rule|answer|reply|respond) (?:on |us )?(?:if|whether|which|what|how)|(?:come|get|coming|getting) back to us|no (?:answer|decision|verdict) yet|waiting (?:on|for) (?:an? )?(?:word|answer|decision|ruling) from|neither (?:is|has been) (?:decided|agreed|chosen|picked|settled)|yet to hear|without (?:deciding|agreeing|(?:picking|choosing) one)(?=[.;]|$)|anyone['’]s guess|(?<!\b(?:people|users|sources|standards) )(?:accounts|views|opinions|disagree|differ|unsure|not sure) (?:of |on |about |over )?whether|up in the air|in two minds|(?:team|we|they) (?:is|are) (?:still )?(?:split|torn)(?= (?:on|over|between|about|and)\b|[.;,])|under discussion|still (?:being )?(?:debat|discuss|argu|decid)(?:ed|ing))\b/,
  /\b(?:waiting (?:on|for)|awaiting|unclear|not clear yet|still open|unsettled)\b[^.;]{0,50}\bwhether\b(?<!\b(?:shows?|tells?|sees?|knows?) whether)/,
  /\b(?:still (?:open|with|up to|pending|thinking|weighing|considering)|unsettled|unclear|not (?:settled|agreed|known)|left open)\b(?<=\bwhether\b[^.;]{3,160})(?<!\b(?:shows?|tells?|sees?|checks?|says|decides|knows|returns|reports) [^.;]{0,180})/,
  // Only its authors speak of a plan's own loose ends in these ways.
  /\b(?:remains to be seen|jury is (?:still )?out|on the fence|up for (?:debate|discussion)|ongoing debate|could go either way|thoughts welcome|(?<=^|\b(?:we|I)(?: have|['’]ve)(?: still| got)? |\bstill )no idea (?:how|what|whether)|circle back|hash(?:ed)? out|left hanging|round in circles|decision for another day|needs? more (?:thought|research|discussion)|no (?:view|favourite|favorite|preference) yet|(?:is|['’]s) no consensus|not reached (?:a )?consensus|not (?:yet )?(?:nailed down|locked in|pinned down)|(?:not|n['’]t) (?:gotten|got|come) back to us|(?:not|n['’]t) made up (?:his|her|its) mind|still an argument)\b/,
  /\b(?:we|I)(?:['’]ll| will)?(?: still)? (?:need|have|ought|must)(?: to)? (?:pick between|choose between|figure out|work out|discuss|settle|find out|agree on)\b|^(?:(?:someone|somebody) (?:needs|has) to|need to) (?:find out|check with|make the call|ask|confirm)\b|^need a (?:call|decision|steer|ruling) on\b/,
  /^(?:\W{0,3} )?(?:not sure|unsure|wondering|anyone know|kindly advise) (?:if|whether|which|what|how|who)\b|\b(?:it is|it['’]s) (?:still unclear|not yet (?:clear|known))\b|\bha(?:s|ve) not (?:yet )?been (?:specified|established|determined|nailed down|reconciled)(?: yet)?(?= whether|\.?$)(?<!\b(?:while|if|when|that|which|until|whose)\b[^.;]{0,60})/,
  /\bwe (?:have not|haven['’]t|never|could not|couldn['’]t) (?:yet )?(?:landed on|resolved|agree|talked it through)\b|\bwe are still working out\b|(?:^|\. )haven['’]t (?:picked|decided|chosen|figured out)\b|\b(?:meeting|call|thread|discussion|workshop) (?:ended|rose|stopped|closed) without\b|\bhas not resolved whether\b|\b(?:committee|board|team) to (?:settle|decide|confirm) whether\b|\bneither (?:\w+ )?has (?:moved|prevailed|been picked|won)\b/,
);

/** As a tag these mean "unsettled" in any case of letters. */
const plainTag = [
  'open (?:issue|item|question|q|point|decision|query|matter|loop)s?',
  '(?:decision|input|answer|ruling|clarification|confirmation|sign-?off|amount|figure|value|owner) (?:needed|required|pending|outstanding|awaited)',
  '(?:needs?|awaiting|awaits) (?:an? )?(?:[\\w-]+ )?(?:decision|input|answer|ruling|confirmation|sign-?off|discussion|owner|steer)',
  '(?:still )?to (?:be )?(?:decide|confirm|discuss|clarify|resolve|agree|settle|verif(?:y|ied))(?:d|ed)?',
  'for (?:discussion|decision|clarification)',
  'un(?:resolved|decided|confirmed|settled|answered|verified)',
  'not (?:final|decided|agreed|settled|confirmed)',
  'tentative|parking lot',
  'ask (?!(?:the )?(?:user|customer|visitor|caller|person|them|for|first|once|again)\\b)(?:the )?[a-z]+(?: [a-z]+)?(?=:)',
].join('|');

/** Before a colon these may name a field or a task, so they count as they stand only in square brackets. */
const bracketTag = 'placeholder|to[ -]?do|fixme|query|question';

/** These are also a button or a status, so they count only in capitals, or in square brackets at an end of the line. */
const loudTag =
  'open|pending|blocked|parked|decision|decide|discuss|confirm|verify|clarify|check|ask|revisit|wip|rfc|rfi|oq|hold|xxx';

const sentenceStart = String.raw`(?:^|[.;?!)] |\s[—–-] )(?:[^\w\s[(]{1,3} ?)?`;
/** A number or an owner may follow a tag: "OPEN ITEM 2:", "TODO(legal):". */
const tagEnd = String.raw`(?:[ -]?#?[A-Z]?\d{1,3})?(?: ?\([^)]{1,30}\))?(?: (?:for|from|with|on|by) [\w -]{2,30})?\s?(?::|[—–]|- )`;
/** A TODO may only name work to do, and "Todo: title, notes" lists the fields of one. */
const namesWork = String.raw` ?(?:\w+, |(?:add|write|implement|build|refactor|rename|remove|delete|move|fix|update|test|document|wire|tidy|clean|extract|replace)\b)`;

const tags = [
  new RegExp(`${sentenceStart}(?:${plainTag})${tagEnd}`, 'i'),
  new RegExp(
    String.raw`${sentenceStart}(?:to[ -]?do|fixme)${tagEnd}(?!${namesWork})|(?:^|\s)(?:[@\\]todo|#open[-_]?\w+|#tbd|#question)\b`,
    'i',
  ),
  new RegExp(
    String.raw`\[\W{0,2}(?:${plainTag}|${bracketTag})\b[^\]]{0,300}(?:\](?!\()|$)|\((?:\w+ )?(?:unconfirmed|tentative|unresolved|not final)\)`,
    'i',
  ),
  new RegExp(String.raw`^\W{0,3}\[(?:${loudTag})\b[^\]]{0,300}\](?!\()|\[(?:${loudTag})\b[^\]]{0,300}\]\.?$`, 'i'),
  new RegExp(
    `${sentenceStart}(?!PENDING:|BLOCKED:|CHECK:|DECISION:|[^:]{2,12}\\((?:closed|resolved)\\))(?:${loudTag.toUpperCase()})(?:[ -][A-Z-]{2,}){0,3}${tagEnd}`,
  ),
  /\b(?:T\.B\.[DC]|t\.b\.[dc])\b|\b(?:CHECK THIS|VERIFY with|CONFIRM with)\b|\bis FFS\b|\bTB[ARS]\b|\bTK(?:TK)?\b|[[(]\?{1,3}[\])]|(?:[a-z]{2}|\b\d{1,4})\?\?(?: |$)|[❓❔🚧]|[$£€]X{2,}\b|<insert [^>]{2,40}>|^`needs-(?:decision|discussion)`/u,
  /^\((?:ASK|CHECK|CONFIRM|DECIDE|OPEN)\b[A-Z ]{0,30}\) /,
  /(?:^|\s)@[\w.-]+:? (?:to (?:confirm|decide|advise|check)|please (?:confirm|decide|advise)|can you)\b/i,
];

/** What stands apart from its sentence: in brackets of any sort, in bold, or before a colon. */
const asides =
  /\([^()]{2,200}\)|\[[^\]]{1,300}\](?!\()|\{[^{}]{2,200}\}|<[^<>]{4,200}>|==[^=]{4,80}==|!![^!]{4,80}!!|\*\*[^*]{4,80}\*\*|^[^:.]{4,40}:/g;

/** In an aside these words are the author's doubt, where in a sentence they may be the product's behaviour. */
const doubt = anyOf(
  /\b(?<!\b(?:tap|click|press|swipe|type|link|code|button|pin|prompt|dialog|asks?|asked|has|have|needs?|able|email|it|them|again|twice) )to (?:confirm|advise|clarify|supply|weigh in|verify|decide|choose|fill in|check)(?=\W*$|:| whether| if)|\bto be (?:assigned|voted on|supplied|advised|discussed)\b/,
  // The author puts a question, and not the product to its user.
  /^[([{<](?![^?]*(?:["“]|\byour?\b))[^?]*[a-z][^?]*\w\?(?:\W|$)/,
  /^\W*(?:(?:unresolved|outstanding|open) (?:question|query)|query for|bikeshed|undecided\W*$|still open\b|insert \w+|provisional \w+\W*$|awaiting confirmation from)|\b(?:number|name|amount|figure|value) needed\b|\bstatus: open\]/,
  /\b(?:pls|please) (?:confirm|check|advise)\b|\b(?:confirm|check|clarify) (?:with|w\/) (?!an? |its |their )|\bsubject to (?:confirmation|change)\b|\bis (?:this|that) (?:right|correct|ok)\b/,
  /\b(?:strawman|a guess|unvalidated|needs-decision|need a call|not (?:final|agreed|decided)|fill in (?:once|when|later|after))\b|^\W+(?:tentative|provisional)(?:\W*$|;| [—–-] )/,
  /\b(?:decision|input|ruling|direction|review)s? (?:required|needed|outstanding)\b(?=\W*$|,)(?<!\bno [\w ]{3,30})|\b(?:pending|awaiting) (?:\w+ ){1,2}(?:decision|direction|ruling)\b|^\W+(?:\? |note to draft)|\bundecided:/,
);

/** A gap that is left for a figure. */
const blank = /(?<![\w`])(?:_{3,}|X{2,3}|\[[●•_]+\]) (?:second|minute|hour|day|week|month|year)s\b|[$£€]\[[a-z●•]\]/;

const hasDoubtAside = (text: string) =>
  (text.replace(/`[^`]*`/g, '').match(asides) ?? []).some((aside) => doubt.test(aside));

/** A mark in quotation marks is a label that the product shows or reads. */
const shownLabel = /(?<=^|[\s(])["“][^"“”\s][^"“”]{0,39}["”]/g;

/** `find [QUERY]` shows how a command is called. */
const usage = /`[^`]*\[[^`]*`/g;

export const isMarkedOpen = remembering((text) => {
  const said = text.replace(shownLabel, '');
  const outsideUsage = said.replace(usage, '');
  return openWords.test(said) || tags.some((tag) => tag.test(outsideUsage)) || blank.test(said) || hasDoubtAside(said);
});

const asksUser = /\bquestions? (?:on|at) (?:first|launch|sign|check|set)[^:]{0,20}:/i;

/** A title has no room to say that it is open. A question and a TODO have rules of their own, and `[--all]` shows usage. */
const isWeighable = (sentence: string) =>
  sentence.length <= 600 &&
  sentence.split(' ', 5).length > 4 &&
  !/\?$|^\W*(?:to-?do|fixme)\b|\[--?[a-z]/i.test(sentence) &&
  !asksUser.test(sentence) &&
  isEnglish(sentence);

/** Only a draft is weighed. Notes argue and list what is still to do, which sounds much like an open point. */
export const isOpenInDraft = remembering(
  (sentence) => isMarkedOpen(sentence) || (isWeighable(sentence) && chanceOfOpenness(sentence) >= likelyOpen),
);

/** Wording that commits to nothing. */
export const hedged =
  /\b(?:not sure|maybe|perhaps|candidate|tentative\w*|might|may need|considering|probably|leaning)\b|\?$/i;

const stance = String.raw`\b(?:wants?|would|thinks?|prefers?|regards?|wishes|likes|says)\b`;

/** Two people's positions, side by side. Neither is a rule. */
export const disputed = new RegExp(
  `^(?!(?:if|when|where|an?|each|every)\\b)[^,;]{3,40}${stance}[^;]{3,120}[,;] (?:and |but |while )?(?:the )?[a-z-]+(?: [a-z]+){0,2} ${stance}`,
  'i',
);

/** Only such a line can be quoted as a fact. */
export const isSettled = (text: string) => isEnglish(text) && !isMarkedOpen(text) && !hedged.test(text);
