import { PlusIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '@shared/ui/kit/card';
import { EmptyState } from '@shared/ui/kit/empty-state';
import { LinkButton } from '@shared/ui/kit/link-button';
import { Loaded } from '@shared/ui/kit/loaded';
import { Page } from '@shared/ui/kit/page';
import { OpenGameButton } from '../game-files/open-game-button';
import { DemoButton } from './demo-button';
import { GamesTable } from './games-table';
import './games.css';
import { useOwnGames } from './use-own-games';

export function GamesPage(): ReactElement {
  // Its rows' subjects too, which would otherwise load one after another.
  const { t } = useTranslation(['setup', 'quarters', 'catalogue', 'game-files']);
  const games = useOwnGames();
  const newGame = <LinkButton to="/app/admin/new_game" intent="primary" icon={<PlusIcon />} text={t('newGame')} />;
  return (
    <Page
      title={t('followUp')}
      action={
        <>
          <OpenGameButton />
          {Boolean(games.data?.length) && newGame}
        </>
      }
    >
      <Loaded query={games}>
        {(games) => (
          <Card className="games-table">
            {games.length > 0 ? (
              <GamesTable games={games} />
            ) : (
              <EmptyState
                title={t('empty.title')}
                description={t('empty.text')}
                action={
                  <>
                    {newGame}
                    <DemoButton />
                  </>
                }
              />
            )}
          </Card>
        )}
      </Loaded>
    </Page>
  );
}
