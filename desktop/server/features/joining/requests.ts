import { ApiError } from '@shared/api/errors';
import type { JoinRequest } from '@shared/api/schemas/joining';
import { limits } from '@shared/domain/limits';
import { found } from '../../db/found';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Row } from '../../db/tables';
import type { Services } from '../../http/services';
import { companyIn } from '../../records/companies';
import { currentRound } from '../../records/rounds';
import { memberIdsOf } from '../../records/seats';
import { isoDate } from '../../system/clock';
import { foundCompany, seatPlayer } from '../seats/seating';

type Request = Row<'joinRequests'>;

const ofGame = (gameId: number) => query.selectFrom('joinRequests').where('joinRequests.gameId', '=', gameId);

export const requestRows = (db: Store, gameId: number): Request[] => db.all(ofGame(gameId).selectAll());

export const requestRow = (db: Store, gameId: number, userId: number): Request | undefined =>
  db.get(ofGame(gameId).selectAll().where('userId', '=', userId));

/** Once the game has started a company has secrets to keep, and only the coach lets people in. */
export const teamsMayAdmit = (db: Store, gameId: number): boolean => currentRound(db, gameId).status === 'waiting';

/** Oldest first. With `teamId`, only those that this company's players may settle. */
export function requestsOf(db: Store, gameId: number, teamId?: number): JoinRequest[] {
  if (teamId !== undefined && !teamsMayAdmit(db, gameId)) return [];
  const all = ofGame(gameId)
    .innerJoin('users', 'users.id', 'joinRequests.userId')
    .leftJoin('companies', 'companies.id', 'joinRequests.companyId')
    .select(['users.id', 'username', 'displayName', 'image'])
    .select(['companyId', 'companyName', 'companies.name', 'joinRequests.createdAt'])
    .orderBy('joinRequests.createdAt');
  return db
    .all(teamId === undefined ? all : all.where('companyId', '=', teamId))
    .map(({ companyId, companyName, name, createdAt, ...user }) => ({
      user,
      companyId,
      companyName: name ?? companyName ?? '',
      date: isoDate(createdAt),
    }));
}

function announce({ db, live }: Services, { gameId, userId, companyId }: Request): void {
  live.toUsers([userId], { type: 'changed', topic: 'games', gameId });
  if (companyId !== null) live.toUsers(memberIdsOf(db, companyId), { type: 'changed', topic: 'room', gameId });
  live.changed(gameId, 'room');
}

export function dropRequest(services: Services, gameId: number, userId: number): void {
  const removal = query.deleteFrom('joinRequests').where('gameId', '=', gameId).where('userId', '=', userId);
  const request = services.db.get(removal.returningAll());
  if (request) announce(services, request);
}

export function fileRequest(services: Services, request: Omit<Request, 'createdAt'>): void {
  const { db, clock } = services;
  if (requestRows(db, request.gameId).length >= limits.joinRequestsPerGame) {
    throw new ApiError('joining.too-many-waiting', { limit: limits.joinRequestsPerGame });
  }
  const row = { ...request, createdAt: clock.now() };
  db.run(query.insertInto('joinRequests').values(row));
  announce(services, row);
}

/** A company of this game that people can play. */
export function teamRow(db: Store, gameId: number, companyId: number): Row<'companies'> {
  const company = companyIn(db, gameId, companyId);
  return found(company.bot ? undefined : company);
}

interface Answer {
  gameId: number;
  userId: number;
  admit: boolean;
  /** Seats them there, whatever they asked for. */
  companyId?: number;
}

/** The caller has checked who answers. Answers the company that the newcomer now sits in, if admitted. */
export function settleRequest(services: Services, { gameId, userId, admit, companyId }: Answer): number | undefined {
  const request = requestRow(services.db, gameId, userId);
  if (!request) throw new ApiError('joining.request-gone');
  dropRequest(services, gameId, userId);
  if (!admit) return undefined;
  const teamId = companyId ?? request.companyId;
  const seatId =
    teamId === null
      ? foundCompany(services, gameId, { name: request.companyName ?? '', approved: false })
      : companyIn(services.db, gameId, teamId).id;
  seatPlayer(services, gameId, userId, seatId);
  return seatId;
}
