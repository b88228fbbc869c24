import { tasksOf } from '../brief/gates.js';
import { assertMove, briefMoves, briefStatusOf, criteriaOf, storedStatus } from '../brief/lifecycle.js';
import { briefOf, renderBrief } from '../brief/rendering.js';
import {
  type Field,
  fieldNames,
  readDescription,
  surfaceTypes,
  withField,
  withFrontMatter,
} from '../documents/description.js';
import { unescapeText } from '../documents/escape.js';
import { edit, overlay, spelledAs } from '../documents/files.js';
import { listOf } from '../documents/prose.js';
import { Failure } from '../failure.js';
import { inTerminal } from '../workspace/console.js';
import { editInEditor } from '../workspace/processes.js';
import type { Call } from './call.js';
import { changeMission, missionFor, storeFor } from './opening.js';

export function show(call: Call): void {
  const mission = missionFor(call);
  // What would be read as structure stays escaped, so that this text scores as the brief does.
  const shown = () =>
    renderBrief(mission)
      .trimEnd()
      .replace(/(?<=[\p{L}\d:,.].*)&#\d+;/gu, (found) => (found === '&#60;' ? found : unescapeText(found)));
  call.result(call.has('json') ? briefOf(mission) : undefined, call.has('json') ? '' : shown());
}

function editByHand(call: Call): void {
  if (!inTerminal()) throw call.misuse('An editor needs a terminal. Without one, give --field and --content.');
  const store = storeFor(call);
  const files = store.files();
  const file = spelledAs(files, 'description.md');
  const edited = editInEditor(file, files.read(file) ?? '');
  const change = edit(files, file, edited.text);
  try {
    const { status } = readDescription(overlay(files, [change]));
    const before = storedStatus(files);
    if (before && status !== before) assertMove('brief', briefMoves, before, status ?? '');
    if (!store.tryCommit([change])) throw new Failure(`${file} changed while you were editing.`);
  } catch (error) {
    throw error instanceof Failure ? new Failure(`${error.message} Your text is in ${edited.path}.`) : error;
  }
  edited.discard();
  const changed = (change.before ?? '') !== change.after;
  call.result({ id: store.address.id, changed }, changed ? `Saved ${file}.` : 'Nothing changed.');
}

export function editBrief(call: Call): void {
  if (!call.has('headless') && call.given('field') === undefined && call.given('content') === undefined) {
    editByHand(call);
    return;
  }
  const field = call.oneOf(
    'field',
    call
      .text('field')
      ?.replaceAll('-', '_')
      .replace(/^constraints$/, 'context')
      .replace(/^problem$/, 'objective'),
    fieldNames,
  ) as Field;
  const given = field === 'title' ? call.need('content') : call.given('content');
  if (given === undefined) throw call.misuse('--content is missing.');
  const content = field === 'surface_type' ? call.oneOf('surface type', given, surfaceTypes) : given;
  changeMission(call, ({ files, id }) => {
    const { file, text, fields } = readDescription(files);
    return {
      edits: [edit(files, file, withField(text, field, content))],
      json: { id, field, content, previous: fields[field] },
      text: [`Set ${field} of ${id}.`, fields[field] !== '' && `It was: ${fields[field]}`],
    };
  });
}

export function setStatus(call: Call): void {
  const status = call.args.status?.toLowerCase() ?? '';
  changeMission(call, (mission) => {
    const description = readDescription(mission.files);
    const from = briefStatusOf(mission, description);
    // A status that the files only imply may be written down as it is.
    if (description.status || from !== status) assertMove('brief', briefMoves, from, status);
    const open =
      status === 'closed'
        ? criteriaOf(mission, tasksOf(mission))
            .filter(({ done }) => !done)
            .map(({ criterion }) => criterion.id)
        : [];
    return {
      edits: [edit(mission.files, description.file, withFrontMatter(description.text, 'status', status))],
      json: { id: mission.id, from, status, notDone: open },
      text: [
        `${mission.id} is now ${status}.`,
        open.length > 0 && `Not done: ${listOf(open)}. "brief verify" will report that.`,
      ],
    };
  });
}
