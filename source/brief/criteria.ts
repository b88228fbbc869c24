import type { Criterion } from '../documents/contract.js';
import { withCriterion, withoutCriterion, withWording } from '../documents/contract-writer.js';
import { describeProblem, type Edit, edit } from '../documents/files.js';
import { assertionIdPattern, assertionKey, nextId, prefixOf } from '../documents/ids.js';
import type { Mission } from '../documents/mission.js';
import { criteriaRecords } from '../documents/records.js';
import { Failure, UsageFailure } from '../failure.js';
import { planStatusOf } from './lifecycle.js';

export interface Wish {
  readonly evidenceType?: string;
  readonly evidenceShape?: string;
}

function contractText({ files, contract, problems }: Mission): string {
  const conflict = problems.find(({ kind, file }) => kind === 'conflict' && file === contract.file);
  if (conflict) throw new Failure(describeProblem(conflict));
  return files.read(contract.file) ?? '';
}

export function findCriterion({ contract, id: mission }: Mission, id: string): Criterion {
  const criterion = contract.criteria.get(assertionKey(id));
  if (criterion && !criterion.withdrawn) return criterion;
  throw new Failure(
    `${criterion ? `${criterion.id} has been withdrawn` : `${mission} has no criterion ${id}`}. "mission-tasks brief show" lists its criteria.`,
  );
}

export const wishEdits = ({ files }: Mission, id: string, wish: Wish): Edit[] =>
  wish.evidenceType || wish.evidenceShape
    ? [
        criteriaRecords.change(files, ({ wanted }) => ({
          wanted: [
            ...wanted.filter((old) => old.id !== id),
            {
              ...wanted.find((old) => old.id === id),
              ...Object.fromEntries(Object.entries(wish).filter(([, value]) => value)),
              id,
            },
          ],
        })),
      ]
    : [];

export function addCriterion(mission: Mission, wording: string, given?: string, wish: Wish = {}) {
  const { contract, files, features } = mission;
  if (given && !new RegExp(`^${assertionIdPattern}$`).test(given))
    throw new UsageFailure(`"${given}" is not a criterion id. Write it like AC-1, or leave --id out.`);
  const used = [...contract.criteria.values(), ...criteriaRecords.read(files).history].map(({ id }) => id);
  if (given && used.some((id) => assertionKey(id) === assertionKey(given))) {
    throw new Failure(`${given} is or was in use, and ids are never reused. Leave --id out to get the next one.`);
  }
  const prefix = prefixOf([...contract.criteria.values()].at(-1)?.id ?? used.at(-1) ?? 'AS-');
  const cited = features.flatMap(({ assertions }) => assertions.map(({ id }) => id));
  const id =
    given?.replace(/^[a-z]+/i, (letters) => letters.toUpperCase()) ??
    nextId(
      `${prefix}-`,
      [...used, ...cited].filter((other) => prefixOf(other) === prefix),
      3,
    );
  return {
    id,
    edits: [
      edit(files, contract.file, withCriterion(contractText(mission), contract, id, wording)),
      ...wishEdits(mission, id, wish),
    ],
  };
}

const historyEdit = ({ files }: Mission, { id, text }: Criterion, event: 'edited' | 'removed', at: string) =>
  criteriaRecords.change(files, ({ history }) => ({ history: [...history, { id, text, event, at }] }));

export function rewordCriterion(mission: Mission, criterion: Criterion, wording: string, at: string): Edit[] {
  if (wording === criterion.text) return [];
  return [
    historyEdit(mission, criterion, 'edited', at),
    edit(mission.files, mission.contract.file, withWording(contractText(mission), criterion, wording)),
  ];
}

export function removeCriterion(mission: Mission, criterion: Criterion, at: string): Edit[] {
  if (['active', 'paused'].includes(planStatusOf(mission))) {
    throw new Failure(
      `${criterion.id} cannot be removed while the plan is approved. Reword it with "brief ac edit", or run "plan set-status draft" first.`,
    );
  }
  return [
    historyEdit(mission, criterion, 'removed', at),
    edit(mission.files, mission.contract.file, withoutCriterion(contractText(mission), criterion)),
  ];
}
