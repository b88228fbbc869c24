import { type Feature, type Kind, kinds } from '../documents/feature.js';
import type { Surface } from '../recommend/project.js';
import { affirmed } from '../recommend/words.js';
import weights from './cue-weights.json' with { type: 'json' };
import { cuesOf, scopeOf, sketchOf } from './cues.js';

export type Chore = 'setup' | 'docs' | 'tests' | 'audit';

/** For each cue, its weight for each kind. `npm run weigh` counts them from labelled features. */
type CueWeights = Readonly<Record<string, readonly number[]>>;

interface Signs {
  /** Words that name the kind outright. */
  readonly names: RegExp;
  readonly hints: RegExp;
  readonly paths: RegExp;
  /** How a line of the draft starts when it says outright what is being built. */
  readonly declares?: RegExp;
}

export const writes =
  /\b(?:creat|updat|delet|remov|sav|insert|upload|submit|cancel|invit|assign|grant|revok|approv|reject|refund|purchas|reserv|reschedul|decrement|increment|activat|archiv|import|restor|renam|mov|clos|stor|writ|rewrit|merg|issu|charg|extend|renew|publish|purg|prun|transfer|captur|retir|rotat|eras|anonymis|anonymiz)(?:e|es|s|ing|ion|al|ment)?\b|\b(?:add|edit|book|send|join|leave|mark|record|register|pay|post|attach|define|manage|sign[ -]?up|check[ -]?(?:in|out)|upsert|backfill|load|sync|connect|disconnect|reorder|set|reply|replies)s?\b(?! (?:of|is|are|has)\b)|\b(?:POST|PUT|PATCH) \/|\bcrud\b/i;

export const signs: Record<Kind, Signs> = {
  chore: {
    declares:
      /^(?:go through|walk through|audit|review|rehearse|document|write up)\b|\b(?:(?:github actions|gitlab ci|ci) (?:workflow|pipeline|runs)|dockerfile|pre-commit)\b|^an? (?:fresh|clean) (?:clone|checkout)\b/i,
    names:
      /\b(?:scaffold\w*|skeleton|boilerplate|bootstrap|ci|ci\/cd|readme|docs|documentation|runbook|user guide|changelog|(?:a11y|accessibility|coverage|polish|security|hardening|perf\w*) review|(?<!day |season |boarding |a |guest |class |visitor |parking )pass$|(?:a11y|accessibility|coverage|polish|security) pass|^backups(?=,| and)|(?<=^|production |staging |cloud |, | and )hosting(?=$|,| and)|(?<=, | and )backups$|(?:server|host|machine) (?:install\w*|provisioning)|(?:dress|migration|restore|launch|load|cut-?over) rehearsal|handbook|man pages?|release binaries|go-live|roll-?out|cut-?over|drill|audit(?! (?:log|trail|row|table|event|entr|record))|(?:a11y|accessibility|security|error|state|polish|copy|lint|type|test|validation|logging|consistency|handling|coverage)s? sweep|wiring|packaging|release (?:build|pack|work|proc|check|auto)\w*|deploy\w*|(?:e2e|end-to-end|smoke|load|fuzz)\b.{0,30}\b(?:tests?|suite|journey|targets?|harness)|test suite|benchmarks?|build verification|store listings?|(?:store|signed|beta) builds|code[ -]signing|test tracks?|(?:release|launch|readiness|store) checklist|(?:launch|release|final) checks|(?:project|repo\w*|workspace|crate|tooling|solution|server) (?:set-?up|layout|starter)|(?:local|dev|development|production|staging) (?:stack|environment|server)|docker[ -]compose|monorepo|upgrade to|(?:crash\w*|analytics|monitoring|sentry) integration|analytics events|instrumentation)\b/i,
    hints:
      /\b(?:set-?up|project(?= and (?:pipeline|build|tooling))|lint\w*|workflow|document|release|docker\w*|publish to)\b/i,
    paths:
      /^\.github\/|^\.gitlab-ci|\.md$|Dockerfile|(?:^|\/)e2e\/|^(?:benches|fuzz|deploy|infra)\/|^[\w.-]+\.(?:json|toml|ya?ml|mod)$/i,
  },
  data: {
    declares:
      /^(?:migration|tables?(?! (?:of|at|showing|listing|with (?:a|an|one) )\b)|schema|on-disk|(?:an? )?append-only)\b|^`[A-Z]\w+` (?:model |entity )?with (?:[\w ]+, ){2}/i,
    names:
      /\b(?:(?<!zod |json |validation )schemas?|migrations?|(?<!list |data |html |a )tables|rls|row[- ]level security|security rules|(?:data|domain|core|base|initial) (?:models?|entities)|(?:on-disk|file|storage|repository) format|database$|seed data|ddl)\b/i,
    hints: /\b(?:table|columns?|index(?:es)?|constraints?|(?<!language )model|migrate|backfill|seeds?|foreign key)\b/i,
    paths: /migrat|\.sql$|\/models(?:\.py|\/\*?[\w.]*\*[\w.]*)$|\/alembic\/|schema\.|\.rules$|\.prisma$/i,
  },
  ui: {
    declares:
      /^(?:an? |one )?(?:(?!(?:the|on|to|in|from|per|each|a)\b)[\w-]+ ){0,2}(?:page|screen)\b(?: of| with| that| for| listing| showing|:)|^(?:buttons?|tabs|search box|screens)\b|\bopens an? (?:full-screen|interactive)\b/i,
    names:
      /\b(?:screens?|(?<!man )pages?|(?<!\b(?:an?|the|bar|open|running) )tab(?=:|$)|ui|tui|interactive|dashboards?|charts?|modal|dialog|widgets?|components?|navigation|app shell|editor|wizard|theme|view|banner|panel|sidebar|gallery|(?:date|time|file|colou?r|slot) picker|drop ?zone|(?<!the )browser|player|portal|forms?)\b/i,
    hints:
      /\b(?:buttons?|(?:search|tick|check) ?box|layout|render\w*|displays?|shows?|drag|tabs?|cards?|list(?:ing)?|reports?|toggle|responsive|filters?|calendar|board|overview|inbox|builder|picker|workspace|html|messaging|switch|real-?time|settings)\b/i,
    paths:
      /\.(?:tsx|jsx|vue|svelte|html|erb|heex|razor|css|xib)$|\.blade\.php$|(?:^|\/)(?:components?|views|screens|pages|widgets|templates|live|tui|ui)\//i,
  },
  job: {
    declares:
      /^(?:consume|listen to) `|^an? (?:background|scheduled) \w+ [a-z]+s\b|^(?:\w+ )?(?:function|job|task) (?:on|started by|triggered by) `|^(?:mon|tues|wednes|thurs|fri|satur|sun)days? (?:at )?\d|^(?:an? )?(?:\w+ ){0,2}(?:task|job|worker|cron|consumer)\b(?::|,| that| which| runs| after| at| every| each)|^an? (?:\w+ )?(?:worker|processor|consumer) [a-z]+s\b|^an? (?:background|queued|scheduled|nightly) (?:job|task) [a-z]+s\b|^(?:on|when|after) [^,]{3,40}, (?:queue|enqueue|dispatch) an? (?:job|task)\b|^(?:\w+ ){1,3}(?:queues|enqueues) (?:one|an?) (?:job|task) (?:per|for each)\b|^(?:on|when|after) [^,]{3,40}, an? (?:\w+ )?(?:job|worker)\b|^(?:at )?\d\d:\d\d\b|^runs (?:when|after|every|each|at|nightly|daily)\b|^\w+ (?:days|hours) (?:after|before)\b[^,]{0,40},|^on the (?:\d+(?:st|nd|rd|th)|first|last day)(?:,| of)|^polls? [^.]{0,40}\bevery\b|^(?:on|at|after|before) (?:the )?[\w: ]{1,24} (?:of )?(?:each|every) (?:day|night|week|month|year)|^(?:an? )?(?:scheduled|queued|recurring|periodic|(?:\w+ )?cron) (?:command|task|function|job|worker)\b|\bis (?:called|run) (?:daily|nightly|hourly|from cron)|^(?:every|each|once an?) (?:\w+ (?=\w+s\b))?(?:second|minute|hour|day|night|morning|week|month)|^(?:nightly|hourly|daily|background)\b|^(?:weekly|monthly|yearly) (?:task|job|run|sweep|purge)/i,
    names:
      /^(?:sweep|nudge)\b|\b(?:(?<!\b(?:an?|the|my|their|of) )jobs?(?=\s*(?:$|[:(,—]|to\b|that\b|for\b|which\b|runner|queue|[a-z]+s (?:a|the)\b))|cron\w*|(?:retention|expiry|cleanup) (?:sweep|purge|run|task)|scheduled|scheduler|nightly|hourly|(?:daily|weekly|monthly) (?:asset|run|purge|digest|step|export|task|email|csv|file|payouts?|invoices?|billing|sync|clean-?up)|purge\b.*\b(?:retention|expired|old|stale|after)|workers?|background (?:task|sweep|sync)|consumer|daemon|reminders?|digest|fan-out|dag|sensor|sweeper|poller|watcher|backfill|transcod\w+|(?<!an )outbox|(?:outbound|outgoing) webhooks?|webhooks to|webhook deliver\w+)\b/i,
    hints:
      /\b(?:queue\w*|sync|purge|batch\w*(?![ -](?:edit|delet|approv|assign))|notifications?|alerts?|ingest\w*|rollup|polls?|background|periodic\w*|daily|weekly|push|expire|chas(?:e|ers?)|texts|sms|e-?mails$)\b/i,
    paths:
      /(?:^|\/)(?:jobs?|workers?|cron|dags|consumers?)\/|(?:Job|_job|Worker|_worker)\.|(?:^|\/)(?:jobs|tasks)\.py$/,
  },
  library: {
    declares:
      /^(?:an? )?pure\b|^(?:an?|one) (?:\w+ )?helper\b|^(?:package|module) (?:to|that|`)|\bno screens?\b|^(?:an? )?(?:\w+ )?wrapper (?:over|around|for)\b|\bno (?:views|routes|endpoints)\b|^`[\w:.]+\([^`]*`|\bno (?:I\/O|queries)\b|^plain \w+,|^an? (?:\w+ )?(?:module|package) (?:that|which|behind|with)\b|\btakes [^.]{3,80} and returns\b/i,
    names:
      /\b(?:pure functions?|util(?:s|ity|ities)?|helpers?|library|parsers?|calculator|calc|formatters?|codec|(?:en|de)coder|serializer|chunker|tokenizer|lexer|algorithm|maths?|loader|sdk|wrapper|adapters?|(?:api|http|\w+) clients?(?= for|$)|traits?|(?:value|core|error) types?)\b/i,
    hints:
      /\b(?:functions?|module|(?<=`\w+` )package|struct|interface|returns|pure|parse|computes?|calculat\w+|implementations?|cache|service|provider|estimate(?= from)|scoring|formula)\b/i,
    paths: /(?:^|\/)(?:utils?|helpers?|support|domain|pkg)\/|(?:^|\/)lib\/[^/]+$/i,
  },
  endpoint: {
    declares:
      /^`?(?:GET|POST|PUT|PATCH|DELETE) \/|^`[a-z-]+ [a-z][^`]*` [a-z]+s\b|^(?:\w+ )?(?:action|endpoint|mutation|handler|route handler):|^(?:an? )?(?:csv|pdf|xlsx|excel) download\b/i,
    names:
      /\b(?:actions?|endpoints?|webhooks?|(?<!one |single |every |each )(?:sub)?commands?|mutations?|handlers?|api|guards?|middleware|crud|transactional)\b|\b(?:GET|POST|PUT|PATCH|DELETE) \//i,
    hints:
      /\b(?:routes?|flow|sessions|sign(?:ing)?[ -]?(?:in|up|out)|log[ -]?(?:in|out)|reset|enforce\w*|check|handling|checkout|payments?)\b/i,
    paths:
      /(?<!^apps|^packages)\/api[/.]|(?:^|\/)(?:actions|controllers?|handlers?|routes?|cli|cmd|commands?|services?)(?:\/|\.)|Routes?\.|Controller\./i,
  },
};

const byProject: Record<Surface, Kind> = {
  web: 'endpoint',
  mobile: 'endpoint',
  service: 'endpoint',
  cli: 'endpoint',
  pipeline: 'job',
  library: 'library',
};

export const declaresCommand =
  /^(?:\w+ runs )?(?:an? |one )?(?:[\w-]+ )?(?:console|cli|command-line|management|artisan|rake|mix) (?:command|task)\b(?!.*\b(?:schedul|nightly|daily|hourly|every|cron))|^`[a-z][\w-]* [^`]{0,60}--[a-z]|^an? (?:small |little |standalone )?(?:program|script) that\b|^`[a-z][\w-]*(?:[: ][a-z][\w-]*)+(?: [{<[-][^`]*)?` (?:reads|loads|imports|copies)\b/i;

/** A batch of data that an operator runs by hand, in a project that is not itself a command-line program. */
export function isOneOff(feature: Feature, surface: Surface): boolean {
  const said = [...scopeOf(feature), ...feature.assertions].map(({ text }) => text);
  const byCommand = /\bcommand\b/i.test(feature.title) || declaresCommand.test(said[0] ?? '');
  const ofOldData =
    /\b(?:spreadsheet|workbook|legacy|old|one-off)\b/i.test(feature.title) &&
    !/\bupload|\bcan import/i.test(said.join(' '));
  const byScript =
    feature.paths.some((path) => /(?:^|\/)(?:scripts|cmd|bin|tools)\/[\w-]*import/i.test(path)) ||
    /^(?:an? )?(?:one-(?:off|time) (?:[\w-]+ ){0,2}(?:script|command|runner|task)|(?:script|command)(?: that)? (?:reads|loads|imports|copies))\b/i.test(
      said[0] ?? '',
    );
  const loads = /\b(?:import|load|migrate|(?:bring|carry) (?:over|across)|roll-?over|rebuild|recalculate)\b/i.test(
    feature.title,
  );
  return (
    (surface === 'web' || surface === 'service' || surface === 'mobile') &&
    (byScript || (loads && (byCommand || ofOldData)))
  );
}

/** Something reaches people without their asking. */
const unprompted =
  /\b(?:is|are) (?:emailed|texted|notified|reminded|alerted|warned)\b|\b(?:receives?|gets?) (?:an?|one) (?:\w+ )?(?:email|text|reminder|alert|digest)\b|\b(?:each|every) (?:night|morning|day|week|month)\b/i;

/** An assertion about the repository rather than the product. */
const aboutTooling =
  /\bCI\b|\b(?:pull|merge) requests?\b|\b(?:clean|fresh) (?:checkout|clone)\b|\blint(?:er|ing)?\b|\b(?:every|each) push\b(?! notif| message)/i;

const isTestPath = (path: string) =>
  /(?:^|\/)(?:tests?|spec)\/(?!e2e)|[._](?:test|spec)\./.test(path) && !path.includes('e2e');

/** How plainly a feature's title, draft and files name each kind. */
function signScores(feature: Feature, surface: Surface): number[] {
  const title = affirmed(feature.title);
  const said = scopeOf(feature).slice(0, 12);
  const [first = '', ...rest] = said.map(({ text }) => affirmed(text));
  const others = rest.join('. ');
  const paths = feature.paths.filter((path) => !isTestPath(path));
  const views = feature.assertions.filter(({ text }) =>
    /\bcan (?:view|see|browse)\b|\bshows?\b|\bsees\b|^the \w+ (?:lists|displays)\b|\bby colou?r alone|\bpx wide/i.test(
      text,
    ),
  ).length;
  const definesRoute =
    surface !== 'pipeline' &&
    /\b(?:GET|POST|PUT|PATCH|DELETE) \//.test(`${first}. ${others}`) &&
    !signs.ui.names.test(title);
  const tooling = feature.assertions.filter(({ text }) => aboutTooling.test(text)).length;
  const isTooling = tooling > 0 && 2 * tooling >= feature.assertions.length && feature.dependsOn.length === 0;
  // A line in the plan of an app is something that people use, unless it says otherwise.
  const isForPeople =
    said.length === 0 &&
    (surface === 'web' || surface === 'mobile') &&
    !signs.library.names.test(title) &&
    !signs.library.hints.test(title);
  const startsWithSchema =
    signs.data.paths.test(paths[0] ?? '') &&
    !paths.some((path) => (['ui', 'endpoint', 'job'] as const).some((kind) => signs[kind].paths.test(path)));
  // A slice through every layer often lists its tables first.
  const hasOtherLayers =
    !signs.data.names.test(title) &&
    (paths.some((path) => (['ui', 'endpoint', 'job'] as const).some((kind) => signs[kind].paths.test(path))) ||
      /\b(?:page|screen|form|editor|button|scheduled|(?:daily|nightly|monthly) (?:task|job|run))s?\b/i.test(others));
  const score = (kind: Kind) => {
    // In a program without screens, to list or to show is to print.
    if (
      kind === 'ui' &&
      (surface === 'cli' || surface === 'service') &&
      !signs.ui.names.test(title) &&
      !paths.some((path) => signs.ui.paths.test(path))
    )
      return 0;
    const { names, hints, declares, paths: where } = signs[kind];
    const inText = (text: string, named: number, hinted: number) =>
      names.test(text) ? named : hints.test(text) ? hinted : 0;
    const declaredAt =
      kind !== 'chore' && kind !== 'job' && signs.chore.names.test(title)
        ? -1
        : said.slice(0, 4).findIndex(({ text }) => declares?.test(text));
    const declared = declaredAt < 0 ? 0 : declaredAt > 0 ? 3 : 9;
    const files = paths.length === 0 ? 0 : paths.filter((path) => where.test(path)).length / paths.length;
    const extra = {
      // "Theme toggle scaffold" is a first version of a screen, not the set-up of a project.
      chore:
        names.test(title) &&
        !(/scaffold|skeleton/i.test(title) && signs.ui.names.test(title.split(/scaffold|skeleton/i)[0] ?? ''))
          ? 7
          : isTooling
            ? 6
            : -1,
      // Without a store, a table is something that is printed.
      data:
        (surface === 'library' || surface === 'cli') &&
        !/sql|migrat|schema|(?<!--|output )format/i.test(`${title} ${first} ${paths}`)
          ? -4
          : startsWithSchema && !hasOtherLayers
            ? 2.5
            : hasOtherLayers
              ? -5
              : 0,
      ui: views > 0 && (surface === 'web' || surface === 'mobile') ? (2 * views) / feature.assertions.length : 0,
      job: /(?<!-app )\bnotification$/i.test(title)
        ? 8
        : !writes.test(title) &&
            feature.assertions.length > 0 &&
            feature.assertions.every(({ text }) => !/\bcan\b/.test(text)) &&
            feature.assertions.some(({ text }) => unprompted.test(text))
          ? 1
          : 0,
      library:
        (surface === 'cli' || surface === 'library') &&
        paths.length > 0 &&
        !paths.some((path) => signs.endpoint.paths.test(path) || signs.ui.paths.test(path))
          ? 2.5
          : isForPeople
            ? -4
            : 0,
      endpoint:
        ((writes.test(title) || /^[A-Z]?[a-z]+ an? [a-z]/.test(title)) && surface !== 'pipeline' ? 2.2 : 0) +
        (surface !== 'library' && /^`[a-z-]+ [a-z]/.test(title) ? 5 : 0) +
        (definesRoute ? 3 : 0) +
        (surface !== 'library' && declaresCommand.test(first) ? 5 : 0),
    }[kind];
    return (
      inText(title, 5, 2) +
      inText(first.replace(/\bfrom the [\w'’ ]{1,24} (?:page|screen)/i, '').slice(0, 60), 3, 0.8) +
      inText(others, 0.8, 0.3) +
      files * (kind === 'ui' && files === 1 ? 5 : 3.5) +
      declared +
      extra +
      (byProject[surface] === kind ? 1.5 : 0)
    );
  };
  return kinds.map(score);
}

/** The signs are exact where a draft says what it builds; the weighed words carry the drafts that only name a subject. */
const signShare = 0.4;

export function kindOf(feature: Feature, surface: Surface, table: CueWeights = weights): Kind {
  if (isOneOff(feature, surface)) return 'job';
  const sketch = sketchOf(feature, surface);
  const [first = ''] = sketch.draft;
  const plain = kinds.filter(
    (kind) => signs[kind].declares?.test(first) && signs[kind].names.test(affirmed(feature.title)),
  );
  if (plain.length === 1 && plain[0]) return plain[0];
  const cues = [...cuesOf(sketch)];
  const scores = signScores(feature, surface).map((signed, index) =>
    cues.reduce((sum, [cue, share]) => sum + share * (table[cue]?.[index] ?? 0), signShare * signed),
  );
  return kinds[scores.indexOf(Math.max(...scores))] ?? 'endpoint';
}

export function choreOf({ title, paths }: Feature): Chore {
  if (
    /runbook|guide\b|readme/i.test(title) &&
    !/scaffold|skeleton|release|backups? and|deploy\w* and|staging|hosting/i.test(title)
  )
    return 'docs';
  if (
    /scaffold|skeleton|\bci\b|release|packag|deploy|publish|wiring|build|backup|restore (?:drill|rehearsal)|roll-?out|staging|hosting|pull request/i.test(
      title,
    )
  )
    return 'setup';
  if (/audit|sweep|review|a11y|accessib|harden|rehearsal|drill|(?<!coverage )pass$/i.test(title)) return 'audit';
  if (/\btests?\b|\bchecks$|e2e|end-to-end|coverage|fuzz|bench/i.test(title)) return 'tests';
  const onlyProse = paths.length > 0 && paths.every((path) => /\.(?:md|rst|txt)$/i.test(path));
  return /readme|\bdocs?\b|document|runbook|guide|handbook|tutorial|manual|changelog/i.test(title) || onlyProse
    ? 'docs'
    : 'setup';
}
