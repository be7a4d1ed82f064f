import { PauseIcon, StopwatchIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { WhenLoaded } from '../kit/when-loaded';
import { useFormat } from '../numbers/use-format';
import './countdown.css';
import { useTiming } from './use-timing';

export function TimeLeft({ remainingMs, held }: { remainingMs: number; held?: boolean }): ReactElement {
  const { t } = useTranslation('timing');
  const format = useFormat();
  const seconds = Math.ceil(remainingMs / 1000);
  return (
    <span className={!held && seconds <= 60 ? 'countdown countdown-urgent' : 'countdown'} role="timer">
      {held ? <PauseIcon /> : <StopwatchIcon />}
      <span className="visually-hidden">{t(held ? 'held' : 'timeLeft')}</span>
      {seconds < 3600 ? format.clock(seconds) : format.duration(seconds)}
    </span>
  );
}

/** The time to the nearest deadline, in the size and colour of the text around it. Nothing when there is none. */
export function Countdown({ gameId }: { gameId: number }): ReactElement | null {
  const timing = useTiming(gameId);
  if (!timing) return null;
  const { countdown, allReady, scheduled } = timing;
  const running = [countdown?.state === 'running' ? countdown : null, allReady, scheduled].flatMap((deadline) =>
    deadline ? [deadline.remainingMs] : [],
  );
  const remainingMs = running.length > 0 ? Math.min(...running) : countdown?.remainingMs;
  if (remainingMs === undefined) return null;
  // Its texts load when a timer first appears, which must not blank the page that a player is typing in.
  return (
    <WhenLoaded>
      <TimeLeft remainingMs={remainingMs} held={running.length === 0} />
    </WhenLoaded>
  );
}
