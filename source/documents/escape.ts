import { remembering } from './memo.js';

const entity = (character: string) => `&#${character.codePointAt(0)};`;

/** These mean something to us or to other tools even inside a code span. */
const marks =
  /&(?=#\d+;)|\\(?=<)|[←★]|<(?=!--|-\s*(?:chosen|decided|custom))|(?<=--)>|\[(?=\s*(?:clarified|skipped|deferred|complete|done))/gi;

/** Removes what a terminal would obey rather than show. Line breaks stay. */
export const printable = (text: string) =>
  text.replace(/\t/g, ' ').replace(/[^\P{Cc}\n]|[\u202A-\u202E\u2066-\u2069]/gu, '');

export const oneLine = (text: string) => printable(text.replace(/\r\n|[\r\n\u2028\u2029]/g, ' ')).trim();

/** For a command, which must stay runnable: only our own marks are touched. */
export const escapeMarks = (text: string) => oneLine(text).replace(marks, entity);

/**
 * Makes one line of a person's text inert in markdown. Agents read these files unrendered, so only what could
 * change the structure is touched, in ways that render as the original.
 */
export const escapeText = remembering((text) =>
  escapeMarks(text)
    .replace(/(?<![`\\])(`{1,2})[^`]{1,400}\1(?!`)|`|<(?=[a-z/!?])|~(?=~)|\\$/gi, (found, span?: string) =>
      span ? found : found === '<' ? '\\<' : entity(found),
    )
    .replace(/^(?:[#>|=[]|[-+*•](?=[\s*-]|$)|_(?=__))|(?<=^\d{1,9})[.)](?=\s|$)/, entity),
);

/** For a title or a table cell, where bars and emphasis marks would be read as structure. */
export const escapeCell = (text: string) => escapeText(text).replace(/\||\*(?=\*)|#$/g, entity);

export const unescapeText = (text: string) =>
  text.replace(/&#(\d{2,5});|\\</g, (_, code?: string) => (code ? String.fromCodePoint(Number(code)) : '<'));

/** JSON that can stand inside an HTML comment, where no search for a tag or a mark finds it. */
export const commentJson = (value: unknown) =>
  JSON.stringify(value).replace(
    /[<>←★\u2028\u2029]|-(?=-)|\[(?=[A-Z])/g,
    (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** For a title in a plan, where an id or a label would be read as a field of the entry. */
export const escapeTitle = (text: string) =>
  escapeCell(text).replace(
    /(?<=\b[A-Za-z]{1,6})-(?=\d)|(?<=\b(?:dep\w*|on|by|requires|after|covers|covered|criteria|assertions?|milestone|files|est\w*|time|size|status|parent)):|(?<=depends on|deps|after|needs|requires|blocked by) (?=F\d)|✅|(?<=\sDON)E$/gi,
    entity,
  );
