import { result } from '../fitted/actions.js';
import { isGuard, isWebhook } from '../identity.js';
import { about, all, any, has, on, plainlyWrites, type Rule, type Stated, titled, writes } from '../rule.js';
import { givesBack, required } from './claims.js';
import * as topic from './topics.js';

const listsResults =
  /^(?:the|an?|each) (?:[\w-]+ ){0,2}(?:report|queue|feed|list|history|result|search|summary)s? (?:gives|lists|shows|includes|holds)\b|\b(?:is|are) (?:listed|sorted|ordered) (?:by|newest|oldest|nearest)\b/i;
const onlyRefuses = /^(?!.*\b20\d\b).*\b(?:returns|answers|responds with) (?:an? )?4\d\d\b/i;

/** Lines that say what success gives back, in the usual words or in these. */
const resultIn = (words: RegExp): Stated => ({
  spec: required(givesBack, words),
  passesOver: ({ text }) => onlyRefuses.test(text),
});

export const contract: readonly Rule[] = [
  {
    ...topic.contract,
    key: 'api-contract.command',
    when: on('cli'),
    ask: 'What does "{title}" print, and how does it exit?',
    stated: {
      needs: /stdout|output|exit|print|--json|success/i,
      spec: required(
        /\b(?:prints?|printing|is printed|(?<!\b(?:editor|on|at|an|the|any) )exits?|stdout|outputs)\b(?! (?:file|folder|director|cleanly|well|on\b))/i,
      ),
      // The statuses that one command gives its findings are no rule for another.
      holds: ({ text }, subject) =>
        !/\b\d when (?:all|any|every)\b/i.test(text) || /\b(?:verif|check|run|scan|lint)/i.test(subject.feature.title),
      label: /output|exit (?:code|status)/i,
      body: /\bstdout\b|\bstandard output\b|^exit \d/i,
      add: '{quiet?Unless the draft has it give up quietly, a|A} run that could not do its work never exits 0.',
    },
    options: [
      [
        'summary',
        'The result goes to stdout and diagnostics to stderr; a run that could not do its work never exits 0.',
        'Safe to pipe and to script.',
      ],
      ['json', 'One JSON document on stdout, always.', 'Easy to script, hard to read.'],
      ['quiet', 'Nothing on success; the exit code tells.', 'Good for cron, unnerving by hand.'],
      ['progress', 'A live progress display, then a summary.', 'Needs a second form without a terminal.'],
    ],
  },
  {
    ...topic.contract,
    key: 'api-contract.guard',
    when: isGuard,
    ask: 'What does a refused request get?',
    stated: {
      spec: required(/redirect|sent to|\b40[134]\b/i),
      add: 'No protected content is loaded first, and allowed requests pass through unchanged.',
    },
    options: [
      [
        'redirect',
        'A redirect before any protected content loads: to sign-in when signed out, otherwise to an allowed screen.',
        'Nothing protected ever shows.',
      ],
      ['forbidden', 'A "not allowed" page at the same address.', 'Clear, and confirms that the page exists.'],
      ['not-found', 'The same "not found" as for an unknown address.', 'Reveals nothing, and may confuse.'],
      ['prompt', 'A sign-in prompt over the page.', 'Keeps the place; content must not load behind it.'],
    ],
  },
  {
    ...topic.contract,
    key: 'api-contract.filter',
    when: has('filter'),
    ask: 'What does a request get from "{title}"?',
    stated: { spec: required(givesBack, /\b4\d\d\b/), add: 'Any other request reaches its handler unchanged.' },
    options: [
      [
        'through',
        'One that passes reaches its handler unchanged. One that is stopped never reaches it, and is told why and when to try again, in the project’s usual form.',
        'Callers can react without guessing.',
      ],
      [
        'headers',
        'One that is stopped is told why, and every reply says how near the caller is to being stopped.',
        'Friendly, and more to keep right.',
      ],
      ['wait', 'It is held until it can pass.', 'No errors, and connections pile up.'],
      ['report', 'Every request passes, and breaches are only logged.', 'Safe to roll out, and protects nothing.'],
    ],
  },
  {
    ...topic.contract,
    key: 'api-contract.webhook',
    when: any(isWebhook, has('device')),
    ask: 'What does the sender get back?',
    stated: {
      spec: required(/\b(?:20[0-4]|2xx|acknowledges)\b/),
      add: 'Success is reported only once what was sent is safely handled, and also for a repeat.',
    },
    options: [
      [
        'stored',
        'A 2xx only once what was sent is safely stored or applied; also for a repeat, and for a sort of event that we ignore.',
        'The sender retries exactly what we lost.',
      ],
      ['at-once', 'A 2xx at once, before any work.', 'Fast, and a crash loses the event.'],
      ['done', 'A 2xx after every side effect has finished.', 'Simple, and slow work causes resends.'],
      ['strict', 'A 4xx for any event type that we do not handle.', 'Gaps are visible; the sender may disable us.'],
    ],
  },
  {
    ...topic.contract,
    key: 'api-contract.public',
    when: has('public'),
    ask: 'What does "{title}" give back on success?',
    stated: {
      ...resultIn(/\bsets a \w+ cookie\b|\bexchanges the \w+ for\b/i),
      add: 'No password or hash is returned, and no secret is logged.',
    },
    options: [
      [
        'outcome',
        'Only the outcome, what the draft has it show and, where it signs someone in, the session; never a password, a hash or a code that is meant to arrive another way.',
        'Nothing leaks to a caller who is not yet known.',
      ],
      ['profile', 'The outcome and the full profile.', 'Saves a request, and exposes more.'],
      ['redirect', 'A redirect to the next step.', 'Suits plain forms only.'],
      ['pending', 'An acknowledgement; the result follows by message.', 'Reveals nothing, and adds a wait.'],
    ],
  },
  {
    ...topic.contract,
    key: 'api-contract.checkout',
    when: about(
      /\b(?:(?<!any )opens?|creates?|starts?|(?:redirects?|hands over) to)\b[^.;]{0,40}\b(?:checkout|payment (?:page|session))\b|\bpayment and redirects\b/i,
    ),
    ask: 'What does the payer get back from "{title}"?',
    options: [
      [
        'provider',
        "The way to the provider's payment step. On coming back they see what we have stored, which stays pending until the provider confirms.",
        'Coming back is never taken for paying.',
      ],
      ['wait', 'A waiting screen until the confirmation arrives.', 'Certain, and can hang.'],
      ['thanks', 'A thank-you at once, and a message if it fails.', 'Smooth, and sometimes untrue.'],
      ['link', 'A payment link by email.', 'Nothing to wait for, and easy to ignore.'],
    ],
  },
  {
    ...topic.contract,
    key: 'api-contract.handed-on',
    when: all(
      writes,
      titled(/import|upload|export|bulk|generat/i),
      about(
        /\b(?:(?:the|an?) (?:\w+ )?(?:worker|background job|task(?= works| runs| processes))|in the background|(?:in|writes) batches|(?:is|are) queued|enqueues?)\b/i,
      ),
    ),
    ask: 'What does the caller get back from "{title}"?',
    options: [
      [
        'tracked',
        'An acknowledgement once the work is durably queued, and a place that shows its state and then its outcome, with counts and failures.',
        'Slow work is neither lost nor silent.',
      ],
      ['message', 'An acknowledgement, and a message when it ends.', 'No screen to build, and no progress.'],
      ['wait', 'The outcome, after waiting for it.', 'Simple, and large inputs time out.'],
      ['none', 'Only an acknowledgement.', 'Least code, and failures go unseen.'],
    ],
  },
  {
    ...topic.contract,
    key: 'api-contract.file',
    when: has('download'),
    ask: 'What does the caller get back from "{title}"?',
    stated: {
      spec: required(
        /\b(?:csv|pdf|xlsx|zip|file|export)\b[^.;]{0,30}(?::|\b(?:with|has|holds|contains|lists|shows|includes)\b)|\bone row (?:per|for each)\b|\b(?:import|bank['’]s) (?:layout|format)\b/i,
      ),
      add: 'It holds everything asked for; a failure is an error, never a file cut short.',
    },
    options: [
      [
        'whole',
        'A file that holds everything asked for, under the name that the spec gives or else a telling one; a failure is an error, never a file cut short.',
        'What is handed on can be trusted.',
      ],
      ['link', 'A link, once a job has built the file.', 'Suits large files, and needs a job.'],
      ['email', 'The file by email.', 'No waiting, and copies spread.'],
      ['page', 'A page that prints well.', 'No generator, and less control.'],
    ],
  },
  {
    ...topic.contract,
    key: 'api-contract.write',
    fitted: result,
    when: plainlyWrites,
    ask: 'What does the caller get back from "{title}"?',
    stated: {
      ...resultIn(/\b20[0-4]\b/),
      label: /responses?|envelope|serializ/i,
      except:
        /^(?:an? )?(?:invalid|failed|rejected|bad|errors?)\b[^;]*$|^(?!.*\b(?:ok: true|success|data)\b).*\bok: false\b/i,
      body: /^(?!library)(?:\w+ ){1,3}return (?:an? [^.;]{0,40}\bresult\b|`\{)|\breturns? either\b|\bresponses? (?:are|use|wrap)|\b20[14]\b|^controllers return (?:dtos|records)\b|\bredirects? (?:on|after) success|\bposts?,? (?:then|and) redirect|\bsuccessful (?:post|form|one) redirects|^after (?:an?|the) (?:form saves|save|successful \w+), redirect\b/i,
      add: 'A change is reported only once it is stored, and the reply holds only what the caller may read.',
    },
    options: [
      [
        'record',
        'A reply in the form that the draft gives, or else that of the project’s other writes. It reports a change as made only once that is stored{offline? (or safely queued, if it works offline)}, and reveals nothing that the caller may not read.',
        'The caller can update without a second request.',
      ],
      ['id', 'Only the id; the caller reads the {thing} again.', 'A smaller contract, and one more request.'],
      ['status', 'Only success or failure.', 'Simplest, and the caller must guess the new state.'],
      [
        'accepted',
        'An acknowledgement at once; the result arrives later.',
        'Suits slow work, and needs a way to check.',
      ],
    ],
  },
  {
    ...topic.contract,
    key: 'api-contract.read',
    ask: 'What does the caller get back from "{title}"?',
    stated: {
      ...resultIn(listsResults),
      label: /responses?|envelope|serializ/i,
      add: 'It holds only what the caller needs and may read.',
    },
    options: [
      [
        'fields',
        'Only what the caller needs and may read, in the form that the draft gives or else as the project’s other replies do; a refusal cannot be mistaken for an empty result.',
        'Nothing leaks, and callers need not parse messages.',
      ],
      ['whole', 'Whole stored records.', 'Quick to build, and ties callers to the schema.'],
      ['ids', 'Ids only; the caller fetches the details.', 'Small replies, and many requests.'],
      ['stream', 'A stream that keeps the caller up to date.', 'Always fresh, and more to run.'],
    ],
  },
];
