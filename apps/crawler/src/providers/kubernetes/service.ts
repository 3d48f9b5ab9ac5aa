import { z } from 'zod';

const texts = z.record(z.string(), z.string()).default({});

/** The members of a Service that Waypost reads. */
export const serviceSchema = z.object({
  metadata: z.object({
    name: z.string(),
    namespace: z.string(),
    creationTimestamp: z.string().nullish(),
    labels: texts,
    annotations: texts,
  }),
  spec: z
    .object({
      type: z.string().optional(),
      clusterIP: z.string().optional(),
      ports: z
        .array(
          z.object({
            port: z.number(),
            name: z.string().optional(),
            protocol: z.string().default('TCP'),
            appProtocol: z.string().optional(),
            targetPort: z.union([z.number(), z.string()]).optional(),
          }),
        )
        .default([]),
    })
    .prefault({}),
});
export type KubernetesService = z.infer<typeof serviceSchema>;

export function idOf({ metadata }: KubernetesService): string {
  return `${metadata.namespace}/${metadata.name}`;
}

export function isHeadless({ spec }: KubernetesService): boolean {
  return spec.clusterIP === 'None';
}
