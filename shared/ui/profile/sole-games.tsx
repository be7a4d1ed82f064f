import { Callout } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useApi } from '../data/use-api';
import { useUser } from '../session/sessions';

/** For a coach who is about to be erased or made a player. */
export function SoleGames({ userId }: { userId: number }): ReactElement | null {
  const { t } = useTranslation('profile');
  const isSelf = useUser().id === userId;
  const games = useApi('GET /v1/users/:userId', { userId }).data?.soleGames ?? [];
  if (games.length === 0) return null;
  return (
    <Callout intent="warning" compact>
      {t(isSelf ? 'soleGamesOwn' : 'soleGames')}
      <ul>
        {games.map(({ id, name }) => (
          <li key={id}>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </Callout>
  );
}
