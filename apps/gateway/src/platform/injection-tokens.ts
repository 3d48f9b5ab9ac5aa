// For what has no class to be injected by. Each comment gives the type of the value.

/** `Logger` */
export const LOGGER = Symbol('LOGGER');
/** `Matcher`, with no limit for each caller. Outside `routing`, inject `Routing`. */
export const MATCHER = Symbol('MATCHER');
/** `HostLimiter` */
export const HOST_LIMITER = Symbol('HOST_LIMITER');
/** `CountCall` */
export const COUNT_CALL = Symbol('COUNT_CALL');
/** `Signals` */
export const SIGNALS = Symbol('SIGNALS');
/** `Tracer`, or null when tracing is off. */
export const TRACER = Symbol('TRACER');
/** `string` */
export const ADMIN_TOKEN = Symbol('ADMIN_TOKEN');
/** `() => boolean`: whether the other roles of this process are ready. */
export const ROLES_READY = Symbol('ROLES_READY');
/** `Store['reachable']` */
export const STORE_REACHABLE = Symbol('STORE_REACHABLE');
/** `Store['follow']` */
export const FOLLOW_LOG = Symbol('FOLLOW_LOG');
