import { Button } from '@blueprintjs/core';
import { useEffect, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { useValue } from '../state/state';
import { openQuestion } from './confirm';
import { Modal } from './modal';

export function ConfirmDialog(): ReactElement | null {
  const { t } = useTranslation('common');
  const question = useValue(openQuestion);
  const { pathname } = useLocation();
  // A question does not outlive the page that asked it.
  useEffect(() => () => openQuestion.get()?.answer(false), [pathname]);
  if (!question) return null;
  const { title, content, confirmText, danger, answer } = question;
  const buttons = (
    <>
      <Button text={t('cancel')} onClick={() => answer(false)} />
      <Button intent={danger ? 'danger' : 'primary'} text={confirmText ?? t('confirm')} onClick={() => answer(true)} />
    </>
  );
  return (
    <Modal title={title} onClose={() => answer(false)} closeOnOutsideClick footer={buttons}>
      {content && <div>{content}</div>}
    </Modal>
  );
}
