import type { Nodes } from 'mdast';
import { remark } from 'remark';
import { limits } from '../documents/limits.js';
import { frontMatterLength, splitLines } from '../documents/lines.js';
import { nestingAdvice, tooDeepAt } from '../documents/nesting.js';
import { Failure } from '../failure.js';

export interface Outline {
  readonly headings: readonly { readonly depth: number; readonly text: string }[];
  readonly hasRunnableCheckbox: boolean;
}

// Only blocks matter here, and the inline constructs are where the parser turns quadratic.
const inline = [
  'attention',
  'autolink',
  'codeText',
  'htmlText',
  'labelStartImage',
  'labelStartLink',
  'labelEnd',
  'definition',
];
const parser = remark().data('micromarkExtensions', [{ disable: { null: inline } }]);

const windowLines = 120;

/** A heading, a checkbox, or what could hide one. Text that is far from any of these need not be parsed. */
const mayMatter = /[#<=]|`{3}|~{3}|^[\s>]*-+\s*$|\]\s+>/;

const textOf = (node: Nodes): string =>
  'value' in node ? node.value : 'children' in node ? node.children.map(textOf).join('') : '';

const visible = (text: string) => text.replace(/<!--.{0,500}?-->|\]\([^)]{0,500}\)/gs, ' ').replace(/[*_`]/g, '');

/** The lines that reopen the blocks which are still open at the end of a window. */
function reopening(tree: Nodes, lines: readonly string[]): string[] {
  const keep = new Set([lines.length]);
  for (
    let node: Nodes | undefined = tree;
    node?.position;
    node = 'children' in node ? node.children.at(-1) : undefined
  ) {
    if (node.type !== 'root' && node.type !== 'list') keep.add(node.position.start.line).add(node.position.end.line);
  }
  return lines.filter((_, index) => keep.has(index + 1));
}

/** remark is quadratic on long lists, so a long text is parsed a window at a time. */
export function outlineOf(text: string): Outline {
  const deep = tooDeepAt(text);
  if (deep) throw new Failure(`Line ${deep} ${nestingAdvice}`);
  const split = splitLines(text);
  const headings: { depth: number; text: string }[] = [];
  let hasRunnableCheckbox = false;
  let carried: string[] = [];
  for (let at = frontMatterLength(split); at < split.length; at += windowLines) {
    if (
      !split.slice(at, at + 2 * windowLines).some(({ raw }) => mayMatter.test(raw)) &&
      !/`{3}|~{3}|</.test(carried.join())
    ) {
      carried = [];
      continue;
    }
    const fresh = split.slice(at, at + windowLines).map(({ raw }) => raw.slice(0, 2000));
    const lines = [...carried, ...fresh.map((line) => (/\w/.test(line) ? line : line.slice(0, 4 * limits.nesting)))];
    const visit = (node: Nodes) => {
      if (node.type === 'heading' && (node.position?.end.line ?? 0) > carried.length) {
        headings.push({ depth: node.depth, text: visible(textOf(node)) });
      }
      if (node.type === 'listItem' && node.children[0]?.type === 'paragraph') {
        const { line = 1, column = 1 } = node.children[0].position?.start ?? {};
        hasRunnableCheckbox ||= /^\[[ xX]\][ \t]+>[ \t]*\S/.test(lines[line - 1]?.slice(column - 1) ?? '');
      }
      if ('children' in node) for (const child of node.children) visit(child);
    };
    const tree = parser.parse(lines.join('\n'));
    visit(tree);
    carried = reopening(tree, lines);
  }
  return { headings, hasRunnableCheckbox };
}
