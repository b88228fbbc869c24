import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UsageFailure } from '../failure.js';
import { parseReply } from './reply.js';

const brief = (reply) =>
  parseReply(reply)
    .map((step) =>
      step.type === 'choice'
        ? `${step.number ?? ''}=${step.pick.text ?? step.pick.index ?? '★'}${step.always ? '!' : ''}`
        : [step.type, step.feature, step.kind, step.list, step.text].filter(Boolean).join(':'),
    )
    .join(' | ');

test.each([
  ['', 'enter'],
  [' B ', '=1'],
  ['(c)', '=2'],
  ['*', '=★'],
  ['1: a, 2: C, 3: ★', '1=0 | 2=2 | 3=★'],
  ['1a 2c 3*', '1=0 | 2=2 | 3=★'],
  ['1. a\r\n2) c\n\naccept', '1=0 | 2=2 | accept'],
  ['1: a, accept and continue', '1=0 | accept-all'],
  ['3: b always', '3=1!'],
  ['3: custom — Use A, then b', '3=Use A, then b'],
  ['CUSTOM accept', '=accept'],
  ['3: custom "one, 4: b", 5: c', '3=one, 4: b | 5=2'],
  ['custom "Yes" or "No"', '="Yes" or "No"'],
  ['11: 24 hours', '11=24 hours'],
  ['10 MB', '=10 MB'],
  ['Accept  And Continue', 'accept-all'],
  ['skip f12', 'skip:F12'],
  ['kind: UI', 'kind:ui'],
  ['check: make a, 2: b', 'note:checks:make a, 2: b'],
])('%j', (reply, steps) => {
  expect(brief(reply)).toBe(steps);
});

test.each([
  ['e', /not a reply/],
  ['acept', /not a reply/],
  ['1: a, 2: e', /"2: e" is not a reply/],
  ['a b', /not a reply/],
  ['3: custom — one, 4: b', /quotes/],
  ['custom', /Type your answer/],
  ['1: a, 1: b', /answered twice/],
  ['a\nb', /need their numbers/],
  ['accept\n1: a', /last/],
  ['kind: gadget', /endpoint, data/],
  ['constructor', /not a reply/],
  [`custom ${'x'.repeat(5000)}`, /limit is 4000/],
])('%j is refused', (reply, message) => {
  expect(() => parseReply(reply)).toThrow(message);
});

test('any list of choices reads back, however it is separated', () => {
  const choices = fc.uniqueArray(fc.tuple(fc.integer({ min: 1, max: 20 }), fc.nat(3)), {
    minLength: 1,
    selector: ([number]) => number,
  });
  const property = fc.property(
    choices,
    fc.constantFrom('', ':', ': ', ') ', '='),
    fc.constantFrom(' ', ',', ', ', '; ', '\n'),
    (list, inner, outer) => {
      const reply = list.map(([number, index]) => `${number}${inner}${'abcd'[index]}`).join(outer);
      expect(brief(reply)).toBe(list.map(([number, index]) => `${number}=${index}`).join(' | '));
    },
  );
  fc.assert(property, { seed: 1 });
});

test('any text is understood or refused with advice', () => {
  const pieces = fc.array(
    fc.oneof(
      fc.string({ unit: 'binary', maxLength: 3 }),
      fc.constantFrom('custom ', '1', ':', 'a', ', ', '"', '\n', ' always', 'accept'),
    ),
  );
  const property = fc.property(pieces, (parts) => {
    try {
      return parseReply(parts.join('')).length > 0;
    } catch (error) {
      return error instanceof UsageFailure;
    }
  });
  fc.assert(property, { seed: 2, numRuns: 2000 });
});
