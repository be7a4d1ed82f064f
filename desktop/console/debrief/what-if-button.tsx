import { Button } from '@blueprintjs/core';
import { LabTestIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export function WhatIfButton({ onClick }: { onClick: () => void }): ReactElement {
  const { t } = useTranslation('debrief');
  return (
    <Button
      className="no-print"
      variant="outlined"
      icon={<LabTestIcon />}
      text={t('whatIf.replayThis')}
      onClick={onClick}
    />
  );
}
