import { type Item, type Progress, staysOpen } from '../documents/answers.js';
import { clarificationText, modeOf } from '../documents/clarification.js';
import { readClarification } from '../documents/clarification-reader.js';
import { digest } from '../documents/digest.js';
import { type Feature, isSetAside } from '../documents/feature.js';
import { describeProblem, type Edit, edit } from '../documents/files.js';
import { appendLines, lineEnding } from '../documents/lines.js';
import type { Mission } from '../documents/mission.js';
import { statusLine, withOwnSections } from '../documents/own-sections.js';
import { withTags } from '../documents/plan.js';
import { progressPath } from '../documents/progress.js';
import { draftLines, specSections } from '../documents/spec-sections.js';
import { isClarificationTag } from '../documents/tags.js';
import { type UndoFeature, undoEdits } from '../documents/undo-record.js';
import { Failure } from '../failure.js';
import { enrichmentOf } from '../interview/enrichment.js';
import type { Sheet } from '../interview/sheet.js';
import type { Subject } from '../questions/subject.js';

export type ClarifiedTag = '[CLARIFIED]' | '[CLARIFIED-AUTO]';

/** One feature's share of a change. */
export interface Writing {
  readonly feature: Feature;
  readonly tag: string;
  readonly edits: readonly Edit[];
  /** Questions that the spec marks as needing clarification. */
  readonly unsettled: readonly string[];
}

/** Refuses a feature whose files cannot be written safely, before anyone spends time on its questions. */
export function assertWritable({ problems }: Mission, feature?: Feature): void {
  const problem = feature?.blocked ?? problems.find(({ kind, file }) => kind === 'conflict' && !file.includes('/'));
  if (problem) throw new Failure(describeProblem(problem));
}

export const endingOf = ({ plan, files }: Mission, { specPath }: Feature) =>
  lineEnding(files.read(specPath) || plan.text);

/** The feature's spec as it stands, or the draft that it would be given. */
export function draftOf(mission: Mission, feature: Feature): string {
  const existing = mission.files.read(feature.specPath);
  if (existing !== undefined) return existing;
  const scope = feature.statements.map(({ text }) => text);
  const draft = appendLines('', draftLines(feature, scope, mission));
  return draft.replaceAll('\n', lineEnding(mission.plan.text));
}

/** A feature that the plan does not list carries its tag among our sections. */
export function withSections(mission: Mission, feature: Feature, sections: readonly string[], tag: string): string {
  const status = statusLine(
    [tag, ...feature.tags.filter((other) => !isClarificationTag(other)).map(({ raw }) => raw)].join(' '),
  );
  return withOwnSections(
    draftOf(mission, feature),
    feature.entry || mission.looseSpec ? sections : [...sections, '', status],
  );
}

/** The first free name for a copy of another tool's clarification. It must not look like a clarification itself. */
function copyPathOf({ files, looseSpec }: Mission, { clarificationPath }: Feature): string {
  for (let number = 1; ; number++) {
    const renamed = clarificationPath.replace(/\.(?:md|markdown)$/i, `.${number}.md`);
    const path = looseSpec ? renamed : renamed.replace('/', '/replaced/');
    if (files.read(path) === undefined) return path;
  }
}

export function writingOf(
  subject: Subject,
  sheet: Sheet,
  progress: Progress,
  tag: ClarifiedTag,
  time: string,
): Writing {
  const { feature, kind, project } = subject;
  const { mission } = project;
  const { files } = mission;
  const enrichment = enrichmentOf(subject, sheet, progress);
  const { items, stillOpen, commands } = enrichment;
  const own = readClarification(files, feature.clarificationPath);
  const foreign = own ? undefined : files.read(feature.clarificationPath);
  const clarification = clarificationText(
    {
      id: feature.id,
      title: feature.title,
      kind,
      time,
      mode: modeOf(items, tag === '[CLARIFIED-AUTO]'),
      items,
      progress,
      open: stillOpen,
      decisions: enrichment.decisions,
      commands: commands.filter((command) => !progress.checks.includes(command)),
    },
    endingOf(mission, feature),
    own && { text: own.text, prints: own.record.lines },
  );
  const isOpen = ({ question, answer }: Item) => staysOpen(question.key, answer);
  return {
    feature,
    tag,
    edits: [
      ...(foreign === undefined ? [] : [edit(files, copyPathOf(mission, feature), foreign)]),
      edit(files, feature.specPath, withSections(mission, feature, specSections(enrichment, mission.contract), tag)),
      edit(files, feature.clarificationPath, clarification),
    ],
    unsettled: [...items.filter(isOpen).map(({ question }) => question.prompt), ...stillOpen],
  };
}

export function tagEdits({ plan, files }: Mission, tags: Readonly<Record<string, string | null>>): Edit[] {
  return plan.entries.length > 0 ? [edit(files, plan.file, withTags(plan, tags))] : [];
}

/** Specs and clarifications first, then the tags that tell other tools to rely on them, and saved answers last. */
export function editsFor(mission: Mission, writings: readonly Writing[], continuesUndo = false): Edit[] {
  const forgotten = ({ feature }: Writing) => edit(mission.files, progressPath(feature.id), null);
  const undo = writings.map((writing): UndoFeature => {
    const before = writing.feature.entry?.tags.find(isClarificationTag)?.raw ?? null;
    return {
      id: writing.feature.id,
      tag: [before, writing.tag],
      files: [...writing.edits, forgotten(writing)].map(({ path, before: earlier, after }) => ({
        path,
        before: earlier,
        after: after && digest(after),
      })),
    };
  });
  // A remark on a tag that does not change is kept.
  const retagged = writings.filter(
    ({ feature, tag }) => isSetAside(feature) || !feature.entry?.tags.some(({ name }) => `[${name}]` === tag),
  );
  return [
    ...writings.flatMap(({ edits }) => edits),
    ...tagEdits(mission, Object.fromEntries(retagged.map(({ feature, tag }) => [feature.id, tag]))),
    ...undoEdits(mission.files, undo, continuesUndo),
    ...writings.map(forgotten),
  ];
}
