import { readFileSync, writeFileSync } from 'node:fs';
import { connect } from '@server/db/driver';
import { storeFile } from '@server/db/open';

/** Overwrites the first page of a table or an index, as a failing disk might. Stop the host first. */
export function spoilTable({ dataDir }: { dataDir: string }, name: string) {
  const file = storeFile(dataDir);
  const store = connect(file);
  const start = store.prepare('select (rootpage - 1) * page_size from sqlite_schema, pragma_page_size where name = ?');
  const offset = start.pluck().get(name) as number;
  store.close();
  writeFileSync(file, readFileSync(file).fill(0xab, offset, offset + 512));
}
