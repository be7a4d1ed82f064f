import { createServer, type RequestListener, type Server } from 'node:http';
import type { Listener } from '@shared/api/access';
import type { ConnectionLimits } from '@shared/domain/limits';
import { minuteMs } from '../system/clock';

// Longer than a phone keeps an idle connection, so that a save never meets one being closed.
const keepAliveTimeout = 5 * minuteMs;
const checksPerTimeout = 5;

/** Keeps part of the listener's connections for other addresses. */
function shareConnections(server: Server, perAddress: number): void {
  const counts = new Map<string | undefined, number>();
  server.on('connection', (socket) => {
    const address = socket.remoteAddress;
    const count = counts.get(address) ?? 0;
    if (count >= perAddress) return void socket.destroy();
    counts.set(address, count + 1);
    socket.once('close', () => {
      const left = (counts.get(address) ?? 1) - 1;
      if (left > 0) counts.set(address, left);
      else counts.delete(address);
    });
  });
}

/** A server that nobody can hold by connecting often, or by sending or reading slowly. */
export function boundedServer(app: RequestListener, listener: Listener, limits: ConnectionLimits): Server {
  const server = createServer(
    {
      keepAliveTimeout,
      headersTimeout: limits.headersMs,
      requestTimeout: listener === 'players' ? limits.requestMs : limits.consoleRequestMs,
      connectionsCheckingInterval: Math.ceil(limits.headersMs / checksPerTimeout),
    },
    app,
  );
  server.maxConnections = limits.perListener;
  if (listener === 'players') {
    server.timeout = limits.stalledMs;
    shareConnections(server, limits.perAddress);
  }
  return server;
}
