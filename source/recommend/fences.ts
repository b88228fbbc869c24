import { onceFor } from '../documents/memo.js';
import type { Subject } from '../questions/subject.js';
import type { Fact } from './facts.js';
import { isSettled } from './open-marks.js';
import type { Project } from './project.js';
import { shareCount, stemsOf } from './words.js';

/** "A reader cannot see another reader's loans or fines": who, and which records. */
const keepsApart =
  /^(?:an?|no|one) ([a-z]+(?: [a-z]+)?) (?:cannot|can never|can|never) [a-z, ]{3,40} (?:another|any other|(?:some|any)one else)(?: [a-z]+)?['’]s ([a-z, -]+)/i;

const fencesIn = onceFor(({ mission }: Project) =>
  mission.features.flatMap((feature) =>
    feature.assertions.flatMap(({ id, text, source }) => {
      const [, who = '', records = ''] = keepsApart.exec(text) ?? [];
      const forbids = /^no |\b(?:cannot|never)\b/i.test(text);
      if (!source || !records || !forbids || !isSettled(text)) return [];
      // Its id stays out of the fact: a spec names only the assertions that it covers.
      const fact: Fact = { text, source, sections: [], basis: 'spec', rank: 1 };
      return [
        { id, fact, who: stemsOf(who), records: stemsOf(records.split(/ (?:by|even|through|with|in|from) /)[0] ?? '') },
      ];
    }),
  ),
);

/** An assertion of another feature that keeps people out of each other's records of the sort that this one handles. */
export function fencesOf({ project, feature, titleStems, stems }: Subject): Fact[] {
  const isOnlyRole = project.roles.filter((role) => role !== 'visitor').length === 1;
  return fencesIn(project)
    .filter(
      ({ id, who, records }) =>
        shareCount(records, titleStems) > 0 &&
        (isOnlyRole || shareCount(who, stems) > 0) &&
        !feature.assertions.some((own) => own.id === id),
    )
    .slice(0, 1)
    .map(({ fact }) => fact);
}
