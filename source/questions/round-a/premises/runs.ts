import { works } from '../../fitted/runs.js';
import { about, all, any, does, has, inCommandLine, not, on, type Premise, titled } from '../../rule.js';
import { storeOf } from '../../store.js';
import { inTheStore, naming, saying, toolFor, where } from './finding.js';

export const progress: readonly Premise[] = [
  saying(
    /^(?:every|each) (?:run|step|stage|task|load|materiali[sz]ation)\b[^.;]{0,40}\b(?:records(?! (?:the|its) (?:git )?(?:commit|version))|writes a (?:row|manifest))\b|\brecord each run\b|^(?:every|each) (?:\w+ )?(?:command|job)\b[^.;]{0,60}\brecords its run\b/i,
  ),
  where(all(on('web', 'service'), any(works.sending, works.lapsing, works.billing, works.purging)), inTheStore),
];

export const operators = [
  where(not(has('access')), {
    lead: 'It is run by:',
    asked:
      /^who (?:will |is going to )?(?:runs?|operates?|uses?) (?:it|this|the (?:tool|pipeline|program|cli))\?|^(?:operators?|main users?)\?/i,
  }),
  where(
    on('cli'),
    saying(
      /\bnever (?:needs?|asks? for|runs? as|requires?) (?:root|sudo)\b|^no (?:root|sudo)\b(?![^.;]*\b(?:dev|development|tests?|locally)\b)/i,
    ),
  ),
  where(
    on('cli'),
    saying(
      /\bpermissions are the (?:only )?access control\b|^no (?:auth\w*|log-?in) (?:in|of) (?:the tool|its own)\b/i,
    ),
  ),
  where(on('cli'), {
    lead: 'With raised rights:',
    asked: /^(?:(?:does|may|must) it (?:need|run as) )?(?:root|sudo|elevated (?:rights|privileges))\?/i,
    needs: /^(?:no|never|works without)\b/i,
  }),
];

/** A tool's journal or manifest may live apart from its store. */
export const keepsOwnRecord = all(inCommandLine, about(/\b(?:journal|undo|manifest|quarantine)/i));

export const stateOfRuns: readonly Premise[] = [
  saying(
    /(?:^|(?<=\. ))(?:there(?: is|['’]s) )?no [^.;]{0,50}\b(?<!package |level |mutable |global |module )state\b(?! machine)|^the only state is\b/i,
  ),
  { stack: /^(?:storage|state|persistence)$/i, needs: /^no(?:ne)?\b/i },
  where(
    inCommandLine,
    saying(
      /^the (?:tool|program) (?:writes|keeps|stores) (?:only|nothing)\b/i,
      /^(?:there(?: is|['’]s) )?no (?:daemon(?:,| and| or) (?:no )?)?database\b(?! server)/,
    ),
  ),
  where(has('write'), { stack: /^(?:(?:local )?(?:storage|state)|persistence)$/i }),
  // A tool may name a database that it works on, and keeps nothing in.
  where(
    all(
      has('write'),
      not(keepsOwnRecord),
      ({ project, vocabulary }) => project.surface !== 'cli' || vocabulary.store === 'SQLite',
    ),
    naming(storeOf, 'The project’s database is {product}.'),
  ),
];

export const usageErrors: readonly Premise[] = [
  {
    lead: 'Bad usage is refused with the project’s status for it.',
    ...saying(
      /\b\d`? (?:\w+ ){0,4}(?:bad|wrong|incorrect|invalid) (?:usage|arguments|flags)\b|\b\d`? (?:\w+ ){0,4}usage\b|^usage errors exit\b/i,
    ),
  },
];

const takesRows = any(works.fetching, does('import'), does('parse'));

export const badRows = [
  where(all(takesRows, not(titled(/backfill/i))), {
    ...saying(
      /^(?:an? |any )?(?:(?:bad|malformed|invalid|unreadable) (?:row|record|line)s?|(?:row|record|line)s? that (?:cannot|fails?))\b[^.;]{0,60}\b(?:reject|quarantin|set aside|skip)/i,
    ),
    asked:
      /\b(?:bad|malformed|invalid|unreadable) (?:rows?|records?|lines?)\b|\b(?:implausible|impossible) (?:readings?|values?)\?/i,
  }),
];

export const setbacks: readonly Premise[] = [
  where(all(on('pipeline'), not(has('one-off'))), {
    lead: 'Failures are reported:',
    asked:
      /^how (?:are|should) (?:\w+ )?failures (?:be )?(?:reported|announced|noticed)|^where do (?:failures|alerts) go|^who\b[^?]{0,24}\b(?:told|informed|alerted|hears?)\b[^?]{0,24}\b(?:fail\w+|breaks)\?/i,
    needs: /^(?!no\b|none\b)/i,
  }),
  where(has('background'), {
    holds: ({ text }, subject) => !/\b(?:rows|tables?)\b/i.test(text) || Boolean(takesRows(subject)),
    ...saying(
      /\b(?:\d+|three|four|five) (?:attempts|tries|retries)\b[^.;]{0,30}\bback(?:ing )?-?off\b/i,
      /(?:^|, and )an? (?:failed run|run that fails) (?:must |shall )?leaves?\b/,
      /^(?:tasks|jobs) (?:retry|are retried) (?:\w+ times|twice|once)\b/,
    ),
  }),
  where(has('background'), { also: toolFor(/\bjobs (?:get|have) \w+ (?:retries|tries|attempts)\b/i) }),
  where(has('background'), {
    lead: 'After a failure it can be run again:',
    ...saying(
      /^(?:\w+ )?(?:jobs?|tasks?|handlers?|steps?|messages?)\b[^.;]{0,70}\b(?:safe to (?:run|repeat|retry)|be(?:ing)? run twice|idempotent)\b/i,
      /^(?:any|every|each) (?:job|task|step)\b[^.;]{0,30}\b(?:run twice|idempotent|re-?run)\b/,
    ),
  }),
];

export const keptResults: readonly Premise[] = [
  {
    asked: /^(?:what if )?(?:an? )?(?:\w+ )?(?:check|test) fails\b/i,
    needs: /\b(?:keep|hold|stop|last good|previous)\b/i,
  },
  saying(
    /\b(?:fails?|failed|failure)\b[^.;]{0,60}\b(?:previous|last good|yesterday['’]s)\b[^.;]{0,40}\b(?:remains?|stays?|in place)\b/i,
  ),
];

/** Reference data is kept by hand, and comes from no feed. */
const takesReceived = all(
  on('pipeline'),
  not(about(/\bseeds?\b|\breference\b|\bregister\b|\b(?:kept|maintained|edited) by hand\b/i)),
);

/** What was received is kept, so all else can be made again. */
export const keptSources: readonly Premise[] = [
  where(takesReceived, {
    ...saying(
      /\b(?:everything|every table|the warehouse|tables)\b[^.;]{0,60}\bcan (?:in any case )?be (?:dropped and )?rebuilt\b/i,
      /^`?(?:raw|landed|source|original)`?(?: files| tables| data)?(?: and \w+)? (?:is|are) (?:append-only|never (?:edited|changed|modified|overwritten))\b/,
    ),
    asked: /^(?:do we )?keep (?:the )?(?:raw|source|original) \w+\?/i,
    needs: /^(?!no\b)/i,
    lead: 'What was received is kept:',
  }),
];

/** A gap in the data is no reading of nought. */
export const gaps: readonly Premise[] = [
  where(takesReceived, {
    ...saying(
      /^(?:an? )?missing\b[^.;]{0,40}\b(?:never|not) zero\b|^null means (?:unknown|we (?:do not|don['’]t) know)\b/i,
    ),
    asked: /^(?:gaps(?: in [\w ]{3,24})?|missing (?:readings|values|hours|days|data))\?/i,
  }),
];

const isRegular = all(
  on('pipeline'),
  has('background'),
  not(about(/\b(?:on (?:request|demand)|by hand|manual\w*|launched|an analyst)\b/i)),
);

const wholeRun = [
  where(
    isRegular,
    saying(
      /^(?:an?|the) (?:complete|whole|full|nightly|daily) (?:run|night|day|load|build)\b[^.;]{0,40}\b(?:within|in under) \w+ (?:minutes|hours?)\b/i,
    ),
  ),
];

export const missingInput = [
  where(works.fetching, {
    asked:
      /^what\b[^?]{0,60}\b(?:file|source|feed|export|delivery)\b[^?]{0,12}\b(?:absent|missing|(?:does not|doesn['’]t|never) (?:arrives?|comes?))\?/i,
    holds: ({ label = '' }, { text }) => {
      const [, whose] = /\b(\w+)['’]s (?:file|feed|export)/i.exec(label) ?? [];
      return !whose || text.toLowerCase().includes(whose.toLowerCase());
    },
  }),
];

export const runTime: readonly Premise[] = [
  {
    asked: /^(?:acceptable (?:duration|time) (?:of|for)|how long (?:may|can|should)) (?:an?|the|one) (?:\w+ )?run\b/i,
    body: /^(?:every|each) (?:task|job) has an? (?:\w+ )?time ?(?:out|limit)\b|^(?:tasks|jobs|steps)\b[^.;]{0,60}\btime out after\b/i,
  },
  ...wholeRun,
  where(isRegular, {
    lead: 'Results are due:',
    asked:
      /^(?:how (?:promptly|soon)|by when|when)\b[^?]{0,20}\b(?:results|numbers|figures|data)\b[^?]{0,20}\b(?:required|needed|ready|due)\?|^when do you need the (?:results|numbers|figures|data)\?|^how fresh\b/i,
    needs: /\d\d[:.]\d\d|\d ?[ap]m\b|\b(?:half past|o['’]clock|noon)\b/i,
  }),
];
