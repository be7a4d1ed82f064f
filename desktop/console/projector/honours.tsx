import { FlameIcon, PieChartIcon, TrendingUpIcon } from '@blueprintjs/icons';
import type { CSSProperties, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Standing } from '@shared/api/schemas/projection';
import { pillars } from '@shared/domain/decision-fields';
import { useFormat } from '@shared/ui/numbers/use-format';
import { PillarIcon } from '@shared/ui/theme/pillar-icon';
import { awardFor, type AwardName } from './awards';
import { CompanyLabel } from './company-label';
import './honours.css';

interface Honour {
  name: AwardName;
  icon: ReactElement;
  tone: 'people' | 'profit' | 'planet';
  write: (value: number) => string;
}

interface HonoursProps {
  ranking: Standing[];
  /** They keep their room while hidden, so that nothing shifts at the height of the suspense. */
  shown: boolean;
}

/** Gives more teams than the leader something to cheer. */
function Honours({ honours, ranking, shown }: HonoursProps & { honours: Honour[] }): ReactElement {
  const { t } = useTranslation('projector');
  return (
    <ul className="plain-list honours">
      {honours.map(({ name, icon, tone, write }, index) => {
        const award = awardFor(name, ranking);
        const [winner, ...tied] = award?.winners ?? [];
        if (!shown || !award || !winner) return null;
        const notes = [
          tied.length > 0 && t('honours.shared', { number: tied.length }),
          award.amongTeams && t('honours.amongTeams'),
        ];
        return (
          <li key={name} className="pop" data-tone={tone} style={{ '--turn': 4 + 2 * index } as CSSProperties}>
            {icon}
            <div className="grow">
              <p>
                <span className="truncate">{t(`honours.${name}`)}</span> <b>{write(award.value)}</b>
              </p>
              <CompanyLabel company={winner} />
              <small>{notes.filter(Boolean).join(' · ')}</small>
            </div>
          </li>
        );
      })}
    </ul>
  );
}

export function QuarterHonours(props: HonoursProps): ReactElement {
  const { signed, percent } = useFormat();
  const honours: Honour[] = [
    { name: 'climb', icon: <FlameIcon />, tone: 'people', write: signed.number },
    { name: 'gain', icon: <TrendingUpIcon />, tone: 'profit', write: signed.compact },
    { name: 'share', icon: <PieChartIcon />, tone: 'planet', write: percent },
  ];
  return <Honours {...props} honours={honours} />;
}

export function PillarHonours(props: HonoursProps): ReactElement {
  const { number } = useFormat();
  const honours = pillars.map((pillar): Honour => ({
    name: pillar,
    icon: <PillarIcon pillar={pillar} />,
    tone: pillar,
    write: number,
  }));
  return <Honours {...props} honours={honours} />;
}
