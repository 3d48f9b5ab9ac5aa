import { existsSync, readFileSync } from 'node:fs';

/** A role's process, or a whole Waypost, whose gateway asks for a token. */
interface Server {
  url: string;
  adminToken?: string;
}

/** Scrapes once, and gives a function that reads a metric's first series. */
export async function scrape({ url, adminToken }: Server): Promise<(name: string) => number> {
  const headers = adminToken ? { authorization: `Bearer ${adminToken}` } : undefined;
  const text = await (await fetch(`${url}/metrics`, { headers })).text();
  return (name) => Number(new RegExp(`^${name}(?:{.*})? (.+)$`, 'm').exec(text)?.[1]);
}

export async function residentMegabytes(server: Server): Promise<number> {
  return (await scrape(server))('process_resident_memory_bytes') / 2 ** 20;
}

/** The most resident memory that a process has had. Only Linux tells it. */
export function peakMegabytesOf(pid: number | undefined): number {
  const path = `/proc/${pid}/status`;
  const status = existsSync(path) ? readFileSync(path, 'utf8') : '';
  return Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024;
}
