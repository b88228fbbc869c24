import { basename } from 'node:path';
import type { Edit } from '../documents/files.js';
import { featureReferences, isFeatureId } from '../documents/ids.js';
import { type Mission, readMission } from '../documents/mission.js';
import { tell } from '../workspace/console.js';
import { missionAround, openLooseSpec, openMission } from '../workspace/locate.js';
import type { Store } from '../workspace/store.js';
import { isPath } from './arguments.js';
import type { Call } from './call.js';

function announced(store: Store): Store {
  for (const notice of store.notices) tell(notice);
  return store;
}

export const storeFor = (call: Call) => announced(openMission(call.where));

/** A feature of the mission, or a loose spec. The path of a mission's own spec names that feature. */
export function targetOf(call: Call, word = call.args['feature-or-file']): { store: Store; id?: string } {
  if (word === undefined || isFeatureId(word)) return { store: storeFor(call), id: word };
  if (!isPath(word)) throw call.misuse(`"${word}" is neither a feature id nor the path of a spec.`);
  const around = missionAround(word);
  const [named] = featureReferences(basename(word).split(/[-_. ]/)[0] ?? '');
  if (around && named) return { store: announced(openMission(around)), id: named.id };
  if (!/\.(?:md|markdown|mdx|txt)$/i.test(word)) throw call.misuse(`${word} is not a markdown file.`);
  return { store: announced(openLooseSpec(word, call.where)) };
}

export function missionFor(call: Call): Mission {
  const store = storeFor(call);
  return readMission(store.files(), store.address);
}

interface Planned {
  readonly edits: readonly Edit[];
  readonly json: unknown;
  readonly text: Parameters<Call['result']>[1];
}

/** Plans a change to the mission, makes it whole, and prints its result. */
export function changeMission(
  call: Call,
  plan: (mission: Mission, store: Store) => Planned,
  store = storeFor(call),
): void {
  const { json, text } = store.change((files) => {
    const planned = plan(readMission(files, store.address), store);
    return { edits: planned.edits, result: planned };
  });
  call.result(json, text);
}
