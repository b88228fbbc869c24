import { importsRows, keepsUploads } from '../../activities.js';
import { timedWork } from '../../callers.js';
import { writes as changesSomething } from '../../kinds/signs.js';
import {
  about,
  all,
  any,
  builds,
  does,
  has,
  kind,
  may,
  networked,
  not,
  on,
  plainlyWrites,
  type Rule,
  requires,
  says,
  surely,
  type Trigger,
  titled,
  writes,
} from '../../rule.js';
import { keepsLake } from '../../store.js';

const changesData = any(
  writes,
  all(kind('endpoint'), titled(/guard|check|enforce/i), not(titled(/auth|route|session/i))),
);

/** In a filter, a "record" or a "set" is a thing that passes through. */
const changesFiles: Trigger = ({ text }) =>
  changesSomething.test(
    text.replace(/\b(?:an?|the|each|whole|raw|its|one|per|\w+ed) (?:record|set|mark|load)s?\b|\brecords\b/gi, ''),
  );

export const writeHazards: readonly Rule[] = [
  {
    key: 'race.last-one',
    title: 'Keeping the last one',
    weight: 89,
    when: all(
      says(
        /\b(?:sole|only|last|at least one)(?: remaining| active)? (?:owner|admin\w*|manager|\w+ role|key)\b(?! (?:can|may)\b)|\bsole-owner/i,
      ),
      says(/remov|demot|leave|delet|revok|deactivat/i),
      changesData,
      networked,
    ),
    risk: 'Two requests can each see another holder left, and together remove the last.',
    ask: 'What keeps the last holder in place when two requests run at once?',
    options: [
      [
        'atomic',
        'The count and the change are one atomic step in the store, under a lock that any two such requests must both take, on every path that removes or demotes; a test runs two at once.',
        'One of the two is refused.',
      ],
      [
        'constraint',
        'A trigger or constraint in the store refuses the change.',
        'Covers every writer, and still needs a lock.',
      ],
      ['transfer', 'A holder can go only by handing over to another.', 'No count at all, and one more flow.'],
      ['check', 'The code counts first, then writes.', 'Simple, and open to the race.'],
    ],
  },
  {
    key: 'race.capacity',
    title: 'Two at once',
    weight: 88,
    when: all(
      any(
        requires(
          /double[ -]?book|\bat most one\b|\boversell|\bsimultaneous|\bonly one (?:of them |request )?succeeds/i,
        ),
        does(
          'scarce',
          any(
            titled(/^(?:\w+ )?(?:book|reserve|borrow|claim|allocate)\b|^hold (?:an?|the) /i),
            requires(
              /\bonly one \w+ (?:per|at a time)\b|(?<!\b(?:with|optional|sets?) (?:an? )?(?:\w+ )?)\bcapacity\b(?![,.])|\b(?:at|over|its|to|beyond) capacity\b|\bcapacity check|\b(?:cannot|never|not|no|without) overlap|\boverlap\w*\b[^.;]{0,50}\b(?:refused|rejected|blocked|prevent\w*)|\b(?:refuse|reject|prevent|block)\w*\b[^.;]{0,30}\boverlap|\bis full\b|\balready (?:booked|taken|reserved|on loan|assigned|claimed|full)|\btaken slots?|\b(?:same|one) (?:slot|seat)\b|\bconcurrent\w* (?:request|book|writ|reserv)|\bat the same time\b|\bin stock\b|\binsufficient\b|\bbelow zero\b|\bgo(?:es)? negative\b|\bdecrement\w*|\bdeduct\w*\b[^.;]{0,40}\b(?:stock|credits?|balance|allowance|wallet|quantity)|\b(?:no|zero|without) (?:\w+ )?credits?\b|\blimit on\b|\b(?:number of uses|usage limit|used up)\b|\bmore \w+ than (?:it has|there are|(?:are|is) (?:left|available))|\ballocates? (?:an?|the)\b|\btwo \w+ (?:cannot|never)\b|\b(?:take|claim|assign to me)\W{1,2}button|\bcan (?:take|claim) an? unassigned\b|\b(?:cannot|never|not) (?:add up to more than|exceeds?|go(?:es)? over) (?:its|the|their) (?:\w+ )?(?:budget|balance|allowance|quota)/i,
            ),
          ),
        ),
      ),
      changesData,
      not(on('cli', 'pipeline')),
      not(kind('job')),
      not(titled(/import/i)),
      not(kind('data')),
    ),
    risk: 'A check followed by a write lets two requests both pass the check.',
    ask: 'What keeps {cue} correct when two requests arrive at once?',
    options: [
      [
        'atomic',
        'The check and the write are one atomic step in the store that all its writers share, by a transaction, a constraint or a conditional write; both go through if the rule allows both, and otherwise the later one is {waiting?treated as the spec treats anyone who comes too late, or else }clearly refused. A test runs at least two at once.',
        'The rule holds under load.',
      ],
      ['version', 'A version on the record; the loser reads again and retries.', 'No locks, and retries under load.'],
      ['queue', 'Requests for one record go through a single queue.', 'Orderly, and needs a queue.'],
      ['check', 'The code checks first, then writes.', 'Simple, and open to the race.'],
    ],
  },
  {
    key: 'duplicates',
    title: 'Duplicate check',
    weight: 80,
    when: all(
      any(
        says(
          /(?<!\b(?:merg|remov|dropp?|skipp?)(?:e|es|s|ing)? )\bduplicates?\b(?! (?:an?|the) )|\bno dup\b|\bunique\b|\balready (?:exists?|registered|a member|in use|invited|used)|\bsame \w+ twice/i,
        ),
        titled(
          /\binvit(?:e|ing)\b|(?:^|, |\band |\bto |\/)register\b(?! (?:of|screen|page))|\bsign[ -]?up\b(?!.*(?:consent|document))|\badd (?:an? )?member/i,
        ),
      ),
      writes,
      not(titled(/webhook|accept|revoke|merg|\bsync|de-?dup|on sign-?up|generat/i)),
      not(kind('job')),
      not(titled(/\b(?:export|download)$/i)),
      networked,
      may('unique', 'create'),
    ),
    risk: 'A duplicate check that scans a list sees only its first page, and two requests can pass it together.',
    ask: 'How does "{title}" know that the same thing is already stored?',
    options: [
      [
        'lookup',
        'By a direct query for what would clash, with typed values normalized first, never a scan of a list, which may be one page. Where the spec forbids a duplicate, uniqueness in the store or the auth provider refuses it too.',
        'Right at any size, and under a race.',
      ],
      ['upsert', 'It does not check: a repeat updates the existing one.', 'Painless, and may overwrite.'],
      ['pages', 'It reads every page of the list and compares.', 'Complete, and slower as data grows.'],
      ['merge', 'Duplicates are allowed, and merged later.', 'Never blocks, and needs a merge tool.'],
    ],
  },
  {
    key: 'two-writes.gesture',
    title: 'One gesture, two writes',
    weight: 86,
    when: all(
      does(
        'reorder',
        about(
          /\bdrag\w*|\breorder\w*\b(?! (?:level|point|quantit))[^.;]{0,40}\b(?:positions?|columns?|cards?|lists?)\b|\bmov(?:e|es|ed|ing)\b[^.]{0,30}\b(?:columns?|lanes?)\b/i,
        ),
      ),
      kind('ui', 'endpoint'),
      not(has('headless')),
      networked,
      about(/\b(?:columns?|lanes?|re-?order\w*|order|positions?|onto|into|between|to (?:another|the next|a))\b/i),
    ),
    risk: 'A move that is saved as two writes can land half way, so that the screen rolls back while the store does not.',
    ask: 'One move may change several things, such as group and position. How is it saved?',
    options: [
      [
        'one',
        'As one call that writes all of it atomically, which this feature adds if there is none; if that returns an error or throws, the view goes back to the stored state.',
        'The screen and the store agree.',
      ],
      [
        'undo',
        'As separate calls, undoing the first if the second fails.',
        'Reuses existing calls, and the undo can fail.',
      ],
      [
        'refetch',
        'As separate calls, fetching again after any failure.',
        'The screen is true, and the move may be half made.',
      ],
      ['batch', 'Moves gather locally until a Save.', 'Few writes, and unsaved work.'],
    ],
  },
  {
    key: 'two-writes.outside',
    title: 'Our store and theirs',
    weight: 78,
    when: all(
      writes,
      any(
        keepsUploads,
        all(may('push'), any(about(/\b(?:bucket|object storage|uploads? (?:it )?to)\b/i), has('remote'))),
      ),
      kind('endpoint', 'job'),
      not(importsRows),
      not(has('webhook')),
      not(titled(/webhook|sign[ -]?in|log[ -]?in|notif|remind|alert|\bread\b|pull|ingest|fetch/i)),
      not(on('cli')),
      any(not(on('pipeline')), titled(/publish|post|send|export|upload|push/i)),
    ),
    risk: 'No transaction spans our store and another system, so one write can succeed alone.',
    ask: 'What if the outside write of "{title}" succeeds and ours fails, or the reverse?',
    options: [
      [
        'keyed',
        'Our record marks the outside write as done only after it has happened. A repeat uses a stable key where the other side honours one, and otherwise first finds out what happened; a test fails between the two.',
        'No orphan, and no double.',
      ],
      ['outbox', 'Our store records the intent first, and a job carries it out.', 'Never lost, and needs a job.'],
      ['reconcile', 'A periodic job compares the two and repairs.', 'Catches everything, late.'],
      ['log', 'The mismatch is logged for a person.', 'Least code.'],
    ],
  },
  {
    key: 'two-writes',
    title: 'Writes that belong together',
    weight: 82,
    when: all(
      does(
        'multi',
        about(
          /\b(?:refund|credit|transfer|reschedul|cascad|merg|swap)\w*|\b(?:creates?|inserts?|updates?|marks?|records?|sets?|moves?|writes?)\b[^.;]{3,60}\b(?:and|then|plus) (?:also )?(?:creates?|inserts?|updates?|marks?|records?|sets?|adds?|frees?|releases?|writes?|activates?)\b|\b(?:inserts?|creates?|updates?) [\w ]{2,30}, (?:inserts?|creates?|updates?) |\bbecomes? (?:its|the) owner/i,
        ),
      ),
      plainlyWrites,
      kind('endpoint', 'job', 'data', 'ui'),
      not(on('cli')),
      ({ project }) => !keepsLake(project),
      // A file is swapped whole, outside any transaction.
      not(titled(/\bback-?ups? (?:and|&) restore\b|\brestore from\b/i)),
    ),
    risk: 'One of two related writes can succeed alone and leave the records disagreeing.',
    ask: 'What if only one of the related writes of "{title}" succeeds?',
    options: [
      [
        'transaction',
        'Writes to {store} that belong to one step commit in one transaction, which never waits on an outside call, and a repeat has no second effect; a test fails the last of them and finds none applied.',
        'All or nothing.',
      ],
      [
        'undo',
        'They run in turn, and earlier ones are undone on failure.',
        'Works across stores, and the undo can fail.',
      ],
      ['later', 'The main write commits, and a job completes the rest.', 'Fast, and briefly inconsistent.'],
      ['derive', 'Only one is stored, and the rest is derived from it.', 'Cannot disagree, and reads cost more.'],
    ],
  },
  {
    key: 'repeat.request',
    title: 'The same request twice',
    weight: 72,
    when: all(
      plainlyWrites,
      kind('endpoint', 'ui', 'data'),
      networked,
      does(
        'create',
        titled(
          /creat|\badd\b|submit|send|book|\bpost|\bpay\b|\border\b|purchas|checkout|reserv|assign|borrow|record|\bnew\b|join|receiv|intake|ingest|apply|request|\bcomplete\b|\bissue\b|\b(?:log|start) (?:and \w+ )?an?\b/i,
        ),
      ),
      not(has('webhook')),
      any(not(kind('ui')), about(/\b(?:submit\w*|forms?|buttons?)\b/i)),
      not(has('public')),
    ),
    stated: {
      spec: /idempoten/i,
      label: /idempoten/i,
      body: /\bidempotency[ -]key/i,
      // A key on our calls to a provider does not stop a second request to us.
      except: /^(?:every |each |all )?(?:\w+ )?calls? to\b|^outbound\b/i,
    },
    risk: 'A double tap or a retry after a lost reply creates a second record.',
    ask: 'What if "{title}" is sent twice?',
    options: [
      [
        'key',
        'A repeat of one submission has one effect, by a natural key or an id made before sending; a deliberate second one is judged by the usual rules.',
        'Retries are safe.',
      ],
      ['disable', 'The control is disabled while the first is under way.', 'Stops double taps, not retries.'],
      ['window', 'Identical content within a minute is refused.', 'No client change, and blocks honest repeats.'],
      ['allow', 'Both are kept, and the user removes one.', 'Least code.'],
    ],
  },
  {
    key: 'repeat.import',
    title: 'Importing twice',
    weight: 83,
    when: all(
      importsRows,
      builds,
      not(
        about(
          /\breplaces? (?:all |the )(?:[\w'’]+ )?(?:lines|rows)\b|\bnew (?:\w+ )?version\b|\bdated copy\b|\bas a snapshot\b/i,
        ),
      ),
      not(all(kind('ui'), not(writes))),
      not(all(kind('library'), titled(/\b(?:pars\w+|readers?)\b/i))),
    ),
    stated: { spec: /\b(?:twice|again|re-?import\w*)\b[^.]*\b(?:by|using|same) \w+ (?:id|key|reference|number)/i },
    risk: 'An overlapping import doubles rows, or drops two real ones that look alike.',
    ask: 'What identifies an imported row, so that it is not added again?',
    options: [
      [
        'source-id',
        "Whatever the project knows a repeat by: the file, the load or the row. Where it names nothing, the source's own id or, where that is missing or reused, the fields that together make a record one of a kind. Loading the same data again adds nothing{replacing?, unless the spec keeps each load as a copy of its own}; a row is never merged with another on a guess.",
        'Overlapping files are safe.',
      ],
      ['content', 'Its content alone.', 'Simple, and real twins collapse.'],
      ['file', 'A hash of the whole file.', 'Stops the same file, not an overlap.'],
      ['ask', 'The user confirms each likely duplicate.', 'Exact, and slow.'],
    ],
  },
  {
    key: 'repeat.command',
    title: 'Stopped, repeated or run twice at once',
    weight: 80,
    when: all(on('cli'), kind('endpoint'), writes, changesFiles, not(titled(/^`?(?:run|exec)\b/i)), may('command')),
    risk: 'A run that dies half way or meets another leaves the data half changed.',
    ask: 'What if "{title}" is interrupted, run again, or run by two people at once?',
    options: [
      [
        'whole',
        'Its steps are ordered so that the data stays usable wherever it stops, and two runs at once either cannot damage it or are kept apart as the project says; after an interruption, a rerun finishes the work, starts afresh or refuses, and repeats no change unless the project accepts duplicates.',
        'The data is always in the old state or the new.',
      ],
      ['resume', 'It records each step, and a rerun resumes.', 'Suits long work, and needs a journal.'],
      ['backup', 'It takes a backup first, to restore by hand.', 'Simple, and manual.'],
      ['single', 'One careful user is assumed.', 'Least code.'],
    ],
  },
  {
    key: 'repeat.run',
    title: 'Running twice',
    weight: 81,
    when: all(kind('job'), any(surely, plainlyWrites)),
    stated: {
      spec: /\b(?:re-?run\w*|runs? twice|running\b[^.]{0,30}\b(?:twice|again)|second (?:run|cycle)|overlapping (?:runs?|cycles?)|idempotent|exactly once|at most once|only once|never \w+ twice)\b/i,
      label: /idempoten/i,
      add: 'A test runs it twice, and overlapping runs cannot both act on one item.',
    },
    risk: 'A rerun or an overlapping run repeats an effect.',
    ask: 'What if "{title}" runs twice, or two runs overlap?',
    options: [
      [
        'claim',
        'Neither does harm{overlap?, and runs are kept apart where the spec asks for that}. What must happen once is known by a stable key or by the stored state, and never happens twice; what each run is meant to work out, replace or report is simply done again. A test runs it twice.',
        'Reruns are safe.',
      ],
      ['lock', 'One lock for the whole run; a second run exits.', 'Stops overlap, and not a rerun.'],
      ['replace', 'Each run replaces its whole output.', 'Simple, where nothing is sent.'],
      ['tolerate', 'Repeats are tolerated.', 'Fine only for harmless work.'],
    ],
  },
  {
    key: 'side-job',
    title: 'Its timed work',
    weight: 82,
    when: all(has('side-job'), says(timedWork)),
    risk: 'Work that the clock starts runs twice, or not at all, and nobody sees it.',
    ask: 'What if the timed work of "{title}" runs twice, fails or is missed?',
    options: [
      [
        'due',
        'Each run takes what is still due from the stored state and acts on each item once, so a repeat does nothing and a missed run is made up. One failure stops no other item, and is reported; a test runs it twice.',
        'Reruns and outages do no harm.',
      ],
      ['timer', 'Each item gets a timer of its own.', 'Punctual, and a lost timer never fires.'],
      ['lock', 'One lock for the run; a missed run is skipped.', 'Simple, and leaves gaps.'],
      ['read', 'No run: it is worked out when someone looks.', 'No scheduler, and nothing can be sent.'],
    ],
  },
  {
    key: 'numbering',
    title: 'Numbers in sequence',
    weight: 85,
    when: all(
      says(
        /\b(?:gapless|no gaps|without gaps|(?:consecutive|sequential)(?:ly)? number\w*|numbers? (?:are|is|run) (?:consecutive|sequential)|next (?:\w+ )?number)\b/i,
      ),
      says(/\bnumber/i),
      not(titled(/\breports?\b/i)),
      not(on('pipeline')),
      writes,
      not(kind('ui')),
    ),
    risk: 'Two at once take one number, or a failure after taking it leaves a gap.',
    ask: 'How is the next number taken?',
    options: [
      [
        'counter',
        'From a locked counter, in the transaction that gives the record its number, with uniqueness in the store. Slow steps such as rendering or sending come after, and a number is never used again.',
        'No double and no gap.',
      ],
      ['sequence', "From the store's own sequence.", 'Never doubles, and a rollback leaves a gap.'],
      ['later', 'One job numbers them afterwards.', 'No lock, and no number at first.'],
      ['highest', 'The highest so far, plus one.', 'Simple, and open to the race.'],
    ],
  },
  {
    key: 'lost-update',
    title: 'Two people editing',
    weight: 60,
    when: all(
      does('edit', titled(/\b(?:edit\w*|updat\w+|renam\w+|settings|manage|crud)\b/i)),
      kind('endpoint', 'ui'),
      networked,
      not(titled(/notification|preference|(?:auto|self|app)[ -]updat|^(?:create|add) (?!and |or )/i)),
      writes,
      not(has('webhook')),
      not(has('public')),
      // A correction that stands beside the original overwrites nothing.
      not(all(about(/\bcorrections?\b/i), says(/\boriginals?\b|append-only/i))),
    ),
    stated: {
      spec: /\b(?:last[ -]write|optimistic (?:lock|concurrency)|if-match|etag|stale (?:version|save|edit)|out-?dated|lock_version|changed (?:it )?(?:since|meanwhile)|(?:someone|somebody) else (?:has )?(?:changed|saved)\b)/i,
      asked: /\btwo (?:people|users|\w+s) (?:edit|change|save)/i,
      askedHere: /concurrent|conflict/i,
      body: /\b(?:last[ -]write[ -]wins|optimistic (?:lock|concurrency)|if-match|(?:row ?version|(?<!\b(?:release|ship|tag|build)\b[^.;]{0,80})version (?:number|column))|stale (?:save|edit|write))/i,
      label: /^concurren(?:cy|t (?:edits|updates|writes))$/i,
    },
    risk: 'Saving a whole record overwrites what someone else changed meanwhile.',
    ask: 'What if a record that "{title}" edits has changed since this user loaded it?',
    options: [
      [
        'fields',
        'As the project settles such clashes, where it does or leaves them open. Otherwise only the fields that the user changed are written{replacing?, unless the spec has a save replace the whole or make a new version}, and a save over a value that someone else has changed meanwhile is refused and shows that value.',
        'No edit is lost unseen.',
      ],
      [
        'version',
        'Any stale save is refused, whichever fields it changes, and the user sees both versions.',
        'Stricter, and needs a version.',
      ],
      ['lock', 'The record is locked while someone edits.', 'No conflicts, and stuck locks.'],
      ['whole', 'The later save replaces everything.', 'Simplest, and loses edits.'],
    ],
  },
  {
    key: 'transitions',
    title: 'Illegal state changes',
    weight: 70,
    when: all(
      does(
        'status',
        titled(
          /\b(?:cancel\w*|approv(?:e|es|als?|ing)|reject\w*|clos(?:e|ing)|publish\w*|status|accept\w*|check[ -]?(?:in|out)|return|renew\w*|void|dispatch\w*|activat\w+|lifecycle|transitions?|state machine)\b/i,
        ),
      ),
      writes,
      not(on('cli')),
      not(kind('job')),
      not(titled(/notif|email|webhook|\bfeed\b|settings/i)),
      not(has('webhook')),
      not(has('public')),
      not(kind('data')),
    ),
    risk: 'An action on a record that has already moved on applies its effects twice.',
    ask: 'What if a record is no longer in a state that allows "{title}"?',
    options: [
      [
        'conditional',
        'The write is conditional on the state that it expects; otherwise the state stays as it is, no side effect repeats, and the caller is told as much of the reason as they may know.',
        'Safe under repeats and races.',
      ],
      ['machine', 'One table of allowed transitions, shared by all actions.', 'Easy to review, and more to build now.'],
      ['ignore', 'It reports success and does nothing.', 'Painless, and may mislead.'],
      ['override', 'The {staff} role may force it.', 'Flexible, and needs an audit trail.'],
    ],
  },
  {
    key: 'enforcement',
    title: 'Where the rule is enforced',
    weight: 74,
    when: all(
      requires(
        /^(?:an? |the )[\w /-]{3,40} cannot (?!see|view|read|open|reach|access|sign|log)|\bis (?:blocked|prevented)\b|\benforce/i,
      ),
      kind('endpoint', 'ui'),
      networked,
      not(has('public')),
      not(titled(/route|auth/i)),
    ),
    risk: 'A rule that lives in one screen or handler is bypassed by the next caller.',
    ask: 'Which layer enforces {cue}, and on which paths?',
    options: [
      [
        'lowest',
        'Code that every path which the rule covers goes through, {trusted}{warning?, unless the spec lets a path through with a warning}; an interface only explains it, and a test bypasses the interface.',
        'No path gets around it.',
      ],
      ['store', 'A constraint or policy in {store} alone.', 'Airtight, with rough messages.'],
      ['each', 'Each entry point checks for itself.', 'Explicit, and the next one forgets.'],
      ['screen', 'The interface hides or disables the action.', 'Friendly, and no protection.'],
    ],
  },
];
