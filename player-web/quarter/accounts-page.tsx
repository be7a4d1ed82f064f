import { HTMLSelect } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useDeciding } from '@shared/ui/decisions/deciding';
import { firstQuarterOf, lastClosedQuarter, useQuarterColumn } from '@shared/ui/decisions/quarter-column';
import { Card } from '@shared/ui/kit/card';
import { Loading } from '@shared/ui/kit/loading';
import { Page } from '@shared/ui/kit/page';
import { StatementTabs } from '@shared/ui/statements/statement-tabs';
import { OwnDecisions } from './own-decisions';

/** Any quarter's accounts beside those of the one before; for the open quarter, its forecast. */
function Accounts({ first }: { first: 'intermediateBalances' | 'balanceSheet' }): ReactElement {
  const { t } = useTranslation(['decisions', 'steps']);
  const { workspace, forecast } = useDeciding();
  const earliest = firstQuarterOf(workspace);
  const closed = lastClosedQuarter(workspace);
  const [quarter, setQuarter] = useState(Math.max(closed, earliest));
  const played = useQuarterColumn(Math.min(quarter, closed));
  const before = useQuarterColumn(quarter - 1);
  const shown = quarter > closed ? [{ label: t('forecast.column'), values: forecast.statements }] : played;
  const options = workspace.game.rounds
    .filter(({ roundNb }) => roundNb >= earliest)
    .map(({ roundNb }) => ({
      value: roundNb,
      label: t(roundNb > closed ? 'accounts.open' : 'common:quarterNumber', { number: roundNb }),
    }));

  return (
    <Page
      narrow
      title={t(`steps:${first}`)}
      subtitle={t(`accounts.${first}`)}
      action={
        <HTMLSelect
          aria-label={t('accounts.shown')}
          options={options}
          value={quarter}
          onChange={({ target }) => setQuarter(Number(target.value))}
        />
      }
    >
      <Card>{shown.length > 0 ? <StatementTabs first={first} columns={[...shown, ...before]} /> : <Loading />}</Card>
    </Page>
  );
}

export const IntermediateBalancesPage = (): ReactElement => (
  <OwnDecisions>
    <Accounts first="intermediateBalances" />
  </OwnDecisions>
);

export const BalanceSheetPage = (): ReactElement => (
  <OwnDecisions>
    <Accounts first="balanceSheet" />
  </OwnDecisions>
);
