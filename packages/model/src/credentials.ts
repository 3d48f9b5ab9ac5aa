import { z } from 'zod';
import { httpUrlSchema } from './address';

const text = z.string().min(1);

export const headersSchema = z.record(
  z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/, 'Not a valid header name'),
  z.string().regex(/^[\t -~]*$/, 'A header value is one line of ASCII'),
);

const oauthClientSchema = z.strictObject({
  issuer: httpUrlSchema,
  clientId: text,
  clientSecret: text,
  scopes: z.array(text).optional(),
  resource: text.optional().describe('Default, without audience: the one that the server names'),
  audience: text.optional(),
});
export type OauthClient = z.infer<typeof oauthClientSchema>;

export const readWithSchema = z.strictObject({
  headers: headersSchema.optional(),
  oauth: oauthClientSchema.optional(),
});
export type ReadWith = z.infer<typeof readWithSchema>;

/** These frame a request or say where it goes, so they could lead it to another team's service. */
const NOT_A_CREDENTIAL =
  /^(?:host|connection|expect|keep-alive|te|trailer|transfer-encoding|upgrade|forwarded|(?:content|mcp|x-forwarded)-.*|x-(?:original|rewrite)-ur[il])$/i;

export const callWithSchema = z
  .strictObject({
    headers: headersSchema
      .refine(
        (headers) => !Object.keys(headers).some((name) => NOT_A_CREDENTIAL.test(name)),
        'Host, Content-*, Mcp-*, X-Forwarded-* and hop-by-hop headers cannot be set',
      )
      .optional(),
    oauth: oauthClientSchema.optional().describe('A client-credentials token'),
    exchange: oauthClientSchema.optional().describe("An RFC 8693 exchange of the caller's JWT"),
  })
  .refine(({ oauth, exchange }) => !oauth || !exchange, 'Give oauth or exchange, and not both');
export type CallWith = z.infer<typeof callWithSchema>;
