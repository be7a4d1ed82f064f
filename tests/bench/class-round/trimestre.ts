import { EventEmitter, once } from 'node:events';
import { Agent, request } from 'node:http';
import { setUpClass, type Actor, type Addresses } from '../../support/class';
import { listenAs } from '../../support/live';
import { range } from '../measures';
import { storyPlans } from './story-plans';
import type { Classroom } from './workload';

/** One kept-alive connection per person, as a browser holds. `fetch` would cost the driver more than the host. */
function lineTo(person: Actor) {
  const { hostname, port } = new URL(person.origin);
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  const call = (method: string, path: string) =>
    new Promise<{ id: number }>((resolve, reject) => {
      const headers = { authorization: `Bearer ${person.session.token}` };
      request({ hostname, port, agent, method, path: `/api${path}`, headers }, (response) => {
        let text = '';
        response.setEncoding('utf8').on('data', (chunk) => (text += chunk));
        response.on('end', () => (response.statusCode === 200 ? resolve(JSON.parse(text)) : reject(new Error(text))));
      })
        .on('error', reject)
        .end();
    });
  return { call, close: () => agent.destroy() };
}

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
  const desk = { ...lineTo(game.coach), ...(await pushesTo(game.coach)) };
  const phones: (typeof desk)[] = [];
  for (const player of game.players) {
    const line = lineTo(player);
    await line.call('GET', `/v1/companies/${player.companyId}/workspace`);
    phones.push({ ...line, ...(await pushesTo(player)) });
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
      const passing = desk.call('POST', `/v1/rounds/pass/${game.gameId}?round=${roundId}`);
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
  const close = () => [desk, ...phones].forEach((line) => (line.close(), line.socket.terminate()));
  return { ...room, close };
}
