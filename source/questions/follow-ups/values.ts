import { keepsUploads, takesUploads } from '../activities.js';
import {
  about,
  all,
  any,
  builds,
  type Choice,
  has,
  kind,
  leavesOpen,
  may,
  not,
  on,
  type Rule,
  says,
  type Trigger,
  titled,
} from '../rule.js';

/** A value that specs often name and forget to give. */
export interface Value {
  readonly key: string;
  /** `{of}` becomes what it is the value of. */
  readonly name: string;
  /** Words that name it, and by which a line that gives it is found. */
  readonly named: RegExp;
  /** What shows that a line gives it; a quantity by default. */
  readonly given?: RegExp;
  /** Looser words by which a line gives it, where the feature needs it without naming it. */
  readonly alsoNamed?: RegExp;
  /** A discovery question that gives it for the whole project. */
  readonly asked?: RegExp;
  /** A feature that needs it even where nobody has named it. */
  readonly implied?: Trigger;
  readonly when?: Trigger;
  /** What it is the value of: the feature's own noun, or the word before its name. */
  readonly of?: 'thing' | 'qualifier';
  /** Where our figures would be a poor guess, so that only the way to hold the value is offered. */
  readonly unusual?: Trigger;
  readonly prefer?: Rule['prefer'];
  /** The cautious value comes first. */
  readonly options: readonly [Choice, Choice, Choice, Choice];
}

const signedLink = /\b(?:pre-?)?signed (?:\w+ )?(?:urls?|links?)\b|\btime-limited (?:\w+ )?(?:urls?|links?)/i;
const fileLink = /\b(?:download|upload|file) (?:links?|urls?)\b/i;
/** A link in a message is opened days later, and cannot be issued afresh. */
const sendsLink = about(
  /\b(?:links?|urls?) (?:is |are )?(?:in (?:the|an?|each|their) (?:\w+ )?(?:e-?mail|text|sms|message)|(?:sent )?by (?:e-?mail|text|sms)|e-?mailed|texted)\b|\b(?:e-?mail(?:s|ed)?|texts|texted) (?:[\w-]+ ){0,4}(?:signed|time-limited) (?:\w+ )?(?:links?|urls?)/i,
);
const sendsSignedLink = all(about(signedLink), sendsLink);
const invites = titled(/invit/i);
const provesIdentity = titled(/sign[ -]?in|log[ -]?in|password|verif/i);
const sharedDevice =
  /\bshared (?:\w+ )?(?:pcs?|computers?|terminals?|tablets?|devices?|workstations?)\b|\b(?:pcs?|computers?|terminals?|tablets?|devices?|workstations?) (?:is|are) shared\b/i;

const bytes = /\d\s?[kmg]i?b\b|\d\s?(?:mega|kilo)?bytes/i;
const duration =
  /\d\s?(?:ms|s|h|d|min)\b|(?:\d|\b(?:an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|thirty|sixty|ninety))[\s-](?:second|minute|hour|day|week|month|year)s?\b/i;

/** For any other limit. We cannot know its unit, so the figure itself is the person's to type. */
/** A library that calls no service of its own takes such figures as arguments. */
const isLeftToCallers = all(on('library'), not(has('remote')));

export const unknownValue: Value['options'] = [
  [
    'setting',
    'The figure that the project, a user or a provider supplies, where one does, and none where the spec says that there need be none. Otherwise one named setting, whose default the handoff states; a sum or rule that only the client can give gets no default. Tests cover both sides of it.',
    'The guess is visible and cheap to change.',
  ],
  [
    'required',
    'A required setting with no default; start-up fails without it.',
    'No guess, and someone must supply it.',
  ],
  ['editable', 'A stored value that the {staff} role can edit.', 'No deploy to change it, and needs a screen.'],
  ['constant', 'A constant in the code.', 'Simplest, and a change needs a release.'],
];

export const values: readonly Value[] = [
  {
    key: 'size-limit',
    name: 'size limit of a file',
    of: 'thing',
    named:
      /\bsize (?:limit|cap)|\bmax(?:imum)? (?:file |upload )?size|\btoo (?:large|big)\b|\boversized?\b|\blarger than\b|\b(?:largest|biggest) \w+ (?:we |that we )?(?:accept|allow)|\b(?:up to|over|at most|under) \d+\s?[kmg]i?b\b/i,
    given: bytes,
    unusual: any(
      not(keepsUploads),
      about(/\b(?:audio|videos?|multipart|resumable|archives?|datasets?|recordings?|drawings?|cad|backups?)\b/i),
    ),
    asked:
      /^(?:file|media|upload)\S* (?:storage|sizes?)|^(?:what is the )?(?:largest|biggest|max\w*) (?:upload|attachment|file)\b|how (?:large|big)\b.*\b(?:files|uploads)/i,
    when: all(about(/upload|attach|photo|image|import/i), may('upload', 'import', 'photo')),
    implied: takesUploads,
    options: [
      [
        '10',
        'One named setting, enforced where the bytes are received: 10 MB a file, unless the host takes less or ordinary files of the sort that the spec names are larger.',
        'Fits photos and documents.',
      ],
      ['2', '2 MB a file.', 'Cheap, and phone photos must be shrunk.'],
      ['25', '25 MB a file.', 'Like email, and above many default request limits.'],
      ['100', '100 MB a file, sent straight to storage.', 'Fits video, and needs a direct upload.'],
    ],
  },
  {
    key: 'allowed-types',
    name: 'list of allowed file types',
    asked: /^(?:which|what) (?:file (?:types|formats)|(?:kinds? of )?files)\b.*\b(?:upload|attach|accept|allow)/i,
    of: 'thing',
    named:
      /\b(?:(?:dis)?allowed|(?:un)?supported|permitted|accepted)[\w -]{0,12} (?:types?|formats?|extensions)\b|\bmime\b|\b(?:jpe?g|png|pdf)s?\b/i,
    given: /\b(?:jpe?g|png|pdf|webp|gif|csv|mp4|docx?|heic|gpx|xlsx)s?\b/i,
    implied: keepsUploads,
    when: all(about(/upload|attach|\bfiles?\b|photo|image/i), may('upload', 'photo')),
    options: [
      [
        'inert',
        'A short list: the formats that the project allows for upload, or else the usual ones for what the spec lets people send (JPEG, PNG and WebP for pictures, PDF and office formats for documents, MP4 for video; a phone’s HEIC or MOV is accepted or converted). They are checked by content, and never include HTML, SVG or executables.',
        'Nothing that a browser would run.',
      ],
      ['images', 'JPEG and PNG only.', 'Smallest risk, and no documents.'],
      ['office', 'Images, PDF, plain text and office documents.', 'Covers most work, and macros get in.'],
      ['any', 'Any type, always served as a download.', 'Nobody is blocked, and malware can be shared.'],
    ],
  },
  {
    key: 'sent-link-lifetime',
    name: 'lifetime of the signed link that is sent',
    named: signedLink,
    given: duration,
    when: all(sendsLink, not(any(invites, provesIdentity))),
    options: [
      [
        'needed',
        'It opens only the one record that it was sent for, and works while that record can still be acted on, or for seven days where it has no such end. An expired link says how to get a new one.',
        'It works when the message is read, and not for ever.',
      ],
      ['24h', '24 hours, with a way to ask for a new one.', 'Tighter, with more resends.'],
      ['30d', '30 days.', 'Simple, and may end before the record does.'],
      ['revoked', 'Until it is revoked.', 'Never annoys, and a forwarded message stays dangerous.'],
    ],
  },
  {
    key: 'link-lifetime',
    name: 'lifetime of a signed link',
    of: 'thing',
    named: signedLink,
    alsoNamed: fileLink,
    asked: fileLink,
    given: duration,
    when: not(any(sendsLink, invites)),
    unusual: about(/\b(?:videos?|audio|stream\w*|playback)\b/i),
    options: [
      [
        '15m',
        'For a link that can be issued afresh after an access check, what the project gives or else 15 minutes where the provider lets it be set, and it is never stored; one that is somebody’s only way in lasts while they need it.',
        'A leaked link soon dies.',
      ],
      ['1m', '60 seconds.', 'Tightest, and slow transfers may fail.'],
      ['1h', 'One hour.', 'Survives a long visit.'],
      ['7d', 'Seven days.', 'Can be emailed, and outlives lost access.'],
    ],
  },
  {
    key: 'reset-lifetime',
    name: 'lifetime of a sign-in or reset link or code',
    asked: /^how long\b.*\b(?:(?:sign|log)-?in|magic|reset) (?:links?|codes?)\b/i,
    alsoNamed:
      /^(?!.*\b(?:share|download|invit))(?=.*\b(?:links?|codes?)\b).*\b(?:expir|valid|lasts?|good for|works? for|older than|within|after)/i,
    named:
      /\b(?:reset|magic|verification|confirmation|sign-in)[ -](?:links?|tokens?|codes?)\b[^.]{0,60}\b(?:expir|valid|lasts)|\bexpired?\b[^.]{0,20}\b(?:reset|magic|verification)[ -](?:link|token|code)/i,
    given: duration,
    when: not(kind('job')),
    implied: any(
      titled(/password reset|reset password|forgot/i),
      all(provesIdentity, sendsSignedLink),
      all(
        kind('endpoint'),
        not(invites),
        may('signin'),
        about(/\b(?:sign-in|magic|emailed) link\b|\bone-time code\b/i),
      ),
    ),
    options: [
      [
        '1h',
        'One use, and the lifetime that the spec gives. Failing that, the default of the auth provider or framework that issues it, or one hour if we issue it ourselves.',
        'An old email cannot open the account.',
      ],
      ['15m', '15 minutes, and one use.', 'Tighter, and slow mail misses it.'],
      ['24h', '24 hours, and one use.', 'Forgiving, and open for longer.'],
      ['used', 'Until it is used or replaced.', 'Never annoys, and stays dangerous.'],
    ],
  },
  {
    key: 'invite-lifetime',
    name: 'lifetime of an invitation',
    asked: /^how long\b.*\binvit/i,
    named: /\binvit\w+\b[^.]{0,50}\b(?:expir|valid for|lasts)|\bexpired invit/i,
    alsoNamed: signedLink,
    implied: all(invites, about(signedLink)),
    when: not(kind('job')),
    given: duration,
    options: [
      [
        '7d',
        'One use, and seven days unless the spec gives a time; a new invitation to the same address replaces the old.',
        'Covers a week away.',
      ],
      ['48h', '48 hours.', 'Tighter, with more resends.'],
      ['30d', '30 days.', 'Few resends, and stale offers stay open.'],
      ['revoked', 'Until it is revoked.', 'Someone must tidy up.'],
    ],
  },
  {
    key: 'session-lifetime',
    name: 'lifetime of a session',
    asked:
      /^how (?:long|soon)\b(?!.*\b(?:links?|codes?)\b).*\b(?:(?:sign|log)(?:ed|ged)?[ -](?:in|out)|login|session last)\b/i,
    alsoNamed: /\bsessions?\b[^.]{0,50}\b(?:ends?|lasts?|expires?|lapses?|after|idle)\b|\bsigned out after\b/i,
    named:
      /\b(?:(?:access|refresh|session) tokens?|session (?:cookies?|lifetime|length|timeout|expir\w+)|persistent session|idle timeout|stays? (?:signed|logged) in|sessions? (?:lasts?|expires?))\b/i,
    given: duration,
    implied: all(
      kind('endpoint', 'ui'),
      titled(/^(?:\w+ )?(?:sign|log)[ -]?in\b(?!.*(?:scopes|connect|page|screen|form))/i),
    ),
    when: all(titled(/auth|session|sign[ -]?in|log[ -]?in|token/i), not(titled(/throttl|limit/i))),
    unusual: about(/\b(?:idle|inactivity|inactive|lifetime)\b/i),
    prefer: ({ text }) => (sharedDevice.test(text) ? 'idle' : undefined),
    options: [
      [
        'provider',
        'What the spec gives, or else the default of the auth provider or framework, where one keeps the session. Failing both, a session ends at sign-out or after 30 days without use, and a renewable access token lasts 15 minutes. Its end loses no unsent work.',
        'People stay in, and a stolen token soon dies.',
      ],
      ['day', 'Twelve hours, then sign in again.', 'One sign-in a working day.'],
      ['idle', '30 minutes without activity.', 'Suits shared computers and sensitive data, and interrupts.'],
      ['forever', 'Until sign-out.', 'Never interrupts, and a lost device stays in.'],
    ],
  },
  {
    key: 'password-rule',
    name: 'minimum for a password',
    named:
      /\bweak password|\bpassword\b[^.]{0,30}\b(?:strength|minimum|too short|shorter|requirements?|policy|at least)\b/i,
    options: [
      [
        '10',
        'Unless the spec gives a rule, at least 10 characters, any characters allowed, and the rule is shown before the user types.',
        'Length does more than symbols.',
      ],
      ['8', 'At least 8 characters.', 'Familiar, and weaker.'],
      ['15', 'At least 15 characters.', 'Strong alone, and more people give up.'],
      ['breached', 'At least 8, and not in a list of leaked passwords.', 'Stops reuse, and needs the list.'],
    ],
  },
  {
    key: 'cutoff',
    name: '{of} cutoff',
    of: 'qualifier',
    named: /\bcut-?off\b|(?<!minimum )\bnotice period\b/i,
    given: new RegExp(`${duration.source}|\\d[:.]\\d\\d|\\d ?[ap]m\\b|\\b(?:noon|midnight)\\b`, 'i'),
    when: about(/cancel|reschedul|booking|appointment|reserv/i),
    unusual: any(
      about(/\b(?:daily|order\w*|next-day) cut-?off/i),
      not(says(/\b(?:cancel|reschedul)[^.;]*\b(?:cut-?off|notice)|\b(?:cut-?off|notice)[^.;]*\b(?:cancel|reschedul)/i)),
      all(about(/\borders?\b/i), not(about(/\bbook|appointment|reserv/i))),
    ),
    options: [
      [
        '24h',
        "The record's own cutoff, where the project keeps one for each; otherwise 24 hours before the start, from one setting that every path shares.",
        'The usual notice, and easy to change.',
      ],
      ['12h', '12 hours before the start.', 'Kinder, and gaps are harder to fill.'],
      ['2h', '2 hours before the start.', 'Flexible, with many late gaps.'],
      ['48h', '48 hours before the start.', 'Protects the calendar, and feels strict.'],
    ],
  },
  {
    key: 'hold-length',
    name: 'time until it lapses',
    asked: /\bhow long\b.*\b(?:holds?|held|offers?|reservations?|reserved|quotes?)\b/i,
    of: 'thing',
    named: /\b(?:holds?|offers?|reservations?|claims?|quotes?|carts?|baskets?)\b[^.;]{0,30}\b(?:lapses?|expires?)\b/i,
    given: duration,
    // A legal hold ends when someone lifts it.
    when: all(kind('endpoint', 'job'), not(says(/\blegal holds?\b|\bunder an? hold\b/i))),
    options: unknownValue,
  },
  {
    key: 'price',
    name: '{of} fee or charge',
    of: 'qualifier',
    named: /\b(?:fees?|surcharges?|commission|penalt(?:y|ies))\b/i,
    given: /[$€£]\s?\d|\d\s?(?:%|percent|p\b|cents?|pence|euros?|dollars?|pounds?|[A-Z]{3}\b)/,
    when: all(
      kind('endpoint', 'library', 'job'),
      about(/\b(?:charge[sd]?|adds?|added|applies|incurs?|plus|less|depends on)\b/i),
      not(any(on('cli', 'pipeline'), has('download'))),
      // What a provider takes is read from its records.
      not(about(/\b(?:provider|processor|gateway|processing|card|bank)(?:['’]s)? fees?\b/i)),
    ),
    options: [
      [
        'stored',
        'A stored or configured value, never invented: the figure in the draft or discovery if there is one; otherwise someone must supply it, and until then the gap is reported, never priced at zero or by a guess; tests use figures of their own.',
        'No customer pays a guessed price.',
      ],
      [
        'editable',
        'A value that the {staff} role edits on a settings screen.',
        'No deploy to change it, and needs the screen.',
      ],
      ['each', 'Staff type it each time.', 'Flexible, and inconsistent.'],
      ['constant', 'A constant in the code.', 'Simplest, and a change needs a release.'],
    ],
  },
  {
    key: 'slot-length',
    name: 'length of a bookable slot',
    named:
      /\b(?:slot|appointment) (?:length|duration)|\d[ -]minute (?:slots?|appointments?|sessions?|visits?)|\bslots? (?:is|are|of|lasts?) \d/i,
    given: duration,
    unusual: not(any(titled(/\bslots?\b/i), about(/\bbook|appointment|reserv|availab/i))),
    implied: all(
      not(about(/\b(?:length|duration)\b/i)),
      titled(/availability|\bslots?\b/i),
      about(/\bslots\b/i),
      kind('library', 'data'),
    ),
    options: [
      [
        '60',
        'Where neither the spec nor a stored record gives the slots, 60 minutes, in one setting; they start where the opening does and never run past its end.',
        'Easy to change before launch.',
      ],
      ['30', '30 minutes.', 'Finer, with more to choose from.'],
      ['type', 'Each type of booking has its own.', 'Flexible, and leaves odd gaps.'],
      ['free', 'Any length, on a 15-minute grid.', 'Most freedom, and harder to fill.'],
    ],
  },
  {
    key: 'rate-limit',
    name: 'rate limit',
    of: 'thing',
    named:
      /(?<!built-in[\w -]{0,16})\brate[ -]limit(?:s|ed|ing)?\b|\bthrottl\w+|\btoo many (?:requests|attempts)|\b(?:requests|attempts) (?:per|an?) (?:second|minute|hour)/i,
    alsoNamed:
      /\b(?:in|within|per) (?:an? |one )?(?:second|minute|hour)\b[^.;]{0,60}\b(?:refused|rejected|blocked|429)\b/i,
    when: all(
      kind('endpoint', 'ui'),
      not(about(/\b(?:vendor|provider|upstream|built-in|under|its|their|\w+['’]s)\b[^.]{0,40}\brate/i)),
      not(on('cli')),
    ),
    options: [
      [
        '60',
        'In one setting, and unless the draft says what to count: 60 requests a minute for each caller. A request that guesses a secret or sends a message gets 5, for each account or recipient that it names, and for each caller too unless many people share one address.',
        'People never notice, and scripts do.',
      ],
      ['10', '10 a minute for each caller.', 'Tight, and busy users may hit it.'],
      ['600', '600 a minute for each caller.', 'Suits integrations.'],
      ['plan', 'A figure stored for each account.', 'Flexible, and needs administration.'],
    ],
  },
  {
    key: 'attempts',
    name: 'limit on attempts',
    given: /(?<![\w.-])(?![45]\d\d\b)\d|\b(?:once|twice|two|three|four|five|six|ten)\b/i,
    named:
      /\bretr(?:y|ies|ied|ying)\b(?!-after| (?:button|action|link|option))|\bback-?off\b|\battempt limit|(?<!(?:[:,]|\b(?:and|then|it)) )\battempts\b(?! to|,)/i,
    when: all(
      kind('job', 'library', 'endpoint'),
      not(
        about(
          /\bcan (?:be )?retr|\boffers? (?:an? |to )?retr|idempotency|\b(?:later|next) (?:cycle|run)|\b(?:wrong|incorrect|guess\w*|passwords?)\b/i,
        ),
      ),
      // A person who presses "retry" makes one attempt.
      any(not(kind('endpoint')), about(/\bback-?off|\battempts\b|\bretrie[sd]\b|\bautomatic/i)),
      not(provesIdentity),
      not(about(/--[a-z-]+`? (?:also )?retries\b/)),
      not(isLeftToCallers),
      not(leavesOpen(/retr|attempt|give-up/i)),
      not(on('mobile')),
      not(about(/\boffline\b|\bsignal\b/i)),
      not(about(/\breconnect/i)),
    ),
    options: [
      [
        '5',
        'Unless the project gives a number or a time, needs it to get through in the end, or leaves it to the platform or the next run, five attempts in all, made by one layer only, with doubling, jittered waits; only a failure that can pass is retried, and only where a repeat is safe. After that the failure is reported, and what must not be lost is kept to be tried again.',
        'Rides out a blip, and loses nothing.',
      ],
      ['3', 'Three attempts, a second apart.', 'Fails fast.'],
      ['day', 'For 24 hours, at growing intervals.', 'Outlasts an outage, and results come late.'],
      ['forever', 'Until it succeeds.', 'Never gives up, and one bad item can block the rest.'],
    ],
  },
  {
    key: 'page-size',
    name: 'page size',
    alsoNamed: /\d (?:\w+ )?(?:a|per|to a) page\b|\d+ (?:\w+ )?by default\b|\bpages of \d/i,
    named: /\bpaginat\w+|\bpage size\b|\bpaged\b|\bper page\b|\d a page\b|\binfinite scroll|\bload more\b/i,
    when: all(kind('endpoint', 'ui'), may('list', 'search')),
    options: [
      [
        '50',
        '50 a page and never more than 100, unless the project gives other figures, in a stable order with the id as tie-break.',
        'No row is repeated or skipped.',
      ],
      ['20', '20 a page.', 'Light, with more paging.'],
      ['200', '200 a page.', 'Few requests, and heavy replies.'],
      ['caller', 'Whatever the caller asks for.', 'Flexible, and one request can load everything.'],
    ],
  },
  {
    key: 'cache-lifetime',
    unusual: any(on('pipeline', 'cli'), about(/\b(?:keys?|tokens?|permissions?|roles?|stock|availability)\b/i)),
    name: 'lifetime of cached data',
    of: 'thing',
    named:
      /\bcach\w+\b[^.]{0,40}\bttl\b|\bttl\b[^.]{0,40}\b(?:cache|redis)|\bcache lifetime|\bcache[ds]?\b[^.]{0,30}\b(?:expir\w+|lifetime|stale|for a (?:while|short time)|briefly|for \d)/i,
    given: duration,
    options: [
      [
        '5m',
        'Five minutes unless the spec gives a time, in one setting; a failure is never cached as a result.',
        'Seldom stale enough to matter.',
      ],
      ['30s', '30 seconds.', 'Nearly live, with fewer hits.'],
      ['1h', 'One hour.', 'Few calls, and visibly stale.'],
      ['change', 'Until the source changes.', 'Always right, if every change is seen.'],
    ],
  },
  {
    key: 'retention',
    name: 'retention period',
    alsoNamed: /\b(?:purg|prun|delet|remov|eras|anonymi|kept|keep|retain)/i,
    asked: /^how long (?:are|is|do|should|must)\b.*\b(?:kept|keep|retained)\b/i,
    of: 'thing',
    named:
      /(?<!(?:target|desired|user|customer) )\bretention\b(?! rates?)|\bretained for\b|\bkept for\b|\bolder than\b/i,
    given: duration,
    when: all(
      about(/purg|delet|prun|remov|expir|retention/i),
      may('purge', 'erase', 'delete'),
      // A tool is told what to delete by whoever runs it.
      not(on('cli')),
      // Someone who asks to be deleted does not wait for a setting.
      any(kind('job'), not(titled(/\baccount\b/i))),
      not(about(/\bdefault (?:policy|retention)|\b(?:its|their|\w+['’]s) retention/i)),
    ),
    options: [
      [
        'required',
        'A setting with no default: until someone sets it nothing is deleted, and each run says so.',
        'A guess cannot destroy data.',
      ],
      ['90d', '90 days.', 'Little to leak, and little history.'],
      ['1y', 'One year.', 'Covers a yearly comparison.'],
      ['7y', 'Seven years.', 'Suits financial records.'],
    ],
  },
  {
    key: 'grace',
    unusual: any(
      all(on('mobile'), about(/subscri|purchas/i)),
      not(about(/subscri|payment|billing|account|lapse|trial|renewal/i)),
    ),
    name: 'grace period',
    named: /\bgrace (?:period|window|days?)\b/i,
    given: duration,
    options: [
      [
        '7d',
        'Seven days unless the spec gives a time, in one setting; nothing irreversible happens before it ends.',
        'Time to notice and put it right.',
      ],
      ['1d', '24 hours.', 'Prompt, and a weekend is too long.'],
      ['3d', 'Three days.', 'Covers a weekend.'],
      ['30d', '30 days.', 'Generous, and slow to take effect.'],
    ],
  },
  {
    key: 'quiet-hours',
    name: 'span of quiet hours',
    named: /\bquiet hours\b|\bdo[ -]not[ -]disturb\b/i,
    when: may('notify'),
    alsoNamed: /\b\d\d?(?::\d\d| ?pm) ?(?:and|to|–|-) ?\d\d?(?::\d\d| ?am)\b/i,
    options: [
      [
        '21-8',
        '21:00 to 08:00 in the time zone that the project keeps for the recipient or their group; a message that the spec holds back waits until the end, and goes only if it is still true then.',
        'Nobody is woken, and nothing is lost.',
      ],
      ['23-6', '23:00 to 06:00.', 'Fewer delays, and early alerts.'],
      ['user', 'Each user sets their own.', 'Right for all, and needs a setting.'],
      ['silent', 'No span: night messages arrive silently.', 'No queue, where the channel supports it.'],
    ],
  },
  {
    key: 'timeout',
    name: '{of} timeout',
    of: 'qualifier',
    named: /(?<!retry |retries |idle |inactivity |session |stale |lock )\b(?:timeouts?|times out)\b/i,
    given: duration,
    when: all(builds, not(kind('data')), not(isLeftToCallers), may('call')),
    options: [
      [
        '10s',
        'The one that the spec or a stored record gives. Otherwise one setting, well above a measured normal call and within any time that the spec promises, which the handoff states. A write to another system that times out may still have taken effect.',
        'A hang is cut short, and long transfers are not.',
      ],
      ['2s', 'Two seconds.', 'Snappy, and fails on slow networks.'],
      ['60s', '60 seconds.', 'Patient, and holds resources.'],
      ['caller', 'Each caller passes its own.', 'Flexible, and easy to forget.'],
    ],
  },
];
