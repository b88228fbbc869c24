import type { Kind } from '../../documents/feature.js';

interface Signs {
  /** Words that name the kind outright. */
  readonly names: RegExp;
  /** The last word of a title that can mean nothing else. */
  readonly ending?: RegExp;
  readonly hints: RegExp;
  readonly paths: RegExp;
  /** How a line of the draft starts when it says outright what is being built. */
  readonly declares?: RegExp;
}

export const writes =
  /\b(?:creat|updat|delet|remov|sav|insert|upload|submit|cancel|invit|assign|grant|revok|approv|reject|refund|purchas|reserv|reschedul|decrement|increment|activat|archiv|import|restor|renam|mov|clos|stor|writ|rewrit|merg|issu|charg|extend|renew|publish|purg|prun|transfer|captur|retir|rotat|eras|anonymis|anonymiz)(?:e|es|s|ing|ion|al|ment)?\b|\b(?:add|edit|book|send|join|leave|mark|record|register|pay|post|attach|define|manage|sign[ -]?up|check[ -]?(?:in|out)|upsert|backfill|load|sync|connect|disconnect|reorder|set|reply|replies)s?\b(?! (?:of|is|are|has)\b)|\b(?:POST|PUT|PATCH) \/|\bcrud\b|\b(?:bulk|batch)[ -]edit|^clear (?:an?|the) /i;

export const codePath = /\.(?:[jt]sx?|kt|java|go|py|rb|rs|php|cs|exs?|dart|swift)$/;

export const signs: Record<Kind, Signs> = {
  chore: {
    ending: /\b(?:audit|readme|runbook)$/i,
    declares:
      /^(?:go through|walk through|audit|review|rehearse|document|write up)\b|\b(?:(?:github actions|gitlab ci|ci) (?:workflow|pipeline|runs)|dockerfile|pre-commit)\b|^an? (?:fresh|clean) (?:clone|checkout)\b/i,
    names:
      /\b(?:scaffold\w*|skeleton|boilerplate|bootstrap|ci|ci\/cd|readme|docs|documentation|runbook|user guide|changelog|(?:a11y|accessibility|coverage|polish|security|hardening|perf\w*) review|(?<!day |season |boarding |a |guest |class |visitor |parking )pass$|(?:a11y|accessibility|coverage|polish|security) pass|^backups(?=,| and)|(?<=^|production |staging |cloud |, | and )hosting(?=$|,| and)|(?<=, | and )backups$|(?:server|host|machine) (?:install\w*|provisioning)|(?:dress|migration|restore|launch|load|cut-?over) rehearsal|handbook|man pages?|release binaries|go-live|roll-?out|cut-?over|parallel run|drill|audit(?! (?:log|trail|row|table|event|entr|record))|(?:a11y|accessibility|security|error|state|polish|copy|lint|type|test|validation|logging|consistency|handling|coverage)s? sweep|wiring|packaging|release (?:build|pack|work|proc|check|auto)\w*|deploy\w*|(?:e2e|end-to-end|smoke|load|fuzz)\b.{0,30}\b(?:tests?|suite|journey|targets?|harness)|test suite|benchmarks?|build verification|store listings?|(?:store|signed|beta) builds|code[ -]signing|test tracks?|(?:release|launch|readiness|store) checklist|(?:launch|release|final) checks|(?:project|repo\w*|workspace|crate|tooling|solution|server) (?:set-?up|layout|starter)|(?:local|dev|development|production|staging) (?:stack|environment|server)|docker[ -]compose|monorepo|upgrade to|(?:crash\w*|analytics|monitoring|sentry) integration|analytics events|instrumentation)\b/i,
    hints:
      /\b(?:set-?up|project(?= and (?:pipeline|build|tooling))|lint\w*|workflow|document|release|docker\w*|publish to)\b/i,
    paths:
      /^\.github\/|^\.gitlab-ci|\.md$|Dockerfile|(?:^|\/)e2e\/|^(?:benches|benchmarks?|fuzz|deploy|infra|docs|\.storybook)\/|^[\w.-]+\.(?:json|toml|ya?ml|mod)$/i,
  },
  data: {
    ending: /\b(?:migration|schema)$/i,
    declares:
      /^(?:migration|tables?(?! (?:of|at|showing|listing|with (?:a|an|one) )\b)|schema|on-disk|(?:an? )?append-only)\b|^`[A-Z]\w+` (?:model |entity )?with (?:[\w ]+, ){2}/i,
    names:
      /\b(?:(?<!zod |json |validation )schemas?|migrations?|(?<!list |data |html |a )tables|rls|row[- ]level security|(?:security|storage|firestore)[ .]rules|db(?=:|\])|(?:data|domain|core|base|initial) (?:models?|entities)|(?:on-disk|file|storage|repository) format|database$|seed data|ddl)\b/i,
    hints: /\b(?:table|columns?|index(?:es)?|constraints?|(?<!language )model|migrate|backfill|seeds?|foreign key)\b/i,
    paths:
      /migration|(?:^|\/)db\/migrate|\.sql$|\/models(?:\.py|\/\*?[\w.]*\*[\w.]*)$|\/alembic\/|schema\.|\.rules$|\.prisma$/i,
  },
  ui: {
    ending: /\b(?:screen|page|dialog|modal|ui|dashboard)$/i,
    declares:
      /^(?:an? |one )?(?:(?!(?:the|on|to|in|from|per|each|a)\b)[\w-]+ ){0,2}(?:page|screen)\b(?: of| with| that| for| listing| showing|:)|^(?:buttons?|tabs|search box|screens|(?:table|list|form) at)\b|\bopens an? (?:full-screen|interactive)\b/i,
    names:
      /\b(?:screens?|(?<!man )pages?|(?<!\b(?:an?|the|bar|open|running) )tab(?=:|$)|ui|tui|interactive|dashboards?|charts?|modal|dialog|widgets?|components?|navigation|app shell|editor|wizard|theme|view|banner|panel|sidebar|gallery|(?:date|time|file|colou?r|slot) picker|drop ?zone|(?<!the )browser|player|portal|forms?)\b/i,
    hints:
      /\b(?:buttons?|(?:search|tick|check) ?box|layout|render\w*|displays?|shows?|drag|tabs?|cards?|list(?:ing)?|reports?|toggle|responsive|filters?|calendar|board|overview|inbox|builder|picker|workspace|html|messaging|switch|real-?time|settings)\b/i,
    paths:
      /\.(?:tsx|jsx|vue|svelte|html|erb|heex|razor|cshtml|twig|astro|hbs|ejs|njk|haml|slim|templ|gohtml|xaml|css|xib)$|\.blade\.php$|(?:Screen|View|Sheet|Page)\.(?:kt|swift)$|_(?:screen|page)\.dart$|(?:^|\/)app\/(?!api\/)\S*(?:\([\w-]+\)|\[\w+\])\/(?!\S*\.ts$)|\broutes\/\([\w-]+\)\/(?!\S*\.ts$)|(?:^|\/)(?:components?|views|screens|pages|widgets|templates|live(?:wire)?|tui|ui)\//i,
  },
  job: {
    ending: /\b(?:job|(?<!service )worker|cron|(?<!-app )notification)$/i,
    declares:
      /^runs (?:from|on|at|every|each)\b|^(?:task|job) (?:is )?(?:queued|enqueued|started|triggered)\b|^(?:consume|listen to) `|^an? (?:background|scheduled) \w+ [a-z]+s\b|^(?:\w+ )?(?:function|job|task) (?:on|started by|triggered by) `|^(?:mon|tues|wednes|thurs|fri|satur|sun)days? (?:at )?\d|^(?:an? )?(?:\w+ ){0,2}(?:task|job|worker|cron|consumer)\b(?::|,| that| which| runs| after| at| every| each)|^an? (?:\w+ )?(?:worker|processor|consumer) [a-z]+s\b|^an? (?:background|queued|scheduled|nightly) (?:job|task) [a-z]+s\b|^(?:on|when|after) [^,]{3,40}, (?:queue|enqueue|dispatch) an? (?:job|task)\b|^(?:\w+ ){1,3}(?:queues|enqueues) (?:one|an?) (?:job|task) (?:per|for each)\b|^(?:on|when|after) [^,]{3,40}, an? (?:\w+ )?(?:job|worker)\b|^(?:at )?\d\d:\d\d\b|^runs (?:when|after|every|each|at|nightly|daily)\b|^\w+ (?:days|hours) (?:after|before)\b[^,]{0,40},|^on the (?:\d+(?:st|nd|rd|th)|first|last day)(?:,| of)|^polls? [^.]{0,40}\bevery\b|^(?:on|at|after|before) (?:the )?[\w: ]{1,24} (?:of )?(?:each|every) (?:day|night|week|month|year)|^(?:an? )?(?:scheduled|queued|recurring|periodic|nightly|hourly|daily|weekly|(?:\w+ )?cron) (?:command|task|function|job|worker)\b|\bis (?:called|run) (?:daily|nightly|hourly|from cron)|^(?:every|each|once an?) (?:\w+ (?=\w+s\b))?(?:second|minute|hour|day|night|morning|week|month)|^(?:nightly|hourly|daily|background)\b|^(?:weekly|monthly|yearly) (?:task|job|run|sweep|purge)/i,
    names:
      /^(?:sweep|nudge)\b|(?<!-app )\bnotification$|^cloud function:(?!.*\b(?:callable|https?|webhook)\b)|^e-?mail the\b|\bon(?:Create|Write|Update|Delete)\b|^push:|\btrigger on\b|\b(?:(?<!\b(?:an?|the|my|their|of) )jobs?(?=\s*(?:$|[:(,—]|to\b|that\b|for\b|which\b|runner|queue|[a-z]+s (?:a|the)\b))|cron\w*|(?:retention|expiry|cleanup) (?:sweep|purge|run|task)|scheduled|scheduler|nightly|hourly|(?:daily|weekly|monthly) (?:asset|run|purge|digest|step|export|task|email|csv|file|payouts?|invoices?|billing|sync|clean-?up)|purge\b.*\b(?:retention|expired|old|stale|after)|(?<!service )workers?|background (?:task|sweep|sync)|consumer|daemon|reminders?|digest|fan-out|dag|sensor|sweeper|poller|watcher|backfill|transcod\w+|(?<!an )outbox|(?:outbound|outgoing) webhooks?|webhooks to|webhook deliver\w+)\b/i,
    hints:
      /\b(?:queue\w*|sync|purge|batch\w*(?![ -](?:edit|delet|approv|assign))|notifications?|alerts?|ingest\w*|rollup|polls?|background|periodic\w*|daily|weekly|push|expire|chas(?:e|ers?)|texts|sms|e-?mails$)\b/i,
    paths:
      /(?:^|\/)(?:jobs?|workers?|cron|dags|consumers?)\/|(?:^|\/)(?:tasks|assets)\/\w+\.py$|(?:^|\/)(?:Mail|mailers|Notifications)\/|(?:Job|_job|Worker|_worker|Consumer|\.processor|\.consumer)\.|(?:^|\/)(?:Listeners|triggers)\/|\/on[A-Z]\w+\.[jt]s$|^routes\/console\.php$|crontab$|(?:^|\/)(?:jobs|tasks)\.py$/,
  },
  library: {
    ending: /\b(?:helpers?|parser|utils?|queries|repository|wrapper|macros)$/i,
    declares:
      /^(?:an? )?pure\b|^(?:an?|one) (?:\w+ )?helper\b|^(?:package|module) (?:to|that|`)|\bno screens?\b|^(?:an? )?(?:\w+ )?wrapper (?:over|around|for)\b|\bno (?:views|routes|endpoints)\b|^`[\w:.]+\([^`]*`|\bno (?:I\/O|queries)\b|^plain \w+,|^an? (?:\w+ )?(?:module|package|class) (?:that|which|behind|with)\b|\btakes [^.]{3,80} and returns\b/i,
    names:
      /\b(?:(?<!saved |slow )queries$|repository$|macros$|\w+(?:Repository|Service|Manager)(?=:| \()|pure functions?|util(?:s|ity|ities)?|helpers?|library|parsers?|calculator|calc|formatters?|codec|(?:en|de)coder|serializer|chunker|tokenizer|lexer|algorithm|maths?|loader|sdk|wrapper|adapters?|(?:api|http|\w+) clients?(?= for|$)|traits?|(?:value|core|error) types?)\b/i,
    hints:
      /\b(?:functions?|module|(?<=`\w+` )package|struct|interface|returns|pure|parse|computes?|calculat\w+|implementations?|cache|service|provider|estimate(?= from)|scoring|formula)\b/i,
    paths:
      /(?:^|\/)(?:utils?|helpers?|support|domain|pkg|queries|macros|clients)\/|Repository\.\w+$|(?:^|\/)lib\/[^/]+$/i,
  },
  endpoint: {
    ending: /\b(?:endpoint|action|handler|api route|(?:auth|route) guards?)$/i,
    declares:
      /^`?(?:GET|POST|PUT|PATCH|DELETE) \/|^rpc\b|^`[a-z-]+ [a-z][^`]*` [a-z]+s\b|^(?:\w+ )?(?:action|endpoint|mutation|handler|route handler):|^(?:an? )?(?:csv|pdf|xlsx|excel) download\b/i,
    names:
      /\b(?:actions?|endpoints?|webhooks?|(?<!one |single |every |each )(?:sub)?commands?|mutations?|handlers?|api|guards?|middleware|crud|transactional|pdf$)\b|\b(?:GET|POST|PUT|PATCH|DELETE) \//i,
    hints:
      /\b(?:routes?|flow|sessions|sign(?:ing)?[ -]?(?:in|up|out)|log[ -]?(?:in|out)|reset|enforce\w*|applied to|check|handling|checkout|payments?)\b/i,
    paths:
      /(?<!^apps|^packages)\/api[/.]|(?:^|\/)(?:actions|controllers?|handlers?|routes?|cli|cmd|commands?|services?)(?:\/|\.)|Routes?\.|Controller\./i,
  },
};

export const declaresCommand =
  /^(?:\w+ runs )?(?:an? |one )?(?:[\w-]+ )?(?:console|cli|command-line|management|artisan|rake|mix) (?:command|task)\b(?!.*\b(?:schedul|nightly|daily|hourly|every|cron))|^`[a-z][\w-]* [^`]{0,60}--[a-z]|^an? (?:small |little |standalone )?(?:program|script) that\b|^`(?:bun|npm|pnpm|yarn) run |^`[a-z][\w-]*(?:[: ][a-z][\w-]*)+(?: [{<[-][^`]*)?` (?:reads|loads|imports|copies)\b/i;
