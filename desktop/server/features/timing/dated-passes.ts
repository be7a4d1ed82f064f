import { ApiError } from '@shared/api/errors';
import type { RoundPass } from '@shared/api/schemas/timing';
import { found } from '../../db/found';
import { query } from '../../db/query';
import type { Services } from '../../http/services';
import { datedRows, runningUntil, type Deadline } from '../../records/deadlines';
import { gameRow } from '../../records/games';
import { currentRound, refuseIfFinished } from '../../records/rounds';
import { timeOn } from './wall-clock';

export function datedPassesOf({ db, clock }: Services, gameId: number): RoundPass[] {
  const { status } = currentRound(db, gameId);
  const { pausedAt, practice } = gameRow(db, gameId);
  const mayPass = status === 'open' && pausedAt === null;
  // The real game follows a practice.
  const over = status === 'closed' && !practice;
  const outcomeOf = ({ state, dueAt }: Deadline): RoundPass['outcome'] => {
    if (state === 'passed') return state;
    return state === 'running' && !over && (mayPass || dueAt > clock.now()) ? 'pending' : 'skipped';
  };
  return datedRows(db, gameId).map((pass) => ({
    id: pass.id,
    game: gameId,
    date: pass.day ?? '',
    hour: pass.hour ?? 0,
    outcome: outcomeOf(pass),
  }));
}

export function addDatedPass({ db, clock, live }: Services, gameId: number, day: string, hour: number): RoundPass {
  refuseIfFinished(currentRound(db, gameId));
  const dueAt = timeOn(clock, day, hour);
  if (dueAt <= clock.now()) throw new ApiError('setup.pass-in-past', {}, 400);
  const pass = { gameId, day, hour, ...runningUntil('dated', dueAt) };
  const added = db.get(query.insertInto('deadlines').orIgnore().values(pass).returning('id'));
  if (!added) throw new ApiError('setup.pass-exists');
  live.changed(gameId, 'game');
  return { id: added.id, game: gameId, date: day, hour, outcome: 'pending' };
}

export function dropDatedPass({ db, live }: Services, id: number): void {
  const removal = query.deleteFrom('deadlines').where('id', '=', id).where('kind', '=', 'dated').returning('gameId');
  live.changed(found(db.get(removal)).gameId, 'game');
}
