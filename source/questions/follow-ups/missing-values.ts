import type { Question } from '../../documents/answers.js';
import { slugOf } from '../../documents/prose.js';
import type { Fact } from '../../recommend/facts.js';
import { isMarkedOpen } from '../../recommend/open-marks.js';
import type { Project } from '../../recommend/project.js';
import { capitalised, contentWords, hasQuantity, shareCount, stem, stemsOf } from '../../recommend/words.js';
import { put } from '../put.js';
import type { Subject } from '../subject.js';
import { unknownValue, type Value, values } from './values.js';

const limitNouns =
  'limit|threshold|ceiling|cap|quota|cut-?off|interval|allowance|tolerance|deadline|timeout|window|period|lifetime|horizon|lead time|radius|shelf life';
const namedLimit = new RegExp(
  `\\b(?:the|an?|its|their|configured|configurable) (?:configured |configurable |fixed )?((?:[a-z-]+ ){1,2}(?:${limitNouns})|tolerance|threshold|quota|allowance|horizon|buffer(?= between)|(?:limit|cap) on (?:[a-z-]+ )?[a-z]+s|(?<!(?:below|above|under|over|than) the )(?:max|maximum|minimum|limited(?= number)) (?:number of (?:[a-z-]+ )?[a-z]+s|(?:[a-z]+ (?=size|life|length|age|count|time))?(?!per\\b)[a-z]+(?<![ai]ble|ed)\\b(?! fields)))\\b`,
  'i',
);
/** A "signed-off period" is a record in some state, where a "fixed period" is a length. */
const isRecord =
  /^(?!fixed|agreed|allowed|permitted|extended|specified|defined|stated|required|limited)(?:\w+-)?\w{3,}ed(?:-\w+)? (?:period|window|interval)$/;
const notAValue =
  /\b(?:same|missing|right|wrong|correct|whose|un\w+ed|exported|given|chosen|selected|requested|current|next|previous|last|first|new|this|that|billing|paid|(?:short|long|high|low|larg|small|earli|lat)er|optional|own|whole|entire|browser|terminal|modal|reporting|accounting|closed|open|of|to|and|or|by|in|for|is|has|with|over)\b(?! \w+s$)(?! \w+ \w+s$)/i;

interface Wording {
  readonly fact: Fact;
  readonly stems: ReadonlySet<string>;
}

const wordings = new WeakMap<Project, Map<string, readonly Wording[]>>();

/** The lines of all features that match, so that a value given in one is not reported missing in another. */
function linesMatching(project: Project, named: RegExp): readonly Wording[] {
  const known = wordings.get(project) ?? new Map<string, readonly Wording[]>();
  wordings.set(project, known);
  const found =
    known.get(named.source) ??
    project
      .figures()
      .filter(({ text }) => named.test(text))
      .map((fact) => ({ fact, stems: stemsOf(fact.text) }));
  known.set(named.source, found);
  return found;
}

/** A line of the stack opens with a product and its version. */
const withoutVersion = (text: string) => text.replace(/^([A-Z][\w.]+) \d+(?:\.\d+)*(?=,| —|$)/, '$1');

function gives({ given }: Pick<Value, 'given'>, text: string): boolean {
  const said = withoutVersion(text);
  return (given ? given.test(said) : hasQuantity(said)) && !isMarkedOpen(text);
}

function qualifierIn(text: string, { named }: Value): string | undefined {
  const before =
    text
      .slice(0, text.search(named))
      .split(/[^\p{L} -]/u)
      .at(-1) ?? '';
  const word = before.trim().split(' ').at(-1) ?? '';
  return contentWords(word).find(
    (found) =>
      !/(?:ed|ing|s)$|^(?:than|past|until|within|minimum|maximum|further|less|plus|zero|nil|negative|wrong)$/.test(
        found,
      ),
  );
}

/** "The cutoff" means the "cancellation cutoff" when the mission has only that one. */
function qualifierOf(value: Value, { lines, project }: Subject): string {
  const qualifiers = (texts: readonly string[]) => [
    ...new Set(texts.filter((text) => value.named.test(text)).flatMap((text) => qualifierIn(text, value) ?? [])),
  ];
  const [own] = qualifiers(lines.map(({ text }) => text));
  const others = own ? [] : qualifiers([...project.mission.contract.criteria.values()].map(({ text }) => text));
  return own ?? (others.length === 1 ? (others[0] ?? '') : '');
}

function ask(value: Value, of: string, cue: Fact | undefined, subject: Subject): Question {
  const name = value.name.replace('{of} ', of && `${of} `);
  const ofStems = stemsOf(of);
  const isAboutIt = (stems: ReadonlySet<string>) => ofStems.size === 0 || shareCount(ofStems, stems) > 0;
  const inContext = [...subject.rules, ...subject.tools].find(({ label = '', text, basis }) => {
    const said = `${label} ${text}`;
    // A sum of money under "Late returns?" is the late fee, though nobody calls it that.
    const isItsPrice = value.key === 'price' && shareCount(ofStems, stemsOf(label)) > 0;
    // How often a webhook is retried says nothing of an email.
    const isOurs =
      basis !== 'discovery' || value.key !== 'attempts' || shareCount(stemsOf(label), subject.titleStems) > 0;
    // In "30 days, with a credit limit" the figure is not the limit.
    const clause = value.given ? undefined : text.split(/[,;] /).find((piece) => value.named.test(piece));
    return (
      gives(value, clause && !value.named.test(label) && /^with an? /.test(clause) ? clause : text) &&
      (isItsPrice ||
        (value.asked?.test(label) && (value.key !== 'hold-length' || isAboutIt(stemsOf(said)))) ||
        (value.named.test(said) && isAboutIt(stemsOf(said)) && isOurs))
    );
  });
  // A value with no subject of its own, such as a number of attempts, does not carry over from another feature.
  const inNeighbour = linesMatching(subject.project, value.named).find(
    ({ fact, stems }) =>
      (of !== '' ||
        /lifetime|password|quiet|slot/.test(value.key) ||
        (value.key === 'attempts' && shareCount(stems, subject.titleStems) > 0)) &&
      gives(value, fact.text) &&
      isAboutIt(stems),
  )?.fact;
  const given = inContext ?? inNeighbour;
  const question = put(
    {
      key: `value:${[value.key, slugOf(of)].filter(Boolean).join(':')}`,
      title: capitalised(name),
      ask: `What is the ${name}${value.of && (!of || !value.name.includes('{of}')) ? ' in "{title}"' : ''}?`,
      options: value.unusual?.(subject) ? unknownValue : value.options,
      prefer: value.prefer,
      weight: cue ? 90 : 79,
      origin: 'missing-value',
      stated: given && { also: () => [given] },
      why: given
        ? 'The feature needs it, and it is given elsewhere.'
        : `${cue ? `${cue.id ?? 'The draft'} names it` : 'The feature needs it'}, and no document gives it. If you know it, type the figure or "custom <value>".`,
    },
    subject,
  );
  return { ...question, topic: 'missing-value', shared: !given && (of !== '' || !value.of) };
}

/** "A band has an upper limit" is a field, "shows the minimum temperature" a reading, and "the Nyquist limit" a constant. */
function isNoSetting(name: string, text: string): boolean {
  const at = text.toLowerCase().indexOf(name);
  if (at < 0) return false;
  const [before, written] = [text.slice(0, at), text.slice(at, at + name.length)];
  const isReading =
    /^m(?:in|ax)/.test(name) && /\b(?:states?|shows?|reports?|gives?|prints?|records?) the $/i.test(before);
  const isField =
    /^(?:an?|each|every) [\w -]{3,30} (?:has|holds|carries|knows) (?:[^.;]{0,60}(?:, | and ))?(?:an?|its) $/i.test(
      before,
    );
  return (
    isReading ||
    isField ||
    /^[A-Z][a-z]+ /.test(written) ||
    (/\bby an? $|^an? $/i.test(before) && name.endsWith('interval'))
  );
}

function otherLimits(subject: Subject): Question[] {
  const found = new Map<string, Question>();
  for (const line of subject.claims.filter(({ isNote, text }) => !isNote && !hasQuantity(text))) {
    const name =
      namedLimit.exec(line.affirmed)?.[1]?.toLowerCase() ??
      namedLimit.exec(line.id ? line.text : '')?.[1]?.toLowerCase();
    const isListed = values.some(({ named, when }) => named.test(line.text) && (when?.(subject) ?? true));
    if (!name || notAValue.test(name) || isRecord.test(name) || isListed || isNoSetting(name, line.text)) continue;
    const named = new RegExp(
      contentWords(name)
        .map((word) => `(?=.*\\b${stem(word)})`)
        .join('')
        .replace(/^/, '^'),
      'i',
    );
    if (subject.lines.some(({ text }) => named.test(text) && hasQuantity(text))) continue;
    const question = ask({ key: slugOf(name), name, named, options: unknownValue }, '', line, subject);
    const isGiven = linesMatching(subject.project, named).length > 0;
    // "The allowance" and "the daily allowance" are one figure.
    const noun = name.split(' ').at(-1) ?? name;
    const isOpen = subject.lines.some((other) => other.isOpen && other.text.toLowerCase().includes(noun));
    if (!isGiven && !isOpen && name.length > (found.get(noun)?.title.length ?? 0)) found.set(noun, question);
  }
  return [...found.values()].slice(0, 2);
}

const vagueAmount =
  /\b(?:(?:for|after) (?:a (?:short |set |fixed |certain |(?=while))(?:while|time|period)\b(?! (?:range|zone|slot|window|of)\b)|some (?:time|days|weeks)|(?:a few|several) (?:minutes|hours|days|weeks|months|tries|attempts|failures)|too long)|(?:shortly|well|some time) (?:before|after)|around the time|close to (?:the |its |their )?(?:deadline|expiry|due)|(?<!\b(?:was|were|is|are) (?:\w+ing )?)nearby|too (?:long|old|many|far|close|often)|(?:runs?|running|is|are|gets?) low|low stock|repeated(?:ly)? (?:fail|miss|no-show|report)\w*|(?:several|enough) (?:reports|flags|members|failures))\b/i;

/** A requirement that rests on an amount in words, such as "after a while". */
function vagueAmounts(subject: Subject): Question[] {
  const isListed = (text: string) => values.some(({ named }) => named.test(text));
  return subject.claims
    .filter(({ isNote, text }) => !isNote && vagueAmount.test(text) && !hasQuantity(text) && !isListed(text))
    .flatMap((line) => {
      const words = vagueAmount.exec(line.text)?.[0].toLowerCase() ?? '';
      const stems = stemsOf(line.text);
      const hasFigure = [...subject.lines, ...subject.rules].some(
        ({ label = '', text }) => hasQuantity(text) && shareCount(stemsOf(`${label} ${text}`), stems) >= 2,
      );
      if (hasFigure) return [];
      const rule = {
        key: `value:${slugOf(words)}`,
        title: `The figure behind "${words}"`,
        ask: `What figure is meant by "${words}" in {cue}?`,
        options: unknownValue,
        weight: 78,
        origin: 'missing-value',
        why: 'It decides what users get, and no document gives it. If you know it, type the figure or "custom <value>".',
      } as const;
      return [{ ...put(rule, subject, line), topic: 'missing-value' }];
    })
    .slice(0, 1);
}

const isSameFigure = (a: string, b: string) => shareCount(stemsOf(a), stemsOf(b)) >= Math.min(2, stemsOf(b).size);

/** Limits, lifetimes and lists that the feature needs and does not give. */
export function missingValues(subject: Subject): Question[] {
  if (subject.kind === 'chore') return [];
  const listed = values.flatMap((value) => {
    const naming = subject.lines.filter(({ text }) => value.named.test(text));
    const cue = naming.find((line) => !line.isNote && value.named.test(line.id ? line.text : line.affirmed));
    if (!cue && !value.implied?.(subject)) return [];
    const sources = value.given && value.of === 'thing' && value.implied ? subject.lines : naming;
    const { alsoNamed } = value;
    const loosely = alsoNamed ? [...subject.lines, ...subject.rules].filter(({ text }) => alsoNamed.test(text)) : [];
    if ([...sources, ...loosely].some(({ text }) => gives(value, text)) || naming.some(({ isOpen }) => isOpen))
      return [];
    if (value.when && !value.when(subject)) return [];
    const thing = subject.vocabulary.thing === 'record' ? '' : (subject.vocabulary.thing ?? '');
    const of = value.of === 'thing' ? thing : value.of ? qualifierOf(value, subject) : '';
    return [ask(value, of, cue, subject)];
  });
  const named = otherLimits(subject).filter(({ title }) => !listed.some((value) => isSameFigure(value.title, title)));
  // "Too many" beside a named limit is that limit.
  return [...listed, ...named, ...(named.length > 0 ? [] : vagueAmounts(subject))];
}
