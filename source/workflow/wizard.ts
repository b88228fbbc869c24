import { isUnfinished } from '../documents/feature.js';
import { describeProblem } from '../documents/files.js';
import type { Mission } from '../documents/mission.js';
import { rewrittenLabels } from '../documents/own-sections.js';
import { plural } from '../documents/prose.js';
import { moved } from '../interview/interview.js';
import { parseReply } from '../interview/reply.js';
import { currentItem } from '../interview/sheet.js';
import { scoreTaskBrief } from '../rubric/score.js';
import type { Store } from '../workspace/store.js';
import { type Accepted, acceptRest, type OnProgress } from './bulk.js';
import { loadProject, nameOf, openSession, questionnaireIn, type Session, sheetIn } from './session.js';
import { type Manner, type Outcome, save, takeTurn } from './turn.js';

/** What a run has done, for the summary that stays on screen. */
export interface Report {
  readonly written: string[];
  readonly accepted: string[];
  readonly skipped: string[];
  needsClarification: { feature: string; question: string }[];
}

export const emptyReport = (): Report => ({ written: [], accepted: [], skipped: [], needsClarification: [] });

export function addAccepted(
  report: Report,
  features: readonly Accepted[],
  list: 'written' | 'accepted' = 'accepted',
): void {
  for (const { id, unsettled } of features) {
    if (!report[list].includes(id)) report[list].push(id);
    report.needsClarification = report.needsClarification.filter(({ feature }) => feature !== id);
    report.needsClarification.push(...unsettled.map((question) => ({ feature: id, question })));
  }
}

/** What to do next. `finished` are the features that were finished after the mission was read. */
export function nextStep(mission: Mission, finished: readonly string[] = []): string {
  const gone = new Set(finished);
  const waiting = mission.features.filter((feature) => isUnfinished(feature) && !gone.has(feature.id));
  const [loose] = mission.looseSpec ? mission.features : [];
  if (loose)
    return waiting.length > 0
      ? 'Your answers are saved. Run the same command to go on.'
      : `The answers are in ${loose.clarificationPath}.`;
  const blocked = waiting.flatMap((feature) =>
    feature.blocked ? [`${feature.id} waits: ${describeProblem(feature.blocked)}`] : [],
  );
  if (blocked.length > 0 && blocked.length === waiting.length) return blocked.join('\n');
  if (waiting.length === 0)
    return 'No feature is waiting. "mission-tasks status" lists those that deserve a second look.';
  return `${plural(waiting.length, 'feature')} to go. Your answers are saved; run the same command to go on.`;
}

/** A run through one feature after another. The screens, the plain mode and `answer` all drive one of these. */
export class Wizard {
  readonly report = emptyReport();
  ended = false;
  /** The feature of `session` is still waiting for answers. */
  isOpen = true;

  constructor(
    private readonly store: Store,
    public session: Session,
    private readonly manner: Manner & {
      /** It ends with this feature. */
      readonly single?: boolean;
      /** A revision that is written after each change goes on until `accept`, so that further lines can change more. */
      readonly staysOpen?: boolean;
    },
  ) {}

  /** Applies a reply. One that is refused throws a `Failure` and changes nothing. */
  async send(reply: string, onProgress?: OnProgress): Promise<Outcome> {
    const steps = parseReply(reply);
    const outcome = takeTurn(this.store, this.session, steps, this.manner);
    const { result, writing, session } = outcome;
    const messages = [...outcome.messages];
    this.session = session;
    if (outcome.skipped) this.report.skipped.push(outcome.skipped);
    if (result === 'needs-choice') {
      const number = currentItem(sheetIn(session), session.progress)?.number;
      messages.push(`Question ${number} has no ★. Choose a letter, or type "custom <your answer>".`);
    }
    if (writing) {
      addAccepted(
        this.report,
        [{ id: nameOf(session.project.mission, writing.feature), unsettled: writing.unsettled }],
        'written',
      );
      const spec = writing.edits.find(({ path }) => path === writing.feature.specPath)?.after ?? '';
      const { score, grade } = scoreTaskBrief(spec);
      const twice = rewrittenLabels(spec).join(', ');
      if (twice)
        messages.push(
          `Your own line for ${twice} is kept beside the recorded answer. To make it the answer, give it as custom text and delete that line.`,
        );
      messages.push(`Wrote ${nameOf(session.project.mission, writing.feature)}. Its spec scores ${score} (${grade}).`);
    }
    if (outcome.continues) addAccepted(this.report, await acceptRest(this.store, onProgress));
    this.isOpen = result !== 'written' && result !== 'skipped';
    if (result === 'stopped' || outcome.continues) this.ended = true;
    else if (this.manner.staysOpen && steps.every(({ type }) => type !== 'accept' && type !== 'enter'))
      this.ended = false;
    else if (result === 'written' || result === 'skipped') this.advance();
    return { ...outcome, messages };
  }

  private advance(): void {
    const { revising, project, feature } = this.session;
    if (this.manner.single || revising || project.mission.looseSpec) {
      this.ended = true;
      return;
    }
    const fresh = loadProject(this.store);
    // A feature that is blocked has been reported at the start; it does not end the run.
    const next = fresh.mission.features.some(
      (other) => isUnfinished(other) && !other.blocked && other.id !== feature.id,
    )
      ? openSession(fresh)
      : undefined;
    this.session = next ?? this.session;
    this.ended = !next;
    this.isOpen = !this.ended;
  }

  /** Shows the next or the previous question without answering. */
  move(by: 1 | -1): void {
    const progress = moved(questionnaireIn(this.session), this.session.progress, by);
    const isUntouched = Object.keys(progress.answers).length === 0;
    // Looking around does not make a feature paused.
    this.session = isUntouched
      ? { ...this.session, progress }
      : save(this.store, this.session, { progress, standing: [] }).session;
  }
}
