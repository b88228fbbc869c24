import type { Option, Question } from '../../documents/answers.js';
import { fingerprint } from '../../documents/digest.js';
import type { Feature } from '../../documents/feature.js';
import { featureKey, featureReferences } from '../../documents/ids.js';
import { onceFor } from '../../documents/memo.js';
import { asSentence, clip, type Statement, withoutFullStop } from '../../documents/prose.js';
import { withDecision } from '../../recommend/ladder.js';
import { isListedAsOpen } from '../../recommend/open-lists.js';
import { isMarkedOpen, isOpenInDraft, openWords } from '../../recommend/open-marks.js';
import type { Project } from '../../recommend/project.js';
import { capitalised, contentWords, hasQuantity, isEnglish, shareCount, stemsOf } from '../../recommend/words.js';
import type { Subject } from '../subject.js';
import { alternativesIn } from './alternatives.js';

export interface OpenPoint extends Statement {
  /** The sentence after it, where an author often says which way they lean. */
  readonly next?: Statement;
  readonly basis: 'spec' | 'convention';
}

const announces =
  /(?:NEEDS[ _-]CLARIFICATION|FALTA ACLARAR|open (?:question|point)|\bTB[DC]|\bTODO|\bFIXME)\s?[:—–]\s*(.+)/i;
/** "Do rejected suggestions count?" and "whether it defaults to off" use these words without leaning. */
const leans = new RegExp(
  String.raw`\b(?:probably|preferably|leaning(?: towards?| to)?|leans? (?:towards?|to)|(?:suggest(?:ion|ed)|recommend(?:ation|ed)|prefer(?:red|ence)|default)(?::| is\b)|` +
    String.raw`(?<=(?:^|[.;:,?(—–-]|\b(?:but|though|so|for now|most))\s?(?:(?:we|I|they|it|the \w+)(?:['’]\w+| would| will| is| are)? )?)` +
    String.raw`(?:likely|prefer(?:s|ring)?|suggests?|recommends?|defaults? to|assum(?:e|ing))\b):?\s+([^.;?()[\]]{2,120})`,
  'i',
);
/** "Export format" names a choice without making it. */
const namesChoice =
  /\b(?:layout|format|method|provider|vendor|strategy|policy|mode|approach|rules?|limits?|list|size|behaviou?r|handling|order|choice|library|wording|period|threshold|values?|lifetime|frequency|schedule|scope|exact)\b/i;
/** What follows a question without answering it. */
const defers =
  /^\(|^(?:we )?(?:needs?|ask|check with|waiting|not sure|unsure|depends)\b|\bto (?:confirm|advise|decide|say)\b/i;
const introducesPrompts =
  /\b(?:question|thing) (?:a|per|to a) (?:page|screen|step)\b|\b(?:steps|pages|screens|asks)\b[^.]{0,30}:$/i;
const nothingOpen = /\b(?:no|none|nothing|zero)\b[^.;]{0,20}\bopen\b|\bopen (?:question|point)s?\W{0,3}none\b/i;

const withoutMarks = (text: string) =>
  text
    .replace(
      /\s?[[(]?(?:NEEDS[ _-]CLARIFICATION|FALTA ACLARAR|(?:confirm|decide|settle) (?:in|during|at) clarification)[\])]?/gi,
      '',
    )
    .trim();

/** A sentence of a feature. It `soundsOpen` where it has no mark, and its words leave the matter open. */
type Line = Statement & { readonly soundsOpen?: boolean };

const isOpen = ({ text, soundsOpen = false }: Line) => (soundsOpen || isMarkedOpen(text)) && !nothingOpen.test(text);

const isBeside = ({ source: a }: Statement, { source: b }: Statement) => a.file === b.file && a.line === b.line;

/** Several sentences of one bullet may sound open. They are one point, which its mark or its last sentence carries. */
function withSounds(statements: readonly Statement[]): Line[] {
  return statements.map((line, index) => {
    if (isMarkedOpen(line.text) || !isOpenInDraft(line.text)) return line;
    const beside = (some: readonly Statement[]) => some.filter((other) => isBeside(other, line));
    const isCarried =
      beside(statements.slice(Math.max(0, index - 3), index)).some(({ text }) => isMarkedOpen(text)) ||
      beside(statements.slice(index + 1, index + 4)).some(({ text }) => isOpenInDraft(text));
    return { ...line, soundsOpen: !isCarried };
  });
}

const pointsBack =
  /^(?:neither|both have a (?:case|point)|(?:both|the two) (?:positions|views|papers|proposals|sides)|the (?:thread|discussion|meeting))\b|^(?:they|it|this|that) (?:is|are|was|has|have)\b|\b(?:on|over|about|decided?|settled?|agreed?) (?:this|that|it)(?: one)?(?=[.,;]|$| (?:and|but|yet|with|for now)\b)/i;

const leansBack = /^(?:which should|whether (?:it|that|they|this)|how much \w+ is|that|these|those)\b/i;

const isOnlyMark = ({ text }: Statement) =>
  /^(?:\[[^\]:?]{1,30}\]|#[\w-]+)\.?$/.test(text) ||
  contentWords(announces.exec(text)?.[1] ?? withoutMarks(text)).length === 0;

/** A mark may stand after the sentences that it is about: "Daily or hourly? Probably hourly. TBD". */
function leadUpTo(lines: readonly Line[], index: number): string[] {
  const [line, before] = [lines[index], lines[index - 1]];
  if (
    !line ||
    !before ||
    isOpen(before) ||
    before.source.file !== line.source.file ||
    line.source.line - before.source.line > 1
  )
    return [];
  const isBare = isOnlyMark(line) || line.text.search(leans) === 0;
  const answers = before.text.endsWith('?') && !line.text.includes('?') && before.source.line === line.source.line;
  const refersBack = pointsBack.test(line.text) && isOpen(line);
  const continues =
    isBeside(before, line) && (line.soundsOpen || leansBack.test(line.text) || isOpenInDraft(before.text));
  return isBare || answers || refersBack || continues ? [...leadUpTo(lines, index - 1), before.text] : [];
}

/** A question that the author put to themselves, with no answer after it and no mark that will take it up. */
function isUnanswered(line: Statement, lines: readonly Statement[], index: number): boolean {
  const { text, sections } = line;
  if (!text.endsWith('?')) return false;
  const following = lines.slice(index + 1, index + 3);
  const [next] = following;
  // A form's own questions are put to its user.
  const isPrompt =
    /\byour?\b/i.test(text) ||
    lines
      .slice(Math.max(0, index - 6), index)
      .some((before) => String(before.sections) === String(sections) && introducesPrompts.test(before.text));
  const sameLine = following.filter((other) => isBeside(other, line));
  return (
    /^(?:(?:q\d*|query|question): |(?:do|does|is|are|can|may|should|will|must|who|what|which|when|how)\b|[^"“]*\sor\s)[^"“]*\?$/i.test(
      text,
    ) &&
    !/faq|survey|questions (?:asked|to ask)|prompts|copy/i.test(sections.at(-1) ?? '') &&
    !isPrompt &&
    !sameLine.some(isOpen) &&
    !/^(?:A:|answer|yes\b|no\b|→)/i.test(next?.text ?? '') &&
    (sameLine.length === 0 || defers.test(next?.text ?? '') || next?.text.search(leans) === 0)
  );
}

/** A mark may give the background or a bare subject first, and its question or alternatives after. */
const goesOnTo = (marked: Statement | undefined, next: Statement) =>
  marked !== undefined &&
  isBeside(marked, next) &&
  isOpen(marked) &&
  (!marked.text.includes('?') || isOnlyMark(marked)) &&
  !isOpen(next) &&
  (/\?[\])]?$/.test(next.text) ||
    ((contentWords(marked.text).length <= 3 || /, or /.test(next.text)) && !leans.test(next.text)));

function ownPoints({ title, assertions, statements }: Feature): OpenPoint[] {
  const asserted = assertions.flatMap(({ text, source }) => (source ? [{ text, source, sections: [] }] : []));
  const lines: Line[] = [...asserted, ...withSounds(statements)];
  return lines.flatMap((line, index): OpenPoint[] => {
    const next = lines[index + 1];
    const isTakenUp = next && isOpen(next) && leadUpTo(lines, index + 1).length > 0;
    const listed =
      isListedAsOpen(line) && (line.text.endsWith('?') || lines[index - 1]?.source.line !== line.source.line);
    const before = lines[index - 1];
    const isRemark =
      isOnlyMark(line) || (before?.text.endsWith('?') && !line.text.includes('?') && !announces.test(line.text));
    const marksAgain = before && isOpen(before) && isBeside(before, line) && isRemark;
    if (isTakenUp || marksAgain || goesOnTo(before, line)) return [];
    // A title may be the question that the feature answers.
    if (!isOpen(line) && !listed && (line.text === title || !isUnanswered(line, lines, index))) return [];
    const follows = next?.source.file === line.source.file && next.source.line - line.source.line <= 1;
    return [
      {
        ...line,
        text: [...leadUpTo(lines, index), line.text, ...(next && goesOnTo(line, next) ? [next.text] : [])].join(' '),
        basis: 'spec',
        next: follows && next.text.search(leans) <= 8 ? next : undefined,
      },
    ];
  });
}

const wordsOf = onceFor(({ title, assertions, statements }: Feature) =>
  stemsOf([title, ...[...assertions, ...statements].map(({ text }) => text)].join(' ')),
);

/** The features that a line of context is about: those that it names, or else the one whose words it shares most. */
function ownersOf(line: Statement, { mission: { features }, titled }: Project): Feature[] {
  const keys = featureReferences(`${line.label ?? ''} ${line.text}`).map(({ id }) => featureKey(id));
  const named = features.filter(({ id }) => keys.includes(featureKey(id)));
  if (named.length > 0) return named;
  const [label, all] = [stemsOf(line.label ?? ''), stemsOf(`${line.label ?? ''} ${line.text}`)];
  const scores = new Map<Feature, number>();
  for (const word of all) {
    const holders = features.filter((feature) => wordsOf(feature).has(word));
    for (const feature of holders) {
      const emphasis = (label.has(word) ? 3 : 1) * (titled.get(word)?.includes(feature) ? 2 : 1);
      scores.set(feature, (scores.get(feature) ?? 0) + emphasis / Math.sqrt(holders.length));
    }
  }
  return [...scores]
    .sort((a, b) => b[1] - a[1])
    .slice(0, 1)
    .map(([feature]) => feature);
}

const knownOwnersOf = onceFor(ownersOf);

/** What the feature's own lines, and lines of context about it, mark as unsettled. */
export function openPointsOf(feature: Feature, project: Project): OpenPoint[] {
  const own = ownPoints(feature);
  const points: OpenPoint[] = [...own];
  for (const line of project.open) {
    const isOurs = (isOpen(line) || isListedAsOpen(line)) && knownOwnersOf(line, project).includes(feature);
    if (isOurs && !points.some((point) => repeats(line, point, own.includes(point))))
      points.push({ ...line, basis: 'convention' });
  }
  return points;
}

const everyOpenMark = new RegExp(openWords, 'gi');

const matterStems = ({ label = '', text }: Statement) =>
  stemsOf(`${label} ${text}`.replace(everyOpenMark, '').replace(/\bF\d+\w?/g, ''));

/** Plans and notes list again, in a few words, what is open elsewhere. Two points of one file are never the same. */
function repeats(line: Statement, point: Statement, isOwn: boolean): boolean {
  if (!isOwn && line.source.file === point.source.file) return false;
  const [words, others] = [matterStems(line), matterStems(point)];
  const isPointer = /\bsee\b/i.test(point.text) || Math.min(words.size, others.size) <= 3;
  return shareCount(words, others) >= (isPointer ? 1 : 2);
}

/** The open matter in the author's words, less the mark where the mark only announces it. */
function matterOf({ text, label }: OpenPoint): string {
  const announced = announces.exec(text);
  // A bracket that closes the mark goes, and one that the matter opened stays.
  const asked = announced?.[1]?.replace(/(?<![[(][^\])]{0,300})[\])]\.?$/, '');
  const lead = text.slice(0, announced?.index).replace(/[\s([—–:;,-]{1,6}$/, '');
  const words =
    asked && !/^see\b/i.test(asked)
      ? [lead && asSentence(lead), asked].filter(Boolean).join(' ')
      : withoutMarks(text) || text;
  const whole = withoutFullStop(label ? `${label}: ${words}` : words);
  // In a long line the subject comes first and the open matter last.
  return whole.length > 320 ? `${clip(whole, 90)} ${whole.slice(-170).replace(/^.*?[.;] (?=.{40})|^\S* /, '')}` : whole;
}

const ways: readonly Option[] = [
  {
    id: 'isolate',
    text: 'Keep the choice in one place, and name it in the handoff as still open. Until it is made, do what the draft gives for the meantime, or else take the most cautious way that can be changed later: one that puts nobody at risk, grants no extra access, takes no irreversible step by itself and commits to no vendor.',
    consequence: 'Work goes on, and the choice stays cheap to make.',
  },
  {
    id: 'omit',
    text: 'Build the rest, and leave this part out for a later feature.',
    consequence: 'No guess, and the feature is incomplete.',
  },
  {
    id: 'worker',
    text: 'The worker chooses, builds it fully and records why.',
    consequence: 'Fastest, and you may not like the choice.',
  },
  {
    id: 'wait',
    text: 'Build nothing until it is decided, and report the feature as blocked.',
    consequence: 'No waste, and what depends on it waits.',
  },
];

/** Which way the author leans, and the line that shows it. */
function leaningOf(point: OpenPoint): { words: string; line: Statement } | undefined {
  for (const line of [point, point.next]) {
    const found = line && isEnglish(line.text) ? leans.exec(line.text) : undefined;
    const negated = /\b(?:not?|never)\b/i.test(
      line?.text.slice(Math.max(0, (found?.index ?? 0) - 8), (found?.index ?? 0) + 16) ?? '',
    );
    if (line && found?.[1] && !negated && !/\s(?:or|vs)\b/.test(found[1]) && !isMarkedOpen(found[1])) {
      return { words: found[1].trim(), line };
    }
  }
  // "Hard delete (confirm in clarification)" proposes an answer and asks only for a yes.
  const proposed = /^(.{8,}?)[\s,;(—–-]{1,3}(?:to be confirmed|confirm (?:in|during|at) clarification)\)?\.?$/i.exec(
    point.text,
  )?.[1];
  return proposed &&
    !/\s(?:or|vs|whether|which|what|how|may|might|could|perhaps|maybe|possibly)\b|\?|:$/i.test(` ${proposed}`) &&
    (hasQuantity(proposed) || !namesChoice.test(proposed))
    ? { words: proposed, line: point }
    : undefined;
}

function questionFor(point: OpenPoint): Question {
  const matter = matterOf(point);
  const leaning = leaningOf(point);
  const alternatives = alternativesIn(point.text.replace(leans, ''));
  const fits = alternatives.filter((text) => leaning && shareCount(stemsOf(text), stemsOf(leaning.words)) > 0);
  const leant = fits.length === 1 ? fits[0] : leaning?.words;
  const named = leant && !alternatives.includes(leant) ? [...alternatives.slice(0, 2), leant] : alternatives;
  const offered = named.map((text) => ({
    id: `as-${fingerprint(text)}`,
    text: asSentence(capitalised(text)),
    consequence: 'Settles it in the words of the source.',
  }));
  const star = offered[named.indexOf(leant ?? '')]?.id;
  return {
    key: `open:${fingerprint(matter.toLowerCase())}`,
    topic: 'open-point',
    title: `Open: ${clip(matter.replace(/^\W*open\]?:? /i, ''), 60)}`,
    label: `Open point ("${matter}")`,
    prompt: matter.endsWith('?') ? capitalised(matter) : `How is this settled: "${matter}"?`,
    options: [...offered, ...ways].slice(0, 4),
    recommended:
      star && leaning
        ? { option: star, basis: point.basis, reason: 'the author leans this way', source: leaning.line.source }
        : null,
    safest: star ?? 'isolate',
    weight: 100,
    origin: 'open-point',
    why: `${point.source.file}:${point.source.line} leaves this open.`,
    marked: point.source,
    shared: point.basis !== 'spec',
  };
}

export const openPoints = (subject: Subject): Question[] =>
  openPointsOf(subject.feature, subject.project).map((point) => withDecision(questionFor(point), subject));
