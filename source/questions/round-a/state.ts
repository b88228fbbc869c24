import { keepsUploads } from '../activities.js';
import { opensSession, readsIdentity } from '../identity.js';
import { any, has, on, type Rule, titled } from '../rule.js';
import { drafted, namesStore } from './claims.js';
import { stateOfRuns } from './premises/runs.js';
import * as topic from './topics.js';

export const state: readonly Rule[] = [
  {
    ...topic.state,
    key: 'state.command',
    premises: stateOfRuns,
    when: on('cli'),
    ask: 'What does "{title}" keep between runs?',
    stated: {
      spec: drafted(
        /\b(?:stores?|stored|keeps?|kept|saves?|saved|records?|recorded) (?:[\w`'’-]+ ){0,5}(?:in|to|under) (?:the |a )?(?:`|config|database|index|cache|state|keychain|journal)/i,
      ),
      most: 1,
      stack: /^(?:storage|state)$/i,
      // Where the tool keeps its state says nothing of a command that only reads.
      holds: (_, { traits }) => traits.has('write'),
      body: /\bno\b[^.;]{0,30}\bstate (?:between runs|file)\b|\bstateless\b/i,
      add: 'Whatever else the draft has it store goes where the project keeps such data; it has no hidden state.',
    },
    options: [
      [
        'none',
        'Only what the draft has it store, where the project already keeps such data; no hidden state of its own.',
        'Every run can be understood alone.',
      ],
      ['cache', 'A cache that may be deleted at any time.', 'Faster reruns, and it can go stale.'],
      ['config', 'Its last choices, in the configuration.', 'Less typing, and surprising in scripts.'],
      ['journal', 'A journal from which an interrupted run resumes.', 'Robust, and more to build.'],
    ],
  },
  {
    ...topic.state,
    key: 'state.session',
    when: any(opensSession, titled(/log[ -]?out|sign[ -]?out/i), readsIdentity),
    ask: 'Where does the session live?',
    stated: {
      label: /session|tokens?/i,
      spec: drafted(
        /\bsession cookie\b|\b(?:sessions?|(?:access|refresh) tokens?)\b[^.;]{0,30}\b(?:kept|stored|lives?|held) in\b/i,
      ),
      most: 1,
      body: /^(?:\w+ ){0,2}(?:tokens?|sessions?) (?:go|live|are (?:kept|stored)) (?:in|to)\b|^redis\b.*\bsessions\b|\btokens?\b[^.;]{0,20}\bkept in the\b|\bsession cookie\b|\bserver-side sessions\b|^sessions are (?:rows|records)\b|\b(?:opaque|signed) (?:bearer|session) token\b|\bsessions (?:held |kept |stored )?in (?:an?|the)\b/i,
      add: 'Signing out ends it.',
      needs: /\bsessions?\b|\b(?:access|refresh|bearer) tokens?\b|\bcookie|\bkeychain|\bsecure ?stor/i,
    },
    options: [
      [
        'auth',
        "Where the stack's auth mechanism keeps it or, if there is none, in a revocable record behind a secure cookie or stored token; there is no second copy of the session or the role beyond what the spec needs.",
        'Signing out really signs out.',
      ],
      ['table', 'In a session record of our own.', 'Revocable, with a lookup on each request.'],
      ['token', 'In a self-contained signed token.', 'No lookup, and hard to revoke.'],
      ['memory', 'In memory only.', 'Safest, and lost on restart.'],
    ],
  },
  {
    ...topic.state,
    key: 'state.filter',
    when: has('filter'),
    ask: 'Where does "{title}" keep what it has seen?',
    stated: { spec: namesStore, most: 1, add: 'Every instance sees the same entries, and each entry expires.' },
    options: [
      [
        'shared',
        'In a store of the project’s that every instance sees, updated atomically; each entry expires.',
        'It holds across instances and restarts.',
      ],
      ['memory', 'In the memory of each process.', 'Simplest, and right for one instance only.'],
      ['proxy', 'In the proxy or gateway in front.', 'No code, and it knows nothing of accounts.'],
      ['forever', 'In {store}, for good.', 'A full record, and it only grows.'],
    ],
  },
  {
    ...topic.state,
    key: 'state.files',
    when: keepsUploads,
    ask: 'Where do the files of "{title}" and their records live?',
    stated: {
      spec: drafted(/\b(?:bucket|on disk|object storage|blob)\b/i),
      most: 1,
      label: /^(?:files|uploads|attachments|(?:file )?storage)$/i,
      stack: /^(?:files|uploads|photos|images|media|(?:file|object|blob) storage)$/i,
      needs: /\b(?:bucket|storage|disk|blob|s3|volume|stored|kept)\b/i,
      body: /\b(?:one|a) private (?:storage )?bucket\b|^the bucket is private\b/i,
      add: 'Each has a record in {store} that says what it belongs to.',
    },
    options: [
      [
        'apart',
        'The bytes go where the project keeps such files, and each has a record in {store} that says what it belongs to.',
        'Files can be listed and checked without reading them.',
      ],
      ['inline', 'The files and their records are both in {store}.', 'One backup, and a heavy store.'],
      ['keys', 'Only in file storage, found by their names.', 'No table, and no owner on record.'],
      ['outside', 'With an outside media service.', 'Previews come free, and one more service.'],
    ],
  },
  {
    ...topic.withAdded(topic.state, {
      spec: drafted(
        /\b(?:bucket|cached (?:in|on|for)|on disk|on the device|object storage|denormali[sz]ed|counter cache)\b|^(?:keep|store) [\w ,]{3,40} (?:on|in) /i,
      ),
      most: 1,
      askedHere: /\bwhere (?:do|does|is|are)\b(?! the (?:api|app|server|service|site)\b).*\b(?:live|stored|kept)\?/i,
      body: /^(?:all )?(?:state|data) (?:lives|is (?:kept|stored)|stays|goes) in\b/i,
      add: 'Records stay in {store}.',
      alone: 'A derived value is stored only where the spec or a later step needs that.',
    }),
    key: 'state.endpoint',
    ask: 'Where does the state behind "{title}" live?',
    backing: (subject) =>
      /persist|theme|language(?! model)|offline|device|\bpdfs?$/i.test(subject.feature.title)
        ? undefined
        : topic.inTheStore(subject),
    prefer: ({ feature }) => (/\b(?:theme|language(?! model)|preference)/i.test(feature.title) ? 'client' : undefined),
    options: [
      [
        'store',
        'Lasting records live in {store}. That is their one source of truth{elsewhere?, apart from what the spec keeps elsewhere}, and a derived value is stored only where {copy?the spec or }a later step needs that.',
        'Survives restarts, and cannot drift.',
      ],
      [
        'materialized',
        'In {store}, with derived values stored and updated on write.',
        'Fast reads, and they can drift.',
      ],
      ['cache', 'In {store}, behind a cache.', 'Faster, and needs invalidation.'],
      ['client', "On the user's device, in storage that survives a restart.", 'No round trip, and not shared.'],
    ],
  },
];
