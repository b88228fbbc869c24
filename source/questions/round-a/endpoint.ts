import type { Fact } from '../../recommend/facts.js';
import { libraryFor } from '../../recommend/purposes.js';
import { contentWords, singular, stem } from '../../recommend/words.js';
import { keepsUploads } from '../activities.js';
import { isGuard, isWebhook, readsIdentity } from '../identity.js';
import { any, has, on, type Round, standalone, titled } from '../rule.js';
import type { Subject } from '../subject.js';
import { isThing } from '../vocabulary.js';
import { access } from './access.js';
import { drafted, required } from './claims.js';
import { contract } from './contract.js';
import { dataShape } from './data-shape.js';
import { namesStore } from './means.js';
import * as topic from './topics.js';
import { validation } from './validation.js';

const notFound =
  /\b(?:unknown|missing|did not \w+|another \w+['’]s|else['’]s|outside|may not see|cannot see|do(?:es)? not exist|outsider)\b[^;]{0,50}\b(?:404|not[ _-]found)|\b404\b[^.;]{0,30}\b(?:unknown|missing|does not exist)/i;

/** "Someone else's booking answers 404" is no rule for rooms. */
const hidesItsRecords = ({ text }: Fact, { project, titleStems, vocabulary }: Subject) => {
  const named = contentWords(text.replace(/\w+['’]s\b/g, ''))
    .map(singular)
    .filter((word) => isThing(word, project) && !project.roles.includes(word) && project.titled.has(stem(word)));
  return named.length === 0 || named.some((word) => titleStems.has(stem(word)) || word === vocabulary.thing);
};

export const endpoint: Round = [
  [
    {
      ...topic.pattern,
      key: 'pattern.command',
      when: on('cli'),
      ask: 'How is "{title}" built, and with what?',
      options: [
        [
          'thin',
          'A thin command that parses arguments and prints, over a function that does the work and returns a result.',
          'The logic is testable without a terminal.',
        ],
        ['inline', 'All in the command handler.', 'Shortest, and tested only end to end.'],
        ['plan', 'A planning step that returns data, and a step that applies it.', 'A dry run comes free.'],
        ['service', 'A service object with injected dependencies.', 'Easy to fake, with more ceremony.'],
      ],
    },
    {
      ...topic.pattern,
      key: 'pattern.endpoint',
      ask: 'How is "{title}" built, and with what?',
      milestone: ({ stage }) => (stage === 'foundation' ? 'function' : undefined),
      options: [
        [
          'function',
          'A thin entry point over one function that holds the rules, so that every caller gets the same checks.',
          'Least coupling, and easy to test.',
        ],
        ['service', 'A service class with injected dependencies.', 'Easy to fake, with more ceremony.'],
        ['queue', 'A handler that queues the work and returns.', 'Fast replies, and the result comes later.'],
        ['store', 'A function or rule inside {store}, with a thin caller.', 'Atomic by nature, and harder to test.'],
      ],
    },
  ],
  dataShape,
  [
    {
      ...topic.state,
      key: 'state.command',
      when: on('cli'),
      ask: 'What does "{title}" keep between runs?',
      stated: {
        spec: drafted(
          /\b(?:stores?|stored|keeps?|kept|saves?|saved|records?|recorded) (?:[\w`'’-]+ ){0,5}(?:in|to|under) (?:the |a )?(?:`|config|database|index|cache|state|keychain|journal)/i,
        ),
        most: 1,
        stack: /^(?:storage|state)$/i,
        body: /\bno\b[^.;]{0,30}\bstate between runs\b|\bstateless\b/i,
        add: 'It keeps no hidden state beyond that.',
      },
      options: [
        [
          'none',
          'Only what the draft has it store, where the project already keeps such data; no hidden state of its own.',
          'Every run can be understood alone.',
        ],
        ['cache', 'A cache that may be deleted at any time.', 'Faster reruns, and it can go stale.'],
        ['config', 'Its last choices, in the configuration.', 'Less typing, and surprising in scripts.'],
        ['journal', 'A journal from which an interrupted run resumes.', 'Robust, and more to build.'],
      ],
    },
    {
      ...topic.state,
      key: 'state.session',
      when: any(isGuard, has('public'), titled(/log[ -]?out|sign[ -]?out/i), readsIdentity),
      ask: 'Where does the session live?',
      stated: {
        label: /session|tokens?/i,
        spec: drafted(
          /\bsession cookie\b|\b(?:sessions?|(?:access|refresh) tokens?)\b[^.;]{0,30}\b(?:kept|stored|lives?|held) in\b/i,
        ),
        most: 1,
        body: /^(?:\w+ ){0,2}(?:tokens?|sessions?) (?:go|live|are (?:kept|stored)) (?:in|to)\b|^redis\b.*\bsessions\b|\btokens?\b[^.;]{0,20}\bkept in the\b|\bsession cookie\b|\bserver-side sessions\b|^sessions are (?:rows|records)\b|\b(?:opaque|signed) (?:bearer|session) token\b|\bsessions (?:held |kept |stored )?in (?:an?|the)\b/i,
        add: 'Signing out ends it, and there is no second copy of the session or the role.',
        partly: libraryFor(/(?<!checkout |payment )\bsessions\b/i),
        needs: /\bsessions?\b|\b(?:access|refresh|bearer) tokens?\b|\bcookie|\bkeychain|\bsecure ?stor/i,
      },
      options: [
        [
          'auth',
          "Where the stack's auth mechanism keeps it or, if there is none, in a revocable record behind a secure cookie or stored token; there is no second copy of the session or the role.",
          'Signing out really signs out.',
        ],
        ['table', 'In a session record of our own.', 'Revocable, with a lookup on each request.'],
        ['token', 'In a self-contained signed token.', 'No lookup, and hard to revoke.'],
        ['memory', 'In memory only.', 'Safest, and lost on restart.'],
      ],
    },
    {
      ...topic.state,
      key: 'state.filter',
      when: has('filter'),
      ask: 'Where does "{title}" keep what it has seen?',
      stated: { spec: namesStore, most: 1, add: 'Every instance sees the same entries, and each entry expires.' },
      options: [
        [
          'shared',
          'In a store of the project’s that every instance sees, updated atomically; each entry expires.',
          'It holds across instances and restarts.',
        ],
        ['memory', 'In the memory of each process.', 'Simplest, and right for one instance only.'],
        ['proxy', 'In the proxy or gateway in front.', 'No code, and it knows nothing of accounts.'],
        ['forever', 'In {store}, for good.', 'A full record, and it only grows.'],
      ],
    },
    {
      ...topic.state,
      key: 'state.files',
      when: keepsUploads,
      ask: 'Where do the files of "{title}" and their records live?',
      stated: {
        spec: drafted(/\b(?:bucket|on disk|object storage|blob)\b/i),
        most: 1,
        label: /^(?:files|uploads|attachments|(?:file )?storage)$/i,
        stack: /^(?:files|uploads|photos|images|media|(?:file|object|blob) storage)$/i,
        needs: /\b(?:bucket|storage|disk|blob|s3|volume|stored|kept)\b/i,
        body: /\b(?:one|a) private (?:storage )?bucket\b|^the bucket is private\b/i,
        add: '{store} holds only a reference to each, with what it belongs to.',
      },
      options: [
        [
          'apart',
          'The bytes go in the storage or service that the project names for them, and {store} holds only a reference to each, with what it belongs to.',
          'Files can be listed and checked without reading them.',
        ],
        ['inline', 'Both in {store}.', 'One backup, and a heavy store.'],
        ['keys', 'Only in file storage, found by their names.', 'No table, and no owner on record.'],
        ['outside', 'With an outside media service.', 'Previews come free, and one more service.'],
      ],
    },
    {
      ...topic.state,
      key: 'state.endpoint',
      ask: 'Where does the state behind "{title}" live?',
      stated: {
        spec: drafted(
          /\b(?:bucket|cached (?:in|on|for)|on disk|on the device|object storage|denormali[sz]ed|counter cache)\b|^(?:keep|store) [\w ,]{3,40} (?:on|in) /i,
        ),
        most: 1,
        askedHere: /\bwhere (?:do|does|is|are)\b.*\b(?:live|stored|kept)\?/i,
        body: /^(?:all )?(?:state|data) (?:lives|is (?:kept|stored)|stays|goes) in\b/i,
        add: 'Records stay in {store}.',
        alone: 'A derived value is stored only where the spec or a later step needs that.',
      },
      backing: (subject) =>
        /persist|theme|language(?! model)|offline|device/i.test(subject.feature.title)
          ? undefined
          : topic.inTheStore(subject),
      prefer: ({ feature }) =>
        /\b(?:theme|language(?! model)|preference)/i.test(feature.title) ? 'client' : undefined,
      options: [
        [
          'store',
          'Lasting records live in {store}, the one source of truth; a derived value is stored only where the spec or a later step needs that.',
          'Survives restarts, and cannot drift.',
        ],
        [
          'materialized',
          'In {store}, with derived values stored and updated on write.',
          'Fast reads, and they can drift.',
        ],
        ['cache', 'In {store}, behind a cache.', 'Faster, and needs invalidation.'],
        ['client', "On the user's device, in storage that survives a restart.", 'No round trip, and not shared.'],
      ],
    },
  ],
  contract,
  [
    {
      ...topic.withAdded(topic.failure, {
        spec: (claim) =>
          topic.fails(claim) || required(/\bfails and \w+s\b|\bnothing is (?:saved|written|changed)\b/i)(claim),
        add: 'A failed run exits non-zero, and says what was and was not done.',
        label: /error|failure|exception|^exit (?:codes?|status)$/i,
        body: topic.anyOf(topic.failure.stated?.body, /^exit (?:codes?|status|\d)\b/),
        except: topic.anyOf(topic.failure.stated?.except, topic.ofInternals),
      }),
      key: 'failure.command',
      when: on('cli'),
      ask: 'What happens when "{title}" cannot finish?',
      options: [
        [
          'stop',
          'A failure that it cannot work around ends it with a non-zero status, and a message on stderr that names the cause and the next step; a partial result is never passed off as whole.',
          'Scripts notice, and a rerun is safe.',
        ],
        ['continue', 'It carries on, and lists the failures at the end.', 'More gets done, and the result is partial.'],
        ['retry', 'It retries with backoff before giving up.', 'Rides out blips, and needs a limit.'],
        ['ask', 'It asks what to do.', 'Flexible, and hangs in scripts.'],
      ],
    },
    {
      ...topic.failure,
      key: 'failure.guard',
      when: isGuard,
      ask: 'What if "{title}" cannot find out who is calling?',
      stated: undefined,
      options: [
        [
          'closed',
          'While the session or the role is unknown or its lookup fails, nothing protected is shown, and there is no redirect loop.',
          'An outage never opens the door.',
        ],
        ['cached', 'The last known role is used for a few minutes.', 'Rides out blips, and delays a revocation.'],
        ['retry', 'It retries with backoff, then refuses.', 'Fewer false refusals, and slower.'],
        ['open', 'The request goes on, and later layers decide.', 'Safe only if they all check.'],
      ],
    },
    {
      ...topic.failure,
      key: 'failure.filter',
      when: has('filter'),
      ask: 'What if the store behind "{title}" is down?',
      stated: { spec: required(/\bfails? (?:open|closed)\b|\b(?:is down|unreachable|unavailable)\b/i) },
      options: [
        [
          'by-stake',
          'A check that only limits load lets the request through; one that guards money, data or a secret refuses it. Either way the outage is logged.',
          'An outage neither stops all work nor doubles any.',
        ],
        ['closed', 'Every request is refused.', 'Safe, and one store takes all down.'],
        ['open', 'Every request passes.', 'Always up, and unprotected.'],
        ['local', 'Each instance goes on with what it has in memory.', 'Partly protected, and more code.'],
      ],
    },
    {
      ...topic.failure,
      key: 'failure.webhook',
      when: any(isWebhook, has('device')),
      ask: 'What happens when "{title}" fails part way?',
      stated: {
        spec: topic.failure.stated?.spec,
        add: 'The sender is told of success only for what is safely stored.',
      },
      options: [
        [
          'resend',
          'Nothing stays half applied and the cause is logged; unless the event is already stored for a later try, the sender gets an error, so that it sends it again.',
          'No event is lost.',
        ],
        ['acknowledge', 'It is logged and acknowledged.', 'No resends, and the event is lost.'],
        ['retry', 'It retries within the request.', 'Rides out blips, and the sender may time out.'],
        ['fetch', 'A periodic job fetches what was missed.', 'Catches everything, late.'],
      ],
    },
    {
      ...topic.withAdded(topic.failure, {
        alone: 'Stored data stays consistent, and the failure is never reported as success.',
      }),
      key: 'failure.endpoint',
      ask: 'What happens when "{title}" fails?',
      options: [
        [
          'report',
          'Stored data stays consistent; the caller gets a plain error that it can act on, and the cause is logged, never shown raw.',
          'A retry is safe, and nothing internal leaks.',
        ],
        ['retry', 'It retries with backoff, then reports the error.', 'Rides out blips, and needs a limit.'],
        ['queue', 'The request is kept and finished later.', 'Nothing is lost, and the result is delayed.'],
        ['partial', 'What succeeded stays, and the rest is reported.', 'Suits batches; callers must handle a mix.'],
      ],
    },
  ],
  [
    {
      ...topic.withAdded(topic.empty, {
        body: /\bsuccess\b[^.;]{0,40}\b(?:no matches|nothing to)|\b[01] (?:if|when|with) (?:none|nothing|no match)/i,
        spec: required(
          topic.findsNothing,
          /\bif there is none\b|\b(?:does not|doesn['’]t) exist\b|\bcounts as empty\b/i,
        ),
        add: 'Otherwise a named input that is missing is an error.',
      }),
      key: 'empty.command',
      when: on('cli'),
      ask: 'What if there is nothing to work on?',
      options: [
        [
          'say',
          'Unless the project says otherwise, having nothing to do or show is said plainly and is no error, while a named input that is missing is one.',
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
      when: any(isGuard, has('public')),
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
      ...topic.withAdded(topic.empty, {
        spec: required(
          /\b(?:unmatched|unknown|unrecogni[sz]ed) (?!event types?)\w+|\bwe (?:do not|don['’]t) recognise\b/i,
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
          'A caller or key that is new, or whose entry has expired, starts from nothing and goes on as usual; two first requests at once are both counted.',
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
        holds: hidesItsRecords,
        add: 'Asking for what does not exist changes nothing, and a list with no matches is empty, never an error.',
      }),
      key: 'empty.endpoint',
      ask: 'What if "{title}" is asked for something that does not exist, or that the caller cannot reach?',
      options: [
        [
          'not-found',
          'A request for something that does not exist gets a clear "not found" and changes nothing, unless the draft says otherwise; a list with no matches is empty, never an error.',
          'Callers can tell "none" from "failed".',
        ],
        ['succeed', 'It succeeds and does nothing.', 'Retries are painless, and typos are silent.'],
        ['create', 'The missing record is created with defaults.', 'Fewer steps, and stray records.'],
        ['null', 'It returns null.', 'Simple, and every caller must check.'],
      ],
    },
  ],
  validation,
  [
    {
      ...topic.performance,
      key: 'performance.command',
      when: on('cli'),
      ask: 'How fast must "{title}" be, and at what size?',
      options: [
        [
          'linear',
          'Within any time that the project promises for it; beyond that it does only the work that was asked for, and holds no more in memory than it must.',
          'Large inputs stay usable.',
        ],
        ['instant', 'Under 200 ms.', 'Feels instant, and limits what it can load.'],
        ['seconds', 'Under 5 s on the largest expected input.', 'Needs a benchmark.'],
        ['parallel', 'As fast as all cores allow.', 'Fastest, and harder to get right.'],
      ],
    },
    {
      ...topic.performance,
      key: 'performance.device',
      when: standalone,
      ask: 'How fast must "{title}" be, and at what size?',
      options: [
        [
          'responsive',
          'The screen stays responsive with years of data on an old device; slow work, and any wait for the system, shows as such and blocks nothing else.',
          'It stays usable as data grows.',
        ],
        ['frame', 'Within one frame, always.', 'Smooth, and needs stored totals.'],
        ['second', 'Within a second, behind a spinner.', 'Simple, and feels slow.'],
        ['none', 'No budget at this stage.', 'Nothing to measure, or to hold it to.'],
      ],
    },
    {
      ...topic.performance,
      key: 'performance.endpoint',
      ask: 'How fast must "{title}" be, and at what size?',
      options: [
        [
          '500',
          'p95 under 500 ms for an ordinary request, apart from bulk work, file transfers, outside services and any step with a budget of its own, with no query inside a loop.',
          'Met by plain indexed queries.',
        ],
        ['200', 'p95 under 200 ms.', 'Needs care with every query.'],
        ['50', 'p95 under 50 ms.', 'Usually needs a cache.'],
        ['none', 'No budget at this stage.', 'Nothing to measure, or to hold it to.'],
      ],
    },
  ],
  access,
  [topic.touches],
];
