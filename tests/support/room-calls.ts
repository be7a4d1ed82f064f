import type { Actor } from './class';

/** What a coach does in a game's room, through the API. */
export function roomCalls({ api }: Pick<Actor, 'api'>, gameId: number) {
  const companies = async () => (await api('GET /v1/games/:gameId/room', { gameId })).companies;
  return {
    companies,
    /** Each company's name, with its players' names. */
    teams: async () =>
      Object.fromEntries((await companies()).map(({ name, players }) => [name, players.map((one) => one.displayName)])),
    projection: () => api('GET /v1/games/:gameId/projection', { gameId }),
    addBots: (count: number) => api('POST /v1/games/:gameId/bots', { gameId, body: { count, difficulty: 'easy' } }),
    addPlayer: (displayName: string, companyId?: number) =>
      api('POST /v1/games/:gameId/players', { gameId, body: { displayName, companyId } }),
    move: (userIds: number[], companyId?: number) =>
      api('POST /v1/games/:gameId/teams', { gameId, body: { userIds, companyId } }),
    draw: (size: number) => api('POST /v1/games/:gameId/teams/draw', { gameId, body: { size } }),
    rename: (userId: number, displayName: string) =>
      api('PUT /v1/games/:gameId/players/:userId', { gameId, userId, body: { displayName } }),
    remove: (userId: number) => api('DELETE /v1/games/:gameId/players/:userId', { gameId, userId }),
    signInCode: (userId: number) => api('POST /v1/games/:gameId/players/:userId/sign_in_code', { gameId, userId }),
    adjust: (companyId: number, amount: number) =>
      api('POST /v1/companies/:companyId/adjustments', { companyId, body: { amount, reason: 'Pitch contest' } }),
    /** The room's entries in the game's log, oldest first. */
    logged: async () =>
      (await api('GET /v1/games/:gameId/log', { gameId }))
        .filter(({ action }) => action.startsWith('room.'))
        .map(({ action }) => action.replace('room.', ''))
        .reverse(),
  };
}
