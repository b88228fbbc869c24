import { listOf, plural } from '../documents/prose.js';
import { Failure } from '../failure.js';
import type { Scene } from '../screens/dialogue.js';
import { inAscii } from '../screens/glyphs.js';
import type { OnProgress } from '../workflow/bulk.js';
import type { Report } from '../workflow/wizard.js';
import { closeInput, inTerminal, print, readLine, tell } from '../workspace/console.js';
import type { Call } from './call.js';

export const wantsScreen = (call: Call) =>
  inTerminal() && process.env.TERM !== 'dumb' && !call.has('plain') && !call.has('json');

const wantsAscii = (call: Call) => call.has('ascii') || Boolean(process.env.MISSION_TASKS_ASCII);

export const glyphsFor = (call: Call, text: string) => (wantsAscii(call) ? inAscii(text) : text);

export function loadTerminal() {
  // Ink reads these when it is imported, and would then draw nothing until exit.
  delete process.env.CI;
  delete process.env.CONTINUOUS_INTEGRATION;
  return import('../screens/terminal.js');
}

export async function showScreen(call: Call, scene: Scene, opening?: string): Promise<void> {
  closeInput();
  const { present } = await loadTerminal();
  const last = await present(scene, { colour: !process.env.NO_COLOR, ascii: wantsAscii(call) }, opening);
  if (last) tell(last);
}

/** A line of progress for a long write, where someone is watching. */
export const showProgress: OnProgress = async (done, total) => {
  if (total > 50 && done % (process.stderr.isTTY ? 50 : 100) === 0)
    tell(`Taking the recommended answers: ${done} of ${total} features`);
  await new Promise(setImmediate);
};

interface Talker {
  readonly ended: boolean;
  send(reply: string, onProgress: OnProgress): Promise<{ messages: readonly string[] }>;
}

/** The plain mode: print, read a line, repeat. The end of the input is `stop`. */
export async function converse(call: Call, talker: Talker, prompt: () => string): Promise<void> {
  const isQuiet = call.has('json');
  if (isQuiet && process.stdin.isTTY) return;
  for (let shown = false, number = 1; !talker.ended; number++) {
    if (!isQuiet && !shown) print(glyphsFor(call, prompt()));
    const line = await readLine('> ');
    if (line === undefined) return;
    try {
      for (const message of (await talker.send(line, showProgress)).messages) tell(glyphsFor(call, message));
      shown = false;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      // After a refused line in a pipe, every later line would answer the wrong question.
      if (!process.stdin.isTTY) throw Object.assign(error, { message: `Input line ${number}: ${error.message}` });
      tell(error.message);
      shown = true;
    }
  }
}

export function reportLines({ written, accepted, skipped, needsClarification }: Report): string[] {
  return [
    ...(written.length > 0 ? [`Clarified ${listOf(written, 10)}.`] : []),
    ...(accepted.length > 0
      ? [
          `Took the recommended answers for ${plural(accepted.length, 'feature')}, tagged [CLARIFIED-AUTO]. "mission-tasks undo" takes that back.`,
        ]
      : []),
    ...(skipped.length > 0 ? [`Skipped ${listOf(skipped, 10)}.`] : []),
    ...(needsClarification.length > 0
      ? [
          'Marked NEEDS CLARIFICATION, with the safest option to build meanwhile. Settle each with "mission-tasks revise <id>":',
        ]
      : []),
    ...needsClarification.map(({ feature, question }) => `  ${feature}  ${question}`),
  ];
}
