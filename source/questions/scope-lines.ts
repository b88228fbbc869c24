import type { Feature } from '../documents/feature.js';

/** A slug, or a line of header fields. */
const isHeader =
  /^[a-z\d]+(?:-[a-z\d]+)+$|^(?:[Ss]tage |[Pp]hase |[Ss]tep |[Mm]ilestone |M)\w+ ·|^(?:[Cc]overs|[Cc]hecks|[Ss]ee|[Nn]eeds|[Aa]fter):? (?:[A-Z]+-\d|F\d+(?:[,.]| and |$))/;

/** A draft's notes talk around the feature, so only its title and scope say what it is. */
export const scopeOf = ({ statements, title, heading }: Feature) =>
  statements.filter(
    ({ sections, text }) =>
      text !== title &&
      text !== heading &&
      !isHeader.test(text) &&
      !/note|clarif|out of scope|non-goal|background|context/i.test(sections.length > 1 ? (sections.at(-1) ?? '') : ''),
  );

/** "Rules + tests" builds rules. */
export const withoutItsTests = (title: string) => title.replace(/ \+ [\w -]*\btests$/, '');
