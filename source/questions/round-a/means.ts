import { onceFor } from '../../documents/memo.js';
import { databases } from '../../recommend/languages.js';
import { ownLinesOn } from '../../recommend/own-lines.js';
import type { Project } from '../../recommend/project.js';
import { anyOf } from '../../recommend/words.js';
import type { Stated } from '../rule.js';
import type { Claim, Subject } from '../subject.js';
import { isDrafted } from './claims.js';

/** Lines of a draft that say how the work is done, where most say what it does. */

const mechanism = anyOf(
  /\bin (?:one|a single|a|the same|the \w+) transaction\b|\block(?:s|ing)? (?:the|both|each) (?:\w+ )?rows?\b|\b(?:row|advisory) lock|\bfor update\b|\bupserts?\b/,
  /\bpure\b|\bno I\/O\b|\bvalue objects?\b|^(?:an? )?(?:[\w`-]+ ){1,2}(?:function|handler|controller|worker|service|component|hook|consumer|dag)\b/,
  /\b(?:interceptor|middleware|decorator|adapters?|iterator|(?:min|max)-heap|state machine|recursive descent|wrapper (?:over|around))\b/,
  /\b(?:(?:sql|database|edge|cloud|postgres) function|stored procedure|materiali[sz]ed view|(?:one|a single) (?:sql )?(?:query|aggregation)|server (?:action|component)|route handler|form action)s?\b/,
  /\b(?:websockets?|pubsub|server-sent events|pre-?signed|multipart|full-text|trigram|tsvector|keyset|watermark|debounced?|virtuali[sz]ed|hmac|sha-?256)\b/,
  /`[A-Za-z_][\w.:#]*(?:\([^`]*\)|\/\d)`|`[A-Z]\w+` (?:protocol|trait|interface|builder|service|class|module)\b/,
);

/** The libraries by the names that a draft would use: `oban` is "Oban" there. */
const librariesIn = onceFor(({ libraries }: Project) => {
  const names = libraries
    .filter(({ rank, label = '', text }) => rank === 0 && !/\b(?:test|lint|dev)/i.test(`${label} ${text}`))
    .flatMap(
      ({ label, text }) =>
        (label ?? text.split(/ for | to | — |: /)[0] ?? '').match(/(?<![\w@/.-])[A-Za-z]\w{2,}(?![\w/.-])/g) ?? [],
    );
  const isName = (word: string) =>
    libraries.some(
      ({ label = '', text }) =>
        label.includes(word) || text.includes(`\`${word}\``) || /[a-z][A-Z]/.test(word) || text.startsWith(word),
    );
  return new Set(names.filter(isName).map((name) => name.toLowerCase()));
});

const namesLibrary = (text: string, project: Project) =>
  (
    text.match(/(?<=\b(?:with|using|via|over|on|by|in|from|for|an?) |`)[A-Z]\w{2,}\b(?!['’]s)|(?<=`)[a-z]\w+(?=`)/g) ??
    []
  ).some((word) => librariesIn(project).has(word.toLowerCase()));

const means: Stated = {
  sort: 'means',
  spec: ({ affirmed, isNote }, { project }) => !isNote && (mechanism.test(affirmed) || namesLibrary(affirmed, project)),
  passesOver: ({ id, affirmed }) => Boolean(id) || affirmed.length > 220,
};

export const meansOf = (subject: Subject) => ownLinesOn(means, subject);

const stores = new RegExp(
  String.raw`\b(?:in|into|to|from) (?:the )?(?:redis|memcached|datastore|keychain|secure ?stor\w+|async ?storage|${databases.source})`,
  'i',
);

/** "Counted in Redis", "reads from Room". */
export const namesStore = (claim: Claim) =>
  isDrafted(claim) && (stores.test(claim.affirmed) || /\b(?:in|from) Room\b/.test(claim.affirmed));
