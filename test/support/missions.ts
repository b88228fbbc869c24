import { noProgress } from '../../source/documents/answers.js';
import { memoryFiles } from '../../source/documents/files.js';
import { findFeature, readMission } from '../../source/documents/mission.js';
import { previewOf } from '../../source/interview/sheet.js';
import { questionnaireOf } from '../../source/questions/questionnaire.js';
import { roundOf } from '../../source/questions/round-a/round-a.js';
import { subjectOf } from '../../source/questions/subject.js';
import { candidatesFor } from '../../source/recommend/candidates.js';
import { readProject } from '../../source/recommend/project.js';
import { proposalsFor } from '../../source/recommend/proposals.js';
import { worded } from '../../source/recommend/quotable.js';
import { chancesOfQuotable } from '../../source/weighing/topics.js';

/** A small mission: one write with a spec, one screen and one job without, and one document. */
export const bakery = {
  'description.md': '# Bakery orders\n\nA web app in which customers order bread for pickup.\n',
  'plan.md': `# Plan

## M1 — Orders

- F001 place-order — AS-001, AS-002
- F002 order-list-page (depends: F001) — AS-003

## M2 — Extras

- F003 nightly-reminder-job (depends: F001) — AS-004
- F004 readme
`,
  'validation-contract.md': `# Validation contract

- AS-001: A customer can place an order for a pickup day.
- AS-002: An order cannot be placed once the day is at capacity (see AS-009).
- AS-003: A baker can view the orders for a day.
- AS-004: A customer is reminded the evening before pickup.
- AS-009: A baker can set the capacity of a day.
`,
  'tech-decisions.md': `# Tech decisions

## Stack

- **Language:** TypeScript
- **Database:** PostgreSQL 16

## Libraries explicitly avoided

- \`redis\` — one store is enough

## How to run tests

\`\`\`
npm test
\`\`\`

## Conventions

- **Error handling:** Handlers return a result object and never throw.
`,
  'features/F001-place-order.md': `# F001: Place an order

**Depends on:** none

## Assertion IDs covered
- AS-001
- AS-002

## Draft scope
- Handler that stores the order

## Files (approximate)
src/orders/place.ts
`,
};

export const missionOf = (files) => readMission(memoryFiles(files), { id: 'test', toRoot: '../../' });

export function questionnaireFor(files, id = 'F001', kind?) {
  const mission = missionOf(files);
  return questionnaireOf(subjectOf(readProject(mission), findFeature(mission, id), kind));
}

/** A mission of one feature, whose assertions are numbered from AS-001. */
export const oneFeature = (title, { asserts = [], scope = [], rules = '', files = '', more = {} } = {}) => ({
  'plan.md': `- F001 — ${title}${asserts.length > 0 ? ` — ${asserts.map((_, index) => `AS-00${index + 1}`).join(', ')}` : ''}\n`,
  'validation-contract.md': asserts.map((text, index) => `- AS-00${index + 1}: ${text}\n`).join(''),
  'features/F001-x.md': `# F001: ${title}\n\n## Draft scope\n${scope.map((line) => `- ${line}\n`).join('')}\n## Files\n${files}\n`,
  'tech-decisions.md': `# Decisions\n\n${rules}`,
  ...more,
});

export const conventions = (...lines) => `## Conventions\n\n${lines.map((line) => `- ${line}\n`).join('')}`;

export const library = { 'description.md': '# Dough\n\nA library, published as a package, that works out dough.\n' };

export const discovery = (question, answer) => ({
  'discovery/round-1.md': `**1. ${question}**\n- (a) ${answer} ← chosen\n- (b) something else\n`,
});

/** The 20 questions as `accept` would leave them, each with the text of its ★. */
export const askedOf = (files, id = 'F001', progress = noProgress) =>
  previewOf(questionnaireFor(files, id), progress).map(({ question }) => ({
    ...question,
    star: question.options.find((option) => option.id === question.recommended?.option)?.text,
  }));

export const keysOf = (title, details) => askedOf(oneFeature(title, details)).map(({ key }) => key);

export const onTopic = (files, topic, id = 'F001') => askedOf(files, id).find((question) => question.topic === topic);

/** The lines that are weighed as answers on a topic: all that nothing rules out. */
export function offeredOn(topic, files, id = 'F001') {
  const { subject, roundA } = questionnaireFor(files, id);
  const rule = roundOf(subject)
    .flat()
    .find(({ key }) => roundA.some((question) => question.key === key && question.topic === topic));
  const experience = { chancesOf: chancesOfQuotable, rates: {} };
  return candidatesFor(rule, subject, proposalsFor(rule, subject), experience).map(({ line }) => worded(line).text);
}

export const openPointsIn = (title, line) =>
  askedOf(oneFeature(title, { scope: [line] })).filter(({ topic }) => topic === 'open-point');
