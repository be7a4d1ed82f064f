import type { ReactElement } from 'react';
import { Countdown } from '@shared/ui/countdown/countdown';
import { useCurrentGame } from '@shared/ui/session/current-game';

export function HeaderCountdown(): ReactElement | null {
  const gameId = useCurrentGame();
  return gameId === undefined ? null : <Countdown gameId={gameId} />;
}
