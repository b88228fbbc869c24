import { findCriterion } from '../brief/criteria.js';
import { evidenceTypes, stored } from '../brief/evidence.js';
import { findGate } from '../brief/gates.js';
import { oneLine } from '../documents/escape.js';
import { assertionKey, nextId } from '../documents/ids.js';
import { clip } from '../documents/prose.js';
import { evidenceRecords } from '../documents/records.js';
import { Failure } from '../failure.js';
import { readInput } from '../workspace/console.js';
import { attachment } from '../workspace/folders.js';
import type { Call } from './call.js';
import { changeMission, missionFor, storeFor } from './opening.js';

export async function add(call: Call): Promise<void> {
  const type = call.oneOf('type of evidence', call.text('type'), evidenceTypes);
  const [named, gateId, negative] = [call.need('ac'), call.text('gate'), call.has('negative')];
  const path = type === 'file' || type === 'screenshot' ? call.need('file') : call.text('file');
  const given = call.text('text') === '-' ? await readInput('-') : call.text('text');
  const url = type === 'url' ? (call.text('url') ?? given) : undefined;
  if (type === 'url' && !/^https?:\/\/\S+$/i.test(url ?? ''))
    throw call.misuse('Evidence of type url needs --url with an http or https address.');
  const store = storeFor(call);
  const attached = path ? attachment(store, path) : undefined;
  changeMission(
    call,
    (mission) => {
      const criterion = findCriterion(mission, named).id;
      const { task, gate } = gateId ? findGate(mission, gateId) : {};
      if (task && !task.feature.assertions.some(({ id }) => id === criterion))
        throw new Failure(`${task.feature.id} does not cover ${criterion}, so its gate cannot be evidence for it.`);
      const fromGate =
        type === 'command_output' && !given && !attached && gate?.verdict?.output !== undefined
          ? gate.verdict
          : undefined;
      if (fromGate && gate?.state !== (negative ? 'fail' : 'pass'))
        throw new Failure(
          `The last run of ${gate?.id} is ${gate?.state}, so it is no ${negative ? 'negative' : 'positive'} evidence. Run it again.`,
        );
      const text = url ?? given ?? (fromGate && (fromGate.output || fromGate.note));
      if (!text?.trim() && !attached)
        throw call.misuse(
          `Evidence of type ${type} needs --text or --file${type === 'command_output' ? ', or a --gate that has been run' : ''}.`,
        );
      const kept = text ? stored(mission.files, text) : undefined;
      if (kept?.file && attached) throw call.misuse('Give a long text or a file, not both.');
      const { evidence } = evidenceRecords.read(mission.files);
      const file = attached?.path ?? kept?.file ?? fromGate?.outputFile;
      const row = {
        id: nextId(
          'E-',
          evidence.map(({ id }) => id),
          1,
        ),
        criterion,
        type,
        negative,
        gate: gate?.id,
        text: kept?.text,
        file,
        at: store.now(),
      };
      attached?.copy();
      return {
        edits: [
          ...(kept?.edits ?? []),
          evidenceRecords.change(mission.files, () => ({ evidence: [...evidence, row] })),
        ],
        json: row,
        text: `Recorded ${row.id} ${negative ? 'against' : 'for'} ${criterion}${file ? `, in ${file}` : ''}.`,
      };
    },
    store,
  );
}

export function list(call: Call): void {
  const mission = missionFor(call);
  const only = call.text('ac') && findCriterion(mission, call.need('ac')).id;
  const rows = evidenceRecords
    .read(mission.files)
    .evidence.filter(({ criterion }) => !only || assertionKey(criterion) === assertionKey(only));
  const lines = rows.map(
    ({ id, criterion, type, negative, gate, text, file }) =>
      `${id}  ${criterion}  ${negative ? 'against' : 'for    '}  ${type}${gate ? ` (${gate})` : ''}  ${file ?? clip(oneLine(text ?? ''), 70)}`,
  );
  call.result(rows, lines.length > 0 ? lines : 'No evidence yet. Record some with "mission-tasks evidence add".');
}
