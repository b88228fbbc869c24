import type { Feature } from '../documents/feature.js';
import { onceFor } from '../documents/memo.js';
import { kindOf } from '../questions/kinds/kind.js';
import { listsFields } from '../questions/round-a/shapes.js';
import type { Subject } from '../questions/subject.js';
import { isThing } from '../questions/vocabulary.js';
import { holds } from '../weighing/doings.js';
import type { Fact } from './facts.js';
import type { Project } from './project.js';
import { isSettled, stem, stemsOf } from './words.js';

/** "`orders`: …", "Migration: orders table (…)" or "An order has …". */
const defines =
  /^(?:`(?<code>\w+)`:|(?:\w+: )?`?(?<table>\w+)`? (?:table|model|collection)(?::| \(| with)|(?:an?|each) (?<noun>[a-z]+(?: [a-z]+)?) (?:has|holds|records)\b)/i;

interface Definition {
  readonly fact: Fact;
  readonly owner: string;
  readonly stems: readonly string[];
}

function definitionsBy(feature: Feature, { surface }: Project): Definition[] {
  return feature.statements.flatMap((statement) => {
    const { text, sections } = statement;
    const { code, table, noun } = defines.exec(text)?.groups ?? {};
    const stems = [...stemsOf((code ?? table ?? noun ?? '').replaceAll('_', ' '))];
    if (stems.length === 0 || !isSettled(text)) return [];
    const isNote = /note|clarif|out of scope|later/i.test(sections.slice(1).join());
    // Elsewhere "a card has…" describes a screen.
    if (!listsFields({ text, isNote }) || kindOf(feature, surface) !== 'data') return [];
    const words = `Defined in ${feature.id}: ${text.replace(/^migration: /i, '')}`;
    return [{ fact: { ...statement, text: words, basis: 'spec', rank: 1 }, owner: feature.id, stems }];
  });
}

/** By the last word of their names. Of two with one name, the first counts. */
const definitionsIn = onceFor((project: Project) => {
  const byNoun = new Map<string, Definition[]>();
  for (const definition of project.mission.features.flatMap((feature) => definitionsBy(feature, project))) {
    const noun = definition.stems.at(-1) ?? '';
    const known = byNoun.get(noun) ?? [];
    if (!known.some(({ stems }) => String(stems) === String(definition.stems)))
      byNoun.set(noun, [...known, definition]);
  }
  return byNoun;
});

/** How the drafts of data features define the records that this one is named after. */
export function recordsOf({ project, feature, titleStems, stems: said }: Subject): Fact[] {
  return [...titleStems]
    .flatMap((noun) => definitionsIn(project).get(noun) ?? [])
    .filter(({ owner, stems }) => owner !== feature.id && stems.every((word) => said.has(word)))
    .slice(0, 2)
    .map(({ fact }) => fact);
}

const describes =
  /^(?:an?|each|every) ([a-z]+) (?:is (?:either\b|`)|has (?:an?|one) |holds |stores |keeps |belongs to|moves from)/i;

/** What the conventions say that this feature's own sort of record is: "An outing holds one or several bookings". */
export function meaningsOf({ project, titleStems }: Subject): Fact[] {
  return describedIn(project)
    .filter(({ noun }) => titleStems.has(noun))
    .slice(0, 2)
    .map(({ fact }) => fact);
}

const describedIn = onceFor((project: Project) =>
  project.sentences.flatMap((fact) => {
    const noun = describes.exec(fact.text)?.[1]?.toLowerCase() ?? '';
    const isRecord = isThing(noun, project) && !project.roles.includes(noun) && !fact.passage?.inStack;
    return isRecord ? [{ noun: stem(noun), fact: { ...fact, label: undefined } }] : [];
  }),
);

const saysHowHeld = /\b(?:int\w*|whole|minor|cents|pence|decimals?|numeric|floats?|bigint|long|stored|held)\b|`/i;
const quantityRule = /^(amounts?|money|quantities|energy|prices?|distances?)\b(?::|[^.;]{0,20} (?:is|are) )/i;
const moneyWords = /\b(?:prices?|amounts?|fees?|invoices?|totals?|refund\w*|payments?|balances?)\b/i;

/** A rule for how one sort of quantity is held. That is the shape only of a calculation on such quantities. */
export function unitsOf({ project, rules, stems, text, chanceOf }: Subject): Fact[] {
  const handlesMoney = holds(chanceOf('money'), true) && moneyWords.test(text);
  const isHandled = (sort: string) => stems.has(stem(sort)) || (/^(?:money|amounts?)$/.test(sort) && handlesMoney);
  return project.sentences
    .filter((rule) => {
      const sort = !rule.lead && quantityRule.exec(rule.label ? `${rule.label}:` : rule.text)?.[1]?.toLowerCase();
      return (
        sort && isHandled(sort) && saysHowHeld.test(rule.text) && rules.some(({ passage }) => passage === rule.passage)
      );
    })
    .slice(0, 1);
}
