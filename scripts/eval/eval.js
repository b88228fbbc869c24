import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { root } from '../bundling.js';
import { measured, readJson } from './missions.js';
import { askedLines } from './open-lines.js';
import { decideCount, sampleOf, sheetFor } from './sample.js';

const options = {
  labels: { type: 'string', default: join(root, 'fixtures', 'labels') },
  sheet: { type: 'string' },
  seed: { type: 'string', default: '1' },
};
const { values, positionals } = parseArgs({ options, allowPositionals: true });
if (positionals.length === 0) {
  console.error(
    'Usage: npm run eval -- <mission folder>… [--labels <folder>] [--seed <text>] [--sheet <file to write for a judge>]',
  );
  process.exit(2);
}

const missions = positionals.map(measured);
const labelsOf = ({ name }) => readJson(join(values.labels, `${name}.json`));
const judged = readJson(join(values.labels, 'judgements.json'));

const share = (results) =>
  results.length === 0
    ? 'no labels'
    : `${results.filter(Boolean).length}/${results.length} (${((100 * results.filter(Boolean).length) / results.length).toFixed(1)}%)`;

const itemsOf = ({ features }) => features.flatMap(({ items }) => items);

const lineOf = ({ files }, { file, line }) => files.read(file)?.split(/\r\n|[\r\n]/)[line - 1] ?? '';

const words = (text) => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/** A labelled quote may span wrapped lines, so it is matched by its words against the marked line and its neighbours. */
function asks(mission, { marked, prompt }, quote) {
  const near = marked
    ? words([prompt, ...[-1, 0, 1].map((step) => lineOf(mission, { ...marked, line: marked.line + step }))].join(' '))
    : [];
  return words(quote).every((word) => near.includes(word));
}

const openPointsOf = (mission, withMark) =>
  (labelsOf(mission)?.openPoints ?? []).filter(({ marked = true }) => marked === withMark);

const areAsked = (mission, points) =>
  points.map(({ feature: id, quote }) =>
    mission.features
      .find(({ feature }) => feature.id === id)
      ?.items.some(({ question }) => asks(mission, question, quote)),
  );

const rows = {
  'Quotes found on the cited line': (mission) =>
    itemsOf(mission)
      .flatMap(({ question }) => [question.recommended?.source ?? [], question.recommended?.further ?? []].flat())
      .map((source) => source.quote !== '' && lineOf(mission, source).includes(source.quote)),
  'Round A ★ with a citation': (mission) =>
    itemsOf(mission)
      .filter(({ number }) => number <= 10)
      .map(({ question }) => question.recommended?.source),
  'Features with their own set of questions and ★': ({ features }) => {
    const sets = features.map(({ items }) =>
      items
        .map(({ question, star }) => `${question.key}=${star.id}`)
        .sort()
        .join(),
    );
    return sets.map((set) => sets.indexOf(set) === sets.lastIndexOf(set));
  },
  'Kind is an accepted one (labelled)': (mission) => {
    const kinds = labelsOf(mission)?.kinds ?? {};
    return mission.features
      .filter(({ feature }) => kinds[feature.id])
      .map(({ feature, kind }) => kinds[feature.id].includes(kind));
  },
  'Marked open points that are asked (labelled)': (mission) => areAsked(mission, openPointsOf(mission, true)),
  'Open points in plain words that are asked (labelled)': (mission) => areAsked(mission, openPointsOf(mission, false)),
  [`Marked open points in the first ${decideCount} of decide`]: (mission) =>
    openPointsOf(mission, true).map(({ quote }) =>
      mission.agenda.slice(0, decideCount).some(({ question }) => asks(mission, question, quote)),
    ),
  [`Costly unknowns in the first ${decideCount} of decide (judged)`]: ({ name, agenda }) =>
    (judged?.unknowns?.[name] ?? []).map((ids) => agenda.slice(0, decideCount).some(({ id }) => ids.includes(id))),
};

for (const [title, resultsOf] of Object.entries(rows)) {
  const each = missions.map(resultsOf);
  console.log(`${title}: ${share(each.flat())}`);
  if (missions.length > 1)
    for (const [index, { name }] of missions.entries()) console.log(`    ${name}: ${share(each[index])}`);
}

for (const [sort, results] of Object.entries(askedLines(join(values.labels, 'open-lines.tsv'))))
  console.log(`Single lines labelled "${sort}" that are asked as open: ${share(results)}`);

const { answers, costlyShare } = sampleOf(missions, values.seed);
const verdicts = answers.flatMap(({ id, costly }) =>
  judged?.answers?.[id] ? [{ ...judged.answers[id], costly }] : [],
);
console.log(`Sampled answers with a judgement of their present wording: ${verdicts.length}/${answers.length}`);
if (verdicts.length > 0) {
  const settling = (costly) => {
    const group = verdicts.filter((verdict) => verdict.costly === costly);
    return group.filter(({ settles }) => settles).length / Math.max(1, group.length);
  };
  const perFeature = 20 * (costlyShare * settling(true) + (1 - costlyShare) * settling(false));
  console.log(`★ that applies and is safe to build (judged): ${share(verdicts.map(({ safe }) => safe))}`);
  console.log(
    `★ that contradicts an assertion or the stack (judged): ${share(verdicts.map(({ contradicts }) => contradicts))}`,
  );
  console.log(`Answers a feature that settle something left open (judged): ${perFeature.toFixed(1)} of 20`);
}

if (values.sheet)
  writeFileSync(values.sheet, `${JSON.stringify(sheetFor(missions, values.seed, labelsOf), null, 1)}\n`);
