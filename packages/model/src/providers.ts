import { z } from 'zod';
import { visibilitySchema } from './access';
import { httpUrlSchema } from './address';
import { teamSchema } from './declaration';
import type { ServiceDeclaration } from './declaration';
import type { Problem } from './problem';

/** The providers that declare what is deployed, from the marks on it. */
export const markProviderSchema = z.enum(['kubernetes', 'docker']);
export type MarkProvider = z.infer<typeof markProviderSchema>;

const text = z.string().min(1);
const MAX_NAMESPACES = 500;

const markPolicySchema = z.strictObject({
  owners: z
    .record(text, teamSchema)
    .default({})
    .describe('From a namespace or a compose project to its team. Default: its own name'),
  visibility: visibilitySchema
    .default('private')
    .describe('The default, and the widest that a mark may ask for'),
});
/** What the operator decides for all the marks of one provider. */
export type MarkPolicy = z.infer<typeof markPolicySchema>;

const kubernetesSchema = z.strictObject({
  url: httpUrlSchema.optional().describe('The API server, from outside the cluster'),
  tokenFile: text.optional().describe('Read again for each request'),
  caFile: text.optional(),
  namespaces: z
    .array(
      z
        .string()
        .max(63)
        .regex(/^[a-z0-9](?:[a-z0-9-]*[a-z0-9])?$/, "Expected a namespace's exact name"),
    )
    .min(1, 'Name a namespace, or leave this out for all')
    .max(MAX_NAMESPACES)
    .optional()
    .describe('Default: all'),
  adopt: z
    .boolean()
    .default(false)
    .describe('Also read the marks of agentgateway, kagent and ToolHive'),
  ...markPolicySchema.shape,
});
export type KubernetesSettings = z.infer<typeof kubernetesSchema>;

const dockerSchema = z.strictObject({
  url: z
    .string()
    .regex(
      /^(?:unix:\/\/\/.+|https?:\/\/[^\s/@]+(?:\/\S*)?)$/,
      'Expected unix:///path/to/docker.sock, or a URL that starts with http:// or https://',
    )
    .default('unix:///var/run/docker.sock'),
  ...markPolicySchema.shape,
});
export type DockerSettings = z.infer<typeof dockerSchema>;

export const providersSchema = z.strictObject({
  kubernetes: kubernetesSchema
    .optional()
    .describe('List the Services that have an annotation; {} is enough in a pod'),
  docker: dockerSchema.optional().describe('List the containers that have a label'),
} satisfies Record<MarkProvider, z.ZodType>);

/** A Kubernetes Service or a compose service, with what its marks come to. */
export interface Workload {
  /** `<namespace>/<Service>` or `<project>/<service>`. */
  id: string;
  owner?: string;
  /** Absent when its marks name nothing that may be listed. What it had is then removed at once. */
  declaration?: ServiceDeclaration;
  problems: Problem[];
  /** It exists and does not run, so what is stored for it stays as it is. */
  stopped?: boolean;
}
