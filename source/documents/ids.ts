export const featureIdPattern = 'F\\d{1,6}[a-z]?';

/** One key for `F1`, `f01` and `F001`; `F006b` has its own. */
export const featureKey = (id: string) => id.toLowerCase().replace(/^f0*(?=\d)/, '');

export const isFeatureId = (text: string) => /^F\d{1,6}[a-z]?$/i.test(text);

export const numberOf = (id: string) => Number(/\d+/.exec(id)?.[0]);

export const assertionKey = (id: string) => id.toUpperCase().replace(/-0*(?=\d)/, '-');

export const prefixOf = (id: string) => id.slice(0, id.indexOf('-')).toUpperCase();

export const assertionIdPattern = '[A-Za-z]{1,6}-\\d{1,6}[a-z]?';

/** A single id, or the first of a range and the number that ends it. */
export interface Reference {
  readonly id: string;
  readonly through?: number;
}

const rangeMark = '(?:\\s?(?:–|…|\\.\\.\\.?)\\s?|-|\\s(?:through|thru|to)\\s)';

export function featureReferences(text: string): Reference[] {
  const pattern = new RegExp(`(?<![\\w/])(${featureIdPattern})\\b(?:${rangeMark}F?(\\d{1,6})\\b(?!\\s?min))?`, 'gi');
  return [...text.replace(/(?<=\d[a-z]?)\/(?=F\d)/gi, ', ').matchAll(pattern)].map(([, id = '', end]) => ({
    id: `F${id.slice(1).toLowerCase()}`,
    through: end ? Number(end) : undefined,
  }));
}

const assertionReference = new RegExp(
  `\\b([A-Za-z]{1,6})-(\\d{1,6}[a-z]?)\\b(?:(?:${rangeMark}(?:\\1-)?|\\s?[—-]\\s?\\1-)(\\d{1,6})\\b|((?:/\\d{1,6})+))?`,
  'g',
);

/** With `prefixes`, `UTF-8` and its like are not taken for assertions. */
export function assertionReferences(text: string, prefixes?: ReadonlySet<string>): Reference[] {
  return [...text.matchAll(assertionReference)].flatMap(([, letters = '', first, end, more = '']) => {
    const prefix = letters.toUpperCase();
    if (prefixes ? !prefixes.has(prefix) : letters !== prefix) return [];
    const others = more.split('/').slice(1);
    return [
      { id: `${prefix}-${first}`, through: end ? Number(end) : undefined },
      ...others.map((number) => ({ id: `${prefix}-${number}` })),
    ];
  });
}

const widestRange = 2000;

/** Every id of a reference, in the digits of its first. */
export function expand({ id, through }: Reference): string[] {
  const [, head = '', digits = ''] = /^(\D+)(\d+)/.exec(id) ?? [];
  const first = Number(digits);
  if (through === undefined || through <= first || through - first > widestRange) return [id];
  return Array.from(
    { length: through - first + 1 },
    (_, step) => head + String(first + step).padStart(digits.length, '0'),
  );
}

/** A worker must account for every assertion id in its spec, so those of other features are taken out. */
export function withoutForeignIds(text: string, covered: ReadonlySet<string>, prefixes: ReadonlySet<string>): string {
  if (!/-\d/.test(text)) return text;
  const gone = '\uE000';
  return text
    .replace(assertionReference, (found) => {
      const ids = assertionReferences(found, prefixes).flatMap(expand);
      const own = ids.filter((id) => covered.has(assertionKey(id)));
      return own.length === ids.length ? found : own.join(', ') || gone;
    })
    .replace(/ ?\((?:[a-z ]{1,16} )?\uE000(?:[\s,/]{1,2}\uE000)*\)/g, '')
    .replace(/\uE000(?:[\s,/]{1,2}\uE000)*/g, 'another assertion');
}

export function nextId(prefix: string, used: readonly string[], digits: number): string {
  const highest = used.reduce((most, id) => Math.max(most, numberOf(id)), 0);
  const last = used.find((id) => numberOf(id) === highest);
  const padded = used.find((id) => /\D0\d/.test(id));
  const width = padded ? (/\d+/.exec(padded)?.[0].length ?? digits) : last ? 1 : digits;
  return prefix + String(highest + 1).padStart(width, '0');
}
