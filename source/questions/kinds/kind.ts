import { type Feature, type Kind, kinds } from '../../documents/feature.js';
import type { Surface } from '../../recommend/surface.js';
import { affirmed } from '../../recommend/words.js';
import { cuesOfWords, sketchOf } from '../../weighing/feature-cues.js';
import weights from '../../weighing/kind-weights.json' with { type: 'json' };
import { weigherFor } from '../../weighing/table.js';
import { scopeOf } from '../scope-lines.js';
import { answersNobody, outlineOf } from './ruled-out.js';
import { signScores } from './sign-scores.js';
import { codePath, declaresCommand, signs } from './signs.js';

export type Chore = 'setup' | 'docs' | 'tests' | 'audit';

/** A batch of data that an operator runs by hand, in a project that is not itself a command-line program. */
export function isOneOff(feature: Feature, surface: Surface): boolean {
  const said = [...scopeOf(feature), ...feature.assertions].map(({ text }) => text);
  const byCommand = /\bcommand\b/i.test(feature.title) || declaresCommand.test(said[0] ?? '');
  const ofOldData =
    /\b(?:spreadsheet|workbook|legacy|old|one-off)\b/i.test(feature.title) &&
    !/\bupload|\bcan import/i.test(said.join(' '));
  const byScript =
    feature.paths.some((path) => /(?:^|\/)(?:scripts|cmd|cli|bin|tools)\/[\w-]*import/i.test(path)) ||
    /^(?:an? )?(?:one-(?:off|time) (?:[\w-]+ ){0,2}(?:script|command|runner|task)|(?:script|command)(?: that| to)? (?:reads?|loads?|imports?|copies))\b/i.test(
      said[0] ?? '',
    );
  const loads = /\b(?:import|load|migrate|(?:bring|carry) (?:over|across)|roll-?over|rebuild|recalculate)\b/i.test(
    feature.title,
  );
  if (surface === 'pipeline')
    return /^(?:load|import) (?:the )?(?:history|historical|past|old)\b|\bbackfill\b|\bhistor\w+ load\b|\byears of history\b/i.test(
      feature.title,
    );
  return surface !== 'cli' && surface !== 'library' && (byScript || (loads && (byCommand || ofOldData)));
}

/** The signs are exact where a draft says what it builds; the weighed words carry the drafts that only name a subject. */
const signShare = 0.5;

/** `chance` is what the word weights alone make of each kind. */
export function kindGiven(feature: Feature, surface: Surface, chance: (kind: Kind) => number): Kind {
  if (isOneOff(feature, surface)) return 'job';
  const first = scopeOf(feature)[0]?.text ?? '';
  const [plain, rival] = kinds.filter(
    (kind) => signs[kind].declares?.test(first) && signs[kind].names.test(affirmed(feature.title)),
  );
  if (plain && !rival) return plain;
  const signed = signScores(feature, surface);
  const scores = kinds.map(
    (kind, index) => Math.log(chance(kind) / (1 - chance(kind))) + signShare * (signed[index] ?? 0),
  );
  const best = kinds[scores.indexOf(Math.max(...scores))] ?? 'endpoint';
  // In a tool, what nobody runs is a module that its commands call.
  return best === 'endpoint' && surface === 'cli' && answersNobody(outlineOf(feature, surface)) ? 'library' : best;
}

const weigh = weigherFor(weights, kinds);

export const kindOf = (feature: Feature, surface: Surface): Kind =>
  kindGiven(feature, surface, weigh(cuesOfWords(sketchOf(feature, surface))));

export function choreOf({ title, paths }: Feature): Chore {
  // A guide may come with code, which a document's questions would pass over.
  const hasCode = paths.filter((path) => codePath.test(path)).length > 1;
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
  if (/audit|sweep|review|a11y|accessib|harden|rehearsal|drill|(?<!coverage )pass$/i.test(title)) return 'audit';
  if (/\btests?\b|\bchecks$|e2e|end-to-end|coverage|fuzz|bench/i.test(title)) return 'tests';
  const onlyProse = paths.length > 0 && paths.every((path) => /\.(?:md|rst|txt)$/i.test(path));
  const isNamedDocs = /readme|\bdocs?\b|document|runbook|guide|handbook|tutorial|manual|changelog/i.test(title);
  return (isNamedDocs && !hasCode) || onlyProse ? 'docs' : 'setup';
}
