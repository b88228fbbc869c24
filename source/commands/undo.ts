import { listOf } from '../documents/prose.js';
import { undoLast } from '../workflow/undo.js';
import { isPath } from './arguments.js';
import type { Call } from './call.js';
import { targetOf } from './opening.js';

export function undo(call: Call): void {
  const { file } = call.args;
  if (file && !isPath(file))
    throw call.misuse(`undo takes back the last step, whatever its feature. To change ${file}, use revise.`);
  const { undone, revised, left } = undoLast(targetOf(call, file).store);
  const tookBack =
    revised.length > 0
      ? `Took back the revision of ${listOf(revised, 10)}. Its answers stay saved for the next "revise".`
      : `Took back ${listOf(undone, 10)}. Answers that you gave are kept.`;
  call.result({ undone, left }, [
    undone.length > 0 ? tookBack : 'Nothing was taken back.',
    ...left.map(({ feature, reason }) => `Left ${feature}: ${reason}.`),
  ]);
}
