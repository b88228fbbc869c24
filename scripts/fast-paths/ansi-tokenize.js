import * as real from '@alcalzone/ansi-tokenize';
import { narrowText, styleCode } from './narrow.js';

const codeTokens = new Map();

export function tokenize(line) {
  if (narrowText(line) === undefined) return real.tokenize(line);
  const tokens = [];
  for (const [index, piece] of line.split(styleCode).entries()) {
    if (index % 2 === 0) {
      for (const value of piece) tokens.push({ type: 'char', value, fullWidth: false });
    } else {
      if (!codeTokens.has(piece)) codeTokens.set(piece, real.tokenize(piece));
      tokens.push(...codeTokens.get(piece));
    }
  }
  return tokens;
}

/** The characters of one run share their list of styles, so that the next step can tell that nothing changed. */
export function styledCharsFromTokens(tokens) {
  const chars = [];
  let styles = [];
  for (const token of tokens) {
    if (token.type === 'ansi') styles = real.reduceAnsiCodesIncremental(styles, [token]);
    else if (token.type === 'char')
      chars.push({ type: 'char', value: token.value, fullWidth: token.fullWidth, styles });
  }
  return chars;
}

export function styledCharsToString(chars) {
  const change = (from, to) => real.ansiCodesToString(real.diffAnsiCodes(from, to));
  let text = '';
  let last = [];
  for (const { value, styles } of chars) {
    if (styles !== last && styles.length + last.length > 0) text += change(last, styles);
    text += value;
    last = styles;
  }
  return last.length > 0 ? text + change(last, []) : text;
}
