import type { Block } from './prose.js';

/** "D3.", "**ADR-12:**", "[R4]" or "9.2", before a sentence. Ids of features, assertions and questions mean more than a place. */
const number =
  /^(\*\*)?\[?(?!(?:F|AS|O?Q|M)-?\d)(?:([A-Z]{1,4}-?)\d{1,3}|\d{1,2}(?:\.\d{1,2}){1,2})\]?[.:)]?(\*\*)?[.:]?\s+(?:[—–-] )?(?=[A-Za-z`*[])/;

/** "9.2 Missing values. Zero means…" has a heading run into its line. */
const runIn = /^([A-Z][a-z]+(?: (?!(?:is|are|go|goes|must|stay|never|only)\b)[a-z]+){0,2})\.(?= [A-Z`])/;

/** "S3" is a product, and "S1", "S2", "S3" a series. */
const shortestSeries = 3;

const seriesOf = ({ text, shape }: Block) => {
  const found = shape === 'bullet' || shape === 'paragraph' ? number.exec(text) : null;
  return found ? (found[2] ?? '.') : undefined;
};

function unnumbered(block: Block): Block {
  const [whole = '', opening, , closing] = number.exec(block.text) ?? [];
  const rest = block.text.slice(whole.length);
  // In "**D3. Errors.** …" the bold goes on to a label.
  const text = opening && !closing ? `**${rest}` : rest.replace(runIn, '$1:');
  const cut = block.text.length - text.length;
  const parts = block.parts.map((part, index) =>
    index === 0
      ? { ...part, column: part.column + cut, length: part.length - cut }
      : { ...part, offset: part.offset - cut },
  );
  return { ...block, text, parts };
}

/** Notes that number their rules for citing say the same as notes that do not. */
export function withoutNumbers(blocks: readonly Block[]): Block[] {
  const series = blocks.map(seriesOf);
  const counts = new Map<string | undefined, number>();
  for (const name of series) counts.set(name, (counts.get(name) ?? 0) + 1);
  return blocks.map((block, index) =>
    series[index] && (counts.get(series[index]) ?? 0) >= shortestSeries ? unnumbered(block) : block,
  );
}
