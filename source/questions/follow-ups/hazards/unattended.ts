import { importsRows, needsNoConnection } from '../../activities.js';
import {
  about,
  all,
  any,
  builds,
  has,
  kind,
  may,
  networked,
  not,
  on,
  type Rule,
  says,
  standalone,
  titled,
} from '../../rule.js';

const scheduledRoute = /(?:^|\/)api\/(?:[\w-]+\/)?cron\b/;

/** Work that runs, and copies that lie, where nobody is watching. */
export const unattendedHazards: readonly Rule[] = [
  {
    key: 'trigger-access',
    title: 'Who can start it',
    weight: 84,
    when: all(
      kind('job', 'endpoint'),
      ({ feature, text, kind: own }) =>
        feature.paths.some((path) => scheduledRoute.test(path)) ||
        (own === 'job' && /\bcron (?:route|endpoint)/i.test(text)),
    ),
    stated: {
      spec: /\bcron[_ ]secret\b/i,
      body: /\bcron[_ ]secret\b/i,
      add: 'Any other call is refused before work starts.',
    },
    risk: 'The scheduler calls a public address, so anyone can start the job with its full rights.',
    ask: 'Who can call the route that starts "{title}"?',
    options: [
      [
        'secret',
        'Only the scheduler, proved by a secret or a signed token that is checked before any work; while that is not configured, every call is refused. A test calls it without one.',
        'A stranger cannot run it.',
      ],
      ['network', 'Only callers on the private network.', 'No secret, where the host has such a network.'],
      ['staff', 'The scheduler, and the {staff} role by a button.', 'Easy to rerun, and a second way in.'],
      ['anyone', 'Anyone, since a second run does nothing.', 'Least code, and it can be used to add load.'],
    ],
  },
  {
    key: 'stuck-work',
    title: 'Work that never ends',
    weight: 80,
    when: all(
      kind('job'),
      about(
        /`(?:processing|running|sending|extracting|generating|importing|in_progress)`|\bclaims? (?:the )?(?:next |each )?(?:queued|pending|due)\b|\b(?:while|shown as) (?:it is )?(?:processing|generating|running)\b/i,
      ),
    ),
    risk: 'A worker dies after taking an item, which then shows as in progress for ever.',
    ask: 'What happens to an item when its worker dies half way?',
    options: [
      [
        'lease',
        'A claim on it runs out after a set time, and it is then taken again or marked as failed; a worker whose claim has run out can no longer save a result. A test abandons one.',
        'Nothing waits for ever.',
      ],
      ['start-up', 'Unfinished items are released when a worker starts.', 'Simple, and right for one worker only.'],
      ['lock', 'It is held by a database lock that dies with the worker.', 'No timer, and a long transaction.'],
      ['staff', 'The {staff} role sees it and restarts it.', 'No code to get wrong, and someone must look.'],
    ],
  },
  {
    key: 'watermark',
    title: 'Where the next run starts',
    weight: 83,
    when: all(
      about(
        /\bwatermarks?\b|\bhigh-water\b|\b(?:changed|updated|modified|new) since (?:the )?last (?:run|sync|pull|poll|fetch)\b|\bby `?updated_at\b/i,
      ),
      kind('job', 'data', 'library'),
    ),
    risk: 'A mark that moves too early, or by our own clock, skips records for good.',
    ask: 'When does the mark of "what we have so far" move on?',
    options: [
      [
        'stored',
        'Only once everything up to it is stored, and to a value from the source, never our clock. The next run starts a little before it, and a record that comes twice changes nothing.',
        'A crash or a late record leaves no gap.',
      ],
      ['window', 'Never: each run reads a fixed trailing window.', 'No state, and older changes are missed.'],
      ['start', 'To the time at which the run began.', 'Simple, and clocks differ.'],
      ['full', 'Never: each run reads everything.', 'Always complete, and slower each month.'],
    ],
  },
  {
    key: 'quiet-import',
    title: 'What an import sets off',
    weight: 79,
    when: all(
      importsRows,
      any(has('one-off'), titled(/\b(?:legacy|opening|existing|old)\b/i)),
      networked,
      ({ project }) =>
        project.mission.features.some(({ title }) => /remind|notif|webhook|e-?mails?\b|\btexts\b/i.test(title)),
      not(about(/\b(?:catalog(?:ue)?|starter|reference data|seed)\b/i)),
    ),
    stated: { spec: /\b(?:sends?|fires?|triggers?) no\b|\b(?:do not|don['’]t|never) (?:send|fire|email|notify)\b/i },
    risk: 'Old records are taken for new events, and people get a flood of messages or charges.',
    ask: 'Do imported records set off the messages and charges that new ones would?',
    options: [
      [
        'quiet',
        'No: loading sends and charges nothing unless the spec asks for it, and what is long past sets off no flood afterwards. A test loads old data and finds nothing else queued.',
        'Nobody is surprised by old news.',
      ],
      ['welcome', 'Each person gets one message that they have been added.', 'Informs, and cannot be taken back.'],
      ['held', 'They are queued, for staff to release or drop.', 'Full control, and one more step.'],
      ['same', 'Yes, exactly as if they were entered by hand.', 'One code path, and a flood.'],
    ],
  },
  {
    key: 'device-copy',
    title: 'What stays on the device',
    weight: 78,
    when: all(
      needsNoConnection,
      about(/\b(?:cache[ds]?|stored?|keeps?|kept|download\w*|local\w*)\b/i),
      on('mobile', 'web'),
      builds,
      not(standalone),
      not(titled(/manifest|service[ -]worker|shell|detection|sdk|\bmaps?\b/i)),
      may('cache', 'offline'),
      not(any(has('open'), about(/\bpublic\b|\bsigned[ -]out\b/i))),
      not(says(/\bwithout (?:signing|logging) in\b/i)),
    ),
    stated: { spec: /\b(?:sign|log)(?:ing|s)?[ -]out\b[^.;]{0,40}\b(?:clears?|wipes?|removes?|keeps?)\b/i },
    risk: 'The next person to sign in sees the last one’s data, or sends their unsent work.',
    ask: 'What happens to the offline copy at sign-out, or when someone else signs in?',
    options: [
      [
        'scoped',
        'What is private to one account is never shown to another, and what the server already has of it is removed at sign-out; what a team shares may stay. Unsent work is never lost unless the spec lets its owner drop it, nor sent under another name.',
        'A shared or lost device leaks nothing.',
      ],
      ['blocked', 'Sign-out is refused until everything is sent.', 'Loses nothing, and traps someone offline.'],
      ['wiped', 'Everything is wiped at once.', 'Simple, and unsent work is lost.'],
      ['kept', 'It stays, encrypted, for their return.', 'A fast return, and a key to guard.'],
    ],
  },
  {
    key: 'channel-access',
    title: 'Who may listen',
    weight: 83,
    when: all(
      about(/\bweb ?sockets?\b|\bsocket\.io\b|\bserver-sent\b|\/ws\b|\b(?:action ?cable|signalr)\b/i),
      kind('endpoint', 'ui'),
      not(has('open')),
      not(standalone),
    ),
    risk: 'A live connection is checked once or never, and keeps delivering to someone who has lost access.',
    ask: 'Who receives what is sent over the live connection of "{title}"?',
    options: [
      [
        'checked',
        'Only someone who could fetch the same data: that is checked on the server at each subscription, and delivery ends when they sign out or lose access. A test subscribes to someone else’s.',
        'Live data is as private as the rest.',
      ],
      ['signal', 'Anyone signed in, but it only says that something changed.', 'Leaks little, and needs a fetch.'],
      ['ticket', 'Whoever holds a short-lived ticket for that subject.', 'No lookups, and a late revocation.'],
      ['name', 'Whoever knows the channel’s unguessable name.', 'Simple, and it cannot be revoked.'],
    ],
  },
];
