import { expect, test } from 'vitest';
import { missionOf, oneFeature, onTopic } from '../../test/support/missions.js';
import { readProject } from './project.js';

const stack = (...sentences) => `## Stack\n\n${sentences.join('\n\n')}\n`;
const endpoint = (rules) => oneFeature('Place an order', { asserts: ['A customer can place an order.'], rules });
const job = (rules) => oneFeature('Nightly order digest job', { scope: ['A nightly job sums up the orders.'], rules });

test('a stack in prose gives the framework and the job runner', () => {
  const rules = stack('We are using Rails 8 on Ruby 3.3. Slow work goes through Solid Queue.');
  expect(onTopic(endpoint(rules), 'pattern').star).toMatch(/^It is built on Rails\. Also assumed/);
  expect(onTopic(job(rules), 'pattern').star).toContain('Solid Queue');
});

test.each([
  ['ruled out', 'It is plain Ruby, with no Rails.'],
  ['only weighed', 'Django would have done, but the team knows Ruby.'],
  ['one of two', 'The shop is in Django and the till in Flask.'],
])('a framework that is %s is not cited', (_, line) => {
  expect(onTopic(endpoint(stack(line)), 'pattern').recommended.source).toBeNull();
});

test('a database that was only weighed leaves the chosen one', () => {
  const rules = stack('We use Ruby with PostgreSQL 16.', 'SQLite would cope with the load, but we want constraints.');
  expect(onTopic(endpoint(rules), 'state').star).toContain('live in PostgreSQL');
});

test.each(['Every page works with JavaScript switched off.', 'The data sits on the admin node.'])(
  '"%s" names no second runtime',
  (line) => {
    const { parts } = readProject(missionOf(endpoint(stack('It is written in Python 3.12.', line))));
    expect(parts.map(({ language }) => language)).toEqual(['python']);
  },
);

test('a project’s name in the title does not make its opening words a list of libraries', () => {
  const files = { ...endpoint(''), 'tech-decisions.md': '# Tech decisions: library vans\n\nThe queue keeps moving.\n' };
  expect(readProject(missionOf(files)).libraries).toEqual([]);
});

test.each([
  ['## On the phone\n\nGRDB keeps it in SQLite, in Swift.\n\n## Behind it\n\nSupabase gives us Postgres.\n', 'SQLite'],
  [stack('Room is the truth on the phone.', 'The server is Ktor with PostgreSQL 16.'), 'Room'],
])('a phone’s tables and its server’s are never put in each other’s store', (rules, onPhone) => {
  const more = { 'description.md': '---\nsurface_type: mobile\n---\n' };
  const stateOf = (files) =>
    onTopic(oneFeature('Order tables', { rules, more, files, scope: ['Tables for orders.'] }), 'state').star;
  expect(stateOf('app/data/Orders.kt')).toContain(onPhone);
  expect(stateOf('supabase/migrations/0001_orders.sql')).not.toContain(onPhone);
});

test('a screen in the folder of a second kit is built with that one', () => {
  const rules = stack('It is Laravel 12 on PHP 8.3. Pages are Blade. The office screens are Filament.');
  const files = oneFeature('Cash book page', { rules, files: 'app/Filament/Pages/CashBook.php' });
  expect(onTopic(files, 'pattern').star).toContain('Filament');
});

test.each(['A script, to be run once.', 'A single load of the old orders.'])('"%s" is watched by a person', (line) => {
  const files = oneFeature('Order history import job', { scope: [line] });
  expect(onTopic(files, 'max-time').key).toBe('max-time.one-off');
});

test.each(['It is Node 22. Also rejected: SQLite as a working store.', 'It is Node 22.\n\n**Also rejected:** SQLite.'])(
  'a store that a decision rejects is none: %j',
  (words) => {
    expect(onTopic(endpoint(stack(words)), 'state').star).not.toContain('SQLite');
  },
);
