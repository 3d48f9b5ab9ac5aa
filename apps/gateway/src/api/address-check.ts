import { Inject, Injectable } from '@nestjs/common';
import { Outbound } from '@waypost/discovery';
import { HOSTED_PROTOCOLS } from '@waypost/model';
import type { ServiceDeclaration } from '@waypost/model';
import { Refusal } from '../http/refusal';
import { inParallel } from './in-parallel';

/** Tells a caller at once of an address that the outbound client would refuse later. */
@Injectable()
export class AddressCheck {
  constructor(@Inject(Outbound) private readonly outbound: Outbound) {}

  async require(urls: string[]): Promise<void> {
    const [first] = await this.refusals(urls);
    if (first) throw new Refusal(400, 'address-refused', `${first[0]} is refused: ${first[1]}`);
  }

  /** Why each refused URL is refused. */
  async refusals(urls: string[]): Promise<Map<string, string>> {
    const refusals = new Map<string, string>();
    await inParallel(urls, async (url) => {
      const refusal = await this.outbound.refusal({ namedBy: 'caller', url });
      if (refusal !== undefined) refusals.set(url, refusal);
    });
    return refusals;
  }
}

/** The addresses that Waypost itself may connect to for a service. */
export function addressesOf(declaration: ServiceDeclaration): string[] {
  return HOSTED_PROTOCOLS.flatMap((protocol) => {
    const upstream = declaration[protocol];
    return [upstream?.url, upstream?.readWith?.oauth?.issuer].filter((url) => url !== undefined);
  });
}
