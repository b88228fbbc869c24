import { on, type Round } from '../rule.js';
import { access } from './access.js';
import { emptyCase, failingCase } from './premises/cases.js';
import { ownMeans } from './premises/means.js';
import { size } from './premises/size.js';
import * as topic from './topics.js';

/** The base ten, in words that hold for a screen, an action, a job and a module alike. */
export const unsure: Round = [
  [
    {
      ...topic.pattern,
      key: 'pattern.any',
      premises: ownMeans,
      ask: 'How is "{title}" built, and with what?',
      options: [
        [
          'alike',
          'In the files that the draft names and in the manner of the nearest existing code, with any rules kept apart from input and output.',
          'It fits in, and its rules can be tested alone.',
        ],
        ['single', 'As one self-contained piece.', 'Shortest, and harder to test.'],
        ['service', 'As a service with injected dependencies.', 'Easy to fake, with more ceremony.'],
        ['package', 'As a thin layer over an existing package.', 'Less code, and one more dependency.'],
      ],
    },
  ],
  [
    {
      ...topic.dataShape,
      key: 'data-shape.any',
      ask: 'What data does "{title}" work with, and in what shape?',
      options: [
        [
          'existing',
          'What the draft names, in the project’s existing types and formats where there are any, with one clear way to say that a value is absent.',
          'No second form to keep in step.',
        ],
        ['own', 'New types of its own, converted at the edges.', 'Independent, with some duplication.'],
        ['copy', 'A copy that is shaped for this use.', 'Fast to read, and it can drift.'],
        ['maps', 'Plain maps, passed through.', 'Quick, and unchecked.'],
      ],
    },
  ],
  [
    {
      ...topic.state,
      key: 'state.any',
      ask: 'What does "{title}" keep, and where?',
      options: [
        [
          'named',
          'Only what the draft has it keep, where the project keeps such things; whatever must outlast a restart is not held in memory alone.',
          'No hidden state.',
        ],
        ['cache', 'A cache too, which may be deleted at any time.', 'Faster repeats, and it can go stale.'],
        ['journal', 'A record of every step that it takes.', 'Easy to trace, and it only grows.'],
        ['memory', 'Nothing beyond the life of the process.', 'Simplest, and lost on restart.'],
      ],
    },
  ],
  [
    {
      ...topic.contract,
      key: 'api-contract.any',
      ask: 'What comes of "{title}" when it succeeds?',
      options: [
        [
          'described',
          'The result that the draft describes, in the form that the project gives such results; neither a failure nor a partial result can be mistaken for it.',
          'What depends on it can trust it.',
        ],
        ['warnings', 'A best-effort result, with a list of warnings.', 'Tolerant, and somebody must look.'],
        ['status', 'Only the fact that it succeeded.', 'Simplest, and the rest must be looked up.'],
        ['later', 'An acknowledgement; the result follows later.', 'Suits slow work, and needs a way to check.'],
      ],
    },
  ],
  [
    {
      ...topic.failure,
      key: 'failure.any',
      stated: { ...topic.failure.stated, add: 'Nothing half done passes for done.' },
      premises: failingCase,
      ask: 'What happens when "{title}" fails?',
      options: [
        [
          'report',
          'The failure reaches whoever or whatever relies on it, with its cause and in the project’s usual way; nothing half done passes for done.',
          'No fault goes unseen.',
        ],
        ['retry', 'It retries with backoff first.', 'Hides blips, and needs a limit.'],
        ['fallback', 'It falls back to a safe default, and logs.', 'Never interrupts, and hides faults.'],
        ['partial', 'What succeeded stays, and the rest is listed.', 'More gets done, and the result is mixed.'],
      ],
    },
  ],
  [
    {
      ...topic.empty,
      key: 'empty.any',
      premises: emptyCase,
      ask: 'What if "{title}" has nothing to work with?',
      options: [
        [
          'apart',
          'What may rightly be empty gives an ordinary result, and what is required and missing is reported as such; neither is taken for the other.',
          'A quiet day and a fault look different.',
        ],
        ['error', 'It is always an error.', 'Loud, and blocks a fresh start.'],
        ['silent', 'It does nothing, and says nothing.', 'Quiet, and a fault goes unnoticed.'],
        ['default', 'It goes on with default values.', 'Always finishes, and may mislead.'],
      ],
    },
  ],
  [
    {
      ...topic.validation,
      key: 'validation.any',
      ask: 'What does "{title}" refuse, and how is that checked?',
      options: [
        [
          'before',
          'Whatever breaks a rule of the draft or its assertions. What comes from outside is checked before it is used, and is never guessed at.',
          'A fault shows where it starts.',
        ],
        ['repair', 'Only what cannot be repaired.', 'More gets through, and faults are hidden.'],
        ['lazy', 'Each value is checked when it is first used.', 'Less code, and late failures.'],
        ['trust', 'Nothing: earlier steps have checked.', 'Least code.'],
      ],
    },
  ],
  [
    {
      ...topic.performance,
      key: 'performance.any',
      premises: size,
      ask: 'How fast must "{title}" be, and at what size?',
      options: [
        [
          'plain',
          '{budget?Within any limit that the project sets, at the size that it expects; beyond that it|It copes with the size that the project expects, and} is tuned only after a measurement shows the need.',
          'Clear code first.',
        ],
        ['instant', 'Under 200 ms.', 'Feels instant, and limits what it can load.'],
        ['streamed', 'In constant memory, at any size.', 'Handles anything, and is harder to write.'],
        ['none', 'No budget at this stage.', 'Nothing to measure, or to hold it to.'],
      ],
    },
  ],
  [
    {
      ...topic.access,
      key: 'access-control.reach',
      // It may be a module, which nobody runs.
      when: on('cli', 'pipeline', 'library'),
      weight: 45,
      ask: 'What may "{title}" read, write or call?',
      stated: undefined,
      options: [
        [
          'needed',
          'Only what it is given or its work in the draft needs, with the rights of whoever runs the program; it adds no log-in of its own, and prints no secret.',
          'It can do no more than its user could.',
        ],
        ['listed', 'Only the places on a list in the configuration.', 'Finer control, and a list to maintain.'],
        ['credential', 'Whatever a separate credential of its own allows.', 'Limits accidents, and adds a secret.'],
        ['given', 'Nothing: its caller hands it all data.', 'Easy to test, and more work for callers.'],
      ],
    },
    // Here there is no usual check, or it would keep out the people whom the feature is for.
    ...access.filter(({ key }) => /\.(?:public|link|open)$/.test(key)),
    {
      ...topic.withAdded(topic.access, {
        add: 'It opens no way around the project’s checks.',
        alone: undefined,
      }),
      key: 'access-control.any',
      ask: 'Who may set off "{title}", or see what comes of it?',
      options: [
        [
          'same',
          'Only those whom the draft or the project allows. Any route or screen that it adds makes the project’s usual check, with a test of one refusal; it opens no way around an existing one.',
          'Nobody gains a right by accident.',
        ],
        ['signed-in', 'Anyone who can use the product.', 'Simple, and right only for shared data.'],
        ['staff', 'Only the {staff} role.', 'Tight, and others must ask.'],
        [
          'inner',
          'It checks the caller again itself, wherever it is called from.',
          'Safe from any path, and needs the caller passed in.',
        ],
      ],
    },
  ],
  [topic.touches],
];
