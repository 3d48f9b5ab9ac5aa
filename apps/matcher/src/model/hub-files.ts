import { chooseModelFiles, ModelError } from '@waypost/matching';
import type { GuardedClient } from '@waypost/outbound';
import { z } from 'zod';
import { DEFAULT_MODEL } from './model-source';
import type { HubModel } from './model-source';

export interface HubFile {
  path: string;
  size: number;
  /** The hub lists a SHA-256 for a large file, and git's object id for a small one. */
  checksum: { kind: 'sha256' | 'git'; hex: string };
}

export interface HubFiles {
  revision: string;
  files: HubFile[];
}

function pinned(path: string, size: number, hex: string): HubFile {
  return { path, size, checksum: { kind: 'sha256', hex } };
}

/** The very bytes that ranking was measured with, whatever the hub or a mirror serves later. */
const DEFAULT_FILES: HubFiles = {
  revision: '751bff37182d3f1213fa05d7196b954e230abad9',
  files: [
    pinned(
      'onnx/model_quantized.onnx',
      22_972_370,
      'afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1',
    ),
    pinned(
      'tokenizer.json',
      711_661,
      'da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0',
    ),
    pinned(
      'tokenizer_config.json',
      366,
      '9261e7d79b44c8195c1cada2b453e55b00aeb81e907a6664974b4d7776172ab3',
    ),
  ],
};

const treeSchema = z.array(
  z.object({
    path: z.string(),
    size: z.number().default(0),
    oid: z.string(),
    lfs: z.object({ oid: z.string() }).optional(),
  }),
);

function parseTree(body: Buffer, url: string): z.infer<typeof treeSchema> {
  try {
    return treeSchema.parse(JSON.parse(body.toString()));
  } catch {
    throw new ModelError(`${url} did not answer with a list of files`);
  }
}

/** What to download of a model, with checksums. */
export async function listHubFiles(
  model: HubModel,
  client: GuardedClient,
  signal?: AbortSignal,
): Promise<HubFiles> {
  if (model.name === DEFAULT_MODEL) return DEFAULT_FILES;
  const url = `${model.endpoint}/api/models/${model.name}/tree/main?recursive=true`;
  const answer = await client.get(url, { signal });
  if (!answer.ok) throw new ModelError(`Cannot reach ${model.endpoint}: ${answer.message}`);
  if (answer.status !== 200) {
    throw new ModelError(`${model.endpoint} does not offer ${model.name} (HTTP ${answer.status})`);
  }
  const tree = parseTree(answer.body, url);
  const wanted = chooseModelFiles(model.name, (path) => tree.some((file) => file.path === path));
  const files = tree
    .filter(({ path }) => wanted.includes(path))
    .map(({ path, size, oid, lfs }): HubFile =>
      lfs ? pinned(path, size, lfs.oid) : { path, size, checksum: { kind: 'git', hex: oid } },
    );
  return { revision: 'main', files };
}
