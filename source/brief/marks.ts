import { decisionsFile, readDecisions } from '../documents/decisions.js';
import { unescapeText } from '../documents/escape.js';
import { spelledAs } from '../documents/files.js';
import { scan } from '../documents/lines.js';
import type { Mission } from '../documents/mission.js';
import { clip } from '../documents/prose.js';
import { hasQuantity } from '../recommend/words.js';

export interface Mark {
  readonly file: string;
  readonly line: number;
  readonly text: string;
}

const markPattern = /(?:FALTA ACLARAR|NEEDS[ _]CLARIFICATION)[*_]{0,2}\s?:/i;

/** The marks in a file. One in a comment, in struck text or in a code block is no mark. */
export function marksIn(file: string, content: string): Mark[] {
  if (!markPattern.test(content.replaceAll('\u00A0', ' '))) return [];
  return scan(content).lines.flatMap(({ kind, text, number }) => {
    const at =
      kind === 'prose' || kind === 'front-matter'
        ? text.replace(/`[^`]*`/g, (span) => ' '.repeat(span.length)).search(markPattern)
        : -1;
    return at < 0 ? [] : [{ file, line: number, text: clip(unescapeText(text.slice(at).trim()), 200) }];
  });
}

/** The marks that the brief itself carries: in its description, its live criteria and its current decisions. */
export function briefMarks({ files, contract }: Mission): Mark[] {
  const inFile = (file: string) => marksIn(file, files.read(file) ?? '');
  const withdrawn = [...contract.criteria.values()].filter((criterion) => criterion.withdrawn);
  const replaced = readDecisions(files).filter(({ supersededBy }) => supersededBy);
  return [
    ...inFile(spelledAs(files, 'description.md')),
    ...inFile(contract.file).filter(
      ({ line }) => !withdrawn.some((old) => old.line.number <= line && line <= old.lastLine),
    ),
    ...inFile(decisionsFile).filter(({ line }) => !replaced.some(({ source }) => source.line === line)),
  ];
}

const vagueWords =
  /(?<![\w-])(?:fast|quick(?:ly)?|slow|snappy|easy|easily|intuitive|user-friendly|seamless(?:ly)?|robust|reliable|scalable|performant|efficient(?:ly)?|nice|good|properly|appropriately|as expected|works well|reasonabl[ey]|secure(?:ly)?|smooth(?:ly)?)(?![\w-])/i;

/** The word that makes a criterion impossible to disagree with, if it has one and gives no figure. */
export function vagueWordIn(criterion: string): string | undefined {
  const words = criterion.replace(/`[^`]*`|"[^"]*"|\b[A-Z]{1,6}-\d+/g, '').split(/Fails silently if/)[0] ?? '';
  return hasQuantity(words) || markPattern.test(words) ? undefined : vagueWords.exec(words)?.[0];
}

export function vagueAdvice(criterion: string): string[] {
  const word = vagueWordIn(criterion);
  return word ? [`"${word}" is hard to check. Consider a figure, or something that can be seen.`] : [];
}
