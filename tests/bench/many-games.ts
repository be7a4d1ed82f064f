import { setTimeout as pause } from 'node:timers/promises';
import { createOwner } from '../support/class';
import { hostProcess } from '../support/host-process';
import { trimestreClass } from './class-round/trimestre';
import { classRound } from './class-round/workload';
import { millisecondsOf, peakMegabytes, range, report } from './measures';

const games = 20;
const playersPerGame = 100;
const quarters = 40;

/** Every game plays its class round at the same moment. Any refusal or wrong result throws. */
export async function manyGames() {
  const host = await hostProcess();
  const rooms: Awaited<ReturnType<typeof trimestreClass>>[] = [];
  try {
    const owner = await createOwner(host);
    for (const game of range(games))
      rooms.push(await trimestreClass(host, playersPerGame, quarters, owner, `g${game}p`));
    const costs = [];
    for (const index of range(quarters)) {
      await pause(100);
      costs.push(await millisecondsOf(() => Promise.all(rooms.map((room) => classRound(room, index + 1)))));
    }
    const measure = `${games * playersPerGame} players in ${games} games, ${quarters} quarters`;
    const memory = peakMegabytes(host.pid());
    report(`${measure}, peak memory`, `${memory.toFixed(0)} MB`, 'under 300 MB', memory < 300);
    const [second, last] = [costs[1]!, costs.at(-1)!];
    const figure = `${last.toFixed(0)} ms against ${second.toFixed(0)} ms, ${(last / second).toFixed(2)} times`;
    report(`${measure}, last quarter against second`, figure, 'at most 1.3 times', last <= 1.3 * second);
  } finally {
    for (const room of rooms) room.close();
    await host.dispose();
  }
}
