import { anyOf } from '../../recommend/words.js';
import { isGuard, isWebhook } from '../identity.js';
import { any, has, on, type Rule } from '../rule.js';
import { required } from './claims.js';
import { failingCase } from './premises/cases.js';
import { failedWrites } from './premises/records.js';
import * as topic from './topics.js';

export const failure: readonly Rule[] = [
  {
    ...topic.withAdded(topic.failure, {
      spec: (claim) =>
        topic.fails(claim) || required(/\bfails and \w+s\b|\bnothing is (?:saved|written|changed)\b/i)(claim),
      add: '{quiet?Unless the draft has it give up quietly, a|A} run that ends in failure exits non-zero, and says what was and was not done.',
      label: /error|failure|exception|^exit (?:codes?|status)$/i,
      body: anyOf(topic.failure.stated?.body, /^exit (?:codes?|status|(?:with )?\d)\b/),
      except: anyOf(topic.failure.stated?.except, topic.ofInternals),
      // A shell asks for completions in the middle of a prompt, where no error belongs.
      holds: (_, { feature }) => !/\bcompletions?$/i.test(feature.title),
    }),
    key: 'failure.command',
    premises: failingCase,
    when: on('cli'),
    ask: 'What happens when "{title}" cannot finish?',
    options: [
      [
        'stop',
        'A failure that it cannot work around, and that the spec does not let pass, ends it with a non-zero status, and a message on stderr that names the cause and the next step; a partial result is never passed off as whole.',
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
    premises: [...failingCase, ...failedWrites],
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
];
