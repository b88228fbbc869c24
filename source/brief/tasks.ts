import { describeProblem, type Edit, edit } from '../documents/files.js';
import { featureKey, featureReferences, nextId } from '../documents/ids.js';
import { limits } from '../documents/limits.js';
import { appendLines, lineEnding, withEnding } from '../documents/lines.js';
import type { Mission } from '../documents/mission.js';
import { milestoneIn, type Plan, readPlan } from '../documents/plan.js';
import { withEntry, withMilestone } from '../documents/plan-writer.js';
import { listOf, slugOf } from '../documents/prose.js';
import { followUpRecords, gateRecords } from '../documents/records.js';
import { draftLines } from '../documents/spec-sections.js';
import type { NewTask } from '../documents/task-list.js';
import { Failure, UsageFailure } from '../failure.js';
import { findCriterion } from './criteria.js';

export function writablePlan({ plan, problems }: Mission): Plan {
  const conflict = problems.find(({ kind, file }) => kind === 'conflict' && file === plan.file);
  if (conflict) throw new Failure(describeProblem(conflict));
  return plan;
}

export const nextMilestoneId = (milestones: readonly { id: string }[]) =>
  nextId(
    'M',
    milestones.map(({ id }) => id),
    1,
  );

/** Every feature id that has left a trace, so that the id of a removed feature is not handed out again. */
function usedIds({ features, files }: Mission): string[] {
  const { gates, verdicts } = gateRecords.read(files);
  const named = ['clarifications', 'handoffs']
    .flatMap((folder) => files.list(folder))
    .flatMap((name) => featureReferences(name.split(/[-_.]/)[0] ?? ''));
  return [
    ...features.flatMap(({ id, dependsOn }) => [id, ...dependsOn]),
    ...named.map(({ id }) => id),
    ...[...gates, ...verdicts].map(({ task }) => task),
    ...followUpRecords.read(files).followUps.map(({ feature }) => feature),
  ];
}

export interface AddedTask {
  readonly id: string;
  readonly title: string;
  readonly milestone?: string;
  readonly covers: readonly string[];
  readonly specPath: string;
}

/** Adds each task as a plan entry and a draft spec. With `makesMilestones`, a milestone that is missing is added too. */
export function addTasks(mission: Mission, tasks: readonly NewTask[], { tag = '', makesMilestones = false } = {}) {
  if (tasks.length > limits.tasksAtOnce)
    throw new Failure(`That list has ${tasks.length} tasks; the limit is ${limits.tasksAtOnce} at once. Split it.`);
  const { files, contract } = mission;
  let plan = writablePlan(mission);
  const replan = (text: string) => {
    plan = readPlan(plan.file, text, contract.prefixes);
  };
  // Where the specs are the only list of features, one entry in the plan would look like the whole of it.
  const isListed = plan.entries.length > 0 || mission.features.length === 0;
  const [used, milestones] = [usedIds(mission), [...mission.milestones]];
  const known = new Map(mission.features.map(({ id }) => [featureKey(id), id]));
  const milestoneFor = (name: string | undefined) => {
    if (!name) return milestones.at(-1)?.id;
    const named = milestoneIn(name);
    const found = milestones.find(({ id, title }) => id === named?.id || title.toLowerCase() === name.toLowerCase());
    if (found) return found.id;
    if (!makesMilestones)
      throw new Failure(
        `There is no milestone "${name}"${milestones.length > 0 ? `, only ${listOf(milestones.map(({ id }) => id))}` : ''}. Add it with "brief milestone add".`,
      );
    const milestone = { id: named?.id ?? nextMilestoneId(milestones), title: named?.title ?? name, line: 0 };
    milestones.push(milestone);
    if (isListed) replan(withMilestone(plan, milestone.id, milestone.title));
    return milestone.id;
  };
  const specs: Edit[] = [];
  const added = tasks.map(({ title, covers, scope, ...task }): AddedTask => {
    if (!/[\p{L}\p{N}]/u.test(title) || title.length > limits.titleCharacters) {
      throw new UsageFailure(
        `A task needs a title of up to ${limits.titleCharacters} characters. Put the detail in its scope.`,
      );
    }
    const id = nextId('F', used, 3);
    const assertions = [...new Set(covers.map((covered) => findCriterion(mission, covered)))];
    const dependsOn = task.dependsOn.map((need) => {
      const found = known.get(featureKey(need));
      if (!found)
        throw new Failure(`"${title}" depends on ${need}, which is not in this mission. Add that task first.`);
      return found;
    });
    const milestone = milestoneFor(task.milestone);
    const ids = assertions.map((assertion) => assertion.id);
    if (isListed) replan(withEntry(plan, { id, title, milestone, dependsOn, assertions: ids, tag }));
    if (isListed && !plan.entries.some((entry) => entry.id === id)) {
      throw new Failure(
        `${plan.file} has no place where a new entry would be read. Look for an unclosed code fence or comment.`,
      );
    }
    used.push(id);
    known.set(featureKey(id), id);
    const specPath = `features/${id}-${slugOf(title) || 'task'}.md`;
    const lines = draftLines({ id, title, milestone, dependsOn, assertions }, scope, { ...mission, milestones });
    specs.push(edit(files, specPath, withEnding(appendLines('', lines), lineEnding(plan.text))));
    return { id, title, milestone, covers: ids, specPath };
  });
  return { added, edits: [...specs, ...(isListed ? [edit(files, plan.file, plan.text)] : [])] };
}
