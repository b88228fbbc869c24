import { about, all, builds, kind, not, on, type Rule, titled } from '../../rule.js';

const ofDevices = about(/\b(?:readings|sensors?|probes?|trackers?|telemetry)\b(?! (?:the|an?|of|list|time|order)\b)/i);
const takesIn = titled(/\b(?:ingest\w*|intake|decod\w+)\b/i);

export const readingHazards: readonly Rule[] = [
  {
    key: 'implausible-reading',
    title: 'A reading that cannot be true',
    weight: 81,
    when: all(
      takesIn,
      about(
        /\b(?:sensors?(?! (?:polls|watches|detects|picks|checks|fires))|probes?|trackers?|telemetry|gps|temperatures?)\b/i,
      ),
      builds,
    ),
    risk: 'A broken sensor or a reset clock gives values that are stored as true and spoil every total.',
    ask: 'What happens to a reading with an impossible value or time?',
    options: [
      [
        'flagged',
        'It is set aside or marked, as the spec treats other bad input, and the rest of its batch goes on. It is never taken for zero or for a real value.',
        'Faults show, and figures stay clean.',
      ],
      ['dropped', 'It is dropped and counted.', 'Clean data, and no evidence.'],
      ['clamped', 'It is moved to the nearest possible value.', 'No gaps, and invented data.'],
      ['stored', 'It is stored like any other.', 'Simplest, and every reader must cope.'],
    ],
  },
  {
    key: 'late-readings',
    title: 'Readings that come late',
    weight: 80,
    when: all(
      ofDevices,
      kind('job'),
      not(on('pipeline')),
      about(/\b(?:totals?|roll-?ups?|aggregat\w+|averages?|summar\w+|checkpoints?)\b/i),
    ),
    risk: 'A reading arrives after its period was worked out, and is never counted.',
    ask: 'What if readings arrive late or out of order?',
    options: [
      [
        'redo',
        'New readings are found by when they arrived and ordered by when they were taken; a period that one falls in is worked out again.',
        'The result does not depend on delivery.',
      ],
      ['wait', 'A period is closed after a fixed wait.', 'Final figures, and later readings are lost.'],
      ['manual', 'A person starts a rebuild.', 'No machinery, and somebody must notice.'],
      ['ignored', 'They are stored and not counted.', 'Simplest, and totals run low.'],
    ],
  },
  {
    key: 'alert-repeats',
    title: 'A condition that lasts',
    weight: 81,
    when: all(
      titled(/\b(?:alerts?|alarms?|low (?:balance|stock))\b/i),
      about(/\b(?:thresholds?|limits?|below|above|exceeds?)\b/i),
      kind('job'),
    ),
    stated: {
      spec: /\b(?:at most|only|no more than) (?:one|once)\b|\bnot (?:\w+ )?again\b|\bonce (?:an?|per|for each)\b/i,
    },
    risk: 'Every run raises the same alert again, and people learn to ignore them all.',
    ask: 'What if the condition still holds at the next run?',
    options: [
      [
        'once',
        'Unless the spec asks for repeats, nothing new is raised for that subject and rule until the condition has cleared and come back.',
        'One alert for one problem.',
      ],
      ['interval', 'It is repeated at a set interval.', 'Hard to miss, and noisy.'],
      ['digest', 'All that still hold go into a daily summary.', 'Quiet, and slow.'],
      ['each', 'Each run raises one.', 'No state, and a flood.'],
    ],
  },
];
