import { holds } from '../../weighing/doings.js';
import { worksOffline } from '../activities.js';
import { servedPagesOf } from '../callers.js';
import { all, any, type Fitted, has, not, on } from '../rule.js';
import { fitted, otherwise, recognising } from './fit.js';

const listWords =
  /\b(?:inbox|feed|directory|catalog(?:ue)?|roster|brows(?:e|ing)|search results|each row|one row per)\b|(?<!\b(?:it|that|which|and|page|screen|waiting|wait|price|allow|from an?|from the|fixed|pick|contents) )\blists?\b(?! (?:the|an?|all|each|every|their|of what)\b)|\b(?:page|screen|view) listing\b|\btable (?:of|with|at|showing)\b/i;
const formWords =
  /(?<!\b(?:five|short|long|printed|paper|in) )\bforms?\b(?! actions?)|\beditor\b|\bwizard\b|(?:^|\n|, | and )(?:create|add|edit)\b(?! to\b)/i;
const actWords =
  /\b(?:approve|reject|accept|decline|cancel|delete|remove|archive|publish|assign|revoke|mark|tick|check[ -]in|confirm|resolve|withdraw|release)s?\b/i;

/** What a screen is made of. */
export const draws = recognising({
  list: ({ title, drafted }, { traits, chanceOf }) =>
    !traits.has('public') &&
    chanceOf('sensor') < 0.5 &&
    holds(chanceOf('list'), listWords.test(drafted) || /\b(?:queue|history|table|results|log)\b/i.test(title)),
  filters: ({ drafted }) => /\bfilter(?:s|ed|ing|able)?\b|\bsearch(?:es|able)?\b/i.test(drafted),
  form: ({ drafted }, { traits, chanceOf }) =>
    (traits.has('form') || chanceOf('form') >= 0.5) &&
    (traits.has('plain-write') || traits.has('public')) &&
    (traits.has('form') || formWords.test(drafted)),
  controls: ({ drafted }, { traits }) => traits.has('plain-write') && actWords.test(drafted),
  record: ({ drafted }, { feature }) =>
    /\bdetail (?:page|screen|view|sheet|panel)|^[^\n]*\bdetail\b|\ba page for each\b/i.test(drafted) ||
    feature.paths.some((path) =>
      /\[\w*id\](?:\/(?:\+?page\.\w+)?|\.\w+)$|\.\$\w*id\.(?:\(\$\w+\)\.)?[jt]sx$/i.test(path),
    ),
  figures: ({ title, drafted }) =>
    /\b(?:dashboard|stat(?:istic)?s|figures|analytics|insights|kpis?)\b/i.test(title) ||
    /\b(?:charts?|graphs?|kpis?|sparklines?)\b/i.test(drafted),
  dragging: ({ drafted }) =>
    /^(?![^\n]*\b(?:files?|upload|pin|marker|chart|graph|slider|scrub\w*|vert(?:ex|ices)|to (?:fix|pan|resize|adjust))\b)[^\n]*\bdrag(?:s|ged|ging)?\b(?! (?:to (?:paint|select|draw|add|create)|across|along|over|out))/im.test(
      drafted,
    ),
  progress: ({ drafted }) => /\bprogress (?:bar|indicator)|(?:\bwith|\bshows?(?: its)?|,) progress\b/i.test(drafted),
  optimism: ({ title }) => /\boptimistic/i.test(title),
  calendar: ({ drafted }, { traits }) =>
    !traits.has('static') &&
    /\b(?:(?:day|week|month)(?:ly)? (?:view|grid|planner)|calendar (?:view|grid|screen|page))\b|^[^\n]*\b(?:calendar(?! (?:sync|feed|connect))|diary|timetable)\b/i.test(
      drafted,
    ) &&
    !/^[^\n]*\n(?:today['’]s |[^\n]{0,40}\blist of\b)|\bagenda\b|\bas a list\b/i.test(drafted),
  map: ({ drafted }) =>
    /\b(?:an?|the|live|on|route) map\b(?! app)|\bmap (?:view|screen|page|of|with)\b|^[^\n]*\bmap$/im.test(drafted) &&
    // A map of seats or shelves places nothing by its position on the earth.
    !/\b(?:seat|shelf|floor|table|heat|site|stall|room|bed)[ -]?map\b/i.test(drafted),
  thread: ({ title }, { traits }) => traits.has('write') && /\b(?:chat|thread|conversation|messaging)\b/i.test(title),
});

const scripted = not(any(has('unscripted'), has('static')));
/** Offline, a change is made at once and sent later. */
const controlsOnly = all(draws.controls, not(draws.form), not(worksOffline));
const moves = any(draws.dragging, draws.optimism);

export const states = fitted(
  [
    [draws.optimism, 'A change is shown as made while it is saved, and then either stays or is taken back.'],
    [draws.dragging, 'An item is at rest, being moved with its landing place marked, or put back after a failed move.'],
    [draws.thread, 'A message is being sent, sent or failed.'],
    [draws.calendar, 'A period is shown or failed, and today is marked in it.'],
    [draws.figures, 'Each figure is shown, without data or failed.'],
    [draws.map, 'The map is drawn, has nothing to place, or is unavailable.'],
    [all(draws.list, draws.filters), 'A list is filled, empty, without matches or failed.'],
    [all(draws.list, not(draws.filters), not(has('static'))), 'A list is filled, empty or failed.'],
    [draws.record, 'A single record is shown, not found or failed.'],
    [draws.form, 'A form is ready, refused with its reasons, done or failed.'],
  ],
  [
    [draws.optimism, 'The states that the screen already has stay as they are.'],
    [
      scripted,
      'Waiting and each state that the draft names have a look of their own, and a failure never looks like an empty result or a success.',
    ],
    [
      otherwise,
      'Each state that the draft names has a look of its own, and a failure never looks like an empty result or a success.',
    ],
  ],
);

const waitingInBrowser = fitted([
  [draws.progress, 'Long work shows how far it has got, keeps the screen responsive, and is not started twice.'],
  [draws.thread, 'The thread keeps the reader’s place while messages arrive.'],
  [draws.calendar, 'On a change of date the frame stays, and one period’s entries never pass for another’s.'],
  [draws.figures, 'A figure that arrives after its screen holds its place, and never shows 0 while it waits.'],
  [draws.map, 'What stands around the map shows without waiting for it.'],
  [draws.list, 'A list shows placeholder rows if it arrives after its screen, and keeps its rows while it refreshes.'],
  [draws.record, 'A record’s frame shows at once, never with the values of the one before.'],
  [
    all(draws.form, not(draws.progress)),
    'Where a form has to wait for its save, its values stay, and its button shows as busy and takes no second press.',
  ],
  [controlsOnly, 'A control that waits for its result shows as busy, and takes no second press.'],
]);

const waitingOnServer = fitted([
  [
    otherwise,
    'What comes with the page needs no placeholder; a part that is fetched later keeps its place, and is marked as busy meanwhile.',
  ],
  [draws.calendar, 'One period’s entries never pass for another’s.'],
  [any(draws.form, draws.controls), 'A second press while a change is being saved does nothing more.'],
]);

export const waiting: Fitted = (subject) =>
  (subject.surface === 'web' && servedPagesOf(subject.project) ? waitingOnServer : waitingInBrowser)(subject);

export const emptiness = fitted(
  [
    [draws.dragging, 'A column or group with nothing in it stays, and can be dropped on.'],
    [draws.thread, 'A thread with no messages says so, and can be written in.'],
    [draws.calendar, 'A day with nothing on it says so, and the way to other dates stays.'],
    [
      draws.figures,
      'A true zero shows as 0; a figure or a chart with no data behind it says so, and never shows 0 or NaN.',
    ],
    [draws.map, 'With nothing to place, the map says so rather than show a made-up position.'],
    [draws.list, 'A list with no entries says why and, if the viewer can add one, how.'],
    [draws.filters, 'A search with no matches says so, and any filter behind it can be reset from there.'],
    [draws.record, 'A record that is unknown or gone gives "not found" and a way back.'],
  ],
  'Any other part with nothing to show says so.',
);

export const failures = fitted(
  [
    [
      moves,
      'A change that fails to save is taken back on screen, or kept and marked as unsaved where the spec keeps drafts, with a message.',
    ],
    [draws.thread, 'A message that fails keeps its text, and sending it again posts it once.'],
    [draws.form, 'A form that fails keeps what was typed, apart from secrets, and can be sent again.'],
    [controlsOnly, 'An action that fails leaves its item as it was, and says so.'],
    [draws.figures, 'A figure that cannot be had shows as unavailable, never as 0.'],
    [draws.map, 'If the map cannot be drawn, the rest of the screen still works.'],
    [draws.calendar, 'A period that cannot be loaded says so, and never looks free.'],
    [any(draws.list, draws.record), 'What cannot be loaded says so, with a way to try again.'],
  ],
  'No raw error shows.',
);

export const screenState = fitted(
  [
    [moves, 'A change that is shown ahead of its save is a passing copy, and the stored result replaces it.'],
    [all(draws.calendar, on('web')), 'The date and view live in the address.'],
    [draws.thread, 'A message that is being written survives the arrival of others.'],
    [all(draws.form, scripted), 'Fresh data never overwrites what is being typed.'],
    [
      all(any(draws.form, draws.controls), scripted),
      'After the user’s own change, the screen shows the stored result without their reloading it.',
    ],
    [draws.figures, 'Figures come from the stored data, never from adding up the rows on screen.'],
  ],
  'What must outlast the screen is saved, and stored data has no second copy{copy? beyond what the draft or the stack calls for}.',
);
