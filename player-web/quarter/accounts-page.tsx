import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { lastClosedQuarter } from '@shared/domain/rounds';
import type { StatementId } from '@shared/domain/statements';
import { useDeciding } from '@shared/ui/decisions/deciding';
import { firstQuarterOf, useQuarterColumn } from '@shared/ui/decisions/quarter-column';
import { Card } from '@shared/ui/kit/card';
import { Loading } from '@shared/ui/kit/loading';
import { Page } from '@shared/ui/kit/page';
import { useAddressValue } from '@shared/ui/routing/use-address-value';
import { BalancePicture } from '@shared/ui/statements/balance-picture';
import { Statement } from '@shared/ui/statements/statement';
import { StatementChoice, statementIds } from '@shared/ui/statements/statement-tabs';
import { QuarterChoice, useAskedQuarter } from '../report/quarter-choice';
import { OwnDecisions } from './own-decisions';

/** Any quarter's accounts beside those of the one before; for the open quarter, its forecast. */
function Accounts({ first }: { first: StatementId }): ReactElement {
  const { t } = useTranslation(['statements', 'decisions', 'accounts']);
  const { workspace, forecast } = useDeciding();
  // In the address, so that a reload keeps the statement and the menu's entry brings back its own.
  const [chosen, show] = useAddressValue('statement');
  const statement = statementIds.find((id) => id === chosen) ?? first;
  const earliest = firstQuarterOf(workspace);
  const closed = lastClosedQuarter(workspace.round);
  const quarters = workspace.game.rounds.map(({ quarter }) => quarter).filter((quarter) => quarter >= earliest);
  const asked = useAskedQuarter();
  const latest = Math.max(closed, earliest);
  const quarter = asked && quarters.includes(asked) ? asked : latest;
  const played = useQuarterColumn(Math.min(quarter, closed));
  const before = useQuarterColumn(quarter - 1);
  const [shown] = quarter > closed ? [{ label: t('decisions:forecast.column'), values: forecast.statements }] : played;
  const labelOf = (number: number): string =>
    t(number > closed ? 'decisions:accounts.open' : 'common:quarterNumber', { number });

  return (
    <Page
      narrow
      title={t(`accounts:statements.${statement}`)}
      subtitle={t(`about.${statement}`)}
      action={<QuarterChoice quarters={quarters} shown={quarter} usual={latest} labelOf={labelOf} />}
    >
      <Card>
        <StatementChoice shown={statement} onShow={show} />
        {shown ? (
          <>
            {statement === 'balanceSheet' && <BalancePicture values={shown.values} />}
            <p className="muted small no-print">{t('tapTerms')}</p>
            <Statement key={statement} id={statement} columns={[shown, ...before]} />
          </>
        ) : (
          <Loading />
        )}
      </Card>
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
