import { onceFor } from '../../documents/memo.js';
import { languagesNamed } from '../../recommend/languages.js';
import type { Project } from '../../recommend/project.js';
import { quotableIn, worded } from '../../recommend/quotable.js';
import { inRuntime, isForItsUsers } from '../../recommend/scope.js';
import { sizeOfAll, sizeOfItsThings } from '../../recommend/sizes.js';
import { affirmed, anyOf, shareCount, stemsOf } from '../../recommend/words.js';
import { keepsUploads } from '../activities.js';
import { all, any, does, has, kind, not, on, type Premise, type Trigger } from '../rule.js';
import type { Subject } from '../subject.js';
import { storeOf } from '../vocabulary.js';
import { placesLogic, testing } from './topics.js';

const where = (trigger: Trigger, premise: Premise): Premise => ({ ...premise, when: trigger });

const takesMany = any(does('list'), does('search'), does('totals'), does('import'), does('export'), does('mass'));

export const size: readonly Premise[] = [
  // Code inside an application is handed one case at a time.
  where(any(not(kind('library')), on('cli', 'library', 'pipeline')), { lead: 'Expected size:', also: sizeOfItsThings }),
  where(all(not(kind('library')), any(on('pipeline'), not(does('import'))), takesMany), {
    lead: 'Expected size:',
    also: sizeOfAll,
  }),
];

const inTheStore: Premise = {
  instead: 'Its lasting records live in {store}.',
  also: (subject) => [storeOf(subject)?.fact ?? []].flat(),
};

/** The lines that open an entry of the stack or the libraries. */
const toolsIn = onceFor((project: Project) =>
  [...quotableIn(project).values()].filter(({ from, fact }) => (from === 'stack' || from === 'library') && !fact.lead),
);

const toolsOf = (subject: Subject) => toolsIn(subject.project).filter(({ fact }) => inRuntime(fact, subject));

const toolFor = (purpose: RegExp) => (subject: Subject) =>
  toolsOf(subject)
    .filter(({ fact }) => [fact.label ?? '', fact.text].some((words) => purpose.test(affirmed(words))))
    .map(worded);

/** A front end with an API behind it never sees the store. */
const isServedWhole: Trigger = ({ project, surface }) =>
  surface === 'web' && !project.isStandalone && project.parts.every(({ side }) => side !== 'client');

export const screenState: readonly Premise[] = [
  where(not(has('static')), {
    also: toolFor(/\bfor (?:\w+ )?state\b|^(?:\S+ )?state (?:and|management)\b|\bserver (?:state|data)\b/i),
  }),
  where(
    all(isServedWhole, not(any(has('static'), has('public'), keepsUploads)), any(has('write'), takesMany)),
    inTheStore,
  ),
];

export const progress: readonly Premise[] = [
  {
    body: /^(?:every|each) (?:run|step|stage|task)\b[^.;]{0,40}\b(?:records|writes a (?:row|manifest))\b|\brecord each run\b/i,
  },
];

export const versions: readonly Premise[] = [
  {
    body: /\b(?:versions?|dependencies|tools)\b[^.;]{0,60}\b(?:pinned|locked)\b|\bcommit\w*\b[^.;]{0,20}\block ?files?\b|\block ?files? (?:\w+ )?committed|\bversion catalog/i,
  },
  {
    // The first feature installs the stack, and a later one only what it names.
    also: ({ project, stems, feature }) =>
      project.sentences.filter(({ text, passage, lead }) => {
        const [, product] = /\b([A-Z][\w.]+) [\^~v]?\d/.exec(text) ?? [];
        if (!passage?.inStack || lead || !product) return false;
        return feature.dependsOn.length === 0
          ? languagesNamed(affirmed(text)).length > 0
          : text.startsWith(product) && shareCount(stemsOf(product), stems) > 0;
      }),
  },
];

export const testDepth: readonly Premise[] = [
  {
    ...testing,
    asked:
      /^(?:how (?:much|deep(?:ly)?|thorough(?:ly)?|widely)|what|which|depth of|level of)\b[^?]{0,30}\btest|^test(?:s|ing)?(?: \w+)?\?|^how is it tested|^how do we know (?:that )?it (?:is right|works)/i,
    needs: /\b(?:unit|examples|propert|tables?|table-driven|fuzz)/i,
    body: /^(?!tests are table-driven\.?$).*\btable(?:-driven| tests)\b|\bproperty(?:-based)? tests?\b/i,
    add: 'Whatever of that fits this code is used.',
  },
  where(({ project }) => project.surface === 'library', {
    ...testing,
    label: /^(?:tests?|coverage)$/i,
    body: /^(?:branch )?coverage\b/i,
    needs: /\bat least one\b|\bcoverage\b[^;]*\d|\d[^;]*\bof branches\b/i,
  }),
];

export const operators = [
  where(not(has('access')), {
    lead: 'It is run by:',
    asked:
      /^who (?:will |is going to )?(?:runs?|operates?|uses?) (?:it|this|the (?:tool|pipeline|program|cli))\?|^operators?\?/i,
  }),
];

export const secrets: readonly Premise[] = [
  {
    asked: /^(?:where|how)\b[^?]{0,20}\bsecrets\b|^secrets\?/i,
    body: anyOf(
      /\b(?:secrets|credentials|keys)\b[^.;]{0,60}\b(?:environment|env\b|never committed|(?:secrets?|password) manager|vault|keychain)/,
      /\b(?:no|without(?: \w+)?) (?:credentials|secrets|keys)\b[^.;]{0,40}\b(?:build|tests?)\b|\b(?:tests?|development)\b[^.;]{0,20}\bneeds? no (?:credentials|secrets|keys|accounts)/,
    ),
  },
  { label: /^secrets$/i, needs: /^never\b|\bnever (?:in|committed)\b/i },
];

export const configuration = [
  where(({ feature }) => feature.dependsOn.length === 0, {
    body: /^(?:all )?(?:settings|configuration|secrets)\b[^.;]{0,40}\benvironment\b|^copy `\.env\.example`/i,
  }),
];

export const errorStyle: readonly Premise[] = [
  where(({ project }) => project.surface === 'library', {
    asked:
      /^how (?:are|should|do we report) (?:\w+ )?(?:errors|failures)(?: be)?(?: (?:reported|returned|signalled|surfaced))?\?|^error (?:style|handling)\?/i,
    label: /^errors?$/i,
  }),
  {
    body: /^no panics?\b|\bnever (?:causes? a panic|panics|throws)\b|^(?:throwing is|exceptions are) (?:reserved|kept|only)\b|^errors are wrapped\b|\breturns? errors,? wrapped\b/i,
  },
  where(on('cli'), { label: /^errors?$/i, needs: /\bmessages?\b[^.;]{0,20}\b(?:names?|says?)\b/i }),
];

export const statelessCode: readonly Premise[] = [
  {
    label: /^(?:purity|state|statelessness|global state)$/i,
    needs: /\b(?:no|nothing|never|pure)\b/i,
    except: /`[\w/-]+\/`/,
  },
  {
    body: /\b(?:every function is|all functions are|the (?:library|core) is) (?:pure|stateless)\b|\bno (?:(?:mutable|global|package(?:-level)?|module-level) )+(?:state|caches)\b|\bno state between calls\b|^the (?:library|crate|core) (?:performs|does) no I\/O\b/i,
  },
  where(({ project }) => project.surface === 'library', {
    body: /\bno database,? (?:and )?no state\b|^whatever the \w+ holds is in memory\b/i,
  }),
];

export const stateOfRuns: readonly Premise[] = [
  {
    body: /^(?:there(?: is|['’]s) )?no [^.;]{0,50}\b(?<!package |level |mutable |global )state\b(?! machine| between runs is)|^the only state is\b/i,
  },
  { stack: /^(?:storage|state|persistence)$/i, needs: /^no(?:ne)?\b/i },
];

export const devices: readonly Premise[] = [
  {
    asked:
      /^(?:main|primary|target) (?:devices?|screens?)\b|^(?:screen priority|form factors?|tablet layouts?|mobile)\?/i,
  },
  {
    asked: /^what (?:do|does|will) (?:the )?\w+ (?:carry|use|work on)\?/i,
    needs: /\b(?:phone|tablet|laptop|desktop)s?\b/i,
    holds: isForItsUsers,
  },
  where(on('mobile'), { body: /\bportrait(?: phones)? only\b|\bphones only[.,;]|\bphones and tablets\b/i }),
];

export const screenStates: readonly Premise[] = [
  {
    body: /\b(?:every|each|all)\b[^.;]{0,40}\bloading\b[^.;]{0,12}\bempty\b|^(?:screens|lists|pages) have (?:an? )?loading\b|\bstates? (?:is |are )?modell?ed as\b[^.;]{0,20}\bloading\b/i,
  },
];

export const emptyStates: readonly Premise[] = [
  ...screenStates,
  where(does('list'), { body: /\b(?:lists?)\b[^.;]{0,40}\bempty states?\b|\bempty state for every list\b/i }),
];

export const alerts = [
  where(all(on('pipeline'), not(has('one-off'))), {
    lead: 'Failures are reported:',
    asked:
      /^how (?:are|should) (?:\w+ )?failures (?:be )?(?:reported|announced|noticed)|^where do (?:failures|alerts) go/i,
    needs: /^(?!no\b|none\b)/i,
  }),
];

export const runTime: readonly Premise[] = [
  {
    asked: /^(?:acceptable (?:duration|time) (?:of|for)|how long (?:may|can|should)) (?:an?|the|one) (?:\w+ )?run\b/i,
    body: /^(?:every|each) (?:task|job) has an? (?:\w+ )?time ?(?:out|limit)\b/i,
  },
];

export const exported = [
  where(({ project }) => project.surface === 'library', {
    label: /^(?:public (?:api|surface|interface)|exports|visibility)$/i,
    needs: /\b(?:only|whatever|what|every|each|everything)\b/i,
    anyLayer: true,
  }),
];

/** A package whose purpose, or a rule whose label, is what the feature's title names. */
export const ownMeans: readonly Premise[] = [
  {
    also: (subject) =>
      toolsOf(subject)
        .filter(
          ({ from, fact }) => from === 'library' && shareCount(stemsOf(affirmed(fact.text)), subject.titleStems) > 1,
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

export const runner = [
  ...ownMeans,
  where(all(has('background'), not(on('mobile', 'cli'))), {
    also: toolFor(
      /^(?:background(?: work| jobs| tasks)?|jobs|queues?|orchestration)$|\bfor (?:background|queued|scheduled|recurring|periodic|timed)\b|\b(?:queued|background) and (?:scheduled|periodic|recurring)\b|\bscheduled by\b|\borchestrates\b/i,
    ),
  }),
];

export const framework = [
  ...ownMeans,
  where(not(has('remote')), { also: toolFor(/^(?:api|(?:web |http )?framework|server|back-?end)$/i) }),
];
