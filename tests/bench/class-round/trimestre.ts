import { EventEmitter, once } from 'node:events';
import { setUpClass, type Actor, type Addresses } from '../../support/class';
import { listenAs } from '../../support/live';
import { range } from '../measures';
import { storyPlans } from './story-plans';
import type { Classroom } from './workload';

/** Reads pushes as they are sent, so that our client's code is no more in the timings than the peer's. */
async function pushesTo(person: Actor) {
  const { socket } = await listenAs(person);
  const heard = new EventEmitter();
  socket.removeAllListeners('message').on('message', (data) => {
    const push = JSON.parse(String(data));
    if (push.type === 'save-refused') heard.emit('error', new Error(push.failure.message));
    else heard.emit(push.type, push);
  });
  return { socket, heard };
}

/** One level-3 game with a company for each player, through the real API and socket. */
export async function trimestreClass(
  host: Addresses,
  size: number,
  quarters: number,
  coach?: Actor,
  prefix = 'p',
  scenario?: string,
) {
  const teams = Object.fromEntries(range(size).map((index) => [`Company ${index}`, [`${prefix}${index}`]]));
  const game = await setUpClass(host, { teams, coach, scenario, game: { level: 3, quarterCount: quarters } });
  const desk = await pushesTo(game.coach);
  const phones: (typeof desk)[] = [];
  for (const player of game.players) {
    await player.workspace();
    phones.push(await pushesTo(player));
  }
  let roundId = (await game.round()).id;
  const prices: number[] = [];

  const room: Classroom = {
    size,
    ...(scenario && { plans: () => storyPlans(game.players[0]!) }),
    save(player, values) {
      const { socket, heard } = phones[player]!;
      const { session, companyId } = game.players[player]!;
      prices[player] = values.price;
      socket.send(
        JSON.stringify({ type: 'save', id: roundId, token: session.token, roundId, companyId, body: { values } }),
      );
      return once(heard, 'saved');
    },
    async pass() {
      const passing = game.coach.api('POST /v1/rounds/pass/:gameId', {
        gameId: game.gameId,
        query: { round: roundId },
      });
      const [round, ...pushes] = await Promise.all([
        passing,
        ...phones.map(({ heard }) => once(heard, 'quarter-passed')),
      ]);
      roundId = round.id;
      pushes.forEach(([{ result }], player) => {
        if (result?.prixVente !== prices[player]) throw new Error(`Player ${player} got somebody else's result`);
      });
    },
  };
  const close = () => [desk, ...phones].forEach(({ socket }) => socket.terminate());
  return { ...room, close };
}
