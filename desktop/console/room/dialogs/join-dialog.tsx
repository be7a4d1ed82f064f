import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Modal } from '@shared/ui/kit/modal';
import { JoinPanel } from '../join-panel';
import { useDialog } from '../room-context';

export function JoinDialog(): ReactElement {
  const { t } = useTranslation('room');
  return (
    <Modal size="wide" title={t('joinCode')} onClose={useDialog().close} closeOnOutsideClick>
      <JoinPanel />
      <p className="muted">{t('latecomers')}</p>
    </Modal>
  );
}
