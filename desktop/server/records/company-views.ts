import type { Company } from '@shared/api/schemas/game';
import type { Person } from '@shared/api/schemas/user';
import { groupBy } from '../db/group-by';
import { named, query } from '../db/query';
import type { Store } from '../db/store';
import type { Row } from '../db/tables';
import { companyRow, companyRowsOf } from './companies';

const members = query
  .selectFrom('seats')
  .innerJoin('users', 'users.id', 'seats.userId')
  .select(['companyId', 'id', 'username', 'displayName', 'image'])
  .orderBy('userId');
const companyMembersQuery = members.where('companyId', '=', named('companyId')).compile();

function view({ id, gameId, number, name, bot }: Row<'companies'>, seated: Person[], showsPlayers: boolean): Company {
  const players = showsPlayers ? seated : [];
  return { id, gameId, number, name, isBot: bot !== null, playerCount: seated.length, players };
}

export const companyView = (db: Store, companyId: number): Company =>
  view(companyRow(db, companyId), db.all(companyMembersQuery, { companyId }), true);

export function companiesOf(
  db: Store,
  gameId: number,
  showsPlayers: (companyId: number) => boolean = () => true,
): Company[] {
  const players = groupBy(db.all(members.where('gameId', '=', gameId)), ({ companyId }) => companyId);
  return companyRowsOf(db, gameId).map((row) => view(row, players.get(row.id) ?? [], showsPlayers(row.id)));
}
