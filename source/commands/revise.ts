import { readClarification } from '../documents/clarification-reader.js';
import { Failure } from '../failure.js';
import { isComplete } from '../interview/sheet.js';
import { featureIn, loadProject, openRevision, sheetIn } from '../workflow/session.js';
import { Wizard } from '../workflow/wizard.js';
import { confirmed, tell } from '../workspace/console.js';
import { numberedSteps, printOutcome } from './answer.js';
import type { Call } from './call.js';
import { showProgress } from './conversation.js';
import { targetOf } from './opening.js';
import { questionText } from './question-output.js';
import { interview } from './wizard.js';

export async function revise(call: Call): Promise<void> {
  const { reply } = call.args;
  const steps = reply === undefined ? [] : numberedSteps(reply);
  const { store, id } = targetOf(call);
  const project = loadProject(store);
  const feature = featureIn(project.mission, id);
  if (!feature) throw call.misuse('Name the feature.');
  const session = openRevision(project, feature);
  const path = feature.clarificationPath;
  const isForeign = feature.hasClarification && !readClarification(project.mission.files, path);
  if (
    isForeign &&
    !(await confirmed(`Another tool wrote ${path}. Answer afresh, and keep that file as a copy?`, call.has('yes')))
  ) {
    throw new Failure(
      `${path} was written by another tool, and is unchanged. To answer afresh and keep it as a copy, add --yes.`,
    );
  }
  const known = new Set(Object.keys(session.progress.answers));
  if (reply === undefined) return interview(call, store, session);
  const wizard = new Wizard(store, session, { review: false, single: true });
  let outcome = await wizard.send(reply, showProgress);
  const messages = [...outcome.messages];
  // Nobody is there to ask, so a question that the change has raised takes its ★ and is shown.
  if (outcome.result === 'open' && !steps.some(({ type }) => type === 'skip')) {
    outcome = await wizard.send('accept');
    messages.push(...outcome.messages);
  }
  const sheet = sheetIn(wizard.session);
  const raised = sheet.items.filter(
    ({ question, answer }) => known.size > 0 && !known.has(question.key) && answer?.by === 'default',
  );
  for (const message of messages) tell(message);
  if (isComplete(sheet) && raised.length > 0) {
    tell(
      `These questions are new and took their ★. Change one with: mission-tasks revise ${call.args['feature-or-file']} "${raised[0]?.number}: b"\n`,
    );
    for (const { number, question, answer } of raised) tell(questionText(number, question, answer));
  }
  printOutcome(call, outcome.result === 'stopped' ? 'open' : outcome.result, wizard.session, wizard.report);
}
