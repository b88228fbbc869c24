import { onceFor } from '../documents/memo.js';
import { withoutFullStop } from '../documents/prose.js';
import type { Fact } from '../recommend/facts.js';
import { databases } from '../recommend/languages.js';
import { liesInApp, serverPath } from '../recommend/parts.js';
import type { Product } from '../recommend/products.js';
import type { Project } from '../recommend/project.js';
import { affirmed, chosenIn } from '../recommend/words.js';
import type { Subject } from './subject.js';

/** The product that a stack line names, less its version and remarks. */
export const productOf = ({ text }: Fact) =>
  withoutFullStop(affirmed(text).split(/\s[—–(+]|[,;:]|\.\s|\s(?:with|via|through|for|on|and|in)\s/)[0] ?? '')
    .replace(/\s[\^~v]?\d[\w.+]*/g, '')
    .trim();

/** What must run on several databases is kept in no one of them. */
const listsSeveral = new RegExp(`^${databases.source}[ \\d.+]*(?:,| or) ${databases.source}`, 'i');

/** The line that is about the store names it first; one on hosting names it in passing. */
const plainest = (facts: readonly Fact[]) =>
  facts.toSorted((a, b) => a.text.search(databases) - b.text.search(databases))[0];

const isOnDevice = ({ label, text }: Fact) =>
  /\b(?:phone|device|handset|mobile|expo|local|room|grdb|offline)\b/i.test(`${label} ${text.slice(0, 80)}`) ||
  /^sqlite$/i.test(databases.exec(text)?.[0] ?? '');

/** Stores that only a phone has, and that a stack may name without the database under them. */
const deviceStores = /\b(?:Room|GRDB|Core Data|SwiftData|Realm|WatermelonDB|Isar)\b/;

/** A package such as `dbt-postgres` has it in small letters. */
const spelled = (name: string) => name.replace(/^postgres$/, 'Postgres').replace(/^sqlite$/, 'SQLite');

/** Its tables are files, so a database beside them serves only a part. */
export const keepsLake = onceFor(({ stack }: Project) =>
  stack.some(({ text }) => /\b(?:Delta Lake|Delta tables|Iceberg|Hudi)\b/.test(chosenIn(text))),
);

function findStore(known: Omit<Subject, 'vocabulary'>): Product | undefined {
  const { tools, text, surface, parts, project, feature } = known;
  const labelled = [
    ...tools.filter(({ label }) =>
      /^(?:primary )?(?:database|db|data ?store|persistence|warehouse)$/i.test(label ?? ''),
    ),
    ...project.sentences.filter((line) => /^(?:the|our) database is\b/i.test(line.text) && databases.test(line.text)),
  ];
  const named = tools.filter(
    ({ label, text: words, rank }) =>
      rank === 0 &&
      databases.test(chosenIn(words)) &&
      !/\btest/i.test(`${label} ${words.slice(0, 60).split(' — ')[0]}`),
  );
  const mentioned = databases.exec(text)?.[0].toLowerCase();
  // An app and its server each have a store here, and a feature that spans both has no one place.
  const own =
    named.find(isOnDevice) ??
    tools.find(({ label }) =>
      /^(?:(?:local|on-device|offline|phone|device|handset|tablet) (?:store|storage|database|data)|(?:\w+ )?on (?:the )?(?:phone|device))$/i.test(
        label ?? '',
      ),
    ) ??
    tools.find(({ text: words }) => deviceStores.test(chosenIn(words)));
  if (surface === 'mobile' && own && named.some((other) => !isOnDevice(other))) {
    const name = databases.exec(own.text)?.[0] ?? deviceStores.exec(own.text)?.[0] ?? productOf(own);
    // Where app and server share a language, files in a folder of unknown side may be the server's.
    const isClient =
      parts.length === 1 &&
      parts[0]?.side === 'client' &&
      (project.parts.length > 1 || feature.paths.every((path) => /^(?:lib|src|test)\//.test(path)));
    const isAllOnPhone =
      (isClient ||
        text.includes(name) ||
        liesInApp(feature) ||
        /\bon (?:the )?(?:phone|device|handset)\b/i.test(feature.title)) &&
      !feature.paths.some((path) => /\.sql$/.test(path) || serverPath.test(path));
    return name && isAllOnPhone ? { name: spelled(name), fact: own } : undefined;
  }
  const usable =
    surface === 'mobile' ? named : named.filter((other) => project.surface !== 'mobile' || !isOnDevice(other));
  const products = new Set(usable.map((other) => databases.exec(affirmed(other.text))?.[0].toLowerCase().slice(0, 6)));
  const fact =
    plainest(named.filter((other) => mentioned && other.text.toLowerCase().includes(mentioned))) ??
    labelled[0] ??
    usable.find(
      ({ text: words }) => words.search(databases) === 0 && /\bas the (?:warehouse|database|store)\b/i.test(words),
    ) ??
    (products.size === 1 ? plainest(usable) : undefined);
  if (fact && (listsSeveral.test(fact.text) || (keepsLake(project) && !mentioned))) return undefined;
  // An app and its server may each have a store, and then we cannot tell which is meant.
  if (!fact || (surface === 'mobile' && project.parts.some(({ side }) => side === 'client') && parts.length !== 1))
    return undefined;
  const usual = databases.exec(affirmed(fact.text))?.[0];
  const name =
    fact.label && labelled.includes(fact) && (!usual || productOf(fact).includes(usual)) ? productOf(fact) : usual;
  return name ? { name: spelled(name), fact } : undefined;
}

export const storeOf = onceFor(findStore);
