import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  mkdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import * as z from 'zod/mini';
import { digest } from '../documents/digest.js';
import type { Edit } from '../documents/files.js';
import { stateFolder } from '../documents/progress.js';
import { readRecord, recordText } from '../documents/record.js';
import { Failure } from '../failure.js';
import { confined, explained, readText, removeFile, sizeLimitOf, snapshot, tooLarge } from './disk.js';

export interface Place {
  /** Nothing is written outside this folder. */
  readonly root: string;
  /** The folder that the paths of edits start from. */
  readonly folder: string;
}

const journalPath = `${stateFolder}/journal.json`;
const version = z.nullable(z.string());
const schema = z.object({ entries: z.array(z.object({ path: z.string(), before: version, after: version })) });

/** One file of a change, with digests of its content before and after. */
type Entry = z.infer<typeof schema>['entries'][number];

const digestOf = (text: string | null | undefined) => (typeof text === 'string' ? digest(text) : null);
const target = ({ root, folder }: Place, path: string) => confined(root, join(folder, path));
const staging = (place: Place) => target(place, `${stateFolder}/staged`);

function currentText({ folder }: Place, path: string): string | null | undefined {
  try {
    return readText(join(folder, path), path, sizeLimitOf(path)) ?? null;
  } catch (error) {
    // A file that we can no longer read is not one that we expect.
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

function holds(place: Place, path: string, expected: string | null): boolean {
  const text = currentText(place, path);
  return text !== undefined && digestOf(text) === expected;
}

function move(from: string | null, to: string): void {
  if (from === null) {
    rmSync(to, { force: true });
  } else {
    mkdirSync(dirname(to), { recursive: true });
    renameSync(from, to);
  }
}

/** Puts back what has landed. It only renames, so it works on a full disk. */
function rollBack(place: Place, entries: readonly Entry[]): void {
  const staged = staging(place);
  for (const [index, { path, before, after }] of [...entries.entries()].reverse()) {
    const old = join(staged, `${index}.old`);
    const landed = after === null || !existsSync(join(staged, `${index}.new`));
    if (landed && holds(place, path, after) && (before === null || existsSync(old)))
      move(before && old, target(place, path));
  }
}

function clear(place: Place): void {
  rmSync(target(place, journalPath), { force: true });
  rmSync(staging(place), { recursive: true, force: true });
}

export const hasJournal = ({ folder }: Place) => existsSync(join(folder, journalPath));

/**
 * Deals with a change that a dead run left half made. It is finished if the files are as that run left them, and
 * otherwise taken back. Either way only content that the journal expects is replaced.
 */
export function recover(place: Place): 'finished' | 'taken-back' | undefined {
  const entries = hasJournal(place) && readRecord(snapshot(place.folder), journalPath, schema)?.entries;
  if (!entries) return undefined;
  const staged = staging(place);
  const steps = entries.map((entry, index) => {
    const from = entry.after && join(staged, `${index}.new`);
    return {
      ...entry,
      from,
      waiting: from ? existsSync(from) : true,
      unchanged: holds(place, entry.path, entry.before),
    };
  });
  // Once every write has landed, what happened to the files afterwards is someone else's doing.
  const writing = steps.some(({ from, waiting }) => from && waiting);
  const reverted = steps.some(({ waiting, unchanged }) => !waiting && unchanged);
  const blocked = steps.some(({ from, waiting, unchanged }) => from && waiting && !unchanged);
  const canFinish = !reverted && !blocked;
  if (canFinish) {
    for (const { from, path, waiting, unchanged } of steps) if (waiting && unchanged) move(from, target(place, path));
  } else if (writing) {
    rollBack(place, entries);
  }
  clear(place);
  return canFinish ? 'finished' : 'taken-back';
}

/** One of our own records needs no journal, and it is written on every key. */
function replaceOwn(place: Place, path: string, text: string): void {
  if (Buffer.byteLength(text) > sizeLimitOf(path)) throw tooLarge(`With this change, ${path}`, sizeLimitOf(path));
  const next = join(target(place, stateFolder), 'next');
  try {
    removeFile(next);
    writeFileSync(next, text, { flag: 'wx' });
    move(next, target(place, path));
  } catch (error) {
    removeFile(next);
    throw explained(error, 'written', path);
  }
}

/** Makes all the edits or none, in their order. Returns the path of a file that is no longer as its edit expects. */
export function commit(place: Place, edits: readonly Edit[], renew: () => void): string | undefined {
  const stale = edits.find(({ path, before }) => currentText(place, path) !== before);
  const changes = edits.filter(({ before, after }) => before !== after);
  if (stale || changes.length === 0) return stale?.path;
  const [only] = changes;
  if (changes.length === 1 && only?.after && only.path.startsWith(stateFolder))
    return void replaceOwn(place, only.path, only.after);
  const targets = changes.map(({ path }) => target(place, path));
  const entries = changes.map(({ path, before, after }) => ({
    path,
    before: digestOf(before),
    after: digestOf(after),
  }));
  const staged = staging(place);
  let name = stateFolder;
  try {
    rmSync(staged, { recursive: true, force: true });
    mkdirSync(staged);
    for (const [index, { path, before, after }] of changes.entries()) {
      name = path;
      if (Buffer.byteLength(after ?? '') > sizeLimitOf(path))
        throw tooLarge(`With this change, ${path}`, sizeLimitOf(path));
      const real = targets[index] ?? '';
      if (before !== null) accessSync(real, constants.W_OK);
      for (const [suffix, text] of Object.entries({ new: after, old: changes.length > 1 ? before : null })) {
        if (text === null) continue;
        const file = join(staged, `${index}.${suffix}`);
        // What replaces a person's file must be on the disk before the rename is.
        writeFileSync(file, text, { flush: suffix === 'new' && before !== null && !path.startsWith(stateFolder) });
        if (before !== null) chmodSync(file, statSync(real).mode);
      }
      if (index % 50 === 49) renew();
    }
    if (changes.length > 1) {
      writeFileSync(join(staged, 'journal'), recordText({ entries }));
      renameSync(join(staged, 'journal'), target(place, journalPath));
    }
    for (const [index, { path, before, after }] of changes.entries()) {
      name = path;
      // Other agents ignore our lock, and staging a large change takes a while.
      if (changes.length > 1 && currentText(place, path) !== before) {
        rollBack(place, entries.slice(0, index));
        clear(place);
        return path;
      }
      move(after === null ? null : join(staged, `${index}.new`), targets[index] ?? '');
    }
  } catch (error) {
    if (hasJournal(place)) rollBack(place, entries);
    clear(place);
    throw explained(error, 'written', name);
  }
  clear(place);
  return undefined;
}
