import { about, any, has, not, only, type Round, type Rule, titled, writes } from '../rule.js';
import { access } from './access.js';
import { contract } from './contract.js';
import * as topic from './topics.js';

const isPolicy = titled(/\brls\b|row[- ]level|security rules|polic/i);
const isFormat = titled(/\bformat\b/i);
const movesData = about(/\bbackfill|\brewrites?\b|\bexisting (?:rows|records|data)\b|\blegacy\b/i);

export const rollback: Rule = {
  key: 'rollback',
  title: 'Rollback strategy',
  label: 'Rollback strategy',
  weight: 60,
  ask: 'How is this change to stored data taken back?',
  stated: {
    spec: topic.required(/\broll(?:ed)? ?back\b|\breversible\b|\bdowngrade\b/i),
    label: /rollback/i,
    add: 'Going back starts by reverting the code, and drops no real data; the handoff gives any further step.',
    body: /\b(?:forward-only|(?:migrations?|revisions?)\b[^.;]{0,40}\b(?:reversible|downgrade|down step|only add|additive|never edit))/i,
  },
  prefer: (subject) => (isPolicy(subject, new Map()) ? 'forward' : undefined),
  options: [
    [
      'additive',
      'The change only adds or copies, so reverting the code is enough; anything that holds real data is removed only by a later, separate change.',
      'Going back loses nothing.',
    ],
    ['down', 'A tested down step restores the earlier shape.', 'Quick, and it drops data written since.'],
    [
      'forward',
      'A mistake is mended by a new forward change; protections are never switched off to go back.',
      'One direction to test.',
    ],
    ['restore', 'Restore a backup taken just before.', 'Always possible, and loses later writes.'],
  ],
};

export const data: Round = [
  [
    {
      ...topic.pattern,
      key: 'pattern.policy',
      when: isPolicy,
      ask: 'How are the access rules written?',
      stated: { label: /\brls\b|polic|^security$/i, add: 'Whatever no rule allows is denied.' },
      options: [
        [
          'explicit',
          'Deny by default, with one explicit rule for each operation, kept in version control.',
          'A forgotten case is closed, not open.',
        ],
        ['helper', 'Shared helper functions that every rule calls.', 'Less repetition, and one point of failure.'],
        ['broad', 'One rule for all operations on a record.', 'Short, and too coarse for roles.'],
        ['generated', 'Generated from a table of roles and rights.', 'Consistent, and needs a generator.'],
      ],
    },
    {
      ...topic.pattern,
      key: 'pattern.data',
      ask: 'How is "{title}" delivered?',
      stated: { label: /migrations?|schema changes/i, body: /^(?:\w+ ){0,2}migrations? (?:are|is|live|use|go)\b/i },
      prefer: (subject) =>
        isFormat(subject, new Map()) || !/sql|migrat|table/i.test(`${subject.text} ${subject.feature.paths}`)
          ? 'code'
          : undefined,
      options: [
        [
          'migration',
          'New versioned migration files that build everything from an empty database; an applied one is never edited.',
          'Every environment ends up the same.',
        ],
        [
          'code',
          'Typed definitions in one module, with the only code that reads and writes the stored form.',
          'One place knows the format.',
        ],
        ['stages', 'In stages: add, copy the data, then switch over.', 'No downtime, and three releases.'],
        ['script', 'A one-off script, run by hand.', 'Quick, and easy to forget somewhere.'],
      ],
    },
  ],
  [
    {
      ...topic.dataShape,
      key: 'data-shape.policy',
      when: isPolicy,
      ask: 'What do the rules decide on?',
      stated: undefined,
      options: [
        [
          'stored',
          "The caller's verified identity and the stored membership or role; never a value that the request supplies.",
          'A caller cannot vouch for itself.',
        ],
        ['claims', 'Claims in the session token.', 'No lookup, and stale until refreshed.'],
        ['owner', 'An owner field on each record.', 'Simple, and no sharing.'],
        ['lists', 'An access list on each record.', 'Flexible, and heavy to maintain.'],
      ],
    },
    {
      ...topic.withAdded(topic.dataShape, {
        spec: topic.required(
          /\btables?:|\btable (?:\(|with\b)|\bstored as\b|\b(?:is|be) one of\b|\bis (?:`\w+`, )+`\w+`,? or `|\b(?:entities|models|tables|migrations?) for (?:`?\w+`?, ){2}|\bhas an? \w+, |\brecords \w+, |(?:[:(]|\bwith) ?(?:`?\w+`?(?: \w+)?, ){2}/i,
        ),
        alone: undefined,
        add: 'Relations go by id, and a field is optional only where "unknown" has a meaning.',
      }),
      key: 'data-shape.data',
      ask: 'How are {things} laid out?',
      options: [
        [
          'normalized',
          'As the draft lists them, with a stable id for each record, relations by id, and a field optional only where "unknown" has a meaning.',
          'Each fact is stored once.',
        ],
        ['embedded', 'Children are embedded in their parent.', 'One read, and hard to query alone.'],
        ['denormalized', 'With copies of related fields, for reading.', 'Fast reads, and copies can drift.'],
        ['document', 'A few fixed fields and a free-form document.', 'Flexible, and unchecked.'],
      ],
    },
  ],
  [
    {
      ...topic.state,
      key: 'state.format',
      when: isFormat,
      ask: 'Where is it stored?',
      options: [
        [
          'whole',
          'In files of this format, which hold all that is needed to read them.',
          'A copy of them is complete.',
        ],
        [
          'sidecar',
          'In the files, with details in a second file beside them.',
          'Easy to inspect, and they can be parted.',
        ],
        ['indexed', 'In the files, with an index that can be rebuilt.', 'Fast lookups, and more to keep right.'],
        ['embedded', 'In an embedded database.', 'Transactions come free, and it is opaque.'],
      ],
    },
    {
      ...topic.state,
      key: 'state.data',
      ask: 'Where is it stored?',
      backing: topic.inTheStore,
      options: [
        [
          'store',
          'In {store}, as the one source of truth, with no copy that application code must keep in step.',
          'Nothing can drift.',
        ],
        ['materialized', 'In {store}, with summaries that the application updates.', 'Fast reads, and they can drift.'],
        ['separate', 'In a separate store of its own.', 'Isolated, with no shared transactions.'],
        ['cache', 'In {store}, behind a cache.', 'Faster, and needs invalidation.'],
      ],
    },
  ],
  only(writes, contract),
  [
    {
      ...topic.failure,
      key: 'failure.data',
      weight: 55,
      ask: 'What if applying the change fails half way?',
      stated: { spec: topic.failure.stated?.spec },
      prefer: (subject) => (movesData(subject, new Map()) ? 'resume' : undefined),
      options: [
        [
          'atomic',
          'The change applies whole or not at all where the store allows that, and otherwise in steps that are safe to repeat; it stops with the cause.',
          'No half-changed store.',
        ],
        [
          'resume',
          'It works in batches, leaves the source untouched, and resumes where it stopped without repeating a record.',
          'Suits large data.',
        ],
        ['skip', 'It skips what fails, and reports it.', 'Finishes, and leaves gaps.'],
        ['restore', 'It stops, and an operator restores the backup.', 'Simple, and slow.'],
      ],
    },
  ],
  [
    {
      ...topic.empty,
      key: 'empty.data',
      when: not(isPolicy),
      weight: 20,
      ask: 'What does a fresh install hold?',
      stated: {
        spec: topic.required(/\bseed(?:s|ed)?\b/i),
        add: 'Sample data stays out of production.',
      },
      backing({ rules }) {
        const fact = rules.find(({ label = '', text }) => /existing data/i.test(label) && /^(?:no|none)\b/i.test(text));
        return fact && { option: 'empty', fact };
      },
      options: [
        [
          'empty',
          'A fresh install holds only the fixed values that the project names and no feature lets anyone enter; sample data stays out of production.',
          'Nothing fake reaches users.',
        ],
        ['reference', 'A full starter set of records, added with the schema.', 'Ready to use, and harder to change.'],
        ['sample', 'Sample records for a first look.', 'A friendly start, and clutter.'],
        ['import', 'Records imported from the old system.', 'Needs an importer.'],
      ],
    },
  ],
  [
    {
      ...topic.withAdded(topic.validation, {
        label: /integrity|constraints?/i,
        body: /\bconstraints?\b/i,
        add: 'Enforce this in the data layer itself, and test it with a direct write.',
      }),
      key: 'validation.data',
      ask: 'What keeps invalid data out?',
      options: [
        [
          'constraints',
          'The data layer itself refuses missing required values, duplicates of a key and references to nothing; a direct write tests each.',
          'Holds for every writer.',
        ],
        ['application', 'Application code checks before each write.', 'Better messages, and can be bypassed.'],
        ['triggers', 'Triggers that correct or refuse a write.', 'Powerful, and hard to see.'],
        ['audit', 'A periodic check reports bad records.', 'Never blocks, and finds faults late.'],
      ],
    },
  ],
  [
    {
      ...topic.performance,
      key: 'performance.data',
      ask: 'Which lookups must be fast?',
      stated: {
        spec: topic.required(/\b(?:index(?:es|ed)? on|(?:gin|gist|unique|covering) index|partitioned by)\b|^index \w/i),
        add: 'Beyond that and its keys, an index is added only when a query needs it.',
      },
      options: [
        [
          'keys',
          'Lookups by id, by parent, by the fields that access rules use and any that the draft names; no other index until a query needs it.',
          'Covers the common reads at little cost.',
        ],
        ['all', 'Every field that a screen filters or sorts on.', 'Fast reads, and slower writes.'],
        ['partitioned', 'Ranges of time, through partitioning.', 'Scales far, and complicates keys.'],
        ['none', 'None yet beyond ids.', 'Fine while the data is small.'],
      ],
    },
  ],
  only(any(has('access'), writes, isPolicy), access),
  [topic.touches],
  [rollback],
  [
    {
      key: 'data-loss',
      title: 'Data-loss tolerance',
      weight: 65,
      ask: 'How much stored data may this change lose?',
      stated: {
        spec: topic.required(
          /\b(?:existing|old|current|retired|deleted|archived|removed)\b[^.]{0,40}\bkeeps? (?:its|their|all)\b|\bremains? queryable|\bno data (?:is )?los|\bsurvives?\b[^.]{0,30}\b(?:upgrade|migration)/i,
        ),
        add: 'Only what the spec names is dropped or overwritten.',
      },
      options: [
        [
          'none',
          'None by accident: only what the spec names is dropped or overwritten, and a record that does not fit stops the change.',
          'A surprise costs time, never data.',
        ],
        ['derived', 'Only values that can be computed again.', 'Needs a rebuild step.'],
        [
          'quarantine',
          'Records that do not fit are moved aside and listed.',
          'The change finishes; someone must follow up.',
        ],
        ['reset', 'All of it, while there are no real users.', 'Fastest, and only before launch.'],
      ],
    },
  ],
];
