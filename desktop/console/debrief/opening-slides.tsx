import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Game } from '@shared/api/schemas/game';
import { quartersUpTo } from '@shared/domain/rounds';
import { TrendChart } from '@shared/ui/charts/trend-chart';
import { useFormat } from '@shared/ui/numbers/use-format';
import { AlsoTied, podiumSteps } from '@shared/ui/reports/also-tied';
import { useOpening } from '@shared/ui/rules/use-opening';
import type { ShownCompany } from './cast';
import { Slide } from './slide';

interface OpeningProps {
  companies: ShownCompany[];
  quarters: number;
}

export function CoverSlide({ game, companies, quarters }: OpeningProps & { game: Game }): ReactElement {
  const { t } = useTranslation('debrief');
  const format = useFormat();
  return (
    <section className="slide slide-cover hero">
      <div className="stack tight">
        <p className="slide-kicker">{t('cover.after', { quarter: quarters, total: game.quarterCount })}</p>
        <h1>
          <bdi>{game.name}</bdi>
        </h1>
        {game.status !== 'finished' && <p className="slide-caution">{t('cover.stillPlaying')}</p>}
        <p className="muted no-print">{t('cover.keys')}</p>
      </div>
      <div className="stack tight">
        <ol className="plain-list stack">
          {companies.slice(0, podiumSteps).map(({ id, rank, name, value }) => (
            <li key={id} data-rank={rank}>
              <b>{rank}</b>
              <bdi className="truncate">{name}</bdi>
              <span>{format.money(value)}</span>
            </li>
          ))}
        </ol>
        <AlsoTied ranks={companies.map(({ rank }) => rank)} />
      </div>
    </section>
  );
}

export function RaceSlide({ companies, quarters }: OpeningProps): ReactElement {
  const { t } = useTranslation(['debrief', 'metrics']);
  const format = useFormat();
  const opening = useOpening();
  return (
    <Slide title={t('race')}>
      <div className="slide-chart">
        <TrendChart
          title={t('metrics:companyValue.label')}
          quarters={[0, ...quartersUpTo(quarters)]}
          series={companies.map((each) => ({
            ...each,
            values: [each.values[0] === null ? null : opening.metrics.companyValue, ...each.values],
          }))}
          valueLabel={format.currency}
          write={format.money}
          height={365}
        />
      </div>
    </Slide>
  );
}
