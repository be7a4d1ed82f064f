import { randomUUID } from 'node:crypto';
import type { ExistingGameChoice, ImportedGame } from '@shared/api/endpoints/game-files';
import { ApiError } from '@shared/api/errors';
import { gameSummary } from '@shared/api/schemas/game';
import { limits } from '@shared/domain/limits';
import { isUnwritable } from '../../db/driver';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Row } from '../../db/tables';
import type { Services } from '../../services';
import type { Caller } from '../accounts/tokens';
import { badFile } from '../backups/unpack';
import { addAdmins } from '../games/game-admins';
import { logGameAction } from '../games/game-log';
import { gameRow } from '../games/game-rows';
import { gameSummaryView } from '../games/game-views';
import { freeJoinCode } from '../games/join-codes';
import { companyRowsOf, playerIdsOf } from '../seats/seat-rows';
import { admitCatalogue } from './admit-catalogue';
import { admitPeople } from './admit-people';
import type { Arrival } from './arrival';
import { gameByUuid, gameInFile, ownCounterpart, standingOf } from './compare-game';
import { GameCopier } from './game-copier';

type Game = Row<'games'>;
type Importer = Services & { caller: Caller };

function freeName({ db, clashes }: Arrival, wanted: string): string {
  const taken = new Set(db.all(query.selectFrom('games').select('name')).map(({ name }) => name));
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted.slice(0, limits.nameLength - 6)} (${number})`;
  if (name !== wanted) clashes.push({ kind: 'game', name: wanted, becomes: name });
  return name;
}

/** Beside the game that it came from, it is a game of its own from now on. */
function addGame(arrival: Arrival, game: Game): number {
  const { db, caller, copier } = arrival;
  const uuid = gameByUuid(db, game.uuid) ? randomUUID() : game.uuid;
  const own = { uuid, name: freeName(arrival, game.name), joinCode: freeJoinCode(db), archived: 0 };
  const gameId = copier.add('games', { ...game, ...own });
  addAdmins(db, gameId, [caller.id]);
  return gameId;
}

/** It keeps its id, name, join code and coaches, so links and phones still lead to it. */
function overwriteGame({ db, live, copier }: Arrival, game: Game, { id, name, joinCode }: Game): number {
  live.toUsers(playerIdsOf(db, id), { type: 'changed', topic: 'games', gameId: id });
  for (const table of copier.tables.slice(1).reverse()) {
    db.connection.prepare(`delete from ${table.name} where ${table.condition}`).run({ gameId: id });
  }
  db.run(
    query
      .updateTable('games')
      .set({ ...game, id, name, joinCode, archived: 0 })
      .where('id', '=', id),
  );
  return id;
}

function gameToReplace({ db, caller }: Importer, carried: Store, choice?: ExistingGameChoice): Game | undefined {
  const here = choice === 'copy' ? undefined : ownCounterpart(db, caller, carried);
  if (here && !choice) throw new ApiError('game-files.already-here', { game: here.name });
  if (here?.newer && choice !== 'replace-newer') throw new ApiError('game-files.newer-here', { game: here.name });
  return here;
}

function arrive(call: Importer, carried: Store, replaced: Game | undefined): ImportedGame {
  const { db, caller } = call;
  const inFile = gameInFile(carried);
  const limit = limits.companiesPerGame;
  if (companyRowsOf(carried, inFile.id).length > limit) throw new ApiError('game-full', { limit });
  const copier = new GameCopier(carried.connection, db.connection, inFile.id);
  const arrival: Arrival = { ...call, carried, copier, clashes: [] };
  const newAccounts = admitPeople(arrival, inFile.id, replaced?.id);
  admitCatalogue(arrival);
  const id = copier.copy((row) =>
    replaced ? overwriteGame(arrival, row as Game, replaced) : addGame(arrival, row as Game),
  );

  // A game that could not be listed would take every list of games down with it.
  const game = gameRow(db, id);
  gameSummary.parse(gameSummaryView(db, game, caller));
  logGameAction(call, id, 'game-files.imported', { number: standingOf(db, game).closedQuarters });
  return { id, name: game.name, newAccounts, paused: game.pausedAt !== null, clashes: arrival.clashes };
}

/** Call it inside a write, so that a refusal at any step leaves nothing behind. */
export function importGame(call: Importer, carried: Store, choice?: ExistingGameChoice): ImportedGame {
  const { db, live, log, playingChanged } = call;
  const replaced = gameToReplace(call, carried, choice);
  try {
    const imported = arrive(call, carried, replaced);
    for (const topic of ['games', 'game', 'results', 'room'] as const) live.changed(imported.id, topic);
    db.afterCommit(playingChanged);
    return imported;
  } catch (error) {
    if (error instanceof ApiError || isUnwritable(error)) throw error;
    log.warn({ reason: String(error) }, 'A game file was refused');
    throw badFile('damaged');
  }
}
