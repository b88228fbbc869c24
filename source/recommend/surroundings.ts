import type { Feature } from '../documents/feature.js';
import { asSentence, type Statement, withoutFullStop } from '../documents/prose.js';
import type { Subject } from '../questions/subject.js';

export interface Neighbour {
  readonly feature: Feature;
  readonly relation: string;
}

const mostNeighbours = 8;

/** The features that own related work, so that the worker neither builds it twice nor blocks it. */
export function neighboursOf({ feature, project }: Subject): Neighbour[] {
  const found = new Map<Feature, string>();
  const add = (others: readonly Feature[] | undefined, relation: string) => {
    for (const other of others?.slice(0, 4) ?? [])
      if (other !== feature && !found.has(other)) found.set(other, relation);
  };
  add(
    feature.dependsOn.slice(-4).flatMap((id) => project.byId.get(id)?.feature ?? []),
    'comes first; use it and do not rebuild it',
  );
  for (const { id } of feature.assertions) add(project.users.get(id), `shares ${id}; build only this feature's part`);
  const direct = project.users.get(feature.id)?.filter(({ dependsOn }) => dependsOn.length <= mostNeighbours);
  add(direct, 'builds on this; leave its work to it');
  for (const path of feature.paths) add(project.users.get(path), `also edits \`${path}\``);
  return [...found].slice(0, mostNeighbours).map(([other, relation]) => ({ feature: other, relation }));
}

/** The words of a feature's title that few other titles have. */
export function tellingStems({ titleStems, project }: Subject): Set<string> {
  const common = Math.max(3, project.mission.features.length / 6);
  return new Set([...titleStems].filter((word) => (project.titled.get(word)?.length ?? 0) <= common));
}

/** What the feature is built with, where the project has one runtime and so no doubt about it. */
export function stackOf({ project, parts, chore }: Subject): string[] {
  if (chore === 'docs') return [];
  const core = project.stack.filter(
    ({ label, text, rank }) =>
      rank === 0 && text.length < 90 && (!label || /language|framework|runtime|database|storage/i.test(label)),
  );
  const named = core.slice(0, 5).map(({ text }) => withoutFullStop(text));
  return project.parts.length === 1 && parts.length === 1 && named.length > 0
    ? [`Built with: ${named.join('; ')}.`]
    : [];
}

const longestLimits = 700;

/** The brief's constraints and what it rules out. A section too long to repeat in every spec is pointed to. */
export function limitsOf({ project: { limits } }: Subject): string[] {
  const sectionOf = ({ sections }: Statement) => sections.at(-1) ?? '';
  return [...new Set(limits.map(sectionOf))].map((section) => {
    const lines = limits.filter((line) => sectionOf(line) === section);
    const words = lines.map(({ text }) => asSentence(text)).join(' ');
    const place = `${lines[0]?.source.file}:${lines[0]?.source.line}`;
    return `${section}, for the whole mission: ${words.length > longestLimits ? `read ${place}.` : `${words} (${place})`}`;
  });
}
