import { useValue } from '../state/state';
import { createStoredState } from '../state/stored-state';
import { sessions } from './sessions';

/** The game that each account on this device is in. Having one is GAME mode; having none, NORMAL mode. */
const gameByUser = createStoredState<Record<string, number | undefined>>('currentGames', {});

function setCurrentGame(gameId: number | undefined): void {
  const userId = String(sessions.get().activeId);
  if (gameByUser.get()[userId] !== gameId) gameByUser.set({ ...gameByUser.get(), [userId]: gameId });
}

export const enterGame = (gameId: number): void => setCurrentGame(gameId);
export const leaveGame = (): void => setCurrentGame(undefined);

export const currentGame = (): number | undefined => gameByUser.get()[String(sessions.get().activeId)];

export function useCurrentGame(): number | undefined {
  return useValue(gameByUser)[String(useValue(sessions).activeId)];
}

/** For pages declared with `game: 'required'`. */
export function useGameId(): number {
  const gameId = useCurrentGame();
  if (gameId === undefined) throw new Error('This page needs a current game');
  return gameId;
}
