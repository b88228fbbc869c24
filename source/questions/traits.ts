import { liesInApp, reachesServer } from '../recommend/parts.js';
import type { Project } from '../recommend/project.js';
import { affirmed } from '../recommend/words.js';
import { type Doing, holds } from '../weighing/doings.js';
import {
  comesBeforeSignIn,
  filtersRequests,
  givesFile,
  givesJson,
  isOpenToAll,
  isUnscripted,
  receivesEvents,
  runsJobToo,
  servesDevices,
} from './callers.js';
import { isOneOff } from './kinds/kind.js';
import { signs } from './kinds/signs.js';
import { scopeOf } from './scope-lines.js';
import type { Subject } from './subject.js';
import { writingOf } from './writing.js';

export type Trait =
  | 'local'
  | 'link'
  | 'headless'
  | 'write'
  | 'plain-write'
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
  | 'configured'
  | 'printed'
  | 'form'
  | 'derived'
  | 'tableless'
  | 'output';

export const accessWords =
  /\b(?:(?<=^|\. |, but )only (?:an?|the|its) [\w ]{3,40} (?:can|may)\b(?! be)|only (?:an? |the |by |to |that )?(?:\w+ )?\w+(?:['’]s \w+| of (?:that|the|its) \w+)?(?:,? (?:or|and) (?:an? |the )?(?:\w+ )?\w+)? (?:can|may)\b|(?:invisible to|hidden from) (?:everyone|all|anyone)|(?:their|its) own [\w ]{3,20} and no other|(?:visible|readable|reachable|available|accessible) only|\w+-only (?:screen|route|page)|non-(?:admin|member|owner)|not a (?:member|participant)|not theirs|(?:cannot|not|never)\b[^.;]{0,50}\b(?:another|other) (?:\w+['’]s|\w+s['’])|by (?:some|any)one who|(?:another|other) \w+['’]s?[^.;]{0,50}\b(?:refused|denied|not found|rejected)|(?<!while )(?:no(?:body| one|-one) else|some(?:body|one) else(?=['’]s| (?:can|cannot|may)\b))|no other \w+ (?:can|may)\b|(?:sees?|reads?) only (?:the|their)\b|closed to (?:any|every|all)\w*|cannot\b[^.;]{0,40}\bwithout (?:an? )?(?:\w+ )?(?:(?:sign|log)-?in|signing in)|unauthori[sz]ed|unauthenticated|signed-out|forbidden|40[13]|(?:no|without an?)(?: valid)? session|loses access|(?:is|are) (?:not )?permitted to|row level security|rls)/i;

/** A plan that builds an "ERP client" calls an outside system of that name. */
const outsideSystems = ({ titled }: Project) =>
  (titled.get('client') ?? []).flatMap(
    ({ title }) => /^(?!API|HTTP|REST|DB|Typed)([A-Z]{2,6}|[A-Z]\w+(?= API)) (?:API )?client$/.exec(title)?.[1] ?? [],
  );

const reachesOut = /\b(?:accounts?|server|api|sync\w*|back(?:ed|ing)?[ -]?up|sign(?:ing)?[ -]?in|upload\w*)\b/i;

type Outlined = Pick<Subject, 'feature' | 'kind' | 'text' | 'project' | 'surface' | 'chanceOf'>;

/** The database that a library or a tool speaks of is mostly its user's. These words show one of its own. */
const ownStore: Partial<Record<Subject['surface'], RegExp>> = {
  library: /\bmigrations?\b/i,
  cli: /\bsqlite\b|\b(?:its own|local|embedded|state|index|cache|the) (?:database|db)\b|\bmigrations\b/i,
};

/** What a feature does besides being its kind. A question is dropped only when no trait needs it. */
export function traitsOf({ feature, kind, text, project, surface, chanceOf }: Outlined): Set<Trait> {
  const does = (doing: Doing, hasWords: unknown) => holds(chanceOf(doing), hasWords);
  const said = [feature.title, ...scopeOf(feature).map((line) => line.text)];
  const core = affirmed(said.slice(0, 13).join('. '));
  const acts = kind !== 'chore' && kind !== 'library';
  const opening = said.slice(0, 5).join('\n');
  const oneOff = kind === 'job' && isOneOff(feature, project.surface);
  const isEndpoint = kind === 'endpoint';
  const webhook = isEndpoint && surface !== 'cli' && receivesEvents(feature, opening, chanceOf('event'));
  const device = isEndpoint && !webhook && servesDevices(opening);
  const filter = isEndpoint && filtersRequests(feature, opening);
  const writing = acts && !filter && (webhook ? 'plain' : writingOf({ feature, kind, project, chanceOf }, core));
  const write = Boolean(writing);
  const download = isEndpoint && writing !== 'plain' && givesFile(feature, opening);
  const isTransformation = (path: string) =>
    /\bmodels\/(?:staging|marts|core|intermediate)\/|\bmodels\/.*\.sql$|\bseeds\/.*\.(?:csv|yml)$/.test(path) ||
    (project.surface === 'pipeline' && path.endsWith('.sql') && !/migrat|schema|ddl|polic|\/\d+_/.test(path));
  // It is set up in a reporting tool, and has no code of ours that draws.
  const configured =
    kind === 'ui' &&
    project.surface === 'pipeline' &&
    feature.paths.length > 0 &&
    feature.paths.every((path) => /\.(?:sql|md|json|ya?ml)$|\/$/.test(path));
  const listsOnlyOtherFiles = feature.paths.length > 0 && !feature.paths.some((path) => signs.ui.paths.test(path));
  const hasNoScreens = project.surface !== 'web' && project.surface !== 'mobile';
  const printed =
    kind === 'ui' &&
    (/\bpdf$/i.test(feature.title) ||
      (feature.paths.length > 0 && feature.paths.every((path) => /pdf/i.test(path) && !/view/i.test(path))) ||
      /^(?:an? )?(?:\w+ )?pdf\b/i.test(said[1] ?? '') ||
      ((hasNoScreens || /^print(?:ed|able)\b/i.test(feature.title)) && /\b(?:pdf|a4)\b/i.test(text)));
  const workbook = kind === 'ui' && hasNoScreens && /\b(?:workbooks?|spreadsheets?|xlsx)\b/i.test(opening);
  const derived =
    kind === 'data' &&
    (/\b(?:dbt|marts?|(?:stg|dim|fct)_\w+|incremental model|staging models?)\b/i.test(core) ||
      feature.paths.slice(0, 2).some(isTransformation)) &&
    !/migrat|alembic/i.test(feature.paths[0] ?? '') &&
    !/\b(?:define|create)s? [^.]{0,60}\b(?:tables|schemas|roles)\b/i.test(core);
  // A file format, a set of types or an export: there is no schema for a migration to change.
  const tableless =
    kind === 'data' &&
    !derived &&
    ((hasNoScreens && project.surface !== 'service') || /\.(?:dart|swift)$/.test(feature.paths[0] ?? '')) &&
    !(ownStore[project.surface] ?? /\b(?:migrations?|sqlite|database)\b/i).test(text) &&
    (feature.paths.length > 0
      ? !feature.paths.slice(0, 2).some((path) => /migrat|alembic|\.sql$|\bdb\b|\bmodels\.py/i.test(path))
      : chanceOf('schema') < 0.5);
  const traits: Record<Trait, boolean> = {
    local:
      project.isStandalone ||
      (project.surface === 'library' && kind === 'ui' && !reachesServer(feature)) ||
      (project.noAccount !== undefined && liesInApp(feature) && !reachesOut.test(core)),
    write,
    'plain-write': writing === 'plain',
    webhook,
    filter,
    device,
    download,
    pageless:
      isEndpoint && (webhook || filter || device || download || surface === 'service' || givesJson(feature, opening)),
    unscripted: surface === 'web' && acts && kind !== 'job' && isUnscripted(feature, project),
    configured,
    printed: printed || workbook,
    static:
      configured ||
      printed ||
      workbook ||
      (kind === 'ui' &&
        /\b(?:static|self-contained|single|standalone) (?:\w+ )?html\b|\bstatic (?:page|report|site)\b|^html (?:\w+ )?report|\binline css\b/i.test(
          core,
        )),
    form:
      kind === 'ui' &&
      writing !== 'likely' &&
      chanceOf('sensor') < 0.5 &&
      does(
        'form',
        /\b(?:forms?|wizard|checkout|sign[ -]?up)\b|^(?:report|apply|submit|accept|register|book|new|create)\b/i.test(
          opening.split('\n', 2).join(' '),
        ),
      ) &&
      !does('list', false) &&
      !/\b(?:lists?|table|queue|search\w*|history|board)\b/i.test(opening),
    derived,
    tableless,
    output:
      kind === 'ui' &&
      surface === 'cli' &&
      !/\b(?:interactive\w*|tui|full-screen|key(?:s|board|press\w*)|navigat\w+|brows\w+|pick\w*|select\w*)\b/i.test(
        text,
      ),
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
      kind === 'data'
        ? !tableless
        : feature.paths.some(
            (path) =>
              (kind === 'library' ? /migration|\.sql$/i : signs.data.paths).test(path) &&
              !/quer(?:y|ies)\/|\.json$/.test(path) &&
              !isTransformation(path),
          ) ||
          (acts && !hasNoScreens && /\b(?<!language |role )model\b|\bmigration\b/i.test(feature.title)),
    screen:
      kind === 'ui' ||
      (acts &&
        kind !== 'data' &&
        !listsOnlyOtherFiles &&
        does('page', /\b(?:screens?|pages?|editor|display|form)\b/i.test(feature.title))),
    background: kind === 'job' && !oneOff,
    'side-job': (kind === 'ui' || isEndpoint) && surface !== 'pipeline' && runsJobToo(feature),
    'one-off': oneOff,
    remote:
      !(project.isStandalone && project.surface === 'library') &&
      (((kind === 'job' || kind === 'library') && chanceOf('call') >= 0.9) ||
        outsideSystems(project).some((name) => text.includes(name)) ||
        (kind === 'library' &&
          /\b(?:client|adapter)$/i.test(feature.title) &&
          /\b(?:https?|base url|vendor)\b/i.test(text)) ||
        /\b(?:third[- ]party|external (?:api|service)|\w+['’]s (?:rest |web )?api|vendor(?: \w)?(?:'s)? (?:api|server)|provider(?:'s)? (?:api|tbd)|(?:payment|email|sms|weather|identity) provider|upstream|oauth|sftp|smtp|s3|slack|stripe|twilio|google(?! fonts)|carrier api|language model|llm|anthropic|openai|(?:payment|sms) gateway|card payment)\b/i.test(
          text,
        )),
    input:
      does('form', false) ||
      /\b(?:forms?|inputs?|fields?|filters?|search|submit\w*|editor|edit|upload\w*|sign[ -]?(?:in|up)|log[ -]?in|enter)\b/i.test(
        text,
      ),
    access:
      accessWords.test(`${feature.title} ${feature.assertions.map((assertion) => assertion.text).join(' ')}`) ||
      /\b(?:roles?|permissions?|security rules|polic(?:y|ies):)/i.test(core),
    open: (kind === 'ui' || isEndpoint) && isOpenToAll(feature, opening),
    public: acts && comesBeforeSignIn(feature, text, chanceOf('signin')),
  };
  return new Set((Object.keys(traits) as Trait[]).filter((trait) => traits[trait]));
}
