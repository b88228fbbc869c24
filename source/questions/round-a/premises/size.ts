import { sizeOfAll, sizeOfItsThings } from '../../../recommend/sizes.js';
import { all, any, does, has, kind, not, on, type Premise } from '../../rule.js';
import { budget } from '../claims.js';
import { saying, where } from './finding.js';

export const takesMany = any(
  does('list'),
  does('search'),
  does('totals'),
  does('import'),
  does('export'),
  does('mass'),
);

export const size: readonly Premise[] = [
  where(all(kind('ui', 'endpoint'), on('web', 'service'), not(any(has('download'), has('webhook'), does('import')))), {
    ...saying(
      /\b(?:ordinary|all|normal) (?:pages|requests) (?:should |shall |must )?(?:respond|answer|load)\b[^.;]{0,12}\b(?:within|under)\b/i,
    ),
    holds: (_, { claims }) => !claims.some(({ text }) => budget.test(text)),
  }),
  // Code inside an application is handed one case at a time.
  where(any(not(kind('library')), on('cli', 'library', 'pipeline')), { lead: 'Expected size:', also: sizeOfItsThings }),
  where(all(not(kind('library')), any(on('pipeline'), not(does('import'))), takesMany), {
    lead: 'Expected size:',
    also: sizeOfAll,
  }),
  where(
    all(kind('ui', 'endpoint'), on('web', 'service'), does('list')),
    saying(/^(?:all )?lists\b[^.;]{0,40}\b(?:(?:rows|items|records) (?:an?|per) page|are paginated|are paged)\b/i),
  ),
];
