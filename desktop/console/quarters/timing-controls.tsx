import { Button, Switch } from '@blueprintjs/core';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ApiError } from '@shared/api/errors';
import type { GameSummary } from '@shared/api/schemas/game';
import { useTiming } from '@shared/ui/countdown/use-timing';
import { useAction } from '@shared/ui/data/use-action';
import { ErrorText } from '@shared/ui/kit/error-text';
import { useFormat } from '@shared/ui/numbers/use-format';
import { CountdownControls, CountdownStarter } from './countdown-controls';
import './quarters.css';

interface NoticeProps {
  text: string;
  cause?: ReactNode;
  children?: ReactNode;
}

const Notice = ({ text, cause, children }: NoticeProps): ReactElement => (
  <div className="quarter-notice row spread">
    <div className="grow">
      <strong>{text}</strong>
      {cause}
    </div>
    {children}
  </div>
);

export function PausedNotice({ gameId }: { gameId: number }): ReactElement | null {
  const { t } = useTranslation('quarters');
  const { paused, failure } = useTiming(gameId) ?? {};
  const change = useAction('PUT /v1/timing/game/:gameId');
  if (!paused) return null;
  const cause = failure && (
    <p>
      <ErrorText error={new ApiError(failure)} />
    </p>
  );
  return (
    <Notice text={t(`paused.${paused}`)} cause={cause}>
      <Button text={t('resume')} onClick={() => void change.run({ gameId, body: { paused: false } })} />
    </Notice>
  );
}

/** Everything that closes the open quarter by itself. `children` is the button that closes it now. */
export function TimingControls({ game, children }: { game: GameSummary; children: ReactNode }): ReactElement {
  const { t } = useTranslation('quarters');
  const format = useFormat();
  const gameId = game.id;
  const timing = useTiming(gameId);
  const change = useAction('PUT /v1/timing/game/:gameId');
  const keepOpen = useAction('DELETE /v1/timing/game/:gameId/all_ready');
  const { paused, countdown, allReady, keptOpen, scheduled, skipped } = timing ?? {};
  return (
    <>
      <div className="row">
        {children}
        {countdown && <CountdownControls gameId={gameId} countdown={countdown} gamePaused={Boolean(paused)} />}
        {timing && !countdown && !paused && <CountdownStarter game={game} />}
        {timing && !paused && (
          <Switch
            label={t('passWhenReady')}
            checked={timing.passWhenReady}
            onChange={({ target }) => void change.run({ gameId, body: { passWhenReady: target.checked } })}
          />
        )}
      </div>
      <PausedNotice gameId={gameId} />
      {countdown?.state === 'overdue' && <Notice text={t('countdown.overdue')} />}
      {allReady && (
        <Notice text={t('allReady', { seconds: Math.ceil(allReady.remainingMs / 1000) })}>
          <Button text={t('keepOpen')} onClick={() => void keepOpen.run({ gameId })} />
        </Notice>
      )}
      {keptOpen && !paused && (
        <Notice text={t('keptOpen')}>
          <Button
            text={t('stopKeepingOpen')}
            onClick={() => void change.run({ gameId, body: { passWhenReady: true } })}
          />
        </Notice>
      )}
      {skipped && <p className="muted">{t('skippedPass', { date: format.dateTime(skipped) })}</p>}
      {scheduled && <p className="muted">{t('nextPass', { date: format.dateTime(scheduled.date) })}</p>}
    </>
  );
}
