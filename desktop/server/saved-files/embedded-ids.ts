import type { QuarterInputs } from '../db/stored-json';

/** The id that a row of that table has in the store being written. Undefined when it did not come along. */
export type NewId = (table: string, id: unknown) => number | undefined;
type Rewrite = (value: never, newId: NewId) => unknown;

/** No record has it, where the old id might be that of a stranger. */
const nobody = Number.MAX_SAFE_INTEGER;

const tablesOfDetails: Record<string, string> = { userId: 'users', playerId: 'users', companyId: 'companies' };

const details = (values: Record<string, unknown>, newId: NewId): unknown =>
  Object.fromEntries(
    Object.entries(values).map(([key, value]) => {
      const table = tablesOfDetails[key];
      return [key, table ? (newId(table, value) ?? nobody) : value];
    }),
  );

const authors = (byField: Record<string, number>, newId: NewId): unknown =>
  Object.fromEntries(Object.entries(byField).map(([field, userId]) => [field, newId('users', userId) ?? nobody]));

/** JSON columns that hold ids, which no foreign key tells of. */
export const embeddedIds: Record<string, Record<string, Rewrite>> = {
  games: {
    keptProduct: (product: { id: number }, newId) => ({ ...product, id: newId('products', product.id) ?? nobody }),
  },
  rounds: {
    inputs: (inputs: QuarterInputs, newId) => ({
      ...inputs,
      events: inputs.events.map((event) => ({ ...event, id: newId('events', event.id) ?? nobody })),
    }),
  },
  decisions: { authors },
  laterDecisions: { authors },
  gameLog: { details },
  notifications: { details },
};
