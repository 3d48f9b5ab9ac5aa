/** The gateway gives each page a relative <base>, which contains whatever path an ingress adds. */
export const CONSOLE_PATH = new URL(document.baseURI).pathname.replace(/\/$/, '');

/** The server as this browser reaches it, without a final slash. */
export const SERVER_URL = new URL('..', document.baseURI).href.replace(/\/$/, '');
