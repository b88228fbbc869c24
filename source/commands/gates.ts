import { stored } from '../brief/evidence.js';
import {
  findGate,
  type Gate,
  gateFault,
  gateTypes,
  judgedBy,
  type Task,
  tasksOf,
  type Verdict,
} from '../brief/gates.js';
import { oneLine, printable } from '../documents/escape.js';
import type { Edit, Files } from '../documents/files.js';
import { findFeature, type Mission, readMission } from '../documents/mission.js';
import { clip } from '../documents/prose.js';
import { gateRecords } from '../documents/records.js';
import { Failure } from '../failure.js';
import { tell } from '../workspace/console.js';
import { runCommand } from '../workspace/processes.js';
import type { Call } from './call.js';
import { changeMission, missionFor, storeFor } from './opening.js';

const taskIn = (mission: Mission, id: string) => tasksOf(mission, [findFeature(mission, id)])[0] as Task;

function verdictEdits(
  files: Files,
  task: Task,
  gate: Gate,
  given: Pick<Verdict, 'verdict' | 'at' | 'note'>,
  output?: string,
): Edit[] {
  const kept = output === undefined ? undefined : stored(files, output);
  const verdict = {
    gate: gate.id,
    task: task.feature.id,
    ...given,
    judged: judgedBy(gate, task),
    output: kept?.text,
    outputFile: kept?.file,
  };
  return [...(kept?.edits ?? []), gateRecords.change(files, ({ verdicts }) => ({ verdicts: [...verdicts, verdict] }))];
}

export function add(call: Call): void {
  const command = call.text('command') && oneLine(call.need('command'));
  const type = call.oneOf('type of gate', call.text('type') ?? (command && 'command'), gateTypes);
  const text = oneLine(call.text('text') ?? command ?? '');
  const fault = gateFault({ type, text, command });
  if (fault) throw call.misuse(`That gate is not well formed: ${fault}.`);
  changeMission(call, (mission) => {
    const task = findFeature(mission, call.args.task ?? '').id;
    const { gates, verdicts } = gateRecords.read(mission.files);
    const used = [...gates.map(({ id }) => id), ...verdicts.map(({ gate }) => gate)].filter((id) =>
      id.startsWith(`${task}-G`),
    );
    const gate = {
      id: `${task}-G${Math.max(0, ...used.map((id) => Number(id.split('-G')[1]) || 0)) + 1}`,
      task,
      type,
      text,
      command,
    };
    return {
      edits: [gateRecords.change(mission.files, () => ({ gates: [...gates, gate] }))],
      json: gate,
      text: `Added ${gate.id} (${type}).`,
    };
  });
}

export function list(call: Call): void {
  const mission = missionFor(call);
  const tasks = call.args.task ? [taskIn(mission, call.args.task)] : tasksOf(mission);
  const gates = tasks.flatMap((task) => task.gates.map((gate) => ({ ...gate, task: task.feature.id })));
  const lines = gates.map(
    ({ id, type, state, text, command, staleBecause }) =>
      `${id.padEnd(9)} ${type.padEnd(11)} ${state.padEnd(7)} ${command ?? clip(text, 110)}${staleBecause ? ` (${staleBecause})` : ''}`,
  );
  call.result(
    gates,
    lines.length > 0 ? lines : 'No gates yet. Clarifying a task gives it its gates; so does "task gate add".',
  );
}

export function verdict(call: Call): void {
  const outcome = call.oneOf('verdict', call.args.verdict ?? call.text('verdict'), [
    'pass',
    'fail',
  ]) as Verdict['verdict'];
  const id = call.args.gate ?? call.need('gate');
  changeMission(call, (mission, store) => {
    const { task, gate } = findGate(mission, id, call.args.task);
    return {
      edits: verdictEdits(mission.files, task, gate, { verdict: outcome, at: store.now(), note: call.text('note') }),
      json: { gate: gate.id, task: task.feature.id, verdict: outcome },
      text: `Recorded ${outcome} for ${gate.id}.`,
    };
  });
}

/** The one place where a command from a file is run. */
export async function run(call: Call): Promise<void> {
  const seconds = Number(call.text('timeout') ?? 600);
  if (!(seconds > 0 && seconds <= 86_400)) throw call.misuse('--timeout takes a number of seconds, up to 86400.');
  const store = storeFor(call);
  const mission = readMission(store.files(), store.address);
  const task = taskIn(mission, call.args.task ?? '');
  const only = call.text('gate') && findGate(mission, call.need('gate'), task.feature.id).gate.id;
  const gates = task.gates.filter((gate) => gate.command && !gateFault(gate) && (!only || gate.id === only));
  if (gates.length === 0)
    throw new Failure(
      `${only || task.feature.id} has no command to run. Add one with "task gate add", or judge a gate with "task gate verdict".`,
    );
  const hidden = gates.find(({ command = '' }) => oneLine(command) !== command.replaceAll('\t', ' ').trim());
  if (hidden)
    throw new Failure(
      `The command of ${hidden.id} in ${hidden.file} holds control characters, so it cannot be shown as it would run. Retype it.`,
    );
  if (call.has('dry-run'))
    return call.result(
      gates.map(({ id, command }) => ({ gate: id, command })),
      gates.map(({ id, command }) => `${id}  ${command}`),
    );
  const results = [];
  for (const gate of gates) {
    tell(`${gate.id} $ ${gate.command}`);
    const { passed, ending, output } = await runCommand(gate.command ?? '', store.root, seconds, (text) =>
      process.stderr.write(printable(text)),
    );
    const given = { verdict: passed ? ('pass' as const) : ('fail' as const), at: store.now(), note: ending };
    // The verdict is about the wording that stood when the command started.
    store.change((files) => ({ edits: verdictEdits(files, task, gate, given, output), result: undefined }));
    results.push({ gate: gate.id, command: gate.command, verdict: given.verdict, ending });
  }
  call.result(
    results,
    results.map(({ gate, verdict: outcome, ending }) => `${gate}  ${outcome} (${ending})`),
  );
  if (results.some(({ verdict: outcome }) => outcome === 'fail')) process.exitCode = 1;
}
