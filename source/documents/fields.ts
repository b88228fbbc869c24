import { featureReferences, type Reference } from './ids.js';

/** The labelled fields that plans and specs share, however they are spaced or emphasised. */
const labels = {
  depends:
    'depends(?: on|-on|_on)?|dependencies|deps?|requires|blocked by|(?:comes )?after|prerequisites?|predecessors?|depende de|(?:needs|builds on|waits (?:on|for))(?=\\W{1,6}(?:F\\d|none|nothing))',
  assertions:
    'assertions?(?: ids?)?(?: covered)?|covers|criteria|(?:verifie[sd](?: by)?|validates|proves|satisfies|closes|scenarios|acceptance|ticks off)(?=\\W{1,6}[A-Z]{1,6}-\\d)',
  milestone: 'milestone',
  files: 'files(?: \\(approximate\\))?',
  other: 'est(?:imated?)?(?: worker)?(?: time)?|time|size|status|mcp at run|parent',
};

export type FieldName = keyof typeof labels;

const groups = Object.entries(labels).map(([name, words]) => `(?<${name}>${words})`);
const fieldPattern = new RegExp(
  `(?<=^|[*_([·|,;.—–-]\\s{0,3}|\\s\\s)[*_]{0,2}(?:(?:${groups.join('|')})[*_]{0,2}:[*_]{0,2}|(?<bare>depends on|deps|(?:comes )?after|needs|requires|blocked by) (?=F\\d))`,
  'gi',
);

/** Far cheaper than `fieldPattern`, and most lines fail it. */
const mayHoldField = new RegExp(`(?:${Object.values(labels).join('|')})[*_]{0,2}:| F\\d`, 'i');

export interface Field {
  readonly name: FieldName;
  readonly start: number;
  readonly valueStart: number;
  readonly value: string;
}

export function fieldsIn(text: string): Field[] {
  if (!mayHoldField.test(text)) return [];
  const matches = [...text.matchAll(fieldPattern)];
  // Beside a label for dependencies, "(needs F007 later)" is a remark.
  const found = matches.some(({ groups: named }) => named?.depends)
    ? matches.filter(({ groups: named }) => !named?.bare)
    : matches;
  return found.map((match, index) => {
    const name = (Object.keys(labels) as FieldName[]).find((key) => match.groups?.[key]) ?? 'depends';
    const valueStart = match.index + match[0].length;
    let value = text.slice(valueStart, found[index + 1]?.index);
    if (text[match.index - 1] === '(') value = /^(?:[^()]|\([^()]*\))*/.exec(value)?.[0] ?? '';
    if (text[match.index - 1] === '[') value = value.split(']')[0] ?? '';
    // A closing underscore would run into the last id.
    return { name, start: match.index, valueStart, value: value.replace(/(?<=\d[a-z]?)_(?=_?(?:\s|$))/g, ' ') };
  });
}

/** Whether the line under a finished field starts prose, rather than carrying on the field's list. */
export function endsField(field: string, next: string): boolean {
  const carriesOn = /^[\s*_`]*(?:[(,·|–—…-]|[A-Za-z]{1,6}-?\d|[a-z].*\b[A-Z]{1,6}-?\d)/;
  return (
    /(?:\d[a-z]?|\bnone|\bmin(?:utes)?)[.*_]{0,3}$/i.test(field.slice(-12)) &&
    !carriesOn.test(next.slice(0, 200)) &&
    fieldsIn(field.slice(0, 40))[0]?.start === 0
  );
}

export interface Dependencies {
  readonly references: readonly Reference[];
  readonly all: boolean;
}

export function dependenciesIn(value: string): Dependencies {
  const list = value.replace(/^[\s*_]+/, '').split(/\.\s|\s[—–]\s(?!F\d)|·/)[0] ?? '';
  if (/^\(?(?:none|n\/a|nothing)\b/i.test(list)) return { references: [], all: false };
  // A remark in brackets may mention other ids; a list wholly in brackets is no remark.
  const bare = list.replace(/(?<=\S\s?)\([^()]{0,200}\)/g, '');
  const foreign = /\bF\d+[a-z]?\s(?:of|from|in)\s[^,;]{0,30}mission[^,;]{0,30}/gi;
  const references = featureReferences(bare.replace(foreign, ''));
  return { references, all: /^\(?(?:all|everything)\b/i.test(list) && references.length === 0 };
}
