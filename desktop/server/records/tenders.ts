import type { Scenario } from '@shared/domain/scenario/scenario';
import type { Tender } from '@shared/domain/scenario/story';
import { bidId, type Bids, type TenderCall } from '@shared/domain/tenders';
import { callFor, tendersOf } from '@engine/story/tenders';
import { named, query } from '../db/query';
import type { Store } from '../db/store';
import type { Row } from '../db/tables';
import { entrantCount } from './companies';
import { closedQuarter } from './quarter-inputs';

type Game = Pick<Row<'games'>, 'id' | 'quarterCount'>;

/** `scenario` is the one that is played, so a practice has none. */
export const tendersIn = ({ story }: Scenario, game: Game, quarter: number): Tender[] =>
  tendersOf(story.tenders, quarter, game.quarterCount ?? 0);

/** The bids that the class saw before this quarter was reopened. */
export const openedBids = (db: Store, gameId: number, quarter: number): Row<'openedBids'>[] =>
  db.all(query.selectFrom('openedBids').selectAll().where('gameId', '=', gameId).where('quarter', '=', quarter));

const openedQuery = query
  .selectFrom('openedBids')
  .select('tender')
  .distinct()
  .where('gameId', '=', named('gameId'))
  .where('quarter', '=', named('quarter'))
  .compile();

export const openedTenders = (db: Store, gameId: number, quarter: number): string[] =>
  db.all(openedQuery, { gameId, quarter }).map(({ tender }) => tender);

/** What bidders are told of a quarter's tenders. Empty when it has none. */
export function callsIn(db: Store, scenario: Scenario, game: Game, quarter: number): { tenders?: TenderCall[] } {
  const tenders = tendersIn(scenario, game, quarter);
  if (tenders.length === 0) return {};
  const companies = entrantCount(db, game.id, quarter);
  const opened = openedTenders(db, game.id, quarter);
  return {
    tenders: tenders.map((tender) => ({
      ...callFor(tender, scenario, companies),
      ...(opened.includes(tender.key) && { opened: true as const }),
    })),
  };
}

/** Once envelopes are open everybody knows the reserve and the rivals' prices, so they stand until a restart. */
export function lockBids(
  db: Store,
  gameId: number,
  quarter: number,
  sheets: { companyId: number; bids: Bids }[],
): void {
  for (const { tender } of closedQuarter(db, gameId, quarter)?.market.tenders ?? []) {
    for (const { companyId, bids } of sheets) {
      const price = bids[bidId(tender)] ?? null;
      db.run(query.insertInto('openedBids').orIgnore().values({ gameId, quarter, tender, companyId, price }));
    }
  }
}

/** Whoever runs the company now, it bids what it bid. */
export function withOpenedBids<Sheet extends Bids>(
  sheet: Sheet,
  companyId: number,
  opened: Row<'openedBids'>[],
): Sheet {
  const locked = new Set<string>(opened.map(({ tender }) => bidId(tender)));
  const bids: Bids = Object.fromEntries(Object.entries(sheet).filter(([name]) => !locked.has(name)));
  for (const row of opened) if (row.companyId === companyId && row.price !== null) bids[bidId(row.tender)] = row.price;
  return bids as Sheet;
}
