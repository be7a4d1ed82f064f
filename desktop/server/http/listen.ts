import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { codeOf } from '../db/driver';
import { StartupError } from '../system/startup-error';

// A whole class connects in the same instant.
const backlog = 2048;
const lastPort = 65_535;

/** The usual port and its neighbours, then any: Windows reserves whole ranges. */
export const portsFrom = (first: number): number[] => [
  ...Array.from({ length: 10 }, (_, step) => first + step).filter((port) => port <= lastPort),
  0,
];

/** Binds the first of `ports` that is free and answers it. */
export async function listen(server: Server, host: string, ports: number[]): Promise<number> {
  for (const port of ports) {
    try {
      await once(server.listen({ host, port, backlog }), 'listening');
      return (server.address() as AddressInfo).port;
    } catch (error) {
      const taken = ['EADDRINUSE', 'EACCES'].includes(codeOf(error));
      if (!taken) throw new StartupError('address-unavailable', { address: host }, error);
    }
  }
  throw new StartupError('port-taken', { port: ports.join(', ') });
}
