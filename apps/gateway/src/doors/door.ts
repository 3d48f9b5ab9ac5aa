import { applyDecorators, Header, HttpCode } from '@nestjs/common';
import { Access } from '../platform/auth/access';

/**
 * A route that finds services: open to all and from any page, rate-limited for anonymous callers,
 * and never cached, since its answer depends on who asks.
 */
export function Door(): MethodDecorator {
  return applyDecorators(
    Access('anonymous', { costly: true }),
    HttpCode(200),
    Header('cache-control', 'no-store'),
    Header('access-control-allow-origin', '*'),
  );
}

/** Tokens travel in a header and never in a cookie, so any page may be let through. */
export function DoorPreflight(methods: string): MethodDecorator {
  return applyDecorators(
    HttpCode(204),
    Header('access-control-allow-origin', '*'),
    Header('access-control-allow-methods', `${methods}, OPTIONS`),
    Header('access-control-allow-headers', 'Authorization, Content-Type, *'),
    Header('access-control-max-age', '86400'),
  );
}
