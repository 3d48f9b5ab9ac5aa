import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ifAbandoned } from './if-abandoned';

export interface TempFolder {
  path: string;
  remove(): void;
}

declare const afterAll: (cleanUp: () => void) => void;

export function createTempFolder(): TempFolder {
  const path = mkdtempSync(join(tmpdir(), 'waypost-'));
  // The wait lets the processes that write there be ended first.
  const cancelCleanUp = ifAbandoned('sleep 1; rm -rf "$1"', path);
  return {
    path,
    remove() {
      rmSync(path, { recursive: true, force: true, maxRetries: 5 });
      cancelCleanUp();
    },
  };
}

/** Call it in a suite's body. Gives a function that makes folders, which go when the suite ends. */
export function useTempFolders(): () => string {
  const folders: TempFolder[] = [];
  afterAll(() => folders.forEach((folder) => folder.remove()));
  return () => {
    const folder = createTempFolder();
    folders.push(folder);
    return folder.path;
  };
}
