import { Controller, Inject } from '@nestjs/common';
import { mayManage } from '@waypost/catalog';
import type { Caller } from '@waypost/model';
import { SecretsRepository } from '@waypost/store';
import { forbidden, HttpError, notFound } from '../platform/http/http-error';
import { Handles } from './operation';
import type { Input, Output } from './operation';
import { WriteRateLimit } from './services/write-rate-limit';
import { accepted } from './store-refusals';
import { soleTeam } from './teams';

@Controller()
export class SecretsController {
  private readonly writeLimit = new WriteRateLimit('secret');

  constructor(@Inject(SecretsRepository) private readonly secrets: SecretsRepository) {}

  @Handles('listSecrets', { audit: 'secret.listed' })
  list({ caller, team, limit, cursor }: Input<'listSecrets'>): Output<'listSecrets'> {
    return this.secrets.list(caller, { team: team && teamOf(caller, team), limit, cursor });
  }

  @Handles('setSecret')
  async set({ caller, name, team, body, setCreated }: Input<'setSecret'>): Output<'setSecret'> {
    const id = { team: teamOf(caller, team), name };
    this.writeLimit.count(caller, name);
    const { kind, secret } = accepted(await this.secrets.set(caller, { ...id, value: body.value }));
    setCreated(kind === 'created');
    return secret;
  }

  @Handles('removeSecret')
  async remove({ caller, name, team }: Input<'removeSecret'>): Output<'removeSecret'> {
    const outcome = await this.secrets.remove(caller, { team: teamOf(caller, team), name });
    if (accepted(outcome).kind === 'not-found') throw notFound('secret');
  }
}

function teamOf(caller: Caller, team = soleTeam(caller)): string {
  if (team === undefined)
    throw new HttpError(400, 'team-required', 'Name the team whose secret it is');
  if (!mayManage(caller, { owner: team }))
    throw forbidden(`The token is not of the team "${team}"`);
  return team;
}
