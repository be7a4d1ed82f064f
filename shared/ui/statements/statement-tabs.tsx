import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type StatementId, statementLines } from '@shared/domain/statements';
import { Statement, type StatementColumn } from './statement';

export const statementIds = Object.keys(statementLines) as StatementId[];

export function StatementChoice(props: { shown: StatementId; onShow: (id: StatementId) => void }): ReactElement {
  const { t } = useTranslation('accounts');
  return (
    <div className="statement-tabs no-print">
      {statementIds.map((id) => (
        <button key={id} type="button" aria-pressed={id === props.shown} onClick={() => props.onShow(id)}>
          {t(`statements.${id}`)}
        </button>
      ))}
    </div>
  );
}

/** The four statements, one at a time. */
export function StatementTabs({ columns }: { columns: StatementColumn[] }): ReactElement {
  const [shown, setShown] = useState<StatementId>('incomeStatement');
  return (
    <div className="stack">
      <StatementChoice shown={shown} onShow={setShown} />
      <Statement key={shown} id={shown} columns={columns} />
    </div>
  );
}
