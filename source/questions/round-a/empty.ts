import type { Fact } from '../../recommend/facts.js';
import { contentWords, singular, stem } from '../../recommend/words.js';
import { isWebhook, opensSession } from '../identity.js';
import { all, any, has, on, type Rule } from '../rule.js';
import type { Subject } from '../subject.js';
import { isThing } from '../vocabulary.js';
import { required } from './claims.js';
import { emptyCase } from './premises/cases.js';
import * as topic from './topics.js';

const notFound =
  /\b(?:unknown|missing|did not \w+|another \w+['’]s|else['’]s|belonging to another|not theirs|outside|may not see|cannot see|do(?:es)? not exist|outsider)\b[^;]{0,50}\b(?:404|not[ _-]found)|\b404\b[^.;]{0,30}\b(?:unknown|missing|does not exist)/i;

/** "Someone else's booking answers 404" is no rule for rooms. */
const hidesItsRecords = ({ text }: Fact, subject: Subject) => {
  const { project } = subject;
  const named = contentWords(text.replace(/\w+['’]s\b/g, ''))
    .map(singular)
    .filter((word) => isThing(word, project) && !project.roles.includes(word) && project.titled.has(stem(word)));
  return named.length === 0 || named.some((word) => topic.isItsThing(word, subject));
};

const listsOtherStatuses = ({ text }: Fact) => /\b4\d\d\b/.test(text) && !/\b404\b|not[ _-]found/i.test(text);

export const empty: readonly Rule[] = [
  {
    ...topic.withAdded(topic.empty, {
      body: /\bsuccess\b[^.;]{0,40}\b(?:no matches|nothing to)|\b[01] (?:if|when|with) (?:none|nothing|no match)/i,
      spec: required(topic.findsNothing, /\bif there is none\b|\b(?:does not|doesn['’]t) exist\b|\bcounts as empty\b/i),
      add: 'Where the spec gives no other result, a named input that is missing is an error.',
    }),
    key: 'empty.command',
    premises: [
      ...emptyCase,
      { asked: /^(?:what if )?an? (?:listed |named )?(?:input|file|path) (?:is missing|does not exist)\?/i },
      {
        spec: required(
          /\b(?:with no|empty|nothing to)\b[^.;]{0,60}\bexits? (?:with )?\d|\bexits? (?:with )?\d[^.;]{0,60}\b(?:(?:is|are) absent|there (?:is|are) no|nothing (?:match|is))/i,
        ),
      },
    ],
    when: on('cli'),
    ask: 'What if there is nothing to work on?',
    options: [
      [
        'say',
        'Where the spec gives no other result, having nothing to do or show is no error, and is said{quiet? unless the run is meant to be quiet}; a named input that is missing is an error, and a check that could read nothing is never reported as passed.',
        'An idle run and a typo look different.',
      ],
      ['silent', 'It prints nothing and exits 0.', 'Quiet, and a typo goes unnoticed.'],
      ['fail', 'It exits non-zero.', 'Scripts can branch on it, and cron complains.'],
      ['create', 'It creates what is missing.', 'Convenient, and surprising after a typo.'],
    ],
  },
  {
    ...topic.withAdded(topic.empty, {
      spec: required(
        /\b(?:with no|without an?|in none of the) (?:\w+ ){0,2}(?:role|profile|group|membership|record)s?\b|\bprofile (?:is created )?on (?:the |their )?first (?:sign|log)/i,
      ),
      add: 'There is never a crash or a redirect loop.',
    }),
    key: 'empty.session',
    when: all(opensSession, ({ project, text }) => project.roles.length > 1 || /\b(?:roles?|profiles?)\b/i.test(text)),
    ask: 'What if the account has no profile or role yet?',
    options: [
      [
        'least',
        'Someone with no profile or role gets no more than the spec gives such a person, and is told what to do next; never a crash or a redirect loop.',
        'A half-made account is harmless.',
      ],
      ['create', 'The missing profile is created on the spot.', 'Self-healing, and may hide a fault.'],
      ['onboard', 'The person is sent to finish setting up.', 'Clear, and needs that flow.'],
      ['sign-out', 'The person is signed out with a message.', 'Safe, and a dead end.'],
    ],
  },
  {
    ...topic.empty,
    key: 'empty.account',
    when: opensSession,
    ask: 'What if there is no such account or session?',
    options: [
      [
        'alike',
        'The caller stays signed out, and learns no more of who has an account than the spec allows; an account is made only where the spec has this step make one.',
        'Asking gives nothing away.',
      ],
      ['told', 'The caller is told that there is none.', 'Helps with typos, and lists the users.'],
      ['offer', 'The caller is offered a way to sign up.', 'No dead end, where anyone may join.'],
      ['staff', 'The {staff} role is told of the attempt.', 'Finds probing, and is noisy.'],
    ],
  },
  {
    ...topic.withAdded(topic.empty, {
      spec: required(
        /\b(?:unmatched|unknown|unrecogni[sz]ed) (?!event types?|(?:\w+ )?(?:codes?|status))\w+|\bwe (?:do not|don['’]t) recognise\b/i,
      ),
    }),
    key: 'empty.webhook',
    when: any(isWebhook, has('device')),
    weight: 60,
    ask: 'What if an event names a record that we do not have?',
    options: [
      [
        'keep',
        'An event for a record that we do not have is acknowledged, kept where it can be found and changes no other record, unless the draft says what to do with it.',
        'An early event is not lost.',
      ],
      ['retry', 'It is refused, so that the sender retries.', 'No storage, and lost when the sender gives up.'],
      ['create', 'The record is created from it.', 'Self-healing, and stray records.'],
      ['drop', 'It is acknowledged and dropped.', 'Quiet, and may lose something paid for.'],
    ],
  },
  {
    ...topic.empty,
    key: 'empty.filter',
    when: has('filter'),
    ask: 'What if "{title}" has not seen this caller or key before?',
    options: [
      [
        'fresh',
        'A caller or key that is new, or whose entry has expired, starts from nothing and goes on as usual; of two first requests at once, one sees what the other did.',
        'First use is no special case.',
      ],
      ['strict', 'It gets a lower allowance at first.', 'Slows abuse, and honest newcomers too.'],
      ['registered', 'It is refused until it is registered.', 'Tight, and one more step.'],
      ['shared', 'It is counted with all other strangers.', 'Bounded memory, and one can block the rest.'],
    ],
  },
  {
    ...topic.withAdded(topic.empty, {
      spec: required(notFound, topic.findsNothing),
      body: notFound,
      holds: (rule, subject) =>
        !listsOtherStatuses(rule) && hidesItsRecords(rule, subject) && topic.bindsItsCallers(rule, subject),
      add: 'Asking for what does not exist changes nothing; if it gives a list, no matches is an empty one and no error.',
    }),
    key: 'empty.endpoint',
    premises: emptyCase,
    ask: 'What if "{title}" is asked for something that does not exist, or that the caller cannot reach?',
    options: [
      [
        'not-found',
        'If a record that the request relies on does not exist, nothing changes, and the caller gets "not found"{otherReply? unless the spec or the project gives another reply}; if it gives a list, no matches is an empty one and no error.',
        'Callers can tell "none" from "failed".',
      ],
      ['succeed', 'It succeeds and does nothing.', 'Retries are painless, and typos are silent.'],
      ['create', 'The missing record is created with defaults.', 'Fewer steps, and stray records.'],
      ['null', 'It returns null.', 'Simple, and every caller must check.'],
    ],
  },
];
