import { any, inApp, on, type Round, standalone } from '../rule.js';
import { access } from './access.js';
import { contract } from './contract.js';
import { dataShape } from './data-shape.js';
import { empty } from './empty.js';
import { failure } from './failure.js';
import { commandKit, framework } from './premises/means.js';
import { size } from './premises/size.js';
import { state } from './state.js';
import * as topic from './topics.js';
import { validation } from './validation.js';

export const endpoint: Round = [
  [
    {
      ...topic.pattern,
      key: 'pattern.command',
      premises: commandKit,
      when: on('cli'),
      ask: 'How is "{title}" built, and with what?',
      options: [
        [
          'thin',
          'A function does the work and returns a result; the thin command over it parses arguments, and does the printing unless the draft gives that to other code.',
          'The logic is testable without a terminal.',
        ],
        ['inline', 'All in the command handler.', 'Shortest, and tested only end to end.'],
        ['plan', 'A planning step that returns data, and a step that applies it.', 'A dry run comes free.'],
        ['service', 'A service object with injected dependencies.', 'Easy to fake, with more ceremony.'],
      ],
    },
    {
      ...topic.pattern,
      key: 'pattern.endpoint',
      premises: framework,
      ask: 'How is "{title}" built, and with what?',
      milestone: ({ stage }) => (stage === 'foundation' ? 'function' : undefined),
      options: [
        [
          'function',
          'A thin entry point over one function that holds the rules, so that every caller gets the same checks.',
          'Least coupling, and easy to test.',
        ],
        ['service', 'A service class with injected dependencies.', 'Easy to fake, with more ceremony.'],
        ['queue', 'A handler that queues the work and returns.', 'Fast replies, and the result comes later.'],
        ['store', 'A function or rule inside {store}, with a thin caller.', 'Atomic by nature, and harder to test.'],
      ],
    },
  ],
  dataShape,
  state,
  contract,
  failure,
  empty,
  validation,
  [
    {
      ...topic.performance,
      key: 'performance.command',
      premises: size,
      when: on('cli'),
      ask: 'How fast must "{title}" be, and at what size?',
      options: [
        [
          'linear',
          '{budget?Within any time that the project promises for it; beyond that it|It} does only the work that was asked for, and holds no more in memory than it must.',
          'Large inputs stay usable.',
        ],
        ['instant', 'Under 200 ms.', 'Feels instant, and limits what it can load.'],
        ['seconds', 'Under 5 s on the largest expected input.', 'Needs a benchmark.'],
        ['parallel', 'As fast as all cores allow.', 'Fastest, and harder to get right.'],
      ],
    },
    {
      ...topic.performance,
      key: 'performance.device',
      premises: size,
      when: any(standalone, inApp),
      ask: 'How fast must "{title}" be, and at what size?',
      options: [
        [
          'responsive',
          'The screen stays responsive with years of data on an old device; slow work, and any wait for the system, shows as such and blocks nothing else.',
          'It stays usable as data grows.',
        ],
        ['frame', 'Within one frame, always.', 'Smooth, and needs stored totals.'],
        ['second', 'Within a second, behind a spinner.', 'Simple, and feels slow.'],
        ['none', 'No budget at this stage.', 'Nothing to measure, or to hold it to.'],
      ],
    },
    {
      ...topic.performance,
      key: 'performance.endpoint',
      premises: size,
      ask: 'How fast must "{title}" be, and at what size?',
      options: [
        [
          '500',
          '{budget?Within any budget that the project sets, or else p95|The p95 is} under 500 ms for an ordinary request, apart from bulk work, file transfers and outside services; no query is made for each row that it returns.',
          'Met by plain indexed queries.',
        ],
        ['200', 'p95 under 200 ms.', 'Needs care with every query.'],
        ['50', 'p95 under 50 ms.', 'Usually needs a cache.'],
        ['none', 'No budget at this stage.', 'Nothing to measure, or to hold it to.'],
      ],
    },
  ],
  access,
  [topic.touches],
];
