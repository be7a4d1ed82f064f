import { ApiError } from '@shared/api/errors';
import { certain } from '@shared/domain/certain';
import { InvariantError } from '@engine/invariant';
import type { QuarterInput } from '@engine/play';
import { engineVersion, settleQuarter } from '@engine/quarter';
import { toJson } from '../../db/columns';
import { query } from '../../db/query';
import type { QuarterInputs } from '../../db/stored-json';
import type { Actor } from '../../http/services';
import { companiesOf } from '../../records/company-views';
import { logGameAction } from '../../records/game-log';
import { eventDetails } from '../../records/game-events';
import { playedScenario } from '../../records/game-scenarios';
import { gameRow } from '../../records/games';
import { recordLineup } from '../../records/marks';
import { effectsOf, quarterInputs } from '../../records/quarter-inputs';
import { resultView } from '../../records/result-views';
import { insertResult } from '../../records/results';
import { currentRound, refuseIfFinished, refuseUnlessOpen, type RoundState } from '../../records/rounds';
import { tendersIn } from '../../records/tenders';
import { notify } from '../notifications/notify';
import { pauseGame } from '../timing/pause';
import { renewDeadlines } from '../timing/schedule';
import { contendersOf, type World } from './contenders';
import { openRound } from './open-round';
import { recordUntouched } from './untouched-results';

/** The quarter that the caller means, so that a double tap or a late timer closes nothing else. */
export interface NamedQuarter {
  quarter?: number;
  round?: number;
}

type Resolution = ReturnType<typeof settleQuarter>;

/** What the engine plays a quarter under, from stored inputs. Replays use it too. */
export function settingOf(world: World, quarter: number, inputs: QuarterInputs): Omit<QuarterInput, 'companies'> {
  const { level, product, criteria, meanResearchLevel, competition } = inputs;
  const events = { announcedEvents: effectsOf(inputs, true), hiddenEvents: effectsOf(inputs, false) };
  return { ...world, quarter, level, product, criteria, meanResearchLevel, competition, ...events };
}

function roundToClose({ db }: Actor, gameId: number, named: NamedQuarter): RoundState {
  const round = currentRound(db, gameId);
  refuseIfFinished(round);
  refuseUnlessOpen(round);
  if ((named.quarter ?? round.quarter) !== round.quarter || (named.round ?? round.id) !== round.id) {
    throw new ApiError('quarter-closed');
  }
  return round;
}

function revealEvents(actor: Actor, gameId: number, game: string, quarter: number, { events }: QuarterInputs): void {
  for (const event of events.filter(({ announced }) => !announced)) {
    notify(actor, { gameId, kind: 'event', details: { game, quarter, ...eventDetails(event) } });
  }
}

/** The one way a quarter closes, for the button, the timer and the schedule. Call it inside a write. */
export function closeQuarter(actor: Actor, gameId: number, named: NamedQuarter): void {
  const { db, clock, live, log, playingChanged } = actor;
  const round = roundToClose(actor, gameId, named);
  const { quarter } = round;
  const game = gameRow(db, gameId);
  const inputs = quarterInputs(db, game, quarter);
  const scenario = playedScenario(db, game);
  const world = { scenario, seed: game.seed, tenders: tendersIn(scenario, game, quarter) };
  const contenders = contendersOf(db, world, round, inputs);
  if (contenders.length === 0) throw new ApiError('no-companies');

  let resolution: Resolution;
  try {
    const setting = settingOf(world, quarter, inputs);
    resolution = settleQuarter({ ...setting, companies: contenders });
    if (game.markFormula > 1) recordUntouched(db, round, setting, contenders, resolution.companies);
  } catch (error) {
    if (!(error instanceof InvariantError)) throw error;
    log.error({ err: error, gameId, quarter }, 'The quarter was rolled back');
    throw new ApiError('quarter-rolled-back');
  }

  const finished = quarter >= (game.quarterCount ?? 0);
  const ranksHeld = live.projectors.isOpen(gameId) || undefined;
  db.afterCommit(() => live.projectors.hold(gameId, quarter));
  const passed = { type: 'quarter-passed', gameId, quarter, finished, ranksHeld } as const;
  const untold = new Map(companiesOf(db, gameId).map((company) => [company.id, company]));
  resolution.companies.forEach((outcome, index) => {
    const contender = certain(contenders[index]);
    const company = certain(untold.get(contender.company.id));
    untold.delete(company.id);
    const id = insertResult(db, round.id, contender, outcome, outcome.explain());
    const playerIds = company.players.map((player) => player.id);
    const { metrics } = outcome;
    // Each view is made as it is sent, so that a class's are never all held at once.
    db.afterCommit(() => live.toUsers(playerIds, { result: resultView({ id, quarter }, company, metrics), ...passed }));
  });
  // Those who sat a reopened quarter out have no result, but their next one opens.
  for (const { players } of untold.values()) {
    live.toUsers(
      players.map(({ id }) => id),
      { type: 'game-started', gameId },
    );
  }
  live.toStaff(gameId, passed);

  const record = { closedAt: clock.now(), engineVersion, inputs: toJson(inputs), market: toJson(resolution.market) };
  db.run(
    query
      .updateTable('rounds')
      .set({ status: 'closed', ...record })
      .where('id', '=', round.id),
  );
  recordLineup(db, round.id);
  db.checkpointSoon();
  if (finished) db.afterCommit(playingChanged);
  else openRound(actor, gameId, quarter + 1);
  renewDeadlines(actor, game);
  // The game stays paused until the coach resumes it, but the failure is over.
  if (game.pauseReason === 'failure') pauseGame(actor, gameId, 'coach');
  logGameAction(actor, gameId, 'games.quarter-passed', { quarter });
  notify(actor, { gameId, kind: 'quarter-passed', details: { game: game.name, quarter } });
  revealEvents(actor, gameId, game.name, quarter, inputs);
}
