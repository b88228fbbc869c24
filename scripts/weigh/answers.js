import { asked } from './asked.js';
import { lines } from './examples.js';
import { tableFrom, withoutEachFifth, writeTable } from './fit.js';
import { importSource } from './source.js';
import { treesFrom, writeTrees } from './trees.js';

/** The topics that each sort of line in `fixtures/lines/` answers. */
const topicsOfSort = {
  means: ['pattern'],
  shape: ['data-shape'],
  state: ['state'],
  result: ['api-contract', 'write-contract'],
  looks: ['rendered-states'],
  failure: ['failure'],
  empty: ['empty'],
  checks: ['validation'],
  scale: ['performance'],
  access: ['access-control'],
  trigger: ['schedule'],
  exports: ['public-api'],
  waiting: ['loading'],
  sizes: ['breakpoints'],
  keeps: ['data-loss'],
};

const worthOf = { sure: 1, doubtful: 0.3, no: 0 };

/** Shown a doubtful line alone, judges accept about six in ten of a project's, and three in ten of a feature's own. */
const acceptanceOf = ({ fact }, verdict) => (verdict === 'doubtful' && fact.basis !== 'spec' ? 0.6 : worthOf[verdict]);

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

const factsIn = (lines) => [...lines.values()].map(({ fact }) => fact);

const pushTo = (map, key, value) => (map.get(key) ?? map.set(key, []).get(key)).push(value);

/** Each line of the labelled missions, with whether it answers a topic for any feature, and a question for what share of them. */
function lineExamples(questions, { columnOf, cuesOfFact, quotableIn, topicOf, topics, widestOn }) {
  const byFact = new Map();
  for (const { list, subject, rule, verdictOn } of questions)
    for (const fact of [...subject.claims, ...factsIn(quotableIn(subject.project))]) {
      if (!byFact.has(fact)) byFact.set(fact, { list, cues: cuesOfFact(fact, subject.kind), worths: new Map() });
      const topic = topicOf(rule.key);
      const columns = [topic, ...[widestOn(topic), rule.key].map(columnOf)];
      for (const column of columns) pushTo(byFact.get(fact).worths, column, worthOf[verdictOn(fact)]);
    }
  return [...byFact.values()].map(({ list, cues, worths }) => {
    const targets = [...worths].map(([column, each]) => [
      column,
      topics.includes(column) ? Math.max(...each) : mean(each),
    ]);
    return { list, cues, targets: Object.fromEntries(targets) };
  });
}

/** Lines of other plans, which widen the vocabulary. */
const sortedExamples = ({ cuesOfLine }) =>
  lines().map(({ line, sorts }) => ({
    cues: cuesOfLine(line),
    targets: Object.fromEntries(
      Object.entries(topicsOfSort).flatMap(([sort, topics]) =>
        topics.map((topic) => [topic, Number(sorts.includes(sort))]),
      ),
    ),
  }));

const [fewestAsked, treeCount] = [5, 80];

function ratesOf(questions, { proposalsFor, quotableIn, topicOf, widestOn }) {
  const byKey = new Map();
  for (const question of questions)
    for (const key of [question.rule.key, widestOn(topicOf(question.rule.key))]) pushTo(byKey, key, question);
  const sides = [({ claims }) => claims, ({ project }) => factsIn(quotableIn(project))];
  const rate = (each, side) =>
    mean(each.map(({ subject, verdictOn }) => Number(side(subject).some((fact) => verdictOn(fact) === 'sure'))));
  const hitRate = (each) => {
    const verdicts = each.flatMap(({ rule, subject, verdictOn }) =>
      proposalsFor(rule, subject).flatMap(({ fact }) => (fact.basis === 'convention' ? verdictOn(fact) : [])),
    );
    // A few lucky picks do not make a wording sure.
    return verdicts.filter((verdict) => verdict === 'sure').length / (verdicts.length + fewestAsked);
  };
  const twentieths = (share) => Math.round(20 * share) / 20;
  const rates = [...byKey]
    .filter(([, each]) => each.length >= fewestAsked)
    .map(([key, each]) => [key, [...sides.map((side) => rate(each, side)), hitRate(each)].map(twentieths)]);
  return Object.fromEntries(rates.sort());
}

function report(questions, treesWithout, { chanceBy, surest }) {
  const quoted = questions.map(({ list, rule, candidates }) =>
    surest(
      rule,
      candidates.map((one) => ({ ...one, chance: chanceBy(treesWithout(list), one.signs) })),
    ),
  );
  const count = (verdict) => quoted.flat().filter((one) => one.verdict === verdict).length;
  const [cited, answerable] = [quoted, questions.map(({ candidates }) => candidates)].map(
    (each) => each.filter((some) => some.some(({ verdict }) => verdict === 'sure')).length,
  );
  console.log(
    `Quotes: ${count('sure')} answer, ${count('doubtful')} are doubtful and ${count('no')} do not. They answer ${cited} of the ${answerable} questions that can be, out of ${questions.length}`,
  );
}

/** Fits the table of topics, and then the trees to what that table makes of missions that it has not seen. */
export async function weighAnswers() {
  const source = await importSource(
    'documents/mission.js',
    ...['done', 'round-a/round-a', 'rule', 'subject'].map((name) => `questions/${name}.js`),
    ...['candidates', 'project', 'proposals', 'quotable', 'quoting'].map((name) => `recommend/${name}.js`),
    ...['line-cues', 'table', 'topics', 'trees'].map((name) => `weighing/${name}.js`),
  );
  const { candidatesFor, columnOf, cuesOfFact, proposalsFor, topicOf, topics, weigherFor } = source;
  const labelled = asked(source).filter(({ rule }) => topics.includes(topicOf(rule.key)));
  const whole = labelled.filter(({ isVariant }) => !isVariant);
  const examples = [...lineExamples(whole, source), ...sortedExamples(source)];
  const rates = ratesOf(whole, source);
  const topicColumns = [...topics, ...Object.keys(rates).map(columnOf)];
  // The table is read at each start, so its many slight weights are left out.
  const topicTable = (some) => tableFrom(some, topicColumns, { leastTenths: 3 });
  writeTable('topic', topicTable(examples));

  const experienceWithout = withoutEachFifth(examples, (others) => {
    const weigh = weigherFor(topicTable(others));
    const known = new Map();
    const chancesOf = ({ fact }, kind) => known.get(fact) ?? known.set(fact, weigh(cuesOfFact(fact, kind))).get(fact);
    return { chancesOf, rates };
  });
  const questions = labelled
    .filter(({ rule }) => rates[rule.key])
    .map(({ list, subject, isVariant, rule, verdictOn }) => ({
      list,
      isVariant,
      rule,
      candidates: candidatesFor(rule, subject, proposalsFor(rule, subject), experienceWithout(list)).map((one) => ({
        ...one,
        verdict: verdictOn(one.line.fact),
      })),
    }));
  const rows = questions.flatMap(({ list, candidates }) =>
    candidates.map(({ signs, line, verdict }) => ({ list, signs, target: acceptanceOf(line, verdict), weight: 1 })),
  );
  writeTrees('answer', rows, treeCount, { rates });
  const treesWithout = withoutEachFifth(rows, (others) => treesFrom(others, treeCount));
  report(
    questions.filter(({ isVariant }) => !isVariant),
    treesWithout,
    source,
  );
}
