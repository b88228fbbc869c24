import { type Feature, type Kind, kinds } from '../../documents/feature.js';
import { onceFor } from '../../documents/memo.js';
import { commandPath, type Surface } from '../../recommend/surface.js';
import { cuesOfWords, sketchOf } from '../../weighing/feature-cues.js';
import fitted from '../../weighing/kind-trees.json' with { type: 'json' };
import weights from '../../weighing/kind-weights.json' with { type: 'json' };
import { weigherFor } from '../../weighing/table.js';
import { chanceBy, type Signs, type Trees } from '../../weighing/trees.js';
import { scopeOf } from '../scope-lines.js';
import { signsOfKinds } from './kind-signs.js';
import { codePath, declaresCommand } from './signs.js';

export type Chore = 'setup' | 'docs' | 'tests' | 'audit';

/** A batch of data that an operator runs by hand, in a project that is not itself a command-line program. */
const runsOnce =
  /(?:^|\b(?:command|script),? (?:(?:that|which) )?(?:we |is |to be )?)run once\b(?! (?:an?|per|each|every|the|it)\b)|^an? (?:single (?:load|import|run)|one-(?:off|time) (?:load|import|script))\b/i;

export function isOneOff(feature: Feature, surface: Surface): boolean {
  const said = [...scopeOf(feature), ...feature.assertions].map(({ text }) => text);
  const byCommand =
    /\bcommand\b/i.test(feature.title) ||
    /^an? (?:rake task|management command|artisan command)\b/i.test(said[0] ?? '') ||
    declaresCommand.test(said[0] ?? '');
  const ofOldData =
    /\b(?:spreadsheet|workbook|legacy|old|one-off)\b/i.test(feature.title) &&
    !/\bupload|\bcan import/i.test(said.join(' '));
  const byScript =
    feature.paths.some((path) => /(?:^|\/)(?:scripts|cmd|cli|bin|tools)\/[\w-]*import/i.test(path)) ||
    /^(?:an? )?(?:one-(?:off|time) (?:[\w-]+ ){0,2}(?:script|command|runner|task)|(?:script|command),? run once\b|(?:script|command)(?: that| to)? (?:reads?|loads?|imports?|copies))\b/i.test(
      said[0] ?? '',
    );
  const loads =
    /\b(?:import|load|migrate|(?:bring|carry)(?:ing)? (?:(?:the )?\w+ )?(?:over|across|in)|roll-?over|rebuild|recalculate)\b/i.test(
      feature.title,
    );
  if (surface !== 'cli' && surface !== 'library' && said.some((text) => runsOnce.test(text))) return true;
  if (surface === 'pipeline')
    return /^(?:load|import) (?:the )?(?:history|historical|past|old)\b|\bbackfill\b|\bhistor\w+ load\b|\byears of history\b/i.test(
      feature.title,
    );
  return surface !== 'cli' && surface !== 'library' && (byScript || (loads && (byCommand || ofOldData)));
}

export interface Guess {
  readonly kind: Kind;
  readonly isSure: boolean;
}

/** Below this chance a kind is wrong about one time in three. */
const sureOfKind = 0.75;

/** What is certain, and too rare in the examples for the trees to learn its worth. */
function priorOf(
  { kind = 0, inTitle = 0, inOpening, declared, ruledOut = 0, rivalTitle = 0, paths, onlyTests, writes }: Signs,
  surface: Surface,
): number {
  const ordersChange = writes && !paths && rivalTitle < 2 && surface !== 'pipeline' && surface !== 'library';
  // The examples mostly list files. In an app without any, what serves no user must be named as such.
  const isUnnamed = !paths && !inTitle && !inOpening && !declared && (surface === 'web' || surface === 'mobile');
  const servesNobody = kinds[kind] === 'chore' || kinds[kind] === 'library';
  return (
    ([0, 0, 1, 4][inTitle] ?? 0) -
    3 * ruledOut +
    (onlyTests && kinds[kind] === 'chore' ? 3 : 0) +
    (declared === 2 && !paths ? 2 : 0) +
    (ordersChange && kinds[kind] === 'endpoint' ? 2 : 0) -
    (isUnnamed && servesNobody ? 1.5 : 0)
  );
}

/** A library speaks of jobs, routes and records that belong to the program which uses it. */
function mayBeHosts(kind: Kind, { title, paths }: Feature): boolean {
  const named = [title, ...paths].join('\n');
  if (kind === 'data') return !/\bformat$|migrat|\.sql$/im.test(named);
  return kind === 'job' || (kind === 'endpoint' && !/^`|\b(?:commands?|cli|cmd|bin|main)\b|_main_/im.test(named));
}

const calledPath = /\.(?:[jt]sx|vue|svelte)$|(?:^|\/)callables?\//;

const startsByItself = ({ title, paths, statements }: Feature) =>
  /\b(?:jobs?|cron|schedul\w+|nightly|daily|hourly|weekly|monthly|every|each (?:night|morning|day)|background|queue\w*|sync\w*|remind\w*|notif\w+|push|e-?mails?|expir\w+|outbox)\b/i.test(
    [title, ...paths, ...statements.map(({ text }) => text)].join(' '),
  );

/** Its result is a report of what was found. */
const writesUp = (feature: Feature) =>
  feature.paths.some((path) => path.endsWith('.md')) && scopeOf(feature).some(({ text }) => /^write up\b/i.test(text));

const isSubcommand = ({ title, paths }: Feature) =>
  /^`?[a-z][\w-]+ [a-z-]+`?$/.test(title) && paths.some((path) => commandPath.test(path));

const isTitleOnly = (feature: Feature) =>
  scopeOf(feature).length + feature.paths.length + feature.assertions.length === 0;

/** In a tool, "List due loans" is a command, and "List formatter" is none. */
const ordersOutput = /^(?:list|show|print|search|find|count) (?:\S+ )+\S+$/i;

/** `chance` is what the word weights alone make of each kind. */
export function guessGiven(
  feature: Feature,
  surface: Surface,
  chance: (kind: Kind) => number,
  trees: Trees = fitted.trees,
): Guess {
  if (isOneOff(feature, surface)) return { kind: 'job', isSure: true };
  if (surface === 'cli' && isTitleOnly(feature) && ordersOutput.test(feature.title))
    return { kind: 'endpoint', isSure: true };
  const signed = signsOfKinds(feature, surface, chance);
  const chances = signed.map((signs) => chanceBy(trees, signs, priorOf(signs, surface)));
  const best = chances.indexOf(Math.max(...chances));
  const kind = kinds[best] ?? 'endpoint';
  const { files, inTitle = 0, declared, commands } = signed[best] ?? {};
  // In a tool, what lists no file of a command and is not called one is a module that its commands use.
  if (kind === 'endpoint' && surface === 'cli' && files === 0 && inTitle < 2 && !declared && !commands)
    return { kind: 'library', isSure: false };
  // A tool may read pages and screens that it does not draw.
  if (kind === 'ui' && surface === 'cli' && files === 0 && !declared && inTitle < 3) return { kind, isSure: false };
  // A library draws only where its files say so: a "serialised form" is none to fill in.
  if (kind === 'ui' && surface === 'library' && files === 0 && feature.paths.length > 0)
    return { kind: 'library', isSure: false };
  if (surface === 'library' && mayBeHosts(kind, feature)) return { kind, isSure: false };
  // "bake missed" is typed by a person, whatever schedules it reports on.
  if (kind === 'job' && surface === 'cli' && isSubcommand(feature)) return { kind: 'endpoint', isSure: false };
  // Work that nobody watches has no screen, and is not called by a user.
  if (kind === 'job' && !startsByItself(feature) && feature.paths.some((path) => calledPath.test(path)))
    return { kind: 'endpoint', isSure: false };
  if (kind === 'library' && /(?:^|\s)`?--[a-z]/.test(scopeOf(feature)[0]?.text ?? '') && surface === 'pipeline')
    return { kind: 'endpoint', isSure: false };
  if (kind === 'data' && writesUp(feature)) return { kind: 'chore', isSure: true };
  const chanceOf = (one: Kind) => chances[kinds.indexOf(one)] ?? 0;
  // Most of what is asked of a screen or of the action behind it suits the other too.
  const isUsed = kind === 'ui' || kind === 'endpoint';
  const either = 1 - (1 - chanceOf('ui')) * (1 - chanceOf('endpoint'));
  // Where a title is all that there is, nothing could make us surer.
  if (isTitleOnly(feature)) return { kind, isSure: true };
  return { kind, isSure: (isUsed ? either : chanceOf(kind)) >= sureOfKind };
}

const weigh = weigherFor<Kind>(weights);

const guessesFor = onceFor((_feature: Feature) => new Map<Surface, Guess>());

export function guessOf(feature: Feature, surface: Surface): Guess {
  const guesses = guessesFor(feature);
  const guess = guesses.get(surface) ?? guessGiven(feature, surface, weigh(cuesOfWords(sketchOf(feature, surface))));
  guesses.set(surface, guess);
  return guess;
}

export const kindOf = (feature: Feature, surface: Surface) => guessOf(feature, surface).kind;

export function choreOf(feature: Feature): Chore {
  const { title, paths } = feature;
  // A guide may come with code, which a document's questions would pass over.
  const hasCode = paths.filter((path) => codePath.test(path)).length > 1;
  const isAllWritten = paths.length > 0 && paths.every((path) => /\.(?:md|rst|txt)$|(?:guide|docs?)\/$/i.test(path));
  if (isAllWritten && /guide\b|readme|handbook|\bstatement\b/i.test(title)) return 'docs';
  if (
    /runbook|guide\b|readme/i.test(title) &&
    !hasCode &&
    !/scaffold|skeleton|release|backups? and|deploy\w* and|staging|hosting/i.test(title)
  )
    return 'docs';
  if (
    /scaffold|skeleton|\bci\b|release|packag|deploy|publish|wiring|build|backup|restore (?:drill|rehearsal)|roll-?out|staging|hosting|pull request/i.test(
      title,
    )
  )
    return 'setup';
  if (/\b(?:browser|e2e|end-to-end) (?:journeys?|tests?)\b/i.test(title)) return 'tests';
  if (
    /audit|sweep|review|a11y|accessib|harden|rehearsal|drill|(?:parallel run|\btrial\b)(?!.*hand-?over)|(?<!coverage )pass$/i.test(
      title,
    )
  )
    return 'audit';
  if (writesUp(feature) || /^(?:go|walk|work) through (?:every|each|all)\b/i.test(scopeOf(feature)[0]?.text ?? ''))
    return 'audit';
  if (/\btests?\b|\bchecks$|e2e|end-to-end|coverage|fuzz|bench/i.test(title)) return 'tests';
  const onlyProse = paths.length > 0 && paths.every((path) => /\.(?:md|rst|txt)$/i.test(path));
  const isNamedDocs = /readme|\bdocs?\b|document|runbook|guide|handbook|tutorial|manual|changelog/i.test(title);
  return (isNamedDocs && !hasCode) || onlyProse ? 'docs' : 'setup';
}
