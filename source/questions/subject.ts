import { inScope } from '../documents/decisions.js';
import type { Feature, Kind } from '../documents/feature.js';
import type { Command } from '../recommend/commands.js';
import type { Fact } from '../recommend/facts.js';
import { isListedAsOpen } from '../recommend/open-lists.js';
import { disputed, hedged, isMarkedOpen, isOpenInDraft } from '../recommend/open-marks.js';
import { type Part, partsOfFeature, reachesApp, runsIn, serverPath } from '../recommend/parts.js';
import { decisionFact, type Project } from '../recommend/project.js';
import { applies, inRuntime } from '../recommend/scope.js';
import { commandPath, type Surface } from '../recommend/surface.js';
import { affirmed, isEnglish, stemsOf } from '../recommend/words.js';
import { type Chances, chancesOfFeature } from '../weighing/doings.js';
import { sketchOf } from '../weighing/feature-cues.js';
import { type Chore, choreOf, guessOf } from './kinds/kind.js';
import { declaresCommand } from './kinds/signs.js';
import { scopeOf } from './scope-lines.js';
import { type Trait, traitsOf } from './traits.js';
import { type Vocabulary, vocabularyOf } from './vocabulary.js';

export interface Claim extends Fact {
  /** Its text less what it rules out. */
  readonly affirmed: string;
  /** From the draft's notes, which give background rather than requirements. */
  readonly isNote: boolean;
  /** It is marked as unsettled. */
  readonly isOpen: boolean;
}

/** One feature, with all that the questions need to know of it. */
export interface Subject {
  readonly project: Project;
  readonly feature: Feature;
  readonly kind: Kind;
  /** Its kind is a doubtful guess, so it is told nothing that holds for that kind alone. */
  readonly isUnsure: boolean;
  readonly chore?: Chore;
  readonly traits: ReadonlySet<Trait>;
  /** How likely it is that the feature itself does something. */
  readonly chanceOf: Chances;
  /** The project's surface, or this feature's own where it differs: a mobile project's server is a service. */
  readonly surface: Surface;
  readonly parts: readonly Part[];
  readonly stage: 'foundation' | 'middle' | 'polish';
  /** Its assertions, then the sentences of its draft. */
  readonly lines: readonly Claim[];
  /** The lines that can be cited: settled, in English, and more than a title. */
  readonly claims: readonly Claim[];
  /** All that it affirms. */
  readonly text: string;
  readonly stems: ReadonlySet<string>;
  readonly titleStems: ReadonlySet<string>;
  /** The project's decisions, choices and conventions that apply to it. */
  readonly rules: readonly Fact[];
  /** The standing decisions among those, newest first. */
  readonly decided: readonly Fact[];
  readonly tools: readonly Fact[];
  readonly commands: readonly Command[];
  readonly vocabulary: Vocabulary;
  /** Its answer will hold for other features too, so it keeps the caveats that any of them may need. */
  readonly standsForMany?: boolean;
}

export const kindShown = ({ kind, isUnsure }: Subject) => (isUnsure ? `${kind}?` : kind);

const mostLines = 400;

function linesOf({ assertions, statements }: Feature): Claim[] {
  const asserted = assertions.flatMap(({ id, text, source }) =>
    source && text ? [{ id, text: text.slice(0, 700), source, sections: [] }] : [],
  );
  const section = ({ sections }: { sections: readonly string[] }) =>
    sections.length > 1 ? (sections.at(-1) ?? '') : '';
  const drafted = statements.filter(
    (statement) =>
      !/out of scope|non-goals?|not in scope|later/i.test(section(statement)) &&
      !/^(?:covers|checks|see):? [A-Z]+-\d/i.test(statement.text),
  );
  return [...asserted, ...drafted].slice(0, mostLines).map((line) => ({
    ...line,
    basis: 'spec',
    rank: 0,
    affirmed: affirmed(line.text),
    isOpen: ('id' in line ? isMarkedOpen : isOpenInDraft)(line.text) || isListedAsOpen(line),
    isNote: /note|background|context|clarif/i.test(section(line)),
  }));
}

function stageOf({ milestone }: Feature, { mission }: Project): Subject['stage'] {
  const title = mission.milestones.find(({ id }) => id === milestone)?.title ?? '';
  if (/foundation|skeleton|scaffold|set-?up|bootstrap/i.test(title)) return 'foundation';
  return /polish|\bqa\b|quality|harden|launch|release/i.test(title) ? 'polish' : 'middle';
}

function surfaceOf(project: Project, feature: Feature, kind: Kind, parts: readonly Part[], text: string): Surface {
  const { surface } = project;
  const isCommand =
    /\b(?:cli|(?<!slash[ -]|\/\w+ )(?:sub)?command|(?:rake|mix) task)\b/i.test(feature.title) ||
    declaresCommand.test(scopeOf(feature)[0]?.text ?? '') ||
    (feature.paths
      .slice(0, surface === 'cli' || surface === 'library' ? undefined : 1)
      .some((path) => commandPath.test(path)) &&
      !feature.paths.some((path) => /(?:^|\/)(?:api|routes|controllers|handlers|http\w*)\//.test(path)));
  const isOnPhone =
    feature.paths.length > 0 && feature.paths.every((path) => /^(?:apps\/)?(?:android|ios|mobile)\//i.test(path));
  if (isOnPhone) return 'mobile';
  const drawsInTerminal =
    surface === 'cli' || (surface === 'library' && feature.paths.some((path) => commandPath.test(path)));
  const isTerminal =
    drawsInTerminal &&
    !/\bhtml\b|\.(?:vue|svelte|astro)\b|[ ,](?:site|www|web)\//i.test(`${feature.title} ${feature.paths}`);
  if (kind === 'ui') return isTerminal ? 'cli' : surface === 'mobile' ? surface : 'web';
  // A server that a command starts answers calls; it does not print and exit.
  if (kind === 'endpoint' && /\b(?:mcp|language|rpc|http) (?:server|tools?)\b/i.test(feature.title)) return 'service';
  if (kind === 'endpoint' && isCommand) return 'cli';
  const [firstPath = ''] = feature.paths;
  const isServed =
    (parts.length > 0 && parts.every(({ side }) => side === 'server')) ||
    serverPath.test(firstPath) ||
    /^[\w-]+\/migrations\/.*\.sql$/.test(firstPath) ||
    [feature.title, scopeOf(feature)[0]?.text ?? ''].some((line) => /^`?(?:GET|POST|PUT|PATCH|DELETE) \//.test(line));
  if (surface === 'mobile' && isServed && (kind === 'job' || !reachesApp(feature))) return 'service';
  const overHttp = /\b(?:GET|POST|PUT|PATCH|DELETE) \/|\b(?:endpoint|webhook)/.test(text);
  if (kind === 'endpoint' && (surface === 'pipeline' || surface === 'library')) return overHttp ? 'service' : 'cli';
  return surface;
}

export function subjectOf(project: Project, feature: Feature, corrected?: Kind): Subject {
  const { kind, isSure } = corrected ? { kind: corrected, isSure: true } : guessOf(feature, project.surface);
  const lines = linesOf(feature);
  const text = [affirmed(feature.title), ...lines.map((line) => line.affirmed)].join('.\n');
  const parts = partsOfFeature(feature, text, kind, project.parts);
  const surface = surfaceOf(project, feature, kind, parts, text);
  const chanceOf = chancesOfFeature(sketchOf(feature, project.surface), kind);
  const traits = traitsOf({ feature, kind, text, project, surface, chanceOf });
  const scoped = { project, feature, kind, traits, surface, parts, text };
  const decided = project.decisions
    .filter(({ question, scope }) => !question && inScope(scope, feature, kind))
    .map(decisionFact)
    .reverse();
  const tools = [...project.stack, ...project.libraries].filter((fact) => inRuntime(fact, scoped));
  const isCitable = ({ id, text: words, source, isOpen }: Claim) =>
    source.quote !== '' &&
    !feature.title.endsWith(words) &&
    words.includes(' ') &&
    isEnglish(words) &&
    !isOpen &&
    !hedged.test(words) &&
    !/^that(?:['’]s| is)\b/i.test(words) &&
    (Boolean(id) || !disputed.test(words));
  const subject = {
    ...scoped,
    chanceOf,
    isUnsure: !isSure && kind !== 'chore',
    chore: kind === 'chore' ? choreOf(feature) : undefined,
    stage: stageOf(feature, project),
    lines,
    claims: lines.filter(isCitable),
    stems: stemsOf(text),
    titleStems: stemsOf(feature.title),
    decided,
    rules: [...decided, ...project.rules.filter((fact) => applies(fact, scoped))],
    tools,
    commands: project.commands.filter((command) => runsIn(command, parts, project.parts, feature.paths)),
  };
  return { ...subject, vocabulary: vocabularyOf(subject) };
}
