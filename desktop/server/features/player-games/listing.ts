import type { ListedGame } from '@shared/api/schemas/player-game';
import { notationOf } from '@shared/domain/scenario/notation';
import { openingFigures } from '@engine/opening';
import type { Caller } from '../../auth/tokens';
import { fromJson } from '../../db/columns';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import { publicRulesOf } from '../../records/game-scenarios';
import { resultIn } from '../../records/results';
import { gameSummaryView } from '../games/game-views';
import { isPublic } from '../joining/door';
import { entryView } from '../joining/entry';

/** A public game is listed for strangers while they can still join it. */
export function gamesListedFor(db: Store, caller: Caller): ListedGame[] {
  const ofCaller = (table: 'seats' | 'joinRequests') =>
    query.selectFrom(table).select('gameId').where('userId', '=', caller.id);
  const unfinished = query.selectFrom('rounds').select('gameId').where('status', '!=', 'closed');
  const candidates = db.all(
    query
      .selectFrom('games')
      .selectAll()
      .where('archived', '=', 0)
      .where((game) =>
        game.or([
          game('id', 'in', ofCaller('seats')),
          game('id', 'in', ofCaller('joinRequests')),
          game.and([game('private', '=', 0), game('joiningOpen', '=', 1), game('id', 'in', unfinished)]),
        ]),
      )
      .orderBy('id', 'desc'),
  );
  return candidates.flatMap((game) => {
    const entry = entryView(db, game.id, caller.id);
    if (entry.state === 'out' && !isPublic(game)) return [];
    const last =
      entry.state === 'seated' && entry.rank > 0
        ? db.get(resultIn({ id: entry.companyId, gameId: game.id }, entry.lastQuarter).select('metrics'))
        : undefined;
    const rules = publicRulesOf(db, game);
    return {
      ...gameSummaryView(db, game, caller),
      entry: entry.state,
      companyName: entry.state === 'out' ? null : entry.companyName,
      standing: last ? fromJson(last.metrics) : null,
      opening: openingFigures(rules).metrics,
      notation: notationOf(rules),
    };
  });
}
