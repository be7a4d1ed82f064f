import type { Services } from '../../http/services';
import { changeCompany, companyRowsOf, freeCompanyName } from '../../records/companies';
import { gameRow } from '../../records/games';
import { companyIdOf } from '../../records/seats';
import { livingPlayer, nameKey } from '../../records/users';
import { notify } from '../notifications/notify';
import { foundCompany, seatPlayer } from './seating';

export interface Invitation {
  id: number;
  team?: string | null;
}

/** Finds a team's company by its name, and founds it if need be. */
export function teamCompanies(services: Services, gameId: number): (name: string) => number {
  const { db } = services;
  // A team that happens to share a bot's name gets a company of its own, or the bot would play in its place.
  const human = companyRowsOf(db, gameId).filter(({ bot }) => !bot);
  const teams = new Map(human.map(({ name, id }) => [nameKey(name), id]));

  /** The bot gives the name up, so that the team is found by it again. */
  function foundTeam(name: string): number {
    const bot = companyRowsOf(db, gameId).find((company) => company.bot && nameKey(company.name) === nameKey(name));
    if (bot) changeCompany(db, bot.id, { name: freeCompanyName(db, gameId, bot.name) });
    return foundCompany(services, gameId, { name, approved: true });
  }

  return (name) => {
    const companyId = teams.get(nameKey(name)) ?? foundTeam(name);
    teams.set(nameKey(name), companyId);
    return companyId;
  };
}

/** Answers the ids of the invited players' companies. Somebody already seated stays where they are. */
export function invitePlayers(services: Services, gameId: number, invitations: Invitation[]): number[] {
  const { db } = services;
  const game = gameRow(db, gameId);
  const companyOfTeam = teamCompanies(services, gameId);

  function invite({ id, team }: Invitation): number {
    const seated = companyIdOf(db, gameId, id);
    if (seated !== undefined) return seated;
    const { displayName } = livingPlayer(db, id);
    const companyId = team
      ? companyOfTeam(team)
      : foundCompany(services, gameId, { name: displayName, approved: true });
    seatPlayer(services, gameId, id, companyId);
    notify(services, { gameId, userId: id, kind: 'invitation', details: { game: game.name } });
    return companyId;
  }

  return [...new Set(invitations.map(invite))];
}
