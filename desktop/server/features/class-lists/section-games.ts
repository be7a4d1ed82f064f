import { ApiError } from '@shared/api/errors';
import type { ListImport } from '@shared/api/schemas/class-list';
import { limits } from '@shared/domain/limits';
import { groupBy } from '../../db/group-by';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Services } from '../../services';
import type { Caller } from '../accounts/tokens';
import { gameRow, ownsGame } from '../games/game-rows';
import { duplicateGame } from '../games/ready-made';
import { currentRound } from '../rounds/round-rows';
import { companyRowsOf, playerIdsOf } from '../seats/seat-rows';
import { nameKey } from '../users/user-rows';
import type { Match } from './known-people';

type Person = ListImport['people'][number];

/** Null for somebody who plays the chosen game itself. */
export const ownSection = ({ gamePerSection }: ListImport, { section }: Person): string | null =>
  gamePerSection ? section : null;

/** A section keeps its game from one import to the next, unless it has been archived. */
const copyFor = (db: Store, caller: Caller, modelId: number, section: string): number | undefined =>
  db
    .all(
      query
        .selectFrom('sectionGames')
        .select('gameId')
        .where('modelId', '=', modelId)
        .where('sectionKey', '=', nameKey(section)),
    )
    .find(({ gameId }) => ownsGame(db, caller, gameId) && !gameRow(db, gameId).archived)?.gameId;

export function gameOfSection(call: Services & { caller: Caller }, modelId: number, section: string | null): number {
  const { db, caller } = call;
  if (section === null) return modelId;
  const known = copyFor(db, caller, modelId, section);
  if (known) return known;
  const name = `${gameRow(db, modelId).name.slice(0, limits.nameLength / 2)} · ${section}`.slice(0, limits.nameLength);
  const gameId = duplicateGame(call, modelId, name, caller.id);
  db.run(query.insertInto('sectionGames').values({ gameId, modelId, sectionKey: nameKey(section) }));
  return gameId;
}

/** Asked before the first account is made, so that a refusal leaves nothing half done. */
export function refuseUnlessAllFit(db: Store, caller: Caller, list: ListImport, matches: (Match | undefined)[]): void {
  const modelId = list.gameId;
  if (!modelId) return;
  if (!ownsGame(db, caller, modelId) || gameRow(db, modelId).gameType !== 'coached') throw new ApiError('forbidden');
  if (gameRow(db, modelId).archived) throw new ApiError('game-archived');
  const entries = list.people.map((person, index) => ({ ...person, userId: matches[index]?.user.id ?? 0 }));
  const sections = groupBy(entries, (person) => nameKey(ownSection(list, person) ?? ''));
  if (sections.size > limits.sectionsPerList) {
    throw new ApiError('class-lists.too-many-sections', { limit: limits.sectionsPerList });
  }
  for (const [section, people] of sections) {
    const gameId = section ? copyFor(db, caller, modelId, section) : modelId;
    if (gameId && currentRound(db, gameId).etat === 2) throw new ApiError('game-finished');
    const companies = gameId ? companyRowsOf(db, gameId).map(({ name }) => nameKey(name)) : [];
    const seated = new Set(gameId ? playerIdsOf(db, gameId) : []);
    const newcomers = people.filter(({ userId }) => !seated.has(userId));
    const newTeams = new Set(newcomers.flatMap(({ team }) => (team ? nameKey(team) : [])));
    for (const name of companies) newTeams.delete(name);
    if (companies.length + newTeams.size + newcomers.filter(({ team }) => !team).length > limits.companiesPerGame) {
      throw new ApiError('game-full', { limit: limits.companiesPerGame });
    }
  }
}
