import { all, type Fitted, has, not, on, type Trigger, titled } from '../rule.js';
import { fitted, otherwise, recognising } from './fit.js';

type Work = 'planning' | 'sending' | 'purging' | 'fetching' | 'relaying' | 'lapsing' | 'billing';

/** What a job does. Its title names its main work, where its draft also mentions side effects. */
export const works: Record<Work, Trigger> = recognising({
  planning: ({ title, all: said }, { project, surface, feature }) =>
    /\b(?:remind|notif)/i.test(title) &&
    (project.isStandalone ||
      /\blocal(?:ly scheduled)? (?:notification|reminder)|\bscheduled (?:locally|on the (?:device|phone)|(?:by|with) the (?:os|operating system))\b/i.test(
        said,
      ) ||
      (surface === 'mobile' &&
        feature.paths.length > 0 &&
        feature.paths.every((path) => /\.(?:dart|swift)$/.test(path)))),
  sending: ({ title }, subject) =>
    !works.planning(subject) &&
    // A tool's one message at the end of a run has no recipients to keep track of.
    subject.surface !== 'cli' &&
    /\b(?:remind\w*|notif\w+|digest|chas(?:e|ing)|nudges?|(?:recipient|customer) messages|(?:outgoing|outbound|send|weekly|daily|morning) (?:\w+ )?(?:e?-?mails?|sms|texts?))\b/i.test(
      title,
    ) &&
    !/\b(?:inbound|incoming)\b/i.test(title),
  purging: ({ title, all: said }, { chanceOf }) =>
    /retention|\bold(?:er)?\b|expire|\b(?:days|weeks|months|years|hours)\b|nightly|daily/i.test(said) &&
    Math.max(chanceOf('purge'), chanceOf('erase')) >= 0.6 &&
    /\b(?:purge|retention|prun(?:e|ing)|clean-?up|anonymi[sz]\w+|erasure)\b/i.test(title),
  fetching: ({ title, drafted }, { surface }) =>
    surface !== 'mobile' &&
    (/\b(?:import\w*|ingest\w*|fetch\w*|pull|poll\w*)\b/i.test(title) ||
      /^[^\n]*\n(?:[^\n,]{0,30}, )?(?:fetch|pull|download|poll)\b/i.test(drafted)),
  relaying: ({ title }, { surface }) =>
    surface !== 'cli' && /\bwebhooks?\b/i.test(title) && !/\b(?:inbound|incoming)\b/i.test(title),
  lapsing: ({ title }) =>
    /\b(?:expir[ey]\w*|lapse\w*|auto-?(?:close|confirm|cancel)\w*|release (?:\w+ )?holds?|unanswered|no-shows?)\b/i.test(
      title,
    ) && !/\bremind|\bwarn|\balert/i.test(title),
  billing: ({ title }) =>
    /\b(?:invoic(?:es|ing)|billing run|statements?|payouts?)\b/i.test(title) &&
    /\b(?:monthly|weekly|month-end|run|generate)\b/i.test(title),
});

export const build = fitted([
  [
    all(on('pipeline'), titled(/\b(?:dag|orchestrat\w+|schedules)\b/i)),
    'It only wires steps together, in the usual way of the project’s scheduler, so that each can fail and be run again alone; their rules stay in the code that it calls.',
  ],
]);

export const unit = fitted(
  [
    [
      works.fetching,
      'What comes in is keyed by the source’s own id or a natural key, so that it is known a second time.',
    ],
    [
      works.planning,
      'Each notification that the device will show has a stable id, so that planning again replaces it.',
    ],
    [works.relaying, 'A delivery is one event for one receiver, under an id that stays the same on every attempt.'],
    [works.billing, 'A bill or statement is keyed by its party and its period.'],
    [works.lapsing, 'What falls due is found by its stored time and state, one record at a time.'],
    [
      all(works.purging, not(on('pipeline'))),
      'Its unit is one expired record, with any files and copies of it that the spec ends too.',
    ],
    [
      works.sending,
      'Each notice is keyed by its recipient, its subject and its occasion, whether it is sent alone or with others.',
    ],
  ],
  [
    [works.planning, 'Its text is fixed when it is planned.'],
    [works.relaying, 'It tells of the event as it happened, whatever has changed since.'],
    [
      otherwise,
      '{copy?Unless the project stores it with the work, data|Data} is read when it is handled, not when it was scheduled.',
    ],
  ],
);

export const progress = fitted(
  [
    [works.planning, 'The system’s list of pending notifications is compared with what the stored data calls for.'],
    [works.lapsing, 'A record’s own state in {store} shows that it has been dealt with.'],
    [works.billing, 'The stored bill or statement, and its status, show how far its period has got.'],
    [
      works.sending,
      'What has been sent can be told from what is stored, so that a restart neither repeats nor skips it.',
    ],
    [
      works.purging,
      'What is still due is found afresh from {store}; a run records counts, never the content that it removed.',
    ],
  ],
  'Nothing is known only from memory.',
);

export const setbacks = fitted(
  [
    [
      all(works.fetching, not(has('one-off'))),
      'If the source fails, what we hold stays as it was, and a later run makes up for it.',
    ],
    [works.billing, 'One party’s bill is made whole or not at all, and its failure does not stop the others.'],
    [works.lapsing, 'A record that cannot be changed stays due for the next run, and the rest go on.'],
    [
      works.purging,
      'A record stays findable until all that goes with it is dealt with, so that the next run can finish it.',
    ],
    [works.sending, 'One failed message does not stop the rest, and a passing fault is tried again.'],
  ],
  'What failed is recorded, and never reported as done.',
);

export const idleness = fitted([
  [works.fetching, 'An empty or missing source never blanks what we hold, and is reported if data was due.'],
  [works.billing, 'A period with nothing in it is no error, and no charge is made up for it.'],
  [works.lapsing, 'With nothing due, no record changes and the run succeeds.'],
  [works.purging, 'With nothing old enough, it changes nothing and succeeds with a count of zero.'],
  [
    works.sending,
    'With no message due, the run succeeds, and sends none{allClear? unless the spec asks for an all-clear}.',
  ],
]);

export const precautions = fitted(
  [
    [
      works.fetching,
      'What comes in is checked for its shape before anything is worked out from it; a bad record is never guessed at.',
    ],
    [works.planning, 'When it plans it checks the permission, and cancels what the stored data no longer calls for.'],
    [works.billing, 'Before billing it checks that the party has no issued bill for that period.'],
    [
      works.lapsing,
      'The change is conditional on the record still being due, so one that was just dealt with is left alone.',
    ],
    [
      works.purging,
      'The step that removes a record also checks that its period is over, and that no rule still keeps it.',
    ],
    [
      works.sending,
      'Just before sending it checks that the recipient should still get the message and, if that is a reminder, that it is still due.',
    ],
  ],
  'The reason for anything that it passes over is recorded.',
);

const period = /\b(?:hourly|nightly|daily|weekly|monthly|quarterly|yearly)\b/gi;

export const trigger: Fitted = (subject) => {
  if (works.planning(subject))
    return 'The device shows each notification at its time. They are planned again at launch and after any change that affects them.';
  if (subject.surface === 'mobile')
    return 'The moments that the draft or the project names, or else a change, the opening of the app and the return of a connection. Nothing depends on the system letting it run while the app is closed.';
  const [often, other] = subject.feature.title.match(period) ?? [];
  if (!often || other) return undefined;
  return `The project’s scheduler starts it ${often.toLowerCase()}, at a time that is set in one place. It can also be started by hand.{triggers? Any other trigger that the draft names holds too.}`;
};
