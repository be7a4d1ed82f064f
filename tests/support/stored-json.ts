import { jsonColumns, settingValues } from '@server/db/stored-json';
import { departures } from './releases';
import { contentsOf } from './saved-files';

/** Where a store holds JSON that has no schema, or that its schema would refuse, drop or change. It may add a default. */
export function misfitsIn(host: { dataDir: string }) {
  return Object.entries(contentsOf(host)).flatMap(([table, rows]) =>
    rows.flatMap((row) =>
      Object.entries(row).flatMap(([column, text]) => {
        const isSetting = table === 'settings' && column === 'value';
        const schema = isSetting ? settingValues.shape[row.key] : jsonColumns[table]?.[column];
        if (!schema) return isSetting || /^(\{"|\[[\d{])/.test(text) ? `${table}.${column} has no schema` : [];
        if (text === null) return [];
        const { data, error } = schema.safeParse(JSON.parse(text));
        return error
          ? `${table}.${column}: ${error.message}`
          : departures(data, JSON.parse(text), `${table}.${column}`);
      }),
    ),
  );
}
