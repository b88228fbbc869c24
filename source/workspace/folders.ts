import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { digest, fingerprint } from '../documents/digest.js';
import type { Edit } from '../documents/files.js';
import { limits } from '../documents/limits.js';
import { Failure } from '../failure.js';
import { confined, explained, listFolder, readBytes } from './disk.js';
import type { Store } from './store.js';

function writing<Result>(name: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw explained(error, 'written', name);
  }
}

/** Fills a hidden folder and renames it, so that the folder appears whole or not at all. */
function appear(folder: string, fill: (staging: string) => void): void {
  writing(folder, () => {
    mkdirSync(dirname(folder), { recursive: true });
    const holder = mkdtempSync(join(dirname(folder), '.new-'));
    try {
      fill(join(holder, 'content'));
      renameSync(join(holder, 'content'), folder);
    } finally {
      rmSync(holder, { recursive: true, force: true });
    }
  });
}

export function assertFreeId(root: string, id: string): void {
  if (listFolder(join(root, 'missions')).some((name) => name.toLowerCase() === id)) {
    throw new Failure(
      `missions/${id} already exists. Choose another title, or change that brief with "mission-tasks brief edit ${id}".`,
    );
  }
}

export function createMission(root: string, id: string, edits: readonly Edit[]): void {
  assertFreeId(root, id);
  appear(confined(root, join(root, 'missions', id)), (staging) => {
    mkdirSync(staging);
    for (const { path, after } of edits) writeFileSync(join(staging, path), after ?? '');
  });
}

export const countFiles = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => !entry.isDirectory()).length;

/** The mission vanishes in one step. Where its folder is a link, only the link goes. */
export function removeMission({ root, folder }: Store): void {
  writing(folder, () => {
    const parent = confined(root, dirname(folder));
    const gone = join(parent, `.deleted-${basename(folder)}`);
    rmSync(gone, { recursive: true, force: true });
    renameSync(join(parent, basename(folder)), gone);
    rmSync(gone, { recursive: true, force: true });
  });
}

/** A file to be copied into the mission, named by its content so that a repeat or a clash does no harm. */
export function attachment(store: Store, source: string): { path: string; copy: () => void } {
  const bytes = readBytes(source, source, limits.evidenceBytes);
  if (!bytes) throw new Failure(`There is no file ${source}. Check the path.`);
  const name = basename(source)
    .replace(/[^\p{L}\p{N}._-]+/gu, '-')
    .slice(-60);
  const path = `records/evidence/${digest(bytes).slice(0, 12)}-${name}`;
  const target = confined(store.root, join(store.folder, path));
  return {
    path,
    copy: () => existsSync(target) || appear(target, (staging) => writeFileSync(staging, bytes, { flush: true })),
  };
}

/** Writes one file outside any mission. */
export function writeInRoot(root: string, path: string, text: string): void {
  appear(confined(root, join(root, path)), (staging) => writeFileSync(staging, text));
}

/** A scratch copy of the example mission, the same one each time. */
export function demoWorkspace(fresh: boolean): string {
  const { uid, username } = userInfo();
  const root = join(tmpdir(), `mission-tasks-demo-${fingerprint(username)}`);
  const stats = lstatSync(root, { throwIfNoEntry: false });
  if (stats && (!stats.isDirectory() || (uid >= 0 && stats.uid !== uid)))
    throw new Failure(`${root} is not a folder of yours. Remove it, then try again.`);
  const example = fileURLToPath(new URL('../missions', import.meta.url));
  if (fresh || !existsSync(join(root, 'missions', 'CURRENT'))) {
    writing(root, () => rmSync(root, { recursive: true, force: true }));
    appear(root, (staging) => cpSync(example, join(staging, 'missions'), { recursive: true }));
  }
  return root;
}
