import { expect, test } from 'vitest';
import { conventions, library, oneFeature, onTopic } from '../../test/support/missions.js';

const starOn = (topic, rule) =>
  onTopic(
    oneFeature('Scaling helper', { scope: ['Scales a recipe.'], rules: conventions(rule), more: library }),
    topic,
  );

test('a rule’s exception is quoted with the rule', () => {
  const rule =
    'Expected failures are returned as `{ ok: false, error }` with a stable code. We throw only for our own bugs.';
  expect(starOn('failure', rule).star).toContain('Expected failures are returned');
});

test('a headline is quoted with what it announces, and both lines are cited', () => {
  const { star, recommended } = starOn('state', 'Functions are pure. Arguments are never changed.');
  expect(star).toContain('Functions are pure. Arguments are never changed.');
  expect(recommended.further.map(({ quote }) => quote)).toEqual(['Arguments are never changed.']);
});

test('a whole rule is quoted without the remark after it', () => {
  const { star } = starOn('state', 'There is no global state anywhere in the package. The baker insisted.');
  expect(star).toContain('no global state');
  expect(star).not.toContain('insisted');
});

test.each([
  'Property tests print their seed on failure.',
  'A failing property test prints its seed.',
  'Rounding has property tests as well as examples.',
])('"%s" does not say how other code is tested', (rule) => {
  expect(starOn('test-surface', rule).recommended.source).toBeNull();
});

test('in a library, rules under "API" are no server’s', () => {
  const rules = '## Conventions\n\nAPI:\n\n- No global mutable state.\n- Options come last.\n';
  const files = oneFeature('Scaling helper', { scope: ['Scales a recipe.'], rules, more: library });
  expect(onTopic(files, 'state').star).toContain('No global mutable state');
});
