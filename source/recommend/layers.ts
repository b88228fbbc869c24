import type { Subject } from '../questions/subject.js';
import { panelOf } from './panel.js';
import { liesInApp } from './parts.js';
import { affirmed } from './words.js';

export type Scoped = Pick<Subject, 'project' | 'feature' | 'kind' | 'traits' | 'surface' | 'parts' | 'text'>;

export type Test = (subject: Scoped) => boolean;

const onServer: Test = ({ kind, traits, surface }) =>
  surface !== 'cli' &&
  (kind === 'endpoint' || (kind === 'ui' && surface !== 'mobile' && (traits.has('write') || traits.has('unscripted'))));

export const asCommand: Test = ({ kind, surface }) => surface === 'cli' && kind === 'endpoint';

export const onScreen: Test = ({ kind, traits, surface, feature }) =>
  traits.has('screen') ||
  (surface === 'mobile' && kind === 'endpoint' && !/sync|background|webhook/i.test(feature.title));

export const behindScreens: Test = ({ kind, surface, feature }) =>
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
export const labelLayers: readonly (readonly [RegExp, Test])[] = [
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
export const presumes: readonly (readonly [RegExp, Test])[] = [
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

export function layerOf(text: string): Test | undefined {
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
