import { about, all, any, has, not, on, type Round, type Rule, titled, writes } from '../rule.js';
import { validatorOf } from '../vocabulary.js';
import * as topic from './topics.js';

const isGuard = all(titled(/\b(?:guards?|middleware)\b/i), titled(/auth|route|admin|role|session/i));
const isWebhook = titled(/webhook|callback/i);

export const contract: readonly Rule[] = [
  {
    ...topic.contract,
    key: 'api-contract.command',
    when: on('cli'),
    ask: 'What does "{title}" print, and how does it exit?',
    stated: {
      spec: topic.required(/\b(?:prints?|exits?|stdout|outputs?)\b/i),
      label: /output|exit code/i,
      body: /\bstdout\b/i,
      add: 'It exits 0 only when the work was done.',
    },
    options: [
      [
        'summary',
        'The result goes to stdout and diagnostics to stderr; it exits 0 only when the work was done.',
        'Safe to pipe and to script.',
      ],
      ['json', 'One JSON document on stdout, always.', 'Easy to script, hard to read.'],
      ['quiet', 'Nothing on success; the exit code tells.', 'Good for cron, unnerving by hand.'],
      ['progress', 'A live progress display, then a summary.', 'Needs a second form without a terminal.'],
    ],
  },
  {
    ...topic.contract,
    key: 'api-contract.guard',
    when: isGuard,
    ask: 'What does a refused request get?',
    stated: {
      spec: topic.required(/redirect|sent to|\b40[134]\b/i),
      add: 'No protected content is loaded first, and allowed requests pass through unchanged.',
    },
    options: [
      [
        'redirect',
        'A redirect before any protected content loads: to sign-in when signed out, otherwise to an allowed screen.',
        'Nothing protected ever shows.',
      ],
      ['forbidden', 'A "not allowed" page at the same address.', 'Clear, and confirms that the page exists.'],
      ['not-found', 'The same "not found" as for an unknown address.', 'Reveals nothing, and may confuse.'],
      ['prompt', 'A sign-in prompt over the page.', 'Keeps the place; content must not load behind it.'],
    ],
  },
  {
    ...topic.contract,
    key: 'api-contract.webhook',
    when: isWebhook,
    ask: 'What does the sender get back?',
    options: [
      [
        'stored',
        'A 2xx only once the event is durably recorded, also for repeats and for event types that we ignore.',
        'The sender retries exactly what we lost.',
      ],
      ['at-once', 'A 2xx at once, before any work.', 'Fast, and a crash loses the event.'],
      ['done', 'A 2xx after every side effect has finished.', 'Simple, and slow work causes resends.'],
      ['strict', 'A 4xx for any event type that we do not handle.', 'Gaps are visible; the sender may disable us.'],
    ],
  },
  {
    ...topic.contract,
    key: 'api-contract.public',
    when: has('public'),
    ask: 'What does "{title}" give back on success?',
    stated: {
      spec: topic.required(topic.givesBack, /\b(?:sets a \w+ cookie|confirms)\b/i),
      add: 'It never returns or logs a password or its hash.',
    },
    options: [
      [
        'outcome',
        'Only the outcome and, where it signs someone in, the session; never a password, a hash or a one-time code.',
        'Nothing leaks to a caller who is not yet known.',
      ],
      ['profile', 'The outcome and the full profile.', 'Saves a request, and exposes more.'],
      ['redirect', 'A redirect to the next step.', 'Suits plain forms only.'],
      ['pending', 'An acknowledgement; the result follows by message.', 'Reveals nothing, and adds a wait.'],
    ],
  },
  {
    ...topic.contract,
    key: 'api-contract.checkout',
    when: about(
      /\b(?:opens?|creates?|starts?|redirects? to)\b[^.;]{0,40}\b(?:checkout|payment (?:page|session))\b|\bpayment and redirects\b/i,
    ),
    ask: 'What does the payer get back from "{title}"?',
    options: [
      [
        'provider',
        "The way to the provider's payment step. On coming back they see what we have stored, which stays pending until the provider confirms.",
        'Coming back is never taken for paying.',
      ],
      ['wait', 'A waiting screen until the confirmation arrives.', 'Certain, and can hang.'],
      ['thanks', 'A thank-you at once, and a message if it fails.', 'Smooth, and sometimes untrue.'],
      ['link', 'A payment link by email.', 'Nothing to wait for, and easy to ignore.'],
    ],
  },
  {
    ...topic.contract,
    key: 'api-contract.handed-on',
    when: all(
      writes,
      titled(/import|export|bulk|generat/i),
      about(/\b(?:(?:the|a) (?:worker|background job)|in the background|(?:is|are) queued|enqueues?)\b/i),
    ),
    ask: 'What does the caller get back from "{title}"?',
    options: [
      [
        'tracked',
        'An acknowledgement once the work is durably queued, and a place that shows its state and then its outcome, with counts and failures.',
        'Slow work is neither lost nor silent.',
      ],
      ['message', 'An acknowledgement, and a message when it ends.', 'No screen to build, and no progress.'],
      ['wait', 'The outcome, after waiting for it.', 'Simple, and large inputs time out.'],
      ['none', 'Only an acknowledgement.', 'Least code, and failures go unseen.'],
    ],
  },
  {
    ...topic.contract,
    key: 'api-contract.write',
    when: writes,
    ask: 'What does the caller get back from "{title}"?',
    stated: {
      spec: topic.required(topic.givesBack, /\b20[0-4]\b|\bissue signed/i),
      label: /responses?|envelope|serializ/i,
      body: /^(?!library)(?:\w+ ){1,3}return an? [^.;]{0,40}\bresult\b|\breturns? either\b|\bresponses? (?:are|use|wrap)|\b20[14]\b|\bredirects? (?:on|after) success/i,
      add: 'It reports success only after the change is stored, and exposes only fields that the caller may read.',
    },
    options: [
      [
        'record',
        'Success only after the change is stored, with the id and new state of what changed and no field that the caller may not read.',
        'The caller can update without a second request.',
      ],
      ['id', 'Only the id; the caller reads the {thing} again.', 'A smaller contract, and one more request.'],
      ['status', 'Only success or failure.', 'Simplest, and the caller must guess the new state.'],
      [
        'accepted',
        'An acknowledgement at once; the result arrives later.',
        'Suits slow work, and needs a way to check.',
      ],
    ],
  },
  {
    ...topic.contract,
    key: 'api-contract.read',
    ask: 'What does the caller get back from "{title}"?',
    stated: { spec: topic.required(topic.givesBack), label: /responses?|envelope|serializ/i },
    options: [
      [
        'fields',
        'A typed result with only the fields that the caller needs; a refusal carries a reason that code can tell apart.',
        'Nothing leaks, and callers need not parse messages.',
      ],
      ['whole', 'Whole stored records.', 'Quick to build, and ties callers to the schema.'],
      ['ids', 'Ids only; the caller fetches the details.', 'Small replies, and many requests.'],
      ['stream', 'A stream that keeps the caller up to date.', 'Always fresh, and more to run.'],
    ],
  },
];

export const access: readonly Rule[] = [
  {
    ...topic.withAdded(topic.access, { add: 'Check this before any change is made.' }),
    key: 'access-control.local',
    when: on('cli', 'pipeline', 'library'),
    weight: 45,
    ask: 'Who may run "{title}"?',
    options: [
      [
        'process',
        'Whoever can run the program and reach its data; it adds no log-in of its own, and takes no secret as an argument.',
        'The surrounding system decides.',
      ],
      ['listed', 'Only people on a list in the configuration.', 'Finer control, and a list to maintain.'],
      ['privileged', 'Only with a separate, more privileged credential.', 'Limits accidents, and adds a secret.'],
      ['automation', 'Only the scheduler or CI, never a person.', 'Auditable, and awkward in an emergency.'],
    ],
  },
  {
    ...topic.access,
    key: 'access-control.webhook',
    weight: 94,
    when: isWebhook,
    ask: 'How is the sender recognised?',
    stated: {
      spec: topic.required(/signature|signed|hmac|shared secret/i),
      add: 'Verify it in constant time before anything is parsed or stored.',
    },
    options: [
      [
        'signature',
        "By the provider's signature or shared secret, verified in constant time before anything is parsed or stored.",
        'A forged event changes nothing.',
      ],
      ['fetch-back', 'By fetching the event again from the provider.', 'Always true, and one more call.'],
      ['address', "By the provider's network addresses.", 'No secret, and the list changes.'],
      ['secret-url', 'By an unguessable URL.', 'Simple, and URLs end up in logs.'],
    ],
  },
  {
    ...topic.withAdded(topic.access, {
      add: 'A new route in the protected area is covered without being listed, and the data behind it keeps its own checks.',
      alone: 'A new route in the protected area is covered without being listed.',
    }),
    key: 'access-control.guard',
    when: isGuard,
    ask: 'Which routes does "{title}" cover?',
    options: [
      [
        'area',
        'The whole protected area, so that a new route there is covered without being listed; the data behind it keeps its own checks.',
        'A forgotten route is closed.',
      ],
      ['all', 'Every route, less a short public list.', 'Safest, and public pages must be listed.'],
      ['listed', 'The routes on a list.', 'Explicit, and a new one starts open.'],
      ['each', 'Each route asks for the guard itself.', 'Local, and easy to forget.'],
    ],
  },
  {
    ...topic.access,
    key: 'access-control.public',
    when: has('public'),
    weight: 60,
    ask: 'Who can reach "{title}"?',
    stated: undefined,
    options: [
      [
        'open',
        'Signed-out callers can reach it. It grants nothing until identity is proven, and never takes a role from the request.',
        'People can get in, and cannot promote themselves.',
      ],
      ['invited', 'Only someone who holds an invitation link.', 'Tighter, and needs invitations.'],
      ['challenge', 'Anyone who passes a human check.', 'Stops bots, and annoys people.'],
      ['network', 'Only callers on a known network.', 'Suits internal tools only.'],
    ],
  },
  {
    ...topic.access,
    key: 'access-control.link',
    when: has('link'),
    ask: 'What lets someone use the link of "{title}"?',
    stated: undefined,
    options: [
      [
        'token',
        'An unguessable token that stands for one {thing} and one action, and can expire; it needs no account unless the spec says so, and shows no more than that action needs.',
        'A forwarded link can do one thing.',
      ],
      [
        'confirm',
        'The token, and a detail that only the right person knows.',
        'Safer when forwarded, and one more step.',
      ],
      ['session', 'The token, and signing in.', 'Strongest, and needs an account.'],
      ['code', 'A short code sent separately.', 'No link to leak, and more typing.'],
    ],
  },
  {
    ...topic.withAdded(topic.access, { alone: 'It returns only records that the caller may read.' }),
    key: 'access-control.read',
    when: all(not(writes), titled(/search|list|find|brows|feed|\bGET \/[\w/-]+(?![\w/:{-])/i)),
    ask: 'Who may use "{title}", and what do they see?',
    options: [
      [
        'filtered',
        'Signed-in callers, or anyone where the spec or discovery makes this data public; the query itself leaves out records that the caller may not read.',
        'Counts and pages leak nothing.',
      ],
      ['signed-in', 'Any signed-in user sees everything.', 'Simple, and right only for shared data.'],
      ['staff', 'Only the {staff} role.', 'Tight, and others must ask.'],
      [
        'role-based',
        'A role-based permission that can be granted for each action.',
        'Flexible, and the roles must be defined.',
      ],
    ],
  },
  {
    ...topic.access,
    key: 'access-control',
    ask: 'Who may use "{title}"?',
    options: [
      [
        'own',
        'Only a signed-in caller whom the spec allows to do this, and only on records within their reach by ownership or role, checked {trusted}; one refusal is tested.',
        'A guessed id gets nobody in.',
      ],
      ['signed-in', 'Any signed-in user.', 'Simple, and right only for shared data.'],
      ['staff', 'Only the {staff} role.', 'Tight, and others must ask.'],
      [
        'role-based',
        'A role-based permission that can be granted for each action.',
        'Flexible, and the roles must be defined.',
      ],
    ],
  },
];

export const validation: readonly Rule[] = [
  {
    ...topic.withAdded(topic.validation, { add: 'Check before any work starts, and name the bad value.' }),
    key: 'validation.command',
    when: on('cli'),
    ask: 'How are arguments and input files checked?',
    options: [
      [
        'upfront',
        'All arguments are checked before any work starts; a bad one is named with what was expected, and nothing changes.',
        'A typo cannot leave half a job.',
      ],
      ['lazy', 'Each value is checked when it is first used.', 'Less code, and late failures.'],
      ['prompt', 'A missing or bad value is asked for.', 'Friendly, and hangs in scripts.'],
      [
        'lenient',
        'A bad value falls back to its default, with a warning.',
        'Rarely fails, and may do the wrong thing.',
      ],
    ],
  },
  {
    key: 'validation.guard',
    title: 'Validation rules',
    label: 'Validation',
    when: isGuard,
    ask: 'What counts as a valid session?',
    options: [
      [
        'verified',
        'Only one that the auth layer has verified; an expired, forged or unreadable session counts as signed out.',
        'The guard fails closed.',
      ],
      ['present', 'Any session that is present; later layers verify it.', 'Fast, and only a convenience.'],
      ['cached', 'One that was verified in the last few minutes.', 'Fewer calls, and a late revocation.'],
      ['fresh', 'Only a recent sign-in.', 'Strict, and people sign in more.'],
    ],
  },
  {
    ...topic.validation,
    key: 'validation.webhook',
    when: isWebhook,
    ask: 'What is checked in an event before it is acted on?',
    stated: undefined,
    options: [
      [
        'matched',
        'The fields that we use are parsed, others are ignored, and what it claims, such as an amount or an owner, must match our own record; a mismatch changes nothing and is flagged.',
        'A real event about the wrong thing does no harm.',
      ],
      ['strict', 'The whole body, against a strict schema.', 'Exact, and a new field breaks it.'],
      ['fetch', 'Only its id; the rest is fetched from the sender.', 'Always current, and one more call.'],
      ['signature', 'Nothing beyond who sent it.', 'Least code.'],
    ],
  },
  {
    ...topic.withAdded(topic.validation, {
      add: 'Check this {trusted} before any change, and say which field or rule failed.',
    }),
    key: 'validation',
    ask: 'What counts as valid input to "{title}"?',
    backing(subject) {
      const fact = validatorOf(subject)?.fact;
      return fact && { option: 'boundary', fact };
    },
    options: [
      [
        'boundary',
        'Whatever it takes in is checked for type, presence and size {trusted}{withValidator} before it is used; ids must exist, and the error says what was wrong.',
        'Bad input never reaches the store.',
      ],
      ['store', 'Constraints in {store} alone; their errors are translated.', 'One place, and rougher messages.'],
      [
        'coerce',
        'Input is trimmed and coerced where possible, and rejected only otherwise.',
        'Forgiving, and may hide mistakes.',
      ],
      [
        'sanitize',
        'Rich text is accepted, and its markdown or HTML sanitized.',
        'Needs a sanitizer and an allow-list.',
      ],
    ],
  },
];

export const dataShape: readonly Rule[] = [
  {
    ...topic.dataShape,
    key: 'data-shape.command',
    when: on('cli'),
    ask: 'How does "{title}" represent what it works on?',
    options: [
      [
        'typed',
        'Arguments become one typed options value; stored data keeps the types and formats that the project already defines.',
        'No second format to keep in step.',
      ],
      ['own', 'New types of its own, converted at the edges.', 'Independent, with some duplication.'],
      ['maps', 'Plain maps, passed through.', 'Quick, and unchecked.'],
      ['stream', 'A stream of records that is never held whole.', 'Flat memory, and harder to test.'],
    ],
  },
  {
    ...topic.dataShape,
    key: 'data-shape.read',
    when: any(isGuard, not(writes)),
    weight: 35,
    ask: 'What data does "{title}" work with?',
    stated: { ...topic.dataShape.stated, body: undefined, also: undefined },
    options: [
      [
        'existing',
        'The existing records, through their existing types; it stores no copy of what can be derived, unless the spec asks for one.',
        'Nothing can fall out of step.',
      ],
      ['view', 'A view or query shaped for this use.', 'Simple callers, and one more object.'],
      ['denormalized', 'A denormalized copy, kept up to date on each write.', 'Fast reads, and it can drift.'],
      ['document', 'A free-form document.', 'Flexible, and unchecked.'],
    ],
  },
  {
    ...topic.dataShape,
    key: 'data-shape',
    ask: 'How is a {thing} represented?',
    options: [
      [
        'record',
        'The existing {thing} shape where there is one; anything new is a typed field or record that refers to others by id, and copies only what must not change later, such as an agreed price.',
        'Each fact is stored once.',
      ],
      ['embedded', 'Embedded in its parent record.', 'One read, and hard to query alone.'],
      ['denormalized', 'Its own record, with copies of related fields.', 'Fast reads, and copies can drift.'],
      ['events', 'An append-only log from which the state is derived.', 'Full history, and more to build.'],
    ],
  },
];

export const endpoint: Round = [
  [
    {
      ...topic.pattern,
      key: 'pattern.command',
      when: on('cli'),
      ask: 'How is "{title}" structured?',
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
      ask: 'How is "{title}" structured?',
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
      stated: { body: /\bfiles are written\b|\batomic(?:ally)? (?:writ|renam)|\btemp\w* (?:name|file)/i },
      options: [
        [
          'none',
          'Nothing beyond the data that it exists to read or write; no hidden state of its own.',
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
      when: any(isGuard, has('public'), titled(/log[ -]?out|sign[ -]?out/i)),
      ask: 'Where does the session live?',
      stated: {
        label: /session|tokens?/i,
        body: /^(?:\w+ ){0,2}(?:tokens?|sessions?) (?:go|live|are (?:kept|stored))\b/i,
      },
      options: [
        [
          'auth',
          "Where the project's auth mechanism keeps it; this feature holds no second copy of the session or the role.",
          'Signing out really signs out.',
        ],
        ['table', 'In a session record of our own.', 'Revocable, with a lookup on each request.'],
        ['token', 'In a self-contained signed token.', 'No lookup, and hard to revoke.'],
        ['memory', 'In memory only.', 'Safest, and lost on restart.'],
      ],
    },
    {
      ...topic.state,
      key: 'state.endpoint',
      ask: 'Where does the state behind "{title}" live?',
      stated: {
        spec: topic.drafted(
          /\b(?:bucket|cached|on disk|on the device|object storage|denormali[sz]ed|counter cache)\b|^(?:keep|store) [\w ,]{3,40} (?:on|in) /i,
        ),
        most: 1,
        askedHere: /\bwhere (?:do|does|is|are)\b.*\b(?:live|stored|kept)\b/i,
        body: /^(?:all )?(?:state|data) (?:lives|is (?:kept|stored)|stays|goes) in\b/i,
        add: 'Records stay in {store}.',
        alone: 'A derived value is computed on read, unless the spec says to store it.',
      },
      backing: (subject) =>
        /persist|theme|language|offline|device/i.test(subject.feature.title) ? undefined : topic.inTheStore(subject),
      prefer: ({ feature }) => (/\b(?:theme|language|preference)/i.test(feature.title) ? 'client' : undefined),
      options: [
        [
          'store',
          'Lasting records live in {store}, the one source of truth; a derived value is computed on read, unless the spec says to store it.',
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
      ...topic.withAdded(topic.failure, { add: 'A failed run says what was and was not done.' }),
      key: 'failure.command',
      when: on('cli'),
      ask: 'What happens when "{title}" cannot finish?',
      options: [
        [
          'stop',
          'It exits non-zero with one message on stderr that names the cause and the next step, and leaves no half-written output.',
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
      ...topic.withAdded(topic.failure, {
        alone: 'Stored data stays consistent, and the failure is never reported as success.',
      }),
      key: 'failure.endpoint',
      ask: 'What happens when "{title}" fails part way?',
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
      ...topic.empty,
      key: 'empty.command',
      when: on('cli'),
      ask: 'What if there is nothing to work on?',
      options: [
        [
          'say',
          'With nothing to do it says so and exits 0; a named input that is missing is an error, and one that is empty gets a warning.',
          'An idle run and a typo look different.',
        ],
        ['silent', 'It prints nothing and exits 0.', 'Quiet, and a typo goes unnoticed.'],
        ['fail', 'It exits non-zero.', 'Scripts can branch on it, and cron complains.'],
        ['create', 'It creates what is missing.', 'Convenient, and surprising after a typo.'],
      ],
    },
    {
      ...topic.empty,
      key: 'empty.session',
      when: any(isGuard, has('public')),
      ask: 'What if the account has no profile or role yet?',
      options: [
        [
          'least',
          'A missing profile or role means the least privilege, never a crash or a redirect loop.',
          'A half-made account is harmless.',
        ],
        ['create', 'The missing profile is created on the spot.', 'Self-healing, and may hide a fault.'],
        ['onboard', 'The person is sent to finish setting up.', 'Clear, and needs that flow.'],
        ['sign-out', 'The person is signed out with a message.', 'Safe, and a dead end.'],
      ],
    },
    {
      ...topic.empty,
      key: 'empty.webhook',
      when: isWebhook,
      weight: 60,
      ask: 'What if an event names a record that we do not have?',
      options: [
        [
          'keep',
          'The event is stored, acknowledged and flagged, so that it can be applied once the record exists.',
          'An early event is not lost.',
        ],
        ['retry', 'It is refused, so that the sender retries.', 'No storage, and lost when the sender gives up.'],
        ['create', 'The record is created from it.', 'Self-healing, and stray records.'],
        ['drop', 'It is acknowledged and dropped.', 'Quiet, and may lose something paid for.'],
      ],
    },
    {
      ...topic.empty,
      key: 'empty.endpoint',
      ask: 'What if the {thing}, or what it belongs to, does not exist?',
      options: [
        [
          'not-found',
          'An id that names nothing gives a clear "not found" and changes nothing; a query with no matches gives an empty list, never null.',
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
      ask: 'How fast must "{title}" be?',
      options: [
        [
          'linear',
          'No fixed time; it grows in line with the input, and shows progress on a terminal when it runs long.',
          'Large inputs stay usable.',
        ],
        ['instant', 'Under 200 ms.', 'Feels instant, and limits what it can load.'],
        ['seconds', 'Under 5 s on the largest expected input.', 'Needs a benchmark.'],
        ['parallel', 'As fast as all cores allow.', 'Fastest, and harder to get right.'],
      ],
    },
    {
      ...topic.performance,
      key: 'performance.endpoint',
      ask: 'How fast must "{title}" answer?',
      options: [
        [
          '500',
          'p95 under 500 ms, apart from file transfers and outside services, with no query inside a loop.',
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
