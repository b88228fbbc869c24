import { listOf } from '../../documents/prose.js';
import { forbids } from '../../recommend/test-cases.js';
import { all, any, type Fitted, has, isInert, kind, not, on, plainlyWrites, writes } from '../rule.js';
import { fitted } from './fit.js';

const breakages = fitted([
  [has('webhook'), 'A test sends a forged event and one that fails half way, and asserts that neither is applied.'],
  [
    all(has('remote'), kind('endpoint', 'job'), not(has('webhook'))),
    'A test makes the outside service fail, and asserts what is reported and what is stored.',
  ],
  [
    all(kind('endpoint'), plainlyWrites, not(any(has('remote'), has('webhook'), on('cli')))),
    'A test makes the store fail, and asserts that the caller is told and that nothing is left half done.',
  ],
  [
    all(kind('endpoint'), not(any(writes, has('remote'), has('filter'), on('cli')))),
    'A test makes what it reads from fail, and asserts an error that cannot pass for a result.',
  ],
  [
    all(kind('endpoint'), on('cli')),
    'A test forces a failure, and asserts how that is reported and what was left behind.',
  ],
  [
    all(kind('ui'), plainlyWrites, not(has('headless'))),
    'A test makes a call behind it fail, and asserts what the user then sees and that nothing looks done that is not.',
  ],
  [
    all(kind('ui'), not(any(writes, has('headless'), isInert))),
    'A test makes what it depends on fail, and asserts what the user then sees.',
  ],
  [isInert, 'A test gives it missing and odd data, and asserts what comes out.'],
  [kind('job'), 'A test stops a run half way, runs it again, and asserts that it ends with the right result.'],
  [
    all(kind('data'), not(has('remote'))),
    'Tests try each case that its rules must refuse or leave out, and assert that none gets through.',
  ],
]);

/** The refusals that its assertions demand, and the failure that its sort of work is most open to. */
export const failureTest: Fitted = (subject) => {
  const refusals = subject.feature.assertions.filter(({ text }) => forbids.test(text)).map(({ id }) => id);
  const forced =
    refusals.length > 0
      ? `Each refusal has a test, ${listOf(refusals)} among them.`
      : 'Any refusal that it makes has a test.';
  const broken = subject.isUnsure
    ? 'A test forces each failure that it can meet, and asserts how that is reported.'
    : breakages(subject);
  return broken && `${broken} ${forced}`;
};
