import { expect, test } from 'vitest';
import { offeredOn, oneFeature, onTopic, questionnaireFor } from '../../test/support/missions.js';

const fenced = (...lines) => `## File layout\n\n\`\`\`\n${lines.join('\n')}\n\`\`\`\n`;
const patternOf = (title, details) => onTopic(oneFeature(title, details), 'pattern');

test.each([
  ['an indented tree', fenced('src/', '  pages/     home, basket', '  services/  use cases and transactions')],
  ['a drawn tree', fenced('shop/', '├── src/', '│   └── services/  # use cases and transactions', '└── docs/  guides')],
  ['a list', '## Project structure\n\n- `src/services/` — use cases and transactions\n'],
])('the layout as %s may be quoted for the features whose files lie in it', (_, rules) => {
  expect(offeredOn('pattern', oneFeature('Add a recipe', { rules, files: 'src/services/recipes.ts' }))).toContainEqual(
    expect.stringMatching(/src\/services\/`: use cases and transactions$/),
  );
  expect(offeredOn('pattern', oneFeature('Add a recipe', { rules, files: 'src/api/recipes.ts' })).join()).not.toContain(
    'use cases',
  );
});

test.each([
  ['| Library | Purpose |\n| --- | --- |\n| `zorp` | Allergen labels and routes |\n'],
  ['- `zorp` ^2 — allergen labels and routes\n'],
])('a library is named where its purpose is the feature’s: %j', (lines) => {
  const rules = `## Libraries used\n\n${lines}`;
  expect(patternOf('Update allergen labels', { rules }).star).toMatch(/^`zorp`.*llergen labels/);
  expect(patternOf('Update opening hours', { rules }).star).not.toContain('zorp');
});

test('a rule in the prose of a reference section counts, and one in a changelog does not', () => {
  const starUnder = (heading) =>
    onTopic(oneFeature('Project skeleton', { rules: `## ${heading}\n\nSecrets live in the Zorp vault.\n` }), 'secrets')
      .star;
  expect(starUnder('External services needed')).toContain('Zorp');
  expect(starUnder('Changelog')).not.toContain('Zorp');
});

test('a feature is offered the fields of its record from the data feature that defines it', () => {
  const files = {
    'plan.md': '- F001 — Core schema\n- F002 — Delete a loaf\n- F003 — Update a tray\n- F004 — Oven screen\n',
    'features/F001-a.md': '# F001: Core schema\n\n- Migration: loaf table (id, name, weight, price)\n',
    'features/F004-d.md': '# F004: Oven screen\n\n- Each tray has a colour, a label and a countdown\n',
  };
  expect(offeredOn('data-shape', files, 'F002')).toContain('Defined in F001: loaf table (id, name, weight, price)');
  expect(offeredOn('data-shape', files, 'F003')).toEqual([]);
});

test('a discovery question that quotes its subject reaches the features that have all those words', () => {
  const more = {
    'discovery/round-1.md':
      '**1. For "tray reorder" and other busy work, what evidence is required?**\n- (a) A Zorp test that drags one ← chosen\n- (b) None\n',
  };
  expect(onTopic(oneFeature('Tray reorder screen', { more }), 'success-test').star).toContain('Zorp');
  expect(onTopic(oneFeature('Tray list screen', { more }), 'success-test').star).not.toContain('Zorp');
});

test('a line of the stack is quoted with its label, and only by features on its subject', () => {
  const rules = '## Stack\n\n- **Maps:** Zorp tiles. Setting up takes a key.\n- **Identity:** Blip codes.\n';
  expect(offeredOn('pattern', oneFeature('Maps screen', { rules }))).toContain('Maps: Zorp tiles.');
  expect(patternOf('Loaf screen', { rules }).star).not.toMatch(/Zorp|Blip/);
});

test('another feature’s assertion that keeps people apart is cited for its records, without its id', () => {
  const files = {
    'plan.md': '- F001 — Core schema — AS-001\n- F002 — Delete a recipe — AS-002\n- F003 — Delete an oven\n',
    'validation-contract.md':
      "- AS-001: A baker cannot read or change another baker's recipes or notes.\n- AS-002: A baker can delete a recipe.\n",
  };
  const { star } = onTopic(files, 'access-control', 'F002');
  expect(star).toContain("another baker's recipes or notes.");
  expect(star).not.toContain('AS-001');
  expect(onTopic(files, 'access-control', 'F003').star).not.toContain('another baker');
});

test.each([
  ['failure', '**Errors.** Failures are tRPC errors with a Zorp code.', 'Update a loaf', 'Loaf CSV download'],
  ['failure', '**Errors.** Failures go to Zorp and show a retry.', 'Loaf screen', 'Nightly loaf job'],
  ['empty', '**Screens.** Every list has loading, empty and Zorp states.', 'Loaf list screen', 'Loaf detail screen'],
  ['empty', "**Access.** Someone else's order answers 404 by Zorp.", 'Update an order', 'Update an oven'],
])('a rule on %s, "%s", holds for "%s" and not for "%s"', (topic, rule, fits, other) => {
  const files = {
    'plan.md': `- F001 — ${fits} — AS-001\n- F002 — ${other}\n`,
    'validation-contract.md': '- AS-001: A baker sees an order.\n',
    'tech-decisions.md': `# Decisions\n\n## Conventions\n\n${rule}\n`,
  };
  expect(onTopic(files, topic, 'F001').star).toContain('Zorp');
  expect(onTopic(files, topic, 'F002').star).not.toContain('Zorp');
});

test('a server’s job in a mobile project is not told to use the store on the phone', () => {
  const rules =
    '## Stack\n\n- **App:** Flutter with Dart 3.\n- **Database:** Postgres.\n- **On the phone:** SQLite for the day.\n';
  const files = 'backend/functions/remind/, app/lib/push.dart';
  expect(onTopic(oneFeature('Nightly reminder job', { rules, files }), 'state').star).toContain('Postgres');
});

test.each([
  'Only the appointed judge or the secretary can record a score.',
  'The secretary can record a score.',
  'Draft scores are invisible to everyone but the secretary.',
])('"%s" says who may', (assertion) => {
  expect(onTopic(oneFeature('Record a score', { asserts: [assertion] }), 'access-control').star).toContain('(AS-001)');
});

test.each([
  ['access-control', 'Backend tests use the Zorp role, since a superuser skips row-level security.', 'Update a loaf'],
  ['access-control', 'Zorp: bad input is 422, a conflict 409, and what you may not see 404.', 'Update a loaf'],
  ['test-surface', 'Property tests for the Zorp merger.', 'Weight helper'],
  ['pattern', 'One migration per feature, by Zorp.', 'Update a loaf'],
])('%s is not answered by "%s"', (topic, rule, title) => {
  expect(onTopic(oneFeature(title, { rules: `## Conventions\n\n- ${rule}\n` }), topic).star).not.toContain('Zorp');
});

test('the layout of a migration or a test says nothing of how a feature is built', () => {
  const rules = fenced('migrations/  numbered files, forward only', 'tests/  one file per area');
  const files = 'src/recipes.ts, migrations/003.sql, tests/recipes.ts';
  expect(patternOf('Add a recipe', { rules, files }).recommended.source).toBeNull();
});

test.each([
  ['pattern', 'Accept locks both rows in a single transaction', true],
  ['pattern', 'The button opens Zorp’s page', false],
  ['data-shape', 'Offers table, unique on loaf and day', true],
  ['data-shape', 'Below the table, a total', false],
])('whether the %s is given by the draft line "%s"', (topic, line, isCited) => {
  const rules = '## Libraries used\n\n- `zorp` for lookups\n';
  expect(onTopic(oneFeature('Update an offer', { rules, scope: [line] }), topic).star.includes(line)).toBe(isCited);
});

test('a rule for one record’s failure, and what qualifies it, reaches no other feature', () => {
  const files = {
    'plan.md': '- F001 — Loaf screen — AS-001\n- F002 — Paywall screen\n',
    'validation-contract.md': '- AS-001: A baker sees a loaf.\n',
    'tech-decisions.md':
      '## Conventions\n\n- **Errors:** a loaf that fails to save shows a Zorp alert. Keep the Zorp quiet at night.\n',
  };
  expect(onTopic(files, 'failure', 'F001').star).toContain('Zorp');
  expect(onTopic(files, 'failure', 'F002').star).not.toContain('Zorp');
});

test('the skeleton of a project is no loading state', () => {
  const starWith = (rule) =>
    onTopic(oneFeature('Loaf list page', { rules: `## Conventions\n\n- ${rule}\n` }), 'loading').star;
  expect(starWith('Versions are those of Zorp when the skeleton goes in.')).not.toContain('Zorp');
  expect(starWith('Every screen that loads has a skeleton from Zorp.')).toContain('Zorp');
});

test('a rule for where actions go is not given to a helper', () => {
  const rules = '## Conventions\n\n- **File organization:** one Server Action file per Zorp domain.\n';
  expect(patternOf('Rename loaf action', { rules }).star).toContain('Zorp');
  expect(patternOf('Weight helper', { rules }).star).not.toContain('Zorp');
});

test('the kit of a screen is named by its library, and is never a library for mail', () => {
  const starWith = (row) =>
    patternOf('Loaf screen', { rules: `## Libraries used\n\n| Library | Purpose |\n| --- | --- |\n${row}\n` }).star;
  expect(starWith('| zorp | Delivery and templates for mail |')).not.toMatch(/zorp|mail/);
  expect(starWith('| zorp | Accessible dialogs and templates |')).toContain('(zorp)');
});

test('a rule that keeps members apart is not given to the staff who serve them', () => {
  const files = {
    'plan.md': '- F001 — Cancel a loan — AS-001\n- F002 — Record a return — AS-002\n',
    'validation-contract.md': '- AS-001: A member can cancel a loan.\n- AS-002: A volunteer can record a return.\n',
    'tech-decisions.md': "## Conventions\n\n- **Access.** Another member's record gives a Zorp 404.\n",
  };
  expect(onTopic(files, 'access-control', 'F001').star).toContain('Zorp');
  expect(onTopic(files, 'access-control', 'F002').star).not.toContain('Zorp');
});

test('a set-up feature is held to the project’s own linter and type check', () => {
  const rules =
    '## How to run the linter\n\n```\nzorp lint\nzorp lint --fix\n```\n\n## How to run the type-check\n\n```\nzorp types\n```\n';
  expect(onTopic(oneFeature('Project skeleton', { rules }), 'checks').star).toMatch(
    /`zorp lint`\. `zorp types`\. Also/,
  );
  expect(onTopic(oneFeature('Project skeleton'), 'checks')).toBeUndefined();
});

test('a rule for named modules binds only the features whose files lie in them', () => {
  const files = {
    'plan.md': '- F001 — Diff helper\n- F002 — Vendor client\n',
    'features/F001-a.md': '# F001: Diff helper\n\n## Files\n\ninternal/diff/diff.go\n',
    'features/F002-b.md': '# F002: Vendor client\n\n## Files\n\ninternal/vendor/client.go\n',
    'tech-decisions.md': '## Conventions\n\n- `diff` is pure, by Zorp.\n',
  };
  expect(onTopic(files, 'pattern', 'F001').star).toContain('Zorp');
  expect(onTopic(files, 'pattern', 'F002').star).not.toContain('Zorp');
});

test('a list of codes keeps the label that explains it', () => {
  const rules =
    '## Conventions\n\n- **Exit codes:** 0 fine, 1 failed, 2 bad usage, 3 finished but skipped some loaves.\n';
  const more = { 'description.md': '---\nsurface_type: cli\n---\n' };
  const files = oneFeature('`zorp scale` command', { rules, more, files: 'cmd/scale.go' });
  expect(onTopic(files, 'api-contract').star).toContain('Exit codes: 0 fine');
});

test('the phone’s database says nothing of the server’s schema', () => {
  const rules =
    '## Stack\n\n- **App:** Expo and React Native\n- **Database:** PostgreSQL 17\n\n## Libraries used\n\n- `expo-sqlite`: plain SQL, with numbered migrations\n';
  const files = oneFeature('Server schema', { rules, files: 'apps/api/migrations/001_init.ts' });
  expect(offeredOn('pattern', files).join()).not.toContain('expo-sqlite');
});

test.each(['**Errors**\n\n', '**Errors:**\n', '### Errors\n\n', '## Errors\n\n', '- **Errors**\n  ', '- Errors:\n  '])(
  '%j heads the rules under it',
  (heading) => {
    const rules = `## Conventions\n\n${heading}- Failures are Zorp values.\n\n**Not used**\n\n- Errors are never Blat exceptions here.\n`;
    const files = oneFeature('Cancel an order', { rules });
    expect(onTopic(files, 'failure').star).toContain('Zorp');
    expect(questionnaireFor(files).subject.project.rules.map(({ text }) => text)).toEqual([
      'Failures are Zorp values.',
    ]);
  },
);

test('a bullet with others under it labels them, and a product with remarks under it stays a product', () => {
  const rules =
    '## Stack\n\n- MariaDB 11\n  - on one host\n\n## Conventions\n\n- Error handling\n  - Always a Zorp value.\n- Commits are Blat.\n';
  const files = oneFeature('Cancel an order', { rules });
  expect(onTopic(files, 'failure').star).toMatch(/^Error handling: Always a Zorp value\. Also assumed/);
  expect(onTopic(files, 'state').star).toContain('MariaDB');
});

test('a page of a generated back office is built with that package, and without the rules for controllers', () => {
  const rules =
    '## Stack\n\n- **Pages:** Blat templates\n- **Back office:** Zorpadmin\n\n## Conventions\n\n- Validation is in Form Requests.\n';
  const page = (files) => oneFeature('Edit order page', { rules, files, scope: ['A form that saves the order'] });
  expect(onTopic(page('app/Zorpadmin/Pages/Order.php'), 'pattern').star).toContain('(Zorpadmin)');
  expect(offeredOn('validation', page('app/Zorpadmin/Pages/Order.php')).join()).not.toContain('Form Requests');
  expect(offeredOn('validation', page('views/order.php'))).toContain('Validation is in Form Requests.');
});

test('what is said of backups is no rule for other features', () => {
  const offeredUnder = (heading) =>
    offeredOn('failure', oneFeature('Cancel an order', { rules: `## ${heading}\n\n- Failures are mailed to Zorp.\n` }));
  expect(offeredUnder('Conventions')).toEqual(['Failures are mailed to Zorp.']);
  expect(offeredUnder('Backups')).toEqual([]);
});

test('a paper size is no screen size', () => {
  const files = oneFeature('Order list page', { scope: ['Shows the orders of a day', 'Designed to print on A4'] });
  expect(offeredOn('breakpoints', files)).toEqual([]);
});

test('a heading that was pasted from a terminal with its colours still rules its list out', () => {
  const rules = '## Libraries\n\n- `zorp`\n\n\u001B[32m## Rejected\u001B[0m\n\n- `blat`\n';
  const { libraries } = questionnaireFor(oneFeature('Order action', { rules })).subject.project;
  expect(libraries.map(({ text }) => text)).toEqual(['`zorp`']);
});

test('an open point or an order stays one in bold, and with bullets under it', () => {
  const rules =
    '## Conventions\n\n**Refund window TBD**\n\n**Never use floats for money**\n\n- Refund fee TBD\n  - ask finance\n';
  const { project } = questionnaireFor(oneFeature('Refund an order', { rules })).subject;
  expect(project.open.map(({ text }) => text)).toEqual(['Refund window TBD', 'Refund fee TBD']);
  expect(project.rules.map(({ text }) => text)).toContain('Never use floats for money');
});
