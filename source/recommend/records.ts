import type { Feature } from '../documents/feature.js';
import { onceFor } from '../documents/memo.js';
import { kindOf } from '../questions/kinds/kind.js';
import { listsFields } from '../questions/round-a/shapes.js';
import type { Subject } from '../questions/subject.js';
import type { Fact } from './facts.js';
import { isSettled } from './open-marks.js';
import type { Project } from './project.js';
import { contentWords, singular, stemsOf } from './words.js';

/** "`orders`: …", "Migration: orders table (…)" or "An order has …". */
const defines =
  /^(?:`(?<code>\w+)`:|(?:\w+: )?`?(?<table>\w+)`? (?:table|model|collection)(?::| \(| with)|(?:an?|each) (?<noun>[a-z]+(?: [a-z]+)?) (?:has|holds|records)\b)/i;

interface Definition {
  readonly fact: Fact;
  readonly owner: string;
  readonly noun: string;
  readonly stems: readonly string[];
}

/** Stems would take a "production sheet" for a product. */
const nounsOf = (name: string) => contentWords(name).map(singular);

function definitionsBy(feature: Feature, { surface }: Project): Definition[] {
  return feature.statements.flatMap((statement) => {
    const { text, sections } = statement;
    const { code, table, noun } = defines.exec(text)?.groups ?? {};
    const name = (code ?? table ?? noun ?? '').replaceAll('_', ' ');
    const stems = [...stemsOf(name)];
    if (stems.length === 0 || !isSettled(text)) return [];
    const isNote = /note|clarif|out of scope|later/i.test(sections.slice(1).join());
    // Elsewhere "a card has…" describes a screen.
    if (!listsFields({ text, isNote }) || kindOf(feature, surface) !== 'data') return [];
    const words = `Defined in ${feature.id}: ${text.replace(/^migration: /i, '')}`;
    return [
      {
        fact: { ...statement, text: words, basis: 'spec', rank: 1 },
        owner: feature.id,
        noun: nounsOf(name).at(-1) ?? '',
        stems,
      },
    ];
  });
}

/** By the last word of their names. Of two with one name, the first counts. */
const definitionsIn = onceFor((project: Project) => {
  const byNoun = new Map<string, Definition[]>();
  for (const definition of project.mission.features.flatMap((feature) => definitionsBy(feature, project))) {
    const { noun } = definition;
    const known = byNoun.get(noun) ?? [];
    if (!known.some(({ stems }) => String(stems) === String(definition.stems)))
      byNoun.set(noun, [...known, definition]);
  }
  return byNoun;
});

/** How the drafts of data features define the records that this one is named after. */
export function recordsOf({ project, feature, stems: said }: Subject): Fact[] {
  return [...new Set(nounsOf(feature.title))]
    .flatMap((noun) => definitionsIn(project).get(noun) ?? [])
    .filter(({ owner, stems }) => owner !== feature.id && stems.every((word) => said.has(word)))
    .slice(0, 2)
    .map(({ fact }) => fact);
}
