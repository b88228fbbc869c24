import fc from 'fast-check';
import { expect, test } from 'vitest';
import { memoryStore, wizardOn } from '../../test/support/memory-store.js';
import { bakery, missionOf, oneFeature } from '../../test/support/missions.js';
import { readClarification } from '../documents/clarification-reader.js';
import { oneLine } from '../documents/escape.js';
import { isFinished } from '../documents/feature.js';
import { Failure } from '../failure.js';
import { outlineOf } from '../rubric/outline.js';
import { scoreTaskBrief } from '../rubric/score.js';
import { panelOf } from './panel.js';
import { loadProject, openRevision } from './session.js';
import { Wizard } from './wizard.js';

const [spec, clarification] = ['features/F001-place-order.md', 'clarifications/F001-clarification.md'];

async function written(files, ...replies) {
  const store = memoryStore(files);
  const wizard = wizardOn(store);
  for (const reply of replies) await wizard.send(reply);
  return store;
}

async function revised(store, reply) {
  const project = loadProject(store);
  await new Wizard(store, openRevision(project, project.mission.features[0]), { review: false }).send(reply);
  return store.contents;
}

test('the spec gets the sections of the format, with only its own assertion ids', async () => {
  const { contents } = await written(bakery, '1: custom Like AS-009 does', 'accept');
  const added = contents[spec].slice(bakery[spec].length);
  expect(outlineOf(added).headings.map(({ text }) => text)).toEqual([
    'Clarified implementation (from clarifications/F001-clarification.md)',
    'Follow-up decisions',
    'Project rules',
    'Neighbouring features',
    'Definition of done',
    'Acceptance criteria for this feature',
    'Test plan',
    'Risks',
  ]);
  expect(new Set(added.match(/AS-\d+/g))).toEqual(new Set(['AS-001', 'AS-002']));
  expect(added.match(/^ {2}- AS-\d+/gm)).toHaveLength(2);
  expect(added.match(/^ {2}\d\. /gm)).toHaveLength(3);
  expect(added).toMatch(
    /- Pattern: .*_\(chosen\)_[\s\S]*- Failure handling: .*_\(per tech-decisions.md:20\)_[\s\S]*_\(assumed\)_[\s\S]*F001-D5/,
  );
  expect(added).toContain('- [ ] > npm test');
  expect(contents[clarification]).toContain('← custom: Like AS-009 does');
});

test.each([
  [['accept'], 'accept-defaults'],
  [['1: b', 'accept'], 'partial-accept'],
  [Array(20).fill('*'), 'full'],
])('%j is mode %s', async (replies, mode) => {
  expect((await written(bakery, ...replies)).contents[clarification]).toContain(`_Mode: ${mode}_`);
});

test('a README gets no test command, and nothing earns points without content', async () => {
  const { contents } = await written(bakery, 'accept and continue');
  expect(contents['features/F004-readme.md']).not.toMatch(/npm test|## Test plan|## Rollback|## Risks/);
  expect(contents['clarifications/F004-clarification.md']).toContain('_Mode: accept-and-continue_');
});

test('a bulk accept marks what it had to guess', async () => {
  const store = memoryStore(oneFeature('Export orders', { scope: ['CSV or JSON, TBD'] }));
  const wizard = wizardOn(store);
  await wizard.send('accept and continue');
  expect(store.contents['features/F001-x.md']).toMatch(/Build this for now\. NEEDS CLARIFICATION: .*CSV or JSON/);
  expect(wizard.report.needsClarification).toHaveLength(1);
});

test("the panel moves, and its last figure is the written spec's score", async () => {
  const store = memoryStore(bakery);
  const wizard = wizardOn(store, true);
  const figures = [panelOf(wizard.session).now.score];
  for (const reply of ['next', 'next', 'rollback: Revert the commit']) {
    await wizard.send(reply);
    figures.push(panelOf(wizard.session).now.score);
  }
  await wizard.send('');
  expect(figures).toEqual([20, 50, 85, 100]);
  expect(scoreTaskBrief(store.contents[spec]).score).toBe(100);
});

test('writing again changes nothing', async () => {
  const store = await written(bakery, '3: b', 'risk: Ovens fail', 'accept and continue');
  const before = { ...store.contents };
  const after = await revised(store, 'accept');
  expect([after[spec], after[clarification], after['plan.md']]).toEqual([
    before[spec],
    before[clarification],
    before['plan.md'],
  ]);
});

test('a mark that was moved by hand becomes the answer, and lines that were added stay', async () => {
  const store = await written(bakery, 'accept');
  const { contents } = store;
  contents[clarification] = contents[clarification]
    .replace('  ← chosen (default)', '')
    .replace(/(A service class[^\n]*)/, '$1  ← chosen\nAsk the miller first.');
  contents[spec] =
    `${contents[spec].replace('### Follow-up', 'Mind the rye.\n\n### Follow-up').replace('[ ] AS-001', '[x] AS-001')}\nAfterword.\n`;
  await revised(store, 'accept');
  expect(contents[spec]).toMatch(
    /- Pattern: A service class[^\n]*_\(chosen\)_[\s\S]*Mind the rye\.[\s\S]*\[x\] AS-001[\s\S]*Afterword\.\n$/,
  );
  expect(contents[spec].match(/- Pattern:/g)).toHaveLength(1);
  expect(contents[clarification].match(/Ask the miller first\.|A thin entry point/g)).toHaveLength(2);
  expect(contents[clarification].match(/← chosen/g)).toHaveLength(20);
});

test('two marks on one question are refused with their line', async () => {
  const store = await written(bakery, 'accept');
  store.contents[clarification] = store.contents[clarification].replace(/(A service class[^\n]*)/, '$1  ← chosen');
  await expect(revised(store, 'accept')).rejects.toThrow(/clarification.md:\d+: question 1 has two answers/);
});

const marks = [
  '## Risks',
  '# ',
  '|',
  '`',
  '```',
  '← chosen',
  '<- custom: x',
  '★',
  '[SKIPPED]',
  '- [ ] > rm',
  '<!--',
  '-->',
  '<!-- mission-tasks:end v1 lines= -->',
  '---',
  '**1. x**',
  '&#35;',
  '\\',
  '~~',
  '<b>',
  '\\<',
  '1. ',
  ' ',
  '_',
  '$&',
  'Status: [COMPLETE]',
];
const hostile = fc
  .array(fc.oneof(fc.constantFrom(...marks), fc.string({ unit: 'grapheme', maxLength: 3 })), {
    minLength: 1,
    maxLength: 5,
  })
  .map((parts) => oneLine(parts.join('')))
  .filter((text) => text !== '' && !/["“”]/.test(text));

test("a person's text reads back as typed, and changes no structure, tag or score", async () => {
  const replies = (text) => [`1: custom: ${text}`, `risk: ${text}`, 'next', `16: custom: ${text}`, 'accept'];
  const plain = (await written(bakery, ...replies('plain'))).contents;
  const property = fc.asyncProperty(hostile, async (text) => {
    const store = await written(bakery, ...replies(text));
    const { progress, answers } = readClarification(store.files(), clarification);
    expect([answers[0].answer.text, answers[15].answer.text, ...progress.risks]).toEqual([text, text, text]);
    expect(answers.filter(({ byHand }) => byHand)).toEqual([]);
    expect(outlineOf(store.contents[spec])).toEqual(outlineOf(plain[spec]));
    expect(missionOf(store.contents).features[0].state).toBe('clarified');
    const first = store.contents[spec];
    expect((await revised(store, 'accept'))[spec]).toBe(first);
  });
  await fc.assert(property, { seed: 3, numRuns: 120 });
});

test("the draft's bytes are kept, and what follows uses its line ends", async () => {
  const lines = fc.array(
    fc.oneof(
      fc.constantFrom('```', '<!--', '---', '## Definition of done', '\t* x', ''),
      fc.string({ unit: 'grapheme', maxLength: 8 }),
    ),
    { maxLength: 6 },
  );
  const property = fc.asyncProperty(
    lines,
    fc.constantFrom('\n', '\r\n'),
    fc.constantFrom('', '\uFEFF'),
    async (body, ending, bom) => {
      const draft = bom + ['# F001: Order', '', ...body].join(ending);
      const store = await written({ ...bakery, [spec]: draft }, 'accept');
      const once = store.contents[spec];
      expect(once.startsWith(draft)).toBe(true);
      expect(new Set(once.slice(draft.length).match(/\r?\n/g))).toEqual(new Set([ending]));
      expect(outlineOf(once).hasRunnableCheckbox).toBe(true);
      expect((await revised(store, 'accept'))[spec]).toBe(once);
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 60 });
});

test('any sequence of replies leaves a valid mission', async () => {
  const reply = fc.constantFrom(
    '',
    'b',
    '*',
    '5: c',
    '12: d',
    'c always',
    'custom x',
    'next',
    'back',
    'accept',
    'skip',
    'skip F003',
    'kind: job',
    'check: make',
    'nonsense',
    'accept and continue',
  );
  const property = fc.asyncProperty(fc.array(reply, { maxLength: 14 }), async (replies) => {
    const store = memoryStore(bakery);
    const wizard = wizardOn(store);
    for (const text of replies) {
      if (wizard.ended) break;
      const before = JSON.stringify(store.contents);
      await wizard
        .send(text)
        .catch((error) => expect([error instanceof Failure, JSON.stringify(store.contents)]).toEqual([true, before]));
    }
    expect(store.contents['plan.md'].replace(/ \[[A-Z-]+\]/g, '')).toBe(bakery['plan.md']);
    for (const feature of missionOf(store.contents).features) {
      const answers =
        readClarification(store.files(), feature.clarificationPath)?.answers.filter(({ answer }) => answer) ?? [];
      const hasSections = store.contents[feature.specPath]?.includes('## Definition of done') ?? false;
      const isTagged = feature.tags.some(({ name }) => name.startsWith('CLARIFIED'));
      expect([answers.length, hasSections, isTagged]).toEqual(
        isFinished(feature) ? [20, true, true] : [0, false, false],
      );
    }
  });
  await fc.assert(property, { seed: 5, numRuns: 60 });
});
