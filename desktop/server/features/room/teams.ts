import { ApiError } from '@shared/api/errors';
import { lastClosedQuarter } from '@shared/domain/rounds';
import { groupBy } from '../../db/group-by';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Actor } from '../../http/services';
import { changeCompany, companiesWithUnplayedWork, companyIn, companyRowsOf } from '../../records/companies';
import { logGameAction } from '../../records/game-log';
import { currentRound } from '../../records/rounds';
import { seatedPlayers, type SeatedPlayer } from '../../records/seats';
import { keepCopy } from '../kept-copies/keep-copy';
import { dropDeserted, handOver, refuseTakenName } from '../seats/companies';
import { foundCompany, seatPlayer } from '../seats/seating';
import type { NextName } from './company-names';

interface Destination {
  companyId?: number | null;
  companyName?: string | null;
}

/** Seats players together, taking the company back if a bot was running it. Answers its id. */
export function seatTogether(
  actor: Actor,
  gameId: number,
  userIds: number[],
  destination: Destination,
  nextName: NextName,
): number {
  if (!destination.companyId && destination.companyName) refuseTakenName(actor.db, gameId, destination.companyName);
  const companyId =
    destination.companyId ??
    foundCompany(actor, gameId, { name: destination.companyName ?? nextName(), approved: true });
  const company = companyIn(actor.db, gameId, companyId);
  for (const userId of userIds) seatPlayer(actor, gameId, userId, companyId);
  handOver(actor, company, null);
  return companyId;
}

/** Dealt like cards, those with a device first, so that sizes differ by one at most and each team can play. */
function deal(players: SeatedPlayer[], size: number): SeatedPlayer[][] {
  const teamCount = Math.ceil(players.length / size);
  const pack = players
    .map((player) => ({ player, place: Math.random() + (player.hasDevice ? 0 : 1) }))
    .sort((a, b) => a.place - b.place)
    .map(({ player }, index) => ({ player, team: index % teamCount }));
  return [...groupBy(pack, ({ team }) => team).values()].map((hand) => hand.map(({ player }) => player));
}

/** Otherwise six teams drawn from thirty players could include numbers 3, 15 and 27, which share a colour. */
function closeNumberGaps(db: Store, gameId: number): void {
  companyRowsOf(db, gameId).forEach(({ id }, index) => changeCompany(db, id, { number: index + 1 }));
}

/** Each team keeps the company of one of its members where it can, and so a name that somebody chose. */
export function drawTeams(actor: Actor, gameId: number, size: number, nextName: NextName): void {
  const { db, live } = actor;
  const round = currentRound(db, gameId);
  if (lastClosedQuarter(round) > 0) throw new ApiError('room.too-late-to-draw');
  const teams = deal(seatedPlayers(db, gameId), size);
  if (teams.length === 0) throw new ApiError('room.no-players');
  const companyIds = companyRowsOf(db, gameId).flatMap(({ id, bot }) => (bot ? [] : [id]));
  const withWork = companiesWithUnplayedWork(db, gameId);
  if (companyIds.some((id) => withWork.has(id))) keepCopy(actor, gameId, 'draw');
  const unclaimed = new Set(companyIds);

  for (const team of teams) {
    const companyId = team.find((player) => unclaimed.delete(player.companyId))?.companyId;
    const userIds = team.map(({ id }) => id);
    seatTogether(actor, gameId, userIds, { companyId }, nextName);
  }
  dropDeserted(actor, companyIds);
  closeNumberGaps(db, gameId);
  // A validation was the word of a team that no longer exists. A locked one could not be given again.
  db.run(query.updateTable('decisions').set({ ready: 0 }).where('roundId', '=', round.id).where('locked', '=', 0));
  logGameAction(actor, gameId, 'room.teams-drawn', { size });
  live.changed(gameId, 'game');
}
