import { readFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import type { KubernetesSettings } from '@waypost/model';
import { apiRequest } from '../api-request';

const SERVICE_ACCOUNT = '/var/run/secrets/kubernetes.io/serviceaccount';

type Access = Pick<KubernetesSettings, 'url' | 'tokenFile' | 'caFile'>;

/** The files are read for each request, since tokens and authorities are rotated. */
export async function askCluster(
  settings: Access,
  path: string,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  const { url, tokenFile, caFile } = withPodDefaults(settings, process.env);
  const token = tokenFile && (await readFile(tokenFile, 'utf8')).trim();
  return apiRequest(url.replace(/\/+$/, '') + path, {
    headers: token ? { authorization: `Bearer ${token}` } : {},
    ca: caFile && (await readFile(caFile)),
    signal,
  });
}

/** The pod's own token goes to its own cluster, and never to a `url`. */
function withPodDefaults(access: Access, env: NodeJS.ProcessEnv): Access & { url: string } {
  if (access.url) return { ...access, url: access.url };
  const host = env.KUBERNETES_SERVICE_HOST;
  if (!host)
    throw new Error('This is no pod, so providers.kubernetes needs url, tokenFile and caFile');
  const port = env.KUBERNETES_SERVICE_PORT_HTTPS ?? env.KUBERNETES_SERVICE_PORT ?? '443';
  return {
    url: `https://${isIPv6(host) ? `[${host}]` : host}:${port}`,
    tokenFile: access.tokenFile ?? `${SERVICE_ACCOUNT}/token`,
    caFile: access.caFile ?? `${SERVICE_ACCOUNT}/ca.crt`,
  };
}
