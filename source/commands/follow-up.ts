import { basename, join } from 'node:path';
import { candidatesFor, followUpEdits, madeFor } from '../brief/follow-ups.js';
import type { Feature } from '../documents/feature.js';
import { inTurn } from '../documents/files.js';
import { findFeature, readMission } from '../documents/mission.js';
import { listOf } from '../documents/prose.js';
import { readReport } from '../documents/report.js';
import { Failure } from '../failure.js';
import { inTerminal, readInput, readLine, tell } from '../workspace/console.js';
import { readText } from '../workspace/disk.js';
import type { Call } from './call.js';
import { storeFor } from './opening.js';

export async function followUp(call: Call): Promise<void> {
  const path = call.need('from');
  const store = storeFor(call);
  const mission = readMission(store.files(), store.address);
  const name = path === '-' ? 'a report' : basename(path);
  const near = [
    path,
    ...[store.root, store.folder, join(store.folder, 'milestones'), join(store.folder, 'handoffs')].map((folder) =>
      join(folder, path),
    ),
  ];
  const report = readReport(
    name,
    await readInput(near.find((candidate) => readText(candidate) !== undefined) ?? path),
    mission.contract.prefixes,
  );
  if (report.fixes.length === 0) {
    throw new Failure(
      `${name} recommends no fix. Fixes stand under "## Recommended follow-up features", or on a "SUGGESTED FOLLOWUP:" line.`,
    );
  }
  const item = call.text('item');
  const listed = report.fixes.filter(({ number }) => item === undefined || String(number) === item);
  if (listed.length === 0) throw call.misuse(`${name} has no fix ${item}; they run from 1 to ${report.fixes.length}.`);
  const named = call.args.parent ? findFeature(mission, call.args.parent) : undefined;
  const rows = [];
  for (const fix of listed) {
    const made = madeFor(fix, mission, name);
    const candidates = made ? [findFeature(mission, made.parent)] : candidatesFor(fix, report, mission, name);
    const isOthers = named && listed.length > 1 && !candidates.includes(named);
    let parent: Feature | undefined = isOthers
      ? undefined
      : (named ?? (candidates.length === 1 ? candidates[0] : undefined));
    if (!parent && !named && inTerminal() && !call.has('json') && !call.has('dry-run')) {
      tell([`Fix ${fix.number}: ${fix.text}`, ...candidates.map(({ id, title }) => `  ${id}  ${title}`)].join('\n'));
      const reply = (await readLine('Which feature is its parent? (Enter leaves it out) '))?.trim();
      parent = reply ? findFeature(mission, reply) : undefined;
    }
    if (!isOthers) rows.push({ fix, made, candidates, parent });
  }
  if (named && rows.length === 0)
    throw new Failure(
      `No fix in ${name} points to ${named.id}. Choose one with --item, from 1 to ${report.fixes.length}.`,
    );
  const fresh = call.has('dry-run') ? [] : rows.filter(({ made }) => !made);
  const created = store.change((files) => {
    const ids = new Map<number, string>();
    const steps = fresh.map(({ fix, parent }) => (current: typeof files) => {
      const grown = readMission(current, store.address);
      if (!parent || madeFor(fix, grown, name)) return [];
      const { id, edits } = followUpEdits(grown, fix, findFeature(grown, parent.id), name, store.now());
      ids.set(fix.number, id);
      return edits;
    });
    return { edits: inTurn(files, steps), result: ids };
  });
  const fixes = rows.map(({ fix, made, candidates, parent }) => ({
    item: fix.number,
    title: fix.title,
    assertions: fix.assertions,
    parent: made?.parent ?? parent?.id ?? null,
    candidates: candidates.map(({ id }) => id),
    feature: made?.feature ?? created.get(fix.number) ?? null,
    created: created.has(fix.number),
  }));
  call.result(
    { report: name, fixes },
    fixes.flatMap(({ item: number, title, parent, candidates, feature, created: isNew }) => [
      `${number}. ${title}`,
      parent
        ? `   ${feature ? `${isNew ? 'Created' : 'Already made:'} ${feature}, following` : 'Would follow'} ${parent}.`
        : `   Its parent is unclear${candidates.length > 0 ? `: ${listOf(candidates, 10)}` : ''}. Run: mission-tasks task follow-up ${candidates[0] ?? '<parent>'} --from ${path} --item ${number}`,
    ]),
  );
  if (!call.has('dry-run') && fixes.some(({ parent }) => !parent)) process.exitCode = 1;
}
