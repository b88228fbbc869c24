import { basename, join } from 'node:path';
import { projectIn, readJson } from '../eval/missions.js';
import { features, fixtures, namesIn, rowsOf, lines as sortedLines } from './examples.js';
import { closeFit, share, tableFrom, unseen, writeTable } from './fit.js';
import { importSource } from './source.js';

const writtenLines = () =>
  namesIn('open-lines', '.tsv').flatMap((file) =>
    rowsOf('open-lines', file).map((row) => {
      const [sort, text] = row.split('\t');
      return { list: basename(file, '.tsv'), sort, text };
    }),
  );

/** A line that only its mark, heading or question mark shows to be open may have gone unlabelled, so it is left out. */
function linesIn(list, { isMarkedOpen, isListedAsOpen }) {
  const { mission, sentences } = projectIn(join(fixtures, 'missions', list));
  const { openPoints = [] } = readJson(join(fixtures, 'labels', `${list}.json`));
  const isLabelled = (text) =>
    openPoints.some(({ quote }) => text.includes(quote) || (text.length > 25 && quote.includes(text)));
  const lines = [
    ...mission.features.flatMap(({ assertions, statements }) => [...assertions, ...statements]),
    ...sentences,
  ];
  return lines.flatMap(({ text, sections = [] }) => {
    if (isLabelled(text)) return [{ list, sort: 'planned', text }];
    const isInDoubt = isMarkedOpen(text) || isListedAsOpen({ text, sections }) || text.endsWith('?');
    return isInDoubt ? [] : [{ list, sort: 'ordinary', text }];
  });
}

/** Drafts in the terse, technical manner that the missions have little of. */
const draftLines = ({ isMarkedOpen, hedged }) =>
  [
    ...features().flatMap(({ feature }) => (feature.id ? [] : feature.statements)),
    ...sortedLines().flatMap(({ line }) => (line.from === 'draft' ? line : [])),
  ]
    .filter(({ text }) => !isMarkedOpen(text) && !hedged.test(text))
    .map(({ text }) => ({ sort: 'ordinary', text }));

export async function weighOpenPoints() {
  const source = await importSource('weighing/openness.js', 'recommend/open-marks.js', 'recommend/open-lists.js');
  const examples = [
    ...writtenLines(),
    ...draftLines(source),
    ...namesIn('missions').flatMap((name) => linesIn(name, source)),
  ].map((line) => ({
    ...line,
    labels: line.sort === 'settled' || line.sort === 'ordinary' ? [] : ['open'],
    cues: source.cuesOfOpenness(line.text),
  }));
  writeTable('open', tableFrom(examples, ['open'], closeFit));
  const weighed = unseen(examples, ['open'], closeFit);
  const asked = ['marked', 'plain', 'settled', 'ordinary'].map((sort) => {
    const lines = weighed.filter((line) => line.sort === sort);
    return `${share(lines.filter(({ chance }) => chance('open') >= source.likelyOpen).length, lines.length)} ${sort}`;
  });
  console.log(`Open points, by the table alone: ${asked.join(', ')}`);
}
