import type { Surface } from '../../recommend/project.js';
import { signs } from './signs.js';

/** A screen or a store that is not there spoils the most questions, so a feature's files may overrule its words. */
interface Outline {
  readonly title: string;
  readonly draft: string;
  /** Less its tests. */
  readonly paths: readonly string[];
  readonly surface: Surface;
}

const backendPath = /^(?:backend|server|api|worker)\/|(?:^|\/)(?:migrations|queries|jobs|tasks)\//;
const drawsSomething =
  /\b(?:pages?|screens?(?!-| goes)|modals?|dialogs?|buttons?|forms?|tabs?|views?|ui|banners?|hooks?|charts?|shows?)\b/i;
const storePath = /migrat|\.sql$|model|schema|entit|\bdb\b|database|store|\.rules$|prisma|seed|repositor/i;

const storeWords =
  /\b(?:schemas?|migrations?|tables?|models?|entit(?:y|ies)|index(?:es)?|collections?|format|layout|seeds?)\b/i;

export function drawsNothing({ title, draft, paths, surface }: Outline): boolean {
  const isNamedScreen = signs.ui.names.test(title);
  if (/^(?:read|fetch|pull|sync) |^\w+ service:/i.test(title) && !isNamedScreen) return true;
  if (paths.length === 0 || paths.some((path) => signs.ui.paths.test(path))) return false;
  if (paths.every((path) => backendPath.test(path))) return !isNamedScreen;
  const isPlainCode = paths.every((path) => /\.(?:ts|rs|py|go)$|^crates\//.test(path));
  return surface === 'web' && isPlainCode && !drawsSomething.test(`${title}. ${draft}`);
}

/** In a pipeline, what names no command or route is a step that the scheduler runs. */
export const answersNobody = ({ title, draft, paths, surface }: Outline) =>
  surface === 'pipeline' &&
  !/\b(?:command|cli|api|route|GET|POST)s?\b|`\w+ [\w-]|--[a-z]/i.test(`${title}. ${draft}`) &&
  !paths.some((path) => signs.endpoint.paths.test(path));

/** A pipeline's step may bring a table along, and is still a step. */
export const storesNothing = ({ title, draft, paths, surface }: Outline) =>
  (surface === 'pipeline' && /^(?:load|pull|fetch|ingest|import|export|publish) /i.test(title)) ||
  (paths.length > 0 && !paths.some((path) => storePath.test(path)) && !storeWords.test(`${title}. ${draft}`));
