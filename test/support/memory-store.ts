import { memoryFiles } from '../../source/documents/files.js';
import { loadProject, openSession } from '../../source/workflow/session.js';
import { Wizard } from '../../source/workflow/wizard.js';

/** A store that keeps a mission in an object, for tests that send many replies. */
export function memoryStore(initial) {
  const contents = { ...initial };
  const files = () => memoryFiles({ ...contents });
  const tryCommit = (edits) => {
    if (edits.some(({ path, before }) => (contents[path] ?? null) !== before)) return false;
    for (const { path, after } of edits) {
      if (after === null) delete contents[path];
      else contents[path] = after;
    }
    return true;
  };
  const change = (plan) => {
    const { edits, result } = plan(files());
    if (!tryCommit(edits)) throw new Error('A change was planned from files that it did not read.');
    return result;
  };
  return {
    contents,
    files,
    tryCommit,
    change,
    address: { id: 'bakery', toRoot: '../../' },
    notices: [],
    now: () => '2030-01-01T00:00:00Z',
  };
}

export const wizardOn = (store, review = false, id?) =>
  new Wizard(store, openSession(loadProject(store), id), { review });
