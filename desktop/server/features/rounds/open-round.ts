import { named, query } from '../../db/query';
import type { Services } from '../../http/services';

const takingBackQuery = query
  .deleteFrom('laterDecisions')
  .where('gameId', '=', named('gameId'))
  .where('quarter', '=', named('quarter'))
  .returning(['companyId', 'saved', 'authors', 'replacesBot'])
  .compile();

/** With whatever was decided for it before an earlier quarter was reopened. Answers the new round's id. */
export function openRound({ db, clock, playingChanged }: Services, gameId: number, quarter: number): number {
  db.afterCommit(playingChanged);
  const roundId = db.insert(
    query.insertInto('rounds').values({ gameId, quarter, status: 'open', openedAt: clock.now() }),
  );
  for (const sheet of db.all(takingBackQuery, { gameId, quarter })) {
    db.run(query.insertInto('decisions').values({ ...sheet, roundId, ready: 0 }));
  }
  return roundId;
}
