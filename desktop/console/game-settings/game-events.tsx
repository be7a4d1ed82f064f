import { Button, Tag } from '@blueprintjs/core';
import { TrashIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { EventGame } from '@shared/api/schemas/catalogue';
import type { Game } from '@shared/api/schemas/game';
import { useAction } from '@shared/ui/data/use-action';
import { Card } from '@shared/ui/kit/card';
import { useCatalogueText } from '@shared/ui/kit/catalogue-text';
import { DataTable } from '@shared/ui/kit/data-table';
import { EventForm } from './event-form';
import { useEffectText } from './use-effect-text';

export function GameEvents({ game }: { game: Game }): ReactElement {
  const { t } = useTranslation('setup');
  const { nameOf } = useCatalogueText();
  const effectText = useEffectText();
  const remove = useAction('DELETE /v1/event_games/:eventGameId', { success: t('common:deleted') });
  const removal = ({ id, quarter }: EventGame): ReactElement | null => {
    if (quarter === null) return null;
    if (quarter <= game.closedQuarters) return <span className="muted small">{t('events.played')}</span>;
    const onClick = (): void => void remove.run({ eventGameId: id });
    return <Button variant="minimal" icon={<TrashIcon />} aria-label={t('common:delete')} onClick={onClick} />;
  };
  return (
    <div className="settings-split">
      {game.status !== 'finished' && <EventForm game={game} />}
      <Card title={t('events.list')}>
        <DataTable
          label={t('events.list')}
          rows={game.eventGames}
          rowKey={({ id }) => id}
          initialSort={{ id: 'quarter', descending: false }}
          columns={[
            {
              id: 'quarter',
              header: t('common:quarter'),
              value: ({ quarter }) => quarter ?? 0,
              cell: ({ quarter }) => quarter ?? t('events.always'),
            },
            { id: 'event', header: t('events.event'), value: ({ event }) => nameOf('events', event) },
            { id: 'effect', header: t('events.effect'), cell: ({ event }) => effectText(event) },
            {
              id: 'announced',
              header: t('events.privacy'),
              cell: ({ announced }) => (
                <Tag minimal round intent={announced ? 'primary' : 'none'}>
                  {t(announced ? 'common:public' : 'common:private')}
                </Tag>
              ),
            },
            { id: 'actions', header: t('common:actions'), cell: removal },
          ]}
        />
      </Card>
    </div>
  );
}
