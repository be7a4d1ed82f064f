import { certain } from '@shared/domain/certain';
import type { Caller } from '../../auth/tokens';
import { connect } from '../../db/driver';
import { query } from '../../db/query';
import { Store } from '../../db/store';
import { gameRow } from '../../records/games';
import { keepScenario, scenarioOf } from '../../records/game-scenarios';
import { productRow } from '../../records/products';

/** Each runs the company that has the same id. */
export const cast = Array.from({ length: 30 }, (_, index): Caller => {
  return { id: index + 1, role: 'ROLE_USER', displayName: String(index + 1), tokenVersion: 0 };
});

/** An empty store in memory, with the same tables. */
export function emptyStage({ connection }: Store): Store {
  const schema = connection.prepare(`select sql from sqlite_schema where sql not null and name not like 'sqlite%'`);
  return new Store(connect(':memory:').exec(schema.pluck().all().join(';')));
}

/** The game's settings, scenario and events, with made-up players and nothing that the real ones did. */
export function setStage(stage: Store, real: Store, gameId: number, quarterCount: number): void {
  const game = gameRow(real, gameId);
  stage.run(query.insertInto('products').values({ ...productRow(real, game.productId), image: null }));
  stage.run(query.insertInto('games').values({ ...game, quarterCount, archived: 0, practice: 0 }));
  keepScenario(stage, gameId, scenarioOf(real, gameId));
  const planned = real.all(query.selectFrom('eventGames').selectAll().where('gameId', '=', gameId));
  for (const row of planned) {
    const event = certain(real.get(query.selectFrom('events').selectAll().where('id', '=', row.eventId)));
    stage.run(query.insertInto('events').orIgnore().values(event));
    stage.run(query.insertInto('eventGames').values(row));
  }
  for (const { id, role, displayName: name } of cast) {
    stage.run(
      query
        .insertInto('users')
        .values({ id, role, username: name, usernameKey: name, displayName: name, createdAt: 0 }),
    );
    stage.run(query.insertInto('companies').values({ id, gameId, number: id, name, firstQuarter: 1 }));
    stage.run(query.insertInto('seats').values({ gameId, userId: id, companyId: id }));
  }
}
