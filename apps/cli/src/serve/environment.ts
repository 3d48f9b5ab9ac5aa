import { createLogger, EnvironmentError, readEnvironment } from '@waypost/runtime';
import type { Environment, Logger } from '@waypost/runtime';
import { UsageError } from '../exit';

export function serverEnvironment(): Environment {
  try {
    return readEnvironment();
  } catch (error) {
    throw error instanceof EnvironmentError ? new UsageError(error.message) : error;
  }
}

export function serverLogger({ log, adminToken, secretKey }: Environment): Logger {
  return createLogger({
    ...log,
    secrets: [adminToken, secretKey].filter((secret) => secret !== undefined),
  });
}
