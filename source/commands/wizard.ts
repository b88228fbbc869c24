import { isUnfinished } from '../documents/feature.js';
import type { Mission } from '../documents/mission.js';
import { plural } from '../documents/prose.js';
import { Failure } from '../failure.js';
import { currentItem } from '../interview/sheet.js';
import { wizardScene } from '../screens/wizard-scene.js';
import { acceptRest } from '../workflow/bulk.js';
import { wasInterrupted } from '../workflow/marker.js';
import { noticesFor } from '../workflow/notices.js';
import { loadMission, loadProject, openSession, type Session, sheetIn } from '../workflow/session.js';
import { addAccepted, emptyReport, nextStep, type Report, Wizard } from '../workflow/wizard.js';
import { inTerminal, readLine, tell } from '../workspace/console.js';
import { demoWorkspace } from '../workspace/folders.js';
import { NoMission, openMission } from '../workspace/locate.js';
import type { Store } from '../workspace/store.js';
import type { Call } from './call.js';
import { converse, loadTerminal, reportLines, showProgress, showScreen, wantsScreen } from './conversation.js';
import { targetOf } from './opening.js';
import { roundIn, roundJson, roundText } from './question-output.js';

const manyFeatures = 8;
const mostNotices = 3;

function tellNotices(mission: Mission): string | undefined {
  const notices = noticesFor(mission);
  const more = notices.length - mostNotices;
  for (const notice of notices.slice(0, mostNotices)) tell(notice);
  if (more > 0) tell(`"mission-tasks status" lists ${plural(more, 'more notice')}.`);
  const waiting = mission.features.filter(isUnfinished).length;
  const pointer =
    waiting >= manyFeatures ? `${waiting} features wait. "mission-tasks decide" asks what matters most, once.` : '';
  const faults =
    mission.problems.length > 0
      ? `The plan has ${plural(mission.problems.length, 'fault')}; see "mission-tasks status".`
      : '';
  return [pointer, faults].filter(Boolean).join(' ') || undefined;
}

/** Prints a round when its questions are new, and otherwise only which one is next. */
function plainPrompt(wizard: Wizard): () => string {
  let printed = '';
  return () => {
    const { session } = wizard;
    const identity =
      session.feature.id +
      roundIn(session, session.revising)
        .items.map(({ question }) => question.key)
        .join();
    const round = identity === printed ? [] : [roundText(session, session.revising)];
    printed = identity;
    const item = currentItem(sheetIn(session), session.progress);
    const ask = item
      ? `Question ${item.number} (${item.question.title}): a letter, "1: a, 2: c", custom <text>, next, accept, accept and continue, skip or stop`
      : 'All 20 are answered: "3: b" changes one, and accept or an empty line writes them';
    return [...round, ask].join('\n');
  };
}

export function summarise(call: Call, store: Store, report: Report, wizard?: Wizard): void {
  // After a bulk accept, reading every enriched spec again would take more memory than writing them did.
  const step =
    wizard && report.accepted.length > 0
      ? nextStep(wizard.session.project.mission, [...report.written, ...report.accepted])
      : nextStep(loadMission(store));
  call.result({ ...report, next: wizard?.isOpen ? roundJson(wizard.session) : null }, [...reportLines(report), step]);
}

export async function interview(call: Call, store: Store, session: Session, opening?: string): Promise<void> {
  const review = wantsScreen(call);
  const wizard = new Wizard(store, session, { review, staysOpen: session.revising && !review });
  if (review) {
    // Ctrl-C leaves through the exit handlers, and deserves the summary too.
    const onInterrupt = (code: number) => code === 130 && summarise(call, store, wizard.report);
    process.on('exit', onInterrupt);
    await showScreen(call, wizardScene(wizard), opening);
    process.off('exit', onInterrupt);
  } else {
    if (opening && !call.has('json')) tell(opening);
    await converse(call, wizard, plainPrompt(wizard));
  }
  summarise(call, store, wizard.report, wizard);
}

/** Finishes our own interrupted bulk accept, if there is one. */
export async function finishInterrupted(store: Store): Promise<Report | undefined> {
  if (!wasInterrupted(store.files())) return undefined;
  tell('Finishing an interrupted "accept and continue".');
  const report = emptyReport();
  addAccepted(report, await acceptRest(store, showProgress));
  return report;
}

export async function clarifyIn(call: Call, store: Store, id?: string, opening?: string): Promise<void> {
  if (wantsScreen(call)) await loadTerminal();
  const finished = await finishInterrupted(store);
  if (finished) return summarise(call, store, finished);
  const project = loadProject(store);
  const session = openSession(project, id);
  const pointer = tellNotices(project.mission);
  if (session) await interview(call, store, session, opening ?? pointer);
  else summarise(call, store, emptyReport());
}

export async function demo(call: Call): Promise<void> {
  const root = demoWorkspace(call.has('fresh'));
  await clarifyIn(
    call,
    openMission({ workspace: root }),
    undefined,
    'This is a scratch copy. Enter takes ★; "accept" finishes a feature.',
  );
  tell(
    `The demo's files are in ${root}\nRun other commands on it with --workspace, or start again with "mission-tasks demo --fresh".`,
  );
}

async function offerStart(call: Call): Promise<void> {
  tell('There is no mission here yet.\n  a  Start a brief from an idea\n  b  Look around the demo');
  const reply = (await readLine('Type a or b, or press Enter to leave: '))?.trim().toLowerCase();
  if (reply === 'a') await (await import('./managing.js')).briefNew(call);
  else if (reply === 'b') await demo(call);
  else if (reply)
    throw new Failure(`"${reply}" is neither a nor b. Run "mission-tasks brief new" or "mission-tasks demo".`);
}

export async function clarify(call: Call): Promise<void> {
  let target: ReturnType<typeof targetOf>;
  try {
    target = targetOf(call);
  } catch (error) {
    if (error instanceof NoMission && inTerminal() && !call.args['feature-or-file'] && !call.has('json'))
      return offerStart(call);
    throw error;
  }
  await clarifyIn(call, target.store, target.id);
}
