import { findCriterion } from '../brief/criteria.js';
import { tasksOf } from '../brief/gates.js';
import { planStatusOf } from '../brief/lifecycle.js';
import { statusEdits, taskStatuses } from '../brief/task-status.js';
import { addTasks, nextMilestoneId, writablePlan } from '../brief/tasks.js';
import { oneLine } from '../documents/escape.js';
import { isFinished, isUnfinished } from '../documents/feature.js';
import { edit } from '../documents/files.js';
import { appendLines, spliceLines } from '../documents/lines.js';
import { findFeature } from '../documents/mission.js';
import { firstOwnLine } from '../documents/own-sections.js';
import { withMilestone } from '../documents/plan-writer.js';
import { listOf } from '../documents/prose.js';
import { readTaskList } from '../documents/task-list.js';
import { Failure } from '../failure.js';
import { assertWritable, draftOf } from '../workflow/writing.js';
import { readInput } from '../workspace/console.js';
import type { Call } from './call.js';
import { changeMission } from './opening.js';

export async function add(call: Call): Promise<void> {
  const from = call.text('from');
  if (from && ['title', 'covers', 'scope', 'depends-on'].some((flag) => call.texts(flag).length > 0)) {
    throw call.misuse('With --from, titles, criteria, scope and dependencies come from the list.');
  }
  const milestone = call.text('milestone');
  const list = from ? await readInput(from) : undefined;
  const one = () => ({
    title: oneLine(call.need('title')),
    covers: call.ids('covers'),
    dependsOn: call.ids('depends-on'),
    scope: call
      .texts('scope')
      .flatMap((text) => text.split(/[\r\n]+/))
      .filter((line) => line.trim()),
  });
  changeMission(call, (mission) => {
    const tasks =
      list === undefined
        ? [{ ...one(), milestone }]
        : readTaskList(list, new Set([...mission.contract.prefixes, 'AC'])).map((task) => ({
            ...task,
            milestone: task.milestone ?? milestone,
          }));
    if (tasks.length === 0)
      throw new Failure(`${from} lists no task. Write one a line, as in "- Import a file — AS-001".`);
    const { added, edits } = addTasks(mission, tasks, { makesMilestones: list !== undefined });
    return {
      edits,
      json: list === undefined ? added[0] : added,
      text: [
        ...added.map(
          ({ id, title, covers }) => `Added ${id} ${title}${covers.length > 0 ? ` (${covers.join(', ')})` : ''}`,
        ),
        planStatusOf(mission) === 'active' && 'The plan is active, and other tools wait until every task is clarified.',
        'Next: run "mission-tasks" to clarify.',
      ],
    };
  });
}

export function cover(call: Call): void {
  if (call.ids('covers').length === 0) throw call.misuse('--covers is missing.');
  changeMission(call, (mission) => {
    const feature = findFeature(mission, call.args.task ?? '');
    assertWritable(mission, feature);
    const wanted = new Set(call.ids('covers').map((id) => findCriterion(mission, id).id));
    const ids = [...wanted].filter((id) => !feature.assertions.some((assertion) => assertion.id === id));
    const draft = draftOf(mission, feature);
    const lines = ['## Assertion IDs covered', '', ...ids.map((id) => `- ${id}`)];
    const own = firstOwnLine(draft);
    return {
      edits:
        ids.length > 0
          ? [
              edit(
                mission.files,
                feature.specPath,
                own ? spliceLines(draft, own, own - 1, [...lines, '']) : appendLines(draft, lines),
              ),
            ]
          : [],
      json: { id: feature.id, added: ids },
      text: [
        `${feature.id} covers ${listOf([...wanted])}.`,
        ids.length > 0 &&
          isFinished(feature) &&
          `Bring its answers in line with: mission-tasks revise ${feature.id} accept`,
      ],
    };
  });
}

export function addMilestone(call: Call): void {
  const title = oneLine(call.text('name') ?? call.need('title'));
  changeMission(call, (mission) => {
    const twin = mission.milestones.find((milestone) => milestone.title.toLowerCase() === title.toLowerCase());
    if (twin) throw new Failure(`${twin.id} is already called "${twin.title}". Choose another name.`);
    const [plan, id] = [writablePlan(mission), nextMilestoneId(mission.milestones)];
    return {
      edits: [edit(mission.files, plan.file, withMilestone(plan, id, title))],
      json: { id, title },
      text: `Added ${id} ${title}.`,
    };
  });
}

export function setStatus(call: Call): void {
  const status = call.oneOf(
    'task status',
    call.args.status?.replace(/^completed?$/i, 'done').replace('_', '-'),
    taskStatuses,
  );
  changeMission(call, (mission) => {
    const feature = findFeature(mission, call.args.task ?? '');
    const [task] = tasksOf(mission, [feature]);
    const unjudged =
      status === 'done' ? (task?.gates.filter(({ state }) => state === 'pending').map(({ id }) => id) ?? []) : [];
    return {
      edits: task ? statusEdits(mission, task, status) : [],
      json: { id: feature.id, from: task?.status, status, gatesWithoutVerdict: unjudged },
      text: [
        `${feature.id} is now ${status}.`,
        unjudged.length > 0 && `These gates have no verdict: ${listOf(unjudged)}.`,
        status === 'in-progress' && isUnfinished(feature) && 'It has not been clarified yet.',
      ],
    };
  });
}
