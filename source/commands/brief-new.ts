import { vagueAdvice } from '../brief/marks.js';
import { surfaceTypes } from '../documents/description.js';
import { oneLine, unescapeText } from '../documents/escape.js';
import { briefingScene } from '../screens/briefing-scene.js';
import { Briefing, startMission } from '../workflow/briefing.js';
import { loadMission } from '../workflow/session.js';
import { tell } from '../workspace/console.js';
import { rootOf } from '../workspace/locate.js';
import type { Call } from './call.js';
import { converse, showScreen, wantsScreen } from './conversation.js';

const nextSteps = (id: string, isCurrent: boolean) => [
  !isCurrent && `Another mission is current. Switch with: mission-tasks brief use ${id}`,
  'Next: add criteria with "brief ac add" and tasks with "task add", then run "mission-tasks".',
];

function headless(call: Call, root: string, surface: string | undefined): void {
  const criteria = call.texts('ac').map(oneLine);
  const fields = {
    title: oneLine(call.need('title')),
    surface_type: surface,
    description: call.text('description'),
    objective: call.text('objective'),
    context: call.text('context'),
    approach: call.text('approach'),
    out_of_scope: call.text('out-of-scope'),
  };
  const status = call.oneOf('status for a new brief', call.text('status') ?? 'draft', ['draft', 'open']);
  const brief = {
    fields,
    status,
    criteria,
    stack: call.text('stack'),
    roles: call.text('roles'),
    testCommand: call.text('test-command'),
  };
  const { id, isCurrent } = startMission(root, brief, call.has('use'));
  for (const advice of criteria.flatMap(vagueAdvice)) tell(advice);
  call.result({ id, slug: id, title: fields.title, status, current: isCurrent }, [
    `Created missions/${id}.`,
    ...nextSteps(id, isCurrent),
  ]);
}

function plainPrompt(briefing: Briefing): string {
  const { topic, question, hint, suggestion } = briefing.prompt;
  return [
    topic === 'confirm' && unescapeText(briefing.text),
    question,
    `  ${hint}`,
    suggestion && `  An empty line takes: ${suggestion}`,
  ]
    .filter(Boolean)
    .join('\n');
}

export async function briefNew(call: Call): Promise<void> {
  const root = rootOf(call.where);
  const surface = call.text('surface-type') && call.oneOf('surface type', call.text('surface-type'), surfaceTypes);
  if (call.has('headless')) return headless(call, root, surface);
  if (call.has('fresh')) Briefing.discard(root);
  const flags = {
    title: 'title',
    problem: 'objective',
    constraints: 'context',
    approach: 'approach',
    description: 'description',
    scope: 'out-of-scope',
    stack: 'stack',
    roles: 'roles',
    tests: 'test-command',
  };
  const given = Object.entries(flags).flatMap(([topic, flag]) =>
    call.given(flag) === undefined ? [] : [[topic, call.text(flag) ?? '']],
  );
  const answers = { ...Object.fromEntries(given), ...(surface && { surface }) };
  const briefing = new Briefing(
    root,
    { answers, criteria: call.texts('ac').map((text) => ({ text: oneLine(text) })) },
    call.has('use'),
  );
  if (wantsScreen(call)) {
    process.on(
      'exit',
      (code) =>
        code === 130 && !briefing.store && tell('What you said is saved. Run "mission-tasks brief new" to go on.'),
    );
    await showScreen(call, briefingScene(briefing), briefing.resumed ? 'Going on where you stopped.' : undefined);
  } else {
    await converse(call, briefing, () => plainPrompt(briefing));
  }
  const { store } = briefing;
  if (!store)
    return call.result(
      { id: null, next: briefing.prompt },
      'No mission yet. What you said is saved: run "mission-tasks brief new" to go on, or add --headless to use flags alone.',
    );
  const { id, features } = loadMission(store);
  if (features.length === 0 || briefing.stopped || !briefing.ended || call.has('json')) {
    return call.result({ id, slug: id }, [
      `Created missions/${id}.`,
      features.length === 0
        ? 'Next: add a task with "mission-tasks task add".'
        : 'Next: run "mission-tasks" to clarify its tasks.',
    ]);
  }
  tell(`Created missions/${id}.`);
  await (await import('./wizard.js')).clarifyIn(
    call,
    store,
    undefined,
    'The brief is saved. Now its tasks: Enter takes ★, and "accept" finishes one.',
  );
}
