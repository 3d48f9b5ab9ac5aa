export type { Answer, GuardedClient } from './outbound/client';
export { failureOf, OutboundError } from './outbound/failure';
export type { Failure, FailureCode } from './outbound/failure';
export { Outbound } from './outbound/outbound';
export type { Grant, OutboundSettings } from './outbound/outbound';
export type { Fetch } from './outbound/streaming-fetch';
