import { Button } from '@blueprintjs/core';
import { AddIcon, TrashIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListedGame } from '@shared/api/schemas/player-game';
import { limits } from '@shared/domain/limits';
import { useAction } from '@shared/ui/data/use-action';
import { useConfirm } from '@shared/ui/kit/confirm';
import { EmptyState } from '@shared/ui/kit/empty-state';
import { LinkButton } from '@shared/ui/kit/link-button';
import { Loaded } from '@shared/ui/kit/loaded';
import { Page } from '@shared/ui/kit/page';
import { createPath } from '../page-paths';
import { GameCard } from './game-card';
import { isOwnGame } from './restart-button';
import { useGames } from './use-games';

function DeleteButton({ game: { id, name } }: { game: ListedGame }): ReactElement {
  const { t } = useTranslation('lobby');
  const confirm = useConfirm();
  const remove = useAction('DELETE /v1/individual_games/:gameId', { success: t('common:deleted') });
  const title = t('delete', { name });

  async function deleteGame(): Promise<void> {
    const question = { title, content: t('resultsLost'), confirmText: t('common:delete'), danger: true };
    if (await confirm(question)) await remove.run({ gameId: id });
  }
  return (
    <Button
      className="game-card-delete"
      variant="minimal"
      icon={<TrashIcon />}
      aria-label={title}
      onClick={() => void deleteGame()}
    />
  );
}

export function IndividualGamesPage(): ReactElement {
  const { t } = useTranslation(['lobby', 'player-menu']);
  const query = useGames();
  const games = query.data?.filter(({ gameType }) => gameType === 'individual') ?? [];
  const add = (
    <LinkButton to={createPath} intent={games.length === 0 ? 'primary' : 'none'} icon={<AddIcon />} text={t('add')} />
  );
  return (
    <Page
      title={t('player-menu:individualGames')}
      subtitle={t('individual.limit', { limit: limits.individualGamesPerPlayer })}
      action={games.length > 0 && add}
    >
      <Loaded query={query}>
        {() =>
          games.length === 0 ? (
            <EmptyState title={t('none.practise')} description={t('individual.help')} action={add} />
          ) : (
            <div className="grid fill">
              {games.map((game) => (
                <GameCard key={game.id} game={game} actions={isOwnGame(game) && <DeleteButton game={game} />} />
              ))}
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}
