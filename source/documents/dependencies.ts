import { type Feature, isSetAside, placeOf } from './feature.js';
import type { Problem } from './files.js';
import { featureKey, numberOf } from './ids.js';
import { dependencyOrder } from './order.js';
import { listOf } from './prose.js';
import type { Draft } from './spec.js';

export type Unlinked = Omit<Feature, 'dependsOn' | 'statements'> & {
  readonly draft?: Draft;
  readonly statements: () => Feature['statements'];
};

const needsAll = ({ entry, draft }: Unlinked) => Boolean(entry?.dependencies.all || draft?.dependencies.all);

/** `all` means its own milestone and the earlier ones, less whatever itself waits for this feature. */
function allBefore(features: readonly Unlinked[], needs: readonly Set<number>[], node: number): number[] {
  const { milestone } = features[node] ?? {};
  const end = milestone ? features.findLastIndex((other) => other.milestone === milestone) : features.length;
  const after = new Set([node]);
  for (const other of dependencyOrder(needs.map((set) => [...set])).order) {
    if ([...(needs[other] ?? [])].some((need) => after.has(need))) after.add(other);
  }
  return features.flatMap((other, index) =>
    index <= end && !after.has(index) && !(index > node && needsAll(other)) ? [index] : [],
  );
}

/** Resolves each feature's dependencies, reports the faulty ones, and puts the features in order. */
export function linkDependencies(features: readonly Unlinked[], planFile: string, report: boolean) {
  const indexOf = new Map(features.map(({ id }, index) => [featureKey(id), index]));
  const numbers = features.map(({ id }) => numberOf(id));
  const problems: Problem[] = [];
  const fault = (node: number, message: string, place?: { file: string; line: number }) => {
    const feature = features[node];
    if (feature && report) {
      problems.push({ kind: 'dependency', ...(place ?? placeOf(feature, planFile)), message });
    }
  };
  const unknown = features.map((): string[] => []);
  const needs = features.map(({ id, entry, draft, specPath }, node) => {
    const found = new Set<number>();
    const planned = entry?.dependencies.references ?? [];
    for (const reference of [...planned, ...(draft?.dependencies.references ?? [])]) {
      const { through } = reference;
      const index = indexOf.get(featureKey(reference.id));
      if (through !== undefined) {
        const first = numberOf(reference.id);
        for (const [other, number] of numbers.entries()) {
          if (number >= first && number <= through && other !== node) found.add(other);
        }
      } else if (index !== undefined) {
        found.add(index);
      } else if (!unknown[node]?.includes(reference.id)) {
        unknown[node]?.push(reference.id);
        const inSpec = planned.includes(reference) ? undefined : { file: specPath, line: draft?.dependenciesLine ?? 1 };
        fault(node, `${id} depends on ${reference.id}, which is not in this mission.`, inSpec);
      }
    }
    return found;
  });
  for (const [node, feature] of features.entries()) {
    const idle = isSetAside(feature) || feature.state === 'complete';
    for (const need of idle ? [] : (needs[node] ?? [])) {
      const { id, state } = features[need] ?? {};
      if (state === 'skipped' || state === 'deferred')
        fault(node, `${feature.id} depends on ${id}, which is ${state}.`);
    }
    if (needsAll(feature)) for (const need of allBefore(features, needs, node)) needs[node]?.add(need);
  }
  const { order, cycles } = dependencyOrder(needs.map((set) => [...set]));
  const idOf = (node: number) => features[node]?.id ?? '';
  for (const cycle of cycles) {
    fault(
      Math.min(...cycle),
      `dependency cycle: ${listOf(cycle.map(idOf), 12)}. Plan order decides until it is broken.`,
    );
  }
  const ordered = order.flatMap((node): Feature[] => {
    const found = features[node];
    if (!found) return [];
    const { draft: _, statements, ...feature } = found;
    const dependsOn = [...[...(needs[node] ?? [])].map(idOf), ...(unknown[node] ?? [])];
    return [
      {
        ...feature,
        dependsOn,
        get statements() {
          return statements();
        },
      },
    ];
  });
  return { features: ordered, problems };
}
