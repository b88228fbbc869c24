import { isFinished, isUnfinished } from '../documents/feature.js';
import { describeProblem } from '../documents/files.js';
import { Failure } from '../failure.js';
import { featureIn, loadProject, nextFeature, sessionFor } from '../workflow/session.js';
import { tell } from '../workspace/console.js';
import type { Call } from './call.js';
import { glyphsFor } from './conversation.js';
import { targetOf } from './opening.js';
import { roundJson, roundText } from './question-output.js';

export function questions(call: Call): void {
  const { store, id } = targetOf(call);
  const project = loadProject(store);
  const { mission } = project;
  if (call.has('all') && id) throw call.misuse('Give either a feature or --all.');
  const one = featureIn(mission, id) ?? nextFeature(mission);
  const features = call.has('all') ? mission.features.filter(isUnfinished) : one ? [one] : [];
  const blocked = features.flatMap((feature) => (feature.blocked ? [describeProblem(feature.blocked)] : []));
  if (blocked[0] && !call.has('all')) throw new Failure(blocked[0]);
  for (const problem of blocked) tell(problem);
  const rounds = features
    .filter((feature) => !feature.blocked)
    .map((feature) => {
      const [session, whole] = [sessionFor(project, feature), call.has('preview') || isFinished(feature)];
      return call.has('json') ? roundJson(session, whole) : roundText(session, whole);
    });
  call.result(
    call.has('all') ? rounds : (rounds[0] ?? null),
    call.has('json') ? '' : glyphsFor(call, rounds.join('\n') || 'No feature is waiting.'),
  );
}
