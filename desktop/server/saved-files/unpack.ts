import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { ApiError, type ErrorDetails } from '@shared/api/errors';
import { savedFiles, type SavedFileKind } from '@shared/domain/saved-files';
import { codeOf, connect, isUnwritable, type Connection } from '../db/driver';
import { migrate, storeVersion } from '../db/migrate';
import { query } from '../db/query';
import type { Store } from '../db/store';
import type { Row } from '../db/tables';
import { conformJson } from './conform-json';
import { editingCopy } from './copies';
import { chunkBytes } from './pack';

type Cause = 'foreign' | 'damaged' | 'newer' | `is-${SavedFileKind}`;

export const badFile = (cause: Cause, details?: ErrorDetails): ApiError =>
  new ApiError(`backups.${cause}`, details, 400);

/** The layout is SQLite's: https://www.sqlite.org/fileformat.html#the_database_header */
function declaredBytes(header: Buffer, kind: SavedFileKind): number {
  if (header.length < 100 || header.toString('latin1', 0, 16) !== 'SQLite format 3\0') throw badFile('foreign');
  const kinds = Object.keys(savedFiles) as SavedFileKind[];
  const actual = kinds.find((one) => savedFiles[one].applicationId === header.readUInt32BE(68));
  if (actual !== kind) throw badFile(actual ? `is-${actual}` : 'foreign');
  if (header.readUInt32BE(60) > storeVersion) throw badFile('newer');
  const bytes = header.readUInt16BE(16) * header.readUInt32BE(28);
  if (bytes > savedFiles[kind].unpackedBytes)
    throw new ApiError('too-large', { limit: savedFiles[kind].unpackedBytes });
  return bytes;
}

/** The first chunk settles most refusals, so a wrong or huge file is never unpacked. */
function inflate(packed: string, target: string, kind: SavedFileKind): Promise<void> {
  async function* checked(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
    let left: number | undefined;
    for await (const chunk of chunks) {
      left = (left ?? declaredBytes(chunk, kind)) - chunk.length;
      if (left < 0) break;
      yield chunk;
    }
    if (left !== 0) throw badFile('damaged');
  }
  const source = createReadStream(packed, { highWaterMark: chunkBytes });
  return pipeline(source, createGunzip({ chunkSize: chunkBytes }), checked, createWriteStream(target));
}

const schemaOf = (connection: Connection): string =>
  connection.prepare('select sql from sqlite_schema order by type, name').pluck().all().join(';');

/** Another table, view or trigger would otherwise come to live in the store. */
function hasOurSchema(copy: Connection): boolean {
  const model = connect(':memory:');
  migrate(model, '');
  const expected = schemaOf(model);
  model.close();
  return schemaOf(copy) === expected;
}

function checkJson(copy: Connection): void {
  const { table, field = '' } = conformJson(copy) ?? {};
  if (table === 'gameScenarios') throw new ApiError('game-files.bad-rules', { field }, 400);
  if (table) throw badFile('damaged', { field: `${table}.${field}` });
}

function upgradeAndCheck(copy: Connection): void {
  migrate(copy, copy.name);
  if (!hasOurSchema(copy)) throw badFile('foreign');
  const orphans = copy.prepare('select 1 from pragma_foreign_key_check').get();
  if (orphans || copy.pragma('integrity_check(1)', { simple: true }) !== 'ok') throw badFile('damaged');
}

/** As of the moment of saving, so that no deadline missed since then passes a quarter, and a countdown keeps its time. */
function pauseTimedGames(copy: Connection): number {
  const savedAt = Number(copy.prepare(`delete from settings where key = 'savedAt' returning value`).pluck().get());
  if (Number.isNaN(new Date(savedAt).getTime())) throw badFile('damaged');
  copy.exec(`
    delete from deadlines where kind = 'allReady' and state = 'running';
    update games set pausedAt = ${savedAt}, pauseReason = 'carried'
    where pausedAt is null
      and id in (select gameId from rounds where status = 'open')
      and (passWhenReady or id in (select gameId from deadlines where state not in ('passed', 'skipped')))`);
  return savedAt;
}

/** Leaves at `target` a sound store of this version, and answers when it was saved. */
export async function unpack(packed: string, target: string, kind: SavedFileKind): Promise<number> {
  try {
    await inflate(packed, target, kind);
    return await editingCopy(target, (copy) => {
      upgradeAndCheck(copy);
      // A backup is a whole academy, which one bad figure must not keep from coming back.
      if (kind === 'game') checkJson(copy);
      return pauseTimedGames(copy);
    });
  } catch (error) {
    if (error instanceof ApiError || isUnwritable(error)) throw error;
    const neverPacked = codeOf(error) === 'Z_DATA_ERROR' && String(error).includes('incorrect header check');
    throw badFile(neverPacked ? 'foreign' : 'damaged');
  }
}

export function gameInFile(carried: Store): Row<'games'> {
  const [game, another] = carried.all(query.selectFrom('games').selectAll().limit(2));
  const lacks = (table: 'rounds' | 'gameScenarios'): boolean => !carried.get(query.selectFrom(table).select('gameId'));
  if (!game || another || lacks('rounds') || lacks('gameScenarios')) throw badFile('damaged');
  return game;
}
