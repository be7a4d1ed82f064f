import { groupBy } from '../../db/group-by';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Row } from '../../db/tables';
import type { SignedIn } from '../../http/services';
import { managedIds, seatedByCoach } from '../../records/managed-users';
import { playerIdsOf } from '../../records/seats';
import { travellersOf } from '../../saved-files/travellers';
import { gameInFile } from '../../saved-files/unpack';
import { mayErase } from '../users/erase-user';
import type { Source } from './arrival';

type Account = Pick<Row<'users'>, 'id' | 'uuid' | 'displayName' | 'erased'>;

export interface Recognised {
  /** As the file knows them. */
  person: Row<'users'>;
  /** Undefined when they need a new one. */
  account: Account | undefined;
}

const accounts = query.selectFrom('users').select(['id', 'uuid', 'displayName', 'erased']);

export const erasedIdsOf = (db: Store, gameId: number): number[] =>
  db.all(query.selectFrom('gameErasures').select('userId').where('gameId', '=', gameId)).map(({ userId }) => userId);

/** By the uuid of their account, never by name. A kept copy has this store's own ids. */
export function recognisePeople(call: SignedIn, { carried, keeperIds }: Source, replacedId = 0): Recognised[] {
  const { db, caller } = call;
  if (keeperIds) {
    const people = carried.all(query.selectFrom('users').selectAll());
    return people.map((person) => ({ person, account: db.get(accounts.where('id', '=', person.id)) }));
  }
  const alreadyIn = new Set([...playerIdsOf(db, replacedId), ...erasedIdsOf(db, replacedId)]);
  const own = new Set([...managedIds(db, caller), ...seatedByCoach(db, caller.id)]);
  const byUuid = groupBy(db.all(accounts.where('role', '=', 'ROLE_USER')), ({ uuid }) => uuid);
  const claimed = new Set<Account | undefined>();

  return travellersOf(carried.connection, gameInFile(carried).id).map((person) => {
    // A file seats no stranger, and erases nobody whom its importer could not erase by hand: they get a second account.
    const isInReach = (id: number): boolean => (person.erased ? mayErase(call, id) : own.has(id) || alreadyIn.has(id));
    const fitting = (byUuid.get(person.uuid) ?? []).filter(
      (one) => !claimed.has(one) && (one.erased || isInReach(one.id)),
    );
    const account = fitting.find(({ id }) => alreadyIn.has(id)) ?? fitting[0];
    claimed.add(account);
    return { person, account };
  });
}

/** Erased where the file comes from, and not yet here. */
export const toErase = (people: Recognised[]): { person: Row<'users'>; account: Account }[] =>
  people.flatMap(({ person, account }) => (person.erased && account && !account.erased ? { person, account } : []));
