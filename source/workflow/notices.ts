import { describeProblem } from '../documents/files.js';
import type { Mission } from '../documents/mission.js';
import { listOf } from '../documents/prose.js';
import { isClarificationTag } from '../documents/tags.js';
import { hasForeignMarker, markerPath } from './marker.js';

export const untagged = ({ features }: Mission) =>
  features.filter(({ entry, state }) => state === 'clarified' && entry && !entry.tags.some(isClarificationTag));

/** One line for each thing that a person should know, none of which stops the work. */
export function noticesFor(mission: Mission): string[] {
  if (mission.looseSpec) return [];
  const { files } = mission;
  const lacking = [
    ...(files.list('.').some((name) => name === 'APPROVED' || name === 'PAUSED') ? [] : ['APPROVED']),
    ...(files.list('connections').includes('VERIFIED') ? [] : ['connections/VERIFIED']),
  ];
  const bare = untagged(mission).map(({ id }) => id);
  return [
    ...(hasForeignMarker(files) ? [`${markerPath} was left by another tool; the questions are asked as usual.`] : []),
    ...mission.problems.map(describeProblem),
    ...(bare.length > 0
      ? [
          `${listOf(bare)}: clarified, but not tagged in ${mission.plan.file}. Restore with: mission-tasks plan restore-tags`,
        ]
      : []),
    ...(lacking.length > 0 ? [`No ${lacking.join(' or ')} file yet. Only tools that run the plan need that.`] : []),
  ];
}
