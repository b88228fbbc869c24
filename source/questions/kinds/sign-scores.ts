import { type Feature, type Kind, kinds } from '../../documents/feature.js';
import type { Surface } from '../../recommend/surface.js';
import { affirmed } from '../../recommend/words.js';
import { scopeOf } from '../scope-lines.js';
import { answersNobody, buildsProduct, drawsNothing, outlineOf, storesNothing } from './ruled-out.js';
import { declaresCommand, signs, writes } from './signs.js';

const byProject: Record<Surface, Kind> = {
  web: 'endpoint',
  mobile: 'endpoint',
  service: 'endpoint',
  cli: 'endpoint',
  pipeline: 'job',
  library: 'library',
};

/** Something reaches people without their asking. */
const unprompted =
  /\b(?:is|are) (?:emailed|texted|notified|reminded|alerted|warned)\b|\b(?:receives?|gets?) (?:an?|one) (?:\w+ )?(?:email|text|reminder|alert|digest)\b|\b(?:each|every) (?:night|morning|day|week|month)\b/i;

/** An assertion about the repository rather than the product. */
const aboutTooling =
  /\bCI\b|\b(?:pull|merge) requests?\b|\b(?:clean|fresh) (?:checkout|clone)\b|\blint(?:er|ing)?\b|\b(?:every|each) push\b(?! notif| message)/i;

/** People keep records up to date, which is more than a place to store them. */
const upkeep =
  /^(?:[\w ]{0,24} (?:maintains?|manages?) |(?:[\w ]{0,24} )?(?:add|create)s?(?:,| and) (?:edit|rename|update)s?\b)/i;

/** How plainly a feature's title, draft and files name each kind. */
export function signScores(feature: Feature, surface: Surface): number[] {
  const outline = outlineOf(feature, surface);
  const { title, paths } = outline;
  const said = scopeOf(feature).slice(0, 12);
  const [first = '', ...rest] = said.map(({ text }) => affirmed(text));
  const others = rest.join('. ');
  const views = feature.assertions.filter(({ text }) =>
    /\bcan (?:view|see|browse)\b|\bshows?\b|\bsees\b|^the \w+ (?:lists|displays)\b|\bby colou?r alone|\bpx wide/i.test(
      text,
    ),
  ).length;
  const definesRoute =
    surface !== 'pipeline' &&
    /\b(?:GET|POST|PUT|PATCH|DELETE) \//.test(`${first}. ${others}`) &&
    !signs.ui.names.test(title);
  const tooling = feature.assertions.filter(({ text }) => aboutTooling.test(text)).length;
  const isTooling = tooling > 0 && 2 * tooling >= feature.assertions.length && feature.dependsOn.length === 0;
  // A line in the plan of an app is something that people use, unless it says otherwise.
  const isForPeople =
    (said.length === 0 || (paths.length === 0 && /^\w+ an? /.test(title) && writes.test(title))) &&
    (surface === 'web' || surface === 'mobile') &&
    !signs.library.names.test(title) &&
    !signs.library.hints.test(title);
  const startsWithSchema =
    signs.data.paths.test(paths[0] ?? '') &&
    !paths.some((path) => (['ui', 'endpoint', 'job'] as const).some((kind) => signs[kind].paths.test(path)));
  // A slice through every layer often lists its tables first.
  const hasOtherLayers =
    feature.assertions.some(({ text }) => /^an? \w+ can (?:attach|upload)\b/i.test(text)) ||
    (!signs.data.names.test(title) &&
      (paths.some((path) => (['ui', 'endpoint', 'job'] as const).some((kind) => signs[kind].paths.test(path))) ||
        upkeep.test(first) ||
        /\b(?:page|screen|form|editor|button|scheduled|(?:daily|nightly|monthly) (?:task|job|run))s?\b/i.test(others)));
  const isAllTests = feature.paths.length > 0 && paths.length === 0 && /\btests?\b/i.test(title);
  const score = (kind: Kind) => {
    // In a program without screens, to list or to show is to print.
    if (
      kind === 'ui' &&
      (surface === 'cli' || surface === 'service' || (surface === 'pipeline' && paths.length > 0)) &&
      !signs.ui.names.test(title) &&
      !paths.some((path) => signs.ui.paths.test(path))
    )
      return -4;
    const { names, hints, declares, paths: where } = signs[kind];
    const inText = (text: string, named: number, hinted: number) =>
      names.test(text) ? named : hints.test(text) ? hinted : 0;
    const declaredAt =
      kind !== 'chore' && kind !== 'job' && signs.chore.names.test(title)
        ? -1
        : said.slice(0, 4).findIndex(({ text }) => declares?.test(text));
    const declared = declaredAt < 0 ? 0 : declaredAt > 0 ? 3 : 9;
    const files = paths.length === 0 ? 0 : paths.filter((path) => where.test(path)).length / paths.length;
    const extra = {
      // "Theme toggle scaffold" is a first version of a screen, not the set-up of a project.
      chore:
        names.test(title) &&
        !(/scaffold|skeleton/i.test(title) && signs.ui.names.test(title.split(/scaffold|skeleton/i)[0] ?? ''))
          ? 7
          : isAllTests
            ? 20
            : isTooling
              ? 6
              : -1,
      // Without a store, a table is something that is printed.
      data:
        (surface === 'library' || surface === 'cli') &&
        !/sql|migrat|schema|(?<!--|output )format/i.test(`${title} ${first} ${paths}`)
          ? -4
          : storesNothing(outline)
            ? -8
            : startsWithSchema && !hasOtherLayers
              ? 2.5
              : hasOtherLayers
                ? -8
                : 0,
      ui: drawsNothing(outline)
        ? -8
        : views > 0 && (surface === 'web' || surface === 'mobile')
          ? (2 * views) / feature.assertions.length
          : 0,
      job: /(?<!-app )\bnotification$/i.test(title)
        ? 8
        : !writes.test(title) &&
            feature.assertions.length > 0 &&
            feature.assertions.every(({ text }) => !/\bcan\b/.test(text)) &&
            feature.assertions.some(({ text }) => unprompted.test(text))
          ? 1
          : 0,
      library:
        (surface === 'cli' || surface === 'library') &&
        paths.length > 0 &&
        !paths.some((path) => signs.endpoint.paths.test(path) || signs.ui.paths.test(path))
          ? 2.5
          : isForPeople
            ? -4
            : 0,
      endpoint:
        (answersNobody(outline) ? -8 : 0) +
        ((writes.test(title) || /^[A-Z]?[a-z]+ an? [a-z]/.test(title)) && surface !== 'pipeline' ? 2.2 : 0) +
        (said.length === 0 && /^(?:create|add|update|edit|rename|delete|remove|cancel) an? /i.test(title) ? 3 : 0) +
        (surface !== 'library' && /^`[a-z-]+ [a-z]/.test(title) ? 5 : 0) +
        (definesRoute || upkeep.test(first) ? 3 : 0) +
        (surface !== 'library' && declaresCommand.test(first) ? 5 : 0),
    }[kind];
    return (
      inText(title, 5, 2) +
      inText(first.replace(/\bfrom the [\w'’ ]{1,24} (?:page|screen)/i, '').slice(0, 60), 3, 0.8) +
      inText(others, 0.8, 0.3) +
      files * (kind === 'ui' && files === 1 ? 5 : 3.5) +
      declared +
      (names.test(title) && signs[kind].ending?.test(title) ? 8 : 0) +
      // With only a title to go by, a word that names the kind is the best evidence there is.
      (said.length === 0 && names.test(title) && kind !== 'endpoint' ? 3 : 0) +
      extra +
      (kind === 'chore' && buildsProduct(outline) ? -16 : 0) +
      (byProject[surface] === kind ? 1.5 : 0)
    );
  };
  return kinds.map(score);
}
