import { fencesOf } from '../../recommend/fences.js';
import { isGuard, isWebhook } from '../identity.js';
import { about, all, any, has, not, on, type Rule, standalone, titled, writes } from '../rule.js';
import { accessWords } from '../traits.js';
import { required } from './claims.js';
import { barredCase } from './premises/cases.js';
import { operators } from './premises/runs.js';
import { accountless } from './premises/screens.js';
import * as topic from './topics.js';

const speaksOfVisitors =
  /\b(?:public\w*|any(?:one|body)|anonymous|guests?|visitors?|signed[ -]out|links?|tokens?|(?:no|without(?: an?)?) (?:account|sign|log)\w*)\b/i;

/** A project's rule for its signed-in area says nothing of its public pages. */
const openAccess: Rule = {
  ...topic.access,
  key: 'access-control.open',
  when: has('open'),
  ask: 'Who may use "{title}", and how is that checked?',
  stated: {
    spec: topic.access.stated?.spec,
    most: 3,
    passesOver: topic.grantsNothing,
    holds: ({ text }) => speaksOfVisitors.test(text),
    add: 'Only what the draft makes public can be reached without signing in; all else is checked {trusted} against the project’s roles.',
  },
  options: [
    [
      'anyone',
      'Without signing in, only what the draft makes public or opens to whoever holds its link or code; all else that it offers is checked {trusted} against the project’s roles.',
      'Open, with nothing private behind it.',
    ],
    ['challenge', 'Anyone who passes a human check.', 'Stops bots, and annoys people.'],
    ['link', 'Only someone who was given its address.', 'Unlisted, and addresses get passed on.'],
    ['signed-in', 'Only signed-in users.', 'Tight, and turns visitors away.'],
  ],
};

export const webhookAccess: Rule = {
  ...topic.access,
  key: 'access-control.webhook',
  weight: 94,
  when: isWebhook,
  ask: 'How is the sender recognised?',
  stated: {
    spec: required(
      /signature|\bsigned by|\bdid not sign|\bunsigned|hmac|shared secret|\bwebhook\b[^.;]{0,30}\bcredentials\b/i,
    ),
    add: 'It is verified before anything is acted on or stored.',
  },
  options: [
    [
      'signature',
      "By the provider's signature or shared secret, verified before anything is acted on or stored.",
      'A forged event changes nothing.',
    ],
    ['fetch-back', 'By fetching the event again from the provider.', 'Always true, and one more call.'],
    ['address', "By the provider's network addresses.", 'No secret, and the list changes.'],
    ['secret-url', 'By an unguessable URL.', 'Simple, and URLs end up in logs.'],
  ],
};

export const access: readonly Rule[] = [
  {
    // "An operator can add one" names no check where there is no sign-in.
    ...topic.withAdded(topic.access, {
      spec: required(
        /\bonly (?:an? |the )?(?:\w+ )?\w+ (?:can|may) run\b|\bonly (?:an? |the )?\w+ (?:can|may)\b|\bunauthori[sz]ed\b|^only (?:an?|the) [\w ]{3,30} (?:can|may)\b/i,
      ),
      add: 'Check this before any change is made.',
      partly: undefined,
    }),
    key: 'access-control.local',
    premises: operators,
    when: on('cli', 'pipeline', 'library'),
    weight: 45,
    ask: 'Who may run "{title}"?',
    options: [
      [
        'process',
        'Whoever can run the program and reach its data{credentials?, subject to any limit that the project puts on who runs it, where, or with what token}; it adds no log-in of its own, and takes no secret as an argument.',
        'The surrounding system decides.',
      ],
      ['listed', 'Only people on a list in the configuration.', 'Finer control, and a list to maintain.'],
      ['privileged', 'Only with a separate, more privileged credential.', 'Limits accidents, and adds a secret.'],
      ['automation', 'Only the scheduler or CI, never a person.', 'Auditable, and awkward in an emergency.'],
    ],
  },
  {
    ...topic.access,
    key: 'access-control.device',
    premises: accountless,
    when: standalone,
    weight: 45,
    ask: 'Who may use "{title}", and how is that checked?',
    stated: { spec: required(accessWords), add: 'It adds no sign-in or role of its own.' },
    options: [
      [
        'holder',
        'Whoever has it open, subject to any lock, sharing right or purchase that the project gives; it adds no sign-in or role of its own.',
        'There is no server to ask.',
      ],
      [
        'unlock',
        'Only after the device has been unlocked again for it.',
        'Private on a shared device, and one more step.',
      ],
      ['pin', 'Only with a PIN of the app’s own.', 'Independent of the device, and it gets forgotten.'],
      ['paid', 'Only those who have paid.', 'Earns money, and needs a receipt check.'],
    ],
  },
  webhookAccess,
  {
    ...topic.withAdded(topic.access, {
      add: 'A new route in the protected area is covered without being listed, and the data behind it keeps its own checks.',
      alone: 'A new route in the protected area is covered without being listed.',
    }),
    key: 'access-control.guard',
    when: isGuard,
    ask: 'Which routes does "{title}" cover?',
    options: [
      [
        'area',
        'The whole protected area, so that a new route there is covered without being listed; the data behind it keeps its own checks.',
        'A forgotten route is closed.',
      ],
      ['all', 'Every route, less a short public list.', 'Safest, and public pages must be listed.'],
      ['listed', 'The routes on a list.', 'Explicit, and a new one starts open.'],
      ['each', 'Each route asks for the guard itself.', 'Local, and easy to forget.'],
    ],
  },
  {
    ...topic.access,
    key: 'access-control.public',
    when: has('public'),
    weight: 60,
    ask: 'Who can reach "{title}"?',
    stated: {
      spec: required(/\b(?:not (?:signed|logged) in|signed-out|has not signed in|unauthenticated)\b/i),
      passesOver: topic.grantsNothing,
      // What guards every other route would keep people from signing in.
      holds: ({ text }) => speaksOfVisitors.test(text) || /\b(?:sign|log)(?:ing|ging)?[ -]?(?:in|up)\b/i.test(text),
      add: 'Signed-out callers reach only the steps that must work without a session, and nothing is granted until identity is proven.',
    },
    options: [
      [
        'open',
        'Signed-out callers can reach the steps that must work without a session, and no others. Nothing is granted until identity is proven, and nobody can give themselves a role that the spec withholds.',
        'People can get in, and cannot promote themselves.',
      ],
      ['invited', 'Only someone who holds an invitation link.', 'Tighter, and needs invitations.'],
      ['challenge', 'Anyone who passes a human check.', 'Stops bots, and annoys people.'],
      ['network', 'Only callers on a known network.', 'Suits internal tools only.'],
    ],
  },
  {
    ...topic.access,
    key: 'access-control.link',
    when: has('link'),
    ask: 'What lets someone use the link of "{title}"?',
    stated: undefined,
    options: [
      [
        'token',
        'An unguessable token that stands for one {thing}, allows only what the draft offers there, and can expire; it needs no account unless the spec says so, and shows no more than that needs.',
        'A forwarded link reaches one record.',
      ],
      [
        'confirm',
        'The token, and a detail that only the right person knows.',
        'Safer when forwarded, and one more step.',
      ],
      ['session', 'The token, and signing in.', 'Strongest, and needs an account.'],
      ['code', 'A short code sent separately.', 'No link to leak, and more typing.'],
    ],
  },
  {
    ...topic.access,
    key: 'access-control.guest',
    // Staff work on what guests leave behind, so a mention of guests does not make them the caller.
    when: all(
      any(
        about(/\banonymous (?:cookie|session|token|basket|cart)\b/i),
        titled(/\bguest (?:checkout|session|basket|cart)\b/i),
      ),
      not(about(/\b(?:admin\w*|staff|managers?|operators?|only (?:an? |the )?\w+ (?:can|may))\b/i)),
    ),
    ask: 'Who may use "{title}", and how is that checked?',
    stated: undefined,
    options: [
      [
        'token',
        'A guest needs no account. An unguessable token ties them to their own records, and no id in a request reaches those of anyone else; one refusal is tested.',
        'Open to all, and private to each.',
      ],
      ['challenge', 'A guest who passes a human check.', 'Stops bots, and annoys people.'],
      ['email', 'A guest who has confirmed an email address.', 'Traceable, and one more step.'],
      ['signed-in', 'Only signed-in users.', 'Tight, and turns guests away.'],
    ],
  },
  openAccess,
  {
    ...topic.withAdded(topic.access, { body: /^(?:every|all|each) admin\w* (?:route|page|endpoint|view|action)s?\b/i }),
    key: 'access-control.admin',
    when: all(
      about(/(?:^|[\s`])(?:\/api(?:\/v\d)?)?\/admin\b/),
      not(about(/\b(?:GET|POST|PUT|PATCH|DELETE) \/(?![\w/]*admin\b)/)),
    ),
    ask: 'Who may use "{title}", and how is that checked?',
    options: [
      [
        'admin',
        'Only those who may use the admin area, through the same guard as the rest of it; the refusal of an ordinary signed-in user is tested.',
        'One guard for the whole area.',
      ],
      ['granted', 'Only administrators who were granted this action.', 'Finer control, and rights to manage.'],
      ['fresh', 'Administrators who have just signed in again.', 'Suits grave actions, and adds a step.'],
      ['staff', 'Any member of staff.', 'Convenient, and wider than the area suggests.'],
    ],
  },
  {
    ...topic.withAdded(topic.access, { alone: 'It returns only records that the caller may read.' }),
    key: 'access-control.read',
    premises: [...barredCase, { also: fencesOf }],
    when: all(not(writes), titled(/search|list|find|brows|feed|\bGET \/[\w/-]+(?![\w/:{-])/i)),
    ask: 'Who may use "{title}", and what do they see?',
    options: [
      [
        'filtered',
        'Only callers whom the draft or the project’s roles allow, or anyone where the spec or discovery makes this data public; the query itself leaves out records that the caller may not read.',
        'Counts and pages leak nothing.',
      ],
      ['signed-in', 'Any signed-in user sees everything.', 'Simple, and right only for shared data.'],
      ['staff', 'Only the {staff} role.', 'Tight, and others must ask.'],
      [
        'role-based',
        'A role-based permission that can be granted for each action.',
        'Flexible, and the roles must be defined.',
      ],
    ],
  },
  {
    ...topic.access,
    key: 'access-control',
    premises: [...barredCase, { also: fencesOf }],
    ask: 'Who may use "{title}", and how is that checked?',
    options: [
      [
        'own',
        'Only callers whom the draft or the project’s roles allow, and only for records within their reach, checked {trusted}; one refusal is tested.',
        'A guessed id gets nobody in.',
      ],
      ['signed-in', 'Any signed-in user.', 'Simple, and right only for shared data.'],
      ['staff', 'Only the {staff} role.', 'Tight, and others must ask.'],
      [
        'role-based',
        'A role-based permission that can be granted for each action.',
        'Flexible, and the roles must be defined.',
      ],
    ],
  },
];
