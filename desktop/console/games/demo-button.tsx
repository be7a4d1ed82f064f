import { Button } from '@blueprintjs/core';
import { LabTestIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { useAction } from '@shared/ui/data/use-action';
import { useLanguage } from '@shared/ui/language/language';
import { roomPath } from './use-own-games';

export function DemoButton(): ReactElement {
  const { t } = useTranslation('setup');
  const navigate = useNavigate();
  const language = useLanguage();
  const create = useAction('POST /v1/demo_games', { onSuccess: ({ id }) => navigate(roomPath(id)) });
  return (
    <Button
      icon={<LabTestIcon />}
      text={t('demo.try')}
      loading={create.pending}
      onClick={() => void create.run({ body: { language } })}
    />
  );
}
