import { type Rule, weightOf } from '../questions/rule.js';
import type { Subject } from '../questions/subject.js';
import fitted from '../weighing/answer-trees.json' with { type: 'json' };
import { chancesOfQuotable } from '../weighing/topics.js';
import { chanceBy } from '../weighing/trees.js';
import { type Candidate, candidatesFor, type Experience } from './candidates.js';
import { type Proposal, proposalsFor } from './proposals.js';
import { worded } from './quotable.js';
import { distinct } from './stated.js';

const experience: Experience = { chancesOf: chancesOfQuotable, rates: fitted.rates };

export type Judged = Candidate & { readonly chance: number };

/** How likely a line must be to answer. Less will do where a wrong answer costs little. */
const barFor = (rule: Rule) => (weightOf(rule) <= 30 ? 0.75 : 0.83);

/** One wrong quote spoils an answer, so each after the first must be surer. A rule never crowds out the likeliest assertion. */
const furtherBar = 0.9;

/** What a project says under the topic's own name needs less, since that shows in projects unlike the examples too. */
const allowances: Partial<Record<Proposal['role'], number>> = {
  part: 0.1,
  answer: 0.05,
  labelled: 0.55,
  chosen: 0.77,
};

const isNamed = (proposal?: Proposal) => proposal?.role === 'labelled' || proposal?.role === 'chosen';

const isAsserted = ({ line }: Judged) => line.from === 'assertion';

const mostQuotes = 3;

/** Where a question's own wording seldom picks a wrong rule, it also knows one whose other words are new to the table. */
const [trustedRate, trustedAllowance] = [0.9, 0.25];

function standingIn({ key }: Rule, { chance, proposal, line }: Judged): number {
  if (line.fact.basis === 'decision') return 2;
  const isTrusted =
    proposal?.role === 'answer' && line.fact.basis === 'convention' && (experience.rates[key]?.[2] ?? 0) >= trustedRate;
  return chance + (isTrusted ? trustedAllowance : ((proposal && allowances[proposal.role]) ?? 0));
}

/** The lines to quote, the surest first. */
export function surest(rule: Rule, judged: readonly Judged[]): Judged[] {
  const standingOf = (one: Judged) => standingIn(rule, one);
  const sure = judged
    .filter((one) => standingOf(one) >= barFor(rule))
    .sort((a, b) => standingOf(b) - standingOf(a))
    .filter(
      (one, index, all) =>
        index === 0 || isNamed(one.proposal) || one === all.find(isAsserted) || standingOf(one) >= furtherBar,
    );
  // A decision or a choice that answers the question replaces the conventions on its topic.
  const overrules = sure.some(({ proposal, line }) => proposal && ['decision', 'discovery'].includes(line.fact.basis));
  return sure.filter(({ line }) => !overrules || line.fact.basis !== 'convention').slice(0, mostQuotes);
}

const rungs = ['decision', 'spec', 'discovery', 'convention'];

const inReadingOrder = ({ fact: a }: Proposal, { fact: b }: Proposal) =>
  rungs.indexOf(a.basis) - rungs.indexOf(b.basis) ||
  Number(!a.id) - Number(!b.id) ||
  a.rank - b.rank ||
  a.source.line - b.source.line;

/** What the project has said on a question for this feature, highest rung first. */
export function quotesFor(rule: Rule, subject: Subject): Proposal[] {
  const proposals = proposalsFor(rule, subject);
  if (!experience.rates[rule.key]) return proposals;
  const judged = candidatesFor(rule, subject, proposals, experience).map((candidate) => ({
    ...candidate,
    chance: chanceBy(fitted.trees, candidate.signs),
  }));
  const quotes = surest(rule, judged)
    .map(({ line, proposal }): Proposal => proposal ?? { fact: worded(line), role: 'part' })
    .sort(inReadingOrder);
  const unrepeated = distinct(quotes.map(({ fact }) => fact));
  return quotes.filter((quote) => isNamed(quote) || unrepeated.includes(quote.fact));
}
