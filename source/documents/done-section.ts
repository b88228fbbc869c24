import { unescapeText } from './escape.js';
import { type Line, scan } from './lines.js';
import { ownLines } from './own-sections.js';

/** The lines under the last heading of that name: among our own sections, or where another tool wrote them. */
export function sectionLines(spec: string, heading: RegExp): string[] {
  const { lines } = scan(
    ownLines(spec)
      ?.join('\n')
      .replace(/^\s*---/, '') ?? spec,
  );
  const head = lines.findLast((line) => heading.test(line.heading?.text ?? ''));
  const depth = head?.heading?.depth ?? 0;
  const below = head ? lines.slice(head.number) : [];
  const end = below.findIndex((line: Line) => line.heading && line.heading.depth <= depth);
  return below.slice(0, end < 0 ? undefined : end).map(({ raw }) => raw);
}

export const doneHeading = /^definition of done/i;

/** The answers of a spec's definition of done, without our remarks on where each came from. */
export const doneAnswers = (spec: string) =>
  sectionLines(spec, doneHeading)
    .flatMap((line) => /^[-*+] (?:\[[ xX]\] )?(?!>)(.+)/.exec(line)?.[1] ?? [])
    .map((text) =>
      unescapeText(text.replace(/^\*\*(.+?)\*\*/, '$1').replace(/ _\([^()]*\)_|\s—\sderived test cases:$/g, '')),
    );

/** The commands of a spec's `- [ ] > command` lines. */
export function runnableCommands(spec: string): string[] {
  if (!/\]\s+>/.test(spec)) return [];
  const commands = scan(spec).lines.flatMap(({ kind, text, raw }) => {
    const lead = kind === 'prose' ? /^\s*(?:[-*+]|\d+[.)])\s+\[[ xX]\]\s+>\s*(?=\S)/.exec(text)?.[0] : undefined;
    return lead ? [unescapeText(raw.slice(lead.length, text.trimEnd().length).replace(/^`([^`]+)`$/, '$1'))] : [];
  });
  return [...new Set(commands)];
}
