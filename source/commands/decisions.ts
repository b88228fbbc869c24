import { attentionFor } from '../brief/attention.js';
import { briefOf, decisionLine } from '../brief/rendering.js';
import { addDecision, readDecisions, sameDecision } from '../documents/decisions.js';
import { oneLine, unescapeText } from '../documents/escape.js';
import { isKind } from '../documents/feature.js';
import { overlay } from '../documents/files.js';
import { findFeature, type Mission } from '../documents/mission.js';
import { listOf } from '../documents/prose.js';
import { Failure } from '../failure.js';
import type { Call } from './call.js';
import { changeMission, missionFor } from './opening.js';

function scopeFrom(given: string, mission: Mission): string {
  const name = given.replace(/^(?:kind|milestone)\s+/i, '').toLowerCase();
  const milestone = mission.milestones.find(({ id }) => id.toLowerCase() === name);
  if (name === 'all') return name;
  if (isKind(name) || milestone) return milestone ? `milestone ${milestone.id}` : `kind ${name}`;
  return given
    .split(/[\s,]+/)
    .map((id) => findFeature(mission, id).id)
    .join(', ');
}

export function add(call: Call): void {
  const text = oneLine(call.need('text'));
  changeMission(call, (mission) => {
    const [replaced, scope] = [call.text('supersedes'), call.text('scope')];
    const old = replaced ? readDecisions(mission.files).find(({ id }) => sameDecision(id, replaced)) : undefined;
    if (replaced && !old)
      throw new Failure(`There is no decision ${replaced}. "mission-tasks brief decision list" shows them.`);
    if (old?.supersededBy)
      throw new Failure(`${old.id} was already replaced by ${old.supersededBy}. Supersede that one.`);
    // A replacement answers the same question, for the same features unless it says otherwise.
    const { id, supersedes, edit } = addDecision(mission.files, {
      title: old?.title ?? '',
      text,
      reason: call.text('rationale'),
      scope: scope ? scopeFrom(scope, mission) : (old?.scope ?? 'all'),
      question: old?.question,
      supersedes: old ? [old.id] : [],
    });
    const toRevise = attentionFor({ ...mission, files: overlay(mission.files, [edit]) })
      .filter(({ concerns }) => concerns.some(({ kind, detail }) => kind === 'decision-changed' && detail.includes(id)))
      .map(({ feature }) => feature.id);
    return {
      edits: [edit],
      json: { id, text, supersedes, toRevise },
      text: [
        `Recorded ${id}${old ? `, replacing ${old.id}` : ''}.`,
        toRevise.length > 0 &&
          `Clarified under the old one: ${listOf(toRevise, 20)}. For each, run: mission-tasks revise <id> accept`,
      ],
    };
  });
}

export function list(call: Call): void {
  const { decisions } = briefOf(missionFor(call));
  const group = (heading: string, replaced: boolean) => {
    const lines = decisions
      .filter(({ supersededBy }) => Boolean(supersededBy) === replaced)
      .map((decision) => unescapeText(decisionLine(decision)));
    return lines.length > 0 ? [heading, ...lines] : [];
  };
  call.result(
    decisions,
    decisions.length > 0
      ? [...group('Current', false), ...group('Replaced', true)]
      : 'No decisions yet. Make some with "mission-tasks decide".',
  );
}
