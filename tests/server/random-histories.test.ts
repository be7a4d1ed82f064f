import { expect, onTestFinished, test, vi } from 'vitest';
import { ApiError } from '@shared/api/errors';
import { Luck } from '@engine/luck';
import { createOwner } from '../support/class';
import { expectBooksToRollForward, screensOf } from '../support/histories/checks';
import { movesOf, type History, type Laptop } from '../support/histories/moves';
import { testHost } from '../support/host';

const steps = 150;
/** `HISTORIES=200` tries that many seeds. */
const seeds = Array.from({ length: Number(process.env.HISTORIES ?? 2) }, (_, index) => index + 1);

async function laptop(): Promise<Laptop> {
  const host = await testHost();
  return { host, coach: await createOwner(host), phones: [], backupIds: [], erased: [] };
}

/** A refusal is an answer. A failure of the host is not, nor is a file of ours that it cannot read. */
async function answered(call: () => unknown) {
  try {
    await call();
  } catch (error) {
    const failed = !(error instanceof ApiError) || error.status >= 500 || /^backups\.|rolled-back/.test(error.code);
    if (failed) throw error;
  }
}

test.each(seeds)('history %i: no call fails, the books roll forward, and a copy equals its source', async (seed) => {
  const luck = new Luck(seed, 'tournament');
  // The host draws teams by lot.
  const lots = new Luck(seed, 'bot');
  const drawing = vi.spyOn(Math, 'random').mockImplementation(() => lots.between(0, 1));
  onTestFinished(() => drawing.mockRestore());
  const laptops: History['laptops'] = [await laptop(), await laptop()];
  const first = laptops[0].coach;
  const { id } = await first.api('POST /v1/game', {
    body: { name: 'Workshop', product: 1, quarterCount: 8, level: 1 },
  });
  let people = 100;
  const history: History = {
    laptops,
    gameId: id,
    files: [],
    newName: () => `Person${people++}`,
    below: (limit) => Math.floor(luck.between(0, limit)),
  };
  const told: string[] = [];

  for (let step = 1; step <= steps; step++) {
    const { coach, host, erased } = laptops[0];
    const { gameId } = history;
    try {
      const room = await coach.api('GET /v1/games/:gameId/room', { gameId });
      expect(erased.filter((name) => JSON.stringify(room).includes(name))).toEqual([]);
      expect(new Set(room.companies.map(({ name }) => name)).size).toBe(room.companies.length);
      if (step % 10 === 0) {
        await expectBooksToRollForward(coach, gameId);
        for (const screen of screensOf(coach, gameId)) await answered(screen);
      }
      const moves = Object.entries(movesOf(history, room)).flatMap((move) => Array<typeof move>(move[1][0]).fill(move));
      const [name, [, move]] = moves[history.below(moves.length)]!;
      told.push(name);
      host.clock.advance(60_000);
      await answered(move);
    } catch (error) {
      throw Object.assign(error as Error, { message: `${(error as Error).message}, after: ${told.join(' ')}` });
    }
  }
});
