import { composeHosted } from '@waypost/cards';
import { CALL_PROTOCOLS } from '@waypost/model';
import type { CallProtocol, ServiceDeclaration, Settings } from '@waypost/model';
import { loadConfig } from '@waypost/runtime';
import { connect, readList } from '../remote/connect';
import { requireFile, validOrThrow } from '../users-files';
import type { Advertised } from './dns-records';

interface Site {
  host: Pick<Settings['host'], 'domain' | 'publicUrl'>;
  services: Advertised[];
}

/** An interface whose capabilities are declared, even as none, needs no live reading. */
const NO_CAPABILITIES: { [Protocol in CallProtocol]: Partial<ServiceDeclaration[Protocol]> } = {
  a2a: { skills: [] },
  mcp: { tools: [] },
};

/** The public services of a configuration. Nothing is read live: a declared URL gives the host. */
export async function advertisedByFile(file: string): Promise<Site> {
  requireFile(file);
  const { config, problems } = await loadConfig(file, process.env, { readKeys: false });
  const { settings, services } = validOrThrow(config, problems);
  const advertised = services
    .map(({ declaration }) => declaration)
    .filter(({ visibility = settings.defaults.visibility }) => visibility === 'public')
    .map((declared) => {
      const declaration: ServiceDeclaration = { name: declared.name };
      for (const protocol of CALL_PROTOCOLS) {
        const part = declared[protocol];
        if (part)
          Object.assign(declaration, { [protocol]: { ...part, ...NO_CAPABILITIES[protocol] } });
      }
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
