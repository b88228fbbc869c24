import type { Basis } from '../documents/answers.js';
import { readDiscovery } from '../documents/discovery.js';
import { type Files, spelledAs } from '../documents/files.js';
import { conflictAdvice, conflictLine, scan } from '../documents/lines.js';
import type { Mission } from '../documents/mission.js';
import { type Block, blocksOf, ruleOf, type Statement, sentencesOf } from '../documents/prose.js';
import { Failure } from '../failure.js';
import type { Command } from './commands.js';
import { databases, languagesNamed, languagesOfPaths } from './languages.js';
import { manifestFacts } from './manifests.js';
import { addNotes } from './notes.js';
import { isListedAsOpen, listedAsOpen } from './open-lists.js';
import { isMarkedOpen } from './open-marks.js';
import { chosenIn, isEnglish, stemsOf } from './words.js';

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

export interface Facts {
  readonly stack: Fact[];
  readonly libraries: Fact[];
  readonly avoided: Fact[];
  readonly rules: Fact[];
  /** The rules and the stack a sentence at a time: one paragraph may answer several questions, for unlike layers. */
  readonly sentences: Fact[];
  /** What the file layout says that a folder or file is for. Each has its path as its label. */
  readonly layout: Fact[];
  readonly commands: Command[];
  /** Lines of context that are marked as unsettled. */
  readonly open: Statement[];
  /** What the brief demands of all work, or rules out. */
  readonly limits: Statement[];
  /** The brief's passages that have a figure, a sentence at a time. Some tell how large the work is. */
  readonly background: Fact[];
  /** The brief, the notes and the choices as they are written, for telling that a matter is never mentioned. */
  readonly written: string[];
}

function readContext(files: Files, file: string): string {
  const text = files.read(file) ?? '';
  const line = conflictLine(text);
  if (line) throw new Failure(`${file}:${line}: ${conflictAdvice}`);
  return text;
}

const limitSection = /^(?:context|constraints|out[ -]of[ -]scope|non-goals)\b/i;

/** What the plan leaves open outside any feature's entry, as in its closing notes. */
function openNotes({ plan: { file, text }, features }: Mission): Statement[] {
  if (!text.split('\n').some(isMarkedOpen) && !/^#.*(?:open|unresolved|decide)/im.test(text)) return [];
  const isInEntry = (line: number) =>
    features.some(({ entry }) => entry && entry.line.number <= line && line <= entry.lastLine);
  const notes = blocksOf(scan(text).lines).filter(({ shape, line }) => shape !== 'heading' && !isInEntry(line.number));
  const marked = notes.filter((block) => isMarkedOpen(block.text) && !isListedAsOpen(block));
  return [...marked.map((block) => ruleOf(file, block)), ...listedAsOpen(file, notes)];
}

function backgroundIn(file: string, blocks: readonly Block[]): Fact[] {
  const telling = blocks.filter(
    ({ shape, text, sections }) =>
      (shape === 'paragraph' || shape === 'bullet') &&
      /\d/.test(text) &&
      !/scope|non-goals|open|later|future/i.test(sections.at(-1) ?? ''),
  );
  return telling
    .flatMap((block) => sentencesOf(file, block))
    .map((sentence): Fact => ({ ...sentence, basis: 'convention', rank: 3 }));
}

/** Puts round 10 after round 9 without a collator, which is slow to start. */
const inNumberOrder = (name: string) => name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(12, '0'));

/** The answers of each round, the latest round first. */
function discoveryAnswers(files: Files): Statement[][] {
  const folder = spelledAs(files, 'discovery');
  return files
    .list(folder)
    .filter((name) => /\.md$/i.test(name))
    .sort((a, b) => (inNumberOrder(a) < inNumberOrder(b) ? 1 : -1))
    .map((name) => readDiscovery(`${folder}/${name}`, readContext(files, `${folder}/${name}`)));
}

const said = ({ label, text }: Statement) => `${label} ${text}`;

function choicesIn(answers: readonly Statement[], rank: number): Fact[] {
  if (!isEnglish(answers.map(said).join(' '))) return [];
  return answers
    .filter((answer) => isEnglish(said(answer)))
    .map((answer): Fact => ({ ...answer, basis: 'discovery', rank }));
}

/** A question that a later round asks again counts only there. */
function withoutOverturned(answers: readonly Fact[]): Fact[] {
  const topics = answers.map(({ label }) => [...stemsOf(label ?? '')].sort().join(' '));
  return answers.filter((answer, index) => (answers[topics.indexOf(topics[index] ?? '')]?.rank ?? 0) >= answer.rank);
}

/** Notes with no list of the stack still name the language and the database in a sentence. */
function stackInProse(rules: readonly Fact[], { features }: Mission): Fact[] {
  const written = rules.filter(({ basis, rank }) => basis === 'convention' && rank === 0);
  const first = (test: (text: string) => boolean) => written.filter(({ text }) => test(chosenIn(text))).slice(0, 1);
  // A language may be named in passing, so the features' files say which count.
  const used = languagesOfPaths(features.flatMap(({ paths }) => paths).join(' '));
  const [named] = first((text) => languagesNamed(text).length > 0);
  const proven = used.flatMap((language) => first((text) => languagesNamed(text).includes(language)));
  const languages = proven.length > 0 ? proven.sort((a, b) => a.source.line - b.source.line) : [named ?? []].flat();
  // An app and its server may each have a store.
  const isSqlite = (text: string) => /sqlite/i.test(databases.exec(text)?.[0] ?? '');
  const stores = [isSqlite, (text: string) => databases.test(text) && !isSqlite(text)].flatMap(first);
  return [...new Set([...languages, ...stores])];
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
    layout: [],
    commands: [],
    open: [],
    limits: [],
    background: [],
    written: [],
  };
  if (!looseSpec) {
    addNotes(facts, standingDecisionsFile, readContext(files, standingDecisionsFile), 'decision', 1);
    const chosen = discoveryAnswers(files);
    facts.written.push(...chosen.flat().map(said));
    facts.rules.push(...withoutOverturned(chosen.flatMap(choicesIn)));
    const file = spelledAs(files, 'tech-decisions.md');
    addNotes(facts, file, readContext(files, file), 'convention', 0);
    const brief = spelledAs(files, 'description.md');
    const blocks = blocksOf(scan(readContext(files, brief)).lines);
    facts.written.push(...blocks.map(({ text }) => text));
    for (const block of blocks) {
      if (block.shape !== 'heading' && limitSection.test(block.sections.at(-1) ?? ''))
        facts.limits.push(...sentencesOf(brief, block).filter(({ text }) => !isMarkedOpen(text)));
      if (isMarkedOpen(block.text) && !isListedAsOpen(block))
        facts.open.push(...sentencesOf(brief, block).filter(({ text }) => isMarkedOpen(text)));
    }
    facts.background.push(...backgroundIn(brief, blocks));
    facts.open.push(...listedAsOpen(brief, blocks), ...openNotes(mission));
  }
  for (const name of ['AGENTS.md', 'CLAUDE.md']) {
    // Our own paragraph in these files is about this tool, not about the project.
    const text = (files.read(toRoot + name) ?? '').replace(/^.*\bmission-tasks\b.*$/gm, '');
    addNotes(facts, toRoot + name, text, 'convention', 2);
  }
  const manifest = manifestFacts(files, toRoot);
  if (facts.stack.length === 0) facts.stack.push(...manifest.stack);
  if (facts.stack.length === 0) facts.stack.push(...stackInProse(facts.rules, mission));
  const avoided = facts.avoided.map(({ label, text }) =>
    `${label ?? ''} ${text.split(/\s[—–]\s|: /)[0]}`.toLowerCase(),
  );
  facts.libraries.push(
    ...manifest.libraries.filter(({ text }) => !avoided.some((line) => line.includes(text.toLowerCase()))),
  );
  if (!facts.commands.some(({ purpose }) => purpose === 'test')) facts.commands.push(...manifest.commands);
  return facts;
}
