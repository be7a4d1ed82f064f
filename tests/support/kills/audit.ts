import assert from 'node:assert/strict';
import { connect, type Connection } from '@server/db/driver';
import { storeFile } from '@server/db/open';
import { peoplePerList, quartersInFile, type Ledger, type setUpWorkload } from './workload';

type Workload = Awaited<ReturnType<typeof setUpWorkload>>;

const valueOf = (store: Connection, sql: string, ...values: unknown[]) =>
  store.prepare(sql).pluck().get(values) as number | undefined;

/** Answers the open quarter. */
function auditQuarters(store: Connection, gameId: number, companies: number) {
  const rounds = store
    .prepare(
      `select quarter, status, market is not null as hasMarket, (select count(*) from results where roundId = rounds.id) as results
       from rounds where gameId = ? order by quarter`,
    )
    .all(gameId);
  const closed = { status: 'closed', hasMarket: 1, results: companies };
  const open = { status: 'open', hasMarket: 0, results: 0 };
  const whole = rounds.map((_, index) => ({ quarter: index + 1, ...(index < rounds.length - 1 ? closed : open) }));
  assert.deepEqual(rounds, whole, 'A quarter is half closed');
  const logged = (action: string) =>
    valueOf(store, 'select count(*) from gameLog where gameId = ? and action = ?', gameId, action)!;
  assert.equal(logged('games.quarter-passed') - logged('quarters.undo'), rounds.length - 1, 'A quarter closed twice');
  return rounds.length;
}

function auditSaves(store: Connection, { saves, undone }: Ledger) {
  for (const [key, { roundId, companyId, acknowledged, sent }] of saves) {
    if (acknowledged === undefined) continue;
    const status = store.prepare('select status from rounds where id = ?').pluck().get(roundId);
    if (status === undefined) {
      assert(undone.has(roundId), `Round ${roundId} is lost`);
      saves.delete(key);
      continue;
    }
    const source =
      status === 'closed' ? `played ->> 'advertising' from results` : `saved ->> 'advertising' from decisions`;
    const value = valueOf(store, `select ${source} where roundId = ? and companyId = ?`, roundId, companyId) ?? 0;
    assert(value >= acknowledged && value <= sent, `Save ${acknowledged} was acknowledged, and the store has ${value}`);
  }
}

function auditImports(store: Connection, { lists, importedGames }: Ledger) {
  const sections = new Map(
    store.prepare('select section, count(*) from users group by section').raw().all() as [string, number][],
  );
  for (const [section, acknowledged] of lists) {
    assert.equal(sections.get(section) ?? (acknowledged ? 0 : peoplePerList), peoplePerList, `${section} is not whole`);
  }
  const copies = store.prepare(`select id from games where name like 'Carried%'`).pluck().all() as number[];
  for (const id of importedGames) assert(copies.includes(id), `Imported game ${id} is lost`);
  for (const id of copies) assert.equal(auditQuarters(store, id, 2), quartersInFile + 1);
}

/** Compares what the store holds with what the clients were told. */
export function audit(dataDir: string, { gameId, companies, ledger }: Workload) {
  const store = connect(storeFile(dataDir), { readonly: true });
  try {
    assert.equal(store.pragma('integrity_check', { simple: true }), 'ok');
    assert.deepEqual(store.pragma('foreign_key_check'), []);
    assert(ledger.quarters.includes(auditQuarters(store, gameId, companies)), 'A pass or an undo is lost');
    auditSaves(store, ledger);
    auditImports(store, ledger);
  } finally {
    store.close();
  }
}
