import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PreparedDocument } from '../../platform/http/prepared-document';

/** Beside the bundle, or in the checkout when the gateway runs from source. */
const BUILD_FOLDERS = ['./console/', '../../../../console/dist/'];

const CONTENT_TYPES: Record<string, string> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** An asset's name contains a hash of its content. */
const IMMUTABLE = { 'cache-control': 'public, max-age=31536000, immutable' };

export function findBuild(): string | undefined {
  return BUILD_FOLDERS.map((folder) => fileURLToPath(new URL(folder, import.meta.url).href)).find(
    (folder) => existsSync(join(folder, 'index.html')),
  );
}

/** The console's build, read whole at start, so that no request names a path on disk. */
export class ConsoleFiles {
  private constructor(
    /** Absent when the console has not been built. */
    readonly page: string | undefined,
    readonly assets: ReadonlyMap<string, PreparedDocument>,
  ) {}

  static async load(folder: string | undefined): Promise<ConsoleFiles> {
    if (!folder) return new ConsoleFiles(undefined, new Map());
    const assets = new Map<string, PreparedDocument>();
    for (const name of await readdir(join(folder, 'assets'))) {
      const contentType = CONTENT_TYPES[extname(name)] ?? 'application/octet-stream';
      const body = await readFile(join(folder, 'assets', name));
      assets.set(name, new PreparedDocument(body, { contentType, headers: IMMUTABLE }));
    }
    return new ConsoleFiles(await readFile(join(folder, 'index.html'), 'utf8'), assets);
  }
}
