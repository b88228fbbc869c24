import { checks } from '../fitted/actions.js';
import { isGuard, isWebhook } from '../identity.js';
import { has, on, type Rule } from '../rule.js';
import { constrains } from './claims.js';
import { saying } from './premises/finding.js';
import { validator } from './premises/means.js';
import { usageErrors } from './premises/runs.js';
import * as topic from './topics.js';

export const validation: readonly Rule[] = [
  {
    ...topic.withAdded(topic.validation, {
      add: 'Its usage is checked before any work starts, and a refusal prints no secret.',
      // A validator in the stack checks records and settings, and not flags.
      holds: ({ passage }) => !passage?.inStack,
    }),
    key: 'validation.command',
    premises: usageErrors,
    when: on('cli'),
    ask: 'What does "{title}" refuse, and how is its input checked?',
    options: [
      [
        'upfront',
        'Its usage is checked before any work starts; a bad flag or value is named with what was expected, and nothing changes.',
        'A typo cannot leave half a job.',
      ],
      ['lazy', 'Each value is checked when it is first used.', 'Less code, and late failures.'],
      ['prompt', 'A missing or bad value is asked for.', 'Friendly, and hangs in scripts.'],
      [
        'lenient',
        'A bad value falls back to its default, with a warning.',
        'Rarely fails, and may do the wrong thing.',
      ],
    ],
  },
  {
    key: 'validation.guard',
    title: 'Validation rules',
    label: 'Validation',
    when: isGuard,
    ask: 'What counts as a valid session?',
    options: [
      [
        'verified',
        'A session is valid only if the auth layer has verified it; an expired, forged or unreadable session counts as signed out.',
        'The guard fails closed.',
      ],
      ['present', 'Any session that is present; later layers verify it.', 'Fast, and only a convenience.'],
      ['cached', 'One that was verified in the last few minutes.', 'Fewer calls, and a late revocation.'],
      ['fresh', 'Only a recent sign-in.', 'Strict, and people sign in more.'],
    ],
  },
  {
    ...topic.validation,
    key: 'validation.webhook',
    when: isWebhook,
    ask: 'What is checked in an event before it is acted on?',
    stated: undefined,
    options: [
      [
        'matched',
        'The fields that we use are parsed, and others are ignored; one that disagrees with what we hold, such as a sum that we did not ask for, is flagged.',
        'A real event about the wrong thing does no harm.',
      ],
      ['strict', 'The whole body, against a strict schema.', 'Exact, and a new field breaks it.'],
      ['fetch', 'Only its id; the rest is fetched from the sender.', 'Always current, and one more call.'],
      ['signature', 'Nothing beyond who sent it.', 'Least code.'],
    ],
  },
  {
    ...topic.validation,
    key: 'validation.device',
    when: has('device'),
    ask: 'What does "{title}" refuse from a sender that keeps resending?',
    stated: {
      spec: constrains,
      most: 3,
      add: 'A refusal that no resend can mend is told apart from a passing failure.',
    },
    options: [
      [
        'apart',
        'The sender and the shape of the request are checked first. A refusal that no resend can mend is told apart from a passing failure, and what was refused can be looked up.',
        'One bad record cannot jam the sender.',
      ],
      ['whole', 'The whole request, for any fault in it.', 'Simple, and it is resent for ever.'],
      ['nothing', 'Nothing: all is stored as it came, and checked later.', 'Loses nothing, and stores rubbish.'],
      ['repair', 'Only what cannot be repaired.', 'More gets through, and faults are hidden.'],
    ],
  },
  {
    ...topic.validation,
    key: 'validation.public',
    when: has('public'),
    ask: 'What does "{title}" refuse, and how is its input checked?',
    stated: { ...topic.validation.stated, add: 'Check this {trusted}; a refusal never repeats a secret.' },
    options: [
      [
        'shape',
        'Whatever is sent is checked for presence and form {trusted} before it is used; a refusal says what to do next, and never repeats a secret.',
        'Helpful to the owner, and no help to a guesser.',
      ],
      ['exact', 'Each fault, with the very detail that was wrong.', 'Clearest, and it guides a guesser.'],
      ['silent', 'Any fault, with one fixed message.', 'Reveals nothing, and frustrates.'],
      ['provider', 'Whatever the auth provider refuses, in its own words.', 'No work, and uneven wording.'],
    ],
  },
  {
    ...topic.withAdded(topic.validation, {
      takesFitted: true,
      add: 'Each input is checked for type and presence, and every other rule in the draft and assertions is enforced before any change, {trusted}.',
    }),
    key: 'validation',
    premises: [saying(/^(?:all |every )?input is (?:validated|parsed|checked)\b/i), validator],
    fitted: checks,
    ask: 'What does "{title}" refuse, and how is its input checked?',
    options: [
      [
        'boundary',
        'Whatever it takes in is checked for type, presence and size {trusted} before it is used; a refusal gives as much of the reason as that caller may know.',
        'Bad input never reaches the store.',
      ],
      ['store', 'Constraints in {store} alone; their errors are translated.', 'One place, and rougher messages.'],
      [
        'coerce',
        'Input is trimmed and coerced where possible, and rejected only otherwise.',
        'Forgiving, and may hide mistakes.',
      ],
      [
        'sanitize',
        'Rich text is accepted, and its markdown or HTML sanitized.',
        'Needs a sanitizer and an allow-list.',
      ],
    ],
  },
];
