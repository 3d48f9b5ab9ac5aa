import { enterUsersFolder, stopWithNpm } from './invocation';
import { run } from './program';

// A reader such as `head` may close the pipe once it has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

enterUsersFolder();
stopWithNpm();
await run(process.argv.slice(2));
