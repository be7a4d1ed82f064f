import { ProgressBar } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameSummary } from '@shared/api/schemas/game';
import { Countdown } from '@shared/ui/countdown/countdown';

export function GameProgress({ game }: { game: GameSummary }): ReactElement {
  const { t } = useTranslation('setup');
  const { quarterCount, currentQuarter, closedQuarters, status } = game;
  if (quarterCount === null) return <span className="muted small">{t('errors:quarters-not-set')}</span>;
  const percent = Math.trunc((100 * closedQuarters) / quarterCount);
  return (
    <div className="stack tight game-progress">
      <div className="row spread small">
        <strong>{`${currentQuarter}/${quarterCount}`}</strong>
        <span className="muted">{t(`statuses.${game.practice ? 'practice' : status}`)}</span>
        {status === 'playing' && <Countdown gameId={game.id} />}
      </div>
      <ProgressBar
        value={percent / 100}
        intent={status !== 'waiting' && currentQuarter === quarterCount ? 'success' : 'none'}
        aria-label={t('common:progress', { current: closedQuarters, total: quarterCount })}
      />
    </div>
  );
}
