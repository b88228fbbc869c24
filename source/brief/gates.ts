import { doneAnswers, runnableCommands } from '../documents/done-section.js';
import { type Feature, isFinished } from '../documents/feature.js';
import { featureKey } from '../documents/ids.js';
import { lazy } from '../documents/memo.js';
import { findFeature, type Mission } from '../documents/mission.js';
import { gateRecords, planRecords } from '../documents/records.js';
import { Failure } from '../failure.js';

export const gateTypes = ['command', 'code', 'semantic', 'self_review'];

export type Verdict = ReturnType<typeof gateRecords.read>['verdicts'][number];

export interface Gate {
  readonly id: string;
  readonly type: string;
  readonly text: string;
  readonly command?: string;
  /** The file that defines it. */
  readonly file: string;
  readonly state: 'pending' | 'pass' | 'fail' | 'stale';
  /** What has changed since its last verdict. */
  readonly staleBecause?: string;
  readonly verdict?: Verdict;
}

export interface Task {
  readonly feature: Feature;
  readonly gates: readonly Gate[];
  /** The approved plan changes that name it. */
  readonly changes: readonly string[];
  /** `stale`: tagged complete, but what was verified has changed or a gate now fails. */
  readonly status: 'pending' | 'in-progress' | 'done' | 'stale' | 'skipped' | 'deferred';
}

/** What a verdict on this gate would be about, as the files stand. */
export const judgedBy = (
  { text, command }: Pick<Gate, 'text' | 'command'>,
  { feature, changes }: Pick<Task, 'feature' | 'changes'>,
): Verdict['judged'] => ({
  gate: command && command !== text ? `${text} > ${command}` : text,
  criteria: Object.fromEntries(feature.assertions.map((assertion) => [assertion.id, assertion.text])),
  changes: [...changes],
});

function changeSince(then: Verdict['judged'], now: Verdict['judged']): string | undefined {
  const criterion = Object.keys({ ...then.criteria, ...now.criteria }).find(
    (id) => then.criteria[id] !== now.criteria[id],
  );
  const change = now.changes.find((id) => !then.changes.includes(id));
  if (criterion) return `${criterion} changed`;
  return change ? `plan change ${change} was approved` : then.gate === now.gate ? undefined : 'the gate changed';
}

/** An answer carries a command when it is nothing else: "`make check`", "run `make check`" or "> make check". */
const commandIn = (answer: string) =>
  /^[^:]{1,40}: (?:(?:run )?`([^`]+)`(?: passes)?\.?|> (.+))$/i.exec(answer)?.slice(1).find(Boolean);

/** The gates that the spec itself supplies: its definition of done, once clarified, and its runnable lines. */
function specGates(mission: Mission, feature: Feature) {
  const spec = feature.blocked ? '' : (mission.files.read(feature.specPath) ?? '');
  const file = feature.specPath;
  return [
    ...(isFinished(feature) ? doneAnswers(spec) : []).map((text, index) => {
      const command = commandIn(text);
      return { id: `${feature.id}-D${index + 1}`, type: command ? 'command' : 'semantic', text, command, file };
    }),
    ...runnableCommands(spec).map((command, index) => ({
      id: `${feature.id}-C${index + 1}`,
      type: 'command',
      text: command,
      command,
      file,
    })),
  ];
}

/** Each feature as a task: its gates, their verdicts, and whether it is done. */
export function tasksOf(mission: Mission, features = mission.features): Task[] {
  const records = gateRecords.read(mission.files);
  const approved = planRecords.read(mission.files).changes.filter(({ status }) => status === 'approved');
  const latest = new Map(records.verdicts.map((verdict) => [verdict.gate, verdict]));
  const withVerdicts = new Set(records.verdicts.map(({ task }) => featureKey(task)));
  return features.map((feature) => {
    const isOwn = (task: string) => featureKey(task) === featureKey(feature.id);
    const naming = approved.filter(({ tasks }) => tasks.some(isOwn));
    const changes = naming.map(({ id }) => id);
    const added = records.gates
      .filter(({ task }) => isOwn(task))
      .map(({ id, type, text, command }) => ({
        id,
        type,
        text: text ?? command ?? '',
        command,
        file: gateRecords.path,
      }));
    const gates = lazy(() =>
      [...specGates(mission, feature), ...added].map((gate): Gate => {
        const verdict = latest.get(gate.id);
        const staleBecause = verdict && changeSince(verdict.judged, judgedBy(gate, { feature, changes }));
        return { ...gate, verdict, staleBecause, state: staleBecause ? 'stale' : (verdict?.verdict ?? 'pending') };
      }),
    );
    const judged = withVerdicts.has(featureKey(feature.id)) ? gates() : [];
    const reopened = naming.some(({ redone }) => !redone?.some(isOwn)) && !judged.some(({ state }) => state === 'pass');
    const isDoubted = reopened || judged.some(({ state }) => state === 'stale' || state === 'fail');
    const { state, tags } = feature;
    const begun = tags.some(({ name }) => name === 'IN-PROGRESS') ? 'in-progress' : 'pending';
    const status =
      state === 'complete'
        ? isDoubted
          ? 'stale'
          : 'done'
        : state === 'skipped' || state === 'deferred'
          ? state
          : begun;
    return {
      feature,
      changes,
      status,
      get gates() {
        return gates();
      },
    };
  });
}

export function gateFault({ type, text, command }: Pick<Gate, 'type' | 'text' | 'command'>): string | undefined {
  if (!gateTypes.includes(type)) return `its type "${type}" is not one of ${gateTypes.join(', ')}`;
  if (type === 'command') return command?.trim() ? undefined : 'a command gate needs --command';
  if (command && type !== 'code') return `a ${type} gate is judged, not run, so it takes no command`;
  return text.trim() ? undefined : `a ${type} gate needs --text, saying what is checked`;
}

/** A gate by its full id, or by its short one within a task. */
export function findGate(mission: Mission, id: string, taskId?: string): { task: Task; gate: Gate } {
  const [, owner = taskId, short = ''] = /^(?:(F\d+[a-z]?)-)?(.*)$/i.exec(id) ?? [];
  const [task] =
    owner && featureKey(owner) === featureKey(taskId ?? owner) ? tasksOf(mission, [findFeature(mission, owner)]) : [];
  const gate = task?.gates.find(
    (candidate) => candidate.id.toUpperCase() === `${task.feature.id}-${short}`.toUpperCase(),
  );
  if (task && gate) return { task, gate };
  throw new Failure(
    `There is no gate ${id}${taskId ? ` in ${taskId}` : ''}. "mission-tasks task gate list" shows their ids.`,
  );
}
