export type TagName = 'CLARIFIED' | 'CLARIFIED-AUTO' | 'SKIPPED' | 'DEFERRED' | 'COMPLETE' | 'IN-PROGRESS';

export interface Tag {
  readonly name: TagName;
  /** The tag as it stands, with its brackets and any remark. */
  readonly raw: string;
  /** Offset in the file. */
  readonly start: number;
}

const tagOrCode =
  /`[^`]{1,200}`|(?<!\\)\[(clarified[- _]auto|clarified|skipped|deferred|completed?|in[- _]progress)(?![\w-])[^\][]{0,300}\](?![(])/gi;

/** The tags on a line. One in backticks, or between the words of a title, is only text. */
export function tagsIn(text: string, offset = 0): Tag[] {
  if (!text.includes('[')) return [];
  return [...text.matchAll(tagOrCode)].flatMap(({ 0: raw, 1: word, index }) => {
    if (!word) return [];
    const wordFollows = /^\s?\p{Ll}/u.test(text.slice(index + raw.length, index + raw.length + 2));
    const followsId = /(?:\bF\d+[a-z]?|\])\W{0,5}$/i.test(text.slice(Math.max(0, index - 14), index));
    if (wordFollows && !followsId) return [];
    const name = word.toUpperCase().replace(/[ _]/, '-').replace('COMPLETED', 'COMPLETE') as TagName;
    return [{ name, raw, start: offset + index }];
  });
}

/** Blanks the tags, so that offsets still hold. */
export const hideTags = (text: string) =>
  tagsIn(text).reduce(
    (rest, { raw, start }) => rest.slice(0, start) + ' '.repeat(raw.length) + rest.slice(start + raw.length),
    text,
  );

/** A feature carries at most one of these; progress tags such as `[COMPLETE]` stack beside it. */
export const isClarificationTag = ({ name }: Tag) => name !== 'COMPLETE' && name !== 'IN-PROGRESS';
