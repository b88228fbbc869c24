import { databases } from '../../recommend/languages.js';
import { actorOf } from '../../recommend/project.js';
import { contentWords, hasQuantity, singular, stem } from '../../recommend/words.js';
import type { Claim, Subject } from '../subject.js';
import { accessWords } from '../traits.js';

/** What sort of thing a line of the draft or an assertion states. A line is cited only for a question of its sort. */

export const required =
  (...wordings: RegExp[]) =>
  (claim: Claim) =>
    !claim.isNote && wordings.some((words) => words.test(claim.text));

/** A requirement of the draft, as against an assertion or a note. */
export const isDrafted = ({ id, isNote }: Claim) => !id && !isNote;

export const drafted = (words: RegExp) => (claim: Claim) => isDrafted(claim) && words.test(claim.affirmed);

/** A line of the draft or its notes, with its negations: "no database" is the very answer. */
export const remarked = (words: RegExp) => (claim: Claim) => !claim.id && words.test(claim.text);

/** The verb, not "a late return", "returns are negative" or "returns to the list". */
export const givesBack =
  /(?<!\b(?:the|or|of|on|for|and|late|network|signal|connection) )\breturns\b(?! (?:to|can|and|by|via|are|is|carry|have|go|count|reduce|within|in under|the (?:credits?|deposit|money|points)\b|(?:it|them|an? \w+|the \w+) (?:to|with (?:an? )?(?:note|comment|reason)s?|for))\b|[,.])|^return (?!to|or\b|and\b|an error|a typed)|\bresponds? (?:with|\d)|\banswers? (?:with )?(?:an? )?\d{3}\b|\b(?:gets?|gives?) (?:an? )?20[0-4]\b|^json (?:saying|with|of)\b|\bredirects to\b|\band returns (?:the|its|an?) (?!\w+ to\b)|\b(?:response|reply) (?:gains|holds|includes|contains|carries|has)\b|\b(?:is )?(?:shown|displayed|returned) (?:only )?once\b|\b409 with\b/i;

const limitsInput =
  /\b(?:cannot be (?:empty|blank|negative)|invalid|must (?:have|match|add up|sum|fall|contain|include|equal|not (?:exceed|overlap))|must be (?:an? |\d|at |between|unique|positive|greater|less|in the|after|before|valid|one of|within|whole|present|open|under|over|later|earlier)|(?:is|are) (?:required|mandatory)|at minimum|max(?:imum)? \d+|(?:can|may|must|accepts?|needs?|has|belongs to|there is)\b[^.;]{0,40}\bat (?:most|least)|\d characters|(?<!(?:permissions?|notifications|location|camera|access) )(?:is|are) (?:rejected|refused|quarantined)|(?:rejects?|refuses?)(?= (?!and |or |are |is |from |the (?:rest|others))[\w`])|is blocked|(?:is|are|be) unique|^unique (?:on|per|by|among|within)|never overlap|unknown \w+ \w* ?is|(?<!that )cannot (?!then |(?:be )?(?:open|read|view|see|log|sign|reach|access|tell|find|know|guess|lose|fail|wait|work|use)|be (?:seen|shown|retrieved|told|lost|undone|recovered|delivered|sent|unsent))\w+|between \d|^(?:validates?|checks? that)\b|\bexits non-zero and explains|must give (?:an?|the) \w+|never both|\b(?:returns|gets|gives) (?:an? )?(?:400|422|validation error)\b|\bworks once\b|\bis an? usage error\b|\brefused (?:while|if|when|unless)\b|\bis an? (?:409|422)\b|\bnever exceeds?\b|\bmust (?:rise|increase|differ)\b|\baccepts no\b|up to the (?:[\w-]+ )?max\w*)\b|^(?:an?|the|each|every) [\w -]{3,30} (?:needs|requires) (?:an?|at least)\b/i;

/** "Anything the bank rejects" is another system's check. */
const refusedElsewhere = /\b(?:anything|whatever|what|that) (?:that )?(?:the )?\w+ (?:rejects|refuses)\b/i;

const isAboutWho = ({ text }: Claim, { project }: Subject) => {
  const [, who = ''] = /^(?:an? |the )?(?:[\w-]+ )?([a-z]+) (?:cannot|may not|in none|who|without)\b/i.exec(text) ?? [];
  const isRole = project.roles.includes(singular(who.toLowerCase())) || /^(?:staff|any\w+|no\w+|some\w+)$/i.test(who);
  return (
    accessWords.test(text) ||
    /\b(?:approve|sign(?:ed)?[ -]in)\b/i.test(text) ||
    (isRole && !/\b(?:if|once|after|before|more|twice|when|that|with an?|invalid|below)\b/.test(text))
  );
};

/** "Staff cannot change prices" is a rule on access. */
export const barsCallers = (claim: Claim, subject: Subject) =>
  /\bcannot\b/.test(claim.text) && isAboutWho(claim, subject);

/** It says what input is refused, and not who is. */
export const constrains = (claim: Claim, subject: Subject) =>
  !claim.isNote &&
  limitsInput.test(claim.text.replace(refusedElsewhere, '')) &&
  !isAboutWho(claim, subject) &&
  !claim.isOpen &&
  !claim.text.endsWith('?');

const amount = String.raw`(?:\d[\d.,]*\s?|(?:an?|one|two|three|four|five|ten|half a|a few) )`;

export const budget = new RegExp(
  String.raw`\b(?:p\d\d|within|under(?!-)|less than|at most|below)\b[^.;]{0,25}?${amount}(?:ms|milliseconds|(?:s|seconds?|secs?|fps)\b(?! of))\b|\bper second\b`,
  'i',
);

export const limitsTime = (claim: Claim) =>
  required(
    /\b(?:finish(?:es)?|completes?|runs?|renders|done|(?:is|are|be|has) (?:finished|completed?|ready|processed))\b[^.;]{0,30}\b(?:within|in under|by|before)\b/i,
  )(claim) && hasQuantity(claim.text);

const admitsAnyone =
  /\b(?:anyone|anybody|everyone) (?:can|may)\b|(?:^|[,;:] )no (?:log-?in|sign-?in|account|auth\w*)\b|\bwithout(?: an?)? (?:log-?in|sign-?in|account|authentication|signing in)\b|\bpublicly\b|^(?:an? )?public\b(?! api)|\bopen to (?:any|all|every)|\bany (?:(?:signed|logged)-in \w+|member of (?:the |an? |their )?\w+) (?:can|may)\b/i;

const isRole = (word: string, { project }: Subject) =>
  /^(?:admin|owner|staff|manager)$/.test(singular(word)) || (word !== 'user' && project.roles.includes(singular(word)));

/** "Owner/admin invites…", "…, managers only" or "a bearer token for each box". */
function namesCaller({ text }: Claim, subject: Subject): boolean {
  const [named = ''] =
    /^(?:[\w ]+: )?[a-z]+\/[a-z]+\b|\b[a-z]+[ -]only\b(?=$|[.,;:)]| \w+ (?:to|for|that)\b| (?:page|route|screen|action))/i.exec(
      text,
    ) ?? [];
  const [, admitted = ''] =
    /(?:^open to|\b(?:is|are) (?:only )?for) ([a-z]+(?: and [a-z]+)?)(?:$|[.,;])/i.exec(text) ?? [];
  return (
    contentWords(`${named} ${admitted}`).some((word) => isRole(word, subject)) ||
    /\b(?:bearer|api|device) (?:tokens?|keys?) (?:per|for each)\b/i.test(text)
  );
}

const isAboutLayout = /\d ?(?:px|dp|pt)\b|\bscrolling\b|\bkeyboard\b|\bscreen reader|\b(?:on|from) a (?:small )?phone/i;

/** Who may look does not say who may change, nor the reverse. */
export const isBesideThePoint = ({ text }: Claim, { kind, traits }: Subject) =>
  traits.has('write')
    ? kind === 'endpoint' &&
      !/^only\b/i.test(text) &&
      /\b(?:can|may) (?:see|view|read|browse)\b(?!,| and | or )/.test(text)
    : /\b(?:can|may) (?:create|add|edit|delete|update)\b/.test(text);

/** "A job can be saved" grants nothing to anyone. */
export const namesPeople =
  /(?:er|or|ist|ant|ent|ee|ian|man|ary|yst|ive|hand|steward|candidate|household|staff|admin|lead|guest|host|coach|nurse|clerk|pupil|person|people|one|head|chef|crew|desk|office|finance|reception)s?(?:\/|$)/;

const grants = (claim: Claim, subject: Subject) =>
  Boolean(claim.id) &&
  namesPeople.test(actorOf(claim.text) ?? '') &&
  // "A user can" is how assertions describe any behaviour.
  actorOf(claim.text) !== 'user' &&
  !/\b(?:until|before|after) the\b/.test(claim.text) &&
  /\b(?:can|may)\b/.test(claim.text) &&
  !isAboutLayout.test(claim.text) &&
  !/\b(?:reload|survives?|in one (?:action|step)|at once)\b/i.test(claim.text) &&
  !isBesideThePoint(claim, subject);

/** "A manager edits the rota", in a draft, where assertions would say "can". */
function namesActor({ id, isNote, text }: Claim, subject: Subject): boolean {
  const [, who = '', verb = ''] =
    /^(?:(?:an?|the|either|any) )?(?:[a-z]+ (?:or|and) (?:[a-z]+ )?)?([a-z]+) (?:can |may )?([a-z]+)\b/i.exec(text) ??
    [];
  const role = who.toLowerCase();
  const standsAlone = !/\b(?:one|it|them)\.?$/.test(text);
  return !id && !isNote && standsAlone && namesPeople.test(role) && isRole(role, subject) && acting.test(verb);
}

const acting =
  /^(?:creat|edit|add|delet|remov|invit|approv|assign|maintain|manag|upload|publish|cancel|record|award|enter|grant|revok|set|mark|confirm|submit|mov|clos|merg|issu|archiv|offer|postpon|reject|declin|withdraw|appoint)(?:e|es|s)?$/i;

/** "Only boxes can be moved" limits what, and "loses access" is an effect: neither says who may act. */
const limitsThings = ({ text }: Claim) =>
  /\bonly (?:an? |the )?(?:\w+ )?\w+ (?:can|may) be\b|\bloses access\b/i.test(text);

const limitsWho = (claim: Claim, subject: Subject) =>
  !claim.isNote &&
  ((accessWords.test(claim.text) && !limitsThings(claim)) ||
    (admitsAnyone.test(claim.text) && !/\b(?:on behalf|for (?:a|someone))\b/i.test(claim.text)) ||
    /^(?:an? |the )?[\w -]{3,30} (?:cannot|never) (?:open|see|read|view|reach)s?\b|\b(?:opens?|reach(?:es)?) (?:only|one \w+ and no other)\b/i.test(
      claim.text,
    ) ||
    /\bcan be \w+ed only by\b|^only (?:an?|the) (?:\w+ )?\w+ (?!is|was|has)[a-z]+s (?:an?|the|it|them)\b/i.test(
      claim.text,
    ) ||
    namesCaller(claim, subject));

const grantsThisAct = ({ text }: Claim, { titleStems }: Subject) =>
  titleStems.has(stem(/\b(?:can|may) (\w+)/.exec(text)?.[1] ?? ''));

/** It says who may do something, or who may not. Leave to do something else counts only where nothing says more. */
export const restricts = (claim: Claim, subject: Subject) =>
  limitsWho(claim, subject) ||
  (subject.traits.has('write') && namesActor(claim, subject)) ||
  (grants(claim, subject) &&
    (grantsThisAct(claim, subject) || !subject.claims.some((other) => other.id && limitsWho(other, subject))));

const stores = new RegExp(
  String.raw`\b(?:in|into|to|from) (?:the )?(?:redis|memcached|datastore|keychain|secure ?stor\w+|async ?storage|${databases.source})`,
  'i',
);

/** "Counted in Redis", "reads from Room". */
export const namesStore = (claim: Claim) =>
  isDrafted(claim) && (stores.test(claim.affirmed) || /\b(?:in|from) Room\b/.test(claim.affirmed));
