import { Controller, Get, Header, Inject } from '@nestjs/common';
import { ProcessHealth, Registry } from '@waypost/runtime';
import { Access } from '../auth/access';
import { tryLater } from '../http/http-error';
import { ROLES_READY } from '../injection-tokens';

@Controller()
export class HealthController {
  constructor(
    @Inject(ProcessHealth) private readonly health: ProcessHealth,
    @Inject(Registry) private readonly registry: Registry,
    @Inject(ROLES_READY) private readonly rolesReady: () => boolean,
  ) {}

  @Get('/healthz')
  @Header('cache-control', 'no-store')
  alive(): { status: string } {
    // Anyone can ask, so the cause is left to the log and the status.
    if (this.health.needsRestart)
      throw tryLater(503, 'needs-restart', 'A part of this process has stopped; restart it');
    return { status: 'ok' };
  }

  /** Ready even while the store is down: the catalog is still served, and must stay reachable. */
  @Get('/readyz')
  @Header('cache-control', 'no-store')
  ready(): { status: string } {
    if (!this.rolesReady()) throw tryLater(503, 'not-ready', 'A role of this process is not ready');
    return { status: 'ready' };
  }

  /** For admins only, since its counts include private services. */
  @Get('/metrics')
  @Access('admin', { needsNoStore: true })
  @Header('content-type', Registry.PROMETHEUS_CONTENT_TYPE)
  @Header('cache-control', 'no-store')
  metrics(): Promise<string> {
    return this.registry.metrics();
  }
}
