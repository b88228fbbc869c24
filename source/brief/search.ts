import MiniSearch from 'minisearch';
import { unescapeText } from '../documents/escape.js';
import type { Files } from '../documents/files.js';
import { splitLines } from '../documents/lines.js';
import { clip } from '../documents/prose.js';
import { Failure } from '../failure.js';

export interface Searchable {
  readonly id: string;
  readonly title: string;
  readonly files: Files;
}

const fold = (text: string) =>
  text
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+/giu, '')
    .toLowerCase();

// Scripts that put no spaces between words are indexed a character at a time.
const tokenize = (text: string) =>
  text.match(
    /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}])+/gu,
  ) ?? [];

/** A mission's own documents, the brief's first. One that cannot be read is reported by `brief verify`. */
function documentsOf(files: Files): { file: string; text: string }[] {
  const isMarkdown = (name: string) => /\.md$/i.test(name);
  const paths = [
    ...files.list('.').filter(isMarkdown),
    ...['features', 'discovery'].flatMap((folder) =>
      files
        .list(folder)
        .filter(isMarkdown)
        .map((name) => `${folder}/${name}`),
    ),
  ];
  return paths.flatMap((file) => {
    try {
      return [{ file, text: unescapeText(files.read(file) ?? '') }];
    } catch (error) {
      if (error instanceof Failure) return [];
      throw error;
    }
  });
}

/** The missions that hold every word of the query, best first, each with its best line. */
export function searchBriefs(missions: readonly Searchable[], query: string) {
  const index = new MiniSearch({ fields: ['title', 'brief', 'rest'], tokenize, processTerm: fold });
  const documents = new Map(missions.map(({ id, files }) => [id, documentsOf(files)]));
  const isBrief = (file: string) => /^(?:description|validation-contract|decisions)\.md$/i.test(file);
  for (const { id, title } of missions) {
    const textOf = (brief: boolean) =>
      documents
        .get(id)
        ?.flatMap(({ file, text }) => (isBrief(file) === brief ? [text] : []))
        .join('\n');
    index.add({ id, title: `${title} ${id}`, brief: textOf(true), rest: textOf(false) });
  }
  const options = {
    boost: { title: 6, brief: 3 },
    prefix: (term: string) => term.length > 2,
    combineWith: 'AND' as const,
  };
  const exact = index.search(query, options);
  return (
    exact.length > 0 ? exact : index.search(query, { ...options, fuzzy: (term) => (term.length > 4 ? 1 : 0) })
  ).map(({ id, score, terms }) => {
    let best = { hits: 0, file: 'description.md', line: 1, excerpt: '' };
    for (const { file, text } of documents.get(id) ?? []) {
      for (const [at, { raw }] of splitLines(text).entries()) {
        const words = new Set(tokenize(fold(raw)));
        const found = terms.filter((term) => words.has(term)).length;
        const hits = found > 0 && isBrief(file) ? found + 0.5 : found;
        if (hits > best.hits) best = { hits, file, line: at + 1, excerpt: clip(raw.replace(/^[\s#*-]+/, ''), 140) };
      }
    }
    const { hits: _, ...place } = best;
    return {
      id: String(id),
      title: missions.find((mission) => mission.id === id)?.title ?? '',
      score: Math.round(score * 100) / 100,
      ...place,
    };
  });
}
