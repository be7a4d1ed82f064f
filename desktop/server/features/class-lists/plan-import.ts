import { ApiError } from '@shared/api/errors';
import type { AccountChange, ListImport, ListPreview } from '@shared/api/schemas/class-list';
import { limits } from '@shared/domain/limits';
import { isStaff } from '@shared/domain/roles';
import type { Caller } from '../../auth/tokens';
import { groupBy } from '../../db/group-by';
import type { Store } from '../../db/store';
import { companyRowsOf } from '../../records/companies';
import { gameRow, ownsGame } from '../../records/games';
import { currentRound, refuseIfFinished } from '../../records/rounds';
import { nameKey } from '../../records/users';
import { accountChanges } from './account-changes';
import { matchPeople, type Match } from './known-people';
import { hasStarted, seatsIn, teamsBySection, underCurrentNames, type Seat } from './placements';
import { copyFor, inSection, siblingGames } from './section-games';

type List<Person> = { people: Person[] } & Partial<
  Pick<ListImport, 'gameId' | 'gamePerSection' | 'teamsAcrossSections'>
>;
type Listed = ListImport['people'][number];

/** What the import does with one row. The preview shows the same plan. */
export interface Step<Person = Listed> {
  person: Person;
  match: Match | undefined;
  changes: AccountChange[];
  /** Null for somebody who plays the chosen game itself. */
  ownSection: string | null;
  /** Undefined for a section whose game is yet to be made. */
  gameId: number | undefined;
  company: string | null;
  /** The seat that they have in that game, and those that the move gives up. */
  seat?: Seat;
  leaves: Seat[];
  move: ListPreview['people'][number]['move'];
}

export const takesPart = ({ match }: Step): boolean =>
  !match || (match.user.enabled === 1 && !isStaff(match.user.role));

const byGame = (steps: Step[]): Step[][] => [...groupBy(steps, ({ ownSection }) => nameKey(ownSection ?? '')).values()];

/** Answers whether a team's name recurs among the sections. */
function chooseCompanies(db: Store, steps: Step[], seats: Seat[], acrossSections = false): boolean {
  const gameId = steps[0]?.gameId;
  const here = seats.filter((seat) => seat.gameId === gameId);
  const people = steps.map(({ person, match }) => ({ ...person, userId: match?.user.id }));
  const [asListed, bySection] = [people.map(({ team }) => team), teamsBySection(people, here)];
  const teams = acrossSections ? asListed : bySection;
  const companies = hasStarted(db, gameId) ? underCurrentNames(teams, people, here) : teams;
  steps.forEach((step, index) => (step.company = companies[index] ?? null));
  return bySection.some((team, index) => team !== asListed[index]);
}

function planMove(db: Store, step: Step, held: Seat[], modelName: string): void {
  const { gameId, company, ownSection } = step;
  step.seat = held.find((seat) => seat.gameId === gameId);
  step.leaves = held.filter((seat) => seat !== step.seat || (company && nameKey(seat.company) !== nameKey(company)));
  const [left] = step.leaves;
  if (!left) return;
  const target = gameId ? gameRow(db, gameId).name : inSection(modelName, ownSection ?? '');
  const [from, to] = left === step.seat ? [left.company, company ?? ''] : [gameRow(db, left.gameId).name, target];
  step.move = { from, to, offered: [step, ...step.leaves].some((place) => hasStarted(db, place.gameId)) };
}

export function planImport<Person extends Listed>(
  db: Store,
  caller: Caller,
  list: List<Person>,
): { steps: Step<Person>[]; teamsRecur: boolean } {
  const modelId = list.gameId ?? undefined;
  if (modelId && !ownsGame(db, caller, modelId)) throw new ApiError('forbidden');
  const seats = modelId ? seatsIn(db, list.gamePerSection ? siblingGames(db, caller, modelId) : [modelId]) : [];
  const seatsOf = groupBy(seats, ({ userId }) => userId);
  const matches = matchPeople(db, caller, list.people, new Set(seatsOf.keys()));
  const changes = accountChanges(db, list.people, matches);
  const steps = list.people.map((person, index): Step<Person> => ({
    ...{ person, match: matches[index], changes: changes[index] ?? [] },
    ...{
      ownSection: list.gamePerSection ? person.section : null,
      gameId: modelId,
      company: null,
      leaves: [],
      move: null,
    },
  }));
  let teamsRecur = false;
  if (!modelId) return { steps, teamsRecur };

  const { name } = gameRow(db, modelId);
  for (const players of byGame(steps.filter(takesPart))) {
    const section = players[0]?.ownSection;
    const gameId = section ? copyFor(db, caller, modelId, section) : modelId;
    for (const step of players) step.gameId = gameId;
    if (chooseCompanies(db, players, seats, list.teamsAcrossSections)) teamsRecur = true;
    for (const step of players) planMove(db, step, seatsOf.get(step.match?.user.id ?? 0) ?? [], name);
  }
  return { steps, teamsRecur };
}

/** By game, those who would give up a seat in it. */
export const leaversOf = (steps: Pick<Step, 'leaves'>[]): [gameId: number, userIds: number[]][] =>
  [
    ...groupBy(
      steps.flatMap(({ leaves }) => leaves),
      ({ gameId }) => gameId,
    ),
  ].map(([gameId, seats]) => [gameId, seats.map(({ userId }) => userId)]);

/** Asked before the first account is made, so that a refusal leaves nothing half done. */
export function refuseUnlessAllFit(db: Store, modelId: number, steps: Step[]): void {
  if (gameRow(db, modelId).gameType !== 'coached') throw new ApiError('forbidden');
  if (gameRow(db, modelId).archived) throw new ApiError('game-archived');
  const games = byGame(steps);
  if (games.length > limits.sectionsPerList) {
    throw new ApiError('class-lists.too-many-sections', { limit: limits.sectionsPerList });
  }
  for (const players of games) {
    const gameId = players[0]?.gameId;
    if (gameId) refuseIfFinished(currentRound(db, gameId));
    const companies = gameId ? companyRowsOf(db, gameId).map(({ name }) => nameKey(name)) : [];
    const arriving = players.filter(({ seat, leaves }) => !seat || leaves.includes(seat));
    const newTeams = new Set(arriving.flatMap(({ company }) => (company ? nameKey(company) : [])));
    for (const name of companies) newTeams.delete(name);
    if (
      companies.length + newTeams.size + arriving.filter(({ company }) => !company).length >
      limits.companiesPerGame
    ) {
      throw new ApiError('game-full', { limit: limits.companiesPerGame });
    }
  }
}
