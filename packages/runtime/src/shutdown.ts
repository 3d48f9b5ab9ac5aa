import type { Logger } from './logging/logger';

/** Under the 30 seconds that Kubernetes and the compose file allow before they kill. */
const DRAIN_LIMIT_MS = 25_000;
/** A wrapper such as npm passes on the Ctrl-C that the terminal has already sent to us. */
const DUPLICATE_SIGNAL_MS = 1000;

/** Node's own report of a crash is not JSON, and hides no secret. */
export function logCrashes(logger: Logger): void {
  process.on('uncaughtException', (err) => {
    logger.fatal({ err }, 'Stopped by an unexpected error');
    process.exit(1);
  });
}

/** On SIGTERM or SIGINT, runs `close` and exits. Another signal, or a stuck drain, exits at once. */
export function closeOnSignal(close: () => Promise<void>, logger: Logger): void {
  let stoppingSince: number | undefined;

  function abandon(reason: string, err?: unknown): void {
    logger.error({ err }, `Stopped before the work in progress was finished: ${reason}`);
    process.exit(1);
  }

  function onSignal(signal: NodeJS.Signals): void {
    if (stoppingSince !== undefined) {
      if (Date.now() - stoppingSince > DUPLICATE_SIGNAL_MS) abandon(`a second ${signal} came`);
      return;
    }
    stoppingSince = Date.now();
    logger.info({ signal }, 'Stopping');
    setTimeout(() => abandon('it took too long'), DRAIN_LIMIT_MS);
    close().then(
      () => process.exit(0),
      (error: unknown) => abandon('closing failed', error),
    );
  }

  process.on('SIGTERM', onSignal).on('SIGINT', onSignal);
}
