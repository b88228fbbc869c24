#!/usr/bin/env node
import manifest from '../package.json' with { type: 'json' };
import { readArguments } from './commands/arguments.js';
import { Failure } from './failure.js';
import { closeInput, print, printJson, tell } from './workspace/console.js';

// Exiting runs the handlers that give the terminal back and stop a gate's command.
for (const [signal, code] of Object.entries({ SIGHUP: 129, SIGINT: 130, SIGTERM: 143 }))
  process.on(signal, () => process.exit(code));

// A reader that has seen enough, such as `head`, must not cut a write short.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

const argv = process.argv.slice(2);

try {
  const asked = await readArguments(argv);
  if ('help' in asked) print(asked.help);
  else if (asked.call.has('version')) asked.call.result({ version: manifest.version }, manifest.version);
  else await asked.command.run(asked.call);
} catch (error) {
  const message =
    error instanceof Failure ? error.message : `Something unexpected went wrong: ${(error as Error).message}`;
  tell(message);
  if (argv.includes('--json')) printJson({ error: message, ...(error instanceof Failure && error.details) });
  process.exitCode = error instanceof Failure ? error.exitCode : 1;
} finally {
  closeInput();
}
