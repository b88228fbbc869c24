import { limits } from '../documents/limits.js';
import { listOf, plural } from '../documents/prose.js';
import { tailor, tailorSchema } from '../workflow/tailor.js';
import { printJson, readInput } from '../workspace/console.js';
import type { Call } from './call.js';
import { storeFor } from './opening.js';

export async function tailorCommand(call: Call): Promise<void> {
  const { file } = call.args;
  if (call.has('schema')) return printJson(tailorSchema());
  if (!file) throw call.misuse('Name the file of questions, or - for the input.');
  const store = storeFor(call);
  const tailored = tailor(store, file === '-' ? 'The input' : file, await readInput(file, limits.recordBytes));
  const count = tailored.reduce((sum, { questions }) => sum + questions, 0);
  const finished = tailored
    .filter((feature) => feature.finished && feature.questions > 0)
    .map(({ feature }) => feature);
  call.result({ tailored }, [
    `Took ${plural(count, 'question')} for ${plural(tailored.length, 'feature')}.`,
    finished.length < tailored.length && 'They are asked in the wizard and in "mission-tasks decide".',
    finished.length > 0 && `Already clarified, so asked only by "mission-tasks revise": ${listOf(finished, 20)}.`,
  ]);
}
