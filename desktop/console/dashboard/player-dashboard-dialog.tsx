import { Callout } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Standing } from '@shared/api/schemas/dashboard';
import type { Game } from '@shared/api/schemas/game';
import type { ResultRecord } from '@shared/api/schemas/result';
import { metrics, type MetricId } from '@shared/domain/metrics';
import { SupplyChart } from '@shared/ui/charts/supply-chart';
import { useApi } from '@shared/ui/data/use-api';
import { Card } from '@shared/ui/kit/card';
import { useCatalogueText } from '@shared/ui/kit/catalogue-text';
import { DataTable } from '@shared/ui/kit/data-table';
import { Loaded } from '@shared/ui/kit/loaded';
import { Modal } from '@shared/ui/kit/modal';
import { PerformancePanel } from '@shared/ui/numbers/performance-panel';
import { useFormat } from '@shared/ui/numbers/use-format';
import { useOpening } from '@shared/ui/rules/use-opening';

const tables = {
  accounting: ['valeurSociete', 'turnover', 'recettes', 'depenses', 'netProfit', 'liquidites'],
  production: [
    'nombreProduitsFabriques',
    'demande',
    'nombreProduitVendu',
    'nombreProduitStok',
    'prixProduit',
    'prixVente',
  ],
} satisfies Record<string, MetricId[]>;

interface PlayerDashboardProps {
  game: Game;
  company: Standing;
  /** The company is shown as it stood at the end of this quarter. */
  quarter: number;
}

function History({ kind, results }: { kind: keyof typeof tables; results: ResultRecord[] }): ReactElement {
  const { t } = useTranslation(['dashboard', 'metrics']);
  const format = useFormat();
  const opening = useOpening();
  const rows = results.length > 0 ? results : [{ ...opening.metrics, round: 0 }];
  return (
    <Card className="dashboard-sheet dashboard-history" title={t(`player.${kind}`)}>
      <DataTable
        label={t(`player.${kind}`)}
        rows={rows}
        rowKey={({ round }) => round}
        initialSort={{ id: 'round', descending: true }}
        pageSize={5}
        columns={[
          { id: 'round', header: t('common:quarter'), value: ({ round }) => round || '–' },
          ...tables[kind].map((id) => ({
            id,
            header: t(`metrics:${id}.label`),
            numeric: true,
            value: (row: (typeof rows)[number]) => row[id],
            cell: (row: (typeof rows)[number]) => format.quantity(row[id], metrics[id].unit),
          })),
        ]}
      />
    </Card>
  );
}

function PlayerDashboard({ game, company, quarter }: PlayerDashboardProps): ReactElement {
  const { t } = useTranslation('dashboard');
  const { nameOf } = useCatalogueText();
  const format = useFormat();
  const opening = useOpening();
  const history = useApi(
    'GET /v1/companies/:companyId/resultats',
    { companyId: company.id },
    { refreshOn: ['results'] },
  );

  function figures(all: ResultRecord[]): ReactElement {
    const results = all.filter(({ round }) => round <= quarter);
    const current = results.at(-1) ?? opening.metrics;
    const previous = results.at(-1)?.round === company.firstRoundNb ? undefined : results.at(-2);
    const points = results.map((result) => ({
      quarter: result.round,
      stock: result.nombreProduitStok,
      production: result.nombreProduitsFabriques,
      demand: result.demande,
    }));
    return (
      <>
        <div className="hero row spread">
          <div>
            <h3 className="figure">
              <bdi>{company.name}</bdi>
            </h3>
            <p className="muted">
              <bdi>{game.name}</bdi> · <bdi>{nameOf('products', game.product)}</bdi> ·{' '}
              {t('player.progress', { current: game.currentTrimestre, total: game.nbTurns ?? '–' })}
            </p>
          </div>
          <div>
            <p className="muted">
              {results.length > 0 ? t('player.valueAfter', { quarter }) : t('player.openingValue')}
            </p>
            <p className="figure">{format.money(current.valeurSociete)}</p>
          </div>
        </div>
        {company.firstRoundNb > 1 && <Callout>{t('freshFrom', { quarter: company.firstRoundNb })}</Callout>}
        <PerformancePanel current={current} previous={previous} />
        <Card>
          <SupplyChart points={points} />
        </Card>
        <History kind="accounting" results={results} />
        <History kind="production" results={results} />
      </>
    );
  }

  return <Loaded query={history}>{(history) => figures(history['hydra:member'])}</Loaded>;
}

export function PlayerDashboardDialog({
  onClose,
  ...shown
}: PlayerDashboardProps & { onClose: () => void }): ReactElement {
  const { t } = useTranslation('dashboard');
  return (
    <Modal size="wide" title={t('player.title')} onClose={onClose} closeOnOutsideClick>
      <PlayerDashboard {...shown} />
    </Modal>
  );
}
