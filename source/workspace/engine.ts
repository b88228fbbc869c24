import { setFlagsFromString } from 'node:v8';

/** Call it after the imports: Node's own modules load more slowly once a flag has changed. */
export function tuneEngine(): void {
  // V8 would compile each pattern to bytecode first and again on its second use, and nearly all of ours are used twice.
  setFlagsFromString('--no-regexp-tier-up');
  // On a large machine it would let a bulk accept's garbage grow to three times the live data.
  setFlagsFromString('--heap-growing-percent=75');
}
