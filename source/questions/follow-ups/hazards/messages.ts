import { worksOffline } from '../../activities.js';
import { works } from '../../fitted/runs.js';
import { isWebhook } from '../../identity.js';
import {
  about,
  all,
  any,
  builds,
  does,
  has,
  kind,
  may,
  networked,
  not,
  on,
  type Rule,
  requires,
  says,
  standalone,
  titled,
} from '../../rule.js';

const notifies = all(
  does(
    'notify',
    any(
      titled(
        /\b(?:notif\w+|remind\w+|emails?\b(?!\/| and password| address)|sms|texts|chas(?:e|ers?)\b|push(?! to\b| and pull|, pull)(?<!sync\W{1,3}push)|alerts?|digest)/i,
      ),
      about(
        /\b(?:is|are) (?:notified|emailed)|\b(?:emails|notifies) (?:the|both|them)\b|\bsends? confirmations?\b|\bsends? (?:an? |the )?(?:\w+ )?(?:email|notification|sms)/i,
      ),
    ),
  ),
  kind('endpoint', 'job'),
  // A message may be only the way in.
  about(
    /(?<!\bfrom (?:an?|the) )\b(?:e-?mail(?!(?:ed)? link)|sms|text|notif|remind|push|told|tells?\b|alert|messag|send|sent|digest|chas[ei]|nudg|warn|invit)/i,
  ),
  not(all(isWebhook, titled(/\bnotif|inbound|incoming|replies/i))),
  not(has('public')),
  not(works.planning),
  not(
    titled(
      /sign[ -]?(?:in|up)|error|token registration|preferences|settings|opt[ -]?outs?|bounces|^(?:acknowledge|dismiss|snooze|close|list|mark)\b/i,
    ),
  ),
);
const isLive = all(
  not(about(/\bpoll(?:s|ing|ed)\b(?!.*\bfall)(?<!fall\w*[^.]{0,30})/i)),
  any(
    about(/\breal-?time\b|\bwebsockets?\b|\bserver-sent\b|\bpubsub\b|\blive (?:updates?|views?)/i),
    says(
      /\b(?:new|other \w+['’]s?|(?<!\bon (?:each|every) (?:\w+ )?)changes?)\b[^.]{0,50}\bwithout (?:an? )?(?:manual )?(?:refresh|reload)/i,
    ),
  ),
);
const callsModel = all(
  about(
    /\b(?:llm|(?:large )?language[ -]model|gpt|openai|anthropic|claude|gemini|model provider|ai[ -](?:generated|summar|draft|assist)\w*)\b/i,
  ),
  builds,
);

export const messageHazards: readonly Rule[] = [
  {
    key: 'event-order.webhook',
    title: 'Repeated and late events',
    weight: 89,
    when: all(
      any(
        isWebhook,
        does(
          'event',
          any(
            titled(/consumer/i),
            about(
              /\bwebhook (?:call with|records|marks|confirms|from)\b|\bby (?:the |a )?(?:\w+ )?webhook\b|\bPOST \S*\/(?:web)?hooks?\//i,
            ),
          ),
        ),
      ),
      kind('endpoint', 'job', 'ui'),
      not(titled(/webhooks? to|outbound|outgoing|deliver|send|dispatch|auth|sign[ -]?in/i)),
      not(all(titled(/webhook/i), not(isWebhook))),
    ),
    risk: 'Events arrive twice and out of order, and an old one undoes a newer.',
    ask: 'What if an event comes twice, or after a newer one?',
    options: [
      [
        'recorded',
        "Each event is recorded, by the key that the draft gives or else by its id, and takes effect exactly once, so a repeat does nothing; one older than the state, by the sender's time or sequence, never overwrites it.",
        'Any delivery order ends the same.',
      ],
      ['fetch', 'Each event only prompts a fetch of the current state.', 'Order is irrelevant, and more calls.'],
      ['buffer', 'Events wait briefly and are sorted.', 'Fixes small gaps only.'],
      ['arrival', 'They apply as they arrive.', 'Simplest, and sometimes wrong.'],
    ],
  },
  {
    key: 'event-order',
    title: 'Events out of order',
    weight: 85,
    when: all(isLive, builds, not(kind('data'))),
    prefer: ({ project }) =>
      project.sentences.some(({ text }) =>
        /\b(?:realtime|events?|sockets?)\b[^.;]{0,50}\bwe (?:refresh|refetch|invalidate)/i.test(text),
      )
        ? 'refetch'
        : undefined,
    risk: 'A late or repeated event overwrites newer state, and events missed while disconnected are never seen.',
    ask: 'What if live events come late, twice or not at all?',
    options: [
      [
        'versioned',
        "They merge by id; one older than what is held, by the store's version or update time, is ignored; a late update never brings back a deleted record; and after a reconnect the data is fetched again. A feed of changes needs all this; only a library that keeps the whole query result current does it for us. A test delivers two in reverse.",
        'Every viewer ends in the same state.',
      ],
      ['refetch', 'Each event, and each reconnect, only prompts a fresh fetch.', 'Always right, and more reads.'],
      ['sequence', 'Events are numbered, and gaps are replayed.', 'Exact, and needs a log.'],
      ['arrival', 'They apply as they arrive.', 'Simplest, and sometimes wrong.'],
    ],
  },
  {
    key: 'subscription-life',
    title: 'End of a subscription',
    weight: 63,
    when: all(isLive, kind('ui')),
    risk: 'A subscription outlives its screen, or delivers what the viewer may not read.',
    ask: 'When does the live connection of "{title}" start and end?',
    options: [
      [
        'view',
        'It carries only what the viewer may read, and notice that such a record was removed. It closes when the last view that uses it closes or its subject changes.',
        'No leaks of memory or data.',
      ],
      ['app', 'One connection for the whole session.', 'Instant everywhere, and more traffic.'],
      ['visible', 'Only while the window is in front.', 'Saves connections, with a fetch on return.'],
      ['poll', 'There is none; it polls.', 'Simple, and delayed.'],
    ],
  },
  {
    key: 'send-timing',
    title: 'When a message is sent',
    weight: 76,
    when: all(notifies, not(on('cli')), not(titled(/digest|summary|daily|weekly|morning|newsletter/i))),
    risk: 'A message goes out for a change that was undone, or its failure undoes a good change.',
    ask: 'How is sending tied to the event behind it?',
    options: [
      [
        'after',
        'News of a change goes only once that is committed, and a reminder or warning only while it is still due; none goes twice for one occasion and recipient{repeats?, unless the spec has it repeated}. A failed send is recorded and can be made again, and undoes nothing.',
        'No false or double messages.',
      ],
      ['outbox', 'It is stored with the event, and a job delivers it.', 'Never lost, and needs a job.'],
      ['inline', 'Within the action, which fails if sending fails.', 'Certain, and fragile.'],
      ['batched', 'Events gather into a periodic digest.', 'Less noise, and late.'],
    ],
  },
  {
    key: 'mass-send',
    title: 'A mailing that stops half way',
    weight: 79,
    when: all(
      does(
        'mass',
        requires(
          /\b(?:e-?mails?|writes? to|notif(?:y|ies)|informs?|texts?|sends? [\w ]{0,24}to) (?:all|every(?:one|body)?|each)\b|\b(?:letter|email|message) (?:for|to) (?:each|every)\b|^(?:every|all) [\w ]{3,50} (?:is|are) (?:sent|emailed|notified|told)\b|\b(?:broadcast|announcement|newsletter)s? (?:to|goes|is sent)\b/i,
        ),
      ),
      kind('endpoint', 'ui', 'job'),
      networked,
      not(works.planning),
    ),
    risk: 'A mailing that dies half way is sent again from the top, or never finished.',
    ask: 'What if sending to many people stops part way, or is started twice?',
    options: [
      [
        'each',
        'Each recipient gets a message of their own with a stored state, so that a retry sends only what is unsent; one failure stops no other, and is recorded.',
        'Everyone gets one, and nobody sees the others.',
      ],
      ['provider', "The list is handed to the provider's bulk sending.", 'Little code, and less to see.'],
      ['manual', 'It stops, and a person resumes it.', 'Controlled, if anyone notices.'],
      ['again', 'It starts again from the top.', 'Simple, and some get two.'],
    ],
  },
  {
    key: 'unreachable-recipient',
    title: 'Recipients who cannot be reached',
    weight: 61,
    when: all(notifies, not(on('cli', 'pipeline')), not(standalone)),
    risk: 'One dead address stops the rest, or a private detail shows on a locked screen.',
    ask: 'What if a recipient cannot be reached?',
    options: [
      [
        'skip',
        'The failure is recorded, any other way that the spec gives is used, and any other recipients still get theirs; no message holds more private detail than it needs.',
        'One failure stays one failure.',
      ],
      ['fallback', 'Another channel is tried.', 'Reaches more, and needs that channel.'],
      ['inbox', 'It waits in an inbox inside the product.', 'Never lost, and needs the inbox.'],
      ['staff', 'The {staff} role is told.', 'A person follows up.'],
    ],
  },
  {
    key: 'inbound-mail',
    title: 'Trust in incoming mail',
    weight: 85,
    when: all(
      titled(/\b(?:inbound|incoming|reply by)\b.*\be?-?mail|\be?-?mail[ -](?:in|intake|ingest\w*)$/i),
      kind('endpoint', 'job'),
    ),
    risk: 'A stranger writes into someone else’s record, or two automatic replies answer each other for ever.',
    ask: 'Which incoming messages may act on an existing record?',
    options: [
      [
        'known',
        'Those that match as the draft says; but a sender who does not already take part never gets to see the record by quoting its number. Automatic replies and bounces are never answered.',
        'No intruder, no loop, and nothing lost.',
      ],
      ['token', 'Those sent to an unguessable reply address.', 'Works from any sender, and can be forwarded.'],
      ['held', 'Any, after staff have let an unknown sender in.', 'Careful, and a queue to work.'],
      ['any', 'Any that names it.', 'Least work, and open to guessing.'],
    ],
  },
  {
    key: 'unknown-code',
    title: 'A value that we do not know',
    weight: 77,
    when: all(
      requires(
        /\b(?:maps?|mapped|mapping|translates?)\b[^.;]{0,50}\b(?:(?<!exit |error |http )codes|statuses|categories|states)\b/i,
      ),
      not(titled(/error/i)),
      kind('job', 'library', 'endpoint'),
    ),
    stated: {
      spec: /\b(?:unmapped|unknown|unrecogni[sz]ed) (?:\w+ )?(?:codes?|status|categor|state)/i,
      add: 'The mapping is one table, and a code that it lacks is kept as it came.',
    },
    risk: 'The other side adds a code, and it is read as a known one or stops the run.',
    ask: 'What if the other side has a code that our mapping lacks?',
    options: [
      [
        'flagged',
        'The mapping is one table. An unknown code is kept as it came and reported, is never passed on as a known one, changes nothing else, and does not stop other records.',
        'Never guessed, and never missed.',
      ],
      ['other', 'It becomes a catch-all value.', 'Always finishes, and hides the gap.'],
      ['stop', 'The run fails.', 'Loud, and blocks the rest.'],
      ['skip', 'The record is skipped.', 'Quiet, and loses it.'],
    ],
  },
  {
    key: 'outside-call',
    title: 'A slow or absent service',
    weight: 71,
    when: all(has('remote'), builds, not(kind('data')), not(isWebhook), may('call')),
    stated: { label: /outbound|external|third-party|http clients?|vendor calls/i },
    risk: 'A call with no timeout hangs its caller, and an outage there becomes an outage here.',
    ask: 'How is a call to an outside service guarded?',
    options: [
      [
        'bounded',
        'Through one adapter with a timeout. Any retry that the spec allows is made only where a repeat is harmless or accepted, honouring the service’s limits; its reply is validated, and tests use a fake that also fails.',
        'An outage stays contained.',
      ],
      [
        'breaker',
        'Through one adapter with a timeout, safe retries and a circuit breaker.',
        'Spares a struggling service, with more state.',
      ],
      ['stale', 'The last good answer is used instead.', 'Always answers, and may mislead.'],
      ['default', "With the client library's defaults.", 'No work, and often no timeout.'],
    ],
  },
  {
    key: 'all-pages',
    title: 'Beyond the first page',
    weight: 75,
    when: all(
      has('remote'),
      does(
        'pull',
        all(
          about(/\b(?:pulls?|fetch\w*|reads?|lists?|sync\w*|polls?)\b/i),
          about(/\b(?:api|events|cursor|pages?|paginat\w+)\b/i),
          titled(/pull|fetch|read|sync|ingest|import|poll|api\b/i),
        ),
      ),
      kind('job', 'endpoint', 'library'),
    ),
    risk: 'Only the first page of the other service’s answer is read, or an expiry half way loses the rest.',
    ask: 'How much of the other service’s data does one pass read?',
    options: [
      [
        'all',
        'All that the spec asks for, through every page if the service has pages, and within its rate limit; a pass that stops short is never taken for a whole one.',
        'Nothing is silently missed.',
      ],
      ['capped', 'A set number of pages, continuing next time.', 'Bounded, and may fall behind.'],
      ['window', 'A fixed recent window, read again each time.', 'No position to keep, and misses old changes.'],
      ['push', 'None: the service pushes changes.', 'Prompt, and needs an endpoint.'],
    ],
  },
  {
    key: 'outbound-address',
    title: 'Addresses that users supply',
    weight: 84,
    when: all(
      about(/\b(?:(?:webhook|callback|subscriber|target|endpoint) urls?|link previews?|from a url)\b/i),
      kind('endpoint', 'job'),
      not(on('cli')),
    ),
    risk: 'A user-supplied address makes the server call its own internal network.',
    ask: 'Which addresses may the server be told to call?',
    options: [
      [
        'public',
        'Only those on the project’s list where it has one, or else, outside development and tests, HTTPS to public hosts; checked after resolving the name on each call, with redirects off and the reply bounded in time and size.',
        'Nothing internal is reachable.',
      ],
      ['listed', 'Only hosts on an allow-list.', 'Tightest, and needs upkeep.'],
      ['proxy', 'Any, through a filtering proxy.', 'One control point to run.'],
      ['any', 'Any.', 'Right only if every user is trusted.'],
    ],
  },
  {
    key: 'offline-writes',
    title: 'Changes made offline',
    weight: 84,
    when: all(worksOffline, builds),
    risk: 'A change made offline is lost, or sent twice when a reply goes missing.',
    ask: 'How does a change made offline reach the server?',
    options: [
      [
        'durable',
        'It waits on the device, in the queue that the draft or the stack gives it, under an id of its own, until the server has confirmed it. It survives a restart, is never applied twice, and a refusal is shown to someone and never dropped.',
        'Never lost, and never doubled.',
      ],
      ['manual', 'The user sends it when they choose.', 'Predictable, and easy to forget.'],
      ['merge', 'Both sides merge field by field.', 'Handles conflicts, and is hard to build.'],
      ['refuse', 'Changes need a connection.', 'Simplest, and no offline work.'],
    ],
  },
  {
    key: 'model-trust',
    title: 'Trust in model output',
    weight: 88,
    // An embedding has no prompt, and no words to trust.
    when: all(callsModel, any(not(about(/\bembed/i)), about(/\b(?:prompts?|answers?|summar\w+|generat\w+|chat)\b/i))),
    risk: 'Text from users steers the model, and its output is taken as fact.',
    ask: 'How far is the language model trusted?',
    options: [
      [
        'untrusted',
        'User text goes in as delimited data. The output is validated, shown as generated, triggers no action and never overrides a stored fact; when it fails or does not fit, that is said, and nothing is made up.',
        'A bad answer can do little harm.',
      ],
      ['review', 'A person approves each output.', 'Safest, and slow.'],
      ['second', 'A second call checks the first.', 'Catches some faults, at twice the cost.'],
      ['direct', 'The output is used as it comes.', 'Least work.'],
    ],
  },
  {
    key: 'model-cost',
    title: 'Model cost and data',
    weight: 81,
    when: callsModel,
    risk: 'Unbounded calls run up a bill and send personal data to the provider.',
    ask: 'What bounds the spend, and what may be sent to the model?',
    options: [
      [
        'capped',
        'Input, output and calls a day each have a configured cap that leaves room for the volumes in the spec, the same result is not paid for twice, and it is sent only what the task needs; automated tests never call the provider.',
        'The bill and the exposure are known.',
      ],
      ['quota', 'Each user has a quota.', 'Fair, and the total is open.'],
      ['provider', "The provider's spending limit.", 'No code, and an abrupt stop.'],
      ['local', 'A model that we host.', 'Nothing leaves, and more to run.'],
    ],
  },
];
