import { assertionReferences, expand, featureReferences } from './ids.js';
import { scan } from './lines.js';
import { type Block, blocksOf, clip, plain, withoutFullStop } from './prose.js';

/** One fix that a validator or a worker recommends. */
export interface Fix {
  readonly number: number;
  readonly title: string;
  readonly text: string;
  readonly assertions: readonly string[];
  /** Features that it names, or the one whose handoff it is. */
  readonly features: readonly string[];
}

export interface Report {
  readonly fixes: readonly Fix[];
  /** The assertions that its verdict table fails. */
  readonly failed: readonly string[];
}

const fixesHeading = /(?:recommended|suggested|proposed) (?:follow-?\s?ups?|fixes)/i;
const suggestion = /^\W*SUGGESTED FOLLOW-?\s?UP\W{0,3}:\W{0,3}?\s*/i;
const nothing = /^\W*(?:none|n\/a|nothing|no follow-?ups?\b[^.]*)\W*$|^\W*none\b/i;

function titleOf({ text, shape }: Block): string {
  const head = shape === 'heading' ? text : (/^\*\*(.+?)\*\*/.exec(text)?.[1] ?? text.split(/(?<=[.:;])\s/)[0] ?? '');
  const bare = plain(head)
    .replace(/^(?:FU-?\d+|follow-?up[ -]\d*|\d+[.)])[\s:.—–-]*/i, '')
    .replace(/\s?\([^()]*\)[.:]?$/, '')
    .replace(/:$/, '');
  return clip(withoutFullStop(bare.includes(' ') ? bare : bare.replaceAll('-', ' ')), 80);
}

function itemsIn(blocks: readonly Block[]): Block[][] {
  const listed = blocks.filter(({ sections }) => sections.some((section) => fixesHeading.test(section)));
  const styles = [
    ({ shape }: Block) => shape === 'heading',
    ({ text, indent }: Block) => indent < 2 && /^\*\*(?:FU|follow-?up)/i.test(text),
    ({ line }: Block) => /^\d+[.)]\s/.test(line.text),
    ({ text, indent }: Block) => indent < 2 && text.startsWith('**'),
    ({ shape, indent }: Block) => shape === 'bullet' && indent < 2,
  ];
  const startsItem = styles.find((style) => listed.some(style)) ?? (({ text }: Block) => !nothing.test(text));
  const items: Block[][] = [];
  for (const block of listed) {
    if (startsItem(block)) items.push([block]);
    else items.at(-1)?.push(block);
  }
  return items;
}

/** Reads a scrutiny report or a handoff. */
export function readReport(name: string, text: string, prefixes: ReadonlySet<string>): Report {
  const blocks = blocksOf(scan(text).lines);
  const idsIn = (words: string) => [...new Set(assertionReferences(words, prefixes).flatMap(expand))];
  const suggested = blocks.flatMap((block) => {
    const at = block.parts.find(({ line }) => suggestion.test(line.text))?.offset;
    return at === undefined ? [] : [[{ ...block, text: block.text.slice(at).replace(suggestion, '') }]];
  });
  const author = featureReferences(`${name.replace(/[-_]/g, ' ')} ${blocks[0]?.text ?? ''}`).slice(0, 1);
  const fixes = [...itemsIn(blocks), ...suggested]
    .filter(([head]) => head && !nothing.test(head.text) && head.text !== '')
    .map((item, index) => {
      const words = plain(item.map((block) => block.text).join(' '));
      const named = suggested.includes(item) && author.length > 0 ? author : featureReferences(words);
      const title = (item[0] && titleOf(item[0])) || `Fix ${index + 1}`;
      return { number: index + 1, title, text: words, assertions: idsIn(words), features: named.map(({ id }) => id) };
    });
  const failed = blocks.flatMap(({ parts }) =>
    parts.flatMap(({ line }) =>
      /\|\W*(?:FAIL|PARTIAL)/i.test(line.text) ? idsIn(line.text.split(/(?<=\d\W{0,3})\|/)[0] ?? '') : [],
    ),
  );
  return { fixes, failed };
}
