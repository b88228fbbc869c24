import type { Feature, Kind } from '../documents/feature.js';
import type { Command } from './commands.js';
import type { Fact, Facts } from './facts.js';
import { languagesNamed, languagesOfCommand, languagesOfPaths } from './languages.js';
import { affirmed, contentWords, singular } from './words.js';

/** One runtime of a project, such as its app or its cloud functions. */
export interface Part {
  readonly language: string;
  /** What the stack calls it; empty for a project's plain "Language". */
  readonly name: string;
  readonly side?: Side;
  readonly folders: readonly string[];
  /** What it is for, from the brackets of its stack line. */
  readonly purposes: readonly string[];
  /** The products that the stack and library lines give it. */
  readonly products: Set<string>;
}

export type Side = 'client' | 'server';

export function sideOf(name: string): Side | undefined {
  const client = /\b(?:app|mobile|front-?\s?end|web|ui|client|ios|android|browser|spa)\b/i.test(name);
  const server = /\b(?:api|back-?\s?end|server|functions?|workers?|service|lambdas?)\b/i.test(name);
  return client === server ? undefined : client ? 'client' : 'server';
}

const productsIn = (text: string) =>
  (text.match(/\b[A-Z][A-Za-z]{3,}\b|(?<=`)[\w@/-]{3,}/g) ?? []).map((name) => name.toLowerCase());

export function readParts({ stack, libraries }: Facts): Part[] {
  const parts: Part[] = [];
  for (const { sections, label = sections[2] ?? '', text } of stack) {
    const language = languagesNamed(affirmed(text))[0];
    if (!language || parts.some((part) => part.language === language)) continue;
    const name = label
      .replace(/\(.*|\b(?:languages?|runtime|framework)\b/gi, '')
      .trim()
      .toLowerCase();
    const purposes = /\(([^()]*,[^()]*)\)/.exec(text)?.[1]?.split(',') ?? [];
    parts.push({
      language,
      name,
      side: sideOf(name),
      folders: `${label} ${text}`.match(/(?<=[`(])[\w-]+\/(?=[`)\w])/g) ?? [],
      purposes: purposes.flatMap((purpose) => contentWords(purpose).map(singular).join(' ') || []),
      products: new Set(),
    });
    // "TypeScript for the site, Python for the workers" names two runtimes on one line.
    for (const other of languagesNamed(affirmed(text)).filter(
      (found) => !parts.some((part) => part.language === found),
    )) {
      parts.push({ language: other, name: '', folders: [], purposes: [], products: new Set() });
    }
  }
  for (const fact of [...stack, ...libraries]) {
    for (const part of partsNamedBy(fact, parts)) for (const name of productsIn(fact.text)) part.products.add(name);
  }
  return parts;
}

function partsNamedBy({ label, sections, text }: Fact, parts: readonly Part[]): Part[] {
  const context = `${label ?? ''} ${sections.slice(2).join(' ')}`;
  const side = sideOf(context);
  const named = [...languagesNamed(`${context} ${text}`), ...languagesOfPaths(text), ...languagesOfCommand(text)];
  const headed = parts.filter(
    (part) => (side && part.side === side) || (part.name && context.toLowerCase().includes(part.name)),
  );
  if (headed.length > 0) return headed;
  return parts.filter(
    (part) =>
      named.includes(part.language) ||
      part.folders.some((folder) => `${context} ${text}`.includes(folder)) ||
      (part.name.includes(' ') && text.toLowerCase().includes(singular(part.name))),
  );
}

const holdsEverywhere = /time ?zone|\bUTC\b|secret|money|currency|privacy|personal|retention|database|storage|auth/i;

/** The parts that a fact speaks of, or nothing when it holds for all of them. */
export function partsOfFact(fact: Fact, parts: readonly Part[]): readonly Part[] | undefined {
  const [main] = parts;
  if (
    !main ||
    parts.length < 2 ||
    fact.basis === 'discovery' ||
    /\b(?:both|all|shared|every\w*)\b/i.test(fact.sections.at(-1) ?? '')
  )
    return undefined;
  const everywhere = holdsEverywhere.test(fact.label ?? fact.text);
  const own = partsNamedBy(fact, parts);
  const named = own.length > 0 || !fact.lead ? own : partsNamedBy({ ...fact, text: fact.lead }, parts);
  if (named.length > 0) return named;
  const products = productsIn(fact.text.slice(1));
  const owners = parts.filter((part) => products.some((name) => part.products.has(name)));
  if (owners.length > 0 && !everywhere) return owners;
  // Where one language is the project's own, a rule that names no runtime was written for that one.
  return main.name === '' && parts[1]?.name !== '' && !everywhere ? [main] : undefined;
}

export const appPath = /^(?:apps\/)?(?:app|mobile|android|ios)\//i;

/** All its files are those of a phone app, which tells where app and server share a language. */
export const liesInApp = ({ paths }: Feature) => paths.length > 0 && paths.every((path) => appPath.test(path));

export const reachesApp = ({ paths }: Feature) => paths.some((path) => appPath.test(path));

/** A server's folder is known by its name, or by the routes in it. */
export const serverPath =
  /^(?:[\w-]+\/)?(?<!^(?:app|src|lib|mobile|ios|android)\/)(?:api|server|backend|functions|supabase)\/|^(?:service|svc|worker|cloud|edge)\/|^(?!(?:app|apps|src|lib|mobile|ios|android|web|client|frontend|packages)\/)[\w-]+\/(?:src\/)?(?:routes|handlers|controllers)\//i;

export const reachesServer = ({ paths }: Feature) => paths.some((path) => serverPath.test(path));

/** What runs only on a phone. */
const phoneProducts =
  /\b(?:WorkManager|AlarmManager|BGTaskScheduler|Jetpack|SwiftUI|ViewModels?|DataStore|Keychain|Keystore|CameraX|Hilt|GRDB|Core Data|SwiftData|AsyncStorage|MMKV|expo-[a-z-]+|workmanager)\b|(?<=\w )Room\b|^Room\b/;

/** The side of a phone project that a line is written for, which its language does not tell where both share one. */
export function sideOfFact({ basis, label = '', sections, text }: Fact): Side | undefined {
  if (basis === 'discovery') return undefined;
  const named = /^(?:(?:on|in|for) the )?(?:(app|phone|client)|server|back-?end|api)$/i;
  const heading = [label, ...sections.slice(2)].map((words) => named.exec(words)).find(Boolean);
  if (heading) return heading[1] ? 'client' : 'server';
  return phoneProducts.test(text) && !/\bserver\b/i.test(text) ? 'client' : undefined;
}

/** The parts that a feature is built in. None means that we cannot tell. */
export function partsOfFeature({ paths }: Feature, text: string, kind: Kind, parts: readonly Part[]): readonly Part[] {
  const [main, ...others] = parts;
  const written = languagesOfPaths(`${paths.join(' ')} ${text.match(/`[^`]+`/g)?.join(' ') ?? ''}`);
  if (!main) return [];
  if (others.length === 0) return written.length === 0 || written.includes(main.language) ? [main] : [];
  const byFile = parts.filter(
    ({ language, folders, side }) =>
      written.includes(language) ||
      (side === 'server' && paths.some((path) => path.endsWith('/') && serverPath.test(path))) ||
      folders.some((folder) => paths.some((path) => path.startsWith(folder))),
  );
  if (byFile.length > 0) return byFile;
  const words = contentWords(text).map(singular).join(' ');
  const byName = others.filter(({ name }) => name.includes(' ') && words.includes(singular(name)));
  if (byName.length > 0) return byName;
  if (main.name === '' && others.every(({ name }) => name !== '')) {
    const mayBeOther = others.some(({ purposes }) =>
      purposes.some((purpose) => words.split(' ').includes(purpose.split(' ')[0] ?? '')),
    );
    return kind !== 'ui' && (mayBeOther || kind === 'job' || /security[ -]rules/i.test(text)) ? [] : [main];
  }
  const side =
    kind === 'ui' || /on-device|in the app/i.test(text)
      ? 'client'
      : /\b(?:GET|POST|PUT|PATCH|DELETE) \/|\b(?:route|endpoint|webhook|fan-out)/.test(text)
        ? 'server'
        : undefined;
  return side ? parts.filter((part) => part.side === side) : [];
}

export function runsIn(
  { text }: Command,
  own: readonly Part[],
  parts: readonly Part[],
  paths: readonly string[],
): boolean {
  const tools = languagesOfCommand(text);
  const written = languagesOfPaths(paths.join(' '));
  if (tools.length === 0) return parts.length < 2 ? own.length === parts.length : own.length > 0;
  if (parts.length === 0) return written.length === 0 || written.some((language) => tools.includes(language));
  return (
    own.some(({ language }) => tools.includes(language)) ||
    (parts.length === 1 && written.some((language) => tools.includes(language)))
  );
}
