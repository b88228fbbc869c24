// Draws docs/wizard.svg from the built command, running the example mission in a pseudo-terminal.
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { root } from './bundling.js';

const [cols, rows, cellWidth, cellHeight, margin] = [96, 24, 8.4, 19, 14];
const colours = { 1: '#f47067', 2: '#6bc46d', 3: '#daaa3f', 6: '#56d4dd' };

const scratch = mkdtempSync(join(tmpdir(), 'mission-tasks-picture-'));
cpSync(join(root, 'missions'), join(scratch, 'missions'), { recursive: true });
const emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
const child = spawn(process.execPath, [join(root, 'dist', 'cli.js')], {
  cols,
  rows,
  cwd: scratch,
  env: { ...process.env, TERM: 'xterm-256color', NO_COLOR: '' },
});
child.onData((data) => emulator.write(data));

const lines = () => Array.from({ length: rows - 1 }, (_, row) => emulator.buffer.active.getLine(row));

async function until(text) {
  for (let tries = 0; !lines().some((line) => line.translateToString().includes(text)); tries++) {
    if (tries === 200) throw new Error(`The wizard never showed "${text}".`);
    await pause(50);
  }
}

await until('? help');
child.write(`${'accept\r'.repeat(6)}next\r\r`);
await until('12 of 20');

function styleOf(cell) {
  const fill = colours[cell.getFgColor()] ?? (cell.isDim() ? '#8b96a3' : '#e1e7ee');
  return `fill="${fill}"${cell.isBold() ? ' font-weight="bold"' : ''}`;
}

/** Each word is placed and stretched to its cells, so the picture holds in any monospace font. */
function wordsOf(line, row) {
  const words = [];
  for (let column = 0; column < cols; column++) {
    const cell = line.getCell(column);
    const [text, style, last] = [cell.isInverse() ? '▌' : cell.getChars(), styleOf(cell), words.at(-1)];
    if (text.trim() === '') continue;
    if (last?.style === style && last.column + last.text.length === column) last.text += text;
    else words.push({ column, text, style });
  }
  return words.map(({ column, text, style }) => {
    const place = `x="${(margin + column * cellWidth).toFixed(1)}" y="${margin + (row + 0.8) * cellHeight}"`;
    return `<text ${place} textLength="${(text.length * cellWidth).toFixed(1)}" ${style}>${text.replace(/[&<>]/g, (found) => `&#${found.charCodeAt(0)};`)}</text>`;
  });
}

const [width, height] = [Math.ceil(cols * cellWidth + 2 * margin), (rows - 1) * cellHeight + 2 * margin];
const svg = [
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" font-family="ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="14">`,
  '<title>The mission-tasks wizard, asking a follow-up question</title>',
  `<rect width="${width}" height="${height}" rx="8" fill="#1c2128"/>`,
  ...lines().map((line, row) => wordsOf(line, row).join('')),
  '</svg>\n',
];
writeFileSync(join(root, 'docs', 'wizard.svg'), svg.filter(Boolean).join('\n'));
child.onExit(() => rmSync(scratch, { recursive: true, force: true }));
child.kill();
