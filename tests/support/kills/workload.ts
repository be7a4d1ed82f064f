import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError } from '@shared/api/errors';
import { setUpClass, type Addresses } from '../class';
import { listenAs } from '../live';

export const kinds = ['save', 'pass', 'undo', 'class list', 'game file'] as const;
export type Kind = (typeof kinds)[number];

export const peoplePerList = 3;
export const quartersInFile = 2;
const teamsOf = (prefix: string, count: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`Team ${index}`, [`${prefix}${index}`]]));

/** What the clients were told, and what they had asked without an answer. */
export interface Ledger {
  /** By round and company. Each save is of a higher value than the last. */
  saves: Map<string, { roundId: number; companyId: number; acknowledged?: number; sent: number }>;
  /** The rounds that an undo, answered or not, may have removed. */
  undone: Set<number>;
  /** The quarters that may be open: two while a pass or an undo is unanswered. */
  quarters: number[];
  /** Whether each was acknowledged. */
  lists: Map<string, boolean>;
  importedGames: number[];
}

export async function setUpWorkload(host: Addresses, random: () => number) {
  const { coach, gameId, players, round } = await setUpClass(host, {
    teams: teamsOf('player', 6),
    game: { quarterCount: 40 },
  });
  const model = await setUpClass(host, { coach, teams: teamsOf('guest', 2), game: { name: 'Carried' } });
  await model.pass(quartersInFile);
  const { blob: file } = await coach.api('POST /v1/game_files/game/:gameId', { gameId: model.gameId });
  const ledger: Ledger = {
    saves: new Map(),
    undone: new Set(),
    quarters: [1],
    lists: new Map(),
    importedGames: [model.gameId],
  };
  const roundIds = new Map<number, number>();
  let open = await round();

  let sockets: Awaited<ReturnType<typeof listenAs>>[] = [];

  /** Half of the players save on their socket. */
  async function save({ companyId, decide }: (typeof players)[number], seat: number) {
    const key = `${open.id} ${companyId}`;
    const entry = ledger.saves.get(key) ?? { roundId: open.id, companyId, sent: 0 };
    ledger.saves.set(key, entry);
    try {
      const [{ roundId }, values] = [entry, { advertising: ++entry.sent }];
      await (sockets[seat]?.save({ roundId, companyId }, { values }) ?? decide(values, roundId));
      entry.acknowledged = entry.sent;
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== 'quarter-closed') throw error;
      entry.sent--;
    }
  }

  async function move(step: 1 | -1) {
    const query = { round: open.id };
    roundIds.set(open.quarter, open.id);
    ledger.quarters = [open.quarter, open.quarter + step];
    if (step < 0) ledger.undone.add(open.id).add(roundIds.get(open.quarter - 1)!);
    await coach.api(step > 0 ? 'POST /v1/rounds/pass/:gameId' : 'POST /v1/rounds/undo/:gameId', { gameId, query });
    ledger.quarters = [open.quarter + step];
    open = await round();
  }

  async function importList() {
    const section = `list${ledger.lists.size}`;
    const people = Array.from({ length: peoplePerList }, (_, index) => ({ displayName: `Trainee ${index}`, section }));
    ledger.lists.set(section, false);
    await coach.api('POST /v1/class_lists', { body: { people } });
    ledger.lists.set(section, true);
  }

  const importFile = async () =>
    ledger.importedGames.push((await coach.api('POST /v1/game_files', { file, body: { existing: 'copy' } })).id);

  type Step = [Kind, () => Promise<unknown>];
  /** Each client gives its next step, for as long as the host lives. */
  const clients: (() => Step)[] = [
    ...players.map((player, seat) => (): Step => ['save', () => save(player, seat)]),
    () =>
      open.quarter > 1 && (open.quarter > 30 || random() < 0.45) ? ['undo', () => move(-1)] : ['pass', () => move(1)],
    () => ['class list', importList],
    () => ['game file', importFile],
  ];

  /** Settles once the host is gone. Any other failure is the test's. */
  async function run(watch: (step: Step) => Promise<unknown>) {
    open = await round();
    ledger.quarters = [open.quarter];
    sockets = await Promise.all(players.slice(0, players.length / 2).map(listenAs));
    const keepBusy = async (next: () => Step) => {
      try {
        for (;;) await watch(next()).then(() => sleep(5));
      } catch (error) {
        if (!(error instanceof ApiError) || error.code !== 'unreachable') throw error;
      }
    };
    await Promise.all(clients.map(keepBusy));
  }

  return { gameId, companies: players.length, ledger, run };
}
