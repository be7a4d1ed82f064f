import ReconnectingSocket from 'partysocket/ws';
import { signedOutCloseCode } from '@shared/api/pushes';
import type { ClientMessage, Push } from '@shared/api/schemas/push';
import { fromWire } from '@shared/api/wire';
import { refreshSession } from '../data/api';
import { fetchAgain } from '../data/query-client';
import { sessionOf } from '../session/sessions';
import { connection, presence, projecting } from './connection';
import { deliver } from './pushes';
import { answerSave, carrySavesOn, isSaveUnanswered } from './socket-saves';

const HEARTBEAT_MS = 15_000;
const ANSWER_WITHIN_MS = 5_000;
// The first delay differs between phones, so that a class does not come back all at once.
const retrying = {
  minReconnectionDelay: 300 + Math.random() * 700,
  maxReconnectionDelay: 4000,
  maxEnqueuedMessages: 0,
};

/** Keeps one account connected until the returned function is called. */
export function openSocket(userId: number): () => void {
  const socket = new ReconnectingSocket(`${location.origin.replace('http', 'ws')}/api/live`, [], retrying);
  const send = (message: ClientMessage): void => void socket.send(JSON.stringify(message));
  const sendPresence = (): void => send({ type: 'presence', presence: presence.get() });
  let silence: number | undefined;

  function sendProjecting(): void {
    const { gameId = null, rankedQuarter: quarter } = projecting.get() ?? {};
    send({ type: 'projecting', gameId });
    if (quarter) send({ type: 'ranking-shown', quarter });
  }

  function expectAnswer(): void {
    silence ??= window.setTimeout(() => socket.reconnect(), ANSWER_WITHIN_MS);
  }

  function stopWaiting(): void {
    clearTimeout(silence);
    silence = undefined;
  }

  /** The socket of a phone that was locked, or left the Wi-Fi, still looks open: only an answer proves it. */
  function probe(): void {
    if (document.hidden || socket.readyState !== socket.OPEN) return;
    send({ type: 'ping' });
    expectAnswer();
  }

  /** Only a socket that owes no answer takes a save. */
  function carry(text: string): boolean {
    if (document.hidden || silence !== undefined || socket.readyState !== socket.OPEN) return false;
    socket.send(text);
    expectAnswer();
    return true;
  }

  function onReturn(): void {
    if (socket.readyState === socket.CLOSED) socket.reconnect();
    else probe();
  }

  function onHello(): void {
    connection.set('online');
    carrySavesOn(carry);
    if (presence.get() !== 'online') sendPresence();
    if (projecting.get()) sendProjecting();
    // Whatever changed before this moment was pushed to nobody.
    fetchAgain();
  }

  socket.onopen = () => send({ token: sessionOf(userId)?.token ?? '' });
  socket.onmessage = ({ data }) => {
    const push = fromWire(JSON.parse(data as string)) as Push;
    if (push.type === 'hello') onHello();
    if (push.type === 'saved' || push.type === 'save-refused') answerSave(push);
    // Other news says nothing of a save, whose answer stays due.
    if (!isSaveUnanswered()) stopWaiting();
    deliver(push);
  };
  socket.onclose = ({ code }) => {
    stopWaiting();
    carrySavesOn(undefined);
    connection.set(code === signedOutCloseCode ? 'connecting' : 'offline');
    if (code === signedOutCloseCode) refreshSession(userId).catch(() => connection.set('offline'));
  };

  const heartbeat = setInterval(probe, HEARTBEAT_MS);
  const stopFollowingPresence = presence.subscribe(sendPresence);
  const stopFollowingProjector = projecting.subscribe(sendProjecting);
  const returns = ['visibilitychange', 'pageshow', 'online', 'offline'];
  returns.forEach((event) => addEventListener(event, onReturn));

  return () => {
    returns.forEach((event) => removeEventListener(event, onReturn));
    stopFollowingPresence();
    stopFollowingProjector();
    clearInterval(heartbeat);
    stopWaiting();
    carrySavesOn(undefined);
    socket.onclose = null;
    socket.close();
    connection.set('connecting');
  };
}
