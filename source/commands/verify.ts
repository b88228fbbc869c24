import { verify } from '../brief/verify.js';
import { plural } from '../documents/prose.js';
import type { Call } from './call.js';
import { missionFor } from './opening.js';

const mostOfKind = 12;

const remedies: Record<string, string> = {
  unresolved_clarification: 'Put the answer in place of the mark, or run "revise" on the feature.',
  uncovered_ac: 'Cover each with "task cover" or "task add --covers".',
  orphan_task_ac_ref: 'Add the criterion, or take the id out of the task.',
  empty_plan: 'Add one with "task add".',
  task_missing_gate: 'Clarifying a task gives it its gates; so does "task gate add".',
  stale_gate_verdict: 'Judge each again with "task gate run" or "task gate verdict".',
  vague_criterion: 'Reword each with "brief ac edit".',
  answer_contradicts_decision: 'Run "revise" on each feature.',
};

export function verifyCommand(call: Call): void {
  const mission = missionFor(call);
  const findings = verify(mission);
  const groups = [...new Set(findings.map(({ kind }) => kind))].flatMap((kind) => {
    const own = findings.filter((finding) => finding.kind === kind);
    return [
      `${kind} (${own.length})  ${remedies[kind] ?? ''}`.trimEnd(),
      ...own.slice(0, mostOfKind).map(({ file, line, detail }) => `  ${file}:${line}  ${detail}`),
      own.length > mostOfKind && `  and ${own.length - mostOfKind} more; --json lists them all`,
      '',
    ];
  });
  call.result({ pass: findings.length === 0, findings }, [
    ...groups,
    findings.length === 0 ? `${mission.id} holds together.` : `${plural(findings.length, 'finding')} in ${mission.id}.`,
  ]);
  if (findings.length > 0 && call.has('strict')) process.exitCode = 1;
}
