import { works } from '../../fitted/runs.js';
import { not, type Premise, titled } from '../../rule.js';
import type { Claim } from '../../subject.js';
import { required } from '../claims.js';
import { saying, where } from './finding.js';

/** An assertion whose subject is the very case that a question asks about. It settles that case, and the default the rest. */
const asserting = (...wordings: RegExp[]): Premise => ({
  spec: (claim: Claim) => Boolean(claim.id) && !claim.isOpen && required(...wordings)(claim),
});

export const emptyCase = [
  asserting(
    /^(?:an?|the) empty (?:[\w-]+ ){1,2}(?:is(?! refused| rejected)|gives|yields|returns|fails|produces|shows|prints|exits|parses|has|writes|says)\b/i,
    /^(?:on |for )?an? (?:[\w-]+ ){1,2}(?:with no|without any|matching no|that matches no) (?:[\w-]+ ){1,2}(?:yields|gives|returns|produces|shows|prints|exits|is told|sees|still (?:gets|has|produces))\b/i,
    /^(?:an? (?:day|night|week|month|year|period|quarter)) (?:with no|without) \w+/i,
    /^(?:(?:empty|blank) \w+|a blank \w+) (?:gives|yields|returns|raises|throws|reads|shows)\b|^(?:with nothing to|where (?:nobody|nothing)|nothing \w+[,:])|^(?:in an? )?(?:day|week|month) (?:with no|without) |^a run that finds no/i,
    /^(?:with )?no (?:arguments|input|matches|results)\b|^before (?:the|your|their) first\b/i,
    /\b(?:sees|shows|reads|says) ["“](?:no|nothing)\b/i,
  ),
];

export const failingCase = [
  asserting(
    /^(?:if|when|where|should) [^,.;]{3,60}\b(?:fails?|is (?:down|unreachable|unavailable|full)|times out|cannot be (?:reached|written|saved|sent|read|loaded)|refuses the \w+),/i,
    /^an? (?:[\w-]+ ){1,2}that fails(?! (?:validation|an?|the|its)\b) (?:\w+ ){0,2}(?:leaves|does not|is retried|changes nothing)\b/i,
    /^(?:an?|one) (?:failed|failing|dead|unreachable) (?!(?:sign|log|check|test|inspection|item|attempt|payment))(?:[\w-]+ ){1,3}(?:leaves|does not|doesn['’]t|never|is retried|emails|alerts|means)\b/i,
  ),
];

export const refusedCase = [
  asserting(/\b(?:raises|throws) (?:an? )?`?(?:Type|Value|Range|Argument)(?:Error|Exception)\b|\bfails validation\b/),
];

export const barredCase = [
  asserting(
    /^only (?:an?|the|its) [\w '’-]{3,40} (?:can|may)\b(?! be)|\b(?:invisible to|hidden from) (?:everyone|all|anyone) (?:but|except)\b/i,
  ),
];

export const triggers: readonly Premise[] = [
  {
    spec: (claim) =>
      !claim.id &&
      required(
        /^an? sensor (?:detects|picks up|notices|fires|starts)\b|\bon (?:manual )?(?:request|demand)(?:[.,;]|$)|\bwhenever (?:a connection|there is (?:a )?(?:signal|connection))/i,
        /^(?:(?:each|every) (?:minute|hour|night)|hourly|nightly|daily|weekly|monthly),|^(?:hourly|nightly|weekly|monthly) (?:removal|purge|clean-?up|sweep)\b|^job after\b|\bkicks off (?:when|after|on)\b/i,
        /\bat \d\d:\d\d(?: [A-Za-z/]+(?: time)?)?\.?$/,
      )(claim),
  },
  where(not(works.planning), {
    ...asserting(
      /\b(?:remind\w*|notif\w+|e-?mail\w*|texts?|texted|messages?|sent|warn\w*)\b[^.;]{0,50}\b(?:\w+ (?:minute|hour|day|week)s?|the (?:day|evening|morning|night)) before\b/i,
    ),
    most: 3,
  }),
];

export const readers: readonly Premise[] = [
  asserting(
    /^(?:an?|someone)\b[^.;]{3,70}\b(?:can|is able to)\b[^.;]{3,90}\b(?:from|with|using) (?:only )?the \w+(?: alone|\.?$)/i,
  ),
];

export const provenDocuments: readonly Premise[] = [
  asserting(
    /^(?:every|each|all)\b[^.;]{0,30}\b(?:examples?|commands?|snippets?|samples?)\b[^.;]{0,40}\b(?:runs?|compiles?|works?|(?:is|are) (?:run|tested|executed|compiled))\b|^CI fails\b[^.;]{0,40}\b(?:stale|out of date)/i,
  ),
  ...readers,
];

export const generatedText: readonly Premise[] = [{ spec: required(/\bgenerated? from (?:the )?[\w`]/i) }];

export const releases = [
  where(titled(/\b(?:releas|publish|packag)/i), {
    spec: required(
      /^(?:an? |pushing an? )?(?:version )?tag\b[^.;]{0,30}\b(?:triggers|builds|publishes|starts)\b|\bCI publishes\b/i,
    ),
    ...saying(/^(?:an? |pushing an? )?(?:version )?tag\b[^.;]{0,30}\b(?:triggers|builds|publishes)\b/i),
  }),
];
