import { Controller, Get, Inject, Param, Res } from '@nestjs/common';
import { mayReach } from '@waypost/catalog';
import { ANONYMOUS, serviceUrls } from '@waypost/model';
import type { Caller, Interface, JsonObject, ServiceRecord } from '@waypost/model';
import type { FastifyReply } from 'fastify';
import { Authenticator } from '../../platform/auth/authenticator';
import { isOwnResource, METADATA_PATH } from '../../platform/auth/own-resources';
import { notFound } from '../../platform/http/http-error';
import { PreparedDocument } from '../../platform/http/prepared-document';
import { StoreMirror } from '../../platform/store-mirror';
import { CALLER_HEADER } from './headers';
import { endpointsFor, resourceMetadata } from './protected-resource';

interface Resource {
  record: ServiceRecord;
  endpoint: string;
  auth: Interface['auth'];
}

@Controller(METADATA_PATH)
export class ProtectedResourceController {
  private byUrl?: Map<string, Resource[]>;

  constructor(
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(Authenticator) private readonly authenticator: Authenticator,
  ) {
    mirror.onChange(({ published }) => {
      if (published) this.byUrl = undefined;
    });
  }

  /** A client in mid-flow may send the service's own token, so `Authorization` is not read. */
  @Get('*')
  async metadata(@Param('*') path: string, @Res() reply: FastifyReply): Promise<void> {
    const caller = await this.authenticator.identify(reply.request, { headers: [CALLER_HEADER] });
    const metadata = this.find(`/${path}`, caller);
    if (!metadata) throw notFound('protected resource');
    new PreparedDocument(JSON.stringify(metadata), {
      contentType: 'application/json',
      private: caller.role !== 'anonymous',
    }).send(reply);
  }

  private find(path: string, caller: Caller): JsonObject | undefined {
    const { host, oidc } = this.mirror.settings;
    const asked = endpointsFor(host.publicUrl, path);
    const own = asked.find((url) => isOwnResource(url, host));
    if (own) return resourceMetadata(own, { issuer: oidc?.issuer });

    const byUrl = (this.byUrl ??= this.index(host.publicUrl));
    const found = asked
      .flatMap((url) => byUrl.get(url) ?? [])
      .find(({ record }) => mayReach(caller, record));
    return found && resourceMetadata(found.endpoint, found.auth);
  }

  /** Anyone may ask, at any rate, so a request must not walk all services. */
  private index(publicUrl: string): Map<string, Resource[]> {
    const byUrl = new Map<string, Resource[]>();
    for (const { record } of this.mirror.listed(ANONYMOUS, () => true)) {
      const { base } = serviceUrls(publicUrl, record.id);
      for (const { protocol, endpoint, auth } of record.interfaces) {
        if (!endpoint) continue;
        for (const url of new Set([base + protocol, endpoint.replace(/\/$/, '')])) {
          const resources = byUrl.get(url) ?? [];
          resources.push({ record, endpoint, auth });
          byUrl.set(url, resources);
        }
      }
    }
    return byUrl;
  }
}
