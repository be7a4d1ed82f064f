import { Button } from '@blueprintjs/core';
import { DownloadIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useApi } from '@shared/ui/data/use-api';
import { Loaded } from '@shared/ui/kit/loaded';
import { Modal } from '@shared/ui/kit/modal';
import { MarkFiles } from './mark-files';
import { PrintoutLinks } from './printout-links';
import { ResultFiles } from './result-files';
import './exports.css';

function Choices({ gameId }: { gameId: number }): ReactElement {
  const { t } = useTranslation('exports');
  return (
    <Loaded query={useApi('GET /v1/games/:gameId', { gameId })}>
      {(game) =>
        game.closedQuarters === 0 ? (
          <>
            <PrintoutLinks gameId={gameId} group="room" />
            <p className="muted">{t('later')}</p>
          </>
        ) : (
          <div className="export-groups">
            <ResultFiles gameId={gameId} />
            <MarkFiles gameId={gameId} />
            <PrintoutLinks gameId={gameId} group="reports" />
            {game.status !== 'finished' && <PrintoutLinks gameId={gameId} group="room" />}
          </div>
        )
      }
    </Loaded>
  );
}

interface ExportButtonProps {
  gameId: number;
  disabled?: boolean;
  /** Answers whether to go on. */
  before?: () => Promise<boolean>;
}

export function ExportButton({ gameId, disabled, before }: ExportButtonProps): ReactElement {
  const { t } = useTranslation('exports');
  const [open, setOpen] = useState(false);
  const show = async (): Promise<void> => setOpen(!before || (await before()));
  return (
    <>
      <Button icon={<DownloadIcon />} text={t('export')} disabled={disabled} onClick={() => void show()} />
      <Modal title={t('export')} size="wide" isOpen={open} onClose={() => setOpen(false)}>
        <Choices gameId={gameId} />
      </Modal>
    </>
  );
}
