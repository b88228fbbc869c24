import { type Block, ruleOf, type Statement, sentencesOf } from '../documents/prose.js';
import { isMarkedOpen } from './open-marks.js';

const openHeading =
  /^(?:(?:still )?open(?: (?:questions|points|issues|items|decisions))?|unresolved(?: \w+)?|undecided|(?:still )?to (?:decide|be decided)|not (?:yet )?(?:decided|settled))\W*$/i;

const awaits = /\?$|\bF\d|\b(?:whether|not (?:yet|been|know)|owes?|(?:a)?waiting|asked|is with)\b/i;

/** A heading can mark all that stands under it as unsettled, bar what it says is closed. */
export const isListedAsOpen = ({ sections, text }: Pick<Statement, 'sections' | 'text'>) =>
  openHeading.test(sections.at(-1) ?? '') &&
  !/^\W*(?:none|nothing|n\/a|\[x\])|\b(?:resolved|decided|settled|answer(?:ed)?):|→|:$/i.test(text);

/** The points under such headings: each bullet or, where there is no list, each sentence that awaits an answer. */
export function listedAsOpen(file: string, blocks: readonly Block[]): Statement[] {
  const listed = blocks.filter((block) => block.shape !== 'heading' && isListedAsOpen(block));
  const bullets = listed.filter(({ shape }) => shape === 'bullet');
  if (bullets.length > 0) return bullets.map((block) => ruleOf(file, block));
  return listed
    .filter(({ shape }) => shape === 'paragraph')
    .flatMap((block) => sentencesOf(file, block))
    .filter(({ text }) => isMarkedOpen(text) || awaits.test(text));
}
