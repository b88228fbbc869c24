import { languagesNamed } from '../../../recommend/languages.js';
import { affirmed, shareCount, stemsOf } from '../../../recommend/words.js';
import { any, type Premise, type Trigger, titled } from '../../rule.js';
import { saying, where } from './finding.js';

const isFirst: Trigger = ({ feature }) => feature.dependsOn.length === 0;

export const versions: readonly Premise[] = [
  {
    body: /\b(?:versions?|dependencies|tools)\b[^.;]{0,60}\b(?:pinned|locked)\b|\bcommit\w*\b[^.;]{0,20}\block ?files?\b|\block ?files? (?:\w+ )?committed|\bversion catalog/i,
  },
  {
    // The first feature installs the stack, and a later one only what it names.
    also: ({ project, stems, feature }) =>
      project.sentences.filter(({ text, passage, lead }) => {
        const [, product] = /\b([A-Z][\w.]+) [\^~v]?\d/.exec(text) ?? [];
        if (!passage?.inStack || lead || !product) return false;
        return feature.dependsOn.length === 0
          ? languagesNamed(affirmed(text)).length > 0
          : text.startsWith(product) && shareCount(stemsOf(product), stems) > 0;
      }),
  },
];

const needsNoSecrets = saying(
  /\b(?:no|without(?: \w+)?) (?:real )?(?:credentials|secrets|keys)\b[^.;]{0,40}\b(?:build|tests?|needed)\b|\b(?:tests?|development|workers|developers)\b[^.;]{0,20}\bneeds? no (?:credentials|secrets|keys|accounts)/i,
);

export const secrets: readonly Premise[] = [
  {
    ...saying(
      /\b(?:secrets|credentials|keys)\b[^.;]{0,60}\b(?:environment|env\b|never committed|(?:secrets?|password) manager|vault|keychain)/i,
      /\b(?:holds|keeps) (?:every secret|all (?:the )?secrets)\b|^secrets live in\b/,
      /^(?:secrets|credentials)(?: and \w+)? (?:never|are never|must not|do not)\b/,
    ),
    asked: /^(?:where|how)\b[^?]{0,20}\bsecrets\b|^secrets\?/i,
  },
  needsNoSecrets,
  where(titled(/\b(?:releas|publish|deploy|packaging)/i), saying(/\bCI secrets?\b|\btrusted publishing\b/i)),
];

export const configuration = [
  where(any(isFirst, titled(/\b(?:deploy|hosting|production)/i)), {
    ...saying(
      /^(?:all )?(?:settings|configuration|secrets)\b[^.;]{0,40}\benvironment\b|^copy `\.env\.example`|`[\w/]*\.env\.example` (?:holds|lists|has|names)\b/i,
    ),
    label: /^(?:config(?:uration)?|settings)$/i,
    needs: /environment|\benv\b/i,
  }),
];

export const freshClone = [
  where(isFirst, needsNoSecrets),
  where(isFirst, saying(/^copy `[\w/]*\.env\.example`|^(?:development|the tests?|tests) needs? (?!no\b)/i)),
];

export const failedSteps = [
  where(
    any(isFirst, titled(/\bCI\b|continuous integration/i)),
    saying(/^(?:\w+ )?warnings (?:fail|break|are errors|are treated as errors)\b|^CI fails\b/i),
  ),
  where(
    isFirst,
    saying(
      /\brefuses to (?:start|boot)\b[^.;]{0,50}\b(?:missing|absent)\b|\bmissing\b[^.;]{0,30}\bstops\b[^.;]{0,30}\bstart/i,
    ),
  ),
];
