// Loaded before the command, to break it at the FAULT_AT-th change that it makes to the disk.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const { FAULT, FAULT_AT } = process.env;
let count = 0;

function fail() {
  if (FAULT === 'kill') process.kill(process.pid, 'SIGKILL');
  throw Object.assign(new Error(FAULT), { code: FAULT });
}

const names =
  FAULT === 'ENOSPC' ? ['writeFileSync'] : ['writeFileSync', 'renameSync', 'rmSync', 'mkdirSync', 'chmodSync'];
for (const name of names) {
  const real = fs[name];
  fs[name] = (...args) => {
    // A full disk stays full; every other fault strikes once.
    const strikes = () => (FAULT === 'ENOSPC' ? ++count >= Number(FAULT_AT) : ++count === Number(FAULT_AT));
    if (FAULT !== 'ENOSPC' && strikes()) fail();
    if (name === 'writeFileSync' && strikes()) {
      real(args[0], args[1].slice(0, args[1].length / 2));
      fail();
    }
    return real(...args);
  };
}
syncBuiltinESMExports();

process.on('exit', () => FAULT === 'count' && console.error(`changes: ${count}`));
