import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { connect } from '@server/db/driver';

/** A second connection to a running host's store, to see whether a call changed it and to take the change back. */
export function snapshotOf(dataDir: string) {
  const store = connect(join(dataDir, 'trimestre.sqlite'));
  onTestFinished(() => void store.close());
  store.exec("pragma foreign_keys = off; pragma synchronous = off; attach ':memory:' as kept");
  const tables = store.prepare("select name from main.sqlite_schema where type = 'table'").pluck().all() as string[];
  const copies = tables.map((table) => ({ table, live: `main."${table}"`, kept: `kept."of ${table}"` }));
  for (const { live, kept } of copies) store.exec(`create table ${kept} as select * from ${live}`);

  const version = store.prepare('pragma main.data_version').pluck();
  let seen = version.get();
  const checks = copies.map(({ live, kept }) =>
    store.prepare(
      `select 1 where exists (select * from ${live} except select * from ${kept})
         or exists (select * from ${kept} except select * from ${live})`,
    ),
  );

  return {
    text: () => JSON.stringify(copies.map(({ live }) => store.prepare(`select * from ${live}`).all())),
    /** Answers the tables that it had to put back. */
    restore(): string[] {
      if (version.get() === seen) return [];
      const changed = copies.filter((_, index) => checks[index]!.get());
      const steps = changed.map(({ live, kept }) => `delete from ${live}; insert into ${live} select * from ${kept};`);
      store.exec(`begin immediate; ${steps.join('')} commit`);
      seen = version.get();
      return changed.map(({ table }) => table);
    },
  };
}
