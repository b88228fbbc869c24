import type { Rule } from '../../rule.js';
import { accessHazards } from './access.js';
import { billingHazards } from './billing.js';
import { changeHazards } from './changes.js';
import { choreHazards } from './chores.js';
import { fileHazards } from './files.js';
import { generalHazards } from './general.js';
import { importHazards } from './imports.js';
import { lifecycleHazards } from './lifecycles.js';
import { messageHazards } from './messages.js';
import { moneyHazards } from './money.js';
import { privacyHazards } from './privacy.js';
import { readingHazards } from './readings.js';
import { removalHazards } from './removals.js';
import { screenHazards } from './screens.js';
import { storedDataHazards } from './stored-data.js';
import { unattendedHazards } from './unattended.js';
import { writeHazards } from './writes.js';

/** Of the wordings of one topic the first that applies is asked, so the general ones come last. */
export const hazards: readonly Rule[] = [
  ...writeHazards,
  ...importHazards,
  ...removalHazards,
  ...accessHazards,
  ...privacyHazards,
  ...lifecycleHazards,
  ...changeHazards,
  ...moneyHazards,
  ...billingHazards,
  ...fileHazards,
  ...messageHazards,
  ...storedDataHazards,
  ...readingHazards,
  ...unattendedHazards,
  ...screenHazards,
  ...choreHazards,
  ...generalHazards,
];
