import { createClient } from '@waypost/client';
import type { Client } from '@waypost/client';
import { eventually } from '@waypost/testing';
import type { Waypost } from '@waypost/testing';

/** Adds sources to a running Waypost, and asks what came of them. */
export function sourcesOf(running: () => Waypost) {
  const admin = (): Client => createClient({ baseUrl: running().url, token: running().adminToken });
  return {
    /** Resolves after the source's first crawl. */
    crawl: async (url: string, more: { every?: string } = {}) => {
      const { id } = await admin().addSource({ body: { url, ...more } });
      const source = await eventually(async () => {
        const current = await admin().getSource({ id });
        if (current.crawls === 0) throw new Error(`${url} has not been crawled`);
        return current;
      });
      const list = async () => (await admin().listServices({ source: id })).items;
      return {
        ...source,
        services: await list(),
        list,
        current: () => admin().getSource({ id }),
        trace: () => admin().getSourceTrace({ id }),
        remove: () => admin().removeSource({ id }),
      };
    },

    route: async (need: string, require = {}) => {
      await running().settled();
      return admin().route({ body: { need, require } });
    },
  };
}
