import { onceFor } from '../../documents/memo.js';
import { contentWords, singular } from '../../recommend/words.js';
import { isPolicy } from '../identity.js';
import { about, all, any, has, not, on, only, type Round, type Rule, titled, topicOf, writes } from '../rule.js';
import type { Claim, Subject } from '../subject.js';
import { isThing } from '../vocabulary.js';
import { access } from './access.js';
import { constrains, drafted, isDrafted, required, restricts } from './claims.js';
import { contract } from './contract.js';
import { library } from './library.js';
import { emptyCase, failingCase } from './premises/cases.js';
import { mending } from './premises/records.js';
import { gaps, keptResults, keptSources } from './premises/runs.js';
import { size } from './premises/size.js';
import { givesShape } from './shapes.js';
import * as topic from './topics.js';

const isFormat = titled(/\bformat\b/i);
const namesRecords =
  /\b(?:entities|models|tables|collections|migrations?|schema) (?:for |of )?(?:`?[\w ]{2,24}`?, ){2}|^(?:`?\w+(?: \w+)?`?, ){3}|\b(?:tsvector|generated) column\b/i;
/** The lines that lay out its records, or else the draft's first line, where that names records of the project. */
const layoutOf = onceFor((subject: Subject) => {
  const { claims, project } = subject;
  const given = claims.filter((claim) => givesShape(claim, subject) || drafted(namesRecords)(claim));
  const namesThings = ({ affirmed }: Claim) =>
    contentWords(affirmed).filter((word) => isThing(singular(word), project)).length > 1;
  const opening = claims.filter(isDrafted).slice(0, 1);
  return given.length > 0 ? given : opening.filter(namesThings);
});
const isDerived = has('derived');
const isTableless = has('tableless');
/** It reads or works out data, and changes no schema that holds the only copy of any. */
const migratesNothing = any(isDerived, isTableless);
/** With no table behind it, such a feature is a module. */
const asModule = (name: string) =>
  only(
    isTableless,
    library.flat().filter(({ key }) => topicOf(key) === name),
  );
const movesData = about(
  /\bbackfill|\brewrites?\b|\bexisting (?:rows|records|data)\b|\b(?:import|cop|migrat|load)\w* (?:\w+ ){0,2}legacy\b/i,
);

export const rollback: Rule = {
  key: 'rollback',
  premises: mending,
  title: 'Rollback strategy',
  label: 'Rollback strategy',
  weight: 60,
  ask: 'How is this change to stored data taken back?',
  stated: {
    spec: required(/\broll(?:ed)? ?back\b|\breversible\b|\bdowngrade\b/i),
    label: /rollback|^migrations$/i,
    // A load of rows is no migration.
    holds: (_, { feature, traits }) =>
      !traits.has('one-off') &&
      (!/\b(?:import|load|seed)(?:er|ing|s)?\b/i.test(feature.title) || /schema|migrat|tables?\b/i.test(feature.title)),
    needs: /forward|revers|roll|down|previous|additive|only add/i,
    add: 'Once it holds real data, a mistake is mended without losing any of it.',
    body: /^forward[ -]only\b|\b(?:forward-only|(?:migrations?|revisions?)\b[^.;]{0,40}\b(?:reversible|downgrade|down step|only add|additive|forwards? only|only (?:go|move|run) forward))|\bforward-only migrations|^migrations\b[^.;]{0,80}\bthe previous (?:release|version|build)/i,
  },
  prefer: (subject) => (isPolicy(subject) ? 'forward' : undefined),
  options: [
    [
      'additive',
      'It drops nothing that the previous code needs; the change itself is undone or mended in the way that the project’s other migrations are, and an old column or table is removed only by a later, separate step.',
      'Going back loses nothing.',
    ],
    ['down', 'A tested down step restores the earlier shape.', 'Quick, and it drops data written since.'],
    [
      'forward',
      'A mistake is mended by a new forward change, and whatever was derived from it is rebuilt; protections are never switched off to go back.',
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
          'Deny by default, with explicit rules for whatever is allowed, kept in version control.',
          'A forgotten case is closed, not open.',
        ],
        ['helper', 'Shared helper functions that every rule calls.', 'Less repetition, and one point of failure.'],
        ['broad', 'One rule for all operations on a record.', 'Short, and too coarse for roles.'],
        ['generated', 'Generated from a table of roles and rights.', 'Consistent, and needs a generator.'],
      ],
    },
    {
      ...topic.pattern,
      key: 'pattern.derived',
      when: all(
        isDerived,
        ({ feature: { paths } }) => paths.length === 0 || paths.some((path) => /\.sql$|\/$/.test(path)),
      ),
      ask: 'How is "{title}" delivered?',
      stated: {
        spec: drafted(/\b(?:staging models?|incremental|materiali[sz]ed|snapshot)\b/i),
        stack: /^transformations?$/i,
        most: 1,
        add: 'Each model states its grain, and can be rebuilt from its sources; a step that the draft puts in other code stays there.',
      },
      options: [
        [
          'models',
          'As SQL that the pipeline runs again and again, in its transformation tool if it has one; each model states its grain, and can be rebuilt from its sources. A step that the draft puts in other code stays there.',
          'A mistake is mended by a rebuild.',
        ],
        ['views', 'As plain views.', 'Always current, and paid for on each read.'],
        ['script', 'As a script that fills tables.', 'Free-form, and outside the lineage.'],
        ['report', 'As queries inside each report.', 'Quick, and definitions drift.'],
      ],
    },
    {
      ...topic.pattern,
      key: 'pattern.data',
      ask: 'How is "{title}" delivered?',
      stated: {
        label: /migrations?|schema changes/i,
        body: /^(?:\w+ ){0,2}migrations? (?:are|is|live|use|go|forward)\b|\bwith [\w ]{0,20}migrations\b|\bevery (?:schema )?change is an? (?:\w+ )?migration\b|\bschema (?:is )?managed (?:by|with)\b/i,
        except: /^releases\b|^(?:an? )?(?:\w+ )?migrations? (?:is|are) (?:never|not)\b/i,
        holds: topic.isOnItsDatabase,
        add: 'An applied migration is never edited.',
      },
      prefer: (subject) =>
        any(isFormat, migratesNothing)(subject) ||
        !/sql|migrat|table|postgres|maria/i.test(`${subject.text} ${subject.feature.paths} ${subject.vocabulary.store}`)
          ? 'code'
          : undefined,
      options: [
        [
          'migration',
          'As versioned migrations, or the schema file that the draft names, which build everything from an empty database; an applied migration is never edited.',
          'Every environment ends up the same.',
        ],
        [
          'code',
          'As definitions under version control, in the files that the draft names; one place knows the form of the data.',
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
      stated: {
        label: /\brls\b|polic/i,
        needs: /\bjoins?\b|\bmembership|\bclaims?\b|\buid\b/i,
        add: 'A value that the request supplies is never trusted.',
      },
      options: [
        [
          'stored',
          'What trusted code has established of the caller, such as their identity, tenant or role, from wherever the project keeps that; never a value that the caller can set.',
          'A caller cannot vouch for itself.',
        ],
        ['claims', 'Claims in the session token.', 'No lookup, and stale until refreshed.'],
        ['owner', 'An owner field on each record.', 'Simple, and no sharing.'],
        ['lists', 'An access list on each record.', 'Flexible, and heavy to maintain.'],
      ],
    },
    ...asModule('data-shape'),
    {
      ...topic.withAdded(topic.dataShape, {
        spec: (claim, subject) => layoutOf(subject).includes(claim),
        label: /^models?$|data model|^ids?$|identifiers|primary keys|entities/i,
        except: /\bslugs?\b|\breferences? (?:that|such as)\b/i,
        body: /^(?:database )?(?:primary keys|ids)\b.{0,60}\b(?:uuid|ulid)|^every (?:\w+ )?table (?:has|carries)\b/i,
        // How ids are made adds to a layout, and is none by itself.
        holds: ({ text }, subject) =>
          !/\b(?:ids|identifiers|uuids?|strings)\b/i.test(text) || layoutOf(subject).length > 0,
        add: 'The rest follows the draft, and a field is optional only where "unknown" has a meaning.',
      }),
      key: 'data-shape.data',
      ask: 'What does "{title}" store, and how is it laid out?',
      options: [
        [
          'normalized',
          'What the draft lists, with a stable key for each record, and a field optional only where "unknown" has a meaning.',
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
      when: any(isFormat, all(isTableless, titled(/\b(?:layout|files)\b/i))),
      ask: 'Where is it stored?',
      stated: { spec: drafted(/\bfiles?\b[^.;]{0,50}\b(?:under|in|at) `/i), most: 1 },
      options: [
        [
          'whole',
          'Wherever the draft says, or else in files of this format; each copy holds all that is needed to read it.',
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
    ...asModule('state'),
    {
      ...topic.state,
      key: 'state.data',
      ask: 'Where is it stored?',
      backing: topic.inTheStore,
      options: [
        [
          'store',
          'Its records are in {store}{elsewhere?, unless the draft gives them another place}. There is no copy elsewhere{copy? beyond what the project asks for}.',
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
      key: 'failure.derived',
      premises: [...keptResults, ...failingCase],
      when: isDerived,
      ask: 'What if building "{title}" fails half way?',
      stated: { spec: topic.fails, add: 'Nothing half built is read as whole.' },
      options: [
        [
          'previous',
          'Nothing half built is read as whole: the last good result stays, the cause is reported, and what depends on it does not run on.',
          'Late figures, and never wrong ones.',
        ],
        ['partial', 'What was built stays, and later steps run.', 'Fresher, and may be incomplete.'],
        ['empty', 'Its result is emptied.', 'Unmissable, and readers get nothing.'],
        ['retry', 'It is retried with backoff.', 'Rides out blips, and needs a limit.'],
      ],
    },
    ...asModule('failure'),
    {
      ...topic.failure,
      key: 'failure.data',
      weight: 55,
      ask: 'What if applying the change fails half way?',
      stated: { spec: required(/\bmigrations?\b[^.;]{0,40}\bfail|\bfail\w* migration/i) },
      prefer: (subject) => (movesData(subject) ? 'resume' : undefined),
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
      key: 'empty.format',
      premises: [...emptyCase, ...gaps],
      when: any(migratesNothing, isFormat),
      weight: 20,
      ask: 'What does "{title}" hold when there is no data?',
      options: [
        [
          'valid',
          'Where it may rightly have no data it is still valid to read, and holds only what the draft says is always there; "no data" stays distinct from zero, and a test covers it.',
          'The first use is no special case.',
        ],
        ['absent', 'Nothing is created until there is data.', 'Tidy, and every reader must check.'],
        ['zeros', 'Entries filled with zero.', 'Easy to sum, and gaps are hidden.'],
        ['error', 'It is an error.', 'Loud, and blocks a fresh start.'],
      ],
    },
    {
      ...topic.empty,
      key: 'empty.data',
      when: not(isPolicy),
      weight: 20,
      ask: 'What does a fresh install hold?',
      stated: {
        spec: required(/\bseed(?:s|ed|er)?\b/i),
        body: /^(?:sample|seed|demo) data\b|^the seeds?\b/i,
        add: 'It seeds only what its own tables hold, and sample data stays out of production.',
      },
      options: [
        [
          'empty',
          'A fresh production install holds only the fixed or starting values that the spec names; sample data goes only into a development seed.',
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
      ...topic.validation,
      key: 'validation.policy',
      when: isPolicy,
      ask: 'What do the rules check when a record is written?',
      stated: undefined,
      options: [
        [
          'both',
          'Wherever a rule allows a write, it checks the record as it will be, so that nobody can move one into or out of their reach; writes with no rule stay denied.',
          'An update cannot hand a record over.',
        ],
        ['before', 'Only the record as it was.', 'Simple, and its owner can be changed.'],
        ['server', 'Nothing: all writes go through trusted code.', 'Few rules, and that code must check.'],
        ['fields', 'Each field, against a list for each role.', 'Tightest, and long.'],
      ],
    },
    {
      ...topic.validation,
      key: 'validation.derived',
      when: isDerived,
      ask: 'What is checked in the rows of "{title}"?',
      stated: {
        spec: constrains,
        body: /\btests it for uniqueness\b|\b(?:unique|not[_ -]null)\b[^.;]{0,40}\btests?\b|\bmodel\b[^.;]{0,50}\btests?\b/i,
        add: 'A row that breaks a rule is treated as the spec says, and never dropped unseen.',
      },
      options: [
        [
          'tested',
          'Its key is tested to be unique and present on each build; a row that breaks a rule is treated as the spec says, and never dropped unseen.',
          'A bad join shows before anyone reads it.',
        ],
        ['constraints', 'Constraints in the store refuse bad rows.', 'Holds always, and one row stops the build.'],
        ['filtered', 'Bad rows are filtered out.', 'Clean output, and totals shrink unseen.'],
        ['upstream', 'Nothing: earlier steps have checked.', 'Least work.'],
      ],
    },
    ...asModule('validation'),
    {
      ...topic.withAdded(topic.validation, {
        label: /integrity|constraints?/i,
        body: /\b(?:unique|check|exclusion|database|foreign key) constraints?\b|\bconstraints (?:in|on) the (?:database|schema)|\bforeign keys are on\b|\btests it for uniqueness\b/i,
        add: 'This, and any other rule that the draft gives for the data, is checked as near to the store as it allows; a test breaks each.',
      }),
      key: 'validation.data',
      when: not(isPolicy),
      ask: 'What keeps invalid data out?',
      options: [
        [
          'constraints',
          'Each rule that the draft gives for the data is checked as near to the store as it allows, by a constraint where it has them; a test breaks each.',
          'Holds for every writer.',
        ],
        ['application', 'Application code checks before each write.', 'Better messages, and can be bypassed.'],
        ['triggers', 'Triggers that correct or refuse a write.', 'Powerful, and hard to see.'],
        ['audit', 'A periodic check reports bad records.', 'Never blocks, and finds faults late.'],
      ],
    },
  ],
  [
    ...asModule('performance'),
    {
      ...topic.performance,
      key: 'performance.data',
      premises: size,
      ask: 'Which lookups must be fast?',
      stated: {
        spec: required(
          /\b(?:(?<!unique )index(?:es|ed)? (?:on|for|by)|(?:gin|gist|covering|trigram) index)\b|^index \w|^an? (?:\w+ )?index (?:over|on)\b/i,
        ),
        body: /\b(?:partitioned|clustered) by\b|\bforeign keys (?:are|get) (?:an )?index/i,
        add: 'Beyond that and its keys, an index is added only when a query needs it.',
      },
      options: [
        [
          'keys',
          'Lookups by its keys are fast, as are any that the draft or the assertions imply; nothing else is tuned until a measured query needs it.',
          'Covers the common reads at little cost.',
        ],
        ['all', 'Every field that a screen filters or sorts on.', 'Fast reads, and slower writes.'],
        ['partitioned', 'Ranges of time, through partitioning.', 'Scales far, and complicates keys.'],
        ['none', 'None yet beyond ids.', 'Fine while the data is small.'],
      ],
    },
  ],
  [
    ...only(any(writes, all(isPolicy, not(on('cli', 'pipeline')))), access),
    {
      ...topic.access,
      key: 'access-control.data',
      when: any(has('access'), isPolicy),
      ask: 'What does "{title}" do about who may reach its data?',
      stated: {
        spec: restricts,
        most: 3,
        add: 'Whatever of this the draft gives to the data layer is enforced and tested there.',
      },
      options: [
        [
          'prepare',
          'Each record gets what the project’s access rules need; a rule that the draft gives to the data layer is enforced and tested there.',
          'Later features have what they must check.',
        ],
        ['policies', 'It adds a policy for every table.', 'Safe at once, and may overlap another feature.'],
        ['role', 'It gives the data a database role of its own.', 'Isolated, and one more credential.'],
        ['views', 'It exposes the data through views alone.', 'Narrow, and more to maintain.'],
      ],
    },
  ],
  [topic.touches],
  [
    {
      ...rollback,
      key: 'rollback.rebuilt',
      when: migratesNothing,
      ask: 'How is a mistake in "{title}" put right once it is in use?',
      stated: undefined,
      premises: keptSources,
      prefer: undefined,
      options: [
        [
          'rebuild',
          'By correcting the code. Whatever the project has frozen or published stays as it is, and is corrected only in the way that the project gives; the rest is made again from its source, or else repaired after a copy is taken.',
          'Nothing has to be undone.',
        ],
        ['previous', 'The previous results are kept, and switched back to.', 'Instant, at twice the storage.'],
        ['patch', 'The wrong values are corrected in place.', 'Quick, and the next run undoes it.'],
        ['restore', 'Restore a backup taken just before.', 'Always possible, and loses later work.'],
      ],
    },
    rollback,
  ],
  [
    {
      key: 'data-loss.policy',
      title: 'Data-loss tolerance',
      weight: 65,
      when: all(isPolicy, not(titled(/\b(?:schema|tables?|collections|models?)\b/i))),
      ask: 'May the new rules put stored data out of reach?',
      options: [
        [
          'never',
          'Not from anyone whom the spec allows: each allowed read and write is tested beside the refusals, and no record is changed to fit the rules.',
          'Tight rules lock nobody out.',
        ],
        ['orphans', 'Only records that have no owner, until staff assign one.', 'Safe, and somebody must look.'],
        ['staged', 'Not at first: refusals are only logged for a while.', 'No outage, and no protection yet.'],
        ['closed', 'Yes: all is closed, and opened as features need it.', 'Safest, and breaks what exists.'],
      ],
    },
    {
      key: 'data-loss.passing',
      title: 'Data-loss tolerance',
      weight: 65,
      when: migratesNothing,
      ask: 'What may "{title}" leave out of the data that passes through it?',
      options: [
        [
          'named',
          'Only what the spec leaves out. Anything else that does not fit is reported, never dropped or altered in silence.',
          'What comes out can be checked against what went in.',
        ],
        ['counted', 'Whatever does not fit, with a count of it.', 'Always finishes, and the detail is gone.'],
        ['kept', 'Nothing: what does not fit is carried along as it came.', 'Complete, and every reader must cope.'],
        ['silent', 'Whatever does not fit.', 'Least work, and totals shrink unseen.'],
      ],
    },
    {
      key: 'data-loss',
      title: 'Data-loss tolerance',
      weight: 65,
      ask: 'How much stored data may this change lose?',
      stated: {
        spec: required(
          /\b(?:existing|old|current)\b[^.]{0,40}\bkeeps? (?:its|their|all)\b|\bremains? queryable|\bno data (?:is )?los|\bsurvives?\b[^.]{0,30}\b(?:upgrade|migration)/i,
        ),
        needs: /\b(?:delet|remov|append-only|overwrit)/i,
        add: 'Only what the spec names is dropped or overwritten.',
      },
      options: [
        [
          'none',
          'None by accident: only what the spec names is dropped or overwritten, and a record that does not fit is never lost in silence.',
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
