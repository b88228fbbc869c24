import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { conventions, missionOf, oneFeature, onTopic, questionnaireFor } from '../../test/support/missions.js';
import { readProject } from '../recommend/project.js';
import { agendaFor } from '../workflow/decide.js';
import { withCaveats } from './caveats.js';

const wording = 'It is stored{offline? or queued| at once}.';
const wordedFor = (details) => withCaveats(wording, questionnaireFor(oneFeature('Place an order', details)).subject);

test.each([
  ['nothing is said', {}, 'It is stored at once.'],
  ['the draft touches on it', { scope: ['It works with no signal.'] }, 'It is stored or queued.'],
  ['a convention touches on it', { rules: conventions('Writes go through the outbox.') }, 'It is stored or queued.'],
  ['the brief touches on it', { more: { 'description.md': 'Vans are often offline.\n' } }, 'It is stored or queued.'],
  [
    'the draft is in another language',
    { scope: ['El pedido se guarda también cuando no hay conexión en la furgoneta.'] },
    'It is stored or queued.',
  ],
])('a caveat where %s', (_, details, expected) => {
  expect(wordedFor(details)).toBe(expected);
});

test('a budget is given outright where the project sets none', () => {
  const files = oneFeature('List orders API', { scope: ['`GET /orders` returns the orders of a day.'] });
  expect(onTopic(files, 'performance').star).toMatch(/^The p95 is under 500 ms/);
});

test('features that differ only in a caveat share one standing decision', () => {
  const job = (id, line) =>
    `# ${id}: Nightly ${id} purge job\n\n## Draft scope\n- A nightly job deletes old rows.\n- ${line}\n`;
  const files = {
    'plan.md': '- F001 — Nightly F001 purge job\n- F002 — Nightly F002 purge job\n- F003 — Nightly F003 purge job\n',
    'features/F001-a.md': job('F001', 'It prints a count.'),
    'features/F002-b.md': job('F002', 'It skips a row that is in use.'),
    'features/F003-c.md': job('F003', 'It stores a copy of the count.'),
  };
  const rounds = agendaFor(readProject(missionOf(files))).filter(({ question }) => question.shared);
  expect(rounds.length).toBeGreaterThan(0);
  expect(rounds.map(({ affects }) => affects.length)).toEqual(rounds.map(() => 3));
});

test('every caveat that the bank names is defined', () => {
  const folder = join('source', 'questions');
  const { subject } = questionnaireFor(oneFeature('Place an order'));
  const names = readdirSync(folder, { recursive: true })
    .filter((file) => /(?<!\.test|caveats)\.ts$/.test(file))
    .flatMap((file) => readFileSync(join(folder, file), 'utf8').match(/(?<!\$)\{[a-zA-Z]+\?(?![.:?])/g) ?? []);
  expect(names.length).toBeGreaterThan(40);
  for (const name of names) expect(withCaveats(`${name}a|a}`, subject)).toBe('a');
  expect(() => withCaveats('{unheardOf?a}', subject)).toThrow('unheardOf');
});
