import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { Push } from '@shared/api/schemas/push';
import { fromWire } from '@shared/api/wire';
import type { Actor } from './class';

/** A socket signed in as somebody, which keeps all that it is pushed. */
export async function listenAs({ origin, session }: Pick<Actor, 'origin' | 'session'>) {
  const socket = new WebSocket(`${origin.replace('http', 'ws')}/api/live`);
  const pushes: Push[] = [];
  const taken = new Set<Push>();
  socket.on('message', (data) => pushes.push(fromWire(JSON.parse(String(data))) as Push));
  socket.on('error', () => undefined);
  const closed = new Promise<number>((resolve) => socket.on('close', resolve));

  /** The earliest push of this type that has not been asked for yet, waiting for it if need be. */
  async function next<Type extends Push['type']>(type: Type) {
    for (;;) {
      const push = pushes.find((one) => one.type === type && !taken.has(one));
      if (push) return (taken.add(push), push) as Extract<Push, { type: Type }>;
      await once(socket, 'message', { signal: AbortSignal.timeout(30_000) });
    }
  }

  /** Resolves once everything sent before now has arrived. */
  const settled = () => (socket.send('{"type":"ping"}'), next('pong'));

  await once(socket, 'open');
  socket.send(JSON.stringify({ token: session.token }));
  await next('hello');
  return { socket, pushes, next, settled, closed };
}
