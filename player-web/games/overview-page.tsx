import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListedGame } from '@shared/api/schemas/player-game';
import { Loaded } from '@shared/ui/kit/loaded';
import { Page } from '@shared/ui/kit/page';
import { PerformancePanel } from '@shared/ui/numbers/performance-panel';
import { NotationContext } from '@shared/ui/numbers/use-format';
import { useUser } from '@shared/ui/session/sessions';
import { GameCard } from './game-card';
import { NoGames } from './games-page';
import { useGames } from './use-games';

/** Every company that the player runs, at a glance. */
export function OverviewPage(): ReactElement {
  const { t } = useTranslation('lobby');
  const { displayName } = useUser();
  return (
    <Page title={t('common:dashboard')} subtitle={t('overview.hello', { name: displayName })}>
      <Loaded query={useGames()}>
        {(games) => <Overview games={games.filter(({ entry }) => entry === 'seated')} />}
      </Loaded>
    </Page>
  );
}

function Overview({ games }: { games: ListedGame[] }): ReactElement {
  const { t } = useTranslation('lobby');
  if (games.length === 0) return <NoGames />;
  const finished = games.filter(({ status }) => status === 'finished');
  const running = games.filter(({ status }) => status !== 'finished');
  const totals = {
    running: running.length,
    finished: finished.length,
    won: finished.filter(({ standing, companyCount }) => standing?.rank === 1 && companyCount > 1).length,
  };
  return (
    <>
      <div className="hero row spread nowrap centered">
        {Object.entries(totals).map(([name, total]) => (
          <div key={name} className="grow">
            <p className="figure">{total}</p>
            <p className="muted small">{t(`overview.${name}`)}</p>
          </div>
        ))}
      </div>
      <div className="stack">
        {[...running, ...finished].map((game) => (
          <NotationContext key={game.id} value={game.notation}>
            <GameCard game={game}>
              <PerformancePanel current={game.standing ?? game.opening} />
            </GameCard>
          </NotationContext>
        ))}
      </div>
    </>
  );
}
