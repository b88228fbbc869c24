import { execFileSync } from 'node:child_process';

/** The command tests run the built command, so it must be as new as the source. */
export function setup() {
  execFileSync(process.execPath, ['scripts/build.js'], { stdio: 'inherit' });
}
