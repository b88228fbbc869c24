import { join } from 'node:path';
import { featureKey, isFeatureId } from '../documents/ids.js';
import { Failure } from '../failure.js';
import { dimensions, scoreTaskBrief } from '../rubric/score.js';
import { printJson, readInput, tell } from '../workspace/console.js';
import { readText } from '../workspace/disk.js';
import { isPath } from './arguments.js';
import type { Call } from './call.js';

async function resolve(call: Call): Promise<{ source: string; text: string }> {
  const id = call.args['id-or-file'];
  const path = call.text('brief') ?? (id && (id === '-' || /[/\\]|\.(?:md|markdown|txt)$/i.test(id)) ? id : undefined);
  if (path) return { source: path, text: await readInput(path) };
  const { openMission, rootOf } = await import('../workspace/locate.js');
  const listed = join('agent-artifacts', 'task-briefs', `${id}.md`);
  for (const source of id ? [id, join(call.where.workspace ?? '.', listed), join(rootOf(call.where), listed)] : []) {
    const text = source === id && !isPath(id) ? undefined : readText(source);
    if (text !== undefined) return { source, text };
  }
  const store = openMission({ ...call.where, ...(id && !isFeatureId(id) && { mission: id }) });
  const { filesByFeature, findFeature, readMission } = await import('../documents/mission.js');
  // A spec is found by its name, without reading the rest of the mission.
  const [spec, twin] = filesByFeature(store.files(), 'features').get(featureKey(id ?? '')) ?? [];
  if (spec && !twin) return { source: spec, text: store.files().read(spec) ?? '' };
  const mission = readMission(store.files(), store.address);
  if (!id || !isFeatureId(id))
    return { source: `brief ${mission.id}`, text: (await import('../brief/rendering.js')).renderBrief(mission) };
  const feature = findFeature(mission, id);
  const { draftOf } = await import('../workflow/writing.js');
  return {
    source: feature.hasSpec ? feature.specPath : `${feature.id} (its plan entry)`,
    text: draftOf(mission, feature),
  };
}

/** Advisory: it exits 0 even when it can only report an error. */
export async function score(call: Call): Promise<void> {
  try {
    const { source, text } = await resolve(call);
    const result = scoreTaskBrief(text);
    call.result({ ...result, source }, [
      `${source}: ${result.score} of 100, grade ${result.grade}`,
      ...result.breakdown.map(
        ({ dimension, points, max, met }, index) =>
          `  ${`${points}/${max}`.padStart(5)}  ${dimension}${met ? '' : `: ${dimensions[index]?.advice}`}`,
      ),
    ]);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    tell(error.message);
    if (call.has('json')) printJson({ error: error.message });
  }
}
