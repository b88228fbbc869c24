import { about, all, any, builds, has, kind, networked, not, on, type Rule, says, titled, writes } from '../../rule.js';

const isPolicy = titled(/\brls\b|row[- ]level|security[ -]rules/i);

export const accessHazards: readonly Rule[] = [
  {
    key: 'real-path.guard',
    title: 'A test that can fail',
    weight: 87,
    when: all(
      titled(/\b(?:guards?|(?:auth\w*|session) (?:middleware|proxy|filter))\b/i),
      about(/redirect|unauthenticated|signed[ -]out|protected|\broute|40[13]/i),
      builds,
    ),
    risk: 'A test of the helper stays green when the guard itself is not wired in.',
    ask: 'Which deletion must turn the test of "{title}" red?',
    options: [
      [
        'wiring',
        'Removing the guard or its registration: the test sends a real request or navigation and asserts the redirect or refusal and its target, and that an allowed one passes.',
        'It proves the protection, not a helper.',
      ],
      ['routes', 'Leaving any route uncovered: the test walks all of them.', 'Catches new routes, and needs a list.'],
      ['helper', 'Breaking the function that decides.', 'Fast, and blind to the wiring.'],
      ['manual', 'None: it is checked by hand.', 'True only on that day.'],
    ],
  },
  {
    key: 'real-path.policy',
    title: 'Testing as an outsider',
    weight: 87,
    when: isPolicy,
    risk: 'A test that uses an administrative connection bypasses the rules that it claims to prove.',
    ask: 'As whom are the access rules tested?',
    options: [
      [
        'three',
        'As an entitled user, a signed-in outsider and an anonymous caller, against the real rules, for read, create, update and delete, on rows known to exist.',
        'Loosening any rule turns a test red.',
      ],
      ['outsider', 'As a signed-in outsider, for reads.', 'Covers leaks, and not tampering.'],
      ['catalog', 'By checking that each table has rules.', 'Quick, and says nothing of their content.'],
      ['app', "Through the application's own tests.", 'Realistic, and its own checks mask gaps.'],
    ],
  },
  {
    key: 'escalation',
    title: 'Raising one’s own rights',
    weight: 82,
    when: all(
      any(
        isPolicy,
        titled(/\broles?\b|\binvit(?:e|ing)\b|profile\b.{0,12}(?:edit|creat|document)|permissions?\b(?! prompt)/i),
      ),
      builds,
      networked,
      not(titled(/public profile/i)),
      ({ project }) => project.roles.length > 1,
    ),
    risk: 'Someone who may write a record sets its role or owner and gains rights.',
    ask: 'What stops a caller from granting more rights than they hold?',
    options: [
      [
        'fields',
        'Role and ownership fields change only on a trusted path, which refuses a role above the caller’s own; a test tries it by a direct request.',
        'Nobody promotes themselves.',
      ],
      ['separate', 'Roles live in a record that users can never write.', 'Simple rules, and one more read.'],
      ['approval', 'A second person approves each grant.', 'Strong, and slow.'],
      ['audit', 'Grants are logged and reviewed.', 'Finds abuse afterwards.'],
    ],
  },
  {
    key: 'tenant-leak',
    title: 'Someone else’s id',
    weight: 66,
    when: all(
      about(/\b(?:workspace|tenant|organi[sz]ation|their own|own clients|another (?:\w+['’]s))\b/i),
      kind('endpoint', 'ui'),
      networked,
      not(has('public')),
      not(titled(/guard|shell|navigation/i)),
    ),
    risk: 'An id taken from the request reaches records that belong to someone else.',
    ask: 'What if a request to "{title}" carries an id that belongs to someone else?',
    options: [
      [
        'scoped',
        'Every id in the request, related ones too, is looked up within what the caller may reach; a foreign one is refused without revealing its content, and a test tries it.',
        'No leak through a guessed id.',
      ],
      [
        'forbidden',
        'The record is loaded, then compared, and refused as "not allowed".',
        'Clear, and confirms that it exists.',
      ],
      ['store', 'Policies in {store} alone filter it.', 'One place, and silent no-ops.'],
      ['opaque', 'Ids are too long to guess.', 'No check, and ids leak.'],
    ],
  },
  {
    key: 'enumeration',
    title: 'Revealing who has an account',
    weight: 71,
    when: all(has('public'), titled(/sign[ -]?in|log[ -]?in|reset|forgot/i), networked),
    risk: 'Different replies for known and unknown addresses list the users, and unlimited tries guess their secrets.',
    ask: 'What does someone learn by trying addresses?',
    options: [
      [
        'same',
        "Nothing: known and unknown addresses get the same reply, and repeated tries are slowed, by the auth provider's own limit where there is one.",
        'No list of users leaks.',
      ],
      ['helpful', 'An unknown address is told so.', 'Helps with typos, and leaks membership.'],
      ['lock', 'Nothing, and five failures lock the account.', 'Lets anyone lock someone out.'],
      ['challenge', 'Nothing, and a human check follows three failures.', 'Stops bots, and adds a service.'],
    ],
  },
  {
    key: 'return-address',
    title: 'Where sign-in leads',
    weight: 58,
    when: all(titled(/sign[ -]?in|log[ -]?in|auth\w* (?:callback|guard)|oauth|magic/i), on('web'), builds),
    risk: 'A return address taken from the request sends people to another site, or round in a loop.',
    ask: 'Where does someone land after signing in?',
    options: [
      [
        'relative',
        'Where the spec says; a return address is honoured only if it is a path inside this site, and the sign-in pages are never guarded.',
        'No open redirect, and no loop.',
      ],
      ['home', 'Always the home page.', 'Safe, and deep links are lost.'],
      ['listed', 'Any address on an allow-list.', 'Suits several sites.'],
      ['last', 'Their last visited page, stored on the server.', 'Convenient, and one more field.'],
    ],
  },
  {
    key: 'sign-out',
    title: 'What sign-out clears',
    weight: 75,
    when: all(titled(/log[ -]?out|sign[ -]?out/i), builds),
    risk: 'The next person on the device sees what the last one had loaded.',
    ask: 'What is left after sign-out?',
    options: [
      [
        'nothing',
        'Nothing of that user: the session ends, cached data and live subscriptions are dropped, and going back shows no protected screen.',
        'Safe on a shared device.',
      ],
      ['everywhere', 'Nothing, on any of their devices.', 'Strongest, and surprising.'],
      ['cache', 'Their cached data, for a quick return.', 'Fast, and private only on their own device.'],
      ['address', 'Their address, filled in.', 'Convenient, and tells who was here.'],
    ],
  },
  {
    key: 'credentials',
    title: 'Stored credentials',
    weight: 77,
    when: all(
      about(
        /\b(?:oauth|api keys?|refresh tokens?|(?:share|invite|invitation|unsubscribe) (?:links?|tokens?)|access tokens?)\b/i,
      ),
      kind('endpoint', 'data', 'ui'),
      not(on('cli')),
    ),
    risk: 'A stored or logged token is as good as a password, and a revoked one fails silently.',
    ask: 'How are the tokens of "{title}" kept?',
    options: [
      [
        'guarded',
        'With the least scope that works, and never in logs or readable by other users. Those that we only verify are random and stored hashed; those that we present are in protected storage. Each can be revoked.',
        'A leak of data is no leak of access.',
      ],
      ['vault', 'In a secrets manager.', 'Audited, and one more service.'],
      ['none', 'They are not kept; the user grants access each time.', 'Nothing to steal, and no background work.'],
      ['plain', 'As ordinary fields, behind the access rules.', 'Simplest, and backups hold them.'],
    ],
  },
  {
    key: 'personal-data.erasure',
    title: 'What erasure reaches',
    weight: 88,
    when: all(
      about(
        /\b(?:account|data) (?:\+ data )?(?:deletion|erasure)|\bdelet\w+ (?:their|my|an?|the) (?:own )?account|\berasure\b|\banonymi[sz]\w+|right to be forgotten/i,
      ),
      builds,
      writes,
    ),
    risk: 'Personal data survives in files, copies and other services, or the deletion dies half way with nobody able to retry.',
    ask: 'How far does the deletion go, and in what order?',
    options: [
      [
        'inventory',
        'Through a written list of every place that holds the data, files and outside services included. It can be resumed, removes the identity last, and strips the name from records that others or the law still need.',
        'Complete, and safe to repeat.',
      ],
      ['delayed', 'The same, after 30 days in which it can be cancelled.', 'Forgiving, and needs a job.'],
      [
        'anonymise',
        'Identifying fields are blanked, and all else stays.',
        'Reports hold; free text may still identify.',
      ],
      ['manual', 'A request goes to the {staff} role.', 'Least code, and slow.'],
    ],
  },
  {
    key: 'personal-data.telemetry',
    title: 'Personal data in reports',
    weight: 80,
    when: titled(/analytics|crash|sentry|telemetry|monitoring|tracing|\blogging\b|error (?:track|report)/i),
    risk: 'Names, addresses and tokens end up with an outside service.',
    ask: 'What may an event or a report contain?',
    options: [
      [
        'listed',
        'Only listed fields and an opaque user id; never names, contact details, free text, health data or tokens, and nothing that needs consent before it is given.',
        'Nothing to erase elsewhere.',
      ],
      ['scrubbed', 'Everything, less known sensitive keys.', 'Richer, and new fields leak.'],
      ['anonymous', 'No user id at all.', 'Most private, and harder to support.'],
      ['default', "Whatever the tool's defaults send.", 'No work, and no control.'],
    ],
  },
  {
    key: 'personal-data.consent',
    title: 'Record of consent',
    weight: 79,
    when: all(about(/\bconsent\w*/i), kind('endpoint', 'ui', 'data')),
    risk: 'Consent that is not recorded cannot be shown later, and one that is not checked changes nothing.',
    ask: 'How is consent kept and honoured?',
    options: [
      [
        'recorded',
        'It is never pre-ticked, is stored with its time and the version of its wording, and is checked {trusted} before the data is used.',
        'It can be proved and withdrawn.',
      ],
      ['log', 'Every grant and withdrawal goes in an append-only log.', 'Full history, and one more record.'],
      ['flag', 'One yes-or-no field.', 'Simple, and proves little.'],
      ['each', 'It is asked each time.', 'Always current, and tiresome.'],
    ],
  },
  {
    key: 'personal-data',
    title: 'Sensitive data',
    weight: 64,
    when: all(
      about(
        /\b(?:health data|medical|clinical|diagnos\w+|patients?|body measurements?|measurements?|date of birth|home address|phone numbers?|gps|precise location|personal (?:data|details))\b/i,
      ),
      builds,
      networked,
    ),
    stated: {
      label: /privacy|personal data|\bpii\b|\bphi\b/i,
      body: /^logs?\b[^.]*\b(?:no|never|only)\b|\bnever (?:reach|appear in|go to) (?:the )?logs/i,
      add: 'Personal data stays out of addresses, analytics and error messages too.',
    },
    risk: 'Sensitive values leak through logs, addresses and error reports.',
    ask: 'Where may the personal data of "{title}" appear?',
    options: [
      [
        'minimal',
        'Only in its own records and before people entitled to it; never in logs, addresses, analytics or error messages.',
        'One place to protect and erase.',
      ],
      ['encrypted', 'The same, and encrypted field by field.', 'Survives a leak, and cannot be searched.'],
      ['audited', 'The same, with every read recorded.', 'Accountable, and a large log.'],
      ['logs', 'Also in short-lived debug logs.', 'Easier support, and wider exposure.'],
    ],
  },
  {
    key: 'audit-trail',
    title: 'Trust in the trail',
    weight: 76,
    when: all(says(/\baudit (?:log|trail|entry|entries|event|row|record)s?\b|\bactivity log\b/i), builds),
    risk: 'A trail that is written apart from the change, or can be edited, proves nothing.',
    ask: 'When is an audit entry written, and who can change it?',
    options: [
      [
        'same',
        'In the same transaction as what it records, with the verified actor and the server’s time; the application cannot edit or remove it.',
        'No change without a trace.',
      ],
      ['trigger', 'By a trigger in the store.', 'Covers every writer, and knows less of who.'],
      ['after', 'Afterwards, in the background.', 'Never slows the action, and can be lost.'],
      ['external', 'To an outside log service.', 'Tamper-proof, and harder to query.'],
    ],
  },
  {
    key: 'privileged-client',
    title: 'Privileged credentials',
    weight: 78,
    when: all(about(/\b(?:service[ _-]role|secret key|admin (?:client|sdk|key))\b/i), networked),
    risk: 'A credential that bypasses access rules ends up in code that users download.',
    ask: 'What keeps the privileged credential away from users?',
    options: [
      [
        'module',
        'It lives in one server-only module that fails the build if client code imports it, and each use checks the caller first.',
        'A slip is caught before release.',
      ],
      ['scan', 'A check searches the built output for it.', 'Catches any route, and late.'],
      ['service', 'Only a separate service holds it.', 'Strongest, and one more service.'],
      ['naming', 'A naming convention.', 'No tooling, and no guarantee.'],
    ],
  },
];
