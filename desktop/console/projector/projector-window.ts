import { useEffect } from 'react';
import { useNavigate } from 'react-router-dom';
import { useValue } from '@shared/ui/state/state';
import { createStoredState } from '@shared/ui/state/stored-state';
import { roomPath } from '../games/use-own-games';
import { openProjector } from '../native/open-projector';
import { projectorBlank } from './use-slideshow';

/** The game that the projector's own window is showing. */
const projectedGame = createStoredState<number | null>('projectedGame', null);

const projectorPath = (gameId: number): string => `${roomPath(gameId)}/projector`;

export const isProjectorWindow = (): boolean => window.name === 'projector';

const hasSecondDisplay = (): boolean => 'isExtended' in screen && screen.isExtended === true;

export const useProjectorIsOpen = (gameId: number): boolean => useValue(projectedGame) === gameId;

/** Lets the room know of the projector's window for as long as it is open. */
export function useAnnouncedWindow(gameId: number): void {
  useEffect(() => {
    if (!isProjectorWindow()) return;
    const withdraw = (): void => projectedGame.set(null);
    projectedGame.set(gameId);
    addEventListener('pagehide', withdraw);
    return () => removeEventListener('pagehide', withdraw);
  }, [gameId]);
}

/** Shows the projector in a window of its own, or over the console when there is one display or no window is allowed. */
export function useProject(gameId: number): (ownWindow?: boolean) => void {
  const navigate = useNavigate();
  const isOpen = useProjectorIsOpen(gameId);
  return (ownWindow = isOpen || hasSecondDisplay()) => {
    projectorBlank.set(false);
    if (!ownWindow || !openProjector(projectorPath(gameId))) void navigate(projectorPath(gameId));
  };
}
