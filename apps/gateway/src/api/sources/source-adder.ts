import { Inject, Injectable } from '@nestjs/common';
import { sourceUrl, sourceUrlSchema } from '@waypost/model';
import type { Caller, SourceBatchResult, SourceDeclaration } from '@waypost/model';
import { DeclarationsRepository, externalSourceId, SourcesRepository } from '@waypost/store';
import { found } from '../../platform/http/http-error';
import { AddressCheck } from '../address-check';
import { accepted } from '../store-refusals';

/** Adds external sources. A known URL is not checked again: the operator may have named it. */
@Injectable()
export class SourceAdder {
  constructor(
    @Inject(DeclarationsRepository) private readonly declarations: DeclarationsRepository,
    @Inject(SourcesRepository) private readonly sources: SourcesRepository,
    @Inject(AddressCheck) private readonly addresses: AddressCheck,
  ) {}

  async addOne(
    caller: Caller,
    declaration: SourceDeclaration,
  ): Promise<{ kind: string; sourceId: string }> {
    await this.addresses.require((await this.unknown(caller, [declaration])).map(({ url }) => url));
    const [outcome] = await this.declarations.putSources(caller, [declaration]);
    return accepted(found(outcome, 'source'));
  }

  async addMany(caller: Caller, given: SourceDeclaration[]): Promise<SourceBatchResult> {
    const refused: SourceBatchResult['refused'] = [];
    const passes = (url: string, code: string, detail?: string): boolean => {
      if (detail !== undefined) refused.push({ url: url.replace(/[^/]*@/, ''), code, detail });
      return detail === undefined;
    };

    const valid = given.filter(({ url }) =>
      passes(url, 'invalid-input', sourceUrlSchema.safeParse(url).error?.issues[0]?.message),
    );
    const fresh = await this.unknown(caller, valid);
    const refusals = await this.addresses.refusals(fresh.map(({ url }) => url));
    const allowed = fresh.filter(({ url }) => passes(url, 'address-refused', refusals.get(url)));

    const outcomes = await this.declarations.putSources(caller, allowed);
    for (const [index, outcome] of outcomes.entries()) {
      if (outcome.kind === 'refused')
        passes(allowed[index]?.url ?? '', outcome.code, outcome.message);
    }
    const added = outcomes.filter(({ kind }) => kind === 'created').length;
    return { added, known: given.length - added - refused.length, refused };
  }

  /** Those that the store lacks, with each URL in its one form. */
  private async unknown(caller: Caller, given: SourceDeclaration[]): Promise<SourceDeclaration[]> {
    const wanted = given.map((source) => ({ ...source, url: sourceUrl(source.url) ?? source.url }));
    const ids = wanted.map(({ url }) => externalSourceId(url));
    const { items } = await this.sources.listExternal(caller, { ids }, { limit: ids.length });
    const known = new Set(items.map(({ declaration }) => declaration.url));
    return wanted.filter(({ url }) => !known.has(url));
  }
}
