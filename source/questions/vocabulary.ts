import { clip, listOf, withoutFullStop } from '../documents/prose.js';
import type { Fact } from '../recommend/facts.js';
import { folderKitOf, panelOf } from '../recommend/panel.js';
import { reachesServer } from '../recommend/parts.js';
import { type Product, productFor } from '../recommend/products.js';
import type { Project } from '../recommend/project.js';
import { affirmed, shareCount, singular, stemsOf } from '../recommend/words.js';
import { productOf, storeOf } from './store.js';
import type { Subject } from './subject.js';

/** The feature's own words, by the names that stand in braces in the bank. */
export type Vocabulary = Readonly<Record<string, string>>;

type Known = Omit<Subject, 'vocabulary'>;

const notThings = new Set(
  `action page screen view form list app api job database server client system error message result request response button
  user visitor feature flow test command run day time limit cutoff same first last past rest future output input table model
  number total reason change update check state status service function library caller link name value type level policy
  title setting rule event local remote browser store one other data pdf csv merge password runbook webhook sender export`.split(
    /\s+/,
  ),
);

/** It names a sort of record that the assertions speak of. */
export const isThing = (word: string, { nouns }: Project) => nouns.has(word) && !notThings.has(word);

function thingOf({ feature, project, lines }: Known): string {
  const nouns = (text: string) =>
    (
      affirmed(text)
        .toLowerCase()
        .match(/[a-z][a-z-]{2,}/g) ?? []
    )
      .map(singular)
      .filter((word) => isThing(word, project));
  const titled = nouns(feature.title);
  const mentions = nouns(
    lines
      .filter(({ id }) => id)
      .map(({ text }) => text)
      .join(' '),
  );
  const count = (word: string) => mentions.filter((other) => other === word).length;
  const mostSaid = (words: string[]) => [...words].sort((a, b) => count(b) - count(a))[0];
  // A "Coordinator board" is for coordinators, not of them.
  const plainly = (word: string) =>
    !project.roles.includes(word) &&
    !new RegExp(`^${word}(?:['’]s)? (?:board|desk|portal|inbox|dashboard|console|home|workspace)`, 'i').test(
      feature.title,
    );
  return (
    mostSaid(titled.filter(plainly)) ??
    mostSaid(mentions.slice(0, 40).filter((word) => plainly(word) && count(word) > 1)) ??
    'record'
  );
}

const validators =
  /\b(?:zod|yup|joi|valibot|pydantic(?!-settings)|pandera|marshmallow|class-validator|fluentvalidation|dry-validation)\b/i;

const checksBuild = /\b(?:during the build|at build time|build-time|dev(?:elopment)? only)\b/i;

/** Beside a second language, a JavaScript validator belongs to the front end. */
export const isWithinReach = ({ text }: Fact, { project, kind }: Pick<Known, 'project' | 'kind'>) =>
  kind === 'ui' ||
  !/\b(?:zod|yup|joi|valibot)\b/i.test(text) ||
  project.parts.every(({ language }) => language === 'javascript');

export function validatorOf(known: Known): Product | undefined {
  const tools = known.tools.filter((tool) => isWithinReach(tool, known) && !checksBuild.test(tool.text));
  const described = (fact: Fact) => /^`[^`]+`[^,`]{0,60}\bvalidation\b/i.test(affirmed(fact.text));
  const fact = tools.find((tool) => validators.test(affirmed(tool.text))) ?? tools.find(described);
  return fact && { name: validators.exec(fact.text)?.[0] ?? productOf(fact), fact };
}

const kitLabel = /^(?:ui|styling|design system|components?|css|front-?end|templates|pages)$/i;
const describesKit = /^(?:\w+ ){0,2}(?:components|styling|widgets)\b/i;

/** A row such as "Driver's form: Alpine" is for that screen alone. */
const namesScreen = /\w (?:forms?|pages?|screens?)$/i;
const isWithin = (words: ReadonlySet<string>, title: ReadonlySet<string>) =>
  words.size > 1 && shareCount(words, title) === words.size;

const describedKit = ({ tools, project, feature, titleStems }: Known) =>
  panelOf({ project, feature }) ??
  tools.find(({ label = '' }) => namesScreen.test(label) && isWithin(stemsOf(label), titleStems)) ??
  tools.find(({ label = '' }) => kitLabel.test(label)) ??
  tools.find(
    ({ label = '', text, rank }) =>
      rank === 0 &&
      // "The diary uses htmx" is the kit of one screen.
      !/^The (?!app|site|ui|front|interface)\w+(?: and the \w+)? uses? /.test(text) &&
      !/mail|pdf|test|hosting|docker|prompt/i.test(`${label} ${text.split(/[,;(]/)[0]}`) &&
      /^[^,;(]*\b(?:css|\w+[/ -]ui|component library|design system|templates|htmx|blade|components|for (?:all|every) (?:the )?(?:screens?|pages?))\b/i.test(
        affirmed(text),
      ),
  ) ??
  tools.find(({ label, text, rank }) => rank === 0 && label && describesKit.test(text) && !/test|mail/i.test(text));

/** A row of a table of libraries has the product first, and its purpose after. */
const kitName = (kit: Fact, { libraries }: Project) =>
  kit.label && (describesKit.test(kit.text) || (libraries.includes(kit) && !kitLabel.test(kit.label)))
    ? kit.label
    : withoutFullStop(kit.text.split(/[,;(]|\.\s| — /)[0] ?? '');

export function uiKitOf(known: Known): Product | undefined {
  // Paper is not drawn with the kit of the screens.
  if (known.traits.has('printed')) return undefined;
  const own = folderKitOf(known);
  if (own) return own;
  const fact = describedKit(known);
  if (fact) return { name: kitName(fact, known.project), fact };
  if (known.project.surface === 'web') return productFor('pages', known);
  // The server of a phone app may draw pages for staff.
  const isInApp = known.surface === 'mobile' && !reachesServer(known.feature);
  return isInApp ? productFor('screens', known) : undefined;
}

const drivers =
  /\b(?:playwright|cypress|selenium|capybara|maestro|detox|appium|patrol|espresso|xcuitest|dusk|wallaby|testscript|assert_cmd)\b/i;

/** A title may open with its own slug, as in "restore: `snap restore`". */
const slugOrRemark = /^[a-z][\w-]* [—–] (?=[A-Z])|^([a-z]+)[\w-]*: (?=.*\b\1)|\s\(.*/g;

export function vocabularyOf(known: Known): Vocabulary {
  const { feature, tools, rules, surface, project } = known;
  const thing = thingOf(known);
  const driver = [...tools, ...rules.filter(({ basis }) => basis === 'convention')].flatMap(
    ({ text }) => drivers.exec(affirmed(text))?.[0] ?? [],
  )[0];
  const store = storeOf(known)?.name;
  const kit = uiKitOf(known);
  return {
    lessTransfer: /\b(?:up|down)load/i.test(known.text) ? ', leaving out the time that a file takes to travel' : '',
    uiKit: kit ? ` (${kit.name})` : '',
    thing,
    title: clip(feature.title.replace(slugOrRemark, ''), 50),
    staff:
      project.roles.find((role) => /admin|owner|manager|staff|operator|moderator|supervisor/.test(role)) ??
      'administrator',
    store: store ?? "the project's store",
    files:
      listOf(
        feature.paths.map((path) => `\`${path}\``),
        5,
      ) || 'its own new files',
    footing: feature.dependsOn.length > 0 ? `, building on ${listOf(feature.dependsOn, 4)}` : '',
    endToEnd: driver ? `end-to-end test (${driver})` : 'end-to-end test',
    screenTest:
      surface === 'mobile'
        ? 'screen-level test'
        : surface === 'cli'
          ? 'view test with scripted keys'
          : 'page-level test',
    trusted: known.traits.has('local')
      ? 'in the code that acts on it'
      : surface === 'mobile'
        ? 'behind the screen (and in any backend of ours that it reaches)'
        : surface === 'web' || surface === 'service'
          ? 'on the server'
          : 'in the code that writes',
  };
}
