import type { Feature } from '../documents/feature.js';
import { spelledAs } from '../documents/files.js';
import type { Mission } from '../documents/mission.js';
import type { Facts } from './facts.js';
import { affirmed } from './words.js';

/** Of two that are equally likely, the first counts. */
export const surfaces = ['web', 'mobile', 'service', 'cli', 'pipeline', 'library'] as const;

export type Surface = (typeof surfaces)[number];

const surfaceSigns: Record<Surface, RegExp> = {
  mobile:
    /\b(?:flutter|react native|expo|swiftui|jetpack|ios|iphone|android|(?:native )?mobile app|native mobile|surface_type: mobile)\b/gi,
  cli: /\b(?:command[- ]line|cli|terminal|subcommands?|stdout|exit (?:code|status)|exits|stderr|static binary|surface_type: cli)\b|(?<![\w-])--[a-z]{3,}/gi,
  pipeline:
    /\b(?:(?<!\b(?:ci|cd|build|release|deploy|deployment|asset|corporate) )pipelines?|etl|elt|ingest\w*|warehouse|dags?|partitions?|backfill|dataframe|surface_type: job)\b/gi,
  library:
    /\b(?:(?:a|one) (?!photo|media|content|video)(?:\w+ )?library|the library|crate|sdk|public api|semver|msrv|callers?)\b/gi,
  web: /\b(?:web ?app(?:lication)?|website|rendered on the server|(?:a|the|any|in) browser|pages?|dashboard|portal|server-rendered|css|html|react(?! native)|vue|svelte|surface_type: ui)\b/gi,
  service:
    /\b(?:api only|(?:rest|json|http|grpc) (?:api|service)|microservice|endpoints?|openapi|surface_type: api)\b/gi,
};

const namesLibrary =
  /\b(?:an?|one) (?:[\w.#+-]+,? ){0,4}(?:library|crate|gem|sdk)\b[^.]{0,80}\b(?:publish\w+|open[ -]source|installable|package)\b/i;

const servingWords =
  /\b(?:screens?|forms?|buttons?|dialogs?|tabs?|sign(?:s|ed|ing)?[ -](?:in|up)|log[ -]?in|routes?|endpoints?|40[134]|(?:GET|POST|PUT|PATCH|DELETE) \/\w+)\b|^an? [\w -]{3,24} can (?!be)/im;
const servingPath =
  /\.(?:tsx|jsx|vue|svelte|erb|heex|razor|cshtml|twig)$|(?:^|\/)(?:components?|views?|screens|pages|controllers?|handlers?|routes?|routers|web|api|http|actions)[/.]|Controller/i;

const serves = ({ title, statements, assertions, paths }: Feature) =>
  paths.some((path) => servingPath.test(path) && !path.endsWith('.sql')) ||
  servingWords.test([title, ...[...statements.slice(0, 12), ...assertions].map(({ text }) => text)].join('\n'));

const pagePath =
  /\.(?:tsx|jsx|vue|svelte|erb|heex|razor|cshtml|twig|templ)$|\.blade\.|(?:^|\/)(?:views?|controllers?|live)[/.]|Controller/i;

/** A brief may open by saying so, and then speak mostly of the one command that comes with it. */
const opensAsLibrary = /(?:^|[.*:] )an? (?:[\w.#+-]+,? ){1,3}(?:library|crate|gem|sdk) (?:that|which|for|to)\b/im;

export const commandPath = /(?:^|\/)(?:cli|cmd|bin)[/.]/;

const isCommand = ({ title, statements, paths }: Feature) =>
  paths.some((path) => commandPath.test(path) || /(?:^|\/)commands?\//.test(path)) ||
  [title, ...statements.slice(0, 4).map(({ text }) => text)].some((text) =>
    /^`[a-z][\w-]*(?: [^`(=]+)?`(?!:)|\b(?:sub)?command\b|(?<![\w-])--[a-z]/.test(text),
  );

/** Only a plan that lists its files shows what its features mostly are. */
function shareOf(test: (feature: Feature) => boolean, { features }: Mission): number | undefined {
  const filed = features.slice(0, 60).filter(({ paths }) => paths.length > 0);
  return filed.length >= 10 ? filed.filter(test).length / filed.length : undefined;
}

const hasFew = (test: (feature: Feature) => boolean, mission: Mission) => (shareOf(test, mission) ?? 1) < 0.25;

const hasFile =
  (sort: RegExp) =>
  ({ paths }: Feature) =>
    paths.some((path) => sort.test(path));

export function surfaceOf(mission: Mission, facts: Facts): Surface {
  const brief = mission.looseSpec ? '' : (mission.files.read(spelledAs(mission.files, 'description.md')) ?? '');
  const chosen = facts.rules.filter(
    ({ basis, label }) => basis === 'discovery' && /interface|platform/i.test(label ?? ''),
  );
  const texts: [string, number][] = [
    [/surface_type: \w+/.exec(brief)?.[0] ?? '', 12],
    [brief.split(/^#+ (?:out of scope|non-goals)/im)[0]?.slice(0, 1500) ?? '', 3],
    [[...facts.stack, ...chosen].map(({ text }) => text).join('. '), 3],
    [
      [...facts.libraries, ...facts.rules.filter(({ basis }) => basis === 'convention')]
        .map(({ text }) => text)
        .join('. '),
      1,
    ],
    [
      mission.features
        .slice(0, 30)
        .flatMap(({ statements, assertions }) =>
          [...statements.slice(0, 8), ...assertions.slice(0, 4)].map(({ text }) => text),
        )
        .join('. '),
      1.5,
    ],
  ];
  const said = texts.map(([text, weight]) => [affirmed(text), weight] as const);
  const score = (surface: Surface) =>
    said.reduce((sum, [text, weight]) => sum + weight * Math.min(4, text.match(surfaceSigns[surface])?.length ?? 0), 0);
  const stack = stackInWords(facts.stack);
  // A toolkit for phones settles it.
  if (
    /\b(?:flutter|react native|expo|swiftui|uikit|jetpack compose)\b/i.test(stack) &&
    score('mobile') > 0.4 * score('web')
  )
    return 'mobile';
  const labels = facts.stack.map(({ label }) => label).join();
  const hasFramework = /\b(?:framework|front-?end|routing|auth\w*)\b/i.test(labels);
  // The files outweigh the words of a trade, such as "warehouse" or "terminal".
  const isPaged = (shareOf(hasFile(pagePath), mission) ?? 0) >= 0.4;
  // A pipeline or a tool may publish a page and call an API.
  const servesNothing = hasFew(serves, mission) && !hasFramework && !isPaged;
  // A dashboard and its pages do not make a warehouse a web app.
  const movesData =
    /\b(?:airflow|dagster|prefect|dbt)\b|(?:^|\. )(?:orchestration|warehouse) /i.test(stack) ||
    (servesNothing && /\btransform/i.test(labels));
  if (
    movesData &&
    !/(?:^|\. )(?:(?:web )?framework|front-?end|ui|web|api) /i.test(stack) &&
    score('cli') <= 2 * score('pipeline')
  )
    return 'pipeline';
  const isDeployed = /\b(?:postgres|mysql|mariadb|mongodb|sql server|hosting)/i.test(stack);
  // A library for forms or for an API speaks of those more than of itself.
  if (namesLibrary.test(affirmed(brief.slice(0, 1500))) && hasFew(isCommand, mission)) return 'library';
  if (servesNothing && opensAsLibrary.test(brief.slice(0, 400)) && hasFew(hasFile(commandPath), mission))
    return 'library';
  // A server with commands for its operators is a service; each command is known by its own draft.
  const isServer = isDeployed && /\b(?:api|http|rest|routes?|routing|\w+api)\b/i.test(stack);
  const ruledOut: Partial<Record<Surface, boolean>> = {
    web: servesNothing,
    service: servesNothing,
    mobile: isPaged && !stack.match(surfaceSigns.mobile) && hasFew(hasFile(/\.(?:kt|swift|dart)$/), mission),
    pipeline: isPaged,
    // A library or a pipeline may come with a command or two.
    cli: isPaged || (isServer && !servesNothing) || (servesNothing && hasFew(isCommand, mission)),
    // What runs a database server is more than a library, and so is a set of commands that offers no package.
    library:
      isDeployed || (servesNothing && !hasFew(isCommand, mission) && !/\b(?:crate|gem|sdk|package)\b/i.test(brief)),
  };
  return surfaces
    .filter((surface) => !ruledOut[surface])
    .map((surface) => ({ surface, score: score(surface) }))
    .reduce((best, next) => (next.score > best.score ? next : best)).surface;
}

const hasNoServer =
  /^(?:back-?end|server): none\b|(?:: |\b(?:there is|has|with|and) )no (?:server|back-?end)(?: of (?:its|our) own)?(?=[,.;]| (?:or|and|anywhere|at all)\b|$)/i;

function stackInWords(stack: Facts['stack']): string {
  return stack.map(({ label = '', text }) => `${label} ${affirmed(text)}`).join('. ');
}

const accountIsOptional =
  /^(?:is|are|do|does)\b[^?]{0,30}\b(?:(?:accounts?|sign-?in|log-?in) (?:required|needed)|need an account)\? (?:no|optional|only for)\b|^accounts?\? (?:none|optional|only for)\b|\b(?:accounts? (?:is|are) optional|no account is (?:needed|required))\b/i;

/** An app for one person, whose server at most keeps a copy. */
export const noAccountIn = ({ rules }: Facts) =>
  rules.find(({ label = '', text }) => accountIsOptional.test(`${label} ${text}`));

export function isStandalone({ sentences, stack }: Facts): boolean {
  const tools = stackInWords(stack);
  const isDesktopOnly =
    /\b(?:tauri|electron)\b/i.test(tools) && !/\b(?:server|api|hosting|postgres|supabase|firebase)/i.test(tools);
  return isDesktopOnly || sentences.some(({ label = '', text }) => hasNoServer.test(`${label}: ${text}`));
}
