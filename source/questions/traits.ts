import type { Feature, Kind } from '../documents/feature.js';
import type { Surface } from '../recommend/project.js';
import { affirmed } from '../recommend/words.js';

export type Trait =
  'link' | 'headless' | 'write' | 'schema' | 'screen' | 'background' | 'remote' | 'input' | 'access' | 'public';

export type Chore = 'setup' | 'docs' | 'tests' | 'audit';

interface Signs {
  /** Words that name the kind outright. */
  readonly names: RegExp;
  readonly hints: RegExp;
  readonly paths: RegExp;
  /** How a line of the draft starts when it says outright what is being built. */
  readonly declares?: RegExp;
}

const writes =
  /\b(?:creat|updat|delet|remov|sav|insert|upload|submit|cancel|invit|assign|grant|revok|approv|reject|refund|purchas|reserv|reschedul|decrement|increment|activat|archiv|import|restor|renam|mov|clos|stor|writ|rewrit|merg|issu|charg|extend|renew|publish|purg|prun|transfer|captur|retir|rotat)(?:e|es|s|ing|ion|al|ment)?\b|\b(?:add|edit|book|send|join|leave|mark|record|register|pay|post|attach|define|manage|sign[ -]?up|check[ -]?(?:in|out)|upsert|backfill|load|sync|connect|disconnect|reorder|set|reply|replies)s?\b(?! (?:of|is|are|has)\b)|\b(?:POST|PUT|PATCH) \/|\bcrud\b/i;

/** An action is taken to write unless it plainly only reads: no list of verbs is complete, and the write questions are the safer ones. */
const reads =
  /\b(?:get|list\w*|find\w*|search\w*|show|view|read|look ?up|quer(?:y|ies)|check|guards?|middleware|enforce\w*|export|report|download|feed|proxy|status|health\w*|history|verify|diff|print|sign[ -]?(?:in|out)|log[ -]?(?:in|out)|auth\w*|applied|handling|availability|stats|metrics)\b/i;

const signs: Record<Kind, Signs> = {
  chore: {
    declares: /^(?:go through|walk through|audit|review|rehearse|document|write up)\b/i,
    names:
      /\b(?:scaffold\w*|skeleton|boilerplate|bootstrap|ci|ci\/cd|readme|docs|documentation|runbook|user guide|changelog|(?:a11y|accessibility|coverage|polish|security|hardening|perf\w*) review|(?<!day |season |boarding |a |guest |class |visitor |parking )pass$|(?:a11y|accessibility|coverage|polish|security) pass|rehearsal|go-live|cut-?over|drill|audit(?! (?:log|trail|row|table|event|entr|record))|(?<!retention |expiry |nightly |daily |cleanup |stale )sweep|wiring|packaging|release (?:build|pack|work|proc|check|auto)\w*|deploy\w*|(?:e2e|end-to-end|smoke|load|fuzz)\b.{0,30}\b(?:tests?|suite|journey|targets?|harness)|test suite|benchmarks?|build verification|store listings?|checklist|(?:launch|release|final) checks|(?:project|repo\w*|workspace|crate|tooling) set-?up|upgrade to|(?:crash\w*|analytics|monitoring|sentry) integration|analytics events|instrumentation)\b/i,
    hints: /\b(?:set-?up|lint\w*|workflow|document|release|docker\w*|publish to)\b/i,
    paths:
      /^\.github\/|^\.gitlab-ci|\.md$|Dockerfile|(?:^|\/)e2e\/|^(?:benches|fuzz|deploy|infra)\/|^[\w.-]+\.(?:json|toml|ya?ml|mod)$/i,
  },
  data: {
    declares: /^(?:migration|tables?|schema|on-disk)\b/i,
    names:
      /\b(?:(?<!zod |json |validation )schemas?|migrations?|(?<!list |data |html |a )tables|rls|row[- ]level security|security rules|(?:data|domain) model|(?:on-disk|file|storage|repository) format|seed data|ddl)\b/i,
    hints: /\b(?:table|columns?|index(?:es)?|constraints?|model|migrate|backfill|seeds?|foreign key)\b/i,
    paths: /migrat|\.sql$|schema\.|\.rules$|\.prisma$/i,
  },
  ui: {
    names:
      /\b(?:screens?|pages?|ui|tui|interactive|dashboards?|charts?|modal|dialog|widgets?|components?|navigation|app shell|editor|wizard|theme|view|banner|panel|sidebar|gallery|(?:date|time|file|colou?r|slot) picker|drop ?zone|browser|forms?)\b/i,
    hints:
      /\b(?:buttons?|(?:search|tick|check) ?box|layout|render\w*|displays?|shows?|drag|tabs?|cards?|list(?:ing)?|reports?|toggle|responsive|filters?|calendar|board|html|messaging|switch|real-?time|settings)\b/i,
    paths:
      /\.(?:tsx|jsx|vue|svelte|html|erb|heex|razor|css|xib)$|\.blade\.php$|(?:^|\/)(?:components?|views|screens|pages|widgets|templates|tui|ui)\//i,
  },
  job: {
    declares:
      /^(?:\w+ )?(?:task|job|worker|cron|consumer)\b(?::| that| which| runs)|^(?:every|each|once an?) (?:\d+ |few )?(?:second|minute|hour|day|night|morning|week|month)|^(?:nightly|hourly|daily|background)\b/i,
    names:
      /\b(?:jobs?|cron\w*|(?:retention|expiry|cleanup) (?:sweep|purge|run|task)|scheduled|scheduler|nightly|hourly|(?:daily|weekly|monthly) (?:asset|run|purge|digest|step|export|task|email|csv|file|payouts?|invoices?|billing|sync|clean-?up)|purge\b.*\b(?:retention|expired|old|stale|after)|workers?|background task|consumer|daemon|reminders?|digest|fan-out|dag|sensor|sweeper|poller|watcher|backfill|transcod\w+|outbox|(?:outbound|outgoing) webhooks?|webhook deliver\w+)\b/i,
    hints:
      /\b(?:queue\w*|sync|purge|batch\w*|notifications?|alerts?|ingest\w*|rollup|polls?|background|periodic\w*|daily|weekly|push|expire)\b/i,
    paths:
      /(?:^|\/)(?:jobs?|workers?|cron|dags|consumers?)\/|(?:Job|_job|Worker|_worker)\.|(?:^|\/)(?:jobs|tasks)\.py$/,
  },
  library: {
    declares: /^pure\b|^`[\w:.]+\([^`]*`/i,
    names:
      /\b(?:pure functions?|util(?:s|ity|ities)?|helpers?|library|parsers?|calculator|calc|formatters?|codec|(?:en|de)coder|serializer|chunker|tokenizer|lexer|algorithm|maths?|loader|sdk|wrapper|adapters?|(?:api|http|\w+) clients?(?= for|$)|traits?|(?:value|core|error) types?)\b/i,
    hints:
      /\b(?:functions?|module|(?<=`\w+` )package|struct|interface|returns|pure|parse|computes?|calculat\w+|implementations?|cache|service|provider)\b/i,
    paths: /(?:^|\/)(?:utils?|helpers?|pkg)\/|(?:^|\/)lib\/[^/]+$/i,
  },
  endpoint: {
    declares:
      /^`?(?:GET|POST|PUT|PATCH|DELETE) \/|^`[a-z-]+ [a-z][^`]*` [a-z]+s\b|^(?:\w+ )?(?:action|endpoint|mutation|handler|route handler):/i,
    names:
      /\b(?:actions?|endpoints?|webhooks?|(?:sub)?commands?|mutations?|handlers?|api|guards?|middleware|crud|transactional)\b|\b(?:GET|POST|PUT|PATCH|DELETE) \//i,
    hints:
      /\b(?:routes?|flow|sessions|sign[ -]?(?:in|up|out)|log[ -]?(?:in|out)|reset|enforce\w*|check|handling|checkout|payments?)\b/i,
    paths:
      /(?:^|\/)(?:actions|api|controllers?|handlers?|routes?|cli|cmd|commands?|services?)(?:\/|\.)|Routes?\.|Controller\./i,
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
  /^(?:an? |one )?(?:[\w-]+ )?(?:console|cli|command-line|management|artisan|rake|mix) (?:command|task)\b(?!.*\b(?:schedul|nightly|daily|hourly|every|cron))/i;

const isTestPath = (path: string) =>
  /(?:^|\/)(?:tests?|spec)\/(?!e2e)|[._](?:test|spec)\./.test(path) && !path.includes('e2e');

/** A draft's notes talk around the feature, so only its title and scope say what it is. */
export const scopeOf = ({ statements, title }: Feature) =>
  statements.filter(
    ({ sections, text }) =>
      text !== title &&
      !/note|clarif|out of scope|non-goal|background|context/i.test(sections.length > 1 ? (sections.at(-1) ?? '') : ''),
  );

export function kindOf(feature: Feature, surface: Surface): Kind {
  const title = affirmed(feature.title);
  const [first = '', ...rest] = scopeOf(feature)
    .slice(0, 12)
    .map(({ text }) => affirmed(text));
  const others = rest.join('. ');
  const paths = feature.paths.filter((path) => !isTestPath(path));
  const views = feature.assertions.filter(({ text }) =>
    /\bcan (?:view|see|browse)\b|\bshows?\b|\bsees\b/.test(text),
  ).length;
  const definesRoute =
    surface !== 'pipeline' &&
    /\b(?:GET|POST|PUT|PATCH|DELETE) \//.test(`${first}. ${others}`) &&
    !signs.ui.names.test(title);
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
    const files = paths.length === 0 ? 0 : paths.filter((path) => where.test(path)).length / paths.length;
    const extra = {
      // "Theme toggle scaffold" is a first version of a screen, not the set-up of a project.
      chore:
        names.test(title) &&
        !(/scaffold|skeleton/i.test(title) && signs.ui.names.test(title.split(/scaffold|skeleton/i)[0] ?? ''))
          ? 4
          : -1,
      // Without a store, a table is something that is printed.
      data:
        (surface === 'library' || surface === 'cli') && !/sql|migrat|schema|format/i.test(`${title} ${first} ${paths}`)
          ? -4
          : 0,
      ui: views > 0 && (surface === 'web' || surface === 'mobile') ? (2 * views) / feature.assertions.length : 0,
      job: 0,
      library:
        (surface === 'cli' || surface === 'library') &&
        paths.length > 0 &&
        !paths.some((path) => signs.endpoint.paths.test(path) || signs.ui.paths.test(path))
          ? 2.5
          : 0,
      endpoint:
        ((writes.test(title) || /^[A-Z]?[a-z]+ an? [a-z]/.test(title)) && surface !== 'pipeline' ? 2.2 : 0) +
        (surface !== 'library' && /^`[a-z-]+ [a-z]/.test(title) ? 5 : 0) +
        (definesRoute ? 3 : 0) +
        (surface !== 'library' && declaresCommand.test(first) ? 5 : 0),
    }[kind];
    return (
      inText(title, 5, 2) +
      inText(first.slice(0, 60), 3, 0.8) +
      inText(others, 0.8, 0.3) +
      files * (kind === 'ui' && files === 1 ? 5 : 3.5) +
      (declares?.test(first) && !(kind !== 'chore' && signs.chore.names.test(title)) ? (kind === 'job' ? 9 : 4.5) : 0) +
      extra +
      (byProject[surface] === kind ? 1.5 : 0)
    );
  };
  const ranked = (Object.keys(signs) as Kind[]).map((kind) => ({ kind, score: score(kind) }));
  return ranked.reduce((best, next) => (next.score > best.score ? next : best)).kind;
}

export function choreOf({ title, paths }: Feature): Chore {
  if (/runbook|guide\b|readme/i.test(title) && !/scaffold|skeleton|release/i.test(title)) return 'docs';
  if (/scaffold|skeleton|\bci\b|release|packag|deploy|publish|wiring|build/i.test(title)) return 'setup';
  if (/audit|sweep|review|a11y|accessib|harden|rehearsal|drill|(?<!coverage )pass$/i.test(title)) return 'audit';
  if (/\btests?\b|\bchecks$|e2e|end-to-end|coverage|fuzz|bench/i.test(title)) return 'tests';
  const onlyProse = paths.length > 0 && paths.every((path) => /\.(?:md|rst|txt)$/i.test(path));
  return /readme|\bdocs?\b|document|runbook|guide|manual|changelog/i.test(title) || onlyProse ? 'docs' : 'setup';
}

export const accessWords =
  /\b(?:only (?:an? |the |by |to |that )?(?:\w+ )?\w+ (?:can|may)\b|(?:visible|readable|reachable|available|accessible) only|\w+-only (?:screen|route|page)|non-(?:admin|member|owner)|not a (?:member|participant)|not theirs|(?:cannot|not|never)\b[^.;]{0,50}\b(?:another|other) (?:\w+['’]s|\w+s['’])|(?:another|other) \w+['’]s?[^.;]{0,50}\b(?:refused|denied|not found|rejected)|(?:some|no)(?:body|one) else|no other \w+ (?:can|may)\b|(?:sees?|reads?) only (?:the|their)\b|closed to (?:any|every|all)\w*|unauthori[sz]ed|unauthenticated|signed-out|forbidden|40[13]|(?:no|without an?)(?: valid)? session|loses access|permitted|row level security|rls)/i;

/** What a feature does besides being its kind. A question is dropped only when no trait needs it. */
export function traitsOf(feature: Feature, kind: Kind, text: string): Set<Trait> {
  const core = affirmed(
    [
      feature.title,
      ...scopeOf(feature)
        .slice(0, 12)
        .map((statement) => statement.text),
    ].join('. '),
  );
  const granted = feature.assertions
    .flatMap(({ text: words }) => /\b(?:can|may) ((?!be )\w+(?:,? (?:and |or )?\w+)?)/.exec(words)?.[1] ?? [])
    .join('. ');
  const has = (other: Kind) => kind === other || feature.paths.some((path) => signs[other].paths.test(path));
  const acts = kind !== 'chore' && kind !== 'library';
  const named = kind === 'ui' ? affirmed(feature.title).replace(/(?:upcoming-)?bookings?\b|booking-/gi, '') : core;
  const traits: Record<Trait, boolean> = {
    link:
      kind === 'endpoint' &&
      /\b(?:by|via|from|through) (?:an? |the )?(?:\w+ )?link\b|\b(?:magic|share|public|unsubscribe|one-time|signed) links?\b|accept (?:an? )?invit/i.test(
        feature.title,
      ),
    headless:
      kind === 'ui' &&
      feature.paths.length > 0 &&
      feature.paths.every((path) => /(?:^|\/)use[-A-Z][\w-]*\.[jt]s$|\/(?:hooks|stores?)\//.test(path)),
    write:
      acts &&
      !(kind === 'endpoint' && reads.test(feature.title) && !writes.test(feature.title)) &&
      (kind === 'data'
        ? writes.test(affirmed(feature.title))
        : writes.test(`${named}. ${kind === 'ui' && /brows|\blist/i.test(feature.title) ? '' : granted}`) ||
          (kind === 'ui' && /\bform to|button to|action call|submits?\b|saves?\b/i.test(core)) ||
          (kind === 'job' && !/alert|notif/i.test(feature.title)) ||
          (kind === 'endpoint' && !reads.test(feature.title))),
    schema: has('data') || (acts && /\b(?<!language |role )model\b|\bmigration\b/i.test(feature.title)),
    screen: kind === 'ui' || (acts && /\b(?:screens?|pages?|editor|display|form)\b/i.test(feature.title)),
    background: kind === 'job',
    remote:
      /\b(?:third[- ]party|external (?:api|service)|vendor(?: \w)?(?:'s)? (?:api|server)|provider(?:'s)? (?:api|tbd)|(?:payment|email|sms|weather|identity) provider|upstream|oauth|sftp|smtp|s3|slack|stripe|twilio|google|carrier api|language model|llm|(?:payment|sms) gateway|card payment)\b/i.test(
        text,
      ),
    input:
      /\b(?:forms?|inputs?|fields?|filters?|search|submit\w*|editor|edit|upload\w*|sign[ -]?(?:in|up)|log[ -]?in|enter)\b/i.test(
        text,
      ),
    access:
      accessWords.test(`${feature.title} ${feature.assertions.map((assertion) => assertion.text).join(' ')}`) ||
      /\b(?:roles?|permissions?|security rules|polic(?:y|ies):)/i.test(core),
    public:
      (/\b(?:sign[ -]?(?:in|up)|log[ -]?in|password reset|reset password|forgot|self-regist\w+|health ?check|landing)\b/i.test(
        feature.title,
      ) ||
        (/^(?:\w+ )?(?:accounts|auth\w*|registration)\b/i.test(feature.title) &&
          /\bcan (?:register|sign up)\b/i.test(text))) &&
      acts &&
      !/scopes|connect|on signup|guard/i.test(feature.title),
  };
  return new Set((Object.keys(traits) as Trait[]).filter((trait) => traits[trait]));
}
