import { Tag } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import type { Product } from '@shared/api/schemas/catalogue';
import { useApi } from '@shared/ui/data/use-api';
import { Card } from '@shared/ui/kit/card';
import { useCatalogueText } from '@shared/ui/kit/catalogue-text';
import { ErrorBanner } from '@shared/ui/kit/error-banner';
import { LinkButton } from '@shared/ui/kit/link-button';
import { Loading } from '@shared/ui/kit/loading';
import { Page } from '@shared/ui/kit/page';
import { NewsList } from '@shared/ui/reports/news-list';
import { GameRules, useRulesQuery } from '@shared/ui/rules/game-rules';
import { useCurrentGame } from '@shared/ui/session/current-game';
import { EntryPanel } from '../join/entry-panel';
import { dashboardPath, gamesPath } from '../page-paths';
import { Facts, GameFacts } from './game-facts';
import { datedEvents } from './scheduled-events';
import { HowToWin, ScoringRules } from './scoring-rules';

function ProductCard({ product }: { product: Product }): ReactElement {
  const { t } = useTranslation(['lobby', 'catalogue']);
  const { nameOf, descriptionOf } = useCatalogueText();
  return (
    <Card title={nameOf('products', product)}>
      {product.image && <img className="game-product" src={product.image} alt="" />}
      <p>{descriptionOf('products', product)}</p>
      <Facts
        facts={[
          [t('market.customers'), t(`catalogue:marketTypes.${product.typeOfMarket}`)],
          [t('market.evolution'), t(`catalogue:evolutions.${product.evolution}`)],
          [t('market.size'), t(`catalogue:dimensions.${product.dimension}`)],
        ]}
      />
    </Card>
  );
}

export function DetailsPage(): ReactElement {
  const { t } = useTranslation(['lobby', 'player-menu']);
  const gameId = Number(useParams().gameId);
  const query = useApi('GET /v1/player/games/:gameId', { gameId }, { refreshOn: ['game'] });
  const isBeingPlayed = useCurrentGame() === gameId;
  const game = query.data;
  // Asked for beside the game, and not after it.
  const rules = useRulesQuery(gameId);
  if (!game || rules.isPending) {
    return (
      <Page title={t('player-menu:details')} action={<LinkButton to={gamesPath} text={t('player-menu:allGames')} />}>
        {query.error ? <ErrorBanner error={query.error} /> : <Loading />}
      </Page>
    );
  }
  const privacy = <Tag minimal>{game.private ? t('common:private') : t('common:public')}</Tag>;
  return (
    <GameRules gameId={gameId}>
      <Page
        title={<bdi>{game.name}</bdi>}
        subtitle={game.description && <bdi>{game.description}</bdi>}
        action={isBeingPlayed ? <LinkButton to={dashboardPath} intent="primary" text={t('backToGame')} /> : privacy}
      >
        <div className="report-cards">
          {!isBeingPlayed && (
            <Card>
              <GameFacts game={game} />
              <EntryPanel door={game.door} isPublic={!game.private} onRefresh={() => void query.refetch()} />
            </Card>
          )}
          <HowToWin />
          <ProductCard product={game.product} />
          <ScoringRules criteria={game.criteria} />
          <Card title={t('events')}>
            <NewsList events={datedEvents(game.eventGames, t)} empty={t('noEvents')} />
          </Card>
        </div>
      </Page>
    </GameRules>
  );
}
