import { EventEmitter } from 'node:events';
import type { RedisConnections } from './redis-connections';

/** Brief messages from one gateway to all. They are never stored, and may be lost in an outage. */
export interface Signals {
  /** Rejects quickly when the backend is down. */
  send(text: string): Promise<void>;
  /** Gives the function that stops listening. */
  listen(onSignal: (text: string) => void): Promise<() => void>;
}

export function localSignals(): Signals {
  const events = new EventEmitter();
  return {
    send: async (text) => void events.emit('signal', text),
    async listen(onSignal) {
      events.on('signal', onSignal);
      return () => void events.off('signal', onSignal);
    },
  };
}

export function redisSignals({ failFast, subscriber, channelPrefix }: RedisConnections): Signals {
  const channel = `${channelPrefix}:signals`;
  return {
    async send(text) {
      await failFast.publish(channel, text);
    },
    async listen(onSignal) {
      const onMessage = (from: string, text: string): void => {
        if (from === channel) onSignal(text);
      };
      subscriber.on('message', onMessage);
      await subscriber.subscribe(channel);
      return () => void subscriber.off('message', onMessage);
    },
  };
}
