import { attentionFor } from '../brief/attention.js';
import { tasksOf } from '../brief/gates.js';
import { dispatchable, isOver, planStatusOf, storedStatus } from '../brief/lifecycle.js';
import { type Feature, isUnfinished } from '../documents/feature.js';
import type { Mission } from '../documents/mission.js';
import { clip, listOf, plural } from '../documents/prose.js';
import { wasInterrupted } from '../workflow/marker.js';
import { noticesFor } from '../workflow/notices.js';
import type { Call } from './call.js';
import { missionFor } from './opening.js';

const mostAttention = 10;

function nextStep(mission: Mission, ready: readonly string[]): string {
  const { features, files } = mission;
  const waiting = features.filter(isUnfinished);
  const paused = waiting.find(({ state }) => state === 'paused');
  const plan = planStatusOf(mission);
  if (isOver(mission)) return `nothing; the brief is ${storedStatus(files)}`;
  if (features.length === 0) return 'add a task with: mission-tasks task add --title "…"';
  if (wasInterrupted(files)) return 'run "mission-tasks" to finish the interrupted accept and continue';
  if (paused) return `run "mission-tasks" to resume ${paused.id}`;
  if (waiting.length >= 8)
    return `run "mission-tasks decide" for what matters most, then "mission-tasks" to start at ${waiting[0]?.id}`;
  if (waiting.length > 0) return `run "mission-tasks" to clarify ${waiting[0]?.id}`;
  if (plan === 'draft')
    return 'check it with "mission-tasks brief verify", then approve it with "mission-tasks plan set-status active"';
  if (plan === 'paused') return 'run "mission-tasks plan resume" to dispatch again';
  return ready.length > 0
    ? `give ${ready[0]} to a worker`
    : 'run "mission-tasks brief show" to see which criteria are done';
}

export function status(call: Call): void {
  const mission = missionFor(call);
  const { features, milestones } = mission;
  const tasks = tasksOf(mission);
  const statusOf = new Map(tasks.map((task) => [task.feature, task.status]));
  const ready = dispatchable(mission, tasks).map(({ feature }) => feature.id);
  const attention = attentionFor(mission);
  const notices = noticesFor(mission);
  const next = nextStep(mission, ready);
  const tally = (list: readonly Feature[]) =>
    `${list.filter((feature) => !isUnfinished(feature)).length} of ${list.length}`;
  const idWidth = features.reduce((most, { id }) => Math.max(most, id.length), 0);
  const groups = [...milestones, { id: undefined, title: milestones.length > 0 ? 'No milestone' : 'Features' }].flatMap(
    ({ id, title }) => {
      const own = features.filter(({ milestone }) => milestone === id);
      const line = (feature: Feature) => {
        const work = ['stale', 'in-progress'].includes(statusOf.get(feature) ?? '')
          ? ` (${statusOf.get(feature)})`
          : '';
        return `  ${feature.id.padEnd(idWidth)}  ${feature.state.padEnd(9)}  ${clip(feature.title, 60 - work.length)}${work}`;
      };
      return own.length > 0 ? ['', `${[id, title].filter(Boolean).join(' ')} · ${tally(own)}`, ...own.map(line)] : [];
    },
  );
  const shown = attention.slice(0, call.has('all') ? undefined : mostAttention);
  const section = (heading: string, lines: readonly string[]) => (lines.length > 0 ? ['', heading, ...lines] : []);
  const json = {
    mission: mission.id,
    plan: planStatusOf(mission),
    features: features.map((feature) => ({
      id: feature.id,
      title: feature.title,
      milestone: feature.milestone ?? null,
      dependsOn: feature.dependsOn,
      assertions: feature.assertions.map(({ id }) => id),
      state: feature.state,
      status: statusOf.get(feature),
    })),
    attention: attention.map(({ feature, concerns, command }) => ({ feature: feature.id, concerns, command })),
    dispatchable: ready,
    problems: mission.problems,
    notices,
    next,
  };
  call.result(json, [
    `${mission.id} · ${tally(features)} features settled · plan ${json.plan}`,
    ...groups,
    ...section('Worth a look', [
      ...shown.map(({ command, concerns }) => `  ${command}  ${concerns.map(({ detail }) => detail).join('; ')}`),
      ...(attention.length > shown.length
        ? [`  and ${plural(attention.length - shown.length, 'more feature')}; --all lists them`]
        : []),
    ]),
    ...section(
      'Notices',
      notices.map((notice) => `  ${notice}`),
    ),
    ...section('May be dispatched now', ready.length > 0 ? [`  ${listOf(ready, 20)}`] : []),
    '',
    `Next: ${next}.`,
  ]);
}
