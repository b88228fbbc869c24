import type { Feature } from '../documents/feature.js';
import { withoutOwnSections } from '../documents/own-sections.js';
import { specSections } from '../documents/spec-sections.js';
import { enrichmentOf } from '../interview/enrichment.js';
import { accepted, sheetOf } from '../interview/sheet.js';
import { type BriefScore, dimensions, scoreTaskBrief } from '../rubric/score.js';
import { questionnaireIn, type Session } from './session.js';
import { draftOf, withSections } from './writing.js';

export interface Panel {
  readonly draft: BriefScore;
  /** The spec as it would be written with the answers so far. */
  readonly now: BriefScore;
  readonly advice: string | undefined;
}

/** The sections that would be appended, with the answers so far or with ★ for the rest. */
export function sectionsIn(session: Session, withStars = false): string[] {
  const questionnaire = questionnaireIn(session);
  const progress = withStars ? accepted(questionnaire, session.progress, true) : session.progress;
  // The sections so far are only scored. The rules that bear on a feature earn no points, and are slow to find.
  const bearing = withStars ? undefined : [];
  return specSections(
    enrichmentOf(questionnaire.subject, sheetOf(questionnaire, progress), progress, bearing),
    session.project.mission.contract,
  );
}

const scores = new WeakMap<Feature, Map<string, BriefScore>>();

/** Answers are escaped, so only our headings and runnable lines can move the score, and most keys need no parse. */
function scoreWith({ project: { mission }, feature }: Session, sections: readonly string[] | undefined): BriefScore {
  const structure = sections?.filter((line) => /^#|^- \[ \] >/.test(line));
  const key = structure?.join('\n') ?? 'draft';
  const known = scores.get(feature) ?? new Map<string, BriefScore>();
  const score =
    known.get(key) ??
    scoreTaskBrief(
      structure ? withSections(mission, feature, structure, '') : withoutOwnSections(draftOf(mission, feature)),
    );
  scores.set(feature, known.set(key, score));
  return score;
}

const replies: Record<(typeof dimensions)[number]['short'], string> = {
  Scope: 'add a Scope heading',
  Acceptance: 'type check: <command>',
  Risks: 'type risk: <text>',
  Rollback: 'type rollback: <text>',
  'Test plan': 'type check: <command>',
};

const projections = new WeakMap<Feature, BriefScore>();

/** Works out what the spec would score with ★ for the rest. That takes all twenty questions, so it can wait. */
export function projectScore(session: Session): void {
  if (!projections.has(session.feature))
    projections.set(session.feature, scoreWith(session, sectionsIn(session, true)));
}

/** It has advice once the score has been projected. */
export function panelOf(session: Session): Panel {
  const [draft, now] = [scoreWith(session, undefined), scoreWith(session, sectionsIn(session))];
  const projected = projections.get(session.feature);
  if (!projected) return { draft, now, advice: undefined };
  const unmet = dimensions.filter((_, index) => !now.breakdown[index]?.met);
  const byHand = unmet
    .filter((dimension) => !projected.breakdown[dimensions.indexOf(dimension)]?.met)
    .sort((a, b) => b.max - a.max)[0];
  const advice = byHand
    ? `For +${byHand.max}, ${replies[byHand.short]}`
    : unmet.length > 0
      ? 'Rises as you answer'
      : '';
  return { draft, now, advice };
}
