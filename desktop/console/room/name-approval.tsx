import { Button, Callout } from '@blueprintjs/core';
import { EyeOffIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '@shared/ui/data/use-action';
import { useRoom } from './room-context';

/** Sends the names on screen, so that one which arrives as the coach clicks is not approved unseen. */
export function NameApproval(): ReactElement | null {
  const { t } = useTranslation('room');
  const { game, companies } = useRoom();
  const approve = useAction('POST /v1/games/:gameId/approved_names');
  const names = companies.filter(({ nameApproved }) => !nameApproved).map(({ id, name }) => ({ id, name }));
  if (names.length === 0) return null;
  return (
    <Callout intent="warning" icon={null} className="row room-approval">
      <EyeOffIcon />
      <p className="grow row tight">
        {t('namesHidden')}
        {names.map(({ id, name }) => (
          <bdi key={id} className="bp6-tag">
            {name}
          </bdi>
        ))}
      </p>
      <Button text={t('approveAll')} onClick={() => void approve.run({ gameId: game.id, body: names })} />
    </Callout>
  );
}
