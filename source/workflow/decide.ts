import * as z from 'zod/mini';
import type { Answer } from '../documents/answers.js';
import { isUnfinished } from '../documents/feature.js';
import { edit } from '../documents/files.js';
import { featureKey } from '../documents/ids.js';
import { stateFolder } from '../documents/progress.js';
import { plural } from '../documents/prose.js';
import { readRecord, recordText } from '../documents/record.js';
import { UsageFailure } from '../failure.js';
import { agendaOf, type Matter, type Scope, scopesOf } from '../interview/agenda.js';
import { answerFor } from '../interview/interview.js';
import { type Choice, parseReply } from '../interview/reply.js';
import { questionnaireOf } from '../questions/questionnaire.js';
import { subjectOf } from '../questions/subject.js';
import type { Project } from '../recommend/project.js';
import type { Store } from '../workspace/store.js';
import { acceptRest, type OnProgress } from './bulk.js';
import { progressOf } from './session.js';
import { decisionEdits } from './standing.js';
import { addAccepted, emptyReport } from './wizard.js';

const passedPath = `${stateFolder}/passed.json`;

export function agendaFor(project: Project): Matter[] {
  function* unfinished() {
    for (const feature of project.mission.features.filter(isUnfinished)) {
      const progress = progressOf(project.mission, feature);
      const subject = { ...subjectOf(project, feature, progress.kind), standsForMany: true };
      yield { questionnaire: questionnaireOf(subject), progress };
    }
  }
  return agendaOf(unfinished());
}

export interface Entry {
  readonly number: number;
  readonly matter: Matter;
  /** The features for which it has been answered in this run. */
  readonly settled: ReadonlySet<string>;
  readonly answer?: Answer;
}

export const isOpen = ({ matter, settled }: Entry) => settled.size < matter.affects.length;

export interface Recorded {
  readonly id: string;
  readonly text: string;
  readonly scope: string;
  readonly features: readonly string[];
  readonly supersedes: readonly string[];
}

/** A run through the mission's most valuable questions. Every answer becomes a standing decision at once. */
export class Decider {
  readonly report = emptyReport();
  readonly recorded: Recorded[] = [];
  entries: readonly Entry[];
  index: number;
  scopeName = 'all';
  ended = false;

  constructor(
    private readonly store: Store,
    readonly project: Project,
  ) {
    this.entries = agendaFor(project).map((matter, index) => ({ number: index + 1, matter, settled: new Set() }));
    const passed = this.passed(project.mission.files);
    this.index = Math.max(
      0,
      this.entries.findIndex(({ matter }) => !passed.includes(matter.id)),
    );
    this.ended = this.entries.length === 0;
  }

  private passed(files: Project['mission']['files']): string[] {
    return readRecord(files, passedPath, z.object({ passed: z.array(z.string()) }))?.passed ?? [];
  }

  /** The choices of scope for a question. Once part is answered, "all" means the rest. */
  scopes(entry = this.entries[this.index]): Scope[] {
    if (!entry) return [];
    const { matter, settled } = entry;
    const rest = matter.affects.filter(({ feature }) => !settled.has(feature.id));
    return scopesOf(settled.size > 0 && rest.length > 0 ? { ...matter, affects: rest, isWhole: false } : matter);
  }

  private scopeNamed(name: string, entry: Entry): Scope {
    const scopes = this.scopes(entry);
    const one = entry.matter.affects.filter(({ feature }) => featureKey(feature.id) === featureKey(name));
    const within = entry.matter.affects.every(({ kind, feature }) =>
      [kind, feature.milestone?.toLowerCase()].includes(name.toLowerCase()),
    );
    const found =
      scopes.find((scope) => scope.name.toLowerCase() === name.toLowerCase()) ?? (within ? scopes[0] : undefined);
    if (found) return found;
    if (one[0]) return { name, recorded: one[0].feature.id, affects: one };
    throw new UsageFailure(
      `Question ${entry.number} has no scope "${name}". Choose from ${scopes.map((scope) => scope.name).join(', ')}, or name one feature.`,
    );
  }

  move(by: 1 | -1): void {
    this.index = Math.max(0, Math.min(this.entries.length - 1, this.index + by));
    this.scopeName = 'all';
  }

  cycleScope(by: 1 | -1): void {
    const names = this.scopes().map(({ name }) => name);
    this.scopeName = names[(names.indexOf(this.scopeName) + by + names.length) % names.length] ?? 'all';
  }

  private advance(): void {
    const next = this.entries.findIndex((entry, index) => index > this.index && isOpen(entry));
    this.ended = next < 0;
    this.index = next < 0 ? this.index : next;
    this.scopeName = 'all';
  }

  private pass(): void {
    const id = this.entries[this.index]?.matter.id ?? '';
    this.advance();
    this.store.change((files) => {
      const passed = this.ended ? null : recordText({ passed: [...new Set([...this.passed(files), id])] });
      return { edits: [edit(files, passedPath, passed)], result: undefined };
    });
  }

  private decide(choices: readonly Choice[], scopeName: string): string[] {
    const answered = choices.map(({ number = this.index + 1, pick }) => {
      const entry = this.entries[number - 1];
      if (!entry) throw new UsageFailure(`There is no question ${number}. They run from 1 to ${this.entries.length}.`);
      return {
        entry,
        scope: this.scopeNamed(scopeName, entry),
        answer: answerFor(entry.matter.question, pick, number),
      };
    });
    const recorded = this.store.change((files) => {
      const given = answered.map(({ entry, scope, answer }) => ({
        question: entry.matter.question,
        answer,
        scope: scope.recorded,
      }));
      const { edits, added } = decisionEdits(files, given);
      const result = answered.map(({ scope, answer }, index): Recorded => {
        const { id = '', supersedes = [] } = added[index] ?? {};
        return {
          id,
          text: answer.text,
          scope: scope.recorded,
          features: scope.affects.map(({ feature }) => feature.id),
          supersedes,
        };
      });
      return { edits, result };
    });
    this.recorded.push(...recorded);
    this.entries = this.entries.map((entry) => {
      const at = answered.findIndex((given) => given.entry === entry);
      return at < 0
        ? entry
        : {
            ...entry,
            answer: answered[at]?.answer,
            settled: new Set([...entry.settled, ...(recorded[at]?.features ?? [])]),
          };
    });
    const current = this.entries[this.index];
    if (current && !isOpen(current)) this.advance();
    this.scopeName = 'all';
    return recorded.map(({ id, features, supersedes }) => {
      const replaces = supersedes.length > 0 ? `, replacing ${supersedes.join(', ')}` : '';
      return `Recorded ${id} for ${features.length === 1 ? features[0] : plural(features.length, 'feature')}${replaces}.`;
    });
  }

  /** Applies a reply, and returns what to tell the person. One that is refused throws and changes nothing. */
  async send(reply: string, onProgress?: OnProgress): Promise<{ messages: readonly string[] }> {
    const current = this.entries[this.index];
    const chosen = /^\s*scope\s*:\s*(?:kind |milestone )?(\S+)\s*$/i.exec(reply)?.[1];
    if (chosen && current) {
      this.scopeName = this.scopeNamed(chosen, current).name;
      return { messages: [] };
    }
    const [, choice = reply, scopeName = this.scopeName] =
      /^\s*((?:\d+\W*)?[a-d★*]|(?:\d+\W*)?(?:custom\W*)?".+")\s+for\s+(?:kind |milestone )?(\S+)\s*$/i.exec(reply) ??
      [];
    const steps = parseReply(choice);
    if (steps.some((step) => step.type === 'kind' || step.type === 'note' || (step.type === 'skip' && step.feature))) {
      throw new UsageFailure(
        'That reply belongs to one feature, in the wizard. Here, choose an option or press Enter to pass.',
      );
    }
    const choices = steps.filter((step) => step.type === 'choice');
    const messages = choices.length > 0 ? this.decide(choices, scopeName) : [];
    for (const { type } of steps) {
      if (type === 'enter' || type === 'next' || type === 'skip') this.pass();
      if (type === 'back') this.move(-1);
      if (type === 'accept-all') addAccepted(this.report, await acceptRest(this.store, onProgress));
      if (type === 'accept-all' || type === 'accept' || type === 'stop') this.ended = true;
    }
    return { messages };
  }
}
