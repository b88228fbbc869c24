import { stripVTControlCharacters } from 'node:util';
import { render } from 'ink-testing-library';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { memoryStore, wizardOn } from '../../test/support/memory-store.js';
import { bakery, oneFeature } from '../../test/support/missions.js';
import { Decider } from '../workflow/decide.js';
import { loadProject } from '../workflow/session.js';
import { decideScene } from './decide-scene.js';
import { Dialogue } from './dialogue.js';
import { Frame } from './frame.js';
import { frameRows } from './frame-rows.js';
import { wizardScene } from './wizard-scene.js';

function screenOf(scene, ascii = false) {
  const dialogue = new Dialogue(scene);
  const frame = () => <Frame dialogue={dialogue} size={{ columns: 80, rows: 24 }} look={{ colour: false, ascii }} />;
  const { lastFrame, rerender } = render(frame());
  return {
    dialogue,
    /** Names such as `down` are keys; anything in an array is typed. */
    async after(...keys) {
      for (const key of keys.flatMap((one) =>
        Array.isArray(one) ? [...one[0]].map((sequence) => ({ sequence })) : [{ name: one }],
      ))
        await dialogue.press(key);
      scene.foresee?.();
      rerender(frame());
      return stripVTControlCharacters(lastFrame()).replace(/ +$/gm, '');
    },
  };
}

const wizardScreen = (files = bakery, ascii = false) =>
  screenOf(wizardScene(wizardOn(memoryStore(files), true)), ascii);

test('the fifth question, with its ★, its source and the score', async () => {
  expect(await wizardScreen().after('return', ['b'], 'return', 'return', 'return')).toMatchInlineSnapshot(`
    " mission-tasks · bakery                       ░░░░░░░░░░░░░░░░  0 of 4 features
     F001 Place an order · M1 · endpoint                          Round A · 5 of 10
     ──────────────────────────────────────────────────────────────────────────────
     ✓  3  State / storage location   d default   Brief quality  draft 20 F → 50 D
     ✓  4  API contract               c default   ✓ Scope      20  · Rollback   15
     ❯  5  Failure / error handling               ✓ Acceptance 30  · Test plan  20
        6  Empty / zero state                     · Risks      15
        7  Validation rules                       For +15, type rollback: <text>
     ──────────────────────────────────────────────────────────────────────────────
     What happens when "Place an order" fails?
       a   The request is kept and finished later.
       b   It retries with backoff, then reports the error.
       c   What succeeded stays, and the rest is reported.
     › d ★ Handlers return a result object and never throw. Also assumed: stored
           data stays consistent, and the failure is never reported as success.
           Matches the rest of the project.

     ★ the project's rule: tech-decisions.md:20 "Handlers return a result object
     and never throw."


     >
     Enter take · ↑↓ a–d · accept · accept and continue · skip · stop · ? help"
  `);
});

test('a letter or an arrow moves the highlight, and Enter takes it', async () => {
  const screen = wizardScreen();
  expect(await screen.after(['d'])).toContain('› d');
  expect(await screen.after('down')).toContain('› a');
  expect(await screen.after('return')).toMatch(/1 {2}Implementation pattern +a chosen/);
});

test('a refused reply stays on the line, with advice', async () => {
  const screen = wizardScreen();
  expect(await screen.after(['acept'], 'return')).toMatch(/! "acept" is not a reply[\s\S]*> acept/);
  expect(await screen.after('left', 'left', 'left', ['c'], 'return')).toContain('F002 order list page');
});

test('a paste is one reply, and waits for Enter', async () => {
  const screen = wizardScreen();
  expect(await screen.after('paste-start', ['1: a'], 'return', ['2: b'], 'return', 'paste-end')).toMatch(
    /1 of 10[\s\S]*> 1: a · 2: b/,
  );
  expect(await screen.after('return')).toContain('3 of 10');
});

test('without a ★ nothing is highlighted, and Enter stays', async () => {
  const shown = await wizardScreen(oneFeature('Export', { scope: ['CSV or JSON, TBD'] })).after(
    ['next'],
    'return',
    'return',
  );
  expect(shown).toMatch(/no recommendation — please choose[\s\S]*Question 11 has no ★/);
  expect(shown).not.toContain('›');
});

test('the review shows all twenty answers', async () => {
  const shown = await wizardScreen().after(['1: a'], 'return', ['next'], 'return', ['next'], 'return');
  expect([shown.match(/[a-d] chosen/g).length, shown.match(/[a-d] default/g).length]).toEqual([1, 19]);
});

test('help opens and closes, and ASCII mode draws nothing else', async () => {
  const screen = wizardScreen(bakery, true);
  expect(await screen.after(['?'])).toContain('b always');
  expect(await screen.after('escape', 'return')).toMatch(/^[ -~\n]+$/);
});

test('decide highlights nothing, passes on Enter and counts what is open', async () => {
  const store = memoryStore(bakery);
  const screen = screenOf(decideScene(new Decider(store, loadProject(store))));
  const first = await screen.after();
  const open = Number(/(\d+) open/.exec(first)[1]);
  expect(first).not.toContain('›');
  expect(await screen.after('return')).toContain(`${open} open · 0 decided`);
  expect(await screen.after(['*'], 'return')).toContain(`${open - 1} open · 1 decided`);
});

test.each([
  [140, 40],
  [100, 30],
  [80, 24],
  [79, 23],
  [60, 16],
  [40, 12],
  [24, 6],
])('every frame fits %i×%i, with wide and control characters in the files', async (columns, rows) => {
  const { dialogue } = wizardScreen(
    oneFeature(`面包 🍞 \u001B[31m${'long title '.repeat(12)}`, {
      asserts: [`Only a baker can ${'烘焙'.repeat(90)}.`],
    }),
  );
  for (let question = 1; question <= 21; question++) {
    const lines = frameRows(dialogue, { columns, rows }).map((row) => row.map(({ text }) => text).join(''));
    expect(lines).toHaveLength(rows - 1);
    expect(Math.max(...lines.map((line) => stringWidth(line.trimEnd())))).toBeLessThan(columns);
    expect(lines.join('')).not.toMatch(/\p{Cc}/u);
    if (question < 21) await dialogue.press({ name: 'return' });
  }
});

test('the list of questions gives way to a long option', async () => {
  const rule = `Orders are ${'checked against the oven plan, '.repeat(15)}and then baked.`;
  const screen = wizardScreen({ ...bakery, 'tech-decisions.md': `## Conventions\n\n- **Error handling:** ${rule}\n` });
  const frame = await screen.after('tab', 'tab', 'tab', 'tab');
  expect(frame.replace(/\s+/g, ' ')).toMatch(/and then baked\. Also assumed: [^…]+ success\./);
});
