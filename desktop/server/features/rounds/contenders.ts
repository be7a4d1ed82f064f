import type { CompanyState } from '@shared/domain/company-state';
import type { Decisions } from '@shared/domain/decision-fields';
import { allOpenFields } from '@shared/domain/market-fields';
import type { Amount } from '@shared/domain/money';
import { bidId } from '@shared/domain/tenders';
import { classPrice } from '@engine/bots/class-price';
import { decideAsBot } from '@engine/bots/decide';
import { openingState } from '@engine/opening';
import type { QuarterInput } from '@engine/play';
import { announcedIn } from '@engine/story/announced';
import { answerId } from '@shared/domain/answers';
import { choiceIn } from '@shared/domain/dilemmas';
import { callFor } from '@engine/story/tenders';
import { fromJson } from '../../db/columns';
import { named, query } from '../../db/query';
import type { Store } from '../../db/store';
import type { QuarterInputs } from '../../db/stored-json';
import type { Row } from '../../db/tables';
import { adjustmentsOf } from '../../records/adjustments';
import { companyRowsOf } from '../../records/companies';
import { carriesOver, planFor } from '../../records/plans';
import { publicContext } from '../../records/quarter-inputs';
import { namedResult, resultsOfQuarter } from '../../records/results';
import type { RoundState } from '../../records/rounds';
import { openedBids, withOpenedBids } from '../../records/tenders';

/** What a quarter is played in, whoever plays it and under whatever settings. */
export type World = Pick<QuarterInput, 'scenario' | 'seed' | 'tenders'>;

export interface Contender {
  company: Row<'companies'>;
  fresh: boolean;
  key: number;
  state: CompanyState;
  decisions: Decisions;
  adjustment: Amount;
  /** Whether somebody typed a number other than the one that would have played, and a sales forecast. */
  typed: { change: boolean; forecast: boolean };
}

// Row by row, so that a large class's texts are never all held at once.
const lastQuery = namedResult.select(['played', 'state']).compile();
const sheetQuery = query
  .selectFrom('decisions')
  .select(['saved', 'authors', 'replacesBot'])
  .where('roundId', '=', named('roundId'))
  .where('companyId', '=', named('companyId'))
  .compile();

/** Every company as it enters the open quarter, by number, with the bots' decisions made. */
export function contendersOf(
  db: Store,
  { scenario, seed, tenders = [] }: World,
  round: RoundState,
  inputs: QuarterInputs,
): Contender[] {
  const { gameId, quarter } = round;
  const adjustments = adjustmentsOf(db, gameId, quarter);
  const fields = allOpenFields({ rules: scenario, level: inputs.level, quarter });
  const { dilemmas = [] } = announcedIn(scenario, quarter);
  let meanPrice: Amount | undefined;

  // When a quarter is reopened, those founded after it sit it out.
  const entrants = companyRowsOf(db, gameId).filter(({ firstQuarter }) => firstQuarter <= quarter);
  const calls = tenders.length > 0 && { tenders: tenders.map((one) => callFor(one, scenario, entrants.length)) };
  const contenders = entrants.map((company) => {
    const { id, number: key, bot } = company;
    const last = carriesOver(company, quarter)
      ? db.get(lastQuery, { gameId, quarter: quarter - 1, companyId: id })
      : undefined;
    const state = last ? fromJson(last.state) : openingState(scenario);
    const lastDecisions = last && fromJson(last.played);
    const adjustment = adjustments.get(id) ?? 0;
    const sheet = db.get(sheetQuery, { roundId: round.id, companyId: id });
    if (!bot || bot === sheet?.replacesBot) {
      const repeated = planFor({ rules: scenario, product: inputs.product }, lastDecisions, undefined);
      const decisions = Object.assign({}, repeated, sheet && fromJson(sheet.saved));
      // A reopened quarter has every field saved, and only those that were typed have an author.
      const authors = sheet ? fromJson(sheet.authors) : {};
      const change =
        fields.some((field) => field in authors && decisions[field] !== repeated[field]) ||
        tenders.some(({ key }) => bidId(key) in authors) ||
        dilemmas.some(
          (one) => answerId('dilemma', one.key) in authors && choiceIn(decisions, one).option !== one.defaultOption,
        );
      return {
        company,
        fresh: !last,
        key,
        state,
        adjustment,
        decisions,
        typed: { change, forecast: 'salesForecast' in authors },
      };
    }

    meanPrice ??= classPrice(
      db.all(resultsOfQuarter(gameId, quarter - 1).select('metrics')).map(({ metrics }) => fromJson(metrics)),
    );
    const context = { rules: scenario, ...publicContext(scenario, inputs, quarter, adjustment), ...calls };
    const view = { state, context, lastDecisions, meanPrice, lastDemandFactor: inputs.competition?.demandFactor };
    const decisions = decideAsBot(bot, view, { scenario, seed, key });
    return { company, fresh: !last, key, state, adjustment, decisions, typed: { change: false, forecast: false } };
  });
  const opened = calls ? openedBids(db, gameId, quarter) : [];
  if (opened.length > 0)
    for (const one of contenders) one.decisions = withOpenedBids(one.decisions, one.company.id, opened);
  return contenders;
}
