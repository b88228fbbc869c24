import { features, lines } from './examples.js';
import { importSource, tableFrom, unseen, writeTable } from './fit.js';

const { bars, cuesOfDoings, cuesOfWords, cuesOfLine, doings, kindGiven, kinds, sketchOf, sorts, sure, weigherFor } =
  await importSource(
    'documents/feature.js',
    'questions/kinds/kind.js',
    ...['doings', 'feature-cues', 'line-cues', 'sorts', 'table'].map((name) => `weighing/${name}.js`),
  );

const share = (part, whole) => `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;

function reportCalls(title, examples, labels, barOf) {
  const calls = unseen(examples, labels)
    .filter(({ isVariant }) => !isVariant)
    .flatMap((example) =>
      labels.map((label) => ({ made: example.chance(label) >= barOf(label), due: example.labels.includes(label) })),
    );
  const count = (test) => calls.filter(test).length;
  const right = count(({ made, due }) => made && due);
  const [made, due] = [count((call) => call.made), count((call) => call.due)];
  console.log(`${title}: sure calls are right in ${share(right, made)}, and find ${share(right, due)}`);
}

const sketched = features().map((example) => ({ ...example, sketch: sketchOf(example.feature, example.surface) }));
const kindBy = ({ feature, surface }, chance) => kindGiven(feature, surface, chance);

const ofKinds = sketched
  .filter((example) => example.kinds)
  .map((example) => ({ ...example, labels: example.kinds.slice(0, 1), cues: cuesOfWords(example.sketch) }));
const results = unseen(ofKinds, kinds).map((example) => example.kinds.includes(kindBy(example, example.chance)));
console.log(`Kinds: accepted for ${share(results.filter(Boolean).length, results.length)}`);
const kindTable = tableFrom(ofKinds, kinds);
writeTable('kind', kindTable);

const weighKinds = weigherFor(kindTable, kinds);
/** Many plans have no drafts, so a feature with assertions is learnt once more from its title and those alone. */
const undrafted = ({ sketch, ...example }) =>
  sketch.draft.length > 0 && sketch.asserts.length > 1
    ? [{ ...example, isVariant: true, sketch: { ...sketch, draft: [], files: [] } }]
    : [];

const ofDoings = [...sketched, ...sketched.flatMap(undrafted)]
  .filter(({ does }) => does)
  .map((example) => ({
    list: example.list,
    isVariant: example.isVariant,
    labels: example.does,
    cues: cuesOfDoings(example.sketch, kindBy(example, weighKinds(cuesOfWords(example.sketch)))),
  }));
reportCalls('Doings', ofDoings, doings, () => sure);
writeTable('doing', tableFrom(ofDoings, doings));

const ofLines = lines().map(({ list, line, sorts: labels }) => ({ list, labels, cues: cuesOfLine(line) }));
reportCalls('Sorts of line', ofLines, sorts, (sort) => bars[sort][1]);
writeTable('sort', tableFrom(ofLines, sorts));

console.log('Each figure is on lists that its table had not seen. Run npm run build.');
