import { Button, Callout } from '@blueprintjs/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ExistingGameChoice, GameFilePreview, GameStanding, ImportedGame } from '@shared/api/endpoints/game-files';
import { useAction } from '@shared/ui/data/use-action';
import { Card } from '@shared/ui/kit/card';
import { ErrorBanner } from '@shared/ui/kit/error-banner';
import { Modal } from '@shared/ui/kit/modal';
import { useFormat } from '@shared/ui/numbers/use-format';
import './game-files.css';
import { ImportOutcome } from './import-outcome';

function Standing({
  title,
  game,
  children,
}: {
  title: string;
  game: GameStanding;
  children?: ReactNode;
}): ReactElement {
  const { t } = useTranslation('game-files');
  return (
    <Card className="tight">
      <p className="muted small">{title}</p>
      <h3>
        <bdi>{game.name}</bdi>
      </h3>
      <div>
        <p>{t('closedQuarters', { number: game.closedQuarters })}</p>
        <p>{t('players', { number: game.players })}</p>
        {children}
      </div>
    </Card>
  );
}

interface ImportDialogProps {
  file: File;
  preview: GameFilePreview;
  onClose: () => void;
}

export function ImportDialog({ file, preview, onClose }: ImportDialogProps): ReactElement {
  const { t } = useTranslation('game-files');
  const format = useFormat();
  const [imported, setImported] = useState<ImportedGame>();
  const importing = useAction('POST /v1/game_files', { quiet: true, onSuccess: setImported });
  if (imported) return <ImportOutcome game={imported} onClose={onClose} />;

  const { here } = preview;
  const choice = (text: string, existing?: ExistingGameChoice, intent?: 'primary' | 'danger'): ReactElement => (
    <Button
      text={text}
      intent={intent}
      loading={importing.pending}
      onClick={() => void importing.run({ file, body: { existing } })}
    />
  );
  const footer = (
    <>
      <Button text={t('common:cancel')} disabled={importing.pending} onClick={onClose} />
      {here ? choice(t('keepBoth'), 'copy') : choice(t('import'), undefined, 'primary')}
      {here && choice(t('replace'), here.newer ? 'replace-newer' : 'replace', here.newer ? 'danger' : 'primary')}
    </>
  );
  return (
    <Modal title={t('open')} onClose={importing.pending ? undefined : onClose} footer={footer}>
      <div className="grid game-standings">
        <Standing title={t('inFile')} game={preview.file}>
          <p className="muted small">{t('savedAt', { date: format.dateTime(preview.file.savedAt) })}</p>
        </Standing>
        {here && <Standing title={t('here')} game={here} />}
      </div>
      {here && (
        <Callout icon={null} intent={here.newer ? 'danger' : 'success'}>
          {t(here.newer ? 'newerHere' : 'nothingLost')}
        </Callout>
      )}
      <ErrorBanner error={importing.error} />
    </Modal>
  );
}
