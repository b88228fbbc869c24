import { scan } from './lines.js';
import { type Block, blocksOf, cite, plain, type Statement } from './prose.js';

const choiceMark = /(?:←|<-+|⟵)\s*\**(?:chosen|decided|selected)\b/i;
const customMark = /(?:←|<-+)\s*custom\s*[:—–]\s*/i;
const optionLead = /^\**\(?([a-z])\)\**\s+/i;
const saysNothing =
  /\b(?:not sure|unsure|no idea|don['’]?t know|(?:you|orchestrator|agent|planner)\b.{0,12}\b(?:decide|choose|pick|suggest)|up to you|undecided|decide later|no preference|whatever|tbd)|^(?:n\/a|other|skip(?:ped)?)\b/i;

function questionIn(block: Block): { question: string; end: number } | undefined {
  const numbered = /^\s*\d+[.)]\s/.test(block.line.text) || /^\**Q?\d+[a-z]?[.):]/i.test(block.text);
  const asks = block.shape === 'heading' || block.text.startsWith('**');
  if (!numbered && !(asks && block.text.includes('?'))) return undefined;
  const end =
    /→|->|★/.exec(block.text.replace(/\*\*[^*]{1,300}\*\*/, (bold) => ' '.repeat(bold.length)))?.index ??
    block.text.length;
  return { question: plain(block.text.slice(0, end)).replace(/^Q?\d+[a-z]?[.):]\s*/i, ''), end };
}

/** What the user chose, each with its question as the label. "Not sure" and its like are left out. */
export function readDiscovery(file: string, text: string): Statement[] {
  const answers: Statement[] = [];
  let label: string | undefined;
  let options = new Map<string, Statement>();
  let pick: string | undefined;
  let own: Statement | undefined;
  const stretch = (block: Block, from: number, to = block.text.length): Statement => ({
    text: plain(block.text.slice(from, Math.min(to, from + 500))),
    label,
    sections: [],
    source: cite(file, block, from, to),
  });
  const close = () => {
    const answer = own ?? options.get(pick ?? '');
    if (label && answer?.text && !saysNothing.test(answer.text)) answers.push(answer);
    [options, pick, own] = [new Map(), undefined, undefined];
  };
  for (const block of blocksOf(scan(text).lines)) {
    const lead = optionLead.exec(block.text);
    const asked = lead ? undefined : questionIn(block);
    const custom = customMark.exec(block.text);
    if (asked) {
      close();
      label = asked.question;
      const inline = /^(?:→|->|★)[\s★]*(?:\([a-z]\)\s*)?/.exec(block.text.slice(asked.end));
      if (inline) own = stretch(block, asked.end + inline[0].length);
    } else if (lead?.[1]) {
      const mark = choiceMark.exec(block.text);
      const end = /★|←|<-/.exec(block.text)?.index;
      options.set(lead[1].toLowerCase(), stretch(block, lead[0].length, end));
      const resolved = /resolved to \(([a-z])\)/i.exec(block.text)?.[1];
      if (mark) pick = (resolved ?? lead[1]).toLowerCase();
    }
    if (custom) own = stretch(block, custom.index + custom[0].length);
  }
  close();
  return answers;
}
