import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { SubmitButton } from '@shared/ui/form/form';

interface EditorButtonsProps {
  onClose: () => void;
  text?: string;
  requireValid?: boolean;
}

export function EditorButtons({ onClose, text, requireValid }: EditorButtonsProps): ReactElement {
  const { t } = useTranslation('common');
  return (
    <div className="row end">
      <Button variant="minimal" text={t('cancel')} onClick={onClose} />
      <SubmitButton text={text ?? t('save')} requireValid={requireValid} />
    </div>
  );
}
