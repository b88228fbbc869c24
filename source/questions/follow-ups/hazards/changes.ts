import { worksOffline } from '../../activities.js';
import {
  about,
  all,
  any,
  builds,
  does,
  has,
  kind,
  networked,
  not,
  type Rule,
  requires,
  titled,
  writes,
} from '../../rule.js';

const decides = all(
  does(
    'decide',
    any(
      titled(/\b(?:approv(?:e|es|als?|ing)|(?<!tech-)decisions?|sign[ -]?off|moderat(?:e|ion))\b/i),
      requires(/\b(?:approves?|accepts?|awards?)\b[^.;]{0,30}\b(?:or|and) (?:rejects?|declines?|refuses?|returns?)\b/i),
    ),
  ),
  kind('endpoint', 'ui'),
  networked,
  writes,
  not(titled(/\b(?:card|payment|checkout)\b/i)),
);

/** A change of mind, of owner or of the rules, while work is under way. */
export const changeHazards: readonly Rule[] = [
  {
    key: 'definition-change',
    title: 'Rules that change under way',
    weight: 81,
    when: all(
      requires(
        /\b(?:edit|updat|chang|reorder|manag|configur|maintain)\w*\b[^.;]{0,70}\b(?:checklists?|questions|questionnaires?|criteria|weights|quiz(?:zes)?|thresholds|targets|(?<!privacy |security |delete |update |insert |select |rls )polic(?:y|ies)|workflows?|form templates?)\b/i,
      ),
      writes,
      kind('endpoint', 'ui'),
      networked,
    ),
    stated: { spec: /\b(?:keeps?|uses?|against) the version\b|\bnew version\b/i },
    risk: 'Editing the questions or rules changes the meaning of what was already answered, scored or promised.',
    ask: 'What happens to work that is finished or under way when the rules behind it are edited?',
    options: [
      [
        'kept',
        'A record keeps the version or values that it was made under, so finished work reads as it did; an edit applies to what starts afterwards.',
        'History keeps its meaning.',
      ],
      [
        'open',
        'Open work moves to the new rules; finished work stays.',
        'One rule in force, and some must start over.',
      ],
      ['locked', 'They cannot be edited once used.', 'Simple, and a typo stays.'],
      ['all', 'Everything follows the new rules.', 'Least work, and history shifts.'],
    ],
  },
  {
    key: 'reassignment',
    title: 'Handing work to someone else',
    weight: 78,
    when: all(
      requires(
        /\bre-?assign\w*|\b(?:hand|pass|transfer|assign)s? (?:an?|the) \w+ (?:over )?to (?:another|a different|a colleague)\b(?! (?:column|list|folder|board|day|date|slot|time|status|project|shelf))/i,
      ),
      writes,
      kind('endpoint', 'ui'),
      networked,
      about(
        /\bcan reassign\b|^reassign\b|\b(?:assignee|assigned|colleague|owner|agent|technician|reviewer|member|staff|user)s?\b/i,
      ),
    ),
    risk: 'The previous holder keeps access, or their unfinished work vanishes, or two people think that it is theirs.',
    ask: 'What happens to work and access when a {thing} goes to someone else?',
    options: [
      [
        'moved',
        'Access that came with the assignment moves with it at once, and only to someone who is active and eligible. What the previous holder did stays under their name, and the change is recorded.',
        'One holder, and nothing lost.',
      ],
      ['accepted', 'It moves only once the new holder accepts.', 'Never dropped, and it can wait.'],
      ['shared', 'Both keep access until it is finished.', 'A smooth handover, and wider access.'],
      ['fresh', 'The new holder starts from nothing.', 'Clean, and work is repeated.'],
    ],
  },
  {
    key: 'own-approval',
    title: 'Deciding on one’s own case',
    weight: 80,
    when: all(
      decides,
      not(has('link')),
      not(requires(/\b(?:their|his|her|its|one['’]s) own\b|\bself-approv/i)),
      not(titled(/quote|estimate|offer|proposal|design/i)),
      about(/\b(?:submit\w*|requests?|claims?|report(?:s|ed|er))\b/i),
      // Applicants come from outside, and decide nothing.
      not(about(/\bapplica(?:nt|tion)s?\b/i)),
      not(has('open')),
      not(about(/\bpublic\b/i)),
    ),
    risk: 'Someone who holds the deciding role grants their own request.',
    ask: 'May someone decide on what they submitted themselves?',
    options: [
      [
        'never',
        'Not unless the spec allows it: where someone who may decide can also submit, deciding on their own is refused {trusted}. If nobody else could then decide, the handoff says so.',
        'Two people see every case.',
      ],
      ['above', 'It goes to the next level up.', 'Never stuck, and needs a hierarchy.'],
      ['flagged', 'Yes, and it is flagged for review.', 'Suits a small team, and finds abuse late.'],
      ['yes', 'Yes.', 'Least work.'],
    ],
  },
  {
    key: 'reversal',
    title: 'Taking a decision back',
    weight: 77,
    when: decides,
    stated: { spec: /\b(?:cannot|can) be (?:undone|reversed|reopened|changed)\b|\bis final\b/i },
    risk: 'A decision is overwritten after people or payments have acted on it, or two people decide at once.',
    ask: 'Can a decision in "{title}" be changed once it is made?',
    options: [
      [
        'explicit',
        'Only as the spec allows, and never unseen: of two made at once the first stands, and the second person is told. A change to one that has taken effect is recorded with who made it.',
        'What people were told can be traced.',
      ],
      ['window', 'For a few minutes, before anyone is told.', 'Forgives slips, and delays messages.'],
      ['staff', 'Only by the {staff} role, with a reason.', 'Flexible, and effects must be undone.'],
      ['free', 'Freely; the last one counts.', 'Least work, and no trace.'],
    ],
  },
  {
    key: 'autosave',
    title: 'A save that nobody pressed',
    weight: 80,
    when: all(
      about(
        /\bauto-?sav\w+|\bsaves? (?:itself |automatically|as (?:the |they |you )?\w* ?(?:types?|go(?:es)?)\b)|\bsaved automatically/i,
      ),
      kind('ui', 'endpoint'),
    ),
    risk: 'A background save fails unseen, or an old tab overwrites newer work.',
    ask: 'What if an automatic save fails, or a second tab or device saves too?',
    options: [
      [
        'visible',
        'The screen shows whether all is saved, keeps unsaved input and tries again; a save never overwrites a newer change unseen, and a clash is settled as the spec says, or else refused and shown.',
        'Nobody loses work unaware.',
      ],
      ['fields', 'Each field saves alone, and the later save wins.', 'Few clashes, and silent ones.'],
      ['local', 'Input is also kept on the device.', 'Survives a crash, and lingers on shared machines.'],
      ['lock', 'Only one tab may edit at a time.', 'No clashes, and stuck locks.'],
    ],
  },
  {
    key: 'offline-clash',
    title: 'Offline changes that no longer fit',
    weight: 81,
    when: all(worksOffline, writes, builds),
    stated: {
      spec: /\b(?:conflicts?|409|both versions)\b/i,
      chosen: /\b(?:last|later|latest|newer|newest|server)\b[^.;]{0,24}\bwins\b/i,
      asked: /\btwo (?:phones|devices)\b|\b(?:sync|offline)\b.*\b(?:conflict|clash)/i,
      body: /\b(?:last|later|latest|newest)\b[^.;]{0,24}\bwins\b/i,
      add: 'A change that loses in any way which that rule does not provide for is shown, never dropped unseen.',
    },
    risk: 'What was done offline arrives late, and overwrites or breaks what happened meanwhile.',
    ask: 'What if something else has happened by the time that an offline change arrives?',
    options: [
      [
        'kept',
        'A new record simply arrives late. A change to an existing one follows the project’s rule where it has one, and otherwise never overwrites newer state unseen; one that now breaks a rule is shown to a person, not dropped.',
        'Late news is neither lost nor harmful.',
      ],
      ['refused', 'The server refuses it, and the user does it again.', 'Rules always hold, and work is lost.'],
      ['device', "The later one by the device's clock wins.", 'Automatic, and clocks are wrong.'],
      ['arrival', 'The last to arrive wins.', 'Simplest, and old undoes new.'],
    ],
  },
  {
    key: 'device-clock',
    title: 'Whose clock',
    weight: 78,
    when: all(worksOffline, builds),
    risk: 'A change that is sent late is dated when it arrives, or a wrong device clock dates it years away.',
    ask: 'Which time does a change made offline carry?',
    options: [
      [
        'both',
        'The one that the project fixes, or else both: when it was made, by the device, and when it arrived, by the server. People then see the first; a device time in the future is flagged, and is not trusted.',
        'Late changes keep their time, and a bad clock shows.',
      ],
      ['server', 'The time at which the server gets it.', 'Cannot be faked, and is wrong for late changes.'],
      ['device', 'The time on the device.', 'Simple, and as wrong as that clock.'],
      ['offset', 'The device time, corrected by its last known offset.', 'Closest to the truth, and more to test.'],
    ],
  },
];
