import { Button, Callout } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { DoorProps } from './company-fields';

export function ClosedDoor({ door, onRefresh }: DoorProps): ReactElement {
  const { t } = useTranslation('joining');
  return (
    <Callout intent="warning" icon={null} className="stack tight">
      <p>{door.finished ? t('errors.finished') : t('errors.closed')}</p>
      {!door.finished && <Button text={t('common:retry')} onClick={onRefresh} />}
    </Callout>
  );
}
