import { onceFor } from '../documents/memo.js';
import type { Subject } from '../questions/subject.js';
import type { Fact } from './facts.js';
import { isSettled } from './open-marks.js';
import type { Project } from './project.js';
import { affirmed, anyOf, shareCount, stemsOf } from './words.js';

const asksSize = anyOf(
  /^how (?:many|much (?:data|traffic|use|\w+ is there)|large|big|busy)\b/,
  /\b(?:volume|traffic)\b|^what (?:load|size|scale)\b|^(?:expected|peak|largest|biggest)\b|^(?:scale|(?:design |target )?size)\b(?! budget)/,
  /\b(?:an?|per|each) (?:\w+ )?(?:day|week|month|year)(?: at peak)?\?|\b(?:first year|year (?:one|1)|at launch)\?|^\w+ count\?/,
);

/** "How many guests may a member bring?" sets a rule, and "How many strikes lead to a pause?" a threshold. */
const asksRule =
  /\b(?:may|can|must|allowed|leads?|makes?|counts? as|before|after|limit|maximum|attempts|retries|tries|reminders|days|hours|minutes|places|digits)\b|\bis it\?/i;

/** A size is a range or a large number, where a rule is mostly a small and exact one. */
const bulk =
  /\d[\d,.]*k?\s?(?:[–-]|to)\s?\d|\d{3}|\d\s?(?:k|[MGT]B)\b|^[<>]\s?\d|\b(?:hundreds?|thousands?|millions?)\b|^(?:about|around|up to|under) \d\d/i;

const statesSize = anyOf(
  /\b(?:we (?:expect|are sizing for|plan for)|siz(?:ed|ing) for|volumes? (?:is|are)|the (?:data|load) is (?:small|modest)|at (?:the )?peak)\b/,
  /^(?:at )?(?:about|around|roughly) [\d,.]+k? (?:\w+ ){1,6}an? (?:day|week|month|year)\b/,
);

/** Words that say how a size is measured, and not of what. */
const measures =
  stemsOf(`many much large big busy busiest largest biggest typical normal ordinary expected expect volume
  traffic load size scale plan build design allow first year month week day daily monthly launch peak once concurrent
  within season count data active different total handle will sized sizing record anticipated`);

/** What follows "how many", or a figure in a sentence. The words after those say when or where. */
const counts =
  /(?<=^how many |\d[\d,]*k? (?:million |thousand )?)(?:(?!(?:an?|per|in|at|on|to|and|are|is|do|does|will|should)\b)[a-z]+ ?){1,3}/gi;

function thingsIn({ basis, label = '', text }: Fact): Set<string> {
  // "How big is a busy shop?" leaves it to the answer to say what is counted.
  const said =
    basis === 'discovery' && !(/^how (?:big|large) is an? /i.test(label) && text.match(counts)) ? label : text;
  const counted = said.match(counts)?.join(' ') ?? (basis === 'discovery' ? label : '');
  return new Set([...stemsOf(counted)].filter((word) => !measures.has(word)));
}

/** A round figure, a rate or the largest case gives a size. An exact one mostly gives a rule, or tells a story. */
const tellsSize = anyOf(
  /(?:\b(?:about|around|approximately|roughly|some|nearly) |~)(?:\d[\d,.]*\d\d|[\d.]+ ?(?:k|M|million|thousand)) (?:[a-z-]+ )?[a-z]+s\b/,
  /\b\d[\d,]*\d\d (?:[a-z-]+ )?[a-z]+s (?:an?|per|each) (?:day|night|week|month|year|season)\b/,
  /^(?:the |our |on our )?(?:largest|biggest|busiest)\b[^.;]{0,40}\d\d\d/,
);
const tellsOtherThings =
  /\b(?:last (?:year|month|season|summer|winter)|because|never|lost|loses?|missed|wast\w+|wrong\w*|errors?|costs?|by accident|quota|limit\w*|allows?|permits?|seed\w*|fixtures?|samples?|invented|fictitious|tests?|lines of|will build|want|should|hopes|spends?|disputed|com(?:e|es) across|need to come)\b|[£$€]|^(?:it|they|together|the (?:largest|biggest) has)\b/i;

const sizesIn = onceFor(({ rules, sentences, background }: Project) => {
  const chosen = rules.filter(
    ({ basis, label = '' }) => basis === 'discovery' && asksSize.test(label) && !asksRule.test(label),
  );
  const written = sentences.filter(
    ({ basis, label = '', text }) =>
      basis === 'convention' && (/^(?:load|volumes?|scale|sizing)$/i.test(label) || statesSize.test(affirmed(text))),
  );
  const told = [...sentences, ...background].filter(
    (fact) =>
      fact.basis === 'convention' &&
      !written.includes(fact) &&
      tellsSize.test(affirmed(fact.text)) &&
      !tellsOtherThings.test(fact.text) &&
      thingsIn(fact).size > 0,
  );
  return [...chosen, ...written, ...told]
    .filter(({ text }) => bulk.test(text.replace(/\d\d?:\d\d/g, '')) && isSettled(text))
    .map((fact) => ({ fact, things: thingsIn(fact), isAside: told.includes(fact) }));
});

/** "Largest order?" tells of what is in one, which matters only to a feature that is named for it. */
const isOfOne = ({ label = '' }: Fact) => /^(?:largest|biggest) \w+\?/i.test(label);

/** "Photos go on disk. We expect 40 GB a year." gives the size of the photos. */
const isOfItsLead = ({ lead, text }: Fact) => Boolean(lead) && /\d ?[MGT]B\b/.test(text);

/** How many the project expects of what this feature works on: what its title names, or its lines come back to. */
export function sizeOfItsThings({ project, lines, titleStems, kind }: Subject): Fact[] {
  const sizes = sizesIn(project);
  const isAbout = (things: ReadonlySet<string>) =>
    lines.filter((line) => shareCount(things, stemsOf(line.affirmed)) > 0).length > 1;
  return [
    ...sizes.filter(({ things }) => shareCount(things, titleStems) > 0),
    // A size told in passing is for what is named after it, and for the tables that hold it.
    ...sizes.filter(({ fact, things, isAside }) => !isOfOne(fact) && (!isAside || kind === 'data') && isAbout(things)),
  ].map(({ fact }) => fact);
}

/** How many there are of one thing says nothing of a feature that works on others. */
export const isNoOtherSize = ({ source }: Fact, { project, stems, titleStems }: Subject) =>
  sizesIn(project).every(({ fact, things }) => {
    if (fact.source !== source) return true;
    if (things.size === 0) return !isOfItsLead(fact) || shareCount(stemsOf(fact.lead ?? ''), titleStems) > 0;
    return shareCount(things, isOfOne(fact) ? titleStems : stems) * 2 > things.size;
  });

/** The project's whole load, as in "Daily volume?". */
export const sizeOfAll = ({ project }: Subject) =>
  sizesIn(project).flatMap(({ fact, things }) => (things.size === 0 && !isOfItsLead(fact) ? fact : []));
