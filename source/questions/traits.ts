import type { Feature, Kind } from '../documents/feature.js';
import type { Project } from '../recommend/project.js';
import { affirmed } from '../recommend/words.js';
import { isOneOff, scopeOf, signs, writes } from './kind.js';

export type Trait =
  | 'link'
  | 'headless'
  | 'write'
  | 'schema'
  | 'screen'
  | 'background'
  | 'remote'
  | 'input'
  | 'access'
  | 'public'
  | 'open'
  | 'one-off';

/** An action is taken to write unless it plainly only reads: no list of verbs is complete, and the write questions are the safer ones. */
const reads =
  /\b(?:get|list\w*|find\w*|search\w*|show|view|read|look ?up|quer(?:y|ies)|check|guards?|middleware|enforce\w*|export|report|download|feed|proxy|status|health\w*|history|verify|diff|print|sign[ -]?(?:in|out)|log[ -]?(?:in|out)|auth\w*|applied|handling|availability|stats|metrics|overview|figures|summary|pdf|printable|scoping)\b/i;

/** Someone is allowed to do something other than look. */
const changeGranted =
  /^(?:only )?(?:an? |the )?(?:[\w/-]+ ){1,3}can (?!(?:be|have|only|see|view|browse|search|filter|find|read|open|download|export|print|sort|switch|toggle|navigate|reach|access|use|look|scroll|zoom|compare|tell|choose|select|pick|narrow|page|tap|click|sign|log)\b)/i;

export const accessWords =
  /\b(?:only (?:an? |the |by |to |that )?(?:\w+ )?\w+ (?:can|may)\b|(?:visible|readable|reachable|available|accessible) only|\w+-only (?:screen|route|page)|non-(?:admin|member|owner)|not a (?:member|participant)|not theirs|(?:cannot|not|never)\b[^.;]{0,50}\b(?:another|other) (?:\w+['’]s|\w+s['’])|by (?:some|any)one who|(?:another|other) \w+['’]s?[^.;]{0,50}\b(?:refused|denied|not found|rejected)|(?<!while )(?:some|no)(?:body|one) else|no other \w+ (?:can|may)\b|(?:sees?|reads?) only (?:the|their)\b|closed to (?:any|every|all)\w*|cannot\b[^.;]{0,40}\bwithout (?:an? )?(?:\w+ )?(?:(?:sign|log)-?in|signing in)|unauthori[sz]ed|unauthenticated|signed-out|forbidden|40[13]|(?:no|without an?)(?: valid)? session|loses access|permitted|row level security|rls)/i;

/** A plan that builds an "ERP client" calls an outside system of that name. */
const outsideSystems = ({ titled }: Project) =>
  (titled.get('client') ?? []).flatMap(
    ({ title }) => /^(?!API|HTTP|REST|DB|Typed)([A-Z]{2,6}|[A-Z]\w+(?= API)) (?:API )?client$/.exec(title)?.[1] ?? [],
  );

/** What a feature does besides being its kind. A question is dropped only when no trait needs it. */
export function traitsOf(feature: Feature, kind: Kind, text: string, project: Project): Set<Trait> {
  const { surface } = project;
  const core = affirmed(
    [
      feature.title,
      ...scopeOf(feature)
        .slice(0, 12)
        .map((statement) => statement.text),
    ].join('. '),
  );
  const granted = feature.assertions
    .flatMap(({ text: words }) => /\b(?:can|may) ((?!be )\w+(?:,? (?:and |or )?\w+)?)/.exec(words)?.[1] ?? [])
    .join('. ');
  const grantsChange = feature.assertions.some(({ text: words }) => changeGranted.test(words));
  const has = (other: Kind) => kind === other || feature.paths.some((path) => signs[other].paths.test(path));
  const acts = kind !== 'chore' && kind !== 'library';
  const named = kind === 'ui' ? affirmed(feature.title).replace(/(?:upcoming-)?bookings?\b|booking-/gi, '') : core;
  const traits: Record<Trait, boolean> = {
    link:
      kind === 'endpoint' &&
      /\b(?:by|via|from|through) (?:an? |the )?(?:\w+ )?link\b|\b(?:magic|share|public|unsubscribe|one-time|signed) links?\b|accept (?:an? )?invit/i.test(
        feature.title,
      ),
    headless:
      kind === 'ui' &&
      feature.paths.length > 0 &&
      feature.paths.every((path) => /(?:^|\/)use[-A-Z][\w-]*\.[jt]s$|\/(?:hooks|stores?)\//.test(path)),
    write:
      acts &&
      !(kind === 'endpoint' && reads.test(feature.title) && !writes.test(feature.title)) &&
      (kind === 'data'
        ? writes.test(affirmed(feature.title))
        : writes.test(`${named}. ${kind === 'ui' && /brows|\blist/i.test(feature.title) ? '' : granted}`) ||
          (kind === 'ui' &&
            grantsChange &&
            !/brows|\blist|search|theme|language|history|view\b|sign[ -]?in|log[ -]?in/i.test(feature.title)) ||
          (kind === 'ui' &&
            /\bform to|\. an? (?:\w+ )?form\b|\bform:|buttons? (?:to|for)\b|\. (?!add the )(?:move|mark|edit|add|create|delete|assign|approve|publish) (?:an?|the|each) |\b(?:correction|edit|confirmation) (?:dialog|form)|\bgo(?:es)? to \w+ checkout\b|action call|submits?\b|saves?\b/i.test(
              core,
            )) ||
          (kind === 'job' && !/alert|notif/i.test(feature.title)) ||
          (kind === 'endpoint' && !reads.test(feature.title))),
    schema: has('data') || (acts && /\b(?<!language |role )model\b|\bmigration\b/i.test(feature.title)),
    screen: kind === 'ui' || (acts && /\b(?:screens?|pages?|editor|display|form)\b/i.test(feature.title)),
    background: kind === 'job' && !isOneOff(feature, surface),
    'one-off': kind === 'job' && isOneOff(feature, surface),
    remote:
      outsideSystems(project).some((name) => text.includes(name)) ||
      (kind === 'library' &&
        /\b(?:client|adapter)$/i.test(feature.title) &&
        /\b(?:https?|base url|vendor)\b/i.test(text)) ||
      /\b(?:third[- ]party|external (?:api|service)|\w+['’]s (?:rest |web )?api|vendor(?: \w)?(?:'s)? (?:api|server)|provider(?:'s)? (?:api|tbd)|(?:payment|email|sms|weather|identity) provider|upstream|oauth|sftp|smtp|s3|slack|stripe|twilio|google|carrier api|language model|llm|(?:payment|sms) gateway|card payment)\b/i.test(
        text,
      ),
    input:
      /\b(?:forms?|inputs?|fields?|filters?|search|submit\w*|editor|edit|upload\w*|sign[ -]?(?:in|up)|log[ -]?in|enter)\b/i.test(
        text,
      ),
    access:
      accessWords.test(`${feature.title} ${feature.assertions.map((assertion) => assertion.text).join(' ')}`) ||
      /\b(?:roles?|permissions?|security rules|polic(?:y|ies):)/i.test(core),
    open:
      (kind === 'ui' || kind === 'endpoint') &&
      (feature.paths.some((path) => /\/\(?public\)?\//i.test(path)) ||
        /\bpublic\b(?! api)/i.test(feature.title) ||
        feature.assertions.some(({ text: words }) => /^the public (?:list|page|site|catalog)/i.test(words))),
    public:
      (/\b(?:sign(?:ing)?[ -]?(?:in|up)|log(?:ging)?[ -]?in|password reset|reset password|forgot|self-regist\w+|health ?check|landing)\b/i.test(
        feature.title,
      ) ||
        (/^(?:\w+ )?(?:accounts|auth\w*|registration)\b/i.test(feature.title) &&
          /\bcan (?:register|sign up)\b|\b[a-z]+s (?:register|sign up)(?=[,.;]| (?:and|with|then)\b|$)|\/auth\//i.test(
            text,
          ))) &&
      acts &&
      !/scopes|connect|on signup|guard/i.test(feature.title),
  };
  return new Set((Object.keys(traits) as Trait[]).filter((trait) => traits[trait]));
}
