import { readDescription } from '../documents/description.js';
import { isSetAside, placeOf } from '../documents/feature.js';
import { spelledAs } from '../documents/files.js';
import { assertionKey, expand } from '../documents/ids.js';
import type { Mission } from '../documents/mission.js';
import { firstOwnLine } from '../documents/own-sections.js';
import { clip, listOf } from '../documents/prose.js';
import { attentionFor } from './attention.js';
import { gateFault, type Task, tasksOf } from './gates.js';
import { briefStatusOf, criteriaOf } from './lifecycle.js';
import { briefMarks, marksIn, vagueWordIn } from './marks.js';

export interface Finding {
  readonly kind: string;
  readonly detail: string;
  readonly file: string;
  readonly line: number;
}

/** A mark in a draft that we have clarified was asked; what is still unsettled is marked again in our sections. */
function featureMarks({ files, features, plan }: Mission): Finding[] {
  const inPlan = marksIn(plan.file, plan.text);
  const answered = new Set<(typeof inPlan)[number]>();
  const inSpecs = features.flatMap((feature) => {
    const spec = feature.blocked ? '' : (files.read(feature.specPath) ?? '');
    const marks = marksIn(feature.specPath, spec);
    const { entry } = feature;
    if (entry && (feature.hasSpec || isSetAside(feature))) {
      for (const mark of inPlan)
        if (
          entry.line.number <= mark.line &&
          mark.line <= entry.lastLine &&
          marks.some(({ text }) => mark.text.startsWith(text.slice(0, 30)))
        )
          answered.add(mark);
    }
    const begin = (marks.length > 0 && feature.hasClarification && firstOwnLine(spec)) || 0;
    return isSetAside(feature) ? [] : marks.filter(({ line }) => line > begin);
  });
  return [...inPlan.filter((mark) => !answered.has(mark)), ...inSpecs].map(({ text, ...place }) => ({
    kind: 'unresolved_clarification',
    detail: text,
    ...place,
  }));
}

function taskFindings(mission: Mission, { feature, gates, status }: Task): Finding[] {
  const { contract, files } = mission;
  const place = placeOf(feature, mission.plan.file);
  const lineOf = (file: string, words: string) =>
    (files.read(file) ?? '').split('\n').findLastIndex((line) => line.includes(words)) + 1 || 1;
  const unknown = feature.assertions.filter(({ id }) => !contract.criteria.has(assertionKey(id))).map(({ id }) => id);
  const withdrawn = (feature.entry?.assertions ?? [])
    .flatMap((reference) => (reference.through ? [] : expand(reference)))
    .filter((id) => contract.criteria.get(assertionKey(id))?.withdrawn);
  const findings: Finding[] = [
    ...(unknown.length > 0
      ? [
          {
            kind: 'orphan_task_ac_ref',
            detail: `${feature.id} covers ${listOf(unknown)}, which the contract does not have`,
            ...place,
          },
        ]
      : []),
    ...(withdrawn.length > 0
      ? [
          {
            kind: 'orphan_task_ac_ref',
            detail: `${feature.id} covers ${listOf(withdrawn)}, which the contract has withdrawn`,
            ...place,
          },
        ]
      : []),
    ...(gates.length === 0 && status !== 'skipped' && status !== 'deferred'
      ? [{ kind: 'task_missing_gate', detail: `${feature.id} has no gate`, ...place }]
      : []),
  ];
  for (const gate of gates) {
    const fault = gateFault(gate);
    if (fault)
      findings.push({
        kind: 'task_malformed_gate',
        detail: `${gate.id}: ${fault}`,
        file: gate.file,
        line: lineOf(gate.file, `"${gate.id}"`),
      });
    if (gate.staleBecause)
      findings.push({
        kind: 'stale_gate_verdict',
        detail: `${gate.id} was judged before ${gate.staleBecause}`,
        ...place,
      });
  }
  if (status === 'stale' && !gates.some(({ staleBecause }) => staleBecause)) {
    const cause = gates.find(({ state }) => state === 'fail');
    findings.push({
      kind: 'task_not_confirmed',
      detail: `${feature.id} is tagged complete, but ${cause ? `${cause.id} failed` : 'a plan change has reopened it'}`,
      ...place,
    });
  }
  return findings;
}

const problemKinds = {
  dependency: 'dependency_fault',
  plan: 'unreadable_plan',
  spec: 'unreadable_spec',
  conflict: 'merge_conflict',
};

/** Everything that keeps a brief from holding together. Advisory: it changes and blocks nothing. */
export function verify(mission: Mission): Finding[] {
  const { files, contract, plan } = mission;
  const tasks = tasksOf(mission);
  const criteria = criteriaOf(mission, tasks);
  const description = readDescription(files);
  const status = briefStatusOf(mission, description);
  const unfinished = [
    ...tasks.filter((task) => !['done', 'skipped', 'deferred'].includes(task.status)).map(({ feature }) => feature.id),
    ...criteria.filter(({ done }) => !done).map(({ criterion }) => criterion.id),
  ];
  const statusLine = description.text.split('\n').findIndex((line) => line.startsWith('status:')) + 1 || 1;
  const stack = spelledAs(files, 'tech-decisions.md');
  return [
    ...[...briefMarks(mission), ...marksIn(stack, files.read(stack) ?? '')].map(({ text, ...place }) => ({
      kind: 'unresolved_clarification',
      detail: text,
      ...place,
    })),
    ...featureMarks(mission),
    ...criteria.flatMap(({ criterion: { id, text, line }, tasks: covering }) => {
      const place = { file: contract.file, line: line.number };
      const vague = vagueWordIn(text);
      const idle =
        covering.length > 0
          ? `is covered only by ${listOf(covering.map(({ feature }) => feature.id))}, set aside`
          : 'has no task';
      return [
        ...(covering.every(({ feature }) => isSetAside(feature))
          ? [{ kind: 'uncovered_ac', detail: `${id} ${idle}: ${clip(text, 70)}`, ...place }]
          : []),
        ...(vague
          ? [
              {
                kind: 'vague_criterion',
                detail: `${id} says "${vague}"; say what would be observed, or give a figure`,
                ...place,
              },
            ]
          : []),
      ];
    }),
    ...(tasks.length === 0 ? [{ kind: 'empty_plan', detail: 'the plan has no tasks', file: plan.file, line: 1 }] : []),
    ...tasks.flatMap((task) => taskFindings(mission, task)),
    ...(status === 'closed' && description.status && unfinished.length > 0
      ? [
          {
            kind: 'closed_with_open_work',
            detail: `the brief is closed, but these are not done: ${listOf(unfinished, 10)}`,
            file: description.file,
            line: statusLine,
          },
        ]
      : []),
    ...mission.problems.map(({ kind, message, file, line }) => ({
      kind: problemKinds[kind],
      detail: message,
      file,
      line,
    })),
    ...attentionFor(mission).flatMap(({ feature, concerns }) =>
      concerns
        .filter(({ kind }) => kind === 'decision-changed')
        .map(({ detail, line }) => ({
          kind: 'answer_contradicts_decision',
          detail: `${feature.id}: ${detail}`,
          file: feature.clarificationPath,
          line,
        })),
    ),
  ];
}
