import { letters } from '../documents/answers.js';
import { printable } from '../documents/escape.js';
import { Failure } from '../failure.js';
import { graphemesOf, type Row, type Size } from './rows.js';

export interface Key {
  readonly name?: string;
  readonly sequence?: string;
  readonly ctrl?: boolean;
  readonly meta?: boolean;
  readonly shift?: boolean;
}

/** What one kind of screen supplies. Keys, the reply line and paging are the same for all of them. */
export interface Scene {
  readonly ended: () => boolean;
  readonly send: (
    reply: string,
    onProgress: (done: number, total: number) => Promise<void>,
  ) => Promise<{ messages: readonly string[] }>;
  /** The rows above the reply line. */
  readonly body: (size: Size, highlight: number | undefined) => Row[];
  /** Present while options are showing, with the one that the highlight starts on. */
  readonly choosing?: () => { readonly start: number | undefined } | undefined;
  /** While the person reads, works out what the frame could do without and what Enter would show. It saves nothing. */
  readonly foresee?: () => void;
  readonly move?: (by: 1 | -1) => void;
  readonly sideways?: (by: 1 | -1) => void;
  /** The full text behind the screen. */
  readonly details: () => readonly string[];
  readonly help: readonly (readonly [reply: string, effect: string])[];
  readonly hints: () => readonly string[];
}

const commonHelp = [
  ['Ctrl-O', 'show the full text behind this screen'],
  ['Ctrl-U, Esc', 'clear the reply line'],
  ['stop, Ctrl-C', 'leave; everything so far is saved'],
] as const;

/** Keys in, replies out. It lives outside React, so keys that arrive in one chunk are taken strictly in turn. */
export class Dialogue {
  line = '';
  caret = 0;
  message?: { readonly text: string; readonly isError: boolean };
  page?: { readonly lines: readonly string[]; top: number };
  progress?: { readonly done: number; readonly total: number };
  onChange: () => void = () => {};
  /** Resolves with what the last reply had to say, which no frame has shown. */
  readonly finished: Promise<string | undefined>;
  private moved?: number;
  private pasted?: string;
  private previous?: string;
  private queue = Promise.resolve();
  private settle: (error?: unknown) => void = () => {};

  constructor(
    readonly scene: Scene,
    opening?: string,
  ) {
    this.message = opening ? { text: opening, isError: false } : undefined;
    this.finished = new Promise((resolve, reject) => {
      this.settle = (error) => (error ? reject(error) : resolve(this.message?.text));
    });
  }

  /** A typed letter moves the highlight, and Enter takes it. */
  get highlight(): number | undefined {
    const typed = /^([a-d])(?: |$)/i.exec(this.line)?.[1];
    return typed
      ? (letters as readonly string[]).indexOf(typed.toLowerCase())
      : (this.moved ?? this.scene.choosing?.()?.start);
  }

  press(key: Key): Promise<void> {
    this.queue = this.queue
      .then(async () => {
        if (this.scene.ended()) return;
        try {
          await this.take(key);
        } catch (error) {
          if (!(error instanceof Failure)) throw error;
          this.message = { text: error.message, isError: true };
        }
        this.progress = undefined;
        if (this.scene.ended()) this.settle();
        else if (this.pasted === undefined) this.onChange();
      })
      .catch((error) => this.settle(error));
    return this.queue;
  }

  private edit(from: number, to: number, text = ''): void {
    this.line = this.line.slice(0, from) + text + this.line.slice(to);
    this.caret = from + text.length;
  }

  private async submit(): Promise<void> {
    if (/^\s*(?:help|\?)\s*$/i.test(this.line)) {
      this.edit(0, this.line.length);
      return this.showHelp();
    }
    const reply = this.line.trim() === '' && this.moved !== undefined ? (letters[this.moved] ?? '') : this.line;
    const { messages } = await this.scene.send(reply, async (done, total) => {
      this.progress = { done, total };
      this.onChange();
      await new Promise(setImmediate);
    });
    this.edit(0, this.line.length);
    this.moved = undefined;
    this.message = messages.length > 0 ? { text: messages.join(' '), isError: false } : undefined;
  }

  private showHelp(): void {
    this.page = {
      lines: [...this.scene.help, ...commonHelp].map(([reply, effect]) => `${reply.padEnd(22)}${effect}`),
      top: 0,
    };
  }

  private async take(key: Key): Promise<void> {
    const { name, sequence = '', ctrl, meta, shift } = key;
    const followsReturn = this.previous === 'return';
    this.previous = name;
    if (name === 'enter' && followsReturn) return;
    if (name === 'paste-start') {
      this.pasted = '';
    } else if (this.pasted !== undefined && name !== 'paste-end') {
      this.pasted += name === 'return' ? '\n' : sequence;
    } else if (name === 'paste-end') {
      this.edit(this.caret, this.caret, printable(this.pasted ?? '').replace(/\n+$/, ''));
      [this.pasted, this.page] = [undefined, undefined];
    } else if (this.page) {
      const by = { up: -1, down: 1, pageup: -15, pagedown: 15, space: 15 }[name ?? ''];
      if (by) this.page.top = Math.max(0, this.page.top + by);
      else this.page = undefined;
    } else if (name === 'return' || name === 'enter') {
      await this.submit();
    } else if (name === 'up' || name === 'down') {
      if (!this.scene.choosing?.()) return;
      const from = this.highlight ?? (name === 'up' ? 0 : -1);
      if (/^[a-d]$/i.test(this.line)) this.edit(0, 1);
      this.moved = (from + (name === 'up' ? 3 : 1)) % 4;
    } else if (name === 'tab') {
      this.scene.move?.(shift ? -1 : 1);
      [this.moved, this.message] = [undefined, undefined];
    } else if ((name === 'left' || name === 'right') && this.line === '') {
      this.scene.sideways?.(name === 'left' ? -1 : 1);
    } else if (ctrl && name === 'o') {
      this.page = { lines: this.scene.details(), top: 0 };
    } else if (ctrl && name === 'd' && this.line === '') {
      this.edit(0, 0, 'stop');
      await this.submit();
    } else if (sequence === '?' && this.line === '') {
      this.showHelp();
    } else if (!ctrl && !meta && sequence !== '' && !/\p{Cc}/u.test(sequence)) {
      this.edit(this.caret, this.caret, sequence);
    } else {
      this.editLine(ctrl ? `ctrl-${name}` : name);
    }
  }

  private editLine(name: string | undefined): void {
    const { line, caret } = this;
    const before = caret - (graphemesOf(line.slice(Math.max(0, caret - 32), caret)).at(-1)?.length ?? 0);
    const after = caret + (graphemesOf(line.slice(caret, caret + 32))[0]?.length ?? 0);
    const target = { left: before, right: after, home: 0, 'ctrl-a': 0, end: line.length, 'ctrl-e': line.length }[
      name ?? ''
    ];
    if (target !== undefined) this.caret = target;
    if (name === 'backspace') this.edit(before, caret);
    if (name === 'delete') this.edit(caret, after);
    if (name === 'ctrl-w') this.edit(line.slice(0, caret).trimEnd().lastIndexOf(' ') + 1, caret);
    if (name === 'ctrl-u' || name === 'escape') this.edit(0, line.length);
  }
}
