import type { IncomingMessage } from 'node:http';
import type { Listener } from '@shared/api/access';

const loopbackHost = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

/**
 * A page from another site may not call the host, and a name that resolves to loopback may not reach the console.
 * The players' listener takes any name, since a room's router may give the laptop one.
 */
export function isOwnOrigin({ headers: { host = '', origin } }: IncomingMessage, listener: Listener): boolean {
  if (listener === 'console' && !loopbackHost.test(host)) return false;
  return origin === undefined || origin === `http://${host}`;
}
