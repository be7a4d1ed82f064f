import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameFilePreview } from '@shared/api/endpoints/game-files';
import { useAction } from '@shared/ui/data/use-action';
import { SavedFileButton } from '../backups/saved-file-button';
import { ImportDialog } from './import-dialog';

export function OpenGameButton(): ReactElement {
  const { t } = useTranslation('game-files');
  const [opened, setOpened] = useState<{ file: File; preview: GameFilePreview }>();
  const read = useAction('POST /v1/game_files/preview', { refresh: false });

  async function open(file: File): Promise<void> {
    const preview = await read.run({ file });
    setOpened(preview && { file, preview });
  }

  return (
    <>
      <SavedFileButton kind="game" text={t('open')} loading={read.pending} onFile={(file) => void open(file)} />
      {opened && (
        <ImportDialog source={{ file: opened.file }} preview={opened.preview} onClose={() => setOpened(undefined)} />
      )}
    </>
  );
}
