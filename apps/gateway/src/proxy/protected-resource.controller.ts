import { Controller, Get, Inject, Param, Res } from '@nestjs/common';
import { mayReach, serviceUrls } from '@waypost/model';
import type { Caller, JsonObject } from '@waypost/model';
import type { FastifyReply } from 'fastify';
import { Authenticator } from '../auth/authenticator';
import { Directory } from '../core/directory';
import { ReadyDocument } from '../http/ready-document';
import { notFound } from '../http/refusal';
import { ownUrls } from '../own/own-urls';
import { CALLER_HEADER } from './headers';
import { endpointsFor, METADATA_PATH, resourceMetadata } from './protected-resource';

@Controller(METADATA_PATH)
export class ProtectedResourceController {
  constructor(
    @Inject(Directory) private readonly directory: Directory,
    @Inject(Authenticator) private readonly authenticator: Authenticator,
  ) {}

  /** A client in mid-flow may send the service's own token, so `Authorization` is not read. */
  @Get('*')
  async metadata(@Param('*') path: string, @Res() reply: FastifyReply): Promise<void> {
    const caller = await this.authenticator.identify(reply.request, { headers: [CALLER_HEADER] });
    const metadata = this.find(`/${path}`, caller);
    if (!metadata) throw notFound('protected resource');
    new ReadyDocument(JSON.stringify(metadata), {
      contentType: 'application/json',
      private: caller.role !== 'anonymous',
    }).send(reply);
  }

  private find(path: string, caller: Caller): JsonObject | undefined {
    const { host, oidc } = this.directory.settings;
    const asked = endpointsFor(host.publicUrl, path);
    const { mcp } = ownUrls(host.publicUrl);
    if (asked.includes(mcp)) return resourceMetadata(mcp, { issuer: oidc?.issuer });

    for (const { record } of this.directory.listed(caller, mayReach)) {
      const { base } = serviceUrls(host.publicUrl, record.id);
      for (const { protocol, endpoint, auth } of record.interfaces) {
        const names = [base + protocol, endpoint?.replace(/\/$/, '')];
        if (endpoint && asked.some((url) => names.includes(url)))
          return resourceMetadata(endpoint, auth);
      }
    }
    return undefined;
  }
}
