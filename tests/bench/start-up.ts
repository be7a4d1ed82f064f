import { createOwner, password } from '../support/class';
import { hostProcess } from '../support/host-process';
import { median, millisecondsOf, range, report } from './measures';

/** From launching the command to its first answer, on a store of 100 games of 30 companies and 8 quarters. */
export async function startUp() {
  const host = await hostProcess();
  try {
    const { api } = await createOwner(host);
    const users = await api('POST /v1/multiple_users', {
      body: range(30).map((n) => ({ username: `p${n}`, password })),
    });
    for (const index of range(100)) {
      const body = { name: `Game ${index}`, product: 1, quarterCount: 8, level: 3 as const };
      const { id: gameId } = await api('POST /v1/game', { body });
      await api('POST /v1/invit/game/:gameId', { gameId, body: users.map(({ id }) => ({ id })) });
      await api('POST /v1/rounds/pass0/:gameId', { gameId });
      for (let left = body.quarterCount; left > 0; left--) await api('POST /v1/rounds/pass/:gameId', { gameId });
    }
    const times = [];
    for (let left = 5; left > 0; left--) {
      await host.stop();
      times.push(await millisecondsOf(() => host.start().then(() => api('GET /health'))));
    }
    report('Start to ready, 100 finished games', `${median(times).toFixed(0)} ms`, 'under 1 s', median(times) < 1000);
  } finally {
    await host.dispose();
  }
}
