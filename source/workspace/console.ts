import { createInterface, type Interface } from 'node:readline';
import { printable } from '../documents/escape.js';
import { limits } from '../documents/limits.js';
import { Failure } from '../failure.js';
import { decode, readText, tooLarge } from './disk.js';

export const inTerminal = () => Boolean(process.stdin.isTTY && process.stdout.isTTY);

/** On a terminal, long lines break between words, under their own indent. A pipe gets them whole. */
function write(stream: NodeJS.WriteStream, text: string): void {
  const width = stream.isTTY && stream.columns >= 40 ? stream.columns : undefined;
  const fitted = (line: string) => {
    if (!width || line.length <= width) return line;
    const indent = /^ {0,12}(?:- (?:\[.\] )?)?/.exec(line)?.[0] ?? '';
    const hanging = ' '.repeat(indent.length + (indent.trim() === '' && indent !== '' ? 2 : 0));
    const pieces =
      line.slice(indent.length).match(new RegExp(`\\S.{0,${width - hanging.length - 1}}(?= |$)|\\S+`, 'g')) ?? [];
    return indent + pieces.map((piece) => piece.trimEnd()).join(`\n${hanging}`);
  };
  stream.write(`${printable(text).split('\n').map(fitted).join('\n')}\n`);
}

/** A result. Whatever came from a file is stripped of control characters here. */
export const print = (text: string) => write(process.stdout, text);

/** A message, apart from the results. */
export const tell = (text: string) => write(process.stderr, text);

export const printJson = (value: unknown) =>
  void process.stdout.write(
    `${JSON.stringify(value, null, 2).replace(/[\u007F-\u009F\u202A-\u202E\u2066-\u2069]/g, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`)}\n`,
  );

let reader: { lines: Interface; next: AsyncIterator<string> } | undefined;

/** The next line of input, or nothing at its end. */
export async function readLine(prompt: string): Promise<string | undefined> {
  if (process.stdin.isTTY) process.stderr.write(printable(prompt));
  if (!reader) {
    const lines = createInterface({ input: process.stdin, terminal: false, crlfDelay: Number.POSITIVE_INFINITY });
    reader = { lines, next: lines[Symbol.asyncIterator]() };
  }
  const { value, done } = await reader.next.next();
  return done ? undefined : value.replace(/^\uFEFF/, '');
}

/** Lets go of the input, so that a screen can take it or the process can end. */
export function closeInput(): void {
  reader?.lines.close();
  reader = undefined;
}

/** A yes from the flag or from the person. Without a terminal the flag is the only way. */
export async function confirmed(question: string, yes: boolean): Promise<boolean> {
  if (yes || !process.stdin.isTTY) return yes;
  return /^\s*y(?:es)?\s*$/i.test((await readLine(`${question} [y/N] `)) ?? '');
}

/** The text of a file that the person names, or of the standard input for `-`. */
export async function readInput(path: string, most: number = limits.fileBytes): Promise<string> {
  if (path !== '-') {
    const text = readText(path, path, most);
    if (text === undefined) throw new Failure(`There is no file ${path}. Check the path.`);
    return text;
  }
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    size += chunk.length;
    if (size > most) throw tooLarge('The input', most);
    chunks.push(chunk);
  }
  return decode(Buffer.concat(chunks), 'The input');
}
