import { expect } from 'vitest';
import { createApi } from '@shared/api/client';
import type { Room } from '@shared/api/schemas/room';
import { actor, password, type Actor } from '../class';
import type { testHost } from '../host';
import { roomCalls } from '../room-calls';
import { gameFile } from '../saved-files';
import { portraitOf } from './checks';

export interface Laptop {
  host: Awaited<ReturnType<typeof testHost>>;
  coach: Actor;
  /** Those who joined here, on their phones. */
  phones: Actor[];
  backupIds: number[];
  /** The names erased here since the last restore. */
  erased: string[];
}

export interface History {
  /** The game is being played on the first. */
  laptops: [Laptop, Laptop];
  gameId: number;
  files: Blob[];
  newName(): string;
  /** A whole number from 0 to just under `limit`. */
  below(limit: number): number;
}

/** What may happen next, each with how likely it is. Many are refused, which is an answer too. */
export function movesOf(
  history: History,
  { game, companies, joinCode }: Room,
): Record<string, [number, () => unknown]> {
  const { gameId, below, laptops, files } = history;
  const { host, coach, phones, backupIds, erased } = laptops[0];
  const { api } = coach;
  const room = roomCalls(coach, gameId);
  const any = <T>(list: T[]): T | undefined => list[below(list.length)];
  const companyId = any(companies)?.id ?? 0;
  const player = any(companies.flatMap(({ players }) => players));
  const userId = player?.id ?? 0;
  const destination = below(3) > 0 ? companyId : undefined;
  const roundId = game.rounds.at(-1)!.id;

  async function join() {
    const choice = destination ? { companyId: destination } : { companyName: `Firm ${below(12)}` };
    const body = { displayName: history.newName(), password, ...choice };
    const { session } = await createApi(host.playerUrl)('POST /v1/join/:code', { code: joinCode, body });
    phones.push(actor(host.playerUrl, session));
    if (below(4) === 0) return;
    await api('PUT /v1/games/:gameId/join_requests/:userId', {
      gameId,
      userId: session.user.id,
      body: { admit: true },
    });
  }

  function decide() {
    const members = companies.find(({ id }) => id === companyId)?.players.map(({ id }) => id);
    const author = phones.find(({ id }) => members?.includes(id)) ?? coach;
    const values = any<Record<string, number>>([
      { price: 60 + below(140) },
      { advertising: below(60_000) },
      { employees: below(60) },
    ])!;
    const sheet = { roundId, companyId, parentName: 'all', body: { values } };
    return author.api('PUT /v1/decisions/game/:roundId/criteria/:parentName/company/:companyId', sheet);
  }

  async function carry() {
    const source = await portraitOf(coach, gameId);
    const file = await gameFile(coach, gameId);
    files.push(file);
    const there = laptops[1];
    const { id } = await there.coach.api('POST /v1/game_files', { file, body: { existing: 'replace-newer' } });
    // Whoever was erased there does not come back, and that is the one difference allowed.
    if (!there.erased.some((name) => JSON.stringify(source).includes(name)))
      expect(await portraitOf(there.coach, id)).toEqual(source);
    history.gameId = id;
    laptops.reverse();
  }

  async function bringBack(keptId: number) {
    const body = { existing: 'replace-newer' } as const;
    history.gameId = (await api('POST /v1/kept_games/:keptId/restore', { keptId, body })).id;
  }

  /** Erases play, then takes it back. */
  async function regret() {
    const before = await portraitOf(coach, gameId);
    const route = any(['POST /v1/rounds/undo/:gameId', 'POST /v1/rounds/restart/:gameId', undefined] as const);
    if (route) await api(route, { gameId });
    else {
      await api('POST /v1/games/:gameId/archive', { gameId });
      await api('DELETE /v1/archived_games/:gameId', { gameId });
    }
    await bringBack((await api('GET /v1/kept_games'))[0]!.id);
    expect(await portraitOf(coach, history.gameId)).toEqual(before);
  }

  async function restore() {
    await api('POST /v1/backups/:backupId/restore', { backupId: backupIds.at(-1) ?? 0 });
    erased.length = 0;
    history.gameId = (await api('GET /v1/gamesadmin/:adminId', { adminId: 0 }))[0]!.id;
  }

  async function importOlder(file = any(files)) {
    if (file) history.gameId = (await api('POST /v1/game_files', { file, body: { existing: 'replace-newer' } })).id;
  }

  async function erase() {
    await api('DELETE /v1/users/:userId', { userId });
    erased.push(player!.displayName);
  }

  const more = { quarterCount: game.currentQuarter + below(5), level: any([1, 2, 3] as const) };
  return {
    join: [8, join],
    add: [3, () => room.addPlayer(history.newName(), destination)],
    move: [6, () => room.move([userId], destination)],
    remove: [2, () => room.remove(userId)],
    draw: [1, () => room.draw(1 + below(3))],
    bots: [1, () => room.addBots(1)],
    hand: [2, () => api('PUT /v1/companies/:companyId', { companyId, body: { bot: any(['easy', null] as const) } })],
    drop: [1, () => api('DELETE /v1/companies/:companyId', { companyId })],
    grant: [5, () => room.adjust(companyId, (below(20_000_000) - 5_000_000) / 100)],
    decide: [18, decide],
    start: [
      game.status === 'waiting' ? 15 : 0,
      () => api(below(4) ? 'POST /v1/rounds/pass0/:gameId' : 'POST /v1/rounds/practice/:gameId', { gameId }),
    ],
    pass: [20, () => api('POST /v1/rounds/pass/:gameId', { gameId })],
    reopen: [
      9,
      () =>
        api('POST /v1/rounds/undo/:gameId', {
          gameId,
          body: { companyIds: below(3) ? undefined : [companyId], newSettings: !below(3) },
        }),
    ],
    reset: [3, () => api('PUT /v1/reset_game/company/:companyId', { companyId })],
    restart: [1, () => api('POST /v1/rounds/restart/:gameId', { gameId })],
    settings: [2, () => api('PUT /v1/game/:gameId', { gameId, body: more })],
    erase: [3, erase],
    carry: [3, carry],
    importOlder: [1, importOlder],
    regret: [2, regret],
    bringBack: [1, async () => bringBack(any(await api('GET /v1/kept_games'))?.id ?? 0)],
    backUp: [1, async () => backupIds.push((await api('POST /v1/backups')).id)],
    restore: [1, restore],
  };
}
