import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useApi } from '@shared/ui/data/use-api';
import { Loaded } from '@shared/ui/kit/loaded';
import { Modal } from '@shared/ui/kit/modal';
import { CurrencyContext } from '@shared/ui/numbers/use-format';
import { DashboardTabs } from './dashboard-tabs';
import './dashboard.css';

interface GameDashboardDialogProps {
  gameId: number;
  onClose: () => void;
}

export function GameDashboardDialog({ gameId, onClose }: GameDashboardDialogProps): ReactElement {
  const { t } = useTranslation('common');
  const game = useApi('GET /v1/games/:gameId', { gameId }, { refreshOn: ['game', 'results'] });
  return (
    <Modal size="full" title={game.data ? `${t('dashboard')} · ${game.data.name}` : t('dashboard')} onClose={onClose}>
      <Loaded query={game}>
        {(game) => (
          <CurrencyContext value={game.devise}>
            <DashboardTabs game={game} />
          </CurrencyContext>
        )}
      </Loaded>
    </Modal>
  );
}
