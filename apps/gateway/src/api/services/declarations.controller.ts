import { Controller, Inject } from '@nestjs/common';
import { serviceDeclarationSchema } from '@waypost/model';
import type { Caller, HostedDeclaration } from '@waypost/model';
import type { Store } from '@waypost/store';
import { Backends } from '../../platform/backends';
import { Directory } from '../../platform/directory';
import { parseInput } from '../../platform/http/parse-input';
import { forbidden, found, invalidInput, notFound } from '../../platform/http/refusal';
import { AddressCheck, addressesOf } from '../address-check';
import { Handles } from '../operation';
import type { Input, Output } from '../operation';
import { mapPage } from '../pages';
import { accepted } from '../store-refusals';
import { asTeam, soleTeam } from '../teams';
import { declarationOf } from './views';
import { WritePace } from './write-pace';

@Controller()
export class DeclarationsController {
  private readonly store: Store;
  private readonly pace = new WritePace();

  constructor(
    @Inject(Backends) { store }: Backends,
    @Inject(Directory) private readonly directory: Directory,
    @Inject(AddressCheck) private readonly addresses: AddressCheck,
  ) {
    this.store = store;
  }

  @Handles('declareService')
  async declare({
    caller,
    id,
    body,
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
    this.pace.count(caller, id);
    // The file's services may lie at any address; what the caller needs to hear is that it is the file's.
    const known = await this.store.sources.getHosted(caller, id);
    if (known?.managedBy !== 'file') await this.addresses.require(addressesOf(declaration));

    const { kind } = accepted(
      await this.store.declarations.putService(caller, declaration, ifMatch),
    );
    setCreated(kind === 'created');
    const saved = await this.managed(caller, id);
    setEtag(saved.etag);
    return saved;
  }

  @Handles('removeService')
  async remove({ caller, id }: Input<'removeService'>): Output<'removeService'> {
    await this.managed(caller, id);
    if (accepted(await this.store.declarations.removeService(caller, id)).kind === 'not-found')
      throw notFound('service');
  }

  @Handles('refreshService')
  async refresh({ caller, id }: Input<'refreshService'>): Output<'refreshService'> {
    const { sourceId } = await this.managed(caller, id);
    this.pace.count(caller, id);
    await this.store.sources.refresh(caller, sourceId);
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
    const page = await this.store.sources.listHosted(
      asked,
      { state: state && [state] },
      { limit, cursor },
    );
    return mapPage(page, (source) => declarationOf(source, this.directory.settings));
  }

  @Handles('getDeclaration')
  async get({ caller, id, setEtag }: Input<'getDeclaration'>): Output<'getDeclaration'> {
    const declared = await this.managed(caller, id);
    setEtag(declared.etag);
    return declared;
  }

  @Handles('getDeclarationTrace')
  async trace({ caller, id }: Input<'getDeclarationTrace'>): Output<'getDeclarationTrace'> {
    const [last] = await this.store.sources.traces((await this.managed(caller, id)).sourceId);
    return found(last, 'trace');
  }

  /** Another team's service is refused if the caller can see it, and missing if not. */
  private async managed(caller: Caller, name: string): Promise<HostedDeclaration> {
    const source = await this.store.sources.getHosted(caller, name);
    if (source) return declarationOf(source, this.directory.settings);
    const visible = await this.store.services.get(caller, name);
    throw visible?.hosted
      ? forbidden("Only the service's own team, or an admin, may do this")
      : notFound('service');
  }
}
