import { bulletPattern, type Line } from '../documents/lines.js';

/** Markdown's other code block: lines set in by four spaces, after a heading or paragraph and not under a bullet. */
export function withIndentedCode(lines: readonly Line[]): Line[] {
  let mayOpen = false;
  let isInList = false;
  return lines.map((line) => {
    if (line.kind !== 'prose') return line;
    if (line.text.trim() === '') {
      mayOpen = !isInList;
      return line;
    }
    if (mayOpen && /^(?: {4}|\t)/.test(line.raw) && !bulletPattern.test(line.text)) return { ...line, kind: 'code' };
    isInList = bulletPattern.test(line.text) || (isInList && /^\s/.test(line.text));
    mayOpen = Boolean(line.heading);
    return line;
  });
}
