import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Network } from '../../services';

/** Where players can reach the host. */
export function joinOrigins({ playerHost, playerPort }: Network): string[] {
  const adapters = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const outward = adapters
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
  const everywhere = outward.length > 0 ? outward : ['127.0.0.1'];
  const addresses = ['0.0.0.0', '::'].includes(playerHost) ? everywhere : [playerHost];
  return addresses.map((address) => `http://${isIPv6(address) ? `[${address}]` : address}:${playerPort}`);
}
