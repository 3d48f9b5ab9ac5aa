import { Inject, Injectable } from '@nestjs/common';
import { declaredPart, HOSTED_PROTOCOLS, parseHttpUrl } from '@waypost/model';
import type { ServiceDeclaration } from '@waypost/model';
import { Outbound } from '@waypost/outbound';
import pMap from 'p-map';
import { HttpError } from '../platform/http/http-error';

const CONCURRENT_LOOKUPS = 8;

/** Tells a caller at once of an address that the outbound client would refuse later. */
@Injectable()
export class AddressCheck {
  constructor(@Inject(Outbound) private readonly outbound: Outbound) {}

  async require(urls: string[]): Promise<void> {
    const [first] = await this.refusals(urls);
    if (first) throw new HttpError(400, 'address-refused', `${first[0]} is refused: ${first[1]}`);
  }

  /** Why each refused URL is refused. */
  async refusals(urls: string[]): Promise<Map<string, string>> {
    // The guard looks at the origin alone, and many services share one.
    const byOrigin = new Map<string, string | undefined>();
    const originOf = (url: string): string => parseHttpUrl(url)?.origin ?? url;
    await pMap(
      new Set(urls.map(originOf)),
      async (url) => {
        byOrigin.set(url, await this.outbound.refusal({ namedBy: 'caller', url }));
      },
      { concurrency: CONCURRENT_LOOKUPS },
    );
    const refusals = new Map<string, string>();
    for (const url of urls) {
      const refusal = byOrigin.get(originOf(url));
      if (refusal !== undefined) refusals.set(url, refusal);
    }
    return refusals;
  }
}

/** The addresses that Waypost itself may connect to for a service. */
export function addressesOf(declaration: ServiceDeclaration): string[] {
  return HOSTED_PROTOCOLS.flatMap((protocol) => {
    // A team's exchange goes only to `oidc.issuer`, which the operator named.
    const { url, readWith, callWith } = declaredPart(declaration, protocol) ?? {};
    return [url, readWith?.oauth?.issuer, callWith?.oauth?.issuer].filter(
      (one) => one !== undefined,
    );
  });
}
