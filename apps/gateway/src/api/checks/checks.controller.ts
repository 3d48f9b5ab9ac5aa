import { Controller, Inject } from '@nestjs/common';
import { maskedService } from '@waypost/catalog';
import { inspect } from '@waypost/discovery';
import { unmetRequirements } from '@waypost/matching';
import { sourceUrl } from '@waypost/model';
import type { Caller, HostLimiter } from '@waypost/model';
import { CrawlsRepository, DeclarationsRepository } from '@waypost/store';
import type { SourceAccess } from '@waypost/store';
import { found, HttpError, invalidInput } from '../../platform/http/http-error';
import { HOST_LIMITER } from '../../platform/injection-tokens';
import { StoreMirror } from '../../platform/store-mirror';
import { AddressCheck, addressesOf } from '../address-check';
import { Handles } from '../operation';
import type { Input, Output } from '../operation';
import { accepted } from '../store-refusals';
import { Previews } from './previews';
import type { FetchRestrictions } from './previews';
import { Validator } from './validator';

/** Looks at documents and servers for a caller, and stores nothing. */
@Controller()
export class ChecksController {
  constructor(
    @Inject(DeclarationsRepository) private readonly declarations: DeclarationsRepository,
    @Inject(CrawlsRepository) private readonly crawls: CrawlsRepository,
    @Inject(HOST_LIMITER) private readonly hostLimiter: HostLimiter,
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(AddressCheck) private readonly addresses: AddressCheck,
    @Inject(Previews) private readonly previews: Previews,
    @Inject(Validator) private readonly validator: Validator,
  ) {}

  @Handles('validate', { costly: true })
  validate({ caller, body }: Input<'validate'>): Output<'validate'> {
    return this.validator.validate(caller, body, this.mirror.settings.limits);
  }

  @Handles('inspect', { costly: true })
  async inspect({ caller, body }: Input<'inspect'>): Output<'inspect'> {
    const url = sourceUrl(body.url) ?? body.url;
    const { headers, namedBy } = body.asSource
      ? await this.storedAccess(caller, url, body.headers)
      : { headers: body.headers, namedBy: 'caller' as const };
    const restrictions = await this.restrictionsFor(caller, namedBy === 'caller' ? [url] : []);
    return inspect(
      { ...body, headers },
      {
        ...this.previews.options(restrictions),
        isBlocked: restrictions.isBlocked,
        namedBy,
        unmetRequirements,
      },
    );
  }

  @Handles('preview', { costly: true })
  async preview({ caller, body }: Input<'preview'>): Output<'preview'> {
    const restrictions = await this.restrictionsFor(
      caller,
      'url' in body ? [body.url] : addressesOf(body.declaration),
    );
    const { declaration, ...preview } = await ('url' in body
      ? this.previews.ofUrl(body.url, restrictions)
      : this.previews.ofDraft(caller, body.declaration, restrictions));
    return { ...preview, declaration: declaration && maskedService(declaration) };
  }

  private async storedAccess(caller: Caller, url: string, given: unknown): Promise<SourceAccess> {
    if (caller.role !== 'admin')
      throw new HttpError(403, 'forbidden', "Only an admin may use a source's stored headers");
    if (given)
      throw invalidInput([{ path: '/headers', message: 'Give headers or asSource, not both' }]);
    return found(await this.declarations.sourceAccess(url), 'source');
  }

  /**
   * Waypost can reach another team's private service, and must not read it out to the caller. Nor
   * may a caller use it to ask more of a host than a crawl would.
   */
  private async restrictionsFor(
    caller: Caller,
    urls: string[],
  ): Promise<FetchRestrictions & { isBlocked: (hostname: string) => boolean }> {
    await this.addresses.require(urls);
    const refusal = await this.declarations.refuseHiddenUpstreams(caller, urls);
    if (refusal) accepted(refusal);
    const isBlocked = await this.crawls.blockedDomains();
    const hiddenRule = await this.declarations.previewRule(caller);
    const rule = (url: URL): string | undefined =>
      isBlocked(url.hostname.replace(/\.$/, ''))
        ? `An operator has blocked ${url.hostname}`
        : hiddenRule(url);
    return { isBlocked, rule, limiter: this.hostLimiter };
  }
}
