import { limits } from './limits.js';
import { splitLines } from './lines.js';

const containerMark = /[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)])(?=[ \t]))/y;

/** Each level takes at least one column before the first word, so most documents need no closer look. */
const mayBeDeep = new RegExp(`^[ \\t>*+.)\\d-]{${limits.nesting}}`, 'm');

export const nestingAdvice = `is nested more than ${limits.nesting} levels deep. Flatten the list or quote.`;

/** The number of the first line whose lists and quotes are nested past the limit. */
export function tooDeepAt(text: string): number | undefined {
  if (!mayBeDeep.test(text)) return undefined;
  let columns: number[] = [];
  for (const [index, { raw }] of splitLines(text).entries()) {
    if (!/[\p{L}\p{N}]/u.test(raw)) continue;
    const indent = raw.search(/\S/);
    columns = columns.filter((column) => column < indent);
    containerMark.lastIndex = 0;
    for (let found = containerMark.exec(raw); found; found = containerMark.exec(raw)) {
      if (columns.push(found.index + found[0].search(/\S/)) > limits.nesting) return index + 1;
    }
  }
  return undefined;
}
