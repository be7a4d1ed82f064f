import { ApiError } from '@shared/api/errors';
import type { GameDoor } from '@shared/api/schemas/joining';
import type { Store } from '../../db/store';
import type { Row } from '../../db/tables';
import { guarded } from '../accounts/throttle';
import { gameByJoinCode } from '../games/join-codes';
import { currentRound } from '../rounds/round-rows';
import { companyRowsOf } from '../seats/seat-rows';

export type Visit = Parameters<typeof guarded>[0] & { db: Store };

const takesVisitors = ({ gameType, archived }: Row<'games'>): boolean => gameType === 'coached' && !archived;

export const isPublic = (game: Row<'games'>): boolean => takesVisitors(game) && !game.private;

/** Wrong codes count against the address that tries them. */
export async function gameBehindCode(visit: Visit, code: string): Promise<Row<'games'>> {
  const game = await guarded(visit, { purpose: 'join-code' }, () => {
    const named = gameByJoinCode(visit.db, code);
    return named && takesVisitors(named) ? named : undefined;
  });
  if (!game) throw new ApiError('joining.unknown-code', {}, 404);
  return game;
}

export function refuseUnlessJoinable(db: Store, game: Row<'games'>): void {
  if (currentRound(db, game.id).etat === 2) throw new ApiError('joining.finished');
  if (!game.joiningOpen) throw new ApiError('joining.closed');
}

export function doorView(db: Store, game: Row<'games'>): GameDoor {
  const { etat } = currentRound(db, game.id);
  const joiningOpen = game.joiningOpen === 1 && etat !== 2;
  const companies = joiningOpen ? companyRowsOf(db, game.id).filter(({ bot }) => !bot) : [];
  return { id: game.id, name: game.name, started: etat !== 0, finished: etat === 2, joiningOpen, companies };
}
