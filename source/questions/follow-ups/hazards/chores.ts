import { about, all, builds, chore, kind, networked, not, on, type Rule, titled } from '../../rule.js';

const isDocs = chore('docs');

const unavailableTool: Rule = {
  key: 'unavailable-tool',
  title: 'What cannot be run here',
  weight: 43,
  when: all(kind('chore'), not(isDocs)),
  risk: 'A step that needs an account or a device is reported as done without having run.',
  ask: 'What if a step needs an account, a device or a service that the worker lacks?',
  options: [
    [
      'report',
      'The rest is finished, and that step is reported as not run, with what a person must do; no result or credential is made up.',
      'The report can be trusted.',
    ],
    ['emulate', 'An emulator stands in.', 'Covers most, and not all.'],
    ['stop', 'The feature waits for it.', 'Complete or nothing.'],
    ['ci', 'It is left to CI.', 'No local set-up, and late feedback.'],
  ],
};

/** Set-up, CI, tests and documents. */
export const choreHazards: readonly Rule[] = [
  {
    key: 'ci-gate',
    title: 'What CI enforces',
    weight: 68,
    when: all(kind('chore'), titled(/\bci\b|continuous|workflow/i)),
    risk: 'The pipeline is green because it ran no tests, or skipped those that need a secret.',
    ask: 'What makes a green run mean something?',
    options: [
      [
        'strict',
        'It runs from a clean install, on the triggers that the project names or else on every proposed change and on the main branch; a skipped step shows as skipped, and its token has the least rights.',
        'Green can be trusted.',
      ],
      ['changed', 'It runs only what the change affects.', 'Fast, and may miss a link.'],
      ['matrix', 'It runs on every supported platform and version.', 'Broad, and slow.'],
      ['main', 'It runs after merging only.', 'Cheap, and faults land first.'],
    ],
  },
  {
    key: 'missing-setting',
    title: 'A missing setting',
    weight: 64,
    when: all(
      about(/\benv(?:ironment)?[ -]var\w*|\.env\b|\bconfig\w* (?:files?|load\w*|module)|\bsettings (?:module|from)/i),
      not(isDocs),
      not(kind('ui')),
    ),
    risk: 'A missing setting shows up much later as a puzzling failure, or falls back to something unsafe.',
    ask: 'What happens when a required setting is missing or malformed?',
    options: [
      [
        'start',
        'It fails at start-up, or at first use where the spec or the stack puts the check there, and names the setting without printing a secret; no secret has a default.',
        'The cause is obvious.',
      ],
      ['defaults', 'Development defaults apply outside production.', 'Quick to start, and may mask a gap.'],
      ['disable', 'The part that needs it switches off, with a warning.', 'The rest runs.'],
      ['prompt', 'A set-up script asks for it.', 'Friendly, and not for servers.'],
    ],
  },
  {
    key: 'release',
    title: 'What is shipped',
    weight: 70,
    when: all(
      chore('setup'),
      titled(/release|deploy|publish|packag|store|docker|image|build verif/i),
      about(/\b(?:artifacts?|binar\w+|images?|packages?|builds?|bundles?|wheels?|installers?|stores?|deploy\w*)\b/i),
    ),
    risk: 'What is shipped differs from what was tested, or is published by accident.',
    ask: 'How is the shipped artifact checked?',
    options: [
      [
        'artifact',
        'The built artifact itself is installed and tried in a clean place; beyond what the spec asks to be automatic, nothing is published or deployed without a person’s go-ahead.',
        'Users get what was tried.',
      ],
      ['staged', 'It goes to a test audience first.', 'Real feedback, and slower.'],
      ['automatic', 'Every green build of the main branch ships.', 'Fast, and needs strong tests.'],
      ['builds', 'That it builds is enough.', 'Quick, and packaging faults slip by.'],
    ],
  },
  {
    key: 'backup',
    title: 'A backup that can be restored',
    weight: 84,
    when: all(kind('chore', 'job'), titled(/\bback-?ups?\b/i), networked, not(isDocs)),
    risk: 'The backup lacks the files, sits on the same machine, or has never been restored.',
    ask: 'What does a backup hold, and how is it known to work?',
    options: [
      [
        'restored',
        'A consistent copy of the data, and of stored files unless the draft leaves them out, kept privately away from the machine, with several generations; a failure is reported, and one restore is tried on an empty machine.',
        'It is there on the bad day.',
      ],
      ['continuous', 'A continuous log, to restore to any minute.', 'Loses least, and is more to run.'],
      ['host', "The host's own snapshots.", 'No work, and lost with the account.'],
      ['dump', 'A database dump on the same machine.', 'Simple, and dies with the disk.'],
    ],
  },
  {
    key: 'flaky-tests',
    title: 'Tests that fail at random',
    weight: 60,
    when: all(chore('tests'), not(titled(/fuzz|bench|\bload\b|speed/i))),
    risk: 'A test that depends on timing or order fails at random, and is then ignored.',
    ask: 'How do the tests stay repeatable?',
    options: [
      [
        'conditions',
        'They wait for conditions, never for a time, fix the clock, fix or report any seed, and pass in any order with no retries.',
        'Red means broken.',
      ],
      ['retry', 'A failed test is retried once.', 'Fewer false alarms, and real races hide.'],
      ['serial', 'They run one at a time.', 'Stable, and slow.'],
      ['quarantine', 'Unstable ones are set aside.', 'Keeps the run green, and coverage shrinks.'],
    ],
  },
  {
    key: 'stays-true',
    title: 'After today',
    weight: 54,
    when: chore('audit'),
    risk: 'The next feature brings back what this one removed.',
    ask: 'What keeps the result of "{title}" true later?',
    options: [
      [
        'check',
        'Whatever a tool of the project can check stays in its test suite or, if it is slow, behind a command of its own, and what cannot be automated is listed.',
        'A relapse turns the suite red.',
      ],
      ['rule', 'A written rule for later features.', 'Cheap, and relies on reading.'],
      ['repeat', 'The same review before each release.', 'Thorough, and repeated work.'],
      ['nothing', 'Nothing.', 'True only today.'],
    ],
  },
  {
    key: 'docs-drift',
    title: 'Keeping it true',
    weight: 52,
    when: isDocs,
    risk: 'A list copied by hand misses an entry, and goes stale with the next change.',
    ask: 'How are lists in it, such as settings or commands, known to be complete?',
    options: [
      [
        'compared',
        'Each is compared with a search of the code in both directions, and the handoff shows that search.',
        'Nothing missing, and nothing invented.',
      ],
      ['generated', 'They are generated from the code.', 'Always current, and needs a script.'],
      ['linked', 'It links to the file that defines them.', 'No copy, and less explanation.'],
      ['memory', 'They come from the plan.', 'Quick, and may be out of date.'],
    ],
  },
  {
    key: 'docs-promise',
    title: 'What readers may rely on',
    weight: 47,
    when: all(isDocs, on('library')),
    risk: 'An example that reaches inside turns a private detail into a promise.',
    ask: 'Which parts of the library may "{title}" show?',
    options: [
      [
        'exported',
        'Only what the package exports, imported as a user would; anything that may still change is marked as such.',
        'What readers copy keeps working.',
      ],
      ['common', 'Only the few calls that most users need.', 'Short, and the rest goes unexplained.'],
      [
        'internals',
        'The exports, and the internals in a part of their own.',
        'Helps contributors, and gets relied on.',
      ],
      ['generated', 'Whatever a generator finds in the source.', 'No upkeep, and no selection.'],
    ],
  },
  {
    key: 'docs-danger',
    title: 'Steps that can do harm',
    weight: 47,
    when: all(isDocs, not(on('library'))),
    risk: 'A reader pastes a destructive command against real data.',
    ask: 'How are steps that delete or change real data presented?',
    options: [
      [
        'warned',
        'With what they destroy said before the command, and examples that point at placeholders or disposable data.',
        'Pasting blindly is harmless.',
      ],
      ['apart', 'In a section of their own.', 'Hard to hit by accident.'],
      ['script', 'Only through a script that asks first.', 'Safest, and needs the script.'],
      ['omit', 'They are left out.', 'Short, and people improvise.'],
    ],
  },
  {
    key: 'docs-existing',
    title: 'Text that is already there',
    weight: 42,
    when: isDocs,
    risk: 'Two documents describe one thing differently.',
    ask: 'What happens to existing text on the same subject?',
    options: [
      [
        'merge',
        'What is still true is kept, generated boilerplate is removed, and each fact ends up in one place.',
        'No contradictions.',
      ],
      ['replace', 'It is replaced whole.', 'Clean, and may lose knowledge.'],
      ['append', 'It stays, and the new text follows.', 'Nothing is lost, and they may disagree.'],
      ['archive', 'It moves to an archive folder.', 'Kept, and still found by search.'],
    ],
  },
  {
    key: 'docs-platforms',
    title: 'Platforms covered',
    weight: 34,
    when: isDocs,
    risk: 'The steps work only on the author’s machine.',
    ask: 'For which systems are the steps written?',
    options: [
      [
        'stated',
        'For the systems or devices that its readers use, with a tool’s version only where a step depends on it; the handoff says which were really tried.',
        'Readers know what to expect.',
      ],
      ['each', 'Separately for Linux, macOS and Windows.', 'Complete, and three to keep.'],
      ['container', 'For a container only.', 'Uniform, and needs an engine.'],
      ['one', 'For one system.', 'Short, and others must adapt.'],
    ],
  },
  {
    key: 'strictness',
    title: 'Warnings',
    weight: 45,
    when: chore('setup'),
    risk: 'Warnings that are tolerated at the start are never cleared.',
    ask: 'How are warnings from the tools treated?',
    options: [
      [
        'clean',
        "The project's checks pass with no new warning; an exception is made for one line, with its reason.",
        'The next worker starts clean.',
      ],
      ['errors', 'Every warning fails the build.', 'Strict, and upgrades can block work.'],
      ['baseline', 'Existing ones are recorded, and new ones fail.', 'Suits old code.'],
      ['advisory', 'They are advice.', 'Never blocks, and they pile up.'],
    ],
  },
  {
    key: 'existing-files',
    title: 'Files that are already there',
    weight: 50,
    when: chore('setup'),
    risk: 'A generator overwrites files that are already in the repository.',
    ask: 'What if a tool wants to write over an existing file?',
    options: [
      [
        'merge',
        'A file that people maintain is kept and merged by hand, and a generated one is made again; build output and local secrets are ignored by version control.',
        'Nothing is lost or leaked.',
      ],
      ['aside', 'It generates elsewhere, and what is needed is copied in.', 'Safe, and more steps.'],
      ['subfolder', 'It gets a folder of its own.', 'No clash, and deeper paths.'],
      ['overwrite', 'The tool wins.', 'Quick, and history is the only backup.'],
    ],
  },
  unavailableTool,
  // With the last of the general questions, this leaves no feature short of five follow-ups.
  { ...unavailableTool, key: 'unavailable-tool.any', weight: 10, when: builds },
];
