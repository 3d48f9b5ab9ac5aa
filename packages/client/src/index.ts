export { ApiError } from './api-error';
export { downloadBackup, restoreBackup } from './backups';
export { allItems, createClient } from './client';
export type { CallOptions, Client, ClientOptions } from './client';
export { keptSignIn, needsRenewal, renewSignIn, type KeptSignIn } from './kept-sign-in';
