import { works } from '../../fitted/runs.js';
import { all, any, does, has, not, on, type Premise } from '../../rule.js';
import { inTheStore, saying, where } from './finding.js';

export const progress: readonly Premise[] = [
  saying(
    /^(?:every|each) (?:run|step|stage|task)\b[^.;]{0,40}\b(?:records|writes a (?:row|manifest))\b|\brecord each run\b|^(?:every|each) (?:\w+ )?(?:command|job)\b[^.;]{0,60}\brecords its run\b/i,
  ),
  where(all(on('web', 'service'), any(works.sending, works.lapsing, works.billing, works.purging)), inTheStore),
];

export const operators = [
  where(not(has('access')), {
    lead: 'It is run by:',
    asked:
      /^who (?:will |is going to )?(?:runs?|operates?|uses?) (?:it|this|the (?:tool|pipeline|program|cli))\?|^operators?\?/i,
  }),
];

export const stateOfRuns: readonly Premise[] = [
  saying(
    /^(?:there(?: is|['’]s) )?no [^.;]{0,50}\b(?<!package |level |mutable |global )state\b(?! machine)|^the only state is\b/i,
  ),
  { stack: /^(?:storage|state|persistence)$/i, needs: /^no(?:ne)?\b/i },
  where(has('write'), { stack: /^(?:(?:local )?(?:storage|state)|persistence)$/i }),
  // A tool may name a database that it works on, and keeps nothing in.
  where(
    all(has('write'), ({ project, vocabulary }) => project.surface !== 'cli' || vocabulary.store === 'SQLite'),
    inTheStore,
  ),
];

export const usageErrors: readonly Premise[] = [
  saying(
    /\b\d`? (?:\w+ ){0,4}(?:bad|wrong|incorrect|invalid) (?:usage|arguments|flags)\b|\b\d`? (?:\w+ ){0,4}usage\b|^usage errors exit\b/i,
  ),
];

const takesRows = any(works.fetching, does('import'), does('parse'));

export const badRows = [
  where(takesRows, {
    ...saying(
      /^(?:an? |any )?(?:(?:bad|malformed|invalid|unreadable) (?:row|record|line)s?|(?:row|record|line)s? that (?:cannot|fails?))\b[^.;]{0,60}\b(?:reject|quarantin|set aside|skip)/i,
    ),
    asked: /\b(?:bad|malformed|invalid|unreadable) (?:rows?|records?|lines?)\b/i,
  }),
];

export const setbacks: readonly Premise[] = [
  where(all(on('pipeline'), not(has('one-off'))), {
    lead: 'Failures are reported:',
    asked:
      /^how (?:are|should) (?:\w+ )?failures (?:be )?(?:reported|announced|noticed)|^where do (?:failures|alerts) go/i,
    needs: /^(?!no\b|none\b)/i,
  }),
  where(
    any(has('remote'), works.fetching, works.sending),
    saying(/^(?:network|transient|temporary) (?:errors|failures|faults|operations|calls) (?:retry|are retried)\b/i),
  ),
  where(
    all(has('background'), does('timer')),
    saying(/^(?:each |every )?scheduled \w+\b[^.;]{0,100}\b(?:retr(?:y|ies)|non-zero)\b/i),
  ),
  where(
    has('background'),
    saying(
      /\b(?:\d+|three|four|five) (?:attempts|tries|retries)\b[^.;]{0,30}\bback(?:ing )?-?off\b/i,
      /^(?:\w+ )?(?:jobs?|tasks?|handlers?|steps?|messages?)\b[^.;]{0,70}\b(?:safe to (?:run|repeat|retry)|be(?:ing)? run twice|idempotent)\b/,
      /^an? (?:failed run|run that fails) leaves\b/,
      /^(?:any|every|each) (?:job|task|step)\b[^.;]{0,30}\b(?:run twice|idempotent|re-?run)\b/,
    ),
  ),
];

export const runTime: readonly Premise[] = [
  {
    asked: /^(?:acceptable (?:duration|time) (?:of|for)|how long (?:may|can|should)) (?:an?|the|one) (?:\w+ )?run\b/i,
    body: /^(?:every|each) (?:task|job) has an? (?:\w+ )?time ?(?:out|limit)\b/i,
  },
];
