import { type Edit, edit } from '../documents/files.js';
import { featureKey } from '../documents/ids.js';
import type { Mission } from '../documents/mission.js';
import { withOwnTags } from '../documents/own-sections.js';
import { readPlan, withTags } from '../documents/plan.js';
import { listOf } from '../documents/prose.js';
import { planRecords } from '../documents/records.js';
import { isClarificationTag, type Tag } from '../documents/tags.js';
import { Failure } from '../failure.js';
import type { Task } from './gates.js';
import { writablePlan } from './tasks.js';

export const taskStatuses = ['pending', 'in-progress', 'done', 'skipped', 'deferred'];

const isWorkTag = (tag: Tag) => !isClarificationTag(tag);

/** A task's status lives in its tags, where other tools read it. */
export function statusEdits(mission: Mission, { feature, gates, changes }: Task, status: string): Edit[] {
  const { files } = mission;
  const { id, entry, tags } = feature;
  const doubted = gates.filter(({ state }) => state === 'fail' || state === 'stale');
  if (status === 'done' && doubted.length > 0) {
    throw new Failure(
      `${id} cannot be done while ${listOf(doubted.map((gate) => `${gate.id} is ${gate.state === 'fail' ? 'failing' : 'stale'}`))}. Judge again with "task gate run" or "task gate verdict".`,
    );
  }
  if (entry && (entry.ticked ? status !== 'done' : entry.struck)) {
    throw new Failure(
      `${mission.plan.file}:${entry.line.number}: ${id} is ${entry.ticked ? 'ticked off' : 'struck out'} there, which outranks a tag. Remove that mark first.`,
    );
  }
  const work = status === 'done' ? '[COMPLETE]' : status === 'in-progress' ? '[IN-PROGRESS]' : null;
  const wasAside = tags.some(({ name }) => name === 'SKIPPED' || name === 'DEFERRED');
  const restored = wasAside ? (feature.hasClarification ? '[CLARIFIED]' : null) : undefined;
  const standing = status === 'skipped' || status === 'deferred' ? `[${status.toUpperCase()}]` : restored;
  const isOwn = (task: string) => featureKey(task) === featureKey(id);
  const confirmation =
    status === 'done' && changes.length > 0
      ? [
          planRecords.change(files, (record) => ({
            changes: record.changes.map((change) =>
              changes.includes(change.id) && !change.redone?.some(isOwn)
                ? { ...change, redone: [...(change.redone ?? []), id] }
                : change,
            ),
          })),
        ]
      : [];
  if (!entry) {
    if (feature.blocked) throw new Failure(`${feature.blocked.file} ${feature.blocked.message}`);
    const kept = standing === undefined ? tags.find(isClarificationTag)?.raw : standing;
    return [
      edit(
        files,
        feature.specPath,
        withOwnTags(files.read(feature.specPath) ?? '', [kept, work].filter(Boolean).join(' ')),
      ),
      ...confirmation,
    ];
  }
  const plan = writablePlan(mission);
  const retagged =
    standing === undefined ? plan : readPlan(plan.file, withTags(plan, { [id]: standing }), mission.contract.prefixes);
  const isSame = entry.tags.some(({ name }) => `[${name}]` === work);
  return [
    edit(files, plan.file, isSame ? retagged.text : withTags(retagged, { [id]: work }, isWorkTag)),
    ...confirmation,
  ];
}
