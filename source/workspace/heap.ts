/**
 * On a large machine V8 lets garbage grow to three times the live data. It reads this flag afresh at each collection.
 * Flags that shape compiled code are not safe to set in a running process.
 */
export const limitHeapGrowth = () =>
  process.getBuiltinModule('node:v8').setFlagsFromString('--heap-growing-percent=100');
