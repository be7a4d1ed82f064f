import { randomUUID } from 'node:crypto';
import type { ExistingGameChoice, ImportedGame } from '@shared/api/endpoints/game-files';
import { ApiError } from '@shared/api/errors';
import { gameSummary } from '@shared/api/schemas/game';
import { limits } from '@shared/domain/limits';
import { isUnwritable } from '../../db/driver';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Row } from '../../db/tables';
import type { SignedIn } from '../../http/services';
import { companyRowsOf } from '../../records/companies';
import { freeName } from '../../records/free-name';
import { replaceAdmins } from '../../records/game-admins';
import { logGameAction } from '../../records/game-log';
import { changeGame, gameRow } from '../../records/games';
import { freeJoinCode } from '../../records/join-codes';
import { playerIdsOf } from '../../records/seats';
import { carriedTables, keptTables } from '../../saved-files/carried-tables';
import { GameCopier } from '../../saved-files/game-copier';
import { factsOf, fingerprintOf } from '../../saved-files/play-facts';
import { badFile, gameInFile } from '../../saved-files/unpack';
import { gameSummaryView } from '../games/game-views';
import { keepCopy } from '../kept-copies/keep-copy';
import { admitCatalogue } from './admit-catalogue';
import { admitPeople, recallMentions, repeatErasures } from './admit-people';
import type { Arrival, Source } from './arrival';
import { gameByUuid, lossesOf, ownCounterpart, standingOf } from './compare-game';
import { erasedIdsOf, recognisePeople } from './recognise-people';

type Game = Row<'games'>;

function freeGameName({ db, clashes }: Arrival, wanted: string): string {
  const name = freeName(wanted, db.all(query.selectFrom('games').select('name')));
  if (name !== wanted) clashes.push({ kind: 'game', name: wanted, becomes: name });
  return name;
}

const isFree = (db: Store, column: 'id' | 'joinCode', game: Game): boolean =>
  !db.get(query.selectFrom('games').select('id').where(column, '=', game[column]));

/** Beside the game that it came from, it is a game of its own from now on. A deleted one gets its id and code back. */
function addGame(arrival: Arrival, game: Game): number {
  const { db, keeperIds } = arrival;
  const revived = keeperIds !== undefined && isFree(db, 'id', game);
  const own = {
    id: revived ? game.id : undefined,
    uuid: gameByUuid(db, game.uuid) ? randomUUID() : game.uuid,
    name: freeGameName(arrival, game.name),
    joinCode: revived && isFree(db, 'joinCode', game) ? game.joinCode : freeJoinCode(db),
  };
  return db.insert(query.insertInto('games').values({ ...game, ...own, archived: 0 }));
}

/** It keeps its id, name, join code and coaches, so links and phones still lead to it. */
function overwriteGame({ db, live, copier }: Arrival, game: Game, { id, name, joinCode }: Game): number {
  live.toUsers(playerIdsOf(db, id), { type: 'changed', topic: 'games', gameId: id });
  for (const table of copier.tables.slice(1).reverse()) {
    db.connection.prepare(`delete from ${table.name} where ${table.condition}`).run({ gameId: id });
  }
  changeGame(db, id, { ...game, id, name, joinCode, archived: 0 });
  return id;
}

function gameToReplace({ db, caller }: SignedIn, carried: Store, choice?: ExistingGameChoice): Game | undefined {
  const here = choice === 'copy' ? undefined : ownCounterpart(db, caller, carried);
  if (here && !choice) throw new ApiError('game-files.already-here', { game: here.name });
  if (here && choice === 'replace' && lossesOf(db, here.id, carried).length > 0)
    throw new ApiError('game-files.newer-here', { game: here.name });
  return here;
}

function arrive(call: SignedIn, source: Source, replaced: Game | undefined): ImportedGame {
  const { db, caller } = call;
  const { carried, keeperIds } = source;
  const inFile = gameInFile(carried);
  const limit = limits.companiesPerGame;
  if (companyRowsOf(carried, inFile.id).length > limit) throw new ApiError('game-full', { limit });
  const tables = (keeperIds && !replaced ? keptTables : carriedTables)(db.connection);
  const copier = new GameCopier(carried.connection, db.connection, inFile.id, tables);
  const arrival: Arrival = { ...call, ...source, copier, clashes: [] };
  const people = recognisePeople(call, source, replaced?.id);
  const newAccounts = admitPeople(arrival, people);
  const erasedIds = replaced ? erasedIdsOf(db, replaced.id) : [];
  admitCatalogue(arrival);
  const id = copier.copy((row) =>
    replaced ? overwriteGame(arrival, row as Game, replaced) : addGame(arrival, row as Game),
  );
  if (!replaced) replaceAdmins(db, id, keeperIds?.length ? keeperIds : [caller.id]);
  for (const userId of erasedIds) db.run(query.insertInto('gameErasures').orIgnore().values({ gameId: id, userId }));
  repeatErasures(arrival, people, id);
  recallMentions(arrival, id);
  // A file of an earlier version did not sum itself up as today's do.
  const fingerprint = fingerprintOf(factsOf(carried.connection, inFile.id));
  db.run(query.replaceInto('gameSaves').values({ gameId: id, fingerprint }));

  // A game that could not be listed would take every list of games down with it.
  const game = gameRow(db, id);
  gameSummary.parse(gameSummaryView(db, game, caller));
  logGameAction(call, id, keeperIds ? 'game-files.brought-back' : 'game-files.imported', {
    number: standingOf(db, game).closedQuarters,
  });
  return { id, name: game.name, newAccounts, paused: game.pausedAt !== null, clashes: arrival.clashes };
}

/** Call it inside a write, so that a refusal at any step leaves nothing behind. */
export function importGame(call: SignedIn, source: Source, choice?: ExistingGameChoice): ImportedGame {
  const { db, live, log, playingChanged } = call;
  const replaced = gameToReplace(call, source.carried, choice);
  if (replaced) keepCopy(call, replaced.id, 'replace');
  try {
    const imported = arrive(call, source, replaced);
    for (const topic of ['games', 'game', 'rules', 'results', 'room'] as const) live.changed(imported.id, topic);
    db.afterCommit(playingChanged);
    return imported;
  } catch (error) {
    if (error instanceof ApiError || isUnwritable(error)) throw error;
    log.warn({ reason: String(error) }, 'A game file was refused');
    throw badFile('damaged');
  }
}
