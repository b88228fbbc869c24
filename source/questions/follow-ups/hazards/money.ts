import {
  about,
  all,
  any,
  builds,
  does,
  has,
  kind,
  leavesOpen,
  may,
  not,
  on,
  type Rule,
  requires,
  says,
  standalone,
  type Trigger,
  titled,
  writes,
} from '../../rule.js';

const handlesMoney = about(
  /\b(?:prices?(?! ids?)|pricing|invoices?|revenue|(?:tax(?:es)?|vat)(?! (?:numbers?|ids?|year))|tariffs?|fees?|fines?|currenc(?:y|ies)|discounts?|money|cents|payouts?|exchange rates?)\b/i,
);
/** Code may decide which tax or fee applies, and never touch a sum. */
const hasSums = about(
  /\b(?:amounts?|totals?|sums?|pric\w+|costs?|net|gross|round\w*|splits?|shares?|charges|fees?|fares?|pay|balances?|percent\w*|discount\w*|money|pence|cents|convert\w*|calculat\w+)\b|[$€£%]/i,
);
const isPaymentRun = titled(/\bpay(?:ment)? (?:runs?|batch\w*|files?)\b|\bbank files?\b/i);
const takesPayment = all(
  about(/\b(?:pay\w*|purchas\w+|billing|prices?)\b/i),
  any(
    titled(/\b(?:payments?|checkout|purchases?|pays?|billing|subscriptions?|deposits?|top-ups?)\b/i),
    about(
      /\b(?:creates?|starts?|opens?) an? [\w. ]{0,16}(?:payment|checkout)\b|\b(?:pays?|top(?:s|ped)?[ -]up) (?:online|by card)\b|\bcard payment\b|\bto \w+ checkout\b/i,
    ),
  ),
  not(titled(/\b(?:history|reports?|list|csv|export|reminders?|ledger|onboarding)\b/i)),
  not(isPaymentRun),
);
/** Many products only record money that changes hands elsewhere. */
const hasProvider: Trigger = ({ text, project }) =>
  [text, ...[...project.stack, ...project.libraries].map((tool) => `${tool.label} ${tool.text}`)].some((words) =>
    /\b(?:(?<!identity |email |sms )provider|gateway|pays? by card|(?:saved|credit|debit) cards?|card (?:pay|reader|entry)|online|checkout|in-app|stripe|payments?:)|^payments? /i.test(
      words,
    ),
  );

const paysThroughProvider = all(
  takesPayment,
  about(/\b(?:pay\w*|purchas\w+|card|checkout)\b/i),
  kind('endpoint', 'ui', 'library'),
  not(titled(/manual|cash|realtime/i)),
  hasProvider,
  may('pay', 'paid'),
);

export const moneyHazards: readonly Rule[] = [
  {
    key: 'rounding',
    title: 'Rounding',
    weight: 84,
    when: all(
      about(
        /\b(?:round(?:ed|ing|s (?:up|down|to|half))|pro-?rat\w+|percent\w*|tax(?:es)?|vat|discounts?|allocat\w+|conver(?:t|sion)\w*|unit price)\b/i,
      ),
      any(
        handlesMoney,
        all(about(/\bamounts?\b/i), about(/\b(?:pay\w*|pence|owe[sd]?|balances?|ledger|expenses?)\b|[$€£]/i)),
      ),
      not(kind('chore', 'data')),
      not(has('webhook')),
      not(says(/\bno rounding\b/i)),
      not(titled(/pars(?:e|er|ers|ing)\b|import|export/i)),
      not(leavesOpen(/\bround/i)),
      not(titled(/catalog|\b(?:admin|settings|set-?up|editor|manage\w*)\b/i)),
      any(all(kind('library'), hasSums), about(/\b(?:totals?|splits?|calculat\w+|invoices?|quotes?)\b/i)),
      may('bill', 'math'),
    ),
    stated: {
      spec: /\bhalf[ -](?:up|even)|banker|largest remainder/i,
      label: /rounding/i,
      body: /\bround(?:ing|ed|s)\b[^.;]{0,40}\b(?:half|banker|display|once|per line|each line|total|happens)/i,
      add: 'One shared function does it, in exact arithmetic.',
    },
    risk: 'Rounding in different places makes lines and totals disagree by a cent.',
    ask: 'Where and how are amounts rounded?',
    options: [
      [
        'line',
        'In exact arithmetic and one shared function, by the project’s rule or else half up, at the step that the spec names or else once for each line; what is shown adds up, and a split hands out its remainder.',
        'What is shown always adds up.',
      ],
      ['total', 'Only the total is rounded.', 'Most exact, and lines may not add up.'],
      ['even', 'Each line, half to even.', 'No bias, and it surprises people.'],
      ['caller', 'The caller names the rounding mode.', 'Explicit, and callers may differ.'],
    ],
  },
  {
    key: 'money-type',
    title: 'Amounts of money',
    weight: 68,
    when: all(
      any(handlesMoney, takesPayment),
      ({ chanceOf }) => chanceOf('money') >= 0.6,
      builds,
      any(not(kind('library', 'data')), hasSums),
      not(titled(/failure|error/i)),
      not(about(/\bpoints\b/i)),
      any(
        not(kind('ui', 'job')),
        titled(/report|total|invoic|bill|pay|statement|charg/i),
        all(kind('ui'), titled(/edit|form/i)),
      ),
    ),
    stated: {
      // A rule about money answers this only if it says how an amount is held.
      except:
        /^[^.]*\b(?:the wire|in json|formatted)\b|^(?!.*(?:\bint|\bwhole\b|minor|cents|pence|decimal|numeric|float|bigint|\blong\b|`))/i,
      label: /money|currenc|amounts?|minor units|cents|pence/i,
      body: /^(?:money|amounts?|prices?) (?:is|are)\b/i,
    },
    risk: 'Floating-point money drifts, and a changed price rewrites history.',
    ask: 'How is an amount of money held?',
    options: [
      [
        'minor',
        'Exactly, and never stored as a float: as whole minor units{decimals? unless the project uses a decimal type or a rate is finer than that}{currencies?, and with its currency where there can be more than one}.',
        'Sums are exact, and history holds.',
      ],
      ['decimal', 'As a fixed-point decimal.', 'Allows fractions of a cent.'],
      ['library', "In a money library's type.", 'Rounding built in, and one more dependency.'],
      ['single', 'As whole minor units of one implied currency.', 'Simplest, until a second currency.'],
    ],
  },
  {
    key: 'payment-truth',
    title: 'Proof of payment',
    weight: 88,
    when: any(paysThroughProvider, all(any(does('pay'), does('paid')), hasProvider, kind('endpoint', 'ui'))),
    stated: {
      body: /^only the (?:\w+ )?webhook\b[^.;]{0,40}\b(?:payment|paid)\b/i,
      add: 'Its signature and amount are verified, it takes effect once for each payment id, and an unknown outcome stays pending.',
    },
    risk: 'Trusting the client grants goods that were never paid for, or charges twice.',
    ask: 'What proves that a payment happened?',
    options: [
      [
        'provider',
        'For money that goes through the provider, only its verified confirmation, for an amount set on the trusted side; it takes effect once for each payment id, and an unknown outcome stays pending until the provider says. Money taken in another way counts once someone who may record it has done so.',
        'No free goods, and no double charge.',
      ],
      ['poll', 'The server asks the provider when the user returns.', 'No webhook, and misses those who never return.'],
      ['provisional', 'The client’s report, confirmed or withdrawn later.', 'Instant, and open to abuse meanwhile.'],
      ['staff', 'The {staff} role confirms it.', 'No integration, and slow.'],
    ],
  },
  {
    key: 'double-charge',
    title: 'Paying twice',
    weight: 85,
    when: all(
      does('pay', paysThroughProvider),
      kind('endpoint', 'ui'),
      not(titled(/webhook|callback|failure|success|restore/i)),
      not(has('webhook')),
      not(standalone),
      hasProvider,
    ),
    risk: 'A double click, a retry or a second tab opens two payments for one debt.',
    ask: 'What if someone starts to pay for the same thing twice?',
    options: [
      [
        'reuse',
        'What is already paid for cannot be started again, and a payment that is still open is reused where the provider allows. If two still succeed, the second is flagged for a person.',
        'Nobody pays twice unnoticed.',
      ],
      ['block', 'A second start is refused until the first expires.', 'Simple, and a closed tab means a wait.'],
      ['credit', 'Both are taken, and the excess becomes credit.', 'Never blocks, and needs a balance.'],
      ['button', 'The button is disabled after one press.', 'Stops a double click only.'],
    ],
  },
  {
    key: 'paying-out.batch',
    title: 'Money that leaves in a batch',
    weight: 88,
    when: all(isPaymentRun, kind('endpoint', 'job', 'ui')),
    risk: 'One debt lands in two runs, or a payment that the bank refused still counts as paid.',
    ask: 'What keeps a debt from being paid twice, or never?',
    options: [
      [
        'claimed',
        'Unless the spec lists every unpaid debt afresh each time, it is tied to one run, atomically, with its amount; fetching that run again gives the same file, and it enters another run only where the spec allows that, after a person has cancelled the first or recorded it as unpaid.',
        'Paid once, and never forgotten.',
      ],
      ['statement', 'It counts as paid only when the bank statement shows it.', 'Certain, and needs an import.'],
      ['single', 'Only one run may be open at a time.', 'Simple, and a stuck run blocks all.'],
      ['manual', 'A person checks each run against the last.', 'No code, and people slip.'],
    ],
  },
  {
    key: 'paying-out',
    title: 'Money that leaves',
    weight: 88,
    when: all(
      titled(/\b(?:pay-?outs?|disburs\w+|reimburs\w+)\b/i),
      not(about(/\bcsv\b|\bby hand\b|\bmanual/i)),
      any(kind('endpoint', 'job'), all(kind('ui'), about(/\btransfers?\b/i))),
      may('payout'),
    ),
    risk: 'A run that dies after a transfer pays again on retry, and a failed transfer is counted as paid.',
    ask: 'What if a transfer fails, or the run dies just after making one?',
    options: [
      [
        'recorded',
        'Each transfer is recorded before it is sent, under a key that the provider de-duplicates, and counts as paid only once confirmed. One that fails or cannot be made stays owed, is shown to staff and is tried again.',
        'Paid once, and never forgotten.',
      ],
      ['approved', 'The {staff} role approves each run and each retry.', 'Careful, and slow.'],
      [
        'reconcile',
        "A later job compares our records with the provider's.",
        'Finds a double after the money has left.',
      ],
      ['halt', 'The run stops at the first failure.', 'Simple, and one account blocks all.'],
    ],
  },
  {
    key: 'dated-rates',
    title: 'Rates that change',
    weight: 80,
    when: all(
      about(
        /\b(?:tariffs?|(?:tax|vat|hourly|labou?r|daily|weekly|call-?out|commission) rates?|rate cards?|price ?lists?|surcharges?|schedule of (?:charges|fees))\b/i,
      ),
      any(kind('library'), all(kind('endpoint', 'job'), titled(/invoic|bill|quot|pric|fee|charg|rate|tariff/i))),
      not(about(/\b(?:tariff|rates?) (?:is|are) (?:an? )?(?:argument|passed in)|\bapplicable rates\b/i)),
      may('bill', 'terms'),
      // The other side works out the price.
      not(all(kind('library'), has('remote'))),
    ),
    stated: {
      spec: /\b(?:rate|price|tariff)s?\b[^.]{0,30}\b(?:in (?:force|effect)|that applied|at the time|effective)\b/i,
    },
    risk: 'A new rate silently changes what was already quoted or billed.',
    ask: 'Which rate applies when rates change?',
    options: [
      [
        'kept',
        'The one in force on the date that the spec goes by, or else when the amount is agreed or issued. Rates are data, not constants in code, and a record keeps the rates that it was worked out with.',
        'A new rate never rewrites an old amount.',
      ],
      ['service', 'The one in force on the day of the service.', 'Natural, and a quote can change.'],
      ['split', 'Each day is charged at its own rate.', 'Exact, and harder to explain.'],
      ['current', "Always today's.", 'Simplest, and history shifts.'],
    ],
  },
  {
    key: 'payment-reversed',
    title: 'A payment that is taken back',
    weight: 75,
    when: all(
      titled(/webhook|callback/i),
      about(/\b(?:pay(?!load)\w*|paid|checkout|purchas\w+)\b/i),
      builds,
      not(about(/refund|chargeback|dispute/i)),
    ),
    risk: 'What a payment unlocked stays unlocked after a refund or a chargeback, and the books still count it.',
    ask: 'What if the provider later reports a refund or a chargeback?',
    options: [
      [
        'flag',
        'The event is kept where staff can find it; nothing is revoked automatically unless the spec says so.',
        'A person decides, with the facts in hand.',
      ],
      ['revoke', 'What the payment unlocked is withdrawn at once.', 'Consistent, and harsh after a goodwill refund.'],
      ['reopen', 'The balance becomes due again.', 'The books are right, and reminders restart.'],
      ['ignore', "Nothing: it is handled in the provider's dashboard.", 'No work, and our figures drift.'],
    ],
  },
  {
    key: 'refund',
    title: 'Giving back',
    weight: 83,
    when: all(
      requires(
        /\b(?:(?:is|are|be|get) refunded|refunds? (?:the|an?|it|them|some|all|any)\b|(?:issues?|makes?|requests?|full|partial|with an?) refunds?)|^refund/i,
      ),
      kind('endpoint', 'job'),
      writes,
      not(titled(/\b(?:export|report|import|csv)/i)),
      not(on('pipeline')),
      not(about(/\brefund[^.]{0,60}\b(?:dashboard|by hand|manual)|\b(?:dashboard|by hand|manual)[^.]{0,60}\brefund/i)),
      not(about(/\brefund\w*\b[^.;]{0,30}\bcredits?\b(?! card| note)|\bcredits? (?:is|are) refunded/i)),
      may('refund'),
      not(has('webhook')),
    ),
    risk: 'A refund is made twice, or exceeds what was taken.',
    ask: 'What bounds a refund?',
    options: [
      [
        'linked',
        'It is tied to what was paid, and all refunds together never exceed that, however often the request repeats; where we took the payment, it goes back the same way.',
        'The books balance.',
      ],
      ['credit', 'It becomes credit on the account.', 'Keeps the money, and needs a balance.'],
      ['approved', 'The {staff} role approves each.', 'Careful, and slow.'],
      ['current', "It is worked out from today's price.", 'No lookup, and may differ from what was paid.'],
    ],
  },
  {
    key: 'refund-failure',
    title: 'A refund that does not go through',
    weight: 80,
    when: all(
      any(titled(/\brefund/i), requires(/\b(?:is|are) refunded\b|\brefunds (?:the|some|all|it|them)\b/i)),
      writes,
      kind('endpoint', 'ui', 'job'),
      not(about(/\bpoints\b/i)),
      not(on('pipeline')),
      not(about(/\bcredits?\b(?! card| note)/i)),
      may('refund'),
      not(has('webhook')),
    ),
    risk: 'Our records say "refunded" while the customer has no money back.',
    ask: 'What if a refund fails, or cannot go back the way that it was paid?',
    options: [
      [
        'owed',
        'It stays recorded as owed and is shown to staff, to retry or to settle by hand; it counts as refunded only once confirmed, and one failure stops no other.',
        'No debt is forgotten.',
      ],
      ['blocked', 'The cancellation behind it fails too.', 'Consistent, and an outage blocks it.'],
      ['credit', 'It becomes credit on the account.', 'Always works, and needs a balance.'],
      ['provider', "It is dealt with in the provider's dashboard.", 'No work, and our figures drift.'],
    ],
  },
  {
    key: 'report-basis',
    title: 'Which period an amount belongs to',
    weight: 78,
    when: all(
      titled(/\b(?:reports?|takings|statements?|revenue|earnings|spend\w*)\b/i),
      any(titled(/\b(?:sales|spend\w*)\b/i), about(/\b(?:takings|revenue|earnings|payments?|refunds?|income)\b/i)),
      kind('ui', 'endpoint', 'job'),
      not(titled(/\b(?:submit|create|import|upload|pars\w+)\b/i)),
      not(does('import')),
      may('totals'),
      may('money'),
    ),
    stated: { spec: /\bby (?:the )?(?:\w+ date|date of \w+)\b/i, add: 'The report names that date.' },
    risk: 'Two reports use different dates, or net off refunds, and neither agrees with the bank.',
    ask: 'By which date does "{title}" count money, and how do refunds enter it?',
    options: [
      [
        'moved',
        'By one date, which the report names: the one that the project has chosen, or else that of what is being counted. Any refunds and credits are never hidden in a net figure unless the spec defines one.',
        'It can be checked against the bank.',
      ],
      ['service', 'By the date of what was paid for.', 'Suits planning, and past periods change.'],
      ['choice', 'The viewer picks the date.', 'Serves both, and invites mix-ups.'],
      ['net', 'By the date of the record, net of refunds.', 'One figure, and hard to reconcile.'],
    ],
  },
  {
    key: 'bank-details',
    title: 'Bank details',
    weight: 86,
    when: all(
      about(/\bbank (?:details|account)|\bsort code|\biban\b|\brouting number/i),
      builds,
      not(kind('library')),
      not(on('cli')),
      // The account that a payer is told to pay into is no secret.
      not(takesPayment),
      not(kind('data')),
      not(
        about(
          /\b(?:the (?!(?:member|user|customer|payee|supplier|worker|owner|employee|client)['’])\w+['’]s|our) bank|\boffers [\w ]{0,16}bank details|\bbank details (?:to pay|and (?:the |a |their )?(?:payment )?reference)/i,
        ),
      ),
    ),
    risk: 'Whoever changes the account gets the next payment, and full numbers leak through screens and logs.',
    ask: 'Who sees bank details, and what guards a change to them?',
    options: [
      [
        'guarded',
        'Only those whom the spec allows see them, masked where they are not needed in full, and they never reach a log. Where we pay money to them, a change is recorded with who made it, and is made known to the owner or checked by a person first.',
        'A diverted payment is caught first.',
      ],
      [
        'second',
        'They are masked on screens and kept out of logs, and a second person confirms each change.',
        'Strongest, and slow.',
      ],
      ['provider', 'Only a payment provider holds them.', 'Nothing to leak, and one more service.'],
      ['plain', 'They are treated like any other field.', 'Least work, and open to fraud.'],
    ],
  },
  {
    key: 'issued-records',
    title: 'Changing what was issued',
    weight: 78,
    when: all(
      says(
        /\b(?:closed|locked|posted|issued|finali[sz]ed|exported)\b[^.]{0,30}\b(?:period|month|invoices?|entr(?:y|ies)|charges?)\b|\b(?:period|month|invoices?)\b[^.]{0,30}\b(?:closed?|locked|issued|finali[sz]ed)\b|\bmonth(?:ly)? close/i,
      ),
      builds,
      not(titled(/purge|retention|list|page|view/i)),
      writes,
      not(kind('data')),
      not(titled(/e-?mail|remind|notif|outbox/i)),
      may('money', 'edit', 'status'),
    ),
    stated: {
      spec: /\b(?:reversing|reversal|credit note|adjustment)\b/i,
      add: 'What was issued is never edited in place.',
    },
    risk: 'A late change silently alters figures that someone has already been given.',
    ask: 'How is a late change handled once figures are final?',
    options: [
      [
        'adjust',
        'What was final stays readable as it was; where the spec allows a correction at all, it is recorded beside it, by the means that the spec gives or else as a new, linked record.',
        'What was sent stays true.',
      ],
      ['reopen', 'An authorized person reopens and reissues.', 'Clean figures, and two versions exist.'],
      ['refuse', 'It is refused.', 'Simple, and the error stands.'],
      ['edit', 'It is edited in place, with a log entry.', 'Easy, and copies elsewhere disagree.'],
    ],
  },
];
