import { scan } from './lines.js';
import { cellsOf } from './plan-entry.js';
import { type Block, blocksOf, cite, headsTable, plain, type Statement } from './prose.js';

const choiceMark = /(?:←|<-+|⟵)\s*\**(?:chosen|decided|selected)\b/i;
const customMark = /(?:←|<-+)\s*custom\s*[:—–]\s*/i;
const optionLead = /^\**\(?([a-z])\)\**\s+/i;
const answerLead = /^\W{0,4}(?:(?:your )?answer|outcome|agreed|chosen|decision|decided)[*_]*[:.][*_]*\s+/i;
const box = /^\s*(?:[-*+•]|\d+[.)])\s+\[([ xX])\]\s/;
const tick = /^[✓✔✅]\uFE0F?\s*|\s*(?:[✓✔✅]\uFE0F?|\((?:chosen|selected)\))\s*$/iu;
const saysNothing =
  /\b(?:not sure|unsure|no idea|don['’]?t know|(?:you|orchestrator|agent|planner)\b.{0,12}\b(?:decide|choose|pick|suggest)|up to you|undecided|decide later|no preference|whatever|tbd)|^(?:n\/a|other|skip(?:ped)?)\b/i;

function questionIn(block: Block): { question: string; end: number } | undefined {
  const numbered = /^\s*\d+[.)]\s/.test(block.line.text) || /^\**Q?\d+[a-z]?[.):]/i.test(block.text);
  const asks = block.shape === 'heading' || block.text.startsWith('**');
  if (!numbered && !(asks && block.text.includes('?'))) return undefined;
  const answerLine = block.parts.find(({ offset }) =>
    /\?\**\s$/.test(block.text.slice(Math.max(0, offset - 4), offset)),
  );
  const end =
    /→|->|★/.exec(block.text.replace(/\*\*[^*]{1,300}\*\*/, (bold) => ' '.repeat(bold.length)))?.index ??
    answerLine?.offset ??
    block.text.length;
  return { question: plain(block.text.slice(0, end)).replace(/^(?:question |d?q-?)?\d+[a-z]?[.):]\s*/i, ''), end };
}

/** "Those, plus browser tests" means nothing without the options that it builds on. */
function standingAlone(option: Statement, earlier: readonly Statement[]): Statement {
  const [pointer, all] =
    /^(?:(both|all (?:three|of (?:the above|these|those)))|those|that|these|the same)(?=$|,| plus\b| and\b)/i.exec(
      option.text,
    ) ?? [];
  const isRepeated = ({ text }: Statement, index: number) => earlier[index + 1]?.text.startsWith(`${text} and `);
  const meant = all ? earlier.filter((one, index) => !isRepeated(one, index)) : earlier.slice(-1);
  if (!pointer || meant.length === 0) return option;
  return { ...option, text: meant.map(({ text }) => text).join(' and ') + option.text.slice(pointer.length) };
}

/** A row of a table with columns for the question and its answer. A letter there stands for one of the row's options. */
function rowAnswer(file: string, block: Block, columns: readonly string[]): Statement | undefined {
  const cells = cellsOf(block.text);
  const under = (heading: RegExp) => cells[columns.findIndex((name) => heading.test(name))];
  const question = under(/^(?:question|topic|asked|q$)/i);
  const answer = under(/^(?:your |our )?(?:answer|decision|decided|chosen|choice|outcome|agreed)/i);
  if (!question || !answer) return undefined;
  const letter = /^\(?([a-z])(?:\)?\.?$|\)[.,])/i.exec(plain(answer.text))?.[1];
  const listed = letter ? under(/option|alternative|choices/i) : answer;
  const words = letter
    ? new RegExp(`(?<=\\b${letter}\\) ).+?(?=[;,]? ?(?:<br ?/?>)?\\(?\\b[a-z]\\) |\\s*$)`, 'i')
    : /(?<=^\s*(?:\(?[a-z]\) )?)(?!\(?[a-z]\) )\S.{0,500}/;
  const found = listed && words.exec(listed.text);
  if (!found) return undefined;
  const from = listed.column + found.index;
  const source = cite(file, block, from, from + found[0].length);
  return { text: plain(found[0]), label: plain(question.text), sections: [], source };
}

/** What the user chose, each with its question as the label. "Not sure" and its like are left out. */
export function readDiscovery(file: string, text: string): Statement[] {
  const answers: Statement[] = [];
  let label: string | undefined;
  let options = new Map<string, Statement>();
  let pick: string | undefined;
  /** Options with no letter: a box or a tick marks each that was chosen. */
  let ticked: Statement[] = [];
  let own: Statement | undefined;
  /** Prose under a question is its answer only where no options are listed. */
  let prose: Statement | undefined;
  const stretch = (block: Block, from: number, to = block.text.length): Statement => ({
    text: plain(block.text.slice(from, Math.min(to, from + 500))),
    label,
    sections: [],
    source: cite(file, block, from, to),
  });
  const proseIn = (block: Block, from: number) => {
    const start = from + (/^[*_]*(?:A|Answer)[*_]*:[*_]*\s*/.exec(block.text.slice(from))?.[0].length ?? 0);
    const said = start < block.text.length ? stretch(block, start) : undefined;
    return said && label?.includes('?') && !/[?:]$|^\(/.test(said.text) ? said : undefined;
  };
  const close = () => {
    const [first] = ticked;
    const allTicked = first && { ...first, text: ticked.map(({ text: words }) => words).join(' and ') };
    const answer = own ?? allTicked ?? (options.size > 0 || pick ? options.get(pick ?? '') : prose);
    if (label && answer?.text && !saysNothing.test(answer.text)) answers.push(answer);
    [options, pick, own, prose, ticked] = [new Map(), undefined, undefined, undefined, []];
  };
  const { lines } = scan(text);
  let columns: string[] = [];
  for (const block of blocksOf(lines)) {
    if (block.shape === 'row') {
      const isHead = headsTable(block, lines);
      if (isHead) columns = cellsOf(block.text).map((cell) => plain(cell.text));
      const answer = isHead ? undefined : rowAnswer(file, block, columns);
      if (answer && !saysNothing.test(answer.text)) answers.push(answer);
      if (answer) continue;
    }
    const lead = optionLead.exec(block.text);
    const boxed = box.exec(block.line.text)?.[1];
    const asked = lead || boxed ? undefined : questionIn(block);
    const custom = customMark.exec(block.text);
    const inOneLine = /: \(a\) /.test(block.text)
      ? [...block.text.matchAll(/\(([a-z])\) ([^;]{0,300}[^;.])(?=;|\.?$)/g)]
      : [];
    const stated = answerLead.exec(block.text)?.[0];
    if (asked) {
      close();
      label = asked.question;
      const inline = /^(?:→|->|★)[\s★]*(?:\([a-z]\)\s*)?/.exec(block.text.slice(asked.end));
      if (inline) own = stretch(block, asked.end + inline[0].length);
      else prose = proseIn(block, asked.end);
    } else if (stated && label?.includes('?')) {
      const said = stretch(block, stated.length);
      // What follows a letter is a remark on that option.
      const letter = /^(?:\(([a-z])\)|([a-z])(?=[.),]|$))/i.exec(said.text);
      if (letter) pick = (letter[1] ?? letter[2])?.toLowerCase();
      else own = said;
    } else if (inOneLine.length > 1) {
      for (const { 0: whole, 1: letter = '', 2: words = '', index } of inOneLine)
        options.set(letter, stretch(block, index + whole.length - words.length, index + whole.length));
    } else if (lead?.[1]) {
      const mark = choiceMark.exec(block.text);
      const end = /★|←|<-|[✓✔✅]/.exec(block.text)?.index;
      const option = standingAlone(stretch(block, lead[0].length, end), [...options.values()]);
      const figure =
        mark &&
        /^\**\s*(\((?![^()]*\b(?:round|answer|Q)\s?\d)[^()]*\d[^()]*\))/.exec(
          block.text.slice(mark.index + mark[0].length),
        )?.[1];
      options.set(lead[1].toLowerCase(), figure ? { ...option, text: `${option.text} ${plain(figure)}` } : option);
      const resolved = /resolved to \(([a-z])\)/i.exec(block.text)?.[1];
      if (mark || boxed?.trim() || tick.test(block.text)) pick = (resolved ?? lead[1]).toLowerCase();
    } else if (block.shape === 'bullet' && !custom && !prose) {
      const mark = tick.exec(block.text) ?? choiceMark.exec(block.text);
      const [from, to] = mark?.index === 0 ? [mark[0].length, undefined] : [0, mark?.index];
      const option = standingAlone(stretch(block, from, to), [...options.values()]);
      if (mark || boxed?.trim()) ticked.push(option);
      options.set(`${options.size}`, option);
    } else if (block.shape === 'heading') {
      close();
      label = undefined;
    } else if (block.shape === 'paragraph') {
      prose ??= proseIn(block, 0);
    }
    if (custom) own = stretch(block, custom.index + custom[0].length);
  }
  close();
  return answers;
}
