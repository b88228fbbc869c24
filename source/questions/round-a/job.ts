import { all, has, not, on, only, type Round } from '../rule.js';
import { access } from './access.js';
import * as topic from './topics.js';

const inPipeline = on('pipeline');

export const job: Round = [
  [
    {
      ...topic.pattern,
      key: 'pattern.one-off',
      when: has('one-off'),
      ask: 'How is "{title}" structured?',
      options: [
        [
          'dry-run',
          'A thin command over one function that can also run dry, reporting what it would do and changing nothing.',
          'It can be rehearsed on the real data.',
        ],
        ['staged', 'Rows go to a staging table first, and are moved from there.', 'Easy to inspect, and more steps.'],
        ['screen', 'An upload screen for staff.', 'No operator needed, and more to build.'],
        ['script', 'A throwaway script.', 'Quickest, and untested.'],
      ],
    },
    {
      ...topic.withAdded(topic.pattern, {
        label: /^(?:background|jobs?|queues?|workers?)\b|architect|business logic/i,
        body: /^(?:background (?:work|jobs)|jobs|anything slow)\b[^.;]{0,20}\b(?:goes|go|runs?|uses?)\b|business (?:logic|rules) (?:lives?|goes|belongs?)/i,
      }),
      key: 'pattern.job',
      ask: 'How is "{title}" structured?',
      options: [
        [
          'function',
          'A thin trigger over one function that takes the time and its inputs as arguments.',
          'Testable without a scheduler or a clock.',
        ],
        ['fan-out', 'One step finds the work and queues a task for each item.', 'Scales, and needs a queue.'],
        ['store', 'One set-based operation inside {store}.', 'Fast and atomic, and hard to observe.'],
        ['daemon', 'A long-running worker loop.', 'Low delay, and one more process.'],
      ],
    },
  ],
  [
    {
      ...topic.dataShape,
      key: 'data-shape.job',
      ask: 'What is one unit of work for "{title}"?',
      stated: {
        spec: topic.dataShape.stated?.spec,
        body: /\bjobs? (?:take|carry|receive|get)s? (?:only )?ids?\b|\bnatural key\b/i,
      },
      options: [
        [
          'keyed',
          'The unit of work is one item with a stable key; its current data is read when it is handled, not copied when it was scheduled.',
          'A late run never acts on old facts.',
        ],
        ['snapshot', 'A message that carries all its data.', 'No lookup, and it can be out of date.'],
        ['batch', 'A whole batch, handled as one.', 'Efficient, and one bad item spoils it.'],
        ['everything', 'The full data set, rebuilt each time.', 'Simple, and slower as data grows.'],
      ],
    },
  ],
  [
    {
      ...topic.state,
      key: 'state.job',
      ask: 'Where does "{title}" record what it has done?',
      stated: {
        spec: topic.drafted(/\b(?:record each|registers? a|marks? \w+ (?:as )?\w+ed|watermark|checkpoint)\b/i),
        most: 1,
        body: /\bbackground work is\b/i,
        add: 'Progress is stored durably, never only in memory.',
      },
      backing: topic.inTheStore,
      options: [
        [
          'store',
          'What is done can be told from {store} or from its own output, never only from memory, so that a restart can go on.',
          'A crash neither repeats nor skips work.',
        ],
        ['watermark', 'As one "done up to here" mark.', 'Tiny, and misses late arrivals.'],
        ['scheduler', "In the scheduler's own run history.", 'Nothing to build, and no detail.'],
        ['none', 'Nowhere: each run works it out afresh.', 'Right only if repeats are harmless.'],
      ],
    },
  ],
  [
    {
      ...topic.withAdded(topic.failure, {
        askedHere: /what (?:if|happens)[^?]*\b(?:fail|cannot|can['’]t)/i,
        add: 'A run with failures never reports plain success.',
        alone:
          'An item that fails is recorded and can be run again; independent items go on, and the run never reports plain success.',
      }),
      key: 'failure.job',
      ask: 'What happens when one item of "{title}" fails?',
      options: [
        [
          'isolate',
          'An item that fails is recorded and can be run again; independent items go on, and the run never reports plain success.',
          'One bad item neither blocks nor hides.',
        ],
        ['abort', 'The run stops and undoes its work.', 'Consistent, and one item blocks all.'],
        ['retry', 'It is retried with backoff within the run.', 'Rides out blips, and needs a limit.'],
        ['drop', 'It is logged and dropped.', 'Fine only for work that may be lost.'],
      ],
    },
  ],
  [
    {
      ...topic.empty,
      key: 'empty.pipeline',
      when: inPipeline,
      ask: 'What if a run finds no input?',
      options: [
        [
          'visible',
          'With no input it records a count of zero and leaves earlier output as it is; an unreachable source is a failure, not an empty run.',
          'An outage cannot pass for a quiet day.',
        ],
        ['fail', 'The run fails.', 'Nothing is missed, and quiet days alarm.'],
        ['wait', 'It waits for input until a deadline.', 'Suits late sources, and holds a slot.'],
        ['write', 'It writes an empty result.', 'Later steps run, and good data may be replaced.'],
      ],
    },
    {
      ...topic.empty,
      key: 'empty.job',
      ask: 'What if a run finds nothing to do?',
      options: [
        [
          'log',
          'Finding nothing to do, or its work already done, is no error, and it then sends and changes nothing.',
          'An idle run and a dead job look different.',
        ],
        ['silent', 'It ends without a trace.', 'Quiet logs, and a dead job goes unseen.'],
        ['warn', 'It warns after several empty runs.', 'Catches a broken query, and needs a count.'],
        ['report', 'It sends a "nothing today" message.', 'Reassuring, and soon ignored.'],
      ],
    },
  ],
  [
    {
      ...topic.withAdded(topic.validation, {
        askedHere: /malformed|bad rows/i,
        body: /\bbad (?:data|rows|records)\b/i,
      }),
      key: 'validation.job',
      ask: 'What does "{title}" check before it acts on an item?',
      options: [
        [
          'recheck',
          'Just before acting it checks that the item is well formed and still qualifies; one that does not is left alone, with the reason recorded.',
          'It never acts on what changed meanwhile.',
        ],
        ['upfront', 'The whole batch first; one bad item stops it.', 'All or nothing.'],
        ['repair', 'It repairs what it can with defaults.', 'More gets through, and faults are hidden.'],
        ['trust', 'Nothing: the producer has checked.', 'Least code.'],
      ],
    },
  ],
  [
    {
      ...topic.performance,
      key: 'performance.job',
      ask: 'How must "{title}" scale?',
      stated: { spec: topic.performance.stated?.spec, body: /\bnever (?:hold|load)\b[^.;]{0,30}\bmemory\b/i },
      options: [
        [
          'batches',
          'A run reads only the work that it is for; where that can be many items it takes them in bounded batches, so memory stays flat as data grows.',
          'Ten times the data only takes longer.',
        ],
        ['memory', 'It loads everything at once.', 'Simplest, until the data grows.'],
        ['parallel', 'Items run in parallel, up to a limit.', 'Faster, and order is lost.'],
        ['throttled', 'It paces itself to spare live traffic.', 'Gentle, and slower.'],
      ],
    },
  ],
  only(all(has('access'), not(has('one-off'))), access),
  [topic.touches],
  [
    {
      key: 'schedule',
      title: 'Schedule',
      weight: 62,
      ask: 'What starts "{title}"?',
      stated: {
        spec: topic.required(
          /\b(?:nightly|hourly|once an? (?:minute|hour|day|night|week|month)|daily (?:at|asset|job|run)|weekly \w+|(?<=^|^at )\d\d:\d\d|every (?:\w+ )?(?:second|minute|hour|day|night|morning|week)s?|(?:each|every) (?:night|morning|evening|month|(?:mon|tues|wednes|thurs|fri|satur|sun)day)|one \w+ a (?:day|week|month)|cron|polls|poll(?= for)|one-off|timer|triggered|(?:started|dispatched|queued|enqueued) (?:by|when|on|after)|when the network|(?<!retr\w+ )on failure)\b/i,
        ),
        askedHere: /how (?:often|are \w+ scheduled)/i,
      },
      prefer: ({ feature, text, traits }) =>
        traits.has('one-off')
          ? 'manual'
          : /schedul|remind|nightly|hourly|daily|weekly|morning|digest|cron|periodic|\bevery\b/i.test(text)
            ? undefined
            : /notif|alert|push|webhook|consumer|fan-out|transcod|convert|thumbnail|e-?mail/i.test(feature.title)
              ? 'event'
              : undefined,
      options: [
        [
          'cron',
          "The project's scheduler, often enough to meet every time that the spec names, at an interval kept in configuration.",
          'Predictable, and easy to rerun.',
        ],
        [
          'event',
          'The event that it reacts to, once that event is committed.',
          'Prompt, and never for a change that was undone.',
        ],
        ['queue', 'Messages on a queue.', 'Absorbs bursts, and needs a queue.'],
        ['manual', 'Only a person, with a documented command.', 'Full control, and easy to forget.'],
      ],
    },
  ],
  [
    {
      key: 'max-time',
      title: 'Max execution time',
      weight: 45,
      ask: 'How long may one run take?',
      stated: topic.timeLimit,
      options: [
        [
          'bounded',
          'A configured limit, well above a measured normal run and below any interval between runs; at the limit it stops and reports what is left.',
          'A hung run is noticed, and runs never pile up.',
        ],
        ['minute', 'One minute; the rest waits for the next run.', 'Fits any host, and may fall behind.'],
        ['hour', 'One hour.', 'Roomy, and a hang costs an hour.'],
        ['none', 'No limit.', 'Never cut short, and may hang unseen.'],
      ],
    },
  ],
];
