import { about, all, any, does, has, kind, not, requires, says, titled, writes } from './rule.js';

const uploading =
  /\bupload(?:s|ed|ing)?\b|\battach(?:es|ing)? (?:an? )?(?:\w+ )?(?:photo|image|file|video|document)|media attachments|\b(?:photos?|files|documents|images)\b[^.;]{0,40}\b(?:go to|through) [^.;]{0,20}pre-?signed/i;

/** It takes files itself, rather than mentioning an upload in passing. */
export const takesUploads = any(
  // Storage rules may come with the upload that they guard.
  all(kind('data'), requires(/^an? \w+ can (?:attach|upload)\b/i)),
  all(
    kind('endpoint', 'ui'),
    not(({ surface }) => surface === 'cli'),
    not(titled(/\bsync|offline|outbox/i)),
    does(
      'upload',
      ({ feature, lines }) =>
        lines.find(
          ({ affirmed, isNote, id }) =>
            !isNote &&
            uploading.test(affirmed) &&
            !/\b(?:that|which) (?:an? |the )?\w+ uploads\b/i.test(affirmed) &&
            (!id || /\bcan (?:\w+ (?:and|or) )?(?:upload|attach)|\b(?:or|and) uploads (?:an?|their)\b/i.test(affirmed)),
        ) ?? uploading.test(feature.title),
    ),
    writes,
  ),
);

/** It invites people to belong, rather than to one event or task. */
export const invitesMembers = all(
  titled(/\binvit(?:e|es|ing|ations?)\b/i),
  not(
    all(about(/\b(?:declin\w+|rsvp)\b/i), not(about(/\b(?:members?|membership|roles?|join\w*|teams?|workspaces?)\b/i))),
  ),
);

const importsOneDocument = all(
  titled(/\b(?:pdf|image|photo|document|url|link)s?\b/i),
  not(about(/\b(?:rows?|lines?|records|entries|transactions)\b/i)),
);

export const importsRows = does(
  'import',
  any(
    all(has('one-off'), about(/\b(?:csv|spreadsheet|workbook)\b/i)),
    all(titled(/\bimport/i), not(importsOneDocument)),
    all(titled(/\b(?:upload|load)\b/i), about(/\b(?:csv|spreadsheet|workbook)\b/i)),
  ),
);

/** An import reads its file and is done with it. */
export const keepsUploads = all(
  takesUploads,
  not(has('device')),
  not(about(/\b(?:import\w*|csv|spreadsheet|workbook)\b/i)),
  not(all(({ chanceOf }) => chanceOf('import') >= 0.5, about(/\b(?:rows?|lines?|columns)\b/i))),
);

export const needsNoConnection = any(
  about(
    /(?<!\b(?:drops?|as|marked|go(?:es)?|went|or|and) )\boffline\b|\b(?:aeroplane|airplane|flight) mode\b|when the (?:network|signal|connection) returns/i,
  ),
  requires(/\b(?:without|with no|no) (?:an? )?(?:connection|signal|network|coverage)\b/i),
);

/** It takes changes without a connection, and sends them later. */
export const worksOffline = all(
  does(
    'offline',
    all(
      any(needsNoConnection, about(/\boutbox\b[^.]{0,40}\bdevice/i)),
      any(
        all(kind('ui'), writes),
        about(/\b(?:sync\w*|queue[ds]?|outbox|sent (?:later|when|once)|uploads?|reach(?:es)? the server)\b/i),
      ),
    ),
  ),
  ({ project }) => project.surface === 'mobile' || project.surface === 'web',
  // A password that waited in a queue would be stored on the device.
  not(titled(/\b(?:sign(?:ing)?|log(?:ging)?)[ -]?in\b|\bPIN\b/i)),
  not(says(/\bread[ -]only\b|\bcan be (?:read|opened|seen|viewed)\b[^.;]{0,40}\b(?:offline|without|with no)\b/i)),
);
/** A product may have benchmarks of its own, such as wages by region. */
export const isBenchmark = all(kind('chore'), titled(/^(?!.*\btests\b).*(?:\bbenchmark|\bload[ -]test)/i));
