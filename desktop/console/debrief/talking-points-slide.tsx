import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { TalkingPoint } from '@shared/api/schemas/debrief';
import type { TalkingPointCode } from '@shared/domain/debrief';
import type { Pillar } from '@shared/domain/decision-fields';
import { PillarIcon } from '@shared/ui/theme/pillar-icon';
import type { Cast } from './cast';
import { usePointFact } from './point-fact';
import { Slide } from './slide';
import { WhatIfButton } from './what-if-button';
import type { Subject } from './what-if-dialog';

interface TalkingPointsSlideProps {
  points: TalkingPoint[];
  cast: Cast;
  onWhatIf: (subject: Subject) => void;
}

const otherPillars: Partial<Record<TalkingPointCode, Pillar>> = {
  peoplePaid: 'people',
  peopleCost: 'people',
  layoffs: 'people',
  payGap: 'people',
  idleWorkers: 'people',
  planetPaid: 'planet',
  planetCost: 'planet',
};
const pillarOf = (code: TalkingPointCode): Pillar => otherPillars[code] ?? 'profit';

export function TalkingPointsSlide({ points, cast, onWhatIf }: TalkingPointsSlideProps): ReactElement {
  const { t } = useTranslation('debrief');
  const factOf = usePointFact(cast);

  return (
    <Slide title={t('chapters.points')}>
      <div className="slide-columns">
        {points.map((point) => {
          const { code, companyId, quarter, others } = point;
          return (
            <article key={code} className="slide-panel slide-point" data-tone={pillarOf(code)}>
              <h2 className="row nowrap">
                <span className="icon-badge">
                  <PillarIcon pillar={pillarOf(code)} size={20} />
                </span>
                {t(`points.${code}.title`)}
              </h2>
              <p>
                {factOf(point)} {Boolean(others) && <span className="muted">{t('others', { number: others })}</span>}
              </p>
              {companyId && quarter && <WhatIfButton onClick={() => onWhatIf({ companyId, quarter })} />}
              <p className="slide-question">{t(`points.${code}.question`)}</p>
            </article>
          );
        })}
      </div>
    </Slide>
  );
}
