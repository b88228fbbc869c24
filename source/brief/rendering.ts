import { readDecisions } from '../documents/decisions.js';
import { comments, readDescription } from '../documents/description.js';
import { escapeCell, escapeText } from '../documents/escape.js';
import type { Mission } from '../documents/mission.js';
import { plural } from '../documents/prose.js';
import { criteriaRecords } from '../documents/records.js';
import { runnableLine } from '../documents/spec-sections.js';
import { readFacts } from '../recommend/facts.js';
import { tasksOf } from './gates.js';
import { briefStatusOf, criteriaOf, planStatusOf } from './lifecycle.js';

/** A heading such as "Mission description" names the file, not the mission. */
export const titleOf = (id: string, title: string) =>
  /^(?:(?:mission|project) )?(?:description|brief)?$/i.test(title) ? id : title;

/** The whole brief as data: what `brief show --json` prints. */
export function briefOf(mission: Mission) {
  const description = readDescription(mission.files);
  const tasks = tasksOf(mission);
  const { history, wanted } = criteriaRecords.read(mission.files);
  return {
    id: mission.id,
    ...description.fields,
    title: titleOf(mission.id, description.fields.title),
    status: briefStatusOf(mission, description),
    statusImplied: !description.status,
    plan: planStatusOf(mission),
    criteria: criteriaOf(mission, tasks).map(
      ({ criterion: { id, text }, tasks: covering, positive, negative, done }) => ({
        ...wanted.findLast((wish) => wish.id === id),
        id,
        description: text,
        done,
        tasks: covering.map(({ feature }) => feature.id),
        evidence: { positive, negative },
        earlierWordings: history.filter((old) => old.id === id).map((old) => old.text),
      }),
    ),
    decisions: readDecisions(mission.files).map(({ id, title, text, reason, scope, supersedes, supersededBy }) => ({
      id,
      title,
      text,
      rationale: reason ?? null,
      scope,
      supersedes,
      supersededBy: supersededBy ?? null,
    })),
    milestones: mission.milestones.map(({ id, title }) => ({ id, title })),
    tasks: tasks.map(({ feature: { id, title, milestone, state }, status, gates }) => ({
      id,
      title,
      milestone: milestone ?? null,
      state,
      status,
      gates: gates.length,
    })),
  };
}

export type Brief = ReturnType<typeof briefOf>;

const section = (heading: string, lines: readonly string[]) =>
  lines.length > 0 ? ['', `## ${heading}`, '', ...lines] : [];

export const decisionLine = ({ id, title, text, rationale, scope, supersededBy }: Brief['decisions'][number]) =>
  `- ${id}: ${escapeText([title && `${title}:`, text].filter(Boolean).join(' '))}${
    supersededBy
      ? ` (replaced by ${supersededBy})`
      : escapeText(`x${rationale ? ` Why: ${rationale}` : ''}${scope === 'all' ? '' : ` (${scope})`}`).slice(1)
  }`;

/** The brief as one markdown document, which is also what its score is taken from. */
export function renderBrief(mission: Mission): string {
  const brief = briefOf(mission);
  const done = (list: readonly { status: string }[]) =>
    `${list.filter(({ status }) => status === 'done').length} of ${plural(list.length, 'task')} done`;
  const commands = readFacts(mission).commands.filter(({ purpose }) => purpose === 'test');
  const body = readDescription(mission.files).body.join('\n').replace(comments, '').trim();
  const facts = [
    `Status: ${brief.status}${brief.statusImplied ? ' (implied by its files)' : ''}`,
    `plan: ${brief.plan}`,
    brief.surface_type && `surface: ${brief.surface_type}`,
  ];
  return [
    `# ${escapeCell(brief.title)}`,
    '',
    escapeText(facts.filter(Boolean).join(' · ')),
    `${brief.criteria.filter((criterion) => criterion.done).length} of ${brief.criteria.length} criteria done · ${done(brief.tasks)}`,
    ...(body ? ['', body] : []),
    ...section(
      'Acceptance criteria',
      brief.criteria.map(({ id, description, done: isDone, tasks, evidence }) => {
        const notes = [
          tasks.join(', ') || 'no task',
          evidence.positive > 0 && `${evidence.positive} evidence`,
          evidence.negative > 0 && `${evidence.negative} against`,
        ];
        return `- [${isDone ? 'x' : ' '}] ${id}: ${escapeText(description)} (${notes.filter(Boolean).join('; ')})`;
      }),
    ),
    ...section(
      'Test plan',
      commands.map(({ text }) => runnableLine(text)),
    ),
    ...section('Decisions', brief.decisions.filter(({ supersededBy }) => !supersededBy).map(decisionLine)),
    ...section('Replaced decisions', brief.decisions.filter(({ supersededBy }) => supersededBy).map(decisionLine)),
    ...section(
      'Milestones',
      brief.milestones.map(
        ({ id, title }) =>
          `- ${id}${title && ` ${escapeText(title)}`}: ${done(brief.tasks.filter(({ milestone }) => milestone === id))}`,
      ),
    ),
    '',
  ].join('\n');
}
