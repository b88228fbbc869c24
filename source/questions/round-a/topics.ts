import type { Source } from '../../documents/files.js';
import { splitLines } from '../../documents/lines.js';
import type { Fact } from '../../recommend/facts.js';
import { fencesOf } from '../../recommend/fences.js';
import { databases, languagesNamed, languagesOfPaths } from '../../recommend/languages.js';
import { liesInApp } from '../../recommend/parts.js';
import { recordsOf } from '../../recommend/records.js';
import { isNoOtherSize } from '../../recommend/sizes.js';
import { anyOf, shareCount, stem, stemsOf } from '../../recommend/words.js';
import type { Rule, Stated } from '../rule.js';
import { storeOf } from '../store.js';
import type { Claim, Subject } from '../subject.js';
import { isThing, isWithinReach } from '../vocabulary.js';
import { barsCallers, budget, constrains, isBesideThePoint, namesPeople, required, restricts } from './claims.js';
import { describesUse, givesShape } from './shapes.js';

/** The ten base topics: their names, and how to know that a project has spoken on each. */
type Topic = Pick<Rule, 'title' | 'label' | 'weight' | 'stated' | 'standsWhileOpen'>;

/** A wording's own terms replace the topic's, but a rule must hold by both. */
export const withAdded = (topic: Topic, more: Partial<Stated>): Topic => ({
  ...topic,
  stated: {
    ...topic.stated,
    ...more,
    holds: (rule, subject) => [topic.stated, more].every((terms) => terms?.holds?.(rule, subject) ?? true),
  },
});

export const asksTesting =
  /^how much testing|^(?:what |which )?(?:kinds? of )?(?:testing|tests?)(?: (?:strategy|depth|level|approach|coverage))?\??\s*$/i;

const goesBothWays = /round[ -]trip|\b(?:pars|format|seriali[sz]|encod|decod|convert|conversion|print|invers|revers)/i;

const anyCode = String.raw`(?!every|each|all|any|pure|we\b|it\b|(?:the )?(?:rules|domain|logic|core|library|project|code)\b)`;
const testsFor = new RegExp(
  String.raw`\btests for ${anyCode}([^.;]+)|^${anyCode}((?:\w+ ){1,3})(?:has|have|gets?) [\w -]{0,24}\btests\b(?!.*\b(?:get|have)\b)|^rules (?:about|for|on) ([\w ]+) (?:get|have)\b`,
  'i',
);

const testedIn = (text: string) => testsFor.exec(text)?.slice(1).find(Boolean);

/** "Property tests for the parser" asks nothing of other code, nor "Python tests…" of SQL. */
export const testing: Stated = {
  isForTests: true,
  // An assertion says what to prove, and not with what.
  passesOver: ({ id, text }) => Boolean(id) || !/\b(?:tests?|tested|specs?)\b/i.test(text),
  // How tests are run, or what follows a failure, says nothing of which to write.
  except:
    /^(?:[\w-]+ ){0,2}tests (?:print|log|take|live|need|leave|are (?:slow|run|kept|marked|tagged|skipped))\b|^(?:if|when|where) [^,]{3,40} fails,|^(?:an?|any|each|every) fail(?:ing|ed)\b|\b(?:its|their|the) seed\b/i,
  holds({ text }, { stems, feature, text: said }) {
    const tested = testedIn(text);
    const [language] = languagesNamed(/^\w+(?= tests\b)/.exec(text)?.[0] ?? '');
    const isInOther =
      language && feature.paths.length > 0 && !languagesOfPaths(feature.paths.join(' ')).includes(language);
    const isForUnits =
      /^unit tests\b[^.;,]*\.?$/i.test(text) &&
      /\be2e\b|end-to-end|journey|bench/i.test(`${feature.title} ${feature.paths}`);
    const lacksRoundTrip = /^[^.;,]*\bround[ -]trip[^.;,]*\.?$/i.test(text) && !goesBothWays.test(said);
    return !isInOther && !isForUnits && !lacksRoundTrip && (!tested || shareCount(stemsOf(tested), stems) > 0);
  },
};

/** A list of status codes says how a refusal looks, and not what is refused. */
const listsStatuses = /\b4\d\d\b.*\b4\d\d\b.*\b4\d\d\b/;

/** Where the rules of the product go, whatever calls them. */
export const placesLogic =
  /\b(?:(?:business|domain) (?:logic|rules|code)|(?:^|; |and )(?:all |the )?(?:logic|rules|state changes|transactions|database access))\b[^.;]{0,20}\b(?:lives?|go(?:es)?|belongs?|stays?|sits?) (?:in|under|through|to|elsewhere)\b|\bservice objects?\b|\bone \w+ per (?:use case|feature|command)|\bis imported only (?:in|under|from|by)\b/i;

/** A rule for where actions go says nothing of a helper, nor one for feature folders of the frame around them. */
const isItsPlace = ({ text }: Fact, subject: Subject) =>
  (!/^[^.;,]{0,30}\bserver actions?\b/i.test(text) || /\baction/i.test(`${subject.text} ${subject.feature.paths}`)) &&
  !(
    /\bfeature(?:-first| folders)/i.test(text) &&
    /\b(?:shell|theme|navigation|route guards?)\b/i.test(subject.feature.title)
  );

/** "In: the till's file. Out: `sales`" says neither how the work is done nor where it is tracked. */
const listsInAndOut = ({ text }: Claim) => /^in(?:puts?)?: .*\bout(?:puts?)?: /i.test(text);

export const pattern: Topic = {
  title: 'Implementation pattern',
  label: 'Pattern',
  weight: 40,
  stated: {
    add: 'Keep the rules in code that can be tested apart from its entry point.',
    label: /architect|structur|organi[sz]ation|layer|^patterns?$|business (?:logic|rules)/i,
    anyLayer: true,
    holds: isItsPlace,
    passesOver: listsInAndOut,
    except: /\b(?:needs|reads|uses) `[A-Z]+_[A-Z_]+`/,
    body: anyOf(
      placesLogic,
      /\b(?:controllers?|handlers?|routes?|views?|commands|actions|resolvers) (?:are|stay|remain) thin|\bhandlers (?:decode|parse) and\b|\bthin (?:controllers?|handlers?|routes|views|commands)|^(?:\w+ )?(?:controllers|handlers|routes|routers|views|commands|resolvers) (?:only )?(?:parse|validate|decode|translate|call|authori[sz]e)\b|\bserver actions write\b|\b(?:handler|controller|command|route)s?\b[^.;]{0,40}\bcalls? (?:one|an?|the) (?:function|service|use case|domain)|^[\w, ]{4,50} call (?:the )?(?:contexts|services|repositories|use cases)\b|\bcontrollers (?:do not|never) (?:touch|query|hold)\b/,
    ),
  },
};

/** How things are named, or which words to use for them, says nothing of their shape. */
const givesNames = /^(?:\w+ )?names (?:begin|start|end|are)\b/i;

export const dataShape: Topic = {
  title: 'Data shape',
  weight: 60,
  standsWhileOpen: true,
  stated: {
    spec: givesShape,
    passesOver: describesUse,
    most: 3,
    partly: recordsOf,
    add: 'The rest uses the existing records, and adds only what the draft needs.',
    askedHere: /\bmodel(?:l?ed|l?ing)\b|\brepresented\b/i,
    label: /^models?$|data model|entities/i,
    holds: ({ text, label = '' }) =>
      !givesNames.test(text) && !/^(?:words|wording|terms|vocabulary|language)$/i.test(label),
  },
};

const keepsFiles = /\b(?:bucket|(?:object|blob|file) stor(?:e|age)|s3)\b/i;
const handlesFiles =
  /\b(?:files?|upload|attach|photo|image|avatar|pdf|documents|(?:an?|the|each) document\b|video|audio|export|download|scan)/i;

/** Where an app and its server each have a database, a line about one says nothing of the other. */
export function isOnItsDatabase({ text }: Fact, subject: Subject): boolean {
  if (subject.project.surface !== 'mobile' || !databases.test(text)) return true;
  const own = storeOf(subject);
  if (own) return text.toLowerCase().includes(own.name.toLowerCase().slice(0, 6));
  // Where we cannot tell, the server's is not laid on the app's code.
  const keepsOwn = subject.project.stack.some((line) => /\bsqlite\b/i.test(line.text));
  return (
    !keepsOwn ||
    /\bsqlite\b/i.test(text) ||
    !(liesInApp(subject.feature) || subject.feature.paths.some((path) => path.startsWith('lib/')))
  );
}

const isItsStore = (fact: Fact, subject: Subject) =>
  keepsFiles.test(fact.text) && !databases.test(fact.text)
    ? handlesFiles.test(subject.text)
    : isOnItsDatabase(fact, subject);

export const state: Topic = {
  title: 'State / storage location',
  label: 'State location',
  weight: 50,
  standsWhileOpen: true,
  stated: { holds: isItsStore, passesOver: listsInAndOut },
};

export const inTheStore = (subject: Subject) => {
  const fact = storeOf(subject)?.fact;
  return fact && { option: 'store', fact };
};

export const contract: Topic = { title: 'API contract', weight: 55, standsWhileOpen: true };

/** How bad input is reported says nothing of a failure half way. */
const ofBadInput =
  /^(?:validation|bad input|invalid input)|\bwhen it is invalid|^an? \w+ (?:which|that) fails validation\b/i;
/** Rules for the code inside, which say nothing of what anyone is told. */
export const ofInternals = /%w|errors\.Is\b|\bfunctions? (?:takes?|returns?)\b/;

/** A sort of record that this feature handles. */
export const isItsThing = (noun: string, { titleStems, vocabulary }: Subject) =>
  titleStems.has(stem(noun)) || noun === vocabulary.thing;

/** "A dose that fails to save raises an alert" is no rule for a paywall. */
function isOnItsRecords({ text }: Fact, subject: Subject): boolean {
  const noun = /^an? (?:failed )?([a-z]+) (?:that|which)\b/i.exec(text)?.[1] ?? '';
  return !isThing(noun, subject.project) || isItsThing(noun, subject);
}

const refusesInput = /\b(?:bad|invalid|malformed|unpars\w+)\b[^.;]{0,40}\b(?:raises?|throws?)\b|^(?:raise|throw)s? /i;
const toleratesInput =
  /\bno validation\b|\b(?:are|is) (?:silently )?(?:skipped|ignored|dropped)\b|\bsilently\b|\bnever (?:raises|throws)\b|\b(?:gives|returns|yields) (?:an empty \w+|`?(?:none|null|undefined|false)\b)|\bnot an error\b/i;

/** "Invalid values raise" is no rule for code whose own lines let them pass. */
export const isAsStrict = ({ text }: Fact, { claims }: Subject) =>
  !refusesInput.test(text) || !claims.some((claim) => toleratesInput.test(claim.text));

/** Where a project has one rule for bad text and another for bad arguments, a parser is under the first. */
export const isForItsInput = ({ text }: Fact, { project, feature }: Subject) =>
  !/^(?:bad|invalid) arguments\b/i.test(text) ||
  !/\bpars/i.test(`${feature.title} ${feature.paths}`) ||
  !project.sentences.some((rule) => /^(?:bad|invalid|malformed) (?:\w+ )?text\b/i.test(rule.text));

/** What becomes of a bad row is a rule for those who read rows. */
const readsItsRows = ({ text }: Fact, { text: said }: Subject) =>
  !/^(?:an? )?(?:bad|rejected|invalid|malformed) (?:row|record|line)s?\b/i.test(text) ||
  /\b(?:rows?|records?|lines?|pars\w+|load\w*|ingest\w*|import\w*|csv|quarantin\w+|reject\w*|valid\w*)\b/i.test(said);

/** Where a form shows its errors says nothing of a store or a provider that fails. */
const isMoreThanRefusal = ({ text }: Fact, { kind }: Subject) =>
  kind !== 'endpoint' ||
  !/^errors (?:are|appear|show)\b[^.;]*\b(?:beside|next to|under) (?:the|each|its) (?:\w+ )?fields?\.?$/i.test(text);

export const fails = required(
  /\b(?:if|when|on|after)\b[^.;]{0,50}\b(?:fails?|(?<!\b(?:a|the|second|third|first|sustained) )failure(?! reason)|unreachable|unavailable|times out)\b|\b(?:failed|failing)\b[^.;]{0,40}\b(?:does not|never|is retried|leaves|triggers|is (?:reported|shown|recorded))|\bfailure (?:does not|is retried|never)|\binterrupted\b|\b(?:while|if|when) [\w ]{3,30} is down\b|^retries with\b|\b(?:throws|raises) (?:an? )?(?:typed|`\w+|\w+Error)|\b(?:tries|attempts),? (?:with|and) back-?off|\bdoes not stop (?:the )?(?:others?|rest|run)|\breturns? (?:an error|a typed (?:reason|error))|\bbad (?:row|line|file) stops\b|\bthe (?:other \w+|rest) still\b|^retry (?:an? |the )?(?:fail|temporary|transient|few|with|up to)|^failures retry\b|\bdoes not hold up\b|\boutage\b(?!\.?$| we\b)|\b(?:during|survives?) an? (?:\w+ ){0,2}outage\b|\bdead-letter/i,
);

export const failure: Topic = {
  title: 'Failure / error handling',
  label: 'Failure handling',
  weight: 70,
  stated: {
    spec: fails,
    askedHere:
      /\b(?:fails?|is down|unavailable|unreachable|cannot be (?:reached|read|sent|loaded|delivered|saved|opened|fetched|parsed))\b.*\?/i,
    label: /error|failure|exception/i,
    except: ofBadInput,
    holds: (rule, subject) =>
      [isMoreThanRefusal, isOnItsRecords, isAsStrict, readsItsRows].every((holds) => holds(rule, subject)),
    body: /^(?:\w+ ){0,3}(?:errors?|failures?|exceptions?) (?:are|is|return|use|go|come|appear|map|carry|with|have|derive)\b|^anything unexpected\b|\ba failed \w+ shows|^`\/[^`]+` errors|\berrors appear|\b(?:raise[sd]?|returns?|returned|throw[sn]?|hands? back)\b[^.;]{0,40}(?:Error|Result|Exception)\b|problem[+ ]json|\bas problem details\b|\btyped errors\b|\breturns errors\b|\bnever (?:panics?|throws?)\b|\bno `?(?:unwrap|panic)/i,
  },
};

/** Where nobody watches, any line on an error says how one is handled. */
export const failsUnwatched = (claim: Claim) =>
  required(
    /\b(?:is|are) (?:not )?retried\b|\bfails the (?:partition|run|job|task|import|file)\b|\b(?:an|the) error (?:that )?nam(?:es|ing)\b|\b(?:as|is) an error\b|\berror reports\b|^(?:parse|read|load) failures?:|^give up\b|^classify failures\b|\bthrows an? [\w-]+ error\b|\bgives an error\b|\bis reported by line\b|\bmalformed \w+ (?:\w+ )?(?:rejects|stops|fails)\b/i,
  )(claim) || fails(claim);

export const findsNothing =
  /\bempty (?:state|list|result)\b|\ban empty (?:\w+ )?(?:file|input|day|export|query|folder)|\b(?:with|are|is|has) no (?:matches|results|data|rows|entries)\b|\bwith no \w+s (?:yet )?(?:sees?|shows?|gets?|is shown)\b|\ban empty (?:feed|inbox|basket|board|queue|search)\b|\bnothing (?:matches|is due|to (?:do|show|send|report))\b|\b(?:if|when) nothing has\b|^when no \w+ match/i;

export const empty: Topic = {
  title: 'Empty / zero state',
  label: 'Empty state',
  weight: 30,
  stated: {
    spec: required(findsNothing),
    label: /empty/i,
  },
};

export const validation: Topic = {
  title: 'Validation rules',
  label: 'Validation',
  weight: 60,
  stated: {
    spec: constrains,
    passesOver: barsCallers,
    // A command's arguments have a parser of their own.
    holds: (fact, subject) =>
      !subject.tools.some(({ passage }) => passage === fact.passage) ||
      (isWithinReach(fact, subject) && !(subject.surface === 'cli' && /^validation$/i.test(fact.label ?? ''))),
    most: 3,
    label: /validat|^inputs?$/i,
    except: anyOf(/\b(?:stay|are|remain) thin\b/, listsStatuses),
    body: /\b(?:validat\w+|pars\w+)\b[^.;]{0,40}\b(?:at the (?:edge|boundary)|schema|on the server)|\binput is (?:validated|parsed|checked)|\b(?:parses?|validates?) (?:their |its |all )?input\b|\bvalidation (?:uses|goes|happens|messages|errors)\b|`validate\b|^validate with\b|\b(?:bad|invalid) (?:\w+ )?(?:input|requests?|fields?|bod(?:y|ies))\b|\bvalidat(?:ions?|ors?|ed)\b[^.;]{0,30}\b(?:lives?|with|by|in)\b|\b(?:in|with|by) (?:\w+ )?validat(?:ions|ors)\b|\b(?:a rejected|an invalid) form\b/i,
  },
};

/** "5,000 lookups a second" binds the code that looks up. */
function isItsRate({ text }: Fact, { stems }: Subject): boolean {
  const [, counted] = /\d (?:\w+ )?([a-z]+s) (?:an?|per) (?:second|minute)\b/i.exec(text) ?? [];
  return !counted || /^(?:requests|calls|operations)$/i.test(counted) || stems.has(stem(counted));
}

export const performance: Topic = {
  title: 'Performance budget',
  weight: 25,
  stated: {
    spec: required(budget),
    asked:
      /^(?:what(?: is|['’]s) the )?(?:performance|speed|latency|response[- ]time)(?: budget| target| goal| expectations?)?\??\s*$|^how (?:fast|quick(?:ly)?) (?:must|should|do) (?:the )?(?:pages?|screens?|app|site|api|requests?|it)\b/i,
    askedHere: /^how (?:fast|quick(?:ly)?) (?:must|should|do)\b/i,
    needs: /\d|\b(?:second|minute)s?\b/,
    label: /performance|latency/i,
    // A second budget beside the feature's own would leave it open which to meet.
    holds: (rule, subject) =>
      isNoOtherSize(rule, subject) &&
      isItsRate(rule, subject) &&
      !subject.claims.some(({ text }) => budget.test(text) || /\bwithin a few seconds\b/i.test(text)),
    add: 'It is measured with realistic data{lessTransfer}.',
  },
};

/** "Another member's record gives a 404" binds members, and not the staff who look after them. */
export function bindsItsCallers({ text }: Fact, { project, feature, text: said }: Subject): boolean {
  const role = /\banother (\w+)['’]s\b/i.exec(text)?.[1] ?? '';
  const isNamed = (one: string) => new RegExp(`\\b${one}s?\\b`, 'i').test(said);
  // Staff pages and shared records have no owner to keep others from.
  const hasOwners = /\b(?:own|their|my|another|else['’]s|others?|404)\b/i.test(`${feature.title} ${said}`);
  if (/\belse['’]s (?:records?|resources?|data|anything)\b/i.test(text) && !hasOwners) return false;
  const isForStaff = /\badmin/i.test(`${feature.title} ${feature.paths}`) || /\/admin\b/.test(said);
  if (namesPeople.test(role) && role !== 'user' && (isForStaff || !isNamed(role))) return false;
  const people = project.roles.filter((one) => namesPeople.test(one) && one !== 'user');
  return !people.includes(role) || people.length < 2 || people.every((one) => isNamed(one) === (one === role));
}

/** How something is worked, or which roles there are, does not say who may. */
export const grantsNothing = (claim: Claim, subject: Subject) =>
  isBesideThePoint(claim, subject) ||
  /\b(?:only|with|by) (?:the )?keyboard\b|^(?:the )?roles(?: are\b|:)[^.;]*\.?$/i.test(claim.text);

export const access: Topic = {
  title: 'Auth / access control',
  label: 'Access control',
  weight: 85,
  stated: {
    spec: restricts,
    passesOver: grantsNothing,
    most: 3,
    partly: fencesOf,
    holds: bindsItsCallers,
    // A list of the roles says nothing of what each may do.
    except: anyOf(
      /^(?:(?:the|there are) )?(?:\w+ )?roles(?: are\b|:)|^(?:[\w -]+, ){3}[\w ,-]+\.$|^\w+, \w+ and \w+\.?$|\b(?:service role|migrations?)\b(?!.*\bpolic)|^a table\b/i,
      new RegExp(`^(?!.*\\b(?:role|session)\\b).*${listsStatuses.source}`),
      /\bthin: |^hiding\b|^(?:routes|controllers) parse\b/,
    ),
    askedHere: /^who (?:can|may|sees?|is allowed)\b|access control/i,
    label: /authori[sz]|^authz?$|^access(?: control)?$|permission|^security$/i,
    body: /\b(?:authori[sz](?:e[sd]?|ation)\b(?! and call)|every (?:\w+ (?:and \w+ )?)(?:starts|begins|opens) with `require|may not see|queries go through `|row[- ]level security|(?<!not a )permission checks?|(?:every|all) (?:[\w-]+ )?quer(?:y|ies|yset) (?:is|are|filters?|carr|starts|takes)|(?:every|each) \w+ (?:is scoped|authori[sz]es|checks)|else['’]s \w+ is a 40[34]|scoped (?:to|by) (?:the )?(?:tenant|organi[sz]ation|account)|comes from the session\b.*\bnever|(?:routes|endpoints|pages)\b[^.;]{0,30}\b(?:need|require) an? (?:session|sign-in|token)|do their own [\w ]{3,20} checks|every (?:route|endpoint|page) requires|^check (?:the )?(?:role|permission|ownership)\b)/i,
    add: 'All that it offers is open only to those whom the draft or the project’s roles allow, checked {trusted} for the specific record; one refusal is tested.',
    alone:
      'Only a caller whom the spec allows to do this gets through, and only to records within their reach; one refusal is tested.',
  },
};

/** Where the plan says what the feature builds on. */
function dependenciesSource({ feature: { entry }, project }: Subject): Source | undefined {
  const [first] = entry?.dependencies.references ?? [];
  if (!entry || !first) return undefined;
  const { file, text } = project.mission.plan;
  const lines = splitLines(text.slice(entry.line.start, entry.line.start + 2000)).slice(
    0,
    entry.lastLine - entry.line.number + 1,
  );
  const stated = new RegExp(`(?:dep\\w+(?: on)?\\W{1,5})?\\b${first.id}\\b(?:[,–\\s]+F\\d+[a-z]?)*`, 'i');
  const index = lines.findIndex(({ raw }) => stated.test(raw));
  const quote = stated.exec(lines[index]?.raw ?? '')?.[0];
  return quote ? { file, line: entry.line.number + index, quote } : undefined;
}

const listedFiles = (subject: Subject) => {
  const source = subject.feature.pathsSource ?? dependenciesSource(subject);
  const fact: Fact | undefined = source && { text: source.quote, source, sections: [], basis: 'spec', rank: 0 };
  return fact && { option: 'listed', fact };
};

export const touches: Rule = {
  key: 'touches',
  title: 'Dependencies on existing code',
  label: 'Touches',
  weight: 30,
  ask: 'Which existing code does "{title}" read or change?',
  backing: listedFiles,
  options: [
    [
      'listed',
      '{files}{footing}. Other code changes only as far as its scope, tests and wiring need.',
      'Keeps the change small and easy to review.',
    ],
    [
      'extend',
      'It also extends shared modules, keeping their current callers working.',
      'Less duplication, and more to re-test.',
    ],
    ['schema', 'It also changes the stored data, with a migration of its own.', 'Needs a rollback plan.'],
    ['refactor', 'It first restructures the code that it builds on.', 'A cleaner result, and a larger review.'],
  ],
};
