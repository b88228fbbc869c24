/** The module is loaded on first use, since only writes need it and it would slow every start. */
export const digest = (content: string | Uint8Array) =>
  process.getBuiltinModule('node:crypto').createHash('sha256').update(content).digest('hex').slice(0, 16);

/** Six characters of FNV-1a: enough to tell the lines of one document apart, and cheap enough for all of them. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 1).toString(36).padStart(6, '0');
}
