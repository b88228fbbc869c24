import {
  addCriterion,
  findCriterion,
  removeCriterion,
  rewordCriterion,
  type Wish,
  wishEdits,
} from '../brief/criteria.js';
import { evidenceTypes } from '../brief/evidence.js';
import { tasksOf } from '../brief/gates.js';
import { vagueAdvice } from '../brief/marks.js';
import { oneLine } from '../documents/escape.js';
import { inTurn } from '../documents/files.js';
import { limits } from '../documents/limits.js';
import type { Mission } from '../documents/mission.js';
import { listOf } from '../documents/prose.js';
import type { Call } from './call.js';
import { changeMission } from './opening.js';

const wishOf = (call: Call): Wish => ({
  evidenceType: call.text('evidence-type') && call.oneOf('type of evidence', call.text('evidence-type'), evidenceTypes),
  evidenceShape: call.text('evidence-shape'),
});

function wordingIn(call: Call): string {
  const wording = oneLine(call.need('description'));
  if (wording.length > limits.replyCharacters)
    throw call.misuse(`A criterion may have up to ${limits.replyCharacters} characters.`);
  return wording;
}

const covering = ({ features }: Mission, id: string) =>
  features.filter(({ assertions }) => assertions.some((assertion) => assertion.id === id));

export function add(call: Call): void {
  const [description, wish] = [wordingIn(call), wishOf(call)];
  changeMission(call, (mission) => {
    const { id, edits } = addCriterion(mission, description, call.text('id'), wish);
    return { edits, json: { id, description }, text: [`Added ${id}.`, ...vagueAdvice(description)] };
  });
}

export function reword(call: Call): void {
  const wish = wishOf(call);
  const given =
    (wish.evidenceType || wish.evidenceShape) && call.given('description') === undefined ? undefined : wordingIn(call);
  changeMission(call, (mission, store) => {
    const criterion = findCriterion(mission, call.need('id'));
    const description = given ?? criterion.text;
    const gates =
      description === criterion.text
        ? []
        : tasksOf(mission, covering(mission, criterion.id)).flatMap((task) => task.gates);
    const stale = gates.filter(({ verdict }) => verdict).map(({ id }) => id);
    return {
      edits: inTurn(mission.files, [
        () => rewordCriterion(mission, criterion, description, store.now()),
        (files) => wishEdits({ ...mission, files }, criterion.id, wish),
      ]),
      json: { id: criterion.id, description, previous: criterion.text, stale },
      text: [
        `Changed ${criterion.id}.`,
        stale.length > 0 && `These verdicts are now stale: ${listOf(stale, 12)}.`,
        ...vagueAdvice(description),
      ],
    };
  });
}

export function remove(call: Call): void {
  changeMission(call, (mission, store) => {
    const criterion = findCriterion(mission, call.need('id'));
    const orphans = covering(mission, criterion.id).map(({ id }) => id);
    return {
      edits: removeCriterion(mission, criterion, store.now()),
      json: { removed: criterion.id, stillCoveredBy: orphans },
      text: [
        `Removed ${criterion.id}. Its wording is kept in records/criteria.json.`,
        orphans.length > 0 && `Still named by ${listOf(orphans)}.`,
      ],
    };
  });
}
