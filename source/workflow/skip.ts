import { type Feature, isFinished, isSetAside, isUnfinished } from '../documents/feature.js';
import { edit } from '../documents/files.js';
import { findFeature } from '../documents/mission.js';
import { withOwnTags } from '../documents/own-sections.js';
import { listOf } from '../documents/prose.js';
import { Failure } from '../failure.js';
import type { Store } from '../workspace/store.js';
import { loadMission } from './session.js';
import { assertWritable, tagEdits } from './writing.js';

/** Tags a feature as skipped. Its saved answers stay. */
export function skipFeature(store: Store, id: string): { feature: Feature; message: string } {
  return store.change((files) => {
    const mission = loadMission(store, files);
    if (mission.looseSpec)
      throw new Failure('A loose spec has no plan to be skipped in. Type stop to leave it for later.');
    const feature = findFeature(mission, id);
    assertWritable(mission, feature.entry ? undefined : feature);
    if (isFinished(feature))
      throw new Failure(
        `${feature.id} is finished, so it cannot be skipped. "mission-tasks undo" takes back the last one.`,
      );
    const waiting = mission.features.filter((other) => isUnfinished(other) && other.dependsOn.includes(feature.id));
    const blocked = waiting.length > 0 ? ` Waiting on it: ${listOf(waiting.map((other) => other.id))}.` : '';
    const edits = feature.entry
      ? tagEdits(mission, { [feature.id]: '[SKIPPED]' })
      : [edit(files, feature.specPath, withOwnTags(files.read(feature.specPath) ?? '', '[SKIPPED]'))];
    return {
      edits: isSetAside(feature) ? [] : edits,
      result: { feature, message: `Skipped ${feature.id}.${blocked}` },
    };
  });
}
