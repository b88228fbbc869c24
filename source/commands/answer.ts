import { isFinished, isSetAside } from '../documents/feature.js';
import { UsageFailure } from '../failure.js';
import { respond } from '../interview/interview.js';
import { parseReply, type Step } from '../interview/reply.js';
import { acceptRest } from '../workflow/bulk.js';
import { featureIn, loadProject, refuseFinished, type Session, sessionFor, sheetIn } from '../workflow/session.js';
import { addAccepted, emptyReport, type Report, Wizard } from '../workflow/wizard.js';
import { assertWritable } from '../workflow/writing.js';
import { tell } from '../workspace/console.js';
import type { Store } from '../workspace/store.js';
import type { Call } from './call.js';
import { reportLines, showProgress } from './conversation.js';
import { targetOf } from './opening.js';
import { roundJson, roundText } from './question-output.js';
import { finishInterrupted } from './wizard.js';

/** Without a screen nobody sees which question is showing, and a retry would answer the next one. */
export function numberedSteps(reply: string): Step[] {
  const steps = parseReply(reply);
  if (
    steps.some(
      (step) => step.type === 'enter' || step.type === 'back' || (step.type === 'choice' && step.number === undefined),
    )
  ) {
    throw new UsageFailure(
      'Give each choice its number, as in "1: a, 2: c" or "3: custom <your answer>", or send next or accept.',
    );
  }
  return steps;
}

export function printOutcome(call: Call, result: string, session: Session, report: Report): void {
  const isOpen = result === 'open' || result === 'needs-choice';
  const json = { ...roundJson(session, result === 'written'), result, ...report };
  call.result(
    json,
    isOpen ? roundText(session) : reportLines(report).join('\n') || `${session.feature.id} stands as it was.`,
  );
}

/** Whether a finished feature already says all that this reply would, as it does when a reply is sent again. */
function isRepeat(session: Session, steps: readonly Step[]): boolean {
  if (steps.some(({ type }) => type === 'skip')) return false;
  if (!steps.some(({ type }) => type === 'choice' || type === 'note' || type === 'kind')) return true;
  const said = ({ progress }: Session) =>
    JSON.stringify([
      progress.kind,
      progress.risks,
      progress.rollbacks,
      progress.checks,
      sheetIn({ ...session, progress }).items.map(({ answer }) => answer?.text),
    ]);
  return said(session) === said({ ...session, progress: respond(session.ask, session.progress, steps).progress });
}

async function repeat(
  call: Call,
  store: Store,
  session: Session,
  steps: readonly Step[],
  report: Report,
): Promise<void> {
  if (!isRepeat(session, steps)) refuseFinished(session.project.mission, session.feature);
  if (steps.at(-1)?.type === 'accept-all' && !store.address.looseSpec)
    addAccepted(report, await acceptRest(store, showProgress));
  printOutcome(call, 'written', session, report);
}

export async function answer(call: Call): Promise<void> {
  const reply = call.args.reply ?? '';
  const steps = numberedSteps(reply);
  const { store, id } = targetOf(call);
  const finished = await finishInterrupted(store);
  const project = loadProject(store);
  const feature = featureIn(project.mission, id);
  if (!feature) throw call.misuse('Name the feature.');
  assertWritable(project.mission, feature);
  const session = sessionFor(project, feature);
  if (isFinished(feature)) return repeat(call, store, session, steps, finished ?? emptyReport());
  const wizard = new Wizard(store, session, { review: false, single: true });
  const { result, messages } = await wizard.send(reply, showProgress);
  for (const message of messages) tell(message);
  if (result === 'open' && isSetAside(feature))
    tell(`${feature.id} stays ${feature.state} until all its questions are answered.`);
  printOutcome(call, result === 'stopped' ? 'open' : result, wizard.session, wizard.report);
}
