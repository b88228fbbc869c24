import type { Feature } from '../../documents/feature.js';
import type { Surface } from '../../recommend/project.js';
import { affirmed, stem } from '../../recommend/words.js';

/** A slug, or a line of header fields. */
const isHeader =
  /^[a-z\d]+(?:-[a-z\d]+)+$|^(?:[Ss]tage |[Pp]hase |[Ss]tep |[Mm]ilestone |M)\w+ ·|^(?:[Cc]overs|[Cc]hecks|[Ss]ee|[Nn]eeds|[Aa]fter):? (?:[A-Z]+-\d|F\d+(?:[,.]| and |$))/;

/** What a feature says of itself, less its notes. */
export interface Sketch {
  readonly surface: Surface;
  readonly title: string;
  readonly draft: readonly string[];
  readonly files: readonly string[];
  readonly asserts: readonly string[];
}

/** A draft's notes talk around the feature, so only its title and scope say what it is. */
export const scopeOf = ({ statements, title, heading }: Feature) =>
  statements.filter(
    ({ sections, text }) =>
      text !== title &&
      text !== heading &&
      !isHeader.test(text) &&
      !/note|clarif|out of scope|non-goal|background|context/i.test(sections.length > 1 ? (sections.at(-1) ?? '') : ''),
  );

export const sketchOf = (feature: Feature, surface: Surface): Sketch => ({
  surface,
  title: feature.title,
  draft: scopeOf(feature).map(({ text }) => text),
  files: feature.paths,
  asserts: feature.assertions.map(({ text }) => text),
});

/** Notations that say more by their form than by their words. */
const notations: readonly (readonly [RegExp, string])[] = [
  [/`?\b(?:GET|POST|PUT|PATCH|DELETE) `?\/[^\s`]*`?/g, ' xroute '],
  [/(?<![\w.])`?\/[a-z][^\s`]*`?/g, ' xaddress '],
  [/`[\w:.#]+\([^`]*`/g, ' xcall '],
  [/`[a-z][\w:-]* [-<[{a-z][^`]*`/g, ' xcommand '],
  [/`?(?<![\w-])--[a-z][\w-]*`?/g, ' xflag '],
  [/\b(?:large )?language[ -]model\b/gi, ' llm '],
  [/\b\d\d?:\d\d\b|\b\d\d? ?[ap]m\b/g, ' xclock '],
  [/\b(?:mon|tues|wednes|thurs|fri|satur|sun)days?\b/gi, ' xweekday '],
  [/\b(?:20[0-4]|4[0-2]\d|50[0-4])\b/g, ' xstatus '],
  [/`?\b[a-z]+(?:_[a-z]+)+\b`?/g, ' xsnake '],
];

const wordsIn = (text: string) =>
  (
    notations
      .reduce((said, [form, name]) => said.replace(form, name), text)
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/[a-z]+/g) ?? []
  ).map(stem);

const pairsIn = (words: readonly string[]) => words.slice(1).map((word, index) => `${words[index]} ${word}`);

const pathWords = (path: string) => [...wordsIn(path.replace(/[/_.-]/g, ' ')), /\.\w+$/.exec(path)?.[0] ?? '/'];

/**
 * The words of a feature, each marked with where it stands, and how much that place counts. A word weighs more in a
 * title than in a long draft, and what a draft rules out ("no screens") is a cue of its own.
 */
export function cuesOf({ surface, title, draft, files, asserts }: Sketch): Map<string, number> {
  const cues = new Map<string, number>();
  const add = (place: string, found: readonly (string | undefined)[], share = 1) => {
    const distinct = new Set(found.filter(Boolean));
    for (const cue of distinct) {
      const name = `${place}:${cue}`;
      cues.set(name, (cues.get(name) ?? 0) + share / distinct.size ** 0.3);
    }
  };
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
