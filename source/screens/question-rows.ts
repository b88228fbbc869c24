import { letters, type Question } from '../documents/answers.js';
import { type Row, span, wrap } from './rows.js';

const assumed = '★ is a cautious default, with no source to cite.';

function starNote({ recommended }: Question): string {
  if (!recommended) return '(no recommendation — please choose)';
  const { source, basis, reason } = recommended;
  if (source)
    return `★ ${reason}: ${source.file.replace(/^features\/(F\w+)-.*/, 'features/$1…')}:${source.line} "${source.quote}"`;
  return basis === 'default' ? `${assumed} ${reason}` : `★ by milestone: ${reason}`;
}

const leadWidth = '› a ★ '.length;

interface Part {
  readonly lead: string;
  readonly text: string;
  readonly tone?: Row[number]['tone'];
  lines: number;
}

/** The rows in which whichever option is highlighted shows whole, beside one row of all else. */
export function rowsToRead({ options, why }: Question, width: number): number {
  const longest = Math.max(...options.map(({ text }) => wrap(text, width - leadWidth, 40).length));
  return longest + options.length + (why ? 4 : 3);
}

/** A question in at most `height` rows. Room goes first to the highlighted option, then to the reason, then to the rest. */
export function questionRows(
  question: Question,
  highlight: number | undefined,
  ownWords: string | undefined,
  width: number,
  height: number,
): Row[] {
  const { options, recommended, why } = question;
  const part = (lead: string, text: string, tone: Part['tone'], lines: number): Part => ({ lead, text, tone, lines });
  const prompt = part('', question.prompt, 'strong', 1);
  const choices = options.map(({ id, text }, index) => {
    const lead = `${index === highlight ? '›' : ' '} ${letters[index]} ${id === recommended?.option ? '★' : ' '} `;
    return part(lead, text, index === highlight ? 'accent' : undefined, 1);
  });
  const own = part(
    highlight === undefined ? '› you ' : '  you ',
    ownWords ?? '',
    highlight === undefined ? 'accent' : undefined,
    ownWords ? 1 : 0,
  );
  const chosen = choices[highlight ?? -1];
  const consequence = part(' '.repeat(leadWidth), options[highlight ?? -1]?.consequence ?? '', 'quiet', 0);
  const repeatsConsequence =
    recommended?.basis === 'default' && options[highlight ?? -1]?.consequence === recommended.reason;
  const star = part('', repeatsConsequence ? assumed : starNote(question), recommended ? 'quiet' : 'warn', 0);
  const reason = part('', why ? `Why: ${why}` : '', 'quiet', 0);
  const gap = part('', ' ', undefined, 0);
  const parts = [
    prompt,
    reason,
    ...choices.flatMap((choice) => (choice === chosen ? [choice, consequence] : [choice])),
    own,
    gap,
    star,
  ];
  const wanted = new Map(
    parts.map((one) => [one, one === gap ? 1 : wrap(one.text, width - one.lead.length, height).length]),
  );
  const all = Number.POSITIVE_INFINITY;
  const claims: [Part | undefined, number][] = [
    [star, 1],
    [prompt, 2],
    [chosen ?? own, 3],
    [consequence, 1],
    [reason, 1],
    [prompt, 4],
    [chosen ?? own, all],
    [star, 2],
    [reason, 2],
    ...[2, all].flatMap((most) => choices.map((choice): [Part, number] => [choice, most])),
    [gap, 1],
    [reason, all],
    [star, all],
    [consequence, all],
    [prompt, all],
  ];
  for (const [one, most] of claims) {
    const free = height - parts.reduce((sum, { lines }) => sum + lines, 0);
    if (one) one.lines += Math.max(0, Math.min(free, Math.min(most, wanted.get(one) ?? 0) - one.lines));
  }
  return parts.flatMap((one): Row[] =>
    one === gap
      ? Array.from({ length: gap.lines }, () => [])
      : wrap(one.text, width - one.lead.length, one.lines).map((line, index) => [
          span((index === 0 ? one.lead : ' '.repeat(one.lead.length)) + line, one.tone),
        ]),
  );
}

/** The whole question, uncut, for the page that shows everything. */
export const questionLines = (question: Question) => [
  question.prompt,
  ...(question.why ? [`Why: ${question.why}`] : []),
  ...question.options.map(
    ({ id, text, consequence }, index) =>
      `  ${letters[index]} ${id === question.recommended?.option ? '★' : ' '} ${text} — ${consequence}`,
  ),
  starNote(question),
];
