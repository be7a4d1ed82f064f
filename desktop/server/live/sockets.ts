import type { Server } from 'node:http';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Listener } from '@shared/api/access';
import { ApiError } from '@shared/api/errors';
import { signedOutCloseCode } from '@shared/api/pushes';
import { clientMessage, type ClientMessage, type Push, type SaveMessage } from '@shared/api/schemas/push';
import { limits, type ConnectionLimits } from '@shared/domain/limits';
import { refuseIdleSession } from '../auth/idle-sessions';
import { isOwnOrigin } from '../auth/origin';
import type { Caller, Tokens } from '../auth/tokens';
import type { Store } from '../db/store';
import { ownsGame } from '../records/games';
import type { Network } from '../system/address-book';
import type { Clock } from '../system/clock';
import { compiled } from '../system/compiled';
import { pushText, type Hub } from './hub';

interface Surroundings {
  db: Store;
  clock: Clock;
  live: Hub;
  tokens: Tokens;
  network: Network;
  /** Answers on the socket itself. */
  save(message: SaveMessage, socket: WebSocket): void;
}

const heartbeatMs = 15_000;
const badMessageCloseCode = 1008;

function converse(
  { db, clock, live, tokens, save }: Surroundings,
  listener: Listener,
  socket: WebSocket,
  heard: Map<WebSocket, number>,
  onNamed: () => void,
): void {
  let caller: Caller | undefined;
  const reply = (push: Push): void => socket.send(pushText(push));

  function receive(message: ClientMessage): void {
    // A page that is left open asks for nothing else, and must still give way to the sign-in form.
    if (caller) refuseIdleSession({ db, clock }, caller);
    if (!caller) {
      caller = tokens.authenticate('token' in message ? message.token : undefined, listener);
      onNamed();
      live.join(caller, socket);
      reply({ type: 'hello' });
    } else if ('roundId' in message) save(message, socket);
    // Also a save that lacks a part, of which only the token was read.
    else if ('token' in message) socket.close(badMessageCloseCode);
    else if ('presence' in message) live.setPresence(caller.id, message.presence);
    else if ('gameId' in message) {
      const { gameId } = message;
      live.projectors.set(socket, gameId !== null && ownsGame(db, caller, gameId) ? gameId : null);
    } else if ('quarter' in message) live.projectors.shown(socket, message.quarter);
    else reply({ type: 'pong' });
  }

  const floods = (): boolean => {
    const count = (heard.get(socket) ?? 0) + 1;
    heard.set(socket, count);
    if (count > limits.socketMessagesPerHeartbeat) socket.terminate();
    return count > limits.socketMessagesPerHeartbeat;
  };

  socket.on('ping', floods).on('pong', floods);
  socket.on('message', (data) => {
    if (floods() || socket.readyState !== socket.OPEN) return;
    try {
      receive(compiled(clientMessage).parse(JSON.parse(String(data))));
    } catch (error) {
      socket.close(!caller || error instanceof ApiError ? signedOutCloseCode : badMessageCloseCode);
    }
  });
  // A bad frame has already closed its own socket. Unheard, it would end the process.
  socket.on('error', () => undefined);
  socket.on('close', () => {
    if (caller) live.leave(caller.id, socket);
  });
}

/** Answers how to let a socket in, which answers how to tell that it has shown a token. */
function waitingRoom({ unnamedSockets, tokenMs }: ConnectionLimits): (socket: WebSocket) => () => void {
  const waiting = new Map<WebSocket, NodeJS.Timeout>();
  const release = (socket: WebSocket): void => {
    clearTimeout(waiting.get(socket));
    waiting.delete(socket);
  };
  return (socket) => {
    // The oldest gives way, since a phone sends its token as soon as it is connected.
    const [oldest] = waiting.keys();
    if (oldest && waiting.size >= unnamedSockets) {
      release(oldest);
      oldest.terminate();
    }
    waiting.set(
      socket,
      setTimeout(() => socket.terminate(), tokenMs),
    );
    socket.once('close', () => release(socket));
    return () => release(socket);
  };
}

/** Serves `/api/live` on a listener, and answers how to stop. */
export function acceptSockets(
  server: Server,
  services: Surroundings,
  listener: Listener,
  bounds: ConnectionLimits,
): () => void {
  const admit = waitingRoom(bounds);
  const sockets = new WebSocketServer({ noServer: true, path: '/api/live', maxPayload: limits.socketFrameBytes });
  const unanswered = new WeakSet<WebSocket>();
  const heard = new Map<WebSocket, number>();

  server.on('upgrade', (request, connection, head) => {
    if (!isOwnOrigin(request, listener, services.network)) return void connection.destroy();
    sockets.handleUpgrade(request, connection, head, (socket) => {
      socket.on('pong', () => unanswered.delete(socket));
      converse(services, listener, socket, heard, admit(socket));
    });
  });

  // A locked phone's socket looks open until it is asked.
  const heartbeat = setInterval(() => {
    heard.clear();
    for (const socket of sockets.clients) {
      if (unanswered.has(socket) || socket.bufferedAmount > limits.socketBacklogBytes) socket.terminate();
      else socket.ping();
      unanswered.add(socket);
    }
  }, heartbeatMs);

  return () => {
    clearInterval(heartbeat);
    for (const socket of sockets.clients) socket.terminate();
    sockets.close();
  };
}
