import { join } from 'node:path';
import { projectIn } from '../eval/missions.js';
import { nameOf } from './asked.js';
import { fixtures, rowsOf } from './examples.js';
import { closeFit, share, tableFrom, unseen, writeTable } from './fit.js';
import { importSource } from './source.js';

/** Every line of a labelled mission that could be a premise. One that the labels do not name is none. */
function plannedLines({ generalLinesIn, saidIn }) {
  const rows = rowsOf('premises', 'missions.tsv').map((row) => row.split('\t'));
  const sortsOf = new Map(rows.map(([list, line, sorts]) => [`${list} ${line}`, sorts.split(' ')]));
  return [...new Set(rows.map(([list]) => list))].flatMap((list) =>
    generalLinesIn(projectIn(join(fixtures, 'missions', list))).map((fact) => ({
      list,
      said: saidIn(fact),
      labels: sortsOf.get(`${list} ${nameOf(fact)}`) ?? [],
    })),
  );
}

const writtenLines = () =>
  rowsOf('premises', 'written.tsv').map((row) => {
    const [sorts, from, label, text] = row.split('\t');
    return { said: { text, label, from }, labels: sorts.split(' ') };
  });

export async function weighPremises() {
  const source = await importSource('weighing/premises.js', 'recommend/laid-down.js');
  const { cuesOfPremise, likelyPremise, sorts } = source;
  const examples = [...plannedLines(source), ...writtenLines()].map((line) => ({
    ...line,
    cues: cuesOfPremise(line.said),
  }));
  writeTable('premise', tableFrom(examples, sorts, closeFit));
  const weighed = unseen(examples, sorts, closeFit);
  const choices = [...new Set(weighed.map(({ list }) => list))].flatMap((name) => {
    const lines = weighed.filter(({ list }) => list === name);
    return sorts.map((sort) => {
      const best = lines.reduce((one, other) => (other.chance(sort) > one.chance(sort) ? other : one));
      const made = best.chance(sort) >= likelyPremise;
      return {
        made,
        right: made && best.labels.includes(sort),
        due: lines.some(({ labels }) => labels.includes(sort)),
      };
    });
  });
  const [right, made, due] = ['right', 'made', 'due'].map((name) => choices.filter((one) => one[name]).length);
  console.log(`Premises: the likeliest line is one in ${share(right, made)}, which finds ${share(right, due)}`);
}
