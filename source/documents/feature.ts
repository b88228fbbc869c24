import type { Assertion } from './contract.js';
import type { Problem, Source } from './files.js';
import type { PlanEntry } from './plan.js';
import type { Statement } from './prose.js';
import type { Tag } from './tags.js';

export const kinds = ['endpoint', 'data', 'ui', 'job', 'library', 'chore'] as const;

export type Kind = (typeof kinds)[number];

export const isKind = (word: string): word is Kind => (kinds as readonly string[]).includes(word);

export type FeatureState = 'pending' | 'paused' | 'clarified' | 'auto' | 'skipped' | 'deferred' | 'complete';

export interface Feature {
  readonly id: string;
  readonly title: string;
  readonly milestone?: string;
  readonly dependsOn: readonly string[];
  readonly assertions: readonly Assertion[];
  /** The title that its spec gives it, which the plan may word otherwise. */
  readonly heading?: string;
  /** The sentences of its plan entry and draft. */
  readonly statements: readonly Statement[];
  readonly paths: readonly string[];
  readonly pathsSource?: Source;
  readonly entry?: PlanEntry;
  readonly tags: readonly Tag[];
  readonly state: FeatureState;
  /** Where its files are, or will be. */
  readonly specPath: string;
  readonly clarificationPath: string;
  readonly hasSpec: boolean;
  readonly hasClarification: boolean;
  /** Why nothing may be written for it. */
  readonly blocked?: Problem;
}

export const isUnfinished = ({ state }: Feature) => state === 'pending' || state === 'paused';

export const isSetAside = ({ state }: Pick<Feature, 'state'>) => state === 'skipped' || state === 'deferred';

export const isFinished = (feature: Feature) => !isUnfinished(feature) && !isSetAside(feature);

/** Where to point someone who must look at the feature. */
export const placeOf = ({ entry, specPath }: Pick<Feature, 'entry' | 'specPath'>, planFile: string) =>
  entry ? { file: planFile, line: entry.line.number } : { file: specPath, line: 1 };
