import { expect, test } from 'vitest';
import { library, oneFeature, onTopic, questionnaireFor } from '../../test/support/missions.js';
import { noProgress } from '../documents/answers.js';
import { enrichmentOf } from '../interview/enrichment.js';
import { previewOf } from '../interview/sheet.js';

const notes = (...sentences) => `## Conventions\n\n${sentences.join('\n\n')}\n`;
const page = (rules, more = {}) =>
  oneFeature('Order list page', { asserts: ['A baker can view the orders for a day.'], rules, ...more });
const sums = (rules) =>
  oneFeature('Hydration arithmetic', { scope: ['A function that scales a dough.'], rules, more: library });

test('a rule for all code leads the default, in words that no pattern knows', () => {
  const { star, recommended } = onTopic(
    sums(notes('Every exception extends `DoughError` and bears a stable code.')),
    'failure',
  );
  expect(star).toMatch(/^Every exception extends `DoughError`.*Also assumed/);
  expect(recommended.source.line).toBe(5);
});

test('the sentence before a general rule does not narrow it', () => {
  const rules = notes('Public forms have to work with JavaScript off. Error messages say what to do next.');
  expect(onTopic(page(rules), 'failure').star).toMatch(/^Error messages say what to do next/);
});

test('a rule for refused forms is no answer on failures', () => {
  const rules = notes('When validation fails, the form is shown again with a message beside each field.');
  expect(onTopic(page(rules), 'failure').star).not.toContain('When validation fails');
});

test('a rule for one area binds only the features of that area', () => {
  const rules = notes('Every backstage route checks the role for itself.');
  const files = page(rules, { files: 'app/routes/orders.tsx' });
  files['plan.md'] += '- F002 — Stock page\n';
  files['features/F002-y.md'] =
    '# F002: Stock page\n\n## Draft scope\n- A form to edit stock.\n\n## Files\napp/routes/backstage.stock.tsx\n';
  expect(onTopic(files, 'access-control').star).not.toContain('backstage');
  expect(onTopic(files, 'access-control', 'F002').star).toContain('Every backstage route');
});

test('a reminder’s schedule gives each lead time that is asserted', () => {
  const asserts = [
    'A customer receives a reminder 24 hours before pickup.',
    'A customer receives a reminder 1 hour before pickup.',
  ];
  expect(onTopic(oneFeature('Scheduled reminders job', { asserts }), 'schedule').star).toMatch(
    /24 hours.*AS-001.*1 hour.*AS-002/,
  );
});

test('a rule that settles a hazard reaches the spec, asked or not', () => {
  const rules =
    '## Conventions\n\n- **Time zones:** store timestamps in UTC; render in the shop’s local time (Europe/Belgrade).\n';
  const asserts = ['A customer can book a slot for today.', 'A customer cannot book a slot that is already taken.'];
  const questionnaire = questionnaireFor(oneFeature('Booking model + transactional create', { rules, asserts }));
  const items = previewOf(questionnaire, noProgress).filter(({ question }) => question.topic !== 'time-zone');
  const overflow = questionnaire.candidates.filter(({ topic }) => topic === 'time-zone');
  expect(enrichmentOf(questionnaire.subject, { items, overflow }, noProgress, []).rules.join()).toContain(
    'Europe/Belgrade',
  );
});
