import { emitKeypressEvents } from 'node:readline';
import { render } from 'ink';
import { Dialogue, type Key, type Scene } from './dialogue.js';
import { Frame, type Look } from './frame.js';

const enter = '\u001B[?1049h\u001B[?2004h';
const leave = '\u001B[?2004l\u001B[?1049l\u001B[?25h';
const wipe = '\u001B[2J\u001B[H';

/** The output as Ink should see it. */
function outputFor(stdout: NodeJS.WriteStream): NodeJS.WriteStream {
  const overrides = {
    // Ink 6.8 starts each incremental frame one row too low. From the top corner, its move upwards cannot go wrong.
    write: (text: string, ...rest: []) => stdout.write(`\u001B[H${text}`, ...rest),
    // When the window shrinks below its last frame, Ink would wipe the scrollback.
    rows: Number.MAX_SAFE_INTEGER,
  };
  return new Proxy(stdout, {
    get: (target, key) => Reflect.get(Object.hasOwn(overrides, key) ? overrides : target, key),
  });
}

/** Shows a scene on the alternate screen until it ends. However the process exits, the terminal is given back. */
export async function present(scene: Scene, look: Look, opening?: string): Promise<string | undefined> {
  const { stdin, stdout } = process;
  const dialogue = new Dialogue(scene, opening);
  const frame = () => (
    <Frame dialogue={dialogue} look={look} size={{ columns: stdout.columns || 80, rows: stdout.rows || 24 }} />
  );
  const mount = () => {
    stdout.write(wipe);
    return render(frame(), {
      stdout: outputFor(stdout),
      exitOnCtrlC: false,
      patchConsole: false,
      maxFps: 120,
      incrementalRendering: true,
    });
  };
  // Ink's own input takes "accept\r" in one read for text, and leaks the marks of a paste.
  const onKey = (_: string | undefined, key: Key) =>
    key.ctrl && key.name === 'c' ? process.exit(130) : dialogue.press(key);
  stdin.setRawMode(true);
  stdout.write(enter);
  let app = mount();
  // The terminal reflows what is on screen, so only a fresh start is sure to be right.
  const onResize = () => {
    app.rerender(null);
    app.unmount();
    app = mount();
  };
  const idle = setTimeout(() => {
    if (dialogue.progress || dialogue.line !== '' || scene.ended()) return;
    scene.foresee?.();
    app.rerender(frame());
  }, 5);
  const restore = () => {
    clearTimeout(idle);
    app.unmount();
    stdout.off('resize', onResize).write(leave);
    stdin.off('keypress', onKey).setRawMode(false).pause();
    process.off('exit', restore);
  };
  dialogue.onChange = () => {
    app.rerender(frame());
    idle.refresh();
  };
  process.prependListener('exit', restore);
  stdout.prependListener('resize', onResize);
  // By default a letter typed within half a second of Esc is taken for Alt and that letter.
  emitKeypressEvents(stdin, { escapeCodeTimeout: 40 } as never);
  stdin.on('keypress', onKey).resume();
  try {
    return await dialogue.finished;
  } finally {
    restore();
  }
}
