import {
  DummyDriver,
  Kysely,
  sql,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type RawBuilder,
} from 'kysely';
import type { Tables } from './tables';

/** Builds typed SQL and runs nothing: the store runs it synchronously, so no two transactions interleave. */
export const query = new Kysely<Tables>({
  dialect: {
    createAdapter: () => new SqliteAdapter(),
    createDriver: () => new DummyDriver(),
    createIntrospector: (db) => new SqliteIntrospector(db),
    createQueryCompiler: () => new SqliteQueryCompiler(),
  },
});

/** A slot in a query that is compiled once, for paths that a whole class takes at the same moment. */
export const named = <T = number>(name: string): RawBuilder<T> => sql.raw<T>(`@${name}`);
