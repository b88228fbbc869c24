import { type Feature, type Kind, kinds } from '../../documents/feature.js';
import { type Surface, surfaces } from '../../recommend/surface.js';
import { affirmed } from '../../recommend/words.js';
import { scopeOf } from '../scope-lines.js';
import { answersNobody, buildsProduct, drawsNothing, drawsSomething, outlineOf, storesNothing } from './ruled-out.js';
import { declaresCommand, signs, writes } from './signs.js';

/** Something reaches people without their asking. */
const unprompted =
  /\b(?:is|are) (?:emailed|texted|notified|reminded|alerted|warned)\b|\b(?:receives?|gets?) (?:an?|one) (?:\w+ )?(?:email|text|reminder|alert|digest)\b|\b(?:each|every) (?:night|morning|day|week|month)\b/i;

/** An assertion about the repository rather than the product. */
const aboutTooling =
  /\bCI\b|\b(?:pull|merge) requests?\b|\b(?:clean|fresh) (?:checkout|clone)\b|\blint(?:er|ing)?\b|\b(?:every|each) push\b(?! notif| message)/i;

const aboutViews =
  /\bcan (?:view|see|browse)\b|\bshows?\b|\bsees\b|^the \w+ (?:lists|displays)\b|\bby colou?r alone|\bpx wide/i;

/** People keep records up to date, which is more than a place to store them. */
const upkeep =
  /^(?:[\w ]{0,24} (?:maintains?|manages?) |(?:[\w ]{0,24} )?(?:add|create)s?(?:,| and) (?:edit|rename|update)s?\b)/i;

const shareOf = <Item>(items: readonly Item[], test: (item: Item) => boolean) =>
  items.length === 0 ? -1 : items.filter(test).length / items.length;

/** For each kind, the signs for and against it. `chance` is what the word weights alone make of a kind. */
export function signsOfKinds(feature: Feature, surface: Surface, chance: (kind: Kind) => number) {
  const outline = outlineOf(feature, surface);
  const { title, draft, paths } = outline;
  const said = scopeOf(feature).slice(0, 12);
  const [first = '', ...rest] = said.map(({ text }) => affirmed(text));
  const others = rest.join('. ');
  const asserted = feature.assertions.map(({ text }) => text);
  const named = kinds.map((kind) => {
    const { names, hints, ending, declares, paths: where } = signs[kind];
    const strength = (text: string) => (names.test(text) ? 2 : Number(hints.test(text)));
    const declaredAt = said.slice(0, 4).findIndex(({ text }) => declares?.test(text));
    return {
      chance: chance(kind),
      inTitle: strength(title) + Number(Boolean(ending?.test(title))),
      inOpening: strength(first.slice(0, 60)),
      inDraft: strength(others),
      declared: declaredAt === 0 ? 2 : Number(declaredAt > 0),
      files: shareOf(paths, (path) => where.test(path)),
      firstFile: Number(where.test(paths[0] ?? '')),
    };
  });
  const ruledOut: Record<Kind, boolean> = {
    endpoint: answersNobody(outline),
    data: storesNothing(outline),
    ui: drawsNothing(outline),
    job: false,
    // What lets a person do something has a way in.
    library: said.length === 0 && asserted.some((text) => /^an? \w+ can (?!be\b)/i.test(text)) && surface !== 'library',
    chore: buildsProduct(outline),
  };
  const whole = {
    surface: surfaces.indexOf(surface),
    lines: said.length,
    paths: paths.length,
    onlyTests: Number(feature.paths.length > 0 && paths.length === 0),
    views: shareOf(asserted, (text) => aboutViews.test(text)),
    tooling: shareOf(asserted, (text) => aboutTooling.test(text)),
    grants: shareOf(asserted, (text) => /\bcan\b/.test(text)),
    unprompted: shareOf(asserted, (text) => unprompted.test(text)),
    draws: Number(drawsSomething.test(`${title}. ${draft}`)),
    writes: Number(writes.test(title) || /^[A-Z]?[a-z]+ an? [a-z]/.test(title)),
    answers: Number(/\b(?:GET|POST|PUT|PATCH|DELETE) \//.test(draft) || upkeep.test(first)),
    signature: Number(/^`?[\w.]+\([^)]*\)/.test(first)),
    gives: Number(/\b(?:returns?|resolves to|hands? back|pure)\b/i.test(draft)),
    commands: Number(declaresCommand.test(first) || /^`[a-z-]+ [a-z]/.test(title)),
  };
  return kinds.map((kind, index) => {
    const own = named[index];
    const rivals = named.filter((other) => other !== own);
    const rival = (sign: keyof (typeof named)[number]) => Math.max(...rivals.map((other) => other[sign]));
    return {
      kind: index,
      ...own,
      lead: chance(kind) - rival('chance'),
      rivalTitle: rival('inTitle'),
      rivalDeclared: rival('declared'),
      rivalFiles: rival('files'),
      ruledOut: Number(ruledOut[kind]),
      ...whole,
    };
  });
}
