import { Inject, Injectable } from '@nestjs/common';
import { checkDescriptions, composeHosted } from '@waypost/cards';
import { serviceSizeProblem, withSecretProblems } from '@waypost/catalog';
import { detectService, readHosted } from '@waypost/discovery';
import type { HostedOptions } from '@waypost/discovery';
import { durationMs, liveProtocols } from '@waypost/model';
import type {
  Caller,
  NamedBy,
  Preview,
  Problem,
  Readings,
  ServiceDeclaration,
} from '@waypost/model';
import { Outbound } from '@waypost/outbound';
import type { RequestRule } from '@waypost/outbound';
import { SecretsRepository } from '@waypost/store';
import { StoreMirror } from '../../platform/store-mirror';
import { soleTeam } from '../teams';
import { SecretUseAudit } from './secret-use-audit';

/** The limits on a live read that somebody other than the operator asks for. */
export interface FetchRestrictions extends Pick<HostedOptions, 'limiter'> {
  rule?: RequestRule;
}

/** Reads a service and composes it as a crawl would, and stores nothing. */
@Injectable()
export class Previews {
  constructor(
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(Outbound) private readonly outbound: Outbound,
    @Inject(SecretsRepository) private readonly secrets: SecretsRepository,
    @Inject(SecretUseAudit) private readonly secretUses: SecretUseAudit,
  ) {}

  async ofUrl(url: string, restrictions: FetchRestrictions): Promise<Preview> {
    const { declaration, readings, problems } = await detectService(url, {
      ...this.options(restrictions),
      namedBy: 'caller',
    });
    if (!declaration) return { problems };
    return liveProtocols(declaration).every((protocol) => readings[protocol])
      ? this.compose(declaration, readings, problems)
      : { declaration, problems };
  }

  /** A caller's declaration, read with the secrets of its team. The answer has only the references. */
  async ofDraft(
    caller: Caller,
    declaration: ServiceDeclaration,
    restrictions: FetchRestrictions,
  ): Promise<Preview> {
    const owned = { ...declaration, owner: declaration.owner ?? soleTeam(caller) };
    const [resolved = { declaration, problems: [] }] = await this.secrets.resolveFor(caller, [
      owned,
    ]);
    this.secretUses.record(caller, owned, resolved.declaration);
    const toRead = { ...resolved.declaration, owner: declaration.owner };
    const { service, problems } = await this.ofDeclaration(toRead, 'caller', restrictions);
    return { declaration, service, problems: withSecretProblems(problems, resolved) };
  }

  async ofDeclaration(
    declaration: ServiceDeclaration,
    namedBy: NamedBy,
    restrictions: FetchRestrictions = {},
  ): Promise<Preview> {
    const { readings, failed, problems } = await readHosted(declaration, namedBy, {
      ...this.options(restrictions),
      host: this.mirror.settings.host,
    });
    return failed.length === 0
      ? this.compose(declaration, readings, problems)
      : { declaration, problems };
  }

  /** A caller waits for the whole of a reading, so it ends at a time limit with what it has. */
  options({ rule, limiter }: FetchRestrictions): HostedOptions {
    return {
      outbound: rule ? this.outbound.refusing(rule) : this.outbound,
      limiter,
      signal: AbortSignal.timeout(durationMs(this.mirror.settings.limits.inspectionTimeout)),
      finishOnAbort: true,
    };
  }

  private compose(declaration: ServiceDeclaration, readings: Readings, found: Problem[]): Preview {
    const { service, problems } = composeHosted({
      declaration,
      readings,
      settings: this.mirror.settings,
    });
    const tooLarge = serviceSizeProblem(service, this.mirror.settings.limits);
    if (tooLarge) return { declaration, problems: [tooLarge, ...found] };
    return {
      declaration,
      service,
      problems: [...found, ...problems, ...checkDescriptions(service, declaration)],
    };
  }
}
