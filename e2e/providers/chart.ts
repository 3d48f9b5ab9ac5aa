import { execFile, execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { CHECKOUT } from '@waypost/testing';
import { parseAllDocuments } from 'yaml';

const CHART = join(CHECKOUT, 'infra/helm/waypost');
export const EXAMPLE_VALUES = join(CHECKOUT, 'infra/helm/example-values.yaml');
export const ROUTE_VALUES = join(CHECKOUT, 'infra/helm/gateway-api-values.yaml');
export const NAMESPACE = 'waypost';

/** The objects that the chart makes. `values` override those of the files in `args`. */
export function renderChart(values, args = []) {
  const words = ['template', 'waypost', CHART, '--namespace', NAMESPACE, ...args, '--values', '-'];
  const text = execFileSync('helm', words, { input: JSON.stringify(values), encoding: 'utf8' });
  return parseAllDocuments(text)
    .map((document) => document.toJS())
    .filter(Boolean);
}

/** Runs `helm install` or `helm upgrade` of the chart against the cluster, in a namespace of its own. */
export async function runHelm(cluster, verb, namespace, args) {
  const token = await readFile(cluster.tokenFile, 'utf8');
  const server = [
    '--kube-apiserver',
    cluster.url,
    '--kube-ca-file',
    cluster.caFile,
    '--kube-token',
    token,
  ];
  const words = [verb, 'waypost', CHART, '--namespace', namespace, ...server, ...args];
  await cluster.createNamespace(namespace);
  await promisify(execFile)('helm', words, { env: { ...process.env, KUBECONFIG: devNull } });
}

export function create(cluster, object, query = '') {
  const { apiVersion, kind, metadata } = object;
  const group = apiVersion === 'v1' ? '/api/v1' : `/apis/${apiVersion}`;
  const scope = kind.startsWith('Cluster') ? '' : `/namespaces/${metadata.namespace ?? NAMESPACE}`;
  const plural = kind.toLowerCase() + (kind.endsWith('s') ? 'es' : 's');
  return cluster.ask('POST', `${group}${scope}/${plural}${query}`, object);
}

export const isAccess = ({ kind }) => /Role|ServiceAccount/.test(kind);

/** A token of the crawlers' account. */
export async function crawlerToken(cluster) {
  const path = `/api/v1/namespaces/${NAMESPACE}/serviceaccounts/waypost-crawler/token`;
  return (await cluster.ask('POST', path, { spec: {} })).status.token;
}
