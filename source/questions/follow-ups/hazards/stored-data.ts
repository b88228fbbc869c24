import { stemsOf } from '../../../recommend/words.js';
import { fitted } from '../../fitted/fit.js';
import { isPolicy } from '../../identity.js';
import { kindOf } from '../../kinds/kind.js';
import {
  about,
  all,
  any,
  builds,
  does,
  has,
  inApp,
  inCommandLine,
  inLibrary,
  kind,
  leavesOpen,
  may,
  networked,
  not,
  on,
  type Rule,
  requires,
  type Trigger,
  titled,
  writes,
} from '../../rule.js';
import { scopeOf } from '../../scope-lines.js';
import type { Subject } from '../../subject.js';

/** The data feature of a later milestone that creates what this one uses. */
function laterSchemaOf({ feature, project }: Subject): string | undefined {
  const position = (id: string) => project.byId.get(id)?.position ?? 0;
  const words = stemsOf(
    scopeOf(feature)
      // A button or a tab may lead to what is built later without reading its data.
      .map(({ text }) => text.replace(/\b(?:buttons?|tabs?|links?|menu)(?::| to| for) [^.;]*/gi, ''))
      .join(' '),
  );
  for (const word of [...words].filter((stem) => project.nouns.has(stem) || project.nouns.has(`${stem}e`))) {
    const [first] = project.titled.get(word) ?? [];
    const isLater = first && first.milestone !== feature.milestone && position(first.id) > position(feature.id);
    // A title in plain words, such as "Record of changes", shares them with much else.
    const isSchema = isLater && /\b(?:schemas?|tables?|models?|migrations?|db)\b/i.test(first.title);
    if (isSchema && kindOf(first, project.surface) === 'data') return `${first.id} (${first.title})`;
  }
  return undefined;
}

const needsLaterSchema: Trigger = (subject) => {
  const later = laterSchemaOf(subject);
  return later && `It uses data that ${later} creates in a later milestone.`;
};

const meanwhile =
  'is not there yet, it builds the rest, shows no made-up value, and reports the assertions that wait for it as blocked, with a follow-up for when it lands.';

const isSearch = all(
  titled(/\bsearch\w*|(?<!slot |route |path )\bfinder\b|\bfts\b|full-text/i),
  // A search by place has no words to match.
  any(not(about(/\b(?:radius|coordinates?|nearest|latitude)\b/i)), about(/\b(?:text|keywords?|names?|titles?)\b/i)),
);

const plainDates =
  'A plain date is never shifted; wherever an instant becomes a day, a test covers both sides of the day’s end.';

export const storedDataHazards: readonly Rule[] = [
  {
    key: 'later-schema',
    title: 'Data from a later milestone',
    weight: 86,
    own: true,
    when: all(kind('ui', 'endpoint', 'job'), networked, needsLaterSchema),
    fitted: (subject) => `If the schema of ${laterSchemaOf(subject)} ${meanwhile}`,
    risk: 'The part that needs it gets faked, and nobody comes back for it.',
    ask: 'What does "{title}" do about data whose schema is built later?',
    options: [
      ['honest', `If that schema ${meanwhile}`, 'Nothing passes on a placeholder.'],
      ['reorder', 'It waits until that schema is built.', 'Complete at once, and the plan changes.'],
      ['create', 'It creates the part of the schema that it needs.', 'Works now, and may clash later.'],
      ['move', 'That part moves to the later feature.', 'Clean, and needs a plan edit.'],
    ],
  },
  {
    key: 'precision',
    title: 'Running out of precision',
    weight: 88,
    when: all(
      about(/\bfractional[ -]index|\bmidpoint\b|\bposition\b[^.]{0,40}\bbetween\b/i),
      kind('library', 'endpoint'),
    ),
    challenges: /\/ ?2\b|\bmidpoint\b/i,
    risk: 'Halving a floating-point gap runs out after about 50 inserts at one place, and then two items share a position.',
    ask: 'What happens when no value is left between two neighbours?',
    options: [
      [
        'detect',
        'That is detected, and never returned as a duplicate or out-of-range value. This feature also provides the respacing of that one list, to be saved with the move in one transaction; an ordinary move still rewrites no other row. A test inserts 100 times at one spot and checks strict order.',
        'Order always holds, with no periodic job.',
      ],
      ['strings', 'Positions are strings, which never run out.', 'No respacing, and a schema change.'],
      ['integers', 'Whole numbers, renumbered on each move.', 'Simple, with many writes.'],
      ['tie', 'Ties are allowed, and broken by id.', 'No work, and a drop can land wrongly.'],
    ],
  },
  {
    key: 'time-zone.clock-change',
    title: 'Clock changes',
    weight: 84,
    when: all(
      about(
        /\b(?:daylight|dst|local time\w*|recurring(?! (?:revenue|discount|bill|charge|pay))|weekly (?:availability|template|schedule)|half-hour\w*|(?:at|by) \d[\d:.]* ?(?:[ap]\.?m\.?)? in the \w+['’]s time ?zone)\b/i,
      ),
      builds,
      may('day'),
    ),
    risk: 'Twice a year a local hour repeats or is missing, so times shift or collide.',
    ask: 'What happens to local times when the clocks change?',
    options: [
      [
        'zone',
        'Local times convert through a named zone for their own date, never a fixed offset; the repeated and the missing hour each have a written rule and a test, so that nothing is dropped or doubled by accident.',
        '09:00 stays 09:00.',
      ],
      ['utc', 'Everything is fixed in UTC.', 'No special cases, and local times shift.'],
      ['refuse', 'An ambiguous time is refused.', 'Never wrong, and someone must resolve it.'],
      ['library', "The date library's default decides.", 'No work, and nobody knows the rule.'],
    ],
  },
  {
    key: 'time-zone',
    title: 'Time zone',
    weight: 77,
    when: all(
      does(
        'day',
        about(
          /\b(?:due[ -]dates?|date\/time|overdue|today|yesterday|midnight|nightly|(?:closed|business|calendar|opening)[ -](?:days?|hours)|date range|per (?:day|month)|each (?:day|month)|expiry dates?|expir(?:y|ed) (?:\w+ )?(?:package|membership|subscription)|upcoming|slots?|appointments?|(?:daily|monthly) (?!and|or|plan|price)\w+|deadlines?)\b/i,
        ),
      ),
      builds,
      not(inLibrary),
      any(
        not(on('pipeline')),
        about(
          /\b(?:times?|timestamps?|hours?|hourly|today|yesterday|midnight|nightly|utc|zones?|instants?|clocks?)\b/i,
        ),
      ),
      not(
        all(
          any(kind('library', 'job'), on('cli')),
          not(about(/\b(?:dates?|times?|due)\b|day|daily|night|week|month|morning/i)),
        ),
      ),
      not(all(kind('ui'), not(about(/\b(?:dates?|days?|today|due|overdue|week|month|time|calendar)/i)))),
    ),
    stated: {
      asked: /\btime ?zones?/i,
      // How instants are stored does not say whose day it is.
      needs:
        /\b[A-Z][a-z]+\/[A-Z]|zone|\blocal\b|\b(?:UK|(?!Stor|All\b|Both\b|The\b|Every\b)[A-Z][a-z]+) (?:time|day|date)s?\b|^UTC|\bUTC\b.*\bdays?\b|\b(?:today|day|date|time) in [A-Z][a-z]/,
      label: /^(?:times?|dates?|time ?zones?|timestamps?)\b/i,
      body: /\b(?:[Ss]tored?|are|is) (?:in |as )?UTC\b|\bis (?:always )?(?:an?|the) \w+ (?:calendar )?day\b|["“][Tt]oday["”] (?:is|means)\b|^"Today"|\b(?:dates?|days?) (?:is|are) (?:\w+ ){0,2}local\b|\bin the [\w'’]+ time ?zone\b/,
      add: 'A day is worked out in a named zone, never by a server’s own setting, and is tested on both sides of the change of day.',
    },
    fitted: fitted(
      [
        [
          inApp,
          '{zone?The zone that the spec or the project gives for such days, or else the|The} phone’s own zone as it is at the time.',
        ],
        [
          inCommandLine,
          '{zone?The zone that the spec or the project gives for such days, or else one|One} zone, which its help names; the machine’s own counts only where the spec wants local time.',
        ],
      ],
      plainDates,
    ),
    risk: 'A date worked out in the wrong zone is a day off for part of every day.',
    ask: 'Whose time zone decides what day it is?',
    options: [
      [
        'business',
        `{zone?The zone that the spec or the project gives for such days, or else one named in configuration; never a server’s own.|One named zone in configuration, never a server’s own; what is personal to a user goes by their zone.} ${plainDates}`,
        'Everyone sees the same day.',
      ],
      ['user', "Each user's own zone.", 'Natural, and two people may disagree.'],
      ['record', 'A zone stored with each record.', 'Right across regions, and one more field.'],
      ['utc', 'UTC throughout.', 'Simplest, and a day off in the evening.'],
    ],
  },
  {
    key: 'date-range',
    title: 'Ends of a date range',
    weight: 73,
    when: all(
      requires(
        /\bdate range\b|\bbetween two dates\b|\bfrom=[^&]*&to=|`from` and `to`|\b(?:start and end|from and to) dates?\b/i,
      ),
      not(writes),
      // A summary may only report the range that it found.
      not(about(/^(?:it )?(?:print|report|show)s? [^.;]{0,90}, (?:and )?(?:the )?date range\b/im)),
      kind('endpoint', 'ui'),
      not(about(/\bnights?\b|\bstays?\b|check-?out/i)),
      may('totals', 'list', 'export'),
    ),
    stated: { spec: /\b(?:in|ex)clusive\b/i },
    risk: 'The last day of a range is cut off at midnight, or counted in two ranges.',
    ask: 'Which days does a date range cover?',
    options: [
      [
        'inclusive',
        'Both the first and the last that the user picks, however the code holds a range, as whole days in whatever time zone the records go by; a reversed or unreadable range is refused with the reason.',
        'What people mean by "1st to 31st".',
      ],
      [
        'half-open',
        'From the first, up to but not including the last.',
        'Ranges join exactly, and it surprises people.',
      ],
      ['instants', 'Exact times, given with their offset.', 'No doubt, and more to type.'],
      ['presets', 'Only whole weeks or months.', 'No edge cases, and less freedom.'],
    ],
  },
  {
    key: 'boundary',
    title: 'Exactly at the limit',
    weight: 59,
    when: all(
      not(requires(/\b(?:finish|complete|load|render|run)\w*\b[^.;]{0,60}\b(?:seconds?|minutes|ms)\b/i)),
      // A tolerance or a budget is tested, and never compared at run time.
      not(
        requires(
          /\b(?:alters?|changes?|differs?|moves?|shifts?|weighs?|drifts?)\b[^.;]{0,60}\b(?:less|no more) than \d/i,
        ),
      ),
      any(
        requires(
          /\b(?:max(?:imum)?|min(?:imum)?|at (?:most|least))(?: of)? \d(?![\d.]*[ -]?(?:px|pixel|point|pt|dp))/i,
        ),
        requires(
          /(?<!(?:ly|much|far) )\b(?:more|less|longer|older|fewer|later|earlier) than (?!one\b|once|the (?:current|first|last|other))|\bwithin \d+ (?:day|hour|minute)|\b(?:before|after) the (?:\w+ )?(?:cutoff|deadline|due)|\bexceed\w*|\bexpires\b|\bin the past\b|\bup to \d/i,
        ),
      ),
      builds,
      not(has('webhook')),
      not(has('derived')),
      not(
        all(
          kind('library', 'job'),
          not(requires(/\b(?:more|less|longer|older|fewer|later|earlier) than \d|\bwithin \d+ (?:day|hour|minute)/i)),
        ),
      ),
    ),
    risk: 'Two places read one limit differently, and the case exactly on it goes untested.',
    ask: 'How is the edge of {cue} handled?',
    options: [
      [
        'literal',
        'As its words say, in one shared comparison; tests sit just under, on and just over the edge, with a clock that they can set where it is a time.',
        'No off-by-one.',
      ],
      ['generous', 'The edge always favours the user.', 'Few complaints, and may bend the wording.'],
      ['margin', 'A small margin is allowed beyond it.', 'Absorbs delays, and blurs the rule.'],
      ['strict', 'The edge is always refused.', 'Simple, and may bend the wording.'],
    ],
  },
  {
    key: 'search-input',
    title: 'Search text',
    weight: 78,
    when: all(does('search', isSearch), builds, not(kind('job'))),
    stated: {
      spec: /\b(?:near spellings?|misspel\w+|typos?|fuzzy|trigram|synonyms?|part of a|partial match\w*|by prefix|quoted phrases?|query parser)\b/i,
      add: 'The text is passed as a parameter, with punctuation harmless; whatever the searcher may not see is left out before any limit, or masked where the spec needs the match known.',
    },
    risk: 'Quotes and operators in the query cause errors, and results include what the searcher may not see.',
    ask: 'How is what the user types matched?',
    options: [
      [
        'literal',
        'As the spec or the project’s search syntax has it, or else as plain words whatever their case, which can never change the query. Whatever the searcher may not see is left out before any limit, or masked where the spec needs the match known.',
        'No errors, and no leaks.',
      ],
      ['operators', 'With quotes, OR and minus.', 'Powerful, and needs explaining.'],
      ['fuzzy', 'Tolerating typos.', 'Forgiving, and needs an extra index.'],
      ['prefix', 'By the start of the name only.', 'Fast, and finds less.'],
    ],
  },
  {
    key: 'index-freshness',
    title: 'Keeping the index current',
    weight: 73,
    when: all(isSearch, has('schema'), may('search', 'schema')),
    risk: 'Edited or older records are missing from the index.',
    ask: 'When does a change show in search?',
    options: [
      [
        'write',
        'At the moment that the draft gives, or else with the write itself; existing records are indexed too, and an empty field does not blank the entry.',
        'Never out of step.',
      ],
      ['job', 'Within a minute, through a job.', 'Lighter writes, and briefly stale.'],
      ['code', 'When application code updates it.', 'Explicit, and one path will forget.'],
      ['nightly', 'After a nightly rebuild.', 'Simple, and a day behind.'],
    ],
  },
  {
    key: 'totals',
    title: 'What a figure counts',
    weight: 74,
    when: all(
      does(
        'totals',
        any(
          titled(/\b(?:figures|dashboard|charts?|statistics|stats|rollup|aggregat\w+)\b/i),
          // A report may be a document with no figure in it.
          all(
            titled(/\b(?:reports?|overview|summary)\b/i),
            any(
              ({ lines }) => lines.length < 3,
              about(
                /\b(?:totals?|counts?|sums?|rates?|averages?|figures|revenue|sales|spend\w*|how many|number of|per (?:day|week|month))\b/i,
              ),
            ),
          ),
          all(
            kind('ui', 'endpoint'),
            requires(
              /\b(?:shows?|displays?|with|returns?)\b[^.;]{0,40}(?<!\b(?:a|the|word|character) )\bcounts?\b(?! (?:as|toward))|\bremaining[ -]spots/i,
            ),
          ),
        ),
      ),
      kind('ui', 'endpoint', 'job'),
      not(on('cli')),
      not(titled(/\b(?:submit|create|receive|upload|import|form|report an?)\b/i)),
    ),
    stated: {
      spec: /\b(?:totals?|counts?|figures)\b[^.;]{0,60}\b(?:left out|leaves? out|exclud\w+|only)\b|\b(?:are|is) (?:left out of|excluded from) (?:the )?(?:totals?|counts?|figures)/i,
      add: 'Figures cover all that match, never just one page; a test checks known figures.',
    },
    risk: 'A figure covers only the first page, or counts deleted and cancelled records.',
    ask: 'Which records go into the figures of "{title}"?',
    options: [
      [
        'defined',
        'All that meet the spec’s conditions, each once, and never just one page of them. Whatever is marked as deleted, void or replaced is left out unless the spec counts it; a test checks known figures, and a figure that is unknown is never shown as zero.',
        'The figure matches its list.',
      ],
      ['stored', 'Counters that each write keeps up.', 'Instant, and they can drift.'],
      ['snapshot', 'A periodic snapshot, with its time shown.', 'Cheap, and behind.'],
      ['loaded', 'Those that are already loaded.', 'No extra query, and wrong on long lists.'],
    ],
  },
  {
    key: 'ranking',
    title: 'Ties and gaps in a ranking',
    weight: 76,
    when: all(
      about(/\brank(?:s|ed|ing)\b|\bleaderboard/i),
      about(/\b(?:scores?|marks?|points|votes|ratings?)\b/i),
      kind('library', 'endpoint', 'job'),
      not(about(/\bsearch/i)),
      // A voter puts things in order, and no score does.
      may('totals', 'math', 'list'),
      not(leavesOpen(/\bti(?:e|es|ed)\b/i)),
    ),
    stated: { spec: /\bties?\b|tie-?break/i },
    risk: 'Equal scores swap places between runs, and a missing score counts as zero.',
    ask: 'How are ties and missing scores ranked?',
    options: [
      [
        'shown',
        'Equal scores share a rank and keep a fixed order; an entry that lacks a score is marked as incomplete, never counted as zero.',
        'Chance decides nothing.',
      ],
      ['earliest', 'The earlier entry wins a tie.', 'No shared ranks, and rewards speed.'],
      ['excluded', 'Incomplete entries are left out.', 'Comparable, and some go unseen.'],
      ['person', 'A person settles each tie.', 'Fair, and one more screen.'],
    ],
  },
  {
    key: 'long-list',
    title: 'A long list',
    weight: 65,
    when: all(
      does(
        'list',
        titled(
          /\b(?:(?<!wait[ -]|waiting[ -])lists?|listings|history|directory|brows\w+|feed|inbox|catalog(?:ue)?|gallery|upcoming\S*|sessions screen|timeline|chat)\b/i,
        ),
      ),
      kind('ui', 'endpoint'),
      networked,
      not(has('download')),
      not(about(/\b(?:answers|responds) with an? (?:\w+ )?(?:csv|pdf|file)\b/i)),
      not(about(/paginat|per page|cursor/i)),
      not(titled(/notif|rules|pdf|print|export|csv|email|filters?$|\bical|calendar feed|\brss\b|push|chart/i)),
      not(about(/\bprint(?:s|ed|able)?\b|\boffline\b|\bsignal\b/i)),
      any(
        kind('ui'),
        not(titled(/\bfeed\b/i)),
        about(/\b(?:lists?|entries|items|posts|events|newest|latest|recent)\b/i),
      ),
    ),
    stated: {
      label: /paginat|paging|^lists$/i,
      body: /\b(?:cursor|keyset|offset)[ -](?:based )?paginat|^lists? (?:are|is|use)\b.*\b(?:pag|cursor)/i,
    },
    risk: 'A default cap in the store or the API silently cuts the list.',
    ask: 'How is a list kept whole as it grows?',
    options: [
      [
        'paged',
        'No default cap cuts it in silence. {paging?Unless the spec or the project gives a size or a cap, it|It} is given whole if it stays short, and otherwise 50 at a time, in a stable order, with filters applied to all of the data and a test past the first page.',
        'Nothing is silently missing.',
      ],
      ['all', 'All are loaded, reading past any default cap.', 'Simple, and slower as it grows.'],
      ['capped', 'The newest 200 show, with a note that there are more.', 'Cheap, and old ones are out of reach.'],
      ['search', 'Nothing shows until the user narrows it.', 'Always fast, and no browsing.'],
    ],
  },
  {
    key: 'parent-removal',
    title: 'When a parent goes',
    weight: 67,
    when: all(
      has('schema'),
      about(/\b\w+_id\b|\bforeign keys?\b|\breferences\b|\bbelongs? to\b|\btables\b/i),
      builds,
      not(any(isPolicy, titled(/\bfts\b/i))),
      not(has('derived')),
      networked,
      may('schema'),
    ),
    stated: { spec: /\bon delete\b|\bcascad/i },
    risk: 'Deleting one record silently takes others with it, or leaves them pointing at nothing.',
    ask: 'What happens to the records of "{title}" when one that they point to is deleted?',
    options: [
      [
        'restrict',
        '{deletion?Each relation follows the project’s rule for deletions where it has one. Otherwise the|The} deletion is refused by default, and cascades only to rows that mean nothing alone and need not be kept.',
        'No loss by accident.',
      ],
      ['cascade', 'It is deleted too.', 'Tidy, and one slip takes much.'],
      ['null', 'Its reference is cleared.', 'It survives, and readers must cope.'],
      ['never', 'Parents are only ever marked as deleted.', 'Nothing dangles, and every query filters.'],
    ],
  },
  {
    key: 'open-table',
    title: 'Before the rules exist',
    weight: 80,
    when: all(kind('data'), about(/\btables?\b/i), not(any(isPolicy, titled(/\bfts\b/i), inApp)), ({ rules, tools }) =>
      [...rules, ...tools].some(({ label, text }) => /\bRLS\b|row[- ]level security/i.test(`${label} ${text}`)),
    ),
    risk: 'A new table is open to every client until its policies arrive.',
    ask: 'Who can reach the new tables from the moment that they exist?',
    options: [
      [
        'closed',
        'Only those whom a policy lets in: row-level security is switched on in the migration that creates them, so a table with no policy yet is closed.',
        'Never exposed.',
      ],
      ['together', 'The policies are written here too.', 'Usable at once, and a larger feature.'],
      ['private', 'They sit in an unexposed schema until then.', 'Safe, and they must be moved.'],
      ['open', 'Anyone, until the policies land.', 'Only for a store with no real data.'],
    ],
  },
  {
    key: 'live-migration',
    title: 'Existing data and running code',
    weight: 76,
    when: all(
      does(
        'migrate',
        all(
          about(
            /\b(?:backfill\w*|existing (?:rows|records|data|repositories)|legacy|adds? (?:an? )?[`\w ]{1,24} column|renam\w+ (?:the )?column|migrates? (?:the|old|existing))\b/i,
          ),
          any(has('schema'), titled(/backfill|migrat/i)),
        ),
      ),
      builds,
      any(networked, about(/\b(?:columns?|legacy|existing)\b/i)),
    ),
    risk: 'A change that works on an empty store fails on real data, or overwrites what was written meanwhile.',
    ask: 'How does "{title}" treat data that is already there?',
    options: [
      [
        'staged',
        'It is tried on data in the old shape, never overwrites a newer value and is safe to run again; the result is compared with the source before the old form is given up.',
        'No downtime, and no silent loss.',
      ],
      ['window', 'All at once, while the product is stopped.', 'Simple, with downtime.'],
      ['lazy', 'Each record converts when it is next read.', 'No big run, and two shapes for ever.'],
      ['fresh', 'Old data is left behind.', 'Only before launch.'],
    ],
  },
  {
    key: 'format-version',
    title: 'Older and newer formats',
    weight: 75,
    when: all(
      titled(/\bformat\b|\bseriali[sz]\w+|\bserde\b|\bsnapshots? (?:file|format)/i),
      kind('data', 'library'),
      about(/\b(?:files?|stor\w+|sav\w+|writ\w+|disk|bytes|json|seriali[sz]\w+|archives?|headers?)\b/i),
      not(titled(/display|pretty|pars|detect|output|normali[sz]|aware|^format (?:and|an?|the)\b/i)),
      // A library's text notation has no room for a version.
      any(not(inLibrary), about(/\b(?:files?|disk|archives?|headers?|snapshots?|versions?)\b/i)),
      // A format that it only reads is somebody else's to version.
      ({ feature: { paths } }) =>
        !paths.some((path) => /pars|read/i.test(path)) || paths.some((path) => /writ|encod/i.test(path)),
    ),
    risk: 'Data written today cannot be read after the next change, or a newer file is misread.',
    ask: 'How does the stored format survive change?',
    options: [
      [
        'versioned',
        'Unless the project fixes its fields, it carries a version; an unknown one is refused untouched, and a stored sample of each version that it supports is read in tests.',
        'Old data always opens.',
      ],
      ['additive', 'Fields are only ever added, and unknown ones kept.', 'No migrations, and mistakes stay.'],
      ['upgrade', 'Old data is upgraded when opened.', 'One shape in the code, and no way back.'],
      ['unstable', 'No promise before the first release.', 'Free to change.'],
    ],
  },
  {
    key: 'stale-cache',
    title: 'A cache that is wrong',
    weight: 76,
    when: all(
      about(/\bcach(?:e|es|ed|ing)\b/i),
      titled(/cach|forecast|weather|lookup|offline/i),
      not(titled(/\b(?:prune|purge|clear|clean|evict)/i)),
      builds,
      may('cache'),
    ),
    risk: 'A cached value outlives the data or the permission behind it.',
    ask: 'What if the cache and its source disagree?',
    options: [
      [
        'source',
        'Entries are keyed by all that affects them. Unless the spec says otherwise the source wins and a missing or damaged cache is rebuilt, and nothing irreversible is decided on cached data alone.',
        'Deleting the cache only costs time.',
      ],
      ['revalidate', 'Each use checks a version with the source.', 'Always right, and still one call.'],
      ['expiry', 'It is trusted until it expires.', 'Fastest, and wrong meanwhile.'],
      ['manual', 'A person clears it.', 'No logic, and confusing faults.'],
    ],
  },
  {
    key: 'late-data',
    title: 'Late and corrected data',
    weight: 79,
    when: all(
      about(
        /\b(?:late(?= (?:data|files?|rows|records|readings|events|deliver|arriv)|-arriving)|arriv\w+ late|supersed\w+|resen[dt]\w*|re-?deliver\w*|corrections?|corrected|restat\w+|upserts?)\b/i,
      ),
      on('pipeline'),
      not(titled(/alert|notif|export|report|purge|sign(?:ing)?[ -]off|freez/i)),
      not(kind('chore', 'library')),
      not(does('notify')),
    ),
    stated: {
      spec: /\b(?:replaces?|wins|overrides?|supersedes?)\b/i,
      add: 'What was derived from the earlier value is recomputed or flagged.',
    },
    risk: 'A resend silently overwrites a correction, and figures built on the old value stay as they were.',
    ask: 'What happens when a value arrives again with different content?',
    options: [
      [
        'history',
        'Unless the draft says which wins, the one that is newer by the source’s own order becomes current, and what was derived from it is recomputed or, where the spec has that closed, flagged. Where the project keeps history or people’s corrections, neither is overwritten.',
        'Nothing is lost, and totals follow.',
      ],
      ['first', 'The first one stands.', 'Stable, and errors stay.'],
      ['last', 'The last one overwrites.', 'Simple, with no trace.'],
      ['review', 'A person chooses.', 'Careful, and a queue to work.'],
    ],
  },
];
