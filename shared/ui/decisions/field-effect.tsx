import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { decisionFields, type FieldId } from '@shared/domain/decision-fields';
import { metrics } from '@shared/domain/metrics';
import { Change } from '../numbers/change';
import { useFormat } from '../numbers/use-format';
import { useDeciding } from './deciding';
import { fieldControls } from './screen-contents';

/** What this one field changes in the forecast, all the others being as they are. */
export function FieldEffect({ field }: { field: FieldId }): ReactNode {
  const { t } = useTranslation(['decisions', 'metrics']);
  const format = useFormat();
  const { workspace, values, forecast, forecastWith, editable } = useDeciding();
  const { unit, decimals, oneOff } = decisionFields[field];
  const { moves, swaysCustomers } = fieldControls[field];
  const [onArrival] = useState(values[field]);
  const baseline = oneOff ? 0 : (workspace.lastValues?.[field] ?? onArrival);
  // The empty box keeps its room, so that the first change does not push the next control from under a finger.
  if (values[field] === baseline) return editable && <p className="decision-effect muted">{t('field.tryIt')}</p>;

  const without = forecastWith({ [field]: baseline }).metrics;
  const effects = (['netProfit', moves] as const)
    .map((id) => ({ id, by: forecast.metrics[id] - without[id], ...metrics[id] }))
    .filter((effect) => format.change(effect.by, effect.unit) !== format.change(0, effect.unit));

  return (
    <p className="decision-effect">
      <span className="muted">
        {t(swaysCustomers ? 'field.againstSameSales' : 'field.against', {
          value: format.quantity(baseline, unit, decimals),
        })}
      </span>
      {effects.map(({ id, by, unit, higherIsBetter }) => (
        <span key={id}>
          {t(`metrics:${id}.label`)} <Change {...{ by, unit, higherIsBetter }} />
        </span>
      ))}
      {effects.length === 0 && <span>{t('field.noEffect')}</span>}
    </p>
  );
}
