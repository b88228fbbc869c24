import * as z from 'zod/mini';
import { surfaceTypes } from '../documents/description.js';
import { oneLine, printable } from '../documents/escape.js';
import { limits } from '../documents/limits.js';
import { asSentence } from '../documents/prose.js';
import { UsageFailure } from '../failure.js';
import { vagueWordIn } from './marks.js';
import { idFor, type NewBrief } from './new-brief.js';

const topics = ['title', 'surface', 'problem', 'constraints', 'criteria', 'scope', 'stack', 'roles', 'tests'] as const;

type Topic = (typeof topics)[number];

/** What has been said so far of a new brief. An empty answer is an answer; a missing one is a gap. */
export const intakeSchema = z.object({
  answers: z.record(z.string(), z.string()),
  criteria: z.array(
    z.object({ text: z.string(), silent: z.optional(z.string()), challenged: z.optional(z.boolean()) }),
  ),
  /** The topic that is being asked again. */
  redo: z.optional(z.enum(topics)),
});

export type Intake = z.infer<typeof intakeSchema>;

export interface Prompt {
  readonly topic: Topic | 'vague' | 'silent' | 'confirm';
  readonly question: string;
  readonly hint: string;
  /** What Enter alone takes. */
  readonly suggestion?: string;
}

const asked: Record<Topic, [question: string, hint: string]> = {
  title: ['What is it called?', 'A few words. They name the mission and its folder.'],
  surface: ['What kind of thing is it?', 'a: ui (screens) · b: api (a service) · c: job (unattended) · d: cli'],
  problem: ['What problem does it solve, and for whom?', 'One to three sentences.'],
  constraints: ['Which constraints matter?', 'Deadlines, systems to fit, rules to obey. Enter for none.'],
  criteria: [
    'What can someone observe once it works?',
    'One criterion, precise enough to disagree with. Enter when there are no more.',
  ],
  scope: ['What is out of scope?', 'What a builder might add, and should not. Enter for nothing.'],
  stack: ['What is it built with?', 'Separate the parts with ";", as in "Language: Go; Database: SQLite".'],
  roles: ['Which roles use it?', 'Such as "member, admin". Enter if there is only one kind of user.'],
  tests: ['Which command runs the tests?', 'Enter if there is none yet.'],
};

export type Suggestions = Partial<Record<Topic, string>>;

const awaitingIndex = ({ criteria }: Intake) => criteria.findIndex(({ silent }) => silent === undefined);

export function promptOf({ answers, criteria, redo }: Intake, suggestions: Suggestions): Prompt {
  const topic = redo ?? topics.find((name) => answers[name] === undefined);
  const last = criteria.find(({ silent }) => silent === undefined) ?? criteria.at(-1);
  if (!topic)
    return {
      topic: 'confirm',
      question: 'Does this capture what you want?',
      hint: `Type yes, or name what to change: ${topics.join(', ')}.`,
    };
  if (topic === 'criteria' && last && last.silent === undefined) {
    const vague = !last.challenged && vagueWordIn(last.text);
    return vague
      ? {
          topic: 'vague',
          question: `How would anyone check "${vague}"?`,
          hint: 'Reword it with a figure or something that can be seen, or press Enter to keep it.',
        }
      : {
          topic: 'silent',
          question: 'How would that fail without anyone noticing?',
          hint: `"${last.text}" Enter if it could not.`,
        };
  }
  const [question, hint] = asked[topic];
  if (topic === 'criteria')
    return {
      topic,
      question: last ? 'What else can someone observe?' : question,
      hint: last ? `${hint} "drop 2" removes the second.` : hint,
    };
  return { topic, question, hint, suggestion: answers[topic] || suggestions[topic] };
}

function stepBack(intake: Intake, { topic }: Prompt): Intake {
  const { criteria } = intake;
  const last = criteria.at(-1);
  if (topic === 'vague' || topic === 'silent')
    return { ...intake, criteria: criteria.toSpliced(awaitingIndex(intake), 1) };
  if (topic === 'criteria' && last) return { ...intake, criteria: criteria.with(-1, { ...last, silent: undefined }) };
  return { ...intake, redo: topics[Math.max(0, (topic === 'confirm' ? topics.length : topics.indexOf(topic)) - 1)] };
}

function withCriterion(intake: Intake, topic: Prompt['topic'], typed: string): Intake {
  const { criteria } = intake;
  const [index, text] = [awaitingIndex(intake), oneLine(typed)];
  const { text: wording = '' } = criteria[index] ?? {};
  if (topic === 'vague')
    return { ...intake, criteria: criteria.with(index, { text: text || wording, challenged: true }) };
  if (topic === 'silent')
    return { ...intake, criteria: criteria.with(index, { text: wording, challenged: true, silent: text }) };
  const dropped = /^drop (\d+)$/i.exec(text)?.[1];
  if (dropped && !criteria[Number(dropped) - 1]) throw new UsageFailure(`There is no criterion ${dropped}.`);
  if (dropped) return { ...intake, criteria: criteria.filter((_, index) => index !== Number(dropped) - 1) };
  // A pasted list is one criterion an item.
  const items = typed
    .split(/^\s*(?:[-*+•]|\d+[.)])\s+/m)
    .map(oneLine)
    .filter(Boolean);
  const added = items.map((item) => ({ text: item, silent: item.startsWith('NEEDS CLARIFICATION') ? '' : undefined }));
  if (added.length > 0) return { ...intake, criteria: [...criteria, ...added] };
  if (criteria.length === 0) throw new UsageFailure('A brief needs one criterion. Type "open" if you cannot say yet.');
  return { ...intake, answers: { ...intake.answers, criteria: '' }, redo: undefined };
}

/** Applies one reply. `open`, or `open: a question`, leaves the point marked as unsettled. */
export function intakeAfter(intake: Intake, prompt: Prompt, reply: string): Intake {
  if (reply.length > limits.replyCharacters)
    throw new UsageFailure(`That reply is longer than the limit of ${limits.replyCharacters} characters.`);
  const typed = printable(reply.replace(/\r\n?/g, '\n')).trim();
  const { topic } = prompt;
  if (/^back$/i.test(typed)) return stepBack(intake, prompt);
  const [, note, noted] = /^(risk|rollback):\s*(.+)/is.exec(typed) ?? [];
  if (note && noted) {
    const key = note.toLowerCase();
    return {
      ...intake,
      answers: { ...intake.answers, [key]: [intake.answers[key], `- ${oneLine(noted)}`].filter(Boolean).join('\n') },
    };
  }
  if (topic === 'confirm') {
    const redo = topics.find((name) => name === typed.toLowerCase());
    if (!redo) throw new UsageFailure('Type yes to create the brief, or name a part to change.');
    return { ...intake, redo };
  }
  const open = /^open(?::\s*(.+))?$/is.exec(typed);
  const text = open ? `NEEDS CLARIFICATION: ${open[1] ?? prompt.question}` : typed || (prompt.suggestion ?? '');
  if (topic === 'vague' && open)
    return withCriterion(
      intake,
      topic,
      `${asSentence(intake.criteria[awaitingIndex(intake)]?.text ?? '')} ${oneLine(text)}`,
    );
  if (topic === 'criteria' || topic === 'vague' || topic === 'silent') return withCriterion(intake, topic, text);
  const surface = surfaceTypes.find((name, index) => [name, 'abcd'[index]].includes(text.toLowerCase()));
  if (topic === 'surface' && !surface && !open)
    throw new UsageFailure(`Type a letter from a to d, or one of ${surfaceTypes.join(', ')}.`);
  if (topic === 'problem' && !text)
    throw new UsageFailure('Say what problem it solves, or type "open" if you cannot yet.');
  if (topic === 'title') idFor(open ? '' : text);
  return {
    ...intake,
    answers: { ...intake.answers, [topic]: topic === 'surface' ? (surface ?? text) : text },
    redo: undefined,
  };
}

export function briefFrom({ answers, criteria }: Intake): NewBrief {
  const isOpen = (topic: Topic) => answers[topic]?.startsWith('NEEDS CLARIFICATION');
  // These have no field of prose to carry a mark, so it stands in the context, where it holds up the plan.
  const marked = (['surface', 'stack', 'roles', 'tests'] as const).filter(isOpen).map((topic) => answers[topic]);
  const settled = (topic: Topic) => (isOpen(topic) ? undefined : answers[topic]);
  return {
    fields: {
      title: answers.title && oneLine(answers.title),
      surface_type: settled('surface'),
      objective: answers.problem,
      context: [answers.constraints, ...marked].filter(Boolean).join('\n\n'),
      approach: answers.approach,
      description: answers.description,
      out_of_scope: answers.scope,
      risks: answers.risk,
      rollback: answers.rollback,
    },
    criteria: criteria.map(({ text, silent }) =>
      silent ? `${asSentence(text)} Fails silently if: ${asSentence(silent)}` : text,
    ),
    stack: settled('stack'),
    roles: settled('roles'),
    testCommand: settled('tests'),
  };
}
