// Starts a thread from source, where it needs a TypeScript loader of its own.
import { workerData } from 'node:worker_threads';
import { register } from 'tsx/esm/api';

register();
await import(workerData);
