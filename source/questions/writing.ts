import type { Feature, Kind } from '../documents/feature.js';
import { affirmed } from '../recommend/words.js';
import { holds } from '../weighing/doings.js';
import { opensWithWrite, writesByRoute } from './callers.js';
import { writes } from './kinds/signs.js';
import type { Subject } from './subject.js';

/** An action is taken to write unless it plainly only reads: no list of verbs is complete, and the write questions are the safer ones. */
const reads =
  /\b(?:get|list\w*|find\w*|search\w*|show|view|read|look ?up|quer(?:y|ies)|check|guards?|middleware|enforce\w*|export|report|download|feed|proxy|status|health\w*|history|verify|diff|print|sign[ -]?(?:in|out)|log[ -]?(?:in|out)|auth\w*|applied|handling|availability|stats|metrics|overview|figures|summary|pdf|printable|scoping)\b|^scan (?:an? |the )?(?:\w+ or )?(?:folder|director)/i;

/** Someone is allowed to do something other than look. */
const changeGranted =
  /^(?:only )?(?:an? |the )?(?:[\w/-]+ ){1,3}can (?!(?:be|have|only|see|view|browse|search|filter|find|read|open|download|export|print|sort|switch|toggle|navigate|reach|access|use|look|scroll|zoom|compare|tell|choose|select|pick|narrow|page|tap|click|sign|log)\b)/i;

const editGranted = /^[^,;]{3,40} can (?:create|add|edit|update|delete|remove|save)\b/i;

const grantedIn = ({ assertions }: Feature) =>
  assertions
    .flatMap(({ text }) => /\b(?:can|may) ((?!be )\w+(?:,? (?:and |or )?\w+)?)/.exec(text)?.[1] ?? [])
    .join('. ');

/** It changes how existing screens look. */
const isFinish = /\bpolish\b|\bempty[ -]states\b|\bresponsive\b/i;

function screenWrites(feature: Feature, core: string): boolean {
  const { assertions } = feature;
  const title = feature.title.replace(/\bwait(?:ing)?[ -]?list/gi, 'queue');
  const named = affirmed(title).replace(/(?:upcoming-)?bookings?\b|booking-/gi, '');
  return (
    writes.test(`${named}. ${/brows|\blist/i.test(title) ? '' : grantedIn(feature)}`) ||
    (assertions.some(({ text }) => changeGranted.test(text)) &&
      !/brows|\blist|search|theme|language|history|view\b|sign[ -]?in|log[ -]?in/i.test(title)) ||
    /\bform to|\. an? (?:\w+ )?form\b|\bform:|buttons? (?:to|for)\b|\. (?!add the )(?:move|mark|edit|add|create|delete|assign|approve|publish) (?:an?|the|each) |\b(?:correction|edit|confirmation) (?:dialog|form)|\bgo(?:es)? to \w+ checkout\b|action call|submits?\b|saves?\b/i.test(
      core,
    )
  );
}

const draftOpensWithWrite = ({ title }: Feature, core: string) => opensWithWrite.test(core.slice(title.length));

function actionWrites(feature: Feature, kind: Kind, core: string): boolean {
  const { title } = feature;
  if (kind === 'data')
    return writes.test(affirmed(title).replace(/\b(?:records?|posts?|books?|marks?|stores?|storage|sets?)\b/gi, ''));
  if (kind === 'job') return !/alert|notif/i.test(title) || writes.test(`${core}. ${grantedIn(feature)}`);
  const said = `${core}. ${feature.assertions.map(({ text }) => text).join(' ')}`;
  const isGranted = feature.assertions.some(({ text }) => editGranted.test(text));
  const onlyLists = /\b(?:queue|inbox|results)$/i.test(title) && /\blists\b/.test(said) && !writes.test(said);
  return (
    !(onlyLists || reads.test(title)) ||
    isGranted ||
    /^report (?:an?|the) |\btransaction(?:al)?\b(?! (?:list|history|report|export|search))/i.test(title) ||
    draftOpensWithWrite(feature, core) ||
    (writes.test(title) && writes.test(`${core}. ${grantedIn(feature)}`))
  );
}

const namesFile = /^(?!.*(?:\band\b|,))(?:.*\b(?:export|pdf|download)$|print(?:ed|able)\b)/i;

/** An action is presumed to write, so it takes more than usual to confirm that. */
const leastForAction = 0.35;

/**
 * Whether a feature changes what is stored. Where that is only likely it is asked who may use it, and told nothing that
 * would be wrong for a read. `core` is its title and the first sentences of its draft.
 */
export function writingOf(
  { feature, kind, project: { surface }, chanceOf }: Pick<Subject, 'feature' | 'kind' | 'project' | 'chanceOf'>,
  core: string,
): 'plain' | 'likely' | undefined {
  const byRoute = kind === 'endpoint' ? writesByRoute(core) : undefined;
  if (byRoute !== undefined) return byRoute ? 'plain' : undefined;
  const chance = chanceOf('write');
  const hasWords = kind === 'ui' ? screenWrites(feature, core) : actionWrites(feature, kind, core);
  const isRuledOut: Partial<Record<Kind, boolean>> = {
    // A library's demo page stores nothing.
    ui: surface === 'library' || isFinish.test(feature.title),
    endpoint: chance < leastForAction,
    // A schema has the words of the writes that will use it.
    data: !hasWords || surface === 'pipeline',
  };
  if (isRuledOut[kind] || !holds(chance, hasWords)) return undefined;
  // A file lists records in the words of the writes that made them.
  const onlyHandsOut = kind === 'endpoint' && namesFile.test(feature.title) && !draftOpensWithWrite(feature, core);
  return !onlyHandsOut && chance >= (hasWords ? 0.65 : 0.93) ? 'plain' : 'likely';
}
