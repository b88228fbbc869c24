import { isBenchmark } from '../../activities.js';
import { fitted } from '../../fitted/fit.js';
import { works } from '../../fitted/runs.js';
import { isPolicy } from '../../identity.js';
import {
  about,
  all,
  any,
  builds,
  chore,
  does,
  has,
  kind,
  may,
  not,
  on,
  type Rule,
  requires,
  surely,
  titled,
} from '../../rule.js';

/** What is worth asking of most features. These fill the places that sharper questions leave. */
export const generalHazards: readonly Rule[] = [
  {
    key: 'real-path',
    title: 'A test that can fail',
    weight: 55,
    when: not(chore('docs', 'setup')),
    fitted: fitted([
      [
        isBenchmark,
        'Deleting the work that is measured: each run checks its result, so that doing nothing cannot pass as fast.',
      ],
    ]),
    risk: 'A test that fakes the code under test, or repeats its logic, passes whatever the code does.',
    ask: 'Which deletion must turn a test red?',
    options: [
      [
        'each',
        'Deleting the line that carries out any covered behaviour: the worker tries it once for each, and only outside services are faked, or what the project’s tests fake.',
        'Each test is seen to fail.',
      ],
      ['first', 'Each test is written first and seen to fail.', 'The same proof, by habit.'],
      ['mutation', 'Any: a mutation tool runs on the change.', 'Thorough, and slow.'],
      ['coverage', 'None in particular; coverage must be high.', 'Measurable, and proves little.'],
    ],
  },
  {
    key: 'extremes',
    title: 'Extreme values',
    weight: 66,
    when: all(
      kind('library'),
      any(
        about(/\b(?:calculat\w+|arithmetic|interpolat\w+|averages?|ratio)\b/i),
        titled(/calc|maths?\b|amount|price|conver|quer|scor(?:e|ing)/i),
      ),
      may('math'),
    ),
    risk: 'Zero, negative or huge values overflow or divide by zero, and the result is stored as if it were right.',
    ask: 'What does "{title}" do at the extremes?',
    options: [
      [
        'checked',
        'Zero, one, negative, equal and the largest values each have a defined, tested result; overflow and division by zero never give a wrong number.',
        'No silent nonsense.',
      ],
      ['saturate', 'Results stop at the nearest bound.', 'Never fails, and hides the fault.'],
      ['wide', 'Numbers of unlimited size are used.', 'No overflow, and slower.'],
      ['documented', 'The valid range is documented and not checked.', 'Fastest, and callers must care.'],
    ],
  },
  {
    key: 'determinism',
    title: 'The same output each time',
    weight: 52,
    when: all(
      any(kind('library'), on('cli', 'pipeline')),
      not(titled(/keygen|\binit\b/i)),
      not(kind('data')),
      about(/\b(?:lists (?:the|all|each|every)|sorted|outputs|exports|iterat\w+|prints|renders)\b/i),
      builds,
      ({ chanceOf }) => Math.max(chanceOf('list'), chanceOf('export'), chanceOf('totals')) >= 0.5,
    ),
    risk: 'Output that depends on map order or the locale differs from run to run.',
    ask: 'In what order and form do the results of "{title}" come?',
    options: [
      [
        'stable',
        'In a documented order with a tie-break, the same on any machine and in any locale.',
        'Results can be compared.',
      ],
      ['input', 'In the order of the input.', 'Natural, if the input has one.'],
      ['caller', 'As the caller asks.', 'Flexible, and more to test.'],
      ['any', 'In any order.', 'Fastest, and flaky to test.'],
    ],
  },
  {
    key: 'no-terminal',
    title: 'Run from a script',
    weight: 58,
    when: all(on('cli'), kind('endpoint', 'ui'), surely, may('command')),
    risk: 'A prompt or a progress bar hangs or garbles an unattended run.',
    ask: 'How does "{title}" behave without a terminal, or on Ctrl-C?',
    options: [
      [
        'plain',
        'Without a terminal it never prompts, colours or animates, and names what it lacks; while it is itself at work, Ctrl-C stops it cleanly, with the status that the spec gives, or else a non-zero one if that leaves the work unfinished.',
        'Safe under cron and in pipes.',
      ],
      ['flag', 'A flag switches to plain behaviour.', 'Explicit, and easy to forget.'],
      ['defaults', 'It answers its own prompts with their defaults.', 'Never hangs, and may do harm.'],
      ['refuse', 'It needs a terminal.', 'Simple, and cannot be automated.'],
    ],
  },
  {
    key: 'unnoticed-failure',
    title: 'A failure that nobody sees',
    weight: 71,
    when: all(
      not(requires(/^an? (?:script|command) (?:that )?(?:we )?run by hand\b/i)),
      has('background'),
      surely,
      not(on('cli', 'library', 'mobile')),
      not(works.planning),
      not(titled(/notification|alert/i)),
    ),
    stated: {
      spec: /\b(?:fail\w*)\b[^.]{0,50}\b(?:alerts?|alerted|notified|paged|emailed)\b/i,
      asked:
        /^how (?:should|are|do) (?:failures|errors|problems) (?:be |get )?(?:reported|noticed|announced)|^who (?:is|gets|should be) (?:told|alerted|paged)\b.*\bfail/i,
      label: /alerting|monitoring/i,
      body: /\b(?:job|task|run) that (?:finally )?fails is reported\b|^an? (?:failure|failed (?:run|job|task))\b[^.;]{0,12}\b(?:e?-?mail|report|alert|text|page)\w*/i,
    },
    risk: 'A job that fails or stops running is noticed only when someone misses its result.',
    ask: 'Who learns that "{title}" has failed or has not run?',
    options: [
      [
        'reported',
        'A failure that outlasts its retries is logged with what is still undone, and reaches a person as the project’s other failures do; if they reach nobody, the handoff says so. The time of the last success can be looked up.',
        'Someone can act before it is missed.',
      ],
      ['staff', 'The {staff} role gets a message.', 'Direct, and needs a channel.'],
      ['heartbeat', 'An outside monitor expects a ping.', 'Catches a dead scheduler, and adds a service.'],
      ['nobody', 'Whoever misses the result.', 'No work, and late.'],
    ],
  },
  {
    key: 'missed-run',
    title: 'A missed run',
    weight: 70,
    when: all(
      does(
        'timer',
        all(has('background'), about(/\b(?:schedul\w+|cron\w*|nightly|daily|hourly|weekly|remind\w+|timer)\b/i)),
      ),
      not(about(/\bone-off\b|\brun once\b|\bby hand\b/i)),
      not(any(works.planning, titled(/fuzz|benchmark/i))),
      // A reading that was not taken cannot be made up for.
      not(all(on('mobile'), does('sensor'))),
      has('background'),
    ),
    risk: 'Work that fell due while the job was down is skipped, or arrives in a flood.',
    ask: 'What happens to work that fell due while "{title}" was not running?',
    options: [
      [
        'catch-up',
        'The next run takes all that is due and not yet done, once, and skips only what it is too late for.{catchUp? Where the spec limits a run, or leaves catching up to a person or to a run for each period, that holds instead.}',
        'An outage only delays.',
      ],
      ['replay', 'Each missed run is replayed in order.', 'Complete, and may flood.'],
      ['skip', 'It is skipped.', 'Simple, and leaves gaps.'],
      ['manual', 'A person starts a catch-up.', 'Controlled, if anyone notices.'],
    ],
  },
  {
    key: 'reachable',
    title: 'Who calls it',
    weight: 48,
    when: kind('endpoint', 'job', 'library'),
    risk: 'The code is built and tested, and never registered or called.',
    ask: 'How far does "{title}" wire itself in?',
    options: [
      [
        'registered',
        'It is registered, routed or exported so that its real caller can use it, and a test goes through that; the handoff names any caller that a later feature owns.',
        'No dead code.',
      ],
      ['caller', 'It also adds a minimal caller.', 'Visible at once, and may overlap another feature.'],
      ['flag', 'It is wired in behind a flag.', 'Ships dark, and the flag must go later.'],
      ['later', 'Not at all; a later feature does that.', 'Smallest, and easily forgotten.'],
    ],
  },
  {
    key: 'diagnosis',
    title: 'Finding out what went wrong',
    weight: 38,
    when: all(kind('endpoint', 'job'), not(on('library'))),
    stated: {
      label: /^logs?$|logging|observab/i,
      body: /^(?:\w+ )?log(?:s|ging)\b/i,
      add: 'A failure is logged once, with its cause.',
    },
    risk: 'A failure leaves no trace, or a trace that holds secrets.',
    ask: 'What is recorded when something fails?',
    options: [
      [
        'context',
        'One log entry or message, with the operation, the cause and {logRule?whatever the project lets a log say of the item|the item’s id}; never secrets or personal content.',
        'Enough to find it, and safe to share.',
      ],
      ['every', 'An entry for every call, failed or not.', 'A full trail, and noisy.'],
      ['metrics', 'Counts and timings, with alerts.', 'Shows trends, and needs tooling.'],
      ['default', 'What the framework records by itself.', 'No work, and little context.'],
    ],
  },
  {
    key: 'compatibility',
    title: 'Existing callers',
    weight: 36,
    when: any(kind('library', 'data'), all(kind('endpoint'), on('service', 'cli'))),
    stated: {
      label: /semver|compatib|versioning|stability/i,
      needs: /break|\bapi\b|semver|semantic|public|export|major|deprecat/i,
    },
    risk: 'A renamed field or a changed signature breaks callers that this feature never sees.',
    ask: 'May it change what existing code relies on?',
    options: [
      [
        'additive',
        'Only by adding; if a break cannot be avoided and the project allows one, every caller changes with it and the handoff says so.',
        'Nothing breaks unseen.',
      ],
      ['deprecate', 'Yes, keeping the old form for one release.', 'Gentle, with two forms to keep.'],
      ['version', 'Yes, under a new version.', 'Clean, and both must run.'],
      ['free', 'Freely, before the first release.', 'Fastest.'],
    ],
  },
  {
    key: 'derived-types',
    title: 'Code that mirrors the schema',
    weight: 46,
    when: all(has('schema'), builds, not(has('derived')), not(isPolicy), may('schema')),
    risk: 'The stored shape and the code’s idea of it drift apart.',
    ask: 'What keeps the code’s types in step with what is stored?',
    options: [
      [
        'same',
        'They change in the same commit{generator?, by the project’s generator where it has one}, and a test writes a record and reads it back.',
        'Drift fails a test.',
      ],
      ['ci', 'CI compares the two.', 'Automatic, and needs a store there.'],
      ['runtime', 'Each read is validated.', 'Catches bad data too, at a cost.'],
      ['later', 'The first feature that uses it adds them.', 'Smaller now.'],
    ],
  },
  {
    key: 'fresh-apply',
    title: 'Proof that it applies',
    weight: 50,
    when: all(
      kind('data'),
      has('schema'),
      about(/\b(?:migrations?|tables?|sql\w*|polic(?:y|ies)|rules)\b/i),
      may('schema', 'migrate'),
    ),
    risk: 'The change exists as a file, and was never applied to a real store.',
    ask: 'Where is the change tried before it counts as done?',
    options: [
      [
        'both',
        'On a real, disposable store{emulator?, or the project’s emulator}, from empty and on top of the previous state; never first on production.',
        'It works for new and existing installs.',
      ],
      ['shared', 'On the shared development store.', 'Quick, and affects others.'],
      ['copy', 'On a copy of production.', 'Most realistic, and a privacy burden.'],
      ['lint', 'By a syntax check.', 'Fast, and proves little.'],
    ],
  },
  {
    key: 'new-packages',
    title: 'New packages',
    weight: 30,
    when: not(chore('docs')),
    stated: {
      body: /\b(?:further|new|other|additional) (?:packages?|dependenc(?:y|ies)|librar(?:y|ies))\b[^.;]{0,30}\b(?:needs?|requires?|without|must)\b/i,
    },
    risk: 'A worker adds a package that duplicates or contradicts the project’s choices.',
    ask: 'May the worker add a package that the project has not named?',
    options: [
      [
        'needed',
        'Only if nothing in the stack does the job{ruledOut? and the project has not ruled it out}; the handoff gives the reason.{approval? Any approval that the project asks for comes first.}',
        'The stack stays as planned.',
      ],
      ['never', 'No.', 'Predictable, and may mean writing it by hand.'],
      ['dev', 'For tests and tooling only.', 'What ships is unchanged.'],
      ['free', 'Yes.', 'Fastest, and the list grows.'],
    ],
  },
  {
    key: 'spec-gap',
    title: 'A case that nobody foresaw',
    weight: 24,
    risk: 'A worker’s guess becomes behaviour without anyone knowing.',
    ask: 'What does the worker do with a case that this spec does not cover?',
    options: [
      [
        'narrow',
        'It takes the choice that is easiest to reverse, follows the nearest existing example, and lists it in the handoff.',
        'Work goes on, and guesses are visible.',
      ],
      ['stop', 'It stops and asks.', 'No guesses, and delays.'],
      ['refuse', 'The product refuses that case with a clear message.', 'Safe, and may block users.'],
      ['judge', 'It uses its judgement.', 'Fastest, and unrecorded.'],
    ],
  },
  {
    key: 'nearby-code',
    title: 'Faults nearby',
    weight: 18,
    when: not(chore('docs')),
    risk: 'Unrelated fixes hide in the change, or a known fault goes unreported.',
    ask: 'What if the worker finds a fault in code that this feature does not own?',
    options: [
      [
        'report',
        'It is fixed only if it blocks this feature; otherwise it is reported in the handoff.',
        'A small, reviewable change.',
      ],
      ['fix', 'It is fixed in a commit of its own.', 'Less debt, and a wider review.'],
      ['around', 'It is worked around.', 'No conflicts, and the fault stays.'],
      ['stop', 'The worker stops and reports.', 'Careful, and slow.'],
    ],
  },
];
