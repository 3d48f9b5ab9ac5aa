import { createClient } from '@waypost/client';
import type { Client } from '@waypost/client';
import { CONNECTORS } from '@waypost/connectors';
import { SAMPLE_CALLERS, SAMPLE_TOOLSET } from '@waypost/examples';
import type { SampleCaller } from '@waypost/examples';
import { SECOND_MS } from '@waypost/model';
import { VERSION } from '@waypost/runtime';
import { openDoor } from '../calling/open-connection';
import type { Server } from '../remote/connect';

const CALL_TIMEOUT_MS = 10 * SECOND_MS;

/**
 * Has the sample callers route needs and call tools, so that the console has something to show.
 * It does nothing while the last week has calls to show, so restarts add none.
 */
export async function makeTraffic(admin: Client, baseUrl: string): Promise<void> {
  if ((await admin.getUsage({ id: 'billing' })).total > 0) return;
  const lessons = await admin.listLessons({ limit: 1 });
  for (const caller of SAMPLE_CALLERS) {
    const { id, token } = await admin.createToken({
      body: { name: caller.name, role: 'reader', teams: [caller.team], expiresIn: '10m' },
    });
    try {
      const client = createClient({ baseUrl, token });
      for (const need of caller.needs) await client.route({ body: { need } });
      if (caller.proposal && lessons.total === 0)
        await client.giveFeedback({ body: caller.proposal });
      await callTools(caller, { ...client, baseUrl, token });
    } finally {
      await admin.revokeToken({ id });
    }
  }
}

async function callTools({ calls }: SampleCaller, server: Server): Promise<void> {
  const door = openDoor(server, `/toolsets/${SAMPLE_TOOLSET}/mcp`);
  const toolset = { endpoint: door.endpoint, transport: 'streamable-http', protocolVersions: [] };
  try {
    for (const [name, input] of calls) {
      await CONNECTORS.mcp.call(
        toolset,
        { name, arguments: input },
        { fetch: door.fetch, version: VERSION, timeoutMs: CALL_TIMEOUT_MS },
      );
    }
  } finally {
    await door.close();
  }
}
