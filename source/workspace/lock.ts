import { mkdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { fingerprint } from '../documents/digest.js';
import { Failure } from '../failure.js';
import { codeOf, listFolder, removeFile } from './disk.js';

/** A holder renews its claim as it works, so one this old is dead even if its process id is in use again. */
const staleAfter = 15_000;
const patience = 45_000;
const machine = fingerprint(hostname());

/** A claim that has just been withdrawn counts as live: its owner may file it again at any moment. */
function isDead(folder: string, name: string): boolean {
  const modified = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs;
  if (modified === undefined) return false;
  if (Math.abs(Date.now() - modified) > staleAfter) return true;
  const [host, pid] = name.split('-');
  try {
    return host === machine && !process.kill(Number(pid), 0);
  } catch (error) {
    return codeOf(error) !== 'EPERM';
  }
}

const sleep = (milliseconds: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);

/**
 * Runs `work` while no other run holds the lock. Each run files a claim under its own name and holds the lock when
 * that is the only live one, so clearing a dead run's claim can never remove a live one.
 */
export function withLock<Result>(folder: string, work: (renew: () => void) => Result): Result {
  const own = `${machine}-${process.pid}`;
  const claim = join(folder, own);
  mkdirSync(folder, { recursive: true });
  for (const started = Date.now(); Date.now() - started < patience; sleep(5 + Math.random() * 40)) {
    removeFile(claim);
    writeFileSync(claim, '', { flag: 'wx' });
    try {
      const others = listFolder(folder).filter((name) => name !== own);
      if (!others.every((name) => isDead(folder, name))) continue;
      for (const name of others) rmSync(join(folder, name), { force: true });
      return work(() => utimesSync(claim, new Date(), new Date()));
    } finally {
      removeFile(claim);
    }
  }
  throw new Failure(
    'Another mission-tasks run has been writing to this mission for a long time. Try again when it ends.',
  );
}
