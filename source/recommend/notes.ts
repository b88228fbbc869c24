import type { Basis } from '../documents/answers.js';
import { scan } from '../documents/lines.js';
import { withoutNumbers } from '../documents/numbering.js';
import { type Block, blocksOf, headsTable, labelOf, ruleOf, type Statement, statementOf } from '../documents/prose.js';
import { commandsIn, testCommandIn } from './commands.js';
import type { Fact, Facts } from './facts.js';
import { withIndentedCode } from './indented-code.js';
import { placesIn } from './layout.js';
import { isListedAsOpen, listedAsOpen } from './open-lists.js';
import { isMarkedOpen, isSettled } from './open-marks.js';
import { headingOf, listedRules, sentencesUnder, separateRules } from './sentences.js';
import { type Note, withSubheadings } from './subheadings.js';
import { withoutSuperseded } from './superseded.js';
import { isEnglish } from './words.js';

const sectionKinds = {
  avoided:
    /avoid|away from|ourselves out of|\bno to\b|declin|turned down|passed on|decided against|left behind|(?:didn['’]t|did not) (?:use|pick|choose)|steer\w* clear|not (?:to )?(?:us(?:e|ed|ing)|chosen|doing|allowed)|left out|excluded|considered|deprecated|no-go|rejected|ruled out|alternatives|banned|forbidden|dropped|non-goals|out of scope|don['’]t use|won['’]t|^(?:we |please )?(?:never|(?:do|must) not|don['’]?ts?)$/i,
  rules: /convention|rules|guideline|principle|standard|practice|house style/i,
  libraries:
    /librar|dependenc(?!e (?:up)?on)|packages|gems|crates|\bpull in\b|(?:npm|pip) install|mix\.exs|package\.json|gemfile|^(?:approved|adopted)$/i,
  stack: /stack|technolog|^(?:[\w ]{1,8}\. )?(?:runtime|platform|toolchain)$|^runtime|made of/i,
  diary: /status|handoff|history|changelog|open questions|breaking/i,
  /** Mostly trees, tables and commands, with a rule here and there in the prose between them. */
  reference: /layout|structure|services|how to run|commands|^where (?:things|everything|code) \w+$|arrangement of/i,
};

type Section = keyof typeof sectionKinds | 'essay';

/** The file's title may name the project, as in "Tech decisions: library vans", and so tells nothing. */
const isTitle = (section: string) => /^tech(?:nical)?[ -](?:decisions|notes)\b/i.test(section);

const sectionOf = ({ sections }: Block): Section =>
  (Object.keys(sectionKinds) as (keyof typeof sectionKinds)[]).find((kind) =>
    sections
      .slice(sections.length > 1 ? 1 : 0)
      .some((section) => !isTitle(section) && sectionKinds[kind].test(section)),
  ) ?? 'essay';

/** In a log of decisions, each has a line for what lost. */
const rejects =
  /^(?:also (?:rejected|declined|considered)|rejected|declined|ruled out|alternatives?(?: considered)?)$/i;

const role =
  /^(?:languages?|runtime|framework|database|storage|hosting|auth\w*|ui|styling|test(?:s|ing)|(?:front|back)-? ?end|server|client|api|app|web|mobile|background|jobs|queues?|e-?mail|payments?|files|data|search|tooling)\b\D*$/i;

const clause =
  /^\S+ (?:\S+ )*?(?:is|are|do|does|go|goes|runs?|lives?|uses?|never|only|must|stays?|gets?|have|has|returns?|name) \S/;

/** In "**PHP 8.3.** One application…" and "**Migrations only go forward.** …" the bold words are the fact itself. */
function hasNoLabel({ text }: Block, inStack: boolean): boolean {
  const bold = /^\*\*([^*]{1,60})\.\*\*/.exec(text)?.[1];
  return (
    bold !== undefined &&
    (inStack ? !role.test(bold) : clause.test(bold) || / \d[\d.]*(?:,|$)|,.*,/.test(bold)) &&
    text.length < 700
  );
}

/** A bullet, row or paragraph, cut into the rules that it holds. */
interface Cut {
  readonly pieces: readonly Statement[];
  /** Set where it is one rule, which may still have several sentences. */
  readonly whole?: Statement;
  /** Its pieces are on unlike topics, so that the first says nothing of the rest. */
  readonly isList?: boolean;
  readonly heading?: string;
}

const sideName = /^(?:server|browser|client|api|app|(?:front|back)-? ?end|web|mobile|both)$/i;
const listName = /^(?:house |ground |general |other |our )?(?:rules|conventions)$/i;

function cut(file: string, block: Note, section: Section): Cut {
  const read = hasNoLabel(block, section === 'stack') ? statementOf(file, block) : ruleOf(file, block);
  const rule = read.label || !block.parent ? read : { ...read, label: block.parent };
  const { label = '' } = rule;
  // "**Server.** …" names a side of the project, under which each sentence is a rule of its own.
  if (section !== 'stack' && sideName.test(label))
    return {
      pieces: separateRules(file, block, labelOf(block).body).map((one) => ({ ...one, sections: ['', '', label] })),
    };
  const isMixed = holdsRules(section) || isMarkedOpen(block.text) || block.text.length > 300;
  if (isMixed && listName.test(label)) return { pieces: listedRules(file, block), isList: true };
  const sentences = isMixed && !label ? separateRules(file, block) : [];
  const heading = headingOf(block, section === 'essay');
  return sentences.length > 0 ? { pieces: sentences, heading } : { pieces: [rule], whole: rule, heading };
}

const holdsRules = (section: Section) => section === 'essay' || section === 'rules' || section === 'reference';

/** A list of folders, services or packages may have a rule among its entries. An entry opens with a name. */
const isRemark = ({ shape, text }: Block, section: Section) =>
  shape === 'bullet' &&
  /^[A-Z][a-z]*(?: (?:[a-z-]+|MUST|SHOULD)){2}.*\.$/.test(text) &&
  (section === 'reference' || /^(?:The|An?|No|Every|Any|All) /.test(text));

interface Origin {
  readonly file: string;
  readonly basis: Basis;
  readonly rank: number;
  readonly isReadable: boolean;
}

function addBlock(facts: Facts, block: Note, section: Exclude<Section, 'diary'>, origin: Origin): void {
  const { file, basis, rank, isReadable } = origin;
  const { pieces, whole, isList, heading } = cut(file, block, section);
  // A bare list of names is the same in any language, but only under a heading that we can read.
  const isUnderstood = ({ text }: Statement) => (isReadable || !holdsRules(section)) && isSettled(text);
  const passage = { heading, inStack: !holdsRules(section) };
  const isLoose = (section === 'essay' || section === 'reference') && block.shape !== 'bullet';
  const factsOf = (statements: readonly Statement[]) =>
    statements.flatMap((piece, index): Fact[] => {
      const lead = index > 0 && !isList && (!isLoose || piece.label) ? statements[0]?.text : undefined;
      const counts = piece.source.quote && (section === 'avoided' || isUnderstood(piece));
      const text = block.shape === 'row' ? piece.text.replaceAll(' | ', ' — ') : piece.text;
      return counts ? [{ ...piece, text, basis, rank, lead, passage }] : [];
    });
  if (section !== 'reference') facts[section === 'essay' ? 'rules' : section].push(...factsOf(pieces));
  const isProse =
    block.shape === 'paragraph' || (section !== 'libraries' && section !== 'reference') || isRemark(block, section);
  if (section === 'avoided' || !isProse || (whole && !isUnderstood(whole))) return;
  const split = ({ label }: Statement) => (label ? sentencesUnder(label, file, block) : separateRules(file, block));
  facts.sentences.push(...factsOf(whole ? split(whole) : pieces));
}

/** Adds what a file of technical notes says. A command is taken from the first file that gives one for its purpose. */
export function addNotes(facts: Facts, file: string, text: string, basis: Basis, rank: number): void {
  const lines = withIndentedCode(scan(text).lines);
  facts.written.push(text);
  const lacks = (wanted: string) => !facts.commands.some(({ purpose }) => purpose === wanted);
  facts.commands.push(...commandsIn(file, lines).filter(({ purpose }) => lacks(purpose)));
  const blocks = withSubheadings(withoutNumbers(withoutSuperseded(blocksOf(lines))), (block) =>
    holdsRules(sectionOf(block)),
  ).filter((block) => block.shape !== 'heading' && !headsTable(block, lines) && !/^\W{0,3}~~/.test(block.line.raw));
  const isReadable = isEnglish(blocks.map((block) => block.text).join(' '));
  if (isReadable)
    facts.layout.push(
      ...placesIn(file, lines)
        .filter((place) => isSettled(place.text))
        .map((place) => ({ ...place, basis, rank })),
    );
  if (rank === 0) facts.open.push(...listedAsOpen(file, blocks));
  for (const block of blocks) {
    const section = rejects.test(labelOf(block).label ?? '') ? 'avoided' : sectionOf(block);
    if (rank === 0 && isMarkedOpen(block.text) && !isListedAsOpen(block)) facts.open.push(ruleOf(file, block));
    if (section !== 'avoided' && isReadable && lacks('test')) facts.commands.push(...testCommandIn(file, block));
    if (section !== 'diary' && !isListedAsOpen(block) && !/^_.*_$/.test(block.text))
      addBlock(facts, block, section, { file, basis, rank, isReadable });
  }
}
