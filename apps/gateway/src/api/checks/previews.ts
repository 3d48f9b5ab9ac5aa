import { Inject, Injectable } from '@nestjs/common';
import { composeHosted } from '@waypost/cards';
import { detectService, Outbound, readHosted } from '@waypost/discovery';
import { liveProtocols } from '@waypost/model';
import type { NamedBy, Preview, Problem, Readings, ServiceDeclaration } from '@waypost/model';
import { Directory } from '../../core/directory';

/** Reads a service and composes it as a crawl would, and stores nothing. */
@Injectable()
export class Previews {
  constructor(
    @Inject(Directory) private readonly directory: Directory,
    @Inject(Outbound) private readonly outbound: Outbound,
  ) {}

  async ofUrl(url: string): Promise<Preview> {
    const { declaration, readings, problems } = await detectService(url, {
      outbound: this.outbound,
      namedBy: 'caller',
    });
    if (!declaration) return { problems };
    return liveProtocols(declaration).every((protocol) => readings[protocol])
      ? this.compose(declaration, readings, problems)
      : { declaration, problems };
  }

  async ofDeclaration(declaration: ServiceDeclaration, namedBy: NamedBy): Promise<Preview> {
    const { readings, failed, problems } = await readHosted(declaration, namedBy, {
      outbound: this.outbound,
    });
    return failed.length === 0
      ? this.compose(declaration, readings, problems)
      : { declaration, problems };
  }

  private compose(declaration: ServiceDeclaration, readings: Readings, found: Problem[]): Preview {
    const { service, problems } = composeHosted({
      declaration,
      readings,
      settings: this.directory.settings,
    });
    return { declaration, service, problems: [...found, ...problems] };
  }
}
