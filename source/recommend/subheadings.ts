import type { Block } from '../documents/prose.js';
import { isMarkedOpen } from './open-marks.js';

/** A few words and nothing else. With a full stop they are a rule. */
const name = String.raw`((?:[^*\s]+ ){0,4}[^*\s]*[^*\s.!:])`;
const inBold = new RegExp(String.raw`^\*\*${name}:?\*\*:?$`);
const bare = new RegExp(`^${name}:?$`);

const leadsList = ({ shape, text }: Block, next?: Block) =>
  shape === 'paragraph' && text.endsWith(':') && !text.startsWith('**') && next?.shape === 'bullet';

function nameOpenedBy(block: Block, next: Block | undefined, holdsRules: boolean): string | undefined {
  const { shape, text, indent } = block;
  // A heading is no statement, so an open point or an order would be lost in one.
  if (isMarkedOpen(text) || /^\W*(?:always|never) \w/i.test(text)) return undefined;
  if (shape === 'paragraph') return (inBold.exec(text) ?? (leadsList(block, next) ? bare.exec(text) : null))?.[1];
  const hasChildren = shape === 'bullet' && next?.shape === 'bullet' && next.indent > indent;
  // In a list of products, a name with remarks under it is one of them.
  return hasChildren && (holdsRules || /:\**$/.test(text)) ? (inBold.exec(text) ?? bare.exec(text))?.[1] : undefined;
}

/** A block of notes, with the label that the bullet above it gives. */
export interface Note extends Block {
  readonly parent?: string;
}

/** People also head their notes with a line in bold, a few words before a list, or a bullet that has others under it. */
export function withSubheadings(blocks: readonly Block[], holdsRules: (block: Block) => boolean): Note[] {
  let above: { name: string; indent: number; endsWithList: boolean }[] = [];
  return blocks.map((block, index): Note => {
    const opened = nameOpenedBy(block, blocks[index + 1], holdsRules(block));
    const indent = opened && block.shape === 'paragraph' ? -1 : block.indent;
    above =
      block.shape === 'heading'
        ? []
        : above.filter((outer) => outer.indent < indent && (block.shape === 'bullet' || !outer.endsWithList));
    const parent = above.findLast((outer) => outer.indent >= 0)?.name;
    if (!opened) return { ...block, parent, sections: [...block.sections, ...above.map((outer) => outer.name)] };
    above.push({ name: opened, indent, endsWithList: leadsList(block, blocks[index + 1]) });
    return { ...block, shape: 'heading' };
  });
}
