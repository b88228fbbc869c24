import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Edit, Files } from '../documents/files.js';
import type { Address } from '../documents/mission.js';
import { stateFolder } from '../documents/progress.js';
import { Failure } from '../failure.js';
import { confined, explained, snapshot } from './disk.js';
import { commit, hasJournal, type Place, recover } from './journal.js';
import { withLock } from './lock.js';

export interface Change<Result> {
  readonly edits: readonly Edit[];
  readonly result: Result;
}

/** One mission, or one loose spec, and the only way to change it. */
export interface Store extends Place {
  readonly address: Address;
  /** What a person should know about how it was found. */
  readonly notices: readonly string[];
  files(): Files;
  /** Makes all the edits, or none if a file is no longer as they expect. */
  tryCommit(edits: readonly Edit[]): boolean;
  /** Plans a change from the files as they are and makes it, planning again if they change meanwhile. */
  change<Result>(plan: (files: Files) => Change<Result>): Result;
  now(): string;
}

const attempts = 5;

function locked<Result>(place: Place, work: (renew: () => void) => Result): Result {
  try {
    const state = confined(place.root, join(place.folder, stateFolder));
    const ignore = confined(place.root, join(state, '.gitignore'));
    mkdirSync(state, { recursive: true });
    if (!statSync(ignore, { throwIfNoEntry: false })?.size) writeFileSync(ignore, '*\n');
    return withLock(confined(place.root, join(state, 'lock')), work);
  } catch (error) {
    throw explained(error, 'written', join(place.folder, stateFolder));
  }
}

const recoveries = {
  finished: 'An interrupted write was finished.',
  'taken-back': 'An interrupted write was not finished, because its files have changed since. Your answers are kept.',
};

export function openStore(place: Place, address: Address): Store {
  const recovered = hasJournal(place) ? locked(place, () => recover(place)) : undefined;
  const files = () => snapshot(place.folder);
  const tryCommit = (edits: readonly Edit[]) =>
    edits.every(({ before, after }) => before === after) ||
    locked(place, (renew) => {
      recover(place);
      return !commit(place, edits, renew);
    });
  return {
    ...place,
    address,
    notices: recovered ? [recoveries[recovered]] : [],
    files,
    tryCommit,
    change(plan) {
      // The first plan is made without the lock, so that a refused command leaves no trace.
      const first = plan(files());
      if (tryCommit(first.edits)) return first.result;
      return locked(place, (renew) => {
        recover(place);
        let stale: string | undefined;
        for (let attempt = 0; attempt < attempts; attempt++) {
          const { edits, result } = plan(files());
          renew();
          stale = commit(place, edits, renew);
          if (!stale) return result;
        }
        throw new Failure(`${stale} keeps changing, so nothing was written. Try again when the other writer is done.`);
      });
    },
    now: () => new Date().toISOString().replace(/\.\d+/, ''),
  };
}
