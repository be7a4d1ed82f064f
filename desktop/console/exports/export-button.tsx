import { Button } from '@blueprintjs/core';
import { DownloadIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Modal } from '@shared/ui/kit/modal';
import { ResultFiles } from './result-files';

export function ExportButton({ gameId }: { gameId: number }): ReactElement {
  const { t } = useTranslation('exports');
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={<DownloadIcon />} text={t('export')} onClick={() => setOpen(true)} />
      <Modal title={t('export')} isOpen={open} onClose={() => setOpen(false)}>
        <ResultFiles gameId={gameId} />
      </Modal>
    </>
  );
}
