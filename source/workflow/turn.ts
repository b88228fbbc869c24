import type { Progress } from '../documents/answers.js';
import { isFinished } from '../documents/feature.js';
import { edit } from '../documents/files.js';
import { featureKey } from '../documents/ids.js';
import { progressPath, progressText, readProgress } from '../documents/progress.js';
import { plural } from '../documents/prose.js';
import { Failure } from '../failure.js';
import { merged, respond, type Turn } from '../interview/interview.js';
import type { Step } from '../interview/reply.js';
import { accepted, isComplete, sheetOf } from '../interview/sheet.js';
import type { Store } from '../workspace/store.js';
import { startEdits } from './marker.js';
import { featureIn, loadProject, nameOf, questionnaireIn, type Session, sessionFor, sheetIn } from './session.js';
import { skipFeature } from './skip.js';
import { decisionEdits, reachOf } from './standing.js';
import { assertWritable, editsFor, type Writing, writingOf } from './writing.js';

export interface Outcome {
  readonly result: 'open' | 'needs-choice' | 'written' | 'skipped' | 'stopped';
  readonly session: Session;
  readonly messages: readonly string[];
  readonly writing?: Writing;
  /** Another feature that the reply skipped. */
  readonly skipped?: string;
  /** The rest of the mission is to be accepted. */
  readonly continues?: boolean;
}

/** The same feature, from the files as they are now. */
function reopened(store: Store, { feature, revising }: Session, files = store.files()): Session {
  const project = loadProject(store, files);
  return sessionFor(project, featureIn(project.mission, feature.id) ?? feature, revising);
}

/** Puts a turn's answers and standing decisions on disk, over whatever another run has saved. */
export function save(store: Store, session: Session, { progress, standing }: Pick<Turn, 'progress' | 'standing'>) {
  if (progress === session.progress) return { session, messages: [] };
  const { id } = session.feature;
  const { kind } = questionnaireIn({ ...session, progress }).subject;
  if (standing.length > 0 && store.address.looseSpec)
    throw new Failure('"always" needs a mission. Send the answer without it.');
  const saved = store.change((files) => {
    const isOurs = files.read(progressPath(id)) === progressText(session.progress);
    const other = isOurs ? undefined : readProgress(files, id);
    const together: Progress = other ? merged(other, session.progress, progress) : progress;
    const { edits, added } = decisionEdits(
      files,
      standing.map((given) => ({ ...given, scope: `kind ${kind}` })),
    );
    return { edits: [edit(files, progressPath(id), progressText(together)), ...edits], result: { together, added } };
  });
  const messages = standing.map(({ question }, index) => {
    const reach = plural(Math.max(1, reachOf(session.project, question.key, kind)), `unfinished ${kind} feature`);
    return `Recorded ${saved.added[index]?.id} in decisions.md. It reaches ${reach}.`;
  });
  return {
    session: standing.length > 0 ? reopened(store, session) : { ...session, progress: saved.together },
    messages,
  };
}

/** Writes the feature from the files as they are now, unless a change in them has reopened a question. */
function finish(store: Store, session: Session, ending: 'write' | 'accept' | 'accept-all'): Outcome {
  return store.change<Outcome>((files) => {
    const fresh = reopened(store, session, files);
    const { project, feature } = fresh;
    const { mission } = project;
    assertWritable(mission, feature);
    const continues = ending === 'accept-all' && !mission.looseSpec;
    if (isFinished(feature) && !session.revising) {
      const name = nameOf(mission, feature);
      const message = `${name} was finished by another run meanwhile. Your answers are kept: mission-tasks revise ${name}`;
      return { edits: [], result: { result: 'written', session: fresh, messages: [message], continues } };
    }
    const questionnaire = questionnaireIn(fresh);
    const progress =
      ending === 'write' ? fresh.progress : accepted(questionnaire, fresh.progress, ending === 'accept-all');
    const sheet = sheetOf(questionnaire, progress);
    if (!isComplete(sheet)) {
      const messages = ["The feature's files changed meanwhile, and so did this question."];
      return {
        edits: [],
        result: { result: 'open', session: { ...fresh, progress: { ...progress, cursor: undefined } }, messages },
      };
    }
    const writing = writingOf(questionnaire.subject, sheet, progress, '[CLARIFIED]', store.now());
    return {
      edits: [...editsFor(mission, [writing]), ...(continues ? startEdits(files, true) : [])],
      result: { result: 'written', session: { ...fresh, progress }, messages: [], writing, continues },
    };
  });
}

export interface Manner {
  /** A complete sheet waits for Enter before it is written. */
  readonly review: boolean;
}

/** Applies one reply: saves it, and writes, skips or stops as it says. */
export function takeTurn(store: Store, before: Session, steps: readonly Step[], { review }: Manner): Outcome {
  const turn = respond(before.ask, before.progress, steps);
  const { ending } = turn;
  const skipped = ending?.type === 'skip' ? skipFeature(store, ending.feature ?? before.feature.id) : undefined;
  const { session, messages } = save(store, before, turn);
  if (skipped) {
    const isOwn = featureKey(skipped.feature.id) === featureKey(session.feature.id);
    return {
      result: isOwn ? 'skipped' : 'open',
      session,
      messages: [...messages, skipped.message],
      skipped: skipped.feature.id,
    };
  }
  if (ending?.type === 'stop') return { result: 'stopped', session, messages };
  const isDone = !review && !session.progress.cursor && isComplete(sheetIn(session));
  if (!ending && !isDone) return { result: turn.needsChoice ? 'needs-choice' : 'open', session, messages };
  const outcome = finish(
    store,
    session,
    ending?.type === 'accept' || ending?.type === 'accept-all' ? ending.type : 'write',
  );
  return { ...outcome, messages: [...messages, ...outcome.messages] };
}
