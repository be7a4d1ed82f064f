import { FlameIcon, PieChartIcon, TrendingUpIcon } from '@blueprintjs/icons';
import type { CSSProperties, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Standing } from '@shared/api/schemas/projection';
import { pillars } from '@shared/domain/decision-fields';
import { useFormat } from '@shared/ui/numbers/use-format';
import { PillarIcon } from '@shared/ui/theme/pillar-icon';
import { CompanyLabel } from './company-label';
import './honours.css';

interface Honour {
  name: string;
  icon: ReactElement;
  tone: 'people' | 'profit' | 'planet';
  measure: (standing: Standing) => number;
  write: (value: number) => string;
}

interface HonoursProps {
  ranking: Standing[];
  /** They keep their room while hidden, so that nothing shifts at the height of the suspense. */
  shown: boolean;
}

/** Gives more teams than the leader something to cheer. Bots get none, and a tie goes to the team ranked lower. */
function Honours({ honours, ranking, shown }: HonoursProps & { honours: Honour[] }): ReactElement {
  const { t } = useTranslation('projector');
  const teams = ranking.filter(({ isBot }) => !isBot);
  const contenders = teams.length > 0 ? teams : ranking;
  return (
    <ul className="plain-list honours">
      {honours.map(({ name, icon, tone, measure, write }, index) => {
        const winner = contenders.reduce((best, standing) => (measure(standing) >= measure(best) ? standing : best));
        if (!shown || measure(winner) <= 0) return null;
        return (
          <li key={name} className="pop" data-tone={tone} style={{ '--turn': 4 + 2 * index } as CSSProperties}>
            {icon}
            <div className="grow">
              <p>
                <span className="truncate">{t(`honours.${name}`)}</span> <b>{write(measure(winner))}</b>
              </p>
              <CompanyLabel company={winner} />
            </div>
          </li>
        );
      })}
    </ul>
  );
}

export function QuarterHonours(props: HonoursProps): ReactElement {
  const { signed, percent } = useFormat();
  const placesGained = ({ rank, previousRank }: Standing): number => (previousRank ?? rank) - rank;
  const honours: Honour[] = [
    { name: 'climb', icon: <FlameIcon />, tone: 'people', measure: placesGained, write: signed.number },
    {
      name: 'gain',
      icon: <TrendingUpIcon />,
      tone: 'profit',
      measure: ({ valueChange }) => valueChange,
      write: signed.compact,
    },
    {
      name: 'share',
      icon: <PieChartIcon />,
      tone: 'planet',
      measure: ({ marketShare }) => marketShare,
      write: percent,
    },
  ];
  return <Honours {...props} honours={honours} />;
}

export function PillarHonours(props: HonoursProps): ReactElement {
  const { number } = useFormat();
  const honours = pillars.map((pillar): Honour => ({
    name: pillar,
    icon: <PillarIcon pillar={pillar} />,
    tone: pillar,
    measure: ({ scores }) => scores[pillar],
    write: number,
  }));
  return <Honours {...props} honours={honours} />;
}
