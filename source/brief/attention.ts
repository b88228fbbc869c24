import { staysOpen } from '../documents/answers.js';
import { type OwnClarification, readClarification } from '../documents/clarification-reader.js';
import { type Decision, inScope, readDecisions, sameDecision } from '../documents/decisions.js';
import { type Feature, isFinished } from '../documents/feature.js';
import type { Mission } from '../documents/mission.js';
import { progressFolder, progressName } from '../documents/progress.js';
import { clip, listOf, plural } from '../documents/prose.js';
import { Failure } from '../failure.js';

export interface Concern {
  readonly kind: 'unreadable' | 'open-point' | 'decision-changed' | 'edited' | 'source-changed' | 'assumption';
  readonly detail: string;
  readonly line: number;
}

export interface Attention {
  readonly feature: Feature;
  readonly concerns: readonly Concern[];
  readonly command: string;
}

const urgency: Record<Concern['kind'], number> = {
  unreadable: 1000,
  'open-point': 500,
  'decision-changed': 400,
  edited: 300,
  'source-changed': 100,
  assumption: 1,
};

function decisionConcerns(
  feature: Feature,
  { answers, record }: OwnClarification,
  decisions: readonly Decision[],
): Concern[] {
  const current = decisions.filter(({ supersededBy, scope }) => !supersededBy && inScope(scope, feature, record.kind));
  const standing = answers.flatMap(({ asked, answer, number, line }): Concern[] => {
    const used = asked.decision ? decisions.find(({ id }) => sameDecision(id, asked.decision ?? '')) : undefined;
    const rival = current.findLast(({ question }) => question === asked.key);
    const agrees =
      rival && (rival.text === answer?.text || (asked.option !== null && rival.option?.startsWith(`${asked.option}@`)));
    const detail = used?.supersededBy
      ? `answer ${number} follows ${used.id}, which ${used.supersededBy} replaced`
      : asked.decision && !used
        ? `answer ${number} follows ${asked.decision}, which is gone`
        : used && asked.cites && !used.source.quote.includes(asked.cites[1])
          ? `answer ${number} follows ${used.id}, which was reworded`
          : rival && !used && !agrees && `answer ${number} contradicts ${rival.id}`;
    return detail ? [{ kind: 'decision-changed', detail, line }] : [];
  });
  const replaced = record.decisions.flatMap((id): Concern[] => {
    const successor = decisions.find((decision) => sameDecision(decision.id, id))?.supersededBy;
    return successor
      ? [{ kind: 'decision-changed', detail: `its spec follows ${id}, which ${successor} replaced`, line: 1 }]
      : [];
  });
  return [...standing, ...replaced];
}

function concernsOf(mission: Mission, feature: Feature, decisions: readonly Decision[]): Concern[] {
  const own = readClarification(mission.files, feature.clarificationPath);
  if (!own) return [];
  const about = (
    kind: Concern['kind'],
    words: string,
    test: (answer: OwnClarification['answers'][number]) => unknown,
  ): Concern[] => {
    const found = own.answers.filter(test);
    return found[0]
      ? [
          {
            kind,
            line: found[0].line,
            detail: `${words} ${listOf(found.map(({ number, answer }) => (answer ? `${number} (${clip(answer.title.replaceAll(',', ''), 40)})` : String(number))))}`,
          },
        ]
      : [];
  };
  const { open } = own.record;
  const isRevising = mission.files.list(progressFolder).includes(progressName(feature.id));
  return [
    ...about(
      'open-point',
      'no one has settled question',
      ({ asked, answer, byHand }) => answer && !byHand && staysOpen(asked.key, asked),
    ),
    ...(open.length > 0
      ? [
          {
            kind: 'open-point' as const,
            line: 1,
            detail: `${plural(open.length, 'open point')} did not fit; settle the others in the draft to make room`,
          },
        ]
      : []),
    ...decisionConcerns(feature, own, decisions),
    ...about('edited', 'the spec lacks the edit to answer', ({ byHand }) => byHand),
    ...(isRevising ? [{ kind: 'edited' as const, line: 1, detail: 'saved answers are not written yet' }] : []),
    ...about(
      'source-changed',
      'the source changed for answer',
      ({ asked: { cites, decision }, byHand }) =>
        cites && !decision && !byHand && !mission.files.read(cites[0])?.includes(cites[1]),
    ),
    ...about('assumption', 'assumed in answer', ({ asked, byHand }) => asked.risky && !byHand),
  ];
}

/** The finished features that most need a look, worst first. It reads what was recorded, and asks no questions afresh. */
export function attentionFor(mission: Mission): Attention[] {
  const decisions = readDecisions(mission.files);
  const weigh = ({ concerns }: Attention) =>
    concerns.reduce((sum, { kind, detail }) => sum + urgency[kind] * detail.split(', ').length, 0);
  return mission.features
    .filter((feature) => feature.hasClarification && isFinished(feature))
    .flatMap((feature): Attention[] => {
      let concerns: Concern[];
      try {
        concerns = concernsOf(mission, feature, decisions);
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        concerns = [{ kind: 'unreadable', detail: error.message, line: 1 }];
      }
      // What is built can no longer be guessed wrongly.
      const live =
        feature.state === 'complete'
          ? concerns.filter(({ kind }) => kind !== 'assumption' && kind !== 'source-changed')
          : concerns;
      return live.length > 0 ? [{ feature, concerns: live, command: `mission-tasks revise ${feature.id}` }] : [];
    })
    .sort((a, b) => weigh(b) - weigh(a));
}
