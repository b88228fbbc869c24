import type { Assertion } from '../documents/contract.js';
import { withoutFullStop } from '../documents/prose.js';
import type { Subject } from '../questions/subject.js';
import { hasQuantity, isEnglish, uncapitalised } from './words.js';

export const forbids =
  /\b(?:(?<!\b(?:that|which|we|even (?:if|when) \w+) )cannot(?! then| run as\b)|(?<!\b(?:that|which|we) )can['’]t|may not|must not|(?:is|are)(?<!\b(?:if|when|permission) (?:\w+ ){0,2}(?:is|are)) (?:rejected|refused|blocked|denied|prevented)|(?<!\b(?:who|that|which) )(?:refuses|rejects(?= (?!the (?:rest|others)|(?:are|is|from|at|go|move|count|and)\b)\w)))\b/i;

/** How to test an assertion, by the shape of its sentence. The first that fits is used. */
const shapes: readonly (readonly [RegExp, (found: RegExpExecArray) => string])[] = [
  [
    /^only (.{3,60}?) (?:can|may) (.{3,})/i,
    ([, who]) => `do it as ${who} and see it succeed; do it as anyone else and see it refused, with nothing changed`,
  ],
  [
    /\b(?:cannot|can['’]t|may not|must not) (?:view|see|read|open|access|reach)\b/i,
    () =>
      'create the data, ask for it directly as that caller, and assert that none of it comes back; assert that an entitled caller gets it',
  ],
  [
    forbids,
    () => 'attempt it, and assert the refusal and that nothing changed; assert that the nearest allowed case succeeds',
  ],
  [
    /\bwithout (?:an? )?(?:manual )?(?:refresh|reload)|\bin real[ -]?time\b/i,
    () => 'open two real sessions, make the change in one, and assert that the other shows it untouched',
  ],
  [
    /\bmust (.{3,60}?) before (.{3,60})/i,
    ([, first, then]) =>
      `try ${then} without that, and assert the refusal and that nothing changed; then ${first}, and see it succeed`,
  ],
  [
    /\b(?:after|across|survives?) (?:an? |the )?(?:\w+ )?(?:reload|restart|refresh|relaunch)|\bpersists?\b/i,
    () => 'make the change, start afresh with nothing in memory, and assert it again',
  ],
  [/\b(?:twice|again|duplicate|idempotent|second time)\b/i, () => 'do it twice, and assert the state after each time'],
  [
    /\b(?:loads?|answers?|responds?|returns?|opens?|finishes|is acknowledged)\b[^.;]{0,30}\b(?:within|in under) \S+ (?:ms|seconds?)\b/i,
    () => 'time it over repeated runs on data of realistic size, and record the figures',
  ],
  [/\bredirect|\bis sent to\b/i, () => 'make the real request, and assert where it ends up'],
  [/\bonly\b/i, () => 'set up one case that qualifies and one that does not, and assert both'],
  [
    /\b(?:loses|revoked|no longer has)\b/i,
    () => 'confirm the access first, take it away, and assert that the same session is now refused',
  ],
  [
    /^no\b|\b(?:never|does not|do not|no longer|excluded?s?|hidden)\b/i,
    () => 'set up the case in which it would happen, and assert that it does not',
  ],
  [
    /^(?:when|if|after|once) (.{5,90}?),/i,
    ([, cause]) => `arrange that ${cause}, and assert the outcome; assert that it is absent otherwise`,
  ],
  [
    /^[^,;]{10,}? (?:if|when) ([^,;()]{8,90})(?: \([^)]*\))?$/i,
    ([, cause]) => `arrange that ${cause}, and assert the outcome; add the nearest case in which that is not so`,
  ],
  [
    /^((?:an?|the) [\w /-]{3,40}?) can (?:view|see|browse|read|list)\b/i,
    ([, who]) => `with known data, look as ${who?.toLowerCase()} and assert the exact values shown`,
  ],
  [
    /^((?:an?|the) [\w /-]{3,40}?) can (?!be\b)/i,
    ([, who]) => `do it as ${who?.toLowerCase()}, then read the result back and assert it`,
  ],
  [
    /\b(?:receives?|gets? (?:an?|one)|(?:is|are) (?:notified|reminded|sent|emailed))\b/i,
    () =>
      'with a fixed clock and a captured outbox, assert the recipient, the content, the moment and that there is exactly one',
  ],
  [
    /\b(?:is|are) (?:created|stored|saved|recorded|updated|removed|deleted|marked|set|persisted)\b|\b(?:creates|stores|records|updates|removes|deletes|frees|refunds|decrements|activates)\b/i,
    () => 'note the stored state, act, and assert exactly the difference',
  ],
  [
    /\b(?:shows?|displays?|lists?|prints?|returns?|reports?)\b/i,
    () => 'start from known data, and assert the exact output',
  ],
];

/** A criterion, and the silent failure that `brief new` recorded after it. */
export const partsOf = (text: string) => text.split(' Fails silently if: ').map(withoutFullStop);

/** The main verb of a sentence: the first of these that does not stand in a clause about its subject. */
const mainVerb =
  /(?<!\b(?:that|which|who|an?|the|of|its|their|no|two|\d+|whose \w+|than)) (?:is|are|has|have|can|appears?|(?:add|assign|belong|block|carrie|change|clear|come|count|end|exit|extract|fail|find|fit|follow|get|give|goe|include|keep|leave|link|load|make|mark|match|matche|move|need|open|outrank|pass|passe|produce|publishe|put|reach|reache|read|rebuild|reduce|refer|refuse|remain|replace|require|restore|revoke|run|send|set|start|stay|stop|take|use|work|write)s)\b/i;

/** What to set up or do, in the assertion's own words. */
function arrangementOf(claim: string): string | undefined {
  const condition = /^(?:with|without|on|from|for|at|during|while) [^,]{3,80}(?=,)/i.exec(claim)?.[0];
  if (condition) return `start ${uncapitalised(condition)}`;
  const subject = uncapitalised(claim.slice(0, Math.max(0, claim.search(mainVerb)))).replace(/,$/, '');
  // After "if", "shall" or a first clause, the verb that we found is not the main one.
  const runsOn =
    /\b(?:if|when|whenever|once|after|before|unless|until|while|because|so|shall|must|may|should|will)\b|\w+s (?:at|on|in) the .* and the\b/i.test(
      subject,
    );
  if (subject === '' || subject.length > 90 || runsOn) return undefined;
  if (/^(?!nothing|something|anything)\w+ing\b/.test(subject)) return `note the state before and after ${subject}`;
  if (/^(?:an?|someone) /.test(subject)) return `start from ${subject}`;
  return /^(?:every|each) /.test(subject) ? `with three or more that differ, check ${subject}` : undefined;
}

/** What makes a test of such words able to fail. */
const precautions: readonly (readonly [(claim: string) => boolean, string])[] = [
  [
    (claim) => hasQuantity(claim) && /\b(?:than|most|least|within|up to|over|under|exceed\w*)\b/i.test(claim),
    'try both sides of the figure',
  ],
  [
    (claim) =>
      /\b(?:over|above|under|below|than|past|within) the (?:\w+ ){0,2}(?:limit|tolerance|threshold|cutoff|deadline)/i.test(
        claim,
      ),
    'try just under, at and just over the limit',
  ],
  [(claim) => /[$€£]\d|\d\.\d\d\b/.test(claim), 'use these exact figures'],
  [
    (claim) =>
      /\b(?:expire[sd]?|overdue|temporarily|(?:retention|grace) period|midnight|daylight|(?:minute|hour|day|week|month)s? (?:of|after|before|later)|\d\d:\d\d)\b/i.test(
        claim,
      ),
    'move a fixed clock rather than wait',
  ],
  [
    (claim) => /\b(?:nothing|none|no (?!longer)\w+|unchanged|intact)\b/i.test(claim),
    'show with a control case that the test would see the difference',
  ],
  [
    (claim) => /,? and (?:is|are|it|the|an?|one|[a-z]+s (?:an?|the|one|no|its))\b/.test(claim),
    'assert each outcome apart',
  ],
];

function methodFor(claim: string): string {
  const shaped = shapes.flatMap(([shape, words]) => {
    const found = shape.exec(claim);
    return found ? [words(found)] : [];
  })[0];
  const arranged = arrangementOf(claim);
  const base =
    shaped ??
    (arranged
      ? `${arranged}, and assert the stated result`
      : 'work out the expected result by hand from known data, and compare the real one with it');
  const due = precautions.filter(([isDue]) => isDue(claim)).map(([, words]) => words);
  const contrast = !shaped && due.length === 0 && arranged?.startsWith('start');
  return [base, ...due.slice(0, 2), ...(contrast ? ['add the nearest case to which it does not apply'] : [])].join(
    '; ',
  );
}

function caseFor({ id, text }: Assertion, { chore }: Subject): string {
  if (!text) return `${id}: no document words this assertion; find its wording before testing it.`;
  const [claim = '', silently] = partsOf(text);
  if (chore === 'docs' || chore === 'setup') return `${id}: from a clean start, confirm "${claim}".`;
  const how = isEnglish(claim) ? methodFor(claim) : 'set up the situation, run it, and assert exactly this outcome';
  return `${id} ("${claim}"): ${how}${silently ? `; the test must fail if "${silently}"` : ''}.`;
}

const behaviour =
  /\b(?:must|never|can(?:not)?|returns?|takes?|shows?|prints?|rejects?|refuses?|(?:is|are) (?:rejected|refused))\b/i;

/** One case for each covered assertion. A feature that covers none is held to the behaviour that its draft states. */
export function testCasesOf(subject: Subject): string[] {
  const { assertions } = subject.feature;
  const drafted = subject.claims.filter(({ text, isNote }) => !isNote && behaviour.test(text)).slice(0, 10);
  return (assertions.length > 0 ? assertions : drafted.map(({ text }) => ({ id: 'Draft', text }))).map((assertion) =>
    caseFor(assertion, subject),
  );
}
