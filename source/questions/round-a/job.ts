import { isNoOtherSize } from '../../recommend/sizes.js';
import { anyOf } from '../../recommend/words.js';
import { sure } from '../../weighing/doings.js';
import * as run from '../fitted/runs.js';
import { all, any, does, has, not, on, only, type Round, says, titled } from '../rule.js';
import type { Claim, Subject } from '../subject.js';
import { access } from './access.js';
import { budget, constrains, drafted, limitsTime, remarked, required } from './claims.js';
import { emptyCase, failingCase, triggers } from './premises/cases.js';
import { runner } from './premises/means.js';
import { badRows, gaps, missingInput, progress, runTime, setbacks } from './premises/runs.js';
import { size } from './premises/size.js';
import { givesShape } from './shapes.js';
import * as topic from './topics.js';

const inPipeline = on('pipeline');

/** That a job may be repeated does not say what a failure does. A premise quotes it with the link. */
const onlyRepeatable =
  /^(?!.*\b(?:fail|retr|attempt|tries))[^.;]{0,70}\b(?:safe to (?:run|repeat)(?: twice| again)?|run twice|idempotent)\.?$/;

/** An assertion may mention a run in passing, so it speaks only where the draft names no trigger. */
const startsRun =
  (...wordings: RegExp[]) =>
  (claim: Claim, { claims, traits }: Subject) => {
    const names = required(...wordings);
    return (
      names(claim) &&
      (!claim.id ||
        (!traits.has('one-off') &&
          /\d:\d\d|\b(?:every|each|once an?|an? (?:day|week|month)|nightly|hourly|daily|weekly|monthly)\b/i.test(
            claim.text,
          ) &&
          !/\b(?:for|in|of) (?:each|every)\b/i.test(claim.text) &&
          !claims.some((other) => !other.id && names(other))))
    );
  };

/** "Record the distance" says what a job makes, and not how it knows what is done. */
const remembersWork =
  /\b(?:cursor|watermark|checkpoint|manifest|ledger|register|log(?:s|ged)?|mark(?:s|ed|er)?|remember\w*|status|state|outcome|progress|sent|done|already|twice|again|resum\w+|tables?|rows?|stamp\w*|last|history|audit|stored?|saved?|kept|keeps?|(?:each|every|the) (?:run|attempt|file|delivery|fetch))\b|_at\b|`/i;

const saysWhen =
  /\d|\b(?:hour|da(?:y|ily)|night|week|month|quarter|year|annual|morning|evening|minute|second|every|each|when|after|before|ahead|once|upon|on\b|as soon|run|schedul|cron|trigger|queue|enqueu|start|poll|watch|sensor|command|hand|launch|script|job|task|worker|consum|listen|timer|sweep|period|background|demand|dispatch)|day\b|`/i;

const maxTime = {
  title: 'Max execution time',
  weight: 45,
  stated: {
    spec: (claim: Claim) => limitsTime(claim) || required(/\b(?:time|execution|duration) limit\b/i)(claim),
    // How soon a run starts is no limit on its length.
    passesOver: ({ text }: Claim) => /\b(?:starts?|begins?)\b[^.;]{0,30}\bwithin\b/i.test(text),
  },
};

/** What only the clock starts has nobody to refuse. */
const hasCallers = any(
  ({ chanceOf }) => chanceOf('timer') < sure,
  says(
    /\b(?:(?:run|started|triggered) (?:by hand|manually)|on (?:request|demand)|routes?|endpoints?|secret|40[13]|buttons?|links?|can|may)\b/i,
  ),
);

export const job: Round = [
  [
    {
      ...topic.withAdded(topic.pattern, {
        add: 'It can be rehearsed on the real input without changing the live data.',
      }),
      key: 'pattern.one-off',
      when: has('one-off'),
      ask: 'How is "{title}" built, and with what?',
      options: [
        [
          'dry-run',
          'A thin entry point over one function, which can be rehearsed on the real input without changing the live data.',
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
        except:
          /\bfail(?:s|ures)?\b|\bexhausts\b|\bretr(?:y|ies) \w+ times\b|\bruns? twice\b|^(?:payloads|(?:job )?arguments)\b|^(?:jobs|tasks) (?:carry|take|get) ids|^[^.;]{0,40}\b(?:needs?|requires?|checks?)\b[^.;]{0,30}\b(?:secret|token)\b/i,
        stack: /^(?:background(?: work| jobs)?|jobs|queues?|workers?|orchestration|scheduling)$/i,
        body: anyOf(
          topic.placesLogic,
          /^(?:background (?:work|jobs)|jobs|anything slow)\b[^.;]{0,20}\b(?:goes|go|runs?|uses?|is an?)\b|^(?:dag files|jobs|tasks) (?:only |are thin|stay thin)|^transforms are\b|^scheduled work is\b|\bfor scheduled work\b|^\w+ orchestrates\b/,
        ),
      }),
      key: 'pattern.job',
      premises: runner,
      fitted: run.build,
      ask: 'How is "{title}" built, and with what?',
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
      fitted: run.unit,
      ask: 'What does "{title}" read or carry, and what is one unit of its work?',
      stated: {
        passesOver: ({ text }) =>
          /\b(?:tab|screen|page|tap|form|shows?|prints?|client|step|command)\b|^(?:runs?|scheduled?)\b[^.;]{0,40}\d:\d\d\.?$/i.test(
            text,
          ),
        spec: (claim, subject) =>
          givesShape(claim, subject) || drafted(/\bone (?:task|job|message|file|email) (?:per|for each)\b/i)(claim),
        body: /\b(?:jobs?|tasks?|messages|payloads?|events?|job arguments) (?:hold|take|carry|carrie|receive|get)s? (?:only )?ids?\b|^enqueue\b.*\bpass ids\b/i,
        add: 'Each unit of work has a stable key.',
        // A sweep finds its own work, and is handed nothing.
        holds: (_, { text }) =>
          !/\b(?:every|each) (?:\w+ )?(?:minute|hour|night|day)s?\b|\b(?:nightly|hourly|sweep)\b/i.test(text),
        takesFitted: true,
      },
      options: [
        [
          'keyed',
          'Each unit of work, such as one record, file or day, has a stable key, and is read as it stands when the run takes it up.',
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
      ...topic.withAdded(topic.state, {
        spec: drafted(
          /\b(?:record each|registers? a|marks? (?!them failed)\w+ (?:as )?\w+ed|mark (?:them |it )?(?:sent|done)|remember the|watermark|checkpoint|manifest|record [\w ]{3,30} in `)/i,
        ),
        most: 1,
        passesOver: ({ text }) => !remembersWork.test(text),
        body: /\bbackground work is\b|\bwork out what is due from\b/i,
        // A log is for people to read, and a run never resumes from it.
        holds: ({ label, text }) => !/\blog(?:s|ging|ged)?\b/i.test(`${label} ${text}`),
        add: 'Progress is stored durably, never only in memory.',
      }),
      key: 'state.job',
      premises: progress,
      fitted: run.progress,
      ask: 'Where does "{title}" record what it has done?',
      options: [
        [
          'store',
          'In the data that it works on or in its own output, never only in memory, so that a restart loses nothing.',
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
        spec: topic.failsUnwatched,
        askedHere: /what (?:if|happens)[^?]*\b(?:fail|cannot|can['’]t)/i,
        body: /\bfailures retry\b|\ba fail(?:ing|ed) (?:message|job|task)\b|^jobs\b[^.;]{0,70}\b(?:re)?tried\b|\b(?:jobs?|tasks?|messages?)\b[^.;]{0,30}\b(?:fails?|exhausts?)\b|\btransient errors are retried|\b(?:attempts|tries),? (?:with |and )?back(?:ing )?-?off|\bfails the (?:run|task|job)\b/i,
        // A load that is run by hand may have to go in whole or not at all.
        holds: ({ text }, { traits }) =>
          !traits.has('one-off') || !/\b(?:carr(?:y|ies) on|the rest|retr\w+)\b/i.test(text),
        except: anyOf(topic.failure.stated?.except, onlyRepeatable),
        // A rule for what a caller is told says nothing where there is no caller.
        needs: /\b(?:jobs?|tasks?|runs?|retr\w+|attempts|workers?|messages? that|dead[ -]letter|queue\w*)\b/i,
        add: 'What failed is recorded, is never reported as done, and is run again only where that is safe.',
      }),
      key: 'failure.job',
      premises: [...failingCase, ...setbacks],
      fitted: run.setbacks,
      ask: 'What happens when part of "{title}" fails?',
      options: [
        [
          'isolate',
          'What failed is recorded, is never reported as done, and is run again only where that is safe. {whole?Unless the spec has it go in whole or not at all, items|Items} that stand alone go on; a result that must be whole is not handed on in part.',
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
      premises: [...emptyCase, ...missingInput, ...only(any(run.works.fetching, does('totals')), gaps)],
      when: all(inPipeline, not(run.works.purging)),
      ask: 'What if a run finds no input?',
      options: [
        [
          'visible',
          'Input that was due and has not come is reported as missing, never taken for zero, and empties no earlier output; having nothing to work on because nothing is due is an ordinary result.',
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
      premises: emptyCase,
      fitted: run.idleness,
      ask: 'What if a run finds nothing to do?',
      options: [
        [
          'log',
          'Having nothing due is no error; input that should have come and has not is reported, never taken for nothing to do.',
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
        spec: (claim, subject) =>
          constrains(claim, subject) ||
          required(
            /\b(?:reminders?|emails?|messages?) (?:stop (?:when|once)|go only to)\b|\b(?:is|are) never (?:purged|chased|reminded|sent|billed|deleted)\b|\bunless they have opted out\b|^(?:it )?(?:skips?|re-?checks?) |^leave [\w ]{3,30} alone\b|\bis never \w+ (?:out )?twice\b|^nobody is (?:reminded|sent|emailed|assigned)\b|^no \w+ (?:is sent|is raised|goes out) (?:for|when|to|after)\b|\bchecked again\b|^(?:abandon|discard|abort)s? (?:an?|the) \w+ (?:if|whose|when)\b|\b(?:is|are) left alone\b|, and (?:none for|an? \w+ one never is)\b/i,
          )(claim),
        askedHere: /malformed|bad rows/i,
        needs: /\b(?:rows?|records?|data|files?)\b/i,
        label: undefined,
        body: /^bad (?:data|rows|records)\b/i,
        add: 'The check is made just before acting, and the reason for any refusal is recorded.',
      }),
      key: 'validation.job',
      premises: badRows,
      fitted: run.precautions,
      ask: 'What does "{title}" check before it acts?',
      options: [
        [
          'recheck',
          'Just before acting it checks that the conditions in the draft still hold; where one does not, the reason is recorded.',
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
      premises: size,
      ask: 'How must "{title}" scale?',
      stated: {
        spec: (claim) =>
          required(budget, /\bin (?:batches|chunks)\b|\bconcurrency is\b/i)(claim) ||
          remarked(
            /^(?:about|around|roughly|up to|some) (?:[\d.]+ (?:million|billion|thousand)|\d+,\d{3}[\d,]*) [a-z]+s\b|\ballows [\d,]+ \w+ (?:an?|per) (?:second|minute|hour)|^stay (?:within|under)\b[^.;]{0,40}\b(?:rate limit|cap)\b/i,
          )(claim),
        holds: isNoOtherSize,
        add: 'Where the work can be large it is taken in bounded batches{memory?, unless the project has chosen to hold it in memory}.',
      },
      options: [
        [
          'batches',
          'A run reads only the work that it is for; where that can be many items it takes them in bounded batches{memory?, unless the project has chosen to hold them in memory}.',
          'Ten times the data only takes longer.',
        ],
        ['memory', 'It loads everything at once.', 'Simplest, until the data grows.'],
        ['parallel', 'Items run in parallel, up to a limit.', 'Faster, and order is lost.'],
        ['throttled', 'It paces itself to spare live traffic.', 'Gentle, and slower.'],
      ],
    },
  ],
  only(all(has('access'), hasCallers, not(has('one-off')), not(run.works.planning)), access),
  [topic.touches],
  [
    {
      key: 'schedule',
      premises: triggers,
      title: 'Schedule',
      weight: 62,
      standsWhileOpen: true,
      ask: 'What starts "{title}"?',
      stated: {
        spec: startsRun(
          /^(?:daily|weekly|monthly)\b(?=[.,]| (?:\S+ )?(?:schedule|task|job|run|at)\b)|^(?:mon|tues|wednes|thurs|fri|satur|sun)days? (?:at )?\d|^(?:\w+ )?(?:at|from) \d\d:\d\d|^(?:\S+ ){0,3}each cycle\b|^an? scheduled (?:pipeline|workflow)\b|^schedule [^.]{3,90} at \d\d:\d\d|^(?:nightly|hourly|daily) command\b|^an overnight (?:command|job|task|run)\b|^an? sensor watches\b|^(?:task|job) queued (?:on|when|after)\b|^queue consumer\b|^an? scheduled \w+ (?:early |late )?(?:on|at|each|every)\b|^queue an? \w+ (?:when|for each)\b|\brun at (?:changeover|cut-?over|go-live)|^consumes? `|^queued jobs?\b|^(?:\w+ ){1,2}(?:function|job|task|listener|consumer) on `|\bqueues (?:one|an?) (?:job|task)\b|\b(?:started|run) (?:from|by) an? (?:\w+ )?(?:action|button|command)|^(?:runs )?(?:after|on|when) [\w ]{3,30}, \w|\brun (?:once|by hand)\b/i,
          /^an? (?:daily|weekly|monthly|nightly|hourly) (?:\w+ )?(?:task|job|run|flow|sweep)\b|^(?:each|every) (?:hour|day|night)\b|^(?:hourly|nightly|daily|weekly|monthly):|\b(?:each|every) (?:working|weekday) (?:morning|evening|day|night)\b|^runs (?:after|when|on)\b/i,
          /\b(?:(?:nightly|hourly)(?=$|[.,;:]| (?:\S+ )?(?:job|task|run|flow|dag|sweep|schedule|purge|sync)s?\b| at\b)|once an? (?:minute|hour|day|night|week|month)|daily (?:at|asset|job|run)|weekly (?:on|at|job|run|task)|(?<=^|^at )\d\d:\d\d|(?<!up on |for |fetch |fills? )every (?:\w+ )?(?:second|minute|hour|day|night|morning|week)s?(?! (?:that|missed|since))|(?:each|every) (?:night|morning|evening|month|(?:mon|tues|wednes|thurs|fri|satur|sun)day)|one \w+ a (?:day|week|month)|cron|polls|poll(?= for)|one-off|timer|triggered|(?:started|dispatched|queued|enqueued) (?:by|when|on|after)|when the network|(?<!retr\w+ )on failure)\b/i,
        ),
        // What a run reads or makes is no trigger.
        passesOver: ({ text }) =>
          !saysWhen.test(text.replace(/\b(?:for|of) (?:each|every|the (?:requested|given)) [\w ]{3,20}/gi, '')),
        most: 3,
        // The project's timer starts nothing that is run once.
        holds: (_, { traits }) => !traits.has('one-off'),
        askedHere: /how (?:often (?:should|must|will|is|are|do we)|are \w+ scheduled)/i,
        add: '{triggers?Any other trigger that the draft names holds too. }{setOff?Work that an action sets off waits until that action is committed.}',
      },
      fitted: run.trigger,
      prefer: ({ feature, text, traits, chanceOf }) =>
        traits.has('one-off') ||
        (chanceOf('command') >= 0.5 &&
          chanceOf('timer') < 0.3 &&
          /\bcommand|\bscript|\bby hand\b|`[a-z][\w-]* [a-z-]/i.test(text))
          ? 'manual'
          : /schedul|remind|night|hour|da(?:y|ily)|week|month|morning|digest|cron|periodic|late|\bevery\b/i.test(text)
            ? undefined
            : /notif|push|webhook|consumer|fan-out|transcod|convert|thumbnail/i.test(feature.title)
              ? 'event'
              : undefined,
      options: [
        [
          'cron',
          'The project’s scheduler starts what falls due with time, often enough to meet each time that the spec names. What follows from an action starts once that is committed.{byHand? What the spec has a person run starts only then.}',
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
      ...maxTime,
      key: 'max-time.one-off',
      when: any(has('one-off'), titled(/\bbackfill|^(?:load|import) (?:the )?(?:old|legacy)\b/i)),
      ask: 'How long may a run take?',
      options: [
        [
          'watched',
          'No limit on the whole: it shows its progress, no one step can hang it for ever, and it is safe to stop and start again.',
          'Never cut short half way.',
        ],
        ['window', 'It must fit an agreed quiet period.', 'No live writes to mind, and needs a rehearsal.'],
        ['hour', 'One hour.', 'A hang is noticed, and a large load is cut short.'],
        ['slices', 'Ten minutes at a time, until it is done.', 'Fits any host, and needs a resume.'],
      ],
    },
    {
      ...maxTime,
      key: 'max-time.device',
      when: run.works.planning,
      ask: 'How long may planning the notifications take?',
      options: [
        [
          'brief',
          'A moment, off the path that draws the screen; planning that is cut short is done again at the next launch.',
          'Nobody waits for it.',
        ],
        ['inline', 'As long as it needs, before the screen goes on.', 'Always finished, and the app stalls.'],
        [
          'background',
          'As long as the system’s background slot allows.',
          'Works while closed, when the system agrees.',
        ],
        ['near', 'Only the next day is planned, to keep it short.', 'Quick, and silent after a day away.'],
      ],
    },
    {
      ...maxTime,
      key: 'max-time',
      premises: runTime,
      ask: 'How long may one run take?',
      options: [
        [
          'bounded',
          'An unwatched run has a time limit, set in one place: well above a normal run, and within what the host allows. A run that is cut short can safely be started again.',
          'A hung run is noticed, and runs never pile up.',
        ],
        ['minute', 'One minute; the rest waits for the next run.', 'Fits any host, and may fall behind.'],
        ['hour', 'One hour.', 'Roomy, and a hang costs an hour.'],
        ['none', 'No limit.', 'Never cut short, and may hang unseen.'],
      ],
    },
  ],
];
