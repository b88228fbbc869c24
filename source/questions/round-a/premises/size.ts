import { sizeOfAll, sizeOfItsThings } from '../../../recommend/sizes.js';
import { all, any, does, kind, not, on, type Premise } from '../../rule.js';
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
