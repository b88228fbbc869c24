import type { Description } from '../documents/description.js';
import { isFinished, isSetAside } from '../documents/feature.js';
import { type Files, spelledAs } from '../documents/files.js';
import { assertionKey } from '../documents/ids.js';
import type { Mission } from '../documents/mission.js';
import { evidenceRecords, planRecords } from '../documents/records.js';
import { Failure, UsageFailure } from '../failure.js';
import type { Task } from './gates.js';

export const briefMoves: Record<string, readonly string[]> = {
  draft: ['open'],
  open: ['in-progress'],
  'in-progress': ['closed'],
  closed: ['archived', 'open'],
  archived: [],
};

export const planMoves: Record<string, readonly string[]> = {
  draft: ['active'],
  active: ['draft', 'closed'],
  paused: ['draft', 'closed'],
  closed: ['draft'],
};

export function assertMove(what: string, moves: typeof briefMoves, from: string, to: string): void {
  const known = new Set([...Object.values(moves).flat(), 'draft']);
  if (!known.has(to))
    throw new UsageFailure(`"${to}" is not a status of a ${what}. Choose from ${[...known].join(', ')}.`);
  // A status that someone mistyped by hand may be replaced with any real one.
  const legal = Object.hasOwn(moves, from) ? moves[from] : [to];
  if (legal?.includes(to)) return;
  const ways = legal?.length ? `From ${from} it can go to ${legal.join(' or ')}.` : `There is no move from ${from}.`;
  throw new Failure(`The ${what} cannot go from ${from} to ${to}. ${ways}`);
}

export function planStatusOf({ files }: Mission): 'draft' | 'active' | 'paused' | 'closed' {
  const names = files.list('.');
  if (names.includes('APPROVED')) return 'active';
  return names.includes('PAUSED') ? 'paused' : planRecords.read(files).closed ? 'closed' : 'draft';
}

/** The stored status, or the one that the files imply. */
export function briefStatusOf(mission: Mission, { status }: Description): string {
  if (status) return status;
  const { features } = mission;
  const complete = features.filter(({ state }) => state === 'complete');
  if (complete.length > 0 && features.every((feature) => feature.state === 'complete' || isSetAside(feature)))
    return 'closed';
  if (complete.length > 0 || planStatusOf(mission) !== 'draft') return 'in-progress';
  return features.length > 0 ? 'open' : 'draft';
}

/** The status in the description's front matter, read without loading a YAML parser. */
export const storedStatus = (files: Files) =>
  /^\uFEFF?---\s*\n(?:(?!---)[^\n]*\n)*?status:[ \t]*["']?([\w-]+)/
    .exec(files.read(spelledAs(files, 'description.md')) ?? '')?.[1]
    ?.toLowerCase();

export const isOver = ({ files }: Mission) => ['closed', 'archived'].includes(storedStatus(files) ?? '');

/** The tasks that a worker may be given now. */
export function dispatchable(mission: Mission, tasks: readonly Task[]): Task[] {
  if (planStatusOf(mission) !== 'active' || isOver(mission)) return [];
  const unmet = new Set(tasks.filter(({ status }) => status !== 'done').map(({ feature }) => feature.id));
  return tasks.filter(
    ({ feature, status }) =>
      (status === 'pending' || status === 'stale') &&
      isFinished(feature) &&
      !feature.blocked &&
      !feature.dependsOn.some((id) => unmet.has(id)),
  );
}

/** A criterion is done only when it has covering tasks, all of them are done, and it has positive evidence. */
export function criteriaOf(mission: Mission, tasks: readonly Task[]) {
  const covering = new Map<string, Task[]>();
  for (const task of tasks) {
    for (const { id } of task.feature.assertions)
      covering.set(assertionKey(id), [...(covering.get(assertionKey(id)) ?? []), task]);
  }
  const { evidence } = evidenceRecords.read(mission.files);
  const count = (key: string, negative: boolean) =>
    evidence.filter((row) => row.negative === negative && assertionKey(row.criterion) === key).length;
  return [...mission.contract.criteria]
    .filter(([, { withdrawn }]) => !withdrawn)
    .map(([key, criterion]) => {
      const own = covering.get(key) ?? [];
      const [positive, negative] = [count(key, false), count(key, true)];
      const done = own.length > 0 && own.every(({ status }) => status === 'done') && positive > 0;
      return { criterion, tasks: own, positive, negative, done };
    });
}
