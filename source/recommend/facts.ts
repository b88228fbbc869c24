import type { Basis } from '../documents/answers.js';
import { readDiscovery } from '../documents/discovery.js';
import { type Files, type Source, spelledAs } from '../documents/files.js';
import { conflictAdvice, conflictLine, type Line, scan } from '../documents/lines.js';
import type { Mission } from '../documents/mission.js';
import {
  type Block,
  blocksOf,
  cite,
  labelOf,
  ruleOf,
  type Statement,
  sentencesOf,
  statementOf,
} from '../documents/prose.js';
import { Failure } from '../failure.js';
import { databases, languagesNamed, languagesOfCommand } from './languages.js';
import { manifestFacts } from './manifests.js';
import { headingOf, listedRules, sentencesUnder, separateRules } from './sentences.js';
import { affirmed, hedged, isEnglish, openMark, stemsOf } from './words.js';

export interface Fact extends Statement {
  readonly basis: Basis;
  /** Lower speaks first within its basis: a later discovery round, `tech-decisions.md` before the repository. */
  readonly rank: number;
  /** The id of the assertion or decision that it is. */
  readonly id?: string;
  /** The first sentence of its bullet, which may narrow the sentences after it. */
  readonly lead?: string;
  /** Shared by the sentences of one bullet or paragraph. */
  readonly passage?: Passage;
}

export interface Passage {
  /** What it is about, where it has no label. */
  readonly heading?: string;
  readonly inStack: boolean;
}

export interface Command {
  readonly purpose: 'test' | 'lint' | 'run';
  readonly text: string;
  readonly source?: Source;
}

export interface Facts {
  readonly stack: Fact[];
  readonly libraries: Fact[];
  readonly avoided: Fact[];
  readonly rules: Fact[];
  /** The rules and the stack a sentence at a time: one paragraph may answer several questions, for unlike layers. */
  readonly sentences: Fact[];
  readonly commands: Command[];
  /** Lines of context that are marked as unsettled. */
  readonly open: Statement[];
  /** What the brief demands of all work, or rules out. */
  readonly limits: Statement[];
}

const sectionKinds = {
  avoided:
    /avoid|away from|steer\w* clear|not (?:to )?(?:us(?:e|ed|ing)|chosen|doing|allowed)|left out|excluded|considered|deprecated|no-go|rejected|ruled out|alternatives|banned|forbidden|dropped|non-goals|out of scope|don['’]t use|won['’]t/i,
  rules: /convention|rules|guideline|principle|standard|practice|house style/i,
  libraries: /librar|dependenc|packages|gems|crates/i,
  stack: /stack|technolog|^runtime/i,
  other: /layout|structure|services|how to run|status|handoff|history|changelog|open questions|commands|breaking/i,
};

const sectionKind = ({ sections }: Block) =>
  (Object.keys(sectionKinds) as (keyof typeof sectionKinds)[]).find((kind) =>
    sections.slice(sections.length > 1 ? 1 : 0).some((section) => sectionKinds[kind].test(section)),
  ) ?? 'essay';

const purposeOf = (words: string): Command['purpose'] | undefined =>
  /\btest/i.test(words)
    ? 'test'
    : /lint|type-?\s?check/i.test(words)
      ? 'lint'
      : /run the|how to run$|start/i.test(words)
        ? 'run'
        : undefined;

const isTestCommand = (code: string) =>
  /(?:^|&& )(?:\S+ (?:-r |(?:--filter|--prefix|-w) \S+ )?(?:run |exec |artisan |manage\.py )?(?:test|rspec|pytest)|pytest)(?: [\w./ =-]+)?$/.test(
    code,
  ) &&
  languagesOfCommand(code).length > 0 &&
  !code.includes('watch');

function commandsIn(file: string, lines: readonly Line[]): Command[] {
  const commands: Command[] = [];
  let purpose: Command['purpose'] | undefined;
  let carried = '';
  for (const { kind, text, raw, heading, number } of lines) {
    if (heading)
      purpose = /how to|command|^(?:run\w* )?(?:tests?|lint\w*)$/i.test(heading.text)
        ? purposeOf(heading.text)
        : undefined;
    const inline = /^\W*(?:run (?:the )?)?(tests?|lint\w*)(?: command)?\W{0,3}(?::|with)\W{0,3}?`([^`]+)`\.?\s*$/i.exec(
      text,
    );
    const bare = kind === 'code' ? text : purpose && /^\W{0,2}`([^`]+)`\.?\s*$/.exec(text)?.[1];
    const command = (inline?.[2] ?? bare ?? '').replace(/^\s*\$ |(?:^|\s)#.*/g, '').trim();
    const named = inline?.[1] ? purposeOf(inline[1]) : (purpose ?? (isTestCommand(command) ? 'test' : undefined));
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
function testCommandIn(file: string, block: Block): Command[] {
  const found = [...affirmed(block.text).matchAll(/`([^`]{4,80})`/g)].map(([, code = '']) => code).find(isTestCommand);
  const at = block.text.indexOf(`\`${found}`) + 1;
  return found && !hedged.test(block.text)
    ? [{ purpose: 'test', text: found, source: cite(file, block, at, at + found.length) }]
    : [];
}

function readContext(files: Files, file: string): string {
  const text = files.read(file) ?? '';
  const line = conflictLine(text);
  if (line) throw new Failure(`${file}:${line}: ${conflictAdvice}`);
  return text;
}

const limitSection = /^(?:context|constraints|out[ -]of[ -]scope|non-goals)\b/i;

const isSettled = (text: string) => isEnglish(text) && !openMark.test(text) && !hedged.test(text);

/** What the plan leaves open outside any feature's entry, as in its closing notes. */
function openNotes({ plan: { file, text }, features }: Mission): Statement[] {
  if (!openMark.test(text)) return [];
  const isInEntry = (line: number) =>
    features.some(({ entry }) => entry && entry.line.number <= line && line <= entry.lastLine);
  return blocksOf(scan(text).lines)
    .filter((block) => block.shape !== 'heading' && openMark.test(block.text) && !isInEntry(block.line.number))
    .map((block) => ruleOf(file, block));
}

const role =
  /^(?:languages?|runtime|framework|database|storage|hosting|auth\w*|ui|styling|test(?:s|ing)|(?:front|back)-? ?end|server|client|api|app|web|mobile|background|jobs|queues?|e-?mail|payments?|files|data|search|tooling)\b\D*$/i;

const clause =
  /^\S+ (?:\S+ )*?(?:is|are|do|does|go|goes|runs?|lives?|uses?|never|only|must|stays?|gets?|have|has|returns?|name) \S/;

/** In "**PHP 8.3.** One application…" and "**Migrations only go forward.** …" the bold words are the fact itself. */
function hasNoLabel({ text }: Block, inStack: boolean): boolean {
  const bold = /^\*\*([^*]{1,60})\.\*\*/.exec(text)?.[1];
  return bold !== undefined && (inStack ? !role.test(bold) : clause.test(bold)) && text.length < 700;
}

function collect(facts: Facts, file: string, text: string, basis: Basis, rank: number): void {
  const { lines } = scan(text);
  const commands = commandsIn(file, lines).filter(
    ({ purpose }) => !facts.commands.some((known) => known.purpose === purpose),
  );
  facts.commands.push(...commands);
  const blocks = blocksOf(lines).filter(({ shape, line }) => shape !== 'heading' && !/^\W{0,3}~~/.test(line.raw));
  const readable = isEnglish(blocks.map((block) => block.text).join(' '));
  for (const block of blocks) {
    const kind = sectionKind(block);
    const isMixed = kind === 'rules' || kind === 'essay' || openMark.test(block.text) || block.text.length > 300;
    if (rank === 0 && openMark.test(block.text)) facts.open.push(ruleOf(file, block));
    if (kind !== 'avoided' && readable && !facts.commands.some(({ purpose }) => purpose === 'test'))
      facts.commands.push(...testCommandIn(file, block));
    if (kind === 'other' || /^_.*_$/.test(block.text)) continue;
    const rule = hasNoLabel(block, kind === 'stack') ? statementOf(file, block) : ruleOf(file, block);
    // "**Server.** …" names a side of the project, under which each sentence is a rule of its own.
    const side =
      kind !== 'stack' &&
      /^(?:server|browser|client|api|app|(?:front|back)-? ?end|web|mobile|both)$/i.test(rule.label ?? '');
    const ofSide = () =>
      separateRules(file, block, labelOf(block).body).map((one) => ({ ...one, sections: ['', '', rule.label ?? ''] }));
    const isList = isMixed && /^(?:house |ground |general |other |our )?(?:rules|conventions)$/i.test(rule.label ?? '');
    const sentences = isMixed && !rule.label ? separateRules(file, block) : [];
    const unlabelled = sentences.length > 0 ? sentences : [rule];
    const pieces = side ? ofSide() : isList ? listedRules(file, block) : unlabelled;
    const isRule = kind === 'essay' || kind === 'rules';
    // A bare list of names is the same in any language, but only under a heading that we can read.
    const isUnderstood = ({ text: words }: Statement) => (readable || !isRule) && isSettled(words);
    const passage = { heading: side || isList ? undefined : headingOf(block), inStack: !isRule };
    const factsOf = (statements: readonly Statement[]) =>
      statements.flatMap((piece, index): Fact[] => {
        const lead =
          index > 0 && !isList && (kind !== 'essay' || block.shape === 'bullet' || piece.label)
            ? statements[0]?.text
            : undefined;
        return piece.source.quote && (kind === 'avoided' || isUnderstood(piece))
          ? [{ ...piece, basis, rank, lead, passage }]
          : [];
      });
    facts[kind === 'essay' ? 'rules' : kind].push(...factsOf(pieces));
    if (kind === 'avoided' || (kind === 'libraries' && block.shape !== 'paragraph')) continue;
    const isWhole = pieces[0] === rule;
    if (isWhole && !isUnderstood(rule)) continue;
    const split = () => (rule.label ? sentencesUnder(rule.label, file, block) : separateRules(file, block));
    facts.sentences.push(...factsOf(isWhole ? split() : pieces));
  }
}

/** Puts round 10 after round 9 without a collator, which is slow to start. */
const inNumberOrder = (name: string) => name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(12, '0'));

function discoveryFacts(files: Files): Fact[] {
  const folder = spelledAs(files, 'discovery');
  const rounds = files
    .list(folder)
    .filter((name) => /\.md$/i.test(name))
    .sort((a, b) => (inNumberOrder(a) < inNumberOrder(b) ? 1 : -1));
  return rounds.flatMap((name, rank) => {
    const answers = readDiscovery(`${folder}/${name}`, readContext(files, `${folder}/${name}`));
    const said = ({ label, text }: Statement) => `${label} ${text}`;
    if (!isEnglish(answers.map(said).join(' '))) return [];
    return answers
      .filter((answer) => isEnglish(said(answer)))
      .map((answer): Fact => ({ ...answer, basis: 'discovery', rank }));
  });
}

/** A question that a later round asks again counts only there. */
function withoutOverturned(answers: readonly Fact[]): Fact[] {
  const topics = answers.map(({ label }) => [...stemsOf(label ?? '')].sort().join(' '));
  return answers.filter((answer, index) => (answers[topics.indexOf(topics[index] ?? '')]?.rank ?? 0) >= answer.rank);
}

/** Notes with no list of the stack still name the language and the database in a sentence. */
function stackInProse(rules: readonly Fact[]): Fact[] {
  const written = rules.filter(({ basis, rank }) => basis === 'convention' && rank === 0);
  const first = (test: (text: string) => boolean) => written.filter(({ text }) => test(affirmed(text))).slice(0, 1);
  return [...new Set([...first((text) => languagesNamed(text).length > 0), ...first((text) => databases.test(text))])];
}

export const standingDecisionsFile = 'clarifications/standing-decisions.md';

export function readFacts(mission: Mission): Facts {
  const { files, toRoot, looseSpec } = mission;
  const facts: Facts = {
    stack: [],
    libraries: [],
    avoided: [],
    rules: [],
    sentences: [],
    commands: [],
    open: [],
    limits: [],
  };
  if (!looseSpec) {
    collect(facts, standingDecisionsFile, readContext(files, standingDecisionsFile), 'decision', 1);
    facts.rules.push(...withoutOverturned(discoveryFacts(files)));
    const file = spelledAs(files, 'tech-decisions.md');
    collect(facts, file, readContext(files, file), 'convention', 0);
    const brief = spelledAs(files, 'description.md');
    for (const block of blocksOf(scan(readContext(files, brief)).lines)) {
      if (block.shape !== 'heading' && limitSection.test(block.sections.at(-1) ?? ''))
        facts.limits.push(...sentencesOf(brief, block).filter(({ text }) => !openMark.test(text)));
      if (openMark.test(block.text))
        facts.open.push(...sentencesOf(brief, block).filter(({ text }) => openMark.test(text)));
    }
    facts.open.push(...openNotes(mission));
  }
  for (const name of ['AGENTS.md', 'CLAUDE.md']) {
    // Our own paragraph in these files is about this tool, not about the project.
    const text = (files.read(toRoot + name) ?? '').replace(/^.*\bmission-tasks\b.*$/gm, '');
    collect(facts, toRoot + name, text, 'convention', 2);
  }
  const manifest = manifestFacts(files, toRoot);
  if (facts.stack.length === 0) facts.stack.push(...manifest.stack);
  if (facts.stack.length === 0) facts.stack.push(...stackInProse(facts.rules));
  const avoided = facts.avoided.map(({ label, text }) =>
    `${label ?? ''} ${text.split(/\s[—–]\s|: /)[0]}`.toLowerCase(),
  );
  facts.libraries.push(
    ...manifest.libraries.filter(({ text }) => !avoided.some((line) => line.includes(text.toLowerCase()))),
  );
  if (!facts.commands.some(({ purpose }) => purpose === 'test')) facts.commands.push(...manifest.commands);
  return facts;
}
