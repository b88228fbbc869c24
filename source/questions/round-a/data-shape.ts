import { isGuard } from '../identity.js';
import { any, has, not, on, type Rule, writes } from '../rule.js';
import { amounts } from './premises/records.js';
import * as topic from './topics.js';

export const dataShape: readonly Rule[] = [
  {
    ...topic.dataShape,
    key: 'data-shape.command',
    when: on('cli'),
    ask: 'What data does "{title}" work with, and in what shape?',
    options: [
      [
        'typed',
        'What it takes in becomes typed values at the edge; stored data keeps the types and formats that the project already defines.',
        'No second format to keep in step.',
      ],
      ['own', 'New types of its own, converted at the edges.', 'Independent, with some duplication.'],
      ['maps', 'Plain maps, passed through.', 'Quick, and unchecked.'],
      ['stream', 'A stream of records that is never held whole.', 'Flat memory, and harder to test.'],
    ],
  },
  {
    ...topic.dataShape,
    key: 'data-shape.account',
    when: has('public'),
    ask: 'What is kept about an account?',
    stated: { spec: topic.dataShape.stated?.spec },
    options: [
      [
        'least',
        "One record a person, found by a stable identifier, with only what the spec needs; a password or code is kept only if we must check it ourselves, and then as a hash, by the stack's own mechanism.",
        'A leak gives nobody a way in.',
      ],
      ['provider', 'Nothing: an outside provider holds it all.', 'No secrets here, and a call for each lookup.'],
      ['linked', 'One person, with several ways to sign in.', 'Flexible, and linking can be abused.'],
      ['profile', 'A full profile, asked for at the start.', 'Complete, and more to protect.'],
    ],
  },
  {
    ...topic.dataShape,
    key: 'data-shape.read',
    when: any(isGuard, not(writes)),
    weight: 35,
    ask: 'What data does "{title}" work with, and in what shape?',
    stated: { ...topic.dataShape.stated, label: /^models?$|data model|entities/i },
    options: [
      [
        'existing',
        'The records that the draft names, through their existing types where there are any; it stores no copy of what can be derived{copy?, unless the spec asks for one}.',
        'Nothing can fall out of step.',
      ],
      ['view', 'A view or query shaped for this use.', 'Simple callers, and one more object.'],
      ['denormalized', 'A denormalized copy, kept up to date on each write.', 'Fast reads, and it can drift.'],
      ['document', 'A free-form document.', 'Flexible, and unchecked.'],
    ],
  },
  {
    ...topic.dataShape,
    key: 'data-shape',
    premises: amounts,
    ask: 'What data does "{title}" work with, and in what shape?',
    options: [
      [
        'record',
        'The existing records where there are any; anything new that it stores is a typed field or record that refers to others by id{copy?, and copies a value only where the draft or the project asks for a copy}.',
        'Each fact is stored once.',
      ],
      ['embedded', 'Embedded in its parent record.', 'One read, and hard to query alone.'],
      ['denormalized', 'Its own record, with copies of related fields.', 'Fast reads, and copies can drift.'],
      ['events', 'An append-only log from which the state is derived.', 'Full history, and more to build.'],
    ],
  },
];
