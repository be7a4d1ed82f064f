import { Button } from '@blueprintjs/core';
import { ArchiveIcon, UnarchiveIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameSummary } from '@shared/api/schemas/game';
import { useAction } from '@shared/ui/data/use-action';
import { Card } from '@shared/ui/kit/card';
import { EmptyState } from '@shared/ui/kit/empty-state';
import { Page } from '@shared/ui/kit/page';

export function ArchivedRoom({ game }: { game: GameSummary }): ReactElement {
  const { t } = useTranslation(['office', 'room']);
  const restore = useAction('POST /v1/archived_games/:gameId/restore', { success: t('archive.restored') });
  return (
    <Page title={<bdi>{game.name}</bdi>}>
      <Card>
        <EmptyState
          icon={<ArchiveIcon />}
          title={t('archive.done')}
          description={t('room:archivedHelp')}
          action={
            <Button
              intent="primary"
              icon={<UnarchiveIcon />}
              text={t('archive.restore')}
              loading={restore.pending}
              onClick={() => void restore.run({ gameId: game.id })}
            />
          }
        />
      </Card>
    </Page>
  );
}
