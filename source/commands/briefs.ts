import { briefMoves, briefStatusOf } from '../brief/lifecycle.js';
import { titleOf } from '../brief/rendering.js';
import { searchBriefs } from '../brief/search.js';
import { readDescription } from '../documents/description.js';
import { readMission } from '../documents/mission.js';
import { clip, plural } from '../documents/prose.js';
import { Failure } from '../failure.js';
import { makeCurrent } from '../workflow/briefing.js';
import { confirmed, printJson, tell } from '../workspace/console.js';
import { countFiles, removeMission } from '../workspace/folders.js';
import { currentOf, missionsIn, rootOf, storeAt } from '../workspace/locate.js';
import type { Store } from '../workspace/store.js';
import type { Call } from './call.js';
import { storeFor } from './opening.js';

/** One broken mission must not hide the others. */
function summaryOf(store: Store) {
  const { id } = store.address;
  try {
    const mission = readMission(store.files(), store.address);
    const description = readDescription(mission.files);
    const criteria = [...mission.contract.criteria.values()].filter(({ withdrawn }) => !withdrawn).length;
    return {
      id,
      title: titleOf(id, description.fields.title),
      status: briefStatusOf(mission, description),
      criteria,
      tasks: mission.features.length,
    };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    tell(`${id}: ${error.message}`);
    return { id, title: id, status: 'unreadable', criteria: 0, tasks: 0 };
  }
}

export function list(call: Call): void {
  const root = rootOf(call.where);
  const format = call.oneOf('format', call.text('format') ?? 'table', ['table', 'json', 'count']);
  const status = call.text('status') && call.oneOf('status', call.text('status'), Object.keys(briefMoves));
  const current = currentOf(root);
  const briefs = missionsIn(root)
    .map((id) => ({ ...summaryOf(storeAt(root, id)), current: id === current }))
    .filter((brief) => !status || brief.status === status);
  const width = Math.max(2, ...briefs.map(({ id }) => id.length));
  const row = (mark: string, id: string, state: string, criteria: string, tasks: string, title: string) =>
    `${mark} ${id.padEnd(width)}  ${state.padEnd(11)}  ${criteria.padStart(8)}  ${tasks.padStart(5)}  ${title}`;
  const rows = briefs.map((brief) =>
    row(
      brief.current ? '*' : ' ',
      brief.id,
      brief.status,
      String(brief.criteria),
      String(brief.tasks),
      clip(brief.title, 50),
    ),
  );
  if (format === 'json') printJson(briefs);
  else if (format === 'count') call.result(briefs.length, String(briefs.length));
  else
    call.result(
      briefs,
      rows.length > 0
        ? [row(' ', 'Id', 'Status', 'Criteria', 'Tasks', 'Title'), ...rows]
        : 'No brief matches. Start one with "mission-tasks brief new".',
    );
}

export function search(call: Call): void {
  const root = rootOf(call.where);
  const query = call.args.query ?? '';
  const missions = missionsIn(root)
    .map((id) => storeAt(root, id))
    .map((store) => ({ ...summaryOf(store), files: store.files() }));
  const hits = searchBriefs(missions, query);
  call.result(
    hits,
    hits.length > 0
      ? hits.flatMap(({ id, title, file, line, excerpt }) => [
          title === id ? id : `${id}  ${title}`,
          `  ${file}:${line}  ${excerpt}`,
        ])
      : `No brief has all the words of "${query}".`,
  );
}

export function use(call: Call): void {
  const { root, address } = storeFor(call);
  const previous = currentOf(root) ?? null;
  makeCurrent(root, address.id);
  call.result(
    { current: address.id, previous },
    `${address.id} is now the current mission${previous && previous !== address.id ? `, in place of ${previous}` : ''}.`,
  );
}

export async function remove(call: Call): Promise<void> {
  const store = storeFor(call);
  const { id, criteria, tasks } = summaryOf(store);
  const files = countFiles(store.folder);
  const isCurrent = currentOf(store.root) === id;
  const goes = `missions/${id}: ${plural(files, 'file')}, with ${plural(tasks, 'task')}, ${criteria} ${criteria === 1 ? 'criterion' : 'criteria'} and all answers, decisions and evidence`;
  const warning = `This deletes ${goes}. There is no undo. To keep it, close it and run "brief set-status ${id} archived" instead.`;
  if (!(await confirmed(`${warning}\nDelete it?`, call.has('yes'))))
    throw new Failure(process.stdin.isTTY ? 'Nothing was deleted.' : `${warning} To delete it, add --yes.`);
  if (isCurrent) makeCurrent(store.root, null);
  try {
    removeMission(store);
  } catch (error) {
    if (isCurrent && missionsIn(store.root).includes(id)) makeCurrent(store.root, id);
    throw error;
  }
  call.result({ deleted: id, files, wasCurrent: isCurrent }, [
    `Deleted ${goes}.`,
    isCurrent && 'It was the current mission; choose another with "brief use".',
  ]);
}
