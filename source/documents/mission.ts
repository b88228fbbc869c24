import { Failure } from '../failure.js';
import { type Assertion, type Contract, readContract } from './contract.js';
import { linkDependencies, type Unlinked } from './dependencies.js';
import type { Feature, FeatureState } from './feature.js';
import { type Files, type Problem, spelledAs } from './files.js';
import { assertionKey, expand, featureIdPattern, featureKey, numberOf, type Reference } from './ids.js';
import { limits } from './limits.js';
import { conflictAdvice, conflictLine } from './lines.js';
import { lazy, rereading } from './memo.js';
import { nestingAdvice, tooDeepAt } from './nesting.js';
import { ownTags } from './own-sections.js';
import { type Milestone, type Plan, type PlanEntry, readPlan } from './plan.js';
import { progressFolder, progressName } from './progress.js';
import { type Statement, slugOf } from './prose.js';
import { type Draft, pathsIn, readDraft } from './spec.js';
import { isClarificationTag, type Tag } from './tags.js';

export interface Address {
  readonly id: string;
  /** The path from the mission's folder up to the repository's root, ending in `/` unless it is empty. */
  readonly toRoot: string;
  /** The name of a loose spec, which stands in for the whole mission. */
  readonly looseSpec?: string;
  /** Its path as the person typed it, for the commands that we suggest. */
  readonly loosePath?: string;
}

export interface Mission extends Address {
  readonly files: Files;
  readonly plan: Plan;
  readonly contract: Contract;
  readonly milestones: readonly Milestone[];
  /** In dependency order. */
  readonly features: readonly Feature[];
  readonly problems: readonly Problem[];
}

const [rereadDraft, rereadContract, rereadPlan] = [rereading(readDraft), rereading(readContract), rereading(readPlan)];

const namedForFeature = new RegExp(`^(${featureIdPattern})(?:[-_ .].*)?\\.(?:md|markdown)$`, 'i');

export function filesByFeature(files: Files, folder: string): Map<string, string[]> {
  const found = new Map<string, string[]>();
  for (const name of files.list(folder)) {
    const id = namedForFeature.exec(name)?.[1];
    if (id) found.set(featureKey(id), [...(found.get(featureKey(id)) ?? []), `${folder}/${name}`]);
  }
  return found;
}

function coveredBy(references: readonly Reference[], contract: Contract, draft?: Draft): Assertion[] {
  const covered = new Map<string, Assertion>();
  for (const reference of references) {
    for (const id of expand(reference)) {
      const key = assertionKey(id);
      const criterion = contract.criteria.get(key);
      const gap = !criterion && reference.through !== undefined && contract.criteria.size > 0;
      if (gap || criterion?.withdrawn) continue;
      const worded = criterion ?? draft?.wordings.find((wording) => assertionKey(wording.id) === key);
      covered.set(key, { id: worded?.id ?? id, text: worded?.text ?? '', source: worded?.source });
    }
  }
  return [...covered.values()];
}

function stateOf(tags: readonly Tag[], clarified: boolean, paused: boolean, entry?: PlanEntry): FeatureState {
  const has = (name: Tag['name']) => tags.some((tag) => tag.name === name);
  if (has('COMPLETE') || entry?.ticked) return 'complete';
  if (has('SKIPPED')) return 'skipped';
  if (has('DEFERRED') || entry?.struck) return 'deferred';
  if (has('CLARIFIED-AUTO') && !has('CLARIFIED')) return 'auto';
  if (has('CLARIFIED') || clarified) return 'clarified';
  return paused ? 'paused' : 'pending';
}

function readSpec(files: Files, [path, twin]: readonly string[]): { text?: string; blocked?: Problem } {
  if (!path) return {};
  try {
    const text = files.read(path);
    const line = conflictLine(text ?? '');
    if (line) return { text, blocked: { kind: 'conflict', file: path, line, message: conflictAdvice } };
    const deep = tooDeepAt(text ?? '');
    if (deep) return { blocked: { kind: 'spec', file: path, line: deep, message: nestingAdvice } };
    const message = `has the same id as ${path}. Rename or remove one of them.`;
    return { text, blocked: twin ? { kind: 'spec', file: twin, line: 1, message } : undefined };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { blocked: { kind: 'spec', file: path, line: 1, message: error.message.replace(`${path} `, '') } };
  }
}

interface Listing {
  readonly id: string;
  readonly entry?: PlanEntry;
  readonly specs: readonly string[];
  readonly clarification?: string;
  readonly defaultClarification: string;
}

function readFeature(files: Files, contract: Contract, listing: Listing, paused: ReadonlySet<string>): Unlinked {
  const { id, entry, specs, clarification } = listing;
  const { text, blocked } = readSpec(files, specs);
  const prefixes = contract.criteria.size > 0 ? contract.prefixes : undefined;
  const draft = specs[0] && text !== undefined ? rereadDraft(specs[0], text, prefixes) : undefined;
  const isSlug = !entry?.title.includes(' ');
  const title = (isSlug && draft?.title?.text) || entry?.title.replace(isSlug ? /[-_]/g : /^$/g, ' ') || id;
  const listed = entry?.statements.find((statement) => /^files\b[^:]{0,16}:/i.test(statement.text));
  const standing = [...(entry?.tags ?? []), ...ownTags(text ?? '')];
  // The draft never changes, so a tag in it yields to one that was set later.
  const drafted = (draft?.tags ?? []).filter((tag) => !isClarificationTag(tag) || !standing.some(isClarificationTag));
  const tags = [...standing, ...drafted];
  return {
    id,
    title,
    heading: draft?.title?.text,
    milestone: entry?.milestone ?? draft?.milestone?.id,
    assertions: coveredBy([...(entry?.assertions ?? []), ...(draft?.assertions ?? [])], contract, draft),
    statements: lazy(() => statementsOf(entry, draft)),
    paths: draft?.paths.length ? draft.paths : pathsIn(listed?.text ?? ''),
    pathsSource: draft?.pathsSource ?? listed?.source,
    entry,
    tags,
    state: stateOf(tags, Boolean(clarification), paused.has(progressName(id)), entry),
    specPath: specs[0] ?? `features/${id}-${slugOf(title.replace(/\s\(.*/, '')) || 'feature'}.md`,
    clarificationPath: clarification ?? listing.defaultClarification,
    hasSpec: specs.length > 0,
    hasClarification: Boolean(clarification),
    blocked,
    draft,
  };
}

/** The entry's sentences and then the draft's, each once. */
function statementsOf(entry: PlanEntry | undefined, draft: Draft | undefined): Statement[] {
  const said = [...(entry?.statements ?? []), ...(draft?.title ? [draft.title] : []), ...(draft?.statements() ?? [])];
  const seen = new Set<string>();
  return said.filter(({ text }) => !seen.has(slugKey(text)) && seen.add(slugKey(text)));
}

const slugKey = (text: string) => text.toLowerCase().replace(/[\s._-]+/g, '');

function listFeatures(files: Files, plan: Plan): Listing[] {
  const specs = filesByFeature(files, spelledAs(files, 'features'));
  const folder = spelledAs(files, 'clarifications');
  const clarifications = filesByFeature(files, folder);
  const listed = new Set(plan.entries.map(({ id }) => featureKey(id)));
  const unlisted = [...specs]
    .filter(([key]) => !listed.has(key))
    .map(([, [path = '']]) => ({ id: `F${/\/f(\d+[a-z]?)/i.exec(path)?.[1]?.toLowerCase()}`, entry: undefined }))
    .sort((a, b) => numberOf(a.id) - numberOf(b.id));
  return [...plan.entries.map((entry) => ({ id: entry.id, entry })), ...unlisted].map(({ id, entry }) => {
    const found = clarifications.get(featureKey(id));
    return {
      id,
      entry,
      specs: specs.get(featureKey(id)) ?? [],
      clarification: found?.find((path) => /-clarification\.md$/i.test(path)) ?? found?.[0],
      defaultClarification: `${folder}/${id}-clarification.md`,
    };
  });
}

function looseListing(files: Files, name: string): Listing {
  const id = name.replace(/\.[^.]+$/, '');
  const path = `${id}.clarification.md`;
  return {
    id,
    specs: [name],
    defaultClarification: path,
    clarification: files.read(path) === undefined ? undefined : path,
  };
}

export function readMission(files: Files, address: Address): Mission {
  const { id, toRoot, looseSpec, loosePath } = address;
  const [planFile, contractFile] = [spelledAs(files, 'plan.md'), spelledAs(files, 'validation-contract.md')];
  const [planText = '', contractText = ''] = looseSpec ? [] : [files.read(planFile), files.read(contractFile)];
  const contract = rereadContract(contractFile, contractText);
  const plan = rereadPlan(planFile, planText, contract.prefixes);
  const listings = looseSpec ? [looseListing(files, looseSpec)] : listFeatures(files, plan);
  if (listings.length > limits.features) {
    throw new Failure(
      `${id} has ${listings.length} features; the limit is ${limits.features}. Split it into smaller missions.`,
    );
  }
  const paused = new Set(files.list(progressFolder));
  const unlinked = listings.map((listing) => readFeature(files, contract, listing, paused));
  const { features, problems } = linkDependencies(unlinked, planFile, !looseSpec);
  const milestones = new Map(plan.milestones.map((milestone) => [milestone.id, milestone]));
  for (const { milestone, draft } of unlinked) {
    if (milestone && !milestones.has(milestone)) {
      milestones.set(milestone, { id: milestone, title: draft?.milestone?.title ?? '', line: 0 });
    }
  }
  const conflicts = Object.entries({ [planFile]: planText, [contractFile]: contractText }).flatMap(
    ([file, text]): Problem[] => {
      const line = conflictLine(text);
      return line ? [{ kind: 'conflict', file, line, message: conflictAdvice }] : [];
    },
  );
  return {
    id,
    toRoot,
    looseSpec,
    loosePath,
    files,
    plan,
    contract,
    milestones: [...milestones.values()],
    features,
    problems: [...conflicts, ...plan.problems, ...features.flatMap(({ blocked }) => blocked ?? []), ...problems],
  };
}

export function findFeature(mission: Mission, id: string): Feature {
  const feature = mission.features.find((candidate) => featureKey(candidate.id) === featureKey(id));
  if (feature) return feature;
  throw new Failure(`${mission.id} has no feature ${id}. Run "mission-tasks status" to see its features.`);
}
