import {
  about,
  all,
  any,
  builds,
  has,
  kind,
  leavesOpen,
  may,
  not,
  type Rule,
  requires,
  titled,
  writes,
} from '../../rule.js';

const worksOutCharges = all(
  builds,
  not(kind('ui', 'data')),
  titled(/\b(?:bill\w*|invoic\w+|pric\w+|quot\w+|rent|fees?|charges?|totals?|calculat\w+)\b/i),
  not(titled(/\b(?:export|pdf|list|history|remind\w*|e-?mail|webhook)/i)),
);

export const billingHazards: readonly Rule[] = [
  {
    key: 'part-period',
    title: 'Part of a period',
    weight: 83,
    when: all(
      requires(/\bpro[ -]?rat\w+|\bpart(?:ial)?[ -](?:month|week|year|period|term)s?\b|\bmid-(?:month|term|cycle)\b/i),
      builds,
      not(kind('ui', 'data')),
    ),
    stated: {
      spec: /\b(?:pro[ -]?rat\w+|part(?:ial)?[ -](?:month|week|year|period|term)s?)\b[^.;]{0,60}\b(?:by|per) (?:the )?(?:calendar |working )?(?:days?|weeks?)\b/i,
      add: 'Where that leaves it open, the first and the last day both count, and the result is rounded once.',
    },
    risk: 'Two places count the days of a part period differently, and the amounts disagree.',
    ask: 'How is part of a period counted?',
    options: [
      [
        'days',
        'Unless the spec gives a formula or a provider works it out: the days covered, with both ends unless the project leaves one out, over the days that the period really has, rounded once. One function does this for every caller.',
        'A whole period comes to exactly the full amount.',
      ],
      ['thirty', 'As if every month had 30 days.', 'One daily rate, and February differs.'],
      ['yearly', 'At a daily rate taken from the yearly amount.', 'The same rate all year, and months do not add up.'],
      ['whole', 'A period that has begun counts in full.', 'No arithmetic, and it feels unfair.'],
    ],
  },
  {
    key: 'collecting',
    title: 'Money that a run collects',
    weight: 89,
    when: all(
      any(kind('job'), has('side-job')),
      about(
        /\bcharg(?:e|es|ing) (?:the|their|each|every) (?:\w+ )?cards?\b|\bcards? (?:is|are) charged\b|\b(?:creates?|takes?|collects?|requests?) (?:an?|the|each) (?:\w+ )?(?:payment|direct debit)\b(?! (?:file|run|record|reminder|link))|\bdirect debits? (?:is|are) (?:collected|taken)\b/i,
      ),
    ),
    risk: 'A run that dies after the provider took the money takes it again on retry.',
    ask: 'What keeps a retried or repeated run from billing or charging someone twice?',
    options: [
      [
        'keyed',
        'Each debt is raised once, under a unique key such as payer and period. Its charge is recorded before it is sent, with a key that the provider de-duplicates; an unknown outcome is looked up, never sent anew.',
        'Charged once, wherever the run dies.',
      ],
      ['lock', 'A lock allows one run a period.', 'Simple, and a run that dies is finished by hand.'],
      ['approved', 'The {staff} role approves each retry.', 'Careful, and slow.'],
      ['reconcile', 'A later job finds doubles and refunds them.', 'The payer sees the double first.'],
    ],
  },
  {
    key: 'tax-lines',
    title: 'What is taxed',
    weight: 79,
    when: all(
      about(/\b(?:vat|gst|(?:sales )?tax(?:es)?)\b(?! (?:year|number|id))/i),
      worksOutCharges,
      may('bill', 'math'),
      not(about(/\b(?:caller supplies|passed in|as arguments?)\b/i)),
    ),
    stated: {
      spec: /\b(?:vat|gst|tax)\b[^.;]{0,50}\b(?:only|exempt\w*|zero-rated)\b|\b(?:only|exempt)\b[^.;]{0,40}\b(?:vat|gst|tax\w*)\b/i,
      add: 'Rates are data, and a line keeps the rate that it was given.',
    },
    risk: 'One rate is put on everything, and an issued document is wrong in law.',
    ask: 'Which amounts carry tax, and at what rate?',
    options: [
      [
        'per-line',
        'Unless the project taxes the total, each line has its own rate, which may be none, and keeps it; the rate is entered as the spec says, or else comes from data for that sort of charge. The handoff names every rate that the spec does not give.',
        'A wrong rate is corrected without a code change.',
      ],
      ['single', 'One rate, on the total.', 'Simplest, and wrong for exempt charges.'],
      ['customer', 'The rate follows the customer’s place or status.', 'Suits sales abroad, and needs their details.'],
      ['service', 'A tax service works it out.', 'Always current, and one more dependency.'],
    ],
  },
  {
    key: 'part-payment',
    title: 'Too little or too much paid',
    weight: 80,
    when: all(
      about(
        /\barrears\b|\b(?:part|partial|under|over)[ -]?payments?\b|\b(?:records?|enters?|takes?) (?:an? )?(?:cash|counter|manual|cheque|bank)(?: or \w+)? (?:payment|transfer)s?\b/i,
      ),
      kind('endpoint', 'job', 'ui'),
      writes,
      not(leavesOpen(/\bpart(?:ial)?[ -]pay/i)),
      may('paylog', 'paid', 'pay'),
    ),
    risk: 'A payment that does not match the debt clears it, or is ignored, and the wrong person is chased.',
    ask: 'How does a payment count when it is not the amount that is owed?',
    options: [
      [
        'oldest',
        'If the spec lets such a payment be recorded at all: at its real amount, and an excess is never lost from the record. Where debts are settled one by one, and not as a running balance, it goes against the one that it names or else the oldest, which is settled only when covered in full.',
        'What is owed always follows from the records.',
      ],
      ['exact', 'Only the exact amount is accepted.', 'No allocation, and real money is turned away.'],
      ['staff', 'The {staff} role allocates it.', 'Flexible, and debts look unpaid meanwhile.'],
      ['fees', 'Fees are covered first, then the oldest debt.', 'Collects fees, and prolongs arrears.'],
    ],
  },
];
