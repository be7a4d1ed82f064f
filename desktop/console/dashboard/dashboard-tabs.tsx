import { Tab, Tabs } from '@blueprintjs/core';
import { PresentationIcon } from '@blueprintjs/icons';
import { lazy, Suspense, useId, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Game } from '@shared/api/schemas/game';
import { useApi } from '@shared/ui/data/use-api';
import { LinkButton } from '@shared/ui/kit/link-button';
import { Loaded } from '@shared/ui/kit/loaded';
import { Loading } from '@shared/ui/kit/loading';
import { AttendanceTab } from './attendance-tab';
import { OrdersTab } from './orders-tab';
import { OverviewTab } from './overview-tab';
import { QuarterSelect } from './quarter-select';

const ExpertTab = lazy(async () => ({ default: (await import('./expert-tab')).ExpertTab }));

const tabs = ['overview', 'orders', 'attendance', 'expert'] as const;

export function DashboardTabs({ game }: { game: Game }): ReactElement {
  const { t } = useTranslation(['dashboard', 'metrics', 'numbers', 'charts']);
  const { id: gameId, closedQuarters } = game;
  const tabsId = useId();
  const [tab, setTab] = useState<(typeof tabs)[number]>('overview');
  // Until a past quarter is picked, the dashboard follows the game.
  const [picked, setPicked] = useState(Infinity);
  const quarter = Math.min(picked, closedQuarters);
  const standings = useApi(
    'GET /v1/standings/game/:gameId',
    { gameId, query: { quarter: quarter < closedQuarters ? quarter : undefined } },
    { refreshOn: ['results', 'game'], keepPrevious: true },
  );
  const panels = {
    overview: <Loaded query={standings}>{(standings) => <OverviewTab standings={standings} />}</Loaded>,
    orders: <Loaded query={standings}>{(standings) => <OrdersTab game={game} standings={standings} />}</Loaded>,
    attendance: <AttendanceTab game={game} />,
    expert: <ExpertTab game={game} quarter={quarter} />,
  };

  return (
    <div className="dashboard">
      {closedQuarters > 0 && (
        <div className="dashboard-tools row tight no-print">
          {tab !== 'attendance' && (
            <QuarterSelect
              quarters={Array.from({ length: closedQuarters }, (_, index) => index + 1)}
              value={quarter}
              onChange={(next) => setPicked(next === closedQuarters ? Infinity : next)}
            />
          )}
          <LinkButton
            to={`/app/admin/games/${gameId}/debrief`}
            intent="primary"
            icon={<PresentationIcon />}
            text={t('debrief')}
          />
        </div>
      )}
      <Tabs
        id={tabsId}
        animate={false}
        renderActiveTabPanelOnly
        selectedTabId={tab}
        onChange={(id: typeof tab) => setTab(id)}
      >
        {tabs.map((id) => (
          <Tab
            key={id}
            id={id}
            title={t(`tabs.${id}`)}
            panel={<Suspense fallback={<Loading />}>{panels[id]}</Suspense>}
          />
        ))}
      </Tabs>
    </div>
  );
}
