import { healthOf, healthSchema, interfaceSchema, serviceRecordSchema } from '@waypost/model';
import type { ServiceRecord } from '@waypost/model';
import { z } from 'zod';

/** What an agent needs to choose a service and call it, without the bulk of its cards and entries. */
export const profileSchema = serviceRecordSchema
  .pick({
    id: true,
    identifier: true,
    name: true,
    title: true,
    description: true,
    version: true,
    tags: true,
    examples: true,
    maturity: true,
    publisher: true,
    documentationUrl: true,
    cardUrl: true,
    hosted: true,
    trust: true,
    health: true,
    verifiedAt: true,
    stale: true,
  })
  .extend({
    interfaces: z.array(interfaceSchema.omit({ card: true }).extend({ health: healthSchema })),
  });
export type Profile = z.infer<typeof profileSchema>;

export function profileOf(service: ServiceRecord): Profile {
  const interfaces = service.interfaces.map((iface) => ({
    ...iface,
    health: healthOf(service, iface),
  }));
  return profileSchema.parse({ ...service, interfaces });
}
