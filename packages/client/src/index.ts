export { ApiError } from './api-error';
export { allItems, createClient } from './client';
export type { CallOptions, Client, ClientOptions } from './client';
