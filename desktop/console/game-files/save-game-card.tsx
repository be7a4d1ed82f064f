import { Button } from '@blueprintjs/core';
import { FloppyDiskIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '@shared/ui/data/use-action';
import { Card } from '@shared/ui/kit/card';
import { saveFile } from '../native/save-file';

export function SaveGameCard({ gameId }: { gameId: number }): ReactElement {
  const { t } = useTranslation('game-files');
  const save = useAction('POST /v1/game_files/game/:gameId', {
    refresh: false,
    onSuccess: ({ name, blob }) => saveFile(name, blob),
  });
  return (
    <Card title={t('carry')} subtitle={t('carryHelp')} icon={<FloppyDiskIcon />}>
      <div className="row end">
        <Button text={t('save')} loading={save.pending} onClick={() => void save.run({ gameId })} />
      </div>
    </Card>
  );
}
