import { expect, test } from 'vitest';
import { bakery, oneFeature, questionnaireFor } from '../../test/support/missions.js';
import { letterOf, noProgress } from '../documents/answers.js';
import { merged, respond } from './interview.js';
import { parseReply } from './reply.js';
import { accepted, currentItem, sheetOf } from './sheet.js';

function after(files, ...replies) {
  const ask = (kind) => questionnaireFor(files, 'F001', kind);
  const turn = replies.reduce((last, reply) => respond(ask, last.progress, parseReply(reply)), {
    progress: noProgress,
  });
  const sheet = sheetOf(ask(turn.progress.kind), turn.progress);
  return { ...turn, items: sheet.items, at: currentItem(sheet, turn.progress)?.number };
}

function choosing(files, topic, option) {
  const { number, question } = after(files).items.find((item) => item.question.topic === topic);
  return `${number}: ${letterOf(question, option)}`;
}

const followUps = (state) => state.items.slice(10, 15).map(({ question }) => question.key);
const open = oneFeature('Export orders', { scope: ['NEEDS CLARIFICATION: CSV or JSON?'] });

test('Enter records ★ as a default, and a typed ★ as a choice', () => {
  expect(
    after(bakery, '', '*')
      .items.slice(0, 3)
      .map(({ answer }) => answer?.by),
  ).toEqual(['default', 'user', undefined]);
});

test('Round B opens only when Round A is answered', () => {
  expect(after(bakery, '1: a, 3: b')).toMatchObject({ at: 2, items: { length: 10 } });
  expect(() => after(bakery, '11: a')).toThrow(/Round B/);
  expect(after(bakery, 'next')).toMatchObject({ at: 11, items: { length: 20 } });
});

test('back crosses rounds, and Enter keeps the answer that is there', () => {
  const state = after(bakery, '10: b', 'next', 'back', '');
  expect(after(bakery, 'next', 'back').at).toBe(10);
  expect(state.at).toBe(11);
  expect(state.items[9].answer.by).toBe('user');
});

test('twenty Enters reach the review, and one more writes', () => {
  expect(after(bakery, ...Array(20).fill(''))).toMatchObject({ at: undefined });
  expect(after(bakery, ...Array(21).fill('')).ending).toEqual({ type: 'write' });
});

test('an answer whose follow-up left comes back with it', () => {
  const retry = choosing(bakery, 'failure', 'retry');
  const start = [retry, 'next', '11: custom twice only'];
  expect(followUps(after(bakery, ...start))[0]).toBe('value:attempts');
  expect(followUps(after(bakery, ...start, '5: *'))).not.toContain('value:attempts');
  expect(after(bakery, ...start, '5: *', retry).items[10].answer.text).toBe('twice only');
});

test('a reply cannot answer a follow-up that it has itself replaced', () => {
  expect(() => after(bakery, 'next', `${choosing(bakery, 'failure', 'retry')}, 11: a`)).toThrow(
    /changes what question 11 is/,
  );
});

test.each([['accept'], ['next', 'next'], ['next', '']])('a question without ★ stops %s %s', (...replies) => {
  expect(after(open, ...replies)).toMatchObject({ at: 11, needsChoice: true });
  expect(() => after(open, 'next', '*')).toThrow(/has no ★/);
});

test('a forced accept takes the safest option and keeps what was given', () => {
  const { answers } = accepted(questionnaireFor(open), after(open, '2: custom mine').progress, true);
  expect(Object.values(answers).filter(({ by }) => by !== 'default')).toMatchObject([
    { text: 'mine' },
    { option: 'isolate', by: 'forced' },
  ]);
});

test('when the sources change, a choice keeps its words and a default is asked again', () => {
  const changed = { ...bakery, 'tech-decisions.md': bakery['tech-decisions.md'].replace('never throw', 'may throw') };
  const fifth = (reply) => sheetOf(questionnaireFor(changed), after(bakery, reply).progress).items[4].answer;
  expect(fifth('5: *')).toMatchObject({ option: null, text: expect.stringContaining('never throw') });
  expect(fifth('next')).toBeUndefined();
});

test('kind changes the questions', () => {
  expect(after(bakery, 'kind: job').items.map(({ question }) => question.topic)).toContain('schedule');
});

test('a bare figure answers only a missing value', () => {
  expect(() => after(bakery, '24 hours')).toThrow(/not a reply/);
  const cutoff = oneFeature('Cancel an order', {
    asserts: ['A customer cannot cancel after the cancellation cutoff.'],
  });
  expect(after(cutoff, 'next', '6 hours').items[10].answer).toMatchObject({ text: '6 hours', by: 'user' });
});

test("one run's defaults never replace another run's choices", () => {
  const theirs = after(bakery, '1: custom theirs', 'risk: theirs').progress;
  const together = merged(theirs, noProgress, after(bakery, '2: custom mine', 'next').progress);
  expect(
    Object.values(together.answers)
      .flatMap(({ by, text }) => (by === 'user' ? [text] : []))
      .sort(),
  ).toEqual(['mine', 'theirs']);
  expect(together.risks).toEqual(['theirs']);
});
