import type { StaffAction } from '@shared/api/schemas/settings';
import { fromJson } from '../db/columns';
import { named, query } from '../db/query';
import type { Store } from '../db/store';
import type { StaffLogDetails } from '../db/stored-json';
import type { Row } from '../db/tables';
import { isoDate } from '../system/clock';
import { tellingOf } from './deeds';
import { numbersIn } from './subjects';

const nameQueries = {
  user: query.selectFrom('users').select('displayName as name').where('id', '=', named('id')).compile(),
  company: query.selectFrom('companies').select('name').where('id', '=', named('id')).compile(),
  game: query.selectFrom('games').select('name').where('id', '=', named('id')).compile(),
};

/** A line written by 0.1 has only its call and one subject. */
function detailsOf({ details, route, userId, gameId, label }: Row<'staffLog'>): StaffLogDetails {
  if (details) return fromJson(details);
  const record = (gameId === null && label) || undefined;
  return { deeds: [tellingOf(route).usual], userIds: numbersIn(userId), companyIds: [], record };
}

/** People and companies are named as they are today, so that erasing somebody erases them here too. */
export function latestStaffActions(db: Store, limit: number): StaffAction[] {
  const mention = (kind: keyof typeof nameQueries, id: number): StaffAction['actor'] => ({
    id,
    name: db.get(nameQueries[kind], { id })?.name ?? null,
  });
  return db.all(query.selectFrom('staffLog').selectAll().orderBy('id', 'desc').limit(limit)).map((row) => {
    const { userIds, companyIds, ...details } = detailsOf(row);
    return {
      ...row,
      ...details,
      date: isoDate(row.createdAt),
      created: row.created === 1,
      actor: mention('user', row.actorId),
      game: row.gameId === null ? null : mention('game', row.gameId),
      user: row.userId === null ? null : mention('user', row.userId),
      people: userIds.map((id) => mention('user', id)),
      companies: companyIds.map((id) => mention('company', id)),
    };
  });
}
