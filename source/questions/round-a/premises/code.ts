import { stem, stemsOf } from '../../../recommend/words.js';
import { all, any, does, inLibrary, inTool, not, on, type Premise, says, type Trigger, titled } from '../../rule.js';
import { isAsStrict, isForItsInput, testing } from '../topics.js';
import { saying, where } from './finding.js';

const inApplication = on('web', 'mobile', 'service');

const parses = any(does('parse'), titled(/pars/i));

export const testDepth: readonly Premise[] = [
  {
    ...testing,
    asked:
      /^(?:how (?:much|deep(?:ly)?|thorough(?:ly)?|widely)|what|which|depth of|level of)\b[^?]{0,30}\btest|^test(?:s|ing)?(?: \w+)?\?|^how is it tested|^how do we know (?:that )?it (?:is right|works)|^(?:evidence|proof) of correctness\?/i,
    needs: /\b(?:unit|examples|propert|tables?|table-driven|fuzz|vectors)/i,
    body: /\btable(?:-driven| tests)\b|(?<!\b(?:which|that) )\bproperty(?:-based)? tests?\b|^tables for\b.*\bproperties for\b/i,
    add: 'Whatever of that fits this code is used.',
  },
  where(parses, {
    ...testing,
    ...saying(/^(?:each|every) parser\b[^.;]{0,40}\b(?:fuzz|corpus)/i),
  }),
  { ...testing, ...saying(/^expected \w+ (?:are|is|were) (?:worked(?: out)?|calculated|computed|written) by hand\b/i) },
  where(parses, { ...testing, ...saying(/^parsers are tested\b/i) }),
  where(inTool, {
    ...testing,
    ...saying(/^most (?:of the )?tests are\b/i),
    add: 'Whatever of that fits this code is used.',
  }),
  where(does('math'), {
    ...testing,
    ...saying(
      /^numeric(?:al)? tests\b|^the (?:arithmetic|maths?) is tested\b|^(?:each|every) (?:business )?rule (?:has|gets) an? (?:unit )?test\b/i,
    ),
  }),
  where(inLibrary, {
    ...testing,
    label: /^(?:tests?|coverage)$/i,
    body: /^(?:branch )?coverage\b/i,
    needs: /\bat least one\b|\bcoverage\b[^;]*\d|\d[^;]*\bof branches\b/i,
  }),
];

/** Code that is handed values which were checked already has nothing to refuse. */
export const takesRawInput = any(
  does('parse'),
  says(
    /\b(?:inputs?|arguments?|options?|invalid|unknown|errors?|throws?|raises?|refus\w+|reject\w*|numbers?|text|files?|dates?|given|takes?|accepts?)\b/i,
  ),
);

export const errorStyle: readonly Premise[] = [
  where(inLibrary, {
    asked:
      /^how (?:are|should|do we report) (?:\w+ )?(?:errors|failures)(?: be)?(?: (?:reported|returned|signalled|surfaced))?\?|^error (?:style|handling)\?/i,
    label: /^errors?$/i,
    holds: isAsStrict,
  }),
  {
    body: /^no panics?\b|\bnever (?:causes? a panic|panics|throws)\b|^(?:throwing is|exceptions are) (?:reserved|kept|only)\b|^(?:bad|invalid) arguments\b[^.;]{0,30}\b(?:throw|raise|panic)|^errors are wrapped\b|\breturns? errors,? wrapped\b/i,
  },
  where(
    all(inLibrary, takesRawInput),
    saying(
      /^(?:every exception|(?:all )?(?:errors|exceptions)) (?:derives?|inherits?) from\b|^there is one error (?:enum|type|class)\b/i,
    ),
  ),
  where(
    not(inApplication),
    saying(
      /^(?:an?|every|each) error(?: message)? (?:is an? \w+|names|says|carries|has an?)\b|^error messages (?:name|say)\b/i,
    ),
  ),
];

export const badInput = [
  where(all(inLibrary, takesRawInput), {
    ...saying(
      /^(?:bad|invalid|malformed|untrusted|wrong) (?:input|text|arguments?|values?)\b[^.;]{0,50}\b(?:throws?|raises?|returns?|gives?|panic|errors?)\b/i,
      /^programmer (?:mistakes|errors)\b[^.;]{0,120}\b(?:throws?|raises?|panics?)\b/,
    ),
    asked:
      /^(?:what (?:happens|should happen) (?:with|on|to)|how (?:is|are|should)) (?:bad|invalid) (?:input|arguments)\b|^(?:bad|invalid) (?:input|arguments)\?/i,
    holds: (rule, subject) => isAsStrict(rule, subject) && isForItsInput(rule, subject),
    // Such a rule says how input is refused, and the default which.
    lead: 'Whatever it refuses, it reports as the project does.',
  }),
];

export const statelessCode: readonly Premise[] = [
  {
    label: /^(?:purity|state|statelessness|global state)$/i,
    needs: /\b(?:no|nothing|never|pure)\b/i,
    except: /`[\w/-]+\/`/,
  },
  saying(
    /\b(?:every (?:\w+ )?function is|all (?:\w+ )?functions are|the (?:library|core) is) (?:\w+ and )?(?:pure|stateless)\b|\bno (?:(?:mutable|global|shared|(?:package|module)(?:-level)?) )+(?:state|caches)\b|^no globals\b|\bno state between calls\b|^functions are pure\b|\beverything(?:['’]s| is) a pure function\b|^the (?:library|crate|core) (?:performs|does) no I\/O\b/i,
  ),
];

/** "Every encoder is a function that…" gives the form of each feature that builds one. */
export const formOfItsSort: Premise = {
  ...saying(/^(?:every|each|an?) \w+ is an? (?:\w+ )?function\b/i),
  holds: ({ text }, { feature }) =>
    stemsOf([feature.title, ...feature.paths].join(' ').replaceAll('_', ' ')).has(stem(text.split(' ')[1] ?? '')),
};

export const results = [
  formOfItsSort,
  where(inLibrary, saying(/^(?:every|each|all) (?:\w+ )?(?:operations?|functions?|methods?) returns? /i)),
];

/** A rule for what a library publishes says nothing of the code behind it. A `_module.py` may hold what is published. */
export const isPrivate: Trigger = ({ feature: { title, paths }, text }) =>
  /\b(?:internal|private)\b/i.test(title) ||
  /\b(?:not exported|internal only|(?:crate|package|module)-private|stays (?:internal|private))\b/i.test(text) ||
  (paths.length > 0 && paths.every((path) => /(?:^|\/)(?:internal\/|tests?\/|test_)/.test(path)));

export const exported: readonly Premise[] = [
  where(on('cli'), {
    ...saying(
      /^(?:everything|all)(?: is| lives)? (?:under|in) `?internal\b|\b(?:no|not promise an?) (?:public )?(?:Go|Rust|Python|library|stable) API\b|\bis not a public API\b/i,
    ),
    lead: 'The project offers no interface to other code.',
    isForTests: true,
  }),
  where(all(inLibrary, not(isPrivate)), {
    label: /^(?:public (?:api|surface|interface)|exports|visibility)$/i,
    needs: /\b(?:only|whatever|what|every|each|everything)\b/i,
    anyLayer: true,
  }),
  where(
    all(inLibrary, not(isPrivate)),
    saying(
      /^(?:the )?public (?:api|surface) is\b|^(?:anything|whatever is) not (?:exported|listed)\b[^;]{0,60}\b(?:private|internal)\b|^only what\b[^;]{0,50}\bis public\b/i,
    ),
  ),
  where(
    not(any(inApplication, all(inLibrary, isPrivate))),
    saying(
      /^nothing is exported outside\b|\b(?:every|each|any)(?:thing)? (?:public|export(?:ed)?)\b[^.;]{0,60}\b(?:doc ?(?:comment|string)s?|documented|kdoc|javadoc|tsdoc)\b|^public \w+ have\b[^.;]{0,40}\bdoc ?(?:comment|string)|\bnamed exports only\b|\bno default exports\b/i,
    ),
  ),
];
