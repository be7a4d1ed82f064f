import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useApi } from '@shared/ui/data/use-api';
import { Loaded } from '@shared/ui/kit/loaded';
import { Loading } from '@shared/ui/kit/loading';
import { Modal } from '@shared/ui/kit/modal';
import { GameRules } from '@shared/ui/rules/game-rules';
import { DashboardTabs, type DashboardTab } from './dashboard-tabs';
import './dashboard.css';

interface GameDashboardDialogProps {
  gameId: number;
  firstTab: DashboardTab;
  onClose: () => void;
}

const subjects = ['dashboard', 'metrics', 'numbers', 'charts', 'catalogue', 'exports'];

/** Suspending for the texts would hold back the requests for the figures. */
export function GameDashboardDialog({ gameId, firstTab, onClose }: GameDashboardDialogProps): ReactElement {
  const { t } = useTranslation('common');
  const { ready } = useTranslation(subjects, { useSuspense: false });
  const game = useApi('GET /v1/games/:gameId', { gameId }, { refreshOn: ['game', 'results'] });
  // Until a past quarter is picked, the dashboard follows the game.
  const [picked, setPicked] = useState(Infinity);
  const closed = game.data?.closedQuarters ?? 0;
  const standings = useApi(
    'GET /v1/standings/game/:gameId',
    { gameId, query: { quarter: picked < closed ? picked : undefined } },
    { refreshOn: ['results', 'game'], keepPrevious: true },
  );
  return (
    <Modal
      size="full"
      title={
        <>
          {t('dashboard')}
          {game.data && (
            <>
              {' '}
              · <bdi className="dashboard-game">{game.data.name}</bdi>
            </>
          )}
        </>
      }
      onClose={onClose}
    >
      {ready ? (
        <Loaded query={game}>
          {(game) => (
            <GameRules gameId={gameId}>
              <DashboardTabs
                {...{ game, firstTab, standings }}
                quarter={Math.min(picked, closed)}
                onPick={(quarter) => setPicked(quarter === closed ? Infinity : quarter)}
              />
            </GameRules>
          )}
        </Loaded>
      ) : (
        <Loading />
      )}
    </Modal>
  );
}
