import { letters } from '../documents/answers.js';
import { printable } from '../documents/escape.js';
import { isKind, type Kind, kinds } from '../documents/feature.js';
import { limits } from '../documents/limits.js';
import { clip } from '../documents/prose.js';
import { UsageFailure } from '../failure.js';

export type Pick =
  | { readonly type: 'option'; readonly index: number }
  | { readonly type: 'star' }
  | { readonly type: 'custom'; readonly text: string }
  /** A bare figure such as "24 hours", which only a question about a missing value takes. */
  | { readonly type: 'value'; readonly text: string };

export interface Choice {
  readonly type: 'choice';
  /** Without one it answers the question that is showing. */
  readonly number?: number;
  readonly pick: Pick;
  readonly always: boolean;
}

export type Step =
  | Choice
  | { readonly type: 'enter' | 'next' | 'accept' | 'accept-all' | 'back' | 'stop' }
  | { readonly type: 'skip'; readonly feature?: string }
  | { readonly type: 'kind'; readonly kind: Kind }
  | { readonly type: 'note'; readonly list: 'risks' | 'rollbacks' | 'checks'; readonly text: string };

const commands = new Map<string, Step>([
  ['next', { type: 'next' }],
  ['accept', { type: 'accept' }],
  ['accept and continue', { type: 'accept-all' }],
  ['accept & continue', { type: 'accept-all' }],
  ['back', { type: 'back' }],
  ['stop', { type: 'stop' }],
  ['skip', { type: 'skip' }],
]);

const endsReply = ({ type }: Step) => ['accept', 'accept-all', 'stop', 'skip'].includes(type);

export const notUnderstood = (text: string) =>
  new UsageFailure(
    `"${clip(text, 40)}" is not a reply. Type a letter from a to d, "2: c", "custom <your answer>", accept, skip or stop.`,
  );

function commandIn(text: string): Step | undefined {
  const words = text.toLowerCase().replace(/\s+/g, ' ').replace(/[.!]$/, '');
  const skipped = /^skip (f\d{1,6}[a-z]?)$/.exec(words)?.[1];
  return skipped ? { type: 'skip', feature: `F${skipped.slice(1)}` } : commands.get(words);
}

function labelledIn(line: string): Step | undefined {
  const [, word, text = ''] = /^(kind|risk|rollback|check)\s*:\s*(.*)$/i.exec(line) ?? [];
  const label = word?.toLowerCase();
  if (label === 'kind') {
    const kind = text.toLowerCase();
    if (isKind(kind)) return { type: 'kind', kind };
    throw new UsageFailure(`"${clip(text, 30)}" is not a kind. Choose from ${kinds.join(', ')}.`);
  }
  if (label && text === '') throw new UsageFailure(`Type your text after "${label}:".`);
  const list = label === 'risk' ? 'risks' : label === 'rollback' ? 'rollbacks' : 'checks';
  return label ? { type: 'note', list, text } : undefined;
}

const numberLead = /^q?(\d{1,3})\s*(?:[:=)]|\.(?!\d)|[-–—](?!\d))?\s*/i;
const mark = /^\(?([a-d★*])\)?\uFE0F?(\s+always)?(?=$|[,;]|\s+q?\d|\s+(?:accept|next|stop)\b)/i;
const customLead = /^custom(?:\s*[:—–]\s*|\s+-{1,2}\s+|\s+|$)/i;
const quoted = /^["“](.+?)["”](\s+always)?(?=\s*$|\s*[,;]\s*(?:q?\d|accept|next|stop))/i;
const furtherChoice = /[,;]\s*\d{1,2}\s*:\s*(?:[a-d★*](?![\p{L}\d])|custom\b)/iu;

/** One pick at the start of the text, and what is left after it. */
function pickIn(text: string, takesValue: boolean): { pick: Pick; always: boolean; rest: string } | undefined {
  const marked = mark.exec(text);
  if (marked?.[1]) {
    const index = (letters as readonly string[]).indexOf(marked[1].toLowerCase());
    const pick: Pick = index < 0 ? { type: 'star' } : { type: 'option', index };
    return { pick, always: Boolean(marked[2]), rest: text.slice(marked[0].length) };
  }
  const lead = customLead.exec(text)?.[0];
  const words = text.slice(lead?.length);
  const inQuotes = quoted.exec(words);
  // `"Yes" or "No"` starts and ends with a quote without being quoted.
  if (inQuotes?.[1] && (!/["“”]/.test(inQuotes[1]) || furtherChoice.test(inQuotes[1])) && inQuotes[1].trim()) {
    const pick: Pick = { type: 'custom', text: inQuotes[1].trim() };
    return { pick, always: Boolean(inQuotes[2]), rest: words.slice(inQuotes[0].length) };
  }
  if (!lead) {
    const isValue = takesValue && /^[$€£]?\d[\d.,]*(?:%|\s?[hms]|\s?\p{L}{2}[^:]*)?$/u.test(text);
    return isValue ? { pick: { type: 'value', text }, always: false, rest: '' } : undefined;
  }
  if (words === '') throw new UsageFailure('Type your answer after "custom".');
  const further = furtherChoice.exec(words)?.[0];
  if (further) {
    throw new UsageFailure(
      `Is "${further}" part of your answer? Put the answer in quotes: 3: custom "your answer", 4: b`,
    );
  }
  return { pick: { type: 'custom', text: words }, always: false, rest: '' };
}

function stepsIn(line: string): Step[] {
  const labelled = labelledIn(line);
  if (labelled) return [labelled];
  const steps: Step[] = [];
  for (let rest = line; rest !== ''; ) {
    const command = commandIn(rest);
    if (command) return [...steps, command];
    const lead = numberLead.exec(rest);
    const numbered = lead ? pickIn(rest.slice(lead[0].length), /:/.test(lead[0])) : undefined;
    const found = numbered ?? (steps.length === 0 ? pickIn(rest, true) : undefined);
    if (!found) throw notUnderstood(rest);
    const number = numbered && Number(lead?.[1]);
    steps.push({ type: 'choice', number, pick: found.pick, always: found.always });
    rest = found.rest.replace(/^[\s,;]+/, '');
  }
  return steps;
}

/** Reads one reply, which may span lines when it was pasted. Throws, saying what was expected, when any part is not understood. */
export function parseReply(reply: string): Step[] {
  if (reply.length > limits.replyCharacters) {
    throw new UsageFailure(`That reply has ${reply.length} characters; the limit is ${limits.replyCharacters}.`);
  }
  const lines = reply.split(/\r\n|[\r\n\u2028\u2029]/).map((line) => printable(line).trim());
  const steps = lines.filter(Boolean).flatMap(stepsIn);
  if (steps.slice(0, -1).some(endsReply)) throw new UsageFailure('Put accept, skip or stop last in a reply.');
  const choices = steps.filter((step) => step.type === 'choice');
  if (choices.length > 1 && choices.some(({ number }) => number === undefined)) {
    throw new UsageFailure('Several answers in one reply need their numbers, as in "1: a, 2: c".');
  }
  const twice = choices.find(({ number }, index) => choices.findIndex((other) => other.number === number) < index);
  if (twice) throw new UsageFailure(`Question ${twice.number} is answered twice in that reply. Give it one answer.`);
  return steps.length > 0 ? steps : [{ type: 'enter' }];
}
