import type { Feature } from '../documents/feature.js';
import { scopeOf, withoutItsTests } from '../questions/scope-lines.js';
import type { Surface } from '../recommend/surface.js';
import { affirmed, stem } from '../recommend/words.js';
import { addCues, type Cues, pairsIn, wordsIn } from './tokens.js';

/** What a feature says of itself, less its notes. */
export interface Sketch {
  readonly surface: Surface;
  readonly title: string;
  readonly draft: readonly string[];
  readonly files: readonly string[];
  readonly asserts: readonly string[];
}

export const sketchOf = (feature: Feature, surface: Surface): Sketch => ({
  surface,
  title: withoutItsTests(feature.title),
  draft: scopeOf(feature).map(({ text }) => text),
  files: feature.paths,
  asserts: feature.assertions.map(({ text }) => text),
});

const pathWords = (path: string) => [...wordsIn(path.replace(/[/_.-]/g, ' ')), /\.\w+$/.exec(path)?.[0] ?? '/'];

/**
 * The words of a feature, each marked with where it stands, and how much that place counts. A word weighs more in a
 * title than in a long draft, and what a draft rules out ("no screens") is a cue of its own.
 */
export function cuesOfWords({ surface, title, draft, files, asserts }: Sketch): Cues {
  const cues: Cues = new Map();
  const add = (place: string, found: readonly (string | undefined)[], share = 1) =>
    addCues(cues, place, found, 2 * share);
  const named = wordsIn(affirmed(title));
  const sentences = draft.slice(0, 10).map((sentence) => wordsIn(affirmed(sentence)));
  const asserted = asserts.slice(0, 4).flatMap(wordsIn);
  const [first = []] = sentences;
  add('project', [surface]);
  add('title', named);
  add('title-end', [wordsIn(title.split(/[:,(]| (?:for|of|from|to|in|with) /)[0] ?? '').at(-1)]);
  add('word', named);
  add('word', first.slice(0, 12), 0.7);
  add('word', sentences.flat(), 1.5);
  add('opening', [...first.slice(0, 3), first.slice(0, 2).join(' ')]);
  add(
    'start',
    sentences.map(([word]) => word),
    0.7,
  );
  add('pair', [named, ...sentences].flatMap(pairsIn));
  add(
    'without',
    draft
      .join(' ')
      .toLowerCase()
      .match(/(?<=\bno )[a-z/]+/g)
      ?.map(stem) ?? [],
  );
  add('file', files.flatMap(pathWords));
  add('file', files.slice(0, 1).flatMap(pathWords), 0.7);
  add('assert', asserted);
  add('word', asserted, 0.5);
  return cues;
}

/** What a feature does may stand in any one sentence, so here a long draft thins its words out less. */
export function cuesOfDoings({ surface, title, draft, files, asserts }: Sketch, kind: string): Cues {
  const cues: Cues = new Map();
  const add = addCues.bind(undefined, cues);
  const named = wordsIn(affirmed(title));
  const sentences = [...draft.slice(0, 12), ...asserts.slice(0, 8)].map((sentence) => wordsIn(affirmed(sentence)));
  const words = [...named, ...sentences.flat(), ...files.flatMap(pathWords)];
  add('is', [surface, kind, `${surface} ${kind}`], 2);
  add('title', named, 1.2);
  add('word', named, 1.5);
  add('word', words, 3.5);
  add('pair', [named, ...sentences].flatMap(pairsIn), 2);
  add(kind, [...named, ...sentences.map(([word]) => word)]);
  return cues;
}
