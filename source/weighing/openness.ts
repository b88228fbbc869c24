import { stem } from '../recommend/words.js';
import fitted from './open-weights.json' with { type: 'json' };
import { weigherFor } from './table.js';
import { addCues, type Cues, pairsIn } from './tokens.js';

const forms: readonly (readonly [RegExp, string])[] = [
  [/`[^`]*`/g, ' xcode '],
  [/["“][^"”]{1,80}["”]/g, ' xquoted '],
  [/\]\([^)]*\)/g, ' xlink '],
  // Paths, columns and calls often go without backticks.
  [/\S*(?:[\w\])]\/[\w[(:]|[a-z]_[a-z]|\w\[|\w=\w|\{\}|\(\)|[a-z]{2}\.[a-z]{2})[^\s,;]*/g, ' xcode '],
  [/n['’]t\b/g, ' not'],
  [/\b(?:F|AS-)\d+\w?/g, ' xid '],
  [/\d[\d,.:]*\d|\d/g, ' xnumber '],
];

const tokensIn = (text: string) =>
  (text.toLowerCase().match(/[a-z]+|\?+|_{2,}|[^\w\s'’]/gu) ?? []).map((token) =>
    token === '|' ? 'xbar' : stem(token),
  );

/** What stands apart from its sentence, where a team's own marks are. */
const apart = /\([^()]*\)|\[[^\]]*\]|\{[^{}]*\}|<[^<>]*>|^[^:.]{1,40}:|\s[—–-]{1,2}\s.*|\/\/.*|\b[A-Z]{2,}\b/g;

const smallWords = new Set(
  tokensIn(`we us our i nobody one no not yet still has have is are was were be been to whether if which what who how
  when until while that it this on about or and but may might could should will would need can cannot , ; : ? (`),
);

/** The cues to whether a sentence's authors have left its matter unsettled. Who is unsure shows in the small words. */
export function cuesOfOpenness(sentence: string): Cues {
  const cues: Cues = new Map();
  const text = forms.reduce((said, [form, name]) => said.replace(form, name), sentence);
  const tokens = tokensIn(text);
  const inOrder = ['xstart', ...tokens, 'xend'];
  const frame = pairsIn(inOrder.filter((token) => smallWords.has(token)));
  const setApart = (text.match(apart) ?? []).flatMap(tokensIn);
  addCues(cues, 'word', tokens, 1.3);
  addCues(cues, 'pair', pairsIn(inOrder), 2.5);
  addCues(cues, 'frame', frame);
  addCues(cues, 'apart', setApart, 1.5);
  addCues(cues, 'opening', tokens.slice(0, 3));
  addCues(cues, 'closing', tokens.slice(-4));
  return cues;
}

/** A false alarm holds up a feature, so a sentence must be this likely to be open. */
export const likelyOpen = 0.8;

const weigh = weigherFor<'open'>(fitted);

export const chanceOfOpenness = (sentence: string) => weigh(cuesOfOpenness(sentence))('open');
