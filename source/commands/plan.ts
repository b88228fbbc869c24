import { assertMove, planMoves, planStatusOf } from '../brief/lifecycle.js';
import { briefMarks } from '../brief/marks.js';
import { writablePlan } from '../brief/tasks.js';
import { isUnfinished } from '../documents/feature.js';
import { edit } from '../documents/files.js';
import type { Mission } from '../documents/mission.js';
import { withTags } from '../documents/plan.js';
import { listOf } from '../documents/prose.js';
import { planRecords } from '../documents/records.js';
import { Failure } from '../failure.js';
import { untagged } from '../workflow/notices.js';
import { headOf } from '../workspace/processes.js';
import type { Call } from './call.js';
import { changeMission } from './opening.js';

function assertReady(mission: Mission): void {
  const marks = briefMarks(mission);
  if (marks.length > 0) {
    const lines = marks.map(({ file, line, text }) => `  ${file}:${line}  ${text}`);
    throw new Failure(['NEEDS_INPUT: the plan cannot become active until these are settled:', ...lines].join('\n'), {
      result: 'NEEDS_INPUT',
      marks,
    });
  }
  writablePlan(mission);
  if (mission.features.length === 0)
    throw new Failure('The plan has no tasks, so there is nothing to approve. Add one with "task add".');
}

export function setStatus(call: Call): void {
  const status = call.args.status?.toLowerCase() ?? '';
  changeMission(call, (mission, { root }) => {
    const { files, features } = mission;
    const from = planStatusOf(mission);
    if (from === 'paused' && status === 'active')
      throw new Failure('The plan is paused. Run "mission-tasks plan resume".');
    assertMove('plan', planMoves, from, status);
    if (status === 'active') assertReady(mission);
    const waiting = status === 'active' ? features.filter(isUnfinished).map(({ id }) => id) : [];
    return {
      edits: [
        ...(status === 'closed' || from === 'closed'
          ? [planRecords.change(files, () => ({ closed: status === 'closed' }))]
          : []),
        edit(files, 'APPROVED', status === 'active' ? `${headOf(root)}\n` : null),
        edit(files, 'PAUSED', null),
      ],
      json: { from, status, unclarified: waiting },
      text: [
        `The plan is now ${status}.`,
        waiting.length > 0 && `Not clarified yet, so not dispatched: ${listOf(waiting)}.`,
      ],
    };
  });
}

const renamed = ({ files }: Mission, from: string, to: string) => [
  edit(files, to, files.read(from) ?? ''),
  edit(files, from, null),
];

export function pause(call: Call): void {
  const reason = call.text('reason') ?? '';
  changeMission(call, (mission, store) => {
    const from = planStatusOf(mission);
    if (from !== 'active') throw new Failure(`The plan is ${from}; only an active plan can be paused.`);
    const record = planRecords.change(mission.files, ({ pauses }) => ({
      pauses: [...pauses, { reason, at: store.now() }],
    }));
    return {
      edits: [...renamed(mission, 'APPROVED', 'PAUSED'), record],
      json: { status: 'paused', reason },
      text: 'The plan is paused. Go on with "mission-tasks plan resume".',
    };
  });
}

export function resume(call: Call): void {
  changeMission(call, (mission) => {
    const from = planStatusOf(mission);
    if (from !== 'paused') throw new Failure(`The plan is ${from}; only a paused plan can be resumed.`);
    assertReady(mission);
    return {
      edits: renamed(mission, 'PAUSED', 'APPROVED'),
      json: { status: 'active' },
      text: 'The plan is active again.',
    };
  });
}

export function restoreTags(call: Call): void {
  changeMission(call, (mission) => {
    const { files } = mission;
    const [plan, features] = [writablePlan(mission), untagged(mission)];
    const wasUnseen = (path: string) => /Mode:\W{0,3}accept-and-continue/.test(files.read(path) ?? '');
    const tags = Object.fromEntries(
      features.map(({ id, clarificationPath }) => [
        id,
        wasUnseen(clarificationPath) ? '[CLARIFIED-AUTO]' : '[CLARIFIED]',
      ]),
    );
    const restored = Object.keys(tags);
    return {
      edits: restored.length > 0 ? [edit(files, plan.file, withTags(plan, tags))] : [],
      json: { restored },
      text: restored.length > 0 ? `Tagged ${listOf(restored, 20)}.` : 'Every clarified feature has its tag.',
    };
  });
}
