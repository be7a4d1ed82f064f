import { Button, Tag } from '@blueprintjs/core';
import { CalendarIcon, CogIcon, DashboardIcon, FastForwardIcon, LightningIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { GameSummary } from '@shared/api/schemas/game';
import { useCatalogueText } from '@shared/ui/kit/catalogue-text';
import { DataTable } from '@shared/ui/kit/data-table';
import { LinkButton } from '@shared/ui/kit/link-button';
import { WhenLoaded } from '@shared/ui/kit/when-loaded';
import { GameDialog, type GameDialogKind } from '../game-settings/game-dialog';
import { usePassQuarter } from '../quarters/use-pass-quarter';
import { GameProgress } from './game-progress';
import { useListedName } from './namesakes';
import { roomPath } from './use-own-games';

const actionIcons = {
  configuration: <CogIcon />,
  passQuarter: <FastForwardIcon className="flip-rtl" />,
  events: <LightningIcon />,
  schedule: <CalendarIcon />,
  dashboard: <DashboardIcon />,
};
const actions = Object.keys(actionIcons) as (keyof typeof actionIcons)[];

function GameName({ game, games }: { game: GameSummary; games: GameSummary[] }): ReactElement {
  const { t } = useTranslation('setup');
  const { nameOf } = useCatalogueText();
  const listedName = useListedName();
  return (
    <>
      <Link className="game-name" to={roomPath(game.id)}>
        <bdi>{listedName(game, games)}</bdi>
      </Link>
      <div className="muted small">
        {nameOf('products', game.product)} · {t('companyCount', { count: game.companyCount })}
      </div>
    </>
  );
}

export function GamesTable({ games }: { games: GameSummary[] }): ReactElement {
  const { t } = useTranslation('setup');
  const passing = usePassQuarter();
  const [dialog, setDialog] = useState<{ kind: GameDialogKind; gameId: number }>();
  const statusOf = (game: GameSummary): string => t(game.private ? 'common:private' : 'common:public');

  const actionsOf = (game: GameSummary): ReactElement => (
    <div className="game-actions">
      {actions.map((kind) => (
        <Button
          key={kind}
          variant="minimal"
          icon={actionIcons[kind]}
          text={t(`actions.${kind}`)}
          title={t(`actions.${kind}`)}
          aria-label={t(`actions.${kind}`)}
          onClick={() => (kind === 'passQuarter' ? passing.ask(game) : setDialog({ kind, gameId: game.id }))}
        />
      ))}
      <LinkButton to={roomPath(game.id)} variant="outlined" intent="primary" text={t('openRoom')} />
    </div>
  );
  return (
    <>
      <DataTable
        label={t('followUp')}
        rows={games}
        rowKey={({ id }) => id}
        searchable={games.length > 5}
        columns={[
          {
            id: 'name',
            header: t('common:game'),
            value: ({ name }) => name,
            cell: (game) => <GameName game={game} games={games} />,
          },
          {
            id: 'status',
            header: t('common:status'),
            value: statusOf,
            cell: (game) => (
              <Tag minimal round intent={game.private ? 'none' : 'primary'}>
                {statusOf(game)}
              </Tag>
            ),
          },
          { id: 'quarters', header: t('quarters'), cell: (game) => <GameProgress game={game} /> },
          { id: 'actions', header: t('common:actions'), cell: actionsOf },
        ]}
      />
      <WhenLoaded>
        {passing.dialog}
        {dialog && <GameDialog {...dialog} onClose={() => setDialog(undefined)} />}
      </WhenLoaded>
    </>
  );
}
