import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { pillars } from '@shared/domain/decision-fields';
import type { Metrics } from '@shared/domain/metrics';
import { Change } from '../numbers/change';
import { Term } from '../numbers/term';
import { useFormat } from '../numbers/use-format';
import { useExplanation } from '../rules/use-explanation';
import { PillarIcon } from '../theme/pillar-icon';
import './score-rings.css';

type Scores = Pick<Metrics, 'peopleScore' | 'profitScore' | 'planetScore'>;

/** The People, Profit and Planet scores, each a ring filled out of 100. */
export function ScoreRings({ scores, previous }: { scores: Scores; previous?: Scores | null }): ReactElement {
  const { t } = useTranslation('metrics');
  const format = useFormat();
  const explain = useExplanation();
  return (
    <ul className="score-rings">
      {pillars.map((pillar) => {
        const id = `${pillar}Score` as const;
        return (
          <li key={id}>
            <span className="score-ring" data-tone={pillar}>
              <svg className="score-ring-track" viewBox="0 0 100 100" aria-hidden>
                <circle cx={50} cy={50} r={44} opacity={0.18} />
                <circle cx={50} cy={50} r={44} pathLength={100} strokeDasharray={`${scores[id]} 101`} />
              </svg>
              <PillarIcon pillar={pillar} />
              <strong>{format.number(scores[id])}</strong>
            </span>
            <Term label={t(`common:groups.${pillar}`)} help={explain(`metrics:${id}.definition`)} />
            {previous && <Change by={scores[id] - previous[id]} unit="score" higherIsBetter />}
          </li>
        );
      })}
    </ul>
  );
}
