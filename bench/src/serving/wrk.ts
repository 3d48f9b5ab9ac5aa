import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Child, createTempFolder } from '@waypost/testing';

export interface Load {
  url: string;
  headers?: Record<string, string>;
  /** Makes each request a POST. */
  body?: string;
  connections: number;
  /** Each connection waits this long between its requests. */
  pauseMs?: number;
  /** Looks at every answer, which slows the load down. */
  listsRefusals?: boolean;
}

export interface Outcome {
  perSecond: number;
  answers: number;
  /** Answers with a status of 400 or more. */
  refusals: number;
  /** With `listsRefusals`, each kind that was seen: its status and its `Retry-After`. */
  refusalKinds: string[];
  /** Connections that broke or timed out. */
  failures: number;
  p50Ms: number;
  p99Ms: number;
}

const REPORT = `
function done(summary, latency)
  local e = summary.errors
  print(string.format(
    '{"perSecond":%f,"answers":%d,"refusals":%d,"failures":%d,"p50Ms":%f,"p99Ms":%f}',
    summary.requests * 1e6 / summary.duration, summary.requests, e.status,
    e.connect + e.read + e.write + e.timeout, latency:percentile(50) / 1e3, latency:percentile(99) / 1e3))
end`;

const LIST_REFUSALS = `
local seen = {}
function response(status, headers)
  local kind = status .. ", Retry-After " .. (headers["retry-after"] or "MISSING")
  if status >= 400 and not seen[kind] then seen[kind] = true; print("refused: " .. kind) end
end`;

/** Keeps up the load for as long as `work` takes. No Node client is fast enough to find the limit. */
export async function loadDuring(load: Load, work: () => Promise<unknown>): Promise<Outcome> {
  const { url, headers = {}, body, connections, pauseMs, listsRefusals } = load;
  const folder = createTempFolder();
  const script = join(folder.path, 'load.lua');
  const lines = [
    body && `wrk.method = "POST"; wrk.body = [==[${body}]==]`,
    pauseMs && `function delay() return ${pauseMs} end`,
    listsRefusals && LIST_REFUSALS,
    REPORT,
  ];
  await writeFile(script, lines.filter(Boolean).join('\n'));

  const headerArguments = Object.entries(headers).flatMap(([name, value]) => [
    '-H',
    `${name}: ${value}`,
  ]);
  const wrk = new Child('wrk', [
    '-t1',
    `-c${connections}`,
    '-d1h',
    '--timeout',
    '30s',
    '-s',
    script,
    ...headerArguments,
    url,
  ]);
  try {
    await work();
  } finally {
    await wrk.end('SIGINT');
    folder.remove();
  }
  const report = /^\{.*\}$/m.exec(wrk.output)?.[0];
  if (!report) throw new Error(`wrk gave no report:\n${wrk.output}`);
  const refusalKinds = wrk.output.match(/(?<=^refused: ).*/gm) ?? [];
  return { ...(JSON.parse(report) as Outcome), refusalKinds };
}
