import { existsSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { clip, listOf } from '../documents/prose.js';
import { Failure } from '../failure.js';
import { isFolder, listFolder, readText } from './disk.js';
import { openStore, type Store } from './store.js';

export interface Where {
  readonly workspace?: string;
  readonly mission?: string;
}

export class NoMission extends Failure {}

const missionFiles = /^(?:plan\.md|features|description\.md|validation-contract\.md)$/i;

/** The ids of the missions under a root. */
export const missionsIn = (root: string) =>
  listFolder(join(root, 'missions')).filter(
    (name) =>
      !name.startsWith('.') &&
      name !== 'drafts' &&
      listFolder(join(root, 'missions', name)).some((file) => missionFiles.test(file)),
  );

const hasMissions = (folder: string) =>
  existsSync(join(folder, 'missions', 'CURRENT')) || missionsIn(folder).length > 0;

/** A folder and those above it, up to the top of its repository. */
function upwards(folder: string): string[] {
  const isTop = existsSync(join(folder, '.git')) || dirname(folder) === folder;
  return isTop ? [folder] : [folder, ...upwards(dirname(folder))];
}

const repositoryOf = (folder: string) => upwards(folder).find((above) => existsSync(join(above, '.git')));

function below(folder: string, depth: number): string[] {
  const children = listFolder(folder)
    .filter((name) => !/^\.|^(?:node_modules|vendor|dist|build|target|fixtures)$/.test(name))
    .map((name) => join(folder, name))
    .filter(isFolder);
  return children.flatMap((child) => (hasMissions(child) ? [child] : depth > 1 ? below(child, depth - 1) : []));
}

function startOf({ workspace }: Where): string {
  const start = resolve(workspace ?? '.');
  if (!isFolder(start))
    throw new Failure(`${workspace} is not a folder. Give --workspace the folder that holds missions/.`);
  return start;
}

/** The folder that holds `missions/`, or where that would be made. */
export function rootOf(where: Where): string {
  const start = startOf(where);
  const repository = repositoryOf(start);
  const climbs = !where.workspace || start.split(sep).slice(-2).includes('missions');
  const above = (climbs ? upwards(start) : [start]).find(hasMissions);
  // Outside a repository, the folders below may be unrelated projects.
  const top = where.workspace ? start : repository;
  const nested = above || !repository || !top ? [] : below(top, 2);
  if (nested.length > 1) {
    throw new Failure(
      `Several folders hold missions: ${listOf(nested.map((folder) => relative(start, folder)))}. Choose one with --workspace.`,
    );
  }
  return above ?? nested[0] ?? top ?? start;
}

export const currentOf = (root: string) =>
  readText(join(root, 'missions', 'CURRENT'), 'missions/CURRENT')?.trim() || undefined;

export const storeAt = (root: string, id: string): Store =>
  openStore({ root, folder: join(root, 'missions', id) }, { id, toRoot: '../../' });

/** The mission that is named, that the working folder lies in, that `CURRENT` names, or the only one. */
export function openMission(where: Where): Store {
  const root = rootOf(where);
  const ids = missionsIn(root);
  if (ids.length === 0) {
    throw new NoMission(
      `No mission was found in ${root}. Run "mission-tasks brief new" to start one, or "mission-tasks demo" to look around.`,
    );
  }
  const [inside = ''] = relative(join(root, 'missions'), startOf(where)).split(sep);
  const id =
    where.mission ?? (ids.includes(inside) ? inside : currentOf(root)) ?? (ids.length === 1 ? ids[0] : undefined);
  const found = id?.replace(/^missions[/\\]|[/\\]$/g, '');
  if (found && ids.includes(found)) return storeAt(root, found);
  const fault =
    id === undefined
      ? 'missions/CURRENT names no mission.'
      : `${where.mission ? 'There is no mission' : 'missions/CURRENT:1: there is no mission'} "${clip(id, 60)}".`;
  throw new Failure(`${fault} Choose one with --mission: ${listOf(ids)}.`);
}

/** One markdown file as a mission of one feature, with the repository around it as its context. */
export function openLooseSpec(path: string, where: Where): Store {
  const file = resolve(path);
  const [folder, name] = [dirname(file), basename(file)];
  const text = readText(file, path);
  if (text === undefined) throw new Failure(`There is no file ${path}. Check the path.`);
  if (/\.clarification\.md$/i.test(name)) throw new Failure(`${path} is a clarification. Give the spec beside it.`);
  if (text.trim() === '') throw new Failure(`${path} is empty. Write a title and a few lines about the feature first.`);
  const hasManifest = (above: string) =>
    listFolder(above).some((entry) =>
      /^(?:package\.json|pyproject\.toml|go\.mod|Cargo\.toml|pubspec\.yaml|Gemfile|AGENTS\.md|CLAUDE\.md)$/.test(entry),
    );
  const candidates = upwards(folder).slice(0, repositoryOf(folder) ? undefined : 3);
  const context = where.workspace ? startOf(where) : (candidates.find(hasManifest) ?? repositoryOf(folder) ?? folder);
  const toRoot = relative(folder, context).split(sep).join('/');
  return openStore(
    { root: repositoryOf(folder) ?? folder, folder },
    { id: name, toRoot: toRoot && `${toRoot}/`, looseSpec: name, loosePath: path },
  );
}

/** The mission that a spec file belongs to, if it lies in one's `features/`. */
export function missionAround(path: string): Where | undefined {
  const folder = dirname(resolve(path));
  const missions = dirname(dirname(folder));
  if (basename(folder) !== 'features' || basename(missions) !== 'missions') return undefined;
  return { workspace: dirname(missions), mission: basename(dirname(folder)) };
}

/** The `missions/` folder itself, which holds `CURRENT` and a brief that is not yet a mission. */
export const shelfAt = (root: string): Store =>
  openStore({ root, folder: join(root, 'missions') }, { id: 'missions', toRoot: '../' });
