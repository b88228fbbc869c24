import { noProgress, type Progress, staysOpen } from '../documents/answers.js';
import { readClarification } from '../documents/clarification-reader.js';
import { type Feature, isFinished, isUnfinished, type Kind } from '../documents/feature.js';
import type { Files } from '../documents/files.js';
import { findFeature, type Mission, readMission } from '../documents/mission.js';
import { readProgress } from '../documents/progress.js';
import { Failure } from '../failure.js';
import type { Ask } from '../interview/interview.js';
import { sheetOf } from '../interview/sheet.js';
import { type Questionnaire, questionnaireOf } from '../questions/questionnaire.js';
import { subjectOf } from '../questions/subject.js';
import { type Project, readProject } from '../recommend/project.js';
import type { Store } from '../workspace/store.js';
import { assertWritable } from './writing.js';

/** One feature under way. */
export interface Session {
  readonly project: Project;
  readonly feature: Feature;
  readonly ask: Ask;
  readonly progress: Progress;
  /** It is finished already, and its answers are being changed. */
  readonly revising: boolean;
}

export const loadMission = (store: Store, files: Files = store.files()) => readMission(files, store.address);

export function loadProject(store: Store, files?: Files): Project {
  const mission = loadMission(store, files);
  if (mission.features.length > 0) return readProject(mission);
  const unread = mission.problems[0];
  const cause = unread ? ` ${unread.file}:${unread.line}: ${unread.message}` : '';
  throw new Failure(
    `${mission.id} has no features in plan.md or features/.${cause} Add one with: mission-tasks task add --title "…"`,
  );
}

export function askFor(project: Project, feature: Feature): Ask {
  const known = new Map<Kind | undefined, Questionnaire>();
  return (kind) => {
    const questionnaire = known.get(kind) ?? questionnaireOf(subjectOf(project, feature, kind));
    known.set(kind, questionnaire);
    return questionnaire;
  };
}

/** The saved answers over those in the clarification file. A mark that was moved there by hand is the latest word. */
export function progressOf({ files }: Mission, feature: Feature): Progress {
  const saved = readProgress(files, feature.id);
  const written = feature.hasClarification ? readClarification(files, feature.clarificationPath) : undefined;
  if (!saved || !written) return saved ?? written?.progress ?? noProgress;
  const moved = written.answers.flatMap(({ asked, answer, byHand }) =>
    byHand && answer ? [[asked.key, answer] as const] : [],
  );
  const answers = { ...written.progress.answers, ...saved.answers };
  for (const [key, answer] of moved) if (saved.answers[key]?.by !== 'user') answers[key] = answer;
  const both = (list: 'risks' | 'rollbacks' | 'checks') => [...new Set([...written.progress[list], ...saved[list]])];
  return { ...saved, answers, risks: both('risks'), rollbacks: both('rollbacks'), checks: both('checks') };
}

export function sessionFor(project: Project, feature: Feature, revising = false): Session {
  return { project, feature, revising, ask: askFor(project, feature), progress: progressOf(project.mission, feature) };
}

export const questionnaireIn = ({ ask, progress }: Session) => ask(progress.kind);

export const sheetIn = (session: Session) => sheetOf(questionnaireIn(session), session.progress);

/** What a command calls the feature: its id, or the path of a loose spec. */
export const featureIn = (mission: Mission, id: string | undefined): Feature | undefined =>
  mission.looseSpec ? mission.features[0] : id === undefined ? undefined : findFeature(mission, id);

export const nameOf = (mission: Mission, { id }: Feature) => mission.loosePath ?? id;

export function refuseFinished(mission: Mission, feature: Feature): void {
  if (!isFinished(feature)) return;
  const state = feature.state === 'auto' ? 'clarified' : feature.state;
  throw new Failure(
    `${nameOf(mission, feature)} is already ${state}. To change its answers, run: mission-tasks revise ${nameOf(mission, feature)}`,
  );
}

/** The paused feature, or else the first pending one in dependency order. */
export function nextFeature({ features }: Mission): Feature | undefined {
  const open = features.filter((feature) => isUnfinished(feature) && !feature.blocked);
  return open.find(({ state }) => state === 'paused') ?? open[0];
}

/** The session for the named feature or the next one; none when all are finished. */
export function openSession(project: Project, id?: string): Session | undefined {
  const { mission } = project;
  const feature = featureIn(mission, id) ?? nextFeature(mission);
  assertWritable(mission, feature ?? mission.features.find(isUnfinished));
  if (feature) refuseFinished(mission, feature);
  return feature && sessionFor(project, feature);
}

export function openRevision(project: Project, feature: Feature): Session {
  const { mission } = project;
  assertWritable(mission, feature);
  if (!isFinished(feature)) {
    throw new Failure(
      `${nameOf(mission, feature)} is not clarified yet. Run: mission-tasks ${nameOf(mission, feature)}`,
    );
  }
  const session = sessionFor(project, feature, true);
  const unconfirmed = sheetIn(session).items.find(({ question, answer }) => !answer || staysOpen(question.key, answer));
  return {
    ...session,
    progress: { ...session.progress, cursor: session.progress.cursor ?? unconfirmed?.question.key },
  };
}
