import { onceFor } from '../../documents/memo.js';
import type { Project } from '../../recommend/project.js';
import { affirmed } from '../../recommend/words.js';
import { worksOffline } from '../activities.js';
import { all, any, has, not, on, type Trigger } from '../rule.js';
import { fitted, recognising } from './fit.js';

/** A verb that opens a title or a line or follows "can", alone or in a list of verbs. */
const ordering = (verbs: string) =>
  new RegExp(
    String.raw`(?:^|\bcan )(?:\w+, )*(?:\w+,? (?:and|or) )?(?:${verbs})\b(?! (?:date|time|reason|link|button|of|is|are)\b| (?:an? |the )?(?:action|route|endpoint|handler|migration)s?\b)`,
    'im',
  );

const creating = ordering('create|add|register|book|place|reserve');
const editing = ordering('edit|update|rename|amend');
const removing = ordering('delete|remove');
const advancing = ordering(
  'approve|reject|decline|cancel|submit|withdraw|publish|archive|close|reopen|suspend|deactivate|void|postpone',
);

/** What an action does to its records. */
export const does = recognising({
  create: ({ title, drafted }) => creating.test(drafted) || /\b(?:create|crud)\b/i.test(title),
  edit: ({ title, drafted }) =>
    editing.test(drafted) || /\bcrud\b/i.test(title) || /\b(?:PUT|PATCH) `?\//.test(drafted),
  remove: ({ title, drafted }) => removing.test(drafted) || /\bcrud\b/i.test(title) || /\bDELETE `?\//.test(drafted),
  advance: ({ drafted }) => advancing.test(drafted),
  list: ({ title, drafted }, { traits }) =>
    (!traits.has('write') && /\b(?:list(?:ing)?|search|browse)\b/i.test(title)) ||
    /\bfilter(?:s|ed) (?:by|for|on)\b/i.test(drafted),
  takeText: ({ drafted }) => /\b(?:name|title|notes?|description|comment|reason)\b(?! of\b)/i.test(drafted),
  takePeriod: ({ drafted }) =>
    /\b(?:date range|range of dates|start and end|from and to dates|first and last da(?:y|te))/i.test(drafted),
});

const isPosted = all(has('unscripted'), not(has('pageless')));
const keepsChangesOnDevice = /\boutbox\b|\boffline[ -]first\b/i;
/** A server has an outbox too, for what it sends. */
const sendsMessages = /\b(?:notifications?|e-?mails?|push(?:es)?|sms|texts|worker)\b/i;
const hasOutbox = onceFor(({ sentences }: Project) =>
  sentences.some(({ text }) => keepsChangesOnDevice.test(affirmed(text)) && !sendsMessages.test(text)),
);
/** A phone that keeps its own copy makes the ids itself, and waits for no reply. */
const writesLocally: Trigger = ({ surface, project }) => surface === 'mobile' && hasOutbox(project);
const answersData = not(any(isPosted, writesLocally));

export const result = fitted(
  [
    [
      all(worksOffline, not(on('service'))),
      'Without a connection, a change counts as stored once it is safely queued on the device.',
    ],
    [
      isPosted,
      'A post that succeeds redirects to the page that the draft names, or else to the stored result, with a line that confirms it.',
    ],
    [all(answersData, does.create), 'Creating gives the new record’s id, and the values that were chosen for it.'],
    [all(answersData, does.edit), 'An edit gives the record as it is now stored.'],
    [all(answersData, does.advance), 'A change of state gives the state that the record is now in.'],
    [all(answersData, does.remove), 'A removal gives plain success.'],
  ],
  'It takes the form of the project’s other replies, reports success only once the change is stored{offline? (or safely queued, if it works offline)}, and holds only what the caller may read.',
);

export const checks = fitted(
  [
    [does.edit, 'An edit can set only the fields that this feature offers.'],
    [does.advance, 'Any change of state is refused unless the record’s present state allows it.'],
    [does.takePeriod, 'A period that ends before it starts is refused.'],
    [all(has('write'), does.takeText), 'Free text has a greatest length, and spaces alone count as missing.'],
    [does.list, 'A filter or sort is matched against known values, and never reaches a query as written.'],
  ],
  'Each input is checked for type, presence and size {trusted} before it is used, and a refusal says what to change.',
);
