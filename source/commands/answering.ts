export { answer } from './answer.js';
export { decide } from './decide.js';
export { init } from './init.js';
export { questions } from './questions.js';
export { revise } from './revise.js';
export { tailorCommand } from './tailor.js';
export { undo } from './undo.js';
