import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { TalkingPoint } from '@shared/api/schemas/debrief';
import { talkingPointKinds, type TalkingPointCode } from '@shared/domain/debrief';
import type { Pillar } from '@shared/domain/decision-fields';
import { useFormat, type Unit } from '@shared/ui/numbers/use-format';
import { PillarIcon } from '@shared/ui/theme/pillar-icon';
import type { Cast } from './cast';
import { Slide } from './slide';
import { slideDecimals } from './slide-decimals';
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
  const format = useFormat();

  function wording({ code, quarter, companyId, rivalId, figures }: TalkingPoint): Record<string, unknown> {
    const units: Record<string, Unit> = talkingPointKinds[code];
    const written = Object.entries(units).map(([name, unit]) => [
      name,
      format.quantity(figures[name] ?? 0, unit, unit === 'money' ? slideDecimals(figures[name] ?? 0) : undefined),
    ]);
    return { ...Object.fromEntries(written), quarter, company: cast.mention(companyId), rival: cast.mention(rivalId) };
  }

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
                {t(`points.${code}.fact`, wording(point))}{' '}
                {Boolean(others) && <span className="muted">{t('others', { number: others })}</span>}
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
