import { digest } from '../documents/digest.js';
import { type Edit, edit, type Files } from '../documents/files.js';

export const evidenceTypes = ['text', 'file', 'command_output', 'url', 'screenshot'];

const inlineLength = 4000;

/** Short text stands in its record. Long text gets a file in the mission, and the record keeps its end. */
export function stored(files: Files, text: string): { text: string; file?: string; edits: Edit[] } {
  const clean = text.replaceAll('\0', '').toWellFormed();
  if (clean.length <= inlineLength) return { text: clean, edits: [] };
  const file = `records/evidence/${digest(clean).slice(0, 12)}-output.txt`;
  return { text: `…${clean.slice(-500).toWellFormed()}`, file, edits: [edit(files, file, clean)] };
}
