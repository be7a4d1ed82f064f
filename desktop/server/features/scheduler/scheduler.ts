import { query } from '../../db/query';
import { asRefusal } from '../../http/failures';
import type { Services } from '../../http/services';
import { gameRow } from '../../records/games';
import { currentRound } from '../../records/rounds';
import { reportFailedPass } from '../timing/failed-pass';
import { dueStep } from './due-steps';
import { awayMs, makeUpForInterruptions, noteTimeSeen } from './interruptions';

export interface Scheduler {
  /** Does all that is due by the clock, as if the host had run since its last look. Settles once that is committed. */
  tick(): Promise<void>;
  stop(): void;
}

// Looking is cheaper than hooking every save, and unlike a long timer it notices sleep and a changed clock.
const lookEveryMs = 1000;

const timedGames = query
  .selectFrom('games')
  .select('id')
  .where((game) =>
    game.or([
      game('passWhenReady', '=', 1),
      game('id', 'in', query.selectFrom('deadlines').select('gameId').where('state', '=', 'running')),
    ]),
  )
  .compile();

function stepFor(services: Services, gameId: number): (() => void) | undefined {
  const game = gameRow(services.db, gameId);
  const round = currentRound(services.db, gameId);
  return round.status === 'open' && game.pausedAt === null && !game.archived
    ? dueStep(services, game, round)
    : undefined;
}

export function startScheduler(services: Services): Scheduler {
  const { db, clock, log } = services;
  let stopped = false;
  let lastLook = -Infinity;

  async function attend(gameId: number): Promise<void> {
    try {
      // Judged again inside the write, behind any pass or pause that was already waiting.
      while (!stopped && stepFor(services, gameId)) await db.write(() => stepFor(services, gameId)?.());
    } catch (error) {
      log.error({ err: error, gameId }, 'An automatic pass failed');
      if (!stopped) await db.write(() => reportFailedPass(services, gameId, asRefusal(error).code));
    }
  }

  async function look(longestGapMs: number): Promise<void> {
    const gapMs = clock.now() - lastLook;
    lastLook = clock.now();
    const interrupted = gapMs > longestGapMs || gapMs < -awayMs;
    const bookkeeping = interrupted ? makeUpForInterruptions(services) : noteTimeSeen(services);
    await bookkeeping.catch((error: unknown) => log.error(error));
    if (!stopped) await Promise.all(db.all(timedGames).map(({ id }) => attend(id)));
  }

  const watch = (): Promise<void> => look(awayMs).catch((error: unknown) => log.error(error));
  const timer = setInterval(watch, lookEveryMs);
  void watch();
  return {
    tick: () => look(Infinity),
    stop() {
      stopped = true;
      clearInterval(timer);
    },
  };
}
