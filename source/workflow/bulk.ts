import { isUnfinished } from '../documents/feature.js';
import { Failure } from '../failure.js';
import { accepted, sheetOf } from '../interview/sheet.js';
import type { Store } from '../workspace/store.js';
import { endEdits, hasUndoStep, startEdits, wasInterrupted } from './marker.js';
import { loadProject, questionnaireIn, type Session, sessionFor } from './session.js';
import { assertWritable, type ClarifiedTag, editsFor, type Writing, writingOf } from './writing.js';

const batchSize = 500;
const attempts = 8;

/** The feature with ★ for all that is open, and the safest option where there is none. */
export function forcedWriting(session: Session, tag: ClarifiedTag, time: string): Writing {
  const questionnaire = questionnaireIn(session);
  const progress = accepted(questionnaire, session.progress, true);
  return writingOf(questionnaire.subject, sheetOf(questionnaire, progress), progress, tag, time);
}

export type OnProgress = (done: number, total: number) => void | Promise<void>;

export interface Accepted {
  readonly id: string;
  readonly unsettled: readonly string[];
}

/** Takes ★ for every pending or paused feature. Each batch lands whole, and the marker stays until the last has. */
export async function acceptRest(store: Store, onProgress?: OnProgress): Promise<Accepted[]> {
  store.change((files) => ({ edits: wasInterrupted(files) ? [] : startEdits(files, false), result: undefined }));
  const done: Accepted[] = [];
  for (let failures = 0; failures < attempts; ) {
    const project = loadProject(store);
    const { mission } = project;
    assertWritable(mission);
    const waiting = mission.features.filter((feature) => isUnfinished(feature) && !feature.blocked);
    // After a clash a smaller batch is less likely to meet the other writer again.
    const batch = waiting.slice(0, Math.max(1, batchSize >> (2 * failures)));
    const writings: Writing[] = [];
    for (const feature of batch) {
      if (writings.length % 10 === 0) await onProgress?.(done.length + writings.length, done.length + waiting.length);
      writings.push(forcedWriting(sessionFor(project, feature), '[CLARIFIED-AUTO]', store.now()));
    }
    const isLast = batch.length === waiting.length;
    const edits = [
      ...(writings.length > 0 ? editsFor(mission, writings, hasUndoStep(mission.files)) : []),
      ...(isLast ? endEdits(mission.files) : startEdits(mission.files, true)),
    ];
    if (!store.tryCommit(edits)) {
      failures++;
      continue;
    }
    done.push(...writings.map(({ feature, unsettled }) => ({ id: feature.id, unsettled })));
    if (isLast) return done;
    failures = Math.max(0, failures - 1);
  }
  throw new Failure(
    "The mission's files keep changing. Run mission-tasks again when the other writer is done, and it will finish.",
  );
}
