import type { Question } from '../documents/answers.js';
import { fingerprint } from '../documents/digest.js';
import { clip, withoutFullStop } from '../documents/prose.js';
import { climb, ownWordsOption, withDecision } from '../recommend/ladder.js';
import { capitalised } from '../recommend/words.js';
import { withCaveats } from './caveats.js';
import { type Rule, type Trigger, topicOf, weightOf } from './rule.js';
import type { Subject } from './subject.js';

const ownWords = /\{(?:thing|cue|title|files|footing)\}/;

const placeOf = (name: string) => [...fingerprint(name)].reverse().join('');

/** What holds for a rule whatever the feature. */
interface Layout {
  /** An order that depends on the question alone, so that ★ has no favourite letter. */
  readonly order: readonly number[];
  readonly usesOwnWords: boolean;
}

const layouts = new WeakMap<Rule['options'], Map<string, Layout>>();

function layoutOf({ key, options }: Rule): Layout {
  const known = layouts.get(options) ?? new Map<string, Layout>();
  layouts.set(options, known);
  const layout = known.get(key) ?? {
    order: options
      .map(([id], index) => ({ index, place: placeOf(`${id} ${key} ${index}`) }))
      .sort((a, b) => (a.place < b.place ? -1 : 1))
      .map(({ index }) => index),
    usesOwnWords: options.some((choice) => choice.some((text) => ownWords.test(text))),
  };
  known.set(key, layout);
  return layout;
}

function whyAsked(rule: Rule, cue: ReturnType<Trigger>, { rules }: Subject): string | undefined {
  const challenged = rules.filter(({ text }) => rule.challenges?.test(text));
  if (challenged.length > 0) {
    const places = challenged.map(({ source: { file, line } }) => `${file}:${line}`).join(' and ');
    return `The rule at ${places} puts ${(typeof cue === 'object' && cue.id) || 'this feature'} at risk. ${rule.risk}`;
  }
  const raised =
    typeof cue === 'object' ? `${cue.id ?? 'The draft'} says "${clip(withoutFullStop(cue.text), 70)}".` : cue;
  return rule.why ?? ([typeof raised === 'string' ? raised : '', rule.risk].filter(Boolean).join(' ') || undefined);
}

/** Words a rule for one feature and sets its ★. */
export function put(rule: Rule, subject: Subject, cue: ReturnType<Trigger> = true): Question {
  const fact = typeof cue === 'object' ? cue : undefined;
  const cueWords = fact ? (fact.id ?? `"${clip(withoutFullStop(fact.text), 90)}"`) : `"${subject.vocabulary.title}"`;
  const wordsFor = (found: string, article: string | undefined, name: string, at: number) => {
    const words = name === 'cue' ? cueWords : subject.vocabulary[name];
    if (words === undefined) return found;
    if (article) return `${article.trim()}${/^(?:[aeio]|u[^st])/i.test(words) ? 'n' : ''} ${words}`;
    return at === 0 ? capitalised(words) : words;
  };
  const fill = (text: string) =>
    text.includes('{') ? withCaveats(text, subject).replace(/(\b[Aa] )?\{(\w+)\}/g, wordsFor) : text;
  const fitted = rule.fitted?.(subject);
  const authored = rule.options.map(([id, text, consequence], index) => ({
    id,
    text: fill(index === 0 ? (fitted ?? text) : text),
    consequence: fill(consequence),
  }));
  const starred = climb(rule, authored, subject, fill, fitted);
  const { order, usesOwnWords } = layoutOf(rule);
  const isOwn = rule.own || starred.safest === ownWordsOption || ownWords.test(rule.ask) || usesOwnWords;
  const isChallenge = rule.challenges && subject.rules.some(({ text }) => rule.challenges?.test(text));
  // A hazard that the project has already answered gives way to one that it has not.
  const isSettled = rule.origin && rule.origin !== 'open-point' && starred.recommended?.source;
  // A note talks around the feature, so what only a note raises gives way to what a requirement does.
  const isAside = rule.origin === 'hazard' && subject.lines.some((line) => line === fact && line.isNote);
  const label = rule.label ?? rule.title;
  const question: Question = {
    key: rule.key,
    topic: topicOf(rule.key),
    title: rule.title,
    label:
      fact?.id && rule.origin && !starred.recommended?.source && !rule.ask.includes('{cue}')
        ? `${label} (${fact.id})`
        : label,
    prompt: fill(rule.ask),
    options: order.flatMap((index) => starred.options[index] ?? []),
    recommended: starred.recommended,
    safest: starred.safest,
    weight: isChallenge ? 95 : Math.round(weightOf(rule) * (isSettled ? 0.6 : isAside ? 0.8 : 1)),
    origin: rule.origin ?? 'bank',
    why: starred.why ?? whyAsked(rule, cue, subject),
    risk: rule.risk,
    marked: rule.marked,
    shared: !isOwn,
  };
  return withDecision(question, subject, authored);
}
