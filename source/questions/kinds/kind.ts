import { type Feature, type Kind, kinds } from '../../documents/feature.js';
import type { Surface } from '../../recommend/project.js';
import { affirmed } from '../../recommend/words.js';
import weights from './cue-weights.json' with { type: 'json' };
import { cuesOf, scopeOf, sketchOf } from './cues.js';
import { signScores } from './sign-scores.js';
import { declaresCommand, signs } from './signs.js';

export type Chore = 'setup' | 'docs' | 'tests' | 'audit';

/** For each cue, its weight for each kind. `npm run weigh` counts them from labelled features. */
type CueWeights = Readonly<Record<string, readonly number[]>>;

/** A batch of data that an operator runs by hand, in a project that is not itself a command-line program. */
export function isOneOff(feature: Feature, surface: Surface): boolean {
  const said = [...scopeOf(feature), ...feature.assertions].map(({ text }) => text);
  const byCommand = /\bcommand\b/i.test(feature.title) || declaresCommand.test(said[0] ?? '');
  const ofOldData =
    /\b(?:spreadsheet|workbook|legacy|old|one-off)\b/i.test(feature.title) &&
    !/\bupload|\bcan import/i.test(said.join(' '));
  const byScript =
    feature.paths.some((path) => /(?:^|\/)(?:scripts|cmd|bin|tools)\/[\w-]*import/i.test(path)) ||
    /^(?:an? )?(?:one-(?:off|time) (?:[\w-]+ ){0,2}(?:script|command|runner|task)|(?:script|command)(?: that| to)? (?:reads?|loads?|imports?|copies))\b/i.test(
      said[0] ?? '',
    );
  const loads = /\b(?:import|load|migrate|(?:bring|carry) (?:over|across)|roll-?over|rebuild|recalculate)\b/i.test(
    feature.title,
  );
  return (
    (surface === 'web' || surface === 'service' || surface === 'mobile') &&
    (byScript || (loads && (byCommand || ofOldData)))
  );
}

/** The signs are exact where a draft says what it builds; the weighed words carry the drafts that only name a subject. */
const signShare = 0.4;

export function kindOf(feature: Feature, surface: Surface, table: CueWeights = weights): Kind {
  if (isOneOff(feature, surface)) return 'job';
  const sketch = sketchOf(feature, surface);
  const [first = ''] = sketch.draft;
  const plain = kinds.filter(
    (kind) => signs[kind].declares?.test(first) && signs[kind].names.test(affirmed(feature.title)),
  );
  if (plain.length === 1 && plain[0]) return plain[0];
  const weighed = [...cuesOf(sketch)].map(([cue, share]) => ({ row: table[cue], share }));
  const scores = signScores(feature, surface).map((signed, index) =>
    weighed.reduce((sum, { row, share }) => sum + share * (row?.[index] ?? 0), signShare * signed),
  );
  return kinds[scores.indexOf(Math.max(...scores))] ?? 'endpoint';
}

export function choreOf({ title, paths }: Feature): Chore {
  if (
    /runbook|guide\b|readme/i.test(title) &&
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
  return /readme|\bdocs?\b|document|runbook|guide|handbook|tutorial|manual|changelog/i.test(title) || onlyProse
    ? 'docs'
    : 'setup';
}
