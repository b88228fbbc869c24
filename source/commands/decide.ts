import { listOf, plural } from '../documents/prose.js';
import { decideScene } from '../screens/decide-scene.js';
import { Decider, isOpen } from '../workflow/decide.js';
import { loadProject } from '../workflow/session.js';
import { assertWritable } from '../workflow/writing.js';
import type { Call } from './call.js';
import { converse, reportLines, showScreen, wantsScreen } from './conversation.js';
import { storeFor } from './opening.js';
import { questionJson, questionText } from './question-output.js';
import { finishInterrupted, summarise } from './wizard.js';

function plainPrompt(decider: Decider): string {
  const entry = decider.entries[decider.index];
  const [all, ...parts] = decider.scopes();
  if (!entry || !all) return '';
  return [
    questionText(entry.number, entry.matter.question).trimEnd(),
    `   For ${listOf(
      all.affects.map(({ feature }) => feature.id),
      16,
    )}${
      parts.length > 0
        ? `. Narrower: ${listOf(
            parts.map(({ name }) => name),
            12,
          )}, as in "b for ${parts[0]?.name}"`
        : ''
    }`,
    `${decider.entries.filter(isOpen).length} open. A letter or custom <text> decides, an empty line passes; accept and continue or stop leaves.`,
    '',
  ].join('\n');
}

export async function decide(call: Call): Promise<void> {
  const store = storeFor(call);
  const finished = await finishInterrupted(store);
  if (finished) return summarise(call, store, finished);
  const project = loadProject(store);
  assertWritable(project.mission);
  const decider = new Decider(store, project);
  if (wantsScreen(call) && !decider.ended) {
    await showScreen(call, decideScene(decider), 'The costliest guesses come first. Answer those that you know.');
  } else {
    await converse(call, decider, () => plainPrompt(decider));
  }
  const { recorded, report, entries } = decider;
  const open = report.accepted.length > 0 ? [] : entries.filter(isOpen);
  const reached = new Set(recorded.flatMap(({ features }) => features)).size;
  const questions = open.map((entry) => ({
    ...questionJson(entry.number, entry.matter.question),
    features: decider.scopes(entry)[0]?.affects.map(({ feature }) => feature.id),
    scopes: decider.scopes(entry).map(({ name }) => name),
  }));
  call.result({ open: open.length, questions, decisions: recorded, ...report }, [
    recorded.length > 0 &&
      `Recorded ${plural(recorded.length, 'decision')} in decisions.md, for ${plural(reached, 'feature')}.`,
    ...reportLines(report),
    entries.length === 0 &&
      'There is nothing to decide: no feature is waiting, or the project has answered what matters.',
    open.length > 0 &&
      `${plural(open.length, 'question')} left to their ★. Next: run "mission-tasks" and type "accept and continue", or go through the features.`,
  ]);
}
