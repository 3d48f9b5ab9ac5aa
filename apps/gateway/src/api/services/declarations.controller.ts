import { Controller, Inject } from '@nestjs/common';
import { serviceDeclarationSchema } from '@waypost/model';
import type { Caller, HostedDeclaration } from '@waypost/model';
import { DeclarationsRepository, ServicesRepository, SourcesRepository } from '@waypost/store';
import { forbidden, found, invalidInput, notFound } from '../../platform/http/http-error';
import { mapPage } from '../../platform/http/pages';
import { parseInput } from '../../platform/http/parse-input';
import { StoreMirror } from '../../platform/store-mirror';
import { AddressCheck, addressesOf } from '../address-check';
import { Handles } from '../operation';
import type { Input, Output } from '../operation';
import { accepted } from '../store-refusals';
import { asTeam, soleTeam } from '../teams';
import { declarationOf } from './views';
import { WriteRateLimit } from './write-rate-limit';

@Controller()
export class DeclarationsController {
  private readonly writeLimit = new WriteRateLimit();

  constructor(
    @Inject(SourcesRepository) private readonly sources: SourcesRepository,
    @Inject(DeclarationsRepository) private readonly declarations: DeclarationsRepository,
    @Inject(ServicesRepository) private readonly services: ServicesRepository,
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(AddressCheck) private readonly addresses: AddressCheck,
  ) {}

  @Handles('declareService')
  async declare({
    caller,
    id,
    body: { ttl, ...body },
    ifMatch,
    setCreated,
    setEtag,
  }: Input<'declareService'>): Output<'declareService'> {
    if (body.name !== undefined && body.name !== id) {
      throw invalidInput([{ path: '/name', message: `Expected "${id}", as in the path` }]);
    }
    const declaration = parseInput(serviceDeclarationSchema, {
      ...body,
      name: id,
      owner: body.owner ?? soleTeam(caller),
    });
    this.writeLimit.count(caller, id);
    // For another provider's service, its refusal is the useful error, so the addresses are not checked.
    const { managedBy = 'api' } = (await this.sources.getHosted(caller, id)) ?? {};
    if (managedBy === 'api') await this.addresses.require(addressesOf(declaration));

    const { kind } = accepted(
      await this.declarations.putService(caller, { ...declaration, ttl }, ifMatch),
    );
    setCreated(kind === 'created');
    const saved = await this.managed(caller, id);
    setEtag(saved.etag);
    return saved;
  }

  @Handles('removeService')
  async remove({ caller, id }: Input<'removeService'>): Output<'removeService'> {
    await this.managed(caller, id);
    if (accepted(await this.declarations.removeService(caller, id)).kind === 'not-found')
      throw notFound('service');
  }

  @Handles('refreshService')
  async refresh({ caller, id }: Input<'refreshService'>): Output<'refreshService'> {
    const { sourceId } = await this.managed(caller, id);
    this.writeLimit.count(caller, id);
    await this.sources.refresh(caller, sourceId);
    return this.managed(caller, id);
  }

  @Handles('renewService')
  async renew({ caller, id }: Input<'renewService'>): Output<'renewService'> {
    await this.managed(caller, id);
    this.writeLimit.count(caller, id);
    accepted(await this.declarations.renewService(caller, id));
    return this.managed(caller, id);
  }

  @Handles('listDeclarations')
  async list({
    caller,
    state,
    owner,
    limit,
    cursor,
  }: Input<'listDeclarations'>): Output<'listDeclarations'> {
    const asked = owner === undefined ? caller : asTeam(caller, owner);
    const page = await this.sources.listHosted(
      asked,
      { state: state && [state] },
      { limit, cursor },
    );
    return mapPage(page, (source) => declarationOf(source, this.mirror.settings));
  }

  @Handles('getDeclaration')
  async get({ caller, id, setEtag }: Input<'getDeclaration'>): Output<'getDeclaration'> {
    const declared = await this.managed(caller, id);
    setEtag(declared.etag);
    return declared;
  }

  @Handles('getDeclarationTrace')
  async trace({ caller, id }: Input<'getDeclarationTrace'>): Output<'getDeclarationTrace'> {
    const [last] = await this.sources.traces((await this.managed(caller, id)).sourceId);
    return found(last, 'trace');
  }

  /** Another team's service is refused if the caller can see it, and missing if not. */
  private async managed(caller: Caller, name: string): Promise<HostedDeclaration> {
    const source = await this.sources.getHosted(caller, name);
    if (source) return declarationOf(source, this.mirror.settings);
    const visible = await this.services.get(caller, name);
    throw visible?.hosted
      ? forbidden("Only the service's own team, or an admin, may do this")
      : notFound('service');
  }
}
