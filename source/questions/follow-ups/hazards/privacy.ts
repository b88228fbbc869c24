import {
  about,
  all,
  any,
  builds,
  does,
  inLibrary,
  isTelemetry,
  kind,
  networked,
  not,
  on,
  type Rule,
  says,
  titled,
  writes,
} from '../../rule.js';

/** Personal data, and the record of who did what. */
export const privacyHazards: readonly Rule[] = [
  {
    key: 'personal-data.erasure',
    title: 'What erasure reaches',
    weight: 88,
    when: all(
      about(
        /\b(?:account|data) (?:\+ data )?(?:deletion|erasure)|\b(?:delet|clos)\w+ (?:their|my|an?|the) (?:own )?account|\berasure\b|\banonymi[sz](?!ed (?:export|cop|data|dump|sample|extract))\w+|right to be forgotten/i,
      ),
      // An account may be closed and kept.
      about(/\b(?:delet|eras|anonymi[sz]|forg[eo]t|purg|wip)\w+|\bremoves?\b[^.;]{0,30}\bdata\b/i),
      builds,
      writes,
    ),
    risk: 'Personal data survives in files, copies and other services, or the deletion dies half way with nobody able to retry.',
    ask: 'How far does the deletion go, and in what order?',
    options: [
      [
        'inventory',
        'As far as the spec has it go, through a written list of every place under our control that holds that data, files included. It can be resumed, and any removal of the identity comes last; what others or the law still need is kept, without the name wherever that is allowed.',
        'Complete, and safe to repeat.',
      ],
      [
        'delayed',
        'Through every place that holds the data, after 30 days in which it can be cancelled.',
        'Forgiving, and needs a job.',
      ],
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
    when: all(
      any(all(isTelemetry, not(on('pipeline')), not(all(on('cli'), titled(/metrics/i)))), titled(/\blogging\b/i)),
      not(all(kind('ui', 'data'), not(about(/\b(?:track|sends?|events?|sdk)\b/i)))),
    ),
    risk: 'Names, addresses and tokens end up with an outside service.',
    ask: 'What may a log line, an event or a report contain?',
    options: [
      [
        'listed',
        'Only listed fields and, where the project allows one, an opaque user id; never names, contact details, free text, health data or tokens, and nothing that needs consent before it is given.',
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
    when: all(
      about(/\bconsent(?:ed|ing|s to)?\b/i),
      not(about(/\boauth\b|\bconsent screen\b/i)),
      kind('endpoint', 'ui', 'data'),
      any(
        does('consent'),
        about(
          /\b(?:privacy|data|marketing|photos?|cookies?|gdpr|health|newsletter|shar\w+|track\w+|analytics|wording)\b/i,
        ),
      ),
    ),
    risk: 'Consent that is not recorded cannot be shown later, and one that is not checked changes nothing.',
    ask: 'How is consent kept and honoured?',
    options: [
      [
        'recorded',
        'Where it is asked for, it is never pre-ticked, and is stored with its time and the version of its wording; where it is relied on, the stored answer is checked {trusted} first.',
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
        /\b(?:health data|medical|allerg(?:y|ies)|clinical|diagnos\w+|patients?|body measurements?|(?:client|customer|member|their|own)\S* measurements?|date of birth|home address|phone numbers?|gps|precise location|personal (?:data|details))\b/i,
      ),
      builds,
      networked,
      not(inLibrary),
    ),
    stated: {
      label: /privacy|personal data|\bpii\b|\bphi\b/i,
      body: /^logs?\b[^.]*\b(?:no|never|only)\b|\bnever (?:reach|appear in|go to) (?:the )?logs/i,
      add: 'Personal data stays out of {searching?|our own URLs, }analytics and error messages too.',
    },
    risk: 'Sensitive values leak through logs, addresses and error reports.',
    ask: 'Where may the personal data of "{title}" appear?',
    options: [
      [
        'minimal',
        'Only in its own records and before people entitled to it; never in logs, {searching?|our own URLs, }analytics or error messages.',
        'One place to protect and erase.',
      ],
      [
        'encrypted',
        'Only in its own records, encrypted field by field, and never in logs.',
        'Survives a leak, and cannot be searched.',
      ],
      [
        'audited',
        'Only in its own records and never in logs, with every read recorded.',
        'Accountable, and a large log.',
      ],
      ['logs', 'In its own records, and in short-lived debug logs.', 'Easier support, and wider exposure.'],
    ],
  },
  {
    key: 'audit-trail',
    title: 'Trust in the trail',
    weight: 76,
    when: all(
      says(/\baudit (?:log|trail|entry|entries|event|row|record)s?\b|\bactivity log\b/i),
      builds,
      networked,
      any(writes, kind('data', 'library')),
    ),
    risk: 'A trail that is written apart from the change, or can be edited, proves nothing.',
    ask: 'When is an audit entry written, and who can change it?',
    options: [
      [
        'same',
        'In the same transaction as what it records, with the verified actor and the server’s time; nothing edits it, and only a retention rule that the project states removes it.',
        'No change without a trace.',
      ],
      ['trigger', 'By a trigger in the store.', 'Covers every writer, and knows less of who.'],
      ['after', 'Afterwards, in the background.', 'Never slows the action, and can be lost.'],
      ['external', 'To an outside log service.', 'Tamper-proof, and harder to query.'],
    ],
  },
];
