import { generatedLine } from '../documents/clarification.js';
import { readClarification } from '../documents/clarification-reader.js';
import { doneHeading, sectionLines } from '../documents/done-section.js';
import { escapeText } from '../documents/escape.js';
import { type Feature, isFinished, isSetAside } from '../documents/feature.js';
import { type Edit, edit, overlay } from '../documents/files.js';
import { assertionKey, featureKey } from '../documents/ids.js';
import { appendLines, lineEnding, splitLines, withEnding } from '../documents/lines.js';
import { findFeature, type Mission, readMission } from '../documents/mission.js';
import { statusLine, withOwnSections } from '../documents/own-sections.js';
import { followUpRecords } from '../documents/records.js';
import type { Fix, Report } from '../documents/report.js';
import { failingTestLine, followUpScope, ownIdsOnly } from '../documents/spec-sections.js';
import { Failure } from '../failure.js';
import { subjectOf } from '../questions/subject.js';
import { readProject } from '../recommend/project.js';
import { scriptOf } from '../recommend/proofs.js';
import { testCasesOf } from '../recommend/test-cases.js';
import { addTasks } from './tasks.js';

/** The features that a fix may belong to. One means that its parent is clear. */
export function candidatesFor(fix: Fix, { failed }: Report, mission: Mission, report: string): Feature[] {
  const { followUps } = followUpRecords.read(mission.files);
  // What one report gave rise to cannot be the parent of another of its fixes.
  const features = mission.features.filter(
    (feature) =>
      !isSetAside(feature) && !followUps.some((made) => made.feature === feature.id && made.report === report),
  );
  const covered = (feature: Feature, ids: readonly string[]) =>
    feature.assertions.filter(({ id }) => ids.map(assertionKey).includes(assertionKey(id))).length;
  const most = Math.max(0, ...features.map((feature) => covered(feature, fix.assertions)));
  const named = features.filter(({ id }) => fix.features.map(featureKey).includes(featureKey(id)));
  const covering = features.filter((feature) =>
    most > 0 ? covered(feature, fix.assertions) === most : named.length === 0 && covered(feature, failed) > 0,
  );
  const narrowed = (list: Feature[], test: (feature: Feature) => boolean) =>
    list.some(test) ? list.filter(test) : list;
  const likely = narrowed(
    narrowed(covering.length > 0 ? covering : named, (feature) => named.includes(feature)),
    isFinished,
  );
  // Of a feature and its follow-up, the follow-up was the last to touch the assertion.
  return likely.filter(
    ({ id }) => !followUps.some(({ feature, parent }) => parent === id && likely.some((other) => other.id === feature)),
  );
}

/** The feature that was already made for this fix. */
export const madeFor = (fix: Fix, { files, features }: Mission, report: string) =>
  followUpRecords
    .read(files)
    .followUps.find(
      (made) =>
        (made.scope === fix.text ||
          (made.report === report && made.title === fix.title && fix.text.startsWith(made.scope.slice(0, 60)))) &&
        features.some(({ id }) => id === made.feature),
    );

const trimmed = (lines: readonly string[]) =>
  lines
    .join('\n')
    .replace(/^\s*\n|\s*(?:\n---)?\s*$/g, '')
    .split('\n')
    .filter((line, index) => line !== '' || index > 0);

function inheritance({ files }: Mission, parent: Feature) {
  const spec = files.read(parent.specPath) ?? '';
  const clarification = files.read(parent.clarificationPath);
  const implementation = trimmed(
    sectionLines(spec.replace(/^### Neighbouring features/m, '## Neighbours'), /^clarified implementation/i),
  );
  if (!isFinished(parent) || (implementation.length === 0 && clarification === undefined)) {
    throw new Failure(
      `${parent.id} has no answers to inherit. Clarify it first: mission-tasks ${isFinished(parent) ? 'revise ' : ''}${parent.id}`,
    );
  }
  if (readClarification(files, parent.clarificationPath)?.answers.some(({ byHand }) => byHand)) {
    throw new Failure(
      `${parent.clarificationPath} was edited after its spec was written. First run: mission-tasks revise ${parent.id} accept`,
    );
  }
  // The test cases and the script were derived for the parent's assertions, so they are derived afresh.
  const done = trimmed(sectionLines(spec, doneHeading)).filter(
    (line) => !/^\s+(?:[-*+]|\d\.)\s/.test(line) && line !== failingTestLine,
  );
  return { implementation, done, clarification };
}

/** A feature that inherits its parent's answers word for word, with the fix as its scope. */
export function followUpEdits(
  mission: Mission,
  fix: Fix,
  parent: Feature,
  report: string,
  time: string,
): { id: string; edits: Edit[] } {
  const { files, contract } = mission;
  const { implementation, done, clarification } = inheritance(mission, parent);
  const live = (ids: readonly string[]) =>
    ids.filter((id) => contract.criteria.get(assertionKey(id))?.withdrawn === false);
  const covers = live(fix.assertions.length > 0 ? fix.assertions : parent.assertions.map(({ id }) => id));
  const task = { title: fix.title, covers, dependsOn: [parent.id], scope: [], milestone: parent.milestone };
  const { added, edits } = addTasks(mission, [task], { tag: '[CLARIFIED]' });
  const grown = readMission(overlay(files, edits), mission);
  const feature = findFeature(grown, added[0]?.id ?? '');
  const subject = subjectOf(readProject(grown), feature);
  const followUp = { feature: feature.id, parent: parent.id, report, title: fix.title, scope: fix.text };
  const bullets = done.flatMap((line) => {
    if (/derived test cases:\s*$/.test(line))
      return [line, ...testCasesOf(subject).map((text) => `  - ${escapeText(text)}`)];
    return /three-step script/.test(line)
      ? [line, ...scriptOf(subject).map((text, index) => `  ${index + 1}. ${escapeText(text)}`)]
      : [line];
  });
  const last = bullets.findLastIndex((line) => /^\s*(?:[-*+]|\d\.)\s/.test(line)) + 1;
  const sections = [
    '---',
    '',
    `## Clarified implementation (inherited from ${parent.id})`,
    '',
    ...(implementation.length > 0 ? implementation : [`The answers are in ${feature.clarificationPath}.`]),
    '',
    ...followUpScope(followUp),
    '## Definition of done',
    '',
    ...bullets.toSpliced(last, 0, failingTestLine),
    '',
    '## Acceptance criteria for this feature',
    '',
    ...feature.assertions.map(({ id, text }) => `- [ ] ${id}: ${escapeText(text)}`),
    '- [ ] The previously failing test now passes.',
    ...sectionLines(files.read(parent.specPath) ?? '', /^acceptance criteria/i)
      .filter((line) => /^- \[.\] >/.test(line))
      .map((line) => line.replace(/\[.\]/, '[ ]')),
    ...(feature.entry ? [] : ['', statusLine('[CLARIFIED]')]),
  ];
  const spec = withOwnSections(grown.files.read(feature.specPath) ?? '', ownIdsOnly(sections, feature, contract));
  const inherited = splitLines(clarification ?? '')
    .map(({ raw }) => raw)
    .filter(
      (line, index) =>
        !(index === 0 && line.startsWith('# ')) && !/^_Generated:|^Feature: |^Inherited from F/.test(line),
    );
  const head = [
    `# ${feature.id} Clarification`,
    '',
    generatedLine(time, 'inherited'),
    '',
    `Inherited from ${parent.id}, for ${escapeText(report)}.`,
    '',
  ];
  const record = appendLines('', [
    ...head,
    ...trimmed(clarification === undefined ? [...implementation, '', ...done] : inherited),
  ]);
  return {
    id: feature.id,
    edits: [
      edit(files, feature.specPath, spec),
      edit(files, feature.clarificationPath, withEnding(record, lineEnding(spec))),
      followUpRecords.change(files, ({ followUps }) => ({ followUps: [...followUps, followUp] })),
      ...edits.filter(({ path }) => path !== feature.specPath),
    ],
  };
}
