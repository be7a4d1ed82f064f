import type { Decisions } from '@shared/domain/decision-fields';
import type { Level } from '@shared/domain/settings';
import { query } from '@server/db/query';
import { setUpClass, type Addresses } from './class';
import { editStore, fixSeed, planEvents } from './large-game';

type Plans = Record<string, Partial<Decisions>[]>;

interface Staging {
  level?: Level;
  /** By default, as many as the longest plan. */
  quarters?: number;
  events?: Record<number, string>;
  /** Each `[company name, quarter, amount]`. */
  grants?: [string, number, number][];
}

/** Plays each named company's decisions, one set per quarter, with a fixed seed. The game stays open. */
export async function stageGame(host: Addresses & { dataDir: string }, plans: Plans, staging: Staging = {}) {
  const { level = 3, events = {}, grants = [] } = staging;
  const quarters = staging.quarters ?? Math.max(...Object.values(plans).map((plan) => plan.length));
  const names = Object.keys(plans);
  const teams = Object.fromEntries(names.map((name, index) => [name, [`player${index + 1}`]]));
  const played = await setUpClass(host, { teams, game: { level, quarterCount: quarters + 2 } });
  const { coach, gameId, players, pass } = played;
  const idOf = (name: string) => players[names.indexOf(name)]!.companyId;
  await editStore(host, (db) => {
    fixSeed(db, gameId);
    planEvents(db, gameId, events);
    for (const [name, quarter, amount] of grants) {
      const grant = { gameId, quarter, companyId: idOf(name), thousandths: amount * 1000, reason: 'Prize' };
      db.run(query.insertInto('adjustments').values(grant));
    }
  });
  for (let index = 0; index < quarters; index++) {
    await Promise.all(names.map((name, seat) => plans[name]![index] && players[seat]!.decide(plans[name]![index]!)));
    await pass();
  }
  return { ...played, idOf, debrief: () => coach.api('GET /v1/debrief/game/:gameId', { gameId }) };
}
