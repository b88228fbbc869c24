import type { Feature } from '../documents/feature.js';
import { onceFor } from '../documents/memo.js';
import { isThing } from '../questions/vocabulary.js';
import { audienceOf, isFor, wordsAndPaths } from './audiences.js';
import type { Fact } from './facts.js';
import {
  asCommand,
  behindScreens,
  labelLayers,
  layerOf,
  onScreen,
  presumes,
  type Scoped,
  type Test,
} from './layers.js';
import { liesInApp, partsOfFact, reachesApp, sideOf, sideOfFact } from './parts.js';
import type { Project } from './project.js';
import { affirmed, singular, stem } from './words.js';

/** "Server Actions return …" binds only features that are Server Actions, where the drafts say which are. */
function constructOf(text: string, { mission }: Project): string | undefined {
  const name = /^(?:(?:every|each|all|one) )?([A-Z][a-z]+ [A-Z][a-z]+)/.exec(
    text.replace(/^(?:Every|Each|All|One) |^`[^`]+`[^—–:]{0,20}[—–:] /, ''),
  )?.[1];
  const construct = name && singular(name).toLowerCase();
  const named =
    construct &&
    mission.features.some(({ statements }) => statements.some((line) => line.text.toLowerCase().includes(construct)));
  return named ? construct : undefined;
}

const holdsModule = ({ paths }: Feature, name: string) => paths.some((path) => `/${path}`.includes(`/${name}/`));

/** "`diff` and `rules` are pure" binds the features whose files lie in those folders. */
function modulesOf(text: string, { mission }: Project): string[] {
  const [, subject = ''] =
    /^((?:`[\w/-]+`(?:, | and | or )?)+) (?:is|are|has|have|do|does|never|holds?|imports?)\b/.exec(text) ??
    /^(?:nothing|everything|code|modules|functions) (?:under|in) (`[\w/-]+`)/i.exec(text) ??
    [];
  return (subject.match(/[\w-]+(?:\/[\w-]+)*(?=\/?`)/g) ?? []).filter((name) =>
    mission.features.some((feature) => holdsModule(feature, name)),
  );
}

const anyPart =
  /^(?:all|every|each|the|no|our|new|any|other|both|these|those|some|most|only|domain|business|application|app|library|core|server|client|shared|production|generated|web|mobile|full|pure|list|form|error|status|exit|api|signed-in|authenticated|protected|private|plain|thin|data|react|ui|go|rust|python|dart|swift|kotlin|typescript)$/;

/** "Tuner screens…" and "Pricing code…" bind the features that speak of tuners or of pricing. */
function subjectNamedBy({ text, label = '', lead }: Fact): string | undefined {
  const naming = /(?:^(?:the )?|, so (?:the )?)([a-z-]+) (?:screens|pages|code)\b/i;
  const [, whose] = /^(?:pages|screens) for (?:the )?([a-z]+)/i.exec(text) ?? [];
  if (whose && !anyPart.test(whose)) return stem(whose.replace(/men$/, 'man'));
  const word = (naming.exec(text) ?? (lead ? null : naming.exec(label)))?.[1]?.toLowerCase();
  // With a second subject, as in "…; office pages assume a laptop", it speaks of both.
  const hasSecond = /; (?:the )?[a-z-]+ (?:screens|pages)\b/i.test(text);
  return word && !anyPart.test(word) && !hasSecond ? stem(word) : undefined;
}

/** "Every backstage route…" binds the features of that area, where the plan has one. */
function areaOf(text: string, { mission }: Project): string | undefined {
  const [, word = ''] =
    /^(?:every|each|all) ([a-z-]+) (?:loader|route|page|action|endpoint|view|screen)s?\b/i.exec(text) ?? [];
  const isArea =
    word && !anyPart.test(word) && mission.features.some(({ paths }) => paths.some((path) => path.includes(word)));
  return isArea ? word : undefined;
}

/** "`parse` never throws" binds the code that has a `parse`. A short name counts only where it is written as code. */
function callOf(text: string): RegExp | undefined {
  const [, name] = /^`([a-z]\w*)(?:\(\))?` (?:returns|throws|raises|never|does not)\b/.exec(text) ?? [];
  return name ? new RegExp(name.length > 3 ? stem(name) : `[\`.]${name}\\b`, 'i') : undefined;
}

function scopeOf(fact: Fact, project: Project): Test {
  const parts = partsOfFact(fact, project.parts);
  const isRule = fact.basis !== 'discovery';
  // A library's "API" is no server.
  const side =
    isRule && project.surface !== 'library' ? sideOf([fact.label, ...fact.sections.slice(2)].join(' ')) : undefined;
  // "Each scheduled command…" is a rule for jobs, under whatever label.
  const labelled =
    isRule && !/^(?:each |every )?scheduled commands?\b/i.test(fact.text)
      ? labelLayers.find(([words]) => words.test(fact.label ?? ''))?.[1]
      : undefined;
  // A command's "handler" is no server's.
  const layer =
    isRule && (labelled !== asCommand || /^the library\b/i.test(fact.text))
      ? (layerOf(fact.text) ?? (labelled ? undefined : layerOf(fact.lead ?? '')))
      : undefined;
  const demands = isRule ? presumes.filter(([words]) => words.test(affirmed(fact.text))) : [];
  const construct = constructOf(fact.text, project) ?? constructOf(fact.lead ?? '', project);
  const folder =
    /^(?:in|under|inside) `([\w./-]+\/)`/i.exec(fact.text)?.[1] ?? /^`?([\w./-]+\/)`?$/.exec(fact.label ?? '')?.[1];
  const routes =
    fact.basis === 'discovery'
      ? []
      : [...(`${fact.lead ?? ''} ${fact.text}`.split(/[;(]/)[0]?.matchAll(/`(\/[a-z][\w/-]*)[*`]/g) ?? [])].map(
          ([, route = '']) => route,
        );
  // "Scores are whole numbers" follows a rule for all input, and is itself one for scores.
  const [, plural = ''] = (isRule && fact.lead && /^([A-Z][a-z]+s) are\b/.exec(fact.text)) || [];
  const record = isThing(singular(plural.toLowerCase()), project) ? stem(plural.toLowerCase()) : undefined;
  const call = isRule ? callOf(fact.text) : undefined;
  const modules = isRule ? modulesOf(fact.text, project) : [];
  const audience = isRule ? audienceOf(fact.text, project) : undefined;
  const named = isRule && !audience ? (subjectNamedBy(fact) ?? areaOf(fact.text, project)) : undefined;
  const isOnBackups =
    isRule && [fact.sections.at(-1), fact.label, fact.lead].some((words) => /^backups?\b/i.test(words ?? ''));
  const aboutCode = fact.basis === 'convention' && /`/.test(fact.text);
  return (subject) =>
    (parts
      ? parts.some((part) => subject.parts.includes(part))
      : !(aboutCode && project.parts.length === 1 && subject.parts.length === 0)) &&
    (!side ||
      Boolean(parts && parts.length > 0 && parts[0]?.side) ||
      (side === 'client' ? onScreen(subject) : behindScreens(subject))) &&
    (layer?.(subject) ?? true) &&
    (labelled?.(subject) ?? true) &&
    demands.every(([, test]) => test(subject)) &&
    (!isOnBackups || /\bback(?:s|ed)?[ -]?up/i.test(subject.text)) &&
    (call?.test(subject.text) ?? true) &&
    (!record || subject.text.toLowerCase().includes(record)) &&
    (modules.length === 0 || modules.some((name) => holdsModule(subject.feature, name))) &&
    (!audience || isFor(audience, subject)) &&
    (!named || wordsAndPaths(subject).includes(named)) &&
    (!construct || subject.text.toLowerCase().includes(construct)) &&
    (routes.length === 0 || routes.some((route) => subject.text.includes(route))) &&
    (!folder || subject.feature.paths.some((path) => path.startsWith(folder)));
}

const testFor = onceFor(scopeOf);

const sideFor = onceFor(sideOfFact);

function isOfOtherSide(fact: Fact, { project, surface, feature }: Scoped): boolean {
  if (project.surface !== 'mobile') return false;
  const side = sideFor(fact);
  return side === 'client' ? surface === 'service' && !reachesApp(feature) : side === 'server' && liesInApp(feature);
}

/** Whether a true statement about the project is also true of this feature. Where we cannot tell, it is not. */
export function applies(fact: Fact, subject: Scoped): boolean {
  return testFor(fact, subject.project)(subject) && !isOfOtherSide(fact, subject);
}

const runtimesOf = onceFor(partsOfFact);

/** Whether a stack or library line belongs to a runtime that this feature is built in. */
export function inRuntime(fact: Fact, subject: Scoped): boolean {
  const { project, parts: own } = subject;
  return (runtimesOf(fact, project.parts)?.some((part) => own.includes(part)) ?? true) && !isOfOtherSide(fact, subject);
}
