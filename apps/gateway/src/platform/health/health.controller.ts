import { Controller, Get, Header, Inject } from '@nestjs/common';
import { Registry } from '@waypost/runtime';
import { Access } from '../auth/access';
import { Backends } from '../backends';
import { tryLater } from '../http/refusal';

@Controller()
export class HealthController {
  constructor(@Inject(Backends) private readonly backends: Backends) {}

  @Get('/healthz')
  @Header('cache-control', 'no-store')
  alive(): { status: string } {
    // Anyone can ask, so the cause is left to the log and the status.
    if (this.backends.health.needsRestart)
      throw tryLater(503, 'needs-restart', 'A part of this process has stopped; restart it');
    return { status: 'ok' };
  }

  /** Ready even while the store is down: the catalog is still served, and must stay reachable. */
  @Get('/readyz')
  @Header('cache-control', 'no-store')
  ready(): { status: string } {
    if (this.backends.ready?.() === false)
      throw tryLater(503, 'not-ready', 'A role of this process is not ready');
    return { status: 'ready' };
  }

  /** For admins only, since its counts include private services. */
  @Get('/metrics')
  @Access('admin', { needsNoStore: true })
  @Header('content-type', Registry.PROMETHEUS_CONTENT_TYPE)
  @Header('cache-control', 'no-store')
  metrics(): Promise<string> {
    return this.backends.metrics.metrics();
  }
}
