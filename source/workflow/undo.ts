import { digest } from '../documents/digest.js';
import { edit } from '../documents/files.js';
import { featureKey } from '../documents/ids.js';
import { stateFolder } from '../documents/progress.js';
import { lastStep } from '../documents/undo-record.js';
import { Failure } from '../failure.js';
import type { Store } from '../workspace/store.js';
import { endEdits } from './marker.js';
import { loadMission } from './session.js';
import { assertWritable, tagEdits } from './writing.js';

export interface Undone {
  readonly undone: readonly string[];
  /** Those of them that stay finished, since only a revision was taken back. */
  readonly revised: readonly string[];
  readonly left: readonly { readonly feature: string; readonly reason: string }[];
}

/** Takes back the last finished feature or bulk accept. A feature that anyone has touched since is left whole. */
export function undoLast(store: Store): Undone {
  return store.change((files) => {
    const step = lastStep(files);
    if (step.features.length === 0)
      throw new Failure('There is nothing to undo. To change a finished feature, run: mission-tasks revise <id>');
    const mission = loadMission(store, files);
    assertWritable(mission);
    const features = new Map(mission.features.map((feature) => [featureKey(feature.id), feature]));
    const checked = step.features.map((record) => {
      const feature = features.get(featureKey(record.id));
      const changed = record.files.find(({ path, after }) => {
        const text = files.read(path);
        // Answers that were saved since are kept, and are no reason to stop.
        return !path.startsWith(stateFolder) && (text === undefined ? null : digest(text)) !== after;
      });
      const retagged = feature?.entry && !feature.tags.some(({ name }) => `[${name}]` === record.tag[1]);
      const begun =
        record.tag[0] === null && feature?.tags.some(({ name }) => name === 'COMPLETE' || name === 'IN-PROGRESS');
      const file = changed && `${changed.path} has changed since`;
      return { record, reason: file ?? (retagged || begun ? 'its tag has changed since' : undefined) };
    });
    const undone = checked.flatMap(({ record, reason }) => (reason ? [] : [record]));
    return {
      // The tags go first, so that no other tool relies on a file that is about to go.
      edits: [
        ...tagEdits(mission, Object.fromEntries(undone.map(({ id, tag }) => [id, tag[0]]))),
        ...undone.flatMap((record) =>
          record.files.map(({ path, before }) =>
            edit(files, path, (path.startsWith(stateFolder) && files.read(path)) || before),
          ),
        ),
        ...step.edits,
        ...endEdits(files),
      ],
      result: {
        undone: undone.map(({ id }) => id),
        revised: undone.filter(({ tag: [before] }) => before?.includes('CLARIFIED')).map(({ id }) => id),
        left: checked.flatMap(({ record, reason }) => (reason ? [{ feature: record.id, reason }] : [])),
      },
    };
  });
}
