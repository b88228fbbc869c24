import { type BriefScore, dimensions } from '../rubric/score.js';
import { beside, cut, padded, type Row, span } from './rows.js';

const figure = ({ score, grade }: BriefScore) => `${score} ${grade}`;

export const scoreRow = (now: BriefScore, draft?: BriefScore): Row => [
  span('Brief quality  ', 'quiet'),
  ...(draft && draft.score !== now.score ? [span(`draft ${figure(draft)} → `, 'quiet')] : []),
  span(figure(now), now.score >= 75 ? 'good' : 'strong'),
  ...(draft?.score === now.score ? [span(' as drafted', 'quiet')] : []),
];

export const panelWidth = 33;

/** The five dimensions: one a row, or in two columns where rows are scarce. */
export function dimensionRows({ breakdown }: BriefScore, compact: boolean): Row[] {
  const rows = dimensions.map(({ short, max }, index): Row => {
    const met = breakdown[index]?.met;
    return [span(`${met ? '✓' : '·'} ${padded(short, 11)}${max}`, met ? 'good' : 'quiet')];
  });
  return compact ? beside(rows.slice(0, 3), rows.slice(3), 17) : rows;
}

export const noteRow = (text: string): Row => [span(cut(text, panelWidth), 'quiet')];
