import { about, all, does, has, type Premise } from '../../rule.js';
import { isOnItsDatabase } from '../topics.js';
import { saying, where } from './finding.js';

export const amounts = [
  where(
    all(
      does('money'),
      about(
        /\b(?:amounts?|pric\w+|costs?|fees?|totals?|pa(?:y\w*|id)|charg\w+|money|balances?|refund\w*|rates?|tax|vat|discount\w*|pence|cents|invoic\w+|bill\w*)\b|[$€£]/i,
      ),
    ),
    {
      ...saying(/^(?:all )?(?:money|amounts|prices)\b[^.;]{0,30}\b(?:pence|cents|minor units|decimals?|integers?)\b/i),
      label: /^(?:money|amounts)$/i,
      needs: /\b(?:pence|cents|minor units|decimal|numeric|integer|int64|bigint)/i,
    },
  ),
];

export const failedWrites = [
  where(
    has('plain-write'),
    saying(/^(?:server )?(?:actions|services|mutations) return\b[^.;]{0,60}\b(?:errors?|ok: false)\b/i),
  ),
];

export const mending: readonly Premise[] = [
  {
    ...saying(
      /\bmigrations?\b[^.;]{0,40}\b(?:never|not) (?:be )?(?:edited|rewritten|changed)\b|\bnever (?:edit|change|rewrite) an? (?:\w+ )?migration\b/i,
      /\bmigrations?\b[^.;]{0,80}\b(?:previous|preceding|last) (?:release|version)\b/,
    ),
    holds: isOnItsDatabase,
  },
];
