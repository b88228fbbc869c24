import type { Feature } from '../documents/feature.js';
import { bulletPattern, type Line } from '../documents/lines.js';
import { plain, type Statement } from '../documents/prose.js';
import { anyOf } from './words.js';

/** A path, then a remark that is set off from it. */
const entry = /^(?<indent>[\s│├└─|`+\\-]*?)`?(?<path>[\w.([@][^\s`]*)`?(?<gap>:?\s+(?:(?:#|\/\/|[—–←-]|<-)\s*)?|$)/;

export const testPath = /(?:^|\/)(?:tests?|spec|testdata|__tests__)\/|[._](?:test|spec)\./i;

const isPath = (word: string) => /\/$|\.\w{1,5}$/.test(word);

/** The remarks in a drawn tree or a list of folders, under a heading on the layout. */
export function placesIn(file: string, lines: readonly Line[]): Statement[] {
  const places: Statement[] = [];
  let isLayout = false;
  let parents: { depth: number; path: string }[] = [];
  for (const { kind, text, raw, heading, number } of lines) {
    if (heading)
      isLayout =
        /layout|(?:file|folder|project|directory|repo\w*) structure|^where (?:things|everything|code)|way around|arrangement of|\btree$/i.test(
          heading.text,
        );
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

const isIncidental = anyOf(testPath, /(?:^|\/)(?:e2e|fixtures|migrations?|migrate|schema)\/|\.sql$/);

/** Whether one of a feature's main files goes in this place of the layout, which may start at the repository's own folder. */
export const holdsFilesOf = ({ label = '' }: Statement, { paths }: Feature) =>
  paths.some(
    (path) =>
      !isIncidental.test(path) && [label, label.replace(/^[^/]+\/(?=.)/, '')].some((place) => path.startsWith(place)),
  );
