import { expect, test } from 'vitest';
import { askedOf, discovery, oneFeature, onTopic } from '../../test/support/missions.js';

/** Each case sets a feature that a rule suits beside one that only resembles it. */

const conventions = (rule) => `## Conventions\n\n- ${rule}\n`;
const library = { 'description.md': '# Dough\n\nA library, published as a package, that works out dough.\n' };
const keysOf = (title, details) => askedOf(oneFeature(title, details)).map(({ key }) => key);
const starsOf = (title, details) =>
  askedOf(oneFeature(title, details))
    .map(({ star }) => star)
    .join('\n');

test('a rule for what a library exports is not laid on its private code', () => {
  const rules = conventions('Every exported name has a zorp doc comment.');
  const starWith = (files) =>
    onTopic(oneFeature('Hydration formula', { scope: ['Pure function'], files, rules, more: library }), 'public-api')
      .star;
  expect(starWith('hydration.go')).toContain('zorp');
  expect(starWith('internal/water/hydration.go')).not.toContain('zorp');
});

test('round-trip tests are asked of code that goes both ways', () => {
  const rules = conventions('Property tests cover the zorp round trips.');
  const starOf = (title) =>
    onTopic(oneFeature(title, { scope: ['Pure function'], files: 'src/x.ts', rules, more: library }), 'test-surface')
      .star;
  expect(starOf('Weight parser')).toContain('zorp');
  expect(starOf('Hydration formula')).not.toContain('zorp');
});

test('where lists keep their filters says nothing of a form', () => {
  const rules = conventions('Long lists are paged by the zorp, with filters in the query string.');
  expect(starsOf('Order list page', { scope: ['Lists the orders of a day'], rules })).toContain('zorp');
  expect(starsOf('Edit profile page', { scope: ['A form that saves the name'], rules })).not.toContain('zorp');
});

test('the devices on which one group works are cited for that group alone', () => {
  const more = discovery('On what devices do bakers work?', 'Chiefly tablets');
  const starWith = (line) => onTopic(oneFeature('Order list page', { scope: [line], more }), 'breakpoints').star;
  expect(starWith('A baker sees the orders of a day')).toContain('tablets');
  expect(starWith('The accountant sees the orders of a day')).not.toContain('tablets');
});

test('a finger that is dragged along a chart moves no item', () => {
  expect(starsOf('Order board page', { scope: ['Drag an order to another day'] })).toContain('landing place');
  expect(starsOf('Sales page', { scope: ['Drag along the chart to read a value'] })).not.toContain('landing place');
});

test('the test command does not run a benchmark', () => {
  const rules = '## How to run tests\n\n```\ngo test ./...\n```\n';
  const sourceOf = (title) => onTopic(oneFeature(title, { rules }), 'entry-point').recommended.source;
  expect(sourceOf('End-to-end tests').quote).toBe('go test ./...');
  expect(sourceOf('Fuzz tests and benchmarks')).toBeNull();
});

test('a handbook is a document, though it has an accessibility statement', () => {
  const details = { scope: ['Two documents'], files: 'docs/handbook.md, docs/access.md' };
  expect(keysOf('Handbook and accessibility statement', details)).toContain('pattern.docs');
});

test('what a provider takes is no price for the project to set', () => {
  const asksPrice = (line) => keysOf('Settle an order', { scope: [line], files: 'api/settle.ts' }).join();
  expect(asksPrice('POST /settle adds the late fee')).toContain('value:price');
  expect(asksPrice('POST /settle records the total less the provider’s fee')).not.toContain('value:price');
});
