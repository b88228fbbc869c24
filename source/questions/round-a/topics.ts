import type { Source } from '../../documents/files.js';
import { splitLines } from '../../documents/lines.js';
import type { Fact } from '../../recommend/facts.js';
import { actorOf } from '../../recommend/project.js';
import { contentWords, hasQuantity, openMark, singular, stem } from '../../recommend/words.js';
import type { Rule, Stated } from '../rule.js';
import type { Claim, Subject } from '../subject.js';
import { accessWords } from '../traits.js';
import { storeOf } from '../vocabulary.js';

/** The ten base topics: their names, and how to know that a project has spoken on each. */
type Topic = Pick<Rule, 'title' | 'label' | 'weight' | 'stated'>;

export const required =
  (...wordings: RegExp[]) =>
  (claim: Claim) =>
    !claim.isNote && wordings.some((words) => words.test(claim.text));

export const drafted = (words: RegExp) => (claim: Claim) => !claim.id && !claim.isNote && words.test(claim.affirmed);

export const withAdded = (topic: Topic, more: Partial<Stated>): Topic => ({
  ...topic,
  stated: { ...topic.stated, ...more },
});

export const pattern: Topic = {
  title: 'Implementation pattern',
  label: 'Pattern',
  weight: 40,
  stated: {
    // A short line that names what is built. A longer one says what it does, which is another question.
    spec: drafted(
      /^(?=.{0,80}$)(?:an? )?(?:(?!(?:the|an?|each|every|this|is|are|to|and|or|on|in|for)\b)[\w`-]+ ){1,2}(?:function|handlers?|controller|command|worker|service|component|hook|middleware)\b(?! (?:is|are|must|should|can|area|date|type|name|history)\b)/i,
    ),
    most: 1,
    add: 'Keep the rules in code that can be tested apart from its entry point.',
    label: /architect|structur|organi[sz]ation|layer|^patterns?$|^services?$|business logic|modules?/i,
    body: /\b(?:(?:business|domain) (?:logic|rules|code) (?:lives?|goes|belongs?|stays?|sits?)|(?:controllers?|handlers?|routes?|views?) (?:are|stay) thin|thin (?:controllers?|handlers?)|service objects?|one \w+ per (?:use case|feature|command))/i,
  },
};

const quantityRule = /^(amounts?|money|quantities|energy|prices?|distances?)\b(?::|[^.;]{0,20} (?:is|are) )/i;
const moneyWords = /\b(?:prices?|amounts?|fees?|invoices?|totals?|refund\w*|payments?|balances?)\b/i;

/** A rule for how one sort of quantity is held, which counts only for features that speak of it. */
const heldAs = ({ rules, stems, text, kind, feature, vocabulary }: Subject) =>
  rules
    .filter((rule) => {
      const sort = quantityRule.exec(rule.label ? `${rule.label}:` : rule.text)?.[1]?.toLowerCase();
      return (
        rule.basis !== 'discovery' &&
        sort &&
        (stems.has(stem(sort)) ||
          (sort === 'money' &&
            moneyWords.test(
              kind === 'endpoint' ? ((vocabulary.thing === 'record' ? feature.title : vocabulary.thing) ?? '') : text,
            )))
      );
    })
    .slice(0, 1);

export const dataShape: Topic = {
  title: 'Data shape',
  weight: 60,
  stated: {
    spec: required(
      /\btables?:|\btable \(|(?:`|^(?:an? |one )?(?:new )?)table with\b|` table with\b|\b(?:fields|columns):|\bstored as\b|\bstores? (?:the |an? )?\w+, \w+|\bpersisted (?:using|as)\b|\b(?:is|be) one of\b|\bis (?:`\w+`, )+`\w+`,? or `|\brow with\b|\brecords \w+, |\bhas an? \w+, |\b(?:entry|profile|record) \((?:[^,)]+,){2}/i,
    ),
    most: 3,
    also: heldAs,
    alone: 'Reuse the existing {thing} shape where there is one, and store each fact once.',
    askedHere: /\bmodel(?:l?ed|l?ing)\b|\brepresented\b|what (?:must|is) (?:persist|stored)/i,
    label: /^models?$|data model|^ids?$|identifiers|primary keys|entities/i,
    body: /^(?:database )?(?:tables|primary keys|ids)\b.{0,60}\b(?:snake_case|uuid|ulid|plural)/i,
  },
};

export const state: Topic = { title: 'State / storage location', label: 'State location', weight: 50 };

export const inTheStore = (subject: Subject) => {
  const fact = storeOf(subject)?.fact;
  return fact && { option: 'store', fact };
};

/** The verb, not "a late return" or "returns to the list". */
export const givesBack =
  /(?<!\b(?:the|or|of|on|for|late|network|signal|connection) )\breturns\b(?! to| can| and| by| via)|^return (?!to)|\bresponds?\b|\banswers \d/i;

export const contract: Topic = { title: 'API contract', weight: 55 };

export const failure: Topic = {
  title: 'Failure / error handling',
  label: 'Failure handling',
  weight: 70,
  stated: {
    spec: required(
      /\b(?:if|when|on|after)\b[^.;]{0,50}\b(?:fails?|failure|unreachable|unavailable|times out)\b|\b(?:failed|failing)\b[^.;]{0,40}\b(?:does not|never|is retried|leaves)|\bfailure (?:does not|is retried|never)|\binterrupted\b|\b(?:while|if|when) [\w ]{3,30} is down\b|^retries with\b|\b(?:throws|raises) (?:an? )?(?:typed|`?\w+Error)/i,
    ),
    askedHere: /\b(?:fails?|is down|unavailable|unreachable|cannot be)\b.*\?/i,
    label: /error|failure|exception/i,
    // How bad input is reported says nothing of a failure half way.
    except: /^validation (?:errors|failures)|\bwhen it is invalid/i,
    body: /^(?:\w+ ){0,3}(?:errors?|failures?|exceptions?) (?:are|is|return|use|go|come|appear|map|carry|with)\b|\ba failed \w+ shows|^`\/[^`]+` errors|\berrors appear|\b(?:raises?|returns?|returned|throws?|hands? back)\b[^.;]{0,40}(?:Error|Result|Exception)\b|problem\+json|\bnever (?:panics?|throws?)\b|\bno `?(?:unwrap|panic)/i,
  },
};

export const empty: Topic = {
  title: 'Empty / zero state',
  label: 'Empty state',
  weight: 30,
  stated: {
    spec: required(
      /\bempty (?:state|list|result)|\ban empty (?:file|input|day)|\b(?:with|are|is|has) no (?:matches|results|data|rows|entries)\b|\bnothing (?:to|matches|is due)\b/i,
    ),
    label: /empty/i,
  },
};

const isAboutAccess = (text: string) => accessWords.test(text);

const isOpenToAll =
  /\b(?:anyone|anybody|everyone) (?:can|may)\b|\b(?:no|without(?: an?)?) (?:log-?in|sign-?in|account|authentication|signing in)\b|\bpublicly\b|\bopen to (?:any|all|every)|\bany (?:(?:signed|logged)-in \w+|member of (?:the |an? |their )?\w+) (?:can|may)\b/i;

const constrains =
  /\b(?:cannot be (?:empty|blank|negative)|invalid|must (?:be|have|match|not)|required|at minimum|max(?:imum)? \d+|(?:can|may|must|accepts?|needs?)\b[^.;]{0,40}\bat (?:most|least)|\d characters|(?<!permission )(?:is|are) (?:rejected|refused|quarantined)|(?:rejects?|refuses?)(?= (?!and |or )[\w`])|is blocked|unique|never overlap|unknown \w+ \w* ?is|\bcannot (?!open|read|view|see|log|sign|be (?:opened|read|viewed|seen|reached)\b)\w+|between \d|enforce)\b/i;

/** "Anything the bank rejects" is another system's check. */
const refusedElsewhere = /\b(?:anything|whatever|what) (?:that )?(?:the )?\w+ (?:rejects|refuses)\b/i;

export const validation: Topic = {
  title: 'Validation rules',
  label: 'Validation',
  weight: 60,
  stated: {
    // A question that mentions a refusal is seldom a question about input.
    spec: ({ text, isNote }) =>
      !isNote &&
      constrains.test(text.replace(refusedElsewhere, '')) &&
      !isAboutAccess(text) &&
      !openMark.test(text) &&
      !text.endsWith('?'),
    most: 3,
    label: /validat|^inputs?$/i,
    body: /\b(?:validat\w+|pars\w+)\b[^.;]{0,40}\b(?:at the (?:edge|boundary)|schema|on the server)|\binput is (?:validated|parsed|checked)|\b(?:parses?|validates?) (?:their |its |all )?input\b|\bvalidation (?:uses|goes|happens)\b|`validate\b|\b(?:bad|invalid) (?:\w+ )?(?:input|requests?|bod(?:y|ies))\b|\bvalidat(?:ions?|ors?|ed)\b[^.;]{0,30}\b(?:lives?|with|by|in)\b|\b(?:in|with|by) (?:\w+ )?validat(?:ions|ors)\b/i,
  },
};

const budget =
  /\b(?:p\d\d|within|under|less than|at most|below)\b[^.;]{0,25}\d[\d.,]*\s?(?:ms|s|sec\w*|fps)\b|within a few seconds|\bper second\b/i;

export const performance: Topic = {
  title: 'Performance budget',
  weight: 25,
  stated: {
    spec: required(budget),
    asked: /^(?:what(?: is|['’]s) the )?(?:performance|latency|response[- ]time)(?: budget| target| goal)?\??\s*$/i,
    label: /performance|latency/i,
    add: 'Measure with realistic data before adding any cache.',
  },
};

const namesRole = ({ text }: Claim, { project }: Subject) =>
  contentWords(text.replace(/^[\w ]+: /, '').slice(0, 24)).some(
    (word) => /^(?:admin|owner)$/.test(word) || (word !== 'user' && project.roles.includes(singular(word))),
  );

const isAboutLayout = /\d ?(?:px|dp|pt)\b|\bscrolling\b|\bkeyboard\b|\bscreen reader/i;

/** Who may look does not say who may use an action that changes something. */
const isBesideThePoint = ({ text }: Claim, { kind, traits }: Subject) =>
  kind === 'endpoint' && traits.has('write') && /\b(?:can|may) (?:see|view|read|browse)\b(?!,| and | or )/.test(text);

export const access: Topic = {
  title: 'Auth / access control',
  label: 'Access control',
  weight: 85,
  stated: {
    spec: (claim, subject) =>
      !claim.isNote &&
      (isAboutAccess(claim.text) ||
        isOpenToAll.test(claim.text) ||
        (claim.id
          ? /\b(?:can|may)\b/.test(claim.text) &&
            Boolean(actorOf(claim.text)) &&
            !isAboutLayout.test(claim.text) &&
            !isBesideThePoint(claim, subject)
          : /^(?:[\w ]+: )?(?:[a-z]+\/[a-z]+|[a-z]+-only)\b/i.test(claim.text) && namesRole(claim, subject))),
    most: 3,
    askedHere: /^who (?:can|may|sees?|is allowed)\b|access control/i,
    label: /authori[sz]|^authz?$|access|permission|^security$|tenan/i,
    body: /\b(?:authori[sz](?:e[sd]?|ation)\b|every (?:\w+ (?:and \w+ )?)(?:starts|begins) with `require|may not see|queries go through `|row[- ]level security|permission checks?|(?:every|all) quer(?:y|ies|yset) (?:is|are|filters?|carr|starts)|every \w+ (?:is scoped|authori[sz]es|checks)|else['’]s \w+ is a 40[34]|scoped (?:to|by) (?:the )?(?:tenant|organi[sz]ation|account))/i,
    add: 'All that it offers is open only to those whom the spec or the project’s roles allow, checked {trusted} for the specific record; one refusal is tested.',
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
      '{files}, plus the tests and wiring that it needs; it builds on {needs}, changing only what this feature requires and keeping the rest working.',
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

export const timeLimit: Stated = {
  spec: (claim) =>
    required(
      /\b(?:finish(?:es)?|completes?|runs?|done|(?:is|are|be|has) (?:finished|completed?))\b[^.;]{0,30}\b(?:within|in under|by|before)\b/i,
    )(claim) && hasQuantity(claim.text),
};
