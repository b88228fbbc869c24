import { type Field, withField, withFrontMatter } from '../documents/description.js';
import { escapeText, oneLine } from '../documents/escape.js';
import { type Edit, type Files, inTurn, memoryFiles, overlay } from '../documents/files.js';
import { limits } from '../documents/limits.js';
import { appendLines } from '../documents/lines.js';
import { readMission } from '../documents/mission.js';
import { slugOf } from '../documents/prose.js';
import { UsageFailure } from '../failure.js';
import { addCriterion } from './criteria.js';

export interface NewBrief {
  readonly fields: Partial<Record<Field, string>>;
  readonly status?: string;
  readonly criteria: readonly string[];
  readonly stack?: string;
  readonly roles?: string;
  readonly testCommand?: string;
}

/** The mission's id, which is also the name of its folder on any system. */
export function idFor(title: string): string {
  const slug = slugOf(title);
  if (!slug || title.length > limits.titleCharacters) {
    throw new UsageFailure(
      `A brief needs a title of up to ${limits.titleCharacters} characters, with a letter or a digit in it.`,
    );
  }
  return /^(?:current|drafts|con|prn|aux|nul|com\d|lpt\d)$/.test(slug) ? `${slug}-brief` : slug;
}

function techDecisions({ stack, roles, testCommand }: NewBrief): string[] {
  const fence = '`'.repeat(Math.max(3, ...(testCommand?.match(/`+/g) ?? []).map((run) => run.length + 1)));
  const parts = (stack ?? '').split(/;\s*/).filter(Boolean);
  return [
    ...(parts.length > 0 ? ['', '## Stack', '', ...parts.map((part) => `- ${escapeText(part)}`)] : []),
    ...(testCommand ? ['', '## How to run tests', '', fence, oneLine(testCommand), fence] : []),
    ...(roles ? ['', '## Conventions', '', `- **Roles:** ${escapeText(roles)}`] : []),
  ];
}

const address = { id: 'Untitled', toRoot: '../../' };

/** The files of a new mission. */
export function newBriefEdits(brief: NewBrief): Edit[] {
  const order: Field[] = [
    'title',
    'surface_type',
    'description',
    'objective',
    'context',
    'approach',
    'out_of_scope',
    'risks',
    'rollback',
  ];
  const description = order.reduce(
    (text, field) => (brief.fields[field] ? withField(text, field, brief.fields[field]) : text),
    withFrontMatter('', 'status', brief.status ?? 'draft').trimEnd(),
  );
  const decisions = techDecisions(brief);
  const created = (path: string, after: string) => () => [{ path, before: null, after }];
  return inTurn(memoryFiles({}), [
    created('description.md', description),
    ...(decisions.length > 0
      ? [created('tech-decisions.md', appendLines('', ['# Technical decisions', ...decisions]))]
      : []),
    ...brief.criteria.map((wording) => (files: Files) => addCriterion(readMission(files, address), wording).edits),
  ]);
}

/** The brief as a mission that exists only in memory, to be shown and scored before it is written. */
export const previewMission = (brief: NewBrief) => readMission(overlay(memoryFiles({}), newBriefEdits(brief)), address);
