import { onceFor } from '../../../documents/memo.js';
import { type Product, productFor, type Role } from '../../../recommend/products.js';
import type { Project } from '../../../recommend/project.js';
import { quotableIn, worded } from '../../../recommend/quotable.js';
import { inRuntime } from '../../../recommend/scope.js';
import { affirmed, anyOf } from '../../../recommend/words.js';
import type { Premise, Trigger } from '../../rule.js';
import { storeOf } from '../../store.js';
import type { Subject } from '../../subject.js';

export const where = (trigger: Trigger, premise: Premise): Premise => ({ ...premise, when: trigger });

/** A rule in one of these wordings, under any label that names no other feature's subject. */
export const saying = (...wordings: RegExp[]): Premise => ({ body: anyOf(...wordings), isBroad: true });

/** A product of the stack. Its line says much else, so we word it: `{product}` stands for its name. */
export const naming = (find: (subject: Subject) => Product | undefined, words: string): Premise => ({
  instead: (subject) => words.replace('{product}', () => find(subject)?.name ?? ''),
  also: (subject) => [find(subject)?.fact ?? []].flat(),
});

export const inTheStore = naming(storeOf, 'The project’s records live in {product}.');

export const builtWith = (role: Role, words: string) => naming((subject) => productFor(role, subject), words);

/** The lines that open an entry of the stack or the libraries. "Backend: none" names no tool. */
const toolsIn = onceFor((project: Project) =>
  [...quotableIn(project).values()].filter(
    ({ from, fact }) =>
      (from === 'stack' || from === 'library') && !fact.lead && !/^(?:none|no|n\/a)\b/i.test(fact.text),
  ),
);

export const toolsOf = (subject: Subject) => toolsIn(subject.project).filter(({ fact }) => inRuntime(fact, subject));

export function toolFor(purpose: RegExp) {
  const servingIn = onceFor((project: Project) =>
    toolsIn(project).filter(({ fact }) => [fact.label ?? '', fact.text].some((words) => purpose.test(affirmed(words)))),
  );
  return (subject: Subject) =>
    servingIn(subject.project)
      .filter(({ fact }) => inRuntime(fact, subject))
      .map(worded);
}
