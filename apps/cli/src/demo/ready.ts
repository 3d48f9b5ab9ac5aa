import type { Client } from '@waypost/client';
import type { Ranking, ServiceSummary } from '@waypost/model';
import { waitFor } from '../remote/wait';

export interface Ready {
  publicUrl: string;
  ranking: Ranking;
  services: ServiceSummary[];
}

/** Waits until every sample is published and routable, so that the first command to be tried works. */
export async function waitUntilReady(client: Client, partnerUrl: string): Promise<Ready> {
  const { status, services } = await waitFor(
    async () => ({
      status: await client.getStatus(),
      services: (await client.listServices()).items,
      partner: (await client.listSources({ q: partnerUrl })).items[0],
    }),
    ({ status: { pending }, partner }) =>
      pending > 0 || !partner?.crawls ? 'Reading the samples and crawling the partner…' : undefined,
  );
  const { host } = await client.getSession();
  return { publicUrl: host.publicUrl, ranking: status.ranking, services };
}
