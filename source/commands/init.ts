import { join } from 'node:path';
import { Failure } from '../failure.js';
import { confirmed, tell } from '../workspace/console.js';
import { readText } from '../workspace/disk.js';
import { writeInRoot } from '../workspace/folders.js';
import { rootOf } from '../workspace/locate.js';
import type { Call } from './call.js';

const commandPath = '.claude/commands/clarify-features.md';

const commandText = `---
description: Sharpen the clarification questions for this mission's features, and let the user answer them
argument-hint: [feature ids]
---

Help the user clarify $ARGUMENTS (every unfinished feature if none is named). You improve the questions; the user
makes the choices.

1. Run \`mission-tasks questions --all --preview --json\`, or name one feature in place of \`--all\`. Read each
   feature's draft, its assertions and the code that it touches.
2. Write the questions that rules could not ask: a domain case, a conflict with existing code, a value that nobody
   gave. Add at most five for a feature, and none where you have nothing sharper. \`mission-tasks tailor --schema\`
   prints the format.
   - Give four options that an engineer might really pick, each with its consequence. Put the safest first.
   - Recommend at most one. Cite a source only with a literal quote from that line; paths start from the mission's
     folder. Use \`"recommended": null\` where only the user can know.
   - Reuse the \`topic\` of a listed question to replace it. Give several features the same question word for word
     to have it asked once.
3. Run \`mission-tasks tailor <file>\`. If it is refused, mend what it names and run it again.
4. Ask the user to run \`mission-tasks decide\` and then \`mission-tasks\`. If they prefer to answer here, show them
   the questions and pass on their choices with \`mission-tasks answer F012 "1: a, 2: c"\`.

Never choose for the user. Send \`accept\` or \`accept and continue\` only when they say so, and do not edit
clarification files or plan tags yourself.
`;

const paragraph =
  'Features are clarified with `mission-tasks` before they are built. Read the open questions with `mission-tasks questions --all --preview --json`, and hand in sharper ones with `mission-tasks tailor <file>` (`--schema` prints the format). The choices belong to the user: pass on only what they chose, with `mission-tasks answer F012 "1: a, 2: c"`, and send `accept` only when they say so. Build from the whole spec in `features/`, and report any assumption that you overrule.';

export async function init(call: Call): Promise<void> {
  const root = rootOf(call.where);
  const existing = readText(join(root, commandPath), commandPath)?.replaceAll('\r\n', '\n');
  const differs = existing !== undefined && existing !== commandText;
  if (differs && !(await confirmed(`${commandPath} exists and differs. Replace it?`, call.has('yes')))) {
    throw new Failure(`${commandPath} exists and differs, so it was left as it is. Add --yes to replace it.`);
  }
  if (existing !== commandText) writeInRoot(root, commandPath, commandText);
  tell(
    `${existing === commandText ? 'Already installed' : 'Installed'}: ${commandPath}\nFor other agents, add this paragraph to AGENTS.md:\n`,
  );
  call.result({ file: commandPath, written: existing !== commandText, paragraph }, paragraph);
}
