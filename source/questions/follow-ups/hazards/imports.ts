import { importsRows } from '../../activities.js';
import { about, all, any, builds, kind, not, type Rule, requires, titled, writes } from '../../rule.js';

export const importHazards: readonly Rule[] = [
  {
    key: 'absent-rows',
    title: 'Records that the file leaves out',
    weight: 80,
    when: all(
      importsRows,
      about(
        /\bupdates? (?:the )?existing\b|\bmatch(?:es|ed|ing)? (?:on|by)\b|\bupserts?\b|\bnew\b[^.;]{0,25}\b(?:changed|updated)\b/i,
      ),
      builds,
    ),
    stated: {
      spec: /\b(?:missing|absent) from (?:the|an?) (?:\w+ )?(?:file|export|upload|extract|feed|list|sheet)|\b(?:not|no longer) in the (?:file|export|extract|feed)\b/i,
    },
    risk: 'A partial or wrong file removes everyone whom it does not list.',
    ask: 'What happens to existing records that are missing from the file?',
    options: [
      [
        'listed',
        'Unless the spec has a file or row replace what came before, they stay as they are; if the file is meant to hold them all, the result lists them.',
        'A wrong file cannot remove anything.',
      ],
      ['inactive', 'They are marked inactive.', 'Keeps in step, and a partial file switches people off.'],
      ['confirm', 'A preview asks about each.', 'Careful, and one more screen.'],
      ['delete', 'They are deleted.', 'An exact mirror, and final.'],
    ],
  },
  {
    key: 'short-file',
    title: 'A file that is cut short',
    weight: 87,
    when: all(
      requires(
        /\b(?:missing|absent|not) (?:from|in) the (?:file|export|upload|extract|feed)\b[^.;]{0,20}\b(?:ended|removed|deleted|deactivated|closed|archived|inactive)\b/i,
      ),
      builds,
    ),
    risk: 'An empty or partial file removes everything that it does not list.',
    ask: 'What keeps a bad file or feed from removing records that should stay?',
    options: [
      [
        'guarded',
        'Input that is empty, cut short or would remove more than a configured share changes nothing and is reported; a refused row does not count as missing.',
        'A broken export does no harm.',
      ],
      ['twice', 'A record goes only when two files in a row lack it.', 'Forgives one bad file, and is late.'],
      ['confirm', 'A person confirms the removals.', 'Careful, and cannot run alone.'],
      ['trust', 'Nothing: the file is trusted.', 'Least work.'],
    ],
  },
  {
    key: 'bulk',
    title: 'One bad row',
    weight: 72,
    when: all(
      titled(
        /\b(?:import\w*|bulk|batch[ -](?:add|creat|edit|updat|delet|upload|approv|assign|api|endpoint|action|operation)\w*|in (?:a batch|batches))\b/i,
      ),
      any(importsRows, not(titled(/\bimport/i))),
      kind('endpoint', 'ui'),
      writes,
    ),
    stated: {
      spec: /\b(?:invalid|bad|malformed|failing|rejected) (?:rows?|lines?|records?|items?)\b/i,
      chosen: /\bload the (?:good|sound|valid) rows\b|\breject the whole file\b/i,
    },
    risk: 'A half-applied batch cannot be safely sent again.',
    ask: 'What if one item of the batch is bad?',
    options: [
      [
        'whole',
        'Each fault is reported with its position and cause. Unless the project lets the good items through, all are checked first and any fault changes nothing.',
        'Fix and resend, with no duplicates.',
      ],
      ['skip', 'Good items are applied, and bad ones listed.', 'Progress, and a resend must skip the done.'],
      ['preview', 'A preview lets the user choose.', 'Most control, and one more screen.'],
      ['stop', 'It stops there, keeping the earlier ones.', 'Simple, and half done.'],
    ],
  },
];
