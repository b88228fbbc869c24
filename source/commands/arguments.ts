import type { AnyFlags } from 'meow';
import { isFeatureId } from '../documents/ids.js';
import { UsageFailure } from '../failure.js';
import { Call, camelCase } from './call.js';
import { type Command, commands, commonFlags, mainCommand, nameOf } from './catalogue.js';
import { commandHelp, groupHelp, groupOf, mainHelp } from './help.js';

const flagsOf = ({ flags }: Command) =>
  new Map(
    Object.keys({ ...flags, ...commonFlags }).map((shown) => [
      shown.split(' ')[0] ?? '',
      { takesValue: shown.includes('<'), repeats: shown.endsWith('…') },
    ]),
  );

const everyFlag = new Map([mainCommand, ...commands].flatMap((command) => [...flagsOf(command)]));
const short: Record<string, string> = { '-h': '--help', '-v': '--version', '-y': '--yes' };

/** Sorts the words from the flags. A value is kept whole, even where it starts with a dash or a quote. */
function split(argv: readonly string[]): { words: string[]; flags: [name: string, value?: string][] } {
  const [words, flags]: [string[], [string, string?][]] = [[], []];
  for (let index = 0; index < argv.length; index++) {
    const arg = argv[index] ?? '';
    const [, name, inline] = /^(--?[a-z][\w-]*)(?:=(.*))?$/is.exec(short[arg] ?? arg) ?? [];
    if (arg === '--') return { words: [...words, ...argv.slice(index + 1)], flags };
    if (!name) words.push(arg);
    else if (inline !== undefined || !everyFlag.get(name)?.takesValue || everyFlag.has(argv[index + 1] ?? ''))
      flags.push([name, inline]);
    else flags.push([name, argv[++index]]);
  }
  return { words, flags };
}

/** The nearest of the names, where the word looks like a slip for it. */
function suggestion(word: string, names: readonly string[]): string {
  const apart = (name: string) =>
    [...word].filter((letter) => !name.includes(letter)).length +
    [...name].filter((letter) => !word.includes(letter)).length +
    Math.abs(name.length - word.length);
  const [nearest] = names
    .filter((name) => name.replace(/^-+/, '')[0] === word.replace(/^-+/, '')[0] && apart(name) <= 2)
    .sort((a, b) => apart(a) - apart(b));
  return nearest ? ` Did you mean "${nearest}"?` : '';
}

/** What each optional argument must look like, so that those before it may be left out. */
const shapes: Record<string, RegExp> = {
  slug: /^(?!F\d+[a-z]?(?:-[A-Z]\d+)?$|PC-\d+$|\d{1,4}$|pass$|fail$)/i,
  task: /^F\d+[a-z]?$/i,
  gate: /^(?:F\d+[a-z]?-)?[A-Z]\d+$/i,
};

function bind(command: Command, words: readonly string[]): Record<string, string | undefined> {
  const slots = [...command.usage.matchAll(/(\[?)<([\w-]+)>(…?)/g)].map(([, bracket, name = '', more]) => ({
    name,
    optional: bracket !== '',
    more: more !== '',
  }));
  const rest = [...words];
  const args: Record<string, string | undefined> = {};
  for (const [index, { name, optional, more }] of slots.entries()) {
    const needed = slots.slice(index + 1).filter((slot) => !slot.optional).length;
    const isSpare =
      rest.length > needed && (rest.length >= slots.length - index || (shapes[name]?.test(rest[0] ?? '') ?? true));
    const isMistaken =
      name === 'slug' && index < slots.length - 1 && rest.length < slots.length && !shapes.slug?.test(rest[0] ?? '');
    if (optional && (!isSpare || isMistaken)) continue;
    args[name] = more ? rest.splice(0).join(' ') || undefined : rest.shift();
    if (args[name] === undefined)
      throw new UsageFailure(`<${name}> is missing. For example: mission-tasks ${command.example}`);
  }
  if (rest.length > 0) {
    throw new UsageFailure(
      `"${rest[0]}" is one argument too many; put quotes around text that has spaces. For example: mission-tasks ${command.example}`,
    );
  }
  return args;
}

async function typedFlags(given: ReturnType<typeof split>['flags'], known: ReturnType<typeof flagsOf>) {
  const { default: meow } = await import('meow');
  const declared = [...known].map(([name, { takesValue, repeats }]) => [
    camelCase(name.slice(2)),
    { type: takesValue ? 'string' : 'boolean', isMultiple: repeats },
  ]);
  return meow({
    importMeta: import.meta,
    pkg: {},
    autoHelp: false,
    autoVersion: false,
    // The parser strips one pair of quotes from a value, so it is given a pair of ours.
    argv: given.map(([name, value]) => (value === undefined ? name : `${name}="${value}"`)),
    flags: Object.fromEntries(declared) as AnyFlags,
  }).flags;
}

export const isPath = (word: string) => /[/\\]|\.\w+$/.test(word);

/** The command to run, or the help to print. */
export async function readArguments(
  argv: readonly string[],
): Promise<{ command: Command; call: Call } | { help: string }> {
  const given = split(argv);
  const asksHelp = given.words[0] === 'help' || given.flags.some(([name]) => name === '--help');
  const words = given.words[0] === 'help' ? given.words.slice(1) : given.words;
  const named = commands.find(
    (command) => nameOf(command) === words.slice(0, nameOf(command).split(' ').length).join(' '),
  );
  const [first] = words;
  if (!named && first !== undefined && !isFeatureId(first) && !isPath(first)) {
    const depth =
      [2, 1].find((length) => words.length >= length && groupOf(words.slice(0, length).join(' ')).length > 0) ?? 0;
    const group = words.slice(0, depth).join(' ');
    const unknown = words[depth];
    if (unknown === undefined && asksHelp) return { help: groupHelp(group) };
    if (unknown === undefined) throw new UsageFailure(`"${group}" needs one more word:\n${groupHelp(group)}`);
    const siblings = (group ? groupOf(group) : commands).map((command) => nameOf(command).split(' ')[depth] ?? '');
    throw new UsageFailure(
      `"${words.slice(0, depth + 1).join(' ')}" is not a command.${suggestion(unknown, siblings)} See: ${['mission-tasks', group, '--help'].filter(Boolean).join(' ')}`,
    );
  }
  if (asksHelp) return { help: named ? commandHelp(named) : mainHelp() };
  const command = named ?? mainCommand;
  const known = flagsOf(command);
  for (const [index, [name, value]] of given.flags.entries()) {
    const flag = known.get(name);
    const help = `See: ${['mission-tasks', nameOf(command), '--help'].filter(Boolean).join(' ')}`;
    if (!flag)
      throw new UsageFailure(`${name} is not a flag of this command.${suggestion(name, [...known.keys()])} ${help}`);
    if (flag.takesValue !== (value !== undefined))
      throw new UsageFailure(`${name} ${flag.takesValue ? 'needs a' : 'takes no'} value. ${help}`);
    if (flag.takesValue && !flag.repeats && given.flags.findIndex(([other]) => other === name) < index)
      throw new UsageFailure(`${name} is given twice. ${help}`);
  }
  const flags = given.flags.length > 0 ? await typedFlags(given.flags, known) : {};
  return {
    command,
    call: new Call(bind(command, words.slice(named ? nameOf(named).split(' ').length : 0)), flags, command.example),
  };
}
