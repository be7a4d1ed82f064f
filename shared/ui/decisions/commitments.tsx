import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { DecisionScreen } from '@shared/domain/decision-fields';
import { metrics } from '@shared/domain/metrics';
import { useFormat } from '../numbers/use-format';
import { useDeciding } from './deciding';
import { commitments } from './screen-contents';

/** The figures to confirm for these screens. Built here, because a dialog is drawn outside the provider. */
export function useCommitments(): (screens: DecisionScreen[]) => ReactElement {
  const { t } = useTranslation('metrics');
  const format = useFormat();
  const { forecast } = useDeciding();
  return (screens) => (
    <dl className="decision-lines">
      {screens
        .flatMap((screen) => commitments[screen] ?? [])
        .map((id) => (
          <div key={id}>
            <dt>{t(`${id}.label`)}</dt>
            <dd>
              <b>{format.quantity(forecast.metrics[id], metrics[id].unit)}</b>
            </dd>
          </div>
        ))}
    </dl>
  );
}
