import { isUtf8 } from 'node:buffer';
import { lstatSync, readdirSync, readFileSync, realpathSync, statSync, unlinkSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import type { Files } from '../documents/files.js';
import { limits } from '../documents/limits.js';
import { Failure } from '../failure.js';

export const codeOf = (error: unknown) => (error as NodeJS.ErrnoException | undefined)?.code;

const isMissing = (error: unknown) => codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR';

const causes: Record<string, string> = {
  ENOSPC: 'the disk is full. Free some space',
  EDQUOT: 'the disk quota is used up. Free some space',
  EFBIG: 'the file is larger than this system allows. Raise the limit',
  EACCES: 'permission was denied. Check the permissions of the file and its folder',
  EPERM: 'permission was denied. Check the permissions of the file and its folder',
  EROFS: 'the file system is read-only. Make it writable',
};

/** A system error in words that a person can act on. */
export function explained(error: unknown, action: 'read' | 'written', name: string): unknown {
  const code = codeOf(error);
  if (!code) return error;
  return new Failure(
    `${name} cannot be ${action}: ${causes[code] ?? `the system said ${code}. Check the path`}, then try again.`,
  );
}

/** A byte-order mark stays in the text, so that a file which we append to keeps it. */
export function decode(bytes: Buffer, name: string): string {
  if (isUtf8(bytes) && !bytes.includes(0)) return bytes.toString();
  const cause = bytes.includes(0) ? ': it holds NUL bytes, as UTF-16 does' : '';
  throw new Failure(`${name} is not UTF-8 text${cause}. Save it as UTF-8, then try again.`);
}

export const tooLarge = (name: string, most: number) =>
  new Failure(`${name} is larger than the limit of ${most / 1024 / 1024} MB. Split or shorten it.`);

export function readBytes(path: string, name: string, most: number): Buffer | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) return undefined;
    if (stats.size > most) throw tooLarge(name, most);
    return readFileSync(path);
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw explained(error, 'read', name);
  }
}

/** A file's text, or nothing when there is no such file. `name` is what messages call it. */
export function readText(path: string, name = path, most: number = limits.fileBytes): string | undefined {
  const bytes = readBytes(path, name, most);
  return bytes && decode(bytes, name);
}

export function listFolder(path: string): string[] {
  try {
    return readdirSync(path).sort();
  } catch (error) {
    if (isMissing(error)) return [];
    throw explained(error, 'read', path);
  }
}

export function removeFile(path: string): void {
  if (lstatSync(path, { throwIfNoEntry: false })) unlinkSync(path);
}

export const isFolder = (path: string) => {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
};

/** Our own records grow with the mission, so they have a higher limit than its documents. */
export const sizeLimitOf = (path: string) => (path.endsWith('.json') ? limits.recordBytes : limits.fileBytes);

/** A folder as it is when each file is first read. What a change was planned from is then what it expects to find. */
export function snapshot(folder: string): Files {
  const texts = new Map<string, string | undefined>();
  const listings = new Map<string, string[]>();
  return {
    read(path) {
      if (!texts.has(path)) texts.set(path, readText(join(folder, path), path, sizeLimitOf(path)));
      return texts.get(path);
    },
    list(path) {
      const names = listings.get(path) ?? listFolder(join(folder, path));
      listings.set(path, names);
      return names;
    },
  };
}

/** Where a path really leads, through links, whether or not it exists yet. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if (!isMissing(error) || dirname(path) === path) throw explained(error, 'read', path);
    return join(realPath(dirname(path)), basename(path));
  }
}

export function isInside(root: string, path: string): boolean {
  const way = relative(root, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** The real path of a file that we are about to write, refused if that lies outside the workspace. */
export function confined(root: string, path: string): string {
  const real = realPath(path);
  if (isInside(realPath(root), real)) return real;
  throw new Failure(
    `${relative(root, path)} leads outside the workspace, to ${real}. Nothing is written there; replace the link with a real file or folder.`,
  );
}
