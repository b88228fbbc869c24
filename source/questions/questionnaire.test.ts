import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { askedOf, missionOf, oneFeature, onTopic, questionnaireFor } from '../../test/support/missions.js';
import { contentsOf } from '../../test/support/workspace.js';
import { letterOf, noProgress } from '../documents/answers.js';
import { kinds } from '../documents/feature.js';
import { previewOf } from '../interview/sheet.js';
import { readProject } from '../recommend/project.js';
import { hazards } from './follow-ups/hazards/hazards.js';
import { questionnaireOf } from './questionnaire.js';
import { subjectOf } from './subject.js';

const folders = [
  join('missions', 'tool-shed'),
  ...readdirSync(join('fixtures', 'missions')).map((name) => join('fixtures', 'missions', name)),
];

test.each(folders)('every feature of %s, as any kind, gets 20 sound questions', (folder) => {
  const files = contentsOf(folder);
  const project = readProject(missionOf(files));
  const stars = [];
  for (const feature of project.mission.features) {
    for (const kind of kinds) {
      const questionnaire = questionnaireOf(subjectOf(project, feature, kind));
      const questions = previewOf(questionnaire, noProgress).map(({ question }) => question);
      expect([feature.id, kind, questionnaire.roundA.length, new Set(questions.map(({ key }) => key)).size]).toEqual([
        feature.id,
        kind,
        10,
        20,
      ]);
      for (const question of questions) {
        const { options, recommended, prompt } = question;
        expect(new Set(options.map(({ text }) => text)).size).toBe(4);
        expect([prompt, ...options.map(({ text }) => text)].join()).not.toMatch(
          /\{(?:things?|title|cue|store|actor|staff|trusted|of|product)\}|\{\w+\?|(?<!\ban )undefined/,
        );
        expect(options.map(({ id }) => id)).toContain(recommended?.option ?? question.safest);
        const { file, line, quote } = recommended?.source ?? {};
        if (file) expect(files[file].split('\n')[line - 1]).toContain(quote);
        stars.push(letterOf(question, recommended?.option));
      }
      for (const { why } of questions.slice(10, 15)) expect(why).toBeTruthy();
    }
  }
  for (const letter of 'abcd') expect(stars.filter((star) => star === letter).length / stars.length).toBeLessThan(0.4);
});

test.each(['ui', 'mobile', 'api', 'cli', 'job', 'library'])(
  'a draft that says next to nothing still gets 20 questions where the surface is %s',
  (surface) => {
    const more = { 'description.md': `---\nsurface_type: ${surface}\n---\n` };
    for (const title of [
      'Export recipes',
      'Thing',
      'Readme',
      'Fuzz tests',
      'Security audit',
      'Skeleton',
      'Benchmarks',
      'Parallel run',
    ]) {
      const project = readProject(missionOf(oneFeature(title, { more, scope: ['A handler saves it.'] })));
      for (const kind of kinds)
        for (const isUnsure of kind === 'chore' ? [false] : [false, true]) {
          const subject = { ...subjectOf(project, project.mission.features[0], kind), isUnsure };
          expect([title, kind, previewOf(questionnaireOf(subject), noProgress).length]).toEqual([title, kind, 20]);
        }
    }
  },
);

test('hazard keys are unique, and each names its risk', () => {
  expect(new Set(hazards.map(({ key }) => key)).size).toBe(hazards.length);
  expect(hazards.filter(({ risk }) => !risk)).toEqual([]);
});

test.each([
  ['Orders table migration', 'data', ['rollback', 'data-loss'], ['api-contract', 'access-control']],
  ['Basket page', 'ui', ['api-contract', 'loading', 'breakpoints'], []],
  ['Nightly stock job', 'job', ['schedule', 'max-time'], ['api-contract']],
  ['Price formatter helper', 'library', ['public-api', 'test-surface'], ['access-control']],
  ['README', 'chore', ['reader'], ['api-contract']],
  ['Order model + transactional create', 'endpoint', ['api-contract', 'access-control'], ['model-trust']],
  ['Deactivate a baker', 'endpoint', ['api-contract', 'access-control'], []],
])('"%s" is %s', (title, kind, asked, dropped) => {
  const topics = askedOf(oneFeature(title)).map(({ topic }) => topic);
  expect(questionnaireFor(oneFeature(title)).subject.kind).toBe(kind);
  expect(topics).toEqual(expect.arrayContaining(asked));
  expect(topics.filter((topic) => dropped.includes(topic))).toEqual([]);
});

test.each([
  ["Baker's outbox", ['One page of orders to hand over'], 'ui'],
  ['Sweep stale baskets', ['A cron worker, once a day'], 'job'],
  ['Chase unpaid orders', ['Scheduled command that emails the customer'], 'job'],
  ['Price a job', [], 'endpoint'],
  ['Allergen rules', ['`Allergens.check(recipe)` returns a list', 'It does no I/O'], 'library'],
  ['Pickup numbers', ['Package to issue and match four-digit numbers'], 'library'],
  ['Baking calendar', ['One helper that gives the next baking day', 'No screens'], 'library'],
  ['Allergen sweep', ['Daily at 06:00, check every recipe'], 'job'],
  ['Core models', [], 'data'],
  [
    'Proving times',
    ['Takes a dough and a temperature, and returns minutes', 'A plain class, shared by both ovens'],
    'library',
  ],
  ['Stale bread', ['Every evening, mark what is older than two days'], 'job'],
  ['Bakers and shifts', ['A shift belongs to a baker', 'Unique on baker and day'], 'data'],
  ['Oven wall', ['One tile per oven, with a countdown'], 'ui'],
  ['First day', ['A fresh clone runs with one command', 'Pre-commit hooks'], 'chore'],
  ['Oven readings', ['The controller posts a reading every minute', 'Returns 401 without its token'], 'endpoint'],
  ['Orders to check', ['Table at `/orders` with an icon a row', 'A drawer on the right, and a Done button'], 'ui'],
  ['Post to the ledger', ['A background job sends each order'], 'job'],
  ['Signed builds for testers', [], 'chore'],
  ['Baker tab: approve or reject orders', [], 'ui'],
  ['Load our customers', ['`customers:import {file}` reads the workbook'], 'job'],
  ['Month-end figures', ['CSV download, one row per shop'], 'endpoint'],
  ['Monorepo and dev environment', [], 'chore'],
  ['Bring over the old orders', ['Script reads the till export'], 'job'],
  ['Bring over the recipe cards', ['One-off console command over two exports'], 'job'],
  ['Server install and backups', ['Sets up the site and the worker service'], 'chore'],
  ['Bag stickers', ['A class that turns an order into printer code', 'Fake printer for tests'], 'library'],
  ['Production hosting', ['Web, worker and scheduler containers'], 'chore'],
  ['Mill register lookup', ['Thin wrapper over the mill’s API'], 'library'],
  ['Send the price letters', ['Approval queues one task per customer'], 'job'],
])('"%s" with the draft %j is %s', (title, scope, kind) => {
  expect(questionnaireFor(oneFeature(title, { scope })).subject.kind).toBe(kind);
});

test.each([
  ['Basket API', ['The basket is found by an anonymous cookie'], 'access-control', /needs no account/],
  ['Accounts and shops', ['Bakers register, then join a shop'], 'access-control', /Signed-out callers can reach/],
  [
    'Edit a recipe',
    ['Any member of the shop can edit it. One weighs while someone else types.'],
    'access-control',
    /^Any member of the shop can edit it\. Also/,
  ],
  ['Guest checkout', ['Takes an address and a card'], 'access-control', /needs no account/],
  ['Refund an order', ['`POST /admin/refunds`, also for guest checkout orders'], 'access-control', /admin area/],
  ['Refund an order', ['Pays back any order, those from guest checkout too'], 'access-control', /^Only callers whom/],
  ['Clear a basket', ['Staff empty an anonymous basket'], 'access-control', /^Only callers whom/],
  ['Staff accounts', ['Managers register new bakers'], 'access-control', /^Only (?:callers|those) whom/],
  ['Receipt helper', ['Pure function that returns a PDF'], 'manual-check', /three-step script/],
  ['Price helper', ['Pure function that returns a sum'], 'manual-check', /tests suffice/],
  ['Age helper', ['Pure function of a birth date'], 'validation', /no personal or secret value/],
])('"%s" with the draft %j gets its own ★ for %s', (title, scope, topic, star) => {
  expect(onTopic(oneFeature(title, { scope }), topic).star).toMatch(star);
});

test('a first feature whose assertions are about the repository is set-up, whatever its title', () => {
  const asserts = ['A pull request with a failing test cannot be merged.'];
  expect(questionnaireFor(oneFeature('Module layout', { asserts })).subject.kind).toBe('chore');
});

test('a draft that defines routes is an endpoint, and its own word on access stands', () => {
  const scope = [
    'Old links are cleaned up nightly',
    '`GET /links/7` returns 410 once expired',
    'Anyone can create a link',
  ];
  const files = oneFeature('Expiring links', { scope });
  expect(questionnaireFor(files).subject.kind).toBe('endpoint');
  expect(askedOf(files).find(({ topic }) => topic === 'access-control').star).toMatch(/^Anyone can create a link/);
});

test.each([
  ['Tray picker', 'Pure func: trays in, one tray out', 'library'],
  ['Oven check', 'Every minute compare the readings', 'job'],
  ['Preview', 'Queue task: shrink the photo', 'job'],
])('"%s" is what its draft declares', (title, line, kind) => {
  expect(questionnaireFor(oneFeature(title, { scope: [line] })).subject.kind).toBe(kind);
});

test('a public page is not given the rule of the signed-in area', () => {
  const rules = '## Conventions\n\n- **Access:** each staff page calls `requireRole`.\n';
  const starOf = (title) => askedOf(oneFeature(title, { rules })).find(({ topic }) => topic === 'access-control').star;
  expect(starOf('Public menu page')).toMatch(/^Without signing in/);
  expect(starOf('Edit the menu')).toContain('requireRole');
});

test("a server feature of a mobile project is never told to use the phone's store", () => {
  const rules = '## Stack\n\n- On the phone: SQLite\n- API: Fastify, PostgreSQL\n';
  const more = { 'description.md': 'A mobile app for iOS and Android.' };
  const starOf = (scope) =>
    askedOf(oneFeature('Add an order', { rules, more, scope })).find(({ topic }) => topic === 'state').star;
  expect(starOf(['`POST /orders` saves it'])).toContain('PostgreSQL');
  expect(starOf([])).not.toMatch(/sqlite|postgres/i);
});

test("a server in another language is not offered the front end's validator", () => {
  const starWith = (api) => {
    const rules = `## Stack\n\n- ${api}\n- TypeScript, React\n\n## Libraries used\n\n- Zod\n`;
    return askedOf(oneFeature('Add an order', { rules })).find(({ topic }) => topic === 'validation').star;
  };
  expect(starWith('Node.js')).toContain('Zod');
  expect(starWith('C# on .NET 8')).not.toContain('Zod');
});

test('in a command-line project a list is printed, not drawn', () => {
  const more = { 'description.md': '---\nsurface_type: cli\n---\n' };
  expect(questionnaireFor(oneFeature('List due loaves', { more })).subject.kind).toBe('endpoint');
});

test('a command-line project is asked about exits, and a mobile one is offered no browser tool', () => {
  const inProject = (about, title) => JSON.stringify(askedOf(oneFeature(title, { more: { 'description.md': about } })));
  expect(inProject('A command-line tool for the terminal.', 'Add a recipe')).toContain('stdout');
  expect(inProject('A Flutter mobile app for iOS.', 'Basket screen')).not.toMatch(/playwright|p95/i);
});
