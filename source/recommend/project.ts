import { type Decision, readDecisions } from '../documents/decisions.js';
import type { Feature } from '../documents/feature.js';
import { spelledAs } from '../documents/files.js';
import { lazy } from '../documents/memo.js';
import type { Mission } from '../documents/mission.js';
import { followUpRecords } from '../documents/records.js';
import { readTailored, type Tailored } from '../documents/tailored.js';
import { type Fact, type Facts, readFacts } from './facts.js';
import { type Part, readParts } from './parts.js';
import { affirmed, hasQuantity, singular, stemsOf } from './words.js';

export type Surface = 'web' | 'mobile' | 'service' | 'cli' | 'pipeline' | 'library';

/** Everything that is true of the whole mission, worked out once. */
export interface Project extends Facts {
  readonly mission: Mission;
  readonly surface: Surface;
  /** It says that it has no server of its own. */
  readonly isStandalone: boolean;
  readonly parts: readonly Part[];
  readonly decisions: readonly Decision[];
  readonly tailored: Tailored;
  readonly followUps: ReturnType<typeof followUpRecords.read>['followUps'];
  /** Who acts in the assertions, most frequent first. */
  readonly roles: readonly string[];
  /** The nouns that the assertions speak of, with how often. */
  readonly nouns: ReadonlyMap<string, number>;
  /** For each word stem, the features whose title has it. */
  readonly titled: ReadonlyMap<string, readonly Feature[]>;
  /** The features that depend on an id, or that list a path or an assertion. */
  readonly users: ReadonlyMap<string, readonly Feature[]>;
  /** The lines of any feature that give a figure or a file type. */
  readonly figures: () => readonly Fact[];
  readonly byId: ReadonlyMap<string, { readonly feature: Feature; readonly position: number }>;
}

const surfaceSigns: Record<Surface, RegExp> = {
  mobile:
    /\b(?:flutter|react native|expo|swiftui|jetpack|ios|iphone|android|(?:native )?mobile app|native mobile|surface_type: mobile)\b/gi,
  cli: /\b(?:command[- ]line|cli|terminal|subcommands?|stdout|exit (?:code|status)|exits|stderr|static binary|surface_type: cli)\b|(?<![\w-])--[a-z]{3,}/gi,
  pipeline: /\b(?:pipelines?|etl|elt|ingest\w*|warehouse|dags?|partitions?|backfill|dataframe|surface_type: job)\b/gi,
  library:
    /\b(?:a (?!photo|media|content|video)(?:\w+ )?library|the library|crate|sdk|public api|semver|msrv|callers?)\b/gi,
  web: /\b(?:web ?app|website|(?:a|the|any|in) browser|pages?|dashboard|portal|server-rendered|css|html|react(?! native)|vue|svelte|surface_type: ui)\b/gi,
  service:
    /\b(?:api only|(?:rest|json|http|grpc) (?:api|service)|microservice|endpoints?|openapi|surface_type: api)\b/gi,
};

function surfaceOf(mission: Mission, facts: Facts): Surface {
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
  // A toolkit for phones settles it, and what runs a database server is more than a library.
  if (
    /\b(?:flutter|react native|expo|swiftui|uikit|jetpack compose)\b/i.test(stack) &&
    score('mobile') > 0.4 * score('web')
  )
    return 'mobile';
  // A dashboard and its pages do not make a warehouse a web app.
  const movesData = /\b(?:airflow|dagster|prefect|dbt)\b|(?:^|\. )(?:orchestration|warehouse) /i.test(stack);
  if (
    movesData &&
    !/(?:^|\. )(?:(?:web )?framework|front-?end|ui|web|api) /i.test(stack) &&
    score('cli') <= 2 * score('pipeline')
  )
    return 'pipeline';
  const isDeployed = /\b(?:postgres|mysql|mariadb|mongodb|sql server|hosting)/i.test(stack);
  // A server with commands for its operators is a service; each command is known by its own draft.
  const isServer = isDeployed && /\b(?:api|http|rest|routes?|routing|\w+api)\b/i.test(stack);
  const order: Surface[] = ['web', 'mobile', 'service', 'cli', 'pipeline', 'library'];
  return order
    .filter((surface) => !(surface === 'cli' && isServer) && !(surface === 'library' && isDeployed))
    .map((surface) => ({ surface, score: score(surface) }))
    .reduce((best, next) => (next.score > best.score ? next : best)).surface;
}

const hasNoServer =
  /^(?:back-?end|server): none\b|(?:: |\b(?:there is|has|with|and) )no (?:server|back-?end)(?: of (?:its|our) own)?(?=[,.;]| (?:or|and|anywhere|at all)\b|$)/i;

function stackInWords(stack: Facts['stack']): string {
  return stack.map(({ label = '', text }) => `${label} ${affirmed(text)}`).join('. ');
}

function isStandalone({ sentences, stack }: Facts): boolean {
  const tools = stackInWords(stack);
  const isDesktopOnly =
    /\b(?:tauri|electron)\b/i.test(tools) && !/\b(?:server|api|hosting|postgres|supabase|firebase)/i.test(tools);
  return isDesktopOnly || sentences.some(({ label = '', text }) => hasNoServer.test(`${label}: ${text}`));
}

function tally(words: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return new Map([...counts].sort((a, b) => b[1] - a[1]));
}

function index(features: readonly Feature[], keysOf: (feature: Feature) => Iterable<string>): Map<string, Feature[]> {
  const found = new Map<string, Feature[]>();
  for (const feature of features) {
    for (const key of keysOf(feature)) {
      if (!found.has(key)) found.set(key, []);
      found.get(key)?.push(feature);
    }
  }
  return found;
}

const actorPattern =
  /^(?:only (?:an? |the )?|an? |any |the )(?:[\w-]+ ){0,2}?([a-z/]+) (?:can|cannot|may)\b(?! (?:not )?(?:optionally )?(?:be|have)\b)/i;

export const actorOf = (text: string) => actorPattern.exec(text)?.[1]?.toLowerCase();

export function readProject(mission: Mission): Project {
  const facts = readFacts(mission);
  const decisions = readDecisions(mission.files).filter(({ supersededBy }) => !supersededBy);
  const { features } = mission;
  const assertions = [...new Set(features.flatMap((feature) => feature.assertions.map(({ text }) => text)))];
  const declared =
    facts.rules
      .find(({ label }) => /^roles$/i.test(label ?? ''))
      ?.text.toLowerCase()
      .split(/\s*(?:[,;/.]|\band\b)\s*/) ?? [];
  const actors = assertions.flatMap((text) => actorOf(text)?.split('/') ?? []);
  const roles = [...tally([...actors, ...declared.filter((role) => /^[a-z]+$/.test(role))].map(singular)).keys()];
  // A word between an article and a verb, a preposition or a stop is a noun.
  const nouns =
    /\b(?:[Aa]n?|[Tt]he|[Tt]heir|[Ee]very|[Ee]ach) ([a-z]{3,})(?=['’]s|[.,;]| (?:is|are|can|cannot|has|with|to|for|from|in|by|that|of|and|or|before|after)\b)/g;
  return {
    ...facts,
    mission,
    decisions,
    roles,
    tailored: readTailored(mission.files),
    followUps: followUpRecords.read(mission.files).followUps,
    surface: surfaceOf(mission, facts),
    isStandalone: isStandalone(facts),
    parts: readParts(facts),
    nouns: tally(assertions.flatMap((text) => [...text.matchAll(nouns)].map(({ 1: noun = '' }) => singular(noun)))),
    titled: index(features, ({ title }) => stemsOf(title)),
    users: index(features, (feature) => [
      ...feature.dependsOn,
      ...feature.paths,
      ...feature.assertions.map(({ id }) => id),
    ]),
    figures: lazy(() =>
      features
        .flatMap(({ assertions: own, statements }) => [...own, ...statements])
        .flatMap(({ text, source }): Fact[] =>
          source && (hasQuantity(text) || /\b(?:jpe?g|png|pdf)\b/i.test(text))
            ? [{ text, source, sections: [], basis: 'spec', rank: 1 }]
            : [],
        ),
    ),
    byId: new Map(features.map((feature, position) => [feature.id, { feature, position }])),
  };
}

/** A decision that answers no question of ours is matched by topic, like a convention. */
export function decisionFact({ id, title, text, source }: Decision): Fact {
  const [, label, rest] = /^([\w /-]{3,30}): (.+)/.exec(text) ?? [];
  return {
    id,
    label: title || label,
    text: title ? text : (rest ?? text),
    source,
    sections: [],
    basis: 'decision',
    rank: 0,
  };
}
