import { onceFor } from '../documents/memo.js';
import type { Subject } from '../questions/subject.js';
import type { Fact } from './facts.js';
import { tellingStems } from './surroundings.js';
import { affirmed, shareCount, stemsOf, uncapitalised } from './words.js';

interface Purpose {
  /** It names the library and what it is for. */
  readonly fact: Fact;
  readonly words: string;
  /** The words of each thing that it is for. */
  readonly jobs: readonly ReadonlySet<string>[];
}

/** A row "| name | purpose |", or a line "`name` — purpose" or "`name` for purpose". */
const purposeIn = onceFor((fact: Fact): Purpose | undefined => {
  const [, inline, rest] =
    /^(`[^`]+`(?:(?:,| and| \+) `[^`]+`)*)[^`—:]{0,24}?(?: — |: | for )(.+)/.exec(fact.text) ?? [];
  const name = fact.label ?? inline;
  const [purpose = ''] = (fact.label ? fact.text : (rest ?? '')).split(
    /[;(|]|\.(?:\s|$)|, (?:so|because|which|as|with)\b/,
  );
  if (!name || !purpose || /\btest|lint|fake|stand-in/i.test(purpose)) return undefined;
  return {
    fact: {
      ...fact,
      label: undefined,
      sections: [],
      text: `The project uses ${name} for ${uncapitalised(purpose.trim())}`,
    },
    words: affirmed(purpose),
    jobs: affirmed(purpose)
      .split(/,|\band\b/)
      .map(stemsOf),
  };
});

const purposesOf = onceFor(({ tools, project }: Subject) =>
  tools.flatMap((tool) => (tool.rank === 0 && project.libraries.includes(tool) && purposeIn(tool)) || []),
);

/** The library that the project has chosen for a purpose, whatever its name. */
export const libraryFor =
  (purpose: RegExp) =>
  (subject: Subject): Fact | undefined =>
    purposesOf(subject).find(({ words }) => purpose.test(words))?.fact;

/** The libraries that the project has chosen for this feature's own subject. */
export function librariesOf(subject: Subject): Fact[] {
  const telling = tellingStems(subject);
  const isOurs = ({ jobs }: Purpose) => {
    const words = new Set(jobs.flatMap((job) => (shareCount(job, subject.stems) === job.size ? [...job] : [])));
    // One word in common is a coincidence: a map library draws "routes" too.
    return words.size > 1 && shareCount(words, telling) > 0;
  };
  return purposesOf(subject)
    .filter(isOurs)
    .slice(0, 2)
    .map(({ fact }) => fact);
}
