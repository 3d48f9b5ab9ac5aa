import { Controller, Inject } from '@nestjs/common';
import { inspect } from '@waypost/discovery';
import { unmetRequirements } from '@waypost/matching';
import { sourceUrl } from '@waypost/model';
import type { Caller } from '@waypost/model';
import { masked } from '@waypost/store';
import { Backends } from '../../platform/backends';
import { Directory } from '../../platform/directory';
import { AddressCheck, addressesOf } from '../address-check';
import { Handles } from '../operation';
import type { Input, Output } from '../operation';
import { accepted } from '../store-refusals';
import { Previews } from './previews';
import type { Restraints } from './previews';
import { Validator } from './validator';

/** Looks at documents and servers for a caller, and stores nothing. */
@Controller()
export class ChecksController {
  constructor(
    @Inject(Backends) private readonly backends: Backends,
    @Inject(Directory) private readonly directory: Directory,
    @Inject(AddressCheck) private readonly addresses: AddressCheck,
    @Inject(Previews) private readonly previews: Previews,
    @Inject(Validator) private readonly validator: Validator,
  ) {}

  @Handles('validate', { costly: true })
  validate({ caller, body }: Input<'validate'>): Output<'validate'> {
    return this.validator.validate(caller, body, this.directory.settings.limits);
  }

  @Handles('inspect', { costly: true })
  async inspect({ caller, body }: Input<'inspect'>): Output<'inspect'> {
    const restraints = await this.restraintsFor(caller, [sourceUrl(body.url) ?? body.url]);
    return inspect(body, {
      ...this.previews.options(restraints),
      isBlocked: restraints.isBlocked,
      namedBy: 'caller',
      unmetRequirements,
    });
  }

  @Handles('preview', { costly: true })
  async preview({ caller, body }: Input<'preview'>): Output<'preview'> {
    const restraints = await this.restraintsFor(
      caller,
      'url' in body ? [body.url] : addressesOf(body.declaration),
    );
    const { declaration, ...preview } = await ('url' in body
      ? this.previews.ofUrl(body.url, restraints)
      : this.previews.ofDeclaration(body.declaration, 'caller', restraints));
    return { ...preview, declaration: declaration && masked(declaration) };
  }

  /**
   * Waypost can reach another team's private service, and must not read it out to the caller. Nor
   * may a caller use it to ask more of a host than a crawl would.
   */
  private async restraintsFor(
    caller: Caller,
    urls: string[],
  ): Promise<Restraints & { isBlocked: (hostname: string) => boolean }> {
    const { store, queues } = this.backends;
    await this.addresses.require(urls);
    const refusal = await store.declarations.refuseHiddenUpstreams(caller, urls);
    if (refusal) accepted(refusal);
    const isBlocked = await store.crawls.blockedDomains();
    const hiddenRule = await store.declarations.lookRule(caller);
    const rule = (url: URL): string | undefined =>
      isBlocked(url.hostname.replace(/\.$/, ''))
        ? `An operator has blocked ${url.hostname}`
        : hiddenRule(url);
    return { isBlocked, rule, limiter: queues.hostLimiter };
  }
}
