import { certain } from '@shared/domain/certain';
import type { CompanyState } from '@shared/domain/company-state';
import { toAmount } from '@shared/domain/money';
import type { QuarterInput } from '@engine/play';
import { unitsOrdered } from '@engine/profit/orders';
import type { SettledCompany } from '@engine/quarter';
import { twinPlayer } from '@engine/untouched';
import { zip } from '@engine/zip';
import { flag, fromJson, toJson } from '../../db/columns';
import { named, query } from '../../db/query';
import type { Store } from '../../db/store';
import type { RoundState } from '../../records/rounds';
import type { Contender } from './contenders';

const stateQuery = query
  .selectFrom('rounds')
  .innerJoin('untouchedResults', 'untouchedResults.roundId', 'rounds.id')
  .select('state')
  .where('gameId', '=', named('gameId'))
  .where('quarter', '=', named('quarter'))
  .where('companyId', '=', named('companyId'))
  .compile();

const insertion = query
  .insertInto('untouchedResults')
  .values({
    roundId: named('roundId'),
    companyId: named('companyId'),
    planUntouched: named<0 | 1>('planUntouched'),
    forecastUntouched: named<0 | 1>('forecastUntouched'),
    valueChange: named('valueChange'),
    state: named<string>('state'),
  })
  .compile();

/**
 * Takes each company's untouched twin through the quarter that is closing, so that marks never replay a game.
 * A twin opens, and is reset, with its company. It follows a bot that runs the company, whose work is nobody's lead.
 */
export function recordUntouched(
  db: Store,
  { id: roundId, gameId, quarter }: RoundState,
  setting: Omit<QuarterInput, 'companies'>,
  contenders: Contender[],
  outcomes: SettledCompany[],
): void {
  const lastState = (companyId: number): CompanyState =>
    fromJson(certain(db.get(stateQuery, { gameId, quarter: quarter - 1, companyId })).state);
  const twinned = zip(contenders, outcomes, (contender, { state, metrics }) => ({
    contender,
    played: state,
    key: contender.key,
    state: contender.state,
    decisions: contender.decisions,
    adjustment: contender.adjustment,
    offer: certain(state.last).offer,
    unitsAvailable: Math.max(0, contender.state.plant.unitsInStock + metrics.unitsMade - unitsOrdered(contender.state)),
  }));
  const playTwin = twinPlayer(setting, twinned);
  for (const one of twinned) {
    const { company, typed, fresh } = one.contender;
    const followsBot = company.bot && !typed.change;
    const before = followsBot || fresh ? one.state : lastState(company.id);
    const state = followsBot ? one.played : playTwin(one, before);
    db.run(insertion, {
      roundId,
      companyId: company.id,
      planUntouched: flag(!typed.change),
      forecastUntouched: flag(!typed.forecast),
      valueChange: toAmount(state.value - before.value),
      state: toJson(state),
    });
  }
}
