import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import InkOutput from '../node_modules/ink/build/output.js';
import FastOutput from '../scripts/fast-paths/ink-output.js';
import { narrowText } from '../scripts/fast-paths/narrow.js';

const words = fc.constantFrom(...'a ·—–…’“”★✓❯›→←↑↓█░─', 'ab c', '面', 'e\u0301', '🍞');
const styled = words.map((word) => `\u001B[36m${word}\u001B[39m.`);
const line = fc.array(fc.oneof(words, styled), { maxLength: 8 }).map((parts) => parts.join(''));

test('the fast width is the real one, or is not given', () => {
  const property = fc.property(line, (text) => {
    expect([undefined, stringWidth(text)]).toContain(narrowText(text)?.length);
  });
  fc.assert(property, { seed: 7, numRuns: 1000 });
});

test("the fast frame is Ink's frame", () => {
  const property = fc.property(
    fc.array(line, { minLength: 1, maxLength: 4 }),
    fc.nat(1),
    fc.nat(1),
    (lines, x, spare) => {
      const [ours, theirs] = [FastOutput, InkOutput].map((Output) => {
        const output = new Output({ width: 80, height: lines.length + spare });
        output.write(x, 0, lines.join('\n'), { transformers: [(text) => ` ${text}`] });
        return output.get();
      });
      expect(ours).toEqual(theirs);
    },
  );
  fc.assert(property, { seed: 7, numRuns: 500 });
});
