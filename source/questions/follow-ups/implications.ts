import { about, all, answered, answerSays, any, not, type Rule } from '../rule.js';

const isCached = any(answered('state', 'cache'), answerSays('state', /\b(?:redis|memcached)\b/i));

export const implications: readonly Rule[] = [
  {
    key: 'value:attempts',
    title: 'Retry limit',
    when: any(answered('failure', 'retry'), answerSays('failure', /\bretr(?:y|ies)\b(?![^.]*\d)/i)),
    why: 'You chose to retry, and a retry needs a limit.',
    ask: 'How many attempts, how far apart, and what happens after the last?',
    options: [
      [
        '5',
        'Five attempts with doubling, jittered waits, only for failures that can pass; after that the work is kept, shown as failed and can be run again.',
        'Rides out a blip, and loses nothing.',
      ],
      ['3', 'Three attempts, a second apart, then an error.', 'Fails fast.'],
      [
        'day',
        'For 24 hours at growing intervals, then a dead-letter queue.',
        'Outlasts an outage, and results come late.',
      ],
      ['once', 'One immediate retry.', 'Simplest, and covers little.'],
    ],
  },
  {
    key: 'client-injection',
    title: 'Cache client',
    when: all(answered('pattern', 'service'), isCached),
    why: 'A service class that uses a cache must get its client from somewhere.',
    ask: 'Is the cache client injected or imported?',
    options: [
      ['injected', 'One shared client, passed to the constructor.', 'Tests can swap it.'],
      ['imported', 'Imported from a module that holds one instance.', 'Less wiring, and tests must patch it.'],
      ['request', 'Created for each request.', 'Isolated, and slow.'],
      ['repository', 'Hidden inside the data-access layer.', 'The service never sees it.'],
    ],
  },
  {
    key: 'cache-invalidation',
    title: 'Cache invalidation',
    when: isCached,
    why: 'You chose a cache, and a cache goes stale.',
    risk: 'A cached value can outlive the data or the permission behind it.',
    ask: 'When is a cached value dropped?',
    options: [
      [
        'write',
        'After each committed write, with a five-minute expiry as a backstop; the key includes whoever may see the value.',
        'Fresh, and never shown to the wrong user.',
      ],
      ['expiry', 'By expiry alone.', 'Simplest, and stale meanwhile.'],
      ['through', 'Each write updates it.', 'Always warm, and two writes can race.'],
      ['version', 'Never: the key holds a version.', 'No invalidation, and needs eviction.'],
    ],
  },
  {
    key: 'roles',
    title: 'Roles',
    when: all(
      answered('access-control', 'role-based'),
      ({ project }) => project.roles.filter((role) => role !== 'user').length < 2,
    ),
    why: 'You chose role-based access, and the project defines no roles yet.',
    ask: 'Which roles exist?',
    options: [
      [
        'two',
        'Administrator and member; new accounts are members, and only an administrator changes a role.',
        'The fewest that work.',
      ],
      ['three', 'Administrator, editor and viewer.', 'Adds read-only access.'],
      ['owner', 'Owner, administrator and member.', 'Separates ownership from management.'],
      ['custom', 'Roles that administrators define from permissions.', 'Flexible, and much to build.'],
    ],
  },
  {
    key: 'role-grant',
    title: 'Who holds the permission',
    when: all(
      answered('access-control', 'role-based'),
      ({ project }) => project.roles.filter((role) => role !== 'user').length >= 2,
    ),
    why: 'You chose a role-based permission, so it must be granted to someone.',
    ask: 'Which roles may use "{title}" at first?',
    options: [
      ['named', 'Those that its assertions name, and no other.', 'Nobody gains a right by accident.'],
      ['staff', 'Only the {staff} role.', 'Tight, and others must ask.'],
      ['all', 'Every role.', 'Open until someone narrows it.'],
      ['none', 'None until it is granted.', 'Safe, and unusable at first.'],
    ],
  },
  {
    key: 'sanitizer',
    title: 'Sanitizer',
    when: any(answered('validation', 'sanitize'), answerSays('validation', /\bsaniti[sz]e/i)),
    why: 'You chose to sanitize rich text, and that needs a tool and a list.',
    risk: 'Home-made sanitizing lets script through.',
    ask: 'What sanitizes the text, and when?',
    options: [
      [
        'render',
        "A maintained allow-list sanitizer for the project's language, applied to the final HTML each time it is rendered; the source is stored as typed.",
        'A later fix covers old text too.',
      ],
      ['save', 'An allow-list sanitizer, once, on save.', 'Cheap reads, and old text keeps old holes.'],
      ['no-html', 'A markdown renderer with raw HTML off and link schemes checked.', 'Nothing more to install.'],
      ['custom', 'A small allow-list of our own.', 'No dependency, and easy to get wrong.'],
    ],
  },
  {
    key: 'consistency',
    title: 'Consistency of copies',
    when: any(
      answered('data-shape', 'denormalized'),
      answered('state', 'materialized'),
      answerSays('data-shape', /denormali/i),
    ),
    why: 'Your answers keep a copy of data, and copies drift.',
    risk: 'A stored copy can disagree with its source.',
    ask: 'How closely must the copy follow its source?',
    options: [
      [
        'transaction',
        'It changes in the same transaction, and a rebuild can recompute it from the source.',
        'Never wrong, and repairable.',
      ],
      ['trigger', 'A trigger in the store keeps it.', 'Covers every writer, and is hard to see.'],
      ['eventual', 'Within seconds, through a background task.', 'Fast writes, and briefly stale.'],
      ['nightly', 'It is rebuilt each night.', 'Simple, and a day behind.'],
    ],
  },
  {
    key: 'queue-delivery',
    title: 'Queue delivery',
    when: any(answered('pattern', 'queue', 'fan-out'), answered('failure', 'queue'), answered('schedule', 'queue')),
    why: 'You chose a queue, and a queue may deliver twice or never.',
    risk: 'Queued work can be lost in a crash or run twice.',
    ask: 'What does the queue promise?',
    options: [
      [
        'least-once',
        'At least once: the task is stored with the change that causes it, and handling it twice has one effect.',
        'Nothing is lost or doubled.',
      ],
      ['most-once', 'At most once.', 'No duplicates, and a crash loses work.'],
      ['ordered', 'In order for each record, one at a time.', 'Predictable, and one failure blocks the rest.'],
      ['memory', 'Best effort, in memory.', 'No service to run, and a restart empties it.'],
    ],
  },
  {
    key: 'optimistic-undo',
    title: 'Undoing an optimistic change',
    when: all(answered('loading', 'optimistic'), not(about(/optimistic/i))),
    why: 'You chose to show results before they are stored.',
    ask: 'What happens on screen when the write then fails?',
    options: [
      [
        'revert',
        'That change alone is taken back, whether the call returned an error or threw, and a message says so.',
        'The screen never keeps a lie.',
      ],
      ['reload', 'Everything is fetched again.', 'Simple, and other pending changes flicker.'],
      ['mark', 'It stays, marked as unsaved, with a retry.', 'Nothing typed is lost.'],
      ['queue', 'It is retried in the background.', 'Seamless, and may fail much later.'],
    ],
  },
  {
    key: 'event-history',
    title: 'Reading the event log',
    when: answered('data-shape', 'events'),
    why: 'You chose an append-only log, so the current state must be derived.',
    ask: 'How is the current state worked out?',
    options: [
      [
        'fold',
        'By replaying one record’s events in the order of a stored sequence number.',
        'Always right, and slower as history grows.',
      ],
      ['projection', 'From a projection updated in the same transaction.', 'Fast reads, and two things to keep.'],
      ['snapshot', 'From periodic snapshots plus later events.', 'Scales, with more machinery.'],
      ['latest', 'Each event carries the whole state.', 'Simple, and bulky.'],
    ],
  },
];
