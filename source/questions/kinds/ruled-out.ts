import type { Feature } from '../../documents/feature.js';
import { testPath } from '../../recommend/layout.js';
import type { Surface } from '../../recommend/surface.js';
import { affirmed } from '../../recommend/words.js';
import { scopeOf, withoutItsTests } from '../scope-lines.js';
import { codePath, signs } from './signs.js';

/** A screen or a store that is not there spoils the most questions, so a feature's files may overrule its words. */
interface Outline {
  readonly title: string;
  readonly draft: string;
  /** Less its tests. */
  readonly paths: readonly string[];
  readonly surface: Surface;
}

/** End-to-end tests may be the feature itself. */
const isTestPath = (path: string) => testPath.test(path) && !path.includes('e2e');

export const outlineOf = (feature: Feature, surface: Surface): Outline => ({
  title: affirmed(withoutItsTests(feature.title)),
  draft: scopeOf(feature)
    .slice(0, 12)
    .map(({ text }) => affirmed(text))
    .join('. '),
  paths: feature.paths.filter((path) => !isTestPath(path)),
  surface,
});

const backendPath = /^(?:backend|server|api|worker)\/|(?:^|\/)(?:migrations|queries|jobs|tasks)\//i;
export const drawsSomething =
  /\b(?:pages?|screens?(?!-| goes)|modals?|dialogs?|buttons?|forms?|tabs?|views?|ui|banners?|hooks?|charts?|shows?)\b/i;
const storePath = /migrat|\.sql$|model|schema|entit|\bdb\b|database|store|\.rules$|prisma|seed|repositor/i;

const storeWords =
  /\b(?:schemas?|migrations?|tables?|models?|entit(?:y|ies)|index(?:es)?|collections?|format|layout|seeds?)\b/i;

export function drawsNothing({ title, draft, paths }: Outline): boolean {
  const isNamedScreen = signs.ui.names.test(title);
  if (
    /^(?:read|fetch|pull|sync|guard|enforce) |^\w+ service:|\benforcement\b|\bapplied to\b/i.test(title) &&
    !isNamedScreen
  )
    return true;
  if (paths.length === 0 || paths.some((path) => signs.ui.paths.test(path))) return false;
  if (paths.every((path) => backendPath.test(path))) return !isNamedScreen;
  const isPlainCode = paths.every((path) => /\.(?:ts|rs|py|go|dart|swift|kt)$|^crates\//.test(path));
  return isPlainCode && !drawsSomething.test(`${title}. ${draft}`);
}

/** What names no command or route is a step that the scheduler runs, or in a tool a module that its commands call. */
export const answersNobody = ({ title, draft, paths, surface }: Outline) =>
  (surface === 'pipeline' || (surface === 'cli' && paths.length > 0)) &&
  !/\b(?:(?:sub)?command|cli|api|route|GET|POST)s?\b|`\w+ [\w-]|--[a-z]/i.test(`${title}. ${draft}`) &&
  !paths.some((path) => signs.endpoint.paths.test(path) || /\b(?:main|cli)\./.test(path));

const isCode = (path: string) => codePath.test(path) && !/config|^(?:scripts|deploy|infra|tools)\//.test(path);

/** "`tool check PATH` runs…", with a source file for that command, whatever the command is for. */
const addsCommand = ({ draft, paths: [first = ''] }: Outline) =>
  /^`[a-z][\w-]* [a-z][^`]*` [a-z]+s\b/.test(draft) && /(?:^|\/)(?:cli|cmd|commands)\//.test(first) && isCode(first);

/** Its files are the product's own code, and its title names no work that is done to such code. */
const changesOnlyCode = ({ title, paths }: Outline) =>
  paths.filter(isCode).length >= Math.max(2, 0.6 * paths.length) &&
  !/audit|pass\b|sweep|review|scaffold|skeleton|bootstrap|wiring|set[ -]?up|integration|instrument|analytics|logging|upgrade|harden|polish|test|bench|fuzz|fake|simulat|\bci\b/i.test(
    title,
  );

export const buildsProduct = (outline: Outline) => addsCommand(outline) || changesOnlyCode(outline);

/** A pipeline's step may bring a table along, and is still a step. */
export const storesNothing = ({ title, draft, paths, surface }: Outline) =>
  /\bparsers?$/i.test(title) ||
  // A function or a timer in the database is delivered by a migration too.
  (/\brpc\b|\bpg_cron\b/i.test(draft.slice(0, 60)) && !storeWords.test(`${title}. ${draft}`)) ||
  (paths.length > 0 && paths.every((path) => /pars(?:ers?|ing)\b/.test(path))) ||
  (surface === 'pipeline' && /^(?:load|pull|fetch|ingest|import|export|publish) /i.test(title)) ||
  (paths.length > 0 && !paths.some((path) => storePath.test(path)) && !storeWords.test(`${title}. ${draft}`));
