import type { Kind } from '../documents/feature.js';

/** The words of a kind's trade, for drafts that name their subject and never say what is built. */
interface Jargon {
  /** Seldom said of any other kind. */
  readonly strong: RegExp;
  /** One proves little, and several prove much. */
  readonly weak: RegExp;
  /** What a title of this kind ends in. */
  readonly head: RegExp;
  /** Paths that only this kind has. */
  readonly paths?: RegExp;
}

/** Patterns between commas or line ends, each matched as whole words of a text in lower case. */
const anyOf = ({ raw }: TemplateStringsArray) =>
  raw
    .join('')
    .trim()
    .split(/,\s+|\s*\n\s*/)
    .join('|');
const words = (list: TemplateStringsArray) => new RegExp(`(?<!\\w)(?:${anyOf(list)})(?!\\w)`, 'gm');
const endings = (list: TemplateStringsArray) => new RegExp(`\\b(?:${anyOf(list)})$`, 'i');

const jargon: Record<Kind, Jargon> = {
  ui: {
    strong: words`
      bottom sheet, drawer, dropdown, drop-down, (?:tick|check) ?box(?:es)?, tooltips?, hover, click(?:able| through)
      sparklines?, heatmaps?, progress bars?, chips, carousel, accordion, stepper, sliders?, sidebar, toolbar, modal
      spinner, toast, skeletons?(?= while| rows| cards), empty state, pull to refresh, swipes?, pinch, infinite scroll
      (?:on|at|down) the (?:left|right|side), side by side, (?:two|three|split)[ -](?:panes?|columns? layout), greyed
      stylesheet, large type, dark mode, screen readers?, (?:date|time|colou?r) pickers?, on (?:one|a single) (?:page|screen)
      (?:one |a )?(?:tile|card|pin|row)s? (?:per|for each), arrow keys, (?:bar|line|pie|stacked) charts?, sticky header
      (?:i|they|users?) sees?, see an? (?:table|list|grid|map), ^layout:, ^shows:
      heat map, side panel, viewfinder, (?:next to|beside|under) (?:the|each) (?:field|row), (?:along|at) the (?:top|bottom), print layout
      (?:red|green|amber) (?:flash|highlight|dot|border), one (?:page|screen) for, drill-down, grey out, countdown, on phones
      colou?r by, (?:large|big) (?:buttons?|photos?), ^map (?:with|of|showing), terminal (?:grid|ui)`,
    weak: words`
      buttons?, icons?, badges?, tabs, toggle, thumbnails?, tiles, cards, pins, banner, dialog, on top, beside, taps?
      clicks?, drag\w*, scroll\w*, highlight\w*, navigation, screens?, forms?, rich-text, colou?r(?:s|ed)?, keyboard
      shows?, displays?, zoom\w*, selector, tablet, in (?:red|green|amber|grey), grid, bars, picks?, inline, preview
      sortable, collapsible, expand\w*, panes?, legend, font, camera, visible, pickers?, footer, tray, selecting, scans?, listed
      (?:oldest|newest) first, sticky, tinted, flash, gauge, curve, calendar, collapses, trend`,
    head: endings`
      grid, wall, pad, console, board, map, sheet, walkthrough, onboarding, explorer, viewer, timeline, kiosk, desk
      home, profile, leaderboard, lobby, caseload, diary, standings, at a glance, ^my \w+(?: \w+)?`,
    paths: /(?:Screen|Page|View|ViewModel|Activity|Fragment|_screen|_page|_view|_live|\.component)\.\w+$/,
  },
  endpoint: {
    strong: words`
      server action, (?:returns?|responds?(?: with)?|answers?|gives?) (?:an? )?[2-5]\d\d, (?:40[0-49]|41[035]|42[29]|20[124]) (?:if|on|for|when|with|otherwise)
      ^(?:get|post|put|patch|delete) (?:by|to|with|/\S*), etags?, idempotency[ -]key, request body, query param\w*, bearer, rate[ -]limit\w*
      mutation, grpc, rpc, serves? (?:\S+ )?(?:at|as|over), verif(?:y|ies) (?:the )?(?:\w+ )?signature, returns the (?:new )?id
      server-sent events, gets an? [45]\d\d, ^get per, ^\w+ posts an?, (?:asks|calls) us, calls back, respond with, multipart, [2-5]0\d when, liveness, readiness probe, (?:site|api) key
      (?:device|sensor|controller|camera|gateway|provider|partner)s? (?:posts?|push(?:es)?), posts (?:to us|here), --[a-z][a-z-]+, exits? (?:with |code )?(?:non-zero|\d)`,
    weak: words`
      refuse[sd]?, reject(?:s|ed)?, receives?, validates?, submits?, accepts?, paginat\w+, cursor, json, callers?, (?:admins?|owners?|staff) only
      permission, authenticated, tokens?, redirects?, payload, stdout, prints?, flags?`,
    head: endings`intake, submission, lookup, callbacks?, (?:accounts|auth\w*) and \w+, sign-?in, log-?in, authentication`,
  },
  data: {
    strong: words`
      foreign keys?, primary keys?, (?:unique|check|exclusion) constraints?, not null, nullab\w+, belongs to, has many
      (?:new|own|join|alias|lookup|pivot|history|link|child|separate) table, pivot, (?:one|many)-to-many, enums?, jsonb
      (?:add|drop|new|old|array|snapshot|generated|state|status) columns?, column types, (?:unique|composite|partial|trigram|gin|gist|spatial) index\w*
      (?:deletes? )?cascades?, partition(?:s|ed) by, ^partitions, hypertable, entities, valid_from, materiali[sz]ed view
      unique (?:on|per|by), indexed (?:on|by), index on, (?:field|key) names, version (?:field|byte|header)
      readable by (?:older|later|future) versions, valid-from, partition by, one (?:\w+ )?(?:row|entry|line) per, rows (?:are )?never \w+, unknown fields
      versioned (?:yaml|json|toml|format), fixed header, fixed-width layout, format version, ^fields:, ^constraints?:, ^persists?, geo index
      one \w+ line per, kept rather than overwritten, migration applies, unique within, models for`,
    weak: words`
      columns?, tables?, rows, index(?:es)?, constraints?, [a-z]+_(?:id|at|to|on), uuids?, append-only, immutable, stored
      backfill, soft[ -]delet\w+, relations?, unique, fields, schema, migration, keyed, sidecar, ya?ml, toml, sqlite file`,
    head: endings`fields, columns, (?:file|cache|disk|zone|journal|storage|archive) layout, records, structure, entities, indexes, registry`,
  },
  job: {
    strong: words`
      cron\w*, overnight, nightly, hourly, quarterly, unattended, in the background, background (?:job|task|worker|sweep), dead[ -]letter
      (?:every|each|once an?) (?:\w+ )?(?:\d+ ?[smh]|seconds?|minutes?|hours?|night|morning|evening|quarter|(?:mon|tues|wednes|thurs|fri|satur|sun)day)
      (?:each|every) (?:\d+ )?(?:january|february|march|april|june|july|august|september|october|november|december)
      (?<=\n|when: |runs? )(?:daily|weekly|monthly|yearly|annually), daily at, at (?:noon|midnight|dawn|closing), on the (?:1st|first of)
      off the request path, (?:queued?|scheduled|periodic|batch|recurring|morning|evening) (?:job|task|run), fortnightly, background sync
      first of (?:the|each) month, every \d+ ?min, (?:mon|tues|wednes|thurs|fri|satur|sun)days (?:at )?\d\d:\d\d, ^after each [^\n]+ batch, (?:picks up|resumes?) (?:where|from)
      polls?(?= the| for), consumes?, re-?runs?, one-off (?:script|load|run\w*|task|job), run once, only do this once, resumable run, at \d\d:\d\d, by 0\d:\d\d
      ticker, goroutine, watch(?:es)? the (?:bucket|folder|directory), falls? due, bring over, after \d+ days:, rejects file, celery, sidekiq, oban, hangfire, quartz, bullmq, workmanager`,
    weak: words`
      workers?, queued?, batch(?:es)?, chunks?, retr(?:y|ies), backoff, timer, after \d+ (?:days|hours|minutes), \d+ days before
      older than, stale, lapsed?, expired, overdue, abandoned, unanswered, upserts?, purges?, checkpoints?, the run, (?:is|am|are) emailed, on failure, on-call
      reminds?, automatically, without (?:\w+ ){1,2}doing, skip\w*, once`,
    head: endings`
      clean-?up, refresh, roll-?over, roll-?ups?, reconciliation, notices, nudges, emails, expiry, processing, archival, backlog, sweep
      recalculation, re-?index\w*, (?<!pay |payment )run, breaches`,
    paths:
      /sidekiq|scheduler\/|\.processor\.|\.timer$|schedule\.|(?:^|\/)(?:tasks|flows|batch)\/|(?:scripts|commands)\/(?:load|import|ingest|backfill|migrate)/i,
  },
  library: {
    strong: words`
      pure, (?:just|plain|only) (?:functions?|class|module|object), a plain \w+, stateless, side[ -]effect[ -]free, newtype, value object
      no (?:\w+ )?(?:framework|spring|rails|django|database|db|i/o|network|http|ui|side effects)(?= imports| dependenc\w+| access| calls|[.,;]|$)
      knows nothing, ^in(?:put)?s?:, (?<=^|; )out(?:put)?s?:, ^given [^.]+ (?:produces?|returns?|computes?|gives?)
      ^takes [^.]+ (?:returns|gives), ^[a-z]\w+\([^)]*\), ^exposes?, never touches (?:the )?(?:disk|database|network), small module
      both (?:need|call|use) it, just the formula, test vectors, parse and format, ^callers:, importable, injected, one function, generic over, (?:to|for) its callers?, ^fn \w+\(, policy classes, returns :\w+, shared (?:module|by|package|code|between)
      an? (?:class|function|module) that (?:turns|converts|builds|renders|maps), fake (?:\w+ )?for (?:the )?tests, thin wrapper, or raises
      (?:used|called|needed) (?:by|from) (?:both|the \w+ and|every|all), one class, typed err\w*, hands? back, table-driven, property[ -](?:based )?test\w*`,
    weak: words`
      functions?, module, class, returns?, computes?, calculat\w+, works? out, derived?, converts?, conversions?, pars(?:e|es|ing)
      (?:en|de)cod\w+, normali[sz]\w+, round(?:s|ing), pro[ -]rata, formula, arithmetic, deterministic, interface, wraps?, bytes
      ->, →, unit[ -]tested, checksum, none if, plus, minus, and back, callers?`,
    head: endings`
      (?<!privacy |security |access |house )rules, arithmetic, abstraction, backends, classifier, estimator, saniti[sz]er, hash(?:ing)?, normali[sz]er, type, check digit, trie, (?:de|en)coding, detection, parsing, matching, evaluation, calculations?, conversions?, signing, formats, (?:profile|config\w*|settings) format
      formatting, normali[sz]ation, resolver, walker, matcher, reader, evaluator, generator, engine, client, logic, policy`,
    paths: /(?:Codec|Policy|Calculator|Parser|Rules|Utils?)\.\w+$|(?:^|\/)(?:shared|common|core)\//,
  },
  chore: {
    strong: words`
      eslint, prettier, ruff, rubocop, clippy, detekt, pre-commit, linted, linters?, ci, (?:each|every|on) (?:pull|merge) request, (?:on|every|each) prs?
      (?:clean|fresh) (?:checkout|clone), make(?:file| targets), example env, \.env\.example, (?:slim|docker|container) image, terraform, helm
      testflight, homebrew, man page, app store, play (?:store|console), (?:on|a) tags?(?= push| triggers|,), tag triggers, wcag, axe, pen(?:etration)? ?test
      (?:browser|system|e2e|end-to-end|smoke|load|contract|snapshot) (?:specs|tests?|flows|suite), screenshots, dependabot, sbom, version catalog
      spike, workshop, field trial, (?:write|written) (?:up|down), decision note, fastlane, bundle ids, (?:new starters|contributors), msrv
      flaky, ktlint, credo, issue templates, threat model, proofread, (?:tool|runtime) versions, signing config, publish to (?:npm|pypi|crates)
      golden (?:files|images|tests), restore drill, how-to, troubleshooting, (?:pnpm|cargo|npm) workspace, initiali[sz]e`,
    weak: words`
      fixtures, corpus, coverage, findings, deploy\w*, staging, production, release, install\w*, configure, repository, explains?
      developers?, guide, docs, backups?, monitoring, secrets, pinned, builds?, upgrade, licen[cs]es`,
    head: endings`
      (?:unit|golden|regression|screenshot|snapshot|contract|integration|property-based|browser|flaky) (?:tests|specs), (?:api|cli) reference, guidelines, (?:deb|rpm) packages, (?:store|play) submission, threat model, handbook, guide, manual, tutorial, handover(?: pack)?, licen[cs]es, tooling, baseline, builds, binaries, conformance, coverage, corpus, upgrade, infrastructure, hardening
      (?:licen[cs]e|dependency|privacy|cost) review, ^launch[ -](?:prep\w*|plan|day), ^local dev\w*, scaffolding`,
    paths: /^(?:ci|e2e|docs|spec\/system|gradle|rel|helm|k8s|terraform)\/|\.gradle|Makefile|\.tf$/,
  },
};

const distinct = (text: string, pattern: RegExp) => new Set(text.toLowerCase().match(pattern)).size;

/** How strongly a feature's title, the sentences of its draft and its files speak a kind's language. */
export function jargonScore(kind: Kind, title: string, said: readonly string[], paths: readonly string[]): number {
  const { strong, weak, head, paths: where } = jargon[kind];
  const text = [title, ...said].join('\n');
  const spoken = 2.4 * distinct(text, strong) + 0.8 * Math.max(0, distinct(text, weak) - 0.5);
  return (
    Math.min(6, spoken) +
    (head.test(title.split(/[:,(]| (?:for|of|from|to|in|with) /)[0]?.trim() ?? '') ? 3 : 0) +
    (paths.some((path) => where?.test(path)) ? 2 : 0)
  );
}
