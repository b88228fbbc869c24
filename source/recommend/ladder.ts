import type { Option, Question, Recommendation } from '../documents/answers.js';
import { type Decision, inScope } from '../documents/decisions.js';
import { fingerprint } from '../documents/digest.js';
import type { Source } from '../documents/files.js';
import { clip } from '../documents/prose.js';
import type { Rule } from '../questions/rule.js';
import type { Subject } from '../questions/subject.js';
import { withCompanions } from './companions.js';
import type { Fact } from './facts.js';
import { laidDownFor } from './laid-down.js';
import { quotesFor } from './quoting.js';
import { openLineFor, premiseFor, rivalOf, wordingOf } from './stated.js';
import { uncapitalised } from './words.js';

export interface Starred {
  readonly options: readonly Option[];
  readonly recommended: Recommendation | null;
  readonly safest: string;
  readonly why?: string;
}

export const ownWordsOption = 'from-spec';

const reasons: Record<string, string> = {
  decision: 'a standing decision',
  spec: "the feature's draft says so",
  discovery: 'chosen in discovery',
  convention: "the project's rule",
};

function reasonFor({ id, basis, rank, source }: Fact): string {
  if (id) return `${id} says so`;
  if (/^description\.md$/i.test(source.file)) return 'the brief says so';
  return basis === 'spec' && rank > 0 ? 'another feature says so' : (reasons[basis] ?? '');
}

const cited = (option: string, fact: Fact, ...others: readonly Fact[]): Recommendation => ({
  option,
  basis: fact.basis,
  reason: reasonFor(fact),
  source: fact.source,
  further: others.map(({ source }) => source),
  decision: fact.basis === 'decision' ? fact.id : undefined,
});

/** A citation must not lend the project's authority to words that we added. */
const asOurs = (words = '') => words && `Also assumed: ${uncapitalised(words.trim())}`;

const withRestAssumed = (option: Option): Option => ({
  ...option,
  text: option.text.replace(/(?<=\. )[A-Z].*/, (rest) => asOurs(rest)),
});

const replacing = (options: readonly Option[], id: string | undefined, option: Option) =>
  options.map((other) => (other.id === id ? option : other));

/** A rule for the whole project must not hide the feature's own line on the very case. */
function withOwnCase(facts: readonly Fact[], { premises }: Rule, subject: Subject): readonly Fact[] {
  const isGeneral = facts.length > 0 && facts.every(({ basis }) => basis === 'convention' || basis === 'discovery');
  const own = isGeneral
    ? premiseFor(
        premises?.filter(({ spec }) => spec),
        subject,
      )?.fact
    : undefined;
  return own?.basis === 'spec' ? [own, ...facts] : facts;
}

/** The rungs below a decision on this very question. `options` are as the bank lists them, the safe one first. */
export function climb(
  rule: Rule,
  options: readonly Option[],
  subject: Subject,
  fill: (text: string) => string,
  fitted?: string,
): Starred {
  const preferred = rule.prefer?.(subject);
  const fallback = (options.find(({ id }) => id === preferred) ?? options[0])?.id ?? '';
  const backed = rule.backing?.(subject);
  // The option that a line backs already names what is in it.
  const isBacking = ({ file, line }: Source) => file === backed?.fact.source.file && line === backed.fact.source.line;
  const quotes = quotesFor(rule, subject).filter(
    ({ role, fact }) => role !== 'part' || fact.basis === 'spec' || !isBacking(fact.source),
  );
  const whole = (said: readonly Fact[]) => withCompanions(said, rule, subject);
  const facts = whole(
    withOwnCase(
      quotes.map(({ fact }) => fact),
      rule,
      subject,
    ),
  );
  const [first] = facts;
  const answer = quotes.find(({ role }) => role !== 'part');
  if (first && answer) {
    const alone = (rule.stated?.takesFitted && fitted) || rule.stated?.alone;
    const adopt = (id: string, said: readonly Fact[]): Option => ({
      id,
      text: [
        fill(rule.stated?.lead ?? ''),
        ...said.map(wordingOf),
        asOurs(
          fill((said.every(({ basis, rank }) => basis !== 'spec' || rank > 0) && alone) || (rule.stated?.add ?? '')),
        ),
      ]
        .filter(Boolean)
        .join(' '),
      consequence:
        said[0]?.basis === 'spec' ? 'Holds the feature to its own wording.' : 'Matches the rest of the project.',
    });
    const id = `from-${first.basis}`;
    const adopted = replacing(options, fallback, adopt(id, facts));
    const rival = rivalOf(answer.fact, subject);
    if (!rival) return { options: adopted, recommended: cited(id, first, ...facts.slice(1)), safest: id };
    const last = adopted.findLast((option) => option.id !== id)?.id;
    const why = `Lines ${answer.fact.source.line} and ${rival.source.line} of ${rival.source.file} disagree.`;
    return { options: replacing(adopted, last, adopt('from-rival', [rival])), recommended: null, safest: id, why };
  }
  const open = rule.origin || rule.standsWhileOpen ? undefined : openLineFor(rule.stated, subject);
  const usual = options.find(({ id }) => id === fallback);
  if (open) {
    // The open point may cover only one case of the question.
    const text = `As the follow-up on the open point settles it. ${asOurs(`in all that it does not cover, ${uncapitalised(usual?.text ?? '')}`)}`;
    const deferring = { id: 'from-open-point', text, consequence: 'One answer, given in one place.' };
    const recommended = { ...cited(deferring.id, open), reason: 'the draft leaves this open' };
    return { options: replacing(options, fallback, deferring), recommended, safest: deferring.id };
  }
  const leadingUsual = (said: readonly (string | undefined)[], fact: Fact, ...others: readonly Fact[]): Starred => {
    const id = `from-${fact.basis}`;
    const text = [...said, asOurs(usual?.text)].filter(Boolean).join(' ');
    const completed = { id, text, consequence: usual?.consequence ?? '' };
    return { options: replacing(options, fallback, completed), recommended: cited(id, fact, ...others), safest: id };
  };
  if (first) return leadingUsual(facts.map(wordingOf), first, ...facts.slice(1));
  const given = premiseFor(rule.premises, subject);
  if (given) {
    const { lead, instead, add } = given.premise;
    const lines = [given.fact, ...given.further];
    const [opening = given.fact, ...rest] = instead ? lines : whole(lines);
    const said = instead ? [fill(instead(subject))] : [opening, ...rest].map(wordingOf);
    return leadingUsual([lead, ...said, add], opening, ...rest);
  }
  if (backed) {
    const marked = options.map((option) => (option.id === backed.option ? withRestAssumed(option) : option));
    return { options: marked, recommended: cited(backed.option, backed.fact), safest: backed.option };
  }
  const [general, ...more] = whole([laidDownFor(rule, subject) ?? []].flat());
  if (general) return leadingUsual([general, ...more].map(wordingOf), general, ...more);
  const staged = rule.milestone?.(subject);
  if (staged) {
    const reason = subject.stage === 'foundation' ? 'foundation work stays simple' : 'polish work is held to more';
    return { options, recommended: { option: staged, basis: 'milestone', reason, source: null }, safest: staged };
  }
  const reason = usual?.consequence ?? '';
  const recommended: Recommendation = { option: fallback, basis: 'default', reason, source: null };
  return { options, recommended: rule.undecided ? null : recommended, safest: fallback };
}

/** How a decision names the option that it chose. The print shows when its text was later edited by hand. */
export const optionReference = ({ id, text }: Pick<Option, 'id' | 'text'>) => `${id}@${fingerprint(text)}`;

const narrowness = ({ scope }: Decision) => (/\bF\d/i.test(scope) ? 2 : /^all/i.test(scope) ? 0 : 1);

export function decisionFor(key: string, subject: Subject): Decision | undefined {
  return subject.project.decisions
    .filter(({ question, scope }) => question === key && inScope(scope, subject.feature, subject.kind))
    .sort((a, b) => narrowness(a) - narrowness(b))
    .at(-1);
}

/** The top rung: a standing decision on this question. It never overrides an assertion in silence. */
export function withDecision(question: Question, subject: Subject, authored: readonly Option[] = []): Question {
  const decision = decisionFor(question.key, subject);
  if (!decision) return question;
  const { id, text, source } = decision;
  const option = [...question.options, ...authored].find(
    (other) => other.text === text || decision.option === optionReference({ id: other.id, text }),
  ) ?? { id: 'from-decision', text, consequence: `Follows ${id}.` };
  const spare = question.options.findLast((other) => other.id !== question.safest)?.id;
  const options = question.options.includes(option) ? question.options : replacing(question.options, spare, option);
  const assertion = subject.claims.find((claim) => claim.id && claim.source === question.recommended?.source);
  const madeForIt = narrowness(decision) === 2 && !decision.scope.includes(',');
  if (assertion && option.id !== question.safest && !madeForIt) {
    const why = `${id} ("${clip(text, 60)}") may conflict with ${assertion.id}.`;
    return { ...question, options, recommended: null, why, shared: false };
  }
  const reason = `standing decision ${id}`;
  return {
    ...question,
    options,
    recommended: { option: option.id, basis: 'decision', reason, source, decision: id },
    safest: option.id,
  };
}
