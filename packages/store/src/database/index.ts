export { DatabaseUnavailableError, type Database } from './database';
export { openEmbedded, type EmbeddedDatabase } from './embedded';
export { openPostgres } from './postgres';
