// biome-ignore lint/suspicious/noControlCharactersInRegex: it matches the terminal's style codes
const styleCodes = /\u001B\[\d+m/g;

/** The text less its styles, if every character is then one column wide and a grapheme of its own. */
export function narrowText(text) {
  const bare = text.replace(styleCodes, '');
  return /^[ -~·—–…’“”★✓❯›→←↑↓█░─]*$/.test(bare) ? bare : undefined;
}
