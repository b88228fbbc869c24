import type { Fact } from '../recommend/facts.js';
import { addCues, type Cues, pairsIn, wordsIn } from './tokens.js';

export interface Line {
  readonly text: string;
  readonly from: 'assertion' | 'draft' | 'rule' | 'choice';
  /** The kind of the feature that it belongs to. */
  readonly kind?: string;
}

const marks: readonly (readonly [RegExp, string])[] = [
  [/\b20[0-4]\b/g, ' xsuccess '],
  [/\b40[13]\b/g, ' xdenied '],
  [/\b404\b/g, ' xmissing '],
  [/\b(?:400|409|41[035]|42[23])\b/g, ' xrefused '],
  [/\b\d[\d,.]*\b(?<!:\d\d)(?!:\d)/g, ' xnumber '],
  [/(?<=\w)['’]s\b/g, ' xwhose '],
  [/(?<=[a-z,] )[A-Z][A-Za-z]+\b(?! `?\/)/g, '$& xname '],
  [/:(?= )/g, ' xcolon '],
  [/,(?= )/g, ' xcomma '],
  [/ \(/g, ' xbracket '],
  [/→/g, ' xanswer '],
];

/** The cues to what sort of thing a sentence states. Small words and punctuation say as much of that as nouns do. */
export function cuesOfLine({ text, from, kind = from }: Line): Cues {
  const cues: Cues = new Map();
  const words = wordsIn(marks.reduce((said, [form, name]) => said.replace(form, name), text));
  const opening = words.filter((word) => !/^(?:an?|the)$/.test(word)).slice(0, 3);
  const commas = Math.min(4, words.filter((word) => word === 'xcomma').length);
  addCues(cues, 'from', [from, kind, `${from} ${kind}`]);
  addCues(cues, 'word', words, 2);
  addCues(cues, 'pair', pairsIn(['xstart', ...words, 'xend']), 1.5);
  addCues(cues, 'opening', opening);
  addCues(cues, kind, words);
  addCues(cues, 'commas', [`${commas}`, `${commas} ${kind}`, `${commas} ${words.includes('xcolon')}`]);
  if (text.includes('`')) addCues(cues, 'code', [kind]);
  return cues;
}

/** A feature's own line is weighed with that feature's kind, and a rule or a choice with its label. */
export function cuesOfFact({ basis, id, label, text }: Fact, kind: string): Cues {
  if (basis === 'spec') return cuesOfLine({ text, kind, from: id ? 'assertion' : 'draft' });
  if (basis === 'discovery') return cuesOfLine({ text: `${label} → ${text}`, from: 'choice' });
  return cuesOfLine({ text: label ? `${label}: ${text}` : text, from: 'rule' });
}
