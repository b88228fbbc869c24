import { isUnfinished } from '../documents/feature.js';
import { type Edit, overlay } from '../documents/files.js';
import type { Mission } from '../documents/mission.js';
import { readPlan } from '../documents/plan.js';
import { Failure } from '../failure.js';
import { accepted, sheetOf } from '../interview/sheet.js';
import { limitHeapGrowth } from '../workspace/heap.js';
import type { Store } from '../workspace/store.js';
import { endEdits, hasUndoStep, startEdits, wasInterrupted } from './marker.js';
import { loadProject, questionnaireIn, type Session, sessionFor } from './session.js';
import { assertWritable, editsFor, type Writing, writingOf } from './writing.js';

const batchSize = 250;
const attempts = 8;

/** The feature with ★ for all that is open, and the safest option where there is none. */
function forcedWriting(session: Session, time: string): Writing {
  const questionnaire = questionnaireIn(session);
  const progress = accepted(questionnaire, session.progress, true);
  return writingOf(questionnaire.subject, sheetOf(questionnaire, progress), progress, '[CLARIFIED-AUTO]', time);
}

export type OnProgress = (done: number, total: number) => void | Promise<void>;

export interface Accepted {
  readonly id: string;
  readonly unsettled: readonly string[];
}

/** The mission after one of our own batches. Reading thousands of specs again for each batch would cost more than writing them. */
function advanced(mission: Mission, edits: readonly Edit[]): Mission {
  const files = overlay(
    mission.files,
    edits.filter(({ path }) => !/^(?:features|clarifications)\/F/i.test(path)),
  );
  return {
    ...mission,
    files,
    plan: readPlan(mission.plan.file, files.read(mission.plan.file) ?? '', mission.contract.prefixes),
  };
}

/** Writes batch after batch from one reading of the mission. Returns false when another writer got in between. */
async function acceptBatches(store: Store, size: number, done: Accepted[], onProgress?: OnProgress): Promise<boolean> {
  const project = loadProject(store);
  let { mission } = project;
  assertWritable(mission);
  const waiting = mission.features.filter((feature) => isUnfinished(feature) && !feature.blocked);
  if (waiting.length > batchSize) limitHeapGrowth();
  const total = done.length + waiting.length;
  do {
    const writings: Writing[] = [];
    for (const feature of waiting.splice(0, size)) {
      if (writings.length % 10 === 0) await onProgress?.(done.length + writings.length, total);
      writings.push(forcedWriting(sessionFor(project, feature), store.now()));
    }
    const edits = [
      ...(writings.length > 0 ? editsFor(mission, writings, hasUndoStep(mission.files)) : []),
      ...(waiting.length === 0 ? endEdits(mission.files) : startEdits(mission.files, true)),
    ];
    if (!store.tryCommit(edits)) return false;
    done.push(...writings.map(({ feature, unsettled }) => ({ id: feature.id, unsettled })));
    if (waiting.length > 0) mission = advanced(mission, edits);
  } while (waiting.length > 0);
  return true;
}

/** Takes ★ for every pending or paused feature. Each batch lands whole, and the marker stays until the last has. */
export async function acceptRest(store: Store, onProgress?: OnProgress): Promise<Accepted[]> {
  store.change((files) => ({ edits: wasInterrupted(files) ? [] : startEdits(files, false), result: undefined }));
  const done: Accepted[] = [];
  for (let fruitless = 0; fruitless < attempts; ) {
    const before = done.length;
    // After a clash, a smaller batch is less likely to meet the other writer again.
    if (await acceptBatches(store, Math.max(1, batchSize >> (2 * fruitless)), done, onProgress)) return done;
    fruitless = done.length > before ? Math.min(fruitless, 1) : fruitless + 1;
  }
  throw new Failure(
    "The mission's files keep changing. Run mission-tasks again when the other writer is done, and it will finish.",
  );
}
