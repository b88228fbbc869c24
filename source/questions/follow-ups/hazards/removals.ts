import { about, all, any, builds, kind, networked, not, type Rule, standalone, titled } from '../../rule.js';

/** Deleting, revoking and merging. */
export const removalHazards: readonly Rule[] = [
  {
    key: 'deletion.announced',
    title: 'Deletion that others must see',
    weight: 90,
    when: all(
      about(/soft[ -]?delet|\bdeleted\b/i),
      about(
        /\breal-?time\b|\blive (?:views?|updates?)|\bsubscri(?:bers?|ption)\b[^.]{0,30}\b(?:table|channel|changes)/i,
      ),
      builds,
    ),
    challenges: /(?:deleted_at is null|deleted\b[^.]*\bfiltered out)[^.]*real-?time|real-?time[^.]*deleted_at is null/i,
    risk: 'A read policy or filter that hides deleted rows also hides the event that reports the deletion.',
    ask: 'How do other viewers learn that a {thing} was deleted?',
    options: [
      [
        'broadcast',
        'By an explicit event, carrying only its id, that does not depend on being allowed to read the deleted row; a test with a second, real subscriber proves it.',
        'It vanishes everywhere, and nothing leaks.',
      ],
      [
        'tombstone',
        'Deleted rows stay readable as empty tombstones.',
        'The usual update arrives; every query must filter.',
      ],
      ['refetch', 'A change on the parent makes viewers fetch again.', 'Simple, and more reads.'],
      ['reload', 'At their next reload.', 'No work, and not live.'],
    ],
  },
  {
    key: 'deletion.access',
    title: 'What removal revokes',
    weight: 83,
    when: all(
      any(
        titled(/\b(?:remov\w+|revok\w+|deactivat\w+|suspend\w*|ban|offboard\w*)\b/i),
        about(/\bcan (?:\w+ (?:an? \w+ )?or )?(?:deactivate|suspend|ban)\b/i),
      ),
      about(/\b(?:member|user|staff|role|access|account|key|token|sync)s?\b/i),
      kind('endpoint', 'ui'),
      networked,
      not(standalone),
    ),
    risk: 'Someone who was removed keeps access through a session, a cached role or a live connection.',
    ask: 'When does a removal or suspension take effect for whoever loses access?',
    options: [
      [
        'next',
        'At once: each request reads the current records or, where the stack keeps rights in a token, their tokens are revoked. What they created stays. A test reuses their old session.',
        'Removed means removed.',
      ],
      [
        'kill',
        'At once: all their sessions and connections are ended.',
        'Strongest, and signs them out of everything.',
      ],
      ['expiry', 'When their token expires.', 'No lookup, and a gap until then.'],
      ['scheduled', 'At a date that is chosen on removal.', 'Allows a handover, and needs a job.'],
    ],
  },
  {
    key: 'deletion',
    title: 'What deletion reaches',
    weight: 73,
    when: all(
      titled(/\b(?:delet\w+|archiv(?:e|ing)|retir\w+|trash)\b/i),
      kind('endpoint', 'ui'),
      networked,
      not(titled(/account|erasure|google|event on/i)),
    ),
    risk: 'A deleted record still shows in a count or a search, still grants access, or leaves its children dangling.',
    ask: 'What else must change when a {thing} is removed?',
    options: [
      [
        'everywhere',
        'It is removed in the way that its own schema supports, and leaves every active list, count, search and link; records that point to it neither break nor vanish by accident.',
        'No ghost, and no collateral loss.',
      ],
      ['cascade', 'Everything that belongs to it goes too.', 'Tidy, and cannot be undone.'],
      ['refuse', 'Removal is refused while anything points to it.', 'Safe, and tedious.'],
      ['trash', 'It waits in a trash for 30 days.', 'Forgiving, and needs a purge.'],
    ],
  },
  {
    key: 'merge',
    title: 'Merging records',
    weight: 84,
    when: all(titled(/\bmerg(?:e|ing)\b|\bde-?duplicat/i), kind('endpoint', 'ui'), networked),
    risk: 'A merge drops the values or the children of the record that loses.',
    ask: 'What survives when two records become one?',
    options: [
      [
        'keep',
        'Everything that pointed to either now points to the survivor; where values differ, the spec’s rule decides, or else the survivor keeps its own. What the other record held is kept, with who merged it and when, even if the spec removes its row.',
        'Nothing is lost, and a mistake can be traced.',
      ],
      ['newest', 'The newer value of each field.', 'Automatic, and sometimes wrong.'],
      ['survivor', 'Only the values of the survivor.', 'Simple, and loses data.'],
      ['link', 'Both stay, linked and shown as one.', 'Reversible, and every query must know.'],
    ],
  },
];
