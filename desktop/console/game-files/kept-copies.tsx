import { Button } from '@blueprintjs/core';
import { HistoryIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameFilePreview, KeptGame } from '@shared/api/endpoints/game-files';
import { keptCopyDays } from '@shared/domain/saved-files';
import { useAction } from '@shared/ui/data/use-action';
import { useApi } from '@shared/ui/data/use-api';
import { Card } from '@shared/ui/kit/card';
import { DataTable } from '@shared/ui/kit/data-table';
import { useFormat } from '@shared/ui/numbers/use-format';
import { actionsColumn } from '../catalogue/actions-column';
import { ImportDialog } from './import-dialog';

function BringBackButton({ copy }: { copy: KeptGame }): ReactElement {
  const { t } = useTranslation('game-files');
  const keptId = copy.id;
  const [preview, setPreview] = useState<GameFilePreview>();
  const read = useAction('GET /v1/kept_games/:keptId', { refresh: false, onSuccess: setPreview });
  return (
    <>
      <Button text={t('kept.bringBack')} loading={read.pending} onClick={() => void read.run({ keptId })} />
      {preview && <ImportDialog source={{ keptId }} preview={preview} onClose={() => setPreview(undefined)} />}
    </>
  );
}

/** `adminId` is 0 for every coach's copies. */
export function KeptCopies({ adminId }: { adminId: number }): ReactElement | null {
  const { t } = useTranslation('game-files');
  const format = useFormat();
  const all = useApi('GET /v1/kept_games', {}, { refreshOn: ['games'] }).data ?? [];
  const copies = all.filter(({ coachIds }) => adminId === 0 || coachIds.includes(adminId));
  if (copies.length === 0) return null;

  const reasonOf = ({ reason, closedQuarters }: KeptGame): string =>
    t(`kept.reasons.${reason}`, { quarter: closedQuarters });
  const lines = (main: string, detail: string): ReactElement => (
    <>
      <bdi>{main}</bdi>
      <div className="muted small">{detail}</div>
    </>
  );
  return (
    <Card
      className="record-table"
      title={t('kept.title')}
      subtitle={t('kept.help', { days: keptCopyDays })}
      icon={<HistoryIcon />}
    >
      <DataTable
        label={t('kept.title')}
        rows={copies}
        rowKey={({ id }) => id}
        searchable={copies.length > 5}
        columns={[
          {
            id: 'name',
            header: t('common:game'),
            value: ({ name }) => name,
            cell: ({ name, gameId }) => lines(name, t('gameNumber', { number: gameId })),
          },
          {
            id: 'reason',
            header: t('kept.copy'),
            value: reasonOf,
            cell: (copy) => lines(reasonOf(copy), t('closedQuarters', { number: copy.closedQuarters })),
          },
          {
            id: 'date',
            header: t('common:date'),
            value: ({ date }) => date,
            cell: ({ date, until }) => lines(format.dateTime(date), t('kept.until', { date: format.date(until) })),
          },
          actionsColumn(t('common:actions'), (copy: KeptGame) => <BringBackButton copy={copy} />),
        ]}
      />
    </Card>
  );
}
