import { ApiError } from '@shared/api/errors';
import { largestAdjustment } from '@shared/domain/limits';
import { roundTo, toAmount, toThousandths, type Amount } from '@shared/domain/money';
import { lastClosedQuarter } from '@shared/domain/rounds';
import type { Rules } from '@shared/domain/scenario/rules';
import { found } from '../../db/found';
import { query } from '../../db/query';
import type { Row } from '../../db/tables';
import type { Actor } from '../../http/services';
import { companyRow } from '../../records/companies';
import { logGameAction } from '../../records/game-log';
import { scenarioOf } from '../../records/game-scenarios';
import { gameRow } from '../../records/games';
import { currentRound, nextQuarterOf, refuseIfFinished } from '../../records/rounds';
import { memberIdsOf } from '../../records/seats';
import { notifyTeam } from '../seats/companies';

type Adjustment = Omit<Row<'adjustments'>, 'id'>;

function announce(actor: Actor, kind: 'grant' | 'fine' | 'adjustment-withdrawn', adjustment: Adjustment): void {
  const { db, live } = actor;
  const { gameId, companyId, thousandths, reason } = adjustment;
  const details = { amount: Math.abs(toAmount(thousandths)), currency: gameRow(db, gameId).currency, reason };
  logGameAction(actor, gameId, `room.${kind}`, { companyId, ...details });
  notifyTeam(actor, companyRow(db, companyId), kind, details);
  // The team's forecast counts it from this moment.
  live.toUsers(memberIdsOf(db, companyId), { type: 'changed', topic: 'game', gameId });
  live.changed(gameId, 'room');
}

function refuseUnlessPayable({ country, opening }: Rules, amount: Amount): void {
  const refusal = (problem: string): ApiError => new ApiError('invalid-input', { field: 'amount', problem });
  if (Math.abs(amount) > largestAdjustment(opening.capital)) throw refusal('out-of-range');
  if (roundTo(amount, country.decimals) !== amount) throw refusal('invalid');
}

/** A grant, or a fine when negative, which the engine books as the current quarter closes. Answers its id. */
export function addAdjustment(actor: Actor, companyId: number, amount: Amount, reason: string): number {
  const { db } = actor;
  const company = companyRow(db, companyId);
  const { gameId } = company;
  refuseUnlessPayable(scenarioOf(db, gameId), amount);
  const round = currentRound(db, gameId);
  refuseIfFinished(round);
  const quarter = nextQuarterOf(company, round);
  const adjustment = { gameId, quarter, companyId, thousandths: toThousandths(amount), reason };
  announce(actor, amount > 0 ? 'grant' : 'fine', adjustment);
  return db.insert(query.insertInto('adjustments').values(adjustment));
}

export function withdrawAdjustment(actor: Actor, id: number): void {
  const { db } = actor;
  const adjustment = found(db.get(query.selectFrom('adjustments').selectAll().where('id', '=', id)));
  if (adjustment.quarter <= lastClosedQuarter(currentRound(db, adjustment.gameId)))
    throw new ApiError('quarter-closed');
  db.run(query.deleteFrom('adjustments').where('id', '=', id));
  announce(actor, 'adjustment-withdrawn', adjustment);
}
