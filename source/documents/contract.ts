import { shapeOf } from './criterion-shapes.js';
import type { Source } from './files.js';
import { assertionIdPattern, assertionKey, assertionReferences, expand, prefixOf } from './ids.js';
import { type Line, scan } from './lines.js';
import { type Block, blocksOf, statementOf } from './prose.js';

export interface Assertion {
  readonly id: string;
  /** Empty when no document words it. */
  readonly text: string;
  readonly source?: Source;
}

export interface Criterion extends Assertion {
  readonly source: Source;
  readonly line: Line;
  readonly lastLine: number;
  readonly withdrawn: boolean;
  /** Where its wording starts and ends in the file. */
  readonly span: readonly [number, number];
}

export interface Contract {
  readonly file: string;
  readonly criteria: ReadonlyMap<string, Criterion>;
  readonly prefixes: ReadonlySet<string>;
}

const withdrawal = /\b(?:withdrawn?|retired|retracted|superseded|struck|descoped|no longer appl)|^removed\b/i;

function offsetIn(block: Block, offset: number): number {
  const part = block.parts.findLast((candidate) => candidate.offset <= offset);
  return part ? part.line.start + part.column + offset - part.offset : block.line.start;
}

export function readContract(file: string, text: string): Contract {
  const { lines } = scan(text);
  const blocks = blocksOf(lines);
  const definedBy = shapeOf(blocks);
  const criteria = new Map<string, Criterion>();
  const withdrawn = new Set<string>();
  for (const [index, block] of blocks.entries()) {
    const defined = definedBy(block);
    const known = defined && criteria.has(assertionKey(defined.id));
    const section =
      block.sections.length > 1 || !/contract/i.test(block.sections[0] ?? '') ? (block.sections.at(-1) ?? '') : '';
    const closing =
      section.split(' ').length <= 6 && /\b(?:withdrawn|retired|retracted|superseded)\b|^removed\b/i.test(section);
    if (closing || ((known || !defined) && block.shape !== 'heading' && withdrawal.test(block.text))) {
      // Only the ids before the reason are withdrawn; the reason may name their successors.
      const [subject = ''] = block.text.split(/(?<=\d\W{0,3})(?::|\s[—(]|\s(?!and\b|through\b|to\b)[a-z])/);
      for (const id of assertionReferences(subject).flatMap(expand)) withdrawn.add(assertionKey(id));
    }
    if (
      !defined ||
      known ||
      (block.shape === 'paragraph' && /^(?:[–…,]|\.\.|[A-Z]{1,6}-\d)/.test(block.text.slice(defined.body)))
    )
      continue;
    const below = blocks[index + 1];
    const wording =
      block.shape === 'heading' && below && below.shape !== 'heading' && below.shape !== 'row' && !definedBy(below)
        ? below
        : block;
    const [from, to] = wording === block ? [defined.body, defined.end] : [0, wording.text.length];
    const { text: words, source } = statementOf(file, wording, from, to);
    criteria.set(assertionKey(defined.id), {
      id: defined.id,
      text: words,
      source,
      line: block.line,
      lastLine: wording.parts.at(-1)?.line.number ?? block.line.number,
      withdrawn: /^[[(_*]*(?:withdrawn|retired)\b\s?[\])_*:—–]|[[(](?:withdrawn|retired)\b/i.test(words),
      span: [offsetIn(wording, from), offsetIn(wording, to)],
    });
  }
  for (const line of lines) {
    const id = new RegExp(`^[-*+\\s]*~~\\**(${assertionIdPattern})\\b`).exec(line.raw)?.[1];
    if (!id || criteria.has(assertionKey(id))) continue;
    const source = { file, line: line.number, quote: id };
    criteria.set(assertionKey(id), {
      id,
      text: '',
      source,
      line,
      lastLine: line.number,
      withdrawn: true,
      span: [0, 0],
    });
  }
  for (const [key, criterion] of criteria) {
    if (withdrawn.has(key)) criteria.set(key, { ...criterion, withdrawn: true });
  }
  return { file, criteria, prefixes: new Set(['AS', ...[...criteria.values()].map(({ id }) => prefixOf(id))]) };
}
