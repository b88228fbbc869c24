/** Every glyph that we draw, and what stands for it in ASCII. Each is one column wide, so the layout holds. */
const glyphs: Record<string, string> = {
  '★': '*',
  '✓': '+',
  '❯': '>',
  '›': '>',
  '·': '-',
  '█': '#',
  '░': '.',
  '─': '-',
  '…': '~',
  '—': '-',
  '–': '-',
  '→': '>',
  '←': '<',
  '↑': '^',
  '↓': 'v',
  '’': "'",
  '“': '"',
  '”': '"',
  '×': 'x',
};

export const inAscii = (text: string) => text.replace(/\P{ASCII}/gu, (glyph) => glyphs[glyph] ?? glyph);
