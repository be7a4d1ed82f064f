import { useTranslation } from 'react-i18next';
import { toCsv } from '@shared/i18n/csv';
import type { Column } from '@shared/ui/kit/table-rows';
import { showFailure } from '@shared/ui/kit/toasts';
import { useFormat } from '@shared/ui/numbers/use-format';
import { saveFile } from '../native/save-file';

/** `name` has no extension. */
type SaveTable = <Row>(name: string, columns: Column<Row>[], rows: readonly Row[]) => void;

/** Saves a table as CSV, for French Excel when the page writes decimal commas. */
export function useSaveTable(): SaveTable {
  const { t } = useTranslation('exports');
  const dialect = useDecimalMark() === ',' ? 'french' : 'plain';
  return (name, columns, rows) => {
    if (rows.length === 0) return showFailure(t('noRows'));
    const lines = rows.map((row) => columns.map(({ value }) => value?.(row) ?? null));
    const text = toCsv([columns.map(({ header }) => header), ...lines], dialect);
    // Without a byte order mark, which the French dialect has, Excel garbles Chinese headers and Arabic names.
    saveFile(`${name}.csv`, new Blob([dialect === 'plain' ? '\uFEFF' : '', text], { type: 'text/csv' })).catch(
      showFailure,
    );
  };
}

export const useDecimalMark = (): string => useFormat().editable(0.5).charAt(1);
