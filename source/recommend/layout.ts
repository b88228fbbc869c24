import { bulletPattern, type Line } from '../documents/lines.js';
import { plain, type Statement } from '../documents/prose.js';
import { signs } from '../questions/kinds/signs.js';
import type { Subject } from '../questions/subject.js';
import type { Fact } from './facts.js';

/** A path, then a remark that is set off from it. */
const entry = /^(?<indent>[\s│├└─|`+\\-]*?)`?(?<path>[\w.([@][^\s`]*)`?(?<gap>:?\s+(?:(?:#|\/\/|[—–←-]|<-)\s*)?|$)/;

const isPath = (word: string) => /\/$|\.\w{1,5}$/.test(word);

/** The remarks in a drawn tree or a list of folders, under a heading on the layout. */
export function placesIn(file: string, lines: readonly Line[]): Statement[] {
  const places: Statement[] = [];
  let isLayout = false;
  let parents: { depth: number; path: string }[] = [];
  for (const { kind, text, raw, heading, number } of lines) {
    if (heading) isLayout = /layout|(?:file|folder|project|directory|repo\w*) structure/i.test(heading.text);
    if (!isLayout || (kind !== 'code' && !bulletPattern.test(text))) continue;
    const found = entry.exec(text.replace(bulletPattern, (bullet) => ' '.repeat(bullet.length)));
    const { indent = '', path = '' } = found?.groups ?? {};
    if (!found || !isPath(path)) continue;
    parents = parents.filter(({ depth }) => depth < indent.length);
    const whole = (parents.at(-1)?.path ?? '') + path.replace(/^\.\//, '');
    if (path.endsWith('/')) parents.push({ depth: indent.length, path: whole });
    const remark = text.slice(found[0].length).trimEnd();
    if (remark === '' || isPath(remark.split(' ')[0] ?? '')) continue;
    const quote = raw.slice(found[0].length, found[0].length + remark.length);
    const words = plain(remark.replace(/^\((.*)\)$/, '$1'));
    places.push({ label: whole, text: words, sections: [], source: { file, line: number, quote } });
  }
  return places;
}

/** A remark on how code is built, where others only list a folder's contents. */
const givesRole =
  /\b(?:pure|I\/O|plain \w+|thin|transactions?|use cases|business (?:rules|logic|steps)|the only (?:code|file|place)|only$|(?:one|a) (?:\w+ ){1,2}(?:per|for each) \w+|server actions|operations spanning|no \w+ imports|\w+ in, \w+ out)\b/i;

const isIncidental = /(?:^|\/)(?:tests?|spec|e2e|fixtures|migrations?|migrate|schema)\/|[._](?:test|spec)\.|\.sql$/;

/** What the layout says of the folders that this feature's main files go in, the nearest for each file. */
export function placesOf({ project: { layout }, feature, kind }: Subject): Fact[] {
  const own = feature.paths.filter((path) => !isIncidental.test(path));
  const paths = kind === 'ui' ? own.filter((path) => signs.ui.paths.test(path)) : own.slice(0, own.length > 3 ? 2 : 1);
  // The drawn tree may start at the repository's own folder, which no feature's path names.
  const top = /^[^/]+\//.exec(layout[0]?.label ?? '')?.[0] ?? '';
  const root = layout.every(({ label }) => label?.startsWith(top)) ? top : '';
  const nearest = paths.flatMap(
    (path) => layout.findLast(({ label = '' }) => path.startsWith(label) || (root + path).startsWith(label)) ?? [],
  );
  return [...new Set(nearest)]
    .filter(({ text }) => givesRole.test(text))
    .slice(0, 2)
    .map(({ label, text, ...fact }) => ({ ...fact, text: `\`${label}\`: ${text}` }));
}
