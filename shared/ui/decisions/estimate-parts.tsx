import { Button } from '@blueprintjs/core';
import { UndoIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../numbers/use-format';
import { useDeciding, useLiveDeciding } from './deciding';

/** The demand that the forecast rests on, beside the estimate's range. */
export function DemandLine(): ReactNode {
  const { t } = useTranslation('decisions');
  const format = useFormat();
  const { forecast, isTyped } = useLiveDeciding();
  const { estimate, demand } = forecast;
  if (!estimate) return null;
  return (
    <p className="forecast-demand">
      <span>
        {t(isTyped('salesForecast') ? 'estimate.own' : 'estimate.label')}{' '}
        <b data-forecast="demand">{format.number(demand)}</b>
      </span>
      <span>{t('estimate.range', { low: format.number(estimate.low), high: format.number(estimate.high) })}</span>
    </p>
  );
}

/** Takes the player's own sales forecast back. */
export function BackToEstimate(): ReactNode {
  const { t } = useTranslation('decisions');
  const format = useFormat();
  const { forecast, isTyped, editable, takeBack } = useDeciding();
  if (!forecast.estimate || !isTyped('salesForecast') || !editable) return null;
  return (
    <Button
      className="back-to-estimate"
      variant="outlined"
      icon={<UndoIcon />}
      text={t('estimate.back', { demand: format.number(forecast.estimate.demand) })}
      onClick={() => takeBack('salesForecast')}
    />
  );
}
