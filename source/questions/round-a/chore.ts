import { startsProduct } from '../../recommend/commands.js';
import type { Fact } from '../../recommend/facts.js';
import { isBenchmark } from '../activities.js';
import { fitted } from '../fitted/fit.js';
import { about, all, chore as is, isTelemetry, not, only, type Round } from '../rule.js';
import type { Subject } from '../subject.js';
import { drafted, remarked, required } from './claims.js';
import { failingCase, generatedText, provenDocuments, readers, releases } from './premises/cases.js';
import { configuration, failedSteps, freshClone, secrets, versions } from './premises/set-up.js';
import * as topic from './topics.js';

const [docs, tests, audit] = [is('docs'), is('tests'), is('audit')];
const names = ({ title, label }: { title: string; label?: string }) => ({ title, label });

/** It changes files, waits for a person or only measures. */
const isNoCheck =
  / --?(?:fix|write|update\S*|snapshot-update|bless|u|ui|headed)(?![\w-])|\bUPDATE_\w+=|\b(?:install|review|accept|open|bench\w*|fuzz\w*|mutants)\b/;

/** Work on the whole repository answers to the checks of every runtime in it. */
const checksOf = ({ project }: Subject) =>
  project.commands
    .flatMap(({ purpose, text, source }): Fact[] =>
      purpose !== 'run' && source && !isNoCheck.test(text)
        ? [{ text: `\`${text}\``, source, sections: [], basis: 'convention', rank: 0 }]
        : [],
    )
    .slice(0, 12);

/** Where the server's keys are kept is nothing to those who only use the product. */
const isForUsers = all(
  docs,
  not(about(/\b(?:deploy|install|set-?up|runbook|readme|config|secret|keys?\b|environment|operat|develop)/i)),
);

const namesSetUp =
  /`|[a-z,] [A-Z][A-Za-z]|\b[A-Z]{2}|\b(?:[Ii]nstall|[Ss]et(?:ting|s)?[ -]?up|[Pp]repar|[Dd]eploy|[Cc]onfigur|[Ss]caffold|[Cc]reat|[Bb]uild|[Gg]enerat|[Pp]ackag|[Pp]ublish|[Ss]ign|[Ww]orkflow|[Pp]ipeline|[Ss]cript|[Cc]ontainer|[Ss]erver|[Ll]int|[Ww]orkspace|[Mm]odule|[Ss]keleton|[Rr]epo)/;

export const chore: Round = [
  [
    {
      ...names(topic.pattern),
      key: 'pattern.docs',
      when: docs,
      ask: 'How is "{title}" organised?',
      options: [
        [
          'tasks',
          'By what the reader wants to do, in the order that they need it; any command can be pasted.',
          'A newcomer can follow it top to bottom.',
        ],
        ['reference', 'As a reference, one section a component.', 'Good for look-up, and a poor start.'],
        ['tutorial', 'As one worked example.', 'Engaging, and hard to search.'],
        ['generated', 'Generated from the code.', 'Always current, and thin on reasons.'],
      ],
    },
    {
      ...names(topic.pattern),
      key: 'pattern.tests',
      when: tests,
      ask: 'How are the tests of "{title}" written?',
      stated: { ...topic.testing, label: /^test(?:s|ing)$/i, add: 'Each test stands alone.' },
      fitted: fitted([
        [
          isBenchmark,
          'One repeatable run for each figure or comparison that the draft names, on fixed inputs; its result says what it ran on.',
        ],
      ]),
      options: [
        [
          'behaviour',
          "One independent test for each behaviour or journey that the draft names, through the real entry point, with the project's existing test tools.",
          'A failure names what broke.',
        ],
        ['journey', 'One long journey through everything.', 'Realistic, and one failure hides the rest.'],
        ['snapshots', 'Snapshots of the output.', 'Quick to write, and easy to approve blindly.'],
        ['units', 'Isolated units with faked neighbours.', 'Fast, and blind to wiring.'],
      ],
    },
    {
      ...names(topic.pattern),
      key: 'pattern.audit',
      when: audit,
      ask: 'How is "{title}" carried out?',
      options: [
        [
          'inventory',
          'List every item in scope from the code or the running system, check each, and fix the gaps or, where the draft says so, write them up.',
          'Nothing is missed by memory.',
        ],
        ['tool', 'Run an automated checker and fix what it reports.', 'Quick, and sees only some faults.'],
        ['sample', 'Check the riskiest items only.', 'Cheap, and incomplete.'],
        ['report', 'List the gaps, and leave the fixes to new features.', 'A small change, and the gaps stay.'],
      ],
    },
    {
      ...names(topic.pattern),
      key: 'pattern.setup',
      ask: 'How is "{title}" set up, and with what?',
      stated: {
        spec: remarked(
          /\bstarter\b|\b(?:project|app|official|\w+['’]s) template\b|\bcompose (?:stack|file)\b|\bcreate-[a-z-]+\b|`(?:\w+ (?:new|init|create)\b[^`]*)`|\b(?:github actions|gitlab ci|terraform|docker compose|goreleaser|fastlane)\b/i,
        ),
        most: 2,
        // A line on the launch or its paperwork says nothing of how anything is set up.
        passesOver: ({ text }) => !namesSetUp.test(text),
        add: 'It takes the smallest configuration that works, with none of a generator’s samples left over.',
      },
      milestone: ({ stage }) => (stage === 'foundation' ? 'official' : undefined),
      options: [
        [
          'official',
          "Each part in its tool's own documented way, with the smallest configuration that works and none of a generator’s samples left over.",
          'Upgrades and documentation apply as written.',
        ],
        ['template', 'From a full community template.', 'A fast start, with much to understand.'],
        ['hand', 'Written by hand from nothing.', 'Nothing unneeded, and easy to get wrong.'],
        ['wrapped', 'Behind scripts of our own.', 'Uniform commands, and one more layer.'],
      ],
    },
  ],
  [
    {
      key: 'deliverable',
      title: 'Deliverable',
      weight: 45,
      ask: 'What exists when "{title}" is finished?',
      stated: {
        spec: ({ id, isNote }, { claims }) => (claims.some((claim) => claim.id) ? Boolean(id) : !isNote),
        most: 3,
        add: 'Everything that the draft lists is there too, and no behaviour that belongs to a later feature.',
      },
      options: [
        [
          'draft',
          'What the draft lists, working and committed; no product behaviour that belongs to a later feature.',
          'Easy to check, and no overlap.',
        ],
        [
          'example',
          'What the draft lists, with one worked example for later features to copy.',
          'Sets a pattern, and must be maintained.',
        ],
        [
          'stubs',
          'What the draft lists, with stubs for the features to come.',
          'Shows the shape, and leaves dead code.',
        ],
        ['note', 'What the draft lists, with a written record of the choices made.', 'Explains, and can go stale.'],
      ],
    },
  ],
  [
    {
      key: 'source-of-truth',
      premises: generatedText,
      title: 'Source of truth',
      when: is('docs', 'audit'),
      ask: 'Where do the facts for "{title}" come from?',
      options: [
        [
          'code',
          'What it describes comes from the code, configuration and data as they stand, and what it checks them against from the spec or a source that the spec names; a difference is reported.',
          'It describes what really exists.',
        ],
        ['plan', 'From the plan and the technical decisions.', 'Can be done early, and may be untrue.'],
        ['handoffs', 'From the handoffs of earlier features.', 'Quick, and second-hand.'],
        ['script', 'From a script that extracts them.', 'Stays current, and must be written.'],
      ],
    },
    {
      ...names(topic.state),
      key: 'state.tests',
      when: tests,
      ask: 'Where does the test data come from?',
      stated: { ...topic.testing, body: /\b(?:factories|fixtures|against a real|throwaway|no network in tests)\b/i },
      fitted: ({ surface, text }) =>
        surface === 'pipeline' && /\b(?:freshness|(?:data|quality) (?:checks|tests)|failing rows)\b/i.test(text)
          ? 'Checks on the data read the real tables and change none of them; each is proven on made-up rows that break it.'
          : undefined,
      options: [
        [
          'own',
          'From any fixtures that the project names, and otherwise each test creates its own; no test changes what another reads, or touches production.',
          'Tests run in any order.',
        ],
        ['seed', 'One shared seed.', 'Fast, and tests affect each other.'],
        ['recorded', 'Recorded responses.', 'No services needed, and they go stale.'],
        ['copy', 'An anonymised copy of real data.', 'Realistic, and a privacy burden.'],
      ],
    },
    {
      ...names(topic.state),
      key: 'state.setup',
      premises: configuration,
      ask: 'Where does its configuration live?',
      stated: {
        label: /config|environment|settings/i,
        needs: /environment|\benv\b|\bexample\b/i,
        except: /\boverrides?\b|\bbeats\b|\bunknown\b/i,
        body: /^(?:all )?(?:settings|configuration) (?:comes?|arrives?|lives?|(?:is|are) read)\b|\b(?:listed|appears?|documented|named)\b[^.;]{0,30}`\.env\.example`|`\.env\.example` (?:lists|names|documents|has)|^the example (?:env file|settings)\b/i,
      },
      options: [
        [
          'committed',
          'In committed files; a value that is secret or differs by machine is kept where the project says, or else in the environment, with an example.',
          'A fresh clone knows what it needs.',
        ],
        ['per-environment', 'In one committed file for each environment.', 'Explicit, and they drift apart.'],
        ['dashboard', "In the host's settings.", 'No deploy to change, and no review.'],
        ['code', 'As constants in the code.', 'Simplest, for one environment only.'],
      ],
    },
  ],
  [
    {
      key: 'reader',
      premises: readers,
      title: 'Reader',
      when: docs,
      ask: 'Who is it written for?',
      stated: {
        spec: required(
          /\busing only the\b|\bby following the\b|\b(?:written )?for (?:a |the )?(?:new|non-technical)\b/i,
        ),
        add: 'Every prerequisite is stated.',
      },
      options: [
        [
          'newcomer',
          'Those whom the draft names, or else someone new to the project, with only this document to go by; every prerequisite is stated.',
          'Nobody needs to ask.',
        ],
        ['team', 'The current team.', 'Short, and useless to a newcomer.'],
        ['beginner', 'Someone new to the technology too.', 'Thorough, and long.'],
        ['agent', 'A coding agent.', 'Exact, and dry.'],
      ],
    },
    {
      key: 'entry-point',
      premises: releases,
      title: 'How it is run',
      ask: 'How is the result of "{title}" run?',
      stated: {
        spec: required(
          /\b(?:deploys?|publish(?:es)?|releases?)\b[^.;]{0,30}\b(?:on|from) (?:an? |each |every )?(?:tag|merge|push|CI)\b|^(?:merging|a tag(?:ged)?)\b[^.;]{0,30}\b(?:deploys|publishes)\b/i,
        ),
        add: 'Any step that a person must take is written down.',
      },
      backing({ project: { commands }, chore: sort, feature }) {
        const isFirst = sort === 'setup' && feature.dependsOn.length === 0;
        const runsApart = /fuzz|bench|\b(?:load|size|soak)\b/i.test(feature.title);
        const source = commands.find((command) =>
          sort === 'tests' ? command.purpose === 'test' && !runsApart : isFirst && startsProduct(command),
        )?.source;
        return (
          source && {
            option: 'declared',
            fact: { text: source.quote, source, sections: [], basis: 'convention', rank: 0 },
          }
        );
      },
      options: [
        [
          'declared',
          "With the project's declared commands, or by the trigger that the draft names, as far as what is built so far allows. Any step that belongs on a server or a device is scripted or written down.",
          'No "works on my machine".',
        ],
        ['new', 'With a new command of its own.', 'Separate, and easy to forget.'],
        ['ci', 'Only in CI.', 'No local set-up, and slow feedback.'],
        ['hook', 'From a commit hook.', 'Early, and can be skipped.'],
      ],
    },
  ],
  [
    {
      ...names(topic.failure),
      key: 'failure.found',
      when: is('docs', 'tests', 'audit'),
      weight: 55,
      ask: 'What if the work uncovers a fault in the product?',
      options: [
        [
          'report',
          'A fault that the work uncovers is fixed where the draft allows that, and otherwise reported with steps to reproduce; no check is weakened to hide it.',
          'The fault stays visible.',
        ],
        ['fix', 'Fix it, whatever its size.', 'Nothing is left, and the scope grows.'],
        ['stop', 'Stop until someone has fixed it.', 'Clean, and blocks the rest.'],
        ['known', 'Mark it as known and go on.', 'Keeps moving, and is easily forgotten.'],
      ],
    },
    {
      ...names(topic.failure),
      key: 'failure.telemetry',
      when: isTelemetry,
      ask: 'What if the reporting service is unreachable?',
      options: [
        [
          'ignore',
          'If the reporting service is down the product carries on; reporting never blocks or fails what the user is doing.',
          'An outage there is not an outage here.',
        ],
        ['buffer', 'Reports wait in a store of our own.', 'Nothing is lost, and more to build.'],
        ['log', 'Reports go to the local log instead.', 'Kept, and scattered.'],
        ['fail', 'Start-up fails.', 'Never blind, and fragile.'],
      ],
    },
    {
      ...names(topic.failure),
      key: 'failure.setup',
      premises: [...failingCase, ...failedSteps],
      weight: 55,
      ask: 'What happens when a step fails?',
      stated: {
        spec: required(
          /\bfailure blocks\b|\bfails the (?:build|run|check|pipeline)\b|\b(?:ci|build|pipeline|workflow)\b[^.;]{0,80}\bfails (?:if|when)\b|\bfail(?:s|ed|ing)\b[^.;]{0,50}\b(?:cannot be merged|blocks|leaves the|stops the)\b/i,
        ),
        add: 'No failure is ignored to get a green result.',
      },
      options: [
        [
          'stop',
          'A step that fails stops it with a non-zero status or a clear error that names the step; no failure is ignored to get a green result.',
          'Green means that it works.',
        ],
        ['all', 'The other steps still run, and it fails at the end.', 'All faults at once, and slower.'],
        ['retry', 'The step is retried once.', 'Hides flakiness.'],
        ['warn', 'Minor steps only warn.', 'Never blocks, and warnings pile up.'],
      ],
    },
  ],
  [
    {
      ...names(topic.empty),
      key: 'empty.docs',
      when: docs,
      ask: 'What about parts that are not built yet?',
      options: [
        [
          'omit',
          'Parts that are not built yet are left out; there are no placeholders or empty sections.',
          'All that it says is true.',
        ],
        ['planned', 'They are listed as planned.', 'Shows direction, and goes stale.'],
        ['stub', 'They get a heading to fill in later.', 'A reminder, and looks unfinished.'],
        ['link', 'They link to the plan.', 'One place, and outsiders cannot follow.'],
      ],
    },
    {
      ...names(topic.empty),
      key: 'empty.checks',
      when: is('tests', 'audit'),
      ask: 'What if a check finds nothing to look at?',
      options: [
        [
          'fail',
          'A check that finds nothing to look at fails, unless the spec allows for having nothing: each first proves that its items exist.',
          'It cannot pass by seeing nothing.',
        ],
        ['skip', 'It is skipped, visibly.', 'Honest, and easy to overlook.'],
        ['pass', 'It passes.', 'Simple, and may prove nothing.'],
        ['seed', 'It loads shared sample data.', 'Always has input, and couples tests.'],
      ],
    },
    {
      ...names(topic.empty),
      key: 'empty.setup',
      premises: freshClone,
      ask: 'What must work on a fresh clone?',
      stated: { spec: required(/\bplaceholder test|\b(?:fresh|clean) (?:checkout|clone)\b/i), most: 1 },
      options: [
        [
          'documented',
          'A fresh clone works with only the documented prerequisites; a missing one is named in the error.',
          'The next worker can start at once.',
        ],
        ['container', 'All of it, inside a provided container.', 'Uniform, and needs a container engine.'],
        ['script', 'All of it, after one set-up script.', 'Convenient, and one more thing to maintain.'],
        ['build', 'Only the build.', 'Least work, and the rest is untried.'],
      ],
    },
  ],
  [
    {
      ...names(topic.validation),
      key: 'validation.docs',
      premises: provenDocuments,
      when: docs,
      ask: 'How is it known to be correct?',
      options: [
        [
          'run',
          'Every command in it is run as written, somewhere safe, and every name, path and variable is checked against the code.',
          'Errors are found before a reader finds them.',
        ],
        ['ci', 'Its examples run in CI.', 'Stays true, and needs tooling.'],
        ['review', 'A second person reads it.', 'Catches unclear prose, not wrong commands.'],
        ['links', 'A link and spelling check.', 'Cheap, and shallow.'],
      ],
    },
    {
      ...names(topic.validation),
      key: 'validation.checks',
      when: is('tests', 'audit'),
      ask: 'What counts as a pass?',
      stated: {
        spec: ({ id }) => Boolean(id),
        most: 3,
        add: 'It is observed on the running code; reading the source is not enough.',
      },
      options: [
        [
          'observed',
          'The behaviour is observed on the running code, along with any refusal that the spec names; reading the source is not enough.',
          'It proves behaviour, not intent.',
        ],
        ['coverage', 'A coverage figure is reached.', 'Measurable, and easy to game.'],
        ['static', 'A static check finds nothing.', 'Fast, and shallow.'],
        ['sign-off', 'A person signs a checklist.', 'Flexible, and not repeatable.'],
      ],
    },
    {
      key: 'versions',
      premises: versions,
      title: 'Versions',
      ask: 'Which versions of tools and packages does it use, and how are they fixed?',
      stated: {
        body: /\block ?files? (?:is|are) committed|\b(?:versions|dependencies) are (?:pinned|locked)\b|\bpinned in `|\bexact (?:\w+ )?versions\b[^.;]{0,50}(?:lock|\bpinned)|\bheld by the lock/i,
        add: 'Only packages that this work needs are added.',
      },
      options: [
        [
          'locked',
          'At the versions that the project names, where it names any. They are recorded where the project pins such things, and only packages that this work needs are added.',
          'Every machine builds the same thing.',
        ],
        ['ranges', 'By ranges, resolved at each install.', 'Fixes arrive alone, and so do breaks.'],
        ['latest', 'The newest of everything today.', 'Fresh, and may differ from the plan.'],
        ['vendored', 'Copied into the repository.', 'Works offline, and is bulky.'],
      ],
    },
  ],
  [
    {
      key: 'length',
      title: 'Length',
      when: docs,
      ask: 'How much does it cover?',
      stated: {
        spec: drafted(/ /),
        most: 5,
        add: 'Detail that its readers can look up elsewhere is pointed to, not copied.',
      },
      options: [
        [
          'needed',
          'What the draft lists and no more; detail that its readers can look up elsewhere is pointed to, not copied.',
          'Short enough to be kept true.',
        ],
        ['complete', 'Everything, in one place.', 'Nothing to hunt for, and it goes stale.'],
        ['screen', 'One screen.', 'Always read, and leaves gaps.'],
        ['design', 'What the draft lists, and the design with its reasons.', 'Helps maintainers, and slows newcomers.'],
      ],
    },
    {
      key: 'checks',
      title: 'Checks that must pass',
      when: (subject) => subject.commands.some(({ purpose }) => purpose === 'lint') && checksOf(subject).length > 0,
      ask: 'Which of the project’s checks must pass once "{title}" is done?',
      stated: {
        also: checksOf,
        lead: 'These pass, for as much of the project as exists:',
        add: 'No rule is switched off or file left out to get there.',
      },
      options: [
        ['all', 'Every check that the project declares.', 'Later features start from green.'],
        ['changed', 'Those checks, on the files that it changes.', 'Quick, and old faults stay.'],
        ['baseline', 'Those checks, with today’s faults recorded as allowed.', 'Stops new faults only.'],
        ['warn', 'They run, and only warn for now.', 'Never blocks, and warnings pile up.'],
      ],
    },
    {
      ...names(topic.performance),
      key: 'performance.chore',
      ask: 'How much time may it add to a build or test run?',
      options: [
        [
          'minutes',
          'Routine checks stay within {budget?any time that the project sets, or else }ten minutes, with no fixed sleeps.',
          'People still wait for the result.',
        ],
        ['minute', 'Under one minute.', 'Needs caching and care.'],
        ['nightly', 'Any amount, in a nightly run.', 'Thorough, and faults show a day late.'],
        ['none', 'No budget at this stage.', 'It tends to creep.'],
      ],
    },
  ],
  [
    {
      key: 'secrets',
      premises: only(not(isForUsers), secrets),
      title: 'Secrets and access',
      label: 'Access control',
      weight: 60,
      ask: 'How are any credentials that it involves handled?',
      stated: {
        label: /secrets?|credentials?/i,
        holds: (_, subject) => !isForUsers(subject),
        asked: /^(?:where (?:do|are|should) )?(?:the )?secrets\b|^how are secrets\b/i,
        needs: /environment|\benv\b|commit|repositor|manager|vault|\bCI\b|secret store|encrypted|keychain|\bgit\b/i,
        body: /^(?:secrets|credentials|keys)\b|\b(?:secrets?|credentials)\b[^.;]{0,30}\b(?:comes? from|lives? in|(?:is|are) (?:kept|held|read|stored|injected|supplied|never committed))\b/i,
      },
      options: [
        [
          'outside',
          'No real secret is committed in readable form, printed or shipped to users; example files hold only names and placeholders.',
          'The repository is safe to share.',
        ],
        ['encrypted', 'They are committed, encrypted.', 'Versioned, with a key to guard.'],
        ['manager', 'They are fetched from a secrets manager.', 'Audited, and one more service.'],
        ['throwaway', 'Throwaway local credentials are committed.', 'Convenient, and may be reused by mistake.'],
      ],
    },
  ],
  [topic.touches],
];
