import { invitesMembers } from '../../activities.js';
import { importsRoles } from '../../identity.js';
import {
  about,
  all,
  any,
  builds,
  does,
  has,
  kind,
  may,
  networked,
  not,
  on,
  type Rule,
  says,
  type Trigger,
  titled,
  writes,
} from '../../rule.js';

const missionHas =
  (noun: RegExp): Trigger =>
  ({ project }) =>
    [...project.nouns.keys()].some((word) => noun.test(word));

const commitments =
  /^(?:booking|appointment|reservation|order|visit|loan|subscription|shift|job|lesson|swap|rental|enrol+ment)$/;

/** What happens before and after the moment that a draft describes. */
export const lifecycleHazards: readonly Rule[] = [
  {
    key: 'invitation',
    title: 'From invitation to member',
    weight: 81,
    when: all(invitesMembers, kind('endpoint', 'data'), not(titled(/\bcodes?\b/i))),
    stated: { askedHere: /\binvit.*\bhow\b|\bhow\b.*\binvit/i, add: 'It grants nothing until the address is proved.' },
    risk: 'An invitation grants access before it is accepted, or to someone who merely claims the address.',
    ask: 'How does an invitation become a membership?',
    options: [
      [
        'verified',
        'It grants nothing until someone takes it up, and an address that already has an account is a tested case. One that is sent to an address works once, and only for someone who has proved that address.',
        'Only the right person gets in.',
      ],
      ['link', 'Whoever holds its link may take it up.', 'Works with any address, and can be forwarded.'],
      ['existing', 'Only existing accounts can be invited, and they join at once.', 'Simple, and without consent.'],
      ['approved', 'The inviter confirms after the person signs up.', 'Safest, and one more step.'],
    ],
  },
  {
    key: 'first-admin',
    title: 'The first administrator',
    weight: 80,
    when: all(
      titled(/\broles?\b|\badmin\w* (?:accounts?|users?)|staff accounts?/i),
      kind('endpoint', 'data'),
      networked,
      not(importsRoles),
      not(about(/\b(?:creator|first)\b[^.]{0,40}\b(?:owner|admin)/i)),
      may('grant', 'signin', 'schema'),
    ),
    stated: { spec: /\b(?:first|initial) (?:admin|owner|manager)|\bseed\w*\b[^.]{0,30}\badmin/i },
    risk: 'Nobody can grant the first role, or anyone can claim it; or two copies of a role disagree.',
    ask: 'Where do roles live, and how does the first person who may grant them get theirs?',
    options: [
      [
        'script',
        'In one place that only trusted code or the identity provider writes, from which any copy is derived. The first is named by an operator, in a setting or a documented step; nobody gets it by being first to sign up.',
        'No race to be first.',
      ],
      ['first', 'The first account to sign up becomes it.', 'No set-up, and a stranger may get there first.'],
      ['listed', 'Addresses in the configuration hold the role.', 'Simple, and changes need a deploy.'],
      ['seeded', 'A seeded account with a password to change.', 'Ready at once, and often left as it is.'],
    ],
  },
  {
    key: 'membership-lookup',
    title: 'What counts as membership',
    weight: 84,
    when: all(
      titled(/\brls\b|row[- ]level/i),
      about(/\bmember/i),
      not(says(/\bset(?:s|_config)?\b[^.;]{0,20}`?app\.\w|current_setting/i)),
      kind('data'),
    ),
    risk: 'A policy on the membership table that reads that table recurses, and a pending member counts as a real one.',
    ask: 'How do the policies look up membership?',
    options: [
      [
        'helper',
        'Through one function that reads memberships without triggering their own policy, and counts only active ones; a test covers a pending or removed member.',
        'No recursion, and no early access.',
      ],
      [
        'own-row',
        'Each policy joins the table, whose own policy shows only the caller’s row.',
        'No function, and members cannot list each other.',
      ],
      ['claims', 'From claims in the token.', 'Fast, and stale until refreshed.'],
      ['copied', 'From a list copied onto each row.', 'No join, and copies drift.'],
    ],
  },
  {
    key: 'own-people',
    title: 'Whose are "their own"',
    weight: 85,
    when: all(
      says(
        /\b(?:own (?:clients|patients|students|pupils|customers|direct reports|staff)|assigned (?:clients|patients|students|pupils|customers))\b/i,
      ),
      builds,
    ),
    risk: 'Access rests on a relationship that nothing defines, so each feature guesses it differently.',
    ask: 'What makes one person another’s "own", for the purpose of access?',
    options: [
      [
        'stored',
        'One stored relationship that every rule reads, which the viewer cannot create for themselves; access ends when it does.',
        'One definition, and it can be revoked.',
      ],
      ['history', 'Any past or future dealing between them.', 'No upkeep, and access never ends.'],
      ['recent', 'A dealing in the last 90 days.', 'Expires by itself, and may surprise.'],
      ['granted', 'The person grants and withdraws it.', 'Most private, and one more screen.'],
    ],
  },
  {
    key: 'existing-commitments',
    title: 'What was already agreed',
    weight: 82,
    when: all(
      any(
        titled(
          /\b(?:availability|opening|closed[ -]days?|closures?|working hours|rota|time off|exceptions?|settings|prices?|tariffs?|menus?|timetables?|retire\w*)\b/i,
        ),
        all(
          titled(/\b(?:manage\w*|editor|admin|crud)\b/i),
          about(/\b(?:edit|set|chang|manag|maintain|creat)\w*\b[^.;]{0,60}\b(?:prices?|capacity)\b/i),
        ),
      ),
      any(writes, titled(/setting/i)),
      missionHas(commitments),
      kind('endpoint', 'ui'),
      not(titled(/import/i)),
      may('terms'),
    ),
    stated: { spec: /\bexisting (?:bookings|appointments|reservations|orders|visits|loans)\b/i },
    risk: 'A change of hours, prices or rules silently cancels or alters what people have already arranged.',
    ask: 'What happens to existing arrangements that a change of settings, prices or availability no longer fits?',
    options: [
      [
        'stay',
        'None is changed or dropped in silence. A new price or rule leaves alone what has already been agreed or billed; arrangements that can no longer be honoured end as the spec says, or else are shown to whoever makes the change, to move or cancel.',
        'Nobody is surprised.',
      ],
      ['refuse', 'The change is refused until they are moved.', 'Consistent, and tedious.'],
      ['cancel', 'They are cancelled, with notice.', 'Tidy, and abrupt.'],
      ['dated', 'The change starts on a date after the last of them.', 'No clash, and slow.'],
    ],
  },
  {
    key: 'departure',
    title: 'What was under way',
    weight: 80,
    when: all(
      any(
        titled(/\b(?:suspend\w*|deactivat\w+|offboard\w*|ban|(?:clos|delet)\w+ (?:an? |my |their )?account)\b/i),
        about(
          /\b(?:can|may) (?:\w+,? (?:an? \w+ )?(?:and |or )?){0,2}(?:suspend|deactivate|ban)\b|\b(?:suspended|deactivated|banned) [a-z]+\b/i,
        ),
      ),
      missionHas(commitments),
      writes,
      kind('endpoint', 'ui'),
      not(has('public')),
      not(titled(/sign[ -]?in|log[ -]?in|\bkeys?\b|token/i)),
      may('revoke', 'erase'),
    ),
    risk: 'Someone is switched off while others still count on what was arranged with them.',
    ask: 'What happens to open arrangements with someone who leaves or is switched off?',
    options: [
      [
        'listed',
        'No new ones can be made. Open ones end as the draft says; where it is silent they are not cancelled or deleted by themselves, and whoever makes the change is shown them to settle.',
        'Nothing is dropped unseen.',
      ],
      ['cancel', 'They are cancelled, with notice and any refund.', 'Tidy, and cannot be taken back.'],
      ['refuse', 'The change is refused until none is open.', 'Consistent, and too slow for misconduct.'],
      ['run-out', 'They run their course unchanged.', 'No work, and risky after misconduct.'],
    ],
  },
  {
    key: 'lapse',
    title: 'Acting just as it lapses',
    weight: 84,
    when: all(
      does(
        'lapse',
        about(
          /\b(?:lapsed|expired|abandoned) (?:holds?|offers?|reservations?|checkouts?)\b|\b(?:holds?|offers?|reservations?|claims?|requests?|quotes?|estimates?|carts?|baskets?)\b[^.;]{0,40}\b(?:lapses?|expires?|(?:times?|runs?) out|(?:is|are) released)\b|\b(?:expir(?:e|es|ing)|releases?) (?:\w+ )?(?:holds|offers|reservations|claims|requests|quotes)\b|\bunpaid \w+ (?:releases|lapses|expires|is (?:released|cancelled))\b/i,
        ),
      ),
      any(kind('endpoint', 'job'), all(kind('ui'), about(/\bunpaid\b/i))),
      writes,
      networked,
      // Credit that runs out goes to nobody else.
      not(titled(/\b(?:credits?|packs?|points|vouchers?)\b/i)),
    ),
    risk: 'A payment or an acceptance arrives just after the deadline, when the thing has gone to someone else.',
    ask: 'What if someone acts at the moment that their time runs out, or later?',
    options: [
      [
        'conditional',
        'Lapsing and completing are each conditional on the stored state, so exactly one wins. {lateness?Unless the spec provides for it, a|A} late completion is refused with the reason; if money came with it, that is flagged for a person.',
        'Never given to two people.',
      ],
      ['revive', 'It is honoured if nobody else has taken its place.', 'Kinder, and one more path to test.'],
      ['margin', 'A hidden margin follows the deadline.', 'Fewer clashes, and the race remains.'],
      ['staff', 'The {staff} role decides each case.', 'Flexible, and slow.'],
    ],
  },
  {
    key: 'amendment',
    title: 'Checks on a change',
    weight: 82,
    when: all(
      titled(/\b(?:extend\w*|extension|renew\w*|reschedul\w+|rebook\w*|reassign\w*|amend\w*)\b/i),
      kind('endpoint', 'ui'),
      networked,
      not(titled(/token|session|schema|notif|remind|settings|renewal date/i)),
      may('rebook'),
      not(titled(/\b(?:join|member\w*|subscri\w+)\b/i)),
    ),
    risk: 'A change slips past the checks that a new record must pass.',
    ask: 'Which checks does "{title}" have to pass?',
    options: [
      [
        'same',
        'The same as a new one with those values, such as clashes, limits and approval, through the same code and not counting itself; if it is refused, the original stands untouched.',
        'No back door, and nothing is lost by trying.',
      ],
      ['difference', 'Only those on what changed.', 'Fewer refusals, and rules can be missed.'],
      ['replace', 'It is cancelled, and a new one is made.', 'No new logic, and a failure loses both.'],
      ['staff', 'None, when the {staff} role does it.', 'Flexible, and clashes get in.'],
    ],
  },
  {
    key: 'approved-version',
    title: 'A change after approval',
    weight: 77,
    when: all(
      titled(
        /\b(?:approv(?:e|es|als?|ing)|sign[ -]?off|countersign\w*|accept\w* (?:an? |the )?(?:quote|estimate|offer|proposal))\b/i,
      ),
      kind('endpoint', 'ui'),
      networked,
      may('decide', 'status'),
    ),
    risk: 'What was approved is edited afterwards, and still counts as approved.',
    ask: 'What does an approval cover if its subject changes?',
    options: [
      [
        'version',
        'It records who approved which content and when, and is refused if that content changed since they saw it; a later change never passes as what was approved.',
        'An approval can be proved.',
      ],
      ['locked', 'Nothing can change once it is approved.', 'Simple, and a typo needs a new one.'],
      ['reset', 'Any change withdraws the approval.', 'Strict, and tiresome for small edits.'],
      ['flag', 'It stays approved whatever changes.', 'Least work, and open to abuse.'],
    ],
  },
  {
    key: 'series',
    title: 'One clash in a series',
    weight: 78,
    when: all(
      about(
        /\b(?:recurring|repeating|repeats? (?:weekly|every)|series of|course of) (?:(?!an? |the )\w+ )?(?:bookings?|appointments?|visits?|events?|sessions?|shifts?|lessons?|orders?)\b/i,
      ),
      writes,
      kind('endpoint', 'ui'),
    ),
    risk: 'Part of a series is saved and part is refused, and nobody is told which.',
    ask: 'What if one date of a series cannot be had?',
    options: [
      [
        'whole',
        'Nothing is saved, and the dates that clash are named so that the user can change them.',
        'No gap goes unnoticed.',
      ],
      ['rest', 'The rest are saved, and the gaps are listed.', 'Progress, and the gaps need chasing.'],
      ['shift', 'That date moves to the nearest free time.', 'Complete, and surprising.'],
      ['preview', 'A preview lets the user choose.', 'Most control, and one more screen.'],
    ],
  },
  {
    key: 'silent-source',
    title: 'When the data stops',
    weight: 82,
    when: all(
      titled(/\b(?:alerts?|alarms?|monitor\w*|watchdog|excursions?)\b/i),
      about(/\b(?:readings?|sensors?|probes?|heartbeats?|telemetry|measurements?)\b/i),
      kind('job', 'endpoint'),
    ),
    risk: 'A source that has gone silent keeps showing its last good value, so no alert ever fires.',
    ask: 'What if a source stops reporting?',
    options: [
      [
        'alert',
        'An old value never counts as a good one, and a source that should be reporting and is not shows as silent.',
        'No news is not good news.',
      ],
      ['stale', 'It is shown as stale, with no alert.', 'Quiet, and someone must look.'],
      ['digest', 'Silent sources go in a daily summary.', 'Less noise, and up to a day late.'],
      ['last', 'The last value stands.', 'Least work, and blind.'],
    ],
  },
  {
    key: 'trusted-writer',
    title: 'Who makes the write',
    weight: 86,
    when: all(
      about(/\b(?:credits?|balances?|capacity|quota|points|stock)\b/i),
      writes,
      kind('endpoint'),
      on('mobile'),
      ({ vocabulary }) => /fire(?:store|base)|supabase|amplify|appwrite/i.test(vocabulary.store ?? ''),
    ),
    risk: 'An app that writes balances or counts itself can be made to write any value.',
    ask: 'Does the app write balances and counts itself, or does trusted code?',
    options: [
      [
        'trusted',
        'Trusted server code does, in one transaction, and the access rules refuse such writes from the app. Where the project has put off server code, the rules verify the app’s transaction instead.',
        'A modified app gains nothing.',
      ],
      ['rules', 'The app does, and the rules verify each step exactly.', 'No server code, and intricate rules.'],
      [
        'request',
        'The app files a request, which a trigger carries out.',
        'Works offline, and the result comes later.',
      ],
      ['app', 'The app does, and is trusted.', 'Least work, and open to abuse.'],
    ],
  },
  {
    key: 'omitted-fields',
    title: 'Fields that are left out',
    weight: 57,
    when: all(
      titled(/\b(?:create|add|new)\b/i),
      about(/\boptional\w*|\bat minimum\b|\bdefaults?\b/i),
      writes,
      not(has('public')),
    ),
    risk: 'Each caller invents its own default, and a new record lands in an arbitrary place.',
    ask: 'What does a new {thing} get for what the caller leaves out?',
    options: [
      [
        'server',
        'The defaults that the spec names, set in one place; anything else stays empty, a new item goes last in any order, and creator and time never come from the caller.',
        'Every path creates the same thing.',
      ],
      ['form', 'Whatever the form fills in.', 'Visible, and other callers differ.'],
      ['last', 'The values that this user last used.', 'Quick, and surprising.'],
      ['required', 'Nothing may be left out.', 'Explicit, and slow to fill in.'],
    ],
  },
];
