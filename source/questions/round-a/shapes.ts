import { singular } from '../../recommend/words.js';
import { writes } from '../kinds/signs.js';
import type { Claim, Subject } from '../subject.js';
import { isThing } from '../vocabulary.js';
import { isDrafted, required } from './claims.js';

/** Lines that say what a record, a form or a screen holds. */

const beforeFields =
  /:\s|\s\((?=[^()]*,[^()]*,)|\b(?:with|has|have|holds?|holding|stores?|storing|shows?|showing|records|carries|carry|contains?|lists|keeps|takes|collects|captures|asks for|gives|edits|enters|loads)\s|^given\s|^record (?:the|its|each \w+['’]s)\s/gi;
const holder =
  /\b(?:tables?|rows?|records?|entry|entries|lines?|fields?|columns?|forms?|cards?|pages?|csv|json|payload|body|header|models?|profiles?|details?|lists?|items?|schema|entit(?:y|ies)|struct|type|file|screen|view|tiles?|report|summary|queue|files|each|per)\b|`/i;
const opensWithVerb =
  /^(?:then |also )?(?:check|confirm|validate|verify|parse|scan|extract|fetch|read|build|run|show|print|open|list|search|filter|sort|retry|notify|email \w+|log|match|compute|return|skip|keep|reject|refuse|draw|pick|choose|view|download|export|install|lint|test|resend|redirect|hide|lock|pause|resume|reopen|copy|clear|start|stop)s?\b(?! (?:date|time|and end|count|number|price|name|id|address))/i;
/** A list of what a screen is made of is no list of its data. */
const controls =
  /\b(?:buttons?|steppers?|toggles?|tabs?|panels?|ticking|search box|[\w-]+ field|large type|pickers?|links? to|menus?|banners?)\b/i;
const isField = (item: string) =>
  item.split(' ').length <= 5 &&
  !opensWithVerb.test(item) &&
  !/^(?:it|they|we|which|that|so|but|then|if|when|or|never|not)\b|\b(?:is|are|can|must|button|first|last)$|\b(?:is|are|can|must) |[(]|\/\d`/i.test(
    item,
  ) &&
  !(writes.exec(item)?.index === 0 && !/^\S+(?:ion|ment|al|ing)\b|^\w+ (?:date|time|at|by|on|id)\b/i.test(item));

/** It names what a record, a form or a row holds: "A line has shop, till and amount". */
export function listsFields({ text, isNote }: Pick<Claim, 'text' | 'isNote'>): boolean {
  if (isNote || !text.includes(',')) return false;
  return [...text.matchAll(beforeFields)].some(({ 0: lead, index }) => {
    const before = text.slice(0, index);
    const [list = ''] = text.slice(index + lead.length).split(/[;)]|\.(?:\s|$)| — |: /);
    const items = list.split(/,\s(?:and |plus )?|\sand\s/).map((item) => item.trim());
    const isHeld =
      /^(?:has|have|holds?|stores?|records?|carries|contains?|edits|enters|given)\s/i.test(lead) ||
      holder.test(before) ||
      (/^(?::|\s\()/.test(lead) && /^(?:states|statuses|contents)$/i.test(before)) ||
      (lead.startsWith(':') && /^(?:create|add|edit)\b[\w, ]{3,40}$/i.test(before));
    return (
      isHeld &&
      items.length >= 3 &&
      items.slice(0, 3).every(isField) &&
      !controls.test(list) &&
      !/\b(?:states?|filters?|filtered|tests?|buttons?|actions?|tabs|steps|errors?|no|never|not)\b/i.test(
        before.slice(-24) + items[0],
      )
    );
  });
}

const laysOut = required(
  /^(?=.*\b(?:name|email|title|price|amount|address)\b)(?!(?:add|create|edit|search|filter|sort)\b|.*\b(?:form|button|link)\b)(?:[\w-]+(?: [\w-]+)?(?: \([^)]*\))?, ){3,}[\w -]{2,24}\.?$/i,
  /\b(?:unique|keyed|upsert) (?:on|by|per)\b|\bappend-only\b|^(?:its )?states are \w+, |\b(?:is|are) (?:stored|recorded|saved) (?:with|per|against|under)\b/i,
  /^(?:store|save|record|copy) (?:the|each|every|its) [\w '’-]{3,60}\b(?:with|as|onto|against|per|beside)\b|\bstored (?:hashed|encrypted)\b|^each \w+ (?:stores|records|keeps|holds)\b/i,
);
/** On a screen a table is something drawn. */
const namesTables =
  /^(?:new tables?\b|add an? \w+ table\b|(?:one )?(?!no |below |the |an? )(?:`?\w+`?,? (?:and )?){1,3}tables?(?=[,;:]| and | `| in |\.?$))/i;

/** "Bikes: make, model, colour", where a bike is one of the project's records. */
const opensWithRecord = ({ text, isNote }: Claim, { project }: Subject) =>
  isThing(
    singular(/^([A-Z][a-z]+)(?::| \()(?: ?[^ ,]+){1,4},(?: [^ ,]+){1,3},/.exec(text)?.[1]?.toLowerCase() ?? ''),
    project,
  ) &&
  !isNote &&
  !/^(?:tabs|steps|keys|events)/i.test(text);

export const givesShape = (claim: Claim, subject: Subject) =>
  opensWithRecord(claim, subject) ||
  listsFields(claim) ||
  laysOut(claim) ||
  (subject.kind !== 'ui' && isDrafted(claim) && namesTables.test(claim.text)) ||
  required(
    /\btables?:|\btable \(|(?:`|^(?:an? |one )?(?:new )?)table with\b(?![^.]*\b(?:tabs|search|filters|buttons)\b)|\b(?:fields|columns):|\bstored as\b|\b(?:is|be) one of\b|^(?:an?|each) \w+ is \w+, \w+,? or \w+|\bis (?:`\w+`, )+`\w+`,? or `|\brow with\b(?![^.]*\b(?:is|are)\b)|\b(?:one|a) (?:row|line|record|entry|document) (?:per|for each)\b|\bstored per \w+ and \w+/i,
  )(claim);

const showsRecords =
  /^(?:(?:each|every|an?|the) )?(?:[\w-]+ ){0,3}(?:row|card|tile|entry|item|line|page|screen|list|view|table|chart|dashboard)s? (?:shows?|displays?|lists) |^(?:an? |the )?(?:[\w-]+ )?(?:inbox|list|table|feed|grid) (?:of [\w -]{3,40},? )?(?:with|showing) /i;
const showsSomethingElse =
  /\b(?:errors?|messages?|warnings?|notices?|empty|loading|skeleton|spinner|prompts?|toasts?|banners?|buttons?|links?|filters?|search|tabs?|actions?|paging|pagination|no|not|never|nothing|when|if|until|before|within|only)\b|["“]/i;

/** It says which data a screen shows: "Each row shows the open count". */
export const namesShown = ({ text, isNote }: Claim) =>
  !isNote && showsRecords.test(text) && !showsSomethingElse.test(text);

const layoutWords = /\b(?:filters?|search\w*|steps|dialogs?|sheets?|pages?|screens?|views?|camera|cards?|scans?)\b/i;

/** "`insert`, `remove` and `get`", or "parseTime, formatTime". */
function listsOperations({ text }: Claim): boolean {
  const named = text.match(/`[\w.]+\([^`]*`|`?\b[a-z]+(?:[A-Z][a-z]+)+\b/g) ?? [];
  const verbs =
    text.match(/(?:^|[:,] )`?(?:get|set|put|list|insert|remove|delete|parse|compare|format|load)\b/gi) ?? [];
  return named.length >= 3 || verbs.length >= 3 || /^(?:pure )?functions `/i.test(text);
}

/** It says what a screen is made of, what someone does there or can call, or what is refused, which is no shape of data. */
export const describesUse = (claim: Claim, subject: Subject) =>
  /^(?:an? )?(?:invalid|bad|malformed)\b[^.;]{0,40}\b4\d\d\b/i.test(claim.text) ||
  ((controls.test(claim.text) || layoutWords.test(claim.text) || listsOperations(claim)) &&
    !givesShape(claim, subject) &&
    !namesShown(claim));
