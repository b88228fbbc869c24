// biome-ignore lint/suspicious/noControlCharactersInRegex: it matches the terminal's style codes
export const styleCode = /(\u001B\[\d+m)/;

const styleCodes = new RegExp(styleCode, 'g');

/** The text less its styles, if every character is then one column wide and a grapheme of its own. */
export function narrowText(text) {
  const bare = text.replace(styleCodes, '');
  return /^[ -~·—–…’“”★✓❯›→←↑↓█░─]*$/.test(bare) ? bare : undefined;
}
