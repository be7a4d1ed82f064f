import { readFile, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { constants, gunzip, gzip } from 'node:zlib';
import pLimit from 'p-limit';
import { migrate } from '../../db/migrate';
import { overwriteOldPages } from '../../db/overwrite';
import { query } from '../../db/query';
import { Store } from '../../db/store';
import type { Services } from '../../http/services';
import { forget } from '../../records/forget';
import { replaceText, type GameText } from '../../records/game-texts';
import { keptForMs } from '../../records/kept-games';
import { userRow } from '../../records/users';
import { editingCopy } from '../../saved-files/copies';
import { gameInFile } from '../../saved-files/unpack';
import { hourMs } from '../../system/clock';
import { withScratchFile } from '../../system/scratch';

const inTurn = pLimit(1);

const stillNamed = query
  .selectFrom('keptPeople')
  .innerJoin('users', 'users.id', 'keptPeople.userId')
  .select(['keptId', 'userId', 'displayName'])
  .where('erased', '=', 1);

/** One copy to a write, so that a class never waits for them all. */
function editCopy({ db, dataDir }: Services, keptId: number, edit: (copy: Store) => void): Promise<void> {
  const rewrite = async (path: string): Promise<void> => {
    const kept = db.get(query.selectFrom('keptGames').select('file').where('id', '=', keptId));
    if (!kept) return;
    await writeFile(path, await promisify(gunzip)(kept.file));
    await editingCopy(path, (connection) => {
      migrate(connection, dataDir);
      const copy = new Store(connection);
      return copy.write(() => edit(copy)).finally(() => copy.close());
    });
    const file = await promisify(gzip)(await readFile(path), { level: constants.Z_BEST_SPEED });
    await db.write(() => db.run(query.updateTable('keptGames').set({ file }).where('id', '=', keptId)));
    overwriteOldPages(db);
  };
  return inTurn(() => withScratchFile(dataDir, rewrite));
}

/** Carries erasures into the kept copies. */
export async function forgetInCopies(services: Services): Promise<void> {
  const { db } = services;
  for (const { keptId, userId, displayName } of db.all(stillNamed)) {
    await editCopy(services, keptId, (copy) => {
      const person = userRow(copy, userId);
      if (!person.erased) forget(copy, person, [gameInFile(copy).id], displayName);
    });
    await db.write(() =>
      db.run(query.deleteFrom('keptPeople').where('keptId', '=', keptId).where('userId', '=', userId)),
    );
  }
}

/** A text that the coach has rid of an erased person's name. */
export async function rewordInCopies(services: Services, gameId: number, old: GameText, text: string): Promise<void> {
  for (const { id } of services.db.all(query.selectFrom('keptGames').select('id').where('gameId', '=', gameId))) {
    await editCopy(services, id, (copy) => replaceText(copy, gameId, old, text));
  }
}

/** Deletes the copies whose time is up, now and then every hour. */
export function expireCopies({ db, clock, log }: Services): { check: () => Promise<void>; stop: () => void } {
  let lastCheckAt = clock.now();
  async function check(): Promise<void> {
    // Two checks must agree on the date, so that a clock that is wrong for a moment costs no copy.
    const expired = Math.min(lastCheckAt, (lastCheckAt = clock.now())) - keptForMs;
    await db.write(() => db.run(query.deleteFrom('keptGames').where('keptAt', '<', expired)));
  }
  const checkAside = (): void => void check().catch((error: unknown) => log.error(error));
  const timer = setInterval(checkAside, hourMs);
  checkAside();
  return { check, stop: () => clearInterval(timer) };
}
