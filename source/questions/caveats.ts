import { onceFor, remembering } from '../documents/memo.js';
import type { Project } from '../recommend/project.js';
import { anyOf, isEnglish } from '../recommend/words.js';
import type { Subject } from './subject.js';

/**
 * A default must give way to what the sources say, but "unless the spec says otherwise" sends a worker looking for a rule
 * that is not there. So the bank writes `{name?these words|those}`, and these stand only where the sources touch on the
 * matter. The wordings are wide on purpose: a caveat that is kept in vain costs less than one that is wrongly dropped.
 */
interface Caveat {
  /** In the feature's title, assertions or draft. */
  readonly spec?: RegExp;
  /** In the brief, the technical notes, a choice of discovery or a standing decision. */
  readonly project?: RegExp;
}

const anywhere = (words: RegExp): Caveat => ({ spec: words, project: words });

const noSignal =
  /off-?line|outbox|local-first|(?:no|without(?: an?)?|poor|patchy|waits? for the) (?:signal|connect|network|coverage|wi-?fi)/i;
const moment = String.raw`\d:\d\d|\b(?:hourly|nightly|daily|weekly|monthly|every|each (?:night|day|morning)|once an?|trigger\w*|when|at the time)\b`;

const caveats = {
  offline: { spec: anyOf(noSignal, /\bsync/), project: noSignal },
  budget: {
    spec: /\b(?:ms|\w*seconds?|minutes?|\d+ ?s|latency|p9\d|fast\w*|slow\w*|quick\w*|instant\w*)\b/i,
    project:
      /\b(?:within|under|less than|at most|below|budget\w*|no (?:more|longer) than)\b[^.\n]{0,30}(?:\b(?:\w*seconds?|minutes?)|\d ?m?s)\b|latency|\bp9\d\b|performance|budget|allocat|quadratic|how (?:fast|quick)|benchmark/i,
  },
  memory: anywhere(
    /\bin[ -]memory|\bdata ?frames?|pandas|polars|duckdb|\brebuil|\bdbt\b|\bspark\b|\b(?:file|input|zone)s? whole\b/i,
  ),
  whole: {
    spec: /all[ -]or[ -]nothing|\bwhole|atomic|transaction|partial|\bnothing\b|abort|\bstops?\b|roll(?:s|ed)? ?back|\breject|\brefuse|\bfails the|\beither\b|\bnone\b/i,
    project:
      /all[ -]or[ -]nothing|whole or not|not at all|fails? the (?:whole|run|load|file)|stops? the (?:whole|run|load)/i,
  },
  copy: {
    spec: /\bcop(?:y|ies|ied)|snapshot|cach|denormal|frozen|freez|\bstor(?:e|ed|es)\b|at the time|as it (?:was|stood)|\bkeeps?\b|\bkept\b|totals?\b|balance|counter|materiali[sz]|summar|offline|\bindex|\bprices?\b|\brates?\b/i,
    project:
      /snapshot|denormal|materiali[sz]|\bcach|\bcop(?:y|ies|ied)\b(?! `)|off-?line|replica|react-query|tanstack/i,
  },
  elsewhere: {
    spec: /bucket|storage|\bfiles?\b|cach|device|phone|tablet|local|redis|\bdisk|memory|session|cookie|provider|\bapi\b|parquet|\bcsv|config|index|photo|upload|scan|attach|pdf|document|image/i,
    project: /system of record|source of truth|main record|in charge of|\bmaster\b|\bredis\b|parquet|off-?line/i,
  },
  tolerance: {
    spec: /ignor|\bskip|silent|lenient|tolera|fall(?:s|ing)?[ -]?back|default|\bn(?:one|ull|il)\b|undefined|false|empty|unknown|unrecogni|never|warn|clamp|best|unchanged|as (?:it )?is\b|\bpass(?:es|ed)?\b|\bkept\b|\bkeeps?\b|left|not an error|finding|report|normali|repair|correct|suggest/i,
    project:
      /lenient|tolera|never (?:throws?|raises?|panics?|fails?)|do(?:es)? not (?:throw|raise|panic)|fall(?:s|ing)?[ -]?back|\bclamp|best.effort|\binfallible/i,
  },
  quiet: {
    spec: /quiet|silent|\bnothing\b|completion|\bhook|prompt|\bexits? (?:with )?(?:0|zero)|\bcron|\bwarn|ignor|\bskip/i,
  },
  warning: {
    spec: /warn|overrid|flag|anyway|\bstill\b|except|unless|bypass|force|regardless|even (?:if|when)|confirm/i,
  },
  otherReply: {
    spec: /\b[2-4]\d\d\b|not found|unknown|missing|exist|redirect|same (?:reply|message|response|answer)|reveal|invalid|expired|ignor|creates?\b/i,
    project: /\b40[034]\b|not.found/i,
  },
  allClear: {
    spec: /all[ -]clear|\bnothing\b|\bempty|even (?:if|when)|\bnone\b|\bno \w+|\bevery\b|\beach\b|digest|summary|report/i,
  },
  overlap: anywhere(
    /overlap|\block(?:s|ed|ing)?\b|at (?:once|a time|the same time)|concurren|(?:one|single) (?:run|instance)|flock|shedlock/i,
  ),
  catchUp: {
    spec: /miss|\bboot|\bdown\b|back-?fill|catch(?:es|ing)?[ -]?up|by hand|manual|re-?run|partition|each (?:day|period|month|week)|\blate\b|at most|\bup to\b|\blimit|no more than|\bgiven\b/i,
    project: /back-?fill|catch(?:es|ing)?[ -]?up|\bmissed\b|partition/i,
  },
  byHand: {
    spec: /by hand|manual|on (?:request|demand)|command|script|button|\bruns?\b|operator|analyst|one-off|\bonce\b/i,
  },
  setOff: {
    spec: /\b(?:when|whenever|after|once|upon|on (?:an?|each|every))\b|trigger|queue|event|dispatch|sent|send/i,
  },
  repeats: { spec: /repeat|re-?sen[dt]|again|\bevery\b|second|unless|until|chas|escalat/i },
  narrowForm: { spec: /phone|mobile|narrow|small screen/i },
  searching: { spec: /search|\?\w+=|look(?:s|ed)? ?up|\bfind|filter/i },
  triggers: {
    spec: new RegExp(`(?:${moment})[^\\n.;,]{0,200}[\\n.;,][^]*(?:${moment})`, 'i'),
  },
  replacing: {
    spec: /replac|version|revision|overwrit|history|snapshot|\bcop(?:y|ies)\b|supersed|last (?:write|save|edit)|\braw\b|archiv|as received/i,
    project: /append-only|last[ -]write|as received|\braw\b/i,
  },
  waiting: {
    spec: /wait(?:ing)? ?-?list|queue|too late|\bsecond\b|\blater\b|\bloser?\b|alternative|conflict|\b409\b|refund|offer|flag|\btold\b/i,
  },
  reviews: {
    project:
      /review|\bread by\b|witness|by hand|manual|sign-?off|second pair|\breal (?:device|phone|handset|tablet)|staging/i,
  },
  furtherTests: {
    project:
      /propert(?:y|ies)|fuzz|golden|snapshot|benchmark|doc-?test|hypothesis|corpus|mutation|coverage|table[- ](?:driven|tests)/i,
  },
  ruledOut: {
    project:
      /avoid|ruled out|not (?:to )?us(?:e|ing)|don['’]t use|rejected|left out|banned|\bno\b[^.\n]{0,30}(?:dependenc|librar|framework)|standard library/i,
  },
  approval: {
    project:
      /\b(?:new|further|other|another|add\w*|extra)\b[^.\n]{0,30}\b(?:dependenc|packages?\b|librar|gems?\b|crates?\b)|dependenc[^.\n]{0,40}(?:approv|agree|\bask)/i,
  },
  logRule: { project: /\blog(?:s|ged|ging)?\b(?![ -](?:in|out))|telemetry/i },
  errorRule: { project: /unexpected|error (?:page|screen|boundary)|unhandled|uncaught|exception|\berrors?\b/i },
  languages: anywhere(
    /i18n|l10n|locali[sz]|translat|languages\b|\blocales?\b|bilingual|\b(?:english|welsh|spanish|french|german)\b/i,
  ),
  zone: anywhere(
    /\bzones?\b|timezone|\b(?:UTC|GMT|BST|CET|tz)\b|\blocal (?:time|date|day)|\b(?:Africa|America|Asia|Atlantic|Australia|Europe|Pacific)\/|clocks? (?:go|change)|daylight|["“]today["”]|\b(?:UK|London|wall-clock) time/i,
  ),
  paging: anywhere(
    /\bpag(?:ed|ing|inat\w+|y)\b|(?:per|an?) page\b|page size|load more|infinite|one (?:page|list)|\bat a time\b|\b(?:first|latest|last|top) \d+|\b(?:\d+|ten|twenty|fifty) (?:results|matches|rows)\b/i,
  ),
  deletion: anywhere(/delet|cascad|archiv|\bvoid|retention|retain|\bpurge|\berase|\bremov|deactivat/i),
  emulator: anywhere(/emulator|firebase|firestore|dynamo|localstack/i),
  generator: { project: /generat|codegen|prisma|\bsqlc\b|build_runner|\bdrift\b|\bjooq\b/i },
  secondLayout: anywhere(/tablet|ipad|landscape|two-pane|split view|desktop/i),
  credentials: anywhere(
    /token|read-only|\broles?\b|sign-?off|approv|credential|\bsudo\b|\broot\b|\bgroups?\b|permission|\bapi key|password|\badmin/i,
  ),
  decimals: anywhere(/decimal|numeric|\brates?\b|per (?:litre|liter|kg|kilo|tonne|unit|mile|km|kwh)|fraction/i),
  currencies: anywhere(/currenc|exchange rate|\b(?:usd|eur|gbp)\b[^.\n]{0,30}\b(?:usd|eur|gbp)\b/i),
  publicFiles: {
    spec: /public|anyone|visitor|avatar|\blogo|\bcdn\b|without sign|listing|gallery|profile|catalog/i,
    project: /public (?:bucket|url|storage)|\bcdn\b/i,
  },
  lateness: { spec: /\blate\b|\bafter\b|grace|\bstill\b|extend|reopen|reinstat|refund/i },
  appending: { spec: /append|\blog\b|journal|ledger|history|spool|jsonl|ndjson|\btail\b/i },
  database: anywhere(/sqlite|database|\bdb\b|postgres|\bbolt|\bbbolt/i),
} satisfies Record<string, Caveat>;

const isCaveat = (name: string): name is keyof typeof caveats => Object.hasOwn(caveats, name);

/** In another language we cannot tell what is said, so every caveat stays. */
function touching(text: string, side: keyof Caveat) {
  const isUnread = !isEnglish(text);
  return remembering((name) => {
    const caveat: Caveat | undefined = isCaveat(name) ? caveats[name] : undefined;
    if (!caveat) throw new Error(`The bank names no caveat "${name}".`);
    const words = caveat[side];
    return words !== undefined && (isUnread || words.test(text));
  });
}

const inProject = onceFor(({ written, decisions }: Project) =>
  touching([...written, ...decisions.flatMap(({ question, text }) => (question ? [] : text))].join('\n'), 'project'),
);

const inSpec = onceFor(({ feature, lines, standsForMany }: Subject) =>
  standsForMany
    ? (name: string) => isCaveat(name) && 'spec' in caveats[name]
    : touching([feature.title, ...lines.map(({ text }) => text)].join('\n'), 'spec'),
);

const choice = /\{(\w+)\?((?:[^{}|]|\{\w+\})*)(?:\|((?:[^{}]|\{\w+\})*))?\}/g;

/** A wording of the bank, with only the caveats that bear on this feature. */
export const withCaveats = (text: string, subject: Subject) =>
  text.replace(choice, (_, name: string, kept: string, otherwise = '') =>
    inProject(subject.project)(name) || inSpec(subject)(name) ? kept : otherwise,
  );
