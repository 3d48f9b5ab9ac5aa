import { composeHosted } from '@waypost/cards';
import type { Settings } from '@waypost/model';
import { loadConfig } from '@waypost/runtime';
import { connect, readList } from '../remote/connect';
import { requireFile, unlessFaulty } from '../users-files';
import type { Advertised } from './dns-records';

interface Site {
  host: Pick<Settings['host'], 'domain' | 'publicUrl'>;
  services: Advertised[];
}

/** The public services of a configuration. Nothing is read live: a declared URL gives the host. */
export async function advertisedByFile(file: string): Promise<Site> {
  requireFile(file);
  const { config, problems } = await loadConfig(file, process.env, { readKeys: false });
  const { settings, services } = unlessFaulty(config, problems);
  const advertised = services
    .map(({ declaration }) => declaration)
    .filter(({ visibility = settings.defaults.visibility }) => visibility === 'public')
    .map(({ name, a2a, mcp }) => {
      const declaration = {
        name,
        a2a: a2a && { ...a2a, skills: [] },
        mcp: mcp && { ...mcp, tools: [] },
      };
      return composeHosted({ declaration, readings: {}, settings }).service;
    });
  return { host: settings.host, services: advertised };
}

export async function advertisedByServer(): Promise<Site> {
  const server = await connect();
  const { host } = await server.getSession();
  const { items } = await readList((page) =>
    server.listServices({ ...page, hosted: true, visibility: 'public', quarantined: false }),
  );
  return { host, services: items };
}
