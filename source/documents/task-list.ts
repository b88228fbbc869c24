import { dependenciesIn, fieldsIn } from './fields.js';
import { assertionReferences, expand } from './ids.js';
import { bulletPattern, scan } from './lines.js';
import { blocksOf, plain } from './prose.js';

export interface NewTask {
  readonly title: string;
  readonly covers: readonly string[];
  readonly dependsOn: readonly string[];
  readonly scope: readonly string[];
  /** An id or a title. */
  readonly milestone?: string;
}

/** `Export loans (depends: F003) — AS-004, AS-005`. Ids count only at the end of the line or under a label. */
export function taskOnLine(text: string, prefixes: ReadonlySet<string>): NewTask {
  const fields = fieldsIn(text).filter(({ name, start }) => start > 0 && (name === 'depends' || name === 'assertions'));
  const ids = new RegExp(
    `(?:[\\s,—–(-]|covers)+(?:(?:${[...prefixes].join('|')})-\\d+[\\s,–….)]*(?:and )?)+$`,
    'i',
  ).exec(text.slice(0, 600));
  const end = Math.min(fields[0]?.start ?? text.length, ids?.index ?? text.length);
  return {
    title: plain(text.slice(0, end).replace(/[\s(.,;—–-]+$/, '')),
    covers: assertionReferences(text.slice(end), prefixes).flatMap(expand),
    dependsOn: dependenciesIn(fields.find(({ name }) => name === 'depends')?.value ?? '').references.flatMap(expand),
    scope: [],
  };
}

/** Each top-level item is a task, what is nested under it is its scope, and a heading below the title is a milestone. */
export function readTaskList(text: string, prefixes: ReadonlySet<string>): NewTask[] {
  const hasBullets = text.split(/\r\n|[\r\n]/).some((line) => bulletPattern.test(line.replace('\uFEFF', '')));
  const listed = hasBullets ? text : text.replace(/^\uFEFF/, '').replace(/^(?=[^\s#])/gm, '- ');
  const tasks: (NewTask & { scope: string[] })[] = [];
  let milestone: string | undefined;
  let top: number | undefined;
  for (const block of blocksOf(scan(listed).lines)) {
    const { heading } = block.line;
    if (heading) {
      milestone = heading.depth > 1 ? plain(heading.text) : undefined;
      top = undefined;
    } else if (block.shape === 'bullet' && block.indent <= (top ?? block.indent)) {
      top = block.indent;
      tasks.push({ ...taskOnLine(block.text, prefixes), scope: [], milestone });
    } else if (top !== undefined) {
      tasks.at(-1)?.scope.push(plain(block.text));
    }
  }
  return tasks;
}
