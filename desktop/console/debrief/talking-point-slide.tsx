import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { TalkingPoint } from '@shared/api/schemas/debrief';
import type { TalkingPointCode } from '@shared/domain/debrief';
import { pillars, type Pillar } from '@shared/domain/decision-fields';
import { PillarIcon } from '@shared/ui/theme/pillar-icon';
import type { Cast } from './cast';
import { PointTrends, ScoreMap } from './point-charts';
import { usePointFact } from './point-fact';
import { Slide } from './slide';
import { WhatIfButton } from './what-if-button';
import type { Subject } from './what-if-dialog';

interface TalkingPointSlideProps {
  point: TalkingPoint;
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

/** A fact, the chart that shows it, and a question for the class. */
export function TalkingPointSlide({ point, cast, onWhatIf }: TalkingPointSlideProps): ReactElement {
  const { t } = useTranslation('debrief');
  const { fact, note } = usePointFact(cast)(point);
  const { code, companyId, quarter, others, trends } = point;
  const pillar = otherPillars[code] ?? 'profit';
  // The overall score is made of all three.
  const badges = (code === 'otherWinner' ? pillars : [pillar]).map((each) => (
    <span key={each} className="slide-pillar" data-tone={each}>
      <PillarIcon pillar={each} /> {t(`common:groups.${each}`)}
    </span>
  ));
  return (
    <Slide title={t(`points.${code}.title`)} aside={badges}>
      <div className="slide-columns slide-point">
        <div className="slide-story">
          <p className="slide-fact">{fact}</p>
          {note && <p className="slide-note">{note}</p>}
          {Boolean(others) && <p className="muted">{t('others', { number: others })}</p>}
          {companyId && quarter && <WhatIfButton onClick={() => onWhatIf({ companyId, quarter })} />}
        </div>
        {trends.length > 0 ? (
          <div className="slide-panel">
            <PointTrends {...{ trends, cast }} />
          </div>
        ) : (
          <div className="slide-chart">
            <ScoreMap {...{ pillar, cast }} />
          </div>
        )}
      </div>
      <p className="slide-question">{t(`points.${code}.question`)}</p>
    </Slide>
  );
}
