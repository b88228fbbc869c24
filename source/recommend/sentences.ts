import { type Block, labelOf, type Statement, sentencesOf, withoutBorder } from '../documents/prose.js';

const leaning =
  /^(?:It|Its|They|Their|This|That|These|Those|Otherwise|Except|Unless|But|So|Then|Never|Treat|One exception|Each (?:one|has|is|names)|Every one|The (?:first|last) (?:two|three|four)|The (?:former|latter|others)|Both|There is no)\b/;

/** A bullet or paragraph may hold several rules. A sentence that leans on the one before stays with it. */
export function separateRules(file: string, block: Block, from = 0): Statement[] {
  const rules: Statement[] = [];
  for (const sentence of sentencesOf(file, withoutBorder(block), from)) {
    const last = rules.at(-1);
    if (last && leaning.test(sentence.text))
      rules[rules.length - 1] = { ...last, text: `${last.text} ${sentence.text}` };
    else rules.push(sentence);
  }
  return rules;
}

/** "House rules: this; that" lists rules on unlike topics. */
export function listedRules(file: string, block: Block): Statement[] {
  const { body } = labelOf(block);
  return [
    ...withoutBorder(block)
      .text.slice(body)
      .matchAll(/(?:`[^`]*`|[^;])+/g),
  ].flatMap(({ 0: clause, index }) =>
    sentencesOf(file, { ...block, text: block.text.slice(0, body + index + clause.length) }, body + index),
  );
}

/** The sentences of a labelled rule, each with the label. */
export function sentencesUnder(label: string, file: string, block: Block): Statement[] {
  return separateRules(file, block, labelOf(block).body).map((sentence) => ({ ...sentence, label }));
}

/** What an unlabelled passage is about: its words in bold, as in "**Errors** have a code", or else its subheading. */
export const headingOf = ({ text, sections }: Block, isEssay: boolean) =>
  /^\*\*([^*.]{1,40})\*\*/.exec(text)?.[1] ?? (sections.length > (isEssay ? 1 : 2) ? sections.at(-1) : undefined);
