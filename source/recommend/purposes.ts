import { onceFor } from '../documents/memo.js';
import type { Subject } from '../questions/subject.js';
import type { Fact } from './facts.js';
import { tellingStems } from './surroundings.js';
import { affirmed, contentWords, shareCount, stem, stemsOf, uncapitalised } from './words.js';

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
    /^(`[^`]+`(?:(?:,| and| \+) `[^`]+`)*)[^`—:]{0,24}?(?: — |: | for )(.+)/.exec(fact.text) ??
    /^([A-Z][\w.]+(?: [A-Z][\w.]+)*) for (.+)/.exec(fact.text) ??
    [];
  const name = fact.label ?? inline;
  const [purpose = ''] = (fact.label ? fact.text : (rest ?? '')).split(
    /[;(]| — |\.(?:\s|$)|, (?:so|because|which|as|with|\w+ed so)\b/,
  );
  if (!name || !purpose || /\btest|lint|fake|stand-in/i.test(purpose.split(', and ')[0] ?? '')) return undefined;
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

/** Words that say what sort of code a feature is, and nothing of its subject. */
const sorts = stemsOf('action page screen job server client component endpoint command');

function librariesOf(subject: Subject): Fact[] {
  const telling = new Set([...tellingStems(subject)].filter((word) => !sorts.has(word)));
  const said = ` ${contentWords(subject.text).map(stem).join(' ')} `;
  const isOurs = ({ jobs, words }: Purpose) => {
    const named = jobs.filter((job) => said.includes(` ${[...job].join(' ')} `) && shareCount(job, telling) > 0);
    // One word in common is a coincidence: a map library draws "routes" too.
    const isSure = named.some((job) => job.size > 1 || jobs.length === 1);
    return isSure && !/^(?:\w+ )?(?:navigation|routing|redirects)\b/i.test(words);
  };
  return purposesOf(subject)
    .filter(isOurs)
    .map(({ fact }) => fact);
}

/** Labels of the stack that go by other words in a feature's title. */
const concerns: readonly (readonly [label: RegExp, title: RegExp])[] = [
  [/^(?:payments?|money|billing)$/i, /\b(?:checkout|(?:card|online) payments?|pay (?:online|by card|for)|refunds?)\b/i],
  [/^(?:e-?mail|mail)$/i, /\b(?:e-?mails|mail)\b/i],
  [/^(?:live updates|real-?time)$/i, /\b(?:live|real-?time)\b/i],
  [/^(?:files|(?:file|object) storage)$/i, /\b(?:uploads?|attachments?)\b/i],
];

/** These hold for most features, so that sharing a word with one means nothing. */
const basics =
  /language$|runtime|framework|database|data$|storage|hosting|app|api|web|server|client|end$|test|job|work|queue|file/i;

/** The line of the stack that is about what this feature is named for, as "Search: …" is for a search. */
function stackLineOf(subject: Subject): Fact[] {
  const { feature, traits } = subject;
  const telling = tellingStems(subject);
  const isItsLine = ({ label = '' }: Fact) => {
    const words = stemsOf(label);
    return (
      (traits.has('public') && /^(?:auth\w*|identity|sign[ -]?in|log[ -]?in|accounts)$/i.test(label)) ||
      concerns.some(([names, title]) => names.test(label) && title.test(feature.title)) ||
      (words.size > 0 && !basics.test(label) && shareCount(words, telling) === words.size)
    );
  };
  return [stackLineWhere(isItsLine, subject) ?? []].flat();
}

/** The first sentence of a line of the stack, with its label. */
function stackLineWhere(isWanted: (line: Fact) => boolean, { project, tools }: Subject): Fact | undefined {
  const line = project.stack.find((fact) => fact.rank === 0 && tools.includes(fact) && isWanted(fact));
  const first = project.sentences.find(({ passage, lead }) => line && passage === line.passage && !lead);
  return first && { ...first, label: undefined, sections: [], text: `${line?.label}: ${first.text}` };
}

export const stackLineUnder = (name: RegExp, subject: Subject) =>
  stackLineWhere(({ label = '' }) => name.test(label), subject);

/** The services and libraries that the project has chosen for this feature's own subject. */
export const toolsOf = (subject: Subject): Fact[] => [...stackLineOf(subject), ...librariesOf(subject)].slice(0, 2);
