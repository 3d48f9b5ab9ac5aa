import { CONSOLE_PATH } from './addresses';

export interface StoredValue {
  get: () => string | undefined;
  set: (value: string | undefined) => void;
  subscribe: (listener: () => void) => () => void;
}

/**
 * A value kept in the browser, or only in memory where the browser refuses storage. One that is
 * `shared` follows what other tabs store.
 */
export function storedValue(
  name: string,
  area: 'localStorage' | 'sessionStorage',
  { shared = false } = {},
): StoredValue {
  // Two Waypost servers may share one origin, under different paths.
  const key = `waypost:${CONSOLE_PATH}:${name}`;
  const listeners = new Set<() => void>();
  const read = (): string | undefined => attempt(() => window[area].getItem(key)) ?? undefined;
  let current = read();
  function follow(): void {
    current = read();
    for (const listener of listeners) listener();
  }
  if (shared) {
    addEventListener('storage', (event) => (event.key ?? key) === key && follow());
    // A page that the Back button restores has missed its events.
    addEventListener('pageshow', (event) => event.persisted && follow());
  }

  return {
    get: () => current,
    set(value) {
      current = value;
      attempt(() => (value ? window[area].setItem(key, value) : window[area].removeItem(key)));
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

function attempt<T>(useStorage: () => T): T | undefined {
  try {
    return useStorage();
  } catch {
    return undefined;
  }
}
