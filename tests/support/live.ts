import { once } from 'node:events';
import { WebSocket } from 'ws';
import { ApiError } from '@shared/api/errors';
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

  let lastId = 0;
  /** One at a time, as a phone does. Rejects as the typed client would. */
  function save(ids: { roundId: number; companyId: number }, body: unknown, token = session.token) {
    socket.send(JSON.stringify({ type: 'save', id: ++lastId, token, ...ids, body }));
    return new Promise<{ ready: boolean }>((resolve, reject) => {
      const lost = () => reject(new ApiError('unreachable'));
      const listen = (data: unknown) => {
        const { id, ready, failure } = JSON.parse(String(data));
        if (id !== lastId) return;
        socket.off('message', listen).off('close', lost);
        if (failure) reject(new ApiError(failure.code, failure.details, failure.status));
        else resolve({ ready });
      };
      if (socket.readyState === socket.OPEN) socket.on('message', listen).once('close', lost);
      else lost();
    });
  }

  await once(socket, 'open');
  socket.send(JSON.stringify({ token: session.token }));
  await next('hello');
  return { socket, pushes, next, settled, save, closed };
}
