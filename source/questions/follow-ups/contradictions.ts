import type { Item, Question } from '../../documents/answers.js';
import { clip, withoutFullStop } from '../../documents/prose.js';
import { ownWordsOption } from '../../recommend/ladder.js';
import { affirmed } from '../../recommend/words.js';
import { put } from '../put.js';
import { about, all, answered, has, type Rule, says } from '../rule.js';
import type { Subject } from '../subject.js';

export const contradictions: readonly Rule[] = [
  {
    key: 'queued-result',
    title: 'Queued work, immediate result',
    when: all(answered('pattern', 'queue'), answered('api-contract', 'record')),
    why: 'The work is queued, yet the caller is promised the stored result.',
    ask: 'What does the caller get before the queued work has run?',
    options: [
      [
        'pending',
        'A stored record marked as pending, whose state the caller can read until it is done or failed.',
        'Both answers hold.',
      ],
      ['wait', 'The handler waits for the queue, up to a timeout.', 'Looks immediate, and ties up the request.'],
      ['split', 'The main change is made at once; only side effects are queued.', 'Simple for callers.'],
      ['ack', 'An acknowledgement and nothing else.', 'The caller cannot learn of a failure.'],
    ],
  },
  {
    key: 'device-only-state',
    title: 'Shared data on one device',
    when: all(
      says(/\b(?:other|another|all|every) (?:\w+ )?(?:users?|members?|viewers?|devices?)\b|\bvisible to\b/i),
      answered('state', 'client'),
    ),
    risk: 'State kept on one device can never be seen from another.',
    ask: 'The state stays on the device, yet {cue} needs it elsewhere. Which holds?',
    options: [
      ['both', '{store} is the source of truth, and the device keeps only a copy.', 'The requirement holds.'],
      ['sync', 'The device is the source, and syncs when it can.', 'Works offline, and needs conflict rules.'],
      ['part', 'Only private preferences stay on the device.', 'Two places, each with a clear job.'],
      ['device', 'It stays on the device, and the requirement is changed first.', 'Needs a change to the contract.'],
    ],
  },
  {
    key: 'budget-and-remote',
    title: 'Tight budget, outside call',
    when: all(has('remote'), answered('performance', '50', '200')),
    why: 'The time budget is shorter than a call to another service usually takes.',
    ask: 'How is the budget met while another service is called?',
    options: [
      [
        'exclude',
        "The budget covers our own work; the other service's time is measured apart.",
        'Honest, and users still wait.',
      ],
      ['later', 'The call happens after the reply.', 'Fast, and its failure must be reported later.'],
      ['cache', 'Its answers are cached.', 'Fast, and sometimes stale.'],
      ['cut', 'The call is abandoned at the budget.', 'On time, and often without a result.'],
    ],
  },
  {
    key: 'partial-and-atomic',
    title: 'Partial success, all or nothing',
    when: all(
      about(/\batomic\w*|\btransaction\w*|all[ -]or[ -]nothing/i),
      answered('failure', 'partial', 'continue', 'skip', 'drop'),
    ),
    risk: 'Keeping what succeeded breaks a promise of all or nothing.',
    ask: '{cue} asks for all or nothing, and your answer keeps partial work. Where is the line?',
    options: [
      ['item', 'Each item is all or nothing; only independent items may succeed apart.', 'Both hold.'],
      ['whole', 'The whole request is all or nothing.', 'Simple, and one fault fails all.'],
      ['flag', 'All or nothing, unless the caller asks otherwise.', 'Two paths to test.'],
      ['partial', 'Partial work stays, and the requirement is changed first.', 'Needs a change to the contract.'],
    ],
  },
  {
    key: 'rollback-and-loss',
    title: 'Rollback that loses data',
    when: all(answered('rollback', 'down', 'restore'), answered('data-loss', 'none')),
    why: 'No data may be lost, and the chosen rollback drops what was written since.',
    ask: 'What happens to newer data when the change is taken back?',
    options: [
      ['export', 'It is copied out first; the rollback refuses to run until that is done.', 'Both hold.'],
      ['window', 'Rolling back is allowed only before the first real write.', 'A short window.'],
      ['forward', 'After release, only forward fixes are made.', 'No rollback in production.'],
      ['accept', 'It is lost, knowingly.', 'Fine only before launch.'],
    ],
  },
];

function againstSource(key: string, title: string, source: string, why: string, subject: Subject): Question {
  return put(
    {
      key,
      title,
      origin: 'contradiction',
      weight: 96,
      own: true,
      why,
      ask: `Where your answer and ${source} differ, which holds?`,
      options: [
        [
          'source',
          `The answer holds as far as it agrees with ${source}; where they differ, ${source} wins.`,
          'Validators will not reject the result.',
        ],
        [
          'answer',
          `The answer wins; the worker reports that ${source} must be updated.`,
          'The documents disagree until someone edits them.',
        ],
        ['both', 'Both are built, behind a setting.', 'Twice the work.'],
        ['stop', 'The worker stops and asks.', 'No guess, and the feature waits.'],
      ],
    },
    subject,
  );
}

/** Answers that depart from an assertion, or that name a library which the project avoids. */
export function departures(subject: Subject, items: readonly Item[]): Question[] {
  return items.flatMap(({ question, answer }) => {
    if (answer?.by !== 'user' || answer.option?.startsWith('from-')) return [];
    const said = affirmed(answer.text)
      .toLowerCase()
      .split(/[^\w.@/-]+/)
      .map(withoutFullStop);
    const avoided = subject.project.avoided
      .map(({ label, text }) =>
        (label ?? /^`([^`]+)`|^[\w.@/-]+(?= [—–(]|:|$)/.exec(text)?.[0] ?? '').replaceAll('`', ''),
      )
      .find((name) => name !== '' && answer.option === null && said.includes(name.toLowerCase()));
    if (avoided) {
      const why = `Your answer names ${avoided}, which the project avoids.`;
      return [
        againstSource(
          `avoided:${question.topic}`,
          `${avoided} is avoided`,
          "the project's list of avoided libraries",
          why,
          subject,
        ),
      ];
    }
    const drafted = question.options.find(({ id }) => id === ownWordsOption)?.text ?? '';
    const assertion = subject.feature.assertions.find(({ id }) => drafted.includes(`(${id})`));
    if (!assertion || answer.option === null) return [];
    const why = `You chose "${clip(withoutFullStop(answer.text), 50)}", and ${assertion.id} says "${clip(withoutFullStop(assertion.text), 70)}".`;
    return [
      againstSource(
        `departs:${question.topic}`,
        `${question.label} against ${assertion.id}`,
        assertion.id,
        why,
        subject,
      ),
    ];
  });
}
