import { settingsSchema } from '@waypost/model';
import type { LoadedConfig, ServiceDeclaration, ToolsetDeclaration } from '@waypost/model';
import type { Sample } from './hosting/sample';
import { startSite } from './hosting/site';
import { startPartner } from './partner';
import { billing } from './samples/billing';
import { clock } from './samples/clock';
import { helpdesk, nightDesk } from './samples/helpdesk';
import { inventory } from './samples/inventory';
import { rates } from './samples/rates';
import { summarizer } from './samples/summarizer';
import { SAMPLE_TOOLSET } from './traffic';

const HOST = {
  name: 'Example Corp (Waypost demo)',
  domain: 'example.com',
  description: 'Sample agents and MCP servers that run on this machine.',
};

type Hosted = { sample: Sample; proxy: boolean } & Partial<ServiceDeclaration>;

/** What a team would write in `waypost.yaml`. The rest is read from the running services. */
const HOSTED: Hosted[] = [
  { sample: billing, proxy: true, owner: 'payments', tags: ['finance'], drift: 'review' },
  {
    sample: rates,
    proxy: false,
    owner: 'payments',
    tags: ['finance'],
    examples: ['convert 20 dollars to euros', 'what is the exchange rate of the yen'],
  },
  {
    sample: inventory,
    proxy: true,
    owner: 'warehouse',
    tags: ['retail'],
    examples: ['is the keyboard in stock', 'reserve two desk lamps'],
  },
  {
    sample: clock,
    proxy: false,
    owner: 'workplace',
    tags: ['time'],
    examples: ['what time is it in Tokyo', 'how many days until the deadline'],
  },
  { sample: helpdesk, proxy: false, owner: 'workplace', tags: ['support'] },
  { sample: nightDesk, proxy: true, owner: 'workplace', tags: ['support'] },
  { sample: summarizer, proxy: true, owner: 'research', tags: ['writing'], maturity: 'preview' },
];

const SUPPORT: ToolsetDeclaration = {
  name: SAMPLE_TOOLSET,
  owner: 'workplace',
  description: "What it takes to answer a customer's question about an order.",
  tools: ['billing/*', 'inventory/check_stock', 'rates/convert'],
};

export interface Demo {
  partnerUrl: string;
  /** The configuration that hosts the samples and crawls the partner. */
  config(publicUrl: string): LoadedConfig;
  close(): Promise<void>;
}

/**
 * Starts the samples and the partner domain. In a cluster, `hostname` is the name by which the
 * crawlers reach this machine; callers outside it cannot, so every hosted sample is proxied.
 */
export async function startDemo(hostname?: string): Promise<Demo> {
  const samples = HOSTED.map(({ sample }) => sample);
  const [own, partner] = await Promise.all([startSite(samples, hostname), startPartner(hostname)]);
  const services = HOSTED.map((hosted) => ({
    declaration: declarationOf(
      { ...hosted, proxy: hosted.proxy || hostname !== undefined },
      own.url,
    ),
    namedBy: 'operator' as const,
  }));
  return {
    partnerUrl: partner.url,
    config: (publicUrl) => ({
      settings: settingsSchema.parse({
        host: { ...HOST, publicUrl },
        mcp: { call: true },
        a2a: { delegate: true },
        // Visitors may add services and sources of their own that run on this machine.
        network: { internet: false, allow: ['127.0.0.0/8', 'localhost'] },
      }),
      services,
      toolsets: [{ declaration: SUPPORT }],
      sources: [{ url: partner.url }],
      signingKeys: [],
    }),
    async close() {
      await Promise.all([own.close(), partner.close()]);
    },
  };
}

function declarationOf({ sample, proxy, ...fields }: Hosted, site: string): ServiceDeclaration {
  const base = `${site}/${sample.name}`;
  return {
    name: sample.name,
    maturity: 'stable',
    ...fields,
    ...(sample.agent && { a2a: { url: `${base}/`, proxy } }),
    ...(sample.tools && { mcp: { url: `${base}/mcp`, proxy } }),
  };
}
