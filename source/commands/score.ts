import { Failure } from '../failure.js';
import { dimensions, scoreTaskBrief } from '../rubric/score.js';
import { printJson, readInput, tell } from '../workspace/console.js';
import type { Call } from './call.js';

async function resolve(call: Call): Promise<{ source: string; text: string }> {
  const id = call.args['id-or-file'];
  const path = call.text('brief') ?? (id && (id === '-' || /[/\\]|\.(?:md|markdown|txt)$/i.test(id)) ? id : undefined);
  return path ? { source: path, text: await readInput(path) } : (await import('./score-lookup.js')).lookUp(call, id);
}

/** Advisory: it exits 0 even when it can only report an error. */
export async function score(call: Call): Promise<void> {
  try {
    const { source, text } = await resolve(call);
    const result = scoreTaskBrief(text);
    call.result({ ...result, source }, [
      `${source}: ${result.score} of 100, grade ${result.grade}`,
      ...result.breakdown.map(
        ({ dimension, points, max, met }, index) =>
          `  ${`${points}/${max}`.padStart(5)}  ${dimension}${met ? '' : `: ${dimensions[index]?.advice}`}`,
      ),
    ]);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    tell(error.message);
    if (call.has('json')) printJson({ error: error.message });
  }
}
