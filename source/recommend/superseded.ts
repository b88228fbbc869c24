import { type Block, plain } from '../documents/prose.js';

const ended = /^(?:superseded|rejected|deprecated|withdrawn)\b/i;

/** The heading of the decision record whose status this block gives, where that status ends it. */
function endedBy({ text, sections, shape }: Block): string | undefined {
  if (shape === 'heading') return undefined;
  if (/^status$/i.test(sections.at(-1) ?? '')) return ended.test(plain(text)) ? sections.at(-2) : undefined;
  const [, status = ''] = /^status: (.*)/i.exec(plain(text.slice(0, 60))) ?? [];
  return ended.test(status) && sections.length > 1 ? sections.at(-1) : undefined;
}

/** A log of decisions keeps those that no longer hold. */
export function withoutSuperseded(blocks: readonly Block[]): Block[] {
  const gone = new Set(blocks.flatMap((block) => endedBy(block) ?? []));
  return blocks.filter(({ sections }) => !sections.some((section) => gone.has(section)));
}
