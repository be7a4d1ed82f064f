import type { MarkBreakdown } from '@shared/api/schemas/marks';
import { markParts, type AttendanceState, type MarkPart, type MarkScheme } from '@shared/domain/marks';
import type { Actor } from './class';

/** Weights under which one part makes the whole mark. */
export const only = (part: MarkPart) =>
  Object.fromEntries(markParts.map((each) => [each, Number(each === part)])) as MarkScheme['weights'];

/** What a coach does on the marks page, through the API. */
export function markCalls({ api }: Pick<Actor, 'api'>, gameId: number) {
  const about = ({ id }: { id: number }) => ({ gameId, userId: id });
  type Player = Parameters<typeof about>[0];
  return {
    all: async () =>
      Object.fromEntries(
        (await api('GET /v1/games/:gameId/marks', { gameId })).players.map((one) => [one.displayName, one.mark]),
      ),
    of: (player: Player) => api('GET /v1/games/:gameId/marks/:userId', about(player)),
    change: (body: Partial<MarkScheme>) => api('PUT /v1/games/:gameId/marks', { gameId, body }),
    attend: (player: Player, quarter: number, attendance: AttendanceState) =>
      api('PUT /v1/games/:gameId/marks/:userId/attendance', { ...about(player), body: { quarter, attendance } }),
    override: (player: Player, override: MarkBreakdown['override']) =>
      api('PUT /v1/games/:gameId/marks/:userId/override', { ...about(player), body: { override } }),
  };
}
