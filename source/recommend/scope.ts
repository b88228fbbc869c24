import type { Feature } from '../documents/feature.js';
import { onceFor } from '../documents/memo.js';
import type { Subject } from '../questions/subject.js';
import { isThing } from '../questions/vocabulary.js';
import type { Fact } from './facts.js';
import { panelOf } from './panel.js';
import { appPath, liesInApp, partsOfFact, sideOf, sideOfFact } from './parts.js';
import type { Project } from './project.js';
import { affirmed, singular, stem } from './words.js';

export type Scoped = Pick<Subject, 'project' | 'feature' | 'kind' | 'traits' | 'surface' | 'parts' | 'text'>;

type Test = (subject: Scoped) => boolean;

const onServer: Test = ({ kind, traits, surface }) =>
  surface !== 'cli' &&
  (kind === 'endpoint' || (kind === 'ui' && surface !== 'mobile' && (traits.has('write') || traits.has('unscripted'))));

const asCommand: Test = ({ kind, surface }) => surface === 'cli' && kind === 'endpoint';

const onScreen: Test = ({ kind, traits, surface, feature }) =>
  traits.has('screen') ||
  (surface === 'mobile' && kind === 'endpoint' && !/sync|background|webhook/i.test(feature.title));

const behindScreens: Test = ({ kind, surface, feature }) =>
  kind !== 'ui' && kind !== 'library' && !(surface === 'mobile' && liesInApp(feature));

/** It draws a page or takes a form, where others answer a program or send a file. */
const hasPage: Test = ({ kind, surface, traits }) =>
  kind === 'ui' || (kind === 'endpoint' && surface !== 'cli' && surface !== 'service' && !traits.has('pageless'));

const takesInput: Test = ({ traits }) => traits.has('write') || traits.has('input') || traits.has('public');

const hasForm: Test = ({ traits }) => traits.has('write') || traits.has('form') || traits.has('public');

const showsList: Test = ({ text }) =>
  /\b(?:list\w*|tables?|queues?|inbox|history|feed|results|board|calendar|brows\w+|search\w*|filters?|rows?|past \w+s)\b/i.test(
    text,
  );

/** The layer that a rule speaks of, known by the first of these words in it. */
const layers: readonly (readonly [RegExp, Test])[] = [
  [/^domain (?:code|logic|rules)\b/i, ({ kind }) => kind !== 'ui'],
  [/\bin (?:the )?(?:core|library crate)\b/i, ({ kind }) => kind === 'library' || kind === 'endpoint'],
  [/^the (?:app|front ?end) (?:switches|turns|shows|maps|picks)\b(?! each| them)/i, onScreen],
  [/^(?:tasks|dags?|assets|flows)\b/i, ({ kind }) => kind === 'job'],
  [
    /^(?:(?:every|each) )?(?:adapter|client)s?\b/i,
    ({ traits, feature }) => traits.has('remote') || /adapter|client/i.test(feature.title),
  ],
  [/^(?:commands|exit codes?)\b/i, asCommand],
  [
    /^(?:the )?api\b(?! tests)/i,
    ({ kind, traits, surface }) =>
      kind === 'endpoint' && surface !== 'cli' && (traits.has('pageless') || !traits.has('unscripted')),
  ],
  [/^api tests\b/i, ({ kind, surface }) => kind === 'endpoint' && surface !== 'cli'],
  [/^an? (?:failed|invalid|rejected) form\b/i, takesInput],
  [/^writes\b/i, ({ traits }) => traits.has('write') || traits.has('public')],
  [/^(?:the )?library\b/i, ({ kind }) => kind === 'library' || kind === 'data'],
  [
    /^(?:an? )?(?:bad|invalid|malformed) (?:data|rows?|records?)\b/i,
    ({ text, kind }) =>
      kind !== 'endpoint' && /ingest|import|\bload|pull|fetch|pars|validat|backfill|normali|collect/i.test(text),
  ],
  [
    /\b(?:two|several|multiple|more than one) (?:models|tables|records|aggregates)\b|\btransactions?\b/i,
    ({ traits }) => traits.has('write'),
  ],
  [
    /\b(?:(?:server|form) actions?|form requests?|mutations?)\b/i,
    (subject) => onServer(subject) && !subject.traits.has('pageless'),
  ],
  [
    /\b(?:context functions?|changesets?|repositor(?:y|ies) (?:methods?|returns?))\b/i,
    ({ kind }) => kind !== 'library' && kind !== 'chore',
  ],
  [/\bloaders?\b/i, (subject) => onServer(subject) || subject.kind === 'ui'],
  [
    /\b(?:actions?|callables?|endpoints?|controllers?|handlers?|routes?|resolvers?|responses?|problem\+json|problem ?details|API errors|a 40\d)\b/i,
    onServer,
  ],
  [/\b(?:services?|service objects?|use cases?)\b/i, (subject) => onServer(subject) || subject.kind === 'job'],
  [/\b(?:widgets?|components?|screens?|UI|pages|forms?|templates?|views)\b/, onScreen],
  [/^(?:each |every |all )?(?:screen|component|form|view|page)s?\b/i, onScreen],
  [/\b(?:migrations?|revisions?)\b/i, ({ traits }) => traits.has('schema')],
  [
    /\b(?:tables?|columns?|collections?)\b(?!-)/i,
    ({ traits, kind }) => kind !== 'library' && (traits.has('schema') || traits.has('write')),
  ],
  [/\b(?:jobs?|background work|workers|partitions?|consumers)\b/i, ({ traits }) => traits.has('background')],
  [
    /\b(?:stdout|stderr|exit codes?|exits|subcommands?|CLI)\b/,
    ({ kind, surface }) => surface === 'cli' && kind !== 'library' && kind !== 'data',
  ],
  [/\bfiles are written\b/i, ({ traits, kind }) => traits.has('write') || kind === 'data' || kind === 'library'],
  [/\b(?:outbound|third-party|external calls?)\b/i, ({ traits }) => traits.has('remote')],
];

/** Labels that confine every sentence under them. */
const labelLayers: readonly (readonly [RegExp, Test])[] = [
  [/^(?:commands|command[ -]line|cli|output|exit (?:codes?|status))$/i, asCommand],
  [/^(?:interface|ui|screens?|components?|forms?)$/i, onScreen],
  [/^(?:(?:server )?actions|endpoints|handlers|controllers|routes)$/i, onServer],
  [/^(?:lists?|paging|pagination)$/i, showsList],
  [/^(?:scheduling|scheduler|(?:scheduled|timed) (?:work|jobs|tasks))$/i, ({ traits }) => !traits.has('one-off')],
  [/^(?:background(?: work| jobs| tasks)?|jobs|tasks|workers|queues)$/i, ({ traits }) => traits.has('background')],
];

/** What gives a rule's layer away when its opening names none: a reply on the wire, or something drawn. */
const signs: readonly (readonly [RegExp, Test])[] = [
  [
    /\b(?:toasts?|skeletons?|spinners?|banners?|snack ?bars?|inline (?:message|error)s?|\d+ ?(?:px|pt|dp))\b/i,
    onScreen,
  ],
  [
    /`\{\s?(?:"|(?:code|error|message)\b)|\b[45](?:\d\d|xx)\b(?! ?(?:ms|rows|px))|\b(?:each|every) request\b|\bhttp status|\bstatus ?code\b|\bcreateError\b/i,
    onServer,
  ],
];

/** What a sentence takes for granted wherever in it the words stand. */
const presumes: readonly (readonly [RegExp, Test])[] = [
  [
    /\berror ?(?:page|screen|boundary)\b|\b(?:beside|under|next to) (?:the|each|its) (?:\w+ )?field\b|\b(?:the|a|rejected|invalid) form\b(?! of)|\b(?:then|posts and) redirect|\bflash message/i,
    hasPage,
  ],
  [
    /\b(?:are|is) retried\b|\bretr(?:y|ies) (?:with|up to|\w+ times)|\bdead[ -]letter|\brejects table\b|\bthe (?:batch|run) (?:carries on|continues|fails)\b|\bfailed source\b/i,
    ({ kind, traits }) => (kind === 'job' && !traits.has('one-off')) || (kind === 'library' && traits.has('remote')),
  ],
  [/\b(?:shows?|offers?) (?:an? )?(?:retry|try again)\b/i, (subject) => onScreen(subject) || hasPage(subject)],
  [/^(?:(?:every|each|all) lists?|lists) (?:has|have|shows?|gets?)\b/i, showsList],
  // Files and callbacks pass beside a project's RPC layer, and plain functions below it.
  [
    /\b(?:trpc|graphql|grpc) (?:errors?|status|procedures?|routers?|resolvers?)/i,
    ({ kind, traits, feature }) =>
      (kind === 'ui' || kind === 'endpoint') &&
      !traits.has('download') &&
      !traits.has('webhook') &&
      !/\/route\.\w+$|\/api\/(?!trpc|graphql)[\w-]+\/$/.test(feature.paths[0] ?? ''),
  ],
  [/^(?:forms?|an? (?:failed save|rejected form))\b|\b(?:above|beside|top of) the form\b|\bform objects\b/i, hasForm],
  [/\bthat (?:loads?|fetch(?:es)?) data\b/i, ({ traits }) => !traits.has('public') && !traits.has('form')],
  [/^[^.;]*\b(?:beside|under|next to) (?:the|each|its) (?:\w+ )?field\b[^;]*$/i, hasForm],
  [/^(?:server )?actions\b|\brevalidate\b/i, ({ traits }) => !traits.has('download') && !traits.has('webhook')],
  [/^lists have \d+/i, showsList],
  [
    /^sql\b/i,
    ({ feature: { paths } }) =>
      paths.length === 0 || paths.some((path) => /sql|dbt|migrat|quer|repositor|store|\bdb\b/i.test(path)),
  ],
  [/^(?:browser|ui|widget|component) tests\b/i, onScreen],
  [
    /^(?:blobs|photos|uploads|attachments|images) are\b/i,
    ({ text }) => /\b(?:blob|file|photo|upload|download|attach|image|pdf|document)/i.test(text),
  ],
  // An app may write to its store directly, and call a function only now and then.
  [/^(?:every |each )?callables?\b/i, ({ surface, text }) => surface !== 'mobile' || /callable|function/i.test(text)],
  [/^(?:network|outbound|http)\b/i, ({ traits }) => traits.has('remote')],
  [/\b(?:form requests?|controllers?)\b/i, (subject) => !panelOf(subject)],
  [/\b(?:scheduled (?:work|jobs?|tasks?|functions?)|timers)\b/i, ({ traits }) => !traits.has('one-off')],
  [/^an? (?:version |release )?tag\b/i, ({ feature }) => /releas|publish|packag|deploy|distribut/i.test(feature.title)],
  [
    /^pars(?:ing\b|e (?:failures|errors))|^(?:bad|invalid|malformed) (?:\w+ )?(?:text|strings?)\b/i,
    ({ text }) => /\bpars|\btokeni[sz]/i.test(text),
  ],
  [/^(?:(?:if|when) (?:saving|a save)|anything that changes)\b/i, ({ traits }) => traits.has('write')],
  [
    /^(?:server|api) errors\b/i,
    ({ kind, surface, text }) =>
      kind !== 'ui' || surface !== 'mobile' || /server|sync|sign|upload|\bapi\b|online|\bsend/i.test(text),
  ],
  [/^the seeds?\b/i, ({ text }) => /\bseed/i.test(text)],
  [/^the app (?:turns|shows|picks|maps|keeps|displays)\b/i, onScreen],
  [/^(?:the )?\w+ sees? (?:an?|plain)\b/i, ({ kind }) => kind === 'ui' || kind === 'endpoint'],
  [/^(?!.*\b(?:real|against)\b).*\b(?:fakes?|stand-ins?)\b/i, ({ traits }) => traits.has('remote')],
  // The screens of a phone app have no routes or queries of their own to guard.
  [/\b(?:routes?|endpoints?|quer(?:y|ies)|40[34])\b/i, ({ kind, surface }) => kind !== 'ui' || surface !== 'mobile'],
];

function layerOf(text: string): Test | undefined {
  // The subject of a rule comes before its first break; what follows may name any layer in passing.
  const [opening = ''] = affirmed(text)
    .replace(/`[^`]*`/g, (code) => (code.includes('problem+json') ? 'responses' : ''))
    .split(/[;.(]\s?/);
  if (/^(?:\w+ )?(?:amounts|money|prices)\b/i.test(opening)) return undefined;
  const givesErrorShape = /^errors are `/i.test(text);
  const named = (givesErrorShape ? [] : layers)
    .map(([words, test]) => ({ test, at: opening.slice(0, 60).search(words) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at)[0]?.test;
  return named ?? signs.find(([words]) => words.test(text))?.[1];
}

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

const outsiders = /\b(?:guest|visitor|customer|public)/;

/** "Guest pages…" and "The owner's screens…" bind what is built for those people. */
function audienceOf(text: string, { roles }: Project): string | undefined {
  const [, who = ''] =
    /(?:^(?:an? |the |all |every )?|, (?:so|and) every )([a-z]+)(?:['’]s?)? (?:pages?|screens?|routes?|views?|area|lists)\b/i.exec(
      text,
    ) ??
    /^(?:when|if) [^,]{3,40} for an? ([a-z]+),/i.exec(text) ??
    [];
  const role = singular(who.toLowerCase());
  return roles.includes(role) || /^(?:customer|guest|staff|admin|public|office|portal|kiosk)$/.test(role)
    ? role
    : undefined;
}

const anyPart =
  /^(?:all|every|each|the|no|our|new|any|other|both|these|those|some|most|only|domain|business|application|app|library|core|server|client|shared|production|generated|web|mobile|full|pure|list|form|error|status|exit|api|signed-in|authenticated|protected|private|plain|thin|data|react|ui|go|rust|python|dart|swift|kotlin|typescript)$/;

/** "Tuner screens…" and "Pricing code…" bind the features that speak of tuners or of pricing. */
function subjectNamedBy({ text, label = '', lead }: Fact): string | undefined {
  const naming = /(?:^(?:the )?|, so (?:the )?)([a-z-]+) (?:screens|pages|code)\b/i;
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

const wordsAndPaths = ({ text, feature }: Scoped) => `${text} ${feature.paths}`.toLowerCase();

/** A feature that names nobody else is taken to be for the project's own people. */
function isFor(audience: string, subject: Scoped): boolean {
  const { project, traits } = subject;
  const said = wordsAndPaths(subject);
  const isOpen = traits.has('open') || traits.has('public');
  if (said.includes(audience) || (isOpen && isOutsider.test(audience))) return true;
  if (outsiders.test(audience)) return isOpen;
  const isForOthers = audience !== 'staff' && project.roles.some((role) => role !== 'user' && said.includes(role));
  return !isOpen && !isForOthers && !outsiders.test(said);
}

const isOutsider = /^(?:customer|client|visitor|guest|applicant|parent|patient|resident|member|buyer|public)s?$/i;

/** An office's diary names the drivers too, and turns them away. */
function isUsedBy(role: string, subject: Scoped): boolean {
  const { feature, text } = subject;
  const place = `${feature.title} ${feature.paths}`.toLowerCase();
  if (place.includes(role)) return true;
  const isTurnedAway = new RegExp(
    String.raw`\b${role}s? (?:gets? 40[13]|cannot (?:open|reach)|(?:is|are) refused)(?![^.]*\b(?:another|other|else))`,
    'i',
  );
  return wordsAndPaths(subject).includes(role) && !/office|admin/.test(place) && !isTurnedAway.test(text);
}

/** "What do drivers carry?" holds for the screens of those people alone. */
export function isForItsUsers({ basis, label = '', text }: Fact, subject: Scoped): boolean {
  // What stands in the office says nothing of a page for the public.
  if (subject.traits.has('open') && /^(?:the )?(?:office|staff)\b/i.test(text)) return false;
  const [, whose] =
    /(?:^(?:(?:on|upon|from|with) )?(?:what|which) (?:(?:devices?|phones?|screens?|equipment) )?(?:do|does|will)|\b(?:used by|devices for)) (?:the )?(?!people|users|they|you|we\b|it\b|the\b)(\w+)/i.exec(
      label,
    ) ?? [];
  if (whose && subject.traits.has('open')) return isOutsider.test(whose);
  return basis !== 'discovery' || !whose || isUsedBy(singular(whose.toLowerCase()), subject);
}

function scopeOf(fact: Fact, project: Project): Test {
  const parts = partsOfFact(fact, project.parts);
  const side = fact.basis === 'discovery' ? undefined : sideOf([fact.label, ...fact.sections.slice(2)].join(' '));
  const isRule = fact.basis !== 'discovery';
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
  // "`parse` never throws" binds the code that has a `parse`.
  const [, call] =
    (isRule && /^`([a-z]\w*)(?:\(\))?` (?:returns|throws|raises|never|does not)\b/.exec(fact.text)) || [];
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
    (!call || new RegExp(call.length > 3 ? stem(call) : `[\`.]${call}\\b`, 'i').test(subject.text)) &&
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
  return side === 'client'
    ? surface === 'service' && !feature.paths.some((path) => appPath.test(path))
    : side === 'server' && liesInApp(feature);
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
