import type { Source } from '../documents/files.js';
import type { Line } from '../documents/lines.js';
import { type Block, cite } from '../documents/prose.js';
import { languagesOfCommand } from './languages.js';
import { hedged } from './open-marks.js';
import { affirmed } from './words.js';

export interface Command {
  readonly purpose: 'test' | 'lint' | 'run';
  readonly text: string;
  readonly source?: Source;
}

/** The commands for running a project mostly open with some that only prepare it. */
export const startsProduct = ({ purpose, text }: Command) =>
  purpose === 'run' && !/\b(?:install|ci|sync|get|migrate|cp|build)\b/.test(text);

const purposeOf = (words: string): Command['purpose'] | undefined =>
  /\btest/i.test(words)
    ? 'test'
    : /lint|type-?\s?check|^types$/i.test(words)
      ? 'lint'
      : /run the|how to run$|start/i.test(words)
        ? 'run'
        : undefined;

const isTestCommand = (code: string) =>
  /(?:^|&& )(?:\S+ (?:-r |(?:--filter|--prefix|-w) \S+ )?(?:run |exec |artisan |manage\.py )?(?:test|rspec|pytest)|pytest)(?: [\w./ =-]+)?$/.test(
    code,
  ) &&
  (languagesOfCommand(code).length > 0 || /^(?:make|just|task) test$/.test(code)) &&
  !code.includes('watch');

const isLintCommand = (code: string) =>
  /^(?!\S+ run (?:-\S* )*(?:fmt|format)\b|.* -- ).*\b(?:format|fmt|prettier|black|makemigrations)\b.*\s--check[\w -]*\.?$|^(?:\S+ (?:run |exec )?)?(?:lint|typecheck|ruff check|mypy|rubocop|brakeman|credo|sobelow|dialyzer|clippy|deny|vet|staticcheck|golangci-lint run|eslint|phpstan|sqlfluff lint)(?: [\w./ =-]+)?$/.test(
    code,
  ) && !/--(?:fix|write)|\s-[aA]\b/.test(code);

/** Under a heading that does not say, a command may show what it is for. */
const purposeShownBy = (code: string) => (isTestCommand(code) ? 'test' : isLintCommand(code) ? 'lint' : undefined);

/** "Lint: `make lint`", "**Policy tests:** `make policies`", or a table's row. */
const labelledCommand =
  /^\W*((?:[a-z-]+ ){0,3}(?:tests?|lint\w*|types|type[ -]?check\w*)(?: (?:and|&) [a-z -]{3,16})?)(?: command)?\W{0,3}(?::|\||with)\W{0,3}?`([^`]+ [^`]+|pytest|rspec|tox|mypy|rubocop)`\W{0,3}$/i;

export function commandsIn(file: string, lines: readonly Line[]): Command[] {
  const commands: Command[] = [];
  let purpose: Command['purpose'] | undefined;
  let carried = '';
  for (const { kind, text, raw, heading, number } of lines) {
    if (heading)
      purpose = /how to|command|^(?:run\w* )?(?:tests?|lint\w*)$/i.test(heading.text)
        ? purposeOf(heading.text)
        : undefined;
    const inline = labelledCommand.exec(text);
    const bare = kind === 'code' ? text : purpose && /^\W{0,2}`([^`]+)`\.?\s*$/.exec(text)?.[1];
    const command = (inline?.[2] ?? bare ?? '').replace(/^\s*\$ |(?:^|\s)#.*/g, '').trim();
    const named = inline?.[1] ? purposeOf(inline[1]) : (purpose ?? purposeShownBy(command));
    if (!command || !named || /--watch|:watch|<\w+>/.test(command)) continue;
    // A line that only moves or continues belongs to the command after it.
    if (/^cd \S+$|\\$/.test(command)) {
      carried += command.endsWith('\\') ? command.slice(0, -1) : `${command} && `;
      continue;
    }
    for (const part of (carried + command).split(/(?<=\)) && (?=\()/))
      commands.push({ purpose: named, text: part, source: { file, line: number, quote: raw.trim() } });
    carried = '';
  }
  return commands;
}

/** An essay names its test command in passing. */
export function testCommandIn(file: string, block: Block): Command[] {
  const found = [...affirmed(block.text).matchAll(/`([^`]{4,80})`/g)].map(([, code = '']) => code).find(isTestCommand);
  const at = block.text.indexOf(`\`${found}`) + 1;
  return found && !hedged.test(block.text)
    ? [{ purpose: 'test', text: found, source: cite(file, block, at, at + found.length) }]
    : [];
}
