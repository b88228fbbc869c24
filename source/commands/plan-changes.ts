import { planStatusOf } from '../brief/lifecycle.js';
import { nextId, numberOf } from '../documents/ids.js';
import { findFeature, type Mission } from '../documents/mission.js';
import { listOf } from '../documents/prose.js';
import { planRecords } from '../documents/records.js';
import { Failure } from '../failure.js';
import type { Call } from './call.js';
import { changeMission, missionFor } from './opening.js';

type Change = ReturnType<typeof planRecords.read>['changes'][number];

/** The change that is named, or the only one that is not yet approved. */
function changeIn(call: Call, { files }: Mission): Change {
  const named = call.args.change ?? call.text('id');
  const { changes } = planRecords.read(files);
  const [change, other] = changes.filter(({ id, status }) =>
    named ? numberOf(id) === numberOf(named) : status !== 'approved',
  );
  if (!change)
    throw new Failure(
      `There is no ${named ? `plan change ${named}` : 'open plan change'}. Ask for one with "plan change request".`,
    );
  if (other) throw call.misuse('Several changes are open; name one.');
  if (change.status === 'approved')
    throw new Failure(`${change.id} is already approved. Ask for another with "plan change request".`);
  return change;
}

const saving = ({ files }: Mission, change: Change) => [
  planRecords.change(files, ({ changes }) => ({
    changes: [...changes.filter(({ id }) => id !== change.id), change].sort((a, b) => numberOf(a.id) - numberOf(b.id)),
  })),
];

export function request(call: Call): void {
  const reason = call.need('reason');
  changeMission(call, (mission, store) => {
    const status = planStatusOf(mission);
    if (status !== 'active' && status !== 'paused')
      throw new Failure(`The plan is ${status}, so it needs no request: change it directly.`);
    const id = nextId(
      'PC-',
      planRecords.read(mission.files).changes.map((change) => change.id),
      1,
    );
    const change: Change = { id, reason, status: 'requested', at: store.now(), tasks: [] };
    return {
      edits: saving(mission, change),
      json: change,
      text: `Requested ${id}. Next: mission-tasks plan change propose ${id} --tasks <ids>`,
    };
  });
}

export function propose(call: Call): void {
  if (call.ids('tasks').length === 0)
    throw call.misuse('--tasks is missing; give "none" if it touches no existing task.');
  changeMission(call, (mission) => {
    const tasks = [...new Set(call.ids('tasks').flatMap((id) => (id === 'none' ? [] : [findFeature(mission, id).id])))];
    const change: Change = { ...changeIn(call, mission), status: 'proposed', tasks, proposal: call.text('reason') };
    return {
      edits: saving(mission, change),
      json: change,
      text: `${change.id} touches ${listOf(tasks, 20) || 'no task'}. Next: mission-tasks plan change approve ${change.id}`,
    };
  });
}

export function approve(call: Call): void {
  changeMission(call, (mission) => {
    const proposed = changeIn(call, mission);
    if (proposed.status !== 'proposed')
      throw new Failure(`${proposed.id} has no proposal yet. Name its tasks with "plan change propose".`);
    const change: Change = { ...proposed, status: 'approved' };
    return {
      edits: saving(mission, change),
      json: change,
      text: `Approved ${change.id}. What was verified of ${listOf(change.tasks, 20) || 'no task'} is now stale.`,
    };
  });
}

export function list(call: Call): void {
  const { changes } = planRecords.read(missionFor(call).files);
  const lines = changes.flatMap(({ id, status, reason, tasks, proposal }) => [
    `${id}  ${status}  ${reason}`,
    status !== 'requested' && `  ${tasks.join(', ') || 'no task'}${proposal ? `: ${proposal}` : ''}`,
  ]);
  call.result(changes, lines.length > 0 ? lines : 'No plan changes.');
}
