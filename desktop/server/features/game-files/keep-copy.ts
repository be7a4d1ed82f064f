import { closeSync, openSync, readSync, rmSync } from 'node:fs';
import { constants, gzipSync } from 'node:zlib';
import type { KeptReason } from '@shared/api/endpoints/game-files';
import { flag } from '../../db/columns';
import { connect, type Connection } from '../../db/driver';
import { migrate } from '../../db/migrate';
import { query } from '../../db/query';
import { scratchFile } from '../../scratch';
import type { Services } from '../../services';
import { chunkBytes, stamp } from '../backups/pack';
import { adminIdsOf, gameRow } from '../games/game-rows';
import { currentRound, lastClosedNb } from '../rounds/round-rows';
import { keptTables, referredToBy } from './carried-tables';
import { dropExpiredCopies } from './kept-rows';

/** The accounts stay in the store, so a copy needs only enough to find an erased person's name in it. */
const personColumns = 'id, uuid, username, usernameKey, email, displayName, role, erased, createdAt';

/** Row for row and under the same ids, since the copy never leaves this store. */
function fill(store: Connection, copy: Connection, gameId: number): void {
  const tables = keptTables(store);
  const selections = [
    ['users', personColumns, referredToBy(tables, 'users')],
    ...['products', 'events'].map((name) => [name, '*', referredToBy(tables, name)]),
    ...tables.map(({ name, condition }) => [name, '*', condition]),
  ];
  for (const [table, columns, condition] of selections) {
    const rows = store.prepare<[object], unknown[]>(`select ${columns} from ${table} where ${condition}`).raw();
    const names = rows.columns().map(({ name }) => `"${name}"`);
    const insert = copy.prepare(`insert into ${table} (${names}) values (${names.map(() => '?')})`);
    for (const row of rows.iterate({ gameId })) insert.run(row);
  }
}

/** A write cannot await a stream. Gzipped parts, end to end, are one gzip file. */
function gzipped(path: string): Buffer {
  const [file, chunk, parts] = [openSync(path, 'r'), Buffer.alloc(chunkBytes), [] as Buffer[]];
  try {
    for (let size; (size = readSync(file, chunk)) > 0;) {
      parts.push(gzipSync(chunk.subarray(0, size), { level: constants.Z_BEST_SPEED }));
    }
    return Buffer.concat(parts);
  } finally {
    closeSync(file);
  }
}

/** Put together on the disk, since the largest game would take 50 MB of memory twice over. */
function packedCopy({ db, dataDir }: Services, gameId: number, keptAt: number): { file: Buffer; userIds: number[] } {
  const path = scratchFile(dataDir);
  const copy = connect(path);
  try {
    copy.exec('pragma journal_mode = memory; pragma synchronous = off');
    migrate(copy, dataDir);
    copy.transaction(fill)(db.connection, copy, gameId);
    stamp(copy, 'game', keptAt);
    const userIds = copy.prepare<[], number>('select id from users where not erased').pluck().all();
    return { file: gzipped(path), userIds };
  } finally {
    copy.close();
    rmSync(path, { force: true });
  }
}

/**
 * Call it in the write that erases play, just before: the copy then misses nothing, and goes with a refusal.
 * An individual game gets none, or its player could fill the disk.
 */
export function keepCopy(services: Services, gameId: number, reason: KeptReason): void {
  const { db, clock, live } = services;
  const { name, gameType } = gameRow(db, gameId);
  if (gameType !== 'coached') return;
  const keptAt = clock.now();
  dropExpiredCopies(db, keptAt);
  const { file, userIds } = packedCopy(services, gameId, keptAt);
  const closedQuarters = lastClosedNb(currentRound(db, gameId));
  const keptId = db.insert(
    query.insertInto('keptGames').values({ gameId, name, reason, closedQuarters, keptAt, file }),
  );
  const coachIds = adminIdsOf(db, gameId);
  for (const userId of userIds) {
    db.run(query.insertInto('keptPeople').values({ keptId, userId, isCoach: flag(coachIds.includes(userId)) }));
  }
  live.toUsers(coachIds, { type: 'changed', topic: 'games', gameId });
}
