import { type Edit, edit, type Files } from '../documents/files.js';
import { stateFolder } from '../documents/progress.js';

export const markerPath = 'clarifications/AUTO_ACCEPT';

/** Tells our own marker from another tool's, and says whether the bulk accept has an undo step yet. */
const flagPath = `${stateFolder}/accepting`;
const markerText = 'mission-tasks is taking the recommended answers for every feature without a clarification.\n';

export const wasInterrupted = (files: Files) =>
  files.read(flagPath) !== undefined && files.read(markerPath) !== undefined;

export const hasForeignMarker = (files: Files) => files.read(markerPath) !== undefined && !wasInterrupted(files);

export const startEdits = (files: Files, continues: boolean): Edit[] => [
  edit(files, flagPath, continues ? 'continues\n' : 'new\n'),
  edit(files, markerPath, files.read(markerPath) ?? markerText),
];

export const endEdits = (files: Files): Edit[] => [
  ...(files.read(markerPath) === markerText ? [edit(files, markerPath, null)] : []),
  edit(files, flagPath, null),
];

export const hasUndoStep = (files: Files) => files.read(flagPath) === 'continues\n';
