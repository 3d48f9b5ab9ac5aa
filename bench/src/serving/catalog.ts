import { setTimeout as sleep } from 'node:timers/promises';
import { startWaypost } from '@waypost/testing';
import { request } from 'undici';
import type { BenchmarkOptions } from '../benchmark';
import { printTable, printTargets, progress } from '../report';
import type { Cell, Target } from '../report';
import { median } from '../statistics';
import { startBareNode, startNginx } from './baselines';
import type { BaselineServer } from './baselines';
import { CATALOG_PATH, hasWrk, hostedServices, WAIT_OPTIONS } from './fixtures';
import { loadDuring } from './wrk';

type Form = 'full' | 'brotli' | '304';
const FORMS: Form[] = ['full', 'brotli', '304'];
const BROTLI = { 'accept-encoding': 'br' };

interface Contender {
  name: string;
  urlOf(form: Form): string;
}

export async function run({ quick }: BenchmarkOptions): Promise<void> {
  if (!hasWrk()) return;
  const rows: Record<string, Cell>[] = [];
  const targets: Target[] = [];

  for (const services of quick ? [200] : [200, 2000]) {
    progress(`Publishing ${services} services`);
    const waypost = await startWaypost({ config: { services: hostedServices(services) } });
    const baselines: BaselineServer[] = [];
    try {
      await waypost.settled(WAIT_OPTIONS);
      const url = waypost.url + CATALOG_PATH;
      const bodies = { plain: (await read(url)).bytes, brotli: (await read(url, BROTLI)).bytes };
      baselines.push(
        await startBareNode(bodies),
        ...[await startNginx(bodies)].filter((nginx) => nginx !== undefined),
      );
      const contenders = [{ name: 'Waypost', urlOf: () => url }, ...baselines.map(asContender)];

      for (const form of FORMS) {
        progress(`${services} services, ${form}`);
        const rates = await race(contenders, form, quick);
        const ratio = (rates.Waypost ?? 0) / (rates['node:http'] ?? 0);
        const bytes = { full: bodies.plain.length, brotli: bodies.brotli.length, 304: 0 }[form];
        rows.push({ services, answer: form, bytes, ...rates, 'of node:http': ratio });
        targets.push({
          measure: `${services} services, ${form}: share of node:http`,
          value: ratio,
          atLeast: 0.75,
        });
      }
    } finally {
      await Promise.all([waypost, ...baselines].map((server) => server.close()));
    }
  }
  printTable('Catalog requests a second (embedded, default logging and metrics)', rows);
  printTargets(targets);
}

function asContender({ name, url }: BaselineServer): Contender {
  return { name, urlOf: (form) => `${url}/${form === 'brotli' ? 'brotli' : 'plain'}` };
}

/** The contenders take turns, so that a slow spell of the machine falls on all of them. */
async function race(
  contenders: Contender[],
  form: Form,
  quick: boolean,
): Promise<Record<string, number>> {
  const rates = contenders.map((): number[] => []);
  for (let round = 0; round < (quick ? 3 : 5); round++) {
    for (const [index, contender] of contenders.entries()) {
      const url = contender.urlOf(form);
      const headers = await headersFor(form, url);
      const { perSecond, refusals } = await loadDuring({ url, headers, connections: 32 }, () =>
        sleep(quick ? 500 : 2000),
      );
      if (refusals > 0) throw new Error(`${contender.name} refused ${refusals} requests`);
      rates[index]?.push(perSecond);
    }
  }
  return Object.fromEntries(
    contenders.map(({ name }, index) => [name, median(rates[index] ?? [])]),
  );
}

async function headersFor(form: Form, url: string): Promise<Record<string, string>> {
  if (form === '304') return { 'if-none-match': (await read(url)).etag };
  return form === 'brotli' ? BROTLI : {};
}

async function read(url: string, headers = {}): Promise<{ bytes: Buffer; etag: string }> {
  const answer = await request(url, { headers });
  return { bytes: Buffer.from(await answer.body.arrayBuffer()), etag: String(answer.headers.etag) };
}
