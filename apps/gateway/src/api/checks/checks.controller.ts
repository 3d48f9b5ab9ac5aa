import { Controller, Inject } from '@nestjs/common';
import { reportDocument } from '@waypost/cards';
import { inspect, Outbound } from '@waypost/discovery';
import { unmetRequirements } from '@waypost/matching';
import { sourceUrl } from '@waypost/model';
import type { Caller, Validation } from '@waypost/model';
import { masked } from '@waypost/store';
import { Backends } from '../../core/backends';
import { Directory } from '../../core/directory';
import { AddressCheck, addressesOf } from '../address-check';
import { Handles } from '../operation';
import type { Input, Output } from '../operation';
import { accepted } from '../store-refusals';
import { Previews } from './previews';

/** A caller waits for the whole of an inspection, so a large catalog is cut short. */
const INSPECTION_TIMEOUT_MS = 90_000;

/** Looks at documents and servers for a caller, and stores nothing. */
@Controller()
export class ChecksController {
  constructor(
    @Inject(Backends) private readonly backends: Backends,
    @Inject(Directory) private readonly directory: Directory,
    @Inject(Outbound) private readonly outbound: Outbound,
    @Inject(AddressCheck) private readonly addresses: AddressCheck,
    @Inject(Previews) private readonly previews: Previews,
  ) {}

  @Handles('validate', { costly: true })
  validate({ body }: Input<'validate'>): Validation {
    const { limits } = this.directory.settings;
    return reportDocument(Buffer.from(body.document), { limits, strict: body.strict });
  }

  @Handles('inspect', { costly: true })
  async inspect({ caller, body }: Input<'inspect'>): Output<'inspect'> {
    await this.mayLookAt(caller, [sourceUrl(body.url) ?? body.url]);
    const signal = AbortSignal.timeout(INSPECTION_TIMEOUT_MS);
    return inspect(body, { outbound: this.outbound, namedBy: 'caller', unmetRequirements, signal });
  }

  @Handles('preview', { costly: true })
  async preview({ caller, body }: Input<'preview'>): Output<'preview'> {
    await this.mayLookAt(caller, 'url' in body ? [body.url] : addressesOf(body.declaration));
    const { declaration, ...preview } = await ('url' in body
      ? this.previews.ofUrl(body.url)
      : this.previews.ofDeclaration(body.declaration, 'caller'));
    return { ...preview, declaration: declaration && masked(declaration) };
  }

  /** Waypost can reach another team's private service, and must not read it out to the caller. */
  private async mayLookAt(caller: Caller, urls: string[]): Promise<void> {
    await this.addresses.require(urls);
    const refusal = await this.backends.store.declarations.refuseHiddenUpstreams(caller, urls);
    if (refusal) accepted(refusal);
  }
}
