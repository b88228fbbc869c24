import { join } from 'node:path';
import { featureKey, isFeatureId } from '../documents/ids.js';
import { filesByFeature, findFeature, readMission } from '../documents/mission.js';
import { readText } from '../workspace/disk.js';
import { openMission, rootOf } from '../workspace/locate.js';
import { isPath } from './arguments.js';
import type { Call } from './call.js';

/** The text that an id stands for: a task brief, a feature's spec or plan entry, or a mission's brief. */
export async function lookUp(call: Call, id: string | undefined): Promise<{ source: string; text: string }> {
  const listed = join('agent-artifacts', 'task-briefs', `${id}.md`);
  for (const source of id ? [id, join(call.where.workspace ?? '.', listed), join(rootOf(call.where), listed)] : []) {
    const text = source === id && !isPath(id) ? undefined : readText(source);
    if (text !== undefined) return { source, text };
  }
  const store = openMission({ ...call.where, ...(id && !isFeatureId(id) && { mission: id }) });
  // A spec is found by its name, without reading the rest of the mission.
  const [spec, twin] = filesByFeature(store.files(), 'features').get(featureKey(id ?? '')) ?? [];
  if (spec && !twin) return { source: spec, text: store.files().read(spec) ?? '' };
  const mission = readMission(store.files(), store.address);
  const { draftOf, renderBrief } = await import('./managing.js');
  if (!id || !isFeatureId(id)) return { source: `brief ${mission.id}`, text: renderBrief(mission) };
  const feature = findFeature(mission, id);
  return {
    source: feature.hasSpec ? feature.specPath : `${feature.id} (its plan entry)`,
    text: draftOf(mission, feature),
  };
}
