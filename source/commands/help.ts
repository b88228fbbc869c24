import { type Command, commands, commonFlags, mainCommand, nameOf } from './catalogue.js';

function table(rows: readonly (readonly [string, string])[]): string[] {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`);
}

export const groupOf = (words: string) => commands.filter((command) => `${nameOf(command)} `.startsWith(`${words} `));

export const commandHelp = ({ usage, summary, flags, example }: Command) =>
  [
    `${summary}.`,
    '',
    `  mission-tasks ${usage}`,
    '',
    'Flags',
    ...table(Object.entries({ ...flags, ...commonFlags })),
    '',
    'Example',
    `  mission-tasks ${example}`,
  ].join('\n');

export function groupHelp(words: string): string {
  const group = groupOf(words);
  return [
    ...table(group.map((command) => [nameOf(command), command.summary])),
    '',
    'Example',
    `  mission-tasks ${group[0]?.example}`,
    '',
    'Add --help to a command for its flags.',
  ].join('\n');
}

export const mainHelp = () =>
  [
    'mission-tasks turns draft features into specs that an agent can build.',
    '',
    'Commands',
    ...table([
      ['[F012 | spec.md]', mainCommand.summary],
      ...commands
        .filter((command) => !nameOf(command).includes(' '))
        .map((command) => [nameOf(command), command.summary.split(/[,;] (?:and print|- reads)/)[0] ?? ''] as const),
      ['brief …', 'Start, show, change, search and verify briefs'],
      ['task …', 'Add and score tasks, run gates, make follow-ups'],
      ['plan …', 'Approve, pause and change the plan'],
      ['evidence …', 'Record proof for a criterion'],
    ]),
    '',
    'Flags',
    ...table(Object.entries({ ...commonFlags, ...mainCommand.flags })),
    '',
    'Examples',
    '  mission-tasks demo',
    '  mission-tasks decide',
    '  echo "accept and continue" | mission-tasks',
    '  mission-tasks brief --help',
  ].join('\n');
