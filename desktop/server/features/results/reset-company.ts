import { ApiError } from '@shared/api/errors';
import { query } from '../../db/query';
import type { Actor } from '../../http/services';
import { companyRow } from '../../records/companies';
import { logGameAction } from '../../records/game-log';
import { currentRound } from '../../records/rounds';
import { keepCopy } from '../kept-copies/keep-copy';
import { notifyTeam } from '../seats/companies';

/** The open quarter's decisions were made for the old company, so they go, and the validation with them. */
export function resetCompany(actor: Actor, companyId: number): void {
  const { db, live } = actor;
  const company = companyRow(db, companyId);
  const { gameId } = company;
  const { id: roundId, roundNb, etat } = currentRound(db, gameId);
  if (etat === 2) throw new ApiError('game-finished');
  if (etat === 1) keepCopy(actor, gameId, 'reset');
  db.run(query.updateTable('companies').set({ firstRoundNb: roundNb }).where('id', '=', companyId));
  db.run(query.deleteFrom('decisions').where('roundId', '=', roundId).where('companyId', '=', companyId));
  logGameAction(actor, gameId, 'dashboard.company-reset', { companyId, quarter: roundNb });
  notifyTeam(actor, company, 'company-reset');
  live.changed(gameId, 'results');
  live.changed(gameId, 'room');
}
