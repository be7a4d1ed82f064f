import type { ReactElement, ReactNode } from 'react';
import { useApi } from '@shared/ui/data/use-api';
import { DecisionsProvider } from '@shared/ui/decisions/decisions-provider';
import { Loaded } from '@shared/ui/kit/loaded';
import { GameRules } from '@shared/ui/rules/game-rules';
import { useGameId } from '@shared/ui/session/current-game';
import { useUser } from '@shared/ui/session/sessions';

/** Provides the decisions of the player's company in the current game. */
export function OwnDecisions({ children }: { children: ReactNode }): ReactElement {
  const seat = { userId: useUser().id, gameId: useGameId() };
  const company = useApi('GET /v1/companies/user/:userId/game/:gameId', seat, {
    refreshOn: ['games'],
    staleTime: 60_000,
  });
  return (
    <GameRules gameId={seat.gameId}>
      <Loaded query={company}>{({ id }) => <DecisionsProvider companyId={id}>{children}</DecisionsProvider>}</Loaded>
    </GameRules>
  );
}
