export { DatabaseSetupError, DatabaseUnavailableError, type Database } from './database';
export { openEmbedded } from './embedded';
export { openPostgres } from './postgres';
