import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { CompanyHome } from '@shared/api/schemas/player-game';
import { Card } from '@shared/ui/kit/card';
import { LinkButton } from '@shared/ui/kit/link-button';
import { Loaded } from '@shared/ui/kit/loaded';
import { Podium } from '@shared/ui/reports/podium';
import { rivalsOf, useMarket } from '../competition/rivals';
import { ValueRanking } from '../competition/value-ranking';
import { isOwnGame, RestartButton } from '../games/restart-button';
import { reportPath, takeHomePath } from '../page-paths';

export function FinalRanking({ home: { game, company, last } }: { home: CompanyHome }): ReactElement {
  const { t } = useTranslation(['home', 'player-menu', 'report']);
  return (
    <Loaded query={useMarket(company.id)}>
      {({ market }) => {
        const ranking = market ? rivalsOf(market, company.id) : [];
        const rank = last?.rank;
        const leaders = ranking.filter(({ rank }) => rank === 1).length;
        const victory =
          ranking.length === 1 ? 'report:rank.alone' : leaders > 1 ? 'report:rank.sharesLead' : 'final.won';
        return (
          <>
            <section className="hero stack home-step centered">
              <div>
                <h2>{t('final.title')}</h2>
                {rank && <p>{rank === 1 ? t(victory) : t('final.place', { rank, companies: ranking.length })}</p>}
              </div>
              <Podium ranking={ranking} />
              <div className="row home-actions">
                <LinkButton to={takeHomePath} intent="primary" text={t('player-menu:takeHome')} />
                <LinkButton to={reportPath} variant="outlined" text={t('final.reports')} />
                {isOwnGame(game) && <RestartButton gameId={game.id} variant="outlined" />}
              </div>
            </section>
            <Card>
              <ValueRanking rivals={ranking} />
            </Card>
          </>
        );
      }}
    </Loaded>
  );
}
