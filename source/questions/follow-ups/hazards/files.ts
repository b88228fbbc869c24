import { importsRows, keepsUploads, takesUploads } from '../../activities.js';
import {
  about,
  all,
  any,
  builds,
  does,
  has,
  inTool,
  kind,
  leavesOpen,
  may,
  not,
  on,
  type Rule,
  requires,
  says,
  titled,
  writes,
} from '../../rule.js';

const isLocal = on('cli', 'library');

const onlyPrints = all(
  kind('endpoint'),
  about(/\b(?:prints?|shows?|lists?)\b/i),
  not(writes),
  not(about(/\b(?:(?:re|over)?writ|sav|stor|delet|remov|replac|creat|fix|cach)(?:e|es|ed|ing|ten)?\b|--out/i)),
);

export const fileHazards: readonly Rule[] = [
  {
    key: 'upload-path',
    title: 'Where the upload goes',
    weight: 80,
    when: all(takesUploads, not(importsRows)),
    risk: 'A request cap below the stated limit refuses good files, and a name or type that the client supplies is trusted.',
    ask: 'What must hold on the way from the user to storage?',
    options: [
      [
        'checked',
        'Every cap on the way, such as a body size where the bytes pass through the server, allows the stated limit, which is tested with a file of that size. The stored name is ours, and storage is private{publicFiles? unless the spec says otherwise}.',
        'The advertised limit is the real one.',
      ],
      [
        'direct',
        'The client sends straight to storage with a signed grant.',
        'No request cap, and checks come afterwards.',
      ],
      ['scanned', 'Files wait in quarantine for a malware scan.', 'Safer, and needs a scanner.'],
      ['chunks', 'Files go in resumable chunks.', 'Survives bad networks, and is more to build.'],
    ],
  },
  {
    key: 'file-access',
    title: 'Who can fetch a file',
    weight: 82,
    when: all(keepsUploads, not(titled(/avatar|logo/i))),
    risk: 'A stored file is open to anyone who has its address, or runs as a page when it is opened.',
    ask: 'Who can fetch a file once it is stored?',
    options: [
      [
        'parent',
        'Those whom the spec allows; where it is silent, only those who may see the record that it belongs to. That is checked before each download or short-lived link. It is served so that it can never run as a page of ours.',
        'A file is as private as its record.',
      ],
      ['narrower', 'Only its uploader and the {staff} role.', 'Tight, and others must ask.'],
      ['signed-in', 'Any signed-in user.', 'Simple, and right only for shared files.'],
      ['address', 'Anyone with its unguessable address.', 'Easy to cache, and cannot be revoked.'],
    ],
  },
  {
    key: 'photo-metadata',
    title: 'Hidden data in photos',
    weight: 81,
    when: all(
      does('photo', about(/\b(?:photos?|avatars?)\b/i)),
      any(takesUploads, all(titled(/photo/i), writes, kind('endpoint', 'ui'))),
    ),
    stated: {
      spec: /\bexif\b|\b(?:strip|remov)\w*\b[^.;]{0,20}\b(?:location|metadata)\b|\b(?:location|metadata|gps)\b[^.;]{0,20}\b(?:stripped|removed)\b|\b(?:no|without) (?:its |their )?(?:location|gps|metadata)\b/i,
    },
    risk: 'A photo carries the place where it was taken to everyone who can see it.',
    ask: 'What happens to the location and device data inside a photo?',
    options: [
      [
        'strip',
        'It is removed from any copy that others can fetch, with the orientation applied first; it is kept for those entitled to it only where the spec calls for that data.',
        'No home address leaks.',
      ],
      [
        'original',
        'The original stays private, and others get a clean copy.',
        'Keeps everything, at twice the storage.',
      ],
      ['ask', 'The user chooses each time.', 'Flexible, and one more question.'],
      ['keep', 'It is kept.', 'Right only where the place is the point.'],
    ],
  },
  {
    key: 'unprocessed-file',
    title: 'A file that is not ready',
    weight: 81,
    when: all(
      about(/\b(?:(?:virus|malware)[ -]scan\w*|transcod\w+|thumbnails? (?:is|are) (?:made|generated))/i),
      kind('endpoint', 'job'),
    ),
    risk: 'A file is served before it has been processed, or waits for ever when processing fails.',
    ask: 'What is the state of a file while it waits to be processed, or when that fails?',
    options: [
      [
        'pending',
        'It shows as pending, and what depends on the processing is not served. A failure or an outage never counts as a pass: the original is kept, the uploader sees it, and it can be run again.',
        'Nothing unchecked gets out, and nothing is lost.',
      ],
      ['blocking', 'The upload waits for the result.', 'No extra state, and slow uploads.'],
      ['usable', 'It is usable at once, and withdrawn on a bad result.', 'Fast, and exposed meanwhile.'],
      ['discard', 'It is discarded on any failure.', 'Simple, and people must upload again.'],
    ],
  },
  {
    key: 'path-escape',
    title: 'Paths from data',
    weight: 86,
    when: all(
      titled(/\b(?:restor\w+|extract (?:an? |the )?archives?|archive extraction|unpack\w*|unzip|untar)\b/i),
      about(/\b(?:archives?|snapshots?|tar|zip|target (?:director|folder)\w*)\b|--target/i),
      any(isLocal, on('pipeline')),
      may('disk'),
      not(titled(/\bplan(?:ner|ning)?\b|\bpreview\b/i)),
      not(about(/\b(?:queues?|brokers?|topics?|messages)\b/i)),
      not(has('remote')),
      any(not(about(/\bdatabases?\b/i)), about(/\b(?:files|folders?|director(?:y|ies)|paths?)\b/i)),
    ),
    risk: 'A stored path with ".." or a symbolic link writes outside the target.',
    ask: 'What keeps written files inside the target folder?',
    options: [
      [
        'resolve',
        'Each path is resolved and refused if it leaves the target; nothing is written through a symbolic link, and a test tries both.',
        'Hostile data cannot reach other files.',
      ],
      ['strip', 'Leading slashes and ".." are stripped.', 'Never fails, and links still escape.'],
      ['no-links', 'Links are skipped altogether.', 'Simple, and the result is incomplete.'],
      ['trust', 'The data is trusted, since we wrote it.', 'Least code.'],
    ],
  },
  {
    key: 'interrupted-write',
    title: 'Interrupted half way',
    weight: 79,
    when: all(
      isLocal,
      does(
        'disk',
        about(
          /\b(?:writes?|rewrites?|saves?|stores?|deletes?|replaces?|creates?)\b[^.]{0,40}\b(?:files?|packs?|disk|config\w*|keys?|snapshots?|repository|director\w+)\b/i,
        ),
      ),
      builds,
      not(has('remote')),
      not(onlyPrints),
      not(requires(/^read-only\.?$/i)),
      // The command of a web product keeps its data in the database.
      inTool,
      not(kind('ui')),
    ),
    stated: {
      body: /\batomic(?:ally)?\b[^.;]{0,30}\b(?:writ|renam)|\btemp\w* (?:name|file)\b[^.;]{0,40}renam/i,
      holds: (_, { text }) => !/\b(?:sqlite|database|transaction)\b/i.test(text),
      add: 'New data is durable before anything points to it, and old data goes last.',
    },
    risk: 'A crash between two file operations leaves data that is cut short or points to nothing.',
    ask: 'What is on disk if "{title}" is killed half way?',
    options: [
      [
        'ordered',
        'Each item in its old state or its new. A whole file is written under a temporary name, and then put in its place.{appending? A file that grows stays readable up to its last complete entry.}{database? A database changes in a transaction.} New data is durable before anything points to it, and a rerun finishes any removal.',
        'A rerun simply finishes the job.',
      ],
      ['journal', 'A journal, which the next run replays.', 'Covers many files, and is more to build.'],
      ['backup', 'A backup copy, to restore by hand.', 'Simple, and needs the space.'],
      ['repair', 'Anything; a repair command mends it.', 'Fast, and risky.'],
    ],
  },
  {
    key: 'destructive-run',
    title: 'Deleting in bulk',
    weight: 85,
    when: all(
      does('purge', titled(/\b(?:prun\w+|purg\w+|clean-?up|garbage|gc|retention|wipe)\b/i)),
      kind('endpoint', 'job'),
      ({ chanceOf }) => chanceOf('purge') >= 0.5,
    ),
    risk: 'A wrong setting, or work that is still under way, makes it delete data that is needed.',
    ask: 'What keeps "{title}" from deleting too much?',
    options: [
      [
        'guarded',
        'It takes only what the spec names, checked again at the moment of deletion, never everything because a setting or an id is blank, and reports counts. Where a rule picks what goes, that can be listed beforehand.',
        'A mistake is seen before it is permanent.',
      ],
      ['two-phase', 'It marks first, and deletes on a later run.', 'Recoverable, and frees space late.'],
      ['cap', 'It stops above a set share of the data.', 'Bounds the damage, and may block a real clean-up.'],
      ['confirm', 'A person confirms each run.', 'Careful, and cannot be scheduled.'],
    ],
  },
  {
    key: 'overwrite',
    title: 'Existing files',
    weight: 69,
    when: all(
      // A generator is there to write its file again.
      not(titled(/^(?:re)?generate\b/i)),
      on('cli'),
      titled(/\b(?:init|export|generate|output)\b/i),
      kind('endpoint'),
      may('disk'),
      not(about(/\balready exists?|overwrit/i)),
      not(about(/\breplac|\bsync|\brenam|\batomic|--force/i)),
    ),
    risk: 'Writing over a file that is already there destroys it.',
    ask: 'What if the target of "{title}" already exists?',
    options: [
      [
        'refuse',
        'It refuses and names it; nothing is replaced unless the spec gives a way to ask for that.',
        'Nothing is lost by default.',
      ],
      ['skip', 'It skips it, and says so.', 'Safe, and the result may be mixed.'],
      ['backup', 'It renames the old one first.', 'Nothing is lost, and copies pile up.'],
      ['replace', 'It replaces it.', 'Convenient, and final.'],
    ],
  },
  {
    key: 'name-clash',
    title: 'Two files, one name',
    weight: 82,
    when: all(
      on('cli'),
      about(
        /\b(?:renam|mov|cop[iy]|sort|organi[sz])\w*\b[^.]{0,40}\b(?:files?|folders?|pdfs?|photos?)\b|\b(?:files?|pdfs?|photos?) (?:is|are) (?:renamed|moved)/i,
      ),
      kind('endpoint', 'job'),
      may('disk'),
      not(says(/\bread[ -]only\b|\b(?:changes|writes|moves) nothing\b/i)),
    ),
    stated: { spec: /\bsame name\b|\bname (?:clash|collision)/i },
    risk: 'A file is moved onto another of the same name, which is then gone.',
    ask: 'What if the new name is already taken?',
    options: [
      [
        'skip',
        'Nothing is overwritten unless the spec asks for that or cannot be met without it: that file stays as it is, and is reported.',
        'No file is ever lost.',
      ],
      ['suffix', 'A number is added to the name.', 'Always finishes, and makes look-alikes.'],
      ['stop', 'Nothing is moved until every name is free.', 'All or nothing, and one clash blocks all.'],
      ['replace', 'The existing file is replaced.', 'Convenient, and final.'],
    ],
  },
  {
    key: 'changing-source',
    title: 'A file that is still changing',
    weight: 77,
    when: all(
      not(leavesOpen(/\b(?:complete|finished|whole)\b/i)),
      does(
        'pickup',
        about(
          /\b(?:sftp|drop (?:folder|zone|files?)|new files|watch\w* (?:a|the) (?:folder|directory)|(?:folder|directory) watcher|walks? the|scans? (?:the )?(?:files|director\w+|tree|paths?))\b/i,
        ),
      ),
      any(kind('job', 'library'), on('cli')),
      ({ project }) => project.surface !== 'library',
      about(/\b(?:files?|folders?|director(?:y|ies)|sftp)\b/i),
    ),
    risk: 'A file that is read while it is being written is taken as complete.',
    ask: 'How does "{title}" know that a file is whole?',
    options: [
      [
        'stable',
        'By whatever sign the spec or the transport gives, or else by its size and time being the same before and after reading; one that changed meanwhile is read again or reported, never taken as whole.',
        'Half a file is never taken for a whole one.',
      ],
      ['marker', 'A marker or checksum file says so.', 'Certain, if the sender cooperates.'],
      ['age', 'It has been untouched for ten minutes.', 'Simple, and adds delay.'],
      ['assume', 'It is assumed.', 'Least code.'],
    ],
  },
  {
    key: 'hand-over',
    title: 'Handing records over',
    weight: 83,
    when: all(
      any(titled(/\b(?:exports?|csv|files?|feed|hand-?off)\b/i), about(/^csv\b|\bcsv (?:of|file)\b/im)),
      about(/\b(?:accounting|accountants?|finance|payroll|insurers?|bookkeep\w+|billing system|sftp)\b/i),
      kind('job'),
      not(titled(/import|ingest|pull|fetch|sensor|pars|\bfrom\b/i)),
      not(about(/\bread-only\b|\bpick up\b/i)),
      not(titled(/collect/i)),
      not(leavesOpen(/\blate\b|\bafter\b|\bcorrect/i)),
      not(does('pickup')),
      // What a person asks for by period can be asked for again.
      not(requires(/\bcan (?:export|download)\b/i)),
      any(not(on('pipeline')), about(/\b(?:sftp|send\w*|sent|deliver\w*|upload\w*|e-?mail\w*)\b/i)),
    ),
    risk: 'A failed or repeated run leaves records out of every file, or puts them in two.',
    ask: 'How does each record reach the other side exactly once?',
    options: [
      [
        'batch',
        'Each record can be traced to the batch that carried it; a late one is never dropped, and goes in the next unless the spec has that handled otherwise. A batch appears there only when complete; if it is not known whether one arrived, that is found out before it is sent again.',
        'No gap and no double, whatever fails.',
      ],
      ['period', 'Each run covers a fixed period.', 'Nothing to store, and late records are missed.'],
      ['mark', 'Records are marked after sending.', 'Simple, and a crash between sends them twice.'],
      ['full', 'Every run sends everything.', 'Self-healing, if the other side replaces.'],
    ],
  },
  {
    key: 'export-cells',
    title: 'Text in exported cells',
    weight: 70,
    when: all(
      does(
        'export',
        all(about(/\b(?:csv|spreadsheet|xlsx)\b/i), titled(/export|download|report|writer|\bcsv (?:of|file|for)\b/i)),
      ),
      not(titled(/import|pars|reader/i)),
      not(has('one-off')),
      ({ chanceOf }) => chanceOf('import') <= Math.max(0.5, chanceOf('export')),
      builds,
    ),
    stated: {
      spec: /\bneutrali[sz]|\b(?:as|like) an? formula\b|\bformula injection\b/i,
      add: 'It is written through a real writer for its format, with accents intact and every matching row up to any stated limit.',
    },
    risk: 'Commas and line breaks in a value break the file, and a leading "=" runs as a formula.',
    ask: 'How is text written into the export?',
    options: [
      [
        'quoted',
        'Through a real writer for its format, in a form that the reader’s program opens with accents intact, with every matching row up to any stated limit; where it is meant for a spreadsheet and not as an exact copy, free text that starts like a formula is neutralised.',
        'It opens whole and harmless.',
      ],
      ['raw', 'Quoted, and otherwise exactly as stored.', 'Right for machines only.'],
      ['xlsx', 'As a typed workbook.', 'No guessing by the reader, and one more library.'],
      ['no-text', 'Free text is left out.', 'Safest, and less useful.'],
    ],
  },
  {
    key: 'hostile-input',
    title: 'Input as people save it',
    weight: 72,
    when: all(
      titled(/\b(?:pars\w+|readers?|import\w*|ingest\w*|decod\w+|deseriali[sz]\w+|loader)\b/i),
      about(/\b(?:files?|csv|json|xml|toml|ya?ml)\b/i),
      builds,
      not(titled(/quer(?:y|ies)|search|expression/i)),
      may('parse', 'import'),
    ),
    risk: 'A byte-order mark, other line ends or a cut-off file gives wrong data without an error.',
    ask: 'What does "{title}" do with odd or broken input?',
    options: [
      [
        'strict',
        'In text that it interprets, a byte-order mark, CRLF and a missing final newline read the same as a clean file unless the spec gives them a meaning; what is broken or cut off is handled as the spec says, or else reported with its position, and never lost in silence.',
        'Right, or loudly wrong.',
      ],
      ['exact', 'Only the exact format is accepted.', 'Predictable, and refuses harmless variants.'],
      ['guess', 'It detects encoding and layout.', 'Accepts more, and can guess wrong.'],
      ['skip', 'What cannot be read is skipped.', 'Always finishes, and loses data.'],
    ],
  },
  {
    key: 'cryptography',
    title: 'Cryptography',
    weight: 85,
    when: all(
      titled(/\b(?:encrypt\w*|crypto\w*|key derivation|passphrase|(?:token|request|url|key|payload) signing)\b/i),
      builds,
    ),
    risk: 'A reused nonce, a weak derivation or unrecorded parameters make data readable to others or to nobody.',
    ask: 'How are keys and parameters handled?',
    options: [
      [
        'standard',
        "A vetted library's authenticated primitives at their current recommended strength, with a fresh random nonce or salt each time; parameters and a version are stored with the data, and keys never reach a log.",
        'Strength can rise without losing old data.',
      ],
      [
        'fixed',
        'A vetted library’s primitives, with their parameters fixed in the code.',
        'Simpler, and they can never change.',
      ],
      ['tuned', 'Parameters are tuned to each machine.', 'Strong, and a slower machine struggles.'],
      ['keystore', "The platform's key store does it.", 'No key handling, and not portable.'],
    ],
  },
  {
    key: 'stale-lock',
    title: 'A lock whose holder is gone',
    weight: 80,
    when: all(
      not(leavesOpen(/\block/i)),
      any(
        about(/\b(?:exclusive|shared|stale) locks?\b/i),
        does('lock', about(/\b(?:lock ?files?|flock|leases?)\b(?! or manifest)/i)),
      ),
      kind('endpoint', 'job', 'library'),
    ),
    risk: 'A dead holder blocks everyone, or a slow one carries on after losing its lock.',
    ask: 'What happens when the holder of a lock dies or stalls?',
    options: [
      [
        'lease',
        'A lock that the system frees with its process needs no more. Any other is renewed by its holder, others may take it only well after renewals stop, and the holder confirms that it still has it before each destructive step.',
        'No manual clean-up, and no two owners.',
      ],
      ['process', 'It is freed when the process is seen to be gone.', 'Instant, on one machine only.'],
      ['manual', 'A person removes it with a command.', 'Never wrong, and blocks unattended runs.'],
      ['timeout', 'It expires after a fixed time.', 'Simple, and a long run loses it.'],
    ],
  },
];
