import { reachesServer } from '../../../recommend/parts.js';
import { worded } from '../../../recommend/quotable.js';
import { affirmed, shareCount, stemsOf } from '../../../recommend/words.js';
import { works } from '../../fitted/runs.js';
import { about, all, any, does, has, inApp, inLibrary, not, on, type Premise } from '../../rule.js';
import { validatorOf } from '../../vocabulary.js';
import { placesLogic } from '../topics.js';
import { formOfItsSort } from './code.js';
import { builtWith, naming, saying, toolFor, toolsOf, where } from './finding.js';

const servesWorkshop = /\b(?:tests?|testing|lint\w*|\w+lint|benchmarks?|coverage)\b/i;

/** A package whose purpose, or a rule whose label, is what the feature's title names. */
export const ownMeans: readonly Premise[] = [
  {
    also: (subject) =>
      toolsOf(subject)
        .filter(
          ({ from, fact }) =>
            from === 'library' &&
            !servesWorkshop.test(fact.text) &&
            shareCount(stemsOf(affirmed(fact.text)), subject.titleStems) > 1 &&
            !(/\bpdf/i.test(fact.text) && !/\bpdf/i.test(subject.text)),
        )
        .map(worded),
  },
  {
    also: ({ rules, titleStems }) =>
      rules.filter(
        ({ basis, label = '', text }) =>
          basis === 'convention' &&
          shareCount(stemsOf(label), titleStems) > 0 &&
          placesLogic.test(text) &&
          !text.includes('. '),
      ),
  },
];

const readsTime = any(
  does('timer'),
  does('lapse'),
  about(/\b(?:now|today|current (?:time|date)|(?<!tokens?\b[^.;]{0,60})expir\w+|overdue|older than)\b/i),
);

const givenClock = where(
  readsTime,
  saying(
    /\b(?:takes?|is (?:handed|given)|receives?|comes? from|obtained from|through) (?:an?|the) (?:injected )?`?clock\b/i,
    /\b(?:clock|current (?:time|date)|run date)\b[^.;]{0,20}\b(?:is passed in|is injected|as an argument|as a parameter)\b|["“]now["”] takes it\b/,
  ),
);

export const runner: readonly Premise[] = [
  ...ownMeans,
  where(all(has('background'), not(on('mobile', 'cli'))), {
    also: toolFor(
      /^(?:background(?: work| jobs| tasks)?|jobs|queues?|orchestration)$|\bfor (?:background|queued|scheduled|recurring|periodic|timed)\b|\b(?:queued|background) and (?:scheduled|periodic|recurring)\b|\bscheduled by\b|\borchestrates\b/i,
    ),
  }),
  where(all(has('background'), does('timer'), not(on('mobile', 'cli'))), {
    asked: /^(?:which |what )?(?:scheduler|orchestrat(?:or|ion))\?/i,
    also: toolFor(
      /^(?:scheduling|scheduler|(?:scheduled|timed) (?:work|jobs|tasks))$|^scheduling is\b|\bruns scheduled work\b/i,
    ),
  }),
  where(all(has('background'), on('web', 'service', 'pipeline')), builtWith('jobs', 'It runs on {product}.')),
  where(all(has('background'), does('timer'), not(on('mobile'))), builtWith('timers', 'Scheduler: {product}.')),
  where(
    all(has('background'), inApp, not(works.planning)),
    builtWith('phoneJobs', 'What it does in the background runs on {product}.'),
  ),
  givenClock,
];

export const framework: readonly Premise[] = [
  ...ownMeans,
  where(not(has('remote')), { also: toolFor(/^(?:api|(?:web |http )?framework|server|back-?end)$/i) }),
  where(on('web', 'service'), builtWith('framework', 'It is built on {product}.')),
  where(
    all(on('mobile'), ({ feature }) => reachesServer(feature)),
    builtWith('framework', 'Its server side is built on {product}.'),
  ),
];

export const commandKit: readonly Premise[] = [
  ...ownMeans,
  builtWith('commands', 'Its arguments are parsed with {product}.'),
];

export const validator = naming(validatorOf, 'Its input is checked with {product}.');

export const plainCode: readonly Premise[] = [
  formOfItsSort,
  ...ownMeans,
  givenClock,
  where(
    inLibrary,
    saying(
      /^(?:everything is |all functions are )?pure and synchronous\b|^(?:pure|plain) functions(?: only|,? (?:and )?no classes)\b/i,
    ),
  ),
  where(inLibrary, {
    asked:
      /^(?:(?:what )?(?:shape|style) of (?:the )?api|api (?:shape|style)|(?:functions|classes) or (?:functions|classes|objects))\?/i,
  }),
  where(inLibrary, {
    ...saying(
      /\b(?:no|zero) (?:(?:third-party|required|external) )?run[ -]?time dependencies\b|^(?:the )?standard library only\b|\bnothing (?:but|outside) the standard library\b/i,
    ),
  }),
  where(inLibrary, {
    lead: 'It adds no dependency beyond what the project allows:',
    asked: /^(?:any |are )?(?:run[ -]?time |third-party )dependencies(?: allowed)?\?/i,
    needs: /\b(?:no|none|zero|nothing|standard library)\b/i,
  }),
  where(inLibrary, {
    lead: 'Dependencies:',
    label: /^run[ -]?time(?: dependencies)?$/i,
    stack: /^run[ -]?time(?: dependencies)?$/i,
    needs: /^(?:none\b|(?:the )?standard library only)/i,
  }),
];
