import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '@shared/ui/kit/card';
import { EmptyState } from '@shared/ui/kit/empty-state';
import { LinkButton } from '@shared/ui/kit/link-button';
import { Loaded } from '@shared/ui/kit/loaded';
import { Page } from '@shared/ui/kit/page';
import { QuarterProgress } from '@shared/ui/kit/quarter-progress';
import { QuarterControls } from '../quarters/quarter-controls';
import { useListedName } from './namesakes';
import { roomPath, useOwnGames } from './use-own-games';

export function PassPage(): ReactElement {
  const { t } = useTranslation(['setup', 'quarters', 'timing', 'numbers', 'game-files']);
  const listedName = useListedName();
  return (
    <Page title={t('passQuarter')}>
      <Loaded query={useOwnGames()}>
        {(games) => {
          const unfinished = games.filter(({ status, practice }) => status !== 'finished' || practice);
          if (unfinished.length === 0) {
            const action = <LinkButton to="/app/admin/new_game" intent="primary" text={t('newGame')} />;
            return (
              <Card>
                <EmptyState title={t('nothingToPass')} action={action} />
              </Card>
            );
          }
          return unfinished.map((game) => (
            <Card
              key={game.id}
              title={<bdi>{listedName(game, games)}</bdi>}
              subtitle={t('common:quarterNumber', { number: game.currentQuarter })}
              action={<LinkButton to={roomPath(game.id)} variant="outlined" text={t('openRoom')} />}
            >
              {game.quarterCount !== null && (
                <QuarterProgress current={game.closedQuarters} total={game.quarterCount} />
              )}
              <QuarterControls game={game} />
            </Card>
          ));
        }}
      </Loaded>
    </Page>
  );
}
