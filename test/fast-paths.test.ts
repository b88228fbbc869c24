import * as real from '@alcalzone/ansi-tokenize';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import * as fast from '../scripts/fast-paths/ansi-tokenize.js';
import { narrowText } from '../scripts/fast-paths/narrow.js';

test('the fast paths give what the packages give', () => {
  const codes = [1, 2, 22, 7, 27, 36, 39].map((code) => `\u001B[${code}m`);
  const pieces = fc.oneof(
    fc.constantFrom(...codes, ...'a ·—–…’“”★✓❯›→←↑↓█░─'),
    fc.constantFrom('ab c', 'x', '面', 'e\u0301', '🍞'),
  );
  const property = fc.property(fc.array(pieces, { maxLength: 8 }), (parts) => {
    const line = parts.join('');
    const [ours, theirs] = [fast, real].map((module) => module.styledCharsFromTokens(module.tokenize(line)));
    expect(ours).toEqual(theirs);
    expect(fast.styledCharsToString(ours)).toBe(real.styledCharsToString(theirs));
    expect([undefined, stringWidth(line)]).toContain(narrowText(line)?.length);
  });
  fc.assert(property, { seed: 7, numRuns: 1000 });
});
