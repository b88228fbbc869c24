import {
  briefFrom,
  type Intake,
  intakeAfter,
  intakeSchema,
  type Prompt,
  promptOf,
  type Suggestions,
} from '../brief/intake.js';
import { idFor, type NewBrief, newBriefEdits, previewMission } from '../brief/new-brief.js';
import { renderBrief } from '../brief/rendering.js';
import { addTasks } from '../brief/tasks.js';
import { edit } from '../documents/files.js';
import type { Mission } from '../documents/mission.js';
import { stateFolder } from '../documents/progress.js';
import { clip, listOf, withoutFullStop } from '../documents/prose.js';
import { readRecord, recordText } from '../documents/record.js';
import { readTaskList } from '../documents/task-list.js';
import { UsageFailure } from '../failure.js';
import { manifestFacts } from '../recommend/manifests.js';
import { assertFreeId, createMission } from '../workspace/folders.js';
import { currentOf, missionsIn, shelfAt, storeAt } from '../workspace/locate.js';
import type { Store } from '../workspace/store.js';
import { loadMission } from './session.js';

export function makeCurrent(root: string, id: string | null): void {
  shelfAt(root).change((files) => ({ edits: [edit(files, 'CURRENT', id && `${id}\n`)], result: undefined }));
}

/** The mission that running workers may be reading, which is replaced only on request. */
export function liveCurrent(root: string): string | undefined {
  const current = currentOf(root);
  return current && missionsIn(root).includes(current) ? current : undefined;
}

export function startMission(root: string, brief: NewBrief, use: boolean): { id: string; isCurrent: boolean } {
  const id = idFor(brief.fields.title ?? '');
  const isCurrent = use || !liveCurrent(root);
  createMission(root, id, newBriefEdits(brief));
  if (isCurrent) makeCurrent(root, id);
  return { id, isCurrent };
}

const intakePath = `${stateFolder}/new-brief.json`;
const tooling = /^@types\/|lint|prettier|^typescript$|^ts-|^tsx$/;

function suggestionsFrom(shelf: Store): Suggestions {
  const { stack, libraries, commands } = manifestFacts(shelf.files(), '../');
  const names = libraries.map(({ text }) => text).filter((name) => !tooling.test(name));
  const parts = [
    ...stack.map(({ text }) => `Language: ${text}`),
    ...(names.length > 0 ? [`Libraries: ${names.slice(0, 8).join(', ')}`] : []),
  ];
  return { stack: parts.join('; ') || undefined, tests: commands[0]?.text };
}

const isYes = (reply: string) => /^\s*y(?:es)?\s*$/i.test(reply);

export interface BriefingPrompt extends Omit<Prompt, 'topic'> {
  readonly topic: Prompt['topic'] | 'use' | 'tasks';
}

/** The conversation of `brief new`: the gaps, a read-back, the new mission, and its first tasks. */
export class Briefing {
  ended = false;
  /** Set once the mission exists. */
  store?: Store;
  /** The person stopped before the end. */
  stopped = false;
  readonly resumed: boolean;
  private intake: Intake;
  private stage: 'asking' | 'use' | 'tasks' = 'asking';
  private readonly shelf: Store;
  private readonly suggestions: Suggestions;
  private shown?: { of: unknown; text: string };

  constructor(
    private readonly root: string,
    given: Intake,
    private readonly use: boolean,
  ) {
    this.shelf = shelfAt(root);
    const saved = readRecord(this.shelf.files(), intakePath, intakeSchema);
    if (saved?.answers.title && given.answers.title && saved.answers.title !== given.answers.title) {
      throw new UsageFailure(
        `The brief "${saved.answers.title}" is unfinished. Run "brief new" without --title to go on with it, or add --fresh to discard it.`,
      );
    }
    this.resumed = Boolean(saved);
    this.intake = {
      ...saved,
      answers: { ...saved?.answers, ...given.answers },
      criteria: saved?.criteria ?? given.criteria,
    };
    this.suggestions = suggestionsFrom(this.shelf);
  }

  static discard(root: string): void {
    shelfAt(root).change((files) => ({ edits: [edit(files, intakePath, null)], result: undefined }));
  }

  private mission(): Mission {
    return this.store ? loadMission(this.store) : previewMission(briefFrom(this.intake));
  }

  /** The brief so far, as `brief show` would print it. */
  get text(): string {
    if (this.shown?.of !== this.intake) this.shown = { of: this.intake, text: renderBrief(this.mission()) };
    return this.shown.text;
  }

  get prompt(): BriefingPrompt {
    if (this.stage === 'asking') return promptOf(this.intake, this.suggestions);
    if (this.stage === 'use') {
      return {
        topic: 'use',
        question: `Make it the current mission, in place of ${liveCurrent(this.root)}?`,
        hint: 'Running workers read missions/CURRENT. Type yes, or press Enter for no.',
      };
    }
    return {
      topic: 'tasks',
      question: 'Add a task?',
      hint: 'A title, then the criteria that it covers: "Import a file AS-001". "each" makes one for each criterion that has none. Enter goes on.',
    };
  }

  private addTasks(store: Store, reply: string): string[] {
    const added = store.change((files) => {
      const mission = loadMission(store, files);
      const covered = new Set(mission.features.flatMap(({ assertions }) => assertions.map(({ id }) => id)));
      const each = [...mission.contract.criteria.values()]
        .filter(({ id, text }) => !covered.has(id) && !text.startsWith('NEEDS CLARIFICATION'))
        .map(({ id, text }) => ({
          title: clip(withoutFullStop(text.split(/\.\s/)[0] ?? text), 70),
          covers: [id],
          dependsOn: [],
          scope: [],
        }));
      const tasks = /^\s*each\s*$/i.test(reply) ? each : readTaskList(reply, mission.contract.prefixes);
      const { edits, added: result } = addTasks(mission, tasks, { makesMilestones: true });
      return { edits, result };
    });
    this.shown = undefined;
    return [
      added.length > 0
        ? `Added ${listOf(added.map(({ id, covers }) => `${id}${covers.length > 0 ? ` (${covers.join(', ')})` : ' (no criterion; "task cover" can link one)'}`))}.`
        : 'No task was added.',
    ];
  }

  /** Applies a reply, and returns what to tell the person. One that is refused throws and changes nothing. */
  async send(reply: string): Promise<{ messages: readonly string[] }> {
    const { prompt, store } = this;
    this.stopped = /^\s*stop\s*$/i.test(reply);
    this.ended = this.stopped || (prompt.topic === 'tasks' && /^\s*(?:no?|done)?\s*$/i.test(reply));
    if (this.ended) return { messages: [] };
    if (store && prompt.topic === 'tasks') return { messages: this.addTasks(store, reply) };
    if (store) {
      if (isYes(reply)) makeCurrent(this.root, store.address.id);
      this.stage = 'tasks';
    } else if (prompt.topic === 'confirm' && isYes(reply)) {
      const { id, isCurrent } = startMission(this.root, briefFrom(this.intake), this.use);
      Briefing.discard(this.root);
      this.store = storeAt(this.root, id);
      this.stage = isCurrent ? 'tasks' : 'use';
      return { messages: [`Created missions/${id}.`] };
    } else {
      const next = intakeAfter(this.intake, promptOf(this.intake, this.suggestions), reply);
      if (prompt.topic === 'title' && next.answers.title) assertFreeId(this.root, idFor(next.answers.title));
      this.shelf.change((files) => ({ edits: [edit(files, intakePath, recordText(next))], result: undefined }));
      this.intake = next;
    }
    return { messages: [] };
  }
}
