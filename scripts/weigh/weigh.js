import { weighAnswers } from './answers.js';
import { weighDoings, weighKinds } from './features.js';
import { weighOpenPoints } from './open-points.js';
import { weighPremises } from './premises.js';

/** In this order, since each builds on those before it. */
const steps = {
  open: weighOpenPoints,
  premises: weighPremises,
  kinds: weighKinds,
  doings: weighDoings,
  answers: weighAnswers,
};

const wanted = process.argv.slice(2);
if (wanted.some((name) => !Object.hasOwn(steps, name))) {
  console.error('Usage: npm run weigh -- [open] [premises] [kinds] [doings] [answers]');
  process.exit(2);
}
for (const [name, step] of Object.entries(steps)) if (wanted.length === 0 || wanted.includes(name)) await step();

console.log('Each figure is on lists that were left out of the fitting. Run npm run build.');
