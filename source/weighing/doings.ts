import type { Kind } from '../documents/feature.js';
import { onceFor } from '../documents/memo.js';
import type { Claim, Subject } from '../questions/subject.js';
import table from './doing-weights.json' with { type: 'json' };
import { cuesOfDoings, type Sketch } from './feature-cues.js';
import { weigherFor } from './table.js';

/** What a feature may itself do, as against mention. `fixtures/features/README.md` defines each. */
export const doings = [
  'write',
  'create',
  'edit',
  'delete',
  'status',
  'decide',
  'scarce',
  'unique',
  'multi',
  'reorder',
  'rebook',
  'lapse',
  'terms',
  'text',
  'signin',
  'grant',
  'revoke',
  'public',
  'consent',
  'erase',
  'money',
  'bill',
  'pay',
  'paid',
  'paylog',
  'refund',
  'payout',
  'upload',
  'photo',
  'import',
  'parse',
  'export',
  'pickup',
  'disk',
  'lock',
  'purge',
  'notify',
  'mass',
  'event',
  'call',
  'push',
  'pull',
  'offline',
  'cache',
  'day',
  'timer',
  'totals',
  'list',
  'search',
  'migrate',
  'schema',
  'math',
  'page',
  'shows',
  'form',
  'sensor',
  'command',
] as const;

export type Doing = (typeof doings)[number];

export type Chances = (doing: Doing) => number;

/** From this chance up the table alone is trusted. */
export const sure = 0.8;
/** Below this one, telling words are mostly meant in another sense or said in passing. */
export const unlikely = 0.15;

const weigh = weigherFor<Doing>(table);

/** With no draft there is less to go by, so the odds are drawn towards even: words count for more, the table for less. */
const trustUndrafted = 0.65;

export const chancesOfFeature = (sketch: Sketch, kind: Kind): Chances =>
  weigh(cuesOfDoings(sketch, kind), sketch.draft.length > 0 ? 1 : trustUndrafted);

/** Whether a feature does something, by the table and by whether it has the usual words for that. */
export const holds = (chance: number, hasWords: unknown) => chance >= (hasWords ? unlikely : sure);

const chancesByLine = onceFor(({ claims, kind, project: { surface } }: Subject) =>
  claims
    .filter(({ isNote }) => !isNote)
    .slice(0, 12)
    .map((claim) => ({
      claim,
      chanceOf: chancesOfFeature({ surface, title: '', draft: [claim.text], files: [], asserts: [] }, kind),
    })),
);

/** The line that says most plainly that a feature does something, where any says so alone. */
export function lineShowing(doing: Doing, subject: Subject): Claim | undefined {
  const [best] = chancesByLine(subject).toSorted((a, b) => b.chanceOf(doing) - a.chanceOf(doing));
  return best && best.chanceOf(doing) >= 0.5 ? best.claim : undefined;
}
