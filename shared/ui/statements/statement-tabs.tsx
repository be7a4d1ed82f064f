import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type StatementId, statementLines } from '@shared/domain/statements';
import { Statement, type StatementColumn } from './statement';

interface StatementTabsProps {
  columns: StatementColumn[];
  first?: StatementId;
}

/** The four statements, one at a time. */
export function StatementTabs({ columns, first = 'incomeStatement' }: StatementTabsProps): ReactElement {
  const { t } = useTranslation('accounts');
  const [shown, setShown] = useState(first);
  return (
    <div className="stack">
      <div className="statement-tabs no-print">
        {(Object.keys(statementLines) as StatementId[]).map((id) => (
          <button key={id} type="button" aria-pressed={id === shown} onClick={() => setShown(id)}>
            {t(`statements.${id}`)}
          </button>
        ))}
      </div>
      <Statement key={shown} id={shown} columns={columns} />
    </div>
  );
}
