import type { ComponentType, ReactElement } from 'react';
import type { Seat } from '@shared/api/schemas/joining';
import { Loaded } from '@shared/ui/kit/loaded';
import { CurrencyContext } from '@shared/ui/numbers/use-format';
import { useGameId } from '@shared/ui/session/current-game';
import { useEntry } from '../join/use-entry';

/** Shows a page for the player's company in the current game. It starts afresh if the coach moves them. */
export function Seated({ page: Content }: { page: ComponentType<Seat> }): ReactElement {
  return (
    <Loaded query={useEntry(useGameId())}>
      {(entry) =>
        entry.state === 'seated' && (
          <CurrencyContext value={entry.devise}>
            <Content key={entry.companyId} {...entry} />
          </CurrencyContext>
        )
      }
    </Loaded>
  );
}
