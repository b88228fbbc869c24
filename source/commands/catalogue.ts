import type { Call } from './call.js';

export interface Command {
  /** The words that name it, then its arguments. */
  readonly usage: string;
  readonly summary: string;
  /** Each flag as it is shown, such as `--title <text>`, with what it does. `…` after the value lets it repeat. */
  readonly flags?: Readonly<Record<string, string>>;
  readonly example: string;
  readonly run: (call: Call) => Promise<unknown>;
}

export const commonFlags = {
  '--workspace <dir>': 'The folder that holds missions/',
  '--mission <id>': 'A mission other than the current one',
  '--json': 'Print the result as JSON',
  '--help': 'Show help and an example',
};

const screenFlags = {
  '--plain': 'Print questions as text and read one reply a line',
  '--ascii': 'Draw with ASCII only',
};
const yes = { '--yes': 'Answer yes to the confirmation' };
const wish = {
  '--evidence-type <type>': 'How the person wants to see it proved',
  '--evidence-shape <text>': 'What that proof should show',
};
const reason = { '--reason <text>': 'Why' };

/** Each command's code is loaded only when it is run. */
const from =
  <Name extends string>(load: () => Promise<Record<Name, (call: Call) => unknown>>, name: Name) =>
  async (call: Call) =>
    (await load())[name](call);

// Each entry point splits the bundle further, and the wizard pays for every piece, so most commands share one.
const wizard = () => import('./wizard.js');
const answering = () => import('./answering.js');
const managing = () => import('./managing.js');
const brief = async () => (await managing()).brief;
const briefs = async () => (await managing()).briefs;
const criteria = async () => (await managing()).criteria;
const decisions = async () => (await managing()).decisions;
const tasks = async () => (await managing()).tasks;
const gates = async () => (await managing()).gates;
const evidence = async () => (await managing()).evidence;
const plan = async () => (await managing()).plan;
const changes = async () => (await managing()).changes;

export const mainCommand: Command = {
  usage: '[<feature-or-file>]',
  summary: 'Clarify the next feature, a named one, or a loose spec',
  flags: { ...screenFlags, '--version': 'Print the version' },
  example: 'F012',
  run: from(wizard, 'clarify'),
};

export const commands: readonly Command[] = [
  {
    usage: 'demo',
    summary: 'Try the wizard on a scratch copy of an example',
    flags: { ...screenFlags, '--fresh': 'Start the example again' },
    example: 'demo',
    run: from(wizard, 'demo'),
  },
  {
    usage: 'status',
    summary: 'Show progress, what deserves a look and what to do next',
    flags: { '--all': 'List every feature that deserves a look' },
    example: 'status --json',
    run: from(() => import('./status.js'), 'status'),
  },
  {
    usage: 'decide',
    summary: "Answer the mission's most valuable questions once",
    flags: screenFlags,
    example: 'decide',
    run: from(answering, 'decide'),
  },
  {
    usage: 'questions [<feature-or-file>]',
    summary: 'Print the open round, writing nothing',
    flags: {
      '--all': 'Every unfinished feature',
      '--preview': 'All 20, as they would stand after accept',
      '--ascii': 'Print ASCII only',
    },
    example: 'questions F012 --preview',
    run: from(answering, 'questions'),
  },
  {
    usage: 'answer <feature-or-file> <reply>',
    summary: 'Send one reply without a terminal',
    example: 'answer F012 "1: a, 2: c, 3: *"',
    run: from(answering, 'answer'),
  },
  {
    usage: 'revise <feature-or-file> [<reply>]',
    summary: "Change a finished feature's answers",
    flags: { ...screenFlags, '--yes': "Replace another tool's clarification, keeping a copy" },
    example: 'revise F012 "9: b"',
    run: from(answering, 'revise'),
  },
  {
    usage: 'undo [<file>]',
    summary: 'Take back the last finished feature or bulk accept',
    example: 'undo',
    run: from(answering, 'undo'),
  },
  {
    usage: 'tailor [<file>]',
    summary: 'Take sharper questions from your own agent; - reads the input',
    flags: { '--schema': 'Print the JSON Schema of the file' },
    example: 'tailor questions.json',
    run: from(answering, 'tailorCommand'),
  },
  {
    usage: 'init',
    summary: 'Install /clarify-features for Claude Code, and print a paragraph for AGENTS.md',
    flags: { '--yes': 'Replace a file that differs' },
    example: 'init',
    run: from(answering, 'init'),
  },
  {
    usage: 'brief new',
    summary: 'Start a mission from an idea',
    flags: {
      '--headless': 'Ask nothing; take everything from the flags',
      '--title <text>': 'Its name, from which the id is made',
      '--surface-type <type>': 'ui, api, job or cli',
      '--objective <text>': 'The problem that it solves',
      '--context <text>': 'The constraints that matter',
      '--approach <text>': 'The strategy',
      '--out-of-scope <text>': 'What it leaves out',
      '--description <text>': 'Text that stands under the title',
      '--ac <text>…': 'A criterion; repeat it for more',
      '--stack <text>': 'What it is built with, separated by ";"',
      '--roles <list>': 'Who uses it',
      '--test-command <command>': 'What runs its tests',
      '--status <status>': 'draft (the default) or open',
      '--use': 'Make it the current mission even if there is one',
      '--fresh': 'Discard an unfinished brief first',
      ...screenFlags,
    },
    example: 'brief new --headless --title "Loan reminders" --surface-type job --objective "Fewer late returns."',
    run: from(managing, 'briefNew'),
  },
  {
    usage: 'brief use <slug>',
    summary: 'Make a mission the current one',
    example: 'brief use loan-reminders',
    run: from(briefs, 'use'),
  },
  { usage: 'brief show [<slug>]', summary: 'Print a brief', example: 'brief show', run: from(brief, 'show') },
  {
    usage: 'brief edit [<slug>]',
    summary: 'Change one field, or open the description in $EDITOR',
    flags: {
      '--headless': 'Open no editor',
      '--field <name>':
        'title, surface_type, description, objective, context, approach, out_of_scope, risks or rollback',
      '--content <text>': 'Its new text',
    },
    example: 'brief edit --headless --field objective --content "Fewer late returns."',
    run: from(brief, 'editBrief'),
  },
  {
    usage: 'brief list',
    summary: 'List the missions',
    flags: { '--status <status>': 'Only those with this status', '--format <format>': 'table, json or count' },
    example: 'brief list --status open',
    run: from(briefs, 'list'),
  },
  {
    usage: 'brief search <query>…',
    summary: 'Search all missions, best match first',
    example: 'brief search late returns',
    run: from(briefs, 'search'),
  },
  {
    usage: 'brief set-status [<slug>] <status>',
    summary: 'draft, open, in-progress, closed, then archived or open',
    example: 'brief set-status open',
    run: from(brief, 'setStatus'),
  },
  {
    usage: 'brief verify [<slug>]',
    summary: 'Report what does not hold together',
    flags: { '--strict': 'Exit 1 when there are findings' },
    example: 'brief verify --json',
    run: from(() => import('./verify.js'), 'verifyCommand'),
  },
  {
    usage: 'brief delete [<slug>]',
    summary: 'Delete a mission for good',
    flags: yes,
    example: 'brief delete loan-reminders --yes',
    run: from(briefs, 'remove'),
  },
  {
    usage: 'brief ac add [<slug>]',
    summary: 'Add a criterion',
    flags: {
      '--description <text>': 'What can be observed',
      '--id <id>': 'Its id; the next free one by default',
      ...wish,
    },
    example: 'brief ac add --description "A borrower is reminded the day before."',
    run: from(criteria, 'add'),
  },
  {
    usage: 'brief ac edit [<slug>]',
    summary: 'Reword a criterion',
    flags: { '--id <id>': 'Which one', '--description <text>': 'Its new wording', ...wish },
    example: 'brief ac edit --id AS-001 --description "A borrower is reminded at 09:00."',
    run: from(criteria, 'reword'),
  },
  {
    usage: 'brief ac remove [<slug>]',
    summary: 'Remove a criterion, unless the plan is approved',
    flags: { '--id <id>': 'Which one' },
    example: 'brief ac remove --id AS-003',
    run: from(criteria, 'remove'),
  },
  {
    usage: 'brief decision add [<slug>]',
    summary: 'Record a standing decision',
    flags: {
      '--text <text>': 'The decision; a lead such as "Errors: …" ties it to that topic',
      '--rationale <text>': 'Why',
      '--supersedes <id>': 'The decision that it replaces',
      '--scope <scope>': 'all, a kind, a milestone or feature ids',
    },
    example: 'brief decision add --text "Time zone: Europe/Lisbon for all dates." --rationale "One branch."',
    run: from(decisions, 'add'),
  },
  {
    usage: 'brief decision list [<slug>]',
    summary: 'List current and replaced decisions',
    example: 'brief decision list',
    run: from(decisions, 'list'),
  },
  {
    usage: 'brief milestone add [<slug>]',
    summary: 'Add a milestone',
    flags: { '--title <text>': 'Its name', '--name <text>': 'The same as --title' },
    example: 'brief milestone add --title Reminders',
    run: from(tasks, 'addMilestone'),
  },
  {
    usage: 'task add [<slug>]',
    summary: 'Add one task, or a markdown list of them',
    flags: {
      '--title <text>': 'Its name',
      '--covers <ids>…': 'The criteria that it covers',
      '--scope <text>…': 'A line of its draft; repeat it for more',
      '--milestone <id>': 'The last one by default',
      '--depends-on <ids>…': 'The tasks that come first',
      '--from <file>': 'A list of tasks; - reads the input',
    },
    example: 'task add --title "Nightly reminder job" --covers AS-001,AS-002',
    run: from(tasks, 'add'),
  },
  {
    usage: 'task cover [<slug>] <task>',
    summary: 'Make a task cover more criteria',
    flags: { '--covers <ids>…': 'The criteria' },
    example: 'task cover F001 --covers AS-003',
    run: from(tasks, 'cover'),
  },
  {
    usage: 'task set-status [<slug>] <task> <status>',
    summary: 'pending, in-progress, done, skipped or deferred',
    example: 'task set-status F001 done',
    run: from(tasks, 'setStatus'),
  },
  {
    usage: 'task score [<id-or-file>]',
    summary: 'Score a spec or a brief out of 100',
    flags: { '--brief <file>': 'The file to score' },
    example: 'task score F012',
    run: from(() => import('./score.js'), 'score'),
  },
  {
    usage: 'task follow-up [<parent>]',
    summary: "Make features from a report's recommended fixes",
    flags: {
      '--from <file>': 'A scrutiny report or a handoff',
      '--item <number>': 'Only this fix',
      '--dry-run': 'List the fixes and change nothing',
    },
    example: 'task follow-up --from milestones/M2-scrutiny.md',
    run: from(managing, 'followUp'),
  },
  {
    usage: 'task gate add [<slug>] <task>',
    summary: 'Add a gate',
    flags: {
      '--type <type>': 'command, code, semantic or self_review',
      '--command <command>': 'What to run',
      '--text <text>': 'What is checked',
    },
    example: 'task gate add F001 --type command --command "npm test"',
    run: from(gates, 'add'),
  },
  {
    usage: 'task gate list [<slug>] [<task>]',
    summary: 'List gates and their verdicts',
    example: 'task gate list F001',
    run: from(gates, 'list'),
  },
  {
    usage: 'task gate run [<slug>] <task>',
    summary: "Run a task's commands and record the verdicts",
    flags: {
      '--gate <id>': 'Only this gate',
      '--timeout <seconds>': 'The limit for each command; 600 by default',
      '--dry-run': 'Show the commands and run nothing',
    },
    example: 'task gate run F001',
    run: from(gates, 'run'),
  },
  {
    usage: 'task gate verdict [<slug>] [<task>] [<gate>] [<verdict>]',
    summary: 'Record pass or fail for a gate',
    flags: {
      '--gate <id>': 'The gate, as a flag',
      '--verdict <verdict>': 'pass or fail, as a flag',
      '--note <text>': 'What was seen',
    },
    example: 'task gate verdict F001-D3 pass --note "Followed the script."',
    run: from(gates, 'verdict'),
  },
  {
    usage: 'evidence add [<slug>]',
    summary: 'Record evidence for a criterion',
    flags: {
      '--ac <id>': 'The criterion',
      '--type <type>': 'text, file, command_output, url or screenshot',
      '--text <text>': 'The text or output; - reads the input',
      '--file <file>': 'A file, which is copied into the mission',
      '--url <url>': 'The address',
      '--negative': 'It refutes the criterion',
      '--gate <id>': 'The gate that produced it',
    },
    example: 'evidence add --ac AS-001 --type command_output --gate F001-C1',
    run: from(evidence, 'add'),
  },
  {
    usage: 'evidence list [<slug>]',
    summary: 'List evidence',
    flags: { '--ac <id>': 'Only for this criterion' },
    example: 'evidence list --ac AS-001',
    run: from(evidence, 'list'),
  },
  {
    usage: 'plan set-status [<slug>] <status>',
    summary: 'draft, active (approved) or closed',
    example: 'plan set-status active',
    run: from(plan, 'setStatus'),
  },
  {
    usage: 'plan pause [<slug>]',
    summary: 'Stop dispatch without changing the plan',
    flags: reason,
    example: 'plan pause --reason "Waiting for the vendor."',
    run: from(plan, 'pause'),
  },
  { usage: 'plan resume [<slug>]', summary: 'Dispatch again', example: 'plan resume', run: from(plan, 'resume') },
  {
    usage: 'plan restore-tags [<slug>]',
    summary: 'Tag clarified features whose entry has lost its tag',
    example: 'plan restore-tags',
    run: from(plan, 'restoreTags'),
  },
  {
    usage: 'plan change request [<slug>]',
    summary: 'Ask for a change to an approved plan',
    flags: reason,
    example: 'plan change request --reason "Reminders also go by text."',
    run: from(changes, 'request'),
  },
  {
    usage: 'plan change propose [<slug>] [<change>]',
    summary: 'Say which tasks a change touches',
    flags: { '--tasks <ids>…': 'The tasks', '--id <id>': 'The change, as a flag', ...reason },
    example: 'plan change propose PC-1 --tasks F002 --reason "It sends them."',
    run: from(changes, 'propose'),
  },
  {
    usage: 'plan change list [<slug>]',
    summary: 'List plan changes',
    example: 'plan change list',
    run: from(changes, 'list'),
  },
  {
    usage: 'plan change approve [<slug>] [<change>]',
    summary: 'Approve a change, making its tasks stale',
    flags: { '--id <id>': 'The change, as a flag' },
    example: 'plan change approve PC-1',
    run: from(changes, 'approve'),
  },
];

export const nameOf = ({ usage }: Command) => usage.replace(/\s?[[<].*/, '');
