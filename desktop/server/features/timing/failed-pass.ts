import type { ErrorCode } from '@shared/api/errors';
import { errorCode } from '@shared/api/schemas/failure';
import { fromJson } from '../../db/columns';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Services } from '../../http/services';
import { logGameAction } from '../../records/game-log';
import { adminIdsOf, gameRow } from '../../records/games';
import { currentRound } from '../../records/rounds';
import { notify } from '../notifications/notify';
import { pauseGame } from './pause';

const action = 'quarters.failure';

/** Pausing keeps a pass that cannot succeed from being tried every second. */
export function reportFailedPass(services: Services, gameId: number, cause: ErrorCode): void {
  const { db } = services;
  const quarter = currentRound(db, gameId).quarter;
  const details = { game: gameRow(db, gameId).name, quarter, cause };
  pauseGame(services, gameId, 'failure');
  logGameAction(services, gameId, action, { quarter, cause });
  for (const userId of adminIdsOf(db, gameId)) notify(services, { gameId, userId, kind: 'pass-failed', details });
}

export function causeOfFailedPass(db: Store, gameId: number): ErrorCode | undefined {
  const failures = query.selectFrom('gameLog').where('gameId', '=', gameId).where('action', '=', action);
  const latest = db.get(failures.select('details').orderBy('id', 'desc').limit(1));
  return latest && errorCode.safeParse(fromJson(latest.details).cause).data;
}
