import { Button } from '@blueprintjs/core';
import { ArchiveIcon, TrashIcon, UnarchiveIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameSummary } from '@shared/api/schemas/game';
import { useAction } from '@shared/ui/data/use-action';
import { useApi } from '@shared/ui/data/use-api';
import { Card } from '@shared/ui/kit/card';
import { useConfirm } from '@shared/ui/kit/confirm';
import { DataTable } from '@shared/ui/kit/data-table';
import { actionsColumn } from '../catalogue/actions-column';
import { RowButton } from '../catalogue/row-button';
import { CopyNote } from '../game-files/copy-note';
import { useListedName } from '../games/namesakes';

/** `adminId` is 0 for every coach's games, which a super administrator may also delete for good. */
export function ArchivedGames({ adminId }: { adminId: number }): ReactElement | null {
  const { t } = useTranslation('office');
  const listedName = useListedName();
  const confirm = useConfirm();
  const archived = useApi('GET /v1/archived_games', {}, { refreshOn: ['games'] }).data ?? [];
  const restore = useAction('POST /v1/archived_games/:gameId/restore', { success: t('archive.restored') });
  const erase = useAction('DELETE /v1/archived_games/:gameId', { success: t('common:deleted') });
  const games = archived.filter(({ admin }) => adminId === 0 || admin.some(({ id }) => id === adminId));
  if (games.length === 0) return null;

  async function askToErase(game: GameSummary): Promise<void> {
    const question = {
      title: t('deleteNamed', { name: listedName(game, games) }),
      content: <CopyNote game={game}>{t('archive.erasing')}</CopyNote>,
      confirmText: t('common:delete'),
    };
    if (await confirm({ ...question, danger: true })) await erase.run({ gameId: game.id });
  }

  const actionsOf = (game: GameSummary): ReactElement => (
    <>
      <Button
        icon={<UnarchiveIcon />}
        text={t('archive.restore')}
        onClick={() => void restore.run({ gameId: game.id })}
      />
      {adminId === 0 && (
        <RowButton
          label={t('common:delete')}
          of={listedName(game, games)}
          intent="danger"
          icon={<TrashIcon />}
          onClick={() => void askToErase(game)}
        />
      )}
    </>
  );
  return (
    <Card className="record-table" title={t('archive.title')} subtitle={t('archive.help')} icon={<ArchiveIcon />}>
      <DataTable
        label={t('archive.title')}
        rows={games}
        rowKey={({ id }) => id}
        searchable={games.length > 5}
        columns={[
          { id: 'name', header: t('common:name'), value: (game) => listedName(game, games) },
          { id: 'played', header: t('archive.played'), value: ({ closedQuarters }) => closedQuarters },
          actionsColumn(t('common:actions'), actionsOf),
        ]}
      />
    </Card>
  );
}
