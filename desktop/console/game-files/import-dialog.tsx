import { Button, Callout } from '@blueprintjs/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ExistingGameChoice, GameFilePreview, GameStanding, ImportedGame } from '@shared/api/endpoints/game-files';
import { useAction } from '@shared/ui/data/use-action';
import { Card } from '@shared/ui/kit/card';
import { ErrorBanner } from '@shared/ui/kit/error-banner';
import { Modal } from '@shared/ui/kit/modal';
import { useFormat } from '@shared/ui/numbers/use-format';
import { CompanyTags } from '../quarters/company-tags';
import { CopyNote } from './copy-note';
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
  source: { file: File } | { keptId: number };
  preview: GameFilePreview;
  onClose: () => void;
}

function Replacing({ here }: { here: NonNullable<GameFilePreview['here']> }): ReactElement {
  const { t } = useTranslation('game-files');
  return (
    <Callout icon={null} intent={here.newer ? 'danger' : 'success'} className="stack tight">
      <p>{t(here.newer ? 'newerHere' : 'nothingLost')}</p>
      {here.newer && (
        <ul className="game-losses">
          {here.losses.map((kind) => (
            <li key={kind}>{t(`losses.${kind}`)}</li>
          ))}
        </ul>
      )}
      {here.gameType === 'coached' && <CopyNote game={here} />}
    </Callout>
  );
}

/** Brings a game in from a file, or back from a kept copy. */
export function ImportDialog({ source, preview, onClose }: ImportDialogProps): ReactElement {
  const { t } = useTranslation('game-files');
  const format = useFormat();
  const [imported, setImported] = useState<ImportedGame>();
  const importing = useAction('POST /v1/game_files', { quiet: true, onSuccess: setImported });
  const restoring = useAction('POST /v1/kept_games/:keptId/restore', { quiet: true, onSuccess: setImported });
  const isKept = 'keptId' in source;
  if (imported) return <ImportOutcome game={imported} isKept={isKept} onClose={onClose} />;

  const { here } = preview;
  const { pending, error } = isKept ? restoring : importing;
  const choice = (text: string, existing?: ExistingGameChoice, intent?: 'primary' | 'danger'): ReactElement => (
    <Button
      text={text}
      intent={intent}
      loading={pending}
      onClick={() => {
        const body = { existing };
        void (isKept ? restoring.run({ ...source, body }) : importing.run({ ...source, body }));
      }}
    />
  );
  const footer = (
    <>
      <Button text={t('common:cancel')} disabled={pending} onClick={onClose} />
      {here ? choice(t('keepBoth'), 'copy') : choice(t(isKept ? 'kept.bringBack' : 'import'), undefined, 'primary')}
      {here && choice(t('replace'), here.newer ? 'replace-newer' : 'replace', here.newer ? 'danger' : 'primary')}
    </>
  );
  return (
    <Modal title={t(isKept ? 'kept.dialog' : 'open')} onClose={pending ? undefined : onClose} footer={footer}>
      <div className="grid game-standings">
        <Standing title={t(isKept ? 'kept.inCopy' : 'inFile')} game={preview.file}>
          <p className="muted small">{t('savedAt', { date: format.dateTime(preview.file.savedAt) })}</p>
        </Standing>
        {here && <Standing title={t('here')} game={here} />}
      </div>
      {here && <Replacing here={here} />}
      {preview.erasures.length > 0 && (
        <Callout icon={null} intent="warning" className="stack tight">
          <p>{t('erasures')}</p>
          <CompanyTags companies={preview.erasures.map((name, id) => ({ id, name }))} />
        </Callout>
      )}
      <ErrorBanner error={error} />
    </Modal>
  );
}
