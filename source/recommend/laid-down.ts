import { onceFor, remembering } from '../documents/memo.js';
import { isPrivate, takesRawInput } from '../questions/round-a/premises/code.js';
import { keepsOwnRecord } from '../questions/round-a/premises/runs.js';
import {
  all,
  any,
  chore,
  does,
  has,
  inApp,
  inLibrary,
  inTool,
  not,
  on,
  type Rule,
  type Trigger,
  titled,
} from '../questions/rule.js';
import type { Subject } from '../questions/subject.js';
import { chancesOfPremise, likelyPremise, type Sort, sorts } from '../weighing/premises.js';
import { isForItsUsers } from './audiences.js';
import type { Fact } from './facts.js';
import { isSettled } from './open-marks.js';
import type { Project } from './project.js';
import { applies } from './scope.js';
import { mayAnswer } from './topical.js';
import { anyOf, stem, stemsOf } from './words.js';

/** The sort of premise that answers a question, for which features, and the wording that shows a line to be off its point. */
interface Use {
  readonly sort: Sort;
  readonly when?: Trigger;
  readonly except?: RegExp;
}

const ofTyping = /\bforms?\b|\bfields?\b|\btyped\b|\bentered\b/i;
const ofForms = anyOf(ofTyping, /validation/);
const doesIo = any(has('remote'), does('disk'), titled(/read|load|stor|writ|introspect|client|fetch|cache|file/i));

/** Other questions had too many wrong quotes: one rule seldom says how every feature is built, or what each may lose. */
const uses: Readonly<Record<string, Use>> = {
  'access-control': { sort: 'access-checks', when: not(has('open')) },
  'api-contract.command': { sort: 'command-output' },
  'api-contract.read': { sort: 'reply-shape' },
  'api-contract.write': { sort: 'reply-shape' },
  breakpoints: { sort: 'devices', except: /log-?in|sign-?in|\bpush\b|notif/i },
  'data-shape.data': { sort: 'table-shape' },
  'empty.endpoint': { sort: 'not-found', when: not(any(has('download'), inApp)) },
  'empty.ui': { sort: 'empty-screens' },
  'failure.command': { sort: 'command-errors' },
  'failure.endpoint': { sort: 'reply-errors', when: not(has('download')), except: ofForms },
  'failure.job': {
    sort: 'job-errors',
    when: has('background'),
    except: /\b(?:checks?|tests?|rows?)\b|\b(?:twice|idempotent)\.?$/i,
  },
  'failure.library': { sort: 'code-errors', except: /^(?:bad|invalid) arguments\b/i },
  'failure.ui': { sort: 'shown-errors', except: anyOf(ofForms, /^["“]|\bempty\b/) },
  loading: { sort: 'waiting' },
  'performance.endpoint': {
    sort: 'audience-size',
    when: all(
      on('web', 'service'),
      not(any(has('public'), does('import'), does('parse'), does('upload'), has('webhook'))),
    ),
    except: /^(?:It|They)\b|\bthem\b/,
  },
  'performance.job': { sort: 'data-volume', when: on('pipeline') },
  'public-api': { sort: 'exports', when: all(inLibrary, not(isPrivate)), except: /^(?:if|when)\b/i },
  secrets: { sort: 'secrets', when: not(chore('docs')) },
  'state.command': { sort: 'tool-state', when: not(keepsOwnRecord) },
  'state.job': { sort: 'run-record', when: has('background'), except: /\bthe (?:git )?commit\b/i },
  'state.library': { sort: 'purity', when: any(inLibrary, not(doesIo)) },
  'state.ui': { sort: 'screen-state', when: not(has('static')) },
  'test-surface': { sort: 'unit-tests', except: /\b(?:sql|dbt)\b/i },
  validation: { sort: 'input-checks', except: ofTyping },
  'validation.library': { sort: 'bad-arguments', when: all(inTool, takesRawInput) },
  'validation.ui': { sort: 'input-checks' },
};

export const generalLinesIn = ({ sentences, rules, background }: Project): Fact[] => [
  ...sentences.filter(({ basis }) => basis === 'convention'),
  ...rules.filter(({ basis }) => basis === 'discovery'),
  ...background.filter(({ text }) => isSettled(text)),
];

const likelyIn = onceFor((project: Project) => {
  const lines = generalLinesIn(project);
  return remembering((sort) => {
    const chanceOf = (fact: Fact) => chancesOfPremise(fact)(sort as Sort);
    // A rule for a refused form sounds like one for failures, and is more like one for input.
    const isClosest = (fact: Fact) => sorts.every((other) => chancesOfPremise(fact)(other) <= chanceOf(fact) + 0.1);
    return lines
      .filter((fact) => chanceOf(fact) >= likelyPremise && isClosest(fact))
      .sort((a, b) => chanceOf(b) - chanceOf(a));
  });
});

const ofAllCode = stemsOf('error exception failure result type input argument public test role secret command state');

/** "Parsers are tested…" and "A customer is told…" are general only for parsers and for customers. */
function isOnOthers({ text, basis }: Fact, { project, stems }: Subject): boolean {
  const isOthers = (word: string) => !stems.has(word);
  const [opening = ''] = basis === 'discovery' ? [] : stemsOf(text);
  const firstWords = stemsOf(text.split(' ', 8).join(' '));
  const hasOtherRole = project.roles.some(
    (role) => role !== 'user' && firstWords.has(stem(role)) && isOthers(stem(role)),
  );
  return hasOtherRole || (project.titled.has(opening) && isOthers(opening) && !ofAllCode.has(opening));
}

/** It was weighed as a rule that stands alone, so the sentence before it does not narrow it. */
const standingAlone = onceFor((fact: Fact): Fact => ({ ...fact, lead: undefined }));

/** What the project lays down for all features like this one, in whatever words. */
export function laidDownFor({ key, stated = {} }: Rule, subject: Subject): Fact | undefined {
  const use = uses[key];
  if (!use || !(use.when?.(subject) ?? true)) return undefined;
  return likelyIn(subject.project)(use.sort).find(
    (fact) =>
      !use.except?.test(`${fact.text} ${fact.basis === 'discovery' ? fact.label : ''}`) &&
      applies(standingAlone(fact), subject) &&
      isForItsUsers(fact, subject) &&
      mayAnswer(fact, stated, subject) &&
      (use.sort === 'audience-size' || !isOnOthers(fact, subject)),
  );
}
