import type { Answer, Question } from '../documents/answers.js';
import type { Kind } from '../documents/feature.js';
import type { Source } from '../documents/files.js';
import { remembering } from '../documents/memo.js';
import type { Fact } from '../recommend/facts.js';
import { liesInApp } from '../recommend/parts.js';
import { affirmed } from '../recommend/words.js';
import { type Doing, holds, lineShowing } from '../weighing/doings.js';
import type { Claim, Subject } from './subject.js';

/** An option: its id, its text and one line of consequence. `{thing}`, `{store}` and the like become the feature's own words. */
export type Choice = readonly [id: string, text: string, consequence: string];

export type LineTest = (claim: Claim, subject: Subject) => boolean;

/** Where a project may have answered the question itself. Its words then become the ★ option. */
export interface Stated {
  /** A line of the feature's assertions or draft that answers it. */
  readonly spec?: RegExp | LineTest;
  /** A line of theirs that is no answer here, however like one it sounds. */
  readonly passesOver?: LineTest;
  /** How many such lines to put forward; two by default. */
  readonly most?: number;
  /** A discovery question that holds for the whole project. */
  readonly asked?: RegExp;
  /** A discovery question that counts only when it names this feature's subject. */
  readonly askedHere?: RegExp;
  /** A discovery answer that settles it for the features that share its words, whatever was asked. */
  readonly chosen?: RegExp;
  /** The label of a convention on the topic. */
  readonly label?: RegExp;
  /** Wording that shows a convention to be on the topic whatever its label. */
  readonly body?: RegExp;
  /** A label narrows such a convention only where a feature's title has its words: "Reruns" does not, "Invoices" does. */
  readonly isBroad?: boolean;
  /** The label of a line of the stack that answers it. */
  readonly stack?: RegExp;
  /** Wording without which a sentence on the topic is no answer to this question. */
  readonly needs?: RegExp;
  /** Wording that shows a convention to be about something else after all. */
  readonly except?: RegExp;
  /** Whether a convention on the topic is one for this feature, beyond what its scope shows. */
  readonly holds?: (rule: Fact, subject: Subject) => boolean;
  /** It asks about tests. No other question takes a rule that is about them. */
  readonly isForTests?: boolean;
  /** A rule under the topic's label holds for every layer, as one on architecture does. */
  readonly anyLayer?: boolean;
  /** Answers that are found in some other way, where no choice or convention speaks. */
  readonly also?: (subject: Subject) => readonly Fact[];
  /** Lines of other features that answer part of it. They lead the default option, which stays marked as assumed. */
  readonly partly?: (subject: Subject) => readonly Fact[];
  /** Our words before and after the project's. */
  readonly lead?: string;
  readonly add?: string;
  /** Our words after a project-wide rule, where the feature's own lines say nothing. */
  readonly alone?: string;
  /** The rule's fitted wording, where it has one, stands in for those: it decides nothing that such a rule could. */
  readonly takesFitted?: boolean;
}

/**
 * What a project lays down for all its work, and any answer must fit: its size, its store, who runs it. Where no line
 * answers the question, this leads the default, which stays marked as assumed.
 */
export interface Premise extends Stated {
  /** The features that it bears on; all, by default. */
  readonly when?: Trigger;
  /** Our words for a line that only names a product among other remarks. */
  readonly instead?: (subject: Subject) => string;
}

/** Words for the safe option that are fitted to what a feature is made of, where we can tell. */
export type Fitted = (subject: Subject) => string | undefined;

/** The Round A answers so far, by topic. */
export type Answers = ReadonlyMap<string, Answer>;

/** Whether a question applies. Returning the line that raised it lets the question say why it is asked. */
export type Trigger = (subject: Subject, answers?: Answers) => Fact | string | boolean | undefined;

export interface Rule {
  /** Unique in the bank. What follows a dot names a wording of the topic before it. */
  readonly key: string;
  readonly title: string;
  /** What its line in the spec starts with, if not the title. */
  readonly label?: string;
  readonly ask: string;
  /** The safe option comes first. The order on screen does not follow this one. */
  readonly options: readonly [Choice, Choice, Choice, Choice];
  readonly fitted?: Fitted;
  readonly when?: Trigger;
  /** The cost of a wrong guess, from 0 to 100. */
  readonly weight?: number;
  readonly stated?: Stated;
  /** The first that the project states counts. */
  readonly premises?: readonly Premise[];
  /** A fact that supports the first sentence of one of the options. */
  readonly backing?: (subject: Subject) => { option: string; fact: Fact } | undefined;
  readonly milestone?: (subject: Subject) => string | undefined;
  /** Another default than the first option. */
  readonly prefer?: (subject: Subject) => string | undefined;
  /** The fault that it guards against. */
  readonly risk?: string;
  /** A project rule that would cause that fault. */
  readonly challenges?: RegExp;
  /** Its answer belongs to one feature even where the wording is the same. */
  readonly own?: boolean;
  /** An open point on its subject decides only a detail, so its answer does not wait for that. */
  readonly standsWhileOpen?: boolean;
  /** The sources leave the choice to the person. */
  readonly undecided?: boolean;
  readonly origin?: Question['origin'];
  readonly marked?: Source;
  readonly why?: string;
}

/** Round A for one kind. Each slot lists wordings of one topic, and the first that applies is asked. */
export type Round = readonly (readonly Rule[])[];

export const weightOf = ({ weight = 40 }: Rule) => weight;

export const topicOf = remembering((key) => key.replace(/^([a-z-]+)\..*/, '$1'));

/** The feature affirms these words: "no search" is not about search. */
export const about =
  (words: RegExp): Trigger =>
  ({ text, lines }) =>
    words.test(text) && (lines.find((line) => words.test(line.affirmed)) ?? true);

/** The feature has these words, negated or not: "no duplicates" is about duplicates. */
export const says =
  (words: RegExp): Trigger =>
  ({ lines }) =>
    lines.find(({ text }) => words.test(text));

/** A requirement has these words, and not merely a note. */
export const requires =
  (words: RegExp): Trigger =>
  ({ lines }) =>
    lines.find(({ text, isNote, isOpen }) => !isNote && !isOpen && words.test(text));

/** An open point has these words, so a stock answer would settle it behind the person's back. */
export const leavesOpen =
  (words: RegExp): Trigger =>
  ({ lines }) =>
    lines.some(({ text, isOpen }) => (isOpen || text.endsWith('?')) && words.test(text));

export const titled =
  (words: RegExp): Trigger =>
  ({ feature }) =>
    words.test(feature.title);

export const kind =
  (...kinds: Kind[]): Trigger =>
  (subject) =>
    kinds.includes(subject.kind);

export const on =
  (...surfaces: Subject['surface'][]): Trigger =>
  ({ surface }) =>
    surfaces.includes(surface);

export const has =
  (trait: Parameters<Subject['traits']['has']>[0]): Trigger =>
  ({ traits }) =>
    traits.has(trait);

export const chore =
  (...chores: Subject['chore'][]): Trigger =>
  (subject) =>
    chores.includes(subject.chore);

export const not =
  (trigger: Trigger): Trigger =>
  (subject, answers) =>
    !trigger(subject, answers);

export const all =
  (...triggers: Trigger[]): Trigger =>
  (subject, answers) => {
    let cue: ReturnType<Trigger> = true;
    for (const trigger of triggers) {
      const found = trigger(subject, answers);
      if (!found) return false;
      if (cue === true) cue = found;
    }
    return cue;
  };

export const any =
  (...triggers: Trigger[]): Trigger =>
  (subject, answers) => {
    for (const trigger of triggers) {
      const found = trigger(subject, answers);
      if (found) return found;
    }
    return false;
  };

/** The feature does it, and does not merely mention it. The usual words for it lower the bar, and are then its cue. */
export const does =
  (doing: Doing, words?: Trigger): Trigger =>
  (subject) => {
    const found = words?.(subject);
    return holds(subject.chanceOf(doing), found) && (found || lineShowing(doing, subject) || true);
  };

/** Nothing says that the feature does none of these. */
export const may =
  (...doings: Doing[]): Trigger =>
  ({ chanceOf }) =>
    doings.some((doing) => holds(chanceOf(doing), true));

/** The kind is no doubtful guess. */
export const surely: Trigger = ({ isUnsure }) => !isUnsure;

export const builds = not(kind('chore'));
export const acts = kind('endpoint', 'job', 'ui');
export const writes = has('write');
export const plainlyWrites = has('plain-write');
/** It is drawn from finished data, and nobody works it. */
export const isInert = any(has('static'), has('output'));
export const isTelemetry = titled(
  /analytics|crash(?:lytics| reporting| track)|^crash reports|(?:errors|logs|logging) and crash|crashes and errors|sentry|(?:^|usage |app |product |open|and |, )telemetry(?:$|,| and| set)|(?:error|crash|uptime|performance) monitoring|^monitoring$|tracing|^metrics|(?:and|,) metrics|error (?:track|report)/i,
);
export const inLibrary: Trigger = ({ project }) => project.surface === 'library';
export const inCommandLine: Trigger = ({ project }) => project.surface === 'cli';
export const inTool = any(inCommandLine, inLibrary);
/** No server of ours takes part in it. */
export const standalone = has('local');
/** All its code runs on a phone. */
export const inApp: Trigger = ({ surface, feature }) => surface === 'mobile' && liesInApp(feature);
export const networked = on('web', 'mobile', 'service');

/** The same wordings or premises, for features that also meet a condition. */
export const only = <Each extends Rule | Premise>(when: Trigger, rules: readonly Each[]): Each[] =>
  rules.map((rule) => ({ ...rule, when: rule.when ? all(when, rule.when) : when }));

export const answered =
  (topic: string, ...options: string[]): Trigger =>
  (_, answers) =>
    options.includes(answers?.get(topic)?.option ?? '');

/** The person answered in their own words, and those affirm this. */
export const answerSays =
  (topic: string, words: RegExp): Trigger =>
  (_, answers) => {
    const answer = answers?.get(topic);
    return answer?.option === null && words.test(affirmed(answer.text));
  };
