import { useNavigate } from 'react-router-dom';
import { openProjector } from '../native/open-projector';
import { projectorBlank } from './use-slideshow';

export const roomPath = (gameId: number): string => `/app/admin/games/${gameId}`;
export const projectorPath = (gameId: number): string => `${roomPath(gameId)}/projector`;

export const isProjectorWindow = (): boolean => window.name === 'projector';

export const hasSecondDisplay = (): boolean => 'isExtended' in screen && screen.isExtended === true;

/** Shows the projector in a window of its own, or over the console when none is wanted or the browser refuses one. */
export function useProject(gameId: number): (ownWindow?: boolean) => void {
  const navigate = useNavigate();
  return (ownWindow = hasSecondDisplay()) => {
    projectorBlank.set(false);
    if (!ownWindow || !openProjector(projectorPath(gameId))) void navigate(projectorPath(gameId));
  };
}
