import type { Feature, Kind } from '../documents/feature.js';
import type { Project, Surface } from '../recommend/project.js';
import { affirmed } from '../recommend/words.js';
import {
  filtersRequests,
  givesFile,
  givesJson,
  isOpenToAll,
  isUnscripted,
  opensWithWrite,
  receivesEvents,
  runsJobToo,
  servesDevices,
  writesByRoute,
} from './callers.js';
import { scopeOf } from './kinds/cues.js';
import { isOneOff } from './kinds/kind.js';
import { signs, writes } from './kinds/signs.js';

export type Trait =
  | 'link'
  | 'headless'
  | 'write'
  | 'schema'
  | 'screen'
  | 'background'
  | 'side-job'
  | 'remote'
  | 'input'
  | 'access'
  | 'public'
  | 'open'
  | 'one-off'
  | 'webhook'
  | 'filter'
  | 'device'
  | 'download'
  | 'pageless'
  | 'unscripted'
  | 'static'
  | 'form'
  | 'derived';

/** An action is taken to write unless it plainly only reads: no list of verbs is complete, and the write questions are the safer ones. */
const reads =
  /\b(?:get|list\w*|find\w*|search\w*|show|view|read|look ?up|quer(?:y|ies)|check|guards?|middleware|enforce\w*|export|report|download|feed|proxy|status|health\w*|history|verify|diff|print|sign[ -]?(?:in|out)|log[ -]?(?:in|out)|auth\w*|applied|handling|availability|stats|metrics|overview|figures|summary|pdf|printable|scoping)\b|^scan (?:an? |the )?(?:\w+ or )?(?:folder|director)/i;

/** Someone is allowed to do something other than look. */
const changeGranted =
  /^(?:only )?(?:an? |the )?(?:[\w/-]+ ){1,3}can (?!(?:be|have|only|see|view|browse|search|filter|find|read|open|download|export|print|sort|switch|toggle|navigate|reach|access|use|look|scroll|zoom|compare|tell|choose|select|pick|narrow|page|tap|click|sign|log)\b)/i;

const editGranted = /^[^,;]{3,40} can (?:create|add|edit|update|delete|remove|save)\b/i;

export const accessWords =
  /\b(?:(?<=^|\. |, but )only (?:an?|the|its) [\w ]{3,40} (?:can|may)\b(?! be)|only (?:an? |the |by |to |that )?(?:\w+ )?\w+(?:['’]s \w+| of (?:that|the|its) \w+)?(?:,? (?:or|and) (?:an? |the )?(?:\w+ )?\w+)? (?:can|may)\b|(?:invisible to|hidden from) (?:everyone|all|anyone)|(?:their|its) own [\w ]{3,20} and no other|(?:visible|readable|reachable|available|accessible) only|\w+-only (?:screen|route|page)|non-(?:admin|member|owner)|not a (?:member|participant)|not theirs|(?:cannot|not|never)\b[^.;]{0,50}\b(?:another|other) (?:\w+['’]s|\w+s['’])|by (?:some|any)one who|(?:another|other) \w+['’]s?[^.;]{0,50}\b(?:refused|denied|not found|rejected)|(?<!while )(?:no(?:body| one|-one) else|some(?:body|one) else(?=['’]s| (?:can|cannot|may)\b))|no other \w+ (?:can|may)\b|(?:sees?|reads?) only (?:the|their)\b|closed to (?:any|every|all)\w*|cannot\b[^.;]{0,40}\bwithout (?:an? )?(?:\w+ )?(?:(?:sign|log)-?in|signing in)|unauthori[sz]ed|unauthenticated|signed-out|forbidden|40[13]|(?:no|without an?)(?: valid)? session|loses access|(?:not |is |are )permitted|row level security|rls)/i;

/** A plan that builds an "ERP client" calls an outside system of that name. */
const outsideSystems = ({ titled }: Project) =>
  (titled.get('client') ?? []).flatMap(
    ({ title }) => /^(?!API|HTTP|REST|DB|Typed)([A-Z]{2,6}|[A-Z]\w+(?= API)) (?:API )?client$/.exec(title)?.[1] ?? [],
  );

const grantedIn = ({ assertions }: Feature) =>
  assertions
    .flatMap(({ text }) => /\b(?:can|may) ((?!be )\w+(?:,? (?:and |or )?\w+)?)/.exec(text)?.[1] ?? [])
    .join('. ');

/** A place at an event is no account. */
const joinsSomething =
  /\b(?:event|class|course|shift|session|race|workshop)s? (?:registration|sign[ -]?up)|\bsign(?:ing)?[ -]?up (?:for|sheets?)\b/i;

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
    opensWithWrite.test(core.slice(title.length)) ||
    (writes.test(title) && writes.test(`${core}. ${grantedIn(feature)}`))
  );
}

/** What a feature does besides being its kind. A question is dropped only when no trait needs it. */
export function traitsOf(feature: Feature, kind: Kind, text: string, project: Project, surface: Surface): Set<Trait> {
  const said = [feature.title, ...scopeOf(feature).map((line) => line.text)];
  const core = affirmed(said.slice(0, 13).join('. '));
  const acts = kind !== 'chore' && kind !== 'library';
  const opening = said.slice(0, 5).join('\n');
  const oneOff = kind === 'job' && isOneOff(feature, project.surface);
  const isEndpoint = kind === 'endpoint';
  const webhook = isEndpoint && receivesEvents(feature, opening);
  const device = isEndpoint && !webhook && servesDevices(opening);
  const filter = isEndpoint && filtersRequests(feature, opening);
  const write =
    acts &&
    !filter &&
    // A library's demo page stores nothing.
    !(kind === 'ui' && project.surface === 'library') &&
    (webhook ||
      ((isEndpoint ? writesByRoute(core) : undefined) ??
        (kind === 'ui'
          ? !isFinish.test(feature.title) && screenWrites(feature, core)
          : actionWrites(feature, kind, core))));
  const download = isEndpoint && !write && givesFile(feature, opening);
  const traits: Record<Trait, boolean> = {
    write,
    webhook,
    filter,
    device,
    download,
    pageless:
      isEndpoint && (webhook || filter || device || download || surface === 'service' || givesJson(feature, opening)),
    unscripted: surface === 'web' && acts && kind !== 'job' && isUnscripted(feature, project),
    static:
      kind === 'ui' &&
      /\b(?:static|self-contained|single|standalone) html\b|\bstatic (?:page|report|site)\b|^html (?:\w+ )?report/i.test(
        core,
      ),
    form:
      kind === 'ui' &&
      /\b(?:forms?|wizard|checkout|sign[ -]?up)\b|^(?:report|apply|submit|accept|register|book|new|create)\b/i.test(
        opening.split('\n', 2).join(' '),
      ) &&
      !/\b(?:lists?|table|queue|search\w*|history|board)\b/i.test(opening),
    derived:
      kind === 'data' &&
      (/\b(?:dbt|marts?|(?:stg|dim|fct)_\w+|incremental model|staging models?)\b/i.test(core) ||
        feature.paths.some((path) => /\bmodels\/(?:staging|marts|core|intermediate)\/|\bmodels\/.*\.sql$/.test(path))),
    link:
      kind === 'endpoint' &&
      !/\b(?:import|fetch|preview|save|add|clip)\b/i.test(feature.title) &&
      /\b(?:by|via|from|through) (?:an? |the )?(?:\w+ )?link\b|\b(?:magic|share|public|unsubscribe|one-time|signed) links?\b|accept (?:an? )?invit/i.test(
        feature.title,
      ),
    headless:
      kind === 'ui' &&
      feature.paths.length > 0 &&
      feature.paths.every((path) => /(?:^|\/)use[-A-Z][\w-]*\.[jt]s$|\/(?:hooks|stores?)\//.test(path)),
    schema:
      kind === 'data' ||
      feature.paths.some(
        (path) => (kind === 'library' ? /migrat|\.sql$/ : signs.data.paths).test(path) && !/quer(?:y|ies)\//.test(path),
      ) ||
      (acts && /\b(?<!language |role )model\b|\bmigration\b/i.test(feature.title)),
    screen: kind === 'ui' || (acts && /\b(?:screens?|pages?|editor|display|form)\b/i.test(feature.title)),
    background: kind === 'job' && !oneOff,
    'side-job': (kind === 'ui' || isEndpoint) && surface !== 'pipeline' && runsJobToo(feature),
    'one-off': oneOff,
    remote:
      !(project.isStandalone && project.surface === 'library') &&
      (outsideSystems(project).some((name) => text.includes(name)) ||
        (kind === 'library' &&
          /\b(?:client|adapter)$/i.test(feature.title) &&
          /\b(?:https?|base url|vendor)\b/i.test(text)) ||
        /\b(?:third[- ]party|external (?:api|service)|\w+['’]s (?:rest |web )?api|vendor(?: \w)?(?:'s)? (?:api|server)|provider(?:'s)? (?:api|tbd)|(?:payment|email|sms|weather|identity) provider|upstream|oauth|sftp|smtp|s3|slack|stripe|twilio|google|carrier api|language model|llm|anthropic|openai|(?:payment|sms) gateway|card payment)\b/i.test(
          text,
        )),
    input:
      /\b(?:forms?|inputs?|fields?|filters?|search|submit\w*|editor|edit|upload\w*|sign[ -]?(?:in|up)|log[ -]?in|enter)\b/i.test(
        text,
      ),
    access:
      accessWords.test(`${feature.title} ${feature.assertions.map((assertion) => assertion.text).join(' ')}`) ||
      /\b(?:roles?|permissions?|security rules|polic(?:y|ies):)/i.test(core),
    open: (kind === 'ui' || isEndpoint) && isOpenToAll(feature, opening),
    public:
      (/\b(?:sign(?:ing)?[ -]?(?:in|up)|log(?:ging)?[ -]?in|password reset|reset password|forgot|self-regist\w+|health ?check|landing)\b/i.test(
        feature.title,
      ) ||
        (/^(?:\w+ )?(?:accounts|auth\w*|registration)\b/i.test(feature.title) &&
          /\bcan (?:register|sign up)\b|\b[a-z]+s (?:register|sign up)(?=[,.;]| (?:and|with|then)\b|$)|\/auth\//i.test(
            text,
          ))) &&
      acts &&
      !/scopes|connect|on signup|guard/i.test(feature.title) &&
      !joinsSomething.test(feature.title),
  };
  return new Set((Object.keys(traits) as Trait[]).filter((trait) => traits[trait]));
}
