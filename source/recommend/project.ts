import { type Decision, readDecisions } from '../documents/decisions.js';
import type { Feature } from '../documents/feature.js';
import { lazy } from '../documents/memo.js';
import type { Mission } from '../documents/mission.js';
import { followUpRecords } from '../documents/records.js';
import { readTailored, type Tailored } from '../documents/tailored.js';
import { type Fact, type Facts, readFacts } from './facts.js';
import { type Part, readParts } from './parts.js';
import { isStandalone, noAccountIn, type Surface, surfaceOf } from './surface.js';
import { hasQuantity, singular, stemsOf } from './words.js';

/** Everything that is true of the whole mission, worked out once. */
export interface Project extends Facts {
  readonly mission: Mission;
  readonly surface: Surface;
  /** It says that it has no server of its own. */
  readonly isStandalone: boolean;
  /** The line which says that it works without an account. */
  readonly noAccount?: Fact;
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
    noAccount: noAccountIn(facts),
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
