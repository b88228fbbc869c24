import { UsageFailure } from '../failure.js';
import { print, printJson } from '../workspace/console.js';
import type { Where } from '../workspace/locate.js';

export const camelCase = (flag: string) => flag.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());

/** One invocation: its arguments by the names in the usage line, and its flags. */
export class Call {
  constructor(
    readonly args: Readonly<Record<string, string | undefined>>,
    private readonly flags: Readonly<Record<string, unknown>>,
    private readonly example: string,
  ) {}

  private value(flag: string): unknown {
    return this.flags[camelCase(flag)];
  }

  has(flag: string): boolean {
    return this.value(flag) === true;
  }

  /** A flag's text, even if empty. */
  given(flag: string): string | undefined {
    const value = this.value(flag);
    return typeof value === 'string' ? value : undefined;
  }

  text(flag: string): string | undefined {
    return this.given(flag)?.trim() || undefined;
  }

  texts(flag: string): string[] {
    return [this.value(flag) ?? []]
      .flat()
      .map(String)
      .filter((text) => text.trim() !== '');
  }

  /** The ids in a flag that may repeat or hold a list. */
  ids(flag: string): string[] {
    return this.texts(flag).flatMap((text) => text.split(/[\s,;]+/).filter(Boolean));
  }

  misuse(message: string): UsageFailure {
    return new UsageFailure(`${message} For example: mission-tasks ${this.example}`);
  }

  need(flag: string): string {
    const text = this.text(flag);
    if (text === undefined) throw this.misuse(`--${flag} is missing.`);
    return text;
  }

  oneOf(name: string, value: string | undefined, choices: readonly string[]): string {
    if (value !== undefined && choices.includes(value.toLowerCase())) return value.toLowerCase();
    throw new UsageFailure(
      `${value === undefined ? `The ${name} is missing` : `"${value}" is not a ${name}`}. Choose from ${choices.join(', ')}.`,
    );
  }

  get where(): Where {
    return { workspace: this.text('workspace'), mission: this.args.slug ?? this.text('mission') };
  }

  /** Prints the result, as JSON or for a person. */
  result(value: unknown, text: string | readonly (string | false | undefined)[]): void {
    if (this.has('json')) printJson(value);
    else print(typeof text === 'string' ? text : text.filter((line) => typeof line === 'string').join('\n'));
  }
}
