import { invitesMembers } from '../../activities.js';
import { delegatesSignIn, importsRoles } from '../../identity.js';
import {
  about,
  all,
  any,
  builds,
  chore,
  does,
  has,
  kind,
  networked,
  not,
  on,
  type Rule,
  says,
  titled,
  writes,
} from '../../rule.js';

const isPolicy = titled(/\brls\b|row[- ]level|security[ -]rules/i);

export const accessHazards: readonly Rule[] = [
  {
    key: 'real-path.guard',
    title: 'A test that can fail',
    weight: 87,
    when: all(
      titled(/\b(?:guards?|(?:auth\w*|session) (?:middleware|proxy|filter))\b/i),
      about(/redirect|unauthenticated|signed[ -]out|protected|\broute|40[13]/i),
      builds,
    ),
    risk: 'A test of the helper stays green when the guard itself is not wired in.',
    ask: 'Which deletion must turn the test of "{title}" red?',
    options: [
      [
        'wiring',
        'Removing the guard or its registration: the test sends a real request or navigation and asserts the redirect or refusal and its target, and that an allowed one passes.',
        'It proves the protection, not a helper.',
      ],
      ['routes', 'Leaving any route uncovered: the test walks all of them.', 'Catches new routes, and needs a list.'],
      ['helper', 'Breaking the function that decides.', 'Fast, and blind to the wiring.'],
      ['manual', 'None: it is checked by hand.', 'True only on that day.'],
    ],
  },
  {
    key: 'real-path.policy',
    title: 'Testing as an outsider',
    weight: 87,
    when: all(isPolicy, not(chore('setup', 'docs'))),
    risk: 'A test that uses an administrative connection bypasses the rules that it claims to prove.',
    ask: 'As whom are the access rules tested?',
    options: [
      [
        'three',
        'As an entitled user, a signed-in outsider and an anonymous caller, against the real rules, for read, create, update and delete, on rows known to exist.',
        'Loosening any rule turns a test red.',
      ],
      ['outsider', 'As a signed-in outsider, for reads.', 'Covers leaks, and not tampering.'],
      ['catalog', 'By checking that each table has rules.', 'Quick, and says nothing of their content.'],
      ['app', "Through the application's own tests.", 'Realistic, and its own checks mask gaps.'],
    ],
  },
  {
    key: 'escalation',
    title: 'Raising one’s own rights',
    weight: 82,
    when: all(
      any(
        isPolicy,
        does(
          'grant',
          any(
            all(invitesMembers, titled(/\binvit(?:e|ing)\b/i)),
            titled(
              /\broles?\b|profile\b.{0,12}(?:edit|creat|document)|(?<!(?:location|camera|notification|photo|push) )permissions?\b(?! prompt)/i,
            ),
          ),
        ),
      ),
      builds,
      networked,
      not(titled(/public profile|scoping/i)),
      not(importsRoles),
      ({ project }) => project.roles.length > 1,
      not(kind('library')),
    ),
    risk: 'Someone who may write a record sets its role or owner and gains rights.',
    ask: 'What stops a caller from granting more rights than they hold?',
    options: [
      [
        'fields',
        'Role and ownership fields change only on a trusted path, which refuses any role that the spec does not let the caller grant; a test tries it by a direct request.',
        'Nobody promotes themselves.',
      ],
      ['separate', 'Roles live in a record that users can never write.', 'Simple rules, and one more read.'],
      ['approval', 'A second person approves each grant.', 'Strong, and slow.'],
      ['audit', 'Grants are logged and reviewed.', 'Finds abuse afterwards.'],
    ],
  },
  {
    key: 'tenant-leak',
    title: 'Someone else’s id',
    weight: 66,
    when: all(
      about(
        /\b(?:workspace|tenant|organi[sz]ation|(?<!(?:on|approves?|approved|approving|in) )their own|own clients|another (?:\w+['’]s))\b/i,
      ),
      any(kind('endpoint'), all(kind('ui'), on('web'), any(writes, has('access')))),
      networked,
      not(has('public')),
      not(titled(/guard|shell|navigation/i)),
      not(has('webhook')),
      not(has('device')),
    ),
    risk: 'An id taken from the request reaches records that belong to someone else.',
    ask: 'What if a request to "{title}" carries an id that belongs to someone else?',
    options: [
      [
        'scoped',
        'Every id in the request, related ones too, is looked up within what the caller may reach; a foreign one is refused without revealing its content, and a test tries it.',
        'No leak through a guessed id.',
      ],
      [
        'forbidden',
        'The record is loaded, then compared, and refused as "not allowed".',
        'Clear, and confirms that it exists.',
      ],
      ['store', 'Policies in {store} alone filter it.', 'One place, and silent no-ops.'],
      ['opaque', 'Ids are too long to guess.', 'No check, and ids leak.'],
    ],
  },
  {
    key: 'enumeration',
    title: 'Revealing who has an account',
    weight: 71,
    when: all(
      has('public'),
      titled(/sign[ -]?in|log[ -]?in|reset|forgot/i),
      not(titled(/oauth|oidc|sso|single sign|token|with (?:apple|google|github)/i)),
      not(delegatesSignIn),
      networked,
    ),
    risk: 'Different replies for known and unknown addresses list the users, and unlimited tries guess their secrets.',
    ask: 'What does someone learn by trying addresses?',
    options: [
      [
        'same',
        "Nothing, until they have proved that an address is theirs: known and unknown ones get the same reply, and repeated tries are slowed, by the auth provider's own limit where there is one.",
        'No list of users leaks.',
      ],
      ['helpful', 'An unknown address is told so.', 'Helps with typos, and leaks membership.'],
      ['lock', 'Nothing, and five failures lock the account.', 'Lets anyone lock someone out.'],
      ['challenge', 'Nothing, and a human check follows three failures.', 'Stops bots, and adds a service.'],
    ],
  },
  {
    key: 'link-visit',
    title: 'Links that are opened by machines',
    weight: 85,
    when: all(
      any(has('link'), titled(/(?:email|magic) link/i), about(/\b(?:tokeni[sz]ed|one-click) links?\b/i)),
      kind('endpoint'),
    ),
    risk: 'Mail scanners and link previews open a link before the person does, and use it up or trigger its action.',
    ask: 'What happens when the link of "{title}" is merely opened?',
    options: [
      [
        'confirm',
        'Nothing changes: it shows a page, and the action needs a press there. A used or expired link says so, and requests for links are rate-limited.',
        'A preview cannot act for the person.',
      ],
      ['direct', 'The action happens at once.', 'One step, and scanners trigger it.'],
      ['reusable', 'It acts at once, and stays valid for a few minutes.', 'Survives scanners, for harmless actions.'],
      ['browser', 'It works only in the browser that asked for it.', 'Safe, and fails across devices.'],
    ],
  },
  {
    key: 'typed-code',
    title: 'A code that opens a door',
    weight: 84,
    when: all(
      about(
        /\b(?:link|join|invite|invitation|access|claim|activation|pairing|voucher|gift|one-time|verification) codes?\b/i,
      ),
      kind('endpoint', 'ui'),
      networked,
    ),
    risk: 'A code that is guessed, found or reused gives a stranger what it stands for.',
    ask: 'What keeps a code from working for the wrong person?',
    options: [
      [
        'bounded',
        'Wrong tries are rate-limited, and it can be replaced or withdrawn. One that we make is random, and works no longer and no more often than the spec needs; any approval that the spec asks for still applies.',
        'A lost code can be made harmless.',
      ],
      ['second', 'It also needs a detail that only the right person knows.', 'Safer when lost, and one more field.'],
      ['approved', 'The {staff} role confirms each use.', 'Strongest, and slow.'],
      ['plain', 'Nothing: whoever has it may use it.', 'Least work.'],
    ],
  },
  {
    key: 'public-view',
    title: 'What strangers can see',
    weight: 83,
    when: all(
      does(
        'public',
        any(
          titled(/\bpublic\b(?! api)/i),
          about(/\bwithout (?:signing|logging) in\b|\b(?:visitors?|anyone) can (?:browse|view|see|search|open)\b/i),
        ),
      ),
      kind('ui', 'endpoint'),
      networked,
      not(has('public')),
      not(has('link')),
    ),
    risk: 'A page for strangers shows a whole record, or counting through its addresses lists them all.',
    ask: 'What does "{title}" reveal to someone who is not signed in?',
    options: [
      [
        'listed',
        'Only a fixed list of the fields that its purpose needs, never contact details or a home address, also in the data behind the page. A record that is not meant to be browsed has an address that cannot be guessed.',
        'A new field stays private until it is listed.',
      ],
      ['chosen', 'What the owner of the record chooses to show.', 'Flexible, and needs settings.'],
      ['teaser', 'A summary; the rest needs signing in.', 'Private, and turns visitors away.'],
      ['whole', 'The same as signed-in users see.', 'One view, and the widest exposure.'],
    ],
  },
  {
    key: 'joining',
    title: 'Joining an organisation',
    weight: 83,
    when: all(
      titled(/\b(?:regist(?:er|ration)|sign[ -]?up)\b/i),
      says(/\b(?:their|its|own|one|an?) (?:own )?(?:firm|company|organi[sz]ation|team|school|club|practice)\b/i),
      kind('endpoint', 'ui'),
      networked,
    ),
    risk: 'Anyone who names an organisation at sign-up sees its records.',
    ask: 'How does a new account come to belong to an existing organisation?',
    options: [
      [
        'vouched',
        'Only when someone who already belongs, or staff, invites or approves it; naming the organisation grants nothing.',
        'No stranger gets in by typing a name.',
      ],
      [
        'domain',
        "By a verified address on the organisation's domain.",
        'No wait, and fails for shared mail providers.',
      ],
      ['code', 'By a code that the organisation hands out.', 'Simple, and codes get passed on.'],
      ['claimed', 'By choosing it from a list.', 'Least work, and no protection.'],
    ],
  },
  {
    key: 'leaver',
    title: 'Closing an account',
    weight: 77,
    when: all(
      has('public'),
      about(/\b(?:staff|employees?|agents?|volunteers?|officers?)\b/i),
      kind('endpoint'),
      not(titled(/reset|forgot|sign[ -]?up|regist/i)),
    ),
    risk: 'Someone who has left stays signed in for as long as their session lasts.',
    ask: 'What ends the access of someone who has left?',
    options: [
      [
        'switch',
        'Ending their membership or role wherever the project records it: each request checks that it still holds, so open sessions end with it, and what they did stays under their name.',
        'One step closes every door.',
      ],
      ['expiry', 'Their session runs out, and they cannot sign in again.', 'No lookup, and a gap until then.'],
      ['directory', 'A regular sync with the staff directory.', 'Nobody must remember, and needs a job.'],
      ['delete', 'Their account is deleted.', 'Final, and their history loses its author.'],
    ],
  },
  {
    key: 'return-address',
    title: 'Where sign-in leads',
    weight: 58,
    when: all(
      titled(/\b(?:sign|log)[ -]?in\b|auth\w* (?:callback|guard)|oauth|magic/i),
      on('web'),
      not(titled(/install|connect/i)),
      builds,
      not(titled(/throttl|limit/i)),
    ),
    stated: {
      spec: /\b(?:on to|lands? on|is taken to) `?\/(?!log|sign)\w/i,
      add: 'No address from the request is followed unless it is a path inside this site.',
    },
    risk: 'A return address taken from the request sends people to another site, or round in a loop.',
    ask: 'Where does someone land after signing in?',
    options: [
      [
        'relative',
        'On the page that they asked for, if it is a path inside this site; otherwise where the spec says, or else on the first page that their role may use. The sign-in pages are never guarded.',
        'No open redirect, and no loop.',
      ],
      ['home', 'Always the home page.', 'Safe, and deep links are lost.'],
      ['listed', 'Any address on an allow-list.', 'Suits several sites.'],
      ['last', 'Their last visited page, stored on the server.', 'Convenient, and one more field.'],
    ],
  },
  {
    key: 'sign-out',
    title: 'What sign-out clears',
    weight: 75,
    when: all(titled(/log[ -]?out|sign[ -]?out/i), builds),
    risk: 'The next person on the device sees what the last one had loaded.',
    ask: 'What is left after sign-out?',
    options: [
      [
        'nothing',
        'Nothing of that user: the session ends, cached data and live subscriptions are dropped, and going back shows no protected screen.',
        'Safe on a shared device.',
      ],
      ['everywhere', 'Nothing, on any of their devices.', 'Strongest, and surprising.'],
      ['cache', 'Their cached data, for a quick return.', 'Fast, and private only on their own device.'],
      ['address', 'Their address, filled in.', 'Convenient, and tells who was here.'],
    ],
  },
  {
    key: 'credentials',
    title: 'Stored credentials',
    weight: 77,
    when: all(
      about(
        /\b(?:oauth|api keys?|refresh tokens?|(?:share|invite|invitation|unsubscribe) (?:links?|tokens?)|access tokens?)\b/i,
      ),
      kind('endpoint', 'data', 'ui'),
      not(on('cli')),
    ),
    risk: 'A stored or logged token is as good as a password, and a revoked one fails silently.',
    ask: 'How are the tokens of "{title}" kept?',
    options: [
      [
        'guarded',
        'With the least scope that works, and never in logs or readable by other users. Those that we only verify are random and stored hashed; those that we present are in protected storage. Each can be revoked.',
        'A leak of data is no leak of access.',
      ],
      ['vault', 'In a secrets manager.', 'Audited, and one more service.'],
      ['none', 'They are not kept; the user grants access each time.', 'Nothing to steal, and no background work.'],
      ['plain', 'As ordinary fields, behind the access rules.', 'Simplest, and backups hold them.'],
    ],
  },
  {
    key: 'privileged-client',
    title: 'Privileged credentials',
    weight: 78,
    when: all(about(/\b(?:service[ _-]role|secret key|admin (?:client|sdk))\b/i), networked),
    risk: 'A credential that bypasses access rules ends up in code that users download.',
    ask: 'What keeps the privileged credential away from users?',
    options: [
      [
        'module',
        'It lives in one server-only module that fails the build if client code imports it, and each use checks the caller first.',
        'A slip is caught before release.',
      ],
      ['scan', 'A check searches the built output for it.', 'Catches any route, and late.'],
      ['service', 'Only a separate service holds it.', 'Strongest, and one more service.'],
      ['naming', 'A naming convention.', 'No tooling, and no guarantee.'],
    ],
  },
];
