import type { Assertion } from './contract.js';
import { idFirst } from './criterion-shapes.js';
import { type Dependencies, dependenciesIn, fieldsIn } from './fields.js';
import type { Source } from './files.js';
import { assertionReferences, prefixOf, type Reference } from './ids.js';
import { type Line, scan } from './lines.js';
import { lazy } from './memo.js';
import { withoutNumbers } from './numbering.js';
import { withoutOwnSections } from './own-sections.js';
import { milestoneIn } from './plan.js';
import { type Block, blocksOf, cite, headsTable, plain, type Statement, sentencesOf, statementOf } from './prose.js';
import { hideTags, type Tag, tagsIn } from './tags.js';

/** What the author of a spec wrote. Our own sections are left out, so that they never feed a ★. */
export interface Draft {
  readonly title?: Statement;
  readonly milestone?: { readonly id: string; readonly title: string };
  readonly dependencies: Dependencies;
  readonly dependenciesLine?: number;
  readonly assertions: readonly Reference[];
  /** Wordings given in the spec itself, for ids that the contract lacks. */
  readonly wordings: readonly Assertion[];
  /** Most commands need the sentences of one feature or of none. */
  readonly statements: () => readonly Statement[];
  readonly paths: readonly string[];
  readonly pathsSource?: Source;
  readonly tags: readonly Tag[];
}

const filesSection = /^(?:(?:expected|affected|likely|key) )?(?:files|paths|touches)\b/i;
/** Bare paths or ids are the feature's own under any heading but these. */
const asideSection =
  /\b(?:see|references?|related|background|examples?|inputs?|samples?|scope|not|later|notes?|reads?)\b/i;
const onlyCode = /^(?:`[^`\s]*[./][^`\s]*`[,;.]? ?)+$|^[^\s`]+\/\S*(?: [^\s`]+\/\S*)*$/;
const bookkeeping = /^\|\s*\**(?:phase|stage|owner|priority|estimate|sprint)\**\s*\|[^|]*\|$/i;
const assertionsSection = /^(?:assertions?|covers|covered|criteria covered)\b/i;
const dependsSection = /^(?:depends|dependencies)\b/i;

/** `a/{b,c}.ts` is two paths. */
function spelledOut(braced: string): string {
  const [before, names = '', after] = braced.split(/[{}]/);
  return names
    .split(',')
    .map((name) => `${before}${name.trim()}${after}`)
    .join(' ');
}

export function pathsIn(text: string): string[] {
  return text
    .replace(/(?<![^\s,;`{}])[^\s,;`{}]{0,200}\{[\w,. -]{1,200},[\w. -]{1,60}\}[^\s,;`{}]{0,200}/g, spelledOut)
    .split(/[\s,;`]+/)
    .map((word) => word.replace(/^\((?![^/]*\)\/)|[.:]$/g, '').replace(/(?<!\/\([^/]{0,40})\)$/, ''))
    .filter((word) => word.length < 200 && !word.includes('://'))
    .filter((word) =>
      /^[\w.@*([{~-][^"']*(?:\/(?:[^/]*[.*][^/]*|[^/]+\/[^/]*)?|\w\.[a-z]{1,8})$|(?:^|\/)(?:Make|Docker|Gem|Caddy|Proc|Just|Rake|Pod|Fast|Jenkins)file$/i.test(
        word,
      ),
    )
    .filter((word) => !/^(?:e\.g|i\.e)$/.test(word));
}

/** A list of files may stand in a fence, a path to a line. It then reads as a list of bare paths. */
function withFencedPath(line: Line): Line {
  const isPath = line.kind === 'code' && /^[^\s`]+\/[^\s`]*$/.test(line.text) && pathsIn(line.text).length > 0;
  return isPath ? { ...line, kind: 'prose' } : line;
}

/** In a list of tables, `raw.weather` only looks like a file. */
const isBarePaths = ({ text }: Block) =>
  text.length < 2000 && onlyCode.test(text) && pathsIn(text).some((path) => /\/|\.[a-z]{1,4}$|file$/i.test(path));

/** Only ids that lead a line or stand in a list are covered; a wording may cite others. */
function listedIds(block: Block, prefixes: ReadonlySet<string> | undefined): Reference[] {
  const [list = ''] = block.text
    .replace(/\([^()]{0,300}\)/g, '')
    .split(/(?<=\d[*`]{0,2})(?::|\s[—–-]\s(?![A-Z]{1,6}-\d))/);
  return /^\W*none\b/i.test(block.text) ? [] : assertionReferences(list, prefixes);
}

/** "These hold: AS-001, AS-002." has little else to say, where a requirement that cites an id is a sentence. */
function listsIds({ text }: Block, prefixes: ReadonlySet<string> | undefined): boolean {
  if (!prefixes || assertionReferences(text, prefixes).length === 0) return false;
  const words = text.replace(/\b[A-Z]{1,6}-\d+/g, '').match(/\p{L}+/gu) ?? [];
  return words.length <= 3 && !/\b(?:see|not|except|unlike|cf|later|also|F\d+)\b|[(?]/i.test(text);
}

/** "| Depends on | F002 |" as a field, with every character in its place. */
const asField = (row: string) =>
  row.replace(/^\|\s*([^|]{1,30}?)\s*\|/, (cell, name: string) => `${name}:`.padEnd(cell.length)).replace(/\|\s*$/, '');

const leadingId = /^\W*(?:(?:feature|task|story|ticket|work (?:item|order))\s)?F\d+[a-z]?\b[\s*:.·—–-]*/i;

/** A heading less the feature's id, which may stand before or after it. */
function titleIn(file: string, block: Block): Statement {
  const from = leadingId.exec(block.text)?.[0].length ?? 0;
  const words = block.text.slice(0, 420).trimEnd();
  return statementOf(file, block, from, Math.min(words.replace(/ \(F\d+[a-z]?\)$/, '').length, 400));
}

/** `prefixes` are the contract's; without a contract any prefix counts where assertions are listed. */
export function readDraft(file: string, text: string, prefixes?: ReadonlySet<string>): Draft {
  const { lines } = scan(withoutOwnSections(text));
  const found = {
    depends: [] as string[],
    assertions: [] as Reference[],
    wordings: [] as Assertion[],
    prose: [] as Block[],
    paths: [] as string[],
    tags: [] as Tag[],
  };
  let title: Statement | undefined;
  let milestone: Draft['milestone'];
  let pathsSource: Source | undefined;
  let dependenciesLine: number | undefined;
  const addPaths = (block: Block, from: number, words: string) => {
    const paths = pathsIn(words);
    found.paths.push(...paths);
    if (paths.length > 0) pathsSource ??= cite(file, block, from, from + words.length);
  };
  const addDependencies = (value: string, line: number) => {
    found.depends.push(value);
    dependenciesLine ??= line;
  };
  for (const { text: line, number } of lines.filter(({ kind }) => kind === 'front-matter')) {
    const [field] = fieldsIn(line);
    if (field?.name === 'depends') addDependencies(field.value.replace(/[[\]"']/g, ''), number);
    if (field?.name === 'assertions') found.assertions.push(...assertionReferences(field.value, prefixes));
    if (field?.name === 'milestone') milestone = milestoneIn(plain(field.value));
  }
  for (const [index, tagged] of blocksOf(lines.map(withFencedPath)).entries()) {
    const isTitle = tagged.shape === 'heading' && !title && (index === 0 || tagged.line.heading?.depth === 1);
    if (
      isTitle ||
      /^\W{0,8}(?:(?:status|tags?)\W{1,6})?\[[^\]]{1,320}\]\W{0,8}(?:\[|$)|\bstatus\W{0,3}:/i.test(tagged.text)
    ) {
      found.tags.push(...tagsIn(tagged.text));
    }
    const block = tagged.text.includes('[') ? { ...tagged, text: hideTags(tagged.text) } : tagged;
    const section = block.sections.at(-1) ?? '';
    const isOwn = block.sections.length > 1 && !asideSection.test(section);
    const fields = fieldsIn(block.shape === 'row' ? asField(block.text) : block.text);
    const defined = idFirst(block);
    if (isTitle) {
      title = titleIn(file, block);
    } else if (fields[0]?.start === 0) {
      for (const { name, value, valueStart } of fields) {
        if (name === 'depends') addDependencies(value, block.line.number);
        if (name === 'assertions') found.assertions.push(...listedIds({ ...block, text: value }, prefixes));
        if (name === 'milestone') milestone ??= milestoneIn(plain(value).replace(/[\s·|_*]{1,6}$/, ''));
        if (name === 'files') addPaths(block, valueStart, value);
      }
    } else if (block.shape === 'heading') {
      // A heading only names what follows it.
    } else if (
      assertionsSection.test(section) ||
      ((isOwn || block.shape === 'row') && !defined && listsIds(block, prefixes)) ||
      (defined && (prefixes?.has(prefixOf(defined.id)) ?? /^A[SC]-/.test(defined.id)))
    ) {
      found.assertions.push(...listedIds(block, prefixes));
      const worded = defined && statementOf(file, block, defined.body);
      if (defined && worded && /^\p{L}+\s/u.test(worded.text)) found.wordings.push({ id: defined.id, ...worded });
    } else if (filesSection.test(section) || (isOwn && isBarePaths(block))) {
      addPaths(block, 0, block.text);
    } else if (dependsSection.test(section) && /^\W*(?:F\d|none)/i.test(block.text)) {
      addDependencies(block.text.replace(/\s[—–].*/, ''), block.line.number);
    } else if (!headsTable(block, lines) && !bookkeeping.test(block.text)) {
      found.prose.push(block);
    }
  }
  const { depends, paths, prose, ...rest } = found;
  const statements = lazy(() => withoutNumbers(prose).flatMap((block) => sentencesOf(file, block)));
  const dependencies = dependenciesIn(depends.join(', '));
  return {
    ...rest,
    statements,
    title,
    milestone,
    dependencies,
    dependenciesLine,
    paths: [...new Set(paths)],
    pathsSource,
  };
}
