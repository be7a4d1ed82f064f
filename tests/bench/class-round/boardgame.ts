import { execFileSync, fork } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { range } from '../measures';
import type { Classroom } from './workload';

const peer = resolve('tests/bench/peer');
const companiesPerMarket = 8;

function socketClient() {
  if (!existsSync(join(peer, 'node_modules'))) execFileSync('npm', ['ci', '--silent'], { cwd: peer, stdio: 'inherit' });
  return createRequire(join(peer, 'package.json'))('socket.io-client').io;
}

/** Speaks boardgame.io's wire protocol, so that its Redux client is not in the timings. */
async function takeSeat(origin: string, matchID: string, playerID: string) {
  const { playerCredentials: credentials } = await lobby(origin, `${matchID}/join`, { playerID, playerName: playerID });
  const socket = socketClient()(`${origin}/market`, { transports: ['websocket'], forceNew: true, reconnection: false });
  socket.emit('sync', matchID, playerID, credentials, companiesPerMarket + 1);
  let stateID = (await once(socket, 'sync'))[1].state._stateID;

  // It has no acknowledgement: the broadcast of a player's own move stands for one.
  const heard = new EventEmitter();
  socket.on('update', (_match: string, state: { _stateID: number }, [{ action }]: { action: { payload: never } }[]) => {
    const { type, playerID: mover } = action.payload;
    stateID = state._stateID;
    if (type === 'pass' || mover === playerID) heard.emit(type);
  });
  const play = (type: string, ...args: unknown[]) =>
    socket.emit(
      'update',
      { type: 'MAKE_MOVE', payload: { type, args, playerID, credentials } },
      stateID,
      matchID,
      playerID,
    );
  return { heard, play, close: () => socket.close() };
}

async function lobby(origin: string, path: string, body: object) {
  const headers = { 'content-type': 'application/json' };
  return (
    await fetch(`${origin}/games/market/${path}`, { method: 'POST', headers, body: JSON.stringify(body) })
  ).json();
}

export async function boardgameClass(size: number) {
  socketClient();
  const store = mkdtempSync(join(tmpdir(), 'boardgame-'));
  const server = fork(join(peer, 'server.mjs'), [store], { execArgv: [], env: { NODE_ENV: 'production' } });
  const kill = () => server.kill('SIGKILL');
  process.once('exit', kill);
  const origin = `http://127.0.0.1:${(await once(server, 'message'))[0]}`;
  const players: Awaited<ReturnType<typeof takeSeat>>[] = [];
  const coaches: typeof players = [];
  while (players.length < size) {
    const { matchID } = await lobby(origin, 'create', { numPlayers: companiesPerMarket + 1 });
    for (const seat of range(companiesPerMarket)) players.push(await takeSeat(origin, matchID, String(seat)));
    coaches.push(await takeSeat(origin, matchID, String(companiesPerMarket)));
  }

  const room: Classroom = {
    size,
    save: (player, plan) => (players[player]!.play('save', plan), once(players[player]!.heard, 'save')),
    pass: () => (
      coaches.forEach(({ play }) => play('pass')),
      Promise.all(players.map(({ heard }) => once(heard, 'pass')))
    ),
  };
  async function close() {
    for (const seat of [...players, ...coaches]) seat.close();
    process.off('exit', kill);
    kill();
    await once(server, 'exit');
    rmSync(store, { recursive: true, force: true });
  }
  return { ...room, close };
}
