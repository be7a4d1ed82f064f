import { useTranslation } from 'react-i18next';
import type { EventEffect } from '@shared/domain/scenario';
import { useFormat } from '@shared/ui/numbers/use-format';

/** Such as "Demand +20%". */
export function useEffectText(): (effect: EventEffect) => string {
  const { t } = useTranslation('catalogue');
  const format = useFormat();
  return ({ target, impact }) => `${t(`targets.${target}`)} ${format.signed.percent(impact, impact % 1 ? 1 : 0)}`;
}
