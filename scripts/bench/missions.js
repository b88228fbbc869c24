import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../bundling.js';

const example = join(root, 'missions', 'tool-shed');
const read = (...path) => readFileSync(join(example, ...path), 'utf8');

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

const padded = (number) => String(number).padStart(3, '0');

/** The example's features over and over, each round with ids of its own. */
function featuresOf(count) {
  const specs = readdirSync(join(example, 'features')).sort();
  const criteria = new Map(
    [...read('validation-contract.md').matchAll(/^- (AS-\d+): (.*(?:\n {2}.*)*)/gm)].map(([, id, text]) => [id, text]),
  );
  return Array.from({ length: count }, (_, index) => {
    const round = Math.floor(index / specs.length);
    const name = specs[index % specs.length];
    const renumber = (text) =>
      text
        .replace(/\bF(\d{3})/g, (__, number) => `F${padded(Number(number) + round * specs.length)}`)
        .replace(/\bAS-(\d{3})/g, (__, number) => `AS-${padded(Number(number) + round * criteria.size)}`);
    const draft = read('features', name);
    const covered = [...new Set(draft.match(/AS-\d+/g))].map((id) => ({ id: renumber(id), text: criteria.get(id) }));
    return {
      id: `F${padded(index + 1)}`,
      round,
      name: renumber(name),
      title: /^# \w+\W+(.*)/.exec(draft)[1],
      spec: renumber(draft),
      covered,
    };
  });
}

export function writeMission(workspace, count) {
  const folder = join(workspace, 'missions', 'bench');
  const features = featuresOf(count);
  rmSync(workspace, { recursive: true, force: true });
  write(join(workspace, 'missions', 'CURRENT'), 'bench\n');
  for (const name of ['description.md', 'tech-decisions.md', 'discovery'])
    cpSync(join(example, name), join(folder, name), { recursive: true });
  for (const { name, spec, round } of features)
    write(join(folder, 'features', name), spec.replace(/(Milestone:\*\*) .*/, `$1 M${round + 1}`));
  const entries = features.map(({ id, title, round, covered }, index) => {
    const heading = round === features[index - 1]?.round ? '' : `\n## M${round + 1} — Part ${round + 1}\n\n`;
    return `${heading}- ${id} — ${title} — ${covered.map((criterion) => criterion.id).join(', ')}\n`;
  });
  write(join(folder, 'plan.md'), `# Plan\n${entries.join('')}`);
  const criteria = new Set(features.flatMap(({ covered }) => covered.map(({ id, text }) => `- ${id}: ${text}\n`)));
  write(join(folder, 'validation-contract.md'), `# Validation contract\n\n${[...criteria].join('')}`);
}

/** The same features as OpenSpec specs: one requirement and scenario for each assertion. */
export function writeOpenSpec(workspace, count) {
  for (const { id, title, covered } of featuresOf(count)) {
    const requirements = covered.map(
      ({ id: key, text }) =>
        `### Requirement: ${key}\nThe system SHALL ensure this: ${text}\n\n#### Scenario: ${key} holds\n- **WHEN** the feature is used\n- **THEN** ${text}\n`,
    );
    const purpose = `${title}, for a neighbourhood tool library whose members borrow tools from a shared shed.`;
    write(
      join(workspace, 'openspec', 'specs', id.toLowerCase(), 'spec.md'),
      `# ${title}\n\n## Purpose\n${purpose}\n\n## Requirements\n\n${requirements.join('\n')}`,
    );
  }
}
